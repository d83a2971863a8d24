package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/store"
)

// WalkStory visits the orders up to a date that the asker may see and that were not undone, newest first,
// until visit returns false. To be quick, an entry has only its date, audience and headline.
func WalkStory(session *Session, until campaign.Date, visit func(store.Entry) bool) error {
	return session.stored.WalkBackHeadlines(session.viewer, until, visit)
}

// NewsOf gives the news of a month's entry that the asker may see.
func NewsOf(session *Session, month store.Entry) ([]rules.Event, error) {
	details, err := session.stored.Details(session.viewer, month)
	news := slices.DeleteFunc(details, func(e rules.Event) bool { return !e.News })
	for i := range news {
		news[i] = store.Undated(news[i], month.Date)
	}
	return news, err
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
