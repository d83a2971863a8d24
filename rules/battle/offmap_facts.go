package battle

import (
	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Departed is a unit that goes off the map by its written orders.
type Departed struct {
	Unit UnitRef `json:"unit"`
	At   Place   `json:"at"`
}

// Kind implements rules.Fact.
func (Departed) Kind() rules.FactKind { return "battle.departed" }

// Words implements rules.Fact.
func (f Departed) Words(rules.Names) words.Text {
	return words.Plain("%s leaves the map at %s, with sealed orders.", f.Unit, f.At)
}

// TripLapsed is a unit that never got to its exit.
type TripLapsed struct {
	Unit UnitRef `json:"unit"`
	Exit Place   `json:"exit"`
}

// Kind implements rules.Fact.
func (TripLapsed) Kind() rules.FactKind { return "battle.trip-lapsed" }

// Words implements rules.Fact.
func (f TripLapsed) Words(rules.Names) words.Text {
	return words.Plain("%s did not reach %s, so its off-map orders lapse.", f.Unit, f.Exit)
}

// Returned is a unit that is back on the map.
type Returned struct {
	Unit UnitRef `json:"unit"`
	Trip Trip    `json:"trip"`
}

// Kind implements rules.Fact.
func (Returned) Kind() rules.FactKind { return "battle.returned" }

// Words implements rules.Fact.
func (f Returned) Words(rules.Names) words.Text {
	return words.Plain("%s is back. Its orders are opened: it %s.", f.Unit, f.Trip)
}

// ReturnLeftToTable gives the rules for a return that the bot has no map to apply.
type ReturnLeftToTable struct {
	Unit turn.Tag `json:"unit"`
}

// Kind implements rules.Fact.
func (ReturnLeftToTable) Kind() rules.FactKind { return "battle.return-left-to-table" }

// Words implements rules.Fact.
func (f ReturnLeftToTable) Words(rules.Names) words.Text {
	return words.Plain("If that hex is taken, the opponent picks one beside it. Enemies beside %s may fire point-blank.", f.Unit)
}

// TripChecked is a returned unit's trip, with the true count of half hexes.
type TripChecked struct {
	Unit UnitRef `json:"unit"`
	Trip Trip    `json:"trip"`
}

// Kind implements rules.Fact.
func (TripChecked) Kind() rules.FactKind { return "battle.trip-checked" }

// Words implements rules.Fact.
func (f TripChecked) Words(rules.Names) words.Text {
	trip := f.Trip
	if trip.legal() {
		return words.Plain("%s needed %s for %d half hexes, so its move was legal.",
			f.Unit, rules.Count(trip.travel(), "turn"), trip.HalfHexes)
	}
	return words.Plain("%s could not be back before turn %d. The move was illegal: it is lost for this battle, but not for the campaign.",
		f.Unit, trip.Earliest())
}

// ReserveEntered is a unit that comes onto the map from reserve.
type ReserveEntered struct {
	Unit UnitRef `json:"unit"`
}

// Kind implements rules.Fact.
func (ReserveEntered) Kind() rules.FactKind { return "battle.reserve-entered" }

// Words implements rules.Fact.
func (f ReserveEntered) Words(rules.Names) words.Text {
	return words.Plain("%s enters from reserve by its home edge.", f.Unit)
}
