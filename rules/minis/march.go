package minis

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
)

// What infantry pays to move.
const (
	floorCost    = 3 * inch
	obstacleCost = inch
	// An obstacle up to lowObstacle costs nothing, and one of tallObstacle cannot be crossed on foot.
	lowObstacle  = inch
	tallObstacle = 2 * inch
)

// march works out a squad's move.
func (s *stride) march() error {
	p, m := s.p, s.order
	s.allowance = p.Squad.Troops.allowance()
	switch {
	case m.Mode == combat.Run:
		return rules.Refuse("Infantry has one speed, %s. Leave mode: out.", s.allowance)
	case s.mode == combat.Jump && p.Squad.Troops == Foot:
		return rules.Refuse("%s is on foot, and cannot jump.", p.Tag)
	case m.Spread > squadCoherency:
		return rules.Refuse("Every figure must stay within %s of its squad leader.", squadCoherency)
	case m.FromLeader > platoonCoherency && !p.broken():
		return rules.Refuse("A squad must stay within %s of its platoon leader.", platoonCoherency)
	case p.mustFlee() && !s.moves() && !m.Unseen:
		return rules.Refuse("%s is broken, and must move to the nearest spot out of every enemy's sight. Give that path, with unseen:true if it gets there.", p.Tag)
	case m.Unseen && !p.broken():
		return rules.Refuse("Only a broken squad flees out of sight. Leave unseen: out.")
	case m.Dig != "" && s.moves():
		return rules.Refuse("Digging in takes a whole turn without moving. Leave path: out.")
	case m.Dig != "" && p.broken():
		return rules.Refuse("%s is broken, and cannot dig in until it rallies.", p.Tag)
	}
	for _, leg := range m.Path {
		if s.end.Aboard != "" && leg.Verb != dismount {
			return rules.Refuse("%s is aboard %s. Begin its path with “dismount”.", p.Tag, s.end.Aboard)
		}
		if err := s.step(leg); err != nil {
			return err
		}
	}
	if err := s.settle(); err != nil {
		return err
	}
	if s.deploying() {
		s.end.DugIn = m.Dig
	}
	s.end.Deep, s.end.Unseen, s.end.Spread = s.end.Deep || m.Deep, s.end.Unseen || m.Unseen, cmp.Or(m.Spread, s.end.Spread)
	switch {
	case s.end.Aboard != "" && (m.Dig != "" || m.Cover != ""):
		return rules.Refuse("A squad aboard %s cannot dig in or take cover.", s.end.Aboard)
	case s.end.Deep && s.end.Cover != InBuilding && !s.end.Cover.wooded():
		return rules.Refuse("Only a building or woods has an edge to keep back from. Give that as cover:, or leave deep: out.")
	}
	return s.checkStill()
}

// checkStill allows some figures to stay put, so long as the squad can keep together.
func (s *stride) checkStill() error {
	p, still := s.p, s.order.Still
	standing := p.Squad.standing()
	switch {
	case len(still) == 0:
	case !s.moves():
		return rules.Refuse("With no path, every figure stays still. Leave still: out.")
	case slices.ContainsFunc(still, func(i int) bool { return !slices.Contains(standing, i) }), len(still) == len(standing):
		return rules.Refuse("For still:, give some of the figures in play, but not all. %s has %s.", p.Tag, p.Squad.Roll())
	case p.broken(), s.exits, p.Aboard != "", s.end.Aboard != "":
		return rules.Refuse("A squad flees, mounts, dismounts or leaves the table whole. Leave still: out.")
	}
	return nil
}

func (s *stride) step(l Leg) error {
	jumping, indoors := s.mode == combat.Jump, s.end.Cover == InBuilding
	switch l.Verb {
	case travel:
		if s.cost += l.Length; l.Ground == Rubble && !jumping {
			s.cost += l.Length
		}
		s.advance(l)
	case turnLeft, turnRight:
		// A change of facing is free, but is movement. It leaves the squad in its cover.
		if s.travelled == 0 && s.p.Cover != InBuilding {
			s.end.Cover, s.end.Deep = s.p.Cover, s.p.Deep
		}
	case cross:
		return s.scramble(l)
	case leapOver, leapOnto:
		s.cost += l.Length
	case climb, descend:
		return s.takeStairs(l)
	case enter:
		return s.occupy(l.Name)
	case leave:
		if !indoors || s.end.Floor > 0 && !jumping {
			return rules.Refuse("%s can leave only from a building's ground floor, or by a jump. Each floor “down” costs %s.", s.p.Tag, floorCost)
		}
		s.end.Cover, s.end.Building, s.end.Floor = "", "", 0
	case mount, dismount:
		return s.transfer(l)
	case exit:
		s.exits = true
	default:
		return rules.Refuse("“%s” is for 'Mechs. Infantry reaches a roof with “onto” and its height, or “up” by the stairs.", l.Verb)
	}
	return nil
}

func (s *stride) scramble(l Leg) error {
	switch {
	case s.mode == combat.Jump:
		return rules.Refuse("A jump loses the height of what it clears. Write “over” and that height.")
	case l.Length >= tallObstacle:
		return rules.Refuse("Infantry crosses only obstacles under %s tall. Go round, or jump “over” it.", tallObstacle)
	case l.Length == 0 || l.Length > lowObstacle:
		s.cost += obstacleCost
	}
	return nil
}

func (s *stride) takeStairs(l Leg) error {
	floors := l.Count
	if l.Verb == descend {
		floors = -floors
	}
	switch {
	case s.end.Cover != InBuilding:
		return rules.Refuse("%s is not in a building. Put “enter” in the path first.", s.p.Tag)
	case s.end.Floor+floors < 0:
		return rules.Refuse("%s is %s above the ground.", s.p.Tag, rules.Count(s.end.Floor, "floor"))
	}
	s.cost, s.end.Floor = s.cost+Distance(l.Count)*floorCost, s.end.Floor+floors
	return nil
}

func (s *stride) occupy(name string) error {
	if s.end.Cover == InBuilding {
		return rules.Refuse("%s is already in a building. Put “leave” in the path first.", s.p.Tag)
	}
	if s.end.Cover = InBuilding; name == "" {
		return nil
	}
	b, err := s.standingBuilding(name)
	if err == nil {
		s.end.Building = b.Name
	}
	return err
}
