package battlevalue

import (
	"embed"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/unit"
)

//go:embed data
var data embed.FS

func decoded[T any](name string) T {
	return rules.BuiltIn(datafile.Decode[T](rules.BuiltIn(data.ReadFile("data/" + name))))
}

// weaponFigures gives each weapon's value and, if it has one, that of a bin.
var weaponFigures = sync.OnceValue(func() map[unit.WeaponName][]float64 {
	file := decoded[struct {
		Printed map[unit.WeaponName][]float64 `yaml:"printed"`
		House   map[unit.WeaponName][]float64 `yaml:"house"`
	}]("weapons.yaml")
	maps.Copy(file.Printed, file.House)
	return file.Printed
})

// weaponValue is a weapon's value before anything that aids it. One with no figure is worth nothing.
func weaponValue(m unit.Mount) float64 {
	figures := weaponFigures()[m.Name]
	if len(figures) == 0 {
		return 0
	}
	if m.OneShot && !m.Weapon().SingleUse() {
		return math.Round(figures[0] / 5)
	}
	return figures[0]
}

// binValue is the same for any munition, and for any number of rounds but none.
func binValue(b unit.Bin) float64 {
	figures := weaponFigures()[b.Weapon]
	if len(figures) < 2 || b.OneShot {
		return 0
	}
	if w := b.Weapon.Weapon(); w.Family == unit.MachineGun && b.Size < w.Shots {
		return figures[1] / 2
	}
	return figures[1]
}

// item is what a piece of equipment adds.
type item struct {
	// Name has the words by which an item that is not automated is known.
	Name    string  `yaml:"name"`
	Defense float64 `yaml:"defense"`
	Offense float64 `yaml:"offense"`
	// A physical weapon whose damage goes by the 'Mech's weight is worth so much a point.
	TonsAPoint  int     `yaml:"tons-a-point"`
	ExtraPoints int     `yaml:"extra-points"`
	APoint      float64 `yaml:"a-point"`
}

type equipmentFile struct {
	Gear   map[unit.EquipmentName]item `yaml:"gear"`
	Extras []item                      `yaml:"extras"`
}

var equipment = sync.OnceValue(func() equipmentFile { return decoded[equipmentFile]("equipment.yaml") })

// extraItem finds the figures of something that is not automated.
func extraItem(extra unit.Extra) (item, bool) {
	return first(equipment().Extras, func(it item) bool { return answersTo(extra.Name, it.Name) })
}

func first[T any](list []T, fits func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(list, fits); i >= 0 {
		return list[i], true
	}
	return found, false
}

// answersTo reports whether a file's name for an item holds every word of one of the phrases, however it is spaced.
func answersTo(name string, phrases ...string) bool {
	name = unit.Squeeze(name)
	lacks := func(word string) bool { return !strings.Contains(name, strings.ToLower(word)) }
	return slices.ContainsFunc(phrases, func(phrase string) bool { return !slices.ContainsFunc(strings.Fields(phrase), lacks) })
}
