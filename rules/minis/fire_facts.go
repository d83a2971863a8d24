package minis

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/words"
)

// withheld is what an order leaves unfired, and why. With no Guns it is the whole order, or some of a squad's figures.
type withheld struct {
	Guns []combat.Firing `json:"guns,omitzero"`
	// Why holds a Bar or a combat.Bar.
	Why rules.Event `json:"why"`
}

// Kind implements rules.Fact.
func (withheld) Kind() rules.FactKind { return "minis.withheld" }

// Words implements rules.Fact.
func (f withheld) Words(names rules.Names) words.Text {
	if len(f.Guns) == 0 {
		return f.Why.Words(names).Plain(".")
	}
	return words.Plain("%s", combat.WeaponsHeld{Weapons: f.Guns, Why: f.Why}.Line(names))
}

func sentences(held []withheld, names rules.Names) []string {
	lines := make([]string, len(held))
	for i, h := range held {
		lines[i] = h.Words(names).String()
	}
	return lines
}

// NoShot is a fire order of which nothing can be carried out.
type NoShot struct {
	Unit   string     `json:"unit"`
	Target string     `json:"target"`
	Held   []withheld `json:"held,omitzero"`
}

// Kind implements rules.Fact.
func (NoShot) Kind() rules.FactKind { return "minis.no-shot" }

// Words implements rules.Fact.
func (f NoShot) Words(names rules.Names) words.Text {
	opening := fmt.Sprintf("%s has no shot at %s.", f.Unit, f.Target)
	return words.Plain("%s", strings.Join(append([]string{opening}, sentences(f.Held, names)...), " "))
}

// TookAim is the measurements of a unit's fire.
type TookAim struct {
	Unit   string `json:"unit"`
	Target string `json:"target"`
	Line   Line   `json:"line"`
	Return bool   `json:"return,omitzero"`
}

// Kind implements rules.Fact.
func (TookAim) Kind() rules.FactKind { return "minis.took-aim" }

// Words implements rules.Fact.
func (f TookAim) Words(rules.Names) words.Text {
	if f.Return {
		return words.Plain("%s shoots back at %s: %s.", f.Unit, f.Target, f.Line)
	}
	return words.Plain("%s takes aim at %s: %s.", f.Unit, f.Target, f.Line)
}

// HeldBack is the part of a fire order that cannot be carried out for one reason.
type HeldBack struct {
	Unit   string   `json:"unit"`
	Target string   `json:"target"`
	Held   withheld `json:"held"`
}

// Kind implements rules.Fact.
func (HeldBack) Kind() rules.FactKind { return "minis.held-back" }

// Words implements rules.Fact.
func (f HeldBack) Words(names rules.Names) words.Text {
	return words.Plain("%s at %s: %s", f.Unit, f.Target, f.Held.Words(names))
}

// BurstRolled is the D12s of all of a squad's figures that fire one weapon.
type BurstRolled struct {
	Unit   string          `json:"unit"`
	Target string          `json:"target"`
	Arm    ArmName         `json:"arm"`
	Number rules.Modifiers `json:"number"`
	Faces  []int           `json:"faces"`
	Hits   int             `json:"hits"`
}

// Kind implements rules.Fact.
func (BurstRolled) Kind() rules.FactKind { return "minis.burst-rolled" }

// Words implements rules.Fact.
func (f BurstRolled) Words(rules.Names) words.Text {
	needs := burst{number: f.Number, dice: len(f.Faces)}
	return words.Plain("%s fires %s: %s, rolls %s for %s.", f.Unit, f.Arm, needs, joinNumbers(f.Faces, " "), rules.Count(f.Hits, "hit"))
}

func joinNumbers(numbers []int, between string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, between)
}

// SaveRolled is a figure's roll for its flak or ablative armor.
type SaveRolled struct {
	Unit   string `json:"unit"`
	Figure int    `json:"figure"`
	Number int    `json:"number"`
	Roll   int    `json:"roll"`
}

// Kind implements rules.Fact.
func (SaveRolled) Kind() rules.FactKind { return "minis.save-rolled" }

// Words implements rules.Fact.
func (f SaveRolled) Words(rules.Names) words.Text {
	outcome := "fails"
	if f.Roll >= f.Number {
		outcome = "is saved"
	}
	return words.Plain("%s figure %d's armor save: needs %d, rolls %d and %s.", f.Unit, f.Figure+1, f.Number, f.Roll, outcome)
}

// NoSave is a weapon against which armor is no help.
type NoSave struct {
	Arm ArmName `json:"arm"`
}

// Kind implements rules.Fact.
func (NoSave) Kind() rules.FactKind { return "minis.no-save" }

