package combat

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Burden is the troops that are on a unit or in it. They take their share of its damage.
type Burden struct {
	// Known is set by a rule set that keeps track of them. Without it, a cargo hit is the gamemaster's.
	Known bool
	// Riders are friendly battle armor on the outside, and Swarmers the enemy's troops there.
	Riders, Swarmers *Fighter
	Bay              []*Fighter
}

// Bear tells the unit whom it carries. That is not stored with it.
func (f *Fighter) Bear(b Burden) { f.burden = b }

// Burden gives the troops that the unit carries.
func (f *Fighter) Burden() Burden { return f.burden }

// CanRide is true of battle armor that has the hands to hold on to an Omni unit, or clamps for any other.
func (f *Fighter) CanRide(carrier *Fighter) bool {
	d := f.Design
	if d.Kind != unit.BattleArmor || carrier.Design.Kind.IsTroops() {
		return false
	}
	grips := !d.Unwieldy && (d.AntiMech > 0 || d.Carries(unit.Manipulator))
	return d.Carries(unit.MagneticClamp) || grips && carrier.Design.Omni
}

// BayWeight is the room that a squad or platoon takes in a troop bay, in half tons.
func (f *Fighter) BayWeight() (halfTons int) {
	const untrained, antiMechGear, halfTon = 8, 15, 500
	kilograms := map[unit.Motive]int{unit.Foot: 85, unit.Jumping: 165, unit.Motorized: 195}[f.Design.Motive]
	if f.Design.Kind == unit.BattleArmor || f.Design.Mechanized() {
		return 2 * f.Troopers()
	}
	if skill := antiMechSkill(f); skill > 0 && skill < untrained {
		kilograms += antiMechGear
	}
	return max(1, (kilograms*f.Troopers()+halfTon/2)/halfTon)
}

// dragOfRiders is the walking MP that suits on clamps cost a unit that was not built for them.
func (f *Fighter) dragOfRiders() int { return either(f.burden.Riders != nil && !f.Design.Omni, 1, 0) }

// perch is a place on the outside of a unit.
type perch struct {
	at   unit.Location
	rear bool
}

// perches gives where each trooper of a squad rides, in their order.
func (f *Fighter) perches() []perch {
	if f.isMech() {
		return []perch{
			{unit.RightTorso, false}, {unit.LeftTorso, false}, {unit.RightTorso, true},
			{unit.LeftTorso, true}, {unit.CenterTorso, true}, {unit.CenterTorso, false},
		}
	}
	return []perch{{at: unit.RightSide}, {at: unit.RightSide}, {at: unit.LeftSide}, {at: unit.LeftSide}, {at: unit.Rear}, {at: unit.Rear}}
}

// ridersAt lists the living riders at a place.
func (f *Fighter) ridersAt(place perch) (suits []unit.Location) {
	riders := f.burden.Riders
	if riders == nil {
		return nil
	}
	for i, seat := range f.perches() {
		if seat == place && i < len(riders.Design.Sections) && !riders.lost(riders.Design.Sections[i].Location) {
			suits = append(suits, riders.Design.Sections[i].Location)
		}
	}
	return suits
}

// maskedByRider reports whether a rider is in the way of a weapon.
func (f *Fighter) maskedByRider(g Gun) bool { return len(f.ridersAt(perch{g.Location, g.Rear})) > 0 }

// screen has the troops on the outside of a unit take an attack's hit on 5 or 6, and returns the points that get past them.
func (d damage) screen(hit Hit) (points int) {
	const struckOn = 5
	f, points := d.f, hit.Points
	if d.by == "" || hit.Covered {
		return points
	}
	for _, suit := range f.ridersAt(perch{hit.Location, hit.Rear}) {
		if points > 0 && d.d6(1, "riders struck") >= struckOn {
			points = d.onto(f.burden.Riders).absorb(suit, points)
		}
	}
	swarm := f.burden.Swarmers
	exposed := swarm != nil && swarm.Troopers() > 0 && swarm.Tag != d.by && (!f.isMech() || hit.Location.IsTorso())
	if !exposed || points == 0 || d.d6(1, "swarm struck") < struckOn {
		return points
	}
	if swarm.Design.Kind == unit.Infantry {
		return d.onto(swarm).absorb(unit.Troops, points)
	}
	_, suit := d.onto(swarm).pickTrooper()
	return d.onto(swarm).absorb(suit, points)
}

// onto goes on with the same attack against troops that the unit carries.
func (d damage) onto(troops *Fighter) damage { return damage{ruling: d.about(troops), by: d.by} }

// absorb has one suit, or a platoon, take what it can of a hit, and returns the rest.
func (d damage) absorb(at unit.Location, points int) (left int) {
	f := d.f
	taken := min(points, f.Damage.ArmorLeft(f.Design, at, false)+f.Damage.StructureLeft(f.Design, at))
	d.major(Screened{Unit: f.Tag, By: d.by, Damage: f.Toll(taken)})
	if f.Design.Kind == unit.Infantry {
		d.hitPlatoon(taken)
	} else {
		d.hitSuit(at, taken)
	}
	d.settle()
	return points - taken
}

// crushRiders kills those who ride on a location that has been destroyed.
func (d damage) crushRiders(l unit.Location) {
	riders := d.f.burden.Riders
	for _, suit := range slices.Concat(d.f.ridersAt(perch{l, false}), d.f.ridersAt(perch{l, true})) {
		d.onto(riders).hitSuit(suit, riders.Damage.ArmorLeft(riders.Design, suit, false)+1)
		d.onto(riders).settle()
	}
}

// hitCargo gives the attack's damage to one unit in the troop bay.
func (d damage) hitCargo() {
	f := d.f
	if !f.burden.Known {
		d.major(LeftToGamemaster{Unit: f.Tag, Rule: cargoDamage})
		return
	}
	passenger := dice.Pick(d.dice, f.Tag+" passenger hit", f.passengers())
	d.onto(passenger).harm(Harm{Cause: byCargoHit, By: d.by, Points: d.attack})
}

// passengers lists the living troops in the bay.
func (f *Fighter) passengers() []*Fighter {
	return slices.DeleteFunc(slices.Clone(f.burden.Bay), (*Fighter).Destroyed)
}

// mayHaveCargo reports whether a cargo hit could harm anyone.
func (f *Fighter) mayHaveCargo() bool {
	return len(f.passengers()) > 0 || !f.burden.Known && f.Design.TroopSpace > 0
}

// Perish kills all of a squad or platoon.
func (r *Referee) Perish(f *Fighter, why unit.Loss) {
	f.Damage.Wreck(f.Design)
	r.Remove(f, why)
}

// Screened is damage that troops on the outside of a unit take in its place.
type Screened struct {
	Unit   string `json:"unit"`
	By     string `json:"by"`
	Damage Toll   `json:"damage"`
}

// Kind implements rules.Fact.
func (Screened) Kind() rules.FactKind { return "combat.screened" }

// Words implements rules.Fact.
func (f Screened) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f Screened) Clause() string {
	return "is in the way of a hit by " + f.By + ", at a cost of " + f.Damage.String()
}
