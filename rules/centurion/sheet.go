package centurion

import (
	"cmp"
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/turn"
)

// Kind is what sort of unit a sheet describes.
type Kind string

const (
	grav           Kind = "grav"
	tracked        Kind = "tracked"
	wheeled        Kind = "wheeled"
	helicopter     Kind = "helicopter"
	aircraft       Kind = "aircraft"
	infantry       Kind = "infantry"
	bounceInfantry Kind = "bounce infantry"
	gravInfantry   Kind = "grav infantry"
	artillery      Kind = "artillery"
	lightArtillery Kind = "light artillery"
)

func kinds() []Kind {
	return []Kind{grav, tracked, wheeled, helicopter, aircraft, infantry, bounceInfantry, gravInfantry, artillery, lightArtillery}
}

func (k Kind) flies() bool   { return among(k, grav, helicopter) }
func (k Kind) drives() bool  { return among(k, tracked, wheeled) }
func (k Kind) vehicle() bool { return k.flies() || k.drives() }
func (k Kind) squad() bool   { return among(k, infantry, bounceInfantry, gravInfantry) }
func (k Kind) battery() bool { return among(k, artillery, lightArtillery) }

// onTable reports whether the unit has a piece on the table. Aircraft and batteries act from off it.
func (k Kind) onTable() bool { return k.vehicle() || k.squad() }

// Gear is a figure or a fitting on a sheet.
type Gear string

const (
	thrust       Gear = "thrust"
	topSpeed     Gear = "speed"
	pilotSkill   Gear = "pilot"
	plantBoxes   Gear = "powerplant"
	ballistic    Gear = "ballistic"
	capacity     Gear = "carries"
	diggers      Gear = "digging"
	grenades     Gear = "smoke"
	aerosols     Gear = "aerosols"
	generator    Gear = "generator"
	paintLaser   Gear = "TARL"
	radar        Gear = "radar"
	ecm          Gear = "ECM"
	jammer       Gear = "jammer"
	combatValue  Gear = "combat"
	groundAttack Gear = "attack"
	payload      Gear = "payload"
	troopers     Gear = "troopers"
	salvoes      Gear = "rounds"
	warhead      Gear = "nuclear"
	minefields   Gear = "minefields"
	lowTech      Gear = "low-tech sensors"
	sensors      Gear = "combat sensors"
	integrated   Gear = "integrated sensors"
)

// fitting bounds one kind of gear. One whose most is 1 is had or not.
type fitting struct {
	gear Gear
	most int
	fits func(Kind) bool
}

func fittings() []fitting {
	air := func(k Kind) bool { return k == aircraft }
	powered := func(k Kind) bool { return k.vehicle() || air(k) }
	sighted := func(k Kind) bool { return !k.battery() }
	return []fitting{
		{thrust, 100, Kind.vehicle}, {topSpeed, Fastest, Kind.vehicle}, {pilotSkill, 10, Kind.flies},
		{plantBoxes, 99, Kind.vehicle}, {ballistic, 999, Kind.vehicle}, {capacity, 80, Kind.vehicle},
		{diggers, 20, func(k Kind) bool { return k == grav }}, {grenades, 20, Kind.onTable}, {aerosols, 20, Kind.vehicle},
		{generator, 1, Kind.drives}, {paintLaser, 1, powered}, {radar, WorstRadar, powered},
		{ecm, WorstECM, air}, {jammer, WorstECM, powered},
		{combatValue, 10, air}, {groundAttack, 12, air}, {payload, 99, func(k Kind) bool { return air(k) || k == helicopter }},
		{troopers, FullSquad, Kind.squad}, {salvoes, 12, func(k Kind) bool { return k == lightArtillery }},
		{warhead, LargestWarhead, func(k Kind) bool { return k == artillery }}, {minefields, 20, func(Kind) bool { return true }},
		{lowTech, 1, sighted}, {sensors, 1, sighted}, {integrated, 1, sighted},
	}
}

// Limits on a sheet.
const (
	// Fastest is the highest velocity that can be plotted.
	Fastest         = 200
	StrongestShield = 20
	thickestArmor   = 999
	mostMounts      = 24
	largestLoad     = 50
)

// Mount is one weapon on a unit.
type Mount struct {
	Weapon WeaponName `json:"weapon"`
	// Place is the location whose hits can knock it out. Only a vehicle has one.
	Place System `json:"place,omitempty"`
	// Left is how many missiles, rockets or bombs it holds.
	Left int  `json:"left,omitempty"`
	Out  bool `json:"out,omitempty"`
}

