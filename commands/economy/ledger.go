package economy

import (
	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/almanac"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/spreadsheet"
	"adjutant/rules/words"
)

func ledgerShow() *slash.Command {
	c := slash.NewLookUp("show", "Every balance, or one account's latest entries", slash.Visitors)
	which := options.Account(c, "account", "A force or a character (default: every balance)")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		if !which.Given(call) {
			return showBalances(call)
		}
		a, err := game.FindAccount(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return showAccount(call, a)
	})
}

func showBalances(call *slash.Call) (slash.Reply, error) {
	all, err := game.VisibleAccounts(call.Session)
	if err != nil {
		return slash.Reply{}, err
	}
	var forces, characters []words.Text
	for _, a := range all {
		balance, err := a.Balance(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		line := words.Bold("%s", a.Name).Plain(": %s", balance)
		if a.OfForce() {
			forces = append(forces, line)
		} else {
			characters = append(characters, line)
		}
	}
	reply := slash.Reply{Title: "Treasury on " + call.Today().String()}
	if len(all) == 0 {
		reply.Add(words.Plain("Every force and character has an account, and there are none yet."))
	}
	reply.AddField("Forces", forces...)
	reply.AddField("Characters", characters...)
	return reply, nil
}

func showAccount(call *slash.Call, a game.Account) (slash.Reply, error) {
	const shown = 12
	postings, err := a.Lines(call.Session)
	if err != nil {
		return slash.Reply{}, err
	}
	reply := slash.Reply{Title: "Ledger of " + a.Name, Lines: []words.Text{a.Standing(call.Session)}}
	var latest []words.Text
	for _, p := range postings[max(0, len(postings)-shown):] {
		latest = append(latest, words.Bold("%s", rules.CBills(p.Amount).Signed()).Plain(" · %s · %s", p.Reason, p.Date))
	}
	if earlier := len(postings) - shown; earlier > 0 {
		latest = append(latest, words.Plain("%d earlier in ", earlier).Code("/ledger export"))
	}
	reply.AddField("Latest entries", latest...)
	if err := cards.AddHeldAwards(call, &reply, a.ID); err != nil {
		return slash.Reply{}, err
	}
	routine, err := a.Routine(call.Session)
	if err != nil {
		return slash.Reply{}, err
	}
	var coming []words.Text
	if routine.Sum() != 0 {
		coming = append(coming, words.Bold("%s", routine.Sum().Signed()).Plain(" · %s · every month", routine.Reason()))
		reply.Footer = cards.RestsOnHouse("pay", "upkeep")
	}
	recurring, err := recurringOf(call, a)
	for _, s := range recurring {
		coming = append(coming, s.Value.Terms(call.Campaign.Calendar).Line())
	}
	reply.AddField("Coming", coming...)
	return reply, err
}

// signedAmount declares a sum that goes in or out, and gives the way to read it.
func signedAmount(c *slash.Command) func(*slash.Call) (rules.CBills, error) {
	amount := c.Amount("amount", "C-bills in, or out if negative, such as 50,000 or -1.5M", -game.MostCBills, game.MostCBills).
		Required()
	return func(call *slash.Call) (rules.CBills, error) {
		if amount.Get(call) == 0 {
			return 0, rules.Refuse("An entry of 0 would change nothing. Give C-bills in, or a negative amount for C-bills out.")
		}
		return rules.CBills(amount.Get(call)), nil
	}
}

func ledgerAdd() *slash.Command {
	c := slash.NewOrder("add", "Book C-bills into or out of an account", slash.Gamemasters).Public()
	which := options.Account(c, "account", "A force or a character").Required()
	amountOf := signedAmount(c)
	reason := c.Text("reason", "What it is for", slash.ReasonLength).Required()
	debt := c.Flag("debt", "Take it out even if that leaves the account in debt")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		a, err := game.FindAccount(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		amount, err := amountOf(call)
		if err != nil {
			return slash.Reply{}, err
		}
		balance, err := a.Balance(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		if amount < 0 && balance < -amount && !debt.Get(call) {
			return slash.Reply{}, rules.Refuse("%s cannot pay %s: it has %s. Add debt:true to book it anyway.", a.Name, -amount, balance)
		}
		booked := economy.Booked{Account: a.Ref(), Amount: amount, For: reason.Get(call)}
		if err := a.Book(call.Session, booked); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(booked, a.Statement(call.Session))
	})
}

func ledgerTransfer() *slash.Command {
	c := slash.NewOrder("transfer", "Move C-bills from an account of yours to another", slash.Visitors).Public()
	from := options.Account(c, "from", "The force or character that pays").Required()
	to := options.Account(c, "to", "The force or character that is paid").Required()
	sum := c.Amount("amount", "C-bills, such as 50,000 or 1.5M", 1, game.MostCBills).Required()
	reason := c.Text("reason", "What it is for", slash.ReasonLength)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		payer, err := game.FindAccount(call.Session, from.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		payee, err := game.FindAccount(call.Session, to.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if payer.Audience.Secret() && !payee.Audience.Secret() {
			paid, held, err := almanac.HoldPayment(call.Session, payer, payee, rules.CBills(sum.Get(call)), reason.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			return call.Report(paid, payer.Statement(call.Session), held)
		}
		transfer, err := game.Transfer(call.Session, payer, payee, rules.CBills(sum.Get(call)), reason.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return call.Report(transfer, payer.Statement(call.Session), payee.Statement(call.Session))
	})
}

func ledgerExport() *slash.Command {
	c := slash.NewLookUp("export", "Every entry that you may see, as a spreadsheet", slash.Visitors)
	which := options.Account(c, "account", "A force or a character (default: all)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		all, err := game.VisibleAccounts(call.Session)
		if err == nil && which.Given(call) {
			all = make([]game.Account, 1)
			all[0], err = game.FindAccount(call.Session, which.Get(call))
		}
		if err != nil {
			return slash.Reply{}, err
		}
		var rows [][]spreadsheet.Cell
		for _, a := range all {
			postings, err := a.Lines(call.Session)
			if err != nil {
				return slash.Reply{}, err
			}
			var balance int64
			for _, p := range postings {
				balance += p.Amount
				rows = append(rows, []spreadsheet.Cell{
					spreadsheet.Date(p.Date), spreadsheet.Text(a.Name), spreadsheet.Text(a.Kind),
					spreadsheet.Number(p.Amount), spreadsheet.Number(balance), spreadsheet.Text(p.Reason),
				})
			}
		}
		file := spreadsheet.CSV([]string{"date", "account", "kind", "amount", "balance", "reason"}, rows)
		reply := slash.Say(words.Plain("The ledger's %s, account by account, in C-bills.", rules.Count(len(rows), "line")))
		reply.Files = []slash.File{{Name: "ledger.csv", Data: file}}
		return reply, nil
	})
}
