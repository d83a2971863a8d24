package character

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// footTactics is the Tactics skill that counts in personal combat.
const footTactics SkillName = "Tactics/Infantry"

// Initiative prepares a roll for initiative in personal combat: 2D10, plus RFL and Tactics, less fatigue. It has no target number.
func (k Checker) Initiative(viewer rules.Viewer) (Check, error) {
	c := k.sheet
	check := Check{Of: "initiative", Purpose: c.Name + "'s initiative", Dice: 2}
	if third := c.actingFor(viewer).add(InitiativeDie); third.Total() != 0 {
		check.Dice, check.KeepHighest = 3, third.Total() > 0
		check.Because, check.Secrecy = third.Modifiers[0].Name, third.secrecy
	}
	suitName, suit := c.WornSuit()
	check.Modifiers = rules.Modifiers{}.With(string(RFL), c.Value(RFL)).With(suitName, suit.Attributes[RFL]).
		With("Tactics", c.skillFor(footTactics).Bonus).With("fatigue", -c.Fatigue)
	return check, c.able()
}

// RollInitiative rolls what Checker.Initiative has prepared.
func (a Attempt) RollInitiative(check Check) Outcome {
	check.Modifiers = check.Modifiers.With("modifier", a.Modifier)
	result := check.roll(a.Dice)
	return Outcome{
		Verdict: InitiativeRolled{Character: a.Sheet.Ref(), Total: result.total()},
		Working: []rules.Fact{DiceThrown{Result: result}},
	}
}

// InitiativeRolled is a character's place in a turn of personal combat. The highest acts first.
type InitiativeRolled struct {
	Character rules.Ref `json:"character"`
	Total     int       `json:"total"`
}

// Kind implements rules.Fact.
func (InitiativeRolled) Kind() rules.FactKind { return "character.initiative-rolled" }

// Words implements rules.Fact.
func (f InitiativeRolled) Words(rules.Names) words.Text {
	return words.Plain("%s, initiative: %d", f.Character, f.Total)
}
