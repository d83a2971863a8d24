package minis

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// What 'Mechs and vehicles pay to move.
const (
	// turnCost buys a turn of up to sharpestTurn degrees. At speed, as much again must be covered before the next.
	turnCost     = 4 * inch
	sharpestTurn = 45
	rubbleToll   = 8 * inch
	standingCost = 2 * hexWidth
)

// drive works out the move of a 'Mech or vehicle.
func (s *stride) drive() error {
	p, m, mp := s.p, s.order, s.p.MP()
	points := map[combat.Mode]int{combat.Still: mp.Walk, combat.Walk: mp.Walk, combat.Run: mp.Run, combat.Jump: mp.Jump}[s.mode]
	s.allowance = hexWidth * Distance(points)
	transfers := s.transfers(p, s.window)
	s.loading = Distance(transfers) * carrierCost
	s.cost = s.loading
	switch {
	case m.Dig != "", m.Deep, m.Unseen, m.Spread > 0, m.FromLeader > 0, len(m.Still) > 0:
		return rules.Refuse("%s is not infantry. Give it only a path, a mode and its cover.", p.Tag)
	case s.moves() && s.allowance == 0:
		return Bar{Rule: barNoMovement, Unit: p.Tag, Pace: s.pace()}
	case transfers > 0 && s.mode == combat.Run:
		return Bar{Rule: barLoadingAtSpeed, Unit: p.Tag, Pace: s.pace(), Asked: carrierCost, Limit: hexWidth * Distance(mp.Walk)}
	case s.moves() && p.Prone && !p.CanStand():
		return Bar{Rule: barCannotStand, Unit: p.Tag}
	case s.moves() && p.Prone:
		s.cost += min(standingCost, s.allowance)
	}
	for _, leg := range m.Path {
		if err := s.roll(leg); err != nil {
			return err
		}
	}
	if m.Cover == InBuilding && s.end.Cover != InBuilding {
		return Bar{Rule: barUnnamedBuilding, Unit: p.Tag}
	}
	return s.settle()
}

func (s *stride) aloft() bool { return s.mode == combat.Jump || s.p.Design.Kind == unit.VTOL }

func (s *stride) roll(l Leg) error {
	p := s.p
	switch l.Verb {
	case travel:
		s.advance(l)
		return s.traverse(l)
	case turnLeft, turnRight:
		return s.turn(l.Count)
	case cross:
		if knee := Distance(s.house(kneeHeight)) * inch; p.mech() && l.Length > knee {
			return rules.Refuse("A 'Mech steps over nothing taller than its knees, %s (house figure %s). Go round, or jump “over” it.",
				knee, kneeHeight)
		}
	case leapOver, leapOnto:
		s.cost += l.Length / 2
	case enter, roof:
		return s.breakIn(l)
	case leave:
		if s.end.Cover != InBuilding {
			return Bar{Rule: barNotIndoors, Unit: p.Tag}
		}
		s.payForBuilding()
		s.end.Cover, s.end.Building = "", ""
	case stand:
		if !p.Prone {
			return Bar{Rule: barNotProne, Unit: p.Tag}
		}
	case exit:
		s.exits = true
	default:
		return rules.Refuse("“%s” is for infantry. A carrier needs no order for it: the squad's own charges it %s.", l.Verb, carrierCost)
	}
	return nil
}

// traverse pays for a straight stretch. Woods cost what their hexes do in BattleTech.
func (s *stride) traverse(l Leg) error {
	s.cost += l.Length
	s.payForBuilding()
	if s.aloft() {
		return nil
	}
	woods := map[Cover]hex.Density{LightWoods: hex.LightWoods, HeavyWoods: hex.HeavyWoods}[l.Ground]
	ground := hex.Terrain{Rubble: l.Ground == Rubble, Woods: woods}
	if !hex.Motive(s.p.Design.Motive).Suits(ground) {
		return rules.Refuse("A %s vehicle such as %s cannot cross %s.", s.p.Design.Motive, s.p.Tag, l.Ground.words())
	}
	s.cost += Distance(ground.Woods) * l.Length
	if ground.Rubble {
		s.pay("", rubbleToll)
	}
	return nil
}

func (s *stride) turn(degrees int) error {
	if s.travelled == 0 && s.p.Cover != InBuilding {
		s.end.Cover = s.p.Cover
	}
	for ; degrees > 0 && s.mode != combat.Jump; degrees -= sharpestTurn {
		if s.mode == combat.Run && s.turned && s.straight < turnCost {
			return Bar{Rule: barSharpTurn, Unit: s.p.Tag, Pace: s.pace(), Count: sharpestTurn, Limit: turnCost}
		}
		s.cost += turnCost
		s.turned = true
		s.straight = 0
	}
	return nil
}

// breakIn takes the unit into a building or onto its roof, as its tonnage allows.
func (s *stride) breakIn(l Leg) error {
	p := s.p
	if l.Name == "" {
		return rules.Refuse("Say which building, such as “enter Mill”. The gamemaster names one with %s.", rules.MinisBuilding)
	}
	b, err := s.standingBuilding(l.Name)
	switch tons := p.Design.Tons; {
	case err != nil:
		return err
	case l.Verb == roof && tons > 2*b.CF:
		return Bar{Rule: barWeakRoof, Unit: p.Tag, Other: b.Name, Count: 2 * b.CF, Tons: tons}
	case l.Verb == roof:
		return nil
	case s.aloft(), s.end.Cover == InBuilding:
		return Bar{Rule: barNoWayIn}
	case tons < 2*b.CF:
		return Bar{Rule: barTooLight, Unit: p.Tag, Other: b.Name, Count: 2 * b.CF, Tons: tons}
	}
	s.end.Cover, s.end.Building = InBuilding, b.Name
	s.basement = b.Basement
	s.payForBuilding()
	if b.Basement > 0 && s.order.Path[len(s.order.Path)-1] != l {
		return Bar{Rule: barBasement, Unit: p.Tag, Other: b.Name}
	}
	return nil
}

func (s *stride) payForBuilding() {
	if b, ok := s.buildings().Exact(s.end.Building); ok {
		s.pay(b.Name, b.Class.toll())
	}
}

// pay charges a toll that is due once in a turn.
func (s *stride) pay(place string, toll Distance) {
	if !slices.Contains(s.tolls, place) {
		s.cost += toll
		s.tolls = append(s.tolls, place)
	}
}
