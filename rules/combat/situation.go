package combat

import (
	"slices"
	"strconv"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// Side is the side of the target that an attack strikes.
type Side string

// The sides.
const (
	Front Side = ""
	Left  Side = "left"
	Right Side = "right"
	Rear  Side = "rear"
)

func (s Side) String() string { return either(s == Front, "front", string(s)) }

// Light is how dark the battle is.
type Light string

// The kinds of light. Dawn is as dusk.
const (
	Day   Light = ""
	Dusk  Light = "dusk"
	Night Light = "night"
)

// Penalty is what the light adds to an attack at a target that is not lit.
func (l Light) Penalty() int { return slices.Index([]Light{Day, Dusk, Night}, l) }

// Bracket is a range bracket.
type Bracket int

// The range brackets.
const (
	Short Bracket = iota
	Medium
	Long
)

func (b Bracket) String() string {
	return [...]string{"short range", "medium range", "long range"}[b]
}

// BracketAt gives the bracket of a distance within long range.
func BracketAt(ranges unit.Ranges, hexes int) Bracket {
	return Bracket(reached(hexes, ranges.Short+1, ranges.Medium+1))
}

// Secondary says whether a target is other than the attacker's first, and is its modifier.
type Secondary int

// The kinds of target.
const (
	Primary Secondary = iota
	SecondaryAhead
	SecondaryElsewhere
)

// Situation is what lies between an attacker and its target.
type Situation struct {
	Range int
	// C3Range is the distance from the nearest networked unit that sees the target, or 0.
	C3Range int
	Side    Side
	// Terrain itemises woods and the like, but not partial cover.
	Terrain rules.Modifiers
	Cover   bool
	// Shelter is that of a building around the target.
	Shelter Shelter
	// Waterway is for a line that stays in water all the way, as one from a weapon under the surface must.
	Waterway bool
	// Open is for a target hex with no woods, rough, rubble or building, where a platoon's losses double.
	Open bool

	Light Light
	// Lit is for a target that a searchlight shows, its own included.
	Lit bool

	// Indirect LRM fire adds how the spotter moved (Still for troops), and whether it also fired.
	Indirect     bool
	Spotter      Mode
	SpotterFired bool
	// Spotting is for an attacker that is also spotting for another.
	Spotting bool

	Secondary Secondary
	// ECM is for a line of fire under enemy ECM. The target's own is always counted.
	ECM bool
	// Nemesis is the tag of a friend with a Nemesis pod, on the line of fire, for whose sake guided missiles are held.
	Nemesis string
	// PointBlank is the shot from hiding, which ignores the target's movement and terrain.
	PointBlank bool
	// Extra is added as it is: a regiment's or the gamemaster's modifiers.
	Extra rules.Modifiers
}

// tally builds a target number in place, which matters to standing orders that weigh thousands.
type tally rules.Modifiers

func newTally(skill string, base int) *tally {
	t := append(make(tally, 0, 8), rules.Modifier{Name: skill, Value: base})
	return &t
}

func (t *tally) add(name string, value int) {
	if value != 0 {
		*t = append(*t, rules.Modifier{Name: name, Value: value})
	}
}

func (t *tally) addIf(condition bool, name string, value int) {
	if condition {
		t.add(name, value)
	}
}

func (t *tally) addAll(modifiers rules.Modifiers) { *t = append(*t, modifiers...) }

func (t *tally) number() rules.Modifiers { return slices.Clip(rules.Modifiers(*t)) }

func (t *tally) bracket(name string, b Bracket, target *Fighter) {
	stealth := target.Design.Stealth[b]
	if stealth > 0 {
		name += " against stealth armor"
	}
	*t = append(*t, rules.Modifier{Name: name, Value: 2*int(b) + stealth})
}

func (t *tally) attackerMovement(f *Fighter) {
	if !f.Design.Kind.IsTroops() {
		t.add(f.Move.Modifier())
	}
}

// targetMovement adds the target movement modifier, which precision ammunition cuts by 2, to no less than 0.
func (t *tally) targetMovement(target *Fighter, precision bool) {
	move := target.Move
	verb, value := "target moved ", MovementModifier(move.Hexes)
	switch {
	case move.Mode == Jump:
		verb, value = "target jumped ", value+1
	case target.Design.Kind == unit.VTOL && move.Hexes > 0:
		verb, value = "target flew ", value+1
	}
	if value > 0 {
		name := verb + strconv.Itoa(move.Hexes) + either(move.Hexes == 1, " hex", " hexes")
		if precision {
			name, value = name+" (precision ammunition)", max(0, value-2)
		}
		*t = append(*t, rules.Modifier{Name: name, Value: value})
	}
	t.addIf(move.Mode == Sprint, "target sprinted", -1)
	t.addIf(move.Skidded, "target skidded", 2)
	t.addIf(move.Dropping, "target dropping", 3)
}

func (t *tally) terrain(target *Fighter, s Situation) {
	t.addAll(s.Terrain)
	t.addIf(s.Cover && target.standing(), "partial cover", 1)
}

func (t *tally) indirect(s Situation) {
	moved, value := Movement{Mode: s.Spotter}.Modifier()
	t.add("indirect fire", 1)
	t.add("spotter "+moved, value)
	t.addIf(s.SpotterFired, "spotter fired", 1)
}

func (t *tally) targetPosture(attacker, target *Fighter, hexes int) {
	t.addIf(target.Prone, "target prone", either(hexes <= 1, -2, 1))
	t.addIf(target.Design.Kind == unit.BattleArmor && !attacker.Design.Kind.IsTroops(), "battle armor target", 1)
}

// darkness adds what the light costs an attack, and returns that.
func (t *tally) darkness(s Situation, incendiary bool) int {
	if s.Light == Day || s.Lit {
		return 0
	}
	name, penalty := string(s.Light), s.Light.Penalty()
	if incendiary && s.Light == Night {
		name, penalty = "night (incendiary ammunition)", 1
	}
	t.add(name, penalty)
	return penalty
}

// attackerState adds what heat, damage and posture do to a weapon in a location.
func (t *tally) attackerState(f *Fighter, at unit.Location) {
	t.add("heat", heatBlurring(f.Heat))
	t.addIf(f.HasBeacon(unit.HaywirePod), "haywire pod", 1)
	t.addIf(f.Tased > 0, "taser", 1)
	t.addIf(f.Prone && !f.frame().steadyQuad(), "prone", 2)
	t.add("sensor hit", 2*f.hits(unit.SlotSensors))
	if f.frame().isArm(at) && len(f.Damage.Slots[at]) > 0 {
		if f.hits(unit.SlotShoulder, at) > 0 {
			t.add("shoulder hit", 4)
		} else {
			t.add("arm actuator hit", f.hits(unit.SlotUpperArm, at)+f.hits(unit.SlotLowerArm, at))
		}
	}
	v := f.Damage.Vehicle
	t.add("sensor hit", v.Sensors)
	t.addIf(v.Commander, either(f.Design.Kind == unit.VTOL, "co-pilot hit", "commander hit"), 1)
	t.addIf(slices.Contains(v.Stabilizers, unit.Rotor), "flight stabilizer hit", 1)
	if slices.Contains(v.Stabilizers, at) {
		_, moving := f.Move.Modifier()
		t.add("stabilizer hit", moving)
	}
}
