package mechd20

import (
	"fmt"
	"maps"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// Placing starts a unit in a hex, or infantry on a carrier.
type Placing struct {
	Hex     hex.Coord `json:"hex,omitzero"`
	Carrier turn.Tag  `json:"carrier,omitempty"`
	// Left, if set, is how many of the unit's slots go on the left leg. The rest go on the right.
	Left *int `json:"left,omitempty"`
	// Berths is where the slots go, once the order has been checked.
	Berths spread `json:"berths,omitempty"`
}

// Kind implements battle.Instruction.
func (Placing) Kind() turn.Kind { return "place" }

func (p Placing) String() string {
	if p.Carrier == "" {
		return "start in " + p.Hex.String()
	}
	return fmt.Sprintf("ride %s (%s)", p.Carrier, p.Berths)
}

// checkPlacing settles where riders go, in the room that the other sealed orders leave.
func (f field) checkPlacing(p *piece, place Placing, sealed []turn.Order) (_ Placing, err error) {
	switch {
	case known(place.Hex) == (place.Carrier != ""):
		return place, rules.Refuse("Give either hex: or, for infantry that starts mounted, on:.")
	case place.Carrier == "" && place.Left != nil:
		return place, rules.Refuse("left: is for infantry that rides. Say on which 'Mech, with on:.")
	case place.Carrier == "" && f.OnMap():
		return place, f.checkStart(p, place.Hex)
	case place.Carrier == "":
		return place, nil
	}
	carrier := f.piece(place.Carrier)
	free := f.freeRoom(carrier, p)
	for o, other := range battle.Each[Placing](sealed) {
		if o.Unit != p.tag() && other.Carrier == place.Carrier {
			free.take(other.Berths)
		}
	}
	place.Berths, err = berth(p, carrier, free, place.Left)
	return place, err
}

func (s spread) take(used spread) {
	for l, n := range used {
		s[l] -= n
	}
}

// freeRoom is what a carrier has for one more rider.
func (f field) freeRoom(carrier, rider *piece) spread {
	free := maps.Clone(carrier.Card.Room)
	for _, other := range f.riders(carrier) {
		if other != rider {
			free.take(other.Berths)
		}
	}
	for _, l := range carrier.Wrecked {
		delete(free, l)
	}
	return free
}

// berth fits infantry into free slots. Unless told otherwise it keeps to one leg, where fewer hits reach it.
func berth(p, carrier *piece, free spread, left *int) (spread, error) {
	need := p.Card.Slots
	switch {
	case p.Card.Kind != Infantry:
		return nil, rules.Refuse("Only infantry rides, and %s is not infantry.", p)
	case p.Card.Mobility == bunker:
		return nil, rules.Refuse("%s is a bunker, and cannot be carried.", p)
	case carrier.Card.Kind == Infantry || carrier.unit.Side != p.unit.Side || carrier.unit.State != battle.InPlay:
		return nil, obstacle{Rule: noCarrier, Other: carrier.ref()}
	case need > free.total():
		return nil, obstacle{Rule: noRoom, Unit: p.ref(), Other: carrier.ref(), Figure: need, Free: free}
	case carrier.Card.Kind == Vehicle && left != nil:
		return nil, rules.Refuse("%s has no legs. Leave left: out.", carrier)
	case carrier.Card.Kind == Vehicle:
		return spread{hull: need}, nil
	}
	onLeft := min(need, free[leftLeg])
	switch {
	case left != nil:
		onLeft = *left
	case onLeft < need && need <= free[rightLeg]:
		onLeft = 0
	}
	if least, most := max(0, need-free[rightLeg]), min(need, free[leftLeg]); onLeft < least || onLeft > most {
		return nil, obstacle{Rule: badSplit, Unit: p.ref(), Other: carrier.ref(), Figure: need, Free: free, Least: least, Most: most}
	}
	berths := spread{leftLeg: onLeft, rightLeg: need - onLeft}
	maps.DeleteFunc(berths, func(_ Location, n int) bool { return n == 0 })
	return berths, nil
}

func (s play) setUp(orders []turn.Order) {
	for o, place := range battle.Each[Placing](orders) {
		p := s.piece(o.Unit)
		if place.Carrier == "" {
			if s.OnMap() {
				place.Hex = s.nearestFit(p, place.Hex)
			}
			s.put(p, place)
			s.reportPlaced(p)
			continue
		}
		// The gamemaster may have changed the carrier since the order was sealed.
		carrier := s.piece(place.Carrier)
		left := new(place.Berths[leftLeg])
		if carrier.Card.Kind == Vehicle {
			left = nil
		}
		if err := s.mount(p, carrier, left); err != nil {
			s.report.Add(lapse(p, battle.SetUp, "", err))
			continue
		}
		s.reportPlaced(p)
	}
}

func (f field) mount(p, carrier *piece, left *int) error {
	berths, err := berth(p, carrier, f.freeRoom(carrier, p), left)
	if err == nil {
		p.Hex, p.Carrier, p.Berths = hex.Coord{}, carrier.tag(), berths
	}
	return err
}

// setDown puts riders on the ground. On a map, those for whom the hex will not do end up in the nearest that will.
func (f field) setDown(p *piece, at hex.Coord) {
	if f.OnMap() && known(at) {
		at = f.nearestFit(p, at)
	}
	p.standIn(at)
	p.Deployed = f.b.Turn
	p.Moved = f.b.Turn
}
