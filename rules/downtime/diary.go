// Package downtime is a character's life between battles: what they do with each month, and the Enemies, Contacts and
// Dependents who come back into it. All of it is house rules.
package downtime

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/house"
)

// House stands for all the figures of downtime.
const House house.Group = "downtime"

const (
	trainingXP    house.Figure = "training-xp"
	workWage      house.Figure = "work-wage"
	workSkillWage house.Figure = "work-skill-wage"
	restEdge      house.Figure = "rest-edge"
	bayHours      house.Figure = "bay-hours"
	baySkillHours house.Figure = "bay-skill-hours"
	bayWage       house.Figure = "bay-wage"
	scoutUnits    house.Figure = "scout-units"
	favourXP      house.Figure = "favour-xp"
	peopleEvents  house.Figure = "people-events"
)

// Activity is what a character does with a month.
type Activity string

// The activities. Duty brings nothing, and is what a character does until their player chooses.
const (
	Train Activity = "train"
	Work  Activity = "work"
	Rest  Activity = "rest"
	Bay   Activity = "bay"
	Scout Activity = "scout"
	Call  Activity = "contact"
	Duty  Activity = "duty"
)

// Activities lists them in the order in which they are offered.
func Activities() []Activity { return []Activity{Train, Work, Rest, Bay, Scout, Call, Duty} }

// Label is the activity as a player picks it.
func (a Activity) Label() string {
	return map[Activity]string{
		Train: "Train", Work: "Work", Rest: "Rest", Bay: "Help in the bay", Scout: "Scout the enemy",
		Call: "Call on a contact", Duty: "Keep to ordinary duty",
	}[a]
}

// NeedsEconomy reports whether the activity is of no use in a campaign that keeps no money.
func (a Activity) NeedsEconomy() bool { return a == Work || a == Bay || a == Scout }

// Diary is what is kept of one character's downtime. A character with no choice and no event has none.
type Diary struct {
	// Standing holds for every month, and Once for the next alone.
	Standing Activity `json:"standing,omitempty"`
	Once     Activity `json:"once,omitempty"`
	// Skill is what the character trains, if the player has said.
	Skill   character.SkillName `json:"skill,omitempty"`
	Favours int                 `json:"favours,omitempty"`
	// Open and Secret share nothing, so that a secret person has no bearing on what others see.
	Open   Story `json:"open,omitzero"`
	Secret Story `json:"secret,omitzero"`
}

// Next is what the coming month will be spent on.
func (d *Diary) Next() Activity { return cmp.Or(d.Once, d.Standing, Duty) }

// Blank reports whether the diary holds nothing.
func (d *Diary) Blank() bool {
	return d.Standing == "" && d.Once == "" && d.Skill == "" && d.Favours == 0 && len(d.Open.Seen)+len(d.Secret.Seen) == 0
}

// OffDuty is a character with their diary. Its methods change both.
type OffDuty struct {
	Sheet *character.Update
	Diary *Diary
}

func (o OffDuty) figure(f house.Figure) int { return o.Sheet.Settings.House.Of(f) }

// changes takes what the sheet has had to tell so far.
func (o OffDuty) changes() []rules.Event {
	told := o.Sheet.Events
	o.Sheet.Events = nil
	return told
}

// Plan is a player's choice.
type Plan struct {
	Activity Activity
	// Skill is as it was typed, and may be empty.
	Skill string
	Once  bool
}

// Choose sets what the coming months are spent on.
func (o OffDuty) Choose(plan Plan) (Planned, error) {
	if err := o.Sheet.MayAct(); err != nil {
		return Planned{}, err
	}
	switch {
	case plan.Activity.NeedsEconomy() && !o.Sheet.Settings.Economy:
		return Planned{}, rules.Refuse("This campaign has the economy turned off, so there is no pay, repair or contract. Train or rest.")
	case plan.Activity == Call && len(o.contacts()) == 0:
		return Planned{}, rules.Refuse("%s has no Contact who can be called on openly. Life Paths and events bring them.", o.Sheet.Name)
	}
	if plan.Skill != "" {
		skill, err := o.Sheet.FindSkill(plan.Skill)
		if err != nil {
			return Planned{}, err
		}
		o.Diary.Skill = skill
	}
	if plan.Once {
		o.Diary.Once = plan.Activity
	} else {
		o.Diary.Standing, o.Diary.Once = plan.Activity, ""
	}
	planned := Planned{Character: o.Sheet.Ref(), Activity: plan.Activity, Once: plan.Once}
	if plan.Activity == Train {
		planned.Skill = o.Studies()
	}
	return planned, nil
}

// people lists those of one secrecy.
func (o OffDuty) people(secrecy character.Secrecy) []Person {
	return slices.DeleteFunc(People(o.Sheet.ID, o.Sheet.Character), func(p Person) bool { return p.Secrecy() != secrecy })
}

// HasPeople reports whether the character has any of one secrecy.
func (o OffDuty) HasPeople(secrecy character.Secrecy) bool { return len(o.people(secrecy)) > 0 }

// contacts leaves out secret ones, since everyone reads how a month was spent.
func (o OffDuty) contacts() []Person {
	return slices.DeleteFunc(o.people(character.Open), func(p Person) bool { return p.Tie != Contact })
}
