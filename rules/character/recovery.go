package character

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/words"
)

// rest is what any month gives back: some Edge, and all fatigue.
func (u *Update) rest() {
	if u.EdgeSpent > 0 {
		back := min(u.EdgeSpent, u.figure(monthlyEdge)+u.TraitsAdd(edgeRecovery).Total())
		if back > 0 {
			u.EdgeSpent -= back
			u.Tell(EdgeRecovered{Points: back})
		}
	}
	if u.Fatigue > 0 {
		u.Routine = append(u.Routine, rules.Event{Fact: Rested{Fatigue: u.Fatigue}})
		u.Fatigue = 0
	}
}

// Tire adds fatigue, as far as the sheet has room.
func (u *Update) Tire(points int) {
	if points = min(points, mostFatigue-u.Fatigue); points > 0 {
		u.Fatigue += points
		u.Tell(Tired{Points: points})
	}
}

// treatmentTarget is the target number to treat a wound, before its value is added.
const treatmentTarget = 10

// treatedBy lists the skills that can treat a wound. Each also treats what the one before it does.
func (w Wound) treatedBy() []SkillName {
	skills := []SkillName{"First Aid", "MedTech", "Surgery"}
	return skills[min(max(w.step()-1, 0), 2):]
}

// Treatment is one medic's check on all of a patient's wounds of one severity.
type Treatment struct {
	Medic string
	Wound Wound
	check Check
}

// Treatments finds the best medic for each severity of the character's wounds. They are rolled in the open, so no secret trait counts.
func (c *Character) Treatments(others []*Character, terms Terms) []Treatment {
	var all []Treatment
	for _, wound := range Wounds() {
		if !slices.Contains(c.Wounds, wound) {
			continue
		}
		var offers []Treatment
		for _, medic := range others {
			if medic.mayTreat(c) {
				offers = append(offers, medic.offersToTreat(c, wound, terms)...)
			}
		}
		if len(offers) > 0 {
			all = append(all, slices.MaxFunc(offers, func(a, b Treatment) int { return a.ease() - b.ease() }))
		}
	}
	return all
}

// mayTreat reports whether the character is at hand and fit. Two who serve in different regiments are not in the same place.
func (c *Character) mayTreat(patient *Character) bool {
	mine, theirs := c.Posting(), patient.Posting()
	apart := c.Prisoner > 0 || patient.Prisoner > 0 || mine != nil && theirs != nil && mine.Regiment != theirs.Regiment
	return c != patient && !apart && !c.Retired && !c.Creating && !c.Unconscious()
}

func (c *Character) offersToTreat(patient *Character, wound Wound, terms Terms) (offers []Treatment) {
	for _, family := range wound.treatedBy() {
		if skill := c.Best(family); skill.Trained {
			check := Checker{sheet: c, terms: &terms}.skillCheck(skill.Name, treatmentTarget, Situation{})
			check.Difficulty = append(patient.ValueOf(wound), check.Difficulty...)
			offers = append(offers, Treatment{Medic: c.Name, Wound: wound, check: check})
		}
	}
	return offers
}

func (t Treatment) ease() int { return t.check.Modifiers.Total() - t.check.needs() }

// Roll makes the check.
func (t Treatment) Roll(roller dice.Roller) Treated {
	return Treated{Medic: t.Medic, Wound: t.Wound, Result: t.check.roll(roller.For("%s", t.Wound))}
}

// Due tells of the check without making it.
func (t Treatment) Due() TreatmentDue {
	return TreatmentDue{Medic: t.Medic, Wound: t.Wound, Skill: t.check.Skill}
}

// Treated is a medic's check on a patient's wounds of one severity.
type Treated struct {
	Medic  string `json:"medic"`
	Wound  Wound  `json:"wound"`
	Result Result `json:"result"`
}

// Helped reports whether the wounds heal faster for it.
func (f Treated) Helped() bool { return f.Result.succeeded() }

// Kind implements rules.Fact.
func (Treated) Kind() rules.FactKind { return "character.treated" }

// Words implements rules.Fact.
func (f Treated) Words(rules.Names) words.Text {
	r := f.Result
	line := append(words.Plain("is treated by %s with %s, ", f.Medic, r.Of), r.working()...)
	return line.Plain(" against %d (base %d, %s): %s", r.needs(), r.Target, r.Difficulty, r.verdict())
}

// TreatmentDue is a medic's check that a month would make.
type TreatmentDue struct {
	Medic string    `json:"medic"`
	Wound Wound     `json:"wound"`
	Skill SkillName `json:"skill"`
}

// Kind implements rules.Fact.
func (TreatmentDue) Kind() rules.FactKind { return "character.treatment-due" }

// Words implements rules.Fact.
func (f TreatmentDue) Words(rules.Names) words.Text {
	return words.Plain("may heal faster, if %s's %s succeeds on a %s wound", f.Medic, f.Skill, f.Wound)
}

// Tired is fatigue that was brought back from a fight.
type Tired struct {
	Points int `json:"points"`
}

// Kind implements rules.Fact.
func (Tired) Kind() rules.FactKind { return "character.tired" }

// Words implements rules.Fact.
func (f Tired) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Tired) Phrase(rules.Names) Phrase { return Say("comes", "back with %d fatigue", f.Points) }

// Rested is the fatigue that a month has cleared.
type Rested struct {
	Fatigue int `json:"fatigue"`
}

// Kind implements rules.Fact.
func (Rested) Kind() rules.FactKind { return "character.rested" }

// Words implements rules.Fact.
func (f Rested) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Rested) Phrase(rules.Names) Phrase { return Say("recovers", "from %d fatigue", f.Fatigue) }
