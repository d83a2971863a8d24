package force

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/house"
	"adjutant/rules/unit"
)

// Measure is what a match goes by. The zero value means ByValue.
type Measure string

// The measures.
const (
	ByValue Measure = "battle-value"
	ByTons  Measure = "tons"
)

// Measures lists the measures.
func Measures() []Measure { return []Measure{ByValue, ByTons} }

func (m Measure) ofForce(f *Force) int {
	if m == ByTons {
		return f.Tons()
	}
	return int(f.Value())
}

func (m Measure) ofUnit(u *Unit) int {
	if m == ByTons {
		return u.Tons
	}
	return int(u.Value())
}

// Difficulty is how strong a matched force is beside the other. The zero value means Even.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Even   Difficulty = "even"
	Hard   Difficulty = "hard"
	Deadly Difficulty = "deadly"
)

// Difficulties lists the difficulties, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Even, Hard, Deadly} }

// Percent is the share of the other force's strength that the difficulty asks for.
func (d Difficulty) Percent(figures house.Figures) int {
	switch d {
	case Easy:
		return figures.Of(easyPercent)
	case Hard:
		return figures.Of(hardPercent)
	case Deadly:
		return figures.Of(deadlyPercent)
	default:
		return 100
	}
}

// checkMatch refuses a match that cannot be made, and options that mean nothing without one.
func (o Order) checkMatch() error {
	switch {
	case o.Match == nil && (o.By != "" || o.Difficulty != ""):
		return rules.Refuse("difficulty and by say how to match another force. Name that force with match, or leave them out.")
	case o.Match == nil:
		return nil
	case len(o.Match.Units()) == 0:
		return rules.Refuse("%s has no units yet, so there is nothing to match.", o.Match.Name)
	case o.By == ByTons && o.Match.Tons() == 0:
		return rules.Refuse("%s has no 'Mech or vehicle, so there is no tonnage to match.", o.Match.Name)
	case o.By.ofForce(o.Match) == 0:
		return rules.Refuse("%s has no unit that can fight, so there is no Battle Value to match.", o.Match.Name)
	case o.Weight != "":
		return rules.Refuse("Matching a force sets the weights. Leave out weight or match.")
	case o.Arm.isTroops():
		return rules.Refuse("A match is made by rolling 'Mechs and vehicles. Leave out type or match.")
	}
	return nil
}

// matching plans a force against another: unit for unit, or, if a size was
// given, with the tonnage spread evenly over its slots.
func (o Order) matching(sized plan) plan {
	if o.Size != "" {
		for _, lance := range sized {
			for i := range lance {
				lance[i].class = unit.ClassOf(o.Match.Tons() / o.Size.units())
			}
		}
		return sized
	}
	var p plan
	for _, l := range o.Match.Lances {
		var lance []slot
		for _, u := range l.Units {
			switch kind := u.Design.Kind; {
			case o.By != ByTons && u.Unfit() != "":
			case kind.IsVehicle():
				lance = append(lance, slot{arm: Vehicles, class: unit.ClassOf(u.Tons)})
			case kind == unit.Mech:
				lance = append(lance, slot{arm: Mechs, class: unit.ClassOf(u.Tons)})
			}
		}
		if len(lance) > 0 {
			p = append(p, lance)
		}
	}
	if len(p) == 0 { // the other force is all troops
		return plan{{{arm: Vehicles, class: unit.Light}}}
	}
	return p
}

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
	const mostResizings = 4
	other, percent := g.By.ofForce(g.Match), g.Difficulty.Percent(g.Figures)
	b := balancing{Generator: g.Generator, force: f, by: g.By, target: other * percent / 100}
	b.allowed = b.target * g.Figures.Of(matchPercent) / 100
	if err := b.reroll(); err != nil {
		return err
	}
	for range mostResizings {
		if b.near(b.gap()) || g.By == ByTons || g.Size != "" {
			break
		}
		if err := b.resize(); err != nil {
			return err
		}
	}
	g.footnote("How near a match must be is a house figure.")
	matched := Matched{Other: g.Match.Name, OtherTons: g.Match.Tons(), Tons: f.Tons(), Near: b.near(b.gap())}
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

// resize adds or takes away as many average units as fill the gap, and at least one. Then
// it rolls the slots again. If the force ends no nearer, it is put back as it was.
func (b balancing) resize() error {
	before, gap := slices.Clone(b.force.Lances), b.gap()
	for i := range before {
		before[i].Units = slices.Clone(before[i].Units)
	}
	average := max(1, (b.target-gap)/len(b.force.Units()))
	for range max(1, abs(gap)/average) {
		if gap < 0 {
			b.dropLast()
		} else if err := b.addOne(); err != nil {
			return err
		}
	}
	if err := b.reroll(); err != nil {
		return err
	}
	if abs(b.gap()) >= abs(gap) {
		b.force.Lances = before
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
