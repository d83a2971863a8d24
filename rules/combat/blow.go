package combat

import (
	"adjutant/rules"
	"adjutant/rules/unit"
)

// BlowKind is a kind of physical attack.
type BlowKind string

// The physical attacks.
const (
	Punch          BlowKind = "punch"
	Kick           BlowKind = "kick"
	Hatchet        BlowKind = "hatchet"
	Sword          BlowKind = "sword"
	Melee          BlowKind = "melee weapon"
	Club           BlowKind = "club"
	Push           BlowKind = "push"
	Charge         BlowKind = "charge"
	DeathFromAbove BlowKind = "death from above"
	LegAttack      BlowKind = "leg attack"
	Swarm          BlowKind = "swarm"
)

// BlowKinds lists the physical attacks.
func BlowKinds() []BlowKind {
	return []BlowKind{Punch, Kick, Hatchet, Sword, Push, Charge, DeathFromAbove, LegAttack, Swarm, Club, Melee}
}

// Swung is true of the attacks made with a weapon in the hand.
func (k BlowKind) Swung() bool { return k == Hatchet || k == Sword || k == Melee || k == Club }

// Blow is one physical attack. Punching with both arms is two.
type Blow struct {
	Kind BlowKind `json:"kind"`
	// Limb is the arm or leg used. Left empty, it is the better one.
	Limb unit.Location `json:"limb,omitempty"`
	// Rise is the level of the target's hex less the attacker's.
	Rise int `json:"rise,omitempty"`
}

// Strike is a declared physical attack.
type Strike struct {
	Attacker, Target *Fighter
	Blow             Blow
	// Number is the target number, skill first.
	Number rules.Modifiers
	// Harm is what a hit does, and Recoil the damage that it costs the attacker.
	Harm   Harm
	Recoil int

	// heat is what the attacker's weapon makes, and situation the one in which it was aimed.
	heat      int
	situation Situation
}

// Odds is the chance to hit, from 0 to 1.
func (s Strike) Odds() float64 { return Odds(s.Number.Total()) }

// Expected is the mean damage, misses included. Against a platoon it is in troopers.
func (s Strike) Expected() float64 { return s.Odds() * float64(s.Harm.Points) }

// AimBlow works out a physical attack without dice, or refuses one that the
// rules forbid. Distance, arcs and one kind of attack a turn are the caller's.
func AimBlow(attacker, target *Fighter, blow Blow, s Situation) (Strike, error) {
	if err := attacker.canAct(); err != nil {
		return Strike{}, err
	}
	if err := checkBlow(attacker, target, blow); err != nil {
		return Strike{}, err
	}
	if blow.Limb == "" && (blow.Kind == Punch || blow.Kind == Kick) {
		return betterLimb(attacker, target, blow, s)
	}
	strike := Strike{Attacker: attacker, Target: target, Blow: blow, situation: s}
	strike.Harm = Harm{Side: s.Side, Table: blow.table(target)}
	t := attacker.pilotingTally()
	if err := strike.size(t); err != nil {
		return Strike{}, err
	}
	strike.Harm.Shelter = s.Shelter
	strike.dampen()
	t.attackerMovement(attacker)
	t.targetMovement(target, false)
	if blow.Kind != DeathFromAbove {
		t.addAll(s.Terrain)
	}
	t.targetPosture(attacker, target, 1)
	t.addIf(target.Immobile(), "target immobile", -4)
	t.addIf(target.Design.Kind.IsTroops() && (blow.Kind == Kick || blow.Kind == DeathFromAbove), "target is infantry", 3)
	t.addAll(s.Extra)
	strike.Number = t.number()
	if target.Design.Kind == unit.Infantry {
		strike.Harm.Points = max(1, strike.Harm.Points/10) * either(s.Open, 2, 1)
	}
	return strike, nil
}

func betterLimb(attacker, target *Fighter, blow Blow, s Situation) (Strike, error) {
	legs := blow.Kind == Kick && attacker.Design.Motive != unit.Quad
	blow.Limb = either(legs, unit.RightLeg, unit.RightArm)
	right, err := AimBlow(attacker, target, blow, s)
	blow.Limb = either(legs, unit.LeftLeg, unit.LeftArm)
	if left, leftErr := AimBlow(attacker, target, blow, s); leftErr == nil && (err != nil || left.Expected() > right.Expected()) {
		return left, nil
	}
	return right, err
}

func checkBlow(f, target *Fighter, blow Blow) error {
	kind := blow.Kind
	antiMech, ramming := kind == LegAttack || kind == Swarm, kind == Charge || kind == DeathFromAbove
	switch {
	case antiMech && antiMechSkill(f) == 0:
		return BlowBar{Rule: blowUntrained, Unit: f.Tag}
	case !antiMech && !f.standing() && (kind != Charge || f.Design.Kind != unit.Vehicle):
		return BlowBar{Rule: blowNotStanding, Blow: kind, Unit: f.Tag}
	case target.airborne():
		return BlowBar{Rule: blowTargetAirborne, Unit: target.Tag}
	case (antiMech || ramming) && len(f.Turn.Fired) > 0:
		return BlowBar{Rule: blowHasFired, Blow: kind, Unit: f.Tag}
	case antiMech && f.burdened():
		return BlowBar{Rule: blowBurdened, Blow: kind, Unit: f.Tag}
	case kind == Push && !target.standing():
		return BlowBar{Rule: blowTargetDown, Blow: kind}
	case kind == LegAttack && !target.isMech():
		return BlowBar{Rule: blowTargetLegless, Blow: kind}
	case target.Prone && (kind == Charge || kind.Swung() && blow.Rise == 0):
		return BlowBar{Rule: blowTargetProne, Blow: kind, Unit: target.Tag}
	case (kind == Charge || kind == Swarm) && target.Design.Kind.IsTroops():
		return BlowBar{Rule: blowTargetTroops, Blow: kind}
	case !blow.reaches(target):
		return BlowBar{Rule: blowLevel, Blow: kind, Unit: target.Tag, Rise: blow.Rise}
	}
	return nil
}

// reaches reports whether the target is at a height that the blow can strike.
func (b Blow) reaches(target *Fighter) bool {
	// A standing 'Mech fills its own level and the next. Fists are a level above feet.
	top := b.Rise + either(target.standing(), 1, 0)
	fills := func(level int) bool { return b.Rise <= level && level <= top }
	switch b.Kind {
	case Punch:
		return fills(1)
	case Kick:
		return fills(0)
	case Hatchet, Sword, Melee, Club, Charge:
		return fills(0) || fills(1)
	case Push:
		return b.Rise == 0
	default:
		return true
	}
}

func (b Blow) table(target *Fighter) Table {
	switch {
	case b.Kind == LegAttack:
		return KickTable
	case !target.standing(), b.Kind == Charge:
		return Normal
	case b.Kind == DeathFromAbove, b.Kind == Swarm:
		return PunchTable
	case b.Rise > 0, b.Kind == Kick && b.Rise == 0:
		return KickTable
	case b.Kind == Punch, b.Rise < 0:
		return PunchTable
	default:
		return Normal
	}
}
