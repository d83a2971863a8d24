package referee

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/store"
)

// pastBattles holds those that have ended, under the ids that they had.
func pastBattles() game.Collection[game.BattleSheet] {
	return game.Collection[game.BattleSheet]{Kind: "past-battle", Noun: "finished battle", Describe: func(s game.BattleSheet) game.Title {
		title := game.Title{Name: s.Battle.Name, Audience: s.Room}
		if slices.ContainsFunc(s.Battle.AllForces(), func(f battle.Force) bool { return f.Secret }) {
			title.Audience = rules.Gamemasters()
		}
		return title
	}}
}

// BattleHere opens the battle of the session's channel, or refuses.
func BattleHere(session *game.Session) (*Battle, error) {
	running, err := unlock(session).Stored().Titles(game.BattleKind)
	if err != nil {
		return nil, err
	}
	for _, title := range running {
		if title.Name == string(session.Channel) {
			return BattleByID(session, title.ID)
		}
	}
	if len(running) > 0 {
		return nil, rules.Refuse("There is no battle here. Use the channel or thread where yours is fought. " +
			"If that is gone, a gamemaster can use /battle bring.")
	}
	return nil, rules.Refuse("There is no battle here. A gamemaster can begin one with /battle start.")
}

// BattleByID opens a battle that is on. It gives nil for one that is not.
func BattleByID(session *game.Session, id rules.SheetID) (*Battle, error) {
	return loadBattle(session, game.BattleKind, id)
}

// PastBattleByID opens a battle that has ended. It gives nil for one that has not.
func PastBattleByID(session *game.Session, id rules.SheetID) (*Battle, error) {
	return loadBattle(session, pastBattles().Kind, id)
}

// RunningBattles opens all that are on, oldest first.
func RunningBattles(session *game.Session) ([]*Battle, error) {
	if !session.InCampaign() {
		return nil, nil
	}
	titles, err := unlock(session).Stored().Titles(game.BattleKind)
	if err != nil {
		return nil, err
	}
	running := make([]*Battle, len(titles))
	for i, title := range titles {
		running[i], err = BattleByID(session, title.ID)
		if err != nil {
			return nil, err
		}
	}
	return running, nil
}

// PastBattleNames looks up the battles that have ended, of those that the asker may know of.
func PastBattleNames(session *game.Session) (*names.Index[store.Sheet], error) {
	return pastBattles().Index(session)
}

// FindPastBattle opens the ended battle that a typed name means.
func FindPastBattle(session *game.Session, typed string) (*Battle, error) {
	found, err := pastBattles().Find(session, typed)
	if err != nil {
		return nil, err
	}
	return openBattle(session, found)
}

// LatestBattleHere opens the channel's battle: the one that is on, or else its last.
func LatestBattleHere(session *game.Session) (*Battle, error) {
	running, noBattle := BattleHere(session)
	if _, refused := errors.AsType[rules.Refusal](noBattle); !refused {
		return running, noBattle
	}
	titles, err := unlock(session).Stored().Titles(pastBattles().Kind)
	if err != nil {
		return nil, err
	}
	for _, title := range slices.Backward(titles) {
		past, err := PastBattleByID(session, title.ID)
		if err != nil || past.Channel() == session.Channel {
			return past, err
		}
	}
	return nil, noBattle
}

func loadBattle(session *game.Session, kind store.Kind, id rules.SheetID) (*Battle, error) {
	sheet, err := battleParts{session, id}.load(kind)
	if sheet == nil {
		return nil, err
	}
	return openBattle(session, sheet)
}
