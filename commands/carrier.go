package commands

import (
	"encoding/json"
	"errors"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/store"
)

// carrier takes one kind of sheet into an export, and out of one.
type carrier struct {
	kind  store.Kind
	limit int
	// pack gives nil for a sheet that is left out of a copy that is not whole.
	pack   func(o *order, s store.Sheet, whole bool) (json.RawMessage, error)
	unpack func(o *order, in store.ExportedSheet) (store.Sheet, error)
}

// carriers has one for every kind of sheet. An export fails on a kind that has none.
func carriers() map[store.Kind]carrier {
	known := map[store.Kind]carrier{}
	for _, c := range []carrier{
		partsCarrier(),
		openCarrier(centurionForces()),
		carry(forces(), handling[force.Force]{shown: asItIs[force.Force], trial: tryForce}),
		carry(importedDesigns(), handling[unit.Design]{shown: asItIs[unit.Design], trial: tryDesign}),
		openCarrier(importedTables()), openCarrier(houseRegiments()),
		openCarrier(events()),
		openCarrier(ownPaths()), openCarrier(cupLists()),
		openCarrier(d20Decks()), openCarrier(d20Forces()),
		openCarrier(recurringEntries()),
		closedCarrier(lives()), closedCarrier(cups()), closedCarrier(cupOrders()), closedCarrier(checkpoints()), closedCarrier(leaveBook()),
		carry(characters(), handling[character.Character]{
			shown: func(c character.Character, v rules.Viewer) character.Character { return *c.SeenBy(v) },
		}),
		openCarrier(minisPlatoons()),
		carry(battles(), handling[battleSheet]{moved: moveBattle, trial: tryBattle}),
		carry(pastBattles(), handling[battleSheet]{moved: moveBattle}),
	} {
		known[c.kind] = c
	}
	return known
}

func moveBattle(s *battleSheet, to store.ChannelID) { s.Channel = to }

// handling says what an export must do with a kind of sheet.
type handling[T any] struct {
	// shown gives what a viewer in the sheet's audience may see of it. Without it, only a whole export has the sheet.
	shown func(T, rules.Viewer) T
	// moved is for a sheet that names a channel, which does not travel with it.
	moved func(*T, store.ChannelID)
	// trial fails or panics on an imported sheet that cannot be played.
	trial func(T) error
}

// openCarrier is for a sheet that keeps nothing from its audience.
func openCarrier[T any](s shelf[T]) carrier { return carry(s, handling[T]{shown: asItIs[T]}) }

func asItIs[T any](value T, _ rules.Viewer) T { return value }

// closedCarrier is for a sheet that holds secrets of its own.
func closedCarrier[T any](s shelf[T]) carrier { return carry(s, handling[T]{}) }

func carry[T any](s shelf[T], h handling[T]) carrier {
	read := func(stored store.Sheet, channel store.ChannelID) (*sheet[T], error) {
		found, err := s.decode(stored)
		if err == nil && h.moved != nil {
			h.moved(&found.value, channel)
		}
		return found, err
	}
	return carrier{
		kind: s.kind, limit: s.limit,
		pack: func(o *order, stored store.Sheet, whole bool) (json.RawMessage, error) {
			if !whole && (h.shown == nil || !o.viewer.Sees(stored.Audience)) {
				return nil, nil
			}
			found, err := read(stored, "")
			if err != nil {
				return nil, err
			}
			if !whole {
				found.value = h.shown(found.value, o.viewer)
			}
			return json.Marshal(&found.value)
		},
		unpack: func(o *order, in store.ExportedSheet) (store.Sheet, error) {
			found, err := read(store.Sheet{Kind: s.kind, ID: in.ID, JSON: string(in.JSON)}, o.books.Channel)
			if err != nil {
				return store.Sheet{}, err
			}
			stored, err := s.encode(found)
			if err != nil || h.trial == nil {
				return stored, err
			}
			return stored, h.trial(found.value)
		},
	}
}

func partsCarrier() carrier {
	return carrier{
		kind: store.PartsKind,
		pack: func(_ *order, stored store.Sheet, _ bool) (json.RawMessage, error) {
			return json.RawMessage(stored.JSON), nil
		},
		unpack: func(_ *order, in store.ExportedSheet) (store.Sheet, error) {
			part := partsOf(&campaign.Campaign{})[in.ID]
			unread := json.Unmarshal(in.JSON, part)
			body, err := json.Marshal(part)
			return store.Sheet{Kind: in.Kind, ID: in.ID, JSON: string(body)}, errors.Join(unread, err)
		},
	}
}
