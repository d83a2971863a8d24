package battletech

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// LatestDrop is the last turn in which a unit may drop.
const LatestDrop = 5

func (f *field) checkSetUp(p *piece, o *battle.Order) ([]string, error) {
	if tow, ok := battle.Read[Tow](*o); ok {
		return f.checkTow(p, tow)
	}
	d, ok := battle.Read[Deploy](*o)
	if move, moved := battle.Read[Move](*o); moved {
		d.Place = move.Path
	} else if !ok {
		return nil, rules.Refuse("The battle is still being set up. Place %s with %s, in %s.", p.Tag, rules.Deploy, f.zone(p.side()))
	}
	if p.hidden() && (d.Maps > 0 || d.Drop > 0) {
		return nil, rules.Refuse("%s is to start hidden. Take that back first, with %s.", p.Tag, rules.CancelOrders)
	}
	check := f.checkPlace
	if d.Maps > 0 {
		check = f.checkOffBoard
	}
	preview, err := check(p, &d)
	rewrite(o, d)
	o.Secret = d.Drop > 0
	return preview, err
}

func (f *field) checkPlace(p *piece, d *Deploy) ([]string, error) {
	z := f.zone(p.side())
	route, err := hex.ParseRoute(d.Place)
	to, isHex := route.Placement(z.edge.Inward())
	if err != nil || !isHex {
		return nil, rules.Refuse("During set-up, give a hex in %s and a facing, such as %s %s.", z, f.along(z.edge, z.far, 1, 2), z.edge.Inward())
	}
	if _, err := f.Board.Find(to.At.String()); err != nil {
		return nil, err
	}
	d.Place, d.To = "", to
	t := f.Board.At(to.At)
	switch {
	case !p.motive().Suits(t):
		return nil, rules.Refuse("%s cannot stand in %s, which is %s.", p.Tag, to.At, t)
	case d.Drop > 0:
		return f.checkDrop(p, d)
	case p.hidden() && hexOf(p.unit.Hidden) != to.At:
		return nil, rules.Refuse("%s is hidden in %s. Give that hex to set its facing, or move it with %s.",
			p.Tag, p.unit.Hidden, rules.HideUnit)
	case !p.hidden() && !z.has(to.At):
		return nil, rules.Refuse("%s deploys in %s, and %s is outside them.", f.b.Side(p.side()).Name, z, to.At)
	}
	return []string{fmt.Sprintf("%s is %s.", to.At, t)}, f.mustHaveRoomAtStart(p, to.At)
}

// mustHaveRoomAtStart refuses a hex that the side's other set-up orders have filled.
func (f *field) mustHaveRoomAtStart(p *piece, at hex.Coord) error {
	orders := f.sealed(p.side())
	others := slices.DeleteFunc(slices.Clone(f.Pieces), func(other *piece) bool {
		if other == p || other.side() != p.side() {
			return true
		}
		if other.hidden() {
			return hexOf(other.unit.Hidden) != at
		}
		d, _ := last[Deploy](orders, other)
		return d.To.At != at || d.Drop > 0
	})
	if roomAmong(p, others) != hex.Free {
		return rules.Refuse("%s is already placed in %s. A hex holds one 'Mech, and two units of a side.", others[0].Tag, at)
	}
	return nil
}

func (f *field) checkDrop(p *piece, d *Deploy) ([]string, error) {
	switch {
	case !p.mech() && p.Design.Kind != unit.BattleArmor && p.Design.Motive != unit.Jumping:
		return nil, rules.Refuse("Only 'Mechs, battle armor and jump infantry can drop.")
	case d.Low && p.mech() && !f.may(p, regiment.LowDrop):
		return nil, rules.Refuse("The 'Mechs of %s cannot drop from low altitude. Leave low: out.", f.b.Side(p.side()).Name)
	}
	number := p.LandingNumber(f.skillAt(p, regiment.Drop))
	preview := []string{fmt.Sprintf("Landing roll: %s.", chance(number))}
	if !d.Low {
		preview = append(preview, "It is in the air for that turn: it can be shot at, at +3, and can do nothing.")
	}
	return preview, nil
}

func (f *field) checkOffBoard(p *piece, d *Deploy) ([]string, error) {
	guns := p.ReadyGuns(true)
	if len(guns) == 0 {
		return nil, rules.Refuse("Only a unit with artillery can stand off the map, and %s has none.", p.Tag)
	}
	if w := guns[0].Weapon; d.Maps >= w.Maps {
		return nil, rules.Refuse("The %s reaches %d maps, so it can stand at most %d behind the edge.", w.Name, w.Maps, w.Maps-1)
	}
	return []string{fmt.Sprintf("Its shells take about %s to arrive.", rules.Count(combat.Flight(d.Maps*combat.MapLength+1), "turn"))}, nil
}

