package weather

import "adjutant/rules"

// Shot is as much of a weapon as the weather tells apart.
type Shot int

// The kinds of shot. A platoon's small arms and a fighter's guns are Mixed.
const (
	Mixed Shot = iota
	Energy
	Ballistic
	Missile
)

// Body is as much of a unit as the weather tells apart.
type Body int

// The kinds of body. Vehicle is one on tracks or wheels, and a RidingPlatoon is motorized or mechanized.
const (
	Mech Body = iota
	Vehicle
	Hovercraft
	Aircraft
	BattleArmor
	FootPlatoon
	RidingPlatoon
)

func (b Body) platoon() bool { return b == FootPlatoon || b == RidingPlatoon }

// precipitationRule is a row of the table of rain and snow.
type precipitationRule struct {
	toHit, piloting, ignition int
	// quenches is the roll that puts a fire out.
	quenches int
}

func (p Precipitation) rule() precipitationRule {
	switch p {
	case LightRain:
		return precipitationRule{ignition: 1, quenches: 10}
	case ModerateRain:
		return precipitationRule{toHit: 1, ignition: 1, quenches: 9}
	case HeavyRain:
		return precipitationRule{toHit: 1, piloting: 1, ignition: 2, quenches: 8}
	case Downpour:
		return precipitationRule{toHit: 2, piloting: 2, ignition: 2, quenches: 7}
	case LightSnow:
		return precipitationRule{ignition: 2, quenches: 10}
	case ModerateSnow:
		return precipitationRule{toHit: 1, ignition: 2, quenches: 9}
	case HeavySnow:
		return precipitationRule{toHit: 1, piloting: 1, ignition: 3, quenches: 8}
	}
	return precipitationRule{}
}

// windRule is a row of the table of winds.
type windRule struct {
	// These add to hit.
	missile, ballistic int
	// These add to piloting rolls.
	mech, hover, air int
	// These are MP lost.
	foot, riding, armor int
	// fans is taken off the roll for a fire to spread downwind.
	ignition, fans int
	// drift is the hexes that smoke moves in a turn, and thins the roll on which it thins.
	drift, thins int
}

func (w Wind) rule() windRule {
	switch w {
	case LightGale:
		return windRule{foot: 1, ignition: 2, fans: 2, drift: 1, thins: 11}
	case ModerateGale:
		return windRule{missile: 1, air: 1, foot: 1, riding: 1, ignition: 2, fans: 2, drift: 1, thins: 10}
	case StrongGale:
		return windRule{
			missile: 2, ballistic: 1, mech: 1, hover: 2, air: 2, foot: 2, riding: 2, armor: 1, ignition: 4, fans: 3, drift: 2, thins: 8,
		}
	case Storm:
		return windRule{missile: 3, ballistic: 2, mech: 3, hover: 3, air: 3, armor: 1, ignition: 4, fans: 3, drift: 3, thins: 6}
	}
	return windRule{thins: 11}
}

// ToHit itemises what the weather adds to a weapon attack.
func (w Weather) ToHit(shot Shot, by Body) rules.Modifiers {
	wet := w.Precipitation.rule().toHit
	if w.Precipitation != "" && by.platoon() {
		wet = max(wet, 1)
	}
	all := rules.Modifiers(nil).With(string(w.Precipitation), wet)
	switch {
	case shot == Energy && w.Fog == HeavyFog:
		return all.With(string(w.Fog), 1)
	case shot == Ballistic:
		return all.With(string(w.Wind), w.Wind.rule().ballistic).With("gravity", w.Gravity.toHit())
	case shot == Missile:
		return all.With(string(w.Wind), w.Wind.rule().missile).With("gravity", w.Gravity.toHit())
	}
	return all
}

// toHit is 1 for each full 0.2 from the standard.
func (g Gravity) toHit() int {
	off := g.hundredths() - int(standardGravity)
	return max(off, -off) / 20
}

