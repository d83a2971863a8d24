package economy

import (
	"bytes"
	"encoding/csv"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/words"
	"adjutant/store"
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
	lines := map[store.Kind][]words.Text{}
	for _, a := range all {
		balance, err := a.Balance(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		lines[a.Kind] = append(lines[a.Kind], words.Bold("%s", a.Name).Plain(": %s", balance))
	}
	reply := slash.Reply{Title: "Treasury on " + call.Today().String()}
	if len(all) == 0 {
		reply.Add(words.Plain("Every force and character has an account, and there are none yet."))
	}
	reply.AddField("Forces", lines[game.Forces().Kind]...)
	reply.AddField("Characters", lines[game.Characters().Kind]...)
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
	coming, err := routineOf(call, a)
	if err != nil {
		return slash.Reply{}, err
	}
	if len(coming) > 0 {
		reply.Footer = cards.RestsOnHouse("pay", "upkeep")
	}
	recurring, err := recurringOf(call, a)
	for _, s := range recurring {
		coming = append(coming, recurringLine(call, s.Value))
	}
	reply.AddField("Coming", coming...)
	return reply, err
}

// routineOf gives the pay or upkeep that the next month will book.
func routineOf(call *slash.Call, a game.Account) ([]words.Text, error) {
	var amount rules.CBills
	reason, figures := upkeepReason, call.Campaign.Settings.House
	if a.Kind == game.Forces().Kind {
		s, err := game.Forces().Get(call.Session, a.ID)
		opened, failure := call.Stored.Opened(store.CBills, a.ID)
		if s == nil || !opened {
			return nil, errors.Join(err, failure)
		}
		amount = -economy.Upkeep(&s.Value, figures)
	} else {
		s, err := game.Characters().Get(call.Session, a.ID)
		if s == nil {
			return nil, err
		}
		amount, reason = economy.Pay(&s.Value, figures)
	}
	if amount == 0 {
		return nil, nil
	}
	return []words.Text{words.Bold("%s", amount.Signed()).Plain(" · %s · every month", reason)}, nil
}

// signedAmount declares a sum that goes in or out, and gives the way to read it.
func signedAmount(c *slash.Command) func(*slash.Call) (rules.CBills, error) {
	amount := c.Amount("amount", "C-bills in, or out if negative, such as 50,000 or -1.5M", -game.MostCBills, game.MostCBills).Required()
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
		line := words.Bold("%s", a.Name).Plain(" receives %s: %s", amount, reason.Get(call))
		if amount < 0 {
			if balance < -amount && !debt.Get(call) {
				return slash.Reply{}, rules.Refuse("%s cannot pay %s: it has %s. Add debt:true to book it anyway.", a.Name, -amount, balance)
			}
			line = words.Bold("%s", a.Name).Plain(" pays %s: %s", -amount, reason.Get(call))
		}
		err = a.Post(call.Session, amount, reason.Get(call))
		return slash.Say(line, a.Standing(call.Session)), err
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
		switch keeper, err := payer.Keeper(call.Session); {
		case err != nil:
			return slash.Reply{}, err
		case keeper != call.User.ID && !call.Viewer.Gamemaster:
			return slash.Reply{}, rules.Refuse("%s is not yours. Only its player or a gamemaster can pay out of its account.", payer.Name)
		case payer.ID == payee.ID:
			return slash.Reply{}, rules.Refuse("%s would be paying itself. Name two accounts.", payer.Name)
		}
		amount := rules.CBills(sum.Get(call))
		because := func(text string) string { return cards.JoinFilled(": ", text, reason.Get(call)) }
		if err := payer.Spend(call.Session, amount, because("Transfer to "+payee.Name)); err != nil {
			return slash.Reply{}, err
		}
		err = payee.Post(call.Session, amount, because("Transfer from "+payer.Name))
		return slash.Say(words.Bold("%s", payer.Name).Plain(" pays %s to %s", amount, because(payee.Name)), payer.Standing(call.Session), payee.Standing(call.Session)), err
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
		rows := [][]string{{"date", "account", "kind", "amount", "balance", "reason"}}
		for _, a := range all {
			postings, err := a.Lines(call.Session)
			if err != nil {
				return slash.Reply{}, err
			}
			var balance int64
			for _, p := range postings {
				balance += p.Amount
				date, _ := p.Date.MarshalText() // never fails
				rows = append(rows, []string{string(date), textCell(a.Name), string(a.Kind), strconv.FormatInt(p.Amount, 10), strconv.FormatInt(balance, 10), textCell(p.Reason)})
			}
		}
		// Without the byte order mark, Excel does not read the file as UTF-8.
		file := bytes.NewBufferString("\ufeff")
		err = csv.NewWriter(file).WriteAll(rows)
		reply := slash.Say(words.Plain("The ledger's %s, account by account, in C-bills.", rules.Count(len(rows)-1, "line")))
		reply.Files = []slash.File{{Name: "ledger.csv", Data: file.Bytes()}}
		return reply, err
	})
}

// readAsValue matches the words that a spreadsheet takes as part of a date, a time or a number.
var readAsValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(\PL|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|[ap]m|\de)+$`)
})

// textCell also guards what a spreadsheet would turn into a number or a date, such as 007, 3/4 or May 5,
// and what follows a semicolon, where some spreadsheets start a new cell.
func textCell(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		parts[i] = rules.GuardFormula(part)
	}
	guarded := strings.Join(parts, ";")
	number := strings.ContainsAny(text, "0123456789") && readAsValue().MatchString(text)
	if !strings.HasPrefix(guarded, "'") && (number || strings.EqualFold(text, "true") || strings.EqualFold(text, "false")) {
		return "'" + guarded
	}
	return guarded
}
