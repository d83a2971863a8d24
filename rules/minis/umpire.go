package minis

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

// umpire makes the rolls of these rules, in a battle or alone. Its events run in one sequence with the referee's.
type umpire struct {
	combat.Referee
}

// say records what a piece did or suffered, for the short report.
func (u *umpire) say(p *piece, fact rules.Fact) {
	u.Events = append(u.Events, combat.Event{Unit: p.Tag, Fact: fact, Major: true})
}

// detail records something for the log alone.
func (u *umpire) detail(p *piece, fact rules.Fact) {
	u.Events = append(u.Events, combat.Event{Unit: p.Tag, Fact: fact})
}

func (u *umpire) status(p *piece, change statusChange) {
	u.say(p, StatusChanged{Unit: p.Tag, Change: change})
}

// fell takes figures out of play.
func (u *umpire) fell(p *piece, places ...int) {
	for _, i := range places {
		p.setFigure(i, true)
		p.Now.Losses++
	}
}

// mourn reports the figures that have been felled, given a fact that names them and what felled them.
func (u *umpire) mourn(p *piece, lost FiguresLost) {
	if len(lost.Figures) == 0 {
		return
	}
	for _, i := range slices.Sorted(slices.Values(lost.Figures)) {
		if arms := p.Squad.Figures[i].Arms; len(arms) > 0 && !slices.Contains(lost.Arms, arms[0]) {
			lost.Arms = append(lost.Arms, arms[0])
		}
	}
	lost.Unit = p.Tag
	lost.Left = p.Squad.Strength()
	u.say(p, lost)
	if p.Squad.Strength() == 0 {
		u.Remove(&p.Fighter, unit.NoFiguresLeft)
	}
}
