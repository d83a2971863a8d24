package battletech

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
)

// Each number is Gunnery 4 at short range, with the row of the weather table.
func TestWeatherChangesAttacks(t *testing.T) {
	for _, c := range []struct {
		conditions, weapon string
		want               int
	}{
		{"light rain", "ppc", 4}, {"rain", "ppc", 5}, {"downpour", "AC/10", 6},
		{"heavy fog", "ppc", 5}, {"heavy fog", "AC/10", 4},
		{"strong gale", "ppc", 4}, {"strong gale", "AC/10", 5}, {"storm", "MRM", 4 + 2 + 1 + 3}, // medium range, and an MRM's own +1
		{"gravity 0.6", "AC/10", 6}, {"gravity 0.6", "ppc", 4}, {"heavy snow, strong gale, gravity 1.2, dusk", "AC/10", 8},
	} {
		tb := firingTable(t, setting{red: []string{"Provost+MRM 10 0912 N"}, blue: []string{"Ensign 0907 S"}, conditions: c.conditions})
		if preview := tb.order("A1", with(c.weapon, Fire{Target: "B1"})); !needs(preview, c.want) {
			t.Errorf("%+v:\n%s", c, preview)
		}
		tb.says(tb.close(), fmt.Sprintf("needs %d", c.want))
	}
}

func alone(conditions, red string, hexes ...string) setting {
	return setting{red: []string{red + " 0912 N"}, blue: []string{"Ensign 0101 S"}, conditions: conditions, hexes: hexes}
}

func TestWeatherChangesPilotingAndHeat(t *testing.T) {
	tb := movingTable(t, alone("heavy rain, storm, 65 C", "Provost", "0911 0 rubble:1"))
	tb.says(tb.order("A1", TypedMove{Path: "F1"}), "9 (piloting 5, heavy rain +1, storm +3)")
	tb.says(tb.close(6, 6)+tb.close(), "needs 9", "temperature +2")
}

func TestAStormPinsPlatoons(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Cadre Rifle 0912 N", "Ensign"}, blue: []string{"Ensign 0911 S"}, conditions: "storm"})
	tb.says(tb.try("A1", TypedMove{Path: "F1"}), "refused")
	tb.close()
	tb.says(tb.try("A1", Fire{Target: "B1"}), "refused")
}

// A Provost walks 4 and runs 6. At half gravity it walks 8, and its fall of 7 does 4.
func TestGravity(t *testing.T) {
	tb := movingTable(t, alone("gravity 0.5", "Provost"))
	tb.lacks(tb.order("A1", TypedMove{Path: "walk F6"}), "Piloting roll")
	tb.says(tb.order("A1", TypedMove{Path: "walk F8"}), "straining its legs in this gravity: 5", "each leg 2 structure")
	tb.says(tb.close(2, 2, 1, 1, 1, 1), "strains its right leg, which loses 2 structure", "strains its left leg, which loses 2 structure")
	tb.stands("A1", "0904 N")

	tb = movingTable(t, alone("gravity 1.5", "Provost", "0911 0 rubble:1"))
	tb.says(tb.try("A1", TypedMove{Path: "walk F3"}), "refused")
	tb.order("A1", TypedMove{Path: "F1"})
	tb.says(tb.close(1, 1), "11 damage")

	// An Ensign walks and jumps 5, and 3 in this gravity.
	tb = movingTable(t, alone("gravity 1.5", "Ensign"))
	tb.says(tb.try("A1", TypedMove{Path: "jump F4"}), "refused")
	tb.says(tb.order("A1", TypedMove{Path: "jump F3"}), "each leg 2 structure")
}

func TestWhichMapsAreUrban(t *testing.T) {
	for _, name := range append(hex.BuiltInMaps(), "random-town", "random-plains", "random-forest") {
		for seed := range 20 {
			board, _, err := hex.Map(name, dicetest.Seeded(seed))
			facts := (&Game{Board: board}).GroundFacts()
			if err != nil || slices.Contains(facts, regiment.Urban) != strings.HasSuffix(name, "town") {
				t.Errorf("%s, seed %d: %v, %v", name, seed, facts, err)
			}
		}
	}
}

func TestNoRegimentOrConditionIsLeftToTheGamemaster(t *testing.T) {
	const everything = "night, ice, heavy snow, gravity 0.5, urban, ally capellan, enemy combine, enemy capellan, random maps"
	for _, r := range regiment.BuiltIn().All() {
		for _, conditions := range []string{"", everything} {
			forces := setting{red: []string{"Ensign"}, blue: []string{"Ensign"}, redRegiment: r.Name, blueRegiment: r.Name}
			forces.conditions = conditions
			tb := newTable(t, forces)
			for _, side := range battle.Roles() {
				tb.lacks(fmt.Sprint(tb.b.Situation().Briefing(side)), "gamemaster")
			}
			for _, line := range tb.game.Briefing(tb.b) {
				if strings.Contains(line, "gamemaster") {
					tb.lacks(line, "weather", "gravity", "fire", "air", r.Name)
				}
			}
		}
	}
}

func TestThe42ndChoosesItsAttack(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0909 S"}, redRegiment: "42nd Avalon"})
	choose := func(weapons, chosen string) TypedFire {
		return TypedFire{Fire: Fire{Target: "B1"}, With: weapons, Choose: chosen}
	}
	tb.says(tb.try("A1", choose("", "ppc")), "refused", "no modifier for a single attack")
	tb.b.Attacker.Preplanned = tb.b.Turn
	tb.says(tb.try("A1", choose("AC/10", "ppc")), "refused", "one of those that fire")
	tb.says(tb.order("A1", choose("AC/10, ppc", "")), "AC/10: 3 (", "PPC: 5 (")
	tb.says(tb.order("A1", choose("AC/10, ppc", "ppc")), "AC/10: 4 (", "PPC: 4 (")
	tb.says(tb.close(), "PPC at B1: needs 4", "AC/10 at B1: needs 4")
}

