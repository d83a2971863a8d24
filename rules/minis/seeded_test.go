package minis

import (
	"fmt"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics/tacticstest"
	"adjutant/rules/unit"
)

func TestSeededBattlesOnAMap(t *testing.T) {
	suite := tacticstest.Suite{Empty: func() battle.RuleSet { return &Game{} }, Muster: musterAtRandom, Invariants: invariants}
	suite.Run(t, dicetest.Share(3, 200))
}

func randomPlatoon(name string, roll dice.Roller) *Platoon {
	platoon := &Platoon{Name: name}
	for range 1 + roll.Roll(1, 3, "squads").Total() {
		squad := dice.Pick(roll, "troops", []Squad{{Troops: Foot}, {Troops: Foot}, {Troops: JumpTroops}, {Troops: BattleArmor, Suit: 6}})
		squad.Experience = dice.Pick(roll, "experience", Experiences())
		figures := dice.Pick(roll, "figures", []string{
			"5 rifles, light MG, SRM", "6 assault rifles + LAW, flamer", "4 laser rifles, manpack PPC, HMG", "8 SMG, 2 shotguns, 2 auto GL",
		})
		if squad.suited() {
			figures = "2 mech MG + SRM, heavy laser, flamer"
		}
		if err := squad.Arm(figures, roll.D6(1, "flak") > 3); err != nil {
			panic(err)
		}
		rules.BuiltIn(platoon.Put(squad))
	}
	return platoon
}

// musterAtRandom gives each side a platoon and up to two units of a BattleTech force, on each layout in turn.
func musterAtRandom(t *testing.T, seed int) *battle.Battle {
	roll := dicetest.Seeded(seed).For("muster")
	var sides [2][]battle.Entrant
	platoons := map[rules.SheetID]*Platoon{}
	for i, name := range []string{"Red", "Blue"} {
		id := rules.SheetID(2*i + 1)
		platoons[id] = randomPlatoon(name, roll)
		sides[i] = []battle.Entrant{platoons[id].Muster(id)}
		lance := force.Lance{Letter: "A"}
		for n := range roll.Roll(1, 3, "machines").Total() - 1 {
			design := dice.Pick(roll, "design", unit.Training())
			pilot := force.Pilot{Gunnery: 4, Piloting: 5}
			lance.Units = append(lance.Units, force.Unit{Tag: force.Tag(fmt.Sprint("A", n+1)), Name: design.Chassis, Design: design, Pilot: pilot})
		}
		if len(lance.Units) > 0 {
			sides[i] = append(sides[i], fielded.Muster(id+1, &force.Force{Name: name + " Lance", Lances: []force.Lance{lance}}, regiment.Regiment{}))
		}
	}
	terms, game := tacticstest.Terms(seed), &Game{}
	terms.Settings = campaign.DefaultSettings()
	b := rules.BuiltIn(battle.New(terms, 0, game, sides[0], sides[1]))
	layouts := table.Figures.Names()
	if err := game.Lay(b, rules.BuiltIn(table.Figures.Layout(layouts[(seed+seed/len(layouts))%len(layouts)], roll))); err != nil {
		t.Fatal(err)
	}
	if err := game.Enlist(b, func(f battle.Force) (*Platoon, error) { return platoons[f.ID], nil }); err != nil {
		t.Fatal(err)
	}
	return b
}

func invariants(before, after *battle.Battle) error {
	then, now := before.Field.RuleSet().(*Game).scene(before), after.Field.RuleSet().(*Game).scene(after)
	for _, p := range now.placed(func(*piece) bool { return true }) {
		if err := standsLegally(now, p); err != nil {
			return fmt.Errorf("%s %w", p.Tag, err)
		}
		if err := changedLegally(then.piece(p.tag()), p, after.Turn-before.Turn+1); err != nil {
			return fmt.Errorf("%s %w", p.Tag, err)
		}
		for _, enemy := range now.enemiesOf(p) {
			there, unseen := now.measure(p, enemy)
			back, unseenBack := now.measure(enemy, p)
			if there.Range != back.Range || (unseen == nil) != (unseenBack == nil) {
				return fmt.Errorf("%s to %s is %s (%w), and back is %s (%w)", p.Tag, enemy.Tag, there.Range, unseen, back.Range, unseenBack)
			}
		}
	}
	if unplaced := now.inPlay(func(p *piece) bool { return p.On == nil }); len(unplaced) > 0 {
		return fmt.Errorf("%s is in play, and nowhere", unplaced[0].Tag)
	}
	return nil
}

func standsLegally(now *scene, p *piece) error {
	ground := now.Layout.Ground(p.On.At)
	switch {
	case p.Destroyed(), len(p.spots()) == 0:
		return fmt.Errorf("is in play, with nothing left")
	case slices.ContainsFunc(p.spots(), func(at table.Point) bool { return !now.Layout.Holds(at) }):
		return fmt.Errorf("is off the table at %v", p.spots())
	case slices.ContainsFunc(p.spots(), func(at table.Point) bool { return !at.Within(squadCoherency, p.On.At) }):
		return fmt.Errorf("is out of coherency: %v around %v", p.spots(), p.On.At)
	case !p.flies() && (p.Building != "") != (ground.Kind == table.Building), p.Floor > ground.Floors:
		return fmt.Errorf("is %s, but the map has %s there", p.whereabouts(), now.Layout.Describe(p.On.At))
	case p.Building == "" && ground.Kind != table.Rubble && !now.suits(p, p.On.At):
		return fmt.Errorf("stands where it cannot, at %s", now.Layout.Describe(p.On.At))
	case p.Squad == nil && p.Cover == InBuilding && p.Design.Tons < 2*now.building(p.Building).CF:
		return fmt.Errorf("is too light to be in %s", p.Building)
	}
	return nil
}

// changedLegally checks that nothing has come back to life, or moved farther than it could in so many turns.
func changedLegally(was, p *piece, turns int) error {
	if p.Squad != nil && p.Squad.Strength() > was.Squad.Strength() || p.Damage.Health(p.Design) > was.Damage.Health(was.Design) {
		return fmt.Errorf("has gained strength")
	}
	if was.On == nil || was.Aboard != "" {
		return nil
	}
	if p.Squad == nil {
		if most := hexWidth * Distance(turns*2*max(p.Design.Walk, p.Design.Jump)); was.On.At.To(p.On.At) > most {
			return fmt.Errorf("has moved more than %s", most)
		}
		return nil
	}
	for _, i := range p.Squad.standing() {
		if moved := was.On.Figures[i].To(p.On.Figures[i]); moved > Distance(turns)*(p.Squad.Troops.allowance()+inch/20) {
			return fmt.Errorf("has moved figure %d %s", i+1, moved)
		}
	}
	return nil
}