// Piloting itemises what the weather adds to every piloting or driving roll.
func (w Weather) Piloting(of Body) rules.Modifiers {
	all := rules.Modifiers(nil).With(string(w.Precipitation), w.Precipitation.rule().piloting)
	switch wind := w.Wind.rule(); of {
	case Mech:
		return all.With(string(w.Wind), wind.mech)
	case Hovercraft:
		return all.With(string(w.Wind), wind.hover)
	case Aircraft:
		return all.With(string(w.Wind), wind.air)
	default:
		return all
	}
}

// Heat is what the air adds to a 'Mech's heat each turn: 1 for each 10 °C or part above 50, and -1 likewise below -30.
func (w Weather) Heat() int {
	const hot, cold = 50, -30
	return (max(0, w.Celsius-hot)+9)/10 - (max(0, cold-w.Celsius)+9)/10
}

// Pins reports whether the wind keeps a unit from moving and attacking.
func (w Weather) Pins(b Body) bool { return w.Wind == Storm && b.platoon() }

// MP gives what the weather leaves of a unit's walking or jumping MP. Only a unit that is pinned loses its last.
func (w Weather) MP(normal int, of Body) int {
	if normal == 0 || w.Pins(of) {
		return 0
	}
	return max(1, w.Gravity.divide(normal-w.slowing(of)))
}

// slowing is the MP that wind and temperature cost.
func (w Weather) slowing(of Body) int {
	extreme := max(w.Heat(), -w.Heat())
	switch wind := w.Wind.rule(); of {
	case Mech:
		return 0
	case FootPlatoon:
		return extreme + wind.foot
	case RidingPlatoon:
		return extreme + wind.riding
	case BattleArmor:
		return extreme + wind.armor
	default:
		return extreme
	}
}

// divide rounds to the nearest, and halves down.
func (g Gravity) divide(mp int) int { return (200*mp + g.hundredths() - 1) / (2 * g.hundredths()) }

// FallDamage multiplies the damage of a fall by the gravity, to the nearest point.
func (w Weather) FallDamage(points int) int { return (points*w.Gravity.hundredths() + 50) / 100 }

// FogMP is what the fog adds to the cost of each hex entered, except by a jump.
func (w Weather) FogMP() int {
	switch w.Fog {
	case LightFog:
		return 1
	case HeavyFog:
		return 2
	}
	return 0
}

// GroundsFighters reports whether it is too foul for air cover to fly. That is a house rule.
func (w Weather) GroundsFighters() bool {
	return w.Precipitation == Downpour || w.Precipitation == HeavySnow || w.Fog == HeavyFog || w.Wind == Storm
}

// Ignition itemises what the weather adds to the roll to start a fire.
func (w Weather) Ignition() rules.Modifiers {
	return rules.Modifiers(nil).With(string(w.Precipitation), w.Precipitation.rule().ignition).With(string(w.Wind), w.Wind.rule().ignition)
}

// Quenches is the roll on which rain or snow puts out a hex, or 0 if it is dry.
func (w Weather) Quenches() int { return w.Precipitation.rule().quenches }

// Spreads gives the rolls on which a fire spreads to the hex downwind, and to the two beside that.
func (w Weather) Spreads() (downwind, beside int) {
	fans := w.Wind.rule().fans
	return 9 - fans, 11 - max(0, fans-1)
}

// Smoke gives the hexes that smoke drifts in a turn, and the roll on which it thins.
func (w Weather) Smoke() (drift, thins int) { return w.Wind.rule().drift, w.Wind.rule().thins }

// Ejection itemises what the weather adds to an ejected pilot's roll to land.
func (w Weather) Ejection() rules.Modifiers {
	var mods rules.Modifiers
	if g := w.Gravity.hundredths(); g < 80 || g > 120 {
		mods = mods.With("gravity", 2)
	}
	switch {
	case w.Wind == Storm:
		return mods.With(string(Storm), 3)
	case w.Wind == StrongGale:
		return mods.With(string(StrongGale), 2)
	case w.Precipitation == HeavySnow, w.Precipitation == Downpour:
		return mods.With(string(w.Precipitation), 2)
	}
	return mods
}
