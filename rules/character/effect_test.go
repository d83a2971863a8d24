package character

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
)

// observe gathers every figure that a trait could change, through the rules that play uses.
func observe(t *testing.T, u *Update) (figures []any) {
	t.Helper()
	u.Wounds, u.EdgeSpent = []Wound{Minor}, 3
	situations := []Situation{{}, {Facing: []Party{"Pirates", "anti-Pirates"}}}
	for _, factor := range Factors() {
		situations = append(situations, Situation{Involves: []Factor{factor}})
	}
	for _, in := range situations {
		for _, kind := range skillKinds() {
			figures = append(figures, u.Checker().skillCheck(kind.Name, 0, in).needs())
		}
	}
	initiative, err := u.Checker().Initiative(rules.Viewer{})
	must(t, err)
	attribute, err := u.Outlook().Quote(WIL, "")
	must(t, err)
	rank, _ := u.Rank()
	u.rest()
	return append(figures, initiative.Dice, attribute.Cost, u.Outlook().nextLevel(u.Skill("Pistols")).Cost,
		u.WoundValue(), u.TraitsAdd(Income).Total(), rank, u.Edge())
}

func TestEveryTraitActsOrIsMarkedStoryOnly(t *testing.T) {
	subjects := map[TraitName]string{"Natural Aptitude": "Pistols", "Exceptional Attribute": "WIL"}
	sergeant := func() *Update {
		u := fox(t, "Pistols 2")
		gain(t, u, "Rank 3", Open)
		return u
	}
	without := observe(t, sergeant())
	var storyOnly []TraitName
	for _, kind := range TraitKinds() {
		u := sergeant()
		subject, special := subjects[kind.Name]
		if !special {
			subject = "Pirates"
		}
		trait, err := Trait{Name: kind.Name + "/" + TraitName(subject)}.AtLevel(min(kind.Top, 2))
		must(t, err)
		u.GainTrait(trait)
		if acts := !slices.Equal(observe(t, u), without); acts == kind.StoryOnly {
			t.Errorf("%s: acts is %t, and story-only is %t", kind.Name, acts, kind.StoryOnly)
		}
		if kind.StoryOnly {
			storyOnly = append(storyOnly, kind.Name)
		}
		checkEntry(t, kind)
	}
	equal(t, storyOnly, []TraitName{"Custom Vehicle", "Phenotype", "Vehicle", "In For Life"})
}

// checkEntry finds a misspelling, which would leave one effect idle while another acts.
func checkEntry(t *testing.T, kind TraitKind) {
	t.Helper()
	for _, e := range kind.Checks {
		unlisted := slices.ContainsFunc(e.Skills, func(s SkillName) bool { return s.kind().Name != s })
		if unlisted || e.When != "" && !slices.Contains(Factors(), e.When) || len(e.Target) == 0 || len(e.Target) > max(kind.Top, 1) {
			t.Errorf("%s has a faulty effect: %s", kind.Name, e)
		}
	}
	if slices.ContainsFunc(kind.Does(), func(line string) bool { return strings.HasSuffix(line, " .") }) {
		t.Errorf("%s adds to a measure that has no words: %q", kind.Name, kind.Does())
	}
	if opposite, _ := kind.Opposite.Kind(); kind.Opposite != "" && opposite.Opposite != kind.Name {
		t.Errorf("%s is not the opposite of %s", kind.Name, kind.Opposite)
	}
}

func TestWoundsAddToTargetNumbers(t *testing.T) {
	for _, c := range []struct {
		wounds []Wound
		trait  string
		needs  int
	}{
		{[]Wound{Minor, Minor}, "Brave", 12},
		{[]Wound{Minor, Minor}, "Pain Resistance", 11},
		{[]Wound{Minor, Minor, Serious}, "Pain Resistance", 13},
		{[]Wound{Grazing}, "Pain Resistance", 10},
		{[]Wound{Critical}, "Toughness", 13},
	} {
		u := fox(t, "Pistols 2")
		u.Wounds = c.wounds
		gain(t, u, c.trait, Open)
		check, err := u.Checker().SkillCheckOf("Pistols", 0, Situation{})
		must(t, err)
		equal(t, []int{check.needs(), u.Checker().AttributeCheck(STR, 0, Situation{}).needs()}, []int{c.needs, c.needs + 5})
	}
	u := fox(t, "")
	u.Wounds = []Wound{Deadly}
	_, err := u.Checker().SkillCheckOf("Pistols", 0, Situation{})
	refused(t, err, "deadly wound")
}

