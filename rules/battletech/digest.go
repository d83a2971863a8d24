package battletech

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Salvo is all of one unit's fire at one target.
type Salvo struct {
	By     turn.Tag `json:"by"`
	At     turn.Tag `json:"at"`
	Hit    bool     `json:"hit,omitzero"`
	Damage int      `json:"damage,omitzero"`
}

func salvosOf(attacks []combat.Attack, outcomes []combat.Outcome) (salvos []Salvo) {
	for i, a := range attacks {
		if o := outcomes[i]; o.Roll != 0 {
			salvos = withSalvo(salvos, Salvo{turn.Tag(a.Attacker.Tag), turn.Tag(a.Target.Tag), o.Hit, o.Damage})
		}
	}
	return salvos
}

// withSalvo adds an attack to any earlier one by the same unit at the same target.
func withSalvo(salvos []Salvo, next Salvo) []Salvo {
	n := slices.IndexFunc(salvos, func(s Salvo) bool { return s.By == next.By && s.At == next.At })
	if n < 0 {
		return append(salvos, next)
	}
	salvos[n].Hit = salvos[n].Hit || next.Hit
	salvos[n].Damage += next.Damage
	return salvos
}

// digest tells simultaneous fire by what it did: a fact for each unit that it changed, the destroyed first, and one for the misses.
func digest(pieces []*piece, salvos []Salvo, events []combat.Event) []rules.Fact {
	var wrecks, others []rules.Fact
	for _, p := range pieces {
		switch taken := volleyTaken(p, salvos, events); {
		case len(taken.Hits)+len(taken.Effects)+len(taken.Criticals) == 0:
		case p.Destroyed():
			wrecks = append(wrecks, taken)
		default:
			others = append(others, taken)
		}
	}
	if misses := slices.DeleteFunc(slices.Clone(salvos), func(s Salvo) bool { return s.Hit }); len(misses) > 0 {
		others = append(others, VolleysMissed{Salvos: misses})
	}
	return append(wrecks, others...)
}

// volleyTaken gathers what befell one unit. Of a wreck, only the hits and any explosion are still news.
func volleyTaken(p *piece, salvos []Salvo, events []combat.Event) VolleyTaken {
	taken := VolleyTaken{Unit: p.unit.Ref(), Platoon: p.platoon(), Out: p.Out}
	for _, salvo := range salvos {
		if salvo.Hit && salvo.At == p.tag() {
			taken.Hits = append(taken.Hits, salvo)
		}
	}
	for _, e := range events {
		if e.Unit != p.Tag || !e.Major {
			continue
		}
		switch fact := e.Fact.(type) {
		case combat.Exploded, combat.BlastContained:
			taken.Effects = append(taken.Effects, rules.Event{Fact: fact})
		case combat.CriticalHit:
			if !p.Destroyed() {
				taken.Criticals = append(taken.Criticals, fact)
			}
		case combat.Effect:
			if !p.Destroyed() {
				taken.Effects = append(taken.Effects, rules.Event{Fact: fact})
			}
		}
	}
	if !p.troops() && !p.Destroyed() {
		taken.locate(p, events)
	}
	return taken
}

// VolleyTaken is all that simultaneous fire did to one unit.
type VolleyTaken struct {
	Unit battle.UnitRef `json:"unit"`
	// Platoon marks a unit whose damage is counted in troopers.
	Platoon bool    `json:"platoon,omitzero"`
	Hits    []Salvo `json:"hits,omitzero"`
	// Effects each hold a combat.Effect.
	Effects   []rules.Event        `json:"effects,omitzero"`
	Criticals []combat.CriticalHit `json:"criticals,omitzero"`
	Out       unit.Loss            `json:"out,omitzero"`
	// Worst is the location that took the most, and Stripped are those that were hit and have no armor left.
	Worst    combat.Place   `json:"worst,omitzero"`
	Stripped []combat.Place `json:"stripped,omitzero"`
}

