package game

import (
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
	"adjutant/store"
)

// Doorkeeper looks after Campaign.Sides, the list of who sees each side's secrets. A session calls
// it whatever the order was, so no command has to know that it can change the list.
type Doorkeeper struct {
	// Settle brings the battles and the list in step with the campaign's members. It gives the battles that it changed.
	Settle func(session *Session, departed []rules.UserID) ([]rules.SheetID, error)
	// Announce journals a change to the list, and remembers who has seen what.
	Announce func(session *Session, before, after campaign.Sight) error
	// Review gives the list for the battles that are on as it would be settled now, and stores nothing.
	Review func(session *Session) (campaign.Sides, error)
}

// Notice is what a battle's channel must be told of an order, wherever that was given.
type Notice struct {
	Campaign store.CampaignID
	Channel  store.ChannelID
	Line     words.Text
}

// sideWatch is what a session needs to see that the list has changed.
type sideWatch struct {
	// announced is the list as everyone knows it, and members are those that it was last settled for.
	announced campaign.Sight
	members   campaign.Members
	restaffed []rules.SheetID
	notices   []Notice
}

// sight leaves out those who have been forgotten, since nobody can act under a pseudonym.
func (session *Session) sight() campaign.Sight { return session.Campaign.Sight().Without(IsPseudonym) }

func (session *Session) watchSides() {
	session.watch.announced = session.sight()
	session.watch.members = slices.Clone(session.Campaign.Members)
}

// dropLapsedSides is for a list stored by an earlier version, which kept those who had left the campaign and had no end to
// a deputy's term. It closes such sides to the asker. The battle's next save corrects the list itself, and announces that.
func (session *Session) dropLapsedSides() error {
	if lapsed, err := session.mayHaveLapsed(); !lapsed {
		return err
	}
	sides, err := session.host.Doorkeeper.Review(session)
	settled := campaign.Campaign{Members: session.Campaign.Members, Sides: sides}.ViewerAt(session.User.ID, session.Room(), session.Now)
	session.viewer.Sides = slices.DeleteFunc(session.viewer.Sides, func(side rules.SideID) bool {
		_, fighting := sides[side]
		return fighting && !settled.Sees(rules.Side(side))
	})
	return err
}

// mayHaveLapsed spares nearly every order the reading of the battles.
func (session *Session) mayHaveLapsed() (bool, error) {
	user := session.User.ID
	if !session.Campaign.Sides.Lists(user) {
		return false, nil
	}
	if !session.Campaign.Members.Has(user) {
		return true, nil
	}
	book, err := LeaveBook().load(session, 0)
	if book == nil {
		return false, err
	}
	for _, leave := range book.Value {
		if leave.Deputy == user && !leave.Until.IsZero() && !session.Now.Before(leave.Until) {
			return true, nil
		}
	}
	return false, nil
}

// settleSides comes before each journal entry, so that what follows from a change of members is undone with it.
func (session *Session) settleSides(afterUndo bool) error {
	members := session.Campaign.Members
	if !afterUndo && slices.Equal(members, session.watch.members) {
		return nil
	}
	var departed []rules.UserID
	for _, was := range session.watch.members {
		if !members.Has(was.User) {
			departed = append(departed, was.User)
		}
	}
	session.watch.members = slices.Clone(members)
	restaffed, err := session.host.Doorkeeper.Settle(session, departed)
	session.watch.restaffed = append(session.watch.restaffed, restaffed...)
	return err
}

func (session *Session) announceSight(now campaign.Sight) error {
	before := session.watch.announced
	if maps.EqualFunc(before, now, slices.Equal) {
		return nil
	}
	session.watch.announced = now
	return session.host.Doorkeeper.Announce(session, before, now)
}

// Restaffed lists the battles whose commanders or deputies changed because the campaign's members did.
func (session *Session) Restaffed() []rules.SheetID { return session.watch.restaffed }

// Notices gives what must be said in public because of the order. It is complete after Finish.
func (session *Session) Notices() []Notice { return session.watch.notices }

// Announced is the list as it was when the order began. A new battle enters in it those whom its start names.
func (w Whole) Announced() campaign.Sight { return w.session.watch.announced }

// Notify journals an event of a battle for good and for all in its room, and has its channel told.
// The order itself stays as secret as it was.
func (w Whole) Notify(where BattleSheet, event rules.Event) error {
	session := w.session
	line := event.Words(session.Names())
	session.watch.notices = append(session.watch.notices, Notice{Campaign: session.stored.ID, Channel: where.Channel, Line: line})
	audience := session.audience
	session.audience = rules.Everyone()
	err := w.RecordIn(where.Room, store.RecordEntry, event)
	session.audience = audience
	return err
}

// loseSight ends a user's sight of every side in every campaign, as they are about to be forgotten and called by another name.
func (session *Session) loseSight(user Person) error {
	ids, err := session.tx.CampaignsThatMet(user.ID)
	if err != nil {
		return err
	}
	for _, id := range ids {
		stored, err := session.tx.Campaign(id)
		if err != nil {
			return err
		}
		there, err := session.host.Open(session.tx, stored, Origin{ID: session.ID, User: user, Now: session.Now})
		if err != nil {
			return err
		}
		if err := there.announceSight(there.sight().Without(func(other rules.UserID) bool { return other == user.ID })); err != nil {
			return err
		}
		session.watch.notices = append(session.watch.notices, there.watch.notices...)
	}
	return nil
}

// TellingRefusal is a refusal that may show the asker a secret. Its order changes nothing, like any that is refused.
// It is given only once Own has made that public, as an order of its own.
type TellingRefusal struct {
	Refusal error
	Own     func(*Session) error
}

func (t TellingRefusal) Error() string { return t.Refusal.Error() }

func (t TellingRefusal) Unwrap() error { return t.Refusal }
