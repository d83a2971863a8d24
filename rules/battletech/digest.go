package battletech

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/combat"
)

// toll is one unit's fire at one target.
type toll struct {
	by, at string
	hit    bool
	damage int
}

func tollsOf(attacks []combat.Attack, outcomes []combat.Outcome) (tolls []toll) {
	for i, a := range attacks {
		o := outcomes[i]
		if o.Roll == 0 {
			continue
		}
		n := slices.IndexFunc(tolls, func(t toll) bool { return t.by == a.Attacker.Tag && t.at == a.Target.Tag })
		if n < 0 {
			n, tolls = len(tolls), append(tolls, toll{by: a.Attacker.Tag, at: a.Target.Tag})
		}
		tolls[n].hit, tolls[n].damage = tolls[n].hit || o.Hit, tolls[n].damage+o.Damage
	}
	return tolls
}

// digest tells simultaneous fire by what it did: a line for each unit that it changed, the destroyed first, and one for the misses.
func (f *field) digest(attacks []combat.Attack, outcomes []combat.Outcome, events []combat.Event) []string {
	tolls := tollsOf(attacks, outcomes)
	var wrecks, lines, misses []string
	for _, p := range f.Pieces {
		switch news := append(hitsOn(p, tolls), fateOf(p, events)...); {
		case len(news) == 0:
		case p.Destroyed():
			wrecks = append(wrecks, fmt.Sprintf("%s is out of the battle: %s. It %s.", p.unit, p.Out, strings.Join(news, "; ")))
		default:
			lines = append(lines, fmt.Sprintf("%s %s.", p.unit, strings.Join(news, "; ")))
		}
	}
	for _, t := range tolls {
		if !t.hit {
			misses = append(misses, t.by+" at "+t.at)
		}
	}
	if len(misses) > 0 {
		lines = append(lines, "No hits: "+strings.Join(misses, ", ")+".")
	}
	return append(wrecks, lines...)
}

// hitsOn gives "takes 44 damage from A2 (19) and B2 (25)", if anything hit the unit.
func hitsOn(p *piece, tolls []toll) []string {
	hits := slices.DeleteFunc(slices.Clone(tolls), func(t toll) bool { return t.at != p.Tag || !t.hit })
	from, total := make([]string, len(hits)), 0
	for i, t := range hits {
		from[i], total = t.by, total+t.damage
		if len(hits) > 1 {
			from[i] += fmt.Sprintf(" (%d)", t.damage)
		}
	}
	switch {
	case len(hits) == 0:
		return nil
	case total == 0:
		return []string{"is hit by " + rules.AllOf(from)}
	case p.platoon():
		return []string{fmt.Sprintf("loses %s to %s", p.Toll(total), rules.AllOf(from))}
	}
	return []string{fmt.Sprintf("takes %s from %s", p.Toll(total), rules.AllOf(from))}
}

// fateOf gives the clauses for what else befell a unit. Of a wreck, only an explosion is still news.
func fateOf(p *piece, events []combat.Event) (clauses []string) {
	var parts []string
	for _, e := range events {
		if e.Unit != p.Tag || !e.Major {
			continue
		}
		switch fact := e.Fact.(type) {
		case combat.Exploded, combat.BlastContained:
			clauses = append(clauses, fact.(combat.Effect).Clause())
		case combat.CriticalHit:
			if !p.Destroyed() {
				parts = append(parts, fact.Part())
			}
		case combat.Effect:
			if !p.Destroyed() {
				clauses = append(clauses, fact.Clause())
			}
		}
	}
	if len(parts) > 0 {
		clauses = append(clauses, rules.Count(len(parts), "critical hit")+": "+strings.Join(parts, ", "))
	}
	return clauses
}
