package battletech

import (
	"slices"
	"testing"

	"adjutant/rules/fielded"
	"adjutant/rules/unit"
)

// shoot has A1 fire at B1, five hexes north of it, and returns the preview and the log.
func shoot(t *testing.T, s setting, fire TypedFire, faces ...int) (*table, string) {
	t.Helper()
	s.red, s.blue = slices.Clone(s.red), slices.Clone(s.blue)
	s.red[0], s.blue[0] = s.red[0]+" 0912 N", s.blue[0]+" 0907 S"
	tb := firingTable(t, s)
	fire.Target = "B1"
	fitArtemis(tb)
	return tb, tb.order("A1", fire) + "\n" + tb.close(faces...)
}

// fitArtemis links A1's last weapon to its Artemis IV, if it has one.
func fitArtemis(tb *table) {
	d := &fielded.Of(tb.b.Unit("A1")).Came.Design
	d.Weapons[len(d.Weapons)-1].Artemis = tb.piece("A1").Has(unit.Artemis)
}

func TestEquipmentOnTheMap(t *testing.T) {
	one := func(unit string, more ...string) []string { return append([]string{unit}, more...) }
	for _, c := range []struct {
		name      string
		red, blue []string
		fire      TypedFire
		dice      []int
		want      []string
	}{
		{"an LRM 15 on a cluster roll of 7", one("Dray"), one("Barbican"), with("4", Fire{}), []int{6, 6, 3, 4, 3, 4, 4, 4},
			[]string{"minimum range +2", "9 missiles of 15", "center torso takes 5", "left torso takes 4"}},
		{"a Streak lands every missile", one("Ensign+Streak SRM 4"), one("Barbican"), with("streak srm 4", Fire{}), []int{6, 6},
			[]string{"1 of 1 hit, 8 damage", "weapons and effort +3"}},
		{"a Streak with no lock makes no heat", one("Ensign+Streak SRM 4"), one("Barbican"), with("streak srm 4", Fire{}), []int{1, 1},
			[]string{"gets no lock", "A1 heat 0 (was 0, heat sinks -12)"}},
		{"an Ultra's two shots", one("Ensign+Ultra AC/10"), one("Barbican"), with("ultra", Fire{Shots: 2}), []int{6, 6, 4, 4},
			[]string{"2 shots of 2", "20 damage", "weapons and effort +8"}},
		{"an Ultra jams on 2", one("Ensign+Ultra AC/10"), one("Barbican"), with("ultra", Fire{Shots: 2}), []int{1, 1},
			[]string{"jams its Ultra AC/10 for the rest of the battle"}},
		{"six Rotary shots jam on 4", one("Ensign+Rotary AC/5"), one("Barbican"), with("rotary x6", Fire{}), []int{2, 2},
			[]string{"jams its Rotary AC/5", "weapons and effort +6"}},
		{"cluster shot", one("Ensign+LB 10-X AC:cluster"), one("Barbican"), with("6", Fire{}), []int{6, 6, 3, 4},
			[]string{"3 (gunnery 4, short range +0, cluster shot -1)", "6 pellets of 10"}},
		{"flak", one("Ensign+LB 10-X AC:cluster"), one("Midge"), with("6", Fire{}), nil, []string{"cluster shot -1, flak -2"}},
		{"a Gauss rifle", one("Ensign+Gauss Rifle"), one("Barbican"), with("gauss", Fire{}), []int{6, 6, 3, 4}, []string{"center torso takes 15"}},
		{"Artemis adds 2", one("Ensign+Artemis IV+LRM 10"), one("Barbican"), with("lrm", Fire{}), []int{6, 6, 3, 4},
			[]string{"7 (Artemis IV +2): 8 missiles of 10"}},
		{"ECM six hexes from the line stops Artemis", one("Ensign+Artemis IV+LRM 10"), one("Barbican", "Plover+Guardian ECM 0901 N"), with("lrm", Fire{}), []int{6, 6, 3, 4},
			[]string{"jammed by ECM", "6 missiles of 10"}},
		{"ECM seven hexes off does not", one("Ensign+Artemis IV+LRM 10"), one("Barbican", "Plover+Guardian ECM 1609 N"), with("lrm", Fire{}), []int{6, 6, 3, 4},
			[]string{"8 missiles of 10"}},
		{"an Infiltrator's ECM covers its hex", one("Ensign+Artemis IV+LRM 10"), one("Barbican", "Infiltrator 0907 N"), with("lrm", Fire{}), []int{6, 6, 3, 4},
			[]string{"jammed by ECM"}},
		{"and not the next", one("Ensign+Artemis IV+LRM 10"), one("Barbican", "Infiltrator 0906 N"), with("lrm", Fire{}), []int{6, 6, 3, 4},
			[]string{"8 missiles of 10"}},
		{"an anti-missile system takes 4 off", one("Ensign+LRM 10"), one("Barbican+Anti-Missile System"), with("lrm", Fire{}), []int{6, 6, 3, 4},
			[]string{"(anti-missile system -4): 3 missiles of 10", "B1 heat 0 (was 0, weapons and effort +1"}},
		{"a targeting computer", one("Provost+Targeting Computer"), one("Barbican"), with("ppc", Fire{}), nil, []string{"3 (gunnery 4, short range +0, targeting computer -1)"}},
		{"an aimed shot", one("Provost+Targeting Computer"), one("Barbican"), with("ppc", Fire{Aim: unit.LeftLeg}), []int{6, 6, 3, 4},
			[]string{"7 (gunnery 4, short range +0, aimed with targeting computer +3)", "left leg takes 10"}},
		{"infernos", one("Ensign+SRM 4:inferno"), one("Barbican"), with("srm", Fire{}), []int{6, 6, 6, 6}, []string{"outside heat +8"}},
		{"flechette at a platoon in the clear", one("Ensign+AC/2:flechette"), one("Cadre Rifle"), with("6", Fire{}), []int{6, 6}, []string{"loses 8 troopers to A1"}},
		{"a PPC at a platoon in the clear", one("Provost"), one("Cadre Rifle"), with("ppc", Fire{}), []int{6, 6}, []string{"loses 2 troopers to A1"}},
		{"a PPC kills one suit", one("Provost"), one("Cavalier"), with("ppc", Fire{}), []int{6, 6, 2}, []string{"battle armor target +1", "and has 3 left"}},
		{"a squad's Magshots", one("Infiltrator"), one("Barbican"), with("", Fire{}), []int{6, 6, 3, 4}, []string{"6 (gunnery 4, medium range +2)", "1 of 1 hit, 6 damage"}},
		{"a tank's motive system", one("Provost"), one("Drover"), with("ppc", Fire{}), []int{6, 6, 2, 2, 4, 4}, []string{"moderate motive damage: 2 cruising MP left"}},
		{"a rotor", one("Provost"), one("Midge"), with("ppc", Fire{}), []int{6, 6, 2, 2}, []string{"rotor takes 1:", "8 cruising MP left"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb, text := shoot(t, setting{red: c.red, blue: c.blue}, c.fire, c.dice...)
			tb.says(text, c.want...)
		})
	}
}

