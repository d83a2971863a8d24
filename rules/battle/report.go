package battle

import (
	"adjutant/rules"
	"adjutant/rules/dice"
)

// Report is what happened, in short and in full. The zero value is ready for use.
type Report struct {
	// Lines are what mattered, to be read on a phone.
	Lines []rules.Event
	// Log holds those events, and every order and die.
	Log []rules.Event

	// heading has yet to go into Lines, or is nil.
	heading rules.Fact
	tray    *dice.Tray
	// logged counts the tray's rolls that are in the log, or were made before the report began.
	logged int
	closed []ShelvedWindow
}

func newReport(m Moment) *Report {
	tray := m.Dice.Tray()
	return &Report{tray: tray, logged: len(tray.Rolls())}
}

// Add reports a fact to everyone.
func (r *Report) Add(fact rules.Fact) { r.AddFor(rules.Everyone(), fact) }

// AddFor reports a fact to an audience.
func (r *Report) AddFor(audience rules.Audience, fact rules.Fact) {
	r.add(rules.Event{Fact: fact, Audience: audience}, true)
}

// AddToLog puts a fact in the log, and leaves it out of the short report.
func (r *Report) AddToLog(audience rules.Audience, fact rules.Fact) {
	r.add(rules.Event{Fact: fact, Audience: audience}, false)
}

// Recount adds an event that was decided when the tray held only so many
// rolls, so that the log has later dice after it. Only a short one makes the short report.
func (r *Report) Recount(e rules.Event, rolled int, short bool) {
	r.logDiceTo(rolled)
	r.write(e, short)
}

func (r *Report) add(e rules.Event, short bool) {
	r.logDice()
	r.write(e, short)
}

func (r *Report) write(e rules.Event, short bool) {
	r.Log = append(r.Log, e)
	if !short {
		return
	}
	// A heading waits for a public line: one with nothing under it would betray a secret.
	if r.heading != nil && !e.Audience.Secret() {
		r.Lines = append(r.Lines, rules.Event{Fact: r.heading})
		r.heading = nil
	}
	r.Lines = append(r.Lines, e)
}

// Begin heads the lines that follow, for a rule set that plays several phases at the close of one window.
func (r *Report) Begin(heading Heading) { r.begin(heading) }

func (r *Report) begin(heading Heading) {
	r.AddToLog(rules.Everyone(), heading)
	r.heading = heading
}

// logDice logs the dice rolled since the last line, so that each stands before what it decided.
func (r *Report) logDice() {
	if r.tray != nil {
		r.logDiceTo(len(r.tray.Rolls()))
	}
}

func (r *Report) logDiceTo(rolled int) {
	for ; r.tray != nil && r.logged < rolled; r.logged++ {
		roll := r.tray.Rolls()[r.logged]
		fact := Rolled{Purpose: roll.Purpose, Sides: roll.Sides, Faces: roll.Faces, Entered: roll.Entered}
		r.Log = append(r.Log, rules.Event{Fact: fact, Audience: roll.Audience})
	}
}
