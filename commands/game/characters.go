package game

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/store"
)

// CharacterSheet is a character with its id. Outside this package it is always a view.
type CharacterSheet = Sheet[character.Character]

// characterKind is what characters are stored under.
const characterKind = store.CharacterKind

// characters holds whole sheets, secret traits and all.
func characters() Collection[character.Character] {
	return Collection[character.Character]{
		Kind: characterKind, Noun: "character", Limit: 500,
		Describe: func(c character.Character) Title { return Title{Name: c.Name} },
	}
}

func viewOfCharacter(whole *CharacterSheet, viewer rules.Viewer) *CharacterSheet {
	if whole == nil {
		return nil
	}
	return &CharacterSheet{ID: whole.ID, Value: *whole.Value.SeenBy(viewer)}
}

// ViewCharacters gives every character as the asker may see it, oldest first.
func ViewCharacters(session *Session) ([]*CharacterSheet, error) {
	all, err := characters().every(session)
	for i, whole := range all {
		all[i] = viewOfCharacter(whole, session.viewer)
	}
	return all, err
}

// OwnCharactersInPlay gives views of the asker's characters who have not retired.
func OwnCharactersInPlay(session *Session) ([]*CharacterSheet, error) {
	all, err := charactersInPlay(session)
	var own []*CharacterSheet
	for _, whole := range all {
		if whole.Value.Player == session.User.ID {
			own = append(own, viewOfCharacter(whole, session.viewer))
		}
	}
	return own, err
}

// charactersInPlay reads every character who has not retired.
func charactersInPlay(session *Session) ([]*CharacterSheet, error) {
	all, err := characters().every(session)
	return slices.DeleteFunc(all, func(s *CharacterSheet) bool { return s.Value.Retired }), err
}

// AnyCharacter reports whether the campaign has one, without reading any.
func AnyCharacter(session *Session) (bool, error) {
	titles, err := characters().Titles(session)
	return len(titles) > 0, err
}

// SuggestCharacters lists the names that fit what has been typed so far.
func SuggestCharacters(session *Session, typed string, most int) ([]string, error) {
	index, err := characters().Index(session)
	return index.Suggest(typed, most), err
}

// FindCharacter gives a view of the character that a typed name means or, with none typed, of the asker's only one.
func FindCharacter(session *Session, typed string) (*CharacterSheet, error) {
	if typed != "" {
		whole, err := characters().Find(session, typed)
		return viewOfCharacter(whole, session.viewer), err
	}
	own, err := OwnCharactersInPlay(session)
	switch {
	case err != nil:
		return nil, err
	case len(own) == 0:
		return nil, rules.Refuse("You have no character in play here. Name one with character:, or make yours with /character create.")
	case len(own) == 1:
		return own[0], nil
	}
	var called []string
	for _, s := range own[:min(len(own), 5)] {
		called = append(called, s.Value.Name)
	}
	return nil, rules.Refuse("You have %d characters. Say which with character:, such as %s.", len(own), rules.OneOf(called))
}

// OwnCharacter is FindCharacter for the character's player or a gamemaster. It refuses anyone else.
func OwnCharacter(session *Session, typed string) (*CharacterSheet, error) {
	found, err := FindCharacter(session, typed)
	if err != nil {
		return nil, err
	}
	return found, mayActFor(session, &found.Value)
}

func mayActFor(session *Session, c *character.Character) error {
	if c.AnswersTo(session.Campaign.Viewer(session.User.ID)) {
		return nil
	}
	return rules.Refuse("%s is %s's character. Only they or a gamemaster can use /%s for it.",
		c.Name, session.NameOf(c.Player), session.Command)
}

// CharacterTerms are what the campaign brings to the rules of its characters today.
func CharacterTerms(session *Session) (character.Terms, error) {
	regiments, err := session.Regiments()
	return character.Terms{Settings: session.Campaign.Settings, Today: session.Today(), Regiments: regiments}, err
}

// XPLedger gives a character's movements of XP as the asker may see them, oldest first.
func XPLedger(session *Session, id rules.SheetID) ([]store.Posting, error) {
	return session.stored.Ledger(session.viewer, store.XP, id)
}

// UpdateOf begins changing a whole character. The change is kept by saveCharacter.
func UpdateOf(whole *CharacterSheet, terms character.Terms) *character.Update {
	u := whole.Value.Update(terms)
	u.ID = whole.ID
	return u
}

// editCharacter is updateOf under the campaign's terms.
func editCharacter(session *Session, whole *CharacterSheet) (*character.Update, error) {
	terms, err := CharacterTerms(session)
	return UpdateOf(whole, terms), err
}

// editOwnCharacter loads a character whole, for its player or a gamemaster to change.
func editOwnCharacter(session *Session, id rules.SheetID) (*character.Update, error) {
	whole, err := characters().load(session, id)
	if whole == nil {
		return nil, cmp.Or(err, rules.Refuse("That character has been deleted."))
	}
	if err := mayActFor(session, &whole.Value); err != nil {
		return nil, err
	}
	return editCharacter(session, whole)
}

// SheetOfUpdate gives the character as it stands after a change.
func SheetOfUpdate(u *character.Update) *CharacterSheet {
	return &CharacterSheet{ID: u.ID, Value: *u.Character}
}

// saveCharacter stores a changed character, and keeps the XP ledger in step with the sheet.
// All that a character does ends here, even a check that changes nothing, so this is where the dead and the retired are refused.
func saveCharacter(session *Session, u *character.Update) error {
	if err := u.Permitted(); err != nil {
		return err
	}
	u.Experience().Cap()
	for _, line := range u.Ledger {
		err := session.stored.Post(store.Posting{
			Book: store.XP, Account: u.ID, Purse: string(line.Account),
			Amount: int64(line.Amount), Reason: line.Reason, Date: session.Today(),
		})
		if err != nil {
			return err
		}
	}
	u.Ledger = nil
	if err := characters().Put(session, SheetOfUpdate(u)); err != nil || !u.LeftPlay() {
		return err
	}
	return storeSeats(session, u.ID)
}
