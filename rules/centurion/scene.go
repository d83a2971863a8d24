package centurion

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// scene is the table in one phase: which pieces are where, and what each may do. It rolls no dice and reports nothing.
type scene struct {
	game *Game
	b    *battle.Battle
	// window is the one that is open or closing, and phase the part of it in hand.
	window, phase battle.PhaseName
	// drafts holds copies of the pieces while orders are only tried out. It is nil when they count.
	drafts map[turn.Tag]*Piece
	// terse spares a trial its previews. It learns only whether a move crashes, or is mined.
	terse, crashes, mined bool
}

func (g *Game) scene(b *battle.Battle, phase battle.PhaseName) *scene {
	return &scene{game: g, b: b, window: phase, phase: phase}
}

func (g *Game) rehearsal(b *battle.Battle, phase battle.PhaseName) *scene {
	return &scene{game: g, b: b, window: phase, phase: phase, drafts: map[turn.Tag]*Piece{}}
}

// piece gives a piece that may be changed.
func (s *scene) piece(tag turn.Tag) *Piece {
	p := s.game.Pieces[tag]
	if s.drafts == nil || p == nil {
		return p
	}
	if s.drafts[tag] == nil {
		s.drafts[tag] = p.copy()
	}
	return s.drafts[tag]
}

// side lists a side's pieces in play. In a rehearsal they are only to be read.
func (s *scene) side(role regiment.Role) (pieces []*Piece) {
	for _, u := range s.b.Units {
		if u.Side == role && u.State == battle.InPlay {
			draft := s.drafts[u.Tag]
			pieces = append(pieces, either(draft != nil, draft, s.game.Pieces[u.Tag]))
		}
	}
	return pieces
}

func (s *scene) everyone() []*Piece {
	return append(s.side(regiment.Attacker), s.side(regiment.Defender)...)
}

func (s *scene) inPlay(p *Piece) bool { return p != nil && s.b.Unit(p.Tag).State == battle.InPlay }

func (s *scene) hidden(p *Piece) bool { return s.b.Unit(p.Tag).Hidden != "" }

// inView reports whether the enemy can pick a piece out on the table.
func (s *scene) inView(p *Piece) bool {
	return p.Kind.onTable() && s.inPlay(p) && !s.hidden(p) && s.carrier(p) == nil
}

// carrier gives the vehicle that holds a squad. One that is out of the battle holds nobody.
func (s *scene) carrier(p *Piece) *Piece {
	if vehicle := s.piece(p.Carrier); s.inPlay(vehicle) {
		return vehicle
	}
	return nil
}

func (s *scene) passengers(vehicle *Piece, riding bool) []*Piece {
	return where(s.side(vehicle.Side), func(p *Piece) bool { return p.Carrier == vehicle.Tag && p.Riding == riding })
}

func (s *scene) during(what string, phases ...battle.PhaseName) error {
	if slices.Contains(phases, s.phase) {
		return nil
	}
	return rules.Refuse("%s is ordered in “%s”, and the open window is “%s”.",
		what, s.game.windowOf(phases[0]), s.window)
}

// ready refuses a piece that cannot fire, paint or spot now.
func (s *scene) ready(p *Piece) error {
	switch {
	case p.Kind.battery():
		return rules.Refuse("%s is a battery off the table. Use %s in the Artillery Phase.", p.Tag, rules.CenturionArtillery)
	case p.Kind == aircraft && p.LastRun > 0 && s.b.Turn < p.LastRun+2:
		return rules.Refuse("Aircraft make a run every other turn, and %s flies again in turn %d.", p.Tag, p.LastRun+2)
	case s.carrier(p) != nil:
		return obstacle{Rule: isAboard, Unit: p.Tag, Other: p.Carrier}
	case p.Out[gunner] && p.Out[commander]:
		return p.barred(nobodyToFire)
	case p.Turn.Busy != "":
		return obstacle{Rule: isBusy, Unit: p.Tag, Task: p.Turn.Busy}
	}
	return nil
}

// enemy finds a target on the table. Its refusal is the same for a hidden unit as for one aboard a vehicle.
func (s *scene) enemy(p *Piece, tag turn.Tag) (*Piece, error) {
	switch t := s.piece(tag); {
	case t == nil:
		return nil, rules.Refuse("Name the enemy with target:.")
	case t.Side == p.Side:
		return nil, rules.Refuse("%s is on your own side.", tag)
	case !s.inPlay(t):
		return nil, obstacle{Rule: outOfPlay, Other: tag, State: s.b.Unit(tag).State}
	case !s.inView(t):
		return nil, obstacle{Rule: notInView, Other: tag}
	default:
		return t, nil
	}
}

func (s *scene) friend(p *Piece, tag turn.Tag, what friends, is func(*Piece) bool) (*Piece, error) {
	if t := s.piece(tag); s.inPlay(t) && t.Side == p.Side && t != p && is(t) {
		return t, s.near(p, t, either(what == anyOnTable, grenadeRange*table.Inch, beside))
	}
	return nil, obstacle{Rule: noFriend, Unit: p.Tag, Friends: what}
}

// audience keeps news of a hidden unit, or of a squad inside a vehicle, to its side.
func (s *scene) audience(p *Piece) rules.Audience {
	if s.carrier(p) != nil {
		return s.b.Audience(p.Side)
	}
	return s.b.About(s.b.Unit(p.Tag))
}
