// Package game is what can be done in a campaign. It alone loads and saves whole state,
// and gives its callers only what their viewer may know.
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

	library libraryCache
}

// Origin says who gives an order, where and when.
type Origin struct {
	// ID labels the order's dice.
	ID store.OrderID
	// User has no ID when the clock gives the order.
	User    Person
	Channel store.ChannelID
	// Command is what was typed, such as "force roll", for a refusal to name.
	Command string
	Now     time.Time
}

// Session is one order or look-up in one campaign, within its transaction.
type Session struct {
	Origin
	// Campaign may be changed freely. It is stored with the next journal entry.
	Campaign campaign.Campaign
	// Viewer decides which sheets and entries can be found.
	Viewer rules.Viewer
	// Audience is who may know of this order: its reply, its journal entry and its dice.
	Audience rules.Audience
	// EntryKind says how undo treats the order's journal entry.
	EntryKind store.EntryKind

	host *Host
	Tx   *store.Tx
	// Stored is nil where there is no campaign, and Campaign then has the default settings.
	Stored *store.Campaign

	// entered are faces typed in the console, used before any die is rolled.
	entered  []int
	Tray     *dice.Tray
	Parts    PartsJSON
	Schedule campaign.Schedule // as it was when the due time was last set
	People   []store.Person
	Details  []rules.Event
	Told     []rules.UserID
	entries  int
	// Changed is set once a sheet or a ledger has been changed.
	Changed bool
	// Fault is an error from a call that could not return one. It fails the order.
	Fault error
}

// Open begins a session. The stored campaign is nil where there is none.
func (h *Host) Open(tx *store.Tx, stored *store.Campaign, origin Origin) (*Session, error) {
	origin.User.Name = Tidy(origin.User.Name)
	session := &Session{Origin: origin, host: h, Tx: tx, Stored: stored, EntryKind: store.OrderEntry}
	return session, session.LoadCampaign()
}

// InCampaign is false in a direct message, and in a channel that has no campaign.
func (session *Session) InCampaign() bool { return session.Stored != nil }

// EnterDice has the next dice show these faces.
func (session *Session) EnterDice(faces []int) { session.entered = faces }

// NextMonth gives a schedule's first time after the one given, or refuses the schedule.
func (session *Session) NextMonth(schedule campaign.Schedule, after time.Time) (time.Time, error) {
	return session.host.NextMonth(schedule, after)
}

// Today is the campaign's date.
func (session *Session) Today() campaign.Date { return session.Campaign.Calendar.Today() }

// Everyone is the view that a public reply must draw on, whoever asked.
func (session *Session) Everyone() rules.Viewer { return session.Campaign.Viewer("") }

func (session *Session) CampaignID() store.CampaignID {
	if session.Stored == nil {
		return 0
	}
	return session.Stored.ID
}

// Dice gives the order's own dice, kept to its audience as it stands.
func (session *Session) Dice() dice.Roller {
	return session.DiceFor("%s%s", OrderLabel, session.ID).SeenBy(session.Audience)
}

const OrderLabel = "order "

// DiceFor gives open dice labelled by what they decide, which fall the same way if that is redone.
func (session *Session) DiceFor(format string, args ...any) dice.Roller {
	if session.Tray == nil {
		if session.Stored == nil {
			session.Tray = dice.NewTray(session.NewKeys(), session.entered)
		} else {
			session.Tray = dice.NewTray(session.Stored.Keys, session.entered)
		}
	}
	return session.Tray.Roller(fmt.Sprintf(format, args...))
}

func (session *Session) NewKeys() (keys dice.Keys) {
	for _, key := range [][]byte{keys.Open[:], keys.Secret[:]} {
		_, err := io.ReadFull(session.host.Entropy, key)
		session.Fault = errors.Join(session.Fault, err)
	}
	return keys
}

// Rolls returns what has been rolled since the last journal entry.
func (session *Session) Rolls() []dice.Roll {
	if session.Tray == nil {
		return nil
	}
	return session.Tray.Rolls()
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
