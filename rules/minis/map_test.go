package minis

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// newMapTrial stops in the one window of turn 1, with everyone holding their fire. The Provost A1 and a tank A2 attack.
// The defender has the squads B1 and B2, of three rifles each, and the tank C1.
func newMapTrial(t *testing.T, layout string) *trial {
	designs := unit.Training()
	machine := func(tag force.Tag, is func(unit.Design) bool) force.Unit {
		design := designs[slices.IndexFunc(designs, is)]
		return force.Unit{Tag: tag, Name: design.Chassis, Design: design, Pilot: force.Pilot{Gunnery: 4, Piloting: 5}}
	}
	lance := func(id rules.SheetID, name string, units ...force.Unit) battle.Entrant {
		return fielded.Muster(id, &force.Force{Name: name, Lances: []force.Lance{{Letter: "A", Units: units}}}, regiment.Regiment{})
	}
	isProvost := func(d unit.Design) bool { return d.Chassis == "Provost" }
	isTank := func(d unit.Design) bool { return d.Kind == unit.Vehicle }
	tr, platoon := &trial{T: t, game: &Game{}}, &Platoon{Name: "Militia"}
	for range 2 {
		squad := Squad{Troops: Foot, Experience: Regular}
		tr.must(squad.Arm("3 rifles", false))
		rules.BuiltIn(platoon.Put(squad))
	}
	terms := battle.Terms{Key: "b", Gamemaster: "gm", Settings: campaign.DefaultSettings()}
	attackers := []battle.Entrant{lance(1, "Lance", machine("A1", isProvost), machine("A2", isTank))}
	defenders := []battle.Entrant{platoon.Muster(2), lance(3, "Armor", machine("A1", isTank))}
	tr.b = rules.BuiltIn(battle.New(terms, 0, tr.game, attackers, defenders))
	tr.must(tr.game.Lay(tr.b, rules.BuiltIn(table.Read([]byte(layout), "test", table.Figures))))
	tr.must(tr.game.Enlist(tr.b, func(battle.Force) (*Platoon, error) { return platoon, nil }))
	tr.gm = rules.Viewer{User: "gm", Gamemaster: true, Sides: []rules.SideID{tr.b.SideID(regiment.Attacker), tr.b.SideID(regiment.Defender)}}
	tr.b.Begin(moment())
	tr.close(6, 6, 1, 1)
	tr.stand("A1", table.North, table.At(20, 40))
	tr.stand("A2", table.North, table.At(46, 58))
	tr.stand("B1", table.South, table.At(20, 20), table.At(22, 20), table.At(25, 20))
	tr.stand("B2", table.South, table.At(10, 4), table.At(12, 4), table.At(14, 4))
	tr.stand("C1", table.South, table.At(2, 2))
	tr.holdFire()
	return tr
}

func (tr *trial) holdFire() {
	for _, u := range tr.b.Units {
		if u.State == battle.InPlay {
			tr.order(u.Tag, tactics.Engage{HoldFire: true})
			if !tr.piece(u.Tag).broken() {
				tr.order(u.Tag, Go{})
			}
		}
	}
}

func (tr *trial) piece(tag turn.Tag) *piece { return tr.game.scene(tr.b).piece(tag) }

// stand puts a unit, or each of its figures, at exact places.
func (tr *trial) stand(tag turn.Tag, facing table.Heading, places ...table.Point) {
	p := tr.piece(tag)
	p.On = &footing{At: places[0], Heading: facing}
	if p.Squad != nil {
		p.On.Figures = places
	}
	p.position = tr.game.scene(tr.b).positionAt(p, p.On, 0)
}

