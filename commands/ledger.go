package commands

import (
	"bytes"
	"encoding/csv"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/store"
)

func ledgerShow() *Command {
	c := newLookUp("show", "Every balance, or one account's latest entries", visitors)
	which := c.account("account", "A force or a character (default: every balance)")
	return c.shows(func(o *order) (Reply, error) {
		if !which.given(o) {
			return showBalances(o)
		}
		a, err := findAccount(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		return showAccount(o, a)
	})
}

func showBalances(o *order) (Reply, error) {
	all, err := visibleAccounts(o)
	if err != nil {
		return Reply{}, err
	}
	lines := map[store.Kind][]Text{}
	for _, a := range all {
		balance, err := a.balance(o)
		if err != nil {
			return Reply{}, err
		}
		lines[a.kind] = append(lines[a.kind], bold("%s", a.name).plain(": %s", balance))
	}
	reply := Reply{Title: "Treasury on " + o.today().String()}
	if len(all) == 0 {
		reply.add(plain("Every force and character has an account, and there are none yet."))
	}
	reply.field("Forces", lines[forces().kind]...)
	reply.field("Characters", lines[characters().kind]...)
	return reply, nil
}

func showAccount(o *order, a account) (Reply, error) {
	const shown = 12
	postings, err := a.lines(o)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Title: "Ledger of " + a.name, Lines: []Text{a.standing(o)}}
	var latest []Text
	for _, p := range postings[max(0, len(postings)-shown):] {
		latest = append(latest, bold("%s", rules.CBills(p.Amount).Signed()).plain(" · %s · %s", p.Reason, p.Date))
	}
	if earlier := len(postings) - shown; earlier > 0 {
		latest = append(latest, plain("%d earlier in ", earlier).code("/ledger export"))
	}
	reply.field("Latest entries", latest...)
	coming, err := routineOf(o, a)
	if err != nil {
		return Reply{}, err
	}
	if len(coming) > 0 {
		reply.Footer = restsOnHouse("pay", "upkeep")
	}
	recurring, err := recurringOf(o, a)
	for _, s := range recurring {
		coming = append(coming, recurringLine(o, s.value))
	}
	reply.field("Coming", coming...)
	return reply, err
}

// routineOf gives the pay or upkeep that the next month will book.
func routineOf(o *order, a account) ([]Text, error) {
	var amount rules.CBills
	reason, figures := upkeepReason, o.campaign.Settings.House
	if a.kind == forces().kind {
		s, err := forces().get(o, a.id)
		opened, failure := o.books.Opened(store.CBills, a.id)
		if s == nil || !opened {
			return nil, errors.Join(err, failure)
		}
		amount = -economy.Upkeep(&s.value, figures)
	} else {
		s, err := characters().get(o, a.id)
		if s == nil {
			return nil, err
		}
		amount, reason = economy.Pay(&s.value, figures)
	}
	if amount == 0 {
		return nil, nil
	}
	return []Text{bold("%s", amount.Signed()).plain(" · %s · every month", reason)}, nil
}

// signedAmount declares a sum that goes in or out, and gives the way to read it.
func signedAmount(c *Command) func(*order) (rules.CBills, error) {
	amount := c.amount("amount", "C-bills in, or out if negative, such as 50,000 or -1.5M", -mostCBills, mostCBills).required()
	return func(o *order) (rules.CBills, error) {
		if amount.get(o) == 0 {
			return 0, rules.Refuse("An entry of 0 would change nothing. Give C-bills in, or a negative amount for C-bills out.")
		}
		return rules.CBills(amount.get(o)), nil
	}
}

func ledgerAdd() *Command {
	c := newOrder("add", "Book C-bills into or out of an account", gamemasters)
	which := c.account("account", "A force or a character").required()
	amountOf := signedAmount(c)
	reason := c.text("reason", "What it is for", reasonLength).required()
	debt := c.flag("debt", "Take it out even if that leaves the account in debt")
	return c.does(func(o *order) (Reply, error) {
		a, err := findAccount(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		amount, err := amountOf(o)
		if err != nil {
			return Reply{}, err
		}
		balance, err := a.balance(o)
		if err != nil {
			return Reply{}, err
		}
		line := bold("%s", a.name).plain(" receives %s: %s", amount, reason.get(o))
		if amount < 0 {
			if balance < -amount && !debt.get(o) {
				return Reply{}, rules.Refuse("%s cannot pay %s: it has %s. Add debt:true to book it anyway.", a.name, -amount, balance)
			}
			line = bold("%s", a.name).plain(" pays %s: %s", -amount, reason.get(o))
		}
		err = a.post(o, amount, reason.get(o))
		return say(line, a.standing(o)), err
	})
}

func ledgerTransfer() *Command {
	c := newOrder("transfer", "Move C-bills from an account of yours to another", visitors)
	from := c.account("from", "The force or character that pays").required()
	to := c.account("to", "The force or character that is paid").required()
	sum := c.amount("amount", "C-bills, such as 50,000 or 1.5M", 1, mostCBills).required()
	reason := c.text("reason", "What it is for", reasonLength)
	return c.does(func(o *order) (Reply, error) {
		payer, err := findAccount(o, from.get(o))
		if err != nil {
			return Reply{}, err
		}
		payee, err := findAccount(o, to.get(o))
		if err != nil {
			return Reply{}, err
		}
		switch keeper, err := payer.keeper(o); {
		case err != nil:
			return Reply{}, err
		case keeper != o.user.ID && !o.viewer.Gamemaster:
			return Reply{}, rules.Refuse("%s is not yours. Only its player or a gamemaster can pay out of its account.", payer.name)
		case payer.id == payee.id:
			return Reply{}, rules.Refuse("%s would be paying itself. Name two accounts.", payer.name)
		}
		amount := rules.CBills(sum.get(o))
		because := func(text string) string { return joinFilled(": ", text, reason.get(o)) }
		if err := payer.spend(o, amount, because("Transfer to "+payee.name)); err != nil {
			return Reply{}, err
		}
		err = payee.post(o, amount, because("Transfer from "+payer.name))
		return say(bold("%s", payer.name).plain(" pays %s to %s", amount, because(payee.name)), payer.standing(o), payee.standing(o)), err
	})
}

func ledgerExport() *Command {
	c := newLookUp("export", "Every entry that you may see, as a spreadsheet", visitors)
	which := c.account("account", "A force or a character (default: all)")
	return c.does(func(o *order) (Reply, error) {
		all, err := visibleAccounts(o)
		if err == nil && which.given(o) {
			all = make([]account, 1)
			all[0], err = findAccount(o, which.get(o))
		}
		if err != nil {
			return Reply{}, err
		}
		rows := [][]string{{"date", "account", "kind", "amount", "balance", "reason"}}
		for _, a := range all {
			postings, err := a.lines(o)
			if err != nil {
				return Reply{}, err
			}
			var balance int64
			for _, p := range postings {
				balance += p.Amount
				date, _ := p.Date.MarshalText() // never fails
				rows = append(rows, []string{string(date), textCell(a.name), string(a.kind), strconv.FormatInt(p.Amount, 10), strconv.FormatInt(balance, 10), textCell(p.Reason)})
			}
		}
		// Without the byte order mark, Excel does not read the file as UTF-8.
		file := bytes.NewBufferString("\ufeff")
		err = csv.NewWriter(file).WriteAll(rows)
		reply := say(plain("The ledger's %s, account by account, in C-bills.", rules.Count(len(rows)-1, "line")))
		reply.Files = []File{{Name: "ledger.csv", Data: file.Bytes()}}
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
