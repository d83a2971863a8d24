package combat

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// size adds the modifiers that belong to the kind of attack, and sets its damage.
func (s *Strike) size(t *tally) error {
	switch s.Blow.Kind {
	case Punch:
		return s.sizePunch(t)
	case Kick:
		return s.sizeKick(t)
	case Hatchet, Sword:
		return s.sizeSwing(t)
	case Melee:
		return s.sizeMelee(t)
	case Club:
		return s.sizeClub(t)
	case Push:
		return s.sizePush(t)
	case Charge, DeathFromAbove:
		return s.sizeCollision(t)
	case LegAttack, Swarm:
		return s.sizeAntiMech(t)
	default:
		return rules.Refuse("A physical attack is a %s.", rules.OneOf(BlowKinds()))
	}
}

func (s *Strike) sizePunch(t *tally) error {
	f, arm := s.Attacker, s.Blow.Limb
	if !f.frame().isArm(arm) || !f.frame().works(unit.SlotShoulder, arm) {
		return BlowBar{Rule: blowNoShoulder}
	}
	tonsAPoint := 10
	claw, clawed := f.Damage.Working(f.Design, unit.Claw, arm)
	if clawed {
		tonsAPoint = claw.Equipment().TonsAPoint
		t.add("claw", claw.Equipment().ToHit)
	}
	s.Harm.Points = divideUp(f.Design.Tons, tonsAPoint) / f.frame().weaken(t, arm, unit.SlotUpperArm, unit.SlotLowerArm) * s.strength()
	t.addIf(!clawed && !f.frame().works(unit.SlotHand, arm), "no hand", 1)
	return s.freeLimb(arm)
}

func (s *Strike) sizeKick(t *tally) error {
	f, leg := s.Attacker, s.Blow.Limb
	if legs := f.frame().legs(); !f.Design.IsLeg(leg) || legs.hips > 0 || legs.crippled {
		return BlowBar{Rule: blowLame}
	}
	t.add("kick", -2)
	s.Harm.Points = f.Design.Tons / 5 / f.frame().weaken(t, leg, unit.SlotUpperLeg, unit.SlotLowerLeg) * s.strength()
	t.addIf(!f.frame().works(unit.SlotFoot, leg), "foot hit", 1)
	return s.freeLimb(leg)
}

func (s *Strike) sizeSwing(t *tally) error {
	f, sword := s.Attacker, s.Blow.Kind == Sword
	gear, ok := f.Damage.Working(f.Design, either(sword, unit.Sword, unit.Hatchet))
	if !ok {
		return BlowBar{Rule: blowNoBlade, Blow: s.Blow.Kind, Unit: f.Tag}
	}
	arm := gear.Location
	if !f.frame().works(unit.SlotShoulder, arm) || !f.frame().works(unit.SlotHand, arm) {
		return BlowBar{Rule: blowNoGrip, Blow: s.Blow.Kind}
	}
	t.add(string(s.Blow.Kind), either(sword, -2, -1))
	f.frame().weaken(t, arm, unit.SlotUpperArm, unit.SlotLowerArm)
	s.Blow.Limb = arm
	s.Harm.Points = either(sword, divideUp(f.Design.Tons, 10)+1, f.Design.Tons/5) * s.strength()
	return s.freeLimb(arm)
}

// sizeMelee is for any other weapon that is built into an arm. Only one whose damage goes by weight gains from hot myomer.
func (s *Strike) sizeMelee(t *tally) error {
	f := s.Attacker
	gear, ok := f.Damage.Working(f.Design, unit.MeleeWeapon)
	if !ok {
		return BlowBar{Rule: blowNoBlade, Blow: s.Blow.Kind, Unit: f.Tag}
	}
	arm, e := gear.Location, gear.Equipment()
	if f.hits(unit.SlotShoulder, arm)+f.hits(unit.SlotHand, arm) > 0 {
		return BlowBar{Rule: blowNoGrip, Blow: s.Blow.Kind}
	}
	t.add(string(e.Name), e.ToHit)
	t.add("arm actuator hit", 2*(f.hits(unit.SlotUpperArm, arm)+f.hits(unit.SlotLowerArm, arm)))
	s.Blow.Limb = arm
	s.heat = e.Heat
	s.Harm.Points = e.Damage
	if e.TonsAPoint > 0 {
		s.Harm.Points = divideUp(f.Design.Tons, e.TonsAPoint) * s.strength()
	}
	return s.freeLimb(arm)
}

func (s *Strike) sizePush(t *tally) error {
	f := s.Attacker
	if f.Design.Motive != unit.Biped {
		return BlowBar{Rule: blowNoArms}
	}
	t.add("push", -1)
	t.add("shoulder hit", 2*f.hits(unit.SlotShoulder))
	if err := s.freeLimb(unit.RightArm); err != nil {
		return err
	}
	return s.freeLimb(unit.LeftArm)
}

