package combat

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// unused finds whole equipment of a kind that is not used up, and gives its index.
func (f *Fighter) unused(kind unit.GearKind) (gear int, ok bool) {
	for i, g := range f.Design.Gear {
		if g.Equipment().Is(kind) && !slices.Contains(f.UsedGear, i) && f.Damage.GearWorks(f.Design, i) {
			return i, true
		}
	}
	return 0, false
}

// Initiative gives the best bonus of the unit's command equipment. A 'Mech's console needs a heavy or assault chassis.
func (f *Fighter) Initiative() (best rules.Modifier) {
	if f.Destroyed() || f.Shutdown || f.Unconscious {
		return best
	}
	for i, g := range f.Design.Gear {
		e := g.Equipment()
		cramped := e.Is(unit.Console) && slices.Contains([]unit.Class{unit.Light, unit.Medium}, f.Design.Class())
		if e.Initiative > best.Value && !cramped && f.Damage.GearWorks(f.Design, i) {
			best = rules.Modifier{Name: string(e.Name), Value: e.Initiative}
		}
	}
	return best
}

// flushCoolant uses a coolant pod in a turn that would end with a shutdown roll, and returns the heat that it takes away.
func (r ruling) flushCoolant(heat int) int {
	f := r.f
	pod, ok := f.unused(unit.CoolantPod)
	if !ok || heat <= SafeHeat {
		return 0
	}
	f.UsedGear = append(f.UsedGear, pod)
	r.major(GearUsed{Unit: f.Tag, Use: coolantFlushed})
	return f.Damage.Cooling(f.Design) / either(f.Design.DoubleSinks, 2, 1)
}

// repel fires the 'Mech's A-pod at a platoon that comes at its legs, before the platoon's own roll.
func (r *Referee) repel(f, platoon *Fighter) {
	pod, ok := f.unused(unit.APod)
	if !ok || platoon.Design.Kind != unit.Infantry || f.canAct() != nil {
		return
	}
	f.UsedGear = append(f.UsedGear, pod)
	rule := r.begin(f, "A-pod/"+platoon.Tag)
	killed := max(1, rule.d6(1, "A-pod")-1)
	damage{ruling: rule.about(platoon), by: f.Tag}.harm(Harm{Cause: byAPod, By: f.Tag, Points: killed})
}

// ward is what special armor does to the points of one hit.
type ward int

const (
	unwarded ward = iota
	halved
	doubled
)

// wardAgainst says how the unit's armor takes a weapon's hits. With no weapon, the blow is physical or else artillery.
func (f *Fighter) wardAgainst(w *unit.Weapon, artillery bool) ward {
	switch {
	case f.Design.Carries(unit.HardenedArmor),
		f.Design.Carries(unit.ReactiveArmor) && (artillery || w != nil && w.Is(unit.Missile)):
		return halved
	case !f.Design.Carries(unit.ReflectiveArmor):
		return unwarded
	case w == nil:
		return doubled
	case w.Is(unit.DirectEnergy), w.Is(unit.Pulse):
		return halved
	}
	return unwarded
}

// through gives what a hit comes to. The ward counts only for the part that the armor left can take.
func (w ward) through(points, armor int) int {
	switch {
	case armor == 0, points == 0, w == unwarded:
		return points
	case w == doubled:
		return points + min(points, armor/2)
	}
	return max(1, points/2, points-armor)
}

// Spikes take this much off a physical blow that lands on them, and do this much to the limb that struck it.
const spikesSave, spikesWound = 4, 2

func (f *Fighter) spiked(at unit.Location) bool {
	_, ok := f.Damage.Working(f.Design, unit.Spikes, at)
	return ok
}

// fireproof reports whether flames do the unit no harm.
func (f *Fighter) fireproof() bool { return f.Design.Carries(unit.FireResistant) }

// clearingNumber is the roll with which a squad's mine-clearing gear lifts a minefield.
const clearingNumber = 6

// ClearMines rolls for a squad to lift a minefield.
func (r *Referee) ClearMines(f *Fighter) bool {
	number := rules.Modifiers{{Name: "house figure", Value: clearingNumber}}
	return r.begin(f, "mine clearing").test(Purpose{Roll: clearingRoll}, number, NeverSpend)
}
