package battletech

import (
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// judge applies the scenario's victory conditions. The engine itself sees to a side that is wiped out.
func (s *play) judge(turnOver bool) {
	if s.b.Result != nil {
		return
	}
	winner, why := s.scenario().verdict(turnOver)
	if why.Cause == "" {
		return
	}
	s.b.Decide(winner, why)
	_, race := s.scenario().wayOut()
	s.b.Result.GotAway = race && winner == regiment.Attacker && len(s.enemiesOf(regiment.Attacker)) > 0
}

func (s scenario) verdict(turnOver bool) (winner regiment.Role, why battle.Reason) {
	escaped := 0
	standing := map[regiment.Role]int{}
	for _, p := range s.pieces {
		if p.Escaped && p.unit.State == battle.Withdrawn {
			escaped++
		}
		if p.unit.State == battle.InPlay && !p.offBoard() && !p.passenger() {
			standing[p.side()]++
		}
	}
	left, _ := s.b.Strength(regiment.Attacker)
	switch kind := s.b.Scenario; {
	case kind == regiment.Extraction && escaped > 0:
		return regiment.Attacker, battle.Reason{Cause: battle.CarriedOff}
	case kind != regiment.Breakthrough && kind != regiment.Chase:
	case escaped >= s.escapesNeeded():
		return regiment.Attacker, battle.Reason{Cause: battle.Escaped, Count: escaped}
	case escaped+left < s.escapesNeeded():
		return regiment.Defender, battle.Reason{Cause: battle.TooFewToEscape}
	}
	for _, side := range battle.Roles() {
		if standing[side] == 0 && len(s.b.InPlay(side)) > 0 {
			return side.Opponent(), battle.Reason{Cause: battle.MapCleared, Loser: s.b.Side(side).Name}
		}
	}
	if !turnOver || standing[regiment.Attacker] == 0 || standing[regiment.Defender] == 0 {
		return "", battle.Reason{}
	}
	return s.verdictOnTime()
}

func (s scenario) verdictOnTime() (winner regiment.Role, why battle.Reason) {
	_, race := s.wayOut()
	switch turn := s.b.Turn; {
	case s.b.Scenario == regiment.HoldTheLine:
		if turn >= s.house(holdTurns) {
			return regiment.Defender, battle.Reason{Cause: battle.LineHeld, Count: turn}
		}
		return "", battle.Reason{}
	case turn < s.house(turnLimit):
		return "", battle.Reason{}
	case race:
		return regiment.Defender, battle.Reason{Cause: battle.TooLateToEscape}
	}
	attacker, defender := s.strengthLeft(regiment.Attacker), s.strengthLeft(regiment.Defender)
	switch {
	case attacker > defender:
		winner = regiment.Attacker
	case defender > attacker:
		winner = regiment.Defender
	}
	return winner, battle.Reason{Cause: battle.TimeUp, AttackerLeft: attacker, DefenderLeft: defender}
}

// strengthLeft is the mean share of armor and structure that a side's units keep, counting none for those out of the fight.
func (s scenario) strengthLeft(side regiment.Role) int {
	total := 0
	for _, p := range s.pieces {
		if p.side() == side && p.unit.Fighting() {
			total += p.Damage.Health(p.Design)
		}
	}
	_, fielded := s.b.Strength(side)
	return total / max(1, fielded)
}
