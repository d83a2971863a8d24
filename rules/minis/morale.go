package minis

import (
	"adjutant/rules"
	"adjutant/rules/combat"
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
	number := rules.Modifiers{{Name: string(n.Experience), Value: map[Experience]int{Green: 9, Regular: 6, Veteran: 4, Elite: 2}[n.Experience]}}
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

// morale makes the check that losses force, and reports whether the squad held.
func (u *umpire) morale(p *piece, n Nerve) bool {
	failure := "is broken"
	if n.Broken {
		failure = "is routed, and leaves the table"
	}
	return u.nerve(p, n, "morale check", "passes", failure)
}

// rally reports whether a broken squad pulls itself together.
func (u *umpire) rally(p *piece, n Nerve) bool {
	return u.nerve(p, n, "rally", "rallies", "stays broken")
}

func (u *umpire) nerve(p *piece, n Nerve, purpose, success, failure string) bool {
	number := n.number()
	roll := u.Dice.For("%s/%s", p.Tag, purpose).D6(2, p.Tag+" "+purpose)
	passed, outcome := roll >= number.Total(), failure
	if passed {
		outcome = success
	}
	u.say(p, "%s: needs %s, rolls %d and %s", purpose, combat.Itemise(number), roll, outcome)
	return passed
}
