package force

import (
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
