package force

import (
	"cmp"
	"slices"

	"adjutant/rules/unit"
)

// balancing is a rolled force on its way to being a match.
type balancing struct {
	*Generator
	force           *Force
	by              Measure
	target, allowed int
}

// balance brings a force near the other's strength. By Battle Value and with no size
// given, it also changes the number of units, since a few Clan 'Mechs are worth many others.
func (g *rolling) balance(f *Force) error {
	other, percent := g.By.ofForce(g.Match), g.Difficulty.Percent(g.Figures)
	b := balancing{Generator: g.Generator, force: f, by: g.By, target: other * percent / 100}
	b.allowed = b.target * g.Figures.Of(matchPercent) / 100
	if err := b.reroll(); err != nil {
		return err
	}
	changes := []func() error{b.resize, b.level, b.resize, b.level}
	if g.Size != "" {
		changes = []func() error{b.level}
	}
	for _, change := range changes {
		if g.By == ByTons || b.near(b.gap()) {
			break
		}
		if err := b.attempt(change); err != nil {
			return err
		}
	}
	near := b.near(b.gap())
	if near && g.By != ByTons {
		if err := b.evenBulk(bulk(g.Match.Units()...) * percent / 100); err != nil {
			return err
		}
	}
	if near && !b.near(b.gap()) {
		g.footnote("By a house rule, its Battle Value is further off, to make up for the difference in armor.")
	}
	g.footnote("How near a match must be is a house figure.")
	matched := Matched{Other: g.Match.Name, OtherTons: g.Match.Tons(), Tons: f.Tons(), Near: near}
	if g.By != ByTons {
		matched.Value, matched.OtherValue = f.Value(), g.Match.Value()
	}
	if cmp.Or(g.Difficulty, Even) != Even {
		g.footnote("Each difficulty's percentage is a house figure.")
		matched.Difficulty, matched.Percent = g.Difficulty, percent
	}
	g.note(matched)
	return nil
}

// gap is how far the force is short of its target.
func (b balancing) gap() int { return b.target - b.by.ofForce(b.force) }

func (b balancing) near(gap int) bool { return abs(gap) <= b.allowed }

// rolled lists the units that came from a table, and so can be rolled again.
func (b balancing) rolled() []*Unit {
	return slices.DeleteFunc(b.force.Units(), func(u *Unit) bool { return u.Origin.Table == "" })
}

// reroll rolls the slots again in turn, keeping a result only if it narrows
// the gap, until the force is near enough or the tries run out.
func (b balancing) reroll() error {
	const leastTries, triesPerUnit, mostShift = 40, 3, 20
	units, gap := b.rolled(), b.gap()
	for try := 0; !b.near(gap) && try < max(leastTries, triesPerUnit*len(units)); try++ {
		u := units[try%len(units)]
		was, drawn := *u, *u
		worth := b.by.ofUnit(u)
		shift := u.Tons * gap / max(worth, 1)
		if err := b.redraw(&drawn, unit.ClassOf(u.Tons+max(-mostShift, min(shift, mostShift)))); err != nil {
			return err
		}
		if abs(gap+worth-b.by.ofUnit(&drawn)) >= abs(gap) {
			continue
		}
		// Only the whole force shows what the change does to C3 and TAG.
		*u = drawn
		if narrowed := b.gap(); abs(narrowed) < abs(gap) {
			gap = narrowed
		} else {
			*u = was
		}
	}
	return nil
}

// attempt makes a change and rolls the slots again. If the force ends no nearer, it is put back as it was.
func (b balancing) attempt(change func() error) error {
	before, gap := slices.Clone(b.force.Lances), b.gap()
	for i := range before {
		before[i].Units = slices.Clone(before[i].Units)
	}
	if err := change(); err != nil {
		return err
	}
	if err := b.reroll(); err != nil {
		return err
	}
	if abs(b.gap()) >= abs(gap) {
		b.force.Lances = before
	}
	return nil
}

// level rolls every slot again at the average weight. It frees a force of extremes, which no single reroll improves.
func (b balancing) level() error {
	units := b.rolled()
	class := unit.ClassOf(b.force.Tons() / len(units))
	for _, u := range units {
		if err := b.redraw(u, class); err != nil {
			return err
		}
	}
	return nil
}

// resize adds or takes away as many average units as fill the gap, and at least one.
func (b balancing) resize() error {
	gap := b.gap()
	average := max(1, (b.target-gap)/len(b.force.Units()))
	for range max(1, abs(gap)/average) {
		if gap < 0 {
			b.dropLast()
		} else if err := b.addOne(); err != nil {
			return err
		}
	}
	return nil
}

// dropLast takes away the last rolled unit, unless it is the only one.
func (b balancing) dropLast() {
	units := b.rolled()
	if len(units) == 1 {
		return
	}
	b.force.Remove(units[len(units)-1].Tag)
	b.force.Lances = b.force.Fielded()
	for i := range b.force.Lances {
		b.force.Lances[i].Issued = len(b.force.Lances[i].Units)
	}
}

// addOne rolls another unit like the last that is no special share, with a pilot of the same skills.
func (b balancing) addOne() error {
	units := slices.DeleteFunc(b.rolled(), func(u *Unit) bool { return u.Origin.Clause == Salvage || u.Origin.Clause == CrossSupply })
	if len(units) == 0 || len(b.force.Units()) >= MaxUnits {
		return nil
	}
	added, err := b.force.Add(*units[len(units)-1], "")
	if err != nil {
		return err
	}
	return b.redraw(added, "")
}

func abs(n int) int { return max(n, -n) }
