package game

import (
	"encoding/json"
	"errors"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/store"
)

// Exporter takes one kind of sheet into an export, and out of one.
type Exporter struct {
	Kind   store.Kind
	limit  int
	roster func(*Session, store.Sheet) ([]Listed, error)
	clash  func(restored, other store.Sheet) error
	// Pack gives nil for a sheet that is left out of a copy that is not whole.
	Pack   func(session *Session, s store.Sheet, whole bool) (json.RawMessage, error)
	Unpack func(session *Session, in store.ExportedSheet) (store.Sheet, error)
	// Forget gives the sheet's JSON with a pseudonym in place of a user.
	Forget func(store.Sheet, rules.Pseudonym) (string, error)
}

// overflows reports whether so many sheets are more than travel. Play can take a campaign past its limit,
// which counts only what the asker sees and does not stop an undo, so there is room above it.
func (e Exporter) overflows(sheets int) bool {
	const room = 4
	return e.limit > 0 && sheets > room*e.limit
}

// Handling says what an export must do with a kind of sheet.
type Handling[T any] struct {
	// Shown gives what a viewer in the sheet's audience may see of it. Without it, only a whole export has the sheet.
	Shown func(T, rules.Viewer) T
	// Moved is for a sheet that holds something which does not travel with it, such as a channel.
	Moved func(*T, store.ChannelID)
	// Trial fails or panics on an imported sheet that cannot be played.
	Trial func(T) error
}

// OpenExporter is for a sheet that keeps nothing from its audience.
func OpenExporter[T any](s Collection[T]) Exporter {
	return NewExporter(s, Handling[T]{Shown: asItIs[T]})
}

func asItIs[T any](value T, _ rules.Viewer) T { return value }

// ClosedExporter is for a sheet that only a whole export has, unless its Pack is replaced.
func ClosedExporter[T any](s Collection[T]) Exporter { return NewExporter(s, Handling[T]{}) }

// CutExporter is for a sheet whose audience does not say what a copy that is not whole may have of it.
// Cut takes the rest out of the sheet, and reports whether anything is left.
func CutExporter[T any](s Collection[T], cut func(*Session, *Sheet[T]) (bool, error)) Exporter {
	exporter := ClosedExporter(s)
	packWhole := exporter.Pack
	exporter.Pack = func(session *Session, stored store.Sheet, whole bool) (json.RawMessage, error) {
		if whole {
			return packWhole(session, stored, whole)
		}
		found, err := s.Decode(stored)
		if err != nil {
			return nil, err
		}
		if left, err := cut(session, found); !left || err != nil {
			return nil, err
		}
		return json.Marshal(&found.Value)
	}
	return exporter
}

// NewExporter is for a sheet that needs handling of its own.
func NewExporter[T any](s Collection[T], h Handling[T]) Exporter {
	read := func(stored store.Sheet, channel store.ChannelID) (*Sheet[T], error) {
		found, err := s.Decode(stored)
		if err == nil && h.Moved != nil {
			h.Moved(&found.Value, channel)
		}
		return found, err
	}
	return Exporter{
		Kind: s.Kind, limit: s.Limit, roster: s.storedRoster(), clash: s.storedClash,
		Pack: func(session *Session, stored store.Sheet, whole bool) (json.RawMessage, error) {
			if !whole && (h.Shown == nil || !session.viewer.Sees(stored.Audience)) {
				return nil, nil
			}
			found, err := read(stored, "")
			if err != nil {
				return nil, err
			}
			if !whole {
				found.Value = h.Shown(found.Value, session.viewer)
			}
			return json.Marshal(&found.Value)
		},
		Unpack: func(session *Session, in store.ExportedSheet) (store.Sheet, error) {
			found, err := read(store.Sheet{Kind: s.Kind, ID: in.ID, JSON: string(in.JSON)}, session.stored.Channel)
			if err != nil {
				return store.Sheet{}, err
			}
			stored, err := s.Encode(found)
			if err != nil || h.Trial == nil {
				return stored, err
			}
			return stored, h.Trial(found.Value)
		},
		Forget: func(stored store.Sheet, pseudonym rules.Pseudonym) (string, error) {
			found, err := s.Decode(stored)
			if err != nil {
				return "", err
			}
			return WithPseudonym(stored, &found.Value, pseudonym)
		},
	}
}

func partsExporter() Exporter {
	return Exporter{
		Kind: store.PartsKind,
		Pack: func(session *Session, stored store.Sheet, whole bool) (json.RawMessage, error) {
			if whole || partsOf(&session.Campaign)[stored.ID] != any(&session.Campaign.Sides) {
				return json.RawMessage(stored.JSON), nil
			}
			// Even the list of a side's players would tell of a battle in a private thread.
			return json.Marshal(session.Campaign.Sides.SeenBy(session.viewer))
		},
		Unpack: func(_ *Session, in store.ExportedSheet) (store.Sheet, error) {
			part := partsOf(&campaign.Campaign{})[in.ID]
			unread := json.Unmarshal(in.JSON, part)
			body, err := json.Marshal(part)
			return store.Sheet{Kind: in.Kind, ID: in.ID, JSON: string(body)}, errors.Join(unread, err)
		},
		Forget: func(stored store.Sheet, pseudonym rules.Pseudonym) (string, error) {
			part := partsOf(&campaign.Campaign{})[stored.ID]
			if err := json.Unmarshal([]byte(stored.JSON), part); err != nil {
				return "", err
			}
			return WithPseudonym(stored, part, pseudonym)
		},
	}
}

// WithPseudonym takes a pointer to the sheet's value. A sheet that does not hold the user keeps its JSON as it was stored.
func WithPseudonym(stored store.Sheet, pointer any, pseudonym rules.Pseudonym) (string, error) {
	changed, err := pseudonym.Apply(pointer)
	if err != nil || !changed {
		return stored.JSON, err
	}
	body, err := json.Marshal(pointer)
	return string(body), err
}
