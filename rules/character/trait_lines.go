package character

import "slices"

// TraitLine is a trait as the sheet shows it: every grant of it added up.
type TraitLine struct {
	Trait
	// Grants are kept apart, since a regiment takes back only what it lent.
	Grants []Trait
}

// TraitLines gives a line for each trait. What is secret of one has a line of its own.
func (c *Character) TraitLines() []TraitLine {
	var lines []TraitLine
	for _, total := range addUp(c.Traits, Trait.sharesLine) {
		grants := slices.DeleteFunc(slices.Clone(c.Traits), func(t Trait) bool { return !t.sharesLine(total) })
		lines = append(lines, TraitLine{Trait: total, Grants: grants})
	}
	return lines
}

func (t Trait) sharesLine(other Trait) bool {
	return t.Secrecy == other.Secrecy && t.Name.is(other.Name)
}

// lineOf gives the line that a grant is part of.
func (c *Character) lineOf(grant Trait) (TraitLine, bool) {
	for _, line := range c.TraitLines() {
		if line.sharesLine(grant) {
			return line, true
		}
	}
	return TraitLine{}, false
}

// addUp makes one trait of the grants that belong together.
func addUp(grants []Trait, together func(a, b Trait) bool) []Trait {
	var totals []Trait
	for _, grant := range grants {
		if i := slices.IndexFunc(totals, func(total Trait) bool { return together(total, grant) }); i >= 0 {
			totals[i] = totals[i].plus(grant)
		} else {
			totals = append(totals, grant)
		}
	}
	return totals
}

// plus adds a grant's levels, as far as the top one. The sum is as secret as the most secret part that has raised it.
func (t Trait) plus(grant Trait) Trait {
	sum := Trait{Name: t.Name, Level: max(t.Level, grant.Level), Points: t.Points + grant.Points}
	if kind, listed := t.Name.Kind(); listed {
		sum.Level = max(sum.Level, min(t.Level+grant.Level, kind.Top))
		sum.Points = kind.Points(sum.Level)
	}
	sum.Secrecy = t.Secrecy.atLeast(grant.Secrecy)
	for _, part := range []Trait{t, grant} {
		if part.Level == sum.Level && part.Secrecy.atLeast(sum.Secrecy) != part.Secrecy {
			sum.Secrecy = part.Secrecy
		}
	}
	return sum
}
