package almanac

import (
	"slices"
	"sync"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/house"
	"adjutant/rules/lifepath"
)

// announceMonthlyXP says once what every character is about to earn.
func announceMonthlyXP(m *game.Month) error {
	all, err := unlock(m.Session).CharactersOf(m)
	if xp := m.Session.Campaign.Settings.House.Of(house.MonthlyXP); xp > 0 && len(all) > 0 {
		m.News(rules.Event{Fact: character.MonthlyXP{Amount: xp}})
	}
	return err
}

// charactersMonth gives each character in play a month of service.
func charactersMonth(m *game.Month) error {
	session := m.Session
	all, err := unlock(session).CharactersOf(m)
	if err != nil {
		return err
	}
	terms, err := game.CharacterTerms(session)
	if err != nil {
		return err
	}
	for _, whole := range all {
		u := game.UpdateOf(whole, terms)
		if m.Preview {
			u.Career().Foresee()
		} else {
			u.Career().Month(m.Dice().For("character %d", u.ID))
		}
		for _, event := range u.Routine {
			event.Subject = u.Ref()
			m.Routine(event)
		}
		for _, choice := range u.Waiting {
			m.Awaits(u.Player, rules.Event{Fact: character.XPAwaited{Character: u.Ref(), Options: choice.Options}})
		}
		reportOnCharacter(m, u, u.Events)
		if err := unlock(session).SaveCharacter(u); err != nil {
			return err
		}
	}
	return nil
}

// lifePathsMonth serves a month of each path that is on the calendar.
func lifePathsMonth(m *game.Month) error {
	session := m.Session
	// Most months have no such path, and then the catalogue is not read.
	paths := sync.OnceValues(func() (lifepath.Catalogue, error) { return game.LifePaths(session) })
	onCalendar := func(l *lifepath.Life) bool { return l.OnCalendar() != nil }
	return unlock(session).EachLife(onCalendar, func(whole *game.CharacterSheet, life *lifepath.Life) error {
		if whole.Value.Retired {
			return nil
		}
		u, err := unlock(session).EditCharacter(whole)
		if err != nil {
			return err
		}
		w := &lifepath.Walk{Life: life, Sheet: u, Dice: m.Dice().For("character %d", u.ID), Preview: m.Preview}
		w.Paths, err = paths()
		if err != nil {
			return err
		}
		waiting := len(life.Waiting)
		w.Month()
		reportOnCharacter(m, u, w.Scenes.Events(u.Player))
		if slices.ContainsFunc(life.Waiting[waiting:], func(q lifepath.Question) bool { return q.From.Secrecy == character.Open }) {
			m.Awaits(u.Player, rules.Event{Fact: lifepath.ChoiceAwaited{Character: u.Ref()}})
		}
		return unlock(session).SaveWalk(w)
	})
}

func reportOnCharacter(m *game.Month, u *character.Update, news []rules.Event) {
	m.UsesFigures(u.House...)
	for _, event := range news {
		event.Subject = u.Ref()
		m.News(event)
	}
}
