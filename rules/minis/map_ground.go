package minis

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
)

// Sites implements battle.Autoplayer. Units hide in cover, and mines and works lie about the objective.
func (g *Game) Sites(view *battle.Battle, _ regiment.Role, use regiment.Ability, u *battle.Unit) (sites []battle.Place) {
	t, l := g.scene(view), g.Layout
	objective := tactics.OnTable(tactics.TableBoard(view, l, ObjectiveReach).Objectives[0].Point)
	var places []table.Point
	for _, square := range l.Squares() {
		at := l.Middle(square)
		if sheltered := coverOf(l.Ground(at).Kind) != ""; sheltered == (use == regiment.Hidden) && (u == nil || t.suits(t.piece(u.Tag), at)) {
			places = append(places, at)
		}
	}
	slices.SortStableFunc(places, func(a, b table.Point) int { return cmp.Compare(a.To(objective), b.To(objective)) })
	for _, at := range places {
		sites = append(sites, battle.Place(l.Place(at)))
	}
	return sites
}

// Locate implements battle.Ground.
func (g *Game) Locate(b *battle.Battle, side regiment.Role, use regiment.Ability, u *battle.Unit, typed string) (battle.Place, error) {
	t, l := g.scene(b), g.Layout
	at, err := l.Find(typed)
	if err != nil {
		return "", err
	}
	home := tactics.Homeward(b, side)
	inOwnHalf := l.FromEdge(home, at) <= l.FromEdge(home, l.Centre())
	byEdge := func(edge table.Heading) bool { return edge%90 == 0 && l.FromEdge(edge, at) <= hexWidth }
	switch {
	case use == regiment.PrePlots && !t.hasArtillery(side):
		err = rules.Refuse("%s has no artillery unit to fire at a pre-plotted target.", b.Side(side).Name)
	case use == regiment.PrePlots:
	case use == regiment.OffMap && !slices.ContainsFunc(table.Compass(), byEdge):
		err = rules.Refuse("Units leave and re-enter in the outermost squares, and %s is not one.", l.Square(at))
	case u != nil && !t.suits(t.piece(u.Tag), at):
		err = rules.Refuse("%s cannot stand at %s.", u.Tag, l.Describe(at))
	case use != regiment.OffMap && !inOwnHalf:
		err = rules.Refuse("That must be in your own half of the table, the %s.", tactics.Home(b, side))
	case use == regiment.Hidden && t.piece(u.Tag).Squad == nil && coverOf(l.Ground(at).Kind) == "":
		err = rules.Refuse("Only infantry can hide at %s. Pick woods or rubble.", l.Describe(at))
	}
	return battle.Place(l.Place(at)), err
}

func (t *scene) hasArtillery(side regiment.Role) bool {
	return slices.ContainsFunc(t.Pieces, func(p *piece) bool { return p.unit.Side == side && len(p.howitzers()) > 0 })
}

// Travel implements battle.Ground.
func (g *Game) Travel(b *battle.Battle, u *battle.Unit, exit, entry battle.Place) (halfHexes, mp int, err error) {
	from, err := g.Layout.Find(string(exit))
	to, unknown := g.Layout.Find(string(entry))
	p, way := g.load(b, u), to.Minus(from)
	mp = max(p.MP().Walk, p.MP().Run)
	if p.Squad != nil {
		mp = int(p.Squad.Troops.allowance() / hexWidth)
	}
	return max(1, (max(way.X, -way.X) + max(way.Y, -way.Y)).In(hexWidth)), mp, cmp.Or(err, unknown)
}

// Arrive implements battle.Ground.
func (g *Game) Arrive(b *battle.Battle, u *battle.Unit, place battle.Place, roll dice.Roller, r *battle.Report) {
	s := g.play(b, roll, r)
	s.enter(s.piece(u.Tag), place)
	s.tell()
}

// enter brings a unit onto the table: at a place, or else in the middle of its home edge.
func (s *play) enter(p *piece, place battle.Place) {
	at, err := s.Layout.Find(string(place))
	if err != nil {
		at = s.Layout.Line(tactics.Homeward(s.b, p.unit.Side), hexWidth/2, 1)[0]
	}
	s.putDown(p, at, Go{})
	s.say(p, Placed{Unit: p.Tag, At: p.position})
}

// putDown stands a piece at a point, or as near as there is room.
func (t *scene) putDown(p *piece, at table.Point, order Go) {
	p.On, p.Aboard = nil, ""
	at = t.roomNear(p, at)
	s := &stride{scene: t, p: p, on: &footing{At: at, Heading: t.facingFrom(p, at, order)}}
	s.end = t.positionAt(p, s.on, 0)
	s.fill()
	p.On, p.position = s.on, s.end
	t.carryRiders(p)
}

// ChooseMap implements battle.Ground.
func (g *Game) ChooseMap(b *battle.Battle, typed string) (string, error) {
	l, err := table.Figures.BuiltInLayout(typed)
	if err != nil {
		return "", err
	}
	return l.Name, g.Lay(b, l)
}
