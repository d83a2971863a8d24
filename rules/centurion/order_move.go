package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// longestTrail is how much of a generator's smoke stays on the table.
const longestTrail = 10

// Move is a unit's path in one movement window. A vehicle goes straight on for whatever the path leaves of its move.
type Move struct {
	Path Path `json:"path,omitempty"`
}

// Kind implements battle.Instruction.
func (Move) Kind() turn.Kind { return "move" }

func (o Move) String() string { return "move " + cmp.Or(o.Path.String(), "straight on") }

func (o Move) prepare(s *scene, p *Piece) (plan, error) {
	if err := s.during("A move", movement()...); err != nil {
		return plan{}, err
	}
	switch {
	case s.carrier(p) != nil:
		return plan{}, obstacle{Rule: isCarried, Unit: p.Tag, Other: p.Carrier}
	case p.Turn.Held != "":
		return plan{}, obstacle{Rule: isHeld, Unit: p.Tag, Hold: p.Turn.Held}
	}
	t := travel{Piece: p.copy(), allowed: p.movement() * sixths / either(s.phase == FirstHalf, 2, 1)}
	if err := t.follow(o.Path); err != nil {
		return plan{}, err
	}
	*p = *t.Piece
	p.Turn.MovedIn = s.phase
	planned := news(p, Moved{Unit: p.Tag, Inches: t.gone, Path: o.Path, Posture: s.posture(p)})
	if !t.grounds {
		return planned, nil
	}
	warning := fmt.Sprintf("Careful: the speed limit there is %d, so it grounds for %d damage.",
		p.speedLimit(), groundingDamage(p.Velocity))
	return plan{append(planned.preview, warning), func(pl *play) {
		planned.finish(pl)
		pl.damage.ground(p, overLimit)
	}}, nil
}

// coast moves the vehicles that have not moved in this window, since each must go its full velocity.
func (pl *play) coast(side regiment.Role) {
	for _, p := range pl.side(side) {
		if p.Velocity > 0 && p.Turn.MovedIn != pl.phase {
			_ = pl.do(Move{}, p) // one that is held stays where it is
		}
	}
}
