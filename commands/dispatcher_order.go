package commands

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/store"
)

// order is one request being carried out, within its transaction.
type order struct {
	dispatcher *Dispatcher
	request    Request
	// user is who asked. Its ID is empty when the clock did.
	user Person
	now  time.Time
	tx   *store.Tx
	// books is nil where there is no campaign, and campaign then has the default settings.
	books *store.Books
	// campaign may be changed freely. It is stored with the next journal entry.
	campaign campaign.Campaign
	// viewer decides which sheets and entries can be found.
	viewer rules.Viewer
	// audience is who may know of this order: its reply, its journal entry and its dice.
	audience rules.Audience
	// entryKind says how undo treats the order's journal entry.
	entryKind store.EntryKind

	tray     *dice.Tray
	parts    partsJSON
	schedule campaign.Schedule // as it was when the due time was last set
	people   []store.Person
	details  []rules.Event
	told     []rules.UserID
	entries  int
	shared   bool
	// posts wait here until the order's answer has its place in the outbox.
	posts []Post
	// changed is set once a sheet or a ledger has been changed.
	changed bool
	// fault is an error from a call that could not return one. It fails the order.
	fault error
}

func (d *Dispatcher) newOrder(tx *store.Tx, books *store.Books, r Request) (*order, error) {
	r.User.Name = tidy(r.User.Name)
	o := &order{dispatcher: d, request: r, user: r.User, now: d.world.Now(), tx: tx, books: books, entryKind: store.OrderEntry}
	return o, o.loadCampaign()
}

func (o *order) today() campaign.Date { return o.campaign.Calendar.Today() }

// everyone is the view that a public reply must draw on, whoever asked.
func (o *order) everyone() rules.Viewer { return o.campaign.Viewer("") }

func (o *order) campaignID() store.CampaignID {
	if o.books == nil {
		return 0
	}
	return o.books.ID
}

// dice gives the order's own dice, kept to its audience as it stands.
func (o *order) dice() dice.Roller {
	return o.diceFor("%s%s", orderLabel, o.request.ID).SeenBy(o.audience)
}

const orderLabel = "order "

// diceFor gives open dice labelled by what they decide, which fall the same way if that is redone.
func (o *order) diceFor(format string, args ...any) dice.Roller {
	if o.tray == nil {
		if o.books == nil {
			o.tray = dice.NewTray(o.newKeys(), o.request.Dice)
		} else {
			o.tray = dice.NewTray(o.books.Keys, o.request.Dice)
		}
	}
	return o.tray.Roller(fmt.Sprintf(format, args...))
}

func (o *order) newKeys() (keys dice.Keys) {
	for _, key := range [][]byte{keys.Open[:], keys.Secret[:]} {
		_, err := io.ReadFull(o.dispatcher.world.Entropy, key)
		o.fault = errors.Join(o.fault, err)
	}
	return keys
}

// rolls returns what has been rolled since the last journal entry.
func (o *order) rolls() []dice.Roll {
	if o.tray == nil {
		return nil
	}
	return o.tray.Rolls()
}

// rollLog describes the rolls that a viewer may see, a line each.
func rollLog(viewer rules.Viewer, rolls []dice.Roll) []string {
	var lines []string
	for _, roll := range rolls {
		if viewer.Sees(roll.Audience) {
			lines = append(lines, roll.Describe())
		}
	}
	return lines
}

// conclude stores whatever the handler left: its journal entry, buttons and pings.
func (o *order) conclude(reply *Reply) error {
	if o.tray != nil && o.tray.Err() != nil {
		return o.tray.Err()
	}
	if o.books != nil {
		if err := errors.Join(o.logReply(*reply), o.pingTold()); err != nil {
			return err
		}
	}
	buttons, err := o.nameButtons(reply)
	return errors.Join(err, keepButtons(o.tx, buttons), o.fault)
}

func (o *order) logReply(reply Reply) error {
	if len(o.rolls()) == 0 && len(o.details) == 0 {
		if err := o.saveCampaign(); err != nil || !o.books.Unjournalled() {
			return err
		}
	}
	lines := reply.textLines()
	if len(lines) == 0 {
		return errors.New("a change was made with no words for the journal")
	}
	if reply.Private {
		o.audience = cmp.Or(o.audience, rules.Player(o.user.ID))
	}
	summary := rules.Excerpt(lines[0], reasonLength)
	if summary == lines[0] {
		lines = lines[1:]
	}
	details := make([]rules.Event, len(lines))
	for i, line := range lines {
		details[i].Fact = rules.Verbatim{Text: line}
	}
	o.details = slices.Concat(details, o.details)
	return o.log("%s", summary)
}
