package game

import (
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/names"
	"adjutant/rules/words"
	"adjutant/store"
)

// MostCBills bounds one entry.
const MostCBills = 1_000_000_000

// Account is the C-bills of one force or character. Its balance is the sum of its ledger lines.
type Account struct {
	ID       rules.SheetID
	Kind     store.Kind
	Name     string
	Audience rules.Audience
}

// ForceAccount is as secret as its force.
func ForceAccount(s *ForceSheet) Account {
	return Account{ID: s.ID, Kind: Forces().Kind, Name: s.Value.Name, Audience: s.Value.Audience()}
}

// CharacterAccount is never secret.
func CharacterAccount(id rules.SheetID, name string) Account {
	return Account{ID: id, Kind: characterKind, Name: name}
}

// Ref names the account for a fact.
func (a Account) Ref() rules.Ref { return rules.Ref{ID: a.ID, Name: a.Name} }

// OfForce is false of a character's account.
func (a Account) OfForce() bool { return a.Kind == Forces().Kind }

// EveryAccount lists the forces' accounts and then the characters', secret ones too.
func (w Whole) EveryAccount() ([]Account, error) {
	session := w.session
	ofForces, err := session.stored.Titles(Forces().Kind)
	ofCharacters, failure := session.stored.Titles(characterKind)
	var all []Account
	for _, title := range slices.Concat(ofForces, ofCharacters) {
		all = append(all, Account{ID: title.ID, Kind: title.Kind, Name: title.Name, Audience: title.Audience})
	}
	return all, errors.Join(err, failure)
}

// VisibleAccounts lists those that the asker may see.
func VisibleAccounts(session *Session) ([]Account, error) {
	all, err := Whole{session}.EveryAccount()
	return slices.DeleteFunc(all, func(a Account) bool { return !session.viewer.Sees(a.Audience) }), err
}

// AccountIndex tells a force from a character of the same name by adding its kind.
func AccountIndex(session *Session) (*names.Index[Account], error) {
	all, err := VisibleAccounts(session)
	called := map[string]int{}
	for _, a := range all {
		called[names.Fold(a.Name)]++
	}
	return names.NewIndex("force or character", all, func(a Account) []string {
		if called[names.Fold(a.Name)] > 1 {
			return []string{a.Name + " (" + string(a.Kind) + ")"}
		}
		return []string{a.Name}
	}), err
}

// FindAccount finds one that the asker may see. A secret force's keeps the whole order secret.
func FindAccount(session *Session, typed string) (Account, error) {
	index, err := AccountIndex(session)
	if err != nil {
		return Account{}, err
	}
	a, err := index.Find(typed)
	session.KeepTo(a.Audience)
	return a, err
}

// Balance adds up the account's lines.
func (a Account) Balance(session *Session) (rules.CBills, error) {
	sum, err := session.stored.Balance(store.CBills, a.ID)
	return rules.CBills(sum), err
}

// Lines returns the account's entries as the asker may see them, oldest first.
func (a Account) Lines(session *Session) ([]store.Posting, error) {
	return session.stored.Ledger(session.viewer, store.CBills, a.ID)
}

// Statement says what the account holds.
func (a Account) Statement(session *Session) economy.Balance {
	balance, err := a.Balance(session)
	session.fault = errors.Join(session.fault, err)
	return economy.Balance{Account: a.Ref(), Amount: balance}
}

// Standing is the line that closes a reply about money: "Anvil has 50,000 C-bills."
func (a Account) Standing(session *Session) words.Text {
	return a.Statement(session).Words(session.Names())
}

// Routine gives the pay or upkeep that the next month will book. Its sum is 0 if there is none.
func (a Account) Routine(session *Session) (economy.Booking, error) {
	figures := session.Campaign.Settings.House
	if !a.OfForce() {
		roll, err := Whole{session}.ReadPayroll()
		return roll[a.ID], err
	}
	if owes, err := a.OwesUpkeep(session); !owes {
		return economy.UpkeepPaid{}, err
	}
	s, err := Forces().load(session, a.ID)
	if s == nil {
		return economy.UpkeepPaid{}, err
	}
	return economy.Upkeep(a.ID, &s.Value, figures), nil
}

// OwesUpkeep is true of a force whose account its own player or a gamemaster has used. Until then, nobody is counting its money.
func (a Account) OwesUpkeep(session *Session) (bool, error) {
	return session.stored.Opened(store.CBills, a.ID)
}

// Keeper is the player who may pay out of the account, if there is one.
func (a Account) Keeper(session *Session) (rules.UserID, error) {
	if a.OfForce() {
		s, err := Forces().load(session, a.ID)
		if s == nil {
			return "", err
		}
		return s.Value.Owner, nil
	}
	s, err := characters().load(session, a.ID)
	if s == nil {
		return "", err
	}
	return s.Value.Player, nil
}
