package referee

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/store"
)

// Doorkeeper keeps the list of who sees each side in step with the battles, and announces every change to it.
func Doorkeeper() game.Doorkeeper {
	return game.Doorkeeper{Settle: settleSides, Announce: announceSight, Review: reviewSides}
}

// shareSecrets enters the battle's sides in the campaign's list. Nothing else writes to it.
func (b *Battle) shareSecrets() error {
	session := b.session
	if session.Campaign.Sides == nil {
		session.Campaign.Sides = campaign.Sides{}
	}
	err := b.admitDeputies(b.away)
	for _, role := range battle.Roles() {
		who := b.whole.Staff().Confidants(role, b.away)
		if who.Open {
			who.Room = b.sheet.Value.Room
		}
		session.Campaign.Sides[b.whole.SideID(role)] = who
	}
	return err
}

// reviewSides lists the sides of the battles that are on as their next save would.
func reviewSides(session *game.Session) (campaign.Sides, error) {
	running, err := RunningBattles(session)
	sides := campaign.Sides{}
	for _, b := range running {
		for _, role := range battle.Roles() {
			sides[b.whole.SideID(role)] = b.whole.Staff().Confidants(role, b.away)
		}
	}
	return sides, err
}

// introduce spares a new battle an announcement of its commanders and gamemasters, since its start shows them. Deputies get one.
func (b *Battle) introduce() {
	now := b.session.Campaign.Sight().Without(game.IsPseudonym)
	for _, role := range battle.Roles() {
		side := b.whole.SideID(role)
		isDeputy := func(user rules.UserID) bool { return slices.Contains(b.whole.Side(role).Deputies, user) }
		unlock(b.session).Announced()[side] = slices.DeleteFunc(now[side], isDeputy)
	}
}

// admitDeputies does not bar a gamemaster for what they have seen: to serve is their own word, and it is announced.
func (b *Battle) admitDeputies(away turn.Leaves) (err error) {
	b.away = b.whole.Staff().Admit(away, func(user rules.UserID, role regiment.Role) bool {
		seen, failure := b.hasSeen(user, role)
		err = errors.Join(err, failure)
		return seen && !b.session.Campaign.Members.IsGamemaster(user)
	})
	return err
}

// hasSeen reports whether a user has seen a side's secrets at any time in the battle.
func (b *Battle) hasSeen(user rules.UserID, role regiment.Role) (bool, error) {
	side := b.whole.SideID(role)
	if unlock(b.session).Announced().Has(user, side) || slices.Contains(b.whole.Side(role).Former, user) {
		return true, nil
	}
	witnesses, err := loadWitnesses(b.session)
	return witnesses.Has(user, side), err
}

// settleSides relies on opening a battle to drop whoever is no longer a member, a gamemaster or a deputy.
func settleSides(session *game.Session, departed []rules.UserID) (restaffed []rules.SheetID, err error) {
	if err := dismissDeputies(session, departed); err != nil {
		return nil, err
	}
	running, err := RunningBattles(session)
	if err != nil {
		return nil, err
	}
	for _, b := range running {
		if b.adjusted {
			restaffed = append(restaffed, b.sheet.ID)
			err = errors.Join(err, b.save())
		} else {
			err = errors.Join(err, b.shareSecrets())
		}
	}
	return restaffed, err
}

func announceSight(session *game.Session, before, after campaign.Sight) error {
	err := changeWitnesses(session, func(w campaign.Witnesses) {
		w.Follow(before, after, unlock(session).NewSalt)
		// A battle whose start was undone has left the list, and never comes back.
		w.KeepOnly(func(side rules.SideID) bool {
			_, listed := session.Campaign.Sides[side]
			return listed
		})
	})
	if err != nil {
		return err
	}
	running, err := RunningBattles(session)
	if err != nil {
		return err
	}
	for _, b := range running {
		change, changed := b.whole.Staff().CompareSight(before, after)
		if changed {
			err = errors.Join(err, b.notify(change))
		}
	}
	return err
}

func (b *Battle) notify(fact rules.Fact) error {
	return unlock(b.session).Notify(b.sheet.Value, rules.Event{Fact: fact, Battle: b.Ref()})
}

// witnessBook holds a campaign's one sheet of who has seen which side. No undo takes back what someone has seen.
func witnessBook() game.Collection[campaign.Witnesses] {
	return sealedParts[campaign.Witnesses]("battle-witnesses")
}

func loadWitnesses(session *game.Session) (campaign.Witnesses, error) {
	book, err := witnessBook().Load(unlock(session), 0)
	if book == nil || book.Value == nil {
		return campaign.Witnesses{}, err
	}
	return book.Value, err
}

func changeWitnesses(session *game.Session, change func(campaign.Witnesses)) error {
	witnesses, err := loadWitnesses(session)
	if err != nil {
		return err
	}
	change(witnesses)
	stored := store.Sheet{Kind: witnessBook().Kind}
	if len(witnesses) > 0 {
		stored, err = witnessBook().Encode(&game.Sheet[campaign.Witnesses]{Value: witnesses})
		if err != nil {
			return err
		}
	}
	return unlock(session).Stored().PutForGood(stored)
}

// witness remembers that the asker has seen something of a side that they do not share.
func (b *Battle) witness(role regiment.Role) error {
	return changeWitnesses(b.session, func(w campaign.Witnesses) {
		w.Add(b.session.User.ID, b.whole.SideID(role), unlock(b.session).NewSalt)
	})
}
