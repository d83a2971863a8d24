package battle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"adjutant/rules"
)

// Reason says why a battle was decided. The zero value gives none.
type Reason struct {
	Cause Cause `json:"cause,omitempty"`
	// Loser names the side that has nothing left, unless both have nothing.
	Loser string `json:"loser,omitempty"`
	// Count is the units that escaped, the turns that the line held, the objectives held, or the percentage left to a side that broke.
	Count int `json:"count,omitempty"`
	// AttackerLeft and DefenderLeft are percentages of each side's strength when time was up.
	AttackerLeft int `json:"attacker-left,omitempty"`
	DefenderLeft int `json:"defender-left,omitempty"`
	// Verbatim is a reason of sheet format 1, which stored only its words.
	Verbatim string `json:"verbatim,omitempty"`
}

// Cause is a way in which a scenario is won.
type Cause string

// The causes.
const (
	MapCleared Cause = "map-cleared"
	// FieldCleared is MapCleared for a battle that was fought elsewhere.
	FieldCleared    Cause = "field-cleared"
	NoneStanding    Cause = "none-standing"
	CarriedOff      Cause = "carried-off"
	Escaped         Cause = "escaped"
	TooFewToEscape  Cause = "too-few-to-escape"
	LineHeld        Cause = "line-held"
	TooLateToEscape Cause = "too-late-to-escape"
	TimeUp          Cause = "time-up"
	Surrender       Cause = "surrender"
	ObjectivesMet   Cause = "objectives-met"
	ObjectiveFailed Cause = "objective-failed"
	// MoreDone is for time running out on two sides that both had objectives, and Tied for both meeting or failing them at once.
	MoreDone       Cause = "more-done"
	Tied           Cause = "tied"
	Routed         Cause = "routed"
	ObjectivesHeld Cause = "objectives-held"
)

// String gives the reason as a clause in lower case.
func (r Reason) String() string {
	switch r.Cause {
	case MapCleared:
		if r.Loser == "" {
			return "nothing is left on the map"
		}
		return r.Loser + " has nothing left on the map"
	case NoneStanding:
		return cmp.Or(strings.ToLower(r.Loser), "each side") + " has nobody left in the fight"
	case FieldCleared:
		return r.Loser + " has nothing left on the field"
	case Surrender:
		return r.Loser + " has surrendered"
	case Routed:
		return fmt.Sprintf("%s breaks, with %d%% of its strength left", r.Loser, r.Count)
	case ObjectivesHeld:
		return "it holds " + rules.Count(r.Count, "objective")
	case CarriedOff:
		return "the objective is carried off"
	case Escaped:
		return rules.Count(r.Count, "unit") + " got away"
	case TooFewToEscape:
		return "too few units are left to get away"
	case LineHeld:
		return "the line has held for " + rules.Count(r.Count, "turn")
	case TooLateToEscape:
		return "the time to get away has run out"
	case ObjectivesMet:
		return "it has met its objectives"
	case ObjectiveFailed:
		return r.Loser + " can no longer meet its objectives"
	case MoreDone:
		return "time is up, and it has done more of what it came to do"
	case Tied:
		return fmt.Sprintf("the objectives leave the sides level, with %d%% of the attacker's strength left and %d%% of the defender's",
			r.AttackerLeft, r.DefenderLeft)
	case TimeUp:
		return fmt.Sprintf("time is up, with %d%% of the attacker's strength left and %d%% of the defender's",
			r.AttackerLeft, r.DefenderLeft)
	}
	return r.Verbatim
}

// UnmarshalJSON also reads sheet format 1.
func (r *Reason) UnmarshalJSON(data []byte) error {
	type fields Reason
	return readFieldsOrWords(data, (*fields)(r), &r.Verbatim)
}

// readFieldsOrWords reads a value that sheet format 1 stored as a string of words.
func readFieldsOrWords[T any](data []byte, fields *T, verbatim *string) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, verbatim)
	}
	return json.Unmarshal(data, fields)
}
