package combat

import (
	"adjutant/rules"
	"adjutant/rules/unit"
	"adjutant/rules/weather"
)

// body is the unit as the weather tells it apart.
func (f *Fighter) body() weather.Body {
	switch d := f.Design; d.Kind {
	case unit.Mech:
		return weather.Mech
	case unit.VTOL:
		return weather.Aircraft
	case unit.BattleArmor:
		return weather.BattleArmor
	case unit.Infantry:
		return either(d.Motive == unit.Foot || d.Motive == unit.Jumping, weather.FootPlatoon, weather.RidingPlatoon)
	default:
		return either(d.Motive == unit.Hover, weather.Hovercraft, weather.Vehicle)
	}
}

// WeatherToHit itemises what a weather adds to the attack.
func (a *Attack) WeatherToHit(w weather.Weather) rules.Modifiers {
	if w == (weather.Weather{}) {
		return nil
	}
	shot := weather.Ballistic
	switch gun := a.Weapon; {
	case gun.Family == unit.SmallArms:
		shot = weather.Mixed
	case gun.Is(unit.Missile), gun.Family == unit.Narc:
		shot = weather.Missile
	case gun.Is(unit.DirectEnergy), gun.Is(unit.Pulse), gun.Family == unit.TAG:
		shot = weather.Energy
	}
	return w.ToHit(shot, a.Attacker.body())
}

// MP gives the movement left after damage, heat, weather and gravity.
func (f *Fighter) MP() MP {
	own := f.ownMP()
	if f.Weather == (weather.Weather{}) {
		return own
	}
	mp := MP{Walk: f.Weather.MP(own.Walk, f.body()), Jump: f.Weather.MP(own.Jump, f.body())}
	if own.Run > 0 {
		mp.Run = unit.RunFrom(mp.Walk)
		mp.Sprint = either(own.Sprint == 2*own.Walk, 2*mp.Walk, mp.Run)
		mp.MASC = divideUp(own.MASC*mp.Walk, own.Walk)
	}
	return mp
}

// GravityStrain is the reason for the roll that a move too fast for a 'Mech's legs calls for.
const GravityStrain Reason = "straining its legs in this gravity"

// LegStrain is the structure that each leg of a 'Mech stands to lose by a move that spends some MP. In low gravity
// it is the MP beyond what the 'Mech has in the standard. For a jump in high gravity it is the walking MP lost.
func (f *Fighter) LegStrain(mode Mode, spent int, masc bool) int {
	if f.Weather.Gravity == 0 || !f.isMech() {
		return 0
	}
	own := f.ownMP()
	switch {
	case mode == Jump && f.Weather.Gravity.High():
		return own.Walk - f.MP().Walk
	case f.Weather.Gravity.High():
		return 0
	case mode == Jump:
		return max(0, spent-own.Jump)
	}
	return max(0, spent-max(own.Walk, own.Run, either(mode == Sprint, own.Sprint, 0), either(masc, own.MASC, 0)))
}

// StrainLegs makes the piloting roll for a LegStrain. A failure is no fall, but costs each leg that much structure.
func (r *Referee) StrainLegs(f *Fighter, points int) {
	if points == 0 || f.Destroyed() || r.Piloting(f, GravityStrain, nil) {
		return
	}
	d := uncredited(r.begin(f, "gravity"))
	for _, leg := range f.frame().legLocations() {
		if f.lost(leg) {
			continue
		}
		lost := points - f.Damage.LoseStructure(f.Design, leg, points)
		d.major(LegStrained{Unit: f.Tag, At: f.place(leg), Points: lost})
		d.breach(leg)
	}
	d.settle()
}

// SurvivesFireOn is the roll that a vehicle or troops need in a burning hex.
const SurvivesFireOn = 8

// BraveFire rolls for a vehicle or troops in a burning hex, and reports whether the unit came to no harm.
// Otherwise troops die, and a vehicle rolls for a critical hit at -2.
func (r *Referee) BraveFire(f *Fighter) bool {
	rule := r.begin(f, "fire")
	roll := rule.d6(2, "surviving the fire")
	rule.record(FireBraved{Unit: f.Tag, Need: SurvivesFireOn, Roll: roll}, roll < SurvivesFireOn)
	switch d := (damage{ruling: rule}); {
	case roll >= SurvivesFireOn:
		return true
	case f.Design.Kind == unit.Infantry:
		d.harm(Harm{Cause: ByFire, Points: f.Troopers()})
	case f.Design.Kind == unit.BattleArmor:
		suit := f.Design.Sections[0]
		d.harm(Harm{Cause: ByFire, Points: suit.Armor + suit.Structure, Area: true})
	default:
		vehicleDamage{d}.rollCritical(unit.Front, -2)
	}
	return false
}
