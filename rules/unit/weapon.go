package unit

import "slices"

// WeaponName names a weapon of the catalogue: "AC/10", "Clan ER PPC".
type WeaponName string

// The weapons that a rule names.
const (
	INarc         WeaponName = "iNarc"
	MasterTAG     WeaponName = "C3 Master TAG"
	AntiPersonnel WeaponName = "Anti-Personnel Weapon"
)

// Family groups the weapons that share rules.
type Family string

// The weapon families.
const (
	Laser       Family = "laser"
	PPC         Family = "ppc"
	Flamer      Family = "flamer"
	MachineGun  Family = "machine gun"
	Autocannon  Family = "autocannon"
	LBX         Family = "lb-x"
	Ultra       Family = "ultra"
	Rotary      Family = "rotary"
	Gauss       Family = "gauss"
	LRM         Family = "lrm"
	MRM         Family = "mrm"
	SRM         Family = "srm"
	Streak      Family = "streak"
	ATM         Family = "atm"
	Narc        Family = "narc"
	AntiMissile Family = "anti-missile"
	TAG         Family = "tag"
	Artillery   Family = "artillery"
	Rocket      Family = "rocket"
	Mortar      Family = "mortar"
	Plasma      Family = "plasma"
	Taser       Family = "taser"
	FragmentPod Family = "fragment pod"
	PopUpMine   Family = "pop-up mine"
	Bomb        Family = "bomb"
	SmallArms   Family = "small arms" // a platoon's own fire
)

// Code is a weapon type code.
type Code string

// The type codes.
const (
	AntiInfantry    Code = "AI"
	Cluster         Code = "C"
	DirectBallistic Code = "DB"
	DirectEnergy    Code = "DE"
	Electronics     Code = "E"
	Flak            Code = "F"
	HeatCausing     Code = "H"
	Missile         Code = "M"
	Pulse           Code = "P"
	PointBlank      Code = "PD"
	RapidFire       Code = "R"
	Switchable      Code = "S"
	Explosive       Code = "X"
)

// Ranges are the minimum range and the last hex of each bracket.
type Ranges struct{ Min, Short, Medium, Long int }

// Weapon is a weapon's figures. The catalogue's are shared: never change one.
type Weapon struct {
	Name   WeaponName
	Family Family
	Codes  []Code
	Heat   int // of one shot
	// Damage is of one missile or one shot, at short, medium and long range.
	Damage [3]int
	// Rack is the missiles in a salvo, or the pellets in an LB-X cluster round; 0 for a single projectile.
	Rack  int
	Group int // the most damage that one location roll takes, where hits are grouped
	Rapid int // the most shots in a turn; 0 unless rapid-fire
	Ranges
	ToHit        int  // includes the -2 of a pulse laser
	Burst        int  // D6 of troopers that an anti-infantry weapon kills
	HalfBurst    bool // the dice are halved, rounding up
	ClusterBonus int  // to its roll on the cluster hits table
	Jams         int  // the highest to-hit roll that jams it, even on a single shot
	Explosion    int  // damage when a Gauss weapon takes a critical hit
	Tons         float64
	Slots        int
	Shots        int // in a ton; 0 if it needs no ammunition
	Maps         int // an artillery piece's range
	// PerTrooper is small arms' damage, in hundredths of a point.
	PerTrooper int
	// Advanced is a 'Mech's or vehicle's weapon that the Field Manual's tables lack, and House one whose figures no source at hand gives.
	Advanced, House bool
	// also lists other names that files use for it.
	also []string

	// The Field Manual's figures, 0 where it gives none. Costs are C-bills, and ammunition is by the ton.
	Cost, AmmoCost, BattleValue, AmmoValue, AeroValue int
}

// Is reports whether the weapon has a type code.
func (w *Weapon) Is(code Code) bool { return slices.Contains(w.Codes, code) }

// DirectFire reports whether a targeting computer helps the weapon, and must be sized for it.
func (w *Weapon) DirectFire() bool {
	return (w.Is(DirectBallistic) || w.Is(DirectEnergy) || w.Is(Pulse)) && w.Family != MachineGun && w.Family != Flamer
}

// Lobbed reports whether the weapon can fire indirectly.
func (w *Weapon) Lobbed() bool { return w.Family == LRM || w.Family == Mortar }

// SingleUse is true of the weapons that are never reloaded in a battle.
func (w *Weapon) SingleUse() bool {
	return w.Family == Rocket || w.Family == FragmentPod || w.Family == PopUpMine || w.Family == Bomb
}

// Salvo is the damage of one round if all of it hits at short range.
func (w *Weapon) Salvo() int {
	if w.Is(Missile) {
		return w.Damage[0] * w.Rack
	}
	return w.Damage[0]
}

// Rings is an artillery shell's damage in the hex struck and in each ring around it.
func (w *Weapon) Rings() []int {
	var rings []int
	for damage := w.Damage[0]; damage > 0; damage -= 10 {
		rings = append(rings, damage)
	}
	return rings
}

// Firing gives the weapon's figures with a munition loaded. Only an ATM's and a Narc's change.
func (w *Weapon) Firing(m Munition) *Weapon {
	if m == ExplosivePod {
		loaded := *w
		loaded.Damage = [3]int{4, 4, 4}
		if w.Name == INarc {
			loaded.Damage = [3]int{6, 6, 6}
		}
		loaded.Rack = 1
		return &loaded
	}
	if m != ExtendedRange && m != HighExplosive {
		return w
	}
	loaded := *w
	loaded.Damage = [3]int{1, 1, 1}
	loaded.Ranges = Ranges{Min: 4, Short: 9, Medium: 18, Long: 27}
	if m == HighExplosive {
		loaded.Damage = [3]int{3, 3, 3}
		loaded.Ranges = Ranges{Short: 3, Medium: 6, Long: 9}
	}
	return &loaded
}
