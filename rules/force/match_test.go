package force_test

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules/dice/dicetest"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
)

func TestAMatchGoesByBattleValueAndDifficulty(t *testing.T) {
	for difficulty, percent := range map[force.Difficulty]int{force.Easy: 75, "": 100, force.Hard: 125, force.Deadly: 150} {
		for seed := range dicetest.Share(15, 300) {
			size := []force.Size{force.SizeLance, force.SizeCompany}[seed%2]
			ours := must(generator(dicetest.Seeded(seed)).Roll(force.Order{Size: size}))
			g := generator(dicetest.Seeded(seed + 1000))
			theirs := must(g.Roll(force.Order{Table: regiment.CapellanConfederation, Match: &ours, Difficulty: difficulty}))
			target := int(ours.Value()) * percent / 100
			allowed := target / 20
			if slices.ContainsFunc(g.Footnotes, func(note string) bool { return strings.Contains(note, "difference in armor") }) {
				allowed *= 2
			}
			if gap := int(theirs.Value()) - target; max(gap, -gap) > allowed {
				t.Errorf("%s, seed %d: %s against %s: %v", difficulty, seed, theirs.Value(), ours.Value(), notes(g))
			}
			if all := force.Tags(theirs.Units()); len(slices.Compact(slices.Clone(all))) != len(all) {
				t.Errorf("%s, seed %d: tags %v", difficulty, seed, all)
			}
		}
	}
}

func TestAMatchChangesTheNumberOfUnitsUnlessGivenASize(t *testing.T) {
	match := func(skill int, size force.Size) (*force.Force, string) {
		weight := force.Order{Weight: "assault"}
		if skill > 0 {
			weight.Weight = "light"
		}
		ours := roll(weight)
		for _, u := range ours.Units() {
			u.Pilot.Gunnery, u.Pilot.Piloting = skill, skill
		}
		g := generator(dicetest.Seeded(3))
		return new(must(g.Roll(force.Order{Match: ours, Size: size}))), strings.Join(notes(g), " ")
	}
	if f, said := match(0, ""); len(f.Units()) <= 4 || !strings.Contains(said, "Matched") {
		t.Errorf("against aces in assault 'Mechs: %s. %s", tags(f), said)
	}
	if f, said := match(8, ""); len(f.Units()) >= 4 {
		t.Errorf("against novices in light 'Mechs: %s. %s", tags(f), said)
	}
	if f, said := match(0, force.SizeLance); len(f.Units()) != 4 || !strings.Contains(said, "no nearer") {
		t.Errorf("a lance against aces: %s. %s", tags(f), said)
	}
}
