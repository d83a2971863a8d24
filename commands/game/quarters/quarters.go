// Package quarters is the part of game that keeps characters' downtime: their plans, their favours and their people's events.
package quarters

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/internal/access"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/downtime"
	"adjutant/rules/force"
)

// diaries holds each under its character's own id.
func diaries() game.Collection[downtime.Diary] {
	return game.Collection[downtime.Diary]{Kind: "downtime", Noun: "diary", Describe: func(downtime.Diary) game.Title {
		return game.Title{Name: "Downtime", Audience: rules.Gamemasters()}
	}}
}

// Exporter takes diaries into an export, and out of one.
func Exporter() game.Exporter {
	return game.CutExporter(diaries(), func(session *game.Session, diary *game.Sheet[downtime.Diary]) (bool, error) {
		whole, err := unlock(session).CharacterSheets().Load(unlock(session), diary.ID)
		if whole == nil {
			return false, err
		}
		hideSecrets(session, &diary.Value, &whole.Value)
		return !diary.Value.Blank(), nil
	})
}

func hideSecrets(session *game.Session, diary *downtime.Diary, of *character.Character) {
	if !of.AnswersTo(session.Viewer()) {
		diary.Secret = downtime.Story{}
	}
}

// unlock is how this package reaches what a session keeps from the features.
func unlock(session *game.Session) game.Whole { return game.Unlock(session, access.Key{}) }

func withDiary(session *game.Session, u *character.Update) (downtime.OffDuty, error) {
	stored, err := diaries().Load(unlock(session), u.ID)
	if stored == nil {
		return downtime.OffDuty{Sheet: u, Diary: &downtime.Diary{}}, err
	}
	return downtime.OffDuty{Sheet: u, Diary: &stored.Value}, nil
}

// View gives a character's downtime as the asker may see it. It is only for reading.
func View(session *game.Session, seen *game.CharacterSheet) (downtime.OffDuty, error) {
	terms, err := game.CharacterTerms(session)
	o, failure := withDiary(session, game.UpdateOf(seen, terms))
	hideSecrets(session, o.Diary, &seen.Value)
	return o, errors.Join(err, failure)
}

// edit takes up a whole character's downtime, for its player or a gamemaster.
func edit(session *game.Session, id rules.SheetID) (downtime.OffDuty, error) {
	u, err := unlock(session).EditOwnCharacter(id)
	if err != nil {
		return downtime.OffDuty{}, err
	}
	return withDiary(session, u)
}

func save(session *game.Session, o downtime.OffDuty) error {
	if err := unlock(session).SaveCharacter(o.Sheet); err != nil {
		return err
	}
	if o.Diary.Blank() {
		return diaries().Remove(session, o.Sheet.ID)
	}
	return diaries().Put(session, &game.Sheet[downtime.Diary]{ID: o.Sheet.ID, Value: *o.Diary})
}

// forcesOf picks out the open forces that a character can work for: those in which they have a seat or, with none, their player's.
func forcesOf(u *character.Update, all []*game.ForceSheet) []*game.ForceSheet {
	var seated, played []*game.ForceSheet
	for _, s := range all {
		switch {
		case s.Value.Secret:
		case slices.ContainsFunc(s.Value.Units(), func(unit *force.Unit) bool { return unit.Pilot.Character == u.ID }):
			seated = append(seated, s)
		case slices.Contains(s.Value.Players(), u.Player):
			played = append(played, s)
		}
	}
	if len(seated) > 0 {
		return seated
	}
	return played
}
