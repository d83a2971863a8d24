package battle

import (
	"encoding/json"
	"fmt"

	"adjutant/rules/dice"
	"adjutant/rules/regiment"
)

// Sheet is a unit's record sheet. Its type is the game's own.
type Sheet interface {
	// Copy gives a sheet that shares with this one only what never changes.
	Copy() Sheet
	// Unseen gives a copy with only what an enemy knows of a unit that it has not seen in this battle.
	Unseen(secretForce bool) Sheet
	// BreakDown marks a fault in a part before the battle.
	BreakDown(part regiment.Part, roll dice.Roller) Breakdown
	CanFight() bool
	// Stored gives what is stored as JSON: the sheet as it now stands, and what was different when the unit came.
	Stored() (now, came any)
}

// SheetReader is a rule set whose units have sheets.
type SheetReader interface {
	// ReadSheet reads what Sheet.Stored gave.
	ReadSheet(now, came json.RawMessage) (Sheet, error)
}

// unreadSheet holds a stored sheet until Attach. Unit embeds it, and so needs no UnmarshalJSON, which would scan every sheet twice more.
type unreadSheet struct {
	UnreadNow  unreadJSON `json:"sheet,omitempty"`
	UnreadCame unreadJSON `json:"came,omitempty"`
}

// unreadJSON is a json.RawMessage that can be compared.
type unreadJSON string

func (j *unreadJSON) UnmarshalJSON(data []byte) error {
	*j = unreadJSON(data)
	return nil
}

func (j unreadJSON) MarshalJSON() ([]byte, error) { return []byte(j), nil }

// unitFields is a Unit without its JSON method.
type unitFields Unit

// MarshalJSON stores the unit with its sheet.
func (u *Unit) MarshalJSON() ([]byte, error) {
	if u.Sheet == nil {
		return json.Marshal((*unitFields)(u))
	}
	now, came := u.Sheet.Stored()
	return json.Marshal(struct {
		*unitFields
		Now  any `json:"sheet,omitempty"`
		Came any `json:"came,omitempty"`
	}{(*unitFields)(u), now, came})
}

// Attach makes a loaded battle ready for use. It takes an empty rule set of the name that Field gives.
func (b *Battle) Attach(empty RuleSet) error {
	b.Field.ruleSet = empty
	if err := json.Unmarshal(b.Field.stored.State, empty); err != nil {
		return err
	}
	for _, u := range b.Units {
		if err := u.readSheet(empty); err != nil {
			return fmt.Errorf("the sheet of %s: %w", u.Tag, err)
		}
	}
	return upgradeOrders(b)
}

func (u *Unit) readSheet(ruleSet RuleSet) (err error) {
	if u.UnreadNow == "" {
		return nil
	}
	reader, ok := ruleSet.(SheetReader)
	if !ok {
		return fmt.Errorf("the rule set %s keeps no sheets", ruleSet.Profile().Name)
	}
	u.Sheet, err = reader.ReadSheet(json.RawMessage(u.UnreadNow), json.RawMessage(u.UnreadCame))
	u.unreadSheet = unreadSheet{}
	return err
}
