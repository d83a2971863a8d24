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

// WoundValue adds up the wounds: 1 for a graze, doubling to 16 for a deadly one.
func (c *Character) WoundValue() int {
	total := 0
	for step, severity := range Wounds() {
		for _, wound := range c.Wounds {
			if wound == severity {
				total += 1 << step
			}
		}
	}
	return total
}

// Dying reports whether the wounds exceed BOD + WIL.
func (c *Character) Dying() bool { return c.WoundValue() > c.Value(BOD)+c.Value(WIL) }

// Unconscious reports whether fatigue exceeds twice WIL.
func (c *Character) Unconscious() bool { return c.Fatigue > 2*c.Value(WIL) }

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
	if c.Unconscious() {
		return rules.Refuse("%s is unconscious, with fatigue %d against WIL %d. A gamemaster lowers it with %s.",
			c.Name, c.Fatigue, c.Value(WIL), rules.SetFigures)
	}
	return nil
}
