package game

import (
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/house"
	"adjutant/store"
)

// Month gathers what one or more months did, for a single message.
type Month struct {
	// Preview is set when the months will be taken back. Nothing may be rolled:
	// a feature says what would be.
	Preview bool
	// House lists the house figures that the months rested on, for the footer.
	House []house.Figure

	Session *Session
	News    []NewsItem
	Details []string
	Waiting []awaited
	Ping    []rules.UserID
	// Housed names what rested on more house figures than a footer can list.
	Housed []string
}

type awaited struct {
	User rules.UserID
	What string
}

type NewsItem struct {
	Subject, Text string
	Months        []string
}

// Report adds news about a subject, such as a character, or about the whole
// campaign if the subject is empty. A secret goes to its audience's inboxes instead.
func (d *Month) Report(subject string, note rules.Note) {
	note.News = true
	if note.Audience.Secret() && !d.Preview {
		note.Text = d.Session.Today().Month() + ", " + about(subject, note.Text)
		// The digest is public, so even the gamemaster who turned the month has not seen it.
		d.Session.Fault = errors.Join(d.Session.Fault, d.Session.TellAllBut("", store.Letter{Event: note.Event()}))
		return
	}
	if !d.Detail(subject, note) {
		return
	}
	i := slices.IndexFunc(d.News, func(n NewsItem) bool { return n.Subject == subject && n.Text == note.Text })
	if i < 0 {
		i, d.News = len(d.News), append(d.News, NewsItem{Subject: subject, Text: note.Text})
	}
	d.News[i].Months = append(d.News[i].Months, d.Session.Today().Month())
}

// Detail adds routine bookkeeping, which goes in the journal and the attached
// file but not the message. It reports whether the digest's readers may see it.
func (d *Month) Detail(subject string, note rules.Note) bool {
	note.Text = about(subject, note.Text)
	d.Session.Note(note)
	if note.Audience.Secret() && (!d.Preview || !d.Session.Viewer.Sees(note.Audience)) {
		return false
	}
	d.Details = append(d.Details, d.Session.Today().Month()+", "+note.Text)
	return true
}

// Await says in public that a choice waits for a user, who is pinged.
func (d *Month) Await(user rules.UserID, what string) {
	if choice := (awaited{user, what}); !slices.Contains(d.Waiting, choice) {
		d.Waiting = append(d.Waiting, choice)
	}
	if user != "" && !slices.Contains(d.Ping, user) && !d.Preview {
		d.Ping = append(d.Ping, user)
	}
}

// UsesHouseFigures has the footer say that house figures set something, such as "pay".
func (d *Month) UsesHouseFigures(what string) {
	if !slices.Contains(d.Housed, what) {
		d.Housed = append(d.Housed, what)
	}
}

func about(subject, text string) string {
	if subject == "" {
		return text
	}
	return subject + ": " + text
}

// MostMonthsAtOnce bounds /campaign advance.
const MostMonthsAtOnce = 120

// MonthDice are labelled by the month, so one that is undone and turned again rolls the same.
func (session *Session) MonthDice() dice.Roller {
	return session.DiceFor("month %d", session.Campaign.Calendar.Months)
}
