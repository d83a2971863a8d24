package battle

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// Edge is a side of the map.
type Edge string

// The edges.
const (
	North Edge = "north"
	East  Edge = "east"
	South Edge = "south"
	West  Edge = "west"
)

// Edges lists the edges clockwise.
func Edges() []Edge { return []Edge{North, East, South, West} }

// Opposite is the edge across the map.
func (e Edge) Opposite() Edge { return Edges()[(slices.Index(Edges(), e)+2)%len(Edges())] }

// CedeMaps lets the enemy choose the maps and the side's home edge. It cannot be taken back.
func (b *Battle) CedeMaps(role Role, r *Report) error {
	if err := b.stillSettingUp(); err != nil {
		return err
	}
	side := b.Side(role)
	if !b.Asks(role, regiment.MapsCeded) {
		return rules.Refuse("No regiment of %s gains by giving up the choice of maps.", side.Name)
	}
	side.CededMaps = true
	if !b.Can(role.Opponent(), regiment.ChooseMaps) {
		side.CededMaps = false
		return rules.Refuse("The choice of maps is not %s's to give in this battle. It needs maps that are determined at random.", side.Name)
	}
	r.Add(MapsCeded{Side: side.Name})
	return nil
}

// ChooseMap uses a side's right to pick the maps. What was placed on other ground is taken up.
func (b *Battle) ChooseMap(role Role, typed string, r *Report) (err error) {
	if err := b.duringSetUp(role, regiment.ChooseMaps); err != nil {
		return err
	}
	b.Map = strings.TrimSpace(typed)
	if ground, mapped := b.Field.ruleSet.(Ground); mapped {
		if b.Map, err = ground.ChooseMap(b, typed); err != nil {
			return err
		}
	}
	r.Add(MapChosen{Side: b.Side(role).Name, Map: b.Map})
	b.startPlacingAgain(r)
	return nil
}

// ChooseEdge uses a side's right to pick a home edge: its own, or its enemy's. The other side takes the opposite one.
func (b *Battle) ChooseEdge(role, whose Role, edge Edge, r *Report) error {
	right := regiment.ChooseEdge
	if whose != role {
		right = regiment.ChooseEnemyEdge
	}
	if err := b.duringSetUp(role, right); err != nil {
		return err
	}
	b.Side(whose).HomeEdge, b.Side(whose.Opponent()).HomeEdge = edge, edge.Opposite()
	r.Add(EdgesChosen{Side: b.Side(role).Name, Attacker: b.Attacker.Name, Defender: b.Defender.Name, AttackerEdge: b.Attacker.HomeEdge})
	b.startPlacingAgain(r)
	return nil
}

func (b *Battle) startPlacingAgain(r *Report) {
	b.Attacker.Marks, b.Defender.Marks, b.Desk.Window.Orders, b.Desk.Window.Ready = nil, nil, nil, nil
	for _, u := range b.Units {
		u.Hidden = ""
	}
	r.Add(PlacingUndone{})
}

// Disclose shows the enemy what a side has at a place: a hidden unit, a minefield or a pre-plotted target.
func (b *Battle) Disclose(role Role, typed string, r *Report) error {
	side, found := b.Side(role), false
	for _, u := range b.UnitsOf(role) {
		if u.Hidden != "" && (names.Same(string(u.Hidden), typed) || names.Same(string(u.Tag), typed) || names.Same(u.String(), typed)) {
			b.Reveal(u, r)
			found = true
		}
	}
	for i, mark := range side.Marks {
		if names.Same(string(mark.Place), typed) {
			side.Marks[i].Known, found = true, true
			r.Add(MarkDisclosed{Side: side.Name, Mark: mark.Kind, At: mark.Place})
		}
	}
	if !found {
		return rules.Refuse("%s has nothing hidden by that name or at that place. %s lists what it has.", side.Name, rules.ShowOrders)
	}
	return nil
}
