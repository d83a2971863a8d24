package combat

import (
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// ruling is one decision about one unit: the dice that are labelled for it, and where its events go.
type ruling struct {
	f      *Fighter
	dice   dice.Roller
	events *[]Event
}

// begin opens a ruling whose dice are labelled by the unit and by what they decide.
func (r *Referee) begin(f *Fighter, deciding string) ruling {
	return ruling{f: f, dice: r.Dice.For("%s/%s", f.Tag, deciding), events: &r.Events}
}

// note opens a ruling that rolls nothing.
func (r *Referee) note(f *Fighter) ruling { return ruling{f: f, dice: r.Dice, events: &r.Events} }

// about goes on with the same dice for another unit, such as the target of an attack.
func (r ruling) about(other *Fighter) ruling {
	r.f = other
	return r
}

func (r ruling) record(fact rules.Fact, major bool) {
	*r.events = append(*r.events, Event{Unit: r.f.Tag, Fact: fact, Major: major, Rolled: len(r.dice.Tray().Rolls())})
}

// log records a fact for the log alone.
func (r ruling) log(fact rules.Fact) { r.record(fact, false) }

// major records a fact for the short report too, unless the unit is already a wreck.
func (r ruling) major(fact rules.Fact) { r.record(fact, !r.f.Destroyed()) }

func (r ruling) status(change statusChange) { r.major(StatusChanged{Unit: r.f.Tag, Change: change}) }

func (r ruling) d6(count int, purpose string) int {
	return r.dice.D6(count, strings.TrimSpace(r.f.Tag+" "+purpose))
}

// test rolls 2D6 against an itemised number, and repeats a failure if Edge is spent on it.
func (r ruling) test(purpose Purpose, number rules.Modifiers, use EdgePolicy) bool {
	return r.shortfall(purpose, number, use) == 0
}

// shortfall makes a test, and returns the margin by which it failed, or 0.
func (r ruling) shortfall(purpose Purpose, number rules.Modifiers, use EdgePolicy) int {
	need := number.Total()
	if need > 12 {
		r.log(SkillRolled{Unit: r.f.Tag, For: purpose, Number: number})
		return need - 12
	}
	roll := r.d6(2, purpose.String())
	if roll < need && r.spendEdge(use, purpose, roll) {
		roll = r.d6(2, purpose.String()+", with Edge")
	}
	r.log(SkillRolled{Unit: r.f.Tag, For: purpose, Number: number, Roll: roll, Passed: roll >= need})
	return max(0, need-roll)
}
