package battle

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
)

// Choice is what a side does about a turn's initiative.
type Choice string

// The choices. All but Roll need the banking ability.
const (
	Roll Choice = "roll"
	Bank Choice = "bank"
	Take Choice = "take"
)

// Choices lists the choices, the default first.
func Choices() []Choice { return []Choice{Roll, Bank, Take} }

const (
	turnsToBank = 2
	mostBanked  = 2
)

// Initiative is how a turn's initiative fell.
type Initiative struct {
	Winner regiment.Role `json:"winner"`
	Margin int           `json:"margin"`
	// Overrun is how many of the winner's units may move and fire before all others.
	Overrun int `json:"overrun,omitempty"`
}

// banked is how many initiatives the side may take without rolling.
func (s *Side) banked() int { return s.Given / turnsToBank }

// Bank says what the side has banked.
func (s *Side) Bank() string { return bankText(s.Given) }

func bankText(given int) string {
	text := rules.Count(given/turnsToBank, "initiative") + " banked"
	if given%turnsToBank > 0 {
		text += ", and 1 turn given up toward the next"
	}
	return text
}

// contest settles a turn's initiative.
type contest struct{ b *Battle }

func (b *Battle) contest() contest { return contest{b} }

func (c contest) checkChoice(role regiment.Role, choice Choice) error {
	if choice == "" || choice == Roll {
		return nil
	}
	if err := c.b.Regiments().require(role, regiment.Banking); err != nil {
		return err
	}
	switch side := c.b.Side(role); {
	case choice == Bank && side.banked() >= mostBanked:
		return rules.Refuse("%s already holds two banked initiatives, the most allowed. Choose roll or take.", side.Name)
	case choice == Take && side.banked() == 0:
		return rules.Refuse("%s has no initiative banked: it takes two turns given up to bank one. Choose roll or bank.", side.Name)
	}
	return nil
}

// settleInitiative follows each side's choice for this turn, or else its
// standing one. A standing choice that cannot be followed is a roll.
func (c contest) settleInitiative(choices map[regiment.Role]Choice, roll dice.Roller, r *Report) {
	for _, role := range Roles() {
		side := c.b.Side(role)
		choice := cmp.Or(choices[role], side.Habits.Initiative, c.b.botChoice(role))
		if choice == Roll || c.checkChoice(role, choice) != nil {
			continue
		}
		if choice == Bank {
			side.Given++
			r.Add(BankUsed{Side: side.Name, Choice: Bank, Given: side.Given})
			c.award(role.Opponent(), 1, r)
		} else {
			side.Given -= turnsToBank
			r.Add(BankUsed{Side: side.Name, Choice: Take, Given: side.Given})
			c.award(role, 1, r)
		}
		return
	}
	c.rollInitiative(roll, r)
}

func (c contest) rollInitiative(roll dice.Roller, r *Report) {
	b := c.b
	profile, situation := b.Field.ruleSet.Profile(), b.Situation()
	for {
		totals := map[regiment.Role]int{}
		for _, role := range Roles() {
			name, modifiers := b.Side(role).Name, situation.Initiative(role)
			if commanded, ok := b.Field.ruleSet.(Commanded); ok {
				bonus := commanded.InitiativeBonus(b, role)
				modifiers = modifiers.With(bonus.Name, bonus.Value)
			}
			thrown := roll.For("%s", role).Roll(profile.InitiativeDice, profile.InitiativeSides, "initiative for "+name)
			totals[role] = thrown.Total() + modifiers.Total()
			r.Add(InitiativeRolled{Side: name, Faces: thrown.Faces, Modifiers: modifiers})
		}
		switch lead := totals[regiment.Attacker] - totals[regiment.Defender]; {
		case lead > 0:
			c.award(regiment.Attacker, lead, r)
			return
		case lead < 0:
			c.award(regiment.Defender, -lead, r)
			return
		}
		r.Add(InitiativeTied{})
	}
}

func (c contest) award(winner regiment.Role, margin int, r *Report) {
	b := c.b
	b.Initiative = Initiative{Winner: winner, Margin: margin}
	r.Add(InitiativeWon{Side: b.Side(winner).Name, Role: winner, Margin: margin})
	if b.Regiments().Can(winner, regiment.Overrun) {
		b.Initiative.Overrun = min(margin/2, b.onMap(winner))
	}
	if n := b.Initiative.Overrun; n > 0 {
		r.Add(OverrunWon{Units: n})
	}
}
