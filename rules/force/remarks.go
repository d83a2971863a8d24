package force

import (
	"fmt"
	"reflect"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// Remarks are what a reply should say beside the units.
type Remarks struct {
	// Unused is what an imported file held besides its units, or left out.
	Unused rules.Unused
	// Notes say where the result is not quite what was asked for.
	Notes []rules.Fact
	// Footnotes name the house figures and substitute tables that it rests on.
	Footnotes []string
}

// Lines words all the remarks but the footnotes.
func (r Remarks) Lines(names rules.Names) []words.Text {
	lines := words.Lines(r.Unused.Lines()...)
	for _, note := range r.Notes {
		lines = append(lines, note.Words(names))
	}
	return lines
}

func (r *Remarks) note(fact rules.Fact) {
	if !slices.ContainsFunc(r.Notes, func(noted rules.Fact) bool { return reflect.DeepEqual(noted, fact) }) {
		r.Notes = append(r.Notes, fact)
	}
}

func (r *Remarks) footnote(text string) {
	if !slices.Contains(r.Footnotes, text) {
		r.Footnotes = append(r.Footnotes, text)
	}
}

// Gap is something that a roll wanted of a table, and that the table lacks.
type Gap string

const (
	noVehicles     Gap = "vehicles"
	noRating       Gap = "rating"
	noOtherRatings Gap = "other ratings"
	noColumn       Gap = "column"
	noWeights      Gap = "weights"
	noTons         Gap = "tons"
	noTable        Gap = "table"
)

// TableLacks says how a roll made do with a gap in its table.
type TableLacks struct {
	Table  regiment.Table `json:"table,omitempty"`
	Gap    Gap            `json:"gap"`
	Wanted Heading        `json:"wanted,omitzero"`
	// Used is the rating that was rolled on, of those that the table Holds.
	Used  regiment.Rating   `json:"used,omitempty"`
	Holds []regiment.Rating `json:"holds,omitempty"`
}

// Kind implements rules.Fact.
func (TableLacks) Kind() rules.FactKind { return "force.table-lacks" }

// Words implements rules.Fact.
func (f TableLacks) Words(names rules.Names) words.Text {
	importing := names.Command(rules.ImportTable)
	switch f.Gap {
	case noVehicles:
		return words.Plain("%s has no vehicle table here, so the Federated Suns' stands in. %s adds one.", f.Table, importing)
	case noRating:
		return words.Plain("%s has only column %s here, so %s stands in for %s. %s adds the others.",
			f.Table, rules.AllOf(f.Holds), f.Used, f.Wanted.Rating, importing)
	case noOtherRatings:
		return words.Plain("%s has only column %s built in. %s adds the others.", f.Table, f.Used, importing)
	case noColumn:
		return words.Plain("%s has no column of %s, so the nearest stands in.", f.Table, f.Wanted)
	case noWeights:
		return words.Plain("%s does not list units by weight, so the weight made no difference.", f.Table)
	case noTons:
		return words.Plain("The table gives no tons, so the weight of a unit that has no design here is a guess.")
	default:
		return words.Plain("A roll that led to “%s” was made again, since that table is not imported.", f.Table)
	}
}

// LaterTableUsed says that the library's earliest table is from after the campaign's year.
type LaterTableUsed struct {
	Table  regiment.Table `json:"table"`
	Wanted int            `json:"wanted"`
	Used   int            `json:"used"`
}

// Kind implements rules.Fact.
func (LaterTableUsed) Kind() rules.FactKind { return "force.later-table-used" }

// Words implements rules.Fact.
func (f LaterTableUsed) Words(rules.Names) words.Text {
	return words.Plain("The library has no %s table as early as %d, so that of %d stands in.", f.Table, f.Wanted, f.Used)
}

// Dated is a unit, by its name or its tag, and the year of its design.
type Dated struct {
	Unit string `json:"unit"`
	Year int    `json:"year"`
}

// ListDated reads "A1 (3067) and B2 (3070)".
func ListDated(units []Dated) string {
	items := make([]string, len(units))
	for i, u := range units {
		items[i] = fmt.Sprintf("%s (%d)", u.Unit, u.Year)
	}
	return rules.AllOf(items)
}

// LateDesignsRolled names the units whose designs are from after the campaign's year.
type LateDesignsRolled struct {
	Year  int     `json:"year"`
	Units []Dated `json:"units"`
}

// Kind implements rules.Fact.
func (LateDesignsRolled) Kind() rules.FactKind { return "force.late-designs-rolled" }

// Words implements rules.Fact.
func (f LateDesignsRolled) Words(rules.Names) words.Text {
	return words.Plain("From after the campaign's year, %d: %s.", f.Year, ListDated(f.Units))
}

// NoShare says that a force has too few 'Mechs to earn a share. OneIn is 0 for a share of one in each lance.
type NoShare struct {
	Clause Clause `json:"clause"`
	OneIn  int    `json:"one-in,omitempty"`
	Mechs  int    `json:"mechs"`
}

// Kind implements rules.Fact.
func (NoShare) Kind() rules.FactKind { return "force.no-share" }

// Words implements rules.Fact.
func (f NoShare) Words(rules.Names) words.Text {
	if f.OneIn == 0 {
		return words.Plain("No %s: the share is of 'Mechs, and this force has none.", f.Clause)
	}
	return words.Plain("No %s: it is one 'Mech in %d, and this force has %d.", f.Clause, f.OneIn, f.Mechs)
}

// Matched says how near a force came to another's strength.
type Matched struct {
	Other     string `json:"other"`
	OtherTons int    `json:"other-tons"`
	Tons      int    `json:"tons"`
	Near      bool   `json:"near"`
	// Value and OtherValue are 0 if the match went by tons.
	Value      battlevalue.Points `json:"value,omitempty"`
	OtherValue battlevalue.Points `json:"other-value,omitempty"`
	// Difficulty and the Percent that it asked for are empty in an even match.
	Difficulty Difficulty `json:"difficulty,omitempty"`
	Percent    int        `json:"percent,omitempty"`
}

// Kind implements rules.Fact.
func (Matched) Kind() rules.FactKind { return "force.matched" }

// Words implements rules.Fact.
func (f Matched) Words(rules.Names) words.Text {
	own, other := fmt.Sprintf("%d tons", f.Tons), fmt.Sprintf("%d tons", f.OtherTons)
	if f.OtherValue > 0 {
		own, other = f.Value.String(), f.OtherValue.String()
	}
	aim := f.Other
	if f.Difficulty != "" {
		aim = fmt.Sprintf("%d%% of %s (%s)", f.Percent, f.Other, f.Difficulty)
	}
	if !f.Near {
		return words.Plain("The dice came no nearer to %s than %s against %s. Try another size or table.", aim, own, other)
	}
	return words.Plain("Matched to %s: %s against %s.", aim, own, other)
}

// WeightsGuessed names the imported units whose weight nothing gives.
type WeightsGuessed struct {
	Units []Tag `json:"units"`
}

// Kind implements rules.Fact.
func (WeightsGuessed) Kind() rules.FactKind { return "force.weights-guessed" }

// Words implements rules.Fact.
func (f WeightsGuessed) Words(rules.Names) words.Text {
	return words.Plain("The weight of %s is a guess: neither a design nor a table here has that name.", rules.AllOf(f.Units))
}

// Facts lists an empty fact of each kind that this package reports.
func Facts() []rules.Fact {
	return []rules.Fact{TableLacks{}, LaterTableUsed{}, LateDesignsRolled{}, NoShare{}, Matched{}, WeightsGuessed{}}
}
