package battletech

import "testing"

func TestTerrainCostsOnTheMap(t *testing.T) {
	for _, c := range [][4]string{
		{"Ensign", "0 rough:1", "F1", ": 2 MP"},
		{"Ensign", "0 woods:1", "F1", ": 2 MP"},
		{"Ensign", "0 woods:2", "F1", ": 3 MP"},
		{"Ensign", "0 swamp:1", "F1", ": 2 MP"},
		{"Ensign", "0 water:1", "F1", ": 3 MP"},
		{"Ensign", "0 water:2", "F1", ": 6 MP"},
		{"Ensign", "0 building:2", "F1", ": 3 MP"},
		{"Ensign", "2", "F1", ": 3 MP"},
		{"Ensign", "3", "F1", "too steep"},
		{"Ensign", "5", "jump F1", ": 1 MP, heat +3"},
		{"Ensign", "6", "jump F1", "higher than it can jump"},
		{"Ensign", "0", "prone", "prone (clear): 1 MP"},
		{"Dray", "0", "SL1", ": 2 MP"},
		{"Ensign", "0", "SL1", "only a four-legged"},
		{"Drover", "0 woods:1", "F1", ": 2 MP"},
		{"Drover", "0 woods:2", "F1", "closed to vehicles"},
		{"Drover", "1", "F1", ": 3 MP"},
		{"Drover", "0 water:1", "F1", "only 'Mechs and hovercraft"},
		{"Skiff", "0 water:2", "F1", ": 1 MP"},
		{"Skiff", "0 woods:1", "F1", "closed to wheeled vehicles and hovercraft"},
		{"Midge", "0 woods:2", "F1", ": 1 MP"},
		{"Midge", "3", "F1", "too low"},
		{"Midge", "3", "U1 F1", ": 2 MP"},
		{"Cadre Rifle", "0 woods:1", "F1", ": 1 MP"},
		{"Cavalier", "0 building:3", "F1", ": 1 MP"},
		{"Cavalier", "0", "jump F3", "+0 on its own attacks, +2 on attacks at it"},
		{"Ensign", "0 woods:1;fire:1", "F1", "The fire adds 5 heat"},
	} {
		tb := movingTable(t, setting{red: []string{c[0] + " 0912 N"}, blue: []string{"Provost 0101 S"}, hexes: []string{"0911 " + c[1]}})
		tb.says(c[0]+" "+c[1]+"\n"+tb.try("A1", TypedMove{Path: c[2]}), c[3])
	}
}

func TestTerrainAndLightOnTheLineOfFire(t *testing.T) {
	for _, c := range []struct {
		blue, conditions string
		hexes            []string
		want             string
	}{
		{"Ensign", "", []string{"0907 0 water:1"}, "5 (gunnery 4, short range +0, partial cover +1)"},
		{"Ensign", "", []string{"0907 0 water:2"}, "under water"},
		{"Ensign", "", []string{"0907 0 building:2;bldg_elev:2"}, "takes 4 from each hit:\n#5 PPC: 4 ("},
		{"Ensign", "", []string{"0907 0 building:2"}, "5 (gunnery 4, short range +0, partial cover +1)"},
		{"Ensign", "", []string{"0909 0 smoke:1"}, "woods or smoke between +1"},
		{"Ensign", "", []string{"0909 0 woods:2", "0910 0 woods:1"}, "no line of sight"},
		{"Ensign", "", []string{"0909 0 woods:2", "0910 0 woods:1", "0912 2"}, "4 (gunnery 4, short range +0)"},
		{"Drover", "", []string{"0908 1"}, "no line of sight"},
		{"Midge", "", []string{"0907 0 woods:2", "0909 0 woods:2"}, "4 (gunnery 4, short range +0)"},
		{"Ensign", "dusk", nil, "5 (gunnery 4, short range +0, dusk +1)"},
	} {
		tb := firingTable(t, setting{red: []string{"Provost 0912 N"}, blue: []string{c.blue + " 0907 S", "Provost 0913 N"}, hexes: c.hexes, conditions: c.conditions})
		tb.says(tb.try("A1", with("ppc", Fire{Target: "B1"})), c.want)
	}
}

func TestPartialCoverStopsLegHits(t *testing.T) {
	tb, log := shoot(t, setting{red: []string{"Provost"}, blue: []string{"Ensign"}, hexes: []string{"0908 1"}}, with("ppc", Fire{}), 6, 6, 2, 3)
	tb.says(log, "spared 10 damage to the right leg")
}

func TestLyingDownAndGettingUp(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Provost 0912 N", "Dray 0712 N"}, blue: []string{"Ensign 0907 S"}})
	tb.order("A1", TypedMove{Path: "prone"})
	tb.order("A2", TypedMove{Path: "prone"})
	tb.close()
	tb.says(tb.order("A1", Fire{Target: "B1"}), "prone +2", "the arm that props the 'Mech up")
	tb.lacks(tb.order("A2", Fire{Target: "B1"}), "prone")
	tb.says(tb.order("B1", Fire{Target: "A1"}), "target prone +1")
	for _, u := range tb.b.Units {
		tb.order(u.Tag, Fire{})
	}
	tb.close()
	tb.says(tb.order("A1", TypedMove{Path: "stand F2"}), "4 MP, heat +2", "standing up: 5")
	tb.lacks(tb.order("A2", TypedMove{Path: "stand"}), "Piloting roll")
	tb.says(tb.close(2, 3), "A1 stands up and walks to 0910 N.", "A2 stands up in 0712 N.")
}

func TestAFireCountsTowardTheHeatCeiling(t *testing.T) {
	// The PPC and AC/10 make 13 and the fire 5, against a Provost's 14 sinks.
	s := setting{red: []string{"Provost"}, blue: []string{"Barbican"}, hexes: []string{"0912 0 woods:1;fire:1"}}
	tb, text := shoot(t, s, with("ppc, AC/10", Fire{}))
	tb.says(text, "ending the turn on 4", "A1 heat 4 (")
	tb, text = shoot(t, s, with("ppc, AC/10", Fire{Heat: new(3)}))
	tb.says(text, "PPC: would take heat over 3")
}
