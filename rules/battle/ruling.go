package battle

import (
	"cmp"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
)

// Ruling is a change that a gamemaster enters by hand, such as damage or a building, as a type of
// the rule set's own. It names units by their tags, since whoever makes it has only a view.
type Ruling interface {
	// AppliedBy gives the rule set that knows the ruling, with no state.
	AppliedBy() Arbiter
	// Concerns gives the one unit that the ruling is about, if there is one.
	Concerns() turn.Tag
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
func (ump Umpire) Rule(ruling Ruling, m Moment) (report *Report, ruled Ruled, err error) {
	b := ump.b
	if name := ruling.AppliedBy().Profile().Name; name != b.Field.Name() {
		return nil, ruled, fmt.Errorf("a ruling for %s was made under %s", name, b.Field.Name())
	}
	roll := ump.diceFor(ruling.Concerns(), m)
	report, err = ump.ByHand(m, func(r *Report) (err error) {
		ruled, err = b.Field.ruleSet.(Arbiter).Rule(b, ruling, roll, r)
		return err
	})
	ruled.Settled = ruled.Settled && b.Result == nil
	return report, ruled, err
}

// diceFor labels a ruling's dice by how many the unit has had, so that one which is taken back and made again rolls the same.
func (ump Umpire) diceFor(unit turn.Tag, m Moment) dice.Roller {
	b := ump.b
	if b.Rulings == nil {
		b.Rulings = map[turn.Tag]int{}
	}
	b.Rulings[unit]++
	return b.roller(m.Dice).For("ruling %d", b.Rulings[unit]).For("%s", cmp.Or(unit, "field"))
}
