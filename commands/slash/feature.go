package slash

import (
	"errors"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

// ErrStandingStill is how an alarm says that its deadline is not running. It is asked again later.
var ErrStandingStill = errors.New("the deadline is standing still")

// Deadlines is how a feature's deadlines stand still while players cannot play.
type Deadlines struct {
	// Channels lists where the campaign has them.
	Channels func(*store.Campaign) ([]store.ChannelID, error)
	// Stopped is called when the bot finds that it cannot post in a channel, or that it is locked. If a deadline runs
	// there, it must leave a post that keeps a message current: delivering that ends the block.
	Stopped func(*Call, store.ChannelID) error
	// GiveBack moves them on by the time that was lost.
	GiveBack func(*Call, store.LostTime) error
}

// Dues is what waits for the user who asked for /status.
type Dues struct {
	Lines   []words.Text
	Buttons []Button
	// Offers lead to what the asker may want next, though nothing waits for it.
	Offers []Button
	Menus  []Menu
}

// Owe adds something that waits, with the buttons that would settle it.
func (d *Dues) Owe(line words.Text, buttons ...Button) {
	d.Lines, d.Buttons = append(d.Lines, line), append(d.Buttons, buttons...)
}

// Offer adds buttons for what the asker can do and does not owe.
func (d *Dues) Offer(buttons ...Button) { d.Offers = append(d.Offers, buttons...) }

// Feature is one part of the product: its commands, and where it takes part in
// the clock, /status and /undo. Any of the functions may be nil.
type Feature struct {
	Name     string
	Commands []*Command
	// Taps are commands that only a button, a menu or a form reaches. Discord and /help do not know of them.
	Taps []*Command
	// Facts has an empty fact of each kind that the feature journals, so that a stored one can be worded.
	Facts []rules.Fact
	// Sheets has an exporter for each kind of sheet that the feature keeps in a collection of its own.
	Sheets []game.Exporter
	// Owed adds to /status what waits for the asker.
	Owed func(*Call, *Dues) error
	// Prompts gives buttons for a public digest or aftermath, which lead to the choices that now wait for players.
	Prompts func(*Call) ([]Button, error)
	// Tips gives lines of advice for the digest of months that have passed.
	Tips func(*Call) ([]words.Text, error)
	// DigestMenus gives menus for the month's digest, from which any player can pick.
	DigestMenus func(*Call) ([]Menu, error)
	// Alarms are called when a sheet of their kind falls due. They must move its due time on, or return errStandingStill.
	Alarms map[store.Kind]func(*Call, rules.SheetID) error
	// Deadlines is set by a feature whose alarms include times that players must answer by.
	Deadlines *Deadlines
	// Restaffed is called for each battle whose commanders or deputies have changed with the campaign's members.
	Restaffed func(*Call, rules.SheetID) error
	// Undoing is called before an entry is undone. It must refuse one that would
	// take back later changes which are kept from the asker.
	Undoing func(*Call, store.Entry) error
	// Restored is called for each sheet that an undo has put back.
	Restored func(*Call, store.Kind, rules.SheetID) error
}

// Prompt puts the features' Prompts ahead of a reply's own buttons.
func (call *Call) Prompt(reply *Reply) error {
	var buttons []Button
	for _, feature := range call.App.Features {
		if feature.Prompts == nil {
			continue
		}
		more, err := feature.Prompts(call)
		if err != nil {
			return err
		}
		buttons = append(buttons, more...)
	}
	reply.Buttons = append(buttons, reply.Buttons...)
	return nil
}

// AddTips adds the features' Tips to a digest.
func (call *Call) AddTips(reply *Reply) error {
	for _, feature := range call.App.Features {
		if feature.Tips == nil {
			continue
		}
		tips, err := feature.Tips(call)
		if err != nil {
			return err
		}
		reply.Add(tips...)
	}
	return nil
}

// PromptMonth is Prompt for the month's digest, which also has the features' DigestMenus.
func (call *Call) PromptMonth(reply *Reply) error {
	for _, feature := range call.App.Features {
		if feature.DigestMenus == nil {
			continue
		}
		menus, err := feature.DigestMenus(call)
		if err != nil {
			return err
		}
		reply.Menus = append(reply.Menus, menus...)
	}
	return call.Prompt(reply)
}