// Kind implements rules.Fact.
func (VolleyTaken) Kind() rules.FactKind { return "battletech.volley-taken" }

// Words implements rules.Fact.
func (f VolleyTaken) Words(names rules.Names) words.Text {
	var clauses []string
	if len(f.Hits) > 0 {
		clauses = append(clauses, f.hitsClause())
	}
	var effects []combat.Effect
	for _, e := range f.Effects {
		fact, _ := names.Facts.Open(e.Fact) // one that cannot be read is left out, and the log still has it
		if effect, ok := fact.(combat.Effect); ok {
			effects = append(effects, effect)
		}
	}
	clauses = append(clauses, combat.Clauses(effects)...)
	var parts []string
	for _, hit := range f.Criticals {
		parts = append(parts, hit.Part())
	}
	if len(parts) > 0 {
		clauses = append(clauses, rules.Count(len(parts), "critical hit")+": "+strings.Join(combat.Counted(parts), ", "))
	}
	if f.Out != "" {
		return words.Plain("%s is out of the battle: %s. It %s.", f.Unit, f.Out, strings.Join(clauses, "; "))
	}
	return words.Plain("%s %s.%s", f.Unit, strings.Join(clauses, "; "), f.where())
}

// where is a sentence that says where the fire landed, or is empty.
func (f VolleyTaken) where() string {
	bare := make([]string, len(f.Stripped))
	for i, place := range f.Stripped {
		bare[i] = place.String()
	}
	switch {
	case len(bare) > 0:
		return " No armor left: " + strings.Join(bare, ", ") + "."
	case f.Worst != combat.Place{}:
		return " Worst hit: " + f.Worst.String() + "."
	}
	return ""
}

// locate notes the location that took the most, and those that were hit and stand without armor.
func (f *VolleyTaken) locate(p *piece, events []combat.Event) {
	taken := map[combat.Place]int{}
	for _, e := range events {
		hit, isHit := e.Fact.(combat.LocationHit)
		if !isHit || e.Unit != p.Tag {
			continue
		}
		taken[hit.At] += hit.Points
		if taken[hit.At] > taken[f.Worst] {
			f.Worst = hit.At
		}
		if hit.ArmorLeft == 0 && !hit.Rear && !p.Damage.Lost(p.Design, hit.At.Location) && !slices.Contains(f.Stripped, hit.At) {
			f.Stripped = append(f.Stripped, hit.At)
		}
	}
}

// hitsClause gives "takes 44 damage from A2 (19) and B2 (25)".
func (f VolleyTaken) hitsClause() string {
	total := combat.Toll{Troopers: f.Platoon}
	from := make([]string, len(f.Hits))
	for i, hit := range f.Hits {
		total.Points += hit.Damage
		from[i] = string(hit.By)
		if len(f.Hits) > 1 {
			from[i] += fmt.Sprintf(" (%d)", hit.Damage)
		}
	}
	switch {
	case total.Points == 0:
		return "is hit by " + rules.AllOf(from)
	case f.Platoon:
		return fmt.Sprintf("loses %s to %s", total, rules.AllOf(from))
	}
	return fmt.Sprintf("takes %s from %s", total, rules.AllOf(from))
}

// VolleysMissed lists the units whose fire at a target all missed.
type VolleysMissed struct {
	Salvos []Salvo `json:"salvos"`
}

// Kind implements rules.Fact.
func (VolleysMissed) Kind() rules.FactKind { return "battletech.volleys-missed" }

// Words implements rules.Fact.
func (f VolleysMissed) Words(rules.Names) words.Text {
	misses := make([]string, len(f.Salvos))
	for i, salvo := range f.Salvos {
		misses[i] = fmt.Sprintf("%s at %s", salvo.By, salvo.At)
	}
	return words.Plain("No hits: %s.", strings.Join(misses, ", "))
}
