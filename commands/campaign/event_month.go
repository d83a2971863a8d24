package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/dice"
	"adjutant/rules/event"
	"adjutant/rules/force"
)

// EventsMonth brings about the events that fall due, and removes those that are over.
func EventsMonth(call *slash.Call, d *game.Month) error {
	all, err := Events().Every(call.Session)
	for _, s := range all {
		if s.Value.Due(call.Today()) {
			err = errors.Join(err, happen(call, d, s))
		}
		if s.Value.Over(call.Today()) {
			err = errors.Join(err, Events().Remove(call.Session, s.ID))
		}
	}
	return err
}

func happen(call *slash.Call, d *game.Month, s *game.Sheet[event.Event]) (err error) {
	e := s.Value
	text := e.Text
	if roll := rollOf(e); roll != "" && d.Preview {
		text += " · will roll " + roll
	} else if roll != "" {
		result, err := rollEvent(call, e, call.MonthDice().For("event %d", s.ID).SeenBy(e.Audience))
		if err != nil {
			return err
		}
		text += " · " + result
	}
	d.Report("", rules.Note{Text: text, Audience: e.Audience})
	if awardOf(call, e) == "" {
		return nil
	}
	awarded, err := awardedBy(call, e)
	var called []string
	for _, a := range awarded {
		called, err = append(called, a.Name), errors.Join(err, award(call, e, a))
	}
	if len(called) > 0 {
		d.Report("", rules.Note{Text: fmt.Sprintf("%s to %s.", awardOf(call, e), rules.AllOf(called)), Audience: e.Audience})
	}
	return err
}

// rollOf says what an event rolls, or "" if it rolls nothing.
func rollOf(e event.Event) string {
	switch {
	case len(e.Results) > 0:
		return e.Results.Dice()
	case e.Table != "" && e.Column != force.Heading{}:
		return fmt.Sprintf("on %s, %s", e.Table, e.Column)
	case e.Table != "":
		return "on " + string(e.Table)
	}
	return ""
}

// rollEvent words the result. A table that has been removed or broken since must not stop the month.
func rollEvent(call *slash.Call, e event.Event, roller dice.Roller) (string, error) {
	purpose := rules.Excerpt(e.Text, slash.NameLength)
	if len(e.Results) > 0 {
		total, text := e.Results.Roll(roller, purpose)
		return fmt.Sprintf("rolled %d on %s: %s", total, e.Results.Dice(), text), nil
	}
	g, err := game.ForceGenerator(call.Session)
	if err != nil {
		return "", err
	}
	g.Dice = roller
	row, err := g.RollRow(purpose, e.Table, e.Column)
	if refusal, refused := errors.AsType[rules.Refusal](err); refused {
		return "not rolled: " + refusal.Error(), nil
	}
	if year := g.LateYear(row.Name); year != 0 {
		return fmt.Sprintf("rolled on %s: %s (a design of %d, after the campaign's year)", e.Table, row, year), err
	}
	return fmt.Sprintf("rolled on %s: %s", e.Table, row), err
}

// awardOf words what an event gives each of those awarded, or is "" if that is nothing.
func awardOf(call *slash.Call, e event.Event) string {
	var parts []string
	if e.XP != 0 {
		parts = append(parts, fmt.Sprintf("%+d XP", e.XP))
	}
	if e.CBills != 0 && call.Campaign.Settings.Economy {
		parts = append(parts, e.CBills.Signed())
	}
	return rules.AllOf(parts)
}

// awardedBy lists who gets an event's award today. Nobody does in place of one who is deleted or retired.
func awardedBy(call *slash.Call, e event.Event) ([]game.Account, error) {
	accounts, err := game.EveryAccount(call.Session)
	var awarded []game.Account
	for _, a := range slices.DeleteFunc(accounts, func(a game.Account) bool { return a.ID != e.To && (e.To != 0 || a.Kind != game.Characters().Kind) }) {
		s, failure := game.Characters().Get(call.Session, a.ID)
		if err = errors.Join(err, failure); s == nil || !s.Value.Retired {
			awarded = append(awarded, a)
		}
	}
	return awarded, err
}

func award(call *slash.Call, e event.Event, to game.Account) error {
	reason := rules.Excerpt(e.Text, slash.ReasonLength)
	if to.Audience = cmp.Or(to.Audience, e.Audience); call.Campaign.Settings.Economy {
		if err := to.Post(call.Session, e.CBills, reason); err != nil {
			return err
		}
	}
	s, err := game.Characters().Get(call.Session, to.ID)
	if s == nil {
		return err
	}
	edit, err := game.EditCharacter(call.Session, s)
	if err != nil {
		return err
	}
	if e.Audience.Secret() {
		edit.Secrecy = character.GamemasterOnly // keeps the reason out of the XP ledger
	}
	edit.Experience().Award(e.XP, reason)
	return game.SaveCharacter(call.Session, edit)
}
