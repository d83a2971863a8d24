package battletech

import (
	"slices"

	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// scene is what a page wants on its picture.
type scene struct {
	picture.Overlay
	// draft is a path that has not been sealed, which is shown in place of the unit's order.
	draft *hex.Path
}

func shading(word string, hexes []hex.Coord) scene {
	return scene{Overlay: picture.Overlay{Shades: []picture.Shade{{Word: word, Hexes: hexes}}}}
}

func reachShading(reach battletech.Reach) scene {
	return scene{Overlay: picture.Overlay{Shades: []picture.Shade{
		{Word: "walk", Hexes: reach.Hexes(hex.Walk)},
		{Word: "run", Hexes: reach.Hexes(hex.Run, hex.Sprint)},
		{Word: "only by jumping", Hexes: reach.Hexes(hex.Jump)},
	}}}
}

// staged lays out the side's map with a scene on it, and rings the desk's unit.
func staged(d pages.Desk, s scene) picture.Map {
	m := mapOf(d.View, d.Side)
	m.Name, m.Overlay = "panel", s.Overlay
	isOwn := func(c picture.Counter) bool { return c.Tag == string(d.Unit) && !c.Wrecked }
	if i := slices.IndexFunc(m.Counters, isOwn); i >= 0 {
		m.Overlay.Ringed = m.Counters[i].At
		if draft := m.Counters[i]; s.draft != nil {
			draft.Planned, draft.Hidden, draft.Jumped = true, false, false
			draft.Position, draft.Trail = s.draft.End().Position, s.draft.Hexes()
			m.Counters = append(slices.DeleteFunc(m.Counters, func(c picture.Counter) bool { return isOwn(c) && c.Planned }), draft)
		}
	}
	for i, c := range m.Counters {
		u := d.View.Unit(turn.Tag(c.Tag))
		if !c.Planned {
			m.Counters[i].Trail = nil // old moves would be taken for choices
		}
		if u != nil && u.Side != d.Side && !c.Wrecked {
			m.Overlay.Beyond = append(m.Overlay.Beyond, picture.Marker{At: c.At, Word: c.Tag})
		}
	}
	return m
}

// closeUp centres the picture on the unit. It takes in the scene and the nearest enemy, as far as a phone can show them.
func (c cockpit) closeUp(s scene) func() picture.Drawing {
	const least, most = 5, 7
	return func() picture.Drawing {
		m := staged(c.Desk, s)
		centre := m.Overlay.Ringed
		if centre == (hex.Coord{}) {
			return m.Spanning(nil)
		}
		across := func(at hex.Coord) int {
			return max(at.Col-centre.Col, centre.Col-at.Col, at.Row-centre.Row, centre.Row-at.Row)
		}
		radius := least
		if len(m.Overlay.Beyond) > 0 {
			nearest := slices.MinFunc(m.Overlay.Beyond, func(a, b picture.Marker) int { return across(a.At) - across(b.At) })
			radius = max(radius, min(most, across(nearest.At)+1))
		}
		for _, shade := range s.Shades {
			for _, at := range shade.Hexes {
				radius = max(radius, min(most, across(at)))
			}
		}
		for _, letter := range s.Letters {
			radius = max(radius, across(letter.At))
		}
		for _, counter := range m.Counters {
			if counter.Planned && counter.Tag == string(c.Unit) {
				radius = max(radius, across(counter.At))
			}
		}
		return m.CloseUp(centre, radius)
	}
}

// whole shows all of the map that the scene's shading needs, with the ground around it.
func (c cockpit) whole(s scene) func() picture.Drawing {
	return func() picture.Drawing { return around(staged(c.Desk, s)) }
}

// around crops a map to its shaded hexes, but never to less than a sheet.
func around(m picture.Map) picture.Drawing {
	var hexes []hex.Coord
	for _, shade := range m.Overlay.Shades {
		hexes = append(hexes, shade.Hexes...)
	}
	return m.Spanning(hexes)
}

func wholePicture(d pages.Desk, shaded []battle.Place) picture.Drawing {
	var hexes []hex.Coord
	for _, place := range shaded {
		if at, err := hex.ParseCoord(string(place)); err == nil {
			hexes = append(hexes, at)
		}
	}
	return around(staged(d, shading("can be picked", hexes)))
}
