package megamek

import (
	"cmp"
	_ "embed"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/force"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

// Listing is what is needed to find a design without loading it.
type Listing struct {
	Chassis  string    `json:"chassis"`
	Model    string    `json:"model,omitempty"`
	ClanName string    `json:"clan_name,omitempty"`
	Kind     unit.Kind `json:"kind"`
	Tons     int       `json:"tons"`
	Year     int       `json:"year,omitempty"`
	Role     unit.Role `json:"role"`
	Clan     bool      `json:"clan,omitempty"`
}

// ListingsOf lists designs in order of name.
func ListingsOf(designs []unit.Design) []Listing {
	listings := make([]Listing, len(designs))
	for i := range designs {
		d := &designs[i]
		listings[i] = Listing{
			Chassis: d.Chassis, Model: d.Model, ClanName: d.ClanName,
			Kind: d.Kind, Tons: d.Tons, Year: d.Year, Role: d.Role(), Clan: d.Clan,
		}
	}
	slices.SortFunc(listings, func(a, b Listing) int {
		return cmp.Or(cmp.Compare(a.Chassis, b.Chassis), cmp.Compare(a.Model, b.Model))
	})
	return listings
}

// Name is the design's own.
func (l Listing) Name() string {
	return (&unit.Design{Chassis: l.Chassis, Model: l.Model, ClanName: l.ClanName}).Name()
}

// Index finds designs by any of the names that books, MegaMek's releases and
// players give them. It is safe for concurrent use.
type Index struct {
	listings []Listing
	// keys go from the strictest reading of a name to the loosest.
	keys    [3]map[string]int
	renames map[string]string
	// words has each listing's folded words, and its model and chassis run together, each after a space.
	words   []string
	chassis *names.Index[string]
	// byPart finds a design by a part of its name. It is built when first needed.
	byPart func() *names.Index[Listing]
}

var (
	nickname   = regexp.MustCompile(`['"“][^'"”]+['"”]`)
	doubleName = regexp.MustCompile(`^(.+) \((.+)\)$`)
	modelCode  = regexp.MustCompile(`^[A-Z0-9]+-[A-Za-z0-9-]+$`)
)

//go:embed misprints.yaml
var misprintFile []byte

var misprints = sync.OnceValue(func() map[string]string {
	return rules.BuiltIn(datafile.Decode[map[string]string](misprintFile))
})

// NewIndex indexes listings. Where two answer to a name equally well, the earlier is found.
func NewIndex(listings []Listing, renames map[string]string) *Index {
	x := &Index{listings: listings, keys: [3]map[string]int{{}, {}, {}}, renames: map[string]string{}}
	for i, l := range slices.Backward(listings) {
		x.keys[0][joined(l.Name())] = i
		for _, name := range l.spellings() {
			words := strings.Fields(names.Fold(name))
			x.keys[1][strings.Join(words, "")], x.keys[2][anyOrder(words)] = i, i
		}
	}
	for _, changes := range []map[string]string{renames, misprints()} {
		for _, earlier := range slices.Sorted(maps.Keys(changes)) {
			x.renames[anyOrder(strings.Fields(names.Fold(earlier)))] = changes[earlier]
		}
	}
	chassis := map[string]bool{}
	for _, l := range listings {
		x.words = append(x.words, " "+names.Fold(l.Name())+" "+joined(l.Model)+" "+joined(l.Chassis))
		chassis[l.Chassis], chassis[cmp.Or(l.ClanName, l.Chassis)] = true, true
	}
	x.chassis = names.Among("chassis", slices.Sorted(maps.Keys(chassis)))
	x.byPart = sync.OnceValue(func() *names.Index[Listing] {
		return names.NewIndex("design", listings, func(l Listing) []string { return []string{l.Name()} })
	})
	return x
}

// spellings combine each name of the chassis with each form of the model, either way round.
func (l Listing) spellings() []string {
	first, second := l.Chassis, l.ClanName
	if both := doubleName.FindStringSubmatch(first); both != nil && l.Kind == unit.Mech {
		first, second = both[1], both[2]
	}
	chassis := []string{first}
	if second != "" {
		chassis = append(chassis, second, first+" "+second, second+" "+first)
	}
	squad := "(Sqd4)"
	if l.Clan {
		squad = "(Sqd5)"
	}
	plain := strings.NewReplacer("(Standard)", "", squad, "").Replace(l.Model)
	var all []string
	for _, model := range slices.Compact([]string{l.Model, plain, nickname.ReplaceAllString(plain, "")}) {
		for _, c := range chassis {
			all = append(all, c+" "+model, model+" "+c)
		}
	}
	return all
}

func joined(name string) string { return strings.ReplaceAll(names.Fold(name), " ", "") }

// anyOrder is the same for the same words in any order, with or without "standard", and with a zero for the letter O.
func anyOrder(words []string) string {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "standard" })
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, "0", "o")
	}
	slices.Sort(words)
	return strings.Join(words, " ")
}