func TestWoundValuesAndStun(t *testing.T) {
	for trait, want := range map[string]int{"Brave": 10, "Toughness": 8, "Glass Jaw": 12} {
		u := fox(t, "")
		u.Wounds = []Wound{Minor, Critical}
		gain(t, u, trait, Open)
		equal(t, []any{u.WoundValue(), u.Dying()}, []any{want, want > 10})
	}
	u := fox(t, "")
	equal(t, u.StunnedBy(Grazing), true)
	gain(t, u, "Pain Resistance", Open)
	equal(t, []bool{u.StunnedBy(Grazing), u.StunnedBy(Minor)}, []bool{false, true})
}

func TestInitiative(t *testing.T) {
	// The dice are 2, 9 and 6, and RFL 6, Tactics +2 and fatigue 1 add 7.
	for trait, want := range map[string]int{"Brave": 11 + 7, "Combat Sense": 15 + 7, "Combat Paralysis": 8 + 7} {
		u := fox(t, "RFL 6, Tactics/Infantry 2, Tactics/Mech 5, fatigue 1")
		gain(t, u, trait, Open)
		check, err := u.Checker().Initiative(rules.Viewer{})
		must(t, err)
		outcome := Attempt{Sheet: u, Dice: dicetest.Seeded(1, 2, 9, 6)}.RollInitiative(check)
		equal(t, outcome.Verdict.(InitiativeRolled).Total, want)
	}
}

func TestTraitsOnChecks(t *testing.T) {
	for _, c := range []struct {
		traits, facing string
		skill          SkillName
		involves       Factor
		want           string
	}{
		{"Stigma/Pro-Victor; Well-Connected/Pro-Victor", "", "Negotiation", "", ""},
		{"Stigma/Pro-Victor; Well-Connected/Pro-Victor", "Victor's partisans", "Negotiation", "", "Well-Connected/Pro-Victor -1"},
		{"Stigma/Pro-Victor; Well-Connected/Pro-Victor", "Katherine supporters", "Negotiation", "", "Stigma/Pro-Victor +1"},
		{"Stigma/Pro-Victor; Well-Connected/Pro-Victor", "anti-Victor", "Negotiation", "", "Stigma/Pro-Victor +1"},
		{"Stigma/Pro-Victor", "Katherine Supporter", "Pistols", "", ""},
		{"Stigma/Mutant", "anti-Mutant", "Leadership", "", "Stigma/Mutant +1"},
		{"Well-Connected 2/Federated Suns", "a New Avalon banker", "Protocol", "", "Well-Connected/Federated Suns -2"},
		{"Well-Connected/New Avalon", "Federated Suns", "Protocol", "", ""},
		{"Well-Connected/New Avalon; Well-Connected 2/Federated Suns", "New Avalon", "Protocol", "", "Well-Connected/Federated Suns -2"},
		{"Contact 2/Major Raul Bethune", "bethune", "Scrounge", "", "Contact/Major Raul Bethune -2"},
		{"Contact/A Lyran schoolfriend", "Lyran", "Scrounge", "", ""},
		{"Quirk 2/Hates the Draconis Combine", "a Kurita envoy", "Protocol", "", "Quirk/Hates the Draconis Combine +2"},
		{"Poor Vision 2; Poor Hearing", "", "Perception", "", "Poor Vision +3"},
		{"Poor Vision 2; Poor Hearing", "", "Perception", Hearing, "Poor Hearing +1"},
		{"Good Vision", "", "Rifles", "", ""},
		{"Night Vision", "", "Rifles", Darkness, "darkness +5, Night Vision -3"},
		{"Night Blindness", "", "Rifles", Darkness, "darkness +5, Night Blindness +5"},
		{"Ambidextrous", "", "Pistols", OffHand, "off hand +3, Ambidextrous -3"},
		{"Good Reputation", "", "Disguise", "identity", "Good Reputation +3"},
	} {
		u := fox(t, "")
		for _, trait := range typed.Rows(c.traits) {
			gain(t, u, trait, Open)
		}
		in := Situation{Involves: []Factor{c.involves}, Facing: []Party{Party(c.facing)}}
		if got := u.Checker().skillCheck(c.skill, 0, in).Difficulty.String(); got != c.want {
			t.Errorf("%s, %s facing %q: got %q, want %q", c.traits, c.skill, c.facing, got, c.want)
		}
	}
}

