package battletech

import (
	"strings"
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

func blow(points int, at unit.Location) Mishap {
	return Mishap{Harm: combat.Harm{Cause: combat.ByRuling, Points: points, At: at, By: "B1"}}
}

// laden gives a battle in turn 2, in which A1 carries A2 in 0909.
func laden(t *testing.T, carrier, troops string, hexes ...string) *table {
	tb := movingTable(t, setting{red: []string{carrier + " 0909 N", troops + " 0909 N", "Plover 0117 N"}, blue: []string{"Plover 1601 S"}, hexes: hexes})
	tb.order("A1", Load{Troops: "A2"})
	tb.order("A1", Move{})
	tb.finishTurn()
	return tb
}

func TestWhoCanBeCarried(t *testing.T) {
	tb := movingTable(t, setting{
		red:  []string{"Ensign 0909 N", "Cavalier 0909 N", "Drover+Bay 0505 N", "Cadre Gun 0505 N", "Ensign+Omni 0313 N", "Cavalier 0313 N"},
		blue: []string{"Plover 1601 S"},
	})
	tb.says(tb.try("A1", Load{Troops: "A2"}), "A1 has no troop bay")
	// 28 motorized troopers at 0.195 tons are 5.46.
	tb.says(tb.try("A3", Load{Troops: "A4"}), "needs 5.5 tons of troop space, and A3 has 4 free")
	tb.says(tb.try("A3", Load{Troops: "A2"}), "in the same hex")
	omni, squad := tb.b.Units[4].Tag, tb.b.Units[5].Tag
	tb.order(omni, TypedMove{Path: "run F8"})
	tb.says(tb.try(omni, Load{Troops: squad}), "could not make its move")
	tb.order(omni, TypedMove{Path: "run F2"})
	tb.says(tb.menu(omni), "load "+string(squad)+": MP 1")
	tb.order(omni, Load{Troops: squad})
	tb.says(tb.try(omni, TypedMove{Path: "jump 0315"}), "refused")
	tb.says(tb.close(), "rides on "+string(omni))
	tb.marked(Mark{at("0311"), string(squad) + " rides"})
}

func TestClampsSlowAnOrdinaryMech(t *testing.T) {
	if mp := laden(t, "Ensign", "Cavalier+Magnetic Clamps").piece("A1").MP(); mp.Walk != 4 || mp.Run != 6 {
		t.Errorf("it has %+v", mp)
	}
}

func TestRidersBlockWeaponsAndTakeHits(t *testing.T) {
	tb := laden(t, "Ensign+Omni", "Cavalier")
	// The two lasers in the left torso are blocked.
	if ready := len(tb.piece("A1").ReadyGuns(false)); ready != 3 {
		t.Errorf("%d weapons are ready", ready)
	}
	tb.says(tb.harm("A1", blow(2, unit.LeftTorso), 4), "A1 left torso takes 2")
	// A Cavalier has 9 armor and its trooper.
	tb.says(tb.harm("A1", blow(13, unit.LeftTorso), 5), "at a cost of 10 damage", "A1 left torso takes 3")
	if troopers, ready := tb.piece("A2").Troopers(), len(tb.piece("A1").ReadyGuns(false)); troopers != 3 || ready != 5 {
		t.Errorf("%d riders are left, and %d weapons ready", troopers, ready)
	}
	// Trooper 4 rides on the back of that torso.
	tb.harm("A1", blow(24, unit.LeftTorso))
	if troopers := tb.piece("A2").Troopers(); troopers != 2 {
		t.Errorf("%d riders outlive the torso", troopers)
	}
}

func TestWhoOutlivesACarrier(t *testing.T) {
	for _, c := range []struct {
		carrier, ground string
		die             int
		want            battle.State
	}{
		{"Drover+Bay", "0909 0", 6, battle.InPlay},
		{"Drover+Omni", "0909 0", 4, battle.InPlay},
		{"Drover+Omni", "0909 0", 5, battle.Destroyed},
		{"Skiff+Bay", "0909 0 water:1", 1, battle.Destroyed},
	} {
		tb := laden(t, c.carrier, "Cavalier", c.ground)
		tb.harm("A1", blow(99, unit.Front), c.die)
		if p := tb.piece("A2"); p.unit.State != c.want || p.onMap() != (c.want == battle.InPlay) {
			t.Errorf("%s on %s, with a %d: the troops are %s in %s", c.carrier, c.ground, c.die, p.unit.State, p.At)
		}
	}
}

func TestPassengersLeaveWithTheirCarrier(t *testing.T) {
	tb := laden(t, "Skiff+Bay", "Cadre Rifle")
	tb.order("A1", TypedMove{Path: "F8 exit"})
	tb.says(tb.close(), "A2 leaves the battle with A1")
	if state := tb.b.Unit("A2").State; state != battle.Withdrawn {
		t.Errorf("the platoon is %s", state)
	}
}

func TestStandingOrdersCarryTroopsToTheEnemy(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Drover+Bay", "Cadre Rifle"}, blue: []string{"Limber"}, pace: battle.Sealed})
	tb.leave("A1", Standing{Stance: Advance})
	tb.leave("A2", Standing{Stance: Advance})
	var log strings.Builder
	for tb.b.Turn < 6 && tb.b.Result == nil {
		log.WriteString(tb.deadline())
	}
	tb.says(log.String(), "A2 boards A1", "A2 gets off A1")
}

// swarmed gives a battle in turn 2, in which A1 clings to B1 in 0909.
func swarmed(t *testing.T, troops, host string, hexes ...string) *table {
	tb := movingTable(t, setting{red: []string{troops + " 0909 N"}, blue: []string{host + " 0909 S"}, hexes: hexes})
	tb.b.Unit("A1").Trained = true
	tb.close()
	tb.order("A1", Physical{Blow: combat.Swarm, Target: "B1"})
	tb.lacks(tb.close(6, 6), "takes")
	return tb
}

func TestASwarmTravelsAndHitsEachTurn(t *testing.T) {
	tb := swarmed(t, "Cavalier", "Barbican")
	tb.order("B1", TypedMove{Path: "F2"})
	tb.close()
	tb.marked(Mark{at("0911"), "A1 swarms"})
	tb.says(tb.try("B1", Fire{Target: "A1"}), "A1 is swarming B1")
	tb.says(tb.menu("A1"), "keep swarming: ; +0/+0; 12.0 damage", "let go")
	// An 11 is the back of the center torso.
	tb.says(tb.close(5, 6, 1, 1), "B1 takes 12 damage from the swarm", "center torso (rear) takes 12", "critical roll of 2")
}

func TestWaysToBeRidOfASwarm(t *testing.T) {
	for name, c := range map[string]struct {
		troops, host string
		orders       []battle.Instruction
		dice         []int
		want         string
	}{
		"a jump":        {"Cavalier", "Ensign", []battle.Instruction{TypedMove{Path: "jump 0707"}}, []int{4, 5, 1, 1, 1}, "A1 takes 3 damage"},
		"a failed jump": {"Cavalier", "Ensign", []battle.Instruction{TypedMove{Path: "jump 0707"}}, []int{4, 4}, "keeps its hold"},
		"dropping":      {"Cavalier", "Ensign", []battle.Instruction{ShakeOff{}}, []int{2, 3}, "A1 is shaken off B1 in 0909"},
		"a failed drop": {"Cavalier", "Ensign", []battle.Instruction{ShakeOff{}}, []int{2, 2}, "keeps its hold"},
		"a swerve":      {"Cavalier", "Drover", []battle.Instruction{ShakeOff{}}, []int{4, 5, 2, 2, 2}, "A1 takes 6 damage"},
		"deep water":    {"Cadre Rifle", "Ensign", []battle.Instruction{TypedMove{Path: "F1"}}, []int{6, 6}, "drowned"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := swarmed(t, c.troops, c.host)
			tb.game.Board.Edit(at("0910")).Depth = 2
			for _, order := range c.orders {
				tb.order("B1", order)
			}
			tb.says(tb.close(c.dice...), c.want)
		})
	}
}

