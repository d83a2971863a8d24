package slash

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/store"
)

// Button is a command with its options filled in. It is stored, so it outlasts
// a restart. One that gives an order works once for each user.
type Button struct {
	ID     store.ButtonID `json:"id"`
	Label  string         `json:"label"`
	Danger bool           `json:"danger,omitempty"`

	// Action is stored apart, under the ID, so a post that waits holds nobody's id in its buttons.
	Action action `json:"-"`
}

type action struct {
	Command string           `json:"command"`
	Options map[string]Value `json:"options,omitempty"`
	// Only keeps the button to one user.
	Only rules.UserID `json:"only,omitempty"`
}

// NewButton makes a button that runs a command, such as "campaign join".
func NewButton(label, command string) Button {
	return Button{Label: label, Action: action{Command: command}}
}

// Again makes a button that repeats the present command with the same options.
func (call *Call) Again(label string) Button {
	return Button{Label: label, Action: action{Command: call.Request.Command, Options: call.Request.Options}}
}

// With fills in an option, as it would be typed.
func (b Button) With(option, value string) Button {
	options := map[string]Value{}
	maps.Copy(options, b.Action.Options)
	options[option] = Value{Text: value}
	b.Action.Options = options
	return b
}

// WithPerson fills in an option that names someone.
func (b Button) WithPerson(option string, who game.Person) Button {
	b = b.With(option, "")
	b.Action.Options[option] = Value{Person: who}
	return b
}

// Only keeps the button to one user.
func (b Button) Only(user rules.UserID) Button {
	b.Action.Only = user
	return b
}

// Dangerous marks a button that destroys something.
func (b Button) Dangerous() Button {
	b.Danger = true
	return b
}

// NameButtons gives a reply's buttons their ids, and returns the rows to store.
// An id is a hash, so it betrays no count of other people's buttons.
func (call *Call) NameButtons(reply *Reply) ([]store.Button, error) {
	var rows []store.Button
	for i := range reply.Buttons {
		b := &reply.Buttons[i]
		target := call.App.Tree.Find(b.Action.Command)
		if target == nil || target.Handle == nil {
			return nil, fmt.Errorf("button %q runs no command", b.Label)
		}
		if _, err := target.Check(b.Action.Options, true); err != nil {
			return nil, fmt.Errorf("button %q: %s", b.Label, err.Error())
		}
		body, err := json.Marshal(b.Action)
		if err != nil {
			return nil, err
		}
		occasion := call.ID
		if target.IsLookUp {
			occasion = "" // one row serves every asking
		}
		sum := sha256.Sum256(fmt.Append(body, call.CampaignID(), "/", occasion, "/", b.Label))
		b.ID = store.ButtonID(hex.EncodeToString(sum[:12]))
		rows = append(rows, store.Button{ID: b.ID, Campaign: call.CampaignID(), JSON: string(body)})
	}
	return rows, nil
}

// KeepButtons stores buttons, so that they work after a restart.
func KeepButtons(tx *store.Tx, rows []store.Button) error {
	for _, row := range rows {
		if err := tx.KeepButton(row); err != nil {
			return err
		}
	}
	return nil
}

// RecallButton fills the request in from the button that was pressed.
func RecallButton(tx *store.Tx, r *Request) error {
	row, found, err := tx.Button(r.Button)
	if err != nil {
		return err
	}
	here, err := CampaignFor(tx, *r)
	if err != nil {
		return err
	}
	if !found || row.Campaign != 0 && (here == nil || here.ID != row.Campaign) {
		return rules.Refuse("That button belongs to a campaign that is no longer here.")
	}
	var stored action
	if err := json.Unmarshal([]byte(row.JSON), &stored); err != nil {
		return err
	}
	if stored.Only != "" && stored.Only != r.User.ID {
		return rules.Refuse("That button is someone else's. /status shows what waits for you.")
	}
	r.Command, r.Options = stored.Command, stored.Options
	return nil
}
