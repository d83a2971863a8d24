package mechd20

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/mechd20"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// mapOf lays out a view's map, with the moves that it knows to be sealed.
func mapOf(view *battle.Battle) picture.Map {
	const secret = "Secret · "
	game := gameOf(view)
	m := picture.Map{Name: "map", Title: view.Title(), Board: game.Board}
	for i, role := range view.Colours() {
		m.Sides[i] = view.Side(role).Name
	}
	if view.Result != nil {
		m.Title = fmt.Sprintf("After turn %d", view.Turn)
	}
	for _, at := range game.Objectives(view) {
		m.Markers = append(m.Markers, picture.Marker{At: at, Word: "objective"})
	}
	for _, c := range game.Counters(view) {
		m.Counters = append(m.Counters, counterOf(view, c))
		if c.Planned && !strings.HasPrefix(m.Title, secret) {
			m.Title = secret + m.Title
		}
	}
	return m
}

func counterOf(view *battle.Battle, c mechd20.Counter) picture.Counter {
	kinds := map[mechd20.Kind]unit.Kind{mechd20.Mech: unit.Mech, mechd20.Vehicle: unit.Vehicle, mechd20.Infantry: unit.Infantry}
	return picture.Counter{
		Tag: string(c.Unit.Tag), Name: c.Unit.Name, Position: c.Position, Kind: kinds[c.Kind], Hurt: c.Hurt, Heat: c.Heat,
		Light: c.Unit.Side == view.Colours()[1], Wrecked: c.Wrecked, Planned: c.Planned, Trail: c.Trail, Remark: ridersWord(c.Riders),
	}
}

// ridersWord is short enough to stand beside a counter.
func ridersWord(riders []turn.Tag) string {
	switch len(riders) {
	case 0:
		return ""
	case 1:
		return "+" + string(riders[0])
	}
	return fmt.Sprintf("+%d units", len(riders))
}

// shotsIn gives an arrow for each unit that attacked another, which is solid if any of its weapons hit.
func shotsIn(told []rules.Event) (shots []picture.Shot) {
	for _, e := range told {
		attack, is := rules.FactOf[mechd20.Attacked](e)
		if !is {
			continue
		}
		shot := picture.Shot{By: string(attack.Unit), At: string(attack.Target), Hit: attack.Hit()}
		if i := slices.IndexFunc(shots, func(s picture.Shot) bool { return s.By == shot.By && s.At == shot.At }); i >= 0 {
			shots[i].Hit = shots[i].Hit || shot.Hit
		} else {
			shots = append(shots, shot)
		}
	}
	return shots
}

// illustration is the map that goes with a message, with the moves and attacks that it tells of.
func illustration(view *battle.Battle, _ rules.Viewer, told []rules.Event) []picture.Drawing {
	if view.OffMap() {
		return nil
	}
	m := mapOf(view)
	m.Listed, m.Shots = true, shotsIn(told)
	for _, e := range told {
		moved, is := rules.FactOf[mechd20.Moved](e)
		if i := slices.IndexFunc(m.Counters, func(c picture.Counter) bool { return c.Tag == string(moved.Unit) }); is && i >= 0 {
			m.Counters[i].Trail = moved.Trail
		}
	}
	return m.AroundUnits().Views()
}

// panelPicture rings the desk's unit. In set-up it shades where the side may start.
func panelPicture(d pages.Desk, shaded []battle.Place) picture.Drawing {
	m := mapOf(d.View)
	m.Name = "panel"
	shade := picture.Shade{Word: "within reach"}
	for _, place := range shaded {
		if at, err := hex.ParseCoord(string(place)); err == nil {
			shade.Hexes = append(shade.Hexes, at)
		}
	}
	if d.View.Turn == 0 {
		shade = picture.Shade{Word: "where you may start", Hexes: gameOf(d.View).StartingHexes(d.View, d.Side)}
	}
	focus := slices.Clone(shade.Hexes)
	for _, c := range m.Counters {
		switch {
		case c.Wrecked || c.Planned:
		case c.Tag == string(d.Unit):
			m.Overlay.Ringed = c.At
			focus = append(focus, c.At)
		case d.View.Unit(turn.Tag(c.Tag)).Side != d.Side:
			m.Overlay.Beyond = append(m.Overlay.Beyond, picture.Marker{At: c.At, Word: c.Tag})
		}
	}
	m.Overlay.Shades = []picture.Shade{shade}
	return m.Spanning(focus)
}

// replay animates a battle on a map from its public log. One in which no turn was played has none.
func replay(view *battle.Battle, log []rules.Event) []picture.Drawing {
	if view.OffMap() {
		return nil
	}
	var scenes []picture.Scene
	for _, recap := range gameOf(view).Recaps(view, log) {
		scene := picture.Scene{Title: fmt.Sprintf("Turn %d · %s", recap.Turn, view.Name), Shots: shotsIn(recap.Told)}
		for _, c := range recap.Counters {
			scene.Counters = append(scene.Counters, counterOf(view, c))
		}
		scenes = append(scenes, scene)
	}
	if len(scenes) == 0 {
		return nil
	}
	ground := mapOf(view)
	ground.Name, ground.Markers = "replay", nil
	return []picture.Drawing{ground.Replay(scenes)}
}

// closeUp draws the hexes around a unit or a hex.
func closeUp(view *battle.Battle, _ rules.Viewer, typed string) (picture.Drawing, error) {
	m := mapOf(view)
	at, err := m.Board.Find(typed)
	if _, notAHex := hex.ParseCoord(typed); notAHex != nil {
		at, err = hexOf(view, typed)
	}
	if err != nil {
		return picture.Drawing{}, err
	}
	m.Focus = []hex.Coord{at}
	return m.Views()[0], nil
}

// hexOf finds the counter of a unit, or of its carrier.
func hexOf(view *battle.Battle, typed string) (hex.Coord, error) {
	u, err := view.Index(battle.Roles()...).Find(typed)
	if err != nil {
		return hex.Coord{}, err
	}
	for _, c := range gameOf(view).Counters(view) {
		if c.Unit.Tag == u.Tag || slices.Contains(c.Riders, u.Tag) {
			return c.At, nil
		}
	}
	return hex.Coord{}, rules.Refuse("%s is not on the map.", u)
}
