package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

// judge reports how the objectives stand, and decides the battle if they do. The engine itself sees to a side that is wiped out.
func (s *play) judge(turnOver bool) {
	if s.b.Result != nil {
		return
	}
	if turnOver {
		s.closeObjectives()
	}
	aims := s.aims()
	for _, a := range aims {
		s.reportScore(a)
	}
	s.b.Result = s.verdict(aims, turnOver)
}

// Rejudge implements battle.Director, for a gamemaster's word on an objective.
func (g *Game) Rejudge(b *battle.Battle) {
	f := g.field(b)
	b.Result = f.verdict(f.aims(), false)
}

// standing is how far a side has got with the objectives that decide the battle.
type standing struct {
	// won and lost say why it has met them all, or failed one.
	won, lost battle.Reason
	// pressing is set while it has one that is open, and share is the percentage of them that is done.
	pressing bool
	share    int
	// left marks a side that has met its last objective by leaving the map.
	left bool
}

func (f *field) standingOf(side regiment.Role, aims []aim) (s standing) {
	own := slices.DeleteFunc(slices.Clone(aims), func(a aim) bool { return a.Side != side || !a.Main })
	left, _ := f.b.Strength(side)
	for _, a := range own {
		switch {
		case a.Status == mission.Failed && a.Goal == mission.Reach:
			s.lost = battle.Reason{Cause: battle.TooFewToEscape}
		case a.Status == mission.Failed && (a.Goal != mission.Survive || left > 0):
			s.lost = battle.Reason{Cause: battle.ObjectiveFailed, Loser: f.b.Side(side).Name}
		case a.Status == mission.Met:
			s.won, s.left = triumph(a), s.left || a.Departs()
			s.share += 100 / len(own)
		case a.decisive():
			s.pressing = true
			s.share += 100 * a.Done / max(1, a.Needed) / len(own)
		}
	}
	if slices.ContainsFunc(own, func(a aim) bool { return a.Status != mission.Met && a.Goal != mission.Prevent }) {
		s.won = battle.Reason{}
	}
	return s
}

// triumph is why a side wins whose last objective is met.
func triumph(a aim) battle.Reason {
	switch {
	case a.HasPrize():
		return battle.Reason{Cause: battle.CarriedOff}
	case a.Goal == mission.Reach && a.Done > 0:
		return battle.Reason{Cause: battle.Escaped, Count: a.Done}
	case a.Goal == mission.Survive && a.Unit == "":
		return battle.Reason{Cause: battle.LineHeld, Count: a.Turns}
	}
	return battle.Reason{Cause: battle.ObjectivesMet}
}

// verdict gives nil while the battle goes on.
func (f *field) verdict(aims []aim, turnOver bool) *battle.Result {
	attacker, defender := f.standingOf(regiment.Attacker, aims), f.standingOf(regiment.Defender, aims)
	attack, defense := cmp.Or(attacker.won, defender.lost), cmp.Or(defender.won, attacker.lost)
	winBy := func(winner regiment.Role, own standing, why battle.Reason) *battle.Result {
		return &battle.Result{Winner: winner, Why: why, GotAway: why == own.won && own.left && len(f.enemiesOf(winner)) > 0}
	}
	switch {
	case attack.Cause != "" && defense.Cause != "":
		return f.verdictOnStrength(battle.Tied)
	case attack.Cause != "":
		return winBy(regiment.Attacker, attacker, attack)
	case defense.Cause != "":
		return winBy(regiment.Defender, defender, defense)
	}
	for _, side := range battle.Roles() {
		inPlay := f.b.InPlay(side)
		stands := func(u *battle.Unit) bool { return !f.piece(u.Tag).offBoard() && !f.piece(u.Tag).passenger() }
		if len(inPlay) > 0 && !slices.ContainsFunc(inPlay, stands) {
			return &battle.Result{Winner: side.Opponent(), Why: battle.Reason{Cause: battle.MapCleared, Loser: f.b.Side(side).Name}}
		}
		turnOver = turnOver && len(inPlay) > 0
	}
	if !turnOver || f.b.Turn < f.scenario().lastTurn() {
		return nil
	}
	return f.verdictOnTime(attacker, defender)
}

// verdictOnTime goes against a side that still had something to do. If both had, it goes to the one that has done more.
func (f *field) verdictOnTime(attacker, defender standing) *battle.Result {
	why := battle.Reason{Cause: battle.TooLateToEscape}
	ahead := attacker.share - defender.share
	switch {
	case attacker.pressing && defender.pressing && ahead != 0:
		why.Cause = battle.MoreDone
	case attacker.pressing == defender.pressing:
		return f.verdictOnStrength(battle.TimeUp)
	case attacker.pressing:
		ahead = -1
	default:
		ahead = 1
	}
	return &battle.Result{Winner: sideAhead(ahead), Why: why}
}

func (f *field) verdictOnStrength(cause battle.Cause) *battle.Result {
	attacker, defender := f.strengthLeft(regiment.Attacker), f.strengthLeft(regiment.Defender)
	return &battle.Result{
		Winner: sideAhead(attacker - defender), Why: battle.Reason{Cause: cause, AttackerLeft: attacker, DefenderLeft: defender},
	}
}

// sideAhead takes the attacker's lead, and gives no side if there is none.
func sideAhead(lead int) regiment.Role {
	return [...]regiment.Role{regiment.Defender, "", regiment.Attacker}[1+cmp.Compare(lead, 0)]
}

// strengthLeft is the mean share of armor and structure that a side's units keep, counting none for those out of the fight.
func (f *field) strengthLeft(side regiment.Role) int {
	total := 0
	for _, p := range f.Pieces {
		if p.side() == side && (p.unit.Fighting() || p.gotAway()) {
			total += p.Damage.Health(p.Design)
		}
	}
	_, fielded := f.b.Strength(side)
	return total / max(1, fielded)
}
