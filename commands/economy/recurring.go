package economy

import (
	"cmp"
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/almanac"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/economy"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

type recurringSheet = game.Sheet[economy.Recurring]

func recurringOf(call *slash.Call, a game.Account) ([]*recurringSheet, error) {
	all, err := almanac.RecurringEntries().Visible(call.Session)
	return slices.DeleteFunc(all, func(s *recurringSheet) bool { return s.Value.Account != a.ID }), err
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
		r := economy.Recurring{
			Account: a.ID, Reason: reason.Get(call), Audience: cmp.Or(a.Audience, call.Room()),
			Made: call.Campaign.Calendar.Months, Every: every.Or(call, 1), Times: times.Get(call),
		}
		r.Amount, err = amountOf(call)
		if err != nil {
			return slash.Reply{}, err
		}
		replaces, err := almanac.SetRecurring(call.Session, r)
		if err != nil {
			return slash.Reply{}, err
		}
		return call.Report(economy.RecurringSet{Account: a.Ref(), Terms: r.Terms(call.Campaign.Calendar), Replaces: replaces})
	})
}

func recurringList() *slash.Command {
	c := slash.NewLookUp("list", "The entries that the months repeat", slash.Visitors)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		accounts, err := game.VisibleAccounts(call.Session)
		all, failure := almanac.RecurringEntries().Visible(call.Session)
		reply := slash.Reply{Title: "Recurring entries"}
		for _, a := range accounts {
			var lines []words.Text
			for _, s := range all {
				if s.Value.Account == a.ID {
					lines = append(lines, s.Value.Terms(call.Campaign.Calendar).Line())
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
		spellings := func(s *recurringSheet) []string { return []string{s.Value.Reason} }
		return a, names.NewIndex("recurring entry", all, spellings), errors.Join(err, failure)
	}
	complete := func(call *slash.Call, typed string) ([]string, error) {
		_, entries, err := index(call)
		return entries.Suggest(typed, slash.MaxSuggestions), err
	}
	reason := c.Text("reason", "The entry's reason", slash.SearchLength).Required().CompletedBy(complete)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		a, entries, err := index(call)
		if err != nil {
			return slash.Reply{}, err
		}
		s, err := entries.Find(reason.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		call.KeepTo(s.Value.Audience)
		if err := almanac.RecurringEntries().Remove(call.Session, s.ID); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(economy.RecurringStopped{Account: a.Ref(), Amount: s.Value.Amount, For: s.Value.Reason})
	})
}
