package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/store"
)

// FindEntry finds the entry that people call "12" or "12-kxpq", among those that the asker may see.
// A secret one keeps the order to its audience.
func FindEntry(session *Session, ref string) (store.Entry, error) {
	entry, found, err := session.stored.Entry(session.viewer, ref)
	if err != nil {
		return store.Entry{}, err
	}
	if !found {
		return store.Entry{}, rules.Refuse("There is no entry “%s”. /log shows each entry's number.", ref)
	}
	if !session.Everyone().Sees(entry.Audience) {
		session.KeepTo(entry.Audience)
	}
	return entry, nil
}

// WalkLog visits the entries that the asker may see, newest first, until visit returns false.
// It starts just before the entry of that reference, or at the newest if the reference is empty.
func WalkLog(session *Session, before string, visit func(store.Entry) bool) error {
	var from store.Entry
	if before != "" {
		entry, found, err := session.stored.Entry(session.viewer, before)
		if err != nil {
			return err
		}
		if !found {
			return rules.Refuse("There is no entry “%s”. /log shows each entry's number.", before)
		}
		from = entry
	}
	return session.stored.WalkBack(session.viewer, from, visit)
}

// Unread is what has come for the asker since they last asked.
type Unread struct {
	// Letters are the oldest unread ones, and MoreLetters counts those that still wait.
	Letters     []store.Letter
	MoreLetters int
	// Entries are the newest of other people's, oldest first. MoreEntries says that earlier ones were passed over.
	Entries     []store.Entry
	MoreEntries bool
}

// CatchUp gives up to so many letters and entries, and marks them as read.
func CatchUp(session *Session, mostLetters, mostEntries int) (Unread, error) {
	me := session.person(session.User.ID)
	letters, err := session.stored.Inbox(session.viewer, me.ReadInbox)
	if err != nil {
		return Unread{}, err
	}
	unread := Unread{Letters: letters[:min(len(letters), mostLetters)]}
	unread.MoreLetters = len(letters) - len(unread.Letters)
	if len(unread.Letters) > 0 {
		me.ReadInbox = unread.Letters[len(unread.Letters)-1].ID
	}
	lastRead := me.ReadEntry
	err = WalkLog(session, "", func(e store.Entry) bool {
		me.ReadEntry = max(me.ReadEntry, e.ID)
		switch {
		case e.ID <= lastRead:
			return false
		case len(unread.Entries) == mostEntries:
			unread.MoreEntries = true
			return false
		case e.Actor != session.User.ID:
			unread.Entries = append(unread.Entries, e)
		}
		return true
	})
	if err != nil {
		return Unread{}, err
	}
	slices.Reverse(unread.Entries)
	return unread, session.stored.MarkRead(me)
}
