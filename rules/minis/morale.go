package minis

import (
	"adjutant/rules"
)

// Experience is how seasoned a squad is.
type Experience string

// The levels of experience.
const (
	Green   Experience = "green"
	Regular Experience = "regular"
	Veteran Experience = "veteran"
	Elite   Experience = "elite"
)

// Experiences lists the levels, lowest first.
func Experiences() []Experience { return []Experience{Green, Regular, Veteran, Elite} }

// Stress is what a squad has faced this turn.
type Stress struct {
	Mech      bool `json:"mech,omitempty"`
	Artillery bool `json:"artillery,omitempty"`
	Fire      bool `json:"fire,omitempty"`
}

// Nerve is all that bears on a morale check or a rally.
type Nerve struct {
	Experience Experience
	Stress
	Broken, BattleArmor, InBuilding bool
}

// MoraleLosses is how many losses in one turn make a squad check morale: 33% of what it began the turn with, rounded up.
func MoraleLosses(strength int) int { return (33*strength + 99) / 100 }

// number itemises what 2D6 must reach.
func (n Nerve) number() rules.Modifiers {
	base := map[Experience]int{Green: 9, Regular: 6, Veteran: 4, Elite: 2}[n.Experience]
	number := rules.Modifiers{{Name: string(n.Experience), Value: base}}
	add := func(holds bool, name string, value int) {
		if holds {
			number = number.With(name, value)
		}
	}
	add(n.Mech, "'Mech in sight", 1)
	add(n.Artillery, "artillery", 1)
	add(n.Fire, "flamer or fire", 2)
	add(n.Broken, "broken", 1)
	add(n.BattleArmor, "battle armor", -1)
	add(n.InBuilding, "in a building", -2)
	return number
}

// nerveTest is the name of a roll against a squad's nerve, as its dice are labelled.
type nerveTest string

const (
	moraleTest nerveTest = "morale check"
	rallyTest  nerveTest = "rally"
)

// testNerve reports whether a squad holds or, if it is rallying, pulls itself together.
func (u *umpire) testNerve(p *piece, n Nerve, test nerveTest) bool {
	number := n.number()
	roll := u.Dice.For("%s/%s", p.Tag, test).D6(2, p.Tag+" "+string(test))
	passed := roll >= number.Total()
	u.say(p, NerveRolled{Unit: p.Tag, Test: test, Broken: n.Broken, Number: number, Roll: roll, Passed: passed})
	return passed
}
