package tactics

import (
	"fmt"
	"math"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

// The house figures by which a battle is decided.
const (
	turnLimit     house.Figure = "table-turn-limit"
	breakPercent  house.Figure = "table-break-percent"
	holdTurns     house.Figure = "hold-turns"
	escapePercent house.Figure = "escape-percent"
)

// goal is what a scenario asks of the attacker.
type goal int

const (
	defeat goal = iota
	capture
	crossing
)

func goalOf(b *battle.Battle) goal {
	switch b.Scenario {
	case regiment.HoldTheLine, regiment.Extraction:
		return capture
	case regiment.Breakthrough, regiment.Chase:
		return crossing
	}
	return defeat
}

// IsRace reports whether the attacker wins by crossing the map, so that it has no objectives.
func IsRace(b *battle.Battle) bool { return goalOf(b) == crossing }

func lastTurn(b *battle.Battle) int {
	if b.Scenario == regiment.HoldTheLine {
		return b.Settings.House.Of(holdTurns)
	}
	return b.Settings.House.Of(turnLimit)
}

// judge applies the victory conditions. The engine itself sees to a side that is wiped out.
type judge struct {
	b     *battle.Battle
	field Field
	board Board
}

func judgeOf(b *battle.Battle) judge {
	field := gameOf(b).Survey(b)
	return judge{b: b, field: field, board: field.Board()}
}

// Verdict implements battle.Judge.
func (Planner) Verdict(b *battle.Battle) *battle.Result {
	j := judgeOf(b)
	attacker, defender := j.strengthLeft(regiment.Attacker), j.strengthLeft(regiment.Defender)
	stronger := ahead(attacker, defender)
	switch goal := goalOf(b); {
	case goal == capture && len(j.board.Objectives) > 0 && j.held(regiment.Attacker) == len(j.board.Objectives):
		return j.byObjectives(regiment.Attacker)
	case goal == crossing && j.across() >= j.neededAcross():
		return &battle.Result{Winner: regiment.Attacker, Why: battle.Reason{Cause: battle.Escaped, Count: j.across()}, GotAway: true}
	case stronger != "" && min(attacker, defender) <= b.Settings.House.Of(breakPercent):
		why := battle.Reason{Cause: battle.Routed, Loser: b.Side(stronger.Opponent()).Name, Count: min(attacker, defender)}
		return &battle.Result{Winner: stronger, Why: why}
	case b.Turn < lastTurn(b):
		return nil
	case goal == capture:
		return &battle.Result{Winner: regiment.Defender, Why: battle.Reason{Cause: battle.LineHeld, Count: b.Turn}}
	case goal == crossing:
		return &battle.Result{Winner: regiment.Defender, Why: battle.Reason{Cause: battle.TooLateToEscape}}
	}
	if holder := ahead(j.held(regiment.Attacker), j.held(regiment.Defender)); holder != "" {
		return j.byObjectives(holder)
	}
	return &battle.Result{Winner: stronger, Why: battle.Reason{Cause: battle.TimeUp, AttackerLeft: attacker, DefenderLeft: defender}}
}

// ahead gives the side with the greater figure, or none.
func ahead(attacker, defender int) regiment.Role {
	switch {
	case attacker > defender:
		return regiment.Attacker
	case defender > attacker:
		return regiment.Defender
	}
	return ""
}

func (j judge) byObjectives(winner regiment.Role) *battle.Result {
	return &battle.Result{Winner: winner, Why: battle.Reason{Cause: battle.ObjectivesHeld, Count: j.held(winner)}}
}

// strengthLeft is the percentage that a side has left of what it came with, counting none for units that are out of the fight.
func (j judge) strengthLeft(side regiment.Role) int {
	var kept, came float64
	for _, u := range j.b.UnitsOf(side) {
		left, whole := j.field.Strength(u)
		if u.Fighting() {
			kept += left
		}
		if u.State != battle.Unavailable {
			came += whole
		}
	}
	return int(math.Round(100 * kept / max(came, 1e-9)))
}

// count is how many of a side's units stand at a point that passes a test.
func (j judge) count(side regiment.Role, counts func(Point) bool) (n int) {
	for _, u := range j.b.InPlay(side) {
		if at, known := j.field.Position(u); known && counts(at) {
			n++
		}
	}
	return n
}

// holder is the side that alone has a unit near an objective, or on a cramped map twice as many as the other.
func (j judge) holder(site Site) regiment.Role {
	near := func(at Point) bool { return within(at.Distance(site.Point), j.board.Near) }
	attackers, defenders := j.count(regiment.Attacker, near), j.count(regiment.Defender, near)
	fewer := min(attackers, defenders)
	if fewer > 0 && (!j.board.Cramped || max(attackers, defenders) < 2*fewer) {
		return ""
	}
	return ahead(attackers, defenders)
}

func (j judge) held(side regiment.Role) int {
	return len(slices.DeleteFunc(slices.Clone(j.board.Objectives), func(site Site) bool { return j.holder(site) != side }))
}

func (j judge) across() int {
	edge := Home(j.b, regiment.Defender)
	return j.count(regiment.Attacker, func(at Point) bool {
		near := func(enemy Point) bool { return within(at.Distance(enemy), 1) }
		pinned := j.board.Cramped && j.count(regiment.Defender, near) > 0
		return within(j.board.Depth(edge, at), j.board.Rim) && !pinned
	})
}

func (j judge) neededAcross() int {
	_, fielded := j.b.Strength(regiment.Attacker)
	return (fielded*j.b.Settings.House.Of(escapePercent) + 99) / 100
}

// Briefing says how the battle is won.
func Briefing(view *battle.Battle) []string {
	j := judgeOf(view)
	var places []battle.Place
	for _, site := range j.board.Objectives {
		places = append(places, site.Place)
	}
	holding := fmt.Sprintf("A side holds an objective if it alone has a unit within %g %s.", j.board.Near, j.board.Measure)
	pinning := ""
	if j.board.Cramped {
		holding = fmt.Sprintf("A side holds an objective with twice as many units as the enemy within %g %s.", j.board.Near, j.board.Measure)
		pinning = " A unit with an enemy beside it does not count."
	}
	aim := fmt.Sprintf("After turn %d, the side that holds more objectives (%s) wins, or else the one with more of its strength left. %s",
		lastTurn(view), rules.AllOf(places), holding)
	switch goalOf(view) {
	case capture:
		aim = fmt.Sprintf("%s wins by holding %s at the end of a turn. It has %d turns. %s",
			view.Attacker.Name, rules.AllOf(places), lastTurn(view), holding)
	case crossing:
		aim = fmt.Sprintf("%s wins by having %s at the %s edge at the end of a turn. It has %d turns.",
			view.Attacker.Name, rules.Count(j.neededAcross(), "unit"), Home(view, regiment.Defender), lastTurn(view)) + pinning
	}
	return []string{aim, fmt.Sprintf("A side that is down to %d%% of its strength breaks, and loses.", view.Settings.House.Of(breakPercent))}
}

// Score says how the battle stands, as far as a view can tell.
func Score(view *battle.Battle) string {
	j := judgeOf(view)
	line := fmt.Sprintf("Turn %d of %d. Strength: %s %d%%, %s %d%%.", view.Turn, lastTurn(view),
		view.Attacker.Name, j.strengthLeft(regiment.Attacker), view.Defender.Name, j.strengthLeft(regiment.Defender))
	if goalOf(view) == crossing {
		return line + fmt.Sprintf(" Across: %d of %d.", j.across(), j.neededAcross())
	}
	for _, site := range j.board.Objectives {
		if holder := j.holder(site); holder != "" {
			line += fmt.Sprintf(" %s holds %s.", view.Side(holder).Name, site.Place)
		}
	}
	return line
}
