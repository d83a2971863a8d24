package battletech

import (
	"fmt"
	"regexp"
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/regiment"
)

// Each case is a regiment's to-hit clause, with a number worked out from Gunnery 4 or from a kick's 3.
func TestRegimentsChangeAttacks(t *testing.T) {
	ppc, kick := with("ppc", Fire{Target: "B1"}), Physical{Blow: combat.Kick, Target: "B1"}
	const near, far, beside = "Provost 0912 N", "Provost 0917 N", "Provost 0908 N"
	mech := []string{"Ensign 0907 S"}
	for _, c := range []struct {
		regiment, conditions, red string
		blue                      []string
		order                     battle.Instruction
		with, without             int
	}{
		{"1st Chisholm", "", beside, mech, kick, 2, 3},
		{"5th Crucis", "enemy terrorists", near, mech, ppc, 3, 4},
		{"8th Crucis", "enemy combine", near, mech, ppc, 3, 4},
		{"5th FedCom", "", near, append(mech, "Ensign"), ppc, 3, 4},
		{"7th FedCom", "enemy katherine", near, mech, ppc, 3, 4},
		{"1st New Ivaarsen", "enemy combine", beside, mech, kick, 2, 3},
		{"2nd Robinson Rangers", "", far, []string{"Ensign 0903 S"}, ppc, 9, 8},
		{"2nd Robinson Rangers", "", beside, mech, kick, 2, 3},
		{"5th Syrtis", "", "Cadre Rifle 0908 N", mech, Fire{Target: "B1"}, 3, 4},
		{"5th Syrtis", "", "Cavalier 0907 N", mech, Physical{Blow: combat.LegAttack, Target: "B1"}, 4, 5},
		{"Achernar", "", near, []string{"Cadre Rifle 0907 S"}, ppc, 3, 4},
		{"Achernar", "", beside, []string{"Cadre Rifle 0907 S"}, kick, 5, 6},
		{"Nanking", "world Nanking", beside, mech, kick, 2, 3},
		{"Remagen", "dusk", near, mech, ppc, 4, 5},
		{"Robinson Battle Academy", "enemy combine", beside, mech, kick, 2, 3},
		{"3rd Ceti", "", "Limber 0917 N", mech, Bombard{At: at("0907")}, 7, 8},
	} {
		for name, want := range map[string]int{c.regiment: c.with, "": c.without} {
			tb := firingTable(t, setting{red: []string{c.red}, blue: c.blue, redRegiment: name, conditions: c.conditions})
			if preview := tb.order("A1", c.order); !needs(preview, want) {
				t.Errorf("%s (%q): want %d in:\n%s", c.regiment, name, want, preview)
			}
			tb.says(tb.close(), fmt.Sprintf("needs %d", want))
		}
	}
}

func TestRegimentsChangePilotingRolls(t *testing.T) {
	for _, c := range []struct {
		regiment, conditions, ground, path string
		want                               int
	}{
		{"6th FedCom", "ice", "0911 0 rubble:1", "F1", 3},
		{"6th FedCom", "", "0911 0 rubble:1", "F1", 5},
		{"Malagrotta", "low gravity", "0911 0 rubble:1", "F1", 3},
		{"New Avalon Crucis March", "", "0911 0 pavement:1", "run F1 R1 F1", 3},
		{"New Avalon Crucis March", "", "0912 0 pavement:1", "prone stand", 4},
		{"New Avalon Crucis March", "", "0912 0", "prone stand", 5},
		{"2nd Robinson Rangers", "", "0912 0 pavement:1", "prone stand", 3},
	} {
		tb := movingTable(t, setting{red: []string{"Ensign 0912 N"}, blue: []string{"Provost 0101 S"}, hexes: []string{c.ground}, redRegiment: c.regiment, conditions: c.conditions})
		if preview := tb.order("A1", TypedMove{Path: c.path}); !needs(preview, c.want) {
			t.Errorf("%+v:\n%s", c, preview)
		}
		tb.says(tb.close(6, 6), fmt.Sprintf("needs %d", c.want))
	}
}

func TestRunningOnPavementWithADamagedGyro(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0912 N"}, blue: []string{"Provost 0101 S"}, hexes: []string{"0911 0 pavement:1"}, redRegiment: "2nd Robinson Rangers"})
	fielded.Of(tb.b.Unit("A1")).Damage.HitSlot("center torso", 3)
	tb.says(tb.order("A1", TypedMove{Path: "run F1"}), "damaged gyro: 6 (piloting 5, gyro hit +3, 2nd Robinson")
	tb.says(tb.close(3, 3), "needs 6 (", "rolls 6 and passes")
}

func TestAPrePlotNeedsAGun(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Provost"}, blue: []string{"Ensign"}, redRegiment: "2nd Davion Guards"})
	tb.says(fmt.Sprint(tb.game.Briefing(tb.b)), "Red has no artillery unit")
	tb.says(fmt.Sprint(tb.b.Setup().Lay(regiment.Attacker, regiment.PrePlots, []string{"0905"})), "no artillery unit")
}

// needs reports whether a preview gives that target number.
func needs(preview string, number int) bool {
	return regexp.MustCompile(fmt.Sprintf(`[:,] %d( \(|, \d+%%)`, number)).MatchString(preview)
}
