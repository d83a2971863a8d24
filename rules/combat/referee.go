package combat

import (
	"slices"

	"adjutant/rules/campaign"
	"adjutant/rules/dice"
)

// Referee rolls the dice of one phase and applies the results. Each call
// labels its dice by unit and purpose, so they do not depend on other units'.
type Referee struct {
	Dice     dice.Roller
	Settings campaign.Settings
	Events   []Event

	// onPaper finds where hits land, and leaves the rest to the target's player.
	onPaper bool
}

// Take returns the events since it was last called.
func (r *Referee) Take() []Event {
	events := r.Events
	r.Events = nil
	return events
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// Inspect names what a unit carries that these rules do not automate, for the start of a battle.
func (r *Referee) Inspect(f *Fighter) {
	var extras []string
	for _, extra := range f.Design.Unmodelled {
		if !slices.Contains(extras, extra.Name) {
			extras = append(extras, extra.Name)
		}
	}
	if len(extras) > 0 {
		r.note(f).major(LeftToGamemaster{Unit: f.Tag, Rule: unmodelledGear, Items: extras})
	}
}

// EndTurn wakes pilots, lets stun and MASC wear off, and forgets the turn.
func (r *Referee) EndTurn(f *Fighter) {
	rule := r.begin(f, "end")
	mayWake := f.Unconscious && !f.Turn.KnockedOut && !f.Destroyed()
	if mayWake && rule.test(Purpose{Roll: wakingRoll}, consciousness(f.PilotHits), NeverSpend) {
		f.Unconscious = false
		rule.status(woke)
	}
	f.Stunned = max(0, f.Stunned-1) + f.Turn.Stuns
	f.Tased = max(0, f.Tased-1)
	f.MASCStrain = max(0, f.MASCStrain+either(f.Turn.MASC, 1, -1))
	f.Move = Movement{}
	f.Unjamming = false
	f.Turn, f.Phase = TurnMarks{}, PhaseMarks{}
}