// Words implements rules.Fact.
func (f NoSave) Words(rules.Names) words.Text {
	return words.Plain("Flak and ablative armor give no save against the %s.", f.Arm)
}

// VolleyFired sums up a squad's fire, or a 'Mech's or vehicle's at figures or a building.
type VolleyFired struct {
	Unit   string `json:"unit"`
	Target string `json:"target"`
	Shots  int    `json:"shots"`
	Hits   int    `json:"hits"`
	Saved  int    `json:"saved,omitzero"`
	// ArmorDamage is set for a squad's fire at an armored target.
	ArmorDamage *int `json:"armor_damage,omitzero"`
}

// Kind implements rules.Fact.
func (VolleyFired) Kind() rules.FactKind { return "minis.volley-fired" }

// Words implements rules.Fact.
func (f VolleyFired) Words(rules.Names) words.Text {
	result := fmt.Sprintf("%d of %d hit", f.Hits, f.Shots)
	if f.Saved > 0 {
		result += fmt.Sprintf(", %d saved by armor", f.Saved)
	}
	if f.ArmorDamage != nil {
		result += fmt.Sprintf(", for %d Armor Damage", *f.ArmorDamage)
	}
	return words.Plain("%s fires at %s: %s.", f.Unit, f.Target, result)
}

// BlastStruck is one hit on infantry by a 'Mech's or vehicle's weapon.
type BlastStruck struct {
	Unit   string        `json:"unit"`
	Target string        `json:"target"`
	Weapon combat.Firing `json:"weapon"`
	Blast  Blast         `json:"blast,omitzero"`
	// InLine says that nobody measured between the figures, so they were taken to stand in a line.
	InLine bool  `json:"in_line,omitzero"`
	Struck int   `json:"struck"`
	Taken  []int `json:"taken"`
}

// Kind implements rules.Fact.
func (BlastStruck) Kind() rules.FactKind { return "minis.blast-struck" }

// Words implements rules.Fact.
func (f BlastStruck) Words(rules.Names) words.Text {
	if f.Blast == (Blast{}) {
		return words.Plain("%s %s takes %s.", f.Unit, f.Weapon, figureNumbers(f.Taken))
	}
	effect := f.Blast.String()
	if f.Blast.House != "" {
		effect += fmt.Sprintf(" (house rule: %s)", f.Blast.House)
	}
	if f.InLine {
		effect += " on a squad in line (a house rule)"
	}
	return words.Plain("%s %s strikes figure %d for %s, and takes %s.", f.Unit, f.Weapon, f.Struck+1, effect, figureNumbers(f.Taken))
}

// FiguresLost is the figures that one attacker or cause has put out of play.
type FiguresLost struct {
	Unit    string `json:"unit"`
	Figures []int  `json:"figures"`
	// Arms are their main weapons, each once.
	Arms []ArmName `json:"arms,omitzero"`
	Left int       `json:"left"`
	// By is the attacker, and Cause anything else.
	By     string        `json:"by,omitzero"`
	Cause  combat.Cause  `json:"cause,omitzero"`
	Source combat.Source `json:"source,omitzero"`
}

// Kind implements rules.Fact.
func (FiguresLost) Kind() rules.FactKind { return "minis.figures-lost" }

// Words implements rules.Fact.
func (f FiguresLost) Words(rules.Names) words.Text {
	lost := figureNumbers(f.Figures)
	if len(f.Arms) > 0 {
		lost += " (" + rules.AllOf(f.Arms) + ")"
	}
	return words.Plain("%s loses %s to %s, and has %d left.", f.Unit, lost, cmp.Or(f.By, f.Cause.From(f.Source)), f.Left)
}

// Unharmed is a platoon's total of Armor Damage that is too small to make a point of damage.
type Unharmed struct {
	Unit    string        `json:"unit"`
	Platoon combat.Source `json:"platoon"`
}

// Kind implements rules.Fact.
func (Unharmed) Kind() rules.FactKind { return "minis.unharmed" }

// Words implements rules.Fact.
func (f Unharmed) Words(rules.Names) words.Text {
	return words.Plain("%s is unharmed by %s.", f.Unit, combat.ByArmorDamage.From(f.Platoon))
}

// BuildingHit is damage to a building, and the Construction Factor that it has left.
type BuildingHit struct {
	Building string `json:"building"`
	Points   int    `json:"points"`
	CF       int    `json:"cf"`
}

// Kind implements rules.Fact.
func (BuildingHit) Kind() rules.FactKind { return "minis.building-hit" }

// Words implements rules.Fact.
func (f BuildingHit) Words(rules.Names) words.Text {
	return words.Plain("%s takes %d damage, and has CF %d left.", f.Building, f.Points, f.CF)
}
