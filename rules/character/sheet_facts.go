package character

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/words"
)

// Created is a character who is new to the campaign.
type Created struct {
	Player rules.UserID `json:"player"`
	// Gamemasters marks one of the gamemaster's people, who is announced without a player.
	Gamemasters bool `json:"gamemasters,omitempty"`
}

// Kind implements rules.Fact.
func (Created) Kind() rules.FactKind { return "character.created" }

// Words implements rules.Fact.
func (f Created) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Created) Phrase(names rules.Names) Phrase {
	if f.Gamemasters {
		return Say("enters", "the campaign")
	}
	return Say("enters", "the campaign, played by %s", names.Person(f.Player))
}

// Imported is a sheet that was read from a file.
type Imported struct {
	Player rules.UserID `json:"player"`
	// Gamemasters is as in Created.
	Gamemasters bool `json:"gamemasters,omitempty"`
}

// Kind implements rules.Fact.
func (Imported) Kind() rules.FactKind { return "character.imported" }

// Words implements rules.Fact.
func (f Imported) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Imported) Phrase(names rules.Names) Phrase {
	if f.Gamemasters {
		return Say("is", "loaded from a file")
	}
	return Say("is", "loaded from a file, and played by %s", names.Person(f.Player))
}

// DefaultsGiven is what every sheet has and a file did not give.
type DefaultsGiven struct {
	Attributes  map[Attribute]int `json:"attributes,omitzero"`
	Affiliation string            `json:"affiliation,omitzero"`
}

// Kind implements rules.Fact.
func (DefaultsGiven) Kind() rules.FactKind { return "character.defaults-given" }

// Words implements rules.Fact.
func (f DefaultsGiven) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f DefaultsGiven) Phrase(rules.Names) Phrase {
	var supplied []string
	for _, a := range Attributes() {
		if value, ok := f.Attributes[a]; ok {
			supplied = append(supplied, fmt.Sprintf("%s %d", a, value))
		}
	}
	if f.Affiliation != "" {
		supplied = append(supplied, "the affiliation "+f.Affiliation)
	}
	return Say("is", "given what the file leaves out: %s", rules.AllOf(supplied))
}

// Renamed is a change of name.
type Renamed struct {
	Was string `json:"was"`
}

// Kind implements rules.Fact.
func (Renamed) Kind() rules.FactKind { return "character.renamed" }

// Words implements rules.Fact.
func (f Renamed) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Renamed) Phrase(rules.Names) Phrase { return Say("is", "the new name of %s", f.Was) }

// HandedOver is a change of player.
type HandedOver struct {
	From rules.UserID `json:"from"`
	To   rules.UserID `json:"to"`
}

// Kind implements rules.Fact.
func (HandedOver) Kind() rules.FactKind { return "character.handed-over" }

// Words implements rules.Fact.
func (f HandedOver) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f HandedOver) Phrase(names rules.Names) Phrase {
	return Say("passes", "from %s to %s", names.Person(f.From), names.Person(f.To))
}

// AffiliationSet says where the character now comes from.
type AffiliationSet struct {
	Affiliation string `json:"affiliation"`
}

// Kind implements rules.Fact.
func (AffiliationSet) Kind() rules.FactKind { return "character.affiliation-set" }

// Words implements rules.Fact.
func (f AffiliationSet) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f AffiliationSet) Phrase(rules.Names) Phrase {
	return Say("has", "the affiliation %s", f.Affiliation)
}

// Retirement is a character leaving play, or coming back to it.
type Retirement struct {
	Returned bool `json:"returned,omitzero"`
}

// Kind implements rules.Fact.
func (Retirement) Kind() rules.FactKind { return "character.retirement" }

// Words implements rules.Fact.
func (f Retirement) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Retirement) Phrase(rules.Names) Phrase {
	if f.Returned {
		return Say("returns", "to play")
	}
	return Phrase{Verb: "retires"}
}

// Deleted is a character who was removed altogether.
type Deleted struct {
	Character rules.Ref `json:"character"`
}

// Kind implements rules.Fact.
func (Deleted) Kind() rules.FactKind { return "character.deleted" }

// Words implements rules.Fact.
func (f Deleted) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Character).Plain(" is deleted.")
}

// AttributeSet is an attribute's new value.
type AttributeSet struct {
	Attribute Attribute `json:"attribute"`
	Value     int       `json:"value"`
	Was       int       `json:"was"`
}

// Kind implements rules.Fact.
func (AttributeSet) Kind() rules.FactKind { return "character.attribute-set" }

// Words implements rules.Fact.
func (f AttributeSet) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f AttributeSet) Phrase(rules.Names) Phrase {
	if f.Value == f.Was {
		return Say("has", "%s %d, as before", f.Attribute, f.Value)
	}
	return Say("has", "%s %d (was %d)", f.Attribute, f.Value, f.Was)
}

