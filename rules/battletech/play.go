package battletech

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// play is one window being resolved.
type play struct {
	*field
	roll   dice.Roller
	ref    *combat.Referee
	report *battle.Report
	// airRaids lists the sides whose fighters have attacked in this window.
	airRaids []regiment.Role
	// marches are the moves of this window that have yet to be made, and battered the damage that has yet to be settled.
	marches  []march
	battered []battering
	// fallen are the units whose fall has just been told.
	fallen []*piece
}

func (g *Game) play(b *battle.Battle, roll dice.Roller, r *battle.Report) *play {
	if g.scratch == nil {
		g.scratch = &hex.Scratch{}
	}
	s := &play{field: g.field(b), roll: roll, report: r, ref: &combat.Referee{Dice: roll, Settings: b.Settings}}
	for _, p := range s.Pieces {
		s.brief(p)
		if p.mech() {
			p.Ejects = s.ejectPolicy(p)
		}
		if p.EdgeLeft() > 0 {
			p.EdgePolicy = s.edgePolicy(p)
		}
	}
	return s
}

// say reports something of a unit, after whatever the referee has ruled so far.
func (s *play) say(p *piece, fact rules.Fact) {
	s.tell()
	s.report.AddFor(s.about(p), fact)
}

// about is the audience for news of a unit. One that has yet to drop is as secret as one that hides.
func (s *play) about(p *piece) rules.Audience {
	if p.yetToDrop() && p.unit.Fighting() {
		return s.b.Audience(p.side())
	}
	return s.b.About(p.unit)
}

// tell reports the referee's events, and all that follows from them for crews and carried troops.
func (s *play) tell() {
	s.recount()
	for s.seeToSurvivors() {
		s.recount()
	}
}

// recount reports the referee's events, and takes destroyed units out of the battle.
func (s *play) recount() {
	for _, e := range s.ref.Take() {
		p := s.piece(turn.Tag(e.Unit))
		if p == nil {
			s.report.Recount(rules.Event{Fact: e.Fact, Audience: rules.Everyone()}, e.Rolled, e.Major)
			continue
		}
		s.report.Recount(rules.Event{Fact: e.Fact, Audience: s.about(p)}, e.Rolled, e.Major)
		if lost, ok := e.Fact.(combat.LocationLost); ok && lost.Dropped() && p.At != (hex.Coord{}) && !p.hidden() {
			s.Limbs = append(s.Limbs, p.At)
		}
		if harmed, ok := e.Fact.(combat.Harmed); ok {
			p.unit.Suffer(turn.Tag(harmed.By), harmed.Damage.Points)
		}
		if _, fell := e.Fact.(combat.Fell); fell {
			s.fallen = append(s.fallen, p)
		}
		if kill, ok := e.Fact.(combat.Destroyed); ok && kill.By != "" && s.piece(turn.Tag(kill.By)).side() != p.side() {
			s.remove(p, battle.Destroyed, turn.Tag(kill.By))
		}
	}
	for _, p := range s.Pieces {
		if p.Destroyed() && p.unit.Fighting() {
			s.remove(p, battle.Destroyed, p.Assailant)
		}
	}
}

func (s *play) remove(p *piece, state battle.State, by turn.Tag) {
	s.b.Remove(p.unit, state, by)
	s.dropPrize(p)
}

func (s *play) dropPrize(p *piece) {
	if s.Carrier == p.tag() && !p.Escaped {
		s.Carrier, s.Prize = "", p.At
		s.report.Add(ObjectiveLeft{At: p.At})
	}
}

// fire resolves weapon attacks by one of the referee's methods. The log gets every shot, and the short report a digest.
func (s *play) fire(resolve func(...combat.Attack) []combat.Outcome, attacks []combat.Attack) []combat.Outcome {
	s.tell()
	outcomes := resolve(attacks...)
	for i, a := range attacks {
		s.blame(a.Attacker, a.Target, outcomes[i])
		s.absorb(a.Target, outcomes[i].Hits, a.Stray(outcomes[i]))
	}
	summary := digest(s.Pieces, salvosOf(attacks, outcomes), s.ref.Events)
	for i := range s.ref.Events {
		s.ref.Events[i].Major = false
	}
	s.recount()
	for _, fact := range summary {
		s.report.Add(fact)
	}
	s.tell()
	return outcomes
}

