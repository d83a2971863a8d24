package mission

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// Place is a hex's number, or the name of a spot that every map has.
type Place string

// spots are named as the attacker sees the map, in three ranks of three.
func spots() []Place {
	return []Place{"near left", "near centre", "near right", "left", "centre", "right", "far left", "far centre", "far right"}
}

// Spot gives a named spot's rank, from 0 at the attacker's line to 2 at the defender's, and its file, from 0 on the attacker's left.
func (p Place) Spot() (rank, file int, named bool) {
	i := slices.Index(spots(), p)
	return i / 3, i % 3, i >= 0
}

// Hex gives the hex of a place that is no named spot.
func (p Place) Hex() hex.Coord {
	at, _ := hex.ParseCoord(string(p)) // the zero hex is on no map
	return at
}

// ParsePlace reads a hex or a spot's name.
func ParsePlace(text string) (Place, error) {
	spelling := strings.NewReplacer("center", "centre", "middle", "centre", "the ", "").Replace(names.Fold(text))
	if slices.Contains(spots(), Place(spelling)) {
		return Place(spelling), nil
	}
	at, err := hex.ParseCoord(text)
	if err != nil {
		return "", rules.Refuse("“%s” is not a place. Give a hex such as 0712, or %s.", rules.Excerpt(text, 40), rules.OneOf(spots()))
	}
	return Place(at.String()), nil
}

// Places is a list of places.
type Places []Place

// UnmarshalYAML takes one place, a line with commas, or a list.
func (places *Places) UnmarshalYAML(node ast.Node) error {
	entries := []ast.Node{node}
	if list, ok := node.(*ast.SequenceNode); ok {
		entries = list.Values
	}
	for _, entry := range entries {
		if err := datafile.Parse(entry, places.read); err != nil {
			return err
		}
	}
	return nil
}

// ParsePlaces reads a line of places.
func ParsePlaces(text string) (places Places, err error) {
	err = places.read(text)
	return places, err
}

func (places *Places) read(text string) error {
	for _, item := range typed.List(text) {
		parts := []string{item}
		if _, err := ParsePlace(item); err != nil && strings.Trim(item, "0123456789 ") == "" {
			parts = strings.Fields(item) // hexes with only spaces between them
		}
		for _, part := range parts {
			place, err := ParsePlace(part)
			if err != nil {
				return err
			}
			*places = append(*places, place)
		}
	}
	return nil
}
