package battle

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// Line is one line of a report.
type Line struct {
	rules.Note
	// User, if set, is the player whom the line is about. Their name goes before it.
	User rules.UserID `json:"user,omitempty"`
	// Heading marks the start of a phase.
	Heading bool `json:"heading,omitempty"`
}

// Report is what happened, in short and in full. The zero value is ready for use.
type Report struct {
	// Lines are what mattered, to be read on a phone.
	Lines []Line
	// Log holds those lines, and every order and die.
	Log []Line

	heading string
	tray    *dice.Tray
	logged  int
}

// Say adds a line for everyone.
func (r *Report) Say(format string, args ...any) { r.Tell(rules.Everyone(), format, args...) }

// Tell adds a line for an audience.
func (r *Report) Tell(audience rules.Audience, format string, args ...any) {
	r.add(line(audience, format, args...), true)
}

// Detail adds a line to the log alone.
func (r *Report) Detail(audience rules.Audience, format string, args ...any) {
	r.add(line(audience, format, args...), false)
}

// Recount adds a line about what was decided when the tray held only so many
// rolls, so that the log has later dice after it. Only a short one makes the short report.
func (r *Report) Recount(note rules.Note, rolled int, short bool) {
	r.logDiceTo(rolled)
	r.write(Line{Note: note}, short)
}

func line(audience rules.Audience, format string, args ...any) Line {
	return Line{Note: rules.Note{Text: fmt.Sprintf(format, args...), Audience: audience}}
}

func (r *Report) add(l Line, short bool) {
	r.logDice()
	r.write(l, short)
}

func (r *Report) write(l Line, short bool) {
	r.Log = append(r.Log, l)
	if !short {
		return
	}
	// A heading waits for a public line: one with nothing under it would betray a secret.
	if r.heading != "" && !l.Audience.Secret() {
		r.Lines = append(r.Lines, Line{Note: rules.Note{Text: r.heading}, Heading: true})
		r.heading = ""
	}
	r.Lines = append(r.Lines, l)
}

func (r *Report) begin(heading string) {
	r.add(Line{Note: rules.Note{Text: heading}, Heading: true}, false)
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
		r.Log = append(r.Log, line(roll.Audience, "  %s", roll.Describe()))
	}
}
