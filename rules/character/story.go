package character

import (
	"slices"

	"adjutant/rules/dice"
	"adjutant/rules/words"
)

// Tried is a check that a story has called for. It is rolled once, and no Edge repeats it.
type Tried struct {
	Result Result `json:"result"`
}

// Try rolls the check.
func (c Check) Try(roller dice.Roller) *Tried { return &Tried{Result: c.roll(roller)} }

// Passed reports whether it succeeded.
func (t Tried) Passed() bool { return t.Result.succeeded() }

// Text gives the dice, the target number and the verdict.
func (t Tried) Text() words.Text {
	r := t.Result
	line := append(words.Plain("%s, ", r.Of), r.working()...).Plain(" against %d", r.needs())
	if len(r.Difficulty) > 0 {
		line = line.Plain(" (base %d, %s)", r.Target, r.Difficulty)
	}
	return line.Plain(": %s", r.verdict())
}

// DropLine takes one line off the sheet. Unlike StripTrait, it leaves other subjects, and the same trait at another secrecy.
func (u *Update) DropLine(line Trait) { u.loseTraits(line.sharesLine) }

// LowerLine takes a level off one line of the sheet, and drops a line that has only one.
func (u *Update) LowerLine(line Trait) {
	if line.Level <= 1 {
		u.DropLine(line)
		return
	}
	// The grants become one, since they may add up to more than the top level.
	at := slices.IndexFunc(u.Traits, line.sharesLine)
	lowered := u.Traits[at]
	kind, _ := line.Name.Kind()
	lowered.Level = line.Level - 1
	lowered.Points = kind.Points(lowered.Level)
	u.Traits = slices.Insert(slices.DeleteFunc(u.Traits, line.sharesLine), at, lowered)
	u.tellOfTrait(traitLowered, lowered)
}
