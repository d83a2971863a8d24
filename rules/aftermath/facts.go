package aftermath

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/force"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{CameHome{}, Salvaged{}, OverTheCap{}, FoughtElsewhere{}}
}

// CameHome is what the battle did to one unit, and what the unit did in it.
type CameHome struct {
	Unit battle.UnitRef `json:"unit"`
	// Strayed marks a unit that was lost for the battle only.
	Strayed bool `json:"strayed,omitempty"`
	// OffRoster marks one that has left its force since the battle began.
	OffRoster bool `json:"off-roster,omitempty"`
	// Redesigned marks one whose design has changed since, so that the damage does not fit it.
	Redesigned bool       `json:"redesigned,omitempty"`
	Harm       Harm       `json:"harm,omitzero"`
	Ammunition []Rounds   `json:"ammunition,omitempty"`
	Pilot      PilotHarm  `json:"pilot,omitzero"`
	Crew       CrewFate   `json:"crew,omitzero"`
	Victims    []turn.Tag `json:"victims,omitempty"`
	// Shares are its parts in the kills that several units made together.
	Shares []Share `json:"shares,omitempty"`
}

// Kind implements rules.Fact.
func (CameHome) Kind() rules.FactKind { return "aftermath.came-home" }

// Words implements rules.Fact.
func (f CameHome) Words(rules.Names) words.Text {
	return words.Plain("%s: %s.", f.Unit, strings.Join(f.clauses(), ", "))
}

func (f CameHome) clauses() []string {
	var clauses []string
	if f.Strayed {
		clauses = append(clauses, "finds its way back")
	}
	if f.OffRoster {
		clauses = append(clauses, "no longer on a roster")
	}
	if f.Redesigned {
		clauses = append(clauses, "has another design by now, which takes none of the damage")
	}
	clauses = append(clauses, f.Harm.clauses()...)
	for _, rounds := range f.Ammunition {
		clauses = append(clauses, rules.Count(rounds.Left, string(rounds.Weapon)+" round")+" left")
	}
	if f.Pilot.Killed {
		clauses = append(clauses, f.Pilot.Name+" killed")
	}
	if f.Pilot.Hits > 0 {
		clauses = append(clauses, f.Pilot.Name+" takes "+rules.Count(f.Pilot.Hits, "hit"))
	}
	clauses = append(clauses, f.Crew.clauses()...)
	return append(clauses, f.killClauses()...)
}

func (f CameHome) killClauses() (clauses []string) {
	var led, helped []string
	for _, victim := range f.Victims {
		if !slices.ContainsFunc(f.Shares, func(share Share) bool { return share.Victim == victim }) {
			led = append(led, string(victim))
		}
	}
	for _, share := range f.Shares {
		text := fmt.Sprintf("%s (%d%% of the damage)", share.Victim, share.Percent)
		if slices.Contains(f.Victims, share.Victim) {
			led = append(led, text)
		} else {
			helped = append(helped, text)
		}
	}
	if len(led) > 0 {
		clauses = append(clauses, "put out "+rules.AllOf(led))
	}
	if len(helped) > 0 {
		clauses = append(clauses, "helped against "+rules.AllOf(helped))
	}
	return clauses
}

// Harm is the damage that a unit takes home. What the battle did not change is left at zero.
type Harm struct {
	Out          unit.Loss `json:"out,omitempty"`
	TroopersLeft int       `json:"troopers-left,omitempty"`
	PercentLeft  *int      `json:"percent-left,omitempty"`
	// Destroyed names the locations lost.
	Destroyed []string `json:"destroyed,omitempty"`
	Criticals int      `json:"criticals,omitempty"`
	// VehicleWas and Vehicle are a vehicle's faults before the battle and after it.
	VehicleWas unit.VehicleDamage `json:"vehicle-was,omitzero"`
	Vehicle    unit.VehicleDamage `json:"vehicle,omitzero"`
}

func (h Harm) clauses() []string {
	if h.Out != "" {
		return []string{fmt.Sprintf("out of action (%s)", h.Out)}
	}
	if h.TroopersLeft > 0 {
		return []string{rules.Count(h.TroopersLeft, "trooper") + " left"}
	}
	var clauses []string
	if h.PercentLeft != nil {
		clauses = append(clauses, fmt.Sprintf("%d%% left", *h.PercentLeft))
	}
	for _, location := range h.Destroyed {
		clauses = append(clauses, location+" destroyed")
	}
	if h.Criticals > 0 {
		clauses = append(clauses, rules.Count(h.Criticals, "critical hit"))
	}
	old := h.VehicleWas.Faults()
	return append(clauses, slices.DeleteFunc(h.Vehicle.Faults(), func(fault string) bool { return slices.Contains(old, fault) })...)
}

// Rounds is the ammunition that is left for a weapon.
type Rounds struct {
	Weapon unit.WeaponName `json:"weapon"`
	Left   int             `json:"left"`
}

// PilotHarm is a pilot's death or new hits. The zero value is neither.
type PilotHarm struct {
	Name   string `json:"name"`
	Killed bool   `json:"killed,omitempty"`
	Hits   int    `json:"hits,omitempty"`
}

// Salvaged is a unit that the enemy has taken.
type Salvaged struct {
	Unit battle.UnitRef `json:"unit"`
	// Captor and Tag are left out of the public news of a secret force.
	Captor string    `json:"captor,omitempty"`
	Tag    force.Tag `json:"tag,omitempty"`
}

// Kind implements rules.Fact.
func (Salvaged) Kind() rules.FactKind { return "aftermath.salvaged" }

// Words implements rules.Fact.
func (f Salvaged) Words(rules.Names) words.Text {
	if f.Captor == "" {
		return words.Plain("%s is taken.", f.Unit)
	}
	return words.Plain("%s joins %s as %s.", f.Unit, f.Captor, f.Tag)
}

// OverTheCap is a unit that the captor's employer takes, since the captor may keep no more.
type OverTheCap struct {
	Unit  battle.UnitRef `json:"unit"`
	Worth rules.CBills   `json:"worth"`
	Cap   rules.CBills   `json:"cap"`
}

// Kind implements rules.Fact.
func (OverTheCap) Kind() rules.FactKind { return "aftermath.over-the-cap" }

// Words implements rules.Fact.
func (f OverTheCap) Words(rules.Names) words.Text {
	if f.Cap == 0 {
		return words.Plain("%s goes to the employer, whose terms allow no salvage.", f.Unit)
	}
	return words.Plain("%s, worth %s, goes to the employer: salvage is capped at %s a battle.", f.Unit, f.Worth, f.Cap)
}
