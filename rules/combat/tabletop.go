package combat

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/unit"
)

// TrooperNumber adds the standard modifiers to the base number of a trooper whose weapon has a range table of its own.
func TrooperNumber(base rules.Modifier, at Bracket, attacker, target *Fighter, s Situation) rules.Modifiers {
	t := newTally(base.Name, base.Value)
	t.bracket(at.String(), at, target)
	t.targetMovement(target, false)
	t.terrain(target, s)
	t.targetPosture(attacker, target, s.Range)
	t.darkness(s, false)
	t.addIf(target.Immobile(), "target immobile", -4)
	t.addAll(s.Extra)
	return t.number()
}

// Impact is one hit on something that has no record sheet.
type Impact struct {
	// Struck is how many of its missiles or shots arrive, and Damage what they come to.
	Struck, Damage int
}

// Sweep fires a weapon once, with that many rolls to hit. What the hits do is the caller's.
func (r *Referee) Sweep(a Attack, rolls int) (impacts []Impact) {
	bin, loaded := r.load(&a)
	if !loaded {
		return nil
	}
	var first *shooting
	for range rolls {
		s := r.shoot(&a)
		first = cmp.Or(first, s)
		if s.outcome.Hit {
			struck := s.cluster()
			impacts = append(impacts, Impact{struck, a.damageOf(struck)})
		}
	}
	switch {
	case a.Weapon.Family == unit.Streak && len(impacts) == 0:
		a.unload(bin)
	case first != nil:
		// The weapon paid once, so only the first roll shows the cost.
		first.complete()
	}
	return impacts
}

// Against gives the harm as it strikes a target in a situation: on its side, and into any partial cover.
func (h Harm) Against(target *Fighter, s Situation) Harm {
	h.Side = s.Side
	h.cover = s.Cover && target.standing()
	return h
}

// OnPaper finds where the harm lands on a unit whose record sheet its player keeps.
func (h Harm) OnPaper(roller dice.Roller, target *unit.Design) []Hit {
	r := Referee{Dice: roller, onPaper: true}
	return r.Damage(&Fighter{Condition: &Condition{}, Tag: "target", Design: target}, h)
}
