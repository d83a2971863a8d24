package character

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/words"
)

// Severity is a step on the scale of what a hit does.
type Severity int

// The ends of the scale. The five wounds lie between Winded and Fatal.
const (
	Unharmed Severity = 0
	// Winded is fatigue and no wound.
	Winded Severity = 1
	Fatal  Severity = 7
)

// SeverityOf places a wound on the scale.
func SeverityOf(wound Wound) Severity { return Winded + 1 + Severity(wound.step()) }

// Wound gives the wound of that severity, if it is one.
func (s Severity) Wound() (Wound, bool) {
	if s <= Winded || s >= Fatal {
		return "", false
	}
	return Wounds()[s-Winded-1], true
}

func (s Severity) String() string {
	if wound, ok := s.Wound(); ok {
		return fmt.Sprintf("a %s wound", wound)
	}
	return map[Severity]string{Unharmed: "no harm", Winded: "fatigue only", Fatal: "a fatal wound"}[s]
}

// Blow is a hit whose damage has yet to be rolled.
type Blow struct {
	Gear      Gear
	ExtraDice int
	Adds      rules.Modifiers
}

// Roll throws the damage dice. Each 6 is rolled again and added.
func (b Blow) Roll(roller dice.Roller) DamageRolled {
	purpose := b.Gear.Name + " damage"
	faces := roller.Roll(b.Gear.Weapon.Dice+b.ExtraDice, 6, purpose).Faces
	return DamageRolled{Dice: explode(faces, 6, purpose, roller), Piercing: b.Gear.Weapon.Piercing}
}

// Total adds the dice up.
func (f DamageRolled) Total() int { return sum(f.Dice) }

// Victim is whom a blow strikes, and in what armor.
type Victim struct {
	Sheet *Character
	// Armor is what covers the place that is hit, and Worn how far its values have been lowered.
	Armor Gear
	Worn  int
}

// Harm works out what a blow does when its dice come to a total.
func (t *Terms) Harm(blow Blow, total int, to Victim) Harm {
	weapon := blow.Gear.Weapon
	harm := Harm{Factor: append(rules.Modifiers{{Name: "dice", Value: total}}, blow.Adds...), Piercing: weapon.Piercing}
	if weapon.Piercing == 0 {
		harm.Factor = harm.Factor.With("BOD less fatigue", -max(0, to.Sheet.Value(BOD)-to.Sheet.Fatigue))
	}
	if factor := harm.Factor.Total(); factor > 0 {
		harm.Dealt = min(Fatal, Winded+Severity(factor/t.figure(woundStep)))
	}
	if to.Armor.Armor != nil {
		harm.Armor = to.Armor.Name
		harm.Stops = max(0, to.Armor.Armor.against(weapon.Type)-to.Worn)
	}
	harm.Taken = max(Unharmed, harm.Dealt-Severity(harm.stepsSaved()))
	return harm
}

// Harm is a hit's damage set against its target's armor.
type Harm struct {
	// Factor is the Damage Factor, and Dealt the step that it picks.
	Factor   rules.Modifiers `json:"factor"`
	Dealt    Severity        `json:"dealt"`
	Piercing int             `json:"piercing"`
	// Stops is the value of the Armor against this weapon.
	Armor string   `json:"armor,omitempty"`
	Stops int      `json:"stops,omitempty"`
	Taken Severity `json:"taken"`
}

// stepsSaved is one for each point by which the armor exceeds the penetration.
func (h Harm) stepsSaved() int { return max(0, h.Stops-h.Piercing) }

// Kind implements rules.Fact.
func (Harm) Kind() rules.FactKind { return "character.harm" }

// Words implements rules.Fact.
func (h Harm) Words(rules.Names) words.Text {
	line := words.Plain("Damage Factor %d (%s): ", h.Factor.Total(), strings.Replace(h.Factor.String(), "+", "", 1))
	if saved := h.stepsSaved(); saved > 0 {
		line = line.Plain("%s, lowered %s by the %s (%d against AP %d) to ", h.Dealt, rules.Count(saved, "step"), h.Armor, h.Stops, h.Piercing)
	}
	return line.Bold("%s", h.Taken)
}

// Suffer puts a hit's result on the sheet. Any result adds 1 fatigue.
func (u *Update) Suffer(taken Severity) {
	if taken == Fatal {
		u.Die()
		return
	}
	if wound, ok := taken.Wound(); ok {
		u.Injure(wound, 1)
	}
	if taken > Unharmed {
		u.Fatigue = min(mostFatigue, u.Fatigue+1)
		u.Tell(FatigueSet{Fatigue: u.Fatigue})
	}
}

// Failing reports whether the character will die without help: the wounds exceed BOD + WIL, or one is deadly.
func (c *Character) Failing() bool { return c.Dying() || c.Worst() == Deadly }

// Overcome reports whether the character is in no state to fight: unconscious, or with wounds above both BOD and WIL.
func (c *Character) Overcome() bool {
	return c.Unconscious() || c.WoundValue() > max(c.Value(BOD), c.Value(WIL))
}

// Worst gives the worst of the wounds, or nothing.
func (c *Character) Worst() (worst Wound) {
	for _, wound := range c.Wounds {
		if wound.step() >= worst.step() {
			worst = wound
		}
	}
	return worst
}

// knockoutTarget is the target number to stay conscious, before WIL is taken off.
const knockoutTarget = 15

// Knockout prepares the roll to stay conscious after a serious or critical wound.
func (k Checker) Knockout() Check {
	check := k.sheet.newCheck("knockout roll", knockoutTarget)
	check.Difficulty = append(rules.Modifiers{}.With(string(WIL), -k.sheet.Value(WIL)), k.sheet.Hindrance()...)
	return check
}

// FirstAid prepares a check to bring a patient round, or to keep one alive who is dying.
func (k Checker) FirstAid(patient *Character) Check {
	skill := k.sheet.Best("MedTech")
	if basic := k.sheet.Best("First Aid"); !skill.Trained || basic.Bonus >= skill.Bonus && basic.Trained {
		skill = basic
	}
	check := k.skillCheck(skill.Name, treatmentTarget, Situation{})
	if patient.Failing() {
		excess := patient.WoundValue() - patient.Value(BOD) - patient.Value(WIL)
		check.Difficulty = check.Difficulty.With("wounds above BOD + WIL", max(0, excess))
	} else if worst := patient.Worst(); worst != "" {
		check.Difficulty = append(check.Difficulty, patient.ValueOf(worst)...)
	}
	return check
}

// WeaponCheck prepares a check of a weapon's skill, for a character who may not be awake to make it.
func (k Checker) WeaponCheck(gear Gear, target int, in Situation) Check {
	return k.skillCheck(gear.Weapon.Skill, target, in)
}

// BareHands is the weapon of someone who has none, with the better of their two skills for it. Its figures are a house rule.
func (c *Character) BareHands() Gear {
	skill := c.Best("Brawling")
	if art := c.Best("Martial Arts"); art.Trained && (!skill.Trained || art.Bonus > skill.Bonus) {
		skill = art
	}
	return Gear{Name: "bare hands", Weapon: &Weapon{Skill: skill.Name, Dice: 1, Type: Melee}}
}
