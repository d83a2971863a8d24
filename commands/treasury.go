package commands

import (
	"cmp"
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/store"
)

// mostCBills bounds one entry.
const mostCBills = 1_000_000_000

// account is the C-bills of one force or character. Its balance is the sum of its ledger lines.
type account struct {
	id       rules.SheetID
	kind     store.Kind
	name     string
	audience rules.Audience
}

func forceAccount(s *forceSheet) account {
	return account{id: s.id, kind: forces().kind, name: s.value.Name, audience: s.value.Audience()}
}

func characterAccount(id rules.SheetID, name string) account {
	return account{id: id, kind: characters().kind, name: name}
}

// everyAccount lists the forces' accounts and then the characters', secret ones too.
func everyAccount(o *order) ([]account, error) {
	ofForces, err := o.books.Titles(forces().kind)
	ofCharacters, failure := o.books.Titles(characters().kind)
	var all []account
	for _, title := range slices.Concat(ofForces, ofCharacters) {
		all = append(all, account{id: title.ID, kind: title.Kind, name: title.Name, audience: title.Audience})
	}
	return all, errors.Join(err, failure)
}

// visibleAccounts lists those that the asker may see.
func visibleAccounts(o *order) ([]account, error) {
	all, err := everyAccount(o)
	return slices.DeleteFunc(all, func(a account) bool { return !o.viewer.Sees(a.audience) }), err
}

// accountIndex tells a force from a character of the same name by adding its kind.
func accountIndex(o *order) (*names.Index[account], error) {
	all, err := visibleAccounts(o)
	called := map[string]int{}
	for _, a := range all {
		called[names.Fold(a.name)]++
	}
	return names.NewIndex("force or character", all, func(a account) []string {
		if called[names.Fold(a.name)] > 1 {
			return []string{a.name + " (" + string(a.kind) + ")"}
		}
		return []string{a.name}
	}), err
}

// account declares the option that names a force or a character.
func (c *Command) account(name, summary string) option[string] {
	return c.text(name, summary, searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		index, err := accountIndex(o)
		return index.Suggest(typed, maxSuggestions), err
	})
}

// findAccount finds one that the asker may see. A secret force's keeps the whole order secret.
func findAccount(o *order, typed string) (account, error) {
	index, err := accountIndex(o)
	if err != nil {
		return account{}, err
	}
	a, err := index.Find(typed)
	o.audience = cmp.Or(o.audience, a.audience)
	return a, err
}

func (a account) balance(o *order) (rules.CBills, error) {
	sum, err := o.books.Balance(store.CBills, a.id)
	return rules.CBills(sum), err
}

// lines returns the account's entries as the asker may see them, oldest first.
func (a account) lines(o *order) ([]store.Posting, error) {
	return o.books.Ledger(o.viewer, store.CBills, a.id)
}

// post books money in, or out if the amount is negative, even into debt. Undoing the order refunds it.
func (a account) post(o *order, amount rules.CBills, reason string) error {
	if amount == 0 {
		return nil
	}
	return o.books.Post(store.Posting{
		Book: store.CBills, Account: a.id, Amount: int64(amount), Reason: reason, Date: o.today(), Audience: cmp.Or(o.audience, a.audience),
	})
}

// spend books money out, and refuses what the account cannot pay. Orders are
// written one at a time, so no other can spend between the look and the line.
func (a account) spend(o *order, cost rules.CBills, reason string) error {
	balance, err := a.balance(o)
	if err != nil {
		return err
	}
	if cost > 0 && cost > balance {
		return rules.Refuse("%s cannot pay %s: it has %s, and is %s short. Bring money in with /ledger transfer, or a gamemaster's /ledger add.",
			a.name, cost, balance, cost-balance)
	}
	return a.post(o, -cost, reason)
}

// standing is the line that closes a reply about money: "Anvil has 50,000 C-bills."
func (a account) standing(o *order) Text {
	balance, err := a.balance(o)
	o.fault = errors.Join(o.fault, err)
	if balance < 0 {
		return plain("%s is %s in debt.", a.name, -balance)
	}
	return plain("%s has %s.", a.name, balance)
}

// closing warns whoever is about to delete the account's force or character, unless it holds nothing.
func (a account) closing(o *order) ([]Text, error) {
	balance, err := a.balance(o)
	if balance == 0 || !o.campaign.Settings.Economy {
		return nil, err
	}
	return []Text{a.standing(o).plain(" That account closes too, so settle it first with ").code("/ledger transfer").plain(".")}, err
}

// keeper is the player who may pay out of the account, if there is one.
func (a account) keeper(o *order) (rules.UserID, error) {
	if a.kind == forces().kind {
		s, err := forces().get(o, a.id)
		if s == nil {
			return "", err
		}
		return s.value.Owner, nil
	}
	s, err := characters().get(o, a.id)
	if s == nil {
		return "", err
	}
	return s.value.Player, nil
}
