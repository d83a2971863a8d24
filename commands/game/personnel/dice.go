package personnel

import (
	"errors"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/character"
)

// claimRoll lets a character be given dice that make it what it is. A player has them for one character, and for
// another only after that one's death or on a gamemaster's word: otherwise they could make several and keep the best.
func claimRoll(session *game.Session, u *character.Update, purpose game.RollPurpose) error {
	rolls, err := unlock(session).SeenRolls()
	if _, claimed := rolls.Of(purpose, u.ID); claimed || err != nil || session.Campaign.Members.IsGamemaster(u.Player) {
		return err
	}
	claim := game.SeenRoll{For: purpose, Player: u.Player, Sheet: u.ID}
	earlier := rolls.By(purpose, u.Player)
	if _, allowed := rolls.Of(game.AnyForCharacter, u.ID); allowed || len(earlier) == 0 || session.Viewer().Gamemaster {
		return unlock(session).NoteRoll(claim)
	}
	for _, roll := range earlier {
		other, err := characters(session).Load(unlock(session), roll.Sheet)
		if err != nil {
			return err
		}
		if other != nil && other.Value.Dead {
			return unlock(session).NoteRoll(claim, roll)
		}
	}
	what := map[game.RollPurpose]string{game.ForRide: "a ride", game.ForLifePaths: "Life Paths"}[purpose]
	return rules.Refuse("You have already rolled %s for another character. Only a gamemaster can roll again, "+
		"or give %s dice of their own with /character dice.", what, u.Name)
}

// noteRollsOf keeps what a character had rolled before it is deleted, which an earlier version did not note at the time.
func noteRollsOf(session *game.Session, u *character.Update) error {
	w, err := unlock(session).WalkOf(u)
	if err != nil || u.Dead || session.Campaign.Members.IsGamemaster(u.Player) {
		return err
	}
	if u.Ride != "" {
		err = unlock(session).NoteRoll(game.SeenRoll{For: game.ForRide, Player: u.Player, Sheet: u.ID})
	}
	if len(w.Life.Chapters) > 0 {
		err = errors.Join(err, unlock(session).NoteRoll(game.SeenRoll{For: game.ForLifePaths, Player: u.Player, Sheet: u.ID}))
	}
	return err
}

func allowRolls(session *game.Session, u *character.Update) error {
	return unlock(session).NoteRoll(game.SeenRoll{For: game.AnyForCharacter, Player: u.Player, Sheet: u.ID})
}

// GiveDice is a gamemaster's word that a character may roll its Life Paths and its ride. The command must be a public one.
func GiveDice(session *game.Session, id rules.SheetID) (character.DiceGiven, error) {
	u, err := unlock(session).EditOwnCharacter(id)
	if err != nil {
		return character.DiceGiven{}, err
	}
	if err := allowRolls(session, u); err != nil {
		return character.DiceGiven{}, err
	}
	given := character.DiceGiven{Character: u.Ref()}
	return given, session.RecordForGood(given)
}
