package commands

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
	"adjutant/store"
)

// importedDesigns are a campaign's own, which come before the library's.
func importedDesigns() shelf[unit.Design] {
	return shelf[unit.Design]{kind: "design", noun: "imported design", limit: 200, cover: func(d unit.Design) cover { return cover{name: d.Name()} }}
}

// designFinder looks designs up: the campaign's imported ones, then the library's, then those built in.
type designFinder struct {
	o            *order
	own, library *megamek.Shelf
	titles       []store.Sheet
	edition      store.Edition
}

// designs gives a finder, which an order that looks up many names should keep.
func (o *order) designs() (*designFinder, error) {
	titles, err := importedDesigns().titles(o)
	if err != nil {
		return nil, err
	}
	// Names are enough to find by, and save reading every sheet.
	listings := make([]megamek.Listing, len(titles))
	for i, title := range titles {
		listings[i] = megamek.ListingNamed(title.Name)
	}
	f := &designFinder{o: o, own: megamek.NewShelf(listings, nil), titles: titles}
	f.library, f.edition, err = o.dispatcher.library.open(o.tx)
	return f, err
}

// hasLibrary reports whether a library is installed.
func (f *designFinder) hasLibrary() bool { return f.edition != 0 }

// exact finds the design that a whole name means, as a table or a file gives it.
func (f *designFinder) exact(name string) (unit.Design, bool, error) {
	for _, shelf := range []*megamek.Shelf{f.own, f.library} {
		if listing, ok := shelf.Exact(name); ok {
			d, err := f.load(listing.Name())
			return d, err == nil, err
		}
	}
	return unit.Design{}, false, nil
}

// knows reports whether exact would find a design, without reading it.
func (f *designFinder) knows(name string) bool {
	_, own := f.own.Exact(name)
	_, shared := f.library.Exact(name)
	return own || shared
}

// find is exact for what a player types, where part of a name will do.
func (f *designFinder) find(typed string) (unit.Design, error) {
	if d, found, err := f.exact(typed); found || err != nil {
		return d, err
	}
	shelf := f.library
	for range f.own.Search(typed) {
		shelf = f.own
	}
	listing, err := shelf.Find(typed)
	if err == nil {
		return f.load(listing.Name())
	}
	if !f.hasLibrary() && shelf == f.library {
		err = rules.Refuse("%v %s", err, f.o.whyNoDesign())
	}
	return unit.Design{}, err
}

// load reads the design of exactly this name, which is on one of the shelves.
func (f *designFinder) load(name string) (unit.Design, error) {
	if id, ok := f.imported(name); ok {
		own, err := importedDesigns().get(f.o, id)
		if err != nil {
			return unit.Design{}, err
		}
		return own.value, nil
	}
	if d, found, err := f.o.tx.LibraryDesign(f.edition, name); found || err != nil {
		return d, err
	}
	builtIn := unit.Training()
	return builtIn[slices.IndexFunc(builtIn, func(d unit.Design) bool { return d.Name() == name })], nil
}

func (f *designFinder) imported(name string) (rules.SheetID, bool) {
	if i := slices.IndexFunc(f.titles, func(title store.Sheet) bool { return title.Name == name }); i >= 0 {
		return f.titles[i].ID, true
	}
	return 0, false
}

// findDesign is designFinder.find, for one name.
func (o *order) findDesign(typed string) (unit.Design, error) {
	f, err := o.designs()
	if err != nil {
		return unit.Design{}, err
	}
	return f.find(typed)
}

func completeDesign(o *order, typed string) ([]string, error) {
	f, err := o.designs()
	if err != nil {
		return nil, err
	}
	var found []string
	for listing := range f.own.Search(typed) {
		found = append(found, listing.Name())
	}
	for _, name := range f.library.Suggest(typed, maxSuggestions) {
		if !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	if len(found) == 0 {
		found = f.own.Suggest(typed, maxSuggestions)
	}
	return found, nil
}