func TestANarcPodGuidesTheNextTurnsMissiles(t *testing.T) {
	tb, log := shoot(t, setting{red: []string{"Terrier+Narc"}, blue: []string{"Barbican"}}, with("narc", Fire{}), 6, 6, 3, 4)
	tb.says(log, "has a Narc pod stuck to its center torso")
	tb.reload()
	tb.close()
	tb.order("A1", with("srm", Fire{Target: "B1"}))
	tb.says(tb.close(6, 6, 4, 5), "9 (Narc pod +2): 4 missiles of 4")
}

func TestHeatSlowsBlursAndShutsDown(t *testing.T) {
	// An AC/20, SRM 6, large laser, PPC and three medium lasers make 38, and a Barbican's sinks remove 17.
	tb, log := shoot(t, setting{red: []string{"Barbican"}, blue: []string{"Barbican"}}, with("all", Fire{}), 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6, 6, 6)
	tb.says(log, "A1 overheats to 21", "shutdown roll: needs 6", "ammunition explosion roll: needs 4")
	tb.says(tb.try("A1", TypedMove{Path: "F1"}), "refused")
	tb.close()
	tb.says(tb.order("A1", with("1 2 3 4 5 6", Fire{Target: "B1"})), "heat +3")
	tb.says(tb.close(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6, 6, 6), "A1 overheats to 39", "A1 shuts down", "needs 8 (piloting 5, shutdown +3)")
	tb.close()
	tb.says(tb.order("B1", with("ppc", Fire{Target: "A1"})), "target immobile -4")
}

func TestAVTOLForcedDownOverWaterSinks(t *testing.T) {
	for terrain, want := range map[string]string{"0907 0 water:1": "is out of the battle: sunk", "0907 0": "B1 is forced down in 0907"} {
		tb := firingTable(t, setting{red: []string{"Provost 0912 N"}, blue: []string{"Midge 0907 S", "Provost"}, hexes: []string{terrain}})
		fielded.Of(tb.b.Unit("B1")).Damage.Vehicle.CruiseLost = 8
		tb.order("A1", with("ppc", Fire{Target: "B1"}))
		tb.says(tb.close(6, 6, 2, 2), want)
	}
}

func TestALandedVTOLIsAGroundTarget(t *testing.T) {
	for path, landed := range map[string]bool{"D3": true, "D2": false} {
		tb := movingTable(t, setting{red: []string{"Provost+LB 10-X AC:cluster 0908 N"}, blue: []string{"Midge 0907 S"}})
		tb.order("B1", TypedMove{Path: path})
		tb.close()
		shot, kick := tb.order("A1", with("6", Fire{Target: "B1"})), tb.try("A1", Physical{Blow: "kick", Target: "B1"})
		if landed {
			tb.lacks(shot+kick, "flak", "refused")
		} else {
			tb.says(shot+kick, "flak -2", "in the air")
		}
	}
}
