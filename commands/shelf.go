package commands

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/store"
)

// shelf holds a campaign's sheets of one kind. Whatever is put on it is journalled and can be undone.
type shelf[T any] struct {
	kind store.Kind
	// noun is what a refusal calls a sheet.
	noun string
	// limit is how many a campaign can hold.
	limit int
	// cover says what the store must know of a sheet without reading it.
	cover func(T) cover
}

type cover struct {
	name     string
	audience rules.Audience
	// due is when the topic's alarm is next called for the sheet, or zero.
	due time.Time
}

// sheet is a value and its place on a shelf.
type sheet[T any] struct {
	id    rules.SheetID
	value T
}

func (s shelf[T]) decode(stored store.Sheet) (*sheet[T], error) {
	found := &sheet[T]{id: stored.ID}
	if err := json.Unmarshal([]byte(stored.JSON), &found.value); err != nil {
		return nil, fmt.Errorf("%s %d: %w", s.kind, stored.ID, err)
	}
	return found, nil
}

// get reads a sheet by its id, whoever may see it. It gives nil for one that is gone.
func (s shelf[T]) get(o *order, id rules.SheetID) (*sheet[T], error) {
	stored, err := o.books.Sheet(s.kind, id)
	if stored.JSON == "" {
		return nil, err
	}
	return s.decode(stored)
}

// find reads the sheet that a typed name means, among those the asker may see.
// Finding a secret sheet keeps the whole order to that sheet's audience.
func (s shelf[T]) find(o *order, typed string) (*sheet[T], error) {
	index, err := s.index(o)
	if err != nil {
		return nil, err
	}
	title, err := index.Find(typed)
	if err != nil {
		return nil, err
	}
	o.audience = cmp.Or(o.audience, title.Audience)
	return s.get(o, title.ID)
}

// complete is a completer for the names that the asker may see.
func (s shelf[T]) complete(o *order, typed string) ([]string, error) {
	index, err := s.index(o)
	if err != nil {
		return nil, err
	}
	return index.Suggest(typed, maxSuggestions), nil
}

func (s shelf[T]) index(o *order) (*names.Index[store.Sheet], error) {
	titles, err := s.titles(o)
	return names.NewIndex(s.noun, titles, func(t store.Sheet) []string { return []string{t.Name} }), err
}

// titles lists what the asker may see, without reading any sheet.
func (s shelf[T]) titles(o *order) ([]store.Sheet, error) {
	if o.books == nil {
		return nil, nil
	}
	titles, err := o.books.Titles(s.kind)
	return slices.DeleteFunc(titles, func(t store.Sheet) bool { return !o.viewer.Sees(t.Audience) }), err
}

// visible reads the sheets that the asker may see, oldest first.
func (s shelf[T]) visible(o *order) ([]*sheet[T], error) { return s.read(o, o.viewer.Sees) }

// every reads all the sheets, secret ones too, for work such as the month's.
func (s shelf[T]) every(o *order) ([]*sheet[T], error) {
	return s.read(o, func(rules.Audience) bool { return true })
}

func (s shelf[T]) read(o *order, wanted func(rules.Audience) bool) ([]*sheet[T], error) {
	if o.books == nil {
		return nil, nil
	}
	stored, err := o.books.Sheets(s.kind)
	if err != nil {
		return nil, err
	}
	var sheets []*sheet[T]
	for _, one := range stored {
		if !wanted(one.Audience) {
			continue
		}
		decoded, err := s.decode(one)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, decoded)
	}
	return sheets, nil
}

// add stores a new sheet, refusing a name that is taken.
func (s shelf[T]) add(o *order, value T) (*sheet[T], error) {
	titles, err := s.titles(o)
	if err != nil {
		return nil, err
	}
	if len(titles) >= s.limit {
		return nil, rules.Refuse("A campaign holds at most %s. Delete one first.", rules.Count(s.limit, s.noun))
	}
	added := &sheet[T]{value: value}
	if added.id, err = o.books.NewSheetID(); err != nil {
		return nil, err
	}
	return added, s.rename(o, added)
}

// rename stores a sheet whose name may have changed, refusing one that is taken.
func (s shelf[T]) rename(o *order, renamed *sheet[T]) error {
	titles, err := s.titles(o)
	if err != nil {
		return err
	}
	name := s.cover(renamed.value).name
	for _, t := range titles {
		if t.ID != renamed.id && names.Same(t.Name, name) {
			return rules.Refuse("There is already a %s called %s. Choose another name.", s.noun, t.Name)
		}
	}
	return s.put(o, renamed)
}

// put stores a sheet. One that has not changed counts as untouched.
func (s shelf[T]) put(o *order, changed *sheet[T]) error {
	stored, err := s.encode(changed)
	if err != nil {
		return err
	}
	return o.books.Put(stored)
}

func (s shelf[T]) encode(one *sheet[T]) (store.Sheet, error) {
	body, err := json.Marshal(&one.value)
	c := s.cover(one.value)
	return store.Sheet{Kind: s.kind, ID: one.id, Name: c.name, Audience: c.audience, Due: c.due, JSON: string(body)}, err
}

func (s shelf[T]) remove(o *order, id rules.SheetID) error {
	return o.books.Put(store.Sheet{Kind: s.kind, ID: id})
}
