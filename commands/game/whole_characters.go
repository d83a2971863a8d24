package game

import (
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/dice"
	"adjutant/rules/force"
	"adjutant/rules/lifepath"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
	"adjutant/store"
)

// CharacterSheets holds whole characters, secret traits and all.
func (Whole) CharacterSheets() Collection[character.Character] { return characters() }

// CharactersInPlay reads every character who is still in play.
func (w Whole) CharactersInPlay() ([]*CharacterSheet, error) { return charactersInPlay(w.session) }

// EditCharacter begins a change to a whole character, which SaveCharacter keeps.
func (w Whole) EditCharacter(whole *CharacterSheet) (*character.Update, error) {
	return editCharacter(w.session, whole)
}

// EditOwnCharacter is EditCharacter for the character's player or a gamemaster. It refuses anyone else.
func (w Whole) EditOwnCharacter(id rules.SheetID) (*character.Update, error) {
	return editOwnCharacter(w.session, id)
}

// RemoveCharacter deletes a sheet, and gives its seats back to the pilots whom it relieved.
func (w Whole) RemoveCharacter(id rules.SheetID) error {
	if err := characters().Remove(w.session, id); err != nil {
		return err
	}
	return storeSeats(w.session, id)
}

// WalkOf joins a character's whole life to a change.
func (w Whole) WalkOf(u *character.Update) (*lifepath.Walk, error) { return walkOf(w.session, u) }

// SaveLife stores a walk's life, and leaves its character to SaveCharacter.
func (w Whole) SaveLife(walk *lifepath.Walk) error { return saveLife(w.session, walk) }

// SaveWalk stores a walk's life and its character.
func (w Whole) SaveWalk(walk *lifepath.Walk) error { return saveWalk(w.session, walk) }

// RollRide rolls a character's starting unit.
func (w Whole) RollRide(
	roller dice.Roller, whom string, rating regiment.Rating, class unit.Class, vehicle bool,
) (force.Unit, force.Remarks, error) {
	return rollRide(w.session, roller, whom, rating, class, vehicle)
}

// Tell journals a secret, and leaves it in the inboxes of its audience, but for the asker's.
func (w Whole) Tell(secret rules.Event) error { return w.session.tell(secret) }

// TellAllBut is Tell that leaves out a user who knows already, if there is one.
func (w Whole) TellAllBut(knows rules.UserID, letter store.Letter) error {
	return w.session.tellAllBut(knows, letter)
}