func (f *field) checkTow(p *piece, tow Tow) ([]string, error) {
	w := tow.Gun.Weapon()
	switch {
	case !p.platoon() || !f.may(p, regiment.FieldGuns):
		return nil, rules.Refuse("Only the platoons of a regiment with field guns can be given one. A platoon that has its own fires it with %s.",
			rules.Fire)
	case len(p.Design.Weapons) > 1:
		return nil, rules.Refuse("%s already has a field gun.", p.Tag)
	case w == nil || w.Family != unit.Autocannon && w.Family != unit.LBX && w.Family != unit.Ultra && w.Family != unit.Rotary:
		return nil, rules.Refuse("A field gun is an autocannon, such as an AC/5.")
	case int(math.Ceil(w.Tons)) > p.Troopers():
		return nil, rules.Refuse("The %s needs a trooper for each of its %g tons, and %s has %d.", w.Name, w.Tons, p.Tag, p.Troopers())
	}
	return []string{fmt.Sprintf("It has %s, and fires in any turn that the platoon does not move.", rules.Count(w.Shots, "round"))}, nil
}

// setUp places every unit: the hidden first, then those with orders, then the rest.
func (s *play) setUp(orders []battle.Order) {
	for _, side := range battle.Roles() {
		for _, at := range s.marks(side, regiment.FieldWorks, false) {
			t := s.Board.Edit(at)
			t.Building, t.Floors, t.Woods = hex.MediumBuilding, 1, 0
		}
	}
	if s.b.Scenario == regiment.Extraction {
		s.Prize = s.prizeHex()
	}
	for o, tow := range battle.Each[Tow](orders) {
		p := s.piece(o.Unit)
		p.Towed = tow.Gun
		p.load(p.unit)
	}
	var ordered, rest []*piece
	for _, p := range s.Pieces {
		switch d, ok := last[Deploy](orders, p); {
		case p.unit.State != battle.InPlay:
		case p.hidden() && ok && d.Maps == 0:
			s.bringOn(p, hexOf(p.unit.Hidden), d.To.Facing)
		case p.hidden():
			s.bringOn(p, hexOf(p.unit.Hidden), s.home(p.side()).Inward())
		case d.Drop > 0 || d.Maps > 0:
			p.Waiting = &d
		case ok:
			ordered = append(ordered, p)
		default:
			rest = append(rest, p)
		}
	}
	for _, p := range ordered {
		d, _ := last[Deploy](orders, p)
		s.deploy(p, d.To.At, d.To.Facing, s.zone(p.side()))
	}
	for _, p := range rest {
		z := s.zone(p.side())
		s.deploy(p, s.station(p, z), z.edge.Inward(), z)
	}
	s.reportDeployment()
}

func (s *play) reportDeployment() {
	for _, side := range battle.Roles() {
		var places []string
		for _, p := range s.Pieces {
			switch {
			case p.side() != side:
			case p.offBoard():
				places = append(places, p.Tag+" off the map")
			case p.onMap() && !p.hidden():
				places = append(places, p.Tag+" "+p.At.String()+" "+p.Facing.String())
			}
		}
		if len(places) > 0 {
			s.report.Say("%s deploys: %s.", s.b.Side(side).Name, strings.Join(places, ", "))
		}
	}
	for _, p := range s.Pieces {
		s.ref.Inspect(&p.Fighter)
	}
}

// station is a unit's place in a line spread across the middle of the zone.
func (f *field) station(p *piece, z zone) hex.Coord {
	units := f.b.UnitsOf(p.side())
	const flank = 2 // empty places at each end of the line
	return f.along(z.edge, min(z.far, z.near+f.house(deploymentDepth)), flank+slices.Index(units, p.unit), len(units)+2*flank-1)
}

// along gives the hex at a depth from an edge, a fraction of the way along it.
func (f *field) along(edge hex.Edge, depth, numerator, denominator int) hex.Coord {
	width, height := f.Board.Size()
	if edge == hex.SouthEdge || edge == hex.EastEdge {
		depth = f.Board.Span(edge) - 1 - depth
	}
	if edge == hex.NorthEdge || edge == hex.SouthEdge {
		return hex.Coord{Col: 1 + (width-1)*numerator/denominator, Row: depth + 1}
	}
	return hex.Coord{Col: depth + 1, Row: 1 + (height-1)*numerator/denominator}
}

// deploy puts a unit in the hex if it fits, and otherwise on the nearest firm ground, within the zone if it can.
func (s *play) deploy(p *piece, at hex.Coord, facing hex.Facing, z zone) {
	found := s.fits(p, at) && s.Board.At(at).Depth < 2
	if !found {
		ideal := at
		at, found = s.nearest(ideal, func(at hex.Coord) bool { return z.has(at) && s.Board.At(at).Depth == 0 && s.fits(p, at) })
		if !found {
			at, found = s.nearest(ideal, func(at hex.Coord) bool { return s.fits(p, at) })
		}
	}
	if !found {
		s.say(p, "finds no ground that it can stand on, and takes no part")
		s.remove(p, battle.Withdrawn, "")
		return
	}
	s.bringOn(p, at, facing)
}

func (f *field) nearest(to hex.Coord, suits func(hex.Coord) bool) (best hex.Coord, found bool) {
	for at := range f.Board.All() {
		if (!found || at.Distance(to) < best.Distance(to)) && suits(at) {
			best, found = at, true
		}
	}
	return best, found
}

// chance gives a target number, its parts and its odds: "8 (gunnery 4, ran +2, medium range +2), 42%".
func chance(number rules.Modifiers) string {
	return fmt.Sprintf("%s, %.0f%%", combat.Itemise(number), 100*combat.Odds(number.Total()))
}
