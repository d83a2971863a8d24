package battle

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// Trip is a unit's written orders for a move off the map.
type Trip struct {
	Exit      Place `json:"exit"`
	Entry     Place `json:"entry"`
	HalfHexes int   `json:"half-hexes"`
	// MP is the Running or Flank MP at which the unit travels.
	MP int `json:"mp"`
	// Leaves is the turn in which it goes. It is back in the End Phase of turn Returns.
	Leaves  int `json:"leaves"`
	Returns int `json:"returns"`
}

// travel is how many turns the unit must stay off the map.
func (t Trip) travel() int { return (t.HalfHexes + t.MP - 1) / t.MP }

// Earliest is the first turn in whose End Phase the unit can be back.
func (t Trip) Earliest() int { return t.Leaves + t.travel() }

func (t Trip) legal() bool { return t.Returns >= t.Earliest() }

// String gives the written orders.
func (t Trip) String() string {
	return fmt.Sprintf("leaves at %s on turn %d and re-enters at %s in the End Phase of turn %d (%d half hexes at %d MP: %s)",
		t.Exit, t.Leaves, t.Entry, t.Returns, t.HalfHexes, t.MP, rules.Count(t.travel(), "turn"))
}

// Trips moves units off the map and onto it.
type Trips struct{ b *Battle }

// Trips gives the battle's off-map movement and reserves.
func (b *Battle) Trips() Trips { return Trips{b} }

// WriteTrip seals a unit's orders to leave the map this turn. The places are as
// typed. A map measures the way itself; MP and the return may be left at zero.
func (trips Trips) WriteTrip(u *Unit, t Trip) error {
	b := trips.b
	switch err := b.Regiments().require(u.Side, regiment.OffMap); {
	case err != nil:
		return err
	case b.Turn == 0 || b.Step.Planning:
		return rules.Refuse("Units leave the map during a turn. Write the orders once initiative has been rolled.")
	case u.State != InPlay:
		return rules.Refuse("%s is %s, so it cannot leave the map.", u, u.State)
	case b.HasMoved(u):
		return rules.Refuse("This turn's movement is closed for %s. Write its off-map orders next turn, before it moves.", u)
	}
	leaving := func(other *Unit) bool { return other == u || other.Trip != nil }
	if err := b.Regiments().withinAllowance(u, regiment.OffMap, leaving, "off the map at once"); err != nil {
		return err
	}
	if b.onMap(u.Side) <= len(where(b.InPlay(u.Side), leaving)) {
		return rules.Refuse("That would leave nothing on the map, which loses the battle. Keep a unit on it.")
	}
	if err := trips.measure(u, &t); err != nil {
		return err
	}
	t.Leaves = b.Turn
	t.Returns = cmp.Or(t.Returns, t.Earliest())
	if !t.legal() {
		return rules.Refuse("%d half hexes at %d MP take %s, so %s is back in turn %d's End Phase at the earliest.",
			t.HalfHexes, t.MP, rules.Count(t.travel(), "turn"), u.Tag, t.Earliest())
	}
	u.Trip = &t
	return nil
}

func (trips Trips) measure(u *Unit, t *Trip) (err error) {
	b := trips.b
	t.Exit, err = b.locate(u.Side, regiment.OffMap, u, string(t.Exit))
	if err != nil {
		return err
	}
	t.Entry, err = b.locate(u.Side, regiment.OffMap, u, string(t.Entry))
	if err != nil {
		return err
	}
	if ground, mapped := onMapAs[Ground](b); mapped {
		t.HalfHexes, t.MP, err = ground.Travel(b, u, t.Exit, t.Entry)
		if err != nil {
			return err
		}
	} else if t.HalfHexes > 0 {
		t.MP = cmp.Or(t.MP, u.RunMP)
	} else {
		return rules.Refuse("Count the half hexes along the map's edge from the exit to the entry, and give them as half-hexes:.")
	}
	if t.MP <= 0 {
		return rules.Refuse("%s has no Running MP to travel with. Without a map, give it as mp:.", u)
	}
	return nil
}

