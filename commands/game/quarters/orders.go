package quarters

import (
	"cmp"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/downtime"
	"adjutant/rules/force"
)

// Choose sets a character's activity, and journals it unless it was set already.
func Choose(session *game.Session, id rules.SheetID, plan downtime.Plan) (downtime.Planned, error) {
	o, err := edit(session, id)
	if err != nil {
		return downtime.Planned{}, err
	}
	planned, err := o.Choose(plan)
	if err != nil {
		return planned, err
	}
	if err := save(session, o); err != nil || !unlock(session).Stored().Unjournalled() {
		return planned, err
	}
	return planned, session.Record(planned)
}

// Answer settles the event of that title. One that comes from a secret person keeps the whole order secret.
func Answer(session *game.Session, id rules.SheetID, title, option string) (downtime.Settled, error) {
	o, err := edit(session, id)
	if err != nil {
		return downtime.Settled{}, err
	}
	scenes := o.Scenes()
	i := slices.IndexFunc(scenes, func(s downtime.Scene) bool { return s.Title == title })
	if i < 0 {
		return downtime.Settled{}, rules.Refuse("That no longer waits for %s's answer. /log has what came of it.", o.Sheet.Name)
	}
	session.KeepTo(o.Sheet.Audience(scenes[i].Person.Secrecy()))
	// These dice are the same after any undo, whichever option is then taken, and new when the event comes again.
	roller := session.DiceFor("character %d in %s of month %d", id, title, scenes[i].Month).SeenBy(session.Audience())
	settled, err := o.Answer(scenes[i], option, roller)
	if err != nil {
		return settled, err
	}
	return settled, cmp.Or(book(session, settled), save(session, o))
}

// book refuses a price that the character cannot pay.
func book(session *game.Session, settled downtime.Settled) error {
	account := game.CharacterAccount(settled.Character.ID, settled.Character.Name)
	if err := account.Spend(session, settled.Paid, settled.Title); err != nil {
		return err
	}
	return account.Post(session, settled.Gained, settled.Title)
}

// AskForTeacher spends one of a character's favours on XP.
func AskForTeacher(session *game.Session, id rules.SheetID) (downtime.FavourCalledIn, error) {
	o, err := edit(session, id)
	if err != nil {
		return downtime.FavourCalledIn{}, err
	}
	called, err := o.AskForTeacher()
	if err != nil {
		return called, err
	}
	return called, save(session, o)
}

// Doubtful gives the requisition that a character's favour would bring, and its force. They are nil if there is none.
func Doubtful(session *game.Session, o downtime.OffDuty) (*force.Requisition, *game.ForceSheet, error) {
	if !session.Campaign.Settings.Economy {
		return nil, nil, nil
	}
	all, err := game.Forces().Visible(session)
	for _, s := range forcesOf(o.Sheet, all) {
		if r := downtime.Doubtful(&s.Value, session.Campaign.Calendar); r != nil {
			return r, s, err
		}
	}
	return nil, nil, err
}

// AskForSupply spends one of a character's favours on a requisition.
func AskForSupply(session *game.Session, id rules.SheetID) (downtime.FavourCalledIn, error) {
	o, err := edit(session, id)
	if err != nil {
		return downtime.FavourCalledIn{}, err
	}
	r, own, err := Doubtful(session, o)
	if r == nil {
		return downtime.FavourCalledIn{}, cmp.Or(err, rules.Refuse("%s's force has no requisition that needs a favour.", o.Sheet.Name))
	}
	called, err := o.AskForSupply(r, session.Campaign.Calendar)
	if err != nil {
		return called, err
	}
	return called, cmp.Or(game.Forces().Put(session, own), save(session, o))
}
