package commands

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/dice"
	"adjutant/rules/event"
	"adjutant/rules/force"
)

// eventsMonth brings about the events that fall due, and removes those that are over.
func eventsMonth(o *order, d *digest) error {
	all, err := events().every(o)
	for _, s := range all {
		if s.value.Due(o.today()) {
			err = errors.Join(err, happen(o, d, s))
		}
		if s.value.Over(o.today()) {
			err = errors.Join(err, events().remove(o, s.id))
		}
	}
	return err
}

func happen(o *order, d *digest, s *sheet[event.Event]) (err error) {
	e := s.value
	text := e.Text
	if roll := rollOf(e); roll != "" && d.preview {
		text += " · will roll " + roll
	} else if roll != "" {
		result, err := rollEvent(o, e, o.monthDice().For("event %d", s.id).SeenBy(e.Audience))
		if err != nil {
			return err
		}
		text += " · " + result
	}
	d.report("", rules.Note{Text: text, Audience: e.Audience})
	if awardOf(o, e) == "" {
		return nil
	}
	awarded, err := awardedBy(o, e)
	var called []string
	for _, a := range awarded {
		called, err = append(called, a.name), errors.Join(err, award(o, e, a))
	}
	if len(called) > 0 {
		d.report("", rules.Note{Text: fmt.Sprintf("%s to %s.", awardOf(o, e), rules.AllOf(called)), Audience: e.Audience})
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
func rollEvent(o *order, e event.Event, roller dice.Roller) (string, error) {
	purpose := rules.Excerpt(e.Text, nameLength)
	if len(e.Results) > 0 {
		total, text := e.Results.Roll(roller, purpose)
		return fmt.Sprintf("rolled %d on %s: %s", total, e.Results.Dice(), text), nil
	}
	g, err := forceGenerator(o)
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
func awardOf(o *order, e event.Event) string {
	var parts []string
	if e.XP != 0 {
		parts = append(parts, fmt.Sprintf("%+d XP", e.XP))
	}
	if e.CBills != 0 && o.campaign.Settings.Economy {
		parts = append(parts, e.CBills.Signed())
	}
	return rules.AllOf(parts)
}

// awardedBy lists who gets an event's award today. Nobody does in place of one who is deleted or retired.
func awardedBy(o *order, e event.Event) ([]account, error) {
	accounts, err := everyAccount(o)
	var awarded []account
	for _, a := range slices.DeleteFunc(accounts, func(a account) bool { return a.id != e.To && (e.To != 0 || a.kind != characters().kind) }) {
		s, failure := characters().get(o, a.id)
		if err = errors.Join(err, failure); s == nil || !s.value.Retired {
			awarded = append(awarded, a)
		}
	}
	return awarded, err
}

func award(o *order, e event.Event, to account) error {
	reason := rules.Excerpt(e.Text, reasonLength)
	if to.audience = cmp.Or(to.audience, e.Audience); o.campaign.Settings.Economy {
		if err := to.post(o, e.CBills, reason); err != nil {
			return err
		}
	}
	s, err := characters().get(o, to.id)
	if s == nil {
		return err
	}
	edit, err := editCharacter(o, s)
	if err != nil {
		return err
	}
	if e.Audience.Secret() {
		edit.Secrecy = character.GamemasterOnly // keeps the reason out of the XP ledger
	}
	edit.AwardXP(e.XP, reason)
	return edit.save(o)
}
