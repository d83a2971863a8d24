package mechd20

import (
	"cmp"
	_ "embed" // for the built-in cards
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// Limits on a campaign's own cards.
const (
	LargestFile = 256 << 10
	mostEntries = 200
	mostWords   = 20
	longestName = 60
)

// Deck is a campaign's own cards, which lie over the built-in ones. The zero value has only those.
type Deck struct {
	Infantry []Entry   `json:"infantry,omitempty" yaml:"infantry,omitempty"`
	Machines []Machine `json:"machines,omitempty" yaml:"machines,omitempty"`
	// Targeting is the standard targeting table, which the infantry rules name and do not print.
	Targeting Table `json:"targeting,omitempty" yaml:"targeting,flow,omitempty"`
}

var (
	//go:embed printed.yaml
	printedFile []byte
	//go:embed house.yaml
	houseFile []byte

	printedDeck = sync.OnceValue(func() Deck { return rules.BuiltIn(ReadDeck(printedFile)) })
	houseDeck   = sync.OnceValue(func() Deck {
		d := rules.BuiltIn(ReadDeck(houseFile))
		for i, m := range d.Machines {
			d.Machines[i] = rules.BuiltIn(m.checked())
		}
		return d
	})
)

// ReadDeck reads a card file. With checks what it says.
func ReadDeck(file []byte) (Deck, error) {
	d, err := datafile.Decode[Deck](file)
	if err == nil && d.empty() {
		return d, rules.Refuse("The file has no infantry, machines or targeting. %s gives one to start from.", rules.D20ExportCards)
	}
	return d, err
}

// empty reports whether the deck adds nothing to the built-in cards.
func (d Deck) empty() bool { return len(d.Infantry)+len(d.Machines)+len(d.Targeting) == 0 }

// File writes the deck for ReadDeck. An empty one gives the house cards, to start from.
func (d Deck) File() ([]byte, error) {
	if d.empty() {
		return houseFile, nil
	}
	return datafile.Write(d)
}

// With adds entries, each in place of any of its title, and refuses the lot if one is unsound.
func (d Deck) With(more Deck) (Deck, error) {
	tooMany := rules.Refuse("A campaign holds at most %d Mech D20 cards of its own, and %d mobility words.", mostEntries, mostWords)
	if len(more.Infantry)+len(more.Machines) > mostEntries {
		return d, tooMany
	}
	var titles []string
	admit := func(title string, err error) error {
		if slices.ContainsFunc(titles, func(other string) bool { return names.Same(other, title) }) {
			err = cmp.Or(err, rules.Refuse("It is listed twice. Keep one."))
		}
		titles = append(titles, title)
		return about(title, err)
	}
	// Words come first, since a card may use one that is new.
	entries := slices.Concat(where(more.Infantry, func(e Entry) bool { return !e.isCard() }), where(more.Infantry, Entry.isCard))
	for _, e := range entries {
		e, err := e.checked(d.Mobilities())
		if err := admit(e.Title(), err); err != nil {
			return d, err
		}
		d.Infantry = replacing(d.Infantry, e, Entry.Title)
	}
	for _, m := range more.Machines {
		m, err := m.checked()
		if err := admit(m.Name, err); err != nil {
			return d, err
		}
		d.Machines = replacing(d.Machines, m, Machine.title)
	}
	if len(d.Infantry)+len(d.Machines) > mostEntries || len(d.Mobilities()) > mostWords {
		return d, tooMany
	}
	var err error
	if len(more.Targeting) > 0 {
		d.Targeting, err = more.Targeting.checked()
	}
	return d, cmp.Or(err, d.check())
}

func (m Machine) title() string { return m.Name }

func (t Table) checked() (Table, error) {
	if len(t) != d20 {
		return nil, rules.Refuse("The targeting table needs a location for each of the 20 faces, and has %d.", len(t))
	}
	checked := make(Table, d20)
	for i, typed := range t {
		var err error
		checked[i], err = mechLocation(typed)
		if err != nil {
			return nil, about("The targeting table", err)
		}
	}
	return checked, nil
}

// check refuses a deck whose entries, each sound alone, do not go together.
func (d Deck) check() error {
	for _, e := range d.Infantry {
		if slices.ContainsFunc(d.Machines, func(m Machine) bool { return names.Same(m.Name, e.Title()) }) {
			return about(e.Title(), rules.Refuse("Infantry and a machine cannot share a name."))
		}
		if e.isCard() && !slices.Contains(d.Mobilities(), e.Mobility) {
			return about(e.Title(), rules.Refuse("It needs the mobility word %s.", e.Mobility))
		}
	}
	for _, c := range d.Cards() {
		if c.Kind == Infantry {
			if err := about(c.Name, c.checkInfantry()); err != nil {
				return err
			}
		}
	}
	return nil
}

// about says which entry a refusal is about.
func about(title string, err error) error {
	if err == nil || title == "" {
		return err
	}
	return rules.Refuse("%s: %v", rules.Excerpt(title, longestName), err)
}

func checkName(name string) error {
	if names.Fold(name) == "" || len([]rune(name)) > longestName || strings.ContainsFunc(name, unicode.IsControl) {
		return rules.Refuse("A name needs a letter or a digit, and at most %d characters on one line.", longestName)
	}
	return nil
}

// Amended is With for one infantry entry, which keeps whatever it leaves out from the entry that it replaces.
func (d Deck) Amended(e Entry) (Deck, error) {
	if i := slices.IndexFunc(d.Infantry, func(old Entry) bool { return names.Same(old.Title(), e.Title()) }); i >= 0 {
		old := d.Infantry[i]
		figures := Figures{}
		maps.Copy(figures, old.Figures)
		maps.Copy(figures, e.Figures)
		if _, gives := e.Figures[Hits]; !gives {
			e.HitsByTroops = old.HitsByTroops
		}
		e.Figures = figures
		if e.Name == "" || old.isCard() {
			e.Weapon, e.Mobility = cmp.Or(e.Weapon, old.Weapon), cmp.Or(e.Mobility, old.Mobility)
		}
	}
	return d.With(Deck{Infantry: []Entry{e}})
}

// Own looks up the deck's own entries.
func (d Deck) Own() *names.Index[string] { return names.Among("campaign card", d.OwnTitles()) }

// OwnTitles lists the deck's own entries.
func (d Deck) OwnTitles() []string {
	var titles []string
	for _, e := range d.Infantry {
		titles = append(titles, e.Title())
	}
	for _, m := range d.Machines {
		titles = append(titles, m.Name)
	}
	if len(d.Targeting) > 0 {
		titles = append(titles, targetingTitle)
	}
	return titles
}

const targetingTitle = "targeting table"

// Without takes out the entry with one of Own's titles.
func (d Deck) Without(title string) (Deck, error) {
	d.Infantry = where(d.Infantry, func(e Entry) bool { return e.Title() != title })
	d.Machines = where(d.Machines, func(m Machine) bool { return m.Name != title })
	if title == targetingTitle {
		d.Targeting = nil
	}
	return d, d.check()
}

// OwnMachines looks up the deck's own 'Mechs and vehicles.
func (d Deck) OwnMachines() *names.Index[Machine] {
	return names.NewIndex("machine card", d.Machines, func(m Machine) []string { return []string{m.Name} })
}

// OwnMachine finds a 'Mech or vehicle that can be changed.
func (d Deck) OwnMachine(typed string) (Machine, error) {
	m, err := d.OwnMachines().Find(typed)
	if builtIn, none := houseDeck().OwnMachines().Find(typed); err != nil && none == nil {
		return m, rules.Refuse("%s is a house card. Enter your own with %s or vehicle, or edit the file from %s.",
			builtIn.Name, rules.D20EnterMech, rules.D20ExportCards)
	}
	return m, err
}

// Mobilities lists the mobility words.
func (d Deck) Mobilities() []Mobility {
	words := []Mobility{platoon}
	for _, e := range slices.Concat(printedDeck().Infantry, houseDeck().Infantry, d.Infantry) {
		if e.Weapon == "" && !slices.Contains(words, e.Mobility) {
			words = append(words, e.Mobility)
		}
	}
	return words
}

// Cards lists the deck's own cards, then the built-in ones whose names those have left free.
func (d Deck) Cards() []Card {
	var cards []Card
	taken := map[string]bool{}
	add := func(c Card) {
		if name := names.Fold(c.Name); !taken[name] {
			cards = append(cards, c)
			taken[name] = true
		}
	}
	for _, e := range where(d.Infantry, Entry.isCard) {
		add(d.infantryCard(e))
	}
	for _, m := range d.Machines {
		add(m.card())
	}
	for _, m := range houseDeck().Machines {
		c := m.card()
		c.House = "all"
		add(c)
	}
	for _, word := range d.Mobilities() {
		for _, weapon := range WeaponTypes() {
			if weapon != lrm || word == bunker {
				add(d.infantryCard(Entry{Weapon: weapon, Mobility: word}))
			}
		}
	}
	return cards
}

// Index looks cards up by name. A weapon type alone means its card with the usual mobility.
func (d Deck) Index() *names.Index[Card] {
	return names.NewIndex("card", d.Cards(), func(c Card) []string {
		for _, weapon := range WeaponTypes() {
			if c.Name == (Entry{Weapon: weapon, Mobility: weapon.usualMobility()}).Title() {
				return []string{c.Name, string(weapon)}
			}
		}
		return []string{c.Name}
	})
}

// Find gives the card that a typed name means.
func (d Deck) Find(typed string) (Card, error) {
	index := d.Index()
	if _, exists := index.Exact(typed); !exists {
		for _, word := range d.Mobilities() {
			if e := (Entry{Weapon: lrm, Mobility: word}); names.Same(e.Title(), typed) {
				return Card{}, d.infantryCard(e).checkInfantry()
			}
		}
	}
	return index.Find(typed)
}

// Table is the standard targeting table in force.
func (d Deck) Table() Table {
	if len(d.Targeting) > 0 {
		return d.Targeting
	}
	return houseDeck().Targeting
}

// replacing adds an item to a copy of a list, in place of any with the same title.
func replacing[T any](items []T, item T, title func(T) string) []T {
	items = slices.Clone(items)
	if i := slices.IndexFunc(items, func(old T) bool { return names.Same(title(old), title(item)) }); i >= 0 {
		items[i] = item
		return items
	}
	return append(items, item)
}

func where[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}
