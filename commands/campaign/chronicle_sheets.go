package campaign

import (
	"errors"
	"fmt"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/chronicle"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

// chronicleUnits bounds the rosters, since each unit is read with its whole design.
const chronicleUnits = 1000

func (ch *chronicler) forces() error {
	titles, err := game.Forces().Titles(ch.Call.Session)
	units := 0
	for i, title := range titles {
		s, err := game.Forces().Get(ch.Call.Session, title.ID)
		if err != nil {
			return err
		}
		if err := game.SeatCharacters(ch.Call.Session, &s.Value); err != nil {
			return err
		}
		reply := slash.Reply{Title: s.Value.Name, Lines: append(words.Lines(cards.ForceSummary(ch.Call, &s.Value)), ch.means(game.ForceAccount(s))...)}
		for _, l := range s.Value.Fielded() {
			var lines []words.Text
			for i := range l.Units {
				lines = append(lines, cards.ForceUnitLines(ch.Call, &l.Units[i])...)
			}
			reply.AddField(cards.LanceHeading(l), lines...)
		}
		if units += len(s.Value.Units()); units > chronicleUnits || !ch.page.Forces.Add(cardOf(reply)) {
			ch.page.Forces.Omitted = fmt.Sprintf("There is no room for %s. /force list has them all.", rules.Count(len(titles)-i, "more force"))
			break
		}
	}
	return err
}

// means gives an account's balance, where there is an economy and the account is in use.
func (ch *chronicler) means(a game.Account) []words.Text {
	if !ch.Campaign.Settings.Economy {
		return nil
	}
	opened, err := ch.Stored.Opened(store.CBills, a.ID)
	if ch.Fault = errors.Join(ch.Fault, err); !opened {
		return nil
	}
	return []words.Text{a.Standing(ch.Call.Session)}
}

// cast lists the characters, those in play first.
func (ch *chronicler) cast() ([]*game.CharacterSheet, error) {
	all, err := game.Characters().Visible(ch.Call.Session)
	retired := func(s *game.CharacterSheet) bool { return s.Value.Retired }
	inPlay := slices.DeleteFunc(slices.Clone(all), retired)
	return append(inPlay, slices.DeleteFunc(all, func(s *game.CharacterSheet) bool { return !retired(s) })...), err
}

func (ch *chronicler) characters(cast []*game.CharacterSheet) error {
	for i, s := range cast {
		reply, err := cards.CharacterAsSeen(ch.Call, s)
		if err != nil {
			return err
		}
		if reply.Add(ch.means(game.CharacterAccount(s.ID, s.Value.Name))...); !ch.page.People.Add(cardOf(reply)) {
			ch.page.People.Omitted = fmt.Sprintf("There is no room for %s. /character list has them all.", rules.Count(len(cast)-i, "more character"))
			break
		}
	}
	return nil
}

func (ch *chronicler) charts(cast []*game.CharacterSheet) error {
	people := make([]game.Account, len(cast))
	for i, s := range cast {
		people[i] = game.CharacterAccount(s.ID, s.Value.Name)
	}
	if err := ch.chart("Unspent XP", store.XP, people); err != nil || !ch.Campaign.Settings.Economy {
		return err
	}
	treasuries, err := game.VisibleAccounts(ch.Call.Session)
	treasuries = slices.DeleteFunc(treasuries, func(a game.Account) bool { return a.Kind == game.Characters().Kind })
	return errors.Join(err, ch.chart("Treasury, in C-bills", store.CBills, treasuries), ch.chart("Characters' C-bills", store.CBills, people))
}

// chart draws the first few accounts that have any line in a book.
func (ch *chronicler) chart(title string, book store.Book, accounts []game.Account) error {
	chart := chronicle.Chart{Title: title, From: ch.Campaign.Calendar.Start, To: ch.until}
	for _, a := range accounts {
		lines, err := ch.Stored.MonthlyChanges(book, a.ID)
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
		series := chronicle.Series{Name: a.Name}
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
