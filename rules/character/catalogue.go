package character

import (
	_ "embed" // the catalogue
	"fmt"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// Gear is equipment that has rules of its own. Any other item is only a name.
type Gear struct {
	Name    string       `yaml:"name"`
	Also    []string     `yaml:"also"`
	Ratings string       `yaml:"ratings"`
	Cost    rules.CBills `yaml:"cost"`
	Notes   []string     `yaml:"notes"`
	// House names its figures that no source gives.
	House []string `yaml:"house"`
	// Encumbering gear slows whoever carries it without a suit.
	Encumbering bool    `yaml:"encumbering"`
	Weapon      *Weapon `yaml:"weapon"`
	Armor       *Armor  `yaml:"armor"`
	Suit        *Suit   `yaml:"suit"`
}

// DamageType says which of an armor's values a weapon meets.
type DamageType string

// The types, in the order of an armor's values.
const (
	Melee     DamageType = "M"
	Ballistic DamageType = "B"
	Energy    DamageType = "E"
	Explosive DamageType = "X"
)

// Weapon is a personal weapon's figures.
type Weapon struct {
	Skill    SkillName  `yaml:"skill"`
	Piercing int        `yaml:"piercing"`
	Dice     int        `yaml:"dice"`
	Type     DamageType `yaml:"type"`
	// Ranges are the ends of the short, medium, long and extreme bands, in metres.
	Ranges [4]int `yaml:"ranges"`
	// Shots is what a magazine holds, and Power what one shot takes from a power pack. Either may be 0.
	Shots     int          `yaml:"shots"`
	Power     int          `yaml:"power"`
	Reload    rules.CBills `yaml:"reload"`
	Kilograms int          `yaml:"kilograms"`
	// Burst is the most rounds in one burst. Each Recoil of them add 1 to the target number.
	Burst  int `yaml:"burst"`
	Recoil int `yaml:"recoil"`
	// Subdues marks a weapon that deals fatigue in place of wounds.
	Subdues bool `yaml:"subdues"`
	// Sight is what its telescopic sight adds to an aimed shot past short range. Such a sight has infrared too.
	Sight int `yaml:"sight"`
	// Mounts marks a weapon that ties into the targeting system of a suit that has one.
	Mounts bool `yaml:"mounts"`
}

// Coverage is the part of the body that armor protects.
type Coverage string

// The parts. Only full armor covers the limbs.
const (
	Torso Coverage = "torso"
	Head  Coverage = "head"
	Limbs Coverage = "limbs"
	Full  Coverage = "full"
)

// Armor is what a vest, a helmet or a suit stops.
type Armor struct {
	// Values are against melee, ballistic, energy and explosive weapons.
	Values [4]int   `yaml:"values"`
	Covers Coverage `yaml:"covers"`
}

func (a Armor) against(t DamageType) int {
	return a.Values[slices.Index([]DamageType{Melee, Ballistic, Energy, Explosive}, t)]
}

func (a Armor) overlaps(part Coverage) bool {
	return a.Covers == part || a.Covers == Full || part == Full
}

// Suit is what battle armor does for its wearer, besides being armor. Every suit has infrared optics.
type Suit struct {
	Attributes map[Attribute]int `yaml:"attributes"`
	// Movement adds metres to every movement rate.
	Movement int `yaml:"movement"`
	// BothWeapons marks a suit that takes a primary weapon and a secondary one. Any other takes a primary or two secondaries.
	BothWeapons bool `yaml:"both-weapons"`
	// Stealth adds to the wearer's Stealth against sensors. Spotting is its other form, on the searcher's target number.
	Stealth  int `yaml:"stealth"`
	Spotting int `yaml:"spotting"`
	// Mounted and Braced change the target number of a weapon on the suit's mount.
	Mounted int `yaml:"mounted"`
	Braced  int `yaml:"braced"`
}

//go:embed data/gear.yaml
var gearFile []byte

var allGear = sync.OnceValue(func() []Gear { return rules.BuiltIn(datafile.Decode[[]Gear](gearFile)) })

var gearIndex = sync.OnceValue(func() *names.Index[Gear] { return indexOfGear("item", allGear()) })

func indexOfGear(noun string, all []Gear) *names.Index[Gear] {
	return names.NewIndex(noun, all, func(g Gear) []string { return append([]string{g.Name}, g.Also...) })
}

// AllGear lists the equipment that has rules.
func AllGear() []Gear { return slices.Clone(allGear()) }

// FindGear finds equipment that has rules by part of its name.
func FindGear(typed string) (Gear, error) { return gearIndex().Find(typed) }

// SuggestGear lists the equipment that fits what has been typed so far.
func SuggestGear(typed string, most int) []string { return gearIndex().Suggest(typed, most) }

// IsGun reports whether the gear is a weapon that shoots.
func (g Gear) IsGun() bool { return g.Weapon != nil && g.Weapon.Type != Melee }

// Figures gives what matters in a fight: "AP 3, 4D6, 5/20/45/105 m" or "armor 1/5/1/3".
func (g Gear) Figures() string {
	if g.Armor != nil {
		return "armor " + slashed(g.Armor.Values)
	}
	w := g.Weapon
	if w == nil {
		return ""
	}
	text := fmt.Sprintf("%s, AP %d, %dD6", w.Skill, w.Piercing, w.Dice)
	if g.IsGun() {
		text += ", " + slashed(w.Ranges) + " m"
	}
	if w.Burst > 0 {
		text += fmt.Sprintf(", burst %d/%d", w.Burst, w.Recoil)
	}
	if w.Subdues {
		text += ", subdues"
	}
	return text
}

func slashed(f [4]int) string { return fmt.Sprintf("%d/%d/%d/%d", f[0], f[1], f[2], f[3]) }
