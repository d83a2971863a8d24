package commands

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/store"
)

type characterSheet = sheet[character.Character]

func characters() shelf[character.Character] {
	return shelf[character.Character]{
		kind: "character", noun: "character", limit: 500,
		cover: func(c character.Character) cover { return cover{name: c.Name} },
	}
}

// character declares the option that names a character.
func (c *Command) character(summary string) option[string] {
	return c.text("character", summary, searchLength).completedBy(characters().complete)
}

// anyCharacter finds the character that the option names or, if it was left out, the asker's only one.
func anyCharacter(o *order, who option[string]) (*characterSheet, error) {
	if who.given(o) {
		return characters().find(o, who.get(o))
	}
	own, err := charactersOf(o, o.user.ID)
	if err != nil {
		return nil, err
	}
	own = slices.DeleteFunc(own, func(s *characterSheet) bool { return s.value.Retired })
	switch len(own) {
	case 0:
		return nil, rules.Refuse("You have no character in play here. Name one with character:, or make yours with /character create.")
	case 1:
		return own[0], nil
	}
	var called []string
	for _, s := range own[:min(len(own), 5)] {
		called = append(called, s.value.Name)
	}
	return nil, rules.Refuse("You have %d characters. Say which with character:, such as %s.", len(own), rules.OneOf(called))
}

func charactersOf(o *order, player rules.UserID) ([]*characterSheet, error) {
	all, err := characters().every(o)
	return slices.DeleteFunc(all, func(s *characterSheet) bool { return s.value.Player != player }), err
}

// ownCharacter opens a character for its player or a gamemaster, and refuses anyone else.
func ownCharacter(o *order, who option[string]) (*characterEdit, error) {
	s, err := anyCharacter(o, who)
	if err != nil {
		return nil, err
	}
	if c := &s.value; c.Player != o.user.ID && !o.campaign.Members.IsGamemaster(o.user.ID) {
		return nil, rules.Refuse("%s is %s's character. Only they or a gamemaster can use /%s for it.", c.Name, o.nameOf(c.Player), o.request.Command)
	}
	return editCharacter(o, s)
}

// changes completes an order that changes one character and answers with what changed.
func (c *Command) changes(who option[string], change func(*order, *characterEdit) error) *Command {
	return c.does(func(o *order) (Reply, error) {
		e, err := ownCharacter(o, who)
		if err != nil {
			return Reply{}, err
		}
		if err := change(o, e); err != nil {
			return Reply{}, err
		}
		return e.answer(o)
	})
}

// characterEdit is a character being changed. Saving it keeps the ledger in step with the sheet.
type characterEdit struct {
	*character.Update
	id rules.SheetID
	// remarks follow the changes in the answer.
	remarks []Text
}

func editCharacter(o *order, s *characterSheet) (*characterEdit, error) {
	e := &characterEdit{Update: s.value.Update(o.campaign.Settings, o.today()), id: s.id}
	var err error
	e.Regiments, err = o.regiments()
	return e, err
}

func (e *characterEdit) sheet() *characterSheet {
	return &characterSheet{id: e.id, value: *e.Character}
}

func (e *characterEdit) save(o *order) error {
	if e.XP > character.MaxXP || e.XP < -character.MaxXP {
		e.AwardXP(min(max(e.XP, -character.MaxXP), character.MaxXP)-e.XP, "the most that a sheet holds")
	}
	for _, line := range e.Ledger {
		posting := store.Posting{Book: store.XP, Account: e.id, Purse: string(line.Account), Amount: int64(line.Amount), Reason: line.Reason, Date: o.today()}
		if err := o.books.Post(posting); err != nil {
			return err
		}
	}
	e.Ledger = nil
	return characters().put(o, e.sheet())
}

// answer saves the character and tells what changed. An order whose every
// change is secret is itself secret; otherwise its secrets go to the inboxes.
func (e *characterEdit) answer(o *order) (Reply, error) {
	if len(e.Notes) == 0 {
		return Reply{}, rules.Refuse("That would change nothing on %s's sheet. /character show has it as it stands.", e.Name)
	}
	if !o.audience.Secret() && !slices.ContainsFunc(e.Notes, func(n rules.Note) bool { return !n.Audience.Secret() }) {
		o.audience = e.Notes[0].Audience
	}
	var told []string
	for _, note := range e.Notes {
		if !note.Audience.Secret() || note.Audience == o.audience && o.viewer.Sees(note.Audience) {
			told = append(told, note.Text)
		}
		if note.Audience.Secret() {
			if err := o.tell(rules.Note{Text: e.Name + " " + note.Text + ".", Audience: note.Audience}.Event()); err != nil {
				return Reply{}, err
			}
		}
	}
	reply := Reply{Lines: slices.Concat(sentences(e.Name, told), e.remarks), Footer: houseFooter(o, e.House...)}
	return reply, e.save(o)
}

// sentences tells what someone did: "Fox joins the Guards." and then "Gains Wealth (+1)."
func sentences(name string, phrases []string) []Text {
	lines := make([]Text, len(phrases))
	for i, phrase := range phrases {
		if i == 0 {
			lines[i] = bold("%s", name).plain(" %s.", phrase)
		} else {
			lines[i] = plain("%s%s.", strings.ToUpper(phrase[:1]), phrase[1:])
		}
	}
	return lines
}

// digest saves the character and reports its changes in the month's digest.
func (e *characterEdit) digest(o *order, d *digest) error {
	d.house = append(d.house, e.House...)
	for _, note := range e.Notes {
		d.report(e.Name, note)
	}
	return e.save(o)
}

// completeFrom makes a completer out of what the named character offers, as the asker may see it.
func completeFrom[T ~string](who option[string], offered func(*characterEdit) []T) completer {
	return func(o *order, typed string) ([]string, error) {
		s, err := anyCharacter(o, who)
		if err != nil {
			s = &characterSheet{} // no character has been picked yet
		}
		e, err := editCharacter(o, &characterSheet{id: s.id, value: *s.value.SeenBy(o.viewer)})
		return names.Among("", offered(e)).Suggest(typed, maxSuggestions), err
	}
}

// attribute declares the option that names an attribute, by its abbreviation or in full.
func (c *Command) attribute(summary string) option[string] {
	return c.text("attribute", summary, nameLength).completedBy(func(_ *order, typed string) ([]string, error) {
		return character.SuggestAttributes(typed), nil
	})
}

// skill declares the option that names a skill. The character's own are suggested first.
func (c *Command) skill(name, summary string, who option[string]) option[string] {
	return c.text(name, summary, searchLength).completedBy(completeFrom(who, func(e *characterEdit) []character.SkillName { return e.SkillNames() }))
}
