package referee

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Staff changes who commands in a battle.
type Staff struct{ b *Battle }

// Staff gives the operations on a battle's commanders.
func (b *Battle) Staff() Staff { return Staff{b} }

// Join makes a user a commander of a side, and the owner of a typed list of its units.
func (s Staff) Join(user rules.UserID, side regiment.Role, units string) (Outcome, error) {
	session, whole := s.b.session, s.b.whole
	enemy, byGamemaster := side.Opponent(), session.Viewer().Gamemaster
	enemyHasOthers := slices.ContainsFunc(whole.Staff().Commanders(enemy), func(other rules.UserID) bool { return other != user })
	knew := enemyHasOthers && session.Campaign.Viewer(user).Sees(whole.Audience(enemy))
	// Joining comes first, so that no refusal names a secret force's units to an outsider.
	if err := errors.Join(session.Campaign.Members.Join(user), whole.Staff().Join(user, side, byGamemaster)); err != nil {
		return Outcome{}, err
	}
	own, err := whole.FindUnits(units, side)
	if err != nil {
		return Outcome{}, err
	}
	if err := errors.Join(whole.Staff().Assign(user, own, byGamemaster), s.b.learnWhoIsAway()); err != nil {
		return Outcome{}, err
	}
	facts := []rules.Fact{battle.PlayerJoined{Player: user, Side: whole.Side(side).Name, Role: side, Units: battle.Tags(own)}}
	if knew {
		facts = append(facts, battle.KnewSecrets{Side: whole.Side(enemy).Name})
	}
	return s.b.commitPublic(facts...)
}

// Leave takes a user off their side.
func (s Staff) Leave(user rules.UserID) (Outcome, error) {
	whole := s.b.whole
	side, err := whole.Staff().Quit(user)
	if err != nil {
		return Outcome{}, err
	}
	facts := []rules.Fact{battle.PlayerLeft{Player: user, Side: whole.Side(side).Name, Commanders: whole.Staff().Commanders(side)}}
	if s.b.session.Campaign.Members.IsGamemaster(user) && !whole.Staff().Fights(user) {
		facts = append(facts, battle.SeesBothSides{})
	}
	return s.b.commitPublic(facts...)
}

// leaveBook holds a campaign's one sheet of who is away.
func leaveBook() game.Collection[turn.Leaves] {
	return game.Collection[turn.Leaves]{Kind: "leave", Describe: func(turn.Leaves) game.Title { return game.Title{Name: "Leave"} }}
}

// leaves gives those that have not run out.
func leaves(session *game.Session) (turn.Leaves, error) {
	book, err := leaveBook().Load(unlock(session), 0)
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
	if err := leaveBook().Put(session, &game.Sheet[turn.Leaves]{Value: away}); err != nil {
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
