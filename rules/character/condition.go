package character

import (
	"slices"

	"adjutant/rules"
)

const mostWounds = 50

// Wound is a wound by its severity.
type Wound string

// The severities, each twice as bad as the last.
const (
	Grazing  Wound = "grazing"
	Minor    Wound = "minor"
	Serious  Wound = "serious"
	Critical Wound = "critical"
	Deadly   Wound = "deadly"
)

// Wounds lists the severities, lightest first.
func Wounds() []Wound { return []Wound{Grazing, Minor, Serious, Critical, Deadly} }

// step is the wound's place among the severities, from 0 for a graze.
func (w Wound) step() int { return max(0, slices.Index(Wounds(), w)) }

// ValueOf itemises what one wound counts for: 1 for a graze, doubling to 16 for a deadly one, and any open trait.
func (c *Character) ValueOf(wound Wound) rules.Modifiers {
	return append(rules.Modifiers{{Name: string(wound) + " wound", Value: 1 << wound.step()}}, c.TraitsAdd(woundValue)...)
}

// WoundValue adds up the values of the wounds.
func (c *Character) WoundValue() int {
	total := 0
	for _, wound := range c.Wounds {
		total += max(0, c.ValueOf(wound).Total())
	}
	return total
}

// StunnedBy reports whether a wound would stun the character in personal combat.
func (c *Character) StunnedBy(wound Wound) bool {
	return wound.step() >= c.TraitsAdd(stunSteps).Total()
}

// Hindrance itemises what wounds and fatigue add to every target number. No secret trait counts.
func (c *Character) Hindrance() rules.Modifiers { return c.hindrance(c.open()).Modifiers }

// hindrance is 1 for each minor wound, 2 for a serious one and so on, and 1 for each point of fatigue over WIL.
func (c *Character) hindrance(traits acting) (sum influence) {
	pain := 0
	for _, wound := range c.Wounds {
		pain += wound.step()
	}
	if pain > 0 {
		sum = traits.add(woundModifier)
		sum.Modifiers = append(rules.Modifiers{{Name: "wounds", Value: pain}}, sum.Modifiers...)
	}
	sum.Modifiers = sum.With("fatigue", max(0, c.Fatigue-c.Value(WIL)))
	return sum
}

// Dying reports whether the wounds exceed BOD + WIL.
func (c *Character) Dying() bool { return c.WoundValue() > c.Value(BOD)+c.Value(WIL) }

// Unconscious reports whether the character has a deadly wound, or fatigue above twice WIL.
func (c *Character) Unconscious() bool {
	return slices.Contains(c.Wounds, Deadly) || c.Fatigue > 2*c.Value(WIL)
}

// Edge is the Edge left to spend.
func (c *Character) Edge() int { return c.Value(EDG) - c.EdgeSpent }

// hurt adds a wound.
func (u *Update) hurt(wound Wound) error {
	if len(u.Wounds) >= mostWounds {
		return rules.Refuse("A sheet holds at most %d wounds.", mostWounds)
	}
	u.Injure(wound, 1)
	return nil
}

// heal removes a wound.
func (u *Update) heal(wound Wound) error {
	i := slices.Index(u.Wounds, wound)
	if i < 0 {
		return rules.Refuse("%s has no %s wound.", u.Name, wound)
	}
	u.Wounds = slices.Delete(u.Wounds, i, i+1)
	u.Tell(Healed{Wound: wound})
	return nil
}

// able refuses a skill check by someone who is unconscious.
func (c *Character) able() error {
	if slices.Contains(c.Wounds, Deadly) {
		return rules.Refuse("%s is unconscious, with a deadly wound. It eases when the month turns, or a gamemaster heals it.", c.Name)
	}
	if c.Unconscious() {
		return rules.Refuse("%s is unconscious, with fatigue %d against WIL %d. The month's rest clears it, or a gamemaster with %s.",
			c.Name, c.Fatigue, c.Value(WIL), rules.SetFigures)
	}
	return nil
}
