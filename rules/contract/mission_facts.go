package contract

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battlevalue"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// String says what each result brings.
func (s Stakes) String() string {
	parts := []string{fmt.Sprintf("A victory pays %s, a draw %s and a defeat %s.", s.Victory, orNothing(s.Draw), orNothing(s.Defeat))}
	if s.Salvage > 0 {
		parts = append(parts, fmt.Sprintf("Holding the field brings wrecks worth up to %s.", s.Salvage))
	}
	morale := fmt.Sprintf("The enemy is %s", s.Morale)
	switch {
	case s.Morale.moved(MoraleShift(Victory, 0, 1, false)) == Routed:
		morale += ", and a victory would rout it"
	case s.Morale.moved(MoraleShift(Victory, 1, 1, false)) == Routed:
		morale += ", and a crushing victory would rout it"
	}
	return strings.Join(append(parts, morale+"."), " ")
}

func orNothing(sum rules.CBills) string {
	if sum == 0 {
		return "nothing"
	}
	return sum.String()
}

// Briefed is a mission that a month has brought.
type Briefed struct {
	Task   Task   `json:"task"`
	World  string `json:"world"`
	Enemy  string `json:"enemy"`
	Stakes Stakes `json:"stakes"`
}

// Kind implements rules.Fact.
func (Briefed) Kind() rules.FactKind { return "contract.briefed" }

// Words implements rules.Fact.
func (f Briefed) Words(rules.Names) words.Text {
	return words.Plain("Mission %d of %d on %s. %s The orders: %s (%s), against %s.",
		f.Stakes.Battle, f.Stakes.Of, f.World, f.Stakes, f.Task.Mission, f.Task.Kind, f.Enemy)
}

// Awaited is a choice that waits for a force's players: a mission's units, or else an offer.
type Awaited struct {
	Mission string `json:"mission,omitempty"`
}

// Kind implements rules.Fact.
func (Awaited) Kind() rules.FactKind { return "contract.awaited" }

// Words implements rules.Fact.
func (f Awaited) Words(rules.Names) words.Text {
	if f.Mission == "" {
		return words.Plain("choose an offer, or the suggested one is taken")
	}
	return words.Plain("pick units for %s, or the suggested ones go", f.Mission)
}

// CalledOff is a contract's battle that was ended before it was fought.
type CalledOff struct {
	Force rules.Ref `json:"force"`
}

// Kind implements rules.Fact.
func (CalledOff) Kind() rules.FactKind { return "contract.called-off" }

// Words implements rules.Fact.
func (f CalledOff) Words(rules.Names) words.Text {
	return words.Plain("The battle was not fought, so it does not count for the contract of %s.", f.Force)
}

// PutOff is a mission that waits for a force to be fit.
type PutOff struct {
	Force rules.Ref `json:"force"`
}

// Kind implements rules.Fact.
func (PutOff) Kind() rules.FactKind { return "contract.put-off" }

// Words implements rules.Fact.
func (f PutOff) Words(rules.Names) words.Text {
	return words.Plain("The mission of %s is put off for a month. There is no fine.", f.Force)
}

// LineUpChanged is the units that are now to go on a mission.
type LineUpChanged struct {
	Force rules.Ref   `json:"force"`
	Units []force.Tag `json:"units,omitempty"`
}

// Kind implements rules.Fact.
func (LineUpChanged) Kind() rules.FactKind { return "contract.line-up-changed" }

// Words implements rules.Fact.
func (f LineUpChanged) Words(rules.Names) words.Text {
	if len(f.Units) == 0 {
		return words.Plain("%s has no unit picked for its mission.", f.Force)
	}
	return words.Plain("%s will field %s.", f.Force, rules.AllOf(f.Units))
}

// Sortied is a mission's start, with what each side brings.
type Sortied struct {
	Force      rules.Ref          `json:"force"`
	Mission    string             `json:"mission"`
	Value      battlevalue.Points `json:"value"`
	Enemy      string             `json:"enemy"`
	EnemyValue battlevalue.Points `json:"enemy-value"`
	// Spent is set if the enemy has too little left for a fair match, and so fields it all.
	Spent   bool `json:"spent,omitempty"`
	Silence bool `json:"silence,omitempty"`
}

// Kind implements rules.Fact.
func (Sortied) Kind() rules.FactKind { return "contract.sortied" }

// Words implements rules.Fact.
func (f Sortied) Words(rules.Names) words.Text {
	text := words.Plain("%s fields %s. %s meets it with %s (%d%%)", f.Force, f.Value, f.Enemy, f.EnemyValue, share(f.EnemyValue, f.Value))
	if f.Spent {
		text = text.Plain(", which is all that it has")
	}
	if f.Silence {
		return text.Plain(". Nobody started the mission, so it starts by itself.")
	}
	return text.Plain(".")
}

// MissionFought is a battle of a contract, and the bonus that it earned.
type MissionFought struct {
	Account rules.Ref    `json:"account"`
	Battle  string       `json:"battle"`
	Result  Result       `json:"result"`
	Number  int          `json:"number"`
	Of      int          `json:"of"`
	Amount  rules.CBills `json:"amount,omitempty"`
}

// Kind implements rules.Fact.
func (MissionFought) Kind() rules.FactKind { return "contract.mission-fought" }

// Sum implements rules.Monetary.
func (f MissionFought) Sum() rules.CBills { return f.Amount }

// Reason implements economy.Booking.
func (f MissionFought) Reason() string {
	return fmt.Sprintf("Bonus for a %s in %s", f.Result, f.Battle)
}

// Words implements rules.Fact.
func (f MissionFought) Words(rules.Names) words.Text {
	text := words.Plain("Mission %d of %d is a %s for %s", f.Number, f.Of, f.Result, f.Account)
	if f.Amount == 0 {
		return text.Plain(", with no bonus.")
	}
	return text.Plain(", with a bonus of %s.", f.Amount)
}