func TestABrushOffHitsTheSwarmOrTheMech(t *testing.T) {
	tb := swarmed(t, "Cavalier", "Barbican")
	tb.close()
	tb.order("B1", ShakeOff{})
	// The swarm's hit and its critical roll come first. The right arm then misses on 8, and the left hits on 9.
	tb.says(tb.close(3, 4, 1, 1, 4, 4, 3, 4, 5), "B1 takes 9 damage from its own fist", "with a brush-off: 9 damage", "A1 is shaken off B1")
}

func TestTroopsAreCarriedAndUnitsGivenUpInATurnOfOneWindow(t *testing.T) {
	tb := newTable(t, setting{
		red:  []string{"Drover+Bay 0909 N", "Cadre Rifle 0909 N", "Ensign 0112 N", "Provost 1612 N"},
		blue: []string{"Barbican 1601 S"}, pace: battle.Post,
	})
	tb.begin()
	tb.order("A1", Load{Troops: "A2"})
	tb.order("A1", TypedMove{Path: "F2"})
	tb.order("A3", Abandon{})
	tb.order("A4", Dump{Bins: 1})
	tb.says(tb.deadline(), "A2 boards A1", "A3's pilot ejects", "A4 begins to dump")
	tb.order("A1", Unload{})
	tb.says(tb.deadline(), "A2 gets off A1 in 0907", "A4 has dumped")
}

