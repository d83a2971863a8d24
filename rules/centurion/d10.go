// Package centurion plays the Centurion Order of Battle, house rules for grav
// armor on an open table. On one of its own tables the bot measures, and on a real
// one orders declare distances and cover. Everything is measured in inches and rolled on a D10.
package centurion

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/house"
)

// The figures that the rules leave to the boxed game.
const (
	shieldFigure house.Figure = "centurion-shield"
	turretFigure house.Figure = "centurion-turret"
	bottomFigure house.Figure = "centurion-bottom"
	pilotFigure  house.Figure = "centurion-pilot"
	paintFigure  house.Figure = "centurion-paint-range"
)

// Account is what some rolls came to, and the house figures that they rested on.
type Account struct {
	Facts []rules.Fact
	House []house.Figure
}

func accountOf(facts ...rules.Fact) Account { return Account{Facts: facts} }

func (a *Account) add(facts ...rules.Fact) { a.Facts = append(a.Facts, facts...) }

func (a *Account) credit(figures ...house.Figure) {
	for _, figure := range figures {
		if !slices.Contains(a.House, figure) {
			a.House = append(a.House, figure)
		}
	}
}

func d10(roll dice.Roller, purpose string) int { return roll.Roll(1, 10, purpose).Total() }

// Number is a target number with its working.
type Number struct {
	Base      int             `json:"base"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
	// Chancy marks a number to hit, on which a 1 always succeeds and a 10 never does.
	Chancy bool `json:"chancy,omitempty"`
}

// total is the number to roll against.
func (n Number) total() int { return n.Base + n.Modifiers.Total() }

// highest is the highest face that succeeds.
func (n Number) highest() int {
	return either(n.Chancy, min(max(n.total(), 1), 9), min(max(n.total(), 0), 10))
}

// fluke explains a face that goes against the number.
func (n Number) fluke(faces ...int) string {
	return only(n.Chancy && n.total() < 1 && among(1, faces...), " A 1 always hits.") +
		only(n.Chancy && n.total() >= 10 && among(10, faces...), " A 10 always misses.")
}

func (n Number) chance(of string) battle.Chance {
	working := append(rules.Modifiers{}.With("base to-hit", n.Base), n.Modifiers...)
	return battle.Chance{For: of, Number: working, Odds: float64(n.highest()) / 10}
}

// working gives "base to-hit 9, light woods -1".
func (n Number) working(base string) string {
	if len(n.Modifiers) == 0 {
		return fmt.Sprintf("%s %d", base, n.Base)
	}
	return fmt.Sprintf("%s %d, %s", base, n.Base, n.Modifiers)
}

// String gives a to-hit number: "needs 8 or less (base to-hit 9, light woods -1)".
func (n Number) String() string {
	return fmt.Sprintf("needs %d or less (%s)", n.total(), n.working("base to-hit"))
}

// band gives the index of the first bound that a value does not pass, or the count of bounds.
func band(value int, bounds ...int) int {
	i, _ := slices.BinarySearch(bounds, value)
	return i
}

func either[T any](holds bool, yes, no T) T {
	if holds {
		return yes
	}
	return no
}

func where[S ~[]T, T any](items S, keep func(T) bool) S {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

func among[T comparable](item T, set ...T) bool { return slices.Contains(set, item) }

func inches(n int) string { return fmt.Sprintf("%d %s", n, either(n == 1, "inch", "inches")) }

func boxes(n int) string { return fmt.Sprintf("%d %s", n, either(n == 1, "box", "boxes")) }
