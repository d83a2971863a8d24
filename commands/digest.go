package commands

import (
	"errors"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/house"
	"adjutant/store"
)

// digest gathers what one or more months did, for a single message.
type digest struct {
	// preview is set when the months will be taken back. Nothing may be rolled:
	// a topic says what would be.
	preview bool
	// house lists the house figures that the months rested on, for the footer.
	house []house.Figure

	order   *order
	news    []newsItem
	details []string
	waiting []awaited
	ping    []rules.UserID
	// housed names what rested on more house figures than a footer can list.
	housed []string
}

type awaited struct {
	user rules.UserID
	what string
}

type newsItem struct {
	subject, text string
	months        []string
}

// report adds news about a subject, such as a character, or about the whole
// campaign if the subject is empty. A secret goes to its audience's inboxes instead.
func (d *digest) report(subject string, note rules.Note) {
	note.News = true
	if note.Audience.Secret() && !d.preview {
		note.Text = d.order.today().Month() + ", " + about(subject, note.Text)
		// The digest is public, so even the gamemaster who turned the month has not seen it.
		d.order.fault = errors.Join(d.order.fault, d.order.tellAllBut("", store.Letter{Event: note.Event()}))
		return
	}
	if !d.detail(subject, note) {
		return
	}
	i := slices.IndexFunc(d.news, func(n newsItem) bool { return n.subject == subject && n.text == note.Text })
	if i < 0 {
		i, d.news = len(d.news), append(d.news, newsItem{subject: subject, text: note.Text})
	}
	d.news[i].months = append(d.news[i].months, d.order.today().Month())
}

// detail adds routine bookkeeping, which goes in the journal and the attached
// file but not the message. It reports whether the digest's readers may see it.
func (d *digest) detail(subject string, note rules.Note) bool {
	note.Text = about(subject, note.Text)
	d.order.note(note)
	if note.Audience.Secret() && (!d.preview || !d.order.viewer.Sees(note.Audience)) {
		return false
	}
	d.details = append(d.details, d.order.today().Month()+", "+note.Text)
	return true
}

// await says in public that a choice waits for a user, who is pinged.
func (d *digest) await(user rules.UserID, what string) {
	if choice := (awaited{user, what}); !slices.Contains(d.waiting, choice) {
		d.waiting = append(d.waiting, choice)
	}
	if user != "" && !slices.Contains(d.ping, user) && !d.preview {
		d.ping = append(d.ping, user)
	}
}

// restOn has the footer say that house figures set something, such as "pay".
func (d *digest) restOn(what string) {
	if !slices.Contains(d.housed, what) {
		d.housed = append(d.housed, what)
	}
}

func about(subject, text string) string {
	if subject == "" {
		return text
	}
	return subject + ": " + text
}

func (d *digest) reply(months int) Reply {
	o := d.order
	reply := Reply{Title: fmt.Sprintf("%s: %s", o.campaign.Settings.Name, o.today()), Ping: d.ping, Footer: houseFooter(o, d.house...)}
	reply.news = true
	if len(d.housed) > 0 {
		reply.Footer = joinFilled(" ", reply.Footer, restsOnHouse(d.housed...))
	}
	if months > 1 {
		reply.add(plain("%d months pass.", months))
	}
	if len(d.news) == 0 {
		reply.add(plain("Nothing else to report."))
	}
	d.addNews(&reply, months)
	d.addWaiting(&reply)
	if len(d.waiting) > 0 && !d.preview {
		reply.Buttons = append(reply.Buttons, button("What do I owe?", "status"))
	}
	reply.attach("month.txt", d.details)
	return reply
}

func (n newsItem) line(monthsInDigest int) string {
	switch {
	case len(n.months) > 1:
		return fmt.Sprintf("%s (×%d)", n.text, len(n.months))
	case monthsInDigest > 1:
		return n.months[0] + ": " + n.text
	default:
		return n.text
	}
}
