package centurion

import (
	_ "embed" // the weapon tables
	"fmt"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/centurion/armor"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// WeaponName names a row of the weapon tables.
type WeaponName string

// The weapons that have rules of their own.
const (
	tvlg         WeaponName = "TVLG"
	longTVLG     WeaponName = "TVLG-LR"
	smlm         WeaponName = "SMLM"
	apm          WeaponName = "APM"
	sss          WeaponName = "SSS"
	airToAir     WeaponName = "Air-to-air missile"
	mortar       WeaponName = "Mortar"
	mediumMortar WeaponName = "Medium mortar"
)

type class string

const (
	laser      class = "laser"
	gauss      class = "gauss"
	massDriver class = "mass-driver"
	gatling    class = "gatling"
	beam       class = "beam"
	recoilless class = "recoilless"
	smallArms  class = "small-arms"
	mortars    class = "mortar"
	vulcan     class = "vulcan"
	missile    class = "missile"
	sam        class = "sam"
	homing     class = "homing"
	rocket     class = "rocket"
	bomb       class = "bomb"
)

// Weapon is one row of the weapon tables.
type Weapon struct {
	Name  WeaponName `yaml:"name"`
	Alias string     `yaml:"alias"`
	Class class      `yaml:"class"`
	// A hit on armor does Points, or else follows a Template. A bomb Bursts as a round.
	Points   int    `yaml:"points"`
	HESH     int    `yaml:"hesh"`
	Template string `yaml:"template"`
	Bursts   Round  `yaml:"bursts"`
	// IWF is its row against infantry, if it has one.
	IWF  int  `yaml:"iwf"`
	HEAF bool `yaml:"heaf"`
	// Burst is how many strikes one firing makes.
	Burst int `yaml:"burst"`
	Range int `yaml:"range"`
	// ADR is its air defence rating, and Vulcan its row on the interception chart. Lower is better for the first.
	ADR    int   `yaml:"adr"`
	Vulcan int   `yaml:"vulcan"`
	Pods   []pod `yaml:"pods"`
	// A homing launcher holds Load missiles, which gain Thrust each turn for Duration turns.
	Load     int `yaml:"load"`
	Thrust   int `yaml:"thrust"`
	Duration int `yaml:"duration"`
	// OffLine is its reach from an aircraft's flight path, and AirTons its weight as ordnance if that is not its Mass.
	OffLine int     `yaml:"off-line"`
	AirTons float64 `yaml:"air-tons"`
	Power   int     `yaml:"power"`
	Mass    float64 `yaml:"mass"`
	Cost    int     `yaml:"cost"`
}

// pod is one size of rocket launcher, and so of salvo.
type pod struct {
	Size     int `yaml:"size"`
	Infantry int `yaml:"infantry"`
	Ripple   int `yaml:"ripple"`
	Mass     int `yaml:"mass"`
	Cost     int `yaml:"cost"`
}

//go:embed weapons.yaml
var weaponFile []byte

var weapons = sync.OnceValue(func() []Weapon { return rules.BuiltIn(datafile.Decode[[]Weapon](weaponFile)) })

// Weapons looks the tables up by name.
var Weapons = sync.OnceValue(func() *names.Index[Weapon] { return indexOf(weapons()) })

//go:embed sets.yaml
var setFile []byte

// Equipment looks up the weapons and the radar and ECM chart, for their figures.
var Equipment = sync.OnceValue(func() *names.Index[Weapon] {
	return indexOf(slices.Concat(weapons(), rules.BuiltIn(datafile.Decode[[]Weapon](setFile))))
})

func indexOf(rows []Weapon) *names.Index[Weapon] {
	return names.NewIndex("weapon", rows, func(w Weapon) []string { return []string{string(w.Name), w.Alias} })
}

var weaponsByName = sync.OnceValue(func() map[WeaponName]Weapon {
	byName := map[WeaponName]Weapon{}
	for _, w := range weapons() {
		byName[w.Name] = w
	}
	return byName
})

func (n WeaponName) weapon() Weapon {
	if w, listed := weaponsByName()[n]; listed {
		return w
	}
	return Weapon{Name: n}
}

// expended reports whether the weapon is counted off as it is fired.
func (w Weapon) expended() bool { return among(w.Class, missile, sam, homing, rocket, bomb) }

func (w Weapon) guided() bool { return among(w.Class, missile, sam) }

// foiledByShields reports whether an unpainted target's shield comes off the weapon's number.
func (w Weapon) foiledByShields() bool {
	return among(w.Class, laser, massDriver, smallArms) || w.guided()
}

// salvo gives the smallest pod that holds so many rockets, or the largest.
func (w Weapon) salvo(rockets int) pod {
	i := slices.IndexFunc(w.Pods, func(p pod) bool { return p.Size >= rockets })
	return w.Pods[either(i < 0, len(w.Pods)-1, i)]
}

// offLine is how far from its flight path an aircraft can use the weapon. A gun reaches as far as a laser pod.
func (w Weapon) offLine() int { return either(w.OffLine > 0 || w.Class == bomb, w.OffLine, 2) }

// templateOf names the template that the weapon lays with a round. A Gauss cannon's standard round is APDS.
func (w Weapon) templateOf(round Round) string {
	if w.Class == gauss && among(round, heap, hammerhead) {
		return w.Alias + " " + string(round)
	}
	return w.Template
}

// rounds lists what the weapon can be loaded with, besides its standard round.
func (w Weapon) rounds() []Round {
	switch {
	case w.Class == gauss:
		// The largest calibres have no Hammerhead round.
		hammers := armor.Charts{}.Template(w.templateOf(hammerhead)) != nil
		return where([]Round{apds, heap, hammerhead, heaf, smoke}, func(r Round) bool {
			return (r != hammerhead || hammers) && (r != heaf || w.HEAF)
		})
	case w.Name == mortar:
		return []Round{smoke}
	case w.Name == mediumMortar:
		return []Round{heap, hafe, ada, smoke}
	case w.Class == recoilless:
		return []Round{heap, hesh, heif}
	}
	return nil
}

// Card gives the weapon's row.
func (w Weapon) Card() []string {
	figure := func(format string, n int) string { return only(n > 0, fmt.Sprintf(format, n)) }
	figures := phrase(
		figure("damage %d", w.Points), figure("HESH %d", w.HESH), figure("%d strikes", w.Burst),
		only(w.Template != "", w.Template+" template"),
		only(w.Name == apm, "as HAFE on armor"), only(w.Bursts != "", "bursts as "+string(w.Bursts)),
		figure("IWF %d against infantry", w.IWF),
		figure("range %d", w.Range), figure("ADR %d", w.ADR), figure("intercepts as Vulcan-%d", w.Vulcan),
		figure("load %d", w.Load), figure("thrust %d", w.Thrust), figure("flies %d turns", w.Duration),
		only(w.Class == bomb || w.OffLine > 0, inches(w.OffLine)+" off a flight path"),
		only(w.AirTons > 0, fmt.Sprintf("%g t as ordnance", w.AirTons)),
		figure("power %d", w.Power), only(w.Mass > 0, fmt.Sprintf("mass %g", w.Mass)), figure("cost %d", w.Cost))
	lines := []string{fmt.Sprintf("%s: %s.", w.Name, figures)}
	if rounds := w.rounds(); len(rounds) > 0 {
		lines = append(lines, fmt.Sprintf("Rounds: %s.", joined(rounds)))
	}
	for _, p := range w.Pods {
		lines = append(lines, fmt.Sprintf("Pod of %d: ripple %+d, infantry damage %d, mass %d, cost %d.",
			p.Size, p.Ripple, p.Infantry, p.Mass, p.Cost))
	}
	return lines
}
