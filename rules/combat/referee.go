package combat

import (
	"fmt"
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
	// onPaper finds where hits land, and leaves the rest to the target's player.
	onPaper bool
}

// EventKind sorts events.
type EventKind string

// The kinds of event.
const (
	Attacked  EventKind = "attack"
	Rolled    EventKind = "roll"
	Damaged   EventKind = "damage"
	Critical  EventKind = "critical"
	Exploded  EventKind = "explosion"
	Jam       EventKind = "jam"
	Fell      EventKind = "fall"
	Pilot     EventKind = "pilot"
	Heated    EventKind = "heat"
	EdgeSpent EventKind = "edge"
	Destroyed EventKind = "destroyed"
	// Exchanged sums up one unit's fire at one target.
	Exchanged EventKind = "exchange"
	// Manual names a rule that is left to the gamemaster.
	Manual EventKind = "manual"
)

// Event is one thing that happened to a unit, or that it did.
type Event struct {
	Kind EventKind `json:"kind"`
	Unit string    `json:"unit"`
	// Text is a whole sentence that begins with the unit's tag.
	Text string `json:"text"`
	// Major events make the short report. The log has them all.
	Major bool `json:"major,omitempty"`
	// Part is what a critical hit struck.
	Part string `json:"part,omitempty"`
	// Rolled counts the rolls in the tray when it happened, so that a log can set it after its own dice.
	Rolled int `json:"rolled,omitempty"`
}

// Take returns the events since it was last called.
func (r *Referee) Take() []Event {
	events := r.Events
	r.Events = nil
	return events
}

func event(kind EventKind, f *Fighter, major bool, format string, args ...any) Event {
	return Event{Kind: kind, Unit: f.Tag, Major: major, Text: f.Tag + " " + fmt.Sprintf(format, args...) + "."}
}

func (r *Referee) record(e Event) {
	e.Rolled = len(r.Dice.Tray().Rolls())
	r.Events = append(r.Events, e)
}

func (r *Referee) log(kind EventKind, f *Fighter, format string, args ...any) {
	r.record(event(kind, f, false, format, args...))
}

// major reports what matters, which nothing does to a wreck.
func (r *Referee) major(kind EventKind, f *Fighter, format string, args ...any) {
	r.record(event(kind, f, !f.Destroyed(), format, args...))
}

func (r *Referee) critical(f *Fighter, part string, at unit.Location) {
	e := event(Critical, f, !f.Destroyed(), "takes a critical hit: %s (%s)", part, f.Design.Place(at))
	e.Part = part
	r.record(e)
}

func (r *Referee) begin(f *Fighter, deciding string) {
	r.rolling = r.Dice.For("%s/%s", f.Tag, deciding)
}

func (r *Referee) d6(count int, f *Fighter, purpose string) int {
	return r.rolling.D6(count, strings.TrimSpace(f.Tag+" "+purpose))
}

// test rolls 2D6 against an itemised number, and repeats a failure if Edge is spent on it.
func (r *Referee) test(f *Fighter, purpose string, number rules.Modifiers, use EdgePolicy) bool {
	need := number.Total()
	if need > 12 {
		r.shortBy = need - 12
		r.log(Rolled, f, "%s: needs %s, which cannot be rolled", purpose, Itemise(number))
		return false
	}
	roll := r.d6(2, f, purpose)
	if roll < need && r.spendEdge(f, use, purpose, roll) {
		roll = r.d6(2, f, purpose+", with Edge")
	}
	r.shortBy = max(0, need-roll)
	r.log(Rolled, f, "%s: needs %s, rolls %d and %s", purpose, Itemise(number), roll, either(roll >= need, "passes", "fails"))
	return roll >= need
}

// Itemise writes a target number and its parts: "8 (gunnery 4, ran +2, medium range +2)".
func Itemise(number rules.Modifiers) string {
	if len(number) < 2 {
		return fmt.Sprint(number.Total())
	}
	return fmt.Sprintf("%d (%s %d, %s)", number.Total(), number[0].Name, number[0].Value, number[1:])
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
func (r *Referee) Remove(f *Fighter, why string) {
	if !f.Destroyed() {
		r.major(Destroyed, f, "is out of the battle: %s", why)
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
		r.major(Manual, f, "carries %s, whose rules are left to the gamemaster", rules.AllOf(extras))
	}
	if slices.ContainsFunc(f.Design.Weapons, func(m unit.Mount) bool { return m.Name == "iNarc" }) {
		r.major(Manual, f, "fires homing pods from its iNarc: the other pods are left to the gamemaster")
	}
	if f.Has(unit.C3Master) {
		r.major(Manual, f, "links its own lance by C3: a larger network is left to the gamemaster")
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
		r.major(Manual, f, "has a damaged %s under water: a hull breach is left to the gamemaster", f.Design.Place(l))
	}
}

// EndTurn wakes pilots, lets stun and MASC wear off, and forgets the turn.
func (r *Referee) EndTurn(f *Fighter) {
	r.begin(f, "end")
	if f.Unconscious && !f.Turn.KnockedOut && !f.Destroyed() && r.test(f, "roll to wake", f.consciousness(), NeverSpend) {
		f.Unconscious = false
		r.major(Pilot, f, "pilot wakes")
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

func (r *Referee) spendEdge(f *Fighter, use EdgePolicy, purpose string, roll int) bool {
	policy := either(f.EdgePolicy == "", SpendToSurvive, f.EdgePolicy)
	if f.Edge == 0 || f.Destroyed() || use == NeverSpend || policy != use && policy != SpendOnAny {
		return false
	}
	f.Edge--
	r.major(EdgeSpent, f, "spends Edge to repeat the %d rolled for %s", roll, purpose)
	return true
}

// toHit rolls an attack, which either side may have repeated once with Edge.
func (r *Referee) toHit(attacker, target *Fighter, what string, need int, damage float64) int {
	const heavy, likelyUpTo, doubtfulFrom = 8, 8, 7
	purpose := what + " to-hit"
	roll := r.d6(2, attacker, purpose)
	switch {
	case damage < heavy:
	case roll < need && need <= likelyUpTo && r.spendEdge(attacker, SpendToHit, purpose, roll),
		roll >= need && need >= doubtfulFrom && r.spendEdge(target, SpendToDodge, attacker.Tag+" "+purpose, roll):
		return r.d6(2, attacker, purpose+", with Edge")
	}
	return roll
}
