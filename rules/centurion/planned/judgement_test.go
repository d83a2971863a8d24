package planned_test

import (
	"fmt"
	"strings"
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

func (f fight) suggestion(tag turn.Tag) string {
	view := f.b.SeenBy(f.b.Unit(tag).Side)
	var texts []string
	for _, o := range view.Field.RuleSet().(battle.Autoplayer).Suggest(view, []*battle.Unit{view.Unit(tag)}) {
		texts = append(texts, view.Field.Quote(o))
	}
	return strings.Join(texts, "\n")
}

func TestAnAircraftGoesForALoneRadarFirst(t *testing.T) {
	// B2 has no shields, and is the easier target.
	f := setUp(t, units{tank("", ""), sheet("strike jet", entry{})},
		units{sheet("grav", entry{Armor: "50", Shields: "2", Gear: "size B, thrust 10, radar 3"}), tank("", "")})
	f.begin("A1 30,78 north", "B1 5,5 south", "B2 55,5 south")
	f.holds(f.suggestion("A2"), []string{"fire at will"})
	f.give("A2", tactics.Engage{}, "attack B1 with everything, through the air defence of B1")
	f.close(nil, "passing over B1")
}

func TestAnAircraftStaysAwayFromTwoRadarsUnlessItIsSent(t *testing.T) {
	track := sheet("air defence track", entry{})
	f := setUp(t, units{tank("", ""), sheet("strike jet", entry{})}, units{track, track, tank("", "")})
	f.begin("A1 30,78 north", "B1 5,5 south", "B2 15,5 south", "B3 55,5 south")
	f.stand(regiment.Attacker, "", centurion.Standing{Team: "A"})
	f.stand(regiment.Attacker, "A2", tactics.Stance{Aim: tactics.ByJudgement})
	f.holds(f.suggestion("A2"), []string{"hold fire"})
	f.give("B1", tactics.Engage{Target: "A2"}, "refused", "Only the air defence fires at an aircraft")
	f.close(nil, "!makes a run")
	f.give("A2", tactics.Engage{Target: "B3"})
	f.close(nil, "passing over B3")
}

func TestTheBotSlowsInTimeToStopShortOfTheEnemy(t *testing.T) {
	for _, kind := range []string{"gunship", "grav APC"} {
		for _, north := range []int{22, 30, 38} {
			t.Run(fmt.Sprint(kind, " to ", north), func(t *testing.T) {
				f := setUp(t, units{sheet(kind, entry{})}, units{tank("", "")})
				f.begin("A1 52.5,77.5 north", fmt.Sprintf("B1 52.5,%d south", north))
				for range 3 {
					f.give("A1", tactics.Intent{Aim: tactics.Advance})
					f.close(nil, "!can go no farther")
					p := f.g.Pieces["A1"]
					if rest := p.At.Step(p.Heading, p.Drift()); p.Velocity > 0 && rest.Y < table.Distance(north)*table.Inch {
						t.Fatalf("at %s and velocity %d it cannot stop before %s", p.At.Exact(), p.Velocity, rest.Exact())
					}
				}
				if p := f.g.Pieces["A1"]; !p.At.Within(12*table.Inch, f.g.Pieces["B1"].At) {
					t.Errorf("it hangs back at %s", p.At.Exact())
				}
			})
		}
	}
}

func TestAnAttackLoadsItsRoundOnlyWhereItFits(t *testing.T) {
	f := setUp(t, units{tank("100mm, 3/6", ""), tank("50mm", ""), tank("3/6", "")}, units{tank("", ""), sheet("infantry", entry{})})
	f.begin("A1 30,70 north", "A2 50,70 north", "A3 5,70 north", "B1 30,60 south", "B2 50,60 south")
	f.give("A3", centurion.Assault{Target: "B1", Round: "HEAP"}, "refused", "no gun that fires HEAP")
	f.give("A1", centurion.Assault{Target: "B1", Round: "HEAP"})
	// A squad's size takes 3 from a solid shot, and nothing from HEAF.
	f.give("A2", tactics.Engage{Target: "B2"})
	f.close(rolls(2, 9, 5, 2, 5, 2, 5), "100mm Gauss with HEAP", "9 boxes in rows of 3, 3, 1, 1 and 1", "Laser 3/6 at 10 inches",
		"50mm Gauss with HEAF at 10 inches needs 10", "on row IWF 7", "!100mm Gauss at")
}
