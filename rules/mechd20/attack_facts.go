package mechd20

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Volley is what a shot came to.
type Volley struct {
	Weapon    string          `json:"weapon"`
	Target    Kind            `json:"target"`
	Face      int             `json:"face"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
	Defence   int             `json:"defence"`
	// Repairs marks GEL, whose hits mend armor.
	Repairs bool  `json:"repairs,omitempty"`
	Hits    []hit `json:"hits,omitempty"`
	// Flame is the part of the damage that is flame, and Heat what the hits put on a 'Mech.
	Flame int `json:"flame,omitempty"`
	Heat  int `json:"heat,omitempty"`
	// Critical is scored where the first hit landed.
	Critical bool `json:"critical,omitempty"`
}

// Kind implements rules.Fact.
func (Volley) Kind() rules.FactKind { return "d20.volley" }

// Words implements rules.Fact.
func (f Volley) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Weapon).Plain(" %s", f.result())
}

// hit is one of a volley's hits. Against infantry it has no location.
type hit struct {
	Points   int      `json:"points"`
	Face     int      `json:"face,omitempty"`
	Location Location `json:"location,omitzero"`
}

func (f Volley) struck() bool { return f.Face+f.Modifiers.Total() >= f.Defence }

// byLocation totals the hits. Those on infantry are under the empty location.
func (f Volley) byLocation() spread {
	points := spread{}
	for _, h := range f.Hits {
		points[h.Location] += h.Points
	}
	return points
}

// result gives the attack roll and what came of it.
func (f Volley) result() string {
	text := fmt.Sprintf("rolls %d%s, %d against defence %d: ", f.Face, itemised(f.Modifiers), f.Face+f.Modifiers.Total(), f.Defence)
	switch {
	case !f.struck():
		return text + "a miss."
	case len(f.Hits) == 0:
		return text + "a hit."
	}
	effect := "damage"
	if f.Repairs {
		effect = "repair"
	}
	points := f.byLocation()
	text += fmt.Sprintf("%s for %d %s", rules.Count(len(f.Hits), "hit"), points.total(), effect)
	if f.Flame > 0 {
		text += fmt.Sprintf(", %d of it flame", f.Flame)
	}
	if f.Heat > 0 {
		text += fmt.Sprintf(", and %d heat", f.Heat)
	}
	if f.Target == Mech {
		text += " (" + points.String() + ")"
	}
	switch {
	case f.Critical && f.Target == Infantry:
		text += ". Infantry is immune to the critical"
	case f.Critical:
		text += ". A critical on the " + string(f.Hits[0].Location)
	}
	return text + "."
}

// Located gives the volley's location rolls, and reports whether it made any.
func (f Volley) Located() (HitsLocated, bool) {
	return HitsLocated{Hits: f.Hits}, f.Target == Mech && len(f.Hits) > 0
}

// HitsLocated is where each hit of a volley landed on a 'Mech.
type HitsLocated struct {
	Hits []hit `json:"hits"`
}

// Kind implements rules.Fact.
func (HitsLocated) Kind() rules.FactKind { return "d20.hits-located" }

// Words implements rules.Fact.
func (f HitsLocated) Words(rules.Names) words.Text {
	rolls := make([]string, len(f.Hits))
	for i, h := range f.Hits {
		rolls[i] = fmt.Sprintf("%d to the %s (roll %d)", h.Points, h.Location, h.Face)
	}
	return words.Plain("Hits: %s.", strings.Join(rolls, ", "))
}

// Attacked is one weapon's attack in a battle.
type Attacked struct {
	Unit   turn.Tag `json:"unit"`
	Target turn.Tag `json:"target"`
	Range  int      `json:"range"`
	Volley Volley   `json:"volley"`
	// Troops is the strength of infantry, and nil for a machine.
	Troops *int `json:"troops,omitempty"`
}

// Kind implements rules.Fact.
func (Attacked) Kind() rules.FactKind { return "d20.attacked" }

// Words implements rules.Fact.
func (f Attacked) Words(rules.Names) words.Text {
	line := words.Plain("%s %s", f.Unit, f.Volley.Weapon)
	if f.Troops != nil {
		line = line.Plain(" (%s)", rules.Count(*f.Troops, "troop"))
	}
	return line.Plain(" at %s, range %d, %s", f.Target, f.Range, f.Volley.result())
}

// Painted is a Targeting Laser's hit.
type Painted struct {
	Target turn.Tag `json:"target"`
	By     turn.Tag `json:"by"`
}

// Kind implements rules.Fact.
func (Painted) Kind() rules.FactKind { return "d20.painted" }

// Words implements rules.Fact.
func (f Painted) Words(rules.Names) words.Text {
	return words.Plain("%s is painted for the C6 network of %s.", f.Target, f.By)
}

// LocationRolled is one roll on a targeting table.
type LocationRolled struct {
	Face     int      `json:"face"`
	Location Location `json:"location"`
}

// Kind implements rules.Fact.
func (LocationRolled) Kind() rules.FactKind { return "d20.location-rolled" }

// Words implements rules.Fact.
func (f LocationRolled) Words(rules.Names) words.Text {
	return words.Plain("%d: ", f.Face).Bold("%s", f.Location)
}

// SlotRolled is which of a leg's critical slots a critical strikes. Riders fill the lowest.
type SlotRolled struct {
	Slot   int `json:"slot"`
	Of     int `json:"of"`
	Filled int `json:"filled"`
}

// Kind implements rules.Fact.
func (SlotRolled) Kind() rules.FactKind { return "d20.slot-rolled" }

// Words implements rules.Fact.
func (f SlotRolled) Words(rules.Names) words.Text {
	line := words.Plain("Slot %d of %d, with riders in the first %s: ", f.Slot, f.Of, rules.Count(f.Filled, "slot"))
	if f.Slot > f.Filled {
		return line.Bold("it misses the riders").Plain(".")
	}
	return line.Bold("the riders are struck").Plain(", for %d more damage.", CriticalOnRiders)
}
