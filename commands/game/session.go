// Package game is what can be done in a campaign. With the packages below it, it alone loads and
// saves whole state, and it gives its callers only what their viewer may know.
package game

import (
	"errors"
	"fmt"
	"io"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/store"
)

// rehearse does some work in a session of its own, and then takes back all that it stored.
func (session *Session) rehearse(work func(*Session) error) error {
	return session.tx.Rehearse(func() error {
		rehearsal, err := session.host.Open(session.tx, session.stored, session.Origin)
		if err != nil {
			return err
		}
		rehearsal.EnterDice(session.entered)
		return errors.Join(work(rehearsal), rehearsal.fault)
	})
}

// MayTakeLong comes before work that computes for long without storing anything, so that no other campaign waits
// for it. The order returns the error, if there is one. Work that stores as it goes needs no such warning.
func (session *Session) MayTakeLong() error { return session.tx.MayTakeLong() }

// Host is what every session takes from the program that it runs in. It is safe for concurrent use.
type Host struct {
	// Entropy is where dice keys come from.
	Entropy io.Reader
	// NextMonth gives a schedule's first time after the one given, or refuses the schedule.
	NextMonth func(campaign.Schedule, time.Time) (time.Time, error)
	// Library, if set, says how the fetching of the unit library stands.
	Library func() LibraryFetch
	Names   rules.Names
	// Exporters has one for every kind of sheet.
	Exporters map[store.Kind]Exporter
	// MonthSteps are the work of one month, in order.
	MonthSteps []func(*Month) error
	RuleSets   RuleSets
	// CheckEntry may refuse a journal entry, and with it all that the order has changed.
	CheckEntry func(*Session, store.Entry) error
	Doorkeeper Doorkeeper

	library libraryCache
}

// Origin says who gives an order, where and when.
type Origin struct {
	// ID labels the order's dice.
	ID store.RequestID
	// User has no ID when the clock gives the order.
	User    Person
	Channel store.ChannelID
	// PrivateThread is set if Channel is one.
	PrivateThread bool
	// Command is what was typed, such as "force roll", for a refusal to name.
	Command string
	Now     time.Time
}

// Session is one order or look-up in one campaign, within its transaction.
type Session struct {
	Origin
	// Campaign holds nothing secret, and may be changed freely. It is stored with the next journal entry.
	Campaign campaign.Campaign

	lastEntry string
	viewer    rules.Viewer
	audience  rules.Audience
	watch     sideWatch

	host *Host
	tx   *store.Tx
	// stored is nil where there is no campaign, and Campaign then has the default settings.
	stored *store.Campaign

	// entered are faces typed in the console, used before any die is rolled.
	entered  []int
	tray     *dice.Tray
	parts    partsJSON
	schedule campaign.Schedule // as it was when the due time was last set
	people   []store.Person
	details  []rules.Event
	told     []rules.UserID
	entries  int
	changed  bool
	// fault is an error from a call that could not return one. It fails the order.
	fault error
}

// Open begins a session. The stored campaign is nil where there is none.
func (h *Host) Open(tx *store.Tx, stored *store.Campaign, origin Origin) (*Session, error) {
	origin.User.Name = Tidy(origin.User.Name)
	session := &Session{Origin: origin, host: h, tx: tx, stored: stored}
	err := session.loadCampaign()
	session.watchSides()
	if err != nil {
		return session, err
	}
	return session, session.dropLapsedSides()
}

// InCampaign is false in a direct message, and in a channel that has no campaign.
func (session *Session) InCampaign() bool { return session.stored != nil }

// EnterDice has the next dice show these faces.
func (session *Session) EnterDice(faces []int) { session.entered = faces }

// NextMonth gives a schedule's first time after the one given, or refuses the schedule.
func (session *Session) NextMonth(schedule campaign.Schedule, after time.Time) (time.Time, error) {
	return session.host.NextMonth(schedule, after)
}

// Today is the campaign's date.
func (session *Session) Today() campaign.Date { return session.Campaign.Calendar.Today() }

// Everyone is the view that a public reply must draw on, whoever asked.
func (session *Session) Everyone() rules.Viewer { return session.viewerOf("") }

// CampaignID is zero outside a campaign.
func (session *Session) CampaignID() store.CampaignID {
	if session.stored == nil {
		return 0
	}
	return session.stored.ID
}

// Dice gives the order's own dice, kept to its audience as it stands.
func (session *Session) Dice() dice.Roller {
	return session.DiceFor("%s%s", orderLabel, session.ID).SeenBy(session.audience)
}

const orderLabel = "order "

// DiceFor gives open dice labelled by what they decide, which fall the same way if that is redone.
func (session *Session) DiceFor(format string, args ...any) dice.Roller {
	if session.tray == nil {
		if session.stored == nil {
			session.tray = dice.NewTray(session.newKeys(), session.entered)
		} else {
			session.tray = dice.NewTray(session.stored.Keys, session.entered)
		}
	}
	return session.tray.Roller(fmt.Sprintf(format, args...))
}

func (session *Session) newKeys() (keys dice.Keys) {
	for _, key := range [][]byte{keys.Open[:], keys.Secret[:]} {
		_, err := io.ReadFull(session.host.Entropy, key)
		session.fault = errors.Join(session.fault, err)
	}
	return keys
}

// Rolls returns what has been rolled since the last journal entry.
func (session *Session) Rolls() []dice.Roll {
	if session.tray == nil {
		return nil
	}
	return session.tray.Rolls()
}

// RollLog describes the rolls that a viewer may see, a line each.
func RollLog(viewer rules.Viewer, rolls []dice.Roll) []string {
	var lines []string
	for _, roll := range rolls {
		if viewer.Sees(roll.Audience) {
			lines = append(lines, roll.Describe())
		}
	}
	return lines
}

// UnusedDice gives the entered faces that no roll has needed.
func (session *Session) UnusedDice() []int {
	if session.tray == nil {
		return session.entered
	}
	return session.tray.Unused()
}

// Changed reports whether the order has changed a sheet or a ledger.
func (session *Session) Changed() bool { return session.changed }

// Told lists those for whom the order has left a secret, and who should be pinged.
func (session *Session) Told() []rules.UserID { return session.told }

// Err gives any fault from a call that could not return one.
func (session *Session) Err() error { return session.fault }

// Finish fails an order that has changed or rolled anything and not journalled it. It then announces any change in who sees a side.
func (session *Session) Finish() error {
	if session.tray != nil && session.tray.Err() != nil {
		return session.tray.Err()
	}
	if !session.InCampaign() {
		return session.fault
	}
	if err := session.saveCampaign(); err != nil {
		return err
	}
	if session.stored.Unjournalled() || len(session.Rolls()) > 0 || len(session.details) > 0 {
		return errors.New("an order ended without recording what it did")
	}
	if err := session.announceSight(session.sight()); err != nil {
		return err
	}
	return session.fault
}
