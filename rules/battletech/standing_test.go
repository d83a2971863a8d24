package battletech

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

func (tb *table) stand(tag turn.Tag, s Standing) {
	rules.BuiltIn(tb.b.Orders().Stand(tb.gm, battle.NewOrder(tag, s), moment()))
}

func TestEveryRoleHasADoctrine(t *testing.T) {
	for _, role := range unit.Roles() {
		if doctrineOf(role).Role != role {
			t.Errorf("%s has none", role)
		}
	}
}

func TestWithNoOrderAUnitHoldsAndFires(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Provost 0912 S"}, blue: []string{"Ensign 0907 S"}})
	tb.deadline()
	if p := tb.piece("A1"); p.At != at("0912") || turnsBetween(p.Facing, 0) > 1 {
		t.Errorf("it should only turn to the enemy, and is in %s", p.position())
	}
	tb.says(tb.deadline(), "A1 fires at B1")
}

func TestStandingOrdersKeepToTheirCeiling(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Barbican 0910 N"}, blue: []string{"Barbican 0907 S"}})
	tb.stand("A1", Standing{Stance: Hold, Heat: new(2)})
	for tb.b.Turn < 3 {
		if tb.b.Step.Name == Attacks {
			tb.order("B1", Fire{})
		}
		tb.deadline()
		if tb.piece("A1").Heat > 2 {
			t.Fatalf("heat %d", tb.piece("A1").Heat)
		}
	}
	if tb.piece("B1").Damage.Health(tb.piece("B1").Design) == 100 {
		t.Error("it never fired")
	}
}

func TestStandingOrdersDoNotAllFireAtTheDoomed(t *testing.T) {
	tb := firingTable(t, setting{
		red:  []string{"Barbican 0810 N", "Barbican 0910 N", "Barbican 1010 N", "Barbican 0911 N"},
		blue: []string{"Plover 0908 S", "Barbican 0904 S"},
	})
	tb.says(tb.deadline(), "A1 fires at B1", "A4 fires at B2")
}

func TestRolesPickTheirRange(t *testing.T) {
	rangeOf := func(name string, stance Stance) int {
		tb := movingTable(t, setting{red: []string{name + " 0917 N"}, blue: []string{"Cadre Rifle 0903 S"}})
		tb.stand("A1", Standing{Stance: stance})
		for tb.b.Turn < 5 && tb.b.Result == nil {
			if tb.b.Step.Name == Attacks {
				tb.close()
			} else {
				tb.deadline()
			}
		}
		return tb.piece("A1").At.Distance(at("0903"))
	}
	if boat, juggernaut := rangeOf("Dray", ByRole), rangeOf("Barbican", ByRole); boat < 7 || juggernaut > 4 {
		t.Errorf("the missile boat is at %d, inside its minimum range, or the juggernaut at %d, far off", boat, juggernaut)
	}
}

func TestStandingOrdersLeaveByTheRightEdge(t *testing.T) {
	for _, c := range []struct {
		scenario regiment.Scenario
		stance   Stance
		want     string
		row      int
	}{
		{regiment.StandUpFight, Withdraw, "A1 withdraws", 17},
		{regiment.Breakthrough, ByRole, "A1 gets away", 1},
		{regiment.Chase, ByRole, "A1 gets away", 17},
		{regiment.Extraction, ByRole, "A1 gets away", 17},
	} {
		tb := movingTable(t, setting{red: []string{"Terrier 0909 N"}, blue: []string{"Cadre Rifle 0101 S"}, scenario: c.scenario, hexes: []string{"0907 3", "0911 3"}})
		tb.stand("A1", Standing{Stance: c.stance})
		var log strings.Builder
		for tb.b.Result == nil && tb.b.Turn < 5 {
			log.WriteString(tb.deadline())
		}
		tb.says(log.String(), c.want)
		if tb.piece("A1").At.Row != c.row {
			t.Errorf("%s: it left at %s", c.scenario, tb.piece("A1").At)
		}
	}
}

func TestStandingOrdersFireIndirectly(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Dray 0916 N", "Plover 0102 SE"}, blue: []string{"Ensign 1106 S"}, hexes: []string{"0915 3", "1014 3", "1015 3"}})
	tb.says(tb.deadline(), "indirect fire +1")
}

// The same lance should do better by role than by standing still.
func TestFightingByRoleBeatsHolding(t *testing.T) {
	lance, wins := []string{"Terrier", "Ensign", "Provost"}, 0
	const battles = 10
	for seed := range battles {
		tb := newTable(t, setting{red: lance, blue: lance})
		for _, tag := range []turn.Tag{"A1", "A2", "A3"} {
			tb.stand(tag, Standing{Stance: ByRole})
		}
		for tb.b.Result == nil {
			rules.BuiltIn(tb.b.Close(turn.ByGamemaster, battle.Moment{Dice: dicetest.Seeded(seed)}))
		}
		if tb.b.Result.Winner == regiment.Attacker {
			wins++
		}
	}
	t.Logf("%d wins", wins)
	if 2*wins <= battles {
		t.Errorf("it won %d of %d", wins, battles)
	}
}

func TestCorrections(t *testing.T) {
	for _, c := range [][3]string{
		{"position", "0505 SE", "A1 Provost is in 0505 SE."},
		{"position", "0907", "no room"},
		{"position", "4040", "Give a hex on the map"},
		{"heat", "12", "has heat 12"},
		{"pilot-hits", "6", "It is destroyed."},
		{"armor", "LT rear torso 1", "There is no location"},
		{"armor", "rear left torso 1", "has 1 rear armor on its left torso"},
		{"armor", "head 10", "at most 9 armor"},
		{"structure", "ct 0", "It is destroyed."},
		{"ammo", "AC/10 13", "has 13 rounds for its AC/10"},
		{"status", "prone", "is prone"},
		{"terrain", "0505 heavy woods, level 2", "0505 is heavy woods, level 2."},
		{"terrain", "0505 lava", "“lava” is not terrain"},
	} {
		tb := movingTable(t, setting{red: []string{"Provost 0912 N", "Ensign"}, blue: []string{"Ensign 0907 S"}})
		report, err := tb.b.Umpire().Correct(battle.Correction{What: c[0], Value: c[1], Unit: "A1"}, moment())
		if err != nil {
			tb.says(err.Error(), c[2])
			continue
		}
		tb.says(logOf(report), c[2])
		if strings.Contains(c[2], "destroyed") == slices.Contains(tb.b.InPlay(regiment.Attacker), tb.b.Unit("A1")) {
			t.Errorf("%v leaves it %s", c, tb.b.Unit("A1").State)
		}
	}
}
