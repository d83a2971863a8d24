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

func (f *Fighter) topple(reason Reason) { f.Phase.Toppled = reason }

// PilotingNumber itemises a piloting or driving roll: skill, damage, this phase's upsets, and the extras.
func (f *Fighter) PilotingNumber(extra rules.Modifiers) rules.Modifiers {
	t := newTally("piloting", f.Piloting)
	if f.isMech() {
		legs, gyro := f.legs(), f.hits(unit.SlotGyro)
		t.add(either(gyro > 1, "gyro destroyed", "gyro hit"), 3*min(gyro, 2))
		t.add("hip hit", 2*legs.hips)
		t.add("leg actuator hit", legs.actuators)
		t.addIf(legs.crippled, "leg destroyed", 5)
		t.addIf(f.Design.Motive == unit.Quad && legs.lost == 0, "four legs", -2)
	}
	v := f.Damage.Vehicle
	t.add("motive damage", v.DrivingPenalty())
	t.addIf(v.Driver, either(f.Design.Kind == unit.VTOL, "pilot hit", "driver hit"), 2)
	t.addIf(v.Commander && f.Design.Kind != unit.VTOL, "commander hit", 1)
	t.addIf(slices.Contains(v.Stabilizers, unit.Rotor), "flight stabilizer hit", 3)
	for _, upset := range f.Phase.Upsets {
		t.add(string(upset.Reason), upset.Modifier)
	}
	t.addAll(f.PilotingBonus)
	t.addAll(extra)
	return t.number()
}

// Piloting makes a piloting or driving roll, and reports whether it passed. What a failure does is the caller's.
func (r *Referee) Piloting(f *Fighter, reason Reason, extra rules.Modifiers) bool {
	r.begin(f, "piloting/"+string(reason))
	return r.pilot(f, reason, extra)
}

// Swerve makes the roll for turning at speed, and returns the margin by which it failed, or 0.
func (r *Referee) Swerve(f *Fighter, reason Reason, extra rules.Modifiers) (margin int) {
	if r.Piloting(f, reason, extra) {
		return 0
	}
	return max(1, r.shortBy)
}

func (r *Referee) pilot(f *Fighter, reason Reason, extra rules.Modifiers) bool {
	purpose := Purpose{Roll: pilotingRoll, Reason: reason}
	if f.Unconscious || f.Shutdown && !f.Phase.ShutDown {
		r.log(f, RollForfeited{Unit: f.Tag, For: purpose, Unconscious: f.Unconscious})
		return false
	}
	return r.test(f, purpose, f.PilotingNumber(extra), SpendToSurvive)
}

// MoveRisk says why running or jumping in a mode would call for a piloting roll, or is empty.
func (f *Fighter) MoveRisk(mode Mode) Reason {
	if !f.isMech() || mode == Still || mode == Walk {
		return ""
	}
	switch legs := f.legs(); {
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
	r.begin(f, "balance")
	if f.Phase.Toppled != "" {
		return true, r.fall(f, 0, f.Phase.Toppled)
	}
	for _, upset := range owed {
		if !r.pilot(f, upset.Reason, nil) {
			return true, r.fall(f, 0, upset.Reason)
		}
	}
	return false, 0
}

// Stand has a prone 'Mech try to get up. If it falls again, turn is as for Fall.
func (r *Referee) Stand(f *Fighter, extra rules.Modifiers) (stood bool, turn int) {
	if !f.CanStand() {
		r.major(f, StatusChanged{Unit: f.Tag, Change: stayedDown})
		return false, 0
	}
	r.begin(f, "standing")
	f.Turn.Heat++
	if sure := f.Design.Motive == unit.Quad && f.legs().lost == 0; !sure && !r.pilot(f, standingUp, extra) {
		return false, r.fall(f, 0, tryingToStand)
	}
	f.Prone, f.Phase.Toppled, f.Phase.Settled = false, "", len(f.Phase.Upsets)
	r.major(f, StatusChanged{Unit: f.Tag, Change: stoodUp})
	return true, 0
}

// Fall drops a unit that many levels, 0 within its own hex, and returns the hexsides to the right that it now faces.
func (r *Referee) Fall(f *Fighter, levels int) (turn int) {
	r.begin(f, "fall")
	return r.fall(f, levels, "")
}

func (r *Referee) fall(f *Fighter, levels int, reason Reason) (turn int) {
	turn = r.d6(1, f, "facing after a fall") - 1
	r.crash(f, levels, [...]Side{Front, Right, Right, Rear, Left, Left}[turn], reason)
	return turn
}

func (r *Referee) crash(f *Fighter, levels int, side Side, reason Reason) {
	points := divideUp(f.Design.Tons, 10) * (levels + 1)
	if f.Depth > 0 {
		points /= 2
	}
	r.major(f, Fell{Unit: f.Tag, Levels: levels, Reason: reason, Side: side, Damage: f.Toll(points)})
	f.Prone = f.isMech()
	// The pilot's roll is for the fall itself, before its damage can add to it.
	hurt := f.isMech() && !f.Destroyed() && !r.pilot(f, avoidingInjury, rules.Modifiers{}.With("height", max(0, levels-1)))
	r.inflict(f, Harm{Points: points, Group: 5, Side: side})
	if hurt {
		r.hurtPilot(f, 1, falling)
	}
}

func (f *Fighter) consciousness() rules.Modifiers {
	return rules.Modifiers{{Name: "pilot hits", Value: [...]int{2, 3, 5, 7, 10, 11, 13}[f.PilotHits]}}
}

// hurtPilot gives a 'Mech's pilot hits, with a consciousness roll for each.
func (r *Referee) hurtPilot(f *Fighter, hits int, cause Cause) {
	if hits <= 0 || f.PilotHits == lethalHits {
		return
	}
	total := min(lethalHits, f.PilotHits+hits)
	r.major(f, PilotHurt{Unit: f.Tag, By: r.by, Cause: cause, Hits: total - f.PilotHits, Total: total})
	if total == lethalHits {
		f.PilotHits = total
		r.Remove(f, unit.PilotKilled)
	}
	for f.PilotHits < total {
		f.PilotHits++
		if !f.Unconscious && !f.Destroyed() && !r.test(f, Purpose{Roll: consciousnessRoll}, f.consciousness(), SpendToSurvive) {
			f.Unconscious, f.Turn.KnockedOut = true, true
			r.major(f, StatusChanged{Unit: f.Tag, Change: knockedOut})
		}
	}
}
