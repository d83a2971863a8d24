package battle

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// Muster finds the force that a typed name means, and gives it as it comes to a battle.
type Muster func(typed string) (Entrant, error)

// Sides musters a side for each typed list of forces. A force's name may be followed by the units that go: "Anvil A1-A3, Hammer".
func (muster Muster) Sides(lists ...string) ([][]Entrant, error) {
	var seen []rules.SheetID
	sides := make([][]Entrant, len(lists))
	for i, list := range lists {
		called, err := muster.callUp(list)
		if err != nil {
			return nil, err
		}
		for _, one := range called {
			if slices.Contains(seen, one.ID) {
				return nil, rules.Refuse("%s is named twice. A force fights once, on one side.", one.Name)
			}
			seen = append(seen, one.ID)
			if one.choice != "" {
				one.Entrant, err = one.part(one.choice)
			}
			if err != nil {
				return nil, err
			}
			sides[i] = append(sides[i], one.Entrant)
		}
	}
	return sides, nil
}

// callUp is a force in a typed list, with the choice of its units that follows it, if any.
type callUp struct {
	Entrant
	choice string
}

// inBrackets reports whether the choice has opened a bracket and not yet closed it.
func (c callUp) inBrackets() bool {
	return strings.LastIndexAny(c.choice, "([") > strings.LastIndexAny(c.choice, ")]")
}

func (muster Muster) callUp(list string) ([]callUp, error) {
	isForce := func(name string) bool {
		found, err := muster(name)
		return err == nil && names.Same(found.Name, name)
	}
	var called []callUp
	for _, item := range typed.Names(strings.ReplaceAll(list, "+", ","), isForce) {
		if last := len(called) - 1; last >= 0 && muster.continues(called[last], item) {
			called[last].choice = strings.TrimPrefix(called[last].choice+", "+item, ", ")
			continue
		}
		next, err := muster.callOne(item)
		if err != nil {
			return nil, err
		}
		called = append(called, next)
	}
	return called, nil
}

// continues reports whether an item of the list names more units of the force before it, and is not a force itself.
func (muster Muster) continues(before callUp, item string) bool {
	if before.inBrackets() {
		return true
	}
	other, noForce := muster.callOne(item)
	if noForce == nil && (other.choice != "" || names.Same(other.Name, item)) {
		return false
	}
	if start := partStart.FindStringIndex(item); start != nil && start[0] == 0 {
		return noForce != nil || before.choice != ""
	}
	_, noUnit := before.part(item)
	return before.choice != "" && noUnit == nil && (noForce != nil || lanceWord.MatchString(before.choice) && len(item) == 1)
}

// callOne reads an item as a force's name. Failing that, it takes the longest name that leaves a choice of units after it.
func (muster Muster) callOne(item string) (callUp, error) {
	whole, refusal := muster(item)
	if refusal == nil {
		return callUp{Entrant: whole}, nil
	}
	const mostTried = 4 // each try reads a force
	starts := partStart.FindAllStringIndex(item, mostTried)
	for _, start := range slices.Backward(starts) {
		name := strings.TrimRight(item[:start[0]], " -")
		if name == "" || strings.ContainsAny(name[len(name)-1:], "([:") {
			continue
		}
		if found, err := muster(name); err == nil {
			return callUp{Entrant: found, choice: item[start[0]:]}, nil
		}
	}
	return callUp{}, refusal
}

// NameApart numbers a rematch, so that a name finds one battle's log.
func NameApart(name string, taken []string) string {
	apart := name
	for n := 2; slices.Contains(taken, apart); n++ {
		apart = fmt.Sprintf("%s (%d)", name, n)
	}
	return apart
}

// Statement gives how the battle is played and any conditions that hold.
func (b *Battle) Statement() []rules.Fact {
	facts := []rules.Fact{TermsSet{Scenario: b.Scenario, Pace: b.Pace, Span: b.Desk.Span, Hour: b.Desk.Hour}}
	for _, role := range where(Roles(), b.BotPlays) {
		facts = append(facts, HandedToBot{Side: b.Side(role).Name})
	}
	if b.Conditions.String() != "" {
		facts = append(facts, ConditionsStated{Conditions: b.Conditions})
	}
	return facts
}
