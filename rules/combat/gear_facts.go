package combat

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// GearUsed is something that a unit's equipment does, or that an enemy's does to it.
type GearUsed struct {
	Unit string  `json:"unit"`
	Use  gearUse `json:"use"`
}

type gearUse string

const (
	cloakedOn         gearUse = "stealth-on"
	cloakedOff        gearUse = "stealth-off"
	coolantFlushed    gearUse = "coolant"
	superchargerBlown gearUse = "supercharger-failed"
	marked            gearUse = "marked"
	tased             gearUse = "tased"
	flamesShed        gearUse = "fire-resisted"
	treeBroken        gearUse = "tree-broken"
	drewMissiles      gearUse = "nemesis"
	podBrushed        gearUse = "pod-brushed"
)

// Kind implements rules.Fact.
func (GearUsed) Kind() rules.FactKind { return "combat.gear-used" }

// Words implements rules.Fact.
func (f GearUsed) Words(rules.Names) words.Text { return sentence(f.Unit, f.Clause()) }

// Clause implements Effect.
func (f GearUsed) Clause() string {
	return map[gearUse]string{
		cloakedOn:         "switches its stealth on",
		cloakedOff:        "switches its stealth off",
		coolantFlushed:    "empties a coolant pod",
		superchargerBlown: "blows its supercharger",
		marked:            "is marked by TAG",
		tased:             "is upset by a taser",
		flamesShed:        "is unharmed by the flames",
		treeBroken:        "breaks its tree",
		drewMissiles:      "draws a friend's missiles with its Nemesis pod",
		podBrushed:        "brushes off an iNarc pod",
	}[f.Use]
}

// BlowBroken is an anti-'Mech attack that an A-pod left with too few troopers.
type BlowBroken struct {
	Why BlowBar `json:"why"`
}

// Kind implements rules.Fact.
func (BlowBroken) Kind() rules.FactKind { return "combat.blow-broken" }

// Words implements rules.Fact.
func (f BlowBroken) Words(rules.Names) words.Text { return words.Plain("%s.", f.Why.phrase()) }