// Sheet is a unit as the gamemaster has entered it.
type Sheet struct {
	Tag     turn.Tag     `json:"tag"`
	Name    string       `json:"name"`
	Kind    Kind         `json:"kind"`
	Size    Size         `json:"size,omitempty"`
	Armor   ByFacing     `json:"armor,omitzero"`
	Shields ByFacing     `json:"shields,omitzero"`
	Gear    map[Gear]int `json:"gear"`
	Mounts  []Mount      `json:"mounts,omitempty"`
	Kit     Kit          `json:"kit,omitempty"`
	// House marks a sheet that began as one of the built-in samples.
	House bool `json:"house,omitempty"`
	// Serial tells it from any unit of its force that had the same tag before.
	Serial int   `json:"serial,omitempty"`
	Wear   *Wear `json:"wear,omitempty"`
	// Mustered is the wear with which it went to two battles at once, from the end of one to the end of the other.
	Mustered *Wear `json:"mustered,omitempty"`
}

func (s Sheet) clone() Sheet {
	gear := map[Gear]int{}
	maps.Copy(gear, s.Gear)
	s.Gear = gear
	s.Mounts = slices.Clone(s.Mounts)
	return s
}

func (s Sheet) has(g Gear) bool { return s.Gear[g] > 0 }

// complete refuses a sheet that lacks a figure which the rules need.
func (s Sheet) complete() error {
	var missing []string
	for _, need := range []struct {
		lacks bool
		what  string
	}{
		{s.Kind.vehicle() && s.Armor == ByFacing{}, "its armor (armor:60)"},
		{s.Kind.vehicle() && s.Size == "", "its size from A to G (gear:size B)"},
		{s.Kind == grav && !s.has(thrust), "its thrust (gear:thrust 6)"},
		{s.Kind.vehicle() && s.Kind != grav && !s.has(topSpeed), "its top speed (gear:speed 12)"},
		{s.Kind == aircraft && !s.has(groundAttack), "its ground attack value (gear:attack 8)"},
		{s.Kind == aircraft && !s.has(combatValue), "its combat value (gear:combat 5)"},
		{s.Kind == aircraft && !s.has(payload), "its payload in tons (gear:payload 20)"},
		{s.Kind.squad() && !s.has(troopers), "at least one trooper (gear:troopers 8)"},
	} {
		if need.lacks {
			missing = append(missing, need.what)
		}
	}
	if len(missing) > 0 {
		return rules.Refuse("The sheet of %s still needs %s.", s.Name, rules.AllOf(missing))
	}
	return s.balanced()
}

// ordnance gives the weight of each thing hung on an aircraft or helicopter, in half tons. A helicopter's guns are built in.
func (s Sheet) ordnance() (halves []int) {
	for _, m := range s.Mounts {
		switch w := m.Weapon.weapon(); {
		case w.Class == rocket:
			halves = append(halves, 2*w.salvo(m.Left).Mass)
		case w.expended():
			halves = append(halves, slices.Repeat([]int{int(2 * cmp.Or(w.AirTons, w.Mass))}, m.Left)...)
		case s.Kind == aircraft:
			halves = append(halves, int(2*w.Mass))
		}
	}
	return halves
}

// balanced refuses ordnance past the payload, or that a helicopter cannot hang half to each side.
func (s Sheet) balanced() error {
	if !among(s.Kind, aircraft, helicopter) {
		return nil
	}
	load := s.ordnance()
	most := s.Gear[payload]
	total := 0
	oneSide := map[int]bool{0: true}
	for _, weight := range load {
		total += weight
		for side := most; side >= weight; side-- {
			oneSide[side] = oneSide[side] || oneSide[side-weight]
		}
	}
	if total > 2*most {
		return rules.Refuse("The ordnance of %s weighs %g tons, and its payload is %d. Carry less, or raise it with gear:payload.",
			s.Name, float64(total)/2, most)
	}
	for side, possible := range oneSide {
		if possible && total-side <= most {
			return nil
		}
	}
	if s.Kind == helicopter {
		return rules.Refuse("A helicopter carries at most half its payload on each side, and the ordnance of %s cannot be split so.",
			s.Name)
	}
	return nil
}
