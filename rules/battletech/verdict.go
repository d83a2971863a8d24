package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// judge applies the scenario's victory conditions. The engine itself sees to a side that is wiped out.
func (s *play) judge(turnOver bool) {
	if s.b.Result != nil {
		return
	}
	winner, why := s.scenario().verdict(turnOver)
	if why == "" {
		return
	}
	s.b.Decide(winner, why)
	_, race := s.scenario().wayOut()
	s.b.Result.GotAway = race && winner == battle.Attacker && slices.ContainsFunc(s.Pieces, func(p *piece) bool { return p.side() == battle.Defender && p.onMap() })
}

func (s scenario) verdict(turnOver bool) (winner battle.Role, why string) {
	escaped, standing := 0, map[battle.Role]int{}
	for _, p := range s.pieces {
		if p.Escaped && p.unit.State == battle.Withdrawn {
			escaped++
		}
		if p.unit.State == battle.InPlay && !p.offBoard() {
			standing[p.side()]++
		}
	}
	left, _ := s.b.Strength(battle.Attacker)
	switch kind := s.b.Scenario; {
	case kind == regiment.Extraction && escaped > 0:
		return battle.Attacker, "the objective is carried off"
	case kind != regiment.Breakthrough && kind != regiment.Chase:
	case escaped >= s.escapesNeeded():
		return battle.Attacker, rules.Count(escaped, "unit") + " got away"
	case escaped+left < s.escapesNeeded():
		return battle.Defender, "too few of the enemy are left to get away"
	}
	for _, side := range battle.Roles() {
		if standing[side] == 0 && len(s.b.InPlay(side)) > 0 {
			return side.Opponent(), s.b.Side(side).Name + " has nothing left on the map"
		}
	}
	if !turnOver || standing[battle.Attacker] == 0 || standing[battle.Defender] == 0 {
		return "", ""
	}
	return s.verdictOnTime()
}

func (s scenario) verdictOnTime() (winner battle.Role, why string) {
	_, race := s.wayOut()
	switch turn := s.b.Turn; {
	case s.b.Scenario == regiment.HoldTheLine:
		if turn >= s.house(holdTurns) {
			return battle.Defender, "the line has held for " + rules.Count(turn, "turn")
		}
		return "", ""
	case turn < s.house(turnLimit):
		return "", ""
	case race:
		return battle.Defender, "the enemy has run out of time"
	}
	attacker, defender := s.strengthLeft(battle.Attacker), s.strengthLeft(battle.Defender)
	switch {
	case attacker > defender:
		winner = battle.Attacker
	case defender > attacker:
		winner = battle.Defender
	}
	return winner, fmt.Sprintf("time is up, with %d%% of the attacker's strength left and %d%% of the defender's", attacker, defender)
}

// strengthLeft is the mean share of armor and structure that a side's units keep, counting none for those out of the fight.
func (s scenario) strengthLeft(side battle.Role) int {
	total := 0
	for _, p := range s.pieces {
		if p.side() == side && p.unit.Fighting() {
			total += p.Damage.Health(p.Design)
		}
	}
	_, fielded := s.b.Strength(side)
	return total / max(1, fielded)
}
