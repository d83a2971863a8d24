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

// Sides musters a side for each typed list of forces.
func (muster Muster) Sides(lists ...string) ([][]Entrant, error) {
	isForce := func(name string) bool {
		found, err := muster(name)
		return err == nil && names.Same(found.Name, name)
	}
	var seen []rules.SheetID
	sides := make([][]Entrant, len(lists))
	for i, list := range lists {
		for _, name := range typed.Names(strings.ReplaceAll(list, "+", ","), isForce) {
			entrant, err := muster(name)
			if err != nil {
				return nil, err
			}
			if slices.Contains(seen, entrant.ID) {
				return nil, rules.Refuse("%s is named twice. A force fights once, on one side.", entrant.Name)
			}
			seen = append(seen, entrant.ID)
			sides[i] = append(sides[i], entrant)
		}
	}
	return sides, nil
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
