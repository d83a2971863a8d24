package regiment

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/names"
)

// Officer is the character who makes a contingent's skill checks before a battle.
type Officer interface {
	Name() string
	// Check rolls a skill with the bonus added to the roll.
	Check(r dice.Roller, skill string, bonus rules.Modifiers) (total int, passed bool)
}

// Skills lists the skills that the clause checks before the battle.
func (b BattleClause) Skills() []string {
	switch {
	case b.Contest != nil:
		return []string{b.Contest.Skill}
	case b.Study != nil:
		return b.Study.Skills
	default:
		return nil
	}
}

// Rolls are what a contingent has rolled before the battle.
type Rolls struct {
	// Luck is the roll that conditions ask about, or 0 if none was made.
	Luck int `json:"luck,omitempty"`
	// Inspected says that the lances have been rolled for, whether or not any broke down.
	Inspected  bool        `json:"inspected,omitempty"`
	Breakdowns []Breakdown `json:"breakdowns,omitempty"`
	// Absent is how many units, chosen at random, miss the battle.
	Absent  int      `json:"absent,omitempty"`
	Contest *Outcome `json:"contest,omitempty"`
	Study   *Outcome `json:"study,omitempty"`
}

// Outcome is what came of skill checks before the battle.
type Outcome struct {
	Initiative int `json:"initiative,omitempty"`
	// Checks are a study's, or else the two of a contest, the regiment's own first.
	Checks []SkillCheck `json:"checks,omitempty"`
	// Verbatim is set in place of Checks in sheet format 1, which stored only their words.
	Verbatim string `json:"account,omitempty"`
}

// SkillCheck is one character's check before the battle.
type SkillCheck struct {
	By     string `json:"by"`
	Skill  string `json:"skill"`
	Total  int    `json:"total"`
	Passed bool   `json:"passed,omitempty"`
}

// Breakdown is a critical hit that one 'Mech of a lance, chosen at random, begins with.
type Breakdown struct {
	// Lance counts from 1.
	Lance int  `json:"lance"`
	Part  Part `json:"part"`
}

// Part is what breaks down.
type Part string

// The parts, in the order of the die.
const (
	Engine       Part = "engine"
	Sensors      Part = "sensors"
	FootActuator Part = "foot actuator"
	JumpJet      Part = "jump jet"
	Shoulder     Part = "shoulder"
	Gyro         Part = "gyro"
)

// RollBeforeBattle makes the rolls that the contingent's clauses call for and
// that its Rolls still lack, so it may be called again when conditions change.
func (s Situation) RollBeforeBattle(role Role, i int, r dice.Roller) Rolls {
	v := s.from(role, i)
	r = r.For("%s/%s", role, phrase(v.Regiment.Name, v.Detachment))
	for _, b := range v.clauses() {
		unrolled := b.When
		unrolled.Roll = RollRange{}
		if n := b.When.Roll.Dice; n > 0 && v.Rolls.Luck == 0 && v.mayHold(unrolled) {
			v.Rolls.Luck = r.For("luck").D6(n, v.Regiment.Name+" before the battle")
		}
		if v.holds(b.When) {
			v.Rolls = v.rollFor(b, r)
		}
	}
	return v.Rolls
}

func (v viewpoint) rollFor(b BattleClause, r dice.Roller) Rolls {
	rolls := v.Rolls
	switch {
	case b.Breakdown > 0 && !rolls.Inspected:
		rolls.Inspected = true
		rolls.Breakdowns = v.rollBreakdowns(b.Breakdown, r)
	case b.Absences && rolls.Absent == 0 && v.Units > 0:
		companies := (v.Units + unitsInCompany - 1) / unitsInCompany
		rolls.Absent = min(v.Units, r.For("absences").D6(companies, v.Regiment.Name+" units that miss the battle"))
	case b.Contest != nil && rolls.Contest == nil:
		rolls.Contest = v.rollContest(*b.Contest, r.For("contest"))
	case b.Study != nil && rolls.Study == nil:
		rolls.Study = v.rollStudy(*b.Study, r.For("study"))
	}
	return rolls
}

func (c Contingent) rollBreakdowns(atMost int, r dice.Roller) []Breakdown {
	var all []Breakdown
	for lance := 1; lance <= c.Lances; lance++ {
		r := r.For("breakdown %d", lance)
		if r.D6(1, fmt.Sprintf("%s breakdown in lance %d", c.Regiment.Name, lance)) <= atMost {
			part := dice.Pick(r, "what breaks down", []Part{Engine, Sensors, FootActuator, JumpJet, Shoulder, Gyro})
			all = append(all, Breakdown{Lance: lance, Part: part})
		}
	}
	return all
}

// rollContest pits the contingent's officer against the first of the enemy's.
func (v viewpoint) rollContest(e ContestEffect, r dice.Roller) *Outcome {
	enemies := v.battle.side(v.role.Opponent())
	rival := slices.IndexFunc(enemies, func(c Contingent) bool { return c.Officer != nil })
	if v.Officer == nil || rival < 0 {
		return nil
	}
	ours := v.check(v.Officer, r.For("own"), e.Skill, e.Bonus)
	theirs := enemies[rival].check(enemies[rival].Officer, r.For("enemy"), e.Skill, 0)
	return &Outcome{Checks: []SkillCheck{ours, theirs}, Initiative: max(0, min(e.Most, ours.Total-theirs.Total))}
}

// rollStudy has every character make the checks. A side rolls one initiative, so one who passes them all rolls it.
func (c Contingent) rollStudy(e StudyEffect, r dice.Roller) *Outcome {
	if c.Officer == nil {
		return nil
	}
	students := c.Characters
	if len(students) == 0 {
		students = []Officer{c.Officer}
	}
	var outcome Outcome
	for i, student := range students {
		earned := e.Initiative
		for _, skill := range e.Skills {
			check := c.check(student, r.For("%d/%s", i+1, skill), skill, e.Bonus)
			if !check.Passed {
				earned = 0
			}
			outcome.Checks = append(outcome.Checks, check)
		}
		outcome.Initiative = max(outcome.Initiative, earned)
	}
	return &outcome
}

// check adds what the regiment's character clauses give to checks before a scenario.
func (c Contingent) check(who Officer, r dice.Roller, skill string, bonus int) SkillCheck {
	family, _, _ := strings.Cut(skill, "/")
	for _, clause := range c.Regiment.ClausesFor(c.Detachment) {
		m := clause.Check
		if m != nil && m.When == BeforeScenario && slices.ContainsFunc(m.Skills, func(s string) bool { return names.Same(s, family) }) {
			bonus += m.Bonus
		}
	}
	total, passed := who.Check(r, skill, rules.Modifiers{}.With(c.Regiment.Name, bonus))
	return SkillCheck{By: who.Name(), Skill: skill, Total: total, Passed: passed}
}