func TestMovingInFoursTakesWholeFoursAndTheLastMove(t *testing.T) {
	for units, inFours := range map[int]bool{1: false, 4: true, 5: false} {
		tb := newTable(t, setting{red: slices.Repeat([]string{"Ensign"}, units), blue: []string{"Ensign"}, redRegiment: "3rd Robinson"})
		tb.must(tb.b.Orders().SetHabits(regiment.Attacker, battle.Habits{InFours: true}))
		tb.begin()
		bonus, first := tb.b.Situation().Piloting(regiment.Attacker, 0).Total(), tb.b.Step.Sides[0]
		if (bonus == -2) != inFours || (first == regiment.Attacker) != inFours {
			t.Errorf("%d units that won the initiative: %+d to piloting, and the %s moves first", units, bonus, first)
		}
	}
}

func TestARotaryIsClearedOnlyIfDeclaredAhead(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Ensign+Rotary AC/5 0912 N"}, blue: []string{"Ensign 0907 S"}})
	tb.begin()
	tb.piece("A1").Jammed = []int{len(tb.piece("A1").Design.Weapons) - 1}
	tb.close()
	tb.says(tb.try("A1", Unjam{}), "refused", "before any enemy moves")
	tb.close()
	tb.says(tb.try("A1", Unjam{}), "refused", "before any enemy moves")
	tb.order("A1", UnjamNext{})
	tb.order("A1", with("AC/5", Fire{Target: "B1"}))
	tb.says(tb.close(1, 1, 6, 6, 1, 1), "A1 AC/5 at B1")
	tb.close()
	tb.says(tb.try("A1", TypedMove{Path: "run F1"}), "refused")
	tb.says(tb.close()+tb.close(3, 4), "needs 7 (gunnery 4, unjamming +3)")
}

func TestSakharaWillNotAdvanceInACity(t *testing.T) {
	for conditions, stays := range map[string]bool{"urban": true, "": false} {
		forces := alone(conditions, "Provost")
		forces.redRegiment = "Sakhara"
		tb := movingTable(t, forces)
		rules.BuiltIn(tb.b.Orders().Stand(tb.gm, battle.NewOrder("A1", Standing{Stance: Advance}), moment()))
		tb.deadline()
		if got := tb.piece("A1").At; (got == at("0912")) != stays {
			t.Errorf("with %q it is in %s", conditions, got)
		}
	}
}

func TestAirStrikes(t *testing.T) {
	line := []string{"Ensign 0905 S", "Ensign 0903 S", "Ensign 0505 S"}
	raid := func(regimentName, conditions string, hexes ...string) *table {
		red := []string{"Provost 0917 N", "Provost 1017 N"}
		return firingTable(t, setting{red: red, blue: line, redRegiment: regimentName, conditions: conditions, hexes: hexes})
	}
	strike, strafe := AirStrike{Target: "B1"}, AirStrike{Target: "B1", Strafe: true}
	for _, c := range []struct {
		regiment, conditions string
		order                AirStrike
		want                 string
	}{
		{"", "", strike, "refused: Red has no air cover"},
		{"", "defender air cover", strike, "refused: Red has no air cover"},
		{"", "air cover, heavy fog", strike, "refused: The fighters of Red are grounded"},
		{"Milligan", "no air cover", strike, "refused"},
		{"", "air cover, night, rain", strike, "At B1: 9 (air attack 6, night +2, moderate rain +1)"},
		{"1st New Ivaarsen", "", strike, "At B1: 6"},
		{"1st New Ivaarsen", "", strafe, "At B2: 5"},
		{"Milligan", "", strike, "At B1: 5"},
		{"Milligan", "", strafe, "At B2: 5"},
		{"Dahar", "", strike, "control roll: 5"},
	} {
		tb := raid(c.regiment, c.conditions)
		tb.says(tb.try("A1", c.order), c.want)
	}

	tb := raid("Milligan", "", "0916 5", "1016 5", "0816 5", "1116 5")
	tb.says(tb.order("A1", strike), "At B1: 6") // nobody sees over the ridge

	tb = raid("", "attacker air cover")
	tb.lacks(tb.order("A1", strafe), "B3")
	tb.says(tb.try("A2", strike), "refused", "A1 has already called")
	log := tb.close(2, 3, 3, 3, 3, 4, 3, 4, 3, 4, 3, 3)
	tb.says(log, "strafe B1: they need 6, roll 5 and miss", "strafe B2: they need 6, roll 6 and hit", "15 damage", "driven off for good")
	tb.close()
	tb.says(tb.try("A1", strike), "refused", "driven off")
}

func TestStandingOrdersFlyEachSortieOnce(t *testing.T) {
	// Nobody has a weapon that reaches, so the dice are all the fighters'.
	red, blue := []string{"Terrier 0917 N", "Terrier 1017 N"}, []string{"Terrier 0901 S", "Terrier 0101 S"}
	tb := firingTable(t, setting{red: red, blue: blue, conditions: "attacker air cover"})
	for turn := 1; turn <= 4; turn++ {
		log := tb.deadline(1, 1, 6, 6) // a miss, and the control roll passed
		if passes := strings.Count(log, "The fighters of Red strike at"); (passes == 1) != (turn <= 3) || passes > 1 {
			t.Errorf("turn %d has %d passes:\n%s", turn, passes, log)
		}
		tb.close()
	}
}
