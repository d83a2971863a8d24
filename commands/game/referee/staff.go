package referee

import (
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/store"
)

// Staff changes who commands in a battle.
type Staff struct{ b *Battle }

// Staff gives the operations on a battle's commanders.
func (b *Battle) Staff() Staff { return Staff{b} }

// Joining is a user's wish to command on a side, and to own some of its units.
type Joining struct {
	User  rules.UserID
	Side  regiment.Role
	Units []turn.Tag
}

// Join carries out the asker's own wish or, for a gamemaster, anyone's.
// If the side or a gamemaster must admit them first, it changes nothing and reports that they wait.
func (s Staff) Join(wish Joining) (outcome Outcome, waits bool, err error) {
	whole := s.b.whole
	if !s.b.session.Viewer().Gamemaster && !slices.Contains(whole.Side(wish.Side).Commanders, wish.User) {
		if err := s.refuseTurncoat(wish, "You know"); err != nil {
			return Outcome{}, false, err
		}
		if err := whole.Staff().RefuseOwned(wish.User, wish.Units); err != nil {
			return Outcome{}, false, err
		}
		guarded, err := s.guarded(wish.Side)
		if guarded || err != nil {
			return Outcome{}, guarded, err
		}
	}
	outcome, err = s.join(wish, "")
	return outcome, false, err
}

// Admit grants a wish that waits, on the word of the asker, who must command that side or be a gamemaster.
func (s Staff) Admit(wish Joining) (Outcome, error) {
	asker, side := s.b.session.Viewer(), s.b.whole.Side(wish.Side)
	if !asker.Gamemaster && !slices.Contains(side.Commanders, asker.User) {
		return Outcome{}, rules.Refuse("Only a player of %s or a gamemaster can admit someone to it.", side.Name)
	}
	name := s.b.session.NameOf(wish.User)
	if slices.Contains(side.Commanders, wish.User) {
		return Outcome{}, rules.Refuse("%s is with %s already.", name, side.Name)
	}
	// They may have seen the other side since they asked, which not even a gamemaster should overrule unawares.
	if err := s.refuseTurncoat(wish, name+" knows"); err != nil {
		return Outcome{}, err
	}
	return s.join(wish, asker.User)
}

func (s Staff) refuseTurncoat(wish Joining, whoKnows string) error {
	seen, err := s.b.hasSeen(wish.User, wish.Side.Opponent())
	if !seen {
		return err
	}
	return rules.Refuse("%s the secrets of %s. Only the gamemaster can move someone who does, with %s player:.",
		whoKnows, s.b.whole.Side(wish.Side.Opponent()).Name, rules.JoinBattle)
}

// guarded also counts the side's journal, which has whatever was sealed for it under any rule set.
func (s Staff) guarded(role regiment.Role) (bool, error) {
	if s.b.whole.Staff().Guarded(role) {
		return true, nil
	}
	insider := rules.Viewer{Sides: []rules.SideID{s.b.whole.SideID(role)}, Room: s.b.sheet.Value.Room}
	entries, err := unlock(s.b.session).Stored().BattleEntries(insider, s.b.sheet.ID)
	secret := s.b.whole.Audience(role)
	return slices.ContainsFunc(entries, func(e store.Entry) bool {
		return e.Audience == secret || slices.ContainsFunc(e.Details, func(detail rules.Event) bool { return detail.Audience == secret })
	}), err
}

func (s Staff) join(wish Joining, admittedBy rules.UserID) (Outcome, error) {
	session, whole := s.b.session, s.b.whole
	enemy := wish.Side.Opponent()
	enemyHasOthers := slices.ContainsFunc(whole.Staff().Commanders(enemy), func(other rules.UserID) bool { return other != wish.User })
	knew, err := s.b.hasSeen(wish.User, enemy)
	if err := errors.Join(err, session.Campaign.Members.Join(wish.User)); err != nil {
		return Outcome{}, err
	}
	whole.Staff().Join(wish.User, wish.Side, admittedBy)
	if err := errors.Join(whole.Staff().Assign(wish.User, wish.Units, session.Viewer().Gamemaster), s.b.learnWhoIsAway()); err != nil {
		return Outcome{}, err
	}
	facts := []rules.Fact{battle.PlayerJoined{
		Player: wish.User, Side: whole.Side(wish.Side).Name, Role: wish.Side, Units: wish.Units, AdmittedBy: admittedBy,
	}}
	if knew && enemyHasOthers {
		facts = append(facts, battle.KnewSecrets{Side: whole.Side(enemy).Name})
	}
	return s.b.commitPublic(facts...)
}

// Leave takes a user off their side.
func (s Staff) Leave(user rules.UserID) (Outcome, error) {
	whole := s.b.whole
	side, err := whole.Staff().Quit(user, s.b.session.Viewer())
	if err != nil {
		return Outcome{}, err
	}
	if err := s.b.learnWhoIsAway(); err != nil {
		return Outcome{}, err
	}
	return s.b.commitPublic(battle.PlayerLeft{Player: user, Side: whole.Side(side).Name, Commanders: whole.Staff().Commanders(side)})
}
