package combat

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Event is one thing that happened to a unit, or that it did. The rule set decides who may know of it.
type Event struct {
	Unit string
	Fact rules.Fact
	// Major events make the short report. The log has them all.
	Major bool
	// Rolled counts the rolls in the tray when it happened, so that a log can set it after its own dice.
	Rolled int
}

// Effect is a fact that a summary of several can give without repeating the
// unit's tag. Every major event of weapon fire is one, apart from Exchanged.
type Effect interface {
	rules.Fact
	// Clause says what happened, with no tag and no full stop: "loses its left arm".
	Clause() string
}

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Bar{}, WeaponsHeld{}, ShotHeld{}, ShotFired{}, Discharged{}, Exchanged{}, ClusterRolled{}, AimRolled{}, ShellRolled{},
		LegStrained{}, FireBraved{},
		JamChanged{}, CannotUnjam{}, PodLanded{}, BlowBar{}, BlowHeld{}, BlowRolled{}, BlowMade{},
		GearUsed{}, BlowBroken{},
		Harmed{}, LocationHit{}, CoverHit{}, PlatoonHit{}, LocationLost{}, SuitLost{}, CriticalRolled{}, CriticalHit{},
		Exploded{}, BlastContained{}, MotiveRolled{}, MotiveDamaged{}, Destroyed{},
		SkillRolled{}, RollForfeited{}, EdgeSpent{}, Fell{}, PilotHurt{}, StatusChanged{}, HeatAdded{}, HeatSettled{}, Overheated{},
		BreachRolled{}, Flooded{}, Screened{},
		MineTripped{}, LandingRolled{}, LandedBadly{}, LeftToGamemaster{}, Corrected{},
	}
}

func sentence(tag, clause string) words.Text { return words.Plain("%s %s.", tag, clause) }

// Itemise writes a target number and its parts: "8 (gunnery 4, ran +2, medium range +2)".
func Itemise(number rules.Modifiers) string {
	if len(number) < 2 {
		return fmt.Sprint(number.Total())
	}
	return fmt.Sprintf("%d (%s %d, %s)", number.Total(), number[0].Name, number[0].Value, number[1:])
}

// Place is a location of a unit. A quad's limbs have names of their own.
type Place struct {
	Location unit.Location `json:"location"`
	Quad     bool          `json:"quad,omitzero"`
}

func (p Place) String() string { return p.Location.On(either(p.Quad, unit.Quad, unit.Biped)) }

func (f *Fighter) place(l unit.Location) Place {
	return Place{Location: l, Quad: f.Design.Motive == unit.Quad}
}

// Toll is an amount of damage, which for a platoon is in troopers.
type Toll struct {
	Points   int  `json:"points"`
	Troopers bool `json:"troopers,omitzero"`
}

func (t Toll) String() string {
	if t.Troopers {
		return rules.Count(t.Points, "trooper")
	}
	return fmt.Sprintf("%d damage", t.Points)
}

// Toll gives damage in the terms in which the unit takes it.
func (f *Fighter) Toll(damage int) Toll {
	return Toll{Points: damage, Troopers: f.Design.Kind == unit.Infantry}
}

// Firing is one of a unit's weapons, and how it is fired.
type Firing struct {
	Mount    int             `json:"mount"`
	Name     unit.WeaponName `json:"name"`
	Shots    int             `json:"shots,omitzero"`
	Munition unit.Munition   `json:"munition,omitzero"`
}

// String reads "Rotary AC/5 ×6" or "AC/10 (precision)".
func (f Firing) String() string {
	name := string(f.Name)
	if f.Shots > 1 {
		name += fmt.Sprintf(" ×%d", f.Shots)
	}
	if f.Munition != unit.Standard {
		name += " (" + f.Munition.String() + ")"
	}
	return name
}

func weaponOf(d *unit.Design, mount int) Firing {
	return Firing{Mount: mount, Name: d.Weapons[mount].Name}
}
