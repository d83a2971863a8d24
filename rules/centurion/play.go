package centurion

import (
	"errors"

	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// play is one window's orders being carried out.
type play struct {
	umpire
	damage *damage
	// measured is set while the order in hand gives a range that a player has just measured.
	measured bool
	// watchers are the units that take opportunity fire on the bot's table, each with the target that it waits for, if any.
	watchers map[turn.Tag]turn.Tag
}

// Resolve implements battle.RuleSet.
func (g *Game) Resolve(b *battle.Battle, window battle.Step, orders []turn.Order, roll dice.Roller, r *battle.Report) {
	u := umpire{scene: g.scene(b, window.Name), roll: roll, report: r}
	pl := &play{umpire: u, damage: &damage{umpire: u}}
	pl.damage.settleOwed()
	switch window.Name {
	case Manoeuvre:
		pl.manoeuvre(orders)
	case Fighting:
		pl.fight(orders)
	default:
		pl.playPhase(window.Side, orders)
	}
	pl.dismissSupport()
	if pl.damage.referred && g.waiting(b) && !g.Folded {
		g.Stops = append(g.Stops, window.Phase)
	}
}

// playPhase carries out the orders of the phase in hand.
func (pl *play) playPhase(side regiment.Role, orders []turn.Order) {
	switch pl.phase {
	case ChoosingTeam:
		pl.chooseTeams(orders)
	case Plotting:
		pl.carryOut(orders)
		pl.warnOfAircraft()
	case FirstHalf, WholeMove, SecondHalf:
		pl.carryOut(orders)
		pl.coast(side)
		if pl.phase == SecondHalf {
			pl.flyMissiles()
		}
	case AirRuns:
		pl.declareRuns(orders)
		pl.lockRadars()
	case AirDefence:
		pl.carryOut(orders)
		if pl.game.Folded {
			pl.answerRuns()
		}
		pl.finishRuns()
	case landing:
		pl.landArtillery()
	case EndPhase:
		for _, p := range pl.everyone() {
			pl.damage.dropUndercut(p)
		}
		pl.clearSmoke()
		pl.carryOut(orders)
		pl.endTurn()
	default:
		pl.carryOut(orders)
	}
}

// carryOut gives each order its turn. One that events have overtaken lapses.
func (pl *play) carryOut(orders []turn.Order) {
	for _, next := range pl.game.sequence(orders) {
		p := pl.piece(next.Unit)
		if !pl.inPlay(p) {
			continue
		}
		pl.measured = among(next.Source, turn.Own, turn.Deputy)
		if err := pl.do(next.instruction, p); err != nil {
			why, _ := errors.AsType[obstacle](err)
			pl.report.AddFor(pl.b.Audience(p.Side), Lapsed{Order: pl.b.Field.Quotation(next.Order), Why: why})
		}
	}
}

// do carries out one order, or refuses it and changes nothing.
func (pl *play) do(o order, p *Piece) error {
	planned, err := o.prepare(pl.scene, p)
	if err == nil && planned.finish != nil {
		planned.finish(pl)
	}
	return err
}

// meet notes the range between two enemies, for their standing orders.
func (pl *play) meet(p, t *Piece, distance int, facing Facing) {
	if pl.measured && !pl.game.OnMap() {
		p.Contacts[t.Tag] = contact{distance, facing, pl.b.Turn}
		t.Contacts[p.Tag] = contact{distance, t.Contacts[p.Tag].Facing, pl.b.Turn}
	}
}

func (pl *play) clearSmoke() {
	if pl.game.OnMap() {
		pl.game.Layout = pl.game.Layout.After(pl.b.Turn)
	}
	pl.game.Clouds = where(pl.game.Clouds, func(c cloud) bool { return c.Last > pl.b.Turn })
	for _, p := range pl.everyone() {
		p.Smoked, p.Misted = "", ""
	}
}

// endTurn applies deceleration, gives the unconscious their roll, and forgets the turn.
func (pl *play) endTurn() {
	for _, p := range pl.everyone() {
		if brake := min(p.Turn.Brake, p.Velocity, p.thrust()); brake > 0 && p.helmless() == "" {
			p.Velocity -= brake
			p.Turned = min(p.Turned, turningDistance(p.Velocity))
			pl.note(p, Slowed{Unit: p.Tag, Velocity: p.Velocity})
		}
		for _, member := range crew() {
			if p.Out[member] && p.Boxes[member] < crewBoxes {
				face := p.rollConsciousness(member, pl.dice(p).SeenBy(pl.audience(p)))
				pl.say(p, WakingRolled{Unit: p.Tag, Crew: member, Boxes: p.Boxes[member], Face: face})
			}
		}
		p.Loud = p.Turn.Loud
		p.Turn = doings{}
	}
	pl.game.TeamA = ""
	pl.game.Stops = nil
	pl.game.Fallen, pl.game.Falling = pl.game.Falling, nil
}
