package regiment

import (
	"slices"
	"strings"

	"adjutant/rules"
)

// Initiative itemises what a side adds to this turn's initiative roll. Every
// regiment on the side contributes, and forcing the initiative is included.
func (s Situation) Initiative(role Role) rules.Modifiers {
	var all rules.Modifiers
	for _, v := range s.viewpoints(role) {
		for _, b := range v.inForce() {
			name, value := v.label(b), v.initiative(b)
			// Two detachments of one regiment bring its clause once.
			if !slices.ContainsFunc(all, func(m rules.Modifier) bool { return m == rules.Modifier{Name: name, Value: value} }) {
				all = all.With(name, value)
			}
		}
	}
	if s.Can(role, Forcing) {
		all = all.With(Forcing.Name(), max(0, s.total(role.Opponent()).LostLastTurn-s.total(role).LostLastTurn))
	}
	return all
}

// InitiativeFollowsFighting reports whether a turn's losses or fire can change a side's next initiative.
func (s Situation) InitiativeFollowsFighting(role Role) bool {
	ofFighting := func(f Fact) bool {
		return slices.Contains([]Fact{Outnumbered, Outnumbering, TwoToOne, CommandLost, HeldFireLastTurn}, f)
	}
	for _, v := range s.viewpoints(role) {
		for _, b := range v.clauses() {
			if b.Initiative != nil && v.mayHold(b.When) && (b.Initiative.PerLosses > 0 || slices.ContainsFunc(b.When.facts(), ofFighting)) {
				return true
			}
		}
	}
	return s.Can(role, Forcing)
}

func (v viewpoint) initiative(b BattleClause) int {
	switch {
	case b.Initiative != nil:
		return b.Initiative.value(v.Contingent, v.battle.Turn)
	case b.Contest != nil && v.Rolls.Contest != nil:
		return v.Rolls.Contest.Initiative
	case b.Study != nil && v.Rolls.Study != nil:
		return v.Rolls.Study.Initiative
	default:
		return 0
	}
}

func (e InitiativeEffect) value(c Contingent, turn int) int {
	value := e.Modifier
	switch {
	case e.PerLosses > 0:
		value *= c.Lost / e.PerLosses
	case e.PerExtraLance:
		value *= max(0, c.Lances-1)
	case e.FadesEvery > 0:
		value -= max(0, turn-1) / e.FadesEvery
	}
	if e.Most > 0 {
		return min(value, e.Most)
	}
	return value
}

// Attack is as much of one attack as clauses ask about.
type Attack struct {
	Kind AttackKind
	// Range is empty for an attack that has no brackets.
	Range       Bracket
	By, Against UnitKind
	// Spotted says that a friendly spotter sees the target, and has given its usual modifier.
	Spotted bool
	// Chosen marks the one attack of a unit's turn that takes a once-a-turn modifier.
	Chosen bool
	// Darkness is what poor light has added to the target number.
	Darkness int
}

// ToHit itemises what a contingent's clauses add to an attack's target number.
func (s Situation) ToHit(role Role, i int, a Attack) rules.Modifiers {
	return s.from(role, i).itemise(func(b BattleClause) int {
		switch {
		case b.ToHit != nil && b.ToHit.fits(a):
			return b.ToHit.Modifier
		case b.Darkness != nil:
			return min(0, *b.Darkness-a.Darkness)
		default:
			return 0
		}
	})
}

func (e ToHitEffect) fits(a Attack) bool {
	fromAir := a.Kind == Strafing && slices.Contains(e.Attacks, AirToGround)
	return (len(e.Attacks) == 0 || slices.Contains(e.Attacks, a.Kind) || fromAir) &&
		(e.Range == "" || e.Range == a.Range) &&
		(e.By == "" || e.By == a.By) &&
		(e.Against == "" || e.Against == a.Against) &&
		(!e.Spotted || a.Spotted) &&
		(!e.Once || a.Chosen)
}

// Piloting itemises what a contingent's clauses add to the target number of a
// piloting roll, given the hazards that call for it, if any.
func (s Situation) Piloting(role Role, i int, hazards ...Hazard) rules.Modifiers {
	faced := func(h Hazard) bool { return slices.Contains(hazards, h) }
	return s.from(role, i).itemise(func(b BattleClause) int {
		if b.Piloting == nil || len(b.Piloting.For) > 0 && !slices.ContainsFunc(b.Piloting.For, faced) {
			return 0
		}
		return b.Piloting.Modifier
	})
}

// WoodsMP itemises the extra MP of a unit that begins its turn in woods and enters only woods.
func (s Situation) WoodsMP(role Role, i int) rules.Modifiers {
	return s.from(role, i).itemise(func(b BattleClause) int { return b.WoodsMP })
}

// FavoursOneAttack reports whether a contingent now has a to-hit modifier that only one attack of each unit may take.
func (s Situation) FavoursOneAttack(role Role, i int) bool {
	return slices.ContainsFunc(s.from(role, i).inForce(), func(b BattleClause) bool { return b.ToHit != nil && b.ToHit.Once })
}

// Behaves reports whether a contingent is now bound to a conduct.
func (s Situation) Behaves(role Role, i int, conduct Conduct) bool {
	return slices.ContainsFunc(s.from(role, i).inForce(), func(b BattleClause) bool { return b.Conduct == conduct })
}

// AirWing gives the contingent whose fighters fly for a side. A regiment with a clause for its
// aircraft brings them to every battle that lets them fly. Any other side needs the AirCover condition.
func (s Situation) AirWing(role Role) (i int, flies bool) {
	if s.Conditions.Holds(role, AirGrounded) || s.Conditions.Holds(role, NoAirCover) {
		return 0, false
	}
	i = slices.IndexFunc(s.side(role), func(c Contingent) bool { return slices.ContainsFunc(c.clauses(), BattleClause.ofAircraft) })
	return max(0, i), i >= 0 || s.Conditions.Holds(role, AirCover)
}

func (b BattleClause) ofAircraft() bool {
	return b.ToHit != nil && (slices.Contains(b.ToHit.Attacks, Strafing) || slices.Contains(b.ToHit.Attacks, AirToGround)) ||
		b.Piloting != nil && slices.Contains(b.Piloting.For, AerospaceControl)
}

func (v viewpoint) itemise(value func(BattleClause) int) rules.Modifiers {
	var all rules.Modifiers
	for _, b := range v.Regiment.Battle {
		// The effect is tested first because the map asks this of every shot that it weighs.
		if n := value(b); n != 0 && (b.Detachment == "" || b.Detachment == v.Detachment) && v.holds(b.When) {
			all = all.With(v.label(b), n)
		}
	}
	return all
}

// label names a modifier by its regiment and its reason: "5th FedCom RCT while outnumbered".
func (v viewpoint) label(b BattleClause) string {
	var reason string
	switch {
	case b.Initiative != nil && b.Initiative.PerLosses > 0:
		reason = "for its losses"
	case b.Initiative != nil && b.Initiative.PerExtraLance:
		reason = "for its extra lances"
	case b.Contest != nil:
		reason = "for its " + b.Contest.Skill + " check"
	case b.Study != nil:
		reason = "for its checks before the battle"
	case b.ToHit != nil:
		reason = b.ToHit.limits()
	case b.Piloting != nil:
		reason = b.Piloting.limits()
	}
	// The role is no news, and of several alternatives only those that are so are the reason.
	when := b.When
	when.Role = ""
	when.Any = slices.DeleteFunc(slices.Clone(when.Any), func(f Fact) bool { return !v.is(f) })
	return phrase(v.Regiment.Name, reason, strings.Join(when.parts(), " and "))
}
