package character

import (
	"cmp"
	_ "embed" // the Rank Table
	"fmt"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
)

// Army is a column of the Rank Table.
type Army string

// The armies of the former Federated Commonwealth.
const (
	AFFS Army = "AFFS"
	AFFC Army = "AFFC"
	LAAF Army = "LAAF"
)

// Armies lists the columns of the Rank Table.
func Armies() []Army { return []Army{AFFS, AFFC, LAAF} }

const (
	rankTrait  TraitName = "Rank"
	commission TraitName = "Commission"
	promotion  TraitName = "Promotion"
	demotion   TraitName = "Demotion"

	lastPrintedRank = 6
)

type ladders struct {
	Enlisted []string `yaml:"enlisted"`
	Officer  []string `yaml:"officer"`
}

//go:embed data/ranks.yaml
var rankFile []byte

var rankTable = sync.OnceValue(func() map[Army]ladders { return rules.BuiltIn(datafile.Decode[map[Army]ladders](rankFile)) })

// Rank is a cell of the Rank Table.
type Rank struct {
	Army    Army `json:"army"`
	Officer bool `json:"officer,omitempty"`
	Points  int  `json:"points"`
}

func (r Rank) ladder() []string {
	if r.Officer {
		return rankTable()[r.Army].Officer
	}
	return rankTable()[r.Army].Enlisted
}

func (r Rank) cell() string {
	if r.Points < 1 || r.Points > len(r.ladder()) {
		return ""
	}
	return r.ladder()[r.Points-1]
}

// Title is the rank's name, or empty where the table has none.
func (r Rank) Title() string { return strings.Trim(r.cell(), "[]") }

// String writes "Hauptmann, LAAF".
func (r Rank) String() string {
	if r.Unofficial() {
		return fmt.Sprintf("%s (unofficial), %s", r.Title(), r.Army)
	}
	return fmt.Sprintf("%s, %s", r.Title(), r.Army)
}

// Unofficial reports whether the rank was recognised but never officially awarded.
func (r Rank) Unofficial() bool { return strings.HasPrefix(r.cell(), "[") }

// Inferred reports whether the rank's points are past those that the Field Manual's text gives.
func (r Rank) Inferred() bool { return r.Points > lastPrintedRank }

// nearest walks up or down the ladder to the first rank that exists, this one included.
func (r Rank) nearest(step int) (Rank, bool) {
	top := len(r.ladder())
	if step < 0 {
		r.Points = min(r.Points, top)
	} else {
		r.Points = max(r.Points, 1)
	}
	for ; r.Points >= 1 && r.Points <= top; r.Points += step {
		if r.cell() != "" {
			return r, true
		}
	}
	return r, false
}

// Rank reads the rank from the traits: Rank plus Promotion less Demotion, as an
// officer with a Commission. Points that name no rank give the next one down.
func (c *Character) Rank() (Rank, bool) {
	rank := Rank{Army: cmp.Or(c.Army, AFFS)}
	ranked := false
	for _, t := range c.Traits {
		kind, _ := t.Name.Kind()
		rank.Points += kind.Rank * t.Level
		rank.Officer = rank.Officer || kind.Officer
		ranked = ranked || kind.Rank > 0 || kind.Officer
	}
	if !ranked {
		return Rank{}, false
	}
	if below, ok := rank.nearest(-1); ok {
		return below, true
	}
	return rank.nearest(+1)
}

// setRank rewrites the rank traits to give a rank that the table has.
func (u *Update) setRank(rank Rank) error {
	if rank.cell() == "" {
		var sides []string
		for _, step := range []int{-1, +1} {
			if near, ok := rank.nearest(step); ok {
				sides = append(sides, fmt.Sprintf("%s (%d)", near.Title(), near.Points))
			}
		}
		kind := "enlisted"
		if rank.Officer {
			kind = "officer"
		}
		return rules.Refuse("The %s has no %s rank at %s. Choose %s.",
			rank.Army, kind, rules.Count(rank.Points, "point"), rules.OneOf(sides))
	}
	u.Army = rank.Army
	u.Tell(RankGiven{Rank: rank})
	u.loseTraits(func(t Trait) bool {
		family := t.Name.family()
		if family == commission {
			return !rank.Officer || t.Secrecy != Open
		}
		return family == rankTrait || family == promotion || family == demotion
	})
	u.GainTrait(Trait{Name: rankTrait, Level: rank.Points, Points: rank.Points, Origin: string(rank.Army)})
	if rank.Officer && u.TraitLevel(commission) == 0 {
		trait, _ := Trait{Name: commission, Origin: string(rank.Army)}.AtLevel(1) // every trait has a level 1
		u.GainTrait(trait)
	}
	return nil
}
