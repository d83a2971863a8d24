package game

import (
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/store"
)

// WalkStory visits the entries up to a date that the asker may see and that were not undone, newest first,
// until visit returns false. To be quick, an entry has no dice, and one of a battle has no details.
func WalkStory(session *Session, until campaign.Date, visit func(store.Entry) bool) error {
	return session.stored.WalkBackHeadlines(session.viewer, until, visit)
}

// DetailsOf reads those of an entry's details that the asker may see.
func DetailsOf(session *Session, e store.Entry) ([]rules.Event, error) {
	return session.stored.Details(session.viewer, e)
}

// InUse reports whether the account holds anything, or has had an entry of its own.
func (a Account) InUse(session *Session) (bool, error) {
	if balance, err := a.Balance(session); balance != 0 || err != nil {
		return balance != 0, err
	}
	return session.stored.Opened(store.CBills, a.ID)
}

// MonthlyChanges sums the account's C-bills or XP for each month that changed them, oldest first.
func (a Account) MonthlyChanges(session *Session, book store.Book) ([]store.Posting, error) {
	return session.stored.MonthlyChanges(book, a.ID)
}
