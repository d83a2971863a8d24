package centurion

import (
	"maps"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// sighting is how much of a piece its enemy can make out.
type sighting string

const (
	identified sighting = ""
	// marker is a hidden unit, which is known by its tag alone.
	marker sighting = "marker"
	// unseen is a squad that a vehicle hides, or any unit during set-up.
	unseen sighting = "unseen"
)

func (s *scene) sighting(p *Piece) sighting {
	carrier := s.carrier(p)
	switch {
	case p.Sighting != identified:
		return p.Sighting
	case s.b.Turn == 0, carrier != nil && (!p.Riding || s.hidden(p) || s.hidden(carrier)):
		return unseen
	case s.hidden(p):
		return marker
	}
	return identified
}

// SeenBy implements battle.RuleSet.
func (g *Game) SeenBy(b *battle.Battle, sides []regiment.Role) battle.RuleSet {
	s := g.scene(b, "")
	own := func(tag turn.Tag) bool { return slices.Contains(sides, g.Pieces[tag].Side) }
	view := &Game{
		Pieces: make(map[turn.Tag]*Piece, len(g.Pieces)), Vacuum: g.Vacuum, Charts: g.Charts, Layout: g.Layout, Folded: g.Folded,
		Falling: slices.Clone(g.Falling), Fallen: slices.Clone(g.Fallen), TeamA: g.TeamA,
		Clouds: slices.Clone(g.Clouds), Impacts: slices.Clone(g.Impacts), Stops: slices.Clone(g.Stops), House: slices.Clone(g.House),
		Minefields: where(g.Minefields, func(m minefield) bool { return m.Known || slices.Contains(sides, m.Side) }),
		Incoming:   where(g.Incoming, func(called barrage) bool { return own(called.Battery) }),
		Runs:       where(g.Runs, func(o turn.Order) bool { return own(o.Unit) }),
	}
	for _, m := range g.Missiles {
		view.Missiles = append(view.Missiles, new(*m))
	}
	for tag, p := range g.Pieces {
		if own(tag) {
			view.Pieces[tag] = p.copy()
		} else {
			view.Pieces[tag] = p.outward(s.sighting(p))
		}
	}
	// A hidden enemy that spots or paints a unit leaves its range with that unit.
	for _, p := range view.Pieces {
		maps.DeleteFunc(p.Contacts, func(tag turn.Tag, _ contact) bool { return view.Pieces[tag].Sighting != identified })
	}
	return view
}

// outward gives a piece as its enemy knows it: how it stands, and what bears on the number of a shot at it.
// It names what it keeps, so that a new field is a secret until it is added here.
func (p *Piece) outward(seen sighting) *Piece {
	owed := slices.Clone(p.Owed) // these were reported to everyone
	if seen != identified {
		return &Piece{Sheet: Sheet{Tag: p.Tag}, Side: p.Side, Sighting: seen, Owed: owed, Noticed: either(seen == marker, p.Noticed, nil)}
	}
	gear := map[Gear]int{}
	for _, shown := range []Gear{troopers, radar} {
		if p.has(shown) {
			gear[shown] = p.Gear[shown]
		}
	}
	t := p.Turn
	return &Piece{
		Sheet: Sheet{Tag: p.Tag, Name: p.Name, Kind: p.Kind, Size: p.Size, Kit: p.Kit, Shields: p.shields(), Gear: gear},
		Side:  p.Side, Velocity: p.Velocity, Altitude: p.Altitude, Terrain: p.Terrain, HullDown: p.HullDown, DugIn: p.DugIn,
		Carrier: p.Carrier, Riding: p.Riding, Smoked: p.Smoked, Misted: p.Misted, Cloud: p.Cloud, LastRun: p.LastRun, Owed: owed,
		At: p.At, Heading: p.Heading, Trail: slices.Clone(p.Trail), SeenHarm: p.Harm(),
		Turn: doings{
			Watch: t.Watch, Inches: t.Inches, PopsUp: t.PopsUp, Evading: t.Evading, Generating: t.Generating,
			Painted: t.Painted, Flying: t.Flying, Track: t.Track, Locked: t.Locked,
		},
	}
}
