package commands

import (
	"errors"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/names"
)

type recurringSheet = sheet[economy.Recurring]

func recurringEntries() shelf[economy.Recurring] {
	return shelf[economy.Recurring]{kind: "recurring-entry", noun: "recurring entry", limit: 200, cover: func(r economy.Recurring) cover {
		return cover{name: r.Reason, audience: r.Audience}
	}}
}

func recurringOf(o *order, a account) ([]*recurringSheet, error) {
	all, err := recurringEntries().visible(o)
	return slices.DeleteFunc(all, func(s *recurringSheet) bool { return s.value.Account != a.id }), err
}

func recurringLine(o *order, r economy.Recurring) Text {
	calendar := o.campaign.Calendar
	line := bold("%s", r.Amount.Signed()).plain(" · %s · every month", r.Reason)
	if r.Every > 1 {
		line = bold("%s", r.Amount.Signed()).plain(" · %s · every %d months", r.Reason, r.Every)
	}
	line = line.plain(", next in %s", calendar.Start.AddMonths(r.Next(calendar.Months)).Month())
	if r.Times > 0 {
		return line.plain(", %s", rules.Count(r.Left(calendar.Months), "more time"))
	}
	return line
}

func recurringAdd() *Command {
	c := newOrder("add", "Have the months repeat an entry, such as contract pay or a loan", gamemasters)
	which := c.account("account", "A force or a character").required()
	amountOf := signedAmount(c)
	reason := c.text("reason", "What it is for. The same reason again replaces the entry", nameLength).required()
	every := c.number("every", "Months between entries (default 1)", 1, mostMonthsAtOnce)
	times := c.number("times", "How often in all (default: until it is stopped)", 1, 1200)
	return c.does(func(o *order) (Reply, error) {
		a, err := findAccount(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		r := economy.Recurring{Account: a.id, Reason: reason.get(o), Made: o.campaign.Calendar.Months, Every: every.or(o, 1), Times: times.get(o), Audience: a.audience}
		if r.Amount, err = amountOf(o); err != nil {
			return Reply{}, err
		}
		all, err := recurringEntries().every(o)
		if err != nil {
			return Reply{}, err
		}
		s, verb := &recurringSheet{value: r}, "New"
		if i := slices.IndexFunc(all, func(s *recurringSheet) bool { return s.value.Account == a.id && names.Same(s.value.Reason, r.Reason) }); i >= 0 {
			s.id, verb = all[i].id, "Changed"
		} else if limit := recurringEntries().limit; len(all) >= limit {
			return Reply{}, rules.Refuse("A campaign holds at most %d recurring entries. End one with /ledger recurring stop.", limit)
		} else if s.id, err = o.books.NewSheetID(); err != nil {
			return Reply{}, err
		}
		return say(append(plain("%s recurring entry for %s: ", verb, a.name), recurringLine(o, r)...)), recurringEntries().put(o, s)
	})
}

func recurringList() *Command {
	return newLookUp("list", "The entries that the months repeat", visitors).shows(func(o *order) (Reply, error) {
		accounts, err := visibleAccounts(o)
		all, failure := recurringEntries().visible(o)
		reply := Reply{Title: "Recurring entries"}
		for _, a := range accounts {
			var lines []Text
			for _, s := range all {
				if s.value.Account == a.id {
					lines = append(lines, recurringLine(o, s.value))
				}
			}
			reply.field(a.name, lines...)
		}
		if len(reply.Fields) == 0 {
			reply.add(plain("None. A gamemaster makes one with ").code("/ledger recurring add").plain("."))
		}
		return reply, errors.Join(err, failure)
	})
}

func recurringStop() *Command {
	c := newOrder("stop", "End a recurring entry", gamemasters)
	which := c.account("account", "A force or a character").required()
	index := func(o *order) (account, *names.Index[*recurringSheet], error) {
		a, err := findAccount(o, which.get(o))
		all, failure := recurringOf(o, a)
		return a, names.NewIndex("recurring entry", all, func(s *recurringSheet) []string { return []string{s.value.Reason} }), errors.Join(err, failure)
	}
	reason := c.text("reason", "The entry's reason", searchLength).required().completedBy(func(o *order, typed string) ([]string, error) {
		_, entries, err := index(o)
		return entries.Suggest(typed, maxSuggestions), err
	})
	return c.does(func(o *order) (Reply, error) {
		a, entries, err := index(o)
		if err != nil {
			return Reply{}, err
		}
		s, err := entries.Find(reason.get(o))
		if err != nil {
			return Reply{}, err
		}
		o.audience = s.value.Audience
		if a.audience.Secret() {
			o.audience = a.audience
		}
		return say(plain("Stopped the recurring entry of ").bold("%s", a.name).plain(": %s · %s", s.value.Amount.Signed(), s.value.Reason)), recurringEntries().remove(o, s.id)
	})
}

// recurringMonth posts the entries that fall due. One that has run out, or whose account is gone, ends.
func recurringMonth(o *order, d *digest) error {
	all, err := recurringEntries().every(o)
	month := o.campaign.Calendar.Months
	if all = slices.DeleteFunc(all, func(s *recurringSheet) bool { return !s.value.Due(month) }); len(all) == 0 {
		return err
	}
	accounts, err := everyAccount(o)
	if err != nil {
		return err
	}
	for _, s := range all {
		r := s.value
		i := slices.IndexFunc(accounts, func(a account) bool { return a.id == r.Account })
		if i >= 0 {
			a := accounts[i]
			if r.Audience.Secret() {
				a.audience = r.Audience
			}
			err = errors.Join(err, a.post(o, r.Amount, r.Reason))
			d.booked(a, fmt.Sprintf("%s · %s", r.Amount.Signed(), r.Reason))
		}
		if i < 0 || r.Over(month) {
			err = errors.Join(err, recurringEntries().remove(o, s.id))
		}
	}
	return err
}

// booked reports routine money. A secret force's is not worth a letter each month, and stays in the journal.
func (d *digest) booked(a account, text string) {
	if note := (rules.Note{Text: text, Audience: a.audience}); a.audience.Secret() {
		d.detail(a.name, note)
	} else {
		d.report(a.name, note)
	}
}
