package regiment

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
)

// Status says how a clause stands in a battle.
type Status string

// The statuses, in the order that a briefing lists them.
const (
	Applies Status = "applies"
	// Possible is a clause that does not hold now, but that the course of the battle can bring in.
	Possible         Status = "may apply"
	Cancelled        Status = "cancelled"
	Rolled           Status = "rolled"
	LeftToGamemaster Status = "left to the gamemaster"
)

// Line is one line of a briefing.
type Line struct {
	Status Status
	Text   string
}

// String puts the status before the text: "Cancelled: overrun combat…".
func (l Line) String() string { return capitalised(string(l.Status)) + ": " + l.Text }

// Briefing says how the regimental rules stand for one side. A clause that
// cannot hold in this battle is left out.
func (s Situation) Briefing(role Role) []Line {
	var all []Line
	for _, v := range s.viewpoints(role) {
		for _, line := range slices.Concat(v.ownLines(), v.grantedLines(), v.rolledLines()) {
			if len(s.side(role)) > 1 && v.Regiment.Name != "" {
				line.Text += " (" + v.Regiment.Name + ")"
			}
			if !slices.Contains(all, line) {
				all = append(all, line)
			}
		}
	}
	if s.hidesByScenario(role, Hidden) {
		all = append(all, Line{Applies, "may deploy any or all of its units hidden, as the scenario allows"})
	}
	order := []Status{Applies, Possible, Cancelled, Rolled, LeftToGamemaster}
	slices.SortStableFunc(all, func(a, b Line) int { return slices.Index(order, a.Status) - slices.Index(order, b.Status) })
	return all
}

func (v viewpoint) ownLines() []Line {
	var all []Line
	for _, b := range v.clauses() {
		switch {
		case !v.mayHold(b.When), b.Grants != nil && v.holds(b.When), b.rolls() && v.rolled(b) != "":
		case b.leftToGamemaster():
			all = append(all, Line{LeftToGamemaster, b.String()})
		case !v.holds(b.When):
			all = append(all, Line{Possible, b.String()})
		case b.May != nil:
			all = append(all, v.abilityLine(*b.May, b.String()))
		default:
			all = append(all, Line{Applies, b.String()})
		}
	}
	return all
}

func (v viewpoint) grantedLines() []Line {
	var all []Line
	for _, enemy := range v.battle.viewpoints(v.role.Opponent()) {
		for _, b := range enemy.inForce() {
			if b.Grants != nil {
				all = append(all, v.abilityLine(*b.Grants, b.Grants.describe()+", because it faces the "+enemy.Regiment.Name))
			}
		}
	}
	return all
}

func (v viewpoint) abilityLine(e AbilityEffect, text string) Line {
	if obstacle := v.battle.obstacle(v.role, e.Ability); obstacle != "" {
		return Line{Cancelled, e.Ability.Name() + " (" + obstacle + ")"}
	}
	if noun := e.Ability.wording().counts; noun != "" && e.Count == 0 {
		text += ": " + rules.Count(v.allowance(e).Count, noun)
	}
	return Line{Applies, text}
}

func (b BattleClause) rolls() bool {
	return b.Breakdown > 0 || b.Absences || b.Contest != nil || b.Study != nil
}

func (v viewpoint) rolledLines() []Line {
	var all []Line
	if v.Rolls.Luck > 0 {
		effect := ", which has no effect"
		if slices.ContainsFunc(v.clauses(), func(b BattleClause) bool { return b.When.Roll.Dice > 0 && v.mayHold(b.When) }) {
			effect = ", which takes effect"
		}
		all = append(all, Line{Rolled, fmt.Sprintf("%d before the battle%s", v.Rolls.Luck, effect)})
	}
	for _, b := range v.inForce() {
		if text := v.rolled(b); text != "" {
			all = append(all, Line{Rolled, text})
		}
	}
	return all
}

// rolled tells what came of a clause's roll, if it has been made.
func (c Contingent) rolled(b BattleClause) string {
	switch {
	case b.Breakdown > 0 && len(c.Rolls.Breakdowns) > 0:
		var hits []string
		for _, hit := range c.Rolls.Breakdowns {
			hits = append(hits, fmt.Sprintf("%s in lance %d", hit.Part, hit.Lance))
		}
		return "breakdowns: " + rules.AllOf(hits)
	case b.Breakdown > 0 && c.Rolls.Inspected:
		return "no breakdowns"
	case b.Absences && c.Rolls.Absent > 0:
		return rules.Count(c.Rolls.Absent, "unit") + " will miss the battle"
	case b.Contest != nil && c.Rolls.Contest != nil:
		return c.Rolls.Contest.describe(contestAccount)
	case b.Study != nil && c.Rolls.Study != nil:
		return c.Rolls.Study.describe(studyAccount)
	default:
		return ""
	}
}

func (o *Outcome) describe(account func([]SkillCheck) string) string {
	text := o.Verbatim
	if len(o.Checks) > 0 {
		text = account(o.Checks)
	}
	if o.Initiative == 0 {
		return text + ": no bonus"
	}
	return fmt.Sprintf("%s: %+d initiative", text, o.Initiative)
}

func contestAccount(checks []SkillCheck) string {
	return fmt.Sprintf("opposed %s, %d against %d", checks[0].Skill, checks[0].Total, checks[1].Total)
}

// studyAccount tells each character's checks together.
func studyAccount(checks []SkillCheck) string {
	var accounts, results []string
	for i, check := range checks {
		verdict := "failed"
		if check.Passed {
			verdict = "passed"
		}
		results = append(results, fmt.Sprintf("%s %s with %d", verdict, check.Skill, check.Total))
		if i+1 == len(checks) || checks[i+1].By != check.By {
			accounts = append(accounts, check.By+" "+rules.AllOf(results))
			results = nil
		}
	}
	return strings.Join(accounts, "; ")
}