func TestASecretTraitCountsOnlyForThoseWhoKnow(t *testing.T) {
	u := fox(t, "Pistols 1")
	gain(t, u, "Poor Vision", GamemasterOnly)
	gain(t, u, "Introvert", Secret)
	gain(t, u, "Fast Learner", Secret)
	player, gamemaster := Situation{Viewer: rules.Viewer{User: "p1"}}, Situation{Viewer: rules.Viewer{Gamemaster: true}}
	result := func(skill SkillName, in Situation) []any {
		check := u.Checker().skillCheck(skill, 0, in)
		return []any{check.needs(), check.Secrecy}
	}
	equal(t, result("Pistols", player), []any{10, Open})
	equal(t, result("Pistols", gamemaster), []any{11, GamemasterOnly})
	equal(t, result("Negotiation", player), []any{11, Secret})
	equal(t, u.Outlook().nextLevel(u.Skill("Pistols")).Cost, 40)
	equal(t, len(u.SeatedIn(&unit.Design{Kind: unit.Mech}, nil).Form.ToHit), 0)
}

func TestGrantsAddUpToOneLine(t *testing.T) {
	u := fox(t, "")
	for _, origin := range []string{"Garrison Child", "Preparatory School"} {
		u.Traits = append(u.Traits, Trait{Name: "Good Reputation", Level: 1, Points: 1, Origin: origin})
	}
	equal(t, listed(u.TraitLines()), "Good Reputation 2 (+2)")
	must(t, u.Career().Assign("1st Davion Guards", ""))
	equal(t, u.TraitLines()[0].String(), "Good Reputation 4 (+4)")
	equal(t, u.Checker().skillCheck("Negotiation", 0, Situation{}).Difficulty.String(), "Good Reputation -2")
	u.Career().leave()
	equal(t, listed(u.TraitLines()), "Good Reputation 2 (+2)")
}

func TestSkillsInACockpit(t *testing.T) {
	mounts := []unit.Mount{{Name: "Medium Laser"}, {Name: "LRM 10"}, {Name: "Machine Gun"}}
	mech := &unit.Design{Kind: unit.Mech, Motive: unit.Biped, Weapons: mounts}
	tank := &unit.Design{Kind: unit.Vehicle, Motive: unit.Tracked, Weapons: mounts[1:]}
	hovercraft := &unit.Design{Kind: unit.Vehicle, Motive: unit.Hover, Weapons: mounts[:1]}
	skills := func(values string, d *unit.Design) (all []int) {
		seating := fox(t, values).SeatedIn(d, nil)
		for _, mount := range d.Weapons {
			skill, _ := seating.Form.GunneryWith(mount.Weapon(), seating.Gunnery)
			all = append(all, skill)
		}
		return append(all, seating.Gunnery, seating.Piloting)
	}
	const tanker = "Gunnery/Laser 4, Gunnery/Missile 2, Piloting/Tracked 3"
	equal(t, skills(tanker, mech), []int{3, 5, 8, 3, 8})
	equal(t, skills(tanker, tank), []int{5, 8, 5, 5})
	equal(t, skills(tanker, hovercraft), []int{3, 3, 8})
	equal(t, skills("Gunnery 3, Piloting 3", mech), []int{4, 4, 4, 4, 5})
	equal(t, skills("Gunnery/Mech 3, Piloting/Vehicle 2", hovercraft), []int{8, 8, 6})
	equal(t, skills(tanker+", BT Gunnery 2, BT Piloting 3", mech), []int{2, 2, 2, 2, 3})
}
