package battletech

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// mostRoutine is how many plain moves, plain hits or misses a report tells one by one. Two lances stay under it.
const mostRoutine = 12

// sentence is a fact, or a total of several.
type sentence interface{ Words(rules.Names) words.Text }

// Story words a report's lines for a phone: under the pilots' names, and with totals in place of repeats.
func Story(view *battle.Battle, events []rules.Event, names rules.Names) (lines []words.Text) {
	facts := make([]sentence, len(events))
	for i, e := range events {
		facts[i] = e.Fact
	}
	var last turn.Tag
	for _, fact := range withTotals(abridged(facts)) {
		line, tag := fact.Words(names), subjectOf(fact)
		if pilot := pilotOf(view, tag); pilot != "" && tag != last {
			line = slices.Concat(words.Bold("%s:", pilot).Plain(" "), line)
		}
		if victor := victorOver(view, fact); pilotOf(view, victor) != "" {
			line = line.Plain(" The kill goes to ").Bold("%s", pilotOf(view, victor)).Plain(" in %s.", victor)
		}
		lines = append(lines, line)
		last = tag
	}
	return lines
}

// subjectOf gives the unit whose tag begins a fact's sentence, or nothing.
func subjectOf(fact sentence) turn.Tag {
	switch f := fact.(type) {
	case Moved:
		return f.Unit
	case Arrived:
		return f.Unit
	case Incident:
		return f.Unit
	case CrewNews:
		return f.Unit
	case TroopNews:
		return f.Unit
	case AmmoDumped:
		return f.Unit
	case VolleyTaken:
		return f.Unit.Tag
	case blows:
		return turn.Tag(f.Unit)
	case combat.Harmed:
		return turn.Tag(f.Unit)
	case combat.Fell:
		return turn.Tag(f.Unit)
	case combat.LocationLost:
		return turn.Tag(f.Unit)
	case combat.CriticalHit:
		return turn.Tag(f.Unit)
	case combat.Exploded:
		return turn.Tag(f.Unit)
	case combat.PilotHurt:
		return turn.Tag(f.Unit)
	case combat.StatusChanged:
		return turn.Tag(f.Unit)
	case combat.Overheated:
		return turn.Tag(f.Unit)
	case combat.Destroyed:
		return turn.Tag(f.Unit)
	}
	return ""
}

// pilotOf gives a pilot's name, if the view knows it.
func pilotOf(view *battle.Battle, tag turn.Tag) string {
	u := view.Unit(tag)
	if u == nil {
		return ""
	}
	pilot := fielded.Of(u).Came.Pilot
	return cmp.Or(pilot.Name, pilot.Callsign)
}

// victorOver gives the enemy that has the kill, if the fact is one.
func victorOver(view *battle.Battle, fact sentence) turn.Tag {
	_, destroyed := fact.(combat.Destroyed)
	volley, _ := fact.(VolleyTaken)
	if u := view.Unit(subjectOf(fact)); u != nil && (destroyed || volley.Out != "") {
		return u.By
	}
	return ""
}

// withTotals adds each blow, and each harm, to the last of its kind in the same phase.
func withTotals(facts []sentence) (told []sentence) {
	phase := 0
	for _, fact := range facts {
		switch f := fact.(type) {
		case battle.Heading:
			phase = len(told)
		case battle.InitiativeTied:
			told = append(told[:phase], slices.DeleteFunc(told[phase:], isInitiativeRoll)...) // the log has the rolls that settled nothing
		case combat.BlowMade:
			fact = blows{f, 1}
		}
		if !addTo(told[phase:], fact) {
			told = append(told, fact)
		}
	}
	return told
}

func isInitiativeRoll(fact sentence) bool {
	_, is := fact.(battle.InitiativeRolled)
	return is
}

func addTo(told []sentence, fact sentence) (added bool) {
	for i, earlier := range told {
		switch total := earlier.(type) {
		case blows:
			next, alike := fact.(blows)
			if alike && next.Unit == total.Unit && next.Target == total.Target && next.Blow.Kind == total.Blow.Kind && next.Hit == total.Hit {
				total.Damage.Points += next.Damage.Points
				told[i] = blows{total.BlowMade, total.count + 1}
				return true
			}
		case combat.Harmed:
			next, alike := fact.(combat.Harmed)
			if alike && next.Unit == total.Unit && next.Cause == total.Cause && next.Source == total.Source {
				total.Damage.Points += next.Damage.Points
				told[i] = total
				return true
			}
		}
	}
	return false
}

// blows is a unit's like blows at one target.
type blows struct {
	combat.BlowMade
	count int
}

func (f blows) Words(names rules.Names) words.Text {
	switch {
	case f.count == 1:
		return f.BlowMade.Words(names)
	case f.Hit:
		return words.Plain("%s hits %s with a %s ×%d: %s in all.", f.Unit, f.Target, f.Blow.Kind, f.count, f.Damage)
	}
	return words.Plain("%s misses %s with a %s ×%d.", f.Unit, f.Target, f.Blow.Kind, f.count)
}

// summary stands for many facts.
type summary string

func (s summary) Words(rules.Names) words.Text { return words.Plain("%s", string(s)) }

// abridged sums up the routine of a large battle, so that what mattered stands out.
func abridged(facts []sentence) []sentence {
	facts = sumUp(facts, func(f Moved) bool { return !f.Short }, func(moves []Moved) summary {
		return summary("The map shows the moves of " + rules.Count(len(moves), "unit") + ".")
	})
	onlyArmor := func(f VolleyTaken) bool {
		return f.Out == "" && !f.Platoon && len(f.Effects)+len(f.Criticals)+len(f.Stripped) == 0
	}
	facts = sumUp(facts, onlyArmor, func(volleys []VolleyTaken) summary {
		each := make([]string, len(volleys))
		for i, volley := range volleys {
			points := 0
			for _, hit := range volley.Hits {
				points += hit.Damage
			}
			each[i] = fmt.Sprintf("%s (%d)", volley.Unit.Tag, points)
		}
		return summary("Damage to armor only: " + strings.Join(each, ", ") + ".")
	})
	for i, fact := range facts {
		if missed, _ := fact.(VolleysMissed); len(missed.Salvos) > mostRoutine {
			facts[i] = summary(fmt.Sprintf("No hits: %d volleys.", len(missed.Salvos)))
		}
	}
	return facts
}

// sumUp gives a summary in place of each phase's routine facts of a kind, if the report has too many of them.
func sumUp[T sentence](facts []sentence, routine func(T) bool, sum func([]T) summary) []sentence {
	var shorter []sentence
	var run []T
	count, place := 0, 0
	for _, fact := range facts {
		f, ofKind := fact.(T)
		if _, heading := fact.(battle.Heading); heading {
			run = nil
		}
		if !ofKind || !routine(f) {
			shorter = append(shorter, fact)
			continue
		}
		if run == nil {
			place = len(shorter)
			shorter = append(shorter, nil)
		}
		run = append(run, f)
		shorter[place] = sum(run)
		count++
	}
	if count <= mostRoutine {
		return facts
	}
	return shorter
}
