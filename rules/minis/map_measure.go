package minis

import (
	"slices"

	"adjutant/rules/combat"
	"adjutant/rules/table"
)

// model is one figure, 'Mech or vehicle as a line of sight finds it.
type model struct {
	table.Body
	// index is a figure's place in its squad.
	index  int
	figure bool
	// back marks a figure that is away from the edge of its building or woods.
	back bool
}

func (t *scene) models(p *piece) (all []model) {
	if p.Squad == nil {
		return []model{{Body: t.body(p, p.On.At, p.Floor)}}
	}
	for _, i := range p.Squad.standing() {
		at := p.On.Figures[i]
		all = append(all, model{Body: t.body(p, at, p.Floor), index: i, figure: true, back: t.keepsBack(at)})
	}
	return all
}

// sight is the table's, with the rule that a figure must be at the edge of its cover, except at point-blank range.
// Floors count toward the range within one building.
func (t *scene) sight(a, b model) table.Sight {
	s := t.Layout.Sight(a.Body, b.Body)
	if a.Base != b.Base && a.figure && b.figure && s.Range <= 4*pointBlank {
		if in := t.Layout.Ground(a.Point); in.Kind == table.Building && in.Shape.Holds(b.Point) {
			s.Range += max(a.Base-b.Base, b.Base-a.Base)
		}
	}
	if (a.back || b.back) && s.Clear() && (!a.figure || !b.figure || s.Range > pointBlank) {
		hider := b
		if a.back {
			hider = a
		}
		s.Blocked = t.Layout.Ground(hider.Point).Kind
	}
	return s
}

// measure works out all that a player would declare of a shot. The range is that between the nearest two models
// that see each other, so it is the same both ways.
func (t *scene) measure(from, to *piece) (Line, error) {
	shooters, targets := t.models(from), t.targetModels(from, to)
	l := Line{Measured: true, Angle: 180}
	var nearest table.Sight
	var a, b model
	blocked := table.Open
	for _, shooter := range shooters {
		for _, target := range targets {
			s := t.sight(shooter, target)
			if !s.Clear() {
				blocked = s.Blocked
				continue
			}
			if len(l.Shooters) == 0 || s.Range < nearest.Range {
				nearest, a, b = s, shooter, target
			}
			l.Angle = min(l.Angle, from.On.Heading.Off(shooter.Bearing(target.Point)))
			l.Shooters, l.Seen = withIndex(l.Shooters, shooter.index), withIndex(l.Seen, target.index)
		}
	}
	if len(l.Shooters) == 0 {
		return l, Bar{Rule: barNoSight, Unit: from.Tag, Other: to.Tag, Terrain: blocked}
	}
	if len(l.Shooters) == len(shooters) {
		l.Shooters = nil
	}
	if len(l.Seen) == len(targets) {
		l.Seen = nil
	}
	l.Range = nearest.Range.Tenths()
	l.LightWoods, l.HeavyWoods = t.woodsOn(nearest, a, b)
	l.Leftward = from.On.Heading.TurnTo(a.Bearing(b.Point)) < 0
	if to.building == nil {
		t.measureCover(&l, a, b, to)
	}
	return l, nil
}

func withIndex(sorted []int, i int) []int {
	if at, found := slices.BinarySearch(sorted, i); !found {
		return slices.Insert(sorted, at, i)
	}
	return sorted
}

// targetModels gives a unit's models or, for a building, the part of its wall that is nearest to the firer.
func (t *scene) targetModels(from, to *piece) []model {
	if to.building == nil {
		return t.models(to)
	}
	site := t.site(to.building.Name)
	if site.Kind == table.Open {
		return nil
	}
	wall := site.Shape.Rim(from.at()).Toward(site.Shape.Centre(), inch/10)
	return []model{{Body: table.Body{Point: wall, Base: site.Base, Height: site.Height}}}
}

// woodsOn gives the woods on a line of fire, less the edge of those from which the shooter fires.
func (t *scene) woodsOn(s table.Sight, shooter, target model) (light, heavy Distance) {
	light, heavy = s.LightWoods, s.HeavyWoods
	if own := t.Layout.Ground(shooter.Point); own.Kind.IsWoods() && !own.Shape.Holds(target.Point) {
		edge := min(edgeDepth, own.Shape.Across(shooter.Point, target.Point)+inch/20)
		if own.Kind == table.LightWoods {
			light = max(0, light-edge)
		} else {
			heavy = max(0, heavy-edge)
		}
	}
	return light.Tenths(), heavy.Tenths()
}

func (t *scene) measureCover(l *Line, shooter, target model, to *piece) {
	cover := t.Layout.Cover(shooter.Body, target.Body)
	switch ground := t.groundCover(to, l.Seen); {
	case ground != "":
		l.Cover = ground
	case to.Squad != nil && cover.Behind != table.Open:
		l.Cover = coverOf(cover.Behind)
	case to.Squad != nil && to.Cover != "":
		l.Cover = Open // its wall is not in the way, or most of it is outside its leader's cover
	case to.mech() && cover.Partial && to.Cover != InBuilding:
		l.Obscured = coveringShare
	}
	if to.Squad == nil {
		l.Side = sideStruck(to, shooter.Point)
	}
}

// groundCover gives the terrain that at least half of a squad's figures in sight stand in, if there is any.
func (t *scene) groundCover(p *piece, seen []int) Cover {
	if p.Squad == nil || p.Building != "" && p.Cover == "" { // a roof is no cover
		return ""
	}
	if len(seen) == 0 {
		seen = p.Squad.standing()
	}
	counts := map[Cover]int{}
	for _, i := range seen {
		cover := coverOf(t.Layout.Ground(p.On.Figures[i]).Kind)
		counts[cover]++
		if cover.surrounds() && 2*counts[cover] >= len(seen) {
			return cover
		}
	}
	return ""
}

// sideStruck goes by BattleTech's hexsides: a 'Mech's front is half the circle and a vehicle's a sixth, as is the rear of each.
func sideStruck(target *piece, from table.Point) combat.Side {
	front, off := 30, target.On.Heading.TurnTo(target.On.At.Bearing(from))
	if target.mech() {
		front = 90
	}
	switch {
	case max(off, -off) <= front:
		return combat.Front
	case max(off, -off) > 150:
		return combat.Rear
	case off < 0:
		return combat.Left
	}
	return combat.Right
}

// seesMech reports whether an enemy 'Mech is in a squad's sight, which tells on its morale.
func (t *scene) seesMech(p *piece) bool {
	return p.Aboard == "" && slices.ContainsFunc(t.enemiesOf(p), func(enemy *piece) bool {
		_, hidden := t.measure(p, enemy)
		return enemy.mech() && hidden == nil
	})
}
