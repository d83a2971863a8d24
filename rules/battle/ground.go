package battle

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/rules"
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

// opposite is the edge across the map.
func (e Edge) opposite() Edge { return Edges()[(slices.Index(Edges(), e)+2)%len(Edges())] }

// cedeMaps lets the enemy choose the maps and the side's home edge. It cannot be taken back.
func (s Setup) cedeMaps(role regiment.Role, r *Report) error {
	b := s.b
	if err := cmp.Or(s.stillSettingUp(), s.groundIsOpen()); err != nil {
		return err
	}
	side := b.Side(role)
	if !b.Regiments().Asks(role, regiment.MapsCeded) {
		return rules.Refuse("No regiment of %s gains by giving up the choice of maps.", side.Name)
	}
	side.CededMaps = true
	if !b.Regiments().Can(role.Opponent(), regiment.ChooseMaps) {
		side.CededMaps = false
		return rules.Refuse("The choice of maps is not %s's to give in this battle. It needs maps that are determined at random.",
			side.Name)
	}
	r.Add(MapsCeded{Side: side.Name})
	return nil
}

// ChooseMap uses a side's right to pick the maps. What was placed on other ground is taken up.
func (s Setup) ChooseMap(role regiment.Role, typed string, r *Report) (err error) {
	b := s.b
	if err := cmp.Or(s.duringSetUp(role, regiment.ChooseMaps), s.groundIsOpen()); err != nil {
		return err
	}
	b.Map = strings.TrimSpace(typed)
	if ground, mapped := onMapAs[Ground](b); mapped {
		b.Map, err = ground.ChooseMap(b, typed)
		if err != nil {
			return err
		}
	}
	b.readGround()
	r.Add(MapChosen{Side: b.Side(role).Name, Map: b.Map})
	s.startPlacingAgain(r)
	return nil
}

// chooseEdge uses a side's right to pick a home edge: its own, or its enemy's. The other side takes the opposite one.
func (s Setup) chooseEdge(role, whose regiment.Role, edge Edge, r *Report) error {
	b := s.b
	right := regiment.ChooseEdge
	if whose != role {
		right = regiment.ChooseEnemyEdge
	}
	if err := cmp.Or(s.duringSetUp(role, right), s.groundIsOpen()); err != nil {
		return err
	}
	b.Side(whose).HomeEdge = edge
	b.Side(whose.Opponent()).HomeEdge = edge.opposite()
	r.Add(EdgesChosen{
		Side: b.Side(role).Name, Attacker: b.Attacker.Name, Defender: b.Defender.Name, AttackerEdge: b.Attacker.HomeEdge,
	})
	s.startPlacingAgain(r)
	return nil
}

func (s Setup) startPlacingAgain(r *Report) {
	b := s.b
	b.Attacker.Marks = nil
	b.Defender.Marks = nil
	b.Desk.Window.Orders = nil
	b.Desk.Window.Ready = nil
	for _, u := range b.Units {
		u.Hidden = ""
	}
	r.Add(PlacingUndone{})
}

// longestPlace bounds a place described in words.
const longestPlace = 60

func (b *Battle) locate(role regiment.Role, use regiment.Ability, u *Unit, typed string) (Place, error) {
	typed = strings.Join(strings.Fields(typed), " ")
	if ground, mapped := onMapAs[Ground](b); mapped {
		return ground.Locate(b, role, use, u, typed)
	}
	if typed == "" || len([]rune(typed)) > longestPlace {
		return "", rules.Refuse("Give a hex such as 0712, or describe the place in at most %d characters.", longestPlace)
	}
	return Place(typed), nil
}
