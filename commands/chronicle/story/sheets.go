package story

import (
	"fmt"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/chronicle"
	"adjutant/commands/game"
	"adjutant/commands/game/liaison"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/words"
	"adjutant/store"
)

// mostUnits bounds the rosters, since each unit is read with its whole design.
const mostUnits = 1000

func (ch *chronicler) forces() error {
	titles, err := game.Forces().Titles(ch.Session)
	if err != nil {
		return err
	}
	units := 0
	for i, title := range titles {
		sheet, err := game.Forces().Get(ch.Session, title.ID)
		if err != nil {
			return err
		}
		faced, err := liaison.Faces(ch.Session, sheet)
		if err != nil {
			return err
		}
		if faced { // a gamemaster who plays against it reads the chronicle as the other players do
			continue
		}
		units += len(sheet.Value.Units())
		card, err := ch.forceCard(sheet)
		if err != nil {
			return err
		}
		added := units <= mostUnits && ch.page.Forces.Add(card)
		if !added {
			more := rules.Count(len(titles)-i, "more force")
			ch.page.Forces.Omitted = fmt.Sprintf("There is no room for %s. /force list has them all.", more)
			break
		}
	}
	return nil
}

func (ch *chronicler) forceCard(sheet *game.ForceSheet) (chronicle.Card, error) {
	if err := game.SeatCharacters(ch.Session, &sheet.Value); err != nil {
		return chronicle.Card{}, err
	}
	reply := slash.Reply{Title: sheet.Value.Name, Lines: words.Lines(cards.ForceSummary(ch.Call, &sheet.Value))}
	for _, lance := range sheet.Value.Fielded() {
		var lines []words.Text
		for i := range lance.Units {
			lines = append(lines, cards.ForceUnitLines(ch.Call, &lance.Units[i])...)
		}
		reply.AddField(cards.LanceHeading(lance), lines...)
	}
	return ch.cardWithBalance(reply, game.ForceAccount(sheet))
}

// cardWithBalance adds an account's balance, where there is an economy and the account is in use.
func (ch *chronicler) cardWithBalance(reply slash.Reply, account game.Account) (chronicle.Card, error) {
	inUse, err := account.InUse(ch.Session)
	if inUse && ch.Campaign.Settings.Economy {
		reply.Add(account.Standing(ch.Session))
	}
	return cardOf(reply), err
}

// cast lists the characters, those in play first.
func (ch *chronicler) cast() ([]*game.CharacterSheet, error) {
	all, err := game.ViewCharacters(ch.Session)
	var inPlay, retired []*game.CharacterSheet
	for _, sheet := range all {
		if sheet.Value.Retired {
			retired = append(retired, sheet)
		} else {
			inPlay = append(inPlay, sheet)
		}
	}
	return append(inPlay, retired...), err
}

func (ch *chronicler) characters(cast []*game.CharacterSheet) error {
	for i, sheet := range cast {
		reply, err := cards.CharacterAsSeen(ch.Call, sheet)
		if err != nil {
			return err
		}
		card, err := ch.cardWithBalance(reply, game.CharacterAccount(sheet.ID, sheet.Value.Name))
		if err != nil {
			return err
		}
		card.Portrait, err = ch.portraitOf(rules.Ref{ID: sheet.ID}, ch.Room())
		if err != nil {
			return err
		}
		added := ch.page.People.Add(card)
		if !added {
			more := rules.Count(len(cast)-i, "more character")
			ch.page.People.Omitted = fmt.Sprintf("There is no room for %s. /character list has them all.", more)
			break
		}
	}
	return nil
}

func (ch *chronicler) charts(cast []*game.CharacterSheet) error {
	people := make([]game.Account, len(cast))
	for i, sheet := range cast {
		people[i] = game.CharacterAccount(sheet.ID, sheet.Value.Name)
	}
	if err := ch.chart("Unspent XP", store.XP, people); err != nil || !ch.Campaign.Settings.Economy {
		return err
	}
	accounts, err := game.VisibleAccounts(ch.Session)
	if err != nil {
		return err
	}
	treasuries := slices.DeleteFunc(accounts, func(a game.Account) bool { return !a.OfForce() })
	if err := ch.chart("Treasury, in C-bills", store.CBills, treasuries); err != nil {
		return err
	}
	return ch.chart("Characters' C-bills", store.CBills, people)
}

// chart draws the first few accounts that have any line in a book.
func (ch *chronicler) chart(title string, book store.Book, accounts []game.Account) error {
	chart := chronicle.Chart{Title: title, From: ch.Campaign.Calendar.Start, To: ch.until}
	for _, a := range accounts {
		lines, err := a.MonthlyChanges(ch.Session, book)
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
