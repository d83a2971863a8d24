package dice

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"adjutant/rules"
)

// pool is some dice of one size. Whatever order its marks were typed in, it
// rerolls, then keeps, then explodes the kept dice, as MechWarrior's checks do.
type pool struct {
	count, sides int
	// Faces up to rerollUpTo are thrown again, once or until they are higher.
	rerollUpTo   int
	rerollAlways bool
	keep         int
	keepLowest   bool
	// A face of explodeFrom or more is rolled again and added, without limit.
	explodeFrom int
	// With countFrom, the result is how many dice reach it.
	countFrom int
}

func (p pool) check() error {
	switch {
	case p.count < 1 || p.sides < 1:
		return rules.Refuse("There is nothing to roll in %dd%d. Try 2d6.", p.count, p.sides)
	case p.keep < 1 || p.keep > p.count:
		return rules.Refuse("Of %s, keep from 1 to %d, as in 3d10kh2.", rules.Count(p.count, "roll"), p.count)
	case p.explodeFrom != 0 && (p.explodeFrom > p.sides || p.explodeFrom <= (p.sides+1)/2):
		return rules.Refuse("A die can explode on its top faces only, at most half of them, or it might never stop. Try 2d10!.")
	case p.rerollUpTo >= p.sides || p.rerollAlways && p.rerollUpTo > p.sides/2:
		return rules.Refuse("That would reroll too many faces of a D%d. Try 2d6ro1.", p.sides)
	case p.countFrom > p.sides && p.explodeFrom == 0:
		return rules.Refuse("That counts the dice showing %d or more, and a D%d never does. For the total, write vs %d.",
			p.countFrom, p.sides, p.countFrom)
	}
	return nil
}

func (p pool) extent() (int, float64) { return p.count, float64(p.count * p.sides) }

// marks gives each of the pool's marks in its standard spelling, and in words.
func (p pool) marks() (spelling string, words []string) {
	mark := func(spelt string, n int, format string) {
		spelling += spelt + strconv.Itoa(n)
		words = append(words, fmt.Sprintf(format, n))
	}
	if p.rerollAlways {
		mark("rr", p.rerollUpTo, "reroll %d or less until higher")
	} else if p.rerollUpTo > 0 {
		mark("ro", p.rerollUpTo, "reroll %d or less, once")
	}
	if p.keep < p.count && p.keepLowest {
		mark("kl", p.keep, "keep the lowest %d")
	} else if p.keep < p.count {
		mark("kh", p.keep, "keep the highest %d")
	}
	if p.explodeFrom == p.sides {
		spelling += "!"
		words = append(words, fmt.Sprintf("each %d is rolled again and added", p.sides))
	} else if p.explodeFrom > 0 {
		mark("e", p.explodeFrom, "each %d or more is rolled again and added")
	}
	if p.countFrom > 0 {
		mark("t", p.countFrom, "count the dice of %d or more")
	}
	return spelling, words
}

func (p pool) String() string {
	spelling, _ := p.marks()
	return fmt.Sprintf("%dd%d%s", p.count, p.sides, spelling)
}

func (p pool) reading() []string {
	_, words := p.marks()
	return words
}

func (p pool) roll(r Roller, o *Outcome) int {
	dice := p.throw(r)
	p.drop(dice)
	total := 0
	for i := range dice {
		if dice[i].Dropped {
			continue
		}
		value := p.explode(r, &dice[i])
		if p.countFrom == 0 {
			total += value
		} else if value >= p.countFrom {
			total++
		}
	}
	o.show(Step{Pool: dice})
	return total
}

// throw rolls the pool, and rerolls its low faces.
func (p pool) throw(r Roller) []Die {
	dice := make([]Die, p.count)
	for i, face := range r.Roll(p.count, p.sides, "roll").Faces {
		die := Die{Face: face}
		for die.Face <= p.rerollUpTo && (p.rerollAlways || len(die.Rerolled) == 0) {
			die.Rerolled = append(die.Rerolled, die.Face)
			die.Face = r.Roll(1, p.sides, "reroll").Total()
		}
		dice[i] = die
	}
	return dice
}

// drop marks the dice that are not kept. Of two equal faces, the earlier is kept.
func (p pool) drop(dice []Die) {
	best := make([]*Die, len(dice))
	for i := range dice {
		best[i] = &dice[i]
	}
	slices.SortStableFunc(best, func(a, b *Die) int {
		if p.keepLowest {
			return cmp.Compare(a.Face, b.Face)
		}
		return cmp.Compare(b.Face, a.Face)
	})
	for _, die := range best[p.keep:] {
		die.Dropped = true
	}
}

// explode rolls a die again for as long as it explodes, and gives the sum of its faces.
func (p pool) explode(r Roller, die *Die) int {
	sum := die.Face
	for last := die.Face; p.explodeFrom > 0 && last >= p.explodeFrom; {
		last = r.Roll(1, p.sides, "exploding die").Total()
		die.Exploded = append(die.Exploded, last)
		sum += last
	}
	return sum
}