// Depart takes a unit off the map by its written orders.
func (trips Trips) Depart(u *Unit, r *Report) {
	trips.b.Reveal(u, r)
	u.State = OffMap
	r.Add(Departed{Unit: u.Ref(), At: u.Trip.Exit})
}

func (p *play) departAll(sides []regiment.Role) {
	for _, u := range p.Units {
		if u.State == InPlay && u.Trip != nil && slices.Contains(sides, u.Side) {
			p.Trips().Depart(u, p.report)
		}
	}
}

// endPhase brings back the units that are due, and opens their orders.
func (p *play) endPhase() {
	if p.Turn == 0 {
		return
	}
	p.report.begin(Heading{Turn: p.Turn, Phase: endPhase, Personal: p.IsPersonal()})
	if _, mapped := onMapAs[Ground](p.Battle); !mapped {
		p.departAll(Roles())
	}
	for _, u := range p.Units {
		switch trip := u.Trip; {
		case trip == nil:
		case u.State == InPlay:
			u.Trip = nil
			p.report.AddFor(p.Audience(u.Side), TripLapsed{Unit: u.Ref(), Exit: trip.Exit})
		case trip.Returns <= p.Turn:
			u.State = InPlay
			u.Trip = nil
			u.LastTrip = trip
			p.report.Add(Returned{Unit: u.Ref(), Trip: *trip})
			if !p.arrive(u, trip.Entry) {
				p.report.Add(ReturnLeftToTable{Unit: u.Tag})
			}
		}
	}
}

// arrive has the rule set place a unit, and reports whether it keeps a map to do so.
func (p *play) arrive(u *Unit, at Place) bool {
	ground, mapped := onMapAs[Ground](p.Battle)
	if mapped {
		ground.Arrive(p.Battle, u, at, p.roller(p.Dice).For("arrival/%s", u.Tag), p.report)
	}
	return mapped
}

// recount checks a returned unit's orders against the true count of half hexes.
func (trips Trips) recount(u *Unit, halfHexes int) (rules.Fact, error) {
	if u.LastTrip == nil || u.State != InPlay {
		return nil, rules.Refuse("%s has not come back from off the map, so it has no opened orders to check.", u)
	}
	u.LastTrip.HalfHexes = halfHexes
	if !u.LastTrip.legal() {
		trips.b.Remove(u, Lost, "")
	}
	return TripChecked{Unit: u.Ref(), Trip: *u.LastTrip}, nil
}

// CallReserves has reserves enter at the start of the next turn: those given, or else all. It returns those called.
func (trips Trips) CallReserves(role regiment.Role, units []*Unit) ([]*Unit, error) {
	b := trips.b
	if len(units) == 0 {
		units = b.Reserves(role)
	}
	if len(units) == 0 {
		return nil, rules.Refuse("%s has no unit in reserve.", b.Side(role).Name)
	}
	if b.Turn == 0 {
		return nil, rules.Refuse("Reserves are called once the battle has begun. "+
			"To start with a unit on the map, leave it out of %s reserve:.",
			rules.HoldInReserve)
	}
	for _, u := range units {
		if u.State != Reserve {
			return nil, rules.Refuse("%s is not in reserve.", u)
		}
		u.Called = true
	}
	return units, nil
}

// Reserves lists the units that a side holds back, and can call when it likes.
func (b *Battle) Reserves(role regiment.Role) []*Unit {
	return where(b.UnitsOf(role), func(u *Unit) bool { return u.State == Reserve && !u.IsLate() })
}

func (p *play) bringReserves() {
	for _, u := range p.Units {
		if entry := u.Late.At; u.Called || u.IsLate() && u.Late.Turn <= p.Turn {
			u.State = InPlay
			u.Late = Late{}
			u.Called = false
			u.Entered = true
			p.report.Add(ReserveEntered{Unit: u.Ref()})
			p.arrive(u, entry)
		}
	}
}
