package slash

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/store"
)

// A button's id is a hash. On a message that is redrawn in place, it is the message's hash, placeMark, and the
// button's place there. A form that a menu's entry opened has the menu's id, pickMark, and the entry's place.
const (
	placeMark = "."
	pickMark  = ":"
)

// Redraws reports whether the request is a tap whose private answer replaces the message that was tapped.
func (r Request) Redraws() bool { return strings.Contains(string(r.Button), placeMark) }

// StoredTaps is what must be stored for a reply's buttons and menus to work.
type StoredTaps struct {
	buttons []store.Button
	inPlace *store.Taps
}

// Empty reports whether there is nothing to store.
func (s StoredTaps) Empty() bool { return len(s.buttons) == 0 && s.inPlace == nil }

// Keep stores the taps, so that they work after a restart.
func (s StoredTaps) Keep(tx *store.Tx) error {
	for _, row := range s.buttons {
		if err := tx.KeepButton(row); err != nil {
			return err
		}
	}
	if s.inPlace == nil {
		return nil
	}
	return tx.KeepTaps(*s.inPlace)
}

// control is a button or a menu that needs an id.
type control struct {
	id     *store.ButtonID
	label  string
	action action
}

func controlsOf(reply *Reply) ([]control, error) {
	var controls []control
	for i, m := range reply.Menus {
		if len(m.Entries) == 0 || len(m.Entries) > MaxEntries {
			return nil, fmt.Errorf("menu %q has %d entries", m.Name, len(m.Entries))
		}
		controls = append(controls, control{&reply.Menus[i].ID, m.Name, m.stored()})
	}
	for i, b := range reply.Buttons {
		controls = append(controls, control{&reply.Buttons[i].ID, b.Label, b.Action})
	}
	return controls, nil
}

// NameTaps fits a reply's buttons and menus into one message, and gives them their ids.
// An id is a hash, so it betrays no count of other people's.
func (call *Call) NameTaps(reply *Reply) (StoredTaps, error) {
	var stored StoredTaps
	reply.fitTaps()
	controls, err := controlsOf(reply)
	if err != nil {
		return stored, err
	}
	var inPlace []control
	for _, c := range controls {
		if err := call.App.checkAction(c.action); err != nil {
			return stored, fmt.Errorf("%q: %s", c.label, err.Error())
		}
		if c.action.InPlace && reply.Private {
			inPlace = append(inPlace, c)
			continue
		}
		row, err := call.nameLasting(c)
		if err != nil {
			return stored, err
		}
		stored.buttons = append(stored.buttons, row)
	}
	if len(inPlace) > 0 {
		stored.inPlace, err = call.nameInPlace(inPlace)
	}
	return stored, err
}

func (call *Call) nameLasting(c control) (store.Button, error) {
	body, err := json.Marshal(c.action)
	occasion := call.ID
	if c.action.InPlace || call.App.Find(c.action.Command).IsLookUp {
		occasion = "" // one row serves every asking
	}
	*c.id = store.ButtonID(hashOf(fmt.Append(body, call.CampaignID(), "/", occasion, "/", c.label)))
	return store.Button{ID: *c.id, Campaign: call.CampaignID(), JSON: string(body)}, err
}

func (call *Call) nameInPlace(controls []control) (*store.Taps, error) {
	var actions []action
	for _, c := range controls {
		actions = append(actions, c.action)
	}
	body, err := json.Marshal(actions)
	hash := hashOf(fmt.Append(body, call.CampaignID(), "/", call.User.ID))
	for place, c := range controls {
		*c.id = store.ButtonID(hash + placeMark + strconv.Itoa(place))
	}
	return &store.Taps{ID: store.TapsID(hash), Campaign: call.CampaignID(), User: call.User.ID, JSON: string(body)}, err
}

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:12])
}

// checkAction finds a button or a menu that could never work.
func (a *App) checkAction(stored action) error {
	for _, entry := range stored.Entries {
		if err := a.checkAction(entry); err != nil {
			return err
		}
	}
	if len(stored.Entries) > 0 {
		return nil
	}
	target := a.Find(stored.Command)
	if target == nil {
		return fmt.Errorf("there is no command %q", stored.Command)
	}
	if stored.Ticks != "" {
		stored = stored.with(stored.Ticks, Value{Text: strings.Join(stored.Values, ", ")})
	}
	if stored.Form == nil {
		_, err := target.Check(stored.Options, true)
		return err
	}
	for i, blank := range stored.Form.Blanks {
		if i == MaxBlanks || !slices.ContainsFunc(target.Declared, func(o *Option) bool { return o.Name == blank.Option }) {
			return fmt.Errorf("the form cannot ask for %q", blank.Option)
		}
	}
	return nil
}

// RecallTap fills the request in from what was tapped. If that opens a form, it returns the form, and there is nothing to run yet.
func (a *App) RecallTap(tx *store.Tx, r *Request) (*Form, error) {
	if id, pick, found := strings.Cut(string(r.Button), pickMark); found {
		r.Button, r.Picks = store.ButtonID(id), []string{pick}
	}
	stored, err := recallAction(tx, r)
	if err != nil {
		return nil, err
	}
	stored, err = stored.picked(r.Picks)
	if err != nil {
		return nil, err
	}
	if stored.Only != "" && stored.Only != r.User.ID {
		return nil, refuseOthers()
	}
	if r.Typed != nil {
		stored, err = stored.filledIn(r.Typed)
	} else if c := a.Find(stored.Command); stored.Form != nil && c != nil {
		return stored.Form.opened(c, r), nil
	}
	r.Command, r.Options, r.Repeatable = stored.Command, stored.Options, stored.InPlace
	return nil, err
}

func refuseOthers() error {
	return rules.Refuse("That button is someone else's. /status shows what waits for you.")
}

func recallAction(tx *store.Tx, r *Request) (stored action, err error) {
	if r.Redraws() {
		return recallInPlace(tx, r)
	}
	row, found, err := tx.Button(r.Button)
	if err != nil {
		return stored, err
	}
	if !found {
		return stored, refuseLostCampaign()
	}
	if err := requireCampaign(tx, r, row.Campaign); err != nil {
		return stored, err
	}
	err = json.Unmarshal([]byte(row.JSON), &stored)
	return stored, err
}

func recallInPlace(tx *store.Tx, r *Request) (action, error) {
	hash, number, _ := strings.Cut(string(r.Button), placeMark)
	row, found, err := tx.Taps(store.TapsID(hash))
	var actions []action
	if found {
		err = json.Unmarshal([]byte(row.JSON), &actions)
	}
	place, unreadable := strconv.Atoi(number)
	switch {
	case err != nil:
		return action{}, err
	case unreadable != nil || place < 0 || place >= len(actions):
		return action{}, rules.Refuse("That message is too old to use, and nothing was changed. /status gives you a fresh start.")
	case row.User != r.User.ID:
		return action{}, refuseOthers()
	}
	return actions[place], requireCampaign(tx, r, row.Campaign)
}

// requireCampaign refuses a tap that was made for a campaign which the channel no longer has.
func requireCampaign(tx *store.Tx, r *Request, madeFor store.CampaignID) error {
	here, err := CampaignFor(tx, *r)
	if err == nil && madeFor != 0 && (here == nil || here.ID != madeFor) {
		return refuseLostCampaign()
	}
	return err
}

func refuseLostCampaign() error {
	return rules.Refuse("That button belongs to a campaign that is no longer here.")
}
