package minis

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// Cover is what a unit stands in or behind.
type Cover string

// The kinds of cover.
const (
	Open       Cover = "open"
	Hedge      Cover = "hedge"
	Wall       Cover = "wall"
	Rubble     Cover = "rubble"
	InBuilding Cover = "building"
	LightWoods Cover = "light-woods"
	HeavyWoods Cover = "heavy-woods"
)

// Covers lists the kinds of cover.
func Covers() []Cover { return []Cover{Open, Hedge, Wall, Rubble, InBuilding, LightWoods, HeavyWoods} }

func (c Cover) words() string { return strings.ReplaceAll(string(c), "-", " ") }

func (c Cover) wooded() bool { return c == LightWoods || c == HeavyWoods }

// surrounds is true of terrain that covers a unit from every side.
func (c Cover) surrounds() bool { return c == Rubble || c == InBuilding || c.wooded() }

const (
	// halfArc is how far to either side of its facing a weapon can fire, in degrees.
	halfArc = 45
	// pointBlank takes the place of hand-to-hand fighting.
	pointBlank = 3 * inch
	// coveringShare is the percentage of a 'Mech that must be hidden for partial cover.
	coveringShare = 33
)

// Line is a line of fire, as measured on the table.
type Line struct {
	Range Distance `json:"range"`
	// Angle is the degrees between the firer's facing and the target.
	Angle int `json:"angle,omitempty"`
	// Side is the side of the target that is struck.
	Side combat.Side `json:"side,omitempty"`
	// Cover is the target's against this shot. A declared one cannot take away terrain that surrounds the target.
	Cover      Cover    `json:"cover,omitempty"`
	LightWoods Distance `json:"light-woods,omitempty"`
	HeavyWoods Distance `json:"heavy-woods,omitempty"`
	// Obscured is the percentage of a 'Mech that is hidden.
	Obscured int `json:"obscured,omitempty"`
	// Seen are the target's figures in sight, by index. With none, all are.
	Seen []int `json:"seen,omitempty"`
	// Near are the distances from a figure that is struck to the others. With none, its squad's spread decides.
	Near     []Distance `json:"near,omitempty"`
	Modifier int        `json:"modifier,omitempty"`

	// Measured marks a line that the bot measures on its map. Only such a line has Shooters or Leftward.
	Measured bool `json:"measured,omitempty"`
	// Shooters are the firer's figures that see the target, by index. With none, all do.
	Shooters []int `json:"shooters,omitempty"`
	// Leftward is true if the Angle is to the firer's left.
	Leftward bool `json:"leftward,omitempty"`
}

// String gives the measurements: "12 inches, behind a wall".
func (l Line) String() string {
	parts := phrases{l.Range.String()}
	parts.add(l.Angle > 0 && !l.Measured, "%d° off its front", l.Angle)
	parts.add(l.Side != combat.Front, "from the %s", l.Side)
	parts.add(l.Cover != "", "cover: %s", l.Cover.words())
	parts.add(l.LightWoods > 0, "through %s of light woods", l.LightWoods)
	parts.add(l.HeavyWoods > 0, "through %s of heavy woods", l.HeavyWoods)
	parts.add(l.Obscured > 0 && !l.Measured, "%d%% obscured", l.Obscured)
	parts.add(l.Obscured > 0 && l.Measured, "partly hidden")
	parts.add(len(l.Seen) > 0, "seeing %s", figureNumbers(l.Seen))
	var near []string
	for _, d := range l.Near {
		near = append(near, d.Number())
	}
	parts.add(len(near) > 0, "other figures at %s", rules.AllOf(near))
	parts.add(l.Modifier != 0, "modifier %+d", l.Modifier)
	return strings.Join(parts, ", ")
}

// reversed is the line as its target has it, for return fire.
func (l Line) reversed() Line {
	back := Line{Range: l.Range, LightWoods: l.LightWoods, HeavyWoods: l.HeavyWoods}
	back.Angle = map[combat.Side]int{combat.Left: 90, combat.Right: 90, combat.Rear: 180}[l.Side]
	return back
}

// bears reports whether a weapon's 90-degree arc takes in the target.
func (l Line) bears(g unit.Mount) bool {
	facing := 0
	switch {
	case g.Location == unit.Turret:
		return true
	case g.Rear, g.Location == unit.Rear:
		facing = 180
	case g.Location == unit.LeftSide, g.Location == unit.RightSide:
		if l.Measured && l.Leftward != (g.Location == unit.LeftSide) {
			return false
		}
		facing = 90
	}
	return max(l.Angle-facing, facing-l.Angle) <= halfArc
}

