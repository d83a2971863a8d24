package battle

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// Ruling is a change that a gamemaster enters by hand, such as damage or a building, as a type of
// the rule set's own. It names units by their tags, since whoever makes it has only a view.
type Ruling interface {
	// AppliedBy gives the rule set that knows the ruling, with no state.
	AppliedBy() Arbiter
}

// Arbiter is a rule set that takes rulings.
type Arbiter interface {
	RuleSet
	// Rule applies one of its own rulings to the whole battle.
	Rule(b *Battle, ruling Ruling, roll dice.Roller, r *Report) (Ruled, error)
}

// Ruled is what a ruling came to.
type Ruled struct {
	// Headline heads its journal entry, which is kept to the headline's audience.
	Headline rules.Event
	// Settled is set when the open window waited for nothing but this.
	Settled bool
}

// Rule has the rule set apply a ruling, which may decide the battle.
func (ump Umpire) Rule(ruling Ruling, roll dice.Roller, m Moment) (report *Report, ruled Ruled, err error) {
	b := ump.b
	if name := ruling.AppliedBy().Profile().Name; name != b.Field.Name() {
		return nil, ruled, fmt.Errorf("a ruling for %s was made under %s", name, b.Field.Name())
	}
	report, err = ump.ByHand(m, func(r *Report) (err error) {
		ruled, err = b.Field.ruleSet.(Arbiter).Rule(b, ruling, roll, r)
		return err
	})
	ruled.Settled = ruled.Settled && b.Result == nil
	return report, ruled, err
}