func (s *play) blame(attacker, target *combat.Fighter, o combat.Outcome) {
	if o.Hit {
		struck := s.piece(turn.Tag(target.Tag))
		struck.Assailant = turn.Tag(attacker.Tag)
		struck.unit.Suffer(struck.Assailant, o.Damage)
	}
}

// secretly keeps the referee's dice to an audience for the length of a ruling.
func (s *play) secretly(audience rules.Audience, rule func()) {
	s.ref.Dice = s.roll.SeenBy(audience)
	rule()
	s.ref.Dice = s.roll
}

// balance ends a phase for some units: what has been battered falls or stands, and they make the piloting rolls that they owe.
func (s *play) balance(pieces ...*piece) {
	s.settleStructures()
	for _, p := range pieces {
		if p.Move.Dropping {
			continue
		}
		_, turn := s.ref.EndPhase(&p.Fighter)
		p.Facing = p.Facing.Turn(turn)
		if p.Immobile() && p.Elevation > 0 {
			s.forceDown(p)
		}
		s.tell()
	}
}

func (s *play) everyone() []*piece { return s.placed(func(*piece) bool { return true }) }

// put sets a unit down in a hex, as near to the height that it had as the hex allows.
func (f *field) put(p *piece, at hex.Coord) {
	t := f.Board.At(at)
	f.place(p, hex.Position{At: at, Floor: min(p.Floor, t.Floors), Under: p.Under && (t.Bridge || t.Frozen())})
}

// place sets a unit down in a position's hex, at its height there.
func (f *field) place(p *piece, at hex.Position) {
	if p.At != at.At {
		p.Ranging = nil
		p.Stuck = ""
	}
	p.At, p.Floor, p.Under = at.At, at.Floor, at.Under
	p.Depth = f.underfoot(p).Depth
}

// cruiseElevation is where a VTOL begins: just above the treetops.
const cruiseElevation = 3

// bringOn places a unit that was not on the map before.
func (f *field) bringOn(p *piece, at hex.Coord, facing hex.Facing) {
	f.place(p, hex.Position{At: at})
	p.Facing = facing
	p.Trail = nil
	if p.Design.Kind == unit.VTOL {
		p.Elevation = max(cruiseElevation, f.Board.At(at).Clearance())
		p.Landed = false
	}
}

// treadOn rolls for any minefield in the hex that a unit has just entered. One that does not go off stays secret.
func (s *play) treadOn(p *piece) {
	for _, side := range battle.Roles() {
		marks := s.b.Side(side).Marks
		for i, mark := range marks {
			if mark.Kind != regiment.Minefields || hexOf(mark.Place) != p.At || p.flying() || p.Destroyed() {
				continue
			}
			audience := s.b.Audience(side)
			wentOff := false
			before := len(s.ref.Events)
			if mark.Known {
				audience = rules.Everyone()
			}
			s.secretly(audience, func() { wentOff = s.ref.TripsMine(&p.Fighter) })
			// Edge spent against it gives it away too.
			if len(s.ref.Events) > before && !mark.Known {
				marks[i].Known = true
				s.note(p, Incident{Unit: p.tag(), What: foundMinefield, At: p.At})
			}
			if wentOff {
				s.ref.Damage(&p.Fighter, combat.StandardMinefield())
			}
		}
	}
}

// note adds an event of the map's own to the referee's, so that the two are told in order.
func (s *play) note(p *piece, fact rules.Fact) {
	s.ref.Events = append(s.ref.Events, combat.Event{Unit: p.Tag, Fact: fact, Major: true})
}

// noteGround is note for an event that is no unit's, and that everyone sees.
func (s *play) noteGround(fact rules.Fact) {
	s.ref.Events = append(s.ref.Events, combat.Event{Fact: fact, Major: true, Rolled: len(s.roll.Tray().Rolls())})
}
