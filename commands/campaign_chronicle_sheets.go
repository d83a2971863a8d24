package commands

import (
	"errors"
	"fmt"
	"slices"

	"adjutant/commands/chronicle"
	"adjutant/rules"
	"adjutant/store"
)

// chronicleUnits bounds the rosters, since each unit is read with its whole design.
const chronicleUnits = 1000

func (ch *chronicler) forces() error {
	titles, err := forces().titles(ch.order)
	units := 0
	for i, title := range titles {
		s, err := forces().get(ch.order, title.ID)
		if err != nil {
			return err
		}
		if err := seatCharacters(ch.order, &s.value); err != nil {
			return err
		}
		reply := Reply{Title: s.value.Name, Lines: append(plainLines(forceSummary(ch.order, &s.value)), ch.means(forceAccount(s))...)}
		for _, l := range s.value.Fielded() {
			var lines []Text
			for i := range l.Units {
				lines = append(lines, forceUnitLines(ch.order, &l.Units[i])...)
			}
			reply.field(lanceHeading(l), lines...)
		}
		if units += len(s.value.Units()); units > chronicleUnits || !ch.page.Forces.Add(cardOf(reply)) {
			ch.page.Forces.Omitted = fmt.Sprintf("There is no room for %s. /force list has them all.", rules.Count(len(titles)-i, "more force"))
			break
		}
	}
	return err
}

// means gives an account's balance, where there is an economy and the account is in use.
func (ch *chronicler) means(a account) []Text {
	if !ch.campaign.Settings.Economy {
		return nil
	}
	opened, err := ch.books.Opened(store.CBills, a.id)
	if ch.fault = errors.Join(ch.fault, err); !opened {
		return nil
	}
	return []Text{a.standing(ch.order)}
}

// cast lists the characters, those in play first.
func (ch *chronicler) cast() ([]*characterSheet, error) {
	all, err := characters().visible(ch.order)
	retired := func(s *characterSheet) bool { return s.value.Retired }
	inPlay := slices.DeleteFunc(slices.Clone(all), retired)
	return append(inPlay, slices.DeleteFunc(all, func(s *characterSheet) bool { return !retired(s) })...), err
}

func (ch *chronicler) characters(cast []*characterSheet) error {
	for i, s := range cast {
		reply, err := characterAsSeen(ch.order, s)
		if err != nil {
			return err
		}
		if reply.add(ch.means(characterAccount(s.id, s.value.Name))...); !ch.page.People.Add(cardOf(reply)) {
			ch.page.People.Omitted = fmt.Sprintf("There is no room for %s. /character list has them all.", rules.Count(len(cast)-i, "more character"))
			break
		}
	}
	return nil
}

func (ch *chronicler) charts(cast []*characterSheet) error {
	people := make([]account, len(cast))
	for i, s := range cast {
		people[i] = characterAccount(s.id, s.value.Name)
	}
	if err := ch.chart("Unspent XP", store.XP, people); err != nil || !ch.campaign.Settings.Economy {
		return err
	}
	treasuries, err := visibleAccounts(ch.order)
	treasuries = slices.DeleteFunc(treasuries, func(a account) bool { return a.kind == characters().kind })
	return errors.Join(err, ch.chart("Treasury, in C-bills", store.CBills, treasuries), ch.chart("Characters' C-bills", store.CBills, people))
}

// chart draws the first few accounts that have any line in a book.
func (ch *chronicler) chart(title string, book store.Book, accounts []account) error {
	chart := chronicle.Chart{Title: title, From: ch.campaign.Calendar.Start, To: ch.until}
	for _, a := range accounts {
		lines, err := ch.books.MonthlyChanges(book, a.id)
		if err != nil {
			return err
		}
		if len(lines) == 0 {
			continue
		}
		if len(chart.Series) == chronicle.MostSeries {
			chart.Omitted = fmt.Sprintf("Only the first %d are drawn.", chronicle.MostSeries)
			break
		}
		series := chronicle.Series{Name: a.name}
		for _, line := range lines {
			series.Changes = append(series.Changes, chronicle.Change{Date: line.Date, Amount: line.Amount})
		}
		chart.Series = append(chart.Series, series)
	}
	if len(chart.Series) > 0 {
		ch.page.Charts = append(ch.page.Charts, chart)
	}
	return nil
}
