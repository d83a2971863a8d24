package regiment

import (
	"fmt"
	"slices"

	"adjutant/rules"
)

const unitsInCompany = 12

// Situation holds the facts of a battle that clauses ask about, at one moment.
// Its methods take a role and, where the answer is one regiment's, an index
// into that side's contingents.
type Situation struct {
	Scenario Scenario
	// Turn is 0 during set-up.
	Turn               int
	Conditions         Conditions
	Attacker, Defender []Contingent
	// Mapped says that the ground has been read from a map, so nobody need be asked about it.
	Mapped bool
}

// Contingent is all that one regiment, or one detachment of it, has on a side.
// Units of no regiment make a contingent with the zero Regiment.
type Contingent struct {
	Regiment   Regiment
	Detachment string
	// Units, Infantry and Lances are as brought to the battle, reserves included.
	Units, Infantry, Lances int
	// OnMap includes hidden units, and leaves out those moving off the map.
	OnMap, Reserve, Lost, LostLastTurn int
	// Entered counts the units that have come on from reserve.
	Entered int
	// Facts are what the contingent has declared or brought about, and HoverOrJump.
	Facts []Fact
	Rolls Rolls
	// Officer makes the skill checks before the battle. With none, they are not made.
	Officer Officer
	// Characters make the checks that a clause asks of everyone. With none, the Officer does.
	Characters []Officer
}

func (s Situation) side(role Role) []Contingent {
	if role == Attacker {
		return s.Attacker
	}
	return s.Defender
}

// total adds up a side's counts.
func (s Situation) total(role Role) (sum Contingent) {
	for _, c := range s.side(role) {
		sum.OnMap += c.OnMap
		sum.LostLastTurn += c.LostLastTurn
	}
	return sum
}

// clauses lists the contingent's battle clauses, whether or not they hold.
func (c Contingent) clauses() []BattleClause {
	return slices.DeleteFunc(slices.Clone(c.Regiment.Battle), func(b BattleClause) bool {
		return b.Detachment != "" && b.Detachment != c.Detachment
	})
}

// viewpoint is the situation as one contingent sees it.
type viewpoint struct {
	Contingent
	battle Situation
	role   Role
}

func (s Situation) from(role Role, i int) viewpoint {
	return viewpoint{Contingent: s.side(role)[i], battle: s, role: role}
}

func (s Situation) viewpoints(role Role) []viewpoint {
	all := make([]viewpoint, len(s.side(role)))
	for i := range all {
		all[i] = s.from(role, i)
	}
	return all
}

// inForce lists the clauses whose conditions hold.
func (v viewpoint) inForce() []BattleClause {
	return slices.DeleteFunc(v.clauses(), func(b BattleClause) bool { return !v.holds(b.When) })
}

func (v viewpoint) holds(c Condition) bool {
	return (c.Role == "" || c.Role == v.role) &&
		(c.Except == "" || c.Except != v.battle.Scenario) &&
		!slices.ContainsFunc(c.All, func(f Fact) bool { return !v.is(f) }) &&
		(len(c.Any) == 0 || slices.ContainsFunc(c.Any, v.is)) &&
		!slices.ContainsFunc(c.None, v.is) &&
		(c.In == "" || v.battle.Conditions.in(c.In)) &&
		(c.Outside == "" || !v.battle.Conditions.in(c.Outside)) &&
		(c.Over == 0 || v.Units > c.Over*unitsInCompany) &&
		(c.UpTo == 0 || v.Units <= c.UpTo*unitsInCompany) &&
		(c.Roll.Dice == 0 || c.Roll.From <= v.Rolls.Luck && v.Rolls.Luck <= c.Roll.To)
}

func (v viewpoint) is(f Fact) bool {
	if slices.Contains(v.Facts, f) || v.battle.Conditions.Holds(v.role, f) {
		return true
	}
	ours, theirs := v.battle.total(v.role).OnMap, v.battle.total(v.role.Opponent()).OnMap
	switch f {
	case Outnumbered:
		return ours < theirs
	case Outnumbering:
		return ours > theirs
	case TwoToOne:
		return ours > theirs && ours >= 2*theirs
	case HalfInReserve:
		return v.Reserve > 0 && v.Reserve >= v.Units/2
	case HalfEntered:
		return v.Entered > 0 && v.Entered >= v.Units/2
	case MostInReserve:
		return 2*v.Reserve > v.Units
	case AllyAFFC:
		return slices.ContainsFunc(v.battle.side(v.role), func(c Contingent) bool {
			return c.Regiment.Name != "" && c.Regiment.Name != v.Regiment.Name
		})
	default:
		return false
	}
}

func (c Condition) facts() []Fact { return slices.Concat(c.All, c.Any, c.None) }

// without leaves out the parts of the condition that ask about some facts.
func (c Condition) without(open func(Fact) bool) Condition {
	c.All = slices.DeleteFunc(slices.Clone(c.All), open)
	c.None = slices.DeleteFunc(slices.Clone(c.None), open)
	if slices.ContainsFunc(c.Any, open) {
		c.Any = nil
	}
	return c
}

// mayHold reports whether the course of the battle can make the condition hold.
func (v viewpoint) mayHold(c Condition) bool {
	return v.holds(c.without(func(f Fact) bool { return f.term().Kind == playFact }))
}

// Asks reports whether a clause of the contingent turns on a fact in this
// battle. One that asks about CommandLost needs a command unit; one that asks
// about Preplanned, InFours or MapsCeded may declare it.
func (s Situation) Asks(role Role, i int, f Fact) bool {
	v := s.from(role, i)
	return slices.ContainsFunc(v.clauses(), func(b BattleClause) bool {
		return slices.Contains(b.When.facts(), f) && v.mayHold(b.When)
	})
}

// Questions lists the conditions that matter to these regiments and have not
// been stated, each as the words to type, with the regiments that it matters to.
func (s Situation) Questions() []string {
	var order []string
	askers := map[string][]string{}
	for _, role := range []Role{Attacker, Defender} {
		for _, v := range s.viewpoints(role) {
			for _, words := range v.questions() {
				if askers[words] == nil {
					order = append(order, words)
				}
				if !slices.Contains(askers[words], v.Regiment.Name) {
					askers[words] = append(askers[words], v.Regiment.Name)
				}
			}
		}
	}
	for i, words := range order {
		order[i] = fmt.Sprintf("%s (%s)", words, rules.AllOf(askers[words]))
	}
	return order
}

func (v viewpoint) questions() []string {
	var all []string
	for _, b := range v.clauses() {
		if !v.holds(Condition{Role: b.When.Role, Except: b.When.Except, Over: b.When.Over, UpTo: b.When.UpTo}) {
			continue
		}
		for _, f := range b.When.facts() {
			if shown := v.battle.Mapped && f.term().Kind == groundFact; f.stated() && !shown && !v.is(f) {
				all = append(all, f.term().Words[0])
			}
		}
		for _, place := range []string{b.When.In, b.When.Outside} {
			switch {
			case place == "" || v.battle.Conditions.in(place):
			case isRegion(place) && len(v.battle.Conditions.Regions) == 0:
				all = append(all, "region "+place)
			case !isRegion(place) && v.battle.Conditions.World == "":
				all = append(all, "world "+place)
			}
		}
	}
	return all
}
