package combat

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/unit"
)

// Referee rolls the dice of one phase and applies the results. Each call
// labels its dice by unit and purpose, so they do not depend on other units'.
type Referee struct {
	Dice     dice.Roller
	Settings campaign.Settings
	Events   []Event

	rolling dice.Roller
	// shortBy is the margin by which the latest test failed.
	shortBy int
	// by is the unit whose attack is being applied, if any.
	by string
	// onPaper finds where hits land, and leaves the rest to the target's player.
	onPaper bool
}

// Take returns the events since it was last called.
func (r *Referee) Take() []Event {
	events := r.Events
	r.Events = nil
	return events
}

func (r *Referee) record(f *Fighter, fact rules.Fact, major bool) {
	r.Events = append(r.Events, Event{Unit: f.Tag, Fact: fact, Major: major, Rolled: len(r.Dice.Tray().Rolls())})
}

func (r *Referee) log(f *Fighter, fact rules.Fact) { r.record(f, fact, false) }

// major reports what matters, which nothing does to a wreck.
func (r *Referee) major(f *Fighter, fact rules.Fact) { r.record(f, fact, !f.Destroyed()) }

func (r *Referee) begin(f *Fighter, deciding string) {
	r.rolling = r.Dice.For("%s/%s", f.Tag, deciding)
}

func (r *Referee) d6(count int, f *Fighter, purpose string) int {
	return r.rolling.D6(count, strings.TrimSpace(f.Tag+" "+purpose))
}

// test rolls 2D6 against an itemised number, and repeats a failure if Edge is spent on it.
func (r *Referee) test(f *Fighter, purpose Purpose, number rules.Modifiers, use EdgePolicy) bool {
	need := number.Total()
	if need > 12 {
		r.shortBy = need - 12
		r.log(f, SkillRolled{Unit: f.Tag, For: purpose, Number: number})
		return false
	}
	roll := r.d6(2, f, purpose.String())
	if roll < need && r.spendEdge(f, use, purpose, roll) {
		roll = r.d6(2, f, purpose.String()+", with Edge")
	}
	r.shortBy = max(0, need-roll)
	r.log(f, SkillRolled{Unit: f.Tag, For: purpose, Number: number, Roll: roll, Passed: roll >= need})
	return roll >= need
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// settle takes a unit out of the battle once its damage says so.
func (r *Referee) settle(f *Fighter) {
	if f.Destroyed() {
		return
	}
	if why := f.Damage.Destroyed(f.Design); why != "" {
		if f.lost(unit.Head) || f.hits(unit.SlotCockpit) > 0 {
			f.PilotHits = lethalHits
		}
		r.Remove(f, why)
	}
}

// Remove takes a unit out of the battle as destroyed.
func (r *Referee) Remove(f *Fighter, why unit.Loss) {
	if !f.Destroyed() {
		r.major(f, Destroyed{Unit: f.Tag, By: r.by, Why: why})
		f.Out = why
	}
}

// Inspect names what a unit carries that these rules do not automate, for the start of a battle.
func (r *Referee) Inspect(f *Fighter) {
	var extras []string
	for _, extra := range f.Design.Unmodelled {
		if !slices.Contains(extras, extra.Name) {
			extras = append(extras, extra.Name)
		}
	}
	if len(extras) > 0 {
		r.major(f, LeftToGamemaster{Unit: f.Tag, Rule: unmodelledGear, Items: extras})
	}
	if slices.ContainsFunc(f.Design.Weapons, func(m unit.Mount) bool { return m.Name == "iNarc" }) {
		r.major(f, LeftToGamemaster{Unit: f.Tag, Rule: otherPods})
	}
	if f.Has(unit.C3Master) {
		r.major(f, LeftToGamemaster{Unit: f.Tag, Rule: largerNetwork})
	}
}

// Wade names the hull breach that threatens a 'Mech which takes a location with no armor under water.
func (r *Referee) Wade(f *Fighter) {
	for _, s := range f.Design.Sections {
		if l := s.Location; !f.lost(l) && f.Damage.ArmorLeft(f.Design, l, false) == 0 {
			r.leak(f, l)
		}
	}
}

func (r *Referee) leak(f *Fighter, l unit.Location) {
	if f.submerged(l) {
		r.major(f, LeftToGamemaster{Unit: f.Tag, Rule: hullBreach, At: f.place(l)})
	}
}

// EndTurn wakes pilots, lets stun and MASC wear off, and forgets the turn.
func (r *Referee) EndTurn(f *Fighter) {
	r.begin(f, "end")
	if f.Unconscious && !f.Turn.KnockedOut && !f.Destroyed() && r.test(f, Purpose{Roll: wakingRoll}, f.consciousness(), NeverSpend) {
		f.Unconscious = false
		r.major(f, StatusChanged{Unit: f.Tag, Change: woke})
	}
	f.Stunned = max(0, f.Stunned-1) + f.Turn.Stuns
	f.MASCStrain = max(0, f.MASCStrain+either(f.Turn.MASC, 1, -1))
	f.Move, f.Unjamming, f.Turn, f.Phase = Movement{}, false, TurnMarks{}, PhaseMarks{}
}

// EdgePolicy says beforehand which roll a point of Edge repeats, since nothing is asked during resolution.
type EdgePolicy string

// The policies. A unit with none spends its Edge to survive.
const (
	// SpendToSurvive repeats a failed piloting, consciousness, MASC or ammunition roll.
	SpendToSurvive EdgePolicy = "survival"
	// SpendToHit repeats a miss with a heavy attack that was likely enough.
	SpendToHit EdgePolicy = "attack"
	// SpendToDodge makes the enemy repeat a hit with a heavy attack that could well miss.
	SpendToDodge EdgePolicy = "defense"
	// SpendOnAny repeats whichever of those comes first.
	SpendOnAny EdgePolicy = "any"
	NeverSpend EdgePolicy = "never"
)

// EdgePolicies lists the policies, the default first.
func EdgePolicies() []EdgePolicy {
	return []EdgePolicy{SpendToSurvive, SpendToHit, SpendToDodge, SpendOnAny, NeverSpend}
}

func (r *Referee) spendEdge(f *Fighter, use EdgePolicy, purpose Purpose, roll int) bool {
	policy := either(f.EdgePolicy == "", SpendToSurvive, f.EdgePolicy)
	if f.Edge == 0 || f.Destroyed() || use == NeverSpend || policy != use && policy != SpendOnAny {
		return false
	}
	f.Edge--
	r.major(f, EdgeSpent{Unit: f.Tag, For: purpose, Roll: roll})
	return true
}

// toHit rolls an attack, which either side may have repeated once with Edge.
func (r *Referee) toHit(attacker, target *Fighter, what string, need int, damage float64) int {
	const heavy, likelyUpTo, doubtfulFrom = 8, 8, 7
	purpose := Purpose{Roll: toHitRoll, Attack: what}
	enemys := Purpose{Roll: toHitRoll, Attack: what, Enemy: attacker.Tag}
	roll := r.d6(2, attacker, purpose.String())
	switch {
	case damage < heavy:
	case roll < need && need <= likelyUpTo && r.spendEdge(attacker, SpendToHit, purpose, roll),
		roll >= need && need >= doubtfulFrom && r.spendEdge(target, SpendToDodge, enemys, roll):
		return r.d6(2, attacker, purpose.String()+", with Edge")
	}
	return roll
}
