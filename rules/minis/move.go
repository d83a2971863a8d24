package minis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
)

// Facing is the way that dug-in troops face.
type Facing string

// asItStands is the facing of a squad that digs in by its standing order.
const asItStands Facing = "the way it stands"

// Facings lists the points of the compass.
func Facings() []Facing {
	return []Facing{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
}

// Move is a unit's order for the Movement Phase or, in set-up, where it starts.
type Move struct {
	Path Path `json:"path,omitempty"`
	// Mode is left empty for the slowest that covers the path.
	Mode combat.Mode `json:"mode,omitempty"`
	// Cover, Deep, Spread and Unseen say how it ends the move.
	Cover  Cover    `json:"cover,omitempty"`
	Deep   bool     `json:"deep,omitempty"`
	Spread Distance `json:"spread,omitempty"`
	Unseen bool     `json:"unseen,omitempty"`
	// FromLeader is how far the squad ends from its platoon's leader.
	FromLeader Distance `json:"from-leader,omitempty"`
	Dig        Facing   `json:"dig,omitempty"`
	// Still are the figures, by index, that stay where they are while the rest move.
	Still []int `json:"still,omitempty"`
}

// Kind implements battle.Instruction.
func (Move) Kind() turn.Kind { return "move" }

func (m Move) String() string {
	var parts phrases
	parts.add(len(m.Path) > 0, "%s", strings.TrimSpace(fmt.Sprint(m.Mode, " ", m.Path)))
	parts.add(len(m.Still) > 0, "%s not moving", figureNumbers(m.Still))
	parts.add(m.Dig != "", "dig in, facing %s", m.Dig)
	parts.add(m.Cover != "", "cover: %s", m.Cover.words())
	parts.add(m.Deep, "away from the edge")
	parts.add(m.Spread > 0, "spread %s", m.Spread)
	parts.add(m.FromLeader > 0, "%s from the platoon leader", m.FromLeader)
	parts.add(m.Unseen, "out of sight")
	return cmp.Or(strings.Join(parts, "; "), "stay")
}

// stride is a move worked out: what it costs, and where it ends.
type stride struct {
	*scene
	p     *piece
	order Move
	// window holds the side's other orders, since a carrier and its riders each pay for the other.
	window []turn.Order

	mode                       combat.Mode
	cost, allowance, travelled Distance
	// loading is the part of the cost that is for squads getting on and off.
	loading Distance
	end     position
	// straight is the distance covered since the latest turn, if turned.
	straight Distance
	turned   bool
	// tolls are the buildings, and rubble, that have been paid for this turn.
	tolls    []string
	basement int
	exits    bool

	// on is where it ends on a map, and short says why that is not where it was sent.
	on    *footing
	short string
}

// identify gives a path with each building by its whole name and each carrier by its tag, which is how an order stores them.
func (t *scene) identify(rider *piece, path Path) (Path, error) {
	path = slices.Clone(path)
	for i, l := range path {
		switch {
		case l.Name == "":
		case l.Verb == mount:
			// The plan refuses a name that is no unit's.
			if u, err := t.b.Index(rider.unit.Side).Find(l.Name); err == nil {
				path[i].Name = string(u.Tag)
			}
		case len(t.Buildings) == 0:
			return nil, rules.Refuse("That needs the building's class and CF. The gamemaster enters them with %s.", rules.MinisBuilding)
		default:
			b, err := t.buildings().Find(l.Name)
			if err != nil {
				return nil, err
			}
			path[i].Name = b.Name
		}
	}
	return path, nil
}

// plan works a move out, or refuses one that the rules forbid.
func (t *scene) plan(p *piece, m Move, window []turn.Order) (*stride, error) {
	s := &stride{scene: t, p: p, order: m, window: window, mode: m.Mode, end: p.position}
	if slices.ContainsFunc(m.Path, Leg.leaps) {
		s.mode = cmp.Or(s.mode, combat.Jump)
		if s.mode != combat.Jump {
			return nil, rules.Refuse("Only a jump goes over or onto things. Leave mode: out, or use mode:jump.")
		}
	}
	if len(m.Path) == 0 || s.deploying() {
		s.mode = combat.Still
	} else {
		s.mode = cmp.Or(s.mode, combat.Walk)
	}
	if len(m.Path) > 0 {
		s.end = position{Spread: p.Spread, Aboard: p.Aboard}
		if p.Cover == InBuilding {
			s.end.Cover, s.end.Building, s.end.Floor = InBuilding, p.Building, p.Floor
		}
	}
	travels := func(l Leg) bool { return l.Verb != enter && l.Verb != mount && l.Verb != climb }
	if s.deploying() && slices.ContainsFunc(m.Path, travels) {
		return nil, rules.Refuse("Nothing moves during set-up. Say how the unit starts with cover:, " +
			"or with a path of enter, up or mount alone.")
	}
	if i := slices.IndexFunc(m.Path, func(l Leg) bool { return l.Verb == exit || l.Verb == mount }); i >= 0 && i < len(m.Path)-1 {
		return nil, rules.Refuse("A move ends with “%s”, so put that last.", m.Path[i])
	}
	if p.Squad != nil {
		return s, s.march()
	}
	err := s.drive()
	if s.cost > s.allowance && m.Mode == "" && s.mode == combat.Walk && p.MP().Run > 0 {
		m.Mode = combat.Run
		return t.plan(p, m, window)
	}
	return s, err
}

func (l Leg) leaps() bool { return l.Verb == leapOver || l.Verb == leapOnto || l.Verb == roof }

func (s *stride) moves() bool { return s.mode != combat.Still }

func (s *stride) advance(l Leg) {
	s.travelled += l.Length
	s.straight += l.Length
	if s.end.Cover != InBuilding {
		s.end.Cover = l.Ground
	}
}

// settle takes the cover that the order declares for the end of the move.
func (s *stride) settle() error {
	m := s.order
	changes := m.Cover != "" && m.Cover != cmp.Or(s.p.Cover, Open) || m.Deep && !s.p.Deep || m.Spread > 0 && m.Spread != s.p.Spread
	switch {
	case changes && !s.moves() && !s.deploying():
		return Bar{Rule: barNeedsPath}
	case m.Cover == "", m.Cover == s.end.Cover:
	case s.end.Cover == InBuilding:
		return Bar{Rule: barEndsIndoors, Unit: s.p.Tag}
	default:
		s.end.Cover = m.Cover
	}
	if s.cost > s.allowance && !s.deploying() {
		return Bar{Rule: barCost, Unit: s.p.Tag, Asked: s.cost, Limit: s.allowance, Pace: s.pace()}
	}
	return nil
}

// pace is how fast a unit moves. A squad on the ground has only the one speed, which is empty.
type pace string

const (
	walking  pace = "walk"
	running  pace = "run"
	cruising pace = "cruise"
	flanking pace = "flank"
	jumping  pace = "jump"
)

// String follows a verb, so it begins with a space: " at a run".
func (p pace) String() string {
	return map[pace]string{
		walking: " at a walk", running: " at a run", cruising: " at cruising speed", flanking: " at flank speed", jumping: " in a jump",
	}[p]
}

func (s *stride) pace() pace { return paceOf(s.p, s.mode) }

func paceOf(p *piece, mode combat.Mode) pace {
	switch {
	case mode == combat.Jump:
		return jumping
	case p.Squad != nil:
		return ""
	case mode == combat.Run && p.mech():
		return running
	case mode == combat.Run:
		return flanking
	case p.mech():
		return walking
	}
	return cruising
}

// summary says what the move comes to, for a preview.
func (s *stride) summary() string {
	where := s.end.whereabouts()
	switch {
	case s.exits:
		return "It leaves the table, and the battle."
	case s.deploying():
		return "It starts " + where + "."
	case s.order.Dig != "":
		return "Digging in takes the whole turn, so it will not fire."
	case !s.moves() && s.p.Squad != nil && s.p.Aboard == "":
		return "It stays " + where + ", and may shoot twice."
	case !s.moves():
		return "It stays " + where + "."
	}
	return fmt.Sprintf("It spends %s of %s%s, covers %s and ends %s.", s.shownCost(), s.allowance, s.pace(), s.travelled, where)
}

// shownCost spares the player the hundredths of an inch that the bot measures.
func (s *stride) shownCost() string {
	if s.on != nil {
		return min(s.cost.Tenths(), s.allowance).Number()
	}
	return s.cost.Number()
}
