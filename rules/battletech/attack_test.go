package battletech

import (
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// A Provost has two medium lasers in its centre torso, an AC/10 in its right
// arm, a PPC in its left and a small laser in its head. A Dray is a quad with two LRM 15s.
func TestNumbers(t *testing.T) {
	for _, c := range []struct {
		name string
		setting
		fire TypedFire
		want string
	}{
		{"range", setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0905 S"}}, with("ppc", Fire{}), "PPC: 6 (gunnery 4, medium range +2), 72%"},
		{"woods", setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 S"}, hexes: []string{"0909 0 woods:1", "0907 0 woods:2"}},
			with("ppc", Fire{}), "7 (gunnery 4, short range +0, woods or smoke between +1, target in heavy woods +2)"},
		{"partial cover", setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 S"}, hexes: []string{"0908 1"}},
			with("ppc", Fire{}), "5 (gunnery 4, short range +0, partial cover +1)"},
		{"a hill", setting{red: []string{"Provost 0912 N", "Ensign 0707 N"}, blue: []string{"Ensign 0907 S", "Ensign 0512 N"}, hexes: []string{"0909 2"}},
			with("", Fire{}), "no line of sight past 0909 (clear, level 2)"},
		{"night", setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 S"}, conditions: "night"}, with("ppc", Fire{}), "6 (gunnery 4, short range +0, night +2)"},
		{"a searchlight", setting{red: []string{"Provost+Searchlight 0912 N"}, blue: []string{"Ensign 0907 S"}, conditions: "night"},
			with("ppc", Fire{Searchlight: true}), "PPC: 4 (gunnery 4, short range +0)"},
		{"night training", setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 S"}, conditions: "night", redRegiment: "Remagen"},
			with("ppc", Fire{}), "5 (gunnery 4, short range +0, night +2, Remagen"},
		{"a regiment at long range", setting{red: []string{"Provost 0916 N"}, blue: []string{"Ensign 0902 S"}, redRegiment: "5th Syrtis"},
			with("ppc", Fire{}), "7 (gunnery 4, long range +4, 5th Syrtis Fusiliers"},
		{"the rear", setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 N"}}, with("", Fire{}), "At B1, range 5, its rear"},
		{"a tank's side", setting{red: []string{"Provost 0912 N"}, blue: []string{"Drover 0907 SE"}}, with("", Fire{}), "its right side"},
		{"a twist", setting{red: []string{"Provost 0912 SE"}, blue: []string{"Ensign 0907 S"}}, with("", Fire{}), "twists its torso to the NE"},
		{"only an arm reaches behind", setting{red: []string{"Provost 0912 S"}, blue: []string{"Ensign 0907 S"}}, with("", Fire{}), "#3 Medium Laser, #4 AC/10: out of its arc"},
		{"a quad cannot twist", setting{red: []string{"Dray 0912 SE"}, blue: []string{"Ensign 0905 S"}}, with("", Fire{}), "refused: A1 has no shot"},
		{"a turret", setting{red: []string{"Drover 0912 S"}, blue: []string{"Ensign 0907 S"}}, with("", Fire{}), "turns its turret"},
		{"C3", setting{red: []string{"Provost+C3 Master 0916 N", "Plover+C3 Slave 0704 N"}, blue: []string{"Ensign 0902 S"}},
			with("ppc", Fire{}), "PPC: 4 (gunnery 4, short range by C3 +0)"},
		{"C3 needs its master", setting{red: []string{"Provost+C3 Slave 0916 N", "Plover+C3 Slave 0704 N"}, blue: []string{"Ensign 0902 S"}},
			with("ppc", Fire{}), "PPC: 8 (gunnery 4, long range +4)"},
		{"ECM cuts C3", setting{red: []string{"Provost+C3 Master 0916 N", "Plover+C3 Slave 0704 N"}, blue: []string{"Ensign+Guardian ECM 0902 S"}},
			with("ppc", Fire{}), "PPC: 8 (gunnery 4, long range +4)"},
		{"an Infiltrator", setting{red: []string{"Provost 0912 N"}, blue: []string{"Infiltrator 0905 S"}}, with("ppc", Fire{}), "PPC: 8 ("},
		{"a field gun", setting{red: []string{"Cadre Gun 0912 N"}, blue: []string{"Ensign 0906 S"}}, with("", Fire{}), "AC/5: 4 ("},
		{"a burst", setting{red: []string{"Ensign+Rotary AC/5 0912 N"}, blue: []string{"Ensign 0907 S"}},
			with("rotary x6", Fire{}), "Rotary AC/5 ×6: 4 (gunnery 4, short range +0), 92%, jams on 4 or less\nHeat: +6"},
		{"three shots", setting{red: []string{"Ensign+Rotary AC/5 0912 N"}, blue: []string{"Ensign 0907 S"}}, with("", Fire{Shots: 3}), "refused: The Rotary AC/5 fires 1, 2, 4 or 6"},
		{"a munition it lacks", setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 S"}}, with("", Fire{Ammo: unit.Precision}), "refused: A1 has no precision"},
		{"a weapon it lacks", setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 S"}}, with("gauss", Fire{}), "Give numbers or names from: #1 "},
		{"aiming with no computer", setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 S"}}, with("", Fire{Aim: unit.LeftLeg}), "refused: An aimed shot needs"},
		{"the worst number spares ammunition", setting{red: []string{"Provost 0916 N"}, blue: []string{"Ensign 0902 S"}}, with("", Fire{Worst: 7}), "AC/10: would need 8"},
		{"the heat ceiling", setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0908 S"}}, with("", Fire{Heat: new(0)}), "would take heat over 0"},
		{"the fallback is secondary", setting{red: []string{"Provost 0916 N"}, blue: []string{"Ensign 0904 S", "Ensign 0813 S"}},
			with("", Fire{Fallback: "B2", Heat: new(30)}), "Medium Laser: 5 (gunnery 4, short range +0, secondary target +1)"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := firingTable(t, c.setting)
			c.fire.Target = "B1"
			tb.says(tb.try("A1", c.fire), c.want)
		})
	}
}

func TestMovementCountsOnBothEnds(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Provost 0917 N"}, blue: []string{"Ensign 0902 S"}})
	tb.order("A1", TypedMove{Path: "F5"})
	tb.order("B1", TypedMove{Path: "jump 0907"})
	tb.close()
	tb.says(tb.order("A1", with("ppc", Fire{Target: "B1"})), "9 (gunnery 4, short range +0, ran +2, target jumped 5 hexes +3)")
}

func TestASecondOrderSplitsFire(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 S", "Ensign 0708 S"}})
	tb.order("A1", Fire{Target: "B1"})
	tb.order("A1", with("ppc", Fire{Target: "B2", Second: true}))
	tb.says(tb.close(), "AC/10 at B1: needs 4 (", "PPC at B2: needs 5 (gunnery 4, short range +0, secondary target +1)")
}

func TestTheDestroyedStillFireAndCountForInitiative(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Barbican 0912 N"}, blue: []string{"Provost 0909 S", "Provost 0101 N"}, redRegiment: "8th Syrtis"})
	tb.order("A1", with("AC/20", Fire{Target: "B1"}))
	tb.order("B1", with("AC/10", Fire{Target: "A1"}))
	// The AC/20 hits on 8, and 12 is the head.
	tb.says(tb.close(4, 4, 6, 6), "B1 is out of the battle: head destroyed", "B1 fires at A1", "forcing the initiative")
	if u := tb.b.Unit("B1"); u.By != "A1" || fielded.Of(u).Unfit() == "" {
		t.Errorf("B1 was put out by %q, and its sheet says %q", u.By, fielded.Of(u).Unfit())
	}
}

func TestIndirectFire(t *testing.T) {
	s := setting{red: []string{"Dray 0916 N", "Plover 0507 SE"}, blue: []string{"Ensign 0906 S"}, hexes: []string{"0912 3", "0906 0 woods:1"}}
	tb := movingTable(t, s)
	tb.order("A2", TypedMove{Path: "F1"})
	tb.close()
	tb.says(tb.order("A1", with("lrm", Fire{Target: "B1"})), "only if a friend has orders to spot")
	tb.order("A2", Spot{Target: "B1"})
	tb.says(tb.close(), "needs 9 (gunnery 4, medium range +2, target in light woods +1, indirect fire +1, spotter walked +1)")

	tb = firingTable(t, s)
	tb.order("A1", Fire{Target: "B1"})
	log := tb.close()
	tb.says(log, "A1 does not fire at B1: no line of sight")
	tb.lacks(log, "A1 fires")
}

func TestUnjamming(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign+Rotary AC/5 0912 N"}, blue: []string{"Ensign 0907 S"}})
	tb.says(tb.try("A1", Unjam{}), "refused", "nothing jammed")
	tb.close()
	tb.order("A1", with("rotary", Fire{Target: "B1", Shots: 6}))
	tb.says(tb.close(1, 2), "jams its Rotary AC/5")
	tb.order("A1", Unjam{})
	tb.says(tb.try("A1", TypedMove{Path: "run F1"}), "refused", "must stand still or walk")
	tb.order("A1", TypedMove{Path: "F1"})
	tb.close()
	tb.says(tb.try("A1", Fire{Target: "B1"}), "refused")
	tb.says(tb.close(3, 4), "needs 7 (gunnery 4, unjamming +3), rolls 7", "A1 clears its Rotary AC/5")
}

func TestPhysicalAttacks(t *testing.T) {
	for _, c := range []struct {
		name, red, blue string
		blow            Physical
		want            string
	}{
		{"a kick", "Provost 0910 N", "Ensign 0909 S", Physical{Blow: combat.Kick}, "3 (piloting 5, kick -2), 97%, for 14 damage"},
		{"two punches", "Provost 0910 N", "Ensign 0909 S", Physical{Blow: combat.Punch}, "for 7 damage.\nPunch, left arm"},
		{"one arm reaches the side", "Provost 0910 N", "Ensign 1010 S", Physical{Blow: combat.Punch, Limb: hex.Left}, "refused: B1 is in the right arc"},
		{"no kick to the side", "Provost 0910 N", "Ensign 1010 S", Physical{Blow: combat.Kick}, "refused"},
		{"too far", "Provost 0911 N", "Ensign 0909 S", Physical{Blow: combat.Kick}, "refused: For a kick, A1 must be in the next hex"},
		{"a hatchet", "Provost+Hatchet 0910 N", "Ensign 0909 S", Physical{Blow: combat.Hatchet}, "4 (piloting 5, hatchet -1), 92%, for 14 damage.\nCannot fire this turn: #"},
		{"a charge from a standstill", "Provost 0910 N", "Ensign 0909 S", Physical{Blow: combat.Charge}, "refused: For a charge, A1 must end its move going forward"},
		{"a leg attack", "Cavalier 0909 N", "Ensign 0909 S", Physical{Blow: combat.LegAttack}, "Leg attack: 5"},
		{"a swarm", "Cavalier 0909 N", "Ensign 0909 S", Physical{Blow: combat.Swarm}, "Swarm: 7"},
		{"a swarm from the next hex", "Cavalier 0910 N", "Ensign 0909 S", Physical{Blow: combat.Swarm}, "refused: For a swarm, A1 must be in the same hex"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := firingTable(t, setting{red: []string{c.red}, blue: []string{c.blue}})
			c.blow.Target = "B1"
			tb.says(tb.try("A1", c.blow), c.want)
		})
	}
}

func TestPhysicalAttacksLand(t *testing.T) {
	// Each hits on 12. Four Cavaliers' small lasers are 12 damage, and a 1 on the punch table is the left arm.
	for _, c := range []struct {
		red  string
		blow combat.BlowKind
		dice []int
		want []string
	}{
		{"Provost+Hatchet 0910 N", combat.Hatchet, []int{3, 4}, []string{"center torso takes 14"}},
		{"Provost 0910 N", combat.Kick, []int{1}, []string{"right leg takes 14", "piloting roll (kicked)"}},
		{"Cavalier 0909 N", combat.LegAttack, []int{1, 3, 4}, []string{"right leg takes 4", "critical roll of 7 on the right leg"}},
		{"Cavalier 0909 N", combat.Swarm, nil, []string{"A1 swarms B1, and clings to it"}},
	} {
		tb := firingTable(t, setting{red: []string{c.red}, blue: []string{"Barbican 0909 S"}})
		tb.order("A1", Physical{Blow: c.blow, Target: "B1"})
		tb.says(tb.close(append([]int{6, 6}, c.dice...)...), c.want...)
	}
}

func TestAPunchingArmHoldsItsFire(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0910 N"}, blue: []string{"Ensign 0909 S"}})
	tb.order("A1", Fire{Target: "B1"})
	tb.order("A1", Physical{Blow: combat.Punch, Target: "B1", Limb: hex.Right})
	tb.says(tb.close(), "AC/10: kept free for the physical attack", "A1 punch at B1")
}

func TestHeldFireSharpensTsammasFists(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0910 N"}, blue: []string{"Ensign 0909 S"}, redRegiment: "Tsamma"})
	tb.order("A1", Physical{Blow: combat.Punch, Target: "B1", Limb: hex.Right})
	tb.says(tb.close(), "punch at B1: needs 3 (piloting 5, Tsamma")
}

func TestAPushOffACliff(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0910 N"}, blue: []string{"Ensign 0909 S"}, hexes: []string{"0910 2", "0909 2"}})
	tb.order("A1", Physical{Blow: combat.Push, Target: "B1"})
	tb.says(tb.close(6, 6, 1, 6, 6), "B1 falls 2 levels and takes 15 damage", "A1 follows through into 0909")
	tb.stands("B1", "0908 S, prone")
}

func TestRamsFindTheirOwnPath(t *testing.T) {
	// The Ensign runs 7 hexes and keeps its eighth MP for the target's hex: 50 tons / 10 × 7.
	// From above it does 50 × 0.3.
	for _, c := range []struct {
		blow        combat.BlowKind
		from        string
		moved, want string
	}{
		{combat.Charge, "0915 N", "A1 runs to 0908 N", "A1 hits B1 with a charge: 35 damage"},
		{combat.DeathFromAbove, "0912 N", "A1 jumps to", "A1 hits B1 with a death from above: 15 damage"},
	} {
		tb := movingTable(t, setting{red: []string{"Ensign " + c.from}, blue: []string{"Barbican 0907 S"}})
		tb.order("A1", Physical{Blow: c.blow, Target: "B1"})
		tb.says(tb.close(), c.moved)
		tb.order("B1", Fire{})
		log := tb.deadline(6, 6)
		tb.says(log, c.want, "B1 is driven back", "A1 follows through into 0907")
		tb.lacks(log, "A1 fires")
	}
}

func TestIncendiariesStartFires(t *testing.T) {
	s := setting{red: []string{"Provost+AC/5:incendiary 0912 N"}, blue: []string{"Ensign 0907 S"}, hexes: []string{"0907 0 woods:1", "0708 0 woods:1"}}
	tb := firingTable(t, s)
	tb.order("A1", with("AC/5", Fire{Target: "B1"}))
	// It misses the 'Mech, and the woods catch on a 5.
	tb.says(tb.close(1, 1, 2, 3), "A1 sets 0907 alight", "B1 heat 0 (was 0, outside heat +5")

	for roll, catches := range map[int]bool{2: false, 3: true} {
		tb = firingTable(t, s)
		tb.says(tb.try("A1", Fire{Hex: at("0909")}), "refused", "Only woods and buildings")
		tb.order("A1", with("AC/5", Fire{Hex: at("0708")}))
		tb.close(3, 3, 2, roll)
		if tb.game.Board.At(at("0708")).Fire != catches {
			t.Errorf("on a roll of %d, want a fire: %v", 2+roll, catches)
		}
	}
}

func TestAKillByAFallGoesToWhoeverCausedIt(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0908 N"}, blue: []string{"Ensign 0907 S", "Ensign"}})
	fielded.Of(tb.b.Unit("B1")).PilotHits = 5
	tb.order("A1", Physical{Blow: "kick", Target: "B1"})
	// The kick lands on a leg. B1 fails its roll, falls forward, and fails the roll to avoid a sixth hit.
	tb.says(tb.close(6, 6, 1, 1, 1, 1, 1, 1, 3, 4), "B1 falls (kicked)", "pilot killed")
	if u := tb.b.Unit("B1"); u.State != battle.Destroyed || u.By != "A1" || fielded.Of(u).PilotHits != 6 {
		t.Errorf("B1 is %s by %q, with %d pilot hits", u.State, u.By, fielded.Of(u).PilotHits)
	}
}

func TestABlowIsCalledOffWithItsReason(t *testing.T) {
	for want, mishap := range map[string]func(*table){
		"A1 calls off its attack on B1. The target of a push must be a standing 'Mech.\n": func(tb *table) { tb.piece("B1").Prone = true },
		"A1 calls off its attack on B1. For a push, B1 must be straight ahead of A1.\n":   func(tb *table) { tb.piece("A1").Facing = hex.South },
		"A1 calls off its attack on B1. A1 is shut down.\n":                               func(tb *table) { tb.piece("A1").Shutdown = true },
		"A1 is down, and cannot attack B1.\n":                                             func(tb *table) { tb.piece("A1").Prone = true },
	} {
		tb := firingTable(t, setting{red: []string{"Provost 0910 N"}, blue: []string{"Ensign 0909 S"}})
		tb.order("A1", Physical{Blow: combat.Push, Target: "B1"})
		mishap(tb)
		tb.says(tb.close(), want)
	}
}
