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
		return Bar{Rule: barCoherency, Limit: platoonCoherency}
	case p.mustFlee() && !s.moves() && !m.Unseen:
		return Bar{Rule: barMustFlee, Unit: p.Tag}
	case m.Unseen && !p.broken():
		return Bar{Rule: barNotBroken}
	case m.Dig != "" && s.moves():
		return rules.Refuse("Digging in takes a whole turn without moving. Leave path: out.")
	case m.Dig != "" && p.broken():
		return Bar{Rule: barBrokenDigs, Unit: p.Tag}
	}
	for _, leg := range m.Path {
		if s.end.Aboard != "" && leg.Verb != dismount {
			return Bar{Rule: barAboard, Unit: p.Tag, Other: string(s.end.Aboard)}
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
	s.end.Deep = s.end.Deep || m.Deep
	s.end.Unseen = s.end.Unseen || m.Unseen
	s.end.Spread = cmp.Or(m.Spread, s.end.Spread)
	switch {
	case s.end.Aboard != "" && (m.Dig != "" || m.Cover != ""):
		return Bar{Rule: barCoverAboard, Other: string(s.end.Aboard)}
	case s.end.Deep && s.end.Cover != InBuilding && !s.end.Cover.wooded():
		return Bar{Rule: barNoEdge}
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
		return Bar{Rule: barStillFigures, Unit: p.Tag, Figures: slices.Clone(p.Squad.Figures)}
	case p.broken(), s.exits, p.Aboard != "", s.end.Aboard != "":
		return Bar{Rule: barMovesWhole}
	}
	return nil
}

func (s *stride) step(l Leg) error {
	inJump, indoors := s.mode == combat.Jump, s.end.Cover == InBuilding
	switch l.Verb {
	case travel:
		s.cost += l.Length
		if l.Ground == Rubble && !inJump {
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
		if !indoors || s.end.Floor > 0 && !inJump {
			return Bar{Rule: barNoDoor, Unit: s.p.Tag, Limit: floorCost}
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
		return Bar{Rule: barNoStairs, Unit: s.p.Tag}
	case s.end.Floor+floors < 0:
		return Bar{Rule: barTooManyFloors, Unit: s.p.Tag, Count: s.end.Floor}
	}
	s.cost += Distance(l.Count) * floorCost
	s.end.Floor += floors
	return nil
}

func (s *stride) occupy(name string) error {
	if s.end.Cover == InBuilding {
		return Bar{Rule: barAlreadyIndoors, Unit: s.p.Tag}
	}
	s.end.Cover = InBuilding
	if name == "" {
		return nil
	}
	b, err := s.standingBuilding(name)
	if err == nil {
		s.end.Building = b.Name
	}
	return err
}
