package centurion

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// Facing is a side of a vehicle.
type Facing string

// The facings.
const (
	frontFacing  Facing = "front"
	leftFacing   Facing = "left"
	rightFacing  Facing = "right"
	sternFacing  Facing = "stern"
	turretFacing Facing = "turret"
	bottomFacing Facing = "bottom"
)

// Facings lists them in the order of a sheet.
func Facings() []Facing {
	return []Facing{frontFacing, leftFacing, rightFacing, sternFacing, turretFacing, bottomFacing}
}

// FindFacing reads a facing.
func FindFacing(typed string) (Facing, error) {
	return names.NewIndex("facing", Facings(), func(f Facing) []string {
		return append([]string{string(f)}, map[Facing][]string{sternFacing: {"rear", "back"}, turretFacing: {"top"}}[f]...)
	}).Find(typed)
}

// ByFacing holds a figure for each facing, in the order of Facings.
type ByFacing [6]int

// AllRound gives every facing the same figure.
func AllRound(n int) ByFacing { return ByFacing{n, n, n, n, n, n} }

func (b *ByFacing) on(f Facing) *int { return &b[max(0, slices.Index(Facings(), f))] }

// String lists the figures as they are typed: "front 80, left 60, …".
func (b ByFacing) String() string {
	parts := make([]string, len(b))
	for i, f := range Facings() {
		parts[i] = fmt.Sprintf("%s %d", f, b[i])
	}
	return joined(parts)
}

// with reads one figure for all facings, six in order, or some by name. The "sides" are left and right.
func (b ByFacing) with(what, text string, most int) (ByFacing, error) {
	fields := typed.Words(strings.NewReplacer("/", " ", ":", " ", "=", " ").Replace(text))
	var figures []int
	var named [][]Facing
	for _, field := range fields {
		if n, err := typed.Whole(field); err == nil {
			if err := within(what, n, 0, most); err != nil {
				return b, err
			}
			figures = append(figures, n)
			continue
		}
		if names.Same(field, "sides") {
			named = append(named, []Facing{leftFacing, rightFacing})
			continue
		}
		facing, err := FindFacing(field)
		if err != nil {
			return b, err
		}
		named = append(named, []Facing{facing})
	}
	switch {
	case len(named) == 0 && len(figures) == 1:
		return AllRound(figures[0]), nil
	case len(named) == 0 && len(figures) == len(b):
		return ByFacing(figures), nil
	case len(named) != len(figures):
		return b, rules.Refuse("%s takes one figure for all facings, six in the order %s, or some by name: front 80, turret 60.",
			what, joined(Facings()))
	}
	var given []Facing
	for i, facings := range named {
		for _, facing := range facings {
			if slices.Contains(given, facing) {
				return b, rules.Refuse("%s has two figures for the %s. Give one.", what, facing)
			}
			given = append(given, facing)
			*b.on(facing) = figures[i]
		}
	}
	return b, nil
}