func (s *Strike) sizeCollision(t *tally) error {
	f, tons, jumped := s.Attacker, s.Attacker.Design.Tons, s.Attacker.Move.Mode == Jump
	switch {
	case s.Blow.Kind == DeathFromAbove && !jumped:
		return BlowBar{Rule: blowNoJump, Unit: f.Tag}
	case s.Blow.Kind == DeathFromAbove:
		s.Harm.Points = divideUp(3*tons, 10)
		s.Recoil = tons / 5
	case jumped, f.Move.Hexes == 0:
		return BlowBar{Rule: blowNoRunUp, Unit: f.Tag}
	default:
		s.Harm.Points = f.ChargeDamage(f.Move.Hexes)
		s.Recoil = divideUp(s.Target.Design.Tons, 10)
	}
	s.Harm.Group = 5
	t.addIf(!s.Target.Design.Kind.IsTroops(), "difference in piloting", f.Piloting-s.Target.Piloting)
	return nil
}

func (s *Strike) sizeAntiMech(t *tally) error {
	f, swarm := s.Attacker, s.Blow.Kind == Swarm
	troopers, platoon := f.Troopers(), f.Design.Kind == unit.Infantry
	band := either(platoon, reached(troopers, 5, 10, 16, 22), min(troopers, 4))
	if least := either(swarm, 16, 5); platoon && troopers < least {
		return BlowBar{Rule: blowTooFew, Blow: s.Blow.Kind, Unit: f.Tag, Needed: least, Troopers: troopers}
	}
	*t = *newTally("anti-'Mech skill", antiMechSkill(f))
	t.add(rules.Count(troopers, "trooper"), either(swarm, [...]int{5, 5, 5, 5, 2}, [...]int{7, 7, 5, 2, 0})[band])
	s.Harm.Points = 4
	s.Harm.Side = Front
	s.Harm.critical = true
	if swarm {
		t.addIf(!s.Target.isMech(), "target is a vehicle", -2)
		t.addIf(f.Has(unit.MagneticClaw), "magnetic claws", -1)
		return s.sizeSwarm(t)
	}
	s.Harm.Points += f.Design.CountGear(unit.VibroClaw)
	return nil
}

// freeLimb refuses a limb that is gone or has fired.
func (s *Strike) freeLimb(limb unit.Location) error {
	f := s.Attacker
	switch {
	case f.lost(limb):
		return BlowBar{Rule: blowLimbLost, Unit: f.Tag, Limb: f.place(limb)}
	case slices.ContainsFunc(f.Turn.Fired, func(mount int) bool { return f.Design.Weapons[mount].Location == limb }):
		return BlowBar{Rule: blowLimbFired, Unit: f.Tag, Limb: f.place(limb)}
	}
	return nil
}

func (s *Strike) strength() int { return either(s.Attacker.myomerHot(), 2, 1) }

// antiMechSkill is the skill for leg and swarm attacks, or 0 for a unit that makes none. No training helps a mechanized platoon.
func antiMechSkill(f *Fighter) int {
	const trained = unit.AntiMechTrained
	if f.AntiMechTrained && f.Design.Kind == unit.Infantry && !f.Design.Mechanized() {
		return min(trained, cmp.Or(f.Design.AntiMech, trained))
	}
	return f.Design.AntiMech
}

// MakesAntiMechAttacks reports whether the unit has the training and the hands for leg and swarm attacks.
func (f *Fighter) MakesAntiMechAttacks() bool { return antiMechSkill(f) > 0 }

// swarmDamage is every trooper's direct fire, none of it missing, and a point for each vibro-claw.
func (s *Strike) swarmDamage() int {
	hundredths := 0
	for _, m := range s.Attacker.Design.Weapons {
		w := m.Weapon()
		if !w.Is(unit.Missile) && !w.SingleUse() && m.Name != unit.AntiPersonnel && !isFieldGun(s.Attacker.Design, w) {
			hundredths += (100*w.Damage[0] + w.PerTrooper) * either(m.Lone, 1, s.Attacker.Troopers())
		}
	}
	return (hundredths+50)/100 + s.Attacker.Design.CountGear(unit.VibroClaw)
}

// burdened is true of Inner Sphere suits that still have missiles in a launcher on their backs.
func (f *Fighter) burdened() bool {
	for i, m := range f.Design.Weapons {
		if m.Pack && !f.Design.Clan && len(f.magazine().liveBins(i)) > 0 {
			return true
		}
	}
	return false
}
