package commands

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"

	"adjutant/rules"
	"adjutant/store"
)

// Button is a command with its options filled in. It is stored, so it outlasts
// a restart. One that gives an order works once for each user.
type Button struct {
	ID     store.ButtonID `json:"id"`
	Label  string         `json:"label"`
	Danger bool           `json:"danger,omitempty"`

	action action
}

type action struct {
	Command string           `json:"command"`
	Options map[string]Value `json:"options,omitempty"`
	// Only keeps the button to one user.
	Only rules.UserID `json:"only,omitempty"`
}

// button makes a button that runs a command, such as "campaign join".
func button(label, command string) Button {
	return Button{Label: label, action: action{Command: command}}
}

// again makes a button that repeats the present command with the same options.
func (o *order) again(label string) Button {
	return Button{Label: label, action: action{Command: o.request.Command, Options: o.request.Options}}
}

// with fills in an option, as it would be typed.
func (b Button) with(option, value string) Button {
	options := map[string]Value{}
	maps.Copy(options, b.action.Options)
	options[option] = Value{Text: value}
	b.action.Options = options
	return b
}

// only keeps the button to one user.
func (b Button) only(user rules.UserID) Button {
	b.action.Only = user
	return b
}

// dangerous marks a button that destroys something.
func (b Button) dangerous() Button {
	b.Danger = true
	return b
}

// nameButtons gives a reply's buttons their ids, and returns the rows to store.
// An id is a hash, so it betrays no count of other people's buttons.
func (o *order) nameButtons(reply *Reply) ([]store.Button, error) {
	var rows []store.Button
	for i := range reply.Buttons {
		b := &reply.Buttons[i]
		target := o.dispatcher.tree.Find(b.action.Command)
		if target == nil || target.run == nil {
			return nil, fmt.Errorf("button %q runs no command", b.Label)
		}
		if _, err := target.check(b.action.Options, true); err != nil {
			return nil, fmt.Errorf("button %q: %s", b.Label, err.Error())
		}
		body, err := json.Marshal(b.action)
		if err != nil {
			return nil, err
		}
		occasion := o.request.ID
		if target.lookUp {
			occasion = "" // one row serves every asking
		}
		sum := sha256.Sum256(fmt.Append(body, o.campaignID(), "/", occasion, "/", b.Label))
		b.ID = store.ButtonID(hex.EncodeToString(sum[:12]))
		rows = append(rows, store.Button{ID: b.ID, Campaign: o.campaignID(), JSON: string(body)})
	}
	return rows, nil
}

func keepButtons(tx *store.Tx, rows []store.Button) error {
	for _, row := range rows {
		if err := tx.KeepButton(row); err != nil {
			return err
		}
	}
	return nil
}

// recallButton fills the request in from the button that was pressed.
func recallButton(tx *store.Tx, r *Request) error {
	row, found, err := tx.Button(r.Button)
	if err != nil {
		return err
	}
	here, err := campaignFor(tx, *r)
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
