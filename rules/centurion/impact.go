package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// impact is a round that has come down.
type impact struct {
	Blast
	At        string     `json:"at"`
	By        battle.Tag `json:"by,omitempty"`
	Scattered bool       `json:"scattered,omitempty"`
	// Struck is the unit that it was aimed at and has hit already.
	Struck battle.Tag `json:"struck,omitempty"`
}

func (i impact) String() string {
	return fmt.Sprintf("%s %s %s, %s", i.Blast, either(i.Scattered, "scattered from", "on"), i.At, i.area())
}

type minefield struct {
	At    string      `json:"at"`
	Kind  Mines       `json:"kind"`
	Side  battle.Role `json:"side"`
	Known bool        `json:"known,omitempty"`
}

type cloud struct {
	At string `json:"at"`
	// Last is the turn whose End Phase removes it.
	Last int `json:"last"`
}

// smokeLasts gives the last turn of smoke that falls now. An artillery round's would else go before anyone could fire.
func (s *scene) smokeLasts() int { return s.b.Turn + 1 }

func (s *scene) clearSmoke() {
	s.Clouds = where(s.Clouds, func(c cloud) bool { return c.Last > s.b.Turn })
	for _, p := range s.everyone() {
		p.Smoked, p.Misted = "", ""
	}
}

// land brings a round down. It strikes the unit that it was aimed at, and leaves the gamemaster to measure the rest.
func (s *scene) land(i impact, aimedAt *Piece) {
	switch i.Round {
	case adm, admBox:
		s.Minefields = append(s.Minefields, minefield{At: i.At, Kind: tvlgMines, Side: s.piece(i.By).Side, Known: true})
		s.r.Say("Mines fall: %s.", i)
		return
	case smoke, smokeLine:
		s.Clouds = append(s.Clouds, cloud{At: only(i.Scattered, "near ") + i.At, Last: s.smokeLasts()})
	}
	if aimedAt != nil && !i.Scattered {
		i.Struck = aimedAt.Tag
		if s.catch(i, aimedAt, 0); i.Round == glad {
			return
		}
	}
	s.Impacts, s.referred = append(s.Impacts, i), true
	s.r.Say("For the gamemaster: who%s is caught by %s?", only(i.Struck != "", " else"), i)
}

func (s *scene) catch(i impact, p *Piece, distance int) {
	if distance > i.radius() || !s.inPlay(p) {
		return
	}
	switch {
	case among(i.Round, smoke, smokeLine):
		p.Cloud = s.smokeLasts()
		s.say(p, "is in the smoke.")
	case i.Round == cratering:
		p.Terrain = crater
		s.say(p, "is in the crater.")
	case among(i.Round, glad, lightGLAD) && !p.Turn.Painted:
		s.say(p, "is not painted, so the round finds nothing.")
	}
	roll := s.dice(p).For("%s from %s", i.Blast, i.By).SeenBy(s.audience(p))
	s.hurt(p, fmt.Sprintf("%s at %s", p.Tag, inches(distance)), i.strike(p.victim(distance, s.b), roll), i.By)
	if i.Round == hafeI && among(p.Terrain, lightWoods, heavyWoods) {
		p.Terrain = rubble
		s.say(p, "now stands in rubble.")
	}
}

// hurt applies a blast or a mine. A hidden unit that comes to no harm stays hidden, and so do its rolls.
func (s *scene) hurt(p *Piece, lead string, h harm, by battle.Tag) {
	if len(h.hits) > 0 || h.grounds || h.wipes {
		s.reveal(p)
	}
	s.confide(s.audience(p), lead, h.Account)
	if s.take(p, h.hits, by); h.grounds {
		s.ground(p, "thrown down by the blast")
	}
	if h.wipes {
		p.HitBy = by
		s.remove(p, battle.Destroyed, "is wiped out")
	}
}

func (g *Game) byHand(b *battle.Battle, roll dice.Roller, r *battle.Report) *scene {
	s := g.scene(b, Damage)
	s.roll, s.r = roll, r
	return s
}

type caught struct {
	piece    *Piece
	place    string
	distance int
}

