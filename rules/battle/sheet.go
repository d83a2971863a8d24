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

// unreadSheet is a stored sheet until Attach. All that can be done with it is to store it again.
type unreadSheet struct {
	Sheet
	now, came json.RawMessage
}

func (s unreadSheet) Stored() (now, came any) { return s.now, s.came }

// unitFields is a Unit without its JSON methods.
type unitFields Unit

type storedUnit[T any] struct {
	*unitFields
	Now  T `json:"sheet,omitempty"`
	Came T `json:"came,omitempty"`
}

// MarshalJSON stores the unit with its sheet.
func (u *Unit) MarshalJSON() ([]byte, error) {
	stored := storedUnit[any]{unitFields: (*unitFields)(u)}
	if u.Sheet != nil {
		stored.Now, stored.Came = u.Sheet.Stored()
	}
	return json.Marshal(stored)
}

// UnmarshalJSON keeps the unit's sheet for Attach.
func (u *Unit) UnmarshalJSON(data []byte) error {
	stored := storedUnit[json.RawMessage]{unitFields: (*unitFields)(u)}
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	if stored.Now != nil {
		u.Sheet = unreadSheet{now: stored.Now, came: stored.Came}
	}
	return nil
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
	stored, unread := u.Sheet.(unreadSheet)
	if !unread {
		return nil
	}
	reader, ok := ruleSet.(SheetReader)
	if !ok {
		return fmt.Errorf("the rule set %s keeps no sheets", ruleSet.Profile().Name)
	}
	u.Sheet, err = reader.ReadSheet(stored.now, stored.came)
	return err
}
