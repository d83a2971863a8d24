package minis

import (
	_ "embed"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/datafile"
	"adjutant/rules/house"
	"adjutant/rules/names"
)

// ArmName names a weapon that a figure carries.
type ArmName string

// The weapons that a rule names.
const (
	pistol     ArmName = "Pistol"
	laserRifle ArmName = "Laser Rifle"
	flamer     ArmName = "Flamer"
	srm        ArmName = "SRM"
	mechMG     ArmName = "Mech MG"
)

// Arm is a row of the infantry's or of battle armor's weapon table.
type Arm struct {
	Name    ArmName  `yaml:"name"`
	Also    []string `yaml:"also"`
	Suit    bool     `yaml:"suit"`
	Ranges  []int    `yaml:"ranges"`
	Armor   int      `yaml:"armor"`
	Shots   int      `yaml:"shots"`
	Support bool     `yaml:"support"`
	Flak    bool     `yaml:"flak"`
	Burns   bool     `yaml:"burns"`
	// Unprinted marks the Manpack PPC, whose Armor Damage the table leaves open.
	Unprinted bool `yaml:"unprinted"`
}

//go:embed arms.yaml
var armsFile []byte

var arms = sync.OnceValue(func() []Arm { return rules.BuiltIn(datafile.Decode[[]Arm](armsFile)) })

// Arms looks up the weapons of one table: battle armor's, or the infantry's.
func Arms(suit bool) *names.Index[Arm] {
	noun := "infantry weapon"
	if suit {
		noun = "battle armor weapon"
	}
	rows := slices.DeleteFunc(slices.Clone(arms()), func(a Arm) bool { return a.Suit != suit })
	return names.NewIndex(noun, rows, func(a Arm) []string { return append([]string{string(a.Name)}, a.Also...) })
}

// arm finds a row. One that neither table has reaches nothing.
func arm(name ArmName, suit bool) Arm {
	if i := slices.IndexFunc(arms(), func(a Arm) bool { return a.Name == name && a.Suit == suit }); i >= 0 {
		return arms()[i]
	}
	return Arm{Name: name}
}

// bracket gives the range bracket of a distance, if the weapon reaches that far.
func (a Arm) bracket(d Distance) (combat.Bracket, bool) {
	i := slices.IndexFunc(a.Ranges, func(last int) bool { return d <= Distance(last)*inch })
	return combat.Bracket(i), i >= 0
}

// armorDamage is what one hit adds to the total against armor. It refuses a weapon that has no such figure.
func (a Arm) armorDamage(figures house.Figures) (int, error) {
	switch {
	case a.Unprinted && figures.Of(ManpackPPC) == 0:
		return 0, Bar{Rule: barUnprinted, Weapon: string(a.Name)}
	case a.Unprinted:
		return figures.Of(ManpackPPC), nil
	case a.Armor == 0:
		return 0, Bar{Rule: barNoArmorDamage, Weapon: string(a.Name)}
	}
	return a.Armor, nil
}

// ArmorPoints turns a platoon's total of Armor Damage into points of damage: a tenth, with a half rounded up.
func ArmorPoints(total int) int { return (total + 5) / 10 }

// ArmorGroup is how many of those points strike together: one on battle armor, and five on anything else.
func ArmorGroup(battleArmor bool) int {
	if battleArmor {
		return 1
	}
	return 5
}
