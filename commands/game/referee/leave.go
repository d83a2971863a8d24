package referee

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// leaves gives those that have not run out.
func leaves(session *game.Session) (turn.Leaves, error) {
	book, err := game.LeaveBook().Load(unlock(session), 0)
	if book == nil {
		return turn.Leaves{}, err
	}
	return book.Value.At(session.Now), err
}

// ChangeLeave begins a user's leave or, with none, ends it. It must be given all the battles that are on.
func ChangeLeave(session *game.Session, running []*Battle, user rules.UserID, leave *turn.Leave) (rules.Fact, error) {
	away, err := leaves(session)
	if err != nil {
		return nil, err
	}
	var fact rules.Fact = battle.CameBack{Player: user}
	delete(away, user)
	if leave != nil {
		fact = battle.WentAway{Player: user, Until: leave.Until}
		away[user] = *leave
	}
	// A player's deputy is in the campaign, so that a gamemaster can take them out of it.
	if deputy := away[user].Deputy; deputy != "" && session.Campaign.Members.Has(user) {
		if err := session.Campaign.Members.Join(deputy); err != nil {
			return nil, err
		}
	}
	if err := game.LeaveBook().Put(session, &game.Sheet[turn.Leaves]{Value: away}); err != nil {
		return nil, err
	}
	for _, b := range running {
		if leave == nil {
			b.whole.Desk.Excuse(user)
		}
		if err := errors.Join(b.learnWhoIsAway(), b.save()); err != nil {
			return nil, err
		}
	}
	return fact, session.Record(fact)
}

// dismissDeputies leaves without a deputy those whose deputy has left the campaign.
func dismissDeputies(session *game.Session, departed []rules.UserID) error {
	book, err := game.LeaveBook().Load(unlock(session), 0)
	if book == nil {
		return err
	}
	for user, leave := range book.Value {
		if slices.Contains(departed, leave.Deputy) {
			book.Value[user] = turn.Leave{Until: leave.Until}
		}
	}
	return game.LeaveBook().Put(session, book)
}

// EndTerms drops the leaves that have run out, and their deputies with them. It gives the battles that this changed.
func EndTerms(session *game.Session) ([]rules.SheetID, error) {
	book, err := game.LeaveBook().Load(unlock(session), 0)
	if book == nil {
		return nil, err
	}
	current := book.Value.At(session.Now)
	var back []rules.UserID
	for user := range book.Value {
		if _, away := current[user]; !away {
			back = append(back, user)
		}
	}
	slices.Sort(back)
	book.Value = current
	if err := game.LeaveBook().Put(session, book); err != nil {
		return nil, err
	}
	restaffed, err := settleSides(session, nil)
	for _, user := range back {
		err = errors.Join(err, session.RecordForGood(battle.CameBack{Player: user}))
	}
	return restaffed, err
}
