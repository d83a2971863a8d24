package combat

import (
	"adjutant/rules"
	"adjutant/rules/unit"
)

// StandardMinefield is what one of the Field Manual's minefields does when it goes off.
func StandardMinefield() Harm {
	return Harm{Cause: minefield, Points: 10, Group: 5, Table: KickTable}
}

// TripsMine rolls for a unit that enters a minefield, and reports whether it goes off.
func (r *Referee) TripsMine(f *Fighter) bool {
	const goesOff = 7
	if f.airborne() {
		return false
	}
	rule := r.begin(f, "minefield")
	roll := rule.d6(2, "minefield")
	if roll >= goesOff && rule.spendEdge(SpendToSurvive, Purpose{Roll: minefieldRoll}, roll) {
		roll = rule.d6(2, "minefield, with Edge")
	}
	if roll >= goesOff {
		rule.log(MineTripped{Unit: f.Tag, Number: goesOff, Roll: roll})
	}
	return roll >= goesOff
}

// Scatter is how far from its hex a shell or a dropping unit comes down.
type Scatter struct {
	Direction int // hexsides clockwise from north
	Hexes     int
}

// Landing is how a drop went.
type Landing struct {
	// Margin is by how much the roll failed, or 0.
	Margin int
	Scatter
	Lost bool
}

// LandingNumber itemises the roll to land from a drop.
func (f *Fighter) LandingNumber(extra rules.Modifiers) rules.Modifiers {
	if !f.Design.Kind.IsTroops() {
		return f.PilotingNumber(extra)
	}
	base := either(f.Design.Kind == unit.BattleArmor, 5, 4)
	return append(rules.Modifiers{{Name: "landing", Value: either(f.Has(unit.Parafoil), 3, base)}}, extra...)
}

// Land rolls for a dropping unit and applies a bad landing's damage to troops. The caller moves it by the scatter,
// and has any other unit fall a level for each point of the margin, onto the ground or into the water there.
func (r *Referee) Land(f *Fighter, extra rules.Modifiers) Landing {
	const fatalMargin = 8
	rule := r.begin(f, "landing")
	number := f.LandingNumber(extra)
	roll := rule.d6(2, "landing roll")
	if roll < number.Total() && rule.spendEdge(SpendToSurvive, Purpose{Roll: landingRoll}, roll) {
		roll = rule.d6(2, "landing roll, with Edge")
	}
	rule.log(LandingRolled{Unit: f.Tag, Number: number, Roll: roll})
	l := Landing{Margin: max(0, number.Total()-roll)}
	l.Lost = l.Margin >= fatalMargin
	if l.Lost {
		r.Remove(f, unit.LostInDrop)
	}
	if l.Margin == 0 || l.Lost {
		return l
	}
	rule.major(LandedBadly{Unit: f.Tag, Margin: l.Margin})
	d := damage{ruling: rule}
	switch f.Design.Kind {
	case unit.Infantry:
		d.harm(Harm{Cause: badLanding, Points: 1})
	case unit.BattleArmor:
		for _, suit := range f.Design.Sections {
			if !f.lost(suit.Location) {
				d.hitSuit(suit.Location, rule.d6(either(f.Has(unit.Parafoil), 1, l.Margin), "landing damage"))
			}
		}
		d.settle()
	}
	l.Scatter = Scatter{Direction: rule.d6(1, "scatter direction") - 1, Hexes: rule.d6(l.Margin, "scatter distance")}
	return l
}

// MapLength is the hexes to a map, in which artillery's range is given.
const MapLength = 17

// ArtilleryNumber itemises an artillery attack on a hex, seen directly or not.
func ArtilleryNumber(gunnery int, direct bool, extra rules.Modifiers) rules.Modifiers {
	t := newTally("gunnery", gunnery)
	t.add(either(direct, "direct artillery fire", "indirect artillery fire"), either(direct, 4, 7))
	t.addAll(extra)
	return t.number()
}

// Corrections itemises what a spotter takes off for the shells seen to fall at a hex.
func Corrections(shells int) rules.Modifiers {
	return rules.Modifiers{}.With("spotter's corrections", -shells)
}

// Flight is the turns that a shell takes to cover a distance.
func Flight(hexes int) int { return reached(divideUp(hexes, MapLength), 2, 9, 16, 22, 27) }

// FireArtillery pays the heat and the round for one shell. Shell rolls for it when it arrives.
func (r *Referee) FireArtillery(f *Fighter, shot Shot) error {
	g, err := f.ready(shot.Mount)
	if err != nil {
		return err
	}
	if g.Weapon.Family != unit.Artillery {
		return rules.Refuse("The %s is not artillery.", g.Name)
	}
	return r.Discharge(f, shot)
}

// Shell rolls for a shell that the unit fired. A miss scatters by its margin.
func (r *Referee) Shell(f *Fighter, number rules.Modifiers) (roll int, miss Scatter) {
	rule := r.begin(f, "artillery")
	roll = rule.d6(2, "artillery to-hit")
	rule.log(ShellRolled{Unit: f.Tag, Number: number, Roll: roll})
	if margin := number.Total() - roll; margin > 0 {
		miss = Scatter{Direction: rule.d6(1, "scatter direction") - 1, Hexes: margin}
	}
	return roll, miss
}