// ThresholdSet is an attribute's new threshold.
type ThresholdSet struct {
	Attribute Attribute `json:"attribute"`
	Threshold int       `json:"threshold"`
	Was       int       `json:"was"`
}

// Kind implements rules.Fact.
func (ThresholdSet) Kind() rules.FactKind { return "character.threshold-set" }

// Words implements rules.Fact.
func (f ThresholdSet) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f ThresholdSet) Phrase(rules.Names) Phrase {
	return Say("has", "%s threshold %d (was %d)", f.Attribute, f.Threshold, f.Was)
}

// MinimumSet is the least that an attribute may now be when creation ends.
type MinimumSet struct {
	Attribute Attribute `json:"attribute"`
	Minimum   int       `json:"minimum"`
}

// Kind implements rules.Fact.
func (MinimumSet) Kind() rules.FactKind { return "character.minimum-set" }

// Words implements rules.Fact.
func (f MinimumSet) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f MinimumSet) Phrase(rules.Names) Phrase {
	return Say("needs", "at least %s %d", f.Attribute, f.Minimum)
}

// AgeSet is an age that was set by hand.
type AgeSet struct {
	Years int `json:"years"`
}

// Kind implements rules.Fact.
func (AgeSet) Kind() rules.FactKind { return "character.age-set" }

// Words implements rules.Fact.
func (f AgeSet) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f AgeSet) Phrase(rules.Names) Phrase { return Say("is", "%d years old", f.Years) }

// BattleTechSkillSet is Gunnery or Piloting set by hand or, with no rating, derived from the sheet again.
type BattleTechSkillSet struct {
	Skill  SkillName `json:"skill"`
	Rating *int      `json:"rating,omitzero"`
}

// Kind implements rules.Fact.
func (BattleTechSkillSet) Kind() rules.FactKind { return "character.battle-tech-skill-set" }

// Words implements rules.Fact.
func (f BattleTechSkillSet) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f BattleTechSkillSet) Phrase(rules.Names) Phrase {
	if f.Rating == nil {
		return Say("takes", "BattleTech %s from the skills again", f.Skill)
	}
	return Say("has", "BattleTech %s %d", f.Skill, *f.Rating)
}

// SkillSet is a skill that was set by hand.
type SkillSet struct {
	Skill Skill `json:"skill"`
}

// Kind implements rules.Fact.
func (SkillSet) Kind() rules.FactKind { return "character.skill-set" }

// Words implements rules.Fact.
func (f SkillSet) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f SkillSet) Phrase(rules.Names) Phrase { return Say("has", "%s", f.Skill) }

// SkillLost is a skill that was taken off the sheet.
type SkillLost struct {
	Skill SkillName `json:"skill"`
}

// Kind implements rules.Fact.
func (SkillLost) Kind() rules.FactKind { return "character.skill-lost" }

// Words implements rules.Fact.
func (f SkillLost) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f SkillLost) Phrase(rules.Names) Phrase { return Say("no longer has", "%s", f.Skill) }

// PointsGained is Life Path points added to a skill or, below 0, taken from it.
type PointsGained struct {
	Skill  SkillName `json:"skill"`
	Points int       `json:"points"`
}

// Kind implements rules.Fact.
func (PointsGained) Kind() rules.FactKind { return "character.points-gained" }

// Words implements rules.Fact.
func (f PointsGained) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f PointsGained) Phrase(rules.Names) Phrase {
	return Say(gainsOrLoses(f.Points), "%s of %s", rules.Count(max(f.Points, -f.Points), "point"), f.Skill)
}

// TraitStep is what became of a trait.
type TraitStep string

// What can become of a trait.
const (
	traitGained  TraitStep = "gained"
	traitRaised  TraitStep = "raised"
	traitLowered TraitStep = "lowered"
	traitLost    TraitStep = "lost"
	traitSecrecy TraitStep = "secrecy"
	traitKept    TraitStep = "kept"
)

// TraitChanged is a line of the traits as it stands after a change, or as it stood before it was lost.
type TraitChanged struct {
	Step  TraitStep `json:"step"`
	Trait Trait     `json:"trait"`
}

// Kind implements rules.Fact.
func (TraitChanged) Kind() rules.FactKind { return "character.trait-changed" }

// Words implements rules.Fact.
func (f TraitChanged) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f TraitChanged) Phrase(rules.Names) Phrase {
	switch f.Step {
	case traitRaised:
		return Say("now has", "%s", f.Trait)
	case traitLowered:
		return Say("is", "left with %s", f.Trait)
	case traitLost:
		return Say("loses", "%s", f.Trait)
	case traitSecrecy:
		return Say("has", "%s, known to %s", f.Trait, f.Trait.Secrecy.knownTo())
	case traitKept:
		return Say("keeps", "%s, which the file does not mention", f.Trait)
	default:
		return Say("gains", "%s", f.Trait)
	}
}