// readCaught reads "B1 0, B2 2, the ford 1". What is not a unit's tag is taken for the place of a minefield, if the round clears mines.
func (s *scene) readCaught(text string, clearsMines bool) (all []caught, err error) {
	for _, item := range typed.Phrases(text) {
		name, distance, measured := counted(item)
		u, isUnit := s.b.Index(battle.Roles()...).Exact(name)
		switch {
		case names.Same(item, nothing):
		case !measured || !isUnit && !clearsMines:
			return nil, rules.Refuse("“%s” is not a unit's tag and its distance in inches. Write caught:B1 0, B2 2 or caught:none.", rules.Excerpt(item, 40))
		case !isUnit:
			all = append(all, caught{place: name, distance: distance})
		case !s.piece(u.Tag).Kind.onTable() || !u.Fighting() || s.carrier(s.piece(u.Tag)) != nil:
			return nil, rules.Refuse("%s does not stand on the table.", u.Tag)
		case slices.ContainsFunc(all, func(c caught) bool { return c.piece == s.piece(u.Tag) }):
			return nil, rules.Refuse("%s is named twice.", u.Tag)
		default:
			all = append(all, caught{piece: s.piece(u.Tag), distance: distance})
		}
	}
	slices.SortStableFunc(all, func(a, b caught) int { return a.distance - b.distance })
	return all, nil
}

// Measure applies a blast to what the gamemaster finds near it: the blast given, or else the oldest that waits.
func (g *Game) Measure(b *battle.Battle, own Blast, typed string, roll dice.Roller, r *battle.Report) error {
	s, i := g.byHand(b, roll, r), impact{Blast: own, At: "the table"}
	if i.Vacuum = own.Vacuum || g.Vacuum; own.Round == "" {
		if len(g.Impacts) == 0 {
			return rules.Refuse("No blast waits to be measured. To set one off, name its round:.")
		}
		i, g.Impacts = g.Impacts[0], g.Impacts[1:]
	}
	all, err := s.readCaught(typed, among(i.Round, ama, amaPath, ada))
	if err := cmp.Or(i.Check(), err); err != nil {
		return err
	}
	r.Say("Blast: %s.%s", i, only(len(all) == 0, " Nothing is caught."))
	if guided := slices.IndexFunc(all, func(c caught) bool { return c.piece != nil && c.piece.Turn.Painted && c.piece.Kind.vehicle() }); guided >= 0 && among(i.Round, glad, lightGLAD) {
		all = all[guided : guided+1]
	}
	for _, c := range all {
		if c.piece == nil {
			s.sweep(i, c)
		} else if c.piece.Tag != i.Struck {
			s.catch(i, c.piece, c.distance)
		}
	}
	if s.dismissSupport(); len(g.Impacts) > 0 {
		r.Say("Next: who is caught by %s?", g.Impacts[0])
	}
	return nil
}

// sweep says the same whether or not there are mines at the place, since their owner alone may know.
func (s *scene) sweep(i impact, c caught) {
	var a Account
	cleared := i.clearsMines(c.distance, s.roll.For("%s", c.place), &a)
	a.say("Any mines there %s.", either(cleared, "are disabled", "stay live"))
	s.publish(c.place, a)
	s.Minefields = where(s.Minefields, func(m minefield) bool { return !cleared || !m.lies(c.place) })
}

func (m minefield) lies(at string) bool {
	return names.Same(m.At, at) || names.Same("the "+m.At, at) || names.Same(m.At, "the "+at)
}

// Cross has a unit enter a place, where the enemy's mines attack it.
func (g *Game) Cross(b *battle.Battle, u *battle.Unit, at string, roll dice.Roller, r *battle.Report) error {
	s, p := g.byHand(b, roll, r), g.Pieces[u.Tag]
	if !p.Kind.onTable() || !s.inPlay(p) || s.carrier(p) != nil {
		return rules.Refuse("%s does not stand on the table.", u.Tag)
	}
	i := slices.IndexFunc(g.Minefields, func(m minefield) bool { return m.Side != p.Side && m.lies(at) })
	if i < 0 {
		s.say(p, "crosses %s, and no mines attack it.", at)
		return nil
	}
	field := &g.Minefields[i]
	field.Known = true
	s.reveal(p)
	r.Say("%s runs into %s mines at %s.", u.Tag, field.Kind, field.At)
	s.hurt(p, string(u.Tag), field.Kind.attack(p.victim(0, b), s.dice(p)), "")
	return nil
}
