package economy

import (
	"errors"
	"fmt"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

type recurringSheet = game.Sheet[economy.Recurring]

func RecurringEntries() game.Collection[economy.Recurring] {
	return game.Collection[economy.Recurring]{Kind: "recurring-entry", Noun: "recurring entry", Limit: 200, Describe: func(r economy.Recurring) game.Title {
		return game.Title{Name: r.Reason, Audience: r.Audience}
	}}
}

func recurringOf(call *slash.Call, a game.Account) ([]*recurringSheet, error) {
	all, err := RecurringEntries().Visible(call.Session)
	return slices.DeleteFunc(all, func(s *recurringSheet) bool { return s.Value.Account != a.ID }), err
}

func recurringLine(call *slash.Call, r economy.Recurring) words.Text {
	calendar := call.Campaign.Calendar
	line := words.Bold("%s", r.Amount.Signed()).Plain(" · %s · every month", r.Reason)
	if r.Every > 1 {
		line = words.Bold("%s", r.Amount.Signed()).Plain(" · %s · every %d months", r.Reason, r.Every)
	}
	line = line.Plain(", next in %s", calendar.Start.AddMonths(r.Next(calendar.Months)).Month())
	if r.Times > 0 {
		return line.Plain(", %s", rules.Count(r.Left(calendar.Months), "more time"))
	}
	return line
}

func recurringAdd() *slash.Command {
	c := slash.NewOrder("add", "Have the months repeat an entry, such as contract pay or a loan", slash.Gamemasters).Public()
	which := options.Account(c, "account", "A force or a character").Required()
	amountOf := signedAmount(c)
	reason := c.Text("reason", "What it is for. The same reason again replaces the entry", slash.NameLength).Required()
	every := c.Number("every", "Months between entries (default 1)", 1, game.MostMonthsAtOnce)
	times := c.Number("times", "How often in all (default: until it is stopped)", 1, 1200)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		a, err := game.FindAccount(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		r := economy.Recurring{Account: a.ID, Reason: reason.Get(call), Made: call.Campaign.Calendar.Months, Every: every.Or(call, 1), Times: times.Get(call), Audience: a.Audience}
		if r.Amount, err = amountOf(call); err != nil {
			return slash.Reply{}, err
		}
		all, err := RecurringEntries().Every(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		s, verb := &recurringSheet{Value: r}, "New"
		if i := slices.IndexFunc(all, func(s *recurringSheet) bool { return s.Value.Account == a.ID && names.Same(s.Value.Reason, r.Reason) }); i >= 0 {
			s.ID, verb = all[i].ID, "Changed"
		} else if limit := RecurringEntries().Limit; len(all) >= limit {
			return slash.Reply{}, rules.Refuse("A campaign holds at most %d recurring entries. End one with /ledger recurring stop.", limit)
		} else if s.ID, err = call.Stored.NewSheetID(); err != nil {
			return slash.Reply{}, err
		}
		return slash.Say(append(words.Plain("%s recurring entry for %s: ", verb, a.Name), recurringLine(call, r)...)), RecurringEntries().Put(call.Session, s)
	})
}

func recurringList() *slash.Command {
	return slash.NewLookUp("list", "The entries that the months repeat", slash.Visitors).Shows(func(call *slash.Call) (slash.Reply, error) {
		accounts, err := game.VisibleAccounts(call.Session)
		all, failure := RecurringEntries().Visible(call.Session)
		reply := slash.Reply{Title: "Recurring entries"}
		for _, a := range accounts {
			var lines []words.Text
			for _, s := range all {
				if s.Value.Account == a.ID {
					lines = append(lines, recurringLine(call, s.Value))
				}
			}
			reply.AddField(a.Name, lines...)
		}
		if len(reply.Fields) == 0 {
			reply.Add(words.Plain("None. A gamemaster makes one with ").Code("/ledger recurring add").Plain("."))
		}
		return reply, errors.Join(err, failure)
	})
}

func recurringStop() *slash.Command {
	c := slash.NewOrder("stop", "End a recurring entry", slash.Gamemasters).Public()
	which := options.Account(c, "account", "A force or a character").Required()
	index := func(call *slash.Call) (game.Account, *names.Index[*recurringSheet], error) {
		a, err := game.FindAccount(call.Session, which.Get(call))
		all, failure := recurringOf(call, a)
		return a, names.NewIndex("recurring entry", all, func(s *recurringSheet) []string { return []string{s.Value.Reason} }), errors.Join(err, failure)
	}
	reason := c.Text("reason", "The entry's reason", slash.SearchLength).Required().CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		_, entries, err := index(call)
		return entries.Suggest(typed, slash.MaxSuggestions), err
	})
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		a, entries, err := index(call)
		if err != nil {
			return slash.Reply{}, err
		}
		s, err := entries.Find(reason.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		call.Audience = s.Value.Audience
		if a.Audience.Secret() {
			call.Audience = a.Audience
		}
		return slash.Say(words.Plain("Stopped the recurring entry of ").Bold("%s", a.Name).Plain(": %s · %s", s.Value.Amount.Signed(), s.Value.Reason)), RecurringEntries().Remove(call.Session, s.ID)
	})
}

// recurringMonth posts the entries that fall due. One that has run out, or whose account is gone, ends.
func recurringMonth(call *slash.Call, d *game.Month) error {
	all, err := RecurringEntries().Every(call.Session)
	month := call.Campaign.Calendar.Months
	if all = slices.DeleteFunc(all, func(s *recurringSheet) bool { return !s.Value.Due(month) }); len(all) == 0 {
		return err
	}
	accounts, err := game.EveryAccount(call.Session)
	if err != nil {
		return err
	}
	for _, s := range all {
		r := s.Value
		i := slices.IndexFunc(accounts, func(a game.Account) bool { return a.ID == r.Account })
		if i >= 0 {
			a := accounts[i]
			if r.Audience.Secret() {
				a.Audience = r.Audience
			}
			err = errors.Join(err, a.Post(call.Session, r.Amount, r.Reason))
			booked(d, a, fmt.Sprintf("%s · %s", r.Amount.Signed(), r.Reason))
		}
		if i < 0 || r.Over(month) {
			err = errors.Join(err, RecurringEntries().Remove(call.Session, s.ID))
		}
	}
	return err
}

// booked reports routine money. A secret force's is not worth a letter each month, and stays in the journal.
func booked(d *game.Month, a game.Account, text string) {
	if note := (rules.Note{Text: text, Audience: a.Audience}); a.Audience.Secret() {
		d.Detail(a.Name, note)
	} else {
		d.Report(a.Name, note)
	}
}
