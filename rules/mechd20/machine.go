package mechd20

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
)

// Bounds on a machine's card.
const (
	MostArmor    = 999
	MostPiloting = 20
	MostSinks    = 99
	mostWeapons  = 12
)

// Machine is a 'Mech or a vehicle, as a gamemaster enters it.
type Machine struct {
	Name     string `json:"name" yaml:"name"`
	Kind     Kind   `json:"kind" yaml:"kind"`
	MP       *int   `json:"mp" yaml:"mp"`
	Piloting int    `json:"piloting,omitempty" yaml:"piloting,omitempty"`
	// Defence and Sinks, the heat that a 'Mech sheds each turn, are house figures if they are left out.
	Defence int  `json:"defence,omitempty" yaml:"defence,omitempty"`
	Sinks   int  `json:"sinks,omitempty" yaml:"sinks,omitempty"`
	C6      bool `json:"c6,omitempty" yaml:"c6,omitempty"`
	// LeftSlots and RightSlots are free in a 'Mech's legs, and Slots in a vehicle.
	LeftSlots  int      `json:"left-slots,omitempty" yaml:"left-slots,omitempty"`
	RightSlots int      `json:"right-slots,omitempty" yaml:"right-slots,omitempty"`
	Slots      int      `json:"slots,omitempty" yaml:"slots,omitempty"`
	Armor      Armor    `json:"armor" yaml:"armor,flow"`
	Weapons    []Weapon `json:"weapons,omitempty" yaml:"weapons,omitempty"`
}

// Armor is what each location can take. Torso, Arm and Leg hold for either side, and a vehicle has only a Hull.
type Armor struct {
	Head   int `json:"head,omitempty" yaml:"head,omitempty"`
	Centre int `json:"centre,omitempty" yaml:"centre,omitempty"`
	Torso  int `json:"torso,omitempty" yaml:"torso,omitempty"`
	Arm    int `json:"arm,omitempty" yaml:"arm,omitempty"`
	Leg    int `json:"leg,omitempty" yaml:"leg,omitempty"`
	Hull   int `json:"hull,omitempty" yaml:"hull,omitempty"`
}

func (m Machine) card() Card {
	c := Card{Name: m.Name, Kind: m.Kind, Speed: *m.MP, C6: m.C6, Piloting: m.Piloting, Weapons: m.Weapons}
	c.Defence, c.Sinks = cmp.Or(m.Defence, machineDefence), m.Sinks
	var house []string
	if m.Defence == 0 {
		house = append(house, "defence")
	}
	if m.Sinks == 0 && m.Kind == Mech {
		house = append(house, "sinks")
	}
	c.House = rules.AllOf(house)
	if a := m.Armor; m.Kind == Vehicle {
		c.Armor, c.Room = spread{hull: a.Hull}, spread{hull: m.Slots}
	} else {
		c.Armor = spread{
			head: a.Head, centreTorso: a.Centre, leftTorso: a.Torso, rightTorso: a.Torso,
			leftArm: a.Arm, rightArm: a.Arm, leftLeg: a.Leg, rightLeg: a.Leg,
		}
		c.Room = spread{leftLeg: m.LeftSlots, rightLeg: m.RightSlots}
	}
	return c
}

// checked gives the machine in its proper spelling, refusing one with a figure missing or out of bounds.
func (m Machine) checked() (_ Machine, err error) {
	m.Kind, err = names.Among("kind", []Kind{Mech, Vehicle}).Find(string(cmp.Or(m.Kind, Mech)))
	if err != nil {
		return m, err
	}
	switch {
	case m.MP == nil:
		return m, rules.Refuse("It needs its mp, which is 0 if it cannot move.")
	case m.Kind == Mech && (m.Slots != 0 || m.Armor.Hull != 0):
		return m, rules.Refuse("Only a vehicle has slots and a hull. A 'Mech has left-slots, right-slots, and armor by location.")
	case m.Kind == Vehicle && (m.LeftSlots != 0 || m.RightSlots != 0 || m.Armor != Armor{Hull: m.Armor.Hull}):
		return m, rules.Refuse("A vehicle has slots and hull armor, and no legs or other locations.")
	case len(m.Weapons) > mostWeapons:
		return m, rules.Refuse("A card holds at most %d weapons.", mostWeapons)
	}
	c := m.card()
	err = cmp.Or(checkName(m.Name), within("mp", *m.MP, 0, MostMP), within("piloting", m.Piloting, -MostPiloting, MostPiloting))
	err = cmp.Or(err, within("defence", c.Defence, 1, BestDefence), within("sinks", m.Sinks, 0, MostSinks))
	for _, l := range c.Armor.locations() {
		err = cmp.Or(err, within(string(l)+" armor", c.Armor[l], 1, MostArmor), within(string(l)+" slots", c.Room[l], 0, MostSlots))
	}
	m.Weapons = slices.Clone(m.Weapons)
	for i := range m.Weapons {
		err = cmp.Or(err, m.checkWeapon(i))
	}
	return m, err
}

func (m Machine) checkWeapon(i int) (err error) {
	w := &m.Weapons[i]
	w.Hits = cmp.Or(w.Hits, 1)
	switch {
	case slices.ContainsFunc(m.Weapons[:i], func(other Weapon) bool { return names.Same(other.Name, w.Name) }):
		return rules.Refuse("Two weapons are called %s. Number them.", rules.Excerpt(w.Name, longestName))
	case w.Range == 0 || w.Damage+w.VsInfantry+w.Flame+w.Heat == 0:
		return rules.Refuse("The weapon %s needs its range and its damage.", rules.Excerpt(w.Name, longestName))
	case w.Location != "" && m.Kind == Vehicle:
		return rules.Refuse("A vehicle's weapon has no location.")
	case w.Location != "":
		w.Location, err = mechLocation(w.Location)
	}
	_, outOfBounds := Figures{
		Bonus: w.Bonus, Range: w.Range, Hits: w.Hits, Damage: w.Damage, VsInfantry: w.VsInfantry, Flame: w.Flame, Heat: w.Heat,
	}.checked()
	return cmp.Or(err, checkName(w.Name), outOfBounds)
}

// Armed gives the machine with a weapon added, in place of any of that name.
func (m Machine) Armed(w Weapon) Machine {
	m.Weapons = replacing(m.Weapons, w, func(w Weapon) string { return w.Name })
	return m
}

// Disarmed gives the machine without a weapon.
func (m Machine) Disarmed(typed string) (Machine, error) {
	lost, err := weaponIndex(m.Weapons).Find(typed)
	m.Weapons = slices.DeleteFunc(slices.Clone(m.Weapons), func(w Weapon) bool { return w == lost })
	return m, err
}
