package character

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// LongestCaptivity is the most months for which a character can be held.
const LongestCaptivity = 120

// Imprison has the character held for some months. With none, they are free at once.
func (u *Update) Imprison(months int) {
	u.Prisoner = months
	u.Tell(Imprisoned{Months: months})
}

// serveMonth passes a month in captivity, which earns no XP and does not count as service.
func (u *Update) serveMonth() {
	u.Prisoner--
	if u.Prisoner == 0 {
		u.Tell(Imprisoned{})
	}
}

// MayTakeSeat refuses a character who is dead, retired or a prisoner.
func (c *Character) MayTakeSeat() error {
	if err := c.MayAct(); err != nil || c.Prisoner == 0 {
		return err
	}
	return rules.Refuse("%s is a prisoner, and will be exchanged in %s. A gamemaster can free them with %s prisoner:0.",
		c.Name, rules.Count(c.Prisoner, "month"), rules.SetFigures)
}

// SetCaptivity says for how many more months a character is held, as after a ransom or an escape.
type SetCaptivity struct {
	Months int
}

func (o SetCaptivity) apply(u *Update, _ rules.Viewer) error {
	if o.Months == 0 && u.Prisoner == 0 {
		return rules.Refuse("%s is not a prisoner.", u.Name)
	}
	u.Imprison(o.Months)
	return nil
}

// Imprisoned is the months for which a character is to be held or, with none, their release.
type Imprisoned struct {
	Months int `json:"months,omitempty"`
}

// Kind implements rules.Fact.
func (Imprisoned) Kind() rules.FactKind { return "character.imprisoned" }

// Words implements rules.Fact.
func (f Imprisoned) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Imprisoned) Phrase(rules.Names) Phrase {
	if f.Months == 0 {
		return Say("is", "set free")
	}
	return Say("is", "a prisoner for %s", rules.Count(f.Months, "month"))
}
