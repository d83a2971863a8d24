// Package portraits keeps a small picture of each character or other person who speaks.
package portraits

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/store"
)

// portrait is one speaker's picture.
type portrait struct {
	Of rules.Ref    `json:"of"`
	By rules.UserID `json:"by"`
	// Room is everyone, unless the portrait was given in a private thread.
	Room rules.Audience `json:"room,omitzero"`
	// JPEG is empty once whoever gave it has been forgotten.
	JPEG []byte `json:"jpeg,omitempty"`
}

// Erase implements rules.Personal.
func (p *portrait) Erase(user rules.UserID) {
	if p.By == user {
		p.JPEG = nil
	}
}

func collection() game.Collection[portrait] {
	return game.Collection[portrait]{
		Kind: "portrait", Noun: "portrait", Limit: 500,
		Describe: func(p portrait) game.Title { return game.Title{Name: key(p.Of, p.Room), Audience: p.Room} },
		Clash: func(_, other portrait) error {
			return rules.Refuse("%s has another portrait now. Remove that one first.", other.Of.Name)
		},
	}
}

// personPrefix begins the key of someone who has no character sheet.
const personPrefix = "person "

// key finds a portrait without reading any. A character's goes by id, and so outlasts a change of name.
func key(of rules.Ref, room rules.Audience) string {
	place, _ := room.MarshalText() // never fails
	if of.ID != 0 {
		return fmt.Sprintf("character %d in room %s", of.ID, place)
	}
	return fmt.Sprintf("%s%s in room %s", personPrefix, names.Fold(of.Name), place)
}

// Exporter takes portraits into an export, and out of one.
func Exporter() game.Exporter {
	return game.NewExporter(collection(), game.Handling[portrait]{
		Shown: func(p portrait, _ rules.Viewer) portrait { return p },
		Trial: func(p portrait) error {
			if len(p.JPEG) == 0 {
				return nil
			}
			return checkStored(p.JPEG)
		},
	})
}

// Album is the portraits that the asker may see.
type Album struct {
	session *game.Session
	titles  []store.Sheet
}

// Open lists the portraits, and reads none yet.
func Open(session *game.Session) (Album, error) {
	titles, err := collection().Titles(session)
	return Album{session: session, titles: titles}, err
}

// Find gives the id of a speaker's portrait in a room, or 0. A private thread's own comes before the campaign's.
func (a Album) Find(of rules.Ref, room rules.Audience) rules.SheetID {
	if id := a.exactly(of, room); id != 0 {
		return id
	}
	return a.exactly(of, rules.Everyone())
}

func (a Album) exactly(of rules.Ref, room rules.Audience) rules.SheetID {
	wanted := key(of, room)
	if i := slices.IndexFunc(a.titles, func(t store.Sheet) bool { return t.Name == wanted }); i >= 0 {
		return a.titles[i].ID
	}
	return 0
}

// JPEG reads a portrait. It gives nil if there is none.
func (a Album) JPEG(id rules.SheetID) ([]byte, error) {
	found, err := collection().Get(a.session, id)
	if found == nil {
		return nil, err
	}
	return found.Value.JPEG, nil
}

// People names those who have a portrait here and no character sheet.
func (a Album) People() ([]string, error) {
	var called []string
	for _, title := range a.titles {
		if !strings.HasPrefix(title.Name, personPrefix) || !a.session.Everyone().Sees(title.Audience) {
			continue
		}
		found, err := collection().Get(a.session, title.ID)
		if err != nil {
			return nil, err
		}
		called = append(called, found.Value.Of.Name)
	}
	return called, nil
}

// Set keeps a picture that Shrink has made, in place of any that the speaker had here.
func (a Album) Set(of rules.Ref, jpeg []byte) error {
	given := portrait{Of: of, By: a.session.User.ID, Room: a.session.Room(), JPEG: jpeg}
	if id := a.exactly(of, given.Room); id != 0 {
		return collection().Put(a.session, &game.Sheet[portrait]{ID: id, Value: given})
	}
	_, err := collection().Add(a.session, given)
	return err
}

// Remove deletes the portrait that the speaker was given here.
func (a Album) Remove(of rules.Ref) error {
	id := a.exactly(of, a.session.Room())
	if id == 0 {
		return rules.Refuse("%s was given no portrait here.", of)
	}
	return collection().Remove(a.session, id)
}
