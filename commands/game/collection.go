package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/store"
)

// Collection holds a campaign's sheets of one kind. Whatever is put in it is journalled and can be undone.
type Collection[T any] struct {
	Kind store.Kind
	// Noun is what a refusal calls a sheet.
	Noun string
	// Limit is how many a campaign can hold.
	Limit int
	// Describe says what the store must know of a sheet without reading it.
	Describe func(T) Title
	// Roster lists the units of a force, which then cannot be changed while they are in a battle. Without it, none can be fielded.
	Roster func(*Session, *T) ([]Listed, error)
	// Clash, if set, replaces the refusal of an undo that would leave two sheets of one name. It gives nil for two that may both stand.
	Clash func(restored, other T) error
}

// Title is what the store knows of a sheet without reading it.
type Title struct {
	Name     string
	Audience rules.Audience
	// due is when the feature's alarm is next called for the sheet, or zero.
	due time.Time
	// idle says that a month can change nothing in the sheet.
	idle bool
}

// DueAt has the feature's alarm called for the sheet at that time. Zero is never.
func (t Title) DueAt(due time.Time) Title {
	t.due = due
	return t
}

// Sheet is a value and its id in a collection.
type Sheet[T any] struct {
	ID    rules.SheetID
	Value T
}

// Decode reads a stored sheet.
func (s Collection[T]) Decode(stored store.Sheet) (*Sheet[T], error) {
	found := &Sheet[T]{ID: stored.ID}
	if err := json.Unmarshal([]byte(stored.JSON), &found.Value); err != nil {
		return nil, fmt.Errorf("%s %d: %w", s.Kind, stored.ID, err)
	}
	return found, nil
}

// Get reads a sheet by its id. It gives nil for one that is gone, or that the asker may not see.
func (s Collection[T]) Get(session *Session, id rules.SheetID) (*Sheet[T], error) {
	stored, err := session.stored.Sheet(s.Kind, id)
	if stored.JSON == "" || !session.viewer.Sees(stored.Audience) {
		return nil, err
	}
	return s.Decode(stored)
}

// load is Get for any sheet, whoever may see it.
func (s Collection[T]) load(session *Session, id rules.SheetID) (*Sheet[T], error) {
	stored, err := session.stored.Sheet(s.Kind, id)
	if stored.JSON == "" {
		return nil, err
	}
	return s.Decode(stored)
}

// Find reads the sheet that a typed name means, among those the asker may see.
// Finding a secret sheet keeps the whole order to that sheet's audience.
func (s Collection[T]) Find(session *Session, typed string) (*Sheet[T], error) {
	index, err := s.Index(session)
	if err != nil {
		return nil, err
	}
	title, err := index.Find(typed)
	if err != nil {
		return nil, err
	}
	session.KeepTo(title.Audience)
	return s.Get(session, title.ID)
}

// Index looks up the names that the asker may see.
func (s Collection[T]) Index(session *Session) (*names.Index[store.Sheet], error) {
	titles, err := s.Titles(session)
	return names.NewIndex(s.Noun, titles, func(t store.Sheet) []string { return []string{t.Name} }), err
}

// Titles lists what the asker may see, without reading any sheet.
func (s Collection[T]) Titles(session *Session) ([]store.Sheet, error) {
	if session.stored == nil {
		return nil, nil
	}
	titles, err := session.stored.Titles(s.Kind)
	return slices.DeleteFunc(titles, func(t store.Sheet) bool { return !session.viewer.Sees(t.Audience) }), err
}

// Visible reads the sheets that the asker may see, oldest first.
func (s Collection[T]) Visible(session *Session) ([]*Sheet[T], error) {
	return s.read(session, session.viewer.Sees)
}

// every reads all the sheets, secret ones too, for work such as the month's.
func (s Collection[T]) every(session *Session) ([]*Sheet[T], error) {
	return s.read(session, func(rules.Audience) bool { return true })
}

func (s Collection[T]) read(session *Session, wanted func(rules.Audience) bool) ([]*Sheet[T], error) {
	if session.stored == nil {
		return nil, nil
	}
	stored, err := session.stored.Sheets(s.Kind)
	if err != nil {
		return nil, err
	}
	var sheets []*Sheet[T]
	for _, one := range stored {
		if !wanted(one.Audience) {
			continue
		}
		decoded, err := s.Decode(one)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, decoded)
	}
	return sheets, nil
}

// Add stores a new sheet, refusing a name that is taken.
func (s Collection[T]) Add(session *Session, value T) (*Sheet[T], error) {
	titles, err := s.Titles(session)
	if err != nil {
		return nil, err
	}
	if len(titles) >= s.Limit {
		return nil, rules.Refuse("A campaign holds at most %s. Delete one first.", rules.Count(s.Limit, s.Noun))
	}
	added := &Sheet[T]{Value: value}
	added.ID, err = session.stored.NewSheetID()
	if err != nil {
		return nil, err
	}
	return added, s.Rename(session, added)
}

// Rename stores a sheet whose name may have changed, refusing one that is taken.
func (s Collection[T]) Rename(session *Session, renamed *Sheet[T]) error {
	titles, err := s.Titles(session)
	if err != nil {
		return err
	}
	name := s.Describe(renamed.Value).Name
	for _, t := range titles {
		if t.ID != renamed.ID && names.Same(t.Name, name) {
			return rules.Refuse("There is already a %s called %s. Choose another name.", s.Noun, t.Name)
		}
	}
	return s.Put(session, renamed)
}

// Put stores a sheet. One that has not changed counts as untouched.
func (s Collection[T]) Put(session *Session, changed *Sheet[T]) error {
	stored, err := s.Encode(changed)
	if err != nil {
		return err
	}
	return session.stored.Put(stored)
}

// Encode gives a sheet as it is stored.
func (s Collection[T]) Encode(one *Sheet[T]) (store.Sheet, error) {
	body, err := json.Marshal(&one.Value)
	c := s.Describe(one.Value)
	return store.Sheet{Kind: s.Kind, ID: one.ID, Name: c.Name, Audience: c.Audience, Due: c.due, Idle: c.idle, JSON: string(body)}, err
}

// Remove deletes a sheet.
func (s Collection[T]) Remove(session *Session, id rules.SheetID) error {
	return session.stored.Put(store.Sheet{Kind: s.Kind, ID: id})
}
