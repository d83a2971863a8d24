package aftermath

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Line is one thing that the aftermath does.
type Line struct {
	rules.Event
	// Units are those whose state it tells of.
	Units []turn.Tag
	// Recap marks a line that repeats what the battle has told.
	Recap bool
}

// Report is how a battle ended, and all that its aftermath does.
type Report struct {
	Verdict             battle.Decided
	Lasted              battle.Lasted
	Attacker, Defender  SideReport
	Salvage, Characters []Line
	// Objectives tells how a mission's ended, and what they pay.
	Objectives []Line
	// Homecoming is what a rule set carries back to its own kind of force.
	Homecoming []Line
	// Contract is what the battle does to the contract that it was fought under.
	Contract []Line
	// Refits tells of the stand-ins that the battle had kept from their real designs.
	Refits []Line
	// Recruiting lists the forces in which a new pilot, who has no name yet, has replaced a prisoner.
	Recruiting []*force.Force
	// House lists the house figures that it rests on.
	House []house.Figure
}

// SideReport is what became of one side's units.
type SideReport struct {
	Toll  battle.Toll
	Units []Line
}

// Side gives a side's part of the report.
func (r *Report) Side(role regiment.Role) *SideReport {
	if role == regiment.Attacker {
		return &r.Attacker
	}
	return &r.Defender
}

// Public gives the report without its secret lines.
func (r Report) Public() Report { return r.without(func(l Line) bool { return l.Audience.Secret() }) }

// Without gives the report without the lines that are kept to an audience.
func (r Report) Without(audience rules.Audience) Report {
	return r.without(func(l Line) bool { return l.Audience == audience })
}

// KeepForcesTo gives another audience to what only the gamemasters would be told of forces. Characters keep their own secrets.
func (r *Report) KeepForcesTo(audience rules.Audience) {
	for _, lines := range [][]Line{r.Objectives, r.Attacker.Units, r.Defender.Units, r.Salvage, r.Contract, r.Refits} {
		for i := range lines {
			if lines[i].Audience == rules.Gamemasters() {
				lines[i].Audience = audience
			}
		}
	}
}

// Hiding gives the report without the lines that tell of some units.
func (r Report) Hiding(units []turn.Tag) Report {
	hidden := func(tag turn.Tag) bool { return slices.Contains(units, tag) }
	return r.without(func(l Line) bool { return slices.ContainsFunc(l.Units, hidden) })
}

func (r Report) without(unwanted func(Line) bool) Report {
	parts := []*[]Line{
		&r.Objectives, &r.Attacker.Units, &r.Defender.Units, &r.Salvage, &r.Characters, &r.Homecoming, &r.Contract, &r.Refits,
	}
	for _, lines := range parts {
		*lines = slices.DeleteFunc(slices.Clone(*lines), unwanted)
	}
	return r
}

// Consequences lists what the battle did to the campaign's rosters and characters.
func (r Report) Consequences() []rules.Event {
	return events(r.Objectives, r.Attacker.Units, r.Defender.Units, r.Salvage, r.Characters, r.Contract)
}

// Events gives the whole report, as it is journalled. The journal has the recaps already.
func (r Report) Events() []rules.Event {
	r = r.without(func(l Line) bool { return l.Recap })
	return slices.Concat(
		[]rules.Event{{Fact: r.Verdict}, {Fact: r.Lasted}, {Fact: r.Attacker.Toll}}, events(r.Attacker.Units),
		[]rules.Event{{Fact: r.Defender.Toll}}, events(r.Defender.Units),
		events(r.Objectives, r.Salvage, r.Characters, r.Homecoming, r.Contract, r.Refits),
	)
}

// Digest is the same for two reports only if all their facts are. No change of wording, or of a player's name, alters it.
func (r Report) Digest() (string, error) {
	fields, err := json.Marshal(r.Events())
	sum := sha256.Sum256(fields)
	return hex.EncodeToString(sum[:]), err
}

func events(lists ...[]Line) []rules.Event {
	var all []rules.Event
	for _, line := range slices.Concat(lists...) {
		all = append(all, line.Event)
	}
	return all
}
