package minis

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
)

// play is one window being resolved.
type play struct {
	*scene
	umpire
	report *battle.Report
}

func (g *Game) play(b *battle.Battle, roll dice.Roller, r *battle.Report) *play {
	s := &play{scene: g.scene(b), report: r}
	s.Dice = roll
	s.Settings = b.Settings
	situation := b.Situation()
	for _, p := range s.Pieces {
		p.PilotingBonus = situation.Piloting(p.unit.Side, b.ContingentOf(p.unit)).With(p.unit.Tour.Name, p.unit.Tour.Value)
	}
	return s
}

// tell hands the events so far to the report.
func (s *play) tell() {
	for _, p := range s.Pieces {
		if p.Now.Exposed {
			s.b.Reveal(p.unit, s.report)
		}
	}
	for _, e := range s.Take() {
		audience := s.b.About(s.b.Unit(turn.Tag(e.Unit)))
		if e.Major {
			s.report.AddFor(audience, e.Fact)
		} else {
			s.report.AddToLog(audience, e.Fact)
		}
	}
}

func (s *play) reveal(p *piece) {
	s.tell()
	s.b.Reveal(p.unit, s.report)
}

// finish takes off what has been destroyed.
func (s *play) finish() {
	s.tell()
	for _, p := range s.Pieces {
		p.countSuits()
		if p.Destroyed() && p.unit.Fighting() {
			s.b.Remove(p.unit, battle.Destroyed, p.hitBy)
		}
		p.hitBy = ""
	}
	for _, p := range s.inPlay(func(p *piece) bool { return p.Aboard != "" && !s.b.Unit(p.Aboard).Fighting() }) {
		carrier := s.piece(p.Aboard)
		s.say(p, PutDown{Unit: p.Tag, Carrier: p.Aboard, Rolls: s.OnMap()})
		p.Aboard = ""
		p.Now.Moved = true
		if s.OnMap() {
			s.putDown(p, p.at(), Go{})
			s.imperil(p, combat.ByWreck)
			if p.Destroyed() {
				s.b.Remove(p.unit, battle.Destroyed, carrier.unit.By)
			}
		}
	}
	s.tell()
}

// balance makes the piloting rolls that a 'Mech owes.
func (s *play) balance(p *piece) {
	_, turn := s.EndPhase(&p.Fighter)
	s.spin(p, turn)
}

// spin says how a fall has turned a model.
func (s *play) spin(p *piece, hexsides int) {
	if hexsides > 0 && !p.Destroyed() {
		s.say(p, Spun{Unit: p.Tag, Degrees: 60 * hexsides})
		if p.On != nil {
			p.On = new(*p.On)
			p.On.Heading = p.On.Heading.Turn(60 * hexsides)
			p.Faces = Facing(p.On.Heading.String())
		}
	}
}

func (s *play) noteHeldFire() {
	for _, side := range battle.Roles() {
		if !slices.ContainsFunc(s.Pieces, func(p *piece) bool { return p.unit.Side == side && p.Now.Fired }) {
			s.b.HoldFire(side)
		}
	}
}

// endTurn settles buildings, heat and morale, in that order.
func (s *play) endTurn() {
	for _, b := range s.Buildings {
		s.shake(b)
	}
	open := s.Dice
	for _, p := range s.Pieces {
		s.Dice = open.SeenBy(s.b.About(p.unit))
		switch {
		case !p.unit.Fighting() || p.Destroyed():
		case p.Squad != nil:
			s.steady(p)
		default:
			s.HeatPhase(&p.Fighter, 0)
			s.balance(p)
		}
		s.EndTurn(&p.Fighter)
		p.Now = turnState{}
		s.tell()
	}
	s.Dice = open
}

// steady checks a squad's morale if its losses call for it, rallies it if it is due, and finishes its digging.
func (s *play) steady(p *piece) {
	shaken := p.Now.Losses > 0 && p.Now.Losses >= MoraleLosses(p.Squad.Strength()+p.Now.Losses)
	if s.OnMap() && p.On != nil && (shaken || p.broken()) {
		p.Now.Stress.Mech = s.seesMech(p)
	}
	if shaken {
		s.detail(p, MoraleDue{Unit: p.Tag, Lost: p.Now.Losses, Strength: p.Squad.Strength() + p.Now.Losses})
	}
	failed := shaken && !s.testNerve(p, p.nerve(), moraleTest)
	switch {
	case failed && p.broken():
		p.Routed = true
		s.b.Remove(p.unit, battle.Lost, "")
	case failed:
		p.Broke = s.b.Turn
	case p.broken() && p.Broke < s.b.Turn && s.testNerve(p, p.nerve(), rallyTest):
		p.Broke = 0
		p.Unseen = false
	case p.Now.Digging != "":
		p.DugIn = p.Now.Digging
		s.say(p, Entrenched{Unit: p.Tag, Facing: p.DugIn})
	}
}
