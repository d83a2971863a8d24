package minis

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

// Blast is what one hit by a 'Mech's or vehicle's weapon does to infantry. The figure struck is always out.
type Blast struct {
	// Radius takes every figure that near the one struck.
	Radius Distance `json:"radius,omitzero"`
	// Pair takes the nearest other figure too, if it is within pairReach.
	Pair bool `json:"pair,omitzero"`
	// House says what stands in for a weapon that the tables lack, or is empty.
	House houseBlast `json:"house,omitzero"`
}

// houseBlast is the family of a weapon whose effect on infantry is a house rule.
type houseBlast unit.Family

func (h houseBlast) String() string {
	if unit.Family(h) == unit.Flamer {
		return "a flamer is a single-hit weapon"
	}
	return strings.ToUpper(string(h)) + "s are read on the LRM table"
}

const (
	pairReach = 2 * inch
	// multiFire is the hit rolls that a pulse laser or machine gun makes against infantry.
	multiFire = 6
)

// String reads "a 2-inch radius".
func (b Blast) String() string {
	switch {
	case b.Radius > 0:
		return fmt.Sprintf("a %s-inch radius", b.Radius.Number())
	case b.Pair:
		return "two adjacent troopers within " + pairReach.String()
	}
	return "one trooper"
}

// HitRolls is how many times a weapon rolls to hit infantry.
func HitRolls(w *unit.Weapon) int {
	if w.Is(unit.Pulse) || w.Family == unit.MachineGun {
		return multiFire
	}
	return 1
}

// BlastOf gives the effect of one shot, or of a salvo in which that many missiles hit.
func BlastOf(w *unit.Weapon, at combat.Bracket, missiles int) (Blast, error) {
	switch w.Family {
	case unit.Autocannon, unit.LBX, unit.Ultra, unit.Rotary:
		return Blast{Radius: map[int]Distance{2: 100, 5: 150, 10: 200, 20: 300}[w.Damage[0]]}, nil
	case unit.LRM:
		return lrmBlast(missiles), nil
	case unit.MRM, unit.ATM:
		b := lrmBlast(missiles)
		b.House = houseBlast(w.Family)
		return b, nil
	case unit.SRM, unit.Streak:
		return Blast{Radius: []Distance{100, 150, 150, 200, 200, 250}[min(max(missiles, 1), 6)-1]}, nil
	case unit.Laser, unit.PPC, unit.Gauss, unit.MachineGun:
		return Blast{Pair: HitRolls(w) == 1 && w.Damage[at] > 10}, nil
	case unit.Flamer:
		return Blast{House: houseBlast(w.Family)}, nil
	}
	return Blast{}, Bar{Rule: barNoBlast, Weapon: string(w.Name)}
}

func lrmBlast(missiles int) Blast {
	if missiles <= 1 {
		return Blast{}
	}
	return Blast{Radius: min(inch+Distance((missiles-1)/4)*inch/2, 3*inch)}
}

// Launcher is a 'Mech's weapon as it was named. A missile family with no size stands for its largest launcher.
type Launcher struct {
	Weapon  unit.WeaponName `json:"weapon"`
	Unsized bool            `json:"unsized,omitzero"`
}

func (l Launcher) String() string {
	if l.Unsized {
		return strings.ToUpper(string(l.Weapon.Weapon().Family))
	}
	return string(l.Weapon)
}

// FindLauncher reads the name of a 'Mech's weapon, or of a family of missiles.
func FindLauncher(typed string) (Launcher, error) {
	family := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(typed)), "s")
	largest, ok := map[string]unit.WeaponName{
		"lrm": "LRM 20", "srm": "SRM 6", "mrm": "MRM 40", "atm": "Clan ATM 12", "streak": "Streak SRM 6",
	}[family]
	if ok {
		return Launcher{Weapon: largest, Unsized: true}, nil
	}
	w, err := unit.WeaponIndex().Find(typed)
	if err != nil {
		return Launcher{}, err
	}
	return Launcher{Weapon: w.Name}, nil
}

// Missiles checks the number of missiles that are said to hit. With 0 it settles that, or says that it must be rolled.
func (l Launcher) Missiles(given int) (hits int, mustRoll bool, err error) {
	w := l.Weapon.Weapon()
	switch {
	case !w.Is(unit.Missile) && given > 0:
		return 0, false, rules.Refuse("The %s fires no missiles. Leave out hits:.", l)
	case !w.Is(unit.Missile) || w.Rack == 0:
		return given, false, nil
	case given > w.Rack:
		return 0, false, rules.Refuse("At most %d missiles can hit from one %s.", w.Rack, l)
	case given > 0:
		return given, false, nil
	case l.Unsized:
		return 0, false, rules.Refuse("The radius depends on how many missiles hit. Give hits:, or the launcher's size to roll for it.")
	case w.Family == unit.Streak:
		return w.Rack, false, nil
	}
	return 0, true, nil
}

// Caught counts the other figures that a blast takes, of those at some distances from the one struck.
func (b Blast) Caught(neighbours []Distance) int {
	within := func(reach Distance) int {
		return len(slices.DeleteFunc(slices.Clone(neighbours), func(d Distance) bool { return d > reach }))
	}
	switch {
	case b.Pair:
		return min(1, within(pairReach))
	case b.Radius > 0:
		return within(b.Radius)
	}
	return 0
}
