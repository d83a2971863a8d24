package centurion

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
)

// umpire rolls the dice for a scene, tells each audience what it may know, and takes pieces off the table.
type umpire struct {
	*scene
	roll   dice.Roller
	report *battle.Report
}

func (u umpire) dice(p *Piece) dice.Roller { return u.roll.For("%s", p.Tag) }

// say reports a fact about a piece to those who can see it.
func (u umpire) say(p *Piece, fact rules.Fact) { u.report.AddFor(u.audience(p), fact) }

// note is say for what the picture of the bot's table shows anyway, which there goes only in the log.
func (u umpire) note(p *Piece, fact rules.Fact) {
	if u.game.OnMap() {
		u.report.AddToLog(u.audience(p), fact)
	} else {
		u.say(p, fact)
	}
}

// publish reports an account to everyone.
func (u umpire) publish(whose lead, a Account) { u.publishTo(rules.Everyone(), whose, a) }

// publishTo reports an account, with whose rolls they are before the first, and notes the house figures that it used.
func (u umpire) publishTo(audience rules.Audience, whose lead, a Account) {
	for i, fact := range a.Facts {
		if i == 0 {
			fact = Attributed{Lead: whose, Roll: rules.Event{Fact: fact}}
		}
		u.report.AddFor(audience, fact)
	}
	used := Account{House: u.game.House}
	used.credit(a.House...)
	u.game.House = used.House
}

func (u umpire) reveal(p *Piece) { u.b.Reveal(u.b.Unit(p.Tag), u.report) }

func (u umpire) remove(p *Piece, how exit) {
	by := either(how.state() == battle.Destroyed, p.HitBy, "")
	u.report.Add(Removed{Unit: p.Tag, How: how, By: by})
	p.Owed = nil
	u.b.Remove(u.b.Unit(p.Tag), how.state(), by)
	for _, squad := range append(u.passengers(p, false), u.passengers(p, true)...) {
		squad.alight(p, hasBailedOut)
		u.say(squad, Incident{squad.Tag, bailsOut})
	}
}

// dismissSupport sends aircraft and batteries home once all that their side had on the table is gone.
func (u umpire) dismissSupport() {
	for _, role := range battle.Roles() {
		fielded := where(u.b.UnitsOf(role), func(unit *battle.Unit) bool { return u.piece(unit.Tag).Kind.onTable() })
		if len(fielded) > 0 && !slices.ContainsFunc(fielded, (*battle.Unit).Fighting) {
			for _, support := range u.b.InPlay(role) {
				u.b.Remove(support, battle.Withdrawn, "")
			}
		}
	}
}