func TestWhatMakesASwarmEasier(t *testing.T) {
	for _, c := range []struct{ troops, host, want string }{
		{"Cavalier", "Drover", "Swarm: 5 (anti-'Mech skill 5, 4 troopers +2, target is a vehicle -2)"},
		{"Cavalier+Magnetic Claw", "Ensign", "Swarm: 6 (anti-'Mech skill 5, 4 troopers +2, magnetic claws -1)"},
	} {
		tb := firingTable(t, setting{red: []string{c.troops + " 0909 N"}, blue: []string{c.host + " 0909 S"}})
		tb.says(tb.order("A1", Physical{Blow: combat.Swarm, Target: "B1"}), c.want)
	}
}

func TestASwarmIsBrushedOffInATurnOfOneWindow(t *testing.T) {
	tb := postTable(t, setting{red: []string{"Cavalier 0909 N"}, blue: []string{"Barbican 0909 S"}})
	tb.order("A1", Physical{Blow: combat.Swarm, Target: "B1"})
	tb.order("B1", Physical{Blow: combat.Push})
	tb.deadline(6, 6)
	tb.order("B1", ShakeOff{Brush: true})
	// The swarm's hit and its critical roll come first, and then each arm hits.
	tb.says(tb.deadline(3, 4, 1, 1, 6, 6, 1, 6, 6, 1), "A1 is shaken off B1")
}

func TestAnUntrainedPlatoonCannotPlanALegAttack(t *testing.T) {
	tb := postTable(t, setting{red: []string{"Cadre Rifle 0909 N"}, blue: []string{"Barbican 0905 S"}})
	tb.says(tb.try("A1", Physical{Blow: combat.LegAttack}), "refused: A1 cannot make a leg attack")
}

func TestAKickKillsATenthOfItsDamageRoundedDown(t *testing.T) {
	// 70 tons kick for 14, which is one trooper in woods and two in the open.
	for ground, want := range map[string]string{"0908 0 woods:1": "for 1 damage", "0908 0": "for 2 damage"} {
		tb := firingTable(t, setting{red: []string{"Provost 0909 N"}, blue: []string{"Cadre Rifle 0908 S"}, hexes: []string{ground}})
		tb.says(tb.order("A1", Physical{Blow: combat.Kick, Target: "B1"}), want)
	}
}

func TestTrainingLetsNoMechanizedPlatoonMakeALegAttack(t *testing.T) {
	for motive, want := range map[unit.Motive]string{unit.Foot: "Leg attack: 5", unit.Tracked: "refused"} {
		tb := firingTable(t, setting{red: []string{"Cadre Rifle 0909 N"}, blue: []string{"Barbican 0909 S"}})
		tb.b.Unit("A1").Trained = true
		tb.piece("A1").Design.Motive = motive
		tb.says(tb.try("A1", Physical{Blow: combat.LegAttack, Target: "B1"}), want)
	}
}
