package force

import (
	"slices"

	"adjutant/rules/unit"
)

// These are house rules, set by the bot's battles against itself.
const (
	// bulkPercent is how far a match's armor and structure may be from the other force's before it is rolled further.
	bulkPercent = 10
	// bulkPerValue is how many percent of armor and structure one percent of Battle Value makes up for.
	bulkPerValue = 3
	// A match is lopsided if one side has less than lopsidedPercent of the other's armor and structure.
	lopsidedPercent = 75
)

// bulk is the armor and structure that some units have left. Troops and those that cannot fight count for nothing.
func bulk(units ...*Unit) (points int) {
	for _, u := range units {
		if u.Unfit() != "" || u.Design.Kind.IsTroops() {
			continue
		}
		for _, s := range u.Design.Sections {
			points += u.Damage.ArmorLeft(&u.Design, s.Location, false) + u.Damage.StructureLeft(&u.Design, s.Location)
		}
	}
	return points
}

// evenBulk brings a force of the right Battle Value nearer a bulk. If it stays lopsided, the value may stray twice as far.
// Value alone makes a poor match of light 'Mechs with big guns, such as the Clans': they are shot down before the guns tell.
func (b balancing) evenBulk(target int) error {
	if target == 0 || b.target == 0 {
		return nil
	}
	if err := b.rerollForBulk(target); err != nil {
		return err
	}
	if has := bulk(b.force.Units()...); 100*min(has, target) >= lopsidedPercent*max(has, target) {
		return nil
	}
	b.allowed *= 2
	return b.rerollForBulk(target)
}

// rerollForBulk rolls slots again, keeping a result that narrows the shortfall and leaves the Battle Value near enough.
func (b balancing) rerollForBulk(target int) error {
	const leastTries, triesPerUnit, shift = 80, 3, 20
	units, gap, has := b.rolled(), b.gap(), bulk(b.force.Units()...)
	shortfall := func(has, gap int) int { return target - has + bulkPerValue*gap*target/b.target }
	for try := 0; 100*abs(shortfall(has, gap)) > bulkPercent*target && try < max(leastTries, triesPerUnit*len(units)); try++ {
		// Two slots are rolled together, so that one can pay for the other's weight.
		first, second := units[try%len(units)], units[(try+try/len(units))%len(units)]
		pair := slices.Compact([]*Unit{first, second})
		was, short := [2]Unit{*first, *second}, shortfall(has, gap)
		newHas, newGap := has-bulk(pair...), gap+b.worth(pair)
		classes := [2]unit.Class{unit.ClassOf(first.Tons + max(-shift, min(short, shift))), unit.ClassOf(second.Tons)}
		for i, u := range pair {
			if err := b.redraw(u, classes[i]); err != nil {
				return err
			}
		}
		newHas, newGap = newHas+bulk(pair...), newGap-b.worth(pair)
		// Only the whole force shows what the change does to C3 and TAG, but that is slow, so it is asked last.
		if abs(shortfall(newHas, newGap)) < abs(short) && b.near(newGap) && b.near(b.gap()) {
			has, gap = newHas, b.gap()
		} else {
			*first, *second = was[0], was[1]
		}
	}
	return nil
}

func (b balancing) worth(units []*Unit) (sum int) {
	for _, u := range units {
		sum += b.by.ofUnit(u)
	}
	return sum
}