// shot is a line of fire between two pieces.
type shot struct {
	Line
	from, to *piece
	// ground is nil unless the shot is on a map.
	ground *scene
	// blow is the physical attack for which the firer spares some weapons, if any.
	blow      combat.BlowKind
	light     combat.Light
	secondary combat.Secondary
	// regiment itemises what the firer's regiment adds. It is nil outside a battle.
	regiment func(regiment.Attack) rules.Modifiers
}

func (s *shot) cover() Cover {
	if !s.Measured && (s.to.Cover.surrounds() || (declaration{to: s.to, Fire: Fire{Line: s.Line}}).overlooksCover()) {
		return s.to.Cover
	}
	return cmp.Or(s.Cover, s.to.Cover, Open)
}

// handToHand is true of infantry at point-blank range in the same terrain, which then shelters nobody.
func (s *shot) handToHand() bool {
	own, theirs := s.from.Cover, s.cover()
	elsewhere := s.from.Building != "" && s.to.Building != "" && s.from.Building != s.to.Building
	same := own == theirs && own.surrounds() && !elsewhere || own.wooded() && theirs.wooded()
	return s.from.Squad != nil && s.to.Squad != nil && s.Range <= pointBlank && same
}

// terrain itemises the hit modifiers. Package combat has the +1 against battle armor, which is its squad deployment.
func (s *shot) terrain() (m rules.Modifiers) {
	if s.handToHand() {
		return rules.Modifiers{{Name: "point-blank in the same terrain"}}
	}
	cover, light, heavy := s.cover(), s.LightWoods, s.HeavyWoods
	if s.to.unarmored() && s.from.Squad == nil {
		m = m.With("squad deployment", 1)
	}
	if s.to.DugIn != "" {
		m = m.With("dug in", 2)
	}
	if s.to.Squad != nil || cover == InBuilding {
		m = m.With(string(cover), map[Cover]int{Hedge: 1, Wall: 2, Rubble: 3, InBuilding: 4}[cover])
	}
	// A target in woods has some of them before it, however little was measured.
	switch cover {
	case LightWoods:
		light = max(light, 1)
	case HeavyWoods:
		heavy = max(heavy, 1)
	}
	return m.With("light woods", light.In(hexWidth)).With("heavy woods", 2*heavy.In(hexWidth))
}

// situation puts the shot in the terms of package combat.
func (s *shot) situation() combat.Situation {
	return combat.Situation{
		Range: max(1, s.Range.In(hexWidth)), Side: s.Side, Terrain: s.terrain(), Cover: s.Obscured >= coveringShare,
		Light: s.light, Secondary: s.secondary, Extra: rules.Modifiers{}.With("other modifiers", s.Modifier),
	}
}

// withRegiment adds the firer's regiment's modifiers to a number.
func (s *shot) withRegiment(number rules.Modifiers, at combat.Bracket) rules.Modifiers {
	if s.regiment == nil {
		return number
	}
	facts := regiment.Attack{Kind: regiment.Weapon, Range: [...]regiment.Bracket{regiment.Short, regiment.Medium, regiment.Long}[at]}
	facts.Darkness = map[combat.Light]int{combat.Dusk: 1, combat.Night: 2}[s.light]
	if s.to.unit != nil {
		facts.Against = s.to.unit.Kind
	}
	return append(number, s.regiment(facts)...)
}

// exposed lists the target's figures that the shot can strike.
func (s *shot) exposed() []int {
	return slices.DeleteFunc(s.to.Squad.standing(), func(i int) bool { return len(s.Seen) > 0 && !slices.Contains(s.Seen, i) })
}

// check refuses a shot that the state of either end forbids.
func (s *shot) check() error {
	from, to := s.from, s.to
	switch {
	case from.Aboard != "":
		return Bar{Rule: barFiresAboard, Unit: from.Tag, Other: string(from.Aboard)}
	case from.Now.Digging != "":
		return Bar{Rule: barDigging, Unit: from.Tag}
	case to.Aboard != "":
		return Bar{Rule: barTargetAboard, Unit: to.Tag, Other: string(to.Aboard)}
	case from.Deep && !s.handToHand():
		return Bar{Rule: barDeep, Unit: from.Tag, Cover: from.Cover}
	case to.Deep && !s.handToHand():
		return Bar{Rule: barTargetDeep, Other: to.Tag, Cover: to.Cover}
	case from.broken() && !to.Now.Moved:
		return Bar{Rule: barBrokenFires, Unit: from.Tag}
	case to.Unseen && !from.Now.Moved:
		return Bar{Rule: barTargetUnseen, Other: to.Tag}
	case from.Squad != nil && s.Angle > halfArc:
		return Bar{Rule: barFrontArc, Unit: from.Tag, Count: halfArc}
	case to.unarmored() && len(s.exposed()) == 0:
		return Bar{Rule: barNoneInSight, Other: to.Tag, Figures: slices.Clone(to.Squad.Figures)}
	}
	return nil
}
