package minis

import (
	"fmt"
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
func (u *umpire) say(p *piece, format string, args ...any) {
	u.detail(p, format, args...)
	u.Events[len(u.Events)-1].Major = true
}

// detail records something for the log alone.
func (u *umpire) detail(p *piece, format string, args ...any) {
	u.Events = append(u.Events, combat.Event{Unit: p.Tag, Fact: rules.Verbatim{Text: p.Tag + " " + fmt.Sprintf(format, args...) + "."}})
}

// fell takes figures out of play.
func (u *umpire) fell(p *piece, places ...int) {
	for _, i := range places {
		p.setFigure(i, true)
		p.Now.Losses++
	}
}

// mourn reports the figures that one cause has felled.
func (u *umpire) mourn(p *piece, places []int, cause string) {
	if len(places) == 0 {
		return
	}
	var carried []ArmName
	for _, i := range slices.Sorted(slices.Values(places)) {
		if arms := p.Squad.Figures[i].Arms; len(arms) > 0 && !slices.Contains(carried, arms[0]) {
			carried = append(carried, arms[0])
		}
	}
	lost := figureNumbers(places)
	if len(carried) > 0 {
		lost += " (" + rules.AllOf(carried) + ")"
	}
	u.say(p, "loses %s to %s, and has %d left", lost, cause, p.Squad.Strength())
	if p.Squad.Strength() == 0 {
		u.Remove(&p.Fighter, unit.NoFiguresLeft)
	}
}
