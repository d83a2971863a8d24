package centurion

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
)

// longestTrail is how much of a generator's smoke stays on the table.
const longestTrail = 10

// Move is a unit's path in one movement window. A vehicle goes straight on for whatever the path leaves of its move.
type Move struct {
	Path Path `json:"path,omitempty"`
}

// Kind implements battle.Instruction.
func (Move) Kind() battle.Kind { return "move" }

func (o Move) String() string { return "move " + cmp.Or(o.Path.String(), "straight on") }

func (o Move) prepare(s *scene, p *Piece) (plan, error) {
	if err := s.during("A move", movement()...); err != nil {
		return plan{}, err
	}
	switch {
	case s.carrier(p) != nil:
		return plan{}, rules.Refuse("%s is aboard %s. It can dismount with %s.", p.Tag, p.Carrier, rules.CenturionAct)
	case p.Turn.Held != "":
		return plan{}, rules.Refuse("%s cannot move this turn: it %s.", p.Tag, p.Turn.Held)
	}
	t := travel{Piece: p.draft(), allowed: p.movement() * sixths / either(s.phase == FirstHalf, 2, 1)}
	if err := t.follow(o.Path); err != nil {
		return plan{}, err
	}
	*p = *t.Piece
	p.Turn.MovedIn = s.phase
	planned := s.news(p, "moves %s%s: %s.", inches(t.gone), only(len(o.Path) > 0, " ("+o.Path.String()+")"), s.posture(p))
	if t.grounds {
		planned.preview = append(planned.preview, fmt.Sprintf("Careful: the speed limit there is %d, so it grounds for %d damage.", p.speedLimit(), groundingDamage(p.Velocity)))
	}
	return plan{planned.preview, func() {
		planned.finish()
		if t.grounds {
			s.ground(p, fmt.Sprintf("over the speed limit of %d", p.speedLimit()))
		}
	}}, nil
}

// coast moves the vehicles that have not moved in this window, since each must go its full velocity.
func (s *scene) coast(side battle.Role) {
	for _, p := range s.side(side) {
		if p.Velocity > 0 && p.Turn.MovedIn != s.phase {
			if planned, err := (Move{}).prepare(s, p); err == nil {
				planned.finish()
			}
		}
	}
}
