package game

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
	"adjutant/store"
)

// ImportedDesigns are a campaign's own, which come before the library's.
func ImportedDesigns() Collection[unit.Design] {
	return Collection[unit.Design]{
		Kind: "design", Noun: "imported design", Limit: 200,
		Describe: func(d unit.Design) Title { return Title{Name: d.Name()} },
	}
}

// DesignFinder looks designs up: the campaign's imported ones, then the library's, then those built in.
type DesignFinder struct {
	session      *Session
	Own, Library *megamek.Index
	titles       []store.Sheet
	edition      store.Edition
}

// Designs gives a finder, which an order that looks up many names should keep.
func (session *Session) Designs() (*DesignFinder, error) {
	titles, err := ImportedDesigns().Titles(session)
	if err != nil {
		return nil, err
	}
	// Names are enough to find by, and save reading every sheet.
	listings := make([]megamek.Listing, len(titles))
	for i, title := range titles {
		listings[i] = megamek.ListingNamed(title.Name)
	}
	f := &DesignFinder{session: session, Own: megamek.NewIndex(listings, nil), titles: titles}
	f.Library, f.edition, err = session.host.library.open(session.tx)
	return f, err
}

// HasLibrary reports whether a library is installed.
func (f *DesignFinder) HasLibrary() bool { return f.edition != 0 }

// Exact finds the design that a whole name means, as a table or a file gives it.
func (f *DesignFinder) Exact(name string) (unit.Design, bool, error) {
	for _, index := range []*megamek.Index{f.Own, f.Library} {
		if listing, ok := index.Exact(name); ok {
			d, err := f.Load(listing.Name())
			return d, err == nil, err
		}
	}
	return unit.Design{}, false, nil
}

// Knows reports whether Exact would find a design, without reading it.
func (f *DesignFinder) Knows(name string) bool {
	_, own := f.Own.Exact(name)
	_, shared := f.Library.Exact(name)
	return own || shared
}

// find is Exact for what a player types, where part of a name will do.
func (f *DesignFinder) find(typed string) (unit.Design, error) {
	if d, found, err := f.Exact(typed); found || err != nil {
		return d, err
	}
	index := f.Library
	for range f.Own.Search(typed) {
		index = f.Own
	}
	listing, err := index.Find(typed)
	if err == nil {
		return f.Load(listing.Name())
	}
	if !f.HasLibrary() && index == f.Library {
		err = rules.Refuse("%v %s", err, f.session.WhyNoDesign())
	}
	return unit.Design{}, err
}

// Load reads the design of exactly this name, which is in one of the indexes.
func (f *DesignFinder) Load(name string) (unit.Design, error) {
	if id, ok := f.Imported(name); ok {
		own, err := ImportedDesigns().load(f.session, id)
		if err != nil {
			return unit.Design{}, err
		}
		return own.Value, nil
	}
	if d, found, err := f.session.tx.LibraryDesign(f.edition, name); found || err != nil {
		return d, err
	}
	builtIn := unit.Training()
	return builtIn[slices.IndexFunc(builtIn, func(d unit.Design) bool { return d.Name() == name })], nil
}

// Imported gives the sheet of the campaign's own design of exactly this name, if it has one.
func (f *DesignFinder) Imported(name string) (rules.SheetID, bool) {
	if i := slices.IndexFunc(f.titles, func(title store.Sheet) bool { return title.Name == name }); i >= 0 {
		return f.titles[i].ID, true
	}
	return 0, false
}

// FindDesign finds the design that a player means, for whom part of a name will do.
func (session *Session) FindDesign(typed string) (unit.Design, error) {
	f, err := session.Designs()
	if err != nil {
		return unit.Design{}, err
	}
	return f.find(typed)
}
