package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// longestTrail is how much of a generator's smoke stays on the table.
const longestTrail = 10

// Move is a unit's way through the turn or, at the book's pace, through one movement window.
// A vehicle goes straight on for whatever that leaves of its move.
type Move struct {
	Path Path `json:"path,omitempty"`
	// To is a place on the bot's table to steer for after the path. A vehicle with no velocity plotted takes one that stops it there.
	To string `json:"to,omitempty"`
	// Halt slows a vehicle as hard as it can, and Face turns one that is at rest.
	Halt bool           `json:"halt,omitempty"`
	Face *table.Heading `json:"face,omitempty"`
}

// Kind implements battle.Instruction.
func (Move) Kind() turn.Kind { return "move" }

func (o Move) String() string {
	face := ""
	if o.Face != nil {
		face = "face " + o.Face.String()
	}
	way := only(o.goes(), "move "+phrase(o.Path.String(), only(o.To != "", "to "+o.To)))
	return cmp.Or(phrase(way, only(o.Halt, "slow to a halt"), face), "move straight on")
}

func (o Move) goes() bool { return len(o.Path) > 0 || o.To != "" }

func (o Move) goal(s *scene) (table.Point, error) {
	switch {
	case !s.game.OnMap():
		return table.Point{}, need(o.To == "" && o.Face == nil, "This battle is on a real table, so give the move as a path:.")
	case o.To == "":
		return table.Point{}, nil
	}
	return s.game.Layout.Find(o.To)
}

// plot gives a vehicle the velocity that its move calls for, unless it has been plotted one.
func (o Move) plot(s *scene, p *Piece, goal table.Point) {
	switch {
	case !p.Kind.vehicle(), p.Turn.Plotted, p.helmless() != "":
	case o.To != "":
		s.game.throttle(p, goal)
	case o.Halt:
		p.Turn.Brake = p.Velocity
	}
}

func (o Move) prepare(s *scene, p *Piece) (plan, error) {
	goal, err := o.goal(s)
	if s.phase == Plotting && s.game.Folded {
		if err == nil {
			o.plot(s, p, goal)
		}
		return plan{}, nil
	}
	resumes := s.game.Folded && s.phase == SecondHalf
	switch err := cmp.Or(s.during("A move", movement()...), err); {
	case resumes && (p.Turn.Held != "" || p.Turn.MovedIn != FirstHalf && o.goes()): // its first half has said why
		return plan{}, nil
	case s.game.Folded && p.Turn.Held != "" && !o.goes():
		return plan{}, nil
	case err != nil:
		return plan{}, err
	case s.carrier(p) != nil:
		return plan{}, obstacle{Rule: isCarried, Unit: p.Tag, Other: p.Carrier}
	case p.Turn.Held != "":
		return plan{}, obstacle{Rule: isHeld, Unit: p.Tag, Hold: p.Turn.Held}
	}
	t := &travel{Piece: p.copy(), game: s.game, allowed: p.movement() * sixths / either(s.phase == FirstHalf, 2, 1)}
	t.pauses, t.resumes = s.game.Folded && s.phase == FirstHalf, resumes
	if err := t.follow(either(resumes, p.Turn.Rest, o.Path)); err != nil {
		return plan{}, err
	}
	if o.To != "" && t.Turn.Rest == nil && !t.stopped() {
		t.steer(goal)
	}
	t.finish()
	if o.Face != nil && t.spins() && !t.pauses {
		t.face(*o.Face)
	}
	from := p.At
	*p = *t.Piece
	p.Turn.MovedIn = s.phase
	s.crashes = s.crashes || t.stopped()
	s.mined = s.mined || s.knownMines(p, t.track)
	if s.terse {
		return plan{}, nil
	}
	return plan{o.preview(s, p, t), func(pl *play) { o.finish(pl, p, from, t) }}, nil
}

func (s *scene) knownMines(p *Piece, track []waypoint) bool {
	return p.Altitude == napOfEarth && slices.ContainsFunc(s.game.Minefields, func(m minefield) bool {
		return m.Side != p.Side && m.Known && slices.ContainsFunc(track, func(w waypoint) bool { return m.Area.Holds(w.at) })
	})
}

func (o Move) moved(s *scene, p *Piece, t *travel) Moved {
	return Moved{Unit: p.Tag, Inches: either(t.resumes, p.Turn.Inches, t.gone), Path: o.Path, Posture: s.posture(p)}
}

func (o Move) preview(s *scene, p *Piece, t *travel) []string {
	lines := []string{o.moved(s, p, t).Words(rules.Names{}).String()}
	switch {
	case t.grounds:
		lines = append(lines, fmt.Sprintf("Careful: the speed limit there is %d, so it grounds for %d damage.",
			p.speedLimit(), groundingDamage(p.Velocity)))
	case t.halts:
		lines = append(lines, "Careful: it can go no farther that way, and pulls up there.")
	case p.Turn.Brake > 0 && !p.Turn.Plotted:
		lines = append(lines, fmt.Sprintf("It slows to %d in the End Phase.", p.Velocity-min(p.Turn.Brake, p.thrust())))
	}
	if s.knownMines(p, t.track) {
		lines = append(lines, "Careful: that crosses enemy mines.")
	}
	return lines
}

func (o Move) finish(pl *play, p *Piece, from table.Point, t *travel) {
	if pl.game.OnMap() {
		if !pl.runGauntlet(p, from, t.track) {
			return
		}
		pl.trailSmoke(p, t.track)
	}
	if !t.pauses || t.stopped() {
		pl.note(p, o.moved(pl.scene, p, t))
	}
	switch {
	case t.grounds:
		pl.damage.ground(p, overLimit)
	case t.halts && p.Velocity > 0:
		p.Velocity, p.Turned, p.Turn.Held = 0, 0, hasPulledUp
		pl.say(p, Incident{p.Tag, pullsUp})
	}
}

// coast moves the vehicles that have not moved in this window, since each must go its full velocity.
func (pl *play) coast(side regiment.Role) {
	for _, p := range pl.side(side) {
		if p.Velocity > 0 && p.Turn.MovedIn != pl.phase {
			p.Turn.Rest = nil
			_ = pl.do(Move{}, p) // one that is held stays where it is
		}
	}
}