// Exact finds the design that a whole name means, as a table or a force list gives it.
func (x *Index) Exact(name string) (Listing, bool) {
	if l, ok := x.renamed(name); ok {
		return l, true
	}
	bare, tons := force.CutTons(name)
	if tons == 0 {
		return Listing{}, false
	}
	return x.renamed(bare)
}

// renamed finds a design by its present name or an earlier one.
func (x *Index) renamed(name string) (Listing, bool) {
	const longestChain = 8 // renames can loop
	for range longestChain {
		words := strings.Fields(names.Fold(name))
		whole, loose := strings.Join(words, ""), anyOrder(words)
		for tier, key := range []string{whole, whole, loose} {
			if i, ok := x.keys[tier][key]; ok {
				return x.listings[i], true
			}
		}
		name = x.renames[loose]
		if name == "" {
			break
		}
	}
	return Listing{}, false
}

// Find is Exact for what a player types, where part of a name will do. It refuses with the candidates.
func (x *Index) Find(typed string) (Listing, error) {
	if l, ok := x.Exact(typed); ok {
		return l, nil
	}
	return x.byPart().Find(typed)
}

// Search lists, in the index's order, the designs that have a word beginning with each word typed.
func (x *Index) Search(typed string) iter.Seq[Listing] {
	words := slices.Compact(slices.Sorted(strings.FieldsSeq(names.Fold(typed))))
	for i, word := range words {
		words[i] = " " + word
	}
	return func(yield func(Listing) bool) {
		for i, name := range x.words {
			if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name, word) }) && !yield(x.listings[i]) {
				return
			}
		}
	}
}

// Suggest lists up to limit names for what has been typed so far. It guesses
// at a misspelling among the chassis alone, since all the names would take too long.
func (x *Index) Suggest(typed string, limit int) []string {
	var found []string
	add := func(l Listing) bool {
		if name := l.Name(); len(found) < limit && !slices.Contains(found, name) {
			found = append(found, name)
		}
		return len(found) < limit
	}
	if l, ok := x.Exact(typed); ok {
		add(l)
	}
	x.Search(typed)(add)
	if len(found) == 0 {
		for _, chassis := range x.chassis.Suggest(rules.Excerpt(typed, 12), 3) {
			x.Search(chassis)(add)
		}
	}
	return found
}

// splitName guesses the chassis and model in a name whose design is not at hand: "AS7-D Atlas" gives "Atlas", "AS7-D".
func splitName(name string) (chassis, model string) {
	words := strings.Fields(name)
	switch last := len(words) - 1; {
	case last < 1:
		return strings.TrimSpace(name), ""
	case modelCode.MatchString(words[0]):
		return strings.Join(words[1:], " "), words[0]
	case modelCode.MatchString(words[last]), words[last] == "Prime", len(words[last]) == 1:
		return strings.Join(words[:last], " "), words[last]
	}
	if parts := doubleName.FindStringSubmatch(name); parts != nil {
		return parts[1], "(" + parts[2] + ")"
	}
	return strings.Join(words, " "), ""
}

// ListingNamed lists a design of which only the name is at hand, in MegaMek's order.
func ListingNamed(name string) Listing {
	if chassis, model := splitName(name); chassis+" "+model == name {
		return Listing{Chassis: chassis, Model: model, Kind: unit.Mech}
	}
	return Listing{Chassis: name}
}