func (tr *trial) wants(text string, parts ...string) {
	tr.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tr.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestABlastCatchesWhoeverIsThere(t *testing.T) {
	tr := newMapTrial(t, "light building 14,21 4x4")
	tr.stand("B2", table.South, table.At(20, 18), table.At(20, 17), table.At(30, 18))
	tr.order("A1", Fire{Target: "B1", Weapons: tr.weapons("A1", "AC/10")})
	// The shell strikes figure 1. Within its 2 inches are figure 2, and the first figure of the squad behind.
	tr.wants(tr.close(6, 6, 1), "takes figures 1 and 2", "also catches figure 1 of B2", "B2 loses figure 1 (Rifle) to A1, and has 2 left")
}

func TestOnlyFiguresInSightShootAndAreShot(t *testing.T) {
	tr := newMapTrial(t, "building 26,23 6x2 3 floors")
	there, _ := tr.game.scene(tr.b).measure(tr.piece("A1"), tr.piece("B1"))
	if there.Range != 20*inch || !slices.Equal(there.Seen, []int{0, 1}) {
		t.Errorf("the 'Mech's line is %+v", there)
	}
	// Two of the three see it, and they stand still, so each shoots twice.
	tr.wants(tr.order("B1", Fire{Target: "A1"}), "Rifle at A1: 4D12, each needing 8 (base 4, long range +4)")
	tr.stand("B1", table.East, table.At(20, 20), table.At(22, 20), table.At(25, 20))
	tr.wants(tr.order("B1", Fire{Target: "A1"}), "outside the 90-degree front arc")
}

func TestWoodsCountByTheInchAndHideAllButTheirEdge(t *testing.T) {
	tr := newMapTrial(t, "light woods 20,30 20x6\nlight woods 12,4 14x14")
	tr.wants(tr.order("A1", Fire{Target: "B1"}), "light woods +2")
	tr.wants(tr.order("A1", Fire{Target: "B2"}), "A1 cannot see B2 for the light woods")
}

func TestABrokenSquadRunsOutOfSightWhateverItIsTold(t *testing.T) {
	tr := newMapTrial(t, "building 26,14 8x4 3 floors")
	tr.stand("A2", table.North, table.At(24, 58))
	tr.piece("B1").Broke = 1
	tr.wants(tr.order("B1", Go{To: new(table.At(20, 28))}), "It is broken")
	tr.wants(tr.close(), "B1 flees")
	scene := tr.game.scene(tr.b)
	for _, enemy := range []turn.Tag{"A1", "A2"} {
		if line, unseen := scene.measure(tr.piece(enemy), tr.piece("B1")); unseen == nil {
			t.Errorf("%s still sees it, at %v: %s", enemy, tr.piece("B1").spots(), line)
		}
	}
}

func TestACollapseLeavesRubbleAndRollsForEachFigure(t *testing.T) {
	tr := newMapTrial(t, "light building 22,19 10x4 called Barn")
	tr.game.building("Barn").CF = 0
	tr.wants(tr.close(2, 3, 6), "Barn collapses", "gets clear on 3 or more", "B1 loses figure 1 (Rifle) to a collapse")
	if p := tr.piece("B1"); p.Cover != Rubble || tr.game.Layout.Ground(p.at()).Kind != table.Rubble {
		t.Errorf("it is %s", p.whereabouts())
	}
}

func TestAKickNeedsReachAndTakesTheNearestFigure(t *testing.T) {
	tr := newMapTrial(t, "size 48 x 60")
	kick := Fire{Target: "B1", Blow: combat.Kick}
	tr.wants(tr.order("A1", kick), "must be within 4 inches")
	tr.stand("A1", table.North, table.At(25, 23))
	tr.order("A1", Fire{})
	// Piloting 5, kick -2, squad deployment +1 and infantry +3.
	tr.wants(tr.order("A1", kick), "needs 7")
	tr.wants(tr.close(4, 3), "B1 loses figure 3 (Rifle) to A1")
}

func TestASquadRidesAndGetsOffWhereItsCarrierStops(t *testing.T) {
	tr := newMapTrial(t, "size 48 x 60")
	tr.stand("C1", table.South, table.At(10, 8))
	tr.wants(tr.order("B2", Go{Mount: "C1"}), "ends aboard C1")
	tr.close()
	tr.holdFire()
	tr.order("B2", Go{To: new(table.At(10, 30))})
	// The carrier pays 8 for the squad, and the squad has 6 of its 10 inches left.
	drive := hexWidth*Distance(tr.piece("C1").MP().Walk) - 8*inch
	tr.order("C1", Go{To: new(table.At(10, 50)), Face: new(table.South)})
	tr.close()
	carrier, squad := tr.piece("C1").at(), tr.piece("B2")
	if carrier.Y != 8*inch+drive || squad.at().Y != carrier.Y+6*inch || squad.Aboard != "" {
		t.Errorf("the carrier is at %v, and the squad at %v", carrier, squad.at())
	}
}

func TestRidersRollToGetClearOfAWreck(t *testing.T) {
	tr := newMapTrial(t, "size 48 x 60")
	tr.piece("B2").position = position{Aboard: "C1", Spread: squadCoherency}
	tr.b.Remove(tr.b.Unit("C1"), battle.Destroyed, "A1")
	tr.wants(tr.close(1, 2, 3), "B2 scrambles from the wreck of C1", "B2 loses figures 1 and 2 (Rifle) to the wreck")
}

func TestARunningMechCurvesAndAMinefieldGoesOff(t *testing.T) {
	tr := newMapTrial(t, "size 48 x 60")
	// It turns 45 degrees, covers 4 inches and turns twice more in the same way: 12 for the turns leaves 12 of 24.
	tr.wants(tr.order("A1", Go{To: new(table.At(44, 40)), Mode: combat.Run}), "It spends 24 of 24 inches at a run, covers 12 inches")
	tr.b.Defender.Marks = []battle.Mark{{Kind: regiment.Minefields, Place: "21,34"}}
	tr.order("A1", Go{To: new(table.At(20, 28))})
	tr.wants(tr.close(4, 3), "A1 sets off a minefield at 21,34", "A1 takes 10 damage from a minefield")
}

func TestAHiddenSquadIsInNoViewUntilAnEnemyStopsBesideIt(t *testing.T) {
	tr := newMapTrial(t, "size 48 x 60")
	tr.b.Unit("B1").Hidden = "F6"
	view := tr.b.SeenBy(regiment.Attacker)
	for _, s := range view.Field.RuleSet().(*Game).Sightings(view) {
		if s.Unit.Tag == "B1" {
			t.Errorf("the attacker sees it at %v", s.At)
		}
	}
	tr.order("A1", Go{To: new(table.At(20, 24))})
	tr.close()
	if tr.b.Unit("B1").Hidden != "" {
		t.Error("it is still hidden")
	}
}
