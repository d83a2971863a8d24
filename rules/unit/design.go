package unit

import (
	"slices"
	"strings"
)

// Design is a unit as it leaves the factory. Nothing changes one once it is
// built, so copies may share its slices.
type Design struct {
	Chassis  string `json:"chassis"`
	Model    string `json:"model,omitempty"`
	ClanName string `json:"clan_name,omitempty"` // the Timber Wolf of a Mad Cat
	Kind     Kind   `json:"kind"`
	Motive   Motive `json:"motive"`
	Tons     int    `json:"tons"`
	Year     int    `json:"year,omitempty"`
	Clan     bool   `json:"clan,omitempty"`
	Omni     bool   `json:"omni,omitempty"`
	// Training marks the project's own designs, which stand in for units whose files are not at hand.
	Training bool `json:"training,omitempty"`
	// StatedRole is the role that the design's file gives, if any. See Role.
	StatedRole Role `json:"role,omitempty"`
	// Fittings are what refits have built into the factory's design, oldest first.
	Fittings Fittings `json:"fittings,omitempty"`

	Walk        int    `json:"walk"` // a vehicle's cruising MP
	Jump        int    `json:"jump,omitempty"`
	Engine      Engine `json:"engine,omitempty"`
	HeatSinks   int    `json:"heat_sinks,omitempty"` // with those in the engine
	DoubleSinks bool   `json:"double_sinks,omitempty"`

	Sections   []Section `json:"sections"`
	Weapons    []Mount   `json:"weapons,omitempty"`
	Bins       []Bin     `json:"bins,omitempty"`
	Gear       []Gear    `json:"gear,omitempty"`
	Unmodelled []Extra   `json:"unmodelled,omitempty"`

	// Stealth is what battle armor adds to the range modifier at short, medium and long range.
	Stealth [3]int `json:"stealth,omitzero"`
	// AntiMech is the skill for leg and swarm attacks, or 0 if the unit cannot make them.
	AntiMech int `json:"anti_mech,omitempty"`
	// Unwieldy marks assault and four-legged battle armor, which cannot ride on another unit.
	Unwieldy bool `json:"unwieldy,omitempty"`
	// TroopSpace is the tons of infantry that a vehicle carries.
	TroopSpace int `json:"troop_space,omitempty"`
	// Outfit is zero but for a platoon whose file lists its squads' weapons.
	Outfit Outfit `json:"outfit,omitzero"`
}

// Engine is a type of power plant.
type Engine string

// The engines. A 'Mech's engine slots, not its type, decide what a lost torso does to it.
const (
	Fusion      Engine = "fusion"
	XL          Engine = "XL fusion"
	XXL         Engine = "XXL fusion"
	LightFusion Engine = "light fusion"
	Compact     Engine = "compact fusion"
	Combustion  Engine = "combustion"
	FuelCell    Engine = "fuel cell"
	Fission     Engine = "fission"
)

// IsFusion is false of the engines that have a fuel tank to hit.
func (e Engine) IsFusion() bool { return strings.HasSuffix(string(e), string(Fusion)) }

// Section is one location's protection and, on a 'Mech, its critical slots.
type Section struct {
	Location  Location `json:"at"`
	Armor     int      `json:"armor,omitempty"`
	Rear      int      `json:"rear,omitempty"`
	Structure int      `json:"structure"`
	Slots     []Slot   `json:"slots,omitempty"`
}

// Mount is one weapon on a design. On battle armor, every trooper carries it.
// On a platoon, any weapon but its small arms is a field gun.
type Mount struct {
	Name     WeaponName `json:"name"`
	Location Location   `json:"at"`
	Rear     bool       `json:"rear,omitempty"`
	OneShot  bool       `json:"one_shot,omitempty"` // its round is in a bin of its own
	Artemis  bool       `json:"artemis,omitempty"`  // linked to the Artemis IV in its location
	// Lone is a squad's support weapon, which only one trooper carries. Pack is a launcher on a suit's back.
	Lone bool `json:"lone,omitempty"`
	Pack bool `json:"pack,omitempty"`
	// InBody is a suit's weapon that is not on an arm.
	InBody bool `json:"in_body,omitempty"`
	// Listed is its place, from 1, among what a location holds on a unit that has no slots.
	Listed int `json:"listed,omitempty"`
}

