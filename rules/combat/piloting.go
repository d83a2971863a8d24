package combat

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/unit"
)

// lethalHits is the number of hits that kills a pilot.
const lethalHits = 6

// upset owes a piloting roll at the end of the phase. Damage that PilotingNumber already counts adds 0.
func (f *Fighter) upset(reason Reason, modifier int) {
	if f.isMech() {
		f.Phase.Upsets = append(f.Phase.Upsets, Upset{Reason: reason, Modifier: modifier})
	}
}

// PilotingNumber itemises a piloting or driving roll: skill, damage, this phase's upsets, and the extras.
func (f *Fighter) PilotingNumber(extra rules.Modifiers) rules.Modifiers {
	t := f.pilotingTally()
	if f.isMech() {
		legs, gyro := f.frame().legs(), f.hits(unit.SlotGyro)
		t.add(either(gyro > 1, "gyro destroyed", "gyro hit"), 3*min(gyro, 2))
		t.add("hip hit", 2*legs.hips)
		t.add("leg actuator hit", legs.actuators)
		t.addIf(legs.crippled, "leg destroyed", 5)
		t.addIf(f.Design.Motive == unit.Quad && legs.lost == 0, "four legs", -2)
	}
	t.addIf(f.Design.Carries(unit.SmallCockpit), "small cockpit", 1)
	t.addIf(f.Design.Carries(unit.TorsoCockpit), "torso-mounted cockpit", 1)
	t.addIf(f.Design.Carries(unit.HardenedArmor), "hardened armor", 1)
	t.addIf(f.Tased > 0, "taser", 1)
	v := f.Damage.Vehicle
	t.add("motive damage", v.DrivingPenalty())
	t.addIf(v.Driver, either(f.Design.Kind == unit.VTOL, "pilot hit", "driver hit"), 2)
	t.addIf(v.Commander && f.Design.Kind != unit.VTOL, "commander hit", 1)
	t.addIf(slices.Contains(v.Stabilizers, unit.Rotor), "flight stabilizer hit", 3)
	for _, upset := range f.Phase.Upsets {
		t.add(string(upset.Reason), upset.Modifier)
	}
	t.addAll(f.Weather.Piloting(f.body()))
	t.addAll(f.PilotingBonus)
	t.addAll(extra)
	return t.number()
}

// MoveRisk says why running or jumping in a mode would call for a piloting roll, or is empty.
func (f *Fighter) MoveRisk(mode Mode) Reason {
	if !f.isMech() || mode == Still || mode == Walk {
		return ""
	}
	switch legs := f.frame().legs(); {
	case f.hits(unit.SlotGyro) > 0:
		return either(mode == Jump, landingOnGyro, runningOnGyro)
	case legs.hips > 0:
		return either(mode == Jump, landingOnHip, runningOnHip)
	case mode == Jump && legs.actuators+legs.lost > 0:
		return landingOnLeg
	}
	return ""
}

// AfterMove owes the roll for running or jumping with damage, which EndPhase makes.
func (r *Referee) AfterMove(f *Fighter) {
	if risk := f.MoveRisk(f.Move.Mode); risk != "" {
		f.upset(risk, 0)
	}
}

// EndPhase makes the piloting rolls that a phase has left owing, until one
// fails. After a fall, turn is the hexsides to the right that the 'Mech now faces.
func (r *Referee) EndPhase(f *Fighter) (fell bool, turn int) {
	defer func() { f.Phase = PhaseMarks{} }()
	owed := f.Phase.Upsets[f.Phase.Settled:]
	if !f.standing() || f.Destroyed() || len(owed) == 0 && f.Phase.Toppled == "" {
		return false, 0
	}
	b := balance{r.begin(f, "balance")}
	if f.Phase.Toppled != "" {
		return true, b.fall(0, f.Phase.Toppled)
	}
	for _, upset := range owed {
		if !b.holds(upset.Reason, nil) {
			return true, b.fall(0, upset.Reason)
		}
	}
	return false, 0
}

// Stand has a prone 'Mech try to get up. If it falls again, turn is as for Fall.
func (r *Referee) Stand(f *Fighter, extra rules.Modifiers) (stood bool, turn int) {
	if !f.CanStand() {
		r.note(f).status(stayedDown)
		return false, 0
	}
	b := balance{r.begin(f, "standing")}
	f.Turn.Heat++
	if sure := f.Design.Motive == unit.Quad && f.frame().legs().lost == 0; !sure && !b.holds(standingUp, extra) {
		return false, b.fall(0, tryingToStand)
	}
	f.Prone = false
	f.Phase.Toppled = ""
	f.Phase.Settled = len(f.Phase.Upsets)
	b.status(stoodUp)
	return true, 0
}

// Fall drops a unit that many levels, to the bottom of any water or 0 within its own hex,
// and returns the hexsides to the right that it now faces.
func (r *Referee) Fall(f *Fighter, levels int) (turn int) {
	return balance{r.begin(f, "fall")}.fall(levels, "")
}

// Piloting makes a piloting or driving roll, and reports whether it passed. What a failure does is the caller's.
func (r *Referee) Piloting(f *Fighter, reason Reason, extra rules.Modifiers) bool {
	return r.Swerve(f, reason, extra) == 0
}

// Swerve makes the roll for turning at speed, and returns the margin by which it failed, or 0.
func (r *Referee) Swerve(f *Fighter, reason Reason, extra rules.Modifiers) (margin int) {
	return balance{r.begin(f, "piloting/"+string(reason))}.slip(reason, extra)
}

// balance makes a unit's piloting rolls, and its falls.
type balance struct{ ruling }

// slip makes a piloting roll, and returns the margin by which it failed, or 0. One that cannot be tried fails by 1.
func (b balance) slip(reason Reason, extra rules.Modifiers) int {
	f, purpose := b.f, Purpose{Roll: pilotingRoll, Reason: reason}
	if f.Unconscious || f.Shutdown && !f.Phase.ShutDown {
		b.log(RollForfeited{Unit: f.Tag, For: purpose, Unconscious: f.Unconscious})
		return 1
	}
	return b.shortfall(purpose, f.PilotingNumber(extra), SpendToSurvive)
}

func (b balance) holds(reason Reason, extra rules.Modifiers) bool { return b.slip(reason, extra) == 0 }

// fall rolls for the side on which the unit lands.
func (b balance) fall(levels int, reason Reason) (turn int) {
	turn = b.d6(1, "facing after a fall") - 1
	b.crash(levels, [...]Side{Front, Right, Right, Rear, Left, Left}[turn], reason)
	return turn
}

func (b balance) crash(levels int, side Side, reason Reason) {
	f := b.f
	points := f.Weather.FallDamage(f.fallDamage(levels))
	b.major(Fell{Unit: f.Tag, Levels: levels, Reason: reason, Side: side, Damage: f.Toll(points)})
	f.Prone = f.isMech()
	// The pilot's roll is for the fall itself, before its damage can add to it.
	hurt := f.isMech() && !f.Destroyed() && !b.holds(avoidingInjury, rules.Modifiers{}.With("height", max(0, levels-1)))
	damage{ruling: b.ruling}.inflict(Harm{Points: points, Group: 5, Side: side})
	if hurt {
		uncredited(b.ruling).hurtPilot(1, falling)
	}
	uncredited(b.ruling).soak()
}
