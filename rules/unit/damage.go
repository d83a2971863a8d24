package unit

import (
	"maps"
	"slices"
)

// Damage is how one unit differs from its design, and what it keeps between
// battles. The zero value is factory fresh. Clone one before changing a copy.
type Damage struct {
	// Armor, Rear and Structure are the points lost.
	Armor     map[Location]int `json:"armor,omitempty"`
	Rear      map[Location]int `json:"rear,omitempty"`
	Structure map[Location]int `json:"structure,omitempty"`
	// Slots are a 'Mech's critical hits, counted from 0 in each location.
	Slots map[Location][]int `json:"slots,omitempty"`
	// Bins are those that differ from the design's full load, by index.
	Bins map[int]Load `json:"bins,omitempty"`
	// Weapons are those lost by a unit that has no slots, by index.
	Weapons []int         `json:"weapons,omitempty"`
	Vehicle VehicleDamage `json:"vehicle,omitzero"`
}

// Load is what is in a bin.
type Load struct {
	Munition Munition `json:"munition,omitempty"`
	Rounds   int      `json:"rounds"`
}

// VehicleDamage is a vehicle's motive and critical damage.
type VehicleDamage struct {
	CruiseLost int `json:"cruise_lost,omitempty"`
	// Minor, Moderate and Heavy motive damage add 1, 2 and 3 to driving rolls, each once.
	Minor    bool `json:"minor,omitempty"`
	Moderate bool `json:"moderate,omitempty"`
	Heavy    bool `json:"heavy,omitempty"`
	Immobile bool `json:"immobile,omitempty"`

	Engine       bool       `json:"engine,omitempty"`
	Sensors      int        `json:"sensors,omitempty"`
	Stabilizers  []Location `json:"stabilizers,omitempty"` // Rotor is the flight stabilizer
	TurretLocked bool       `json:"turret_locked,omitempty"`
	Driver       bool       `json:"driver,omitempty"`    // or a VTOL's pilot
	Commander    bool       `json:"commander,omitempty"` // or a VTOL's co-pilot
	// Wrecked is for what ends a vehicle with its structure standing: fuel tank, crew killed, sunk.
	Wrecked bool `json:"wrecked,omitempty"`
}

// DrivingPenalty is what motive damage adds to driving rolls.
func (v VehicleDamage) DrivingPenalty() int {
	penalty := 0
	for i, taken := range []bool{v.Minor, v.Moderate, v.Heavy} {
		if taken {
			penalty += i + 1
		}
	}
	return penalty
}

// Clone makes a copy that shares nothing.
func (g Damage) Clone() Damage {
	g.Armor, g.Rear, g.Structure = maps.Clone(g.Armor), maps.Clone(g.Rear), maps.Clone(g.Structure)
	g.Slots = maps.Clone(g.Slots)
	g.Bins = maps.Clone(g.Bins)
	for l, hit := range g.Slots {
		g.Slots[l] = slices.Clone(hit)
	}
	g.Weapons = slices.Clone(g.Weapons)
	g.Vehicle.Stabilizers = slices.Clone(g.Vehicle.Stabilizers)
	return g
}

// LoseArmor takes up to that many points of armor, and returns what it could not absorb.
// Only a torso has a rear.
func (g *Damage) LoseArmor(d *Design, l Location, rear bool, points int) (excess int) {
	taken := min(points, g.ArmorLeft(d, l, rear))
	if rear && l.IsTorso() {
		add(&g.Rear, l, taken)
	} else {
		add(&g.Armor, l, taken)
	}
	return points - taken
}

// LoseStructure takes up to that many points of structure, and returns what it could not absorb.
func (g *Damage) LoseStructure(d *Design, l Location, points int) (excess int) {
	taken := min(points, g.StructureLeft(d, l))
	add(&g.Structure, l, taken)
	return points - taken
}

func add(lost *map[Location]int, l Location, points int) {
	if points <= 0 {
		return
	}
	if *lost == nil {
		*lost = map[Location]int{}
	}
	(*lost)[l] += points
}

// Destroy takes all of a location's armor and structure. What it holds then counts as lost.
func (g *Damage) Destroy(d *Design, l Location) {
	s := d.Section(l)
	g.LoseArmor(d, l, false, s.Armor)
	g.LoseArmor(d, l, true, s.Rear)
	g.LoseStructure(d, l, s.Structure)
}

// HitSlot marks a critical hit.
func (g *Damage) HitSlot(l Location, slot int) {
	if g.Slots == nil {
		g.Slots = map[Location][]int{}
	}
	g.Slots[l] = withSorted(g.Slots[l], slot)
}

// LoseWeapon puts a vehicle's or platoon's weapon out of action.
func (g *Damage) LoseWeapon(mount int) { g.Weapons = withSorted(g.Weapons, mount) }

func withSorted(list []int, n int) []int {
	if at, found := slices.BinarySearch(list, n); !found {
		return slices.Insert(slices.Clip(list), at, n)
	}
	return list
}

// SetAmmo records what is in a bin, keeping the rounds within what fits.
func (g *Damage) SetAmmo(d *Design, bin int, load Load) {
	load.Rounds = max(0, min(load.Rounds, load.Munition.Rounds(d.Bins[bin].Size)))
	if load == (Damage{}).Ammo(d, bin) {
		delete(g.Bins, bin)
		return
	}
	if g.Bins == nil {
		g.Bins = map[int]Load{}
	}
	g.Bins[bin] = load
}

// Spend takes rounds from a bin.
func (g *Damage) Spend(d *Design, bin, rounds int) {
	load := g.Ammo(d, bin)
	load.Rounds -= rounds
	g.SetAmmo(d, bin, load)
}