// Weapon gives the mounted weapon's figures.
func (m Mount) Weapon() *Weapon { return m.Name.Weapon() }

// Bin holds ammunition for one type of weapon. A battle armor bin counts the whole squad's volleys.
type Bin struct {
	Weapon   WeaponName `json:"weapon"`
	Location Location   `json:"at"`
	Munition Munition   `json:"munition,omitempty"`
	// Size is how many standard rounds fit. See Damage.Ammo for what is in it.
	Size int `json:"size"`
	// OneShot bins have no slot, and feed only the weapon whose index is Mount.
	OneShot bool `json:"one_shot,omitempty"`
	Mount   int  `json:"mount,omitempty"`
	Listed  int  `json:"listed,omitempty"` // as for a Mount
}

// Gear is one piece of equipment that has rules.
type Gear struct {
	Name     EquipmentName `json:"name"`
	Location Location      `json:"at"`
}

// Equipment gives the gear's figures.
func (g Gear) Equipment() *Equipment { return g.Name.Equipment() }

// Extra is something that a design carries and the rules do not automate.
type Extra struct {
	Name     string   `json:"name"`
	Location Location `json:"at,omitempty"`
	Weapon   bool     `json:"weapon,omitempty"`
}

// Name is chassis and model, in MegaMek's order: "Atlas AS7-D", "Mad Cat (Timber Wolf) Prime".
func (d *Design) Name() string {
	if d.ClanName != "" {
		return strings.TrimSpace(d.Chassis + " (" + d.ClanName + ") " + d.Model)
	}
	return strings.TrimSpace(d.Chassis + " " + d.Model)
}

// Class is the design's weight class.
func (d *Design) Class() Class { return ClassOf(d.Tons) }

// Run is the running or flanking MP. Troops have only the one speed.
func (d *Design) Run() int {
	if d.Kind.IsTroops() {
		return d.Walk
	}
	return RunFrom(d.Walk)
}

// RunFrom is half as much again as the walking MP, rounded up.
func RunFrom(walk int) int { return (walk*3 + 1) / 2 }

// Section finds a location. One that the design lacks has no structure.
func (d *Design) Section(l Location) Section {
	for i := range d.Sections {
		if d.Sections[i].Location == l {
			return d.Sections[i]
		}
	}
	return Section{Location: l}
}

// Mechanized reports whether the unit is a platoon that fights from its own light vehicles.
func (d *Design) Mechanized() bool {
	return d.Kind == Infantry && (d.Motive == Tracked || d.Motive == Wheeled || d.Motive == Hover)
}

// HasTurret reports whether a vehicle has a turret.
func (d *Design) HasTurret() bool { return d.Section(Turret).Structure > 0 }

// Armor is the total of armor points.
func (d *Design) Armor() int {
	total := 0
	for _, s := range d.Sections {
		total += s.Armor + s.Rear
	}
	return total
}

// Troopers is the full strength of a squad or platoon.
func (d *Design) Troopers() int { return Damage{}.TroopersLeft(d) }

// Feeds lists the bins that a weapon can draw on, by index.
func (d *Design) Feeds(mount int) []int {
	var bins []int
	m := d.Weapons[mount]
	for i, b := range d.Bins {
		if b.Weapon == m.Name && b.OneShot == m.OneShot && (!b.OneShot || b.Mount == mount) {
			bins = append(bins, i)
		}
	}
	return bins
}

// HasCASE reports whether an explosion in the location is contained. Clan designs have it built in.
func (d *Design) HasCASE(l Location) bool {
	return d.Clan || slices.ContainsFunc(d.Gear, func(g Gear) bool {
		return g.Equipment().Kind == CASE && (g.Location == l || d.Kind != Mech)
	})
}
