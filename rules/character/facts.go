package character

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Created{}, Imported{}, DefaultsGiven{}, Renamed{}, HandedOver{}, AffiliationSet{}, Retirement{}, Deleted{},
		AttributeSet{}, ThresholdSet{}, MinimumSet{}, AgeSet{}, BattleTechSkillSet{}, SkillSet{}, SkillLost{}, PointsGained{},
		TraitChanged{}, Wounded{}, LeftDying{}, Killed{}, Imprisoned{}, Healed{}, FatigueSet{}, EdgeSet{}, EdgeRecovered{}, ItemIssued{},
		ItemDropped{}, ItemWorn{}, XPGained{}, XPOffered{}, XPDirected{}, TithePaid{}, SkillReached{}, LevelBought{},
		LevelRefunded{}, Award{}, Awarded{}, MonthlyXP{}, Posted{}, TraitCancelled{}, ClassAssigned{}, Followed{}, RankGiven{},
		TraitRollDue{}, TraitRolled{}, RideRolled{}, RideColumn{}, RideQualifications{}, Checked{}, ShotFired{}, Contested{},
		DiceThrown{}, SideThrown{}, TargetNumber{}, EdgeUsed{}, DamageRolled{}, AmmunitionLeft{}, Changed{}, AlsoChanged{},
		CheckInFull{}, XPAwaited{}, DiceGiven{}, InitiativeRolled{},
		TraitWished{}, WishDropped{}, Birthday{}, Rested{}, Tired{}, Treated{}, TreatmentDue{},
		GearBought{}, Harm{}, GunReloaded{},
		RideJoined{},
	}
}

// Change is a fact about a sheet. Its words follow the character's name: "gains Wealth (+1)".
type Change interface {
	rules.Fact
	Phrase(rules.Names) Phrase
}

// Phrase is the words of a change. The verb is kept apart so that changes with the same one can share a sentence.
type Phrase struct{ Verb, Object string }

// Say makes a phrase from its verb and what follows.
func Say(verb, format string, args ...any) Phrase {
	return Phrase{Verb: verb, Object: fmt.Sprintf(format, args...)}
}

// PhraseOf gives the phrase of an event that holds a Change, whether new or read back from the journal.
func PhraseOf(event rules.Event, names rules.Names) Phrase {
	fact, _ := names.Facts.Open(event.Fact)
	if change, ok := fact.(Change); ok {
		return change.Phrase(names)
	}
	return Say("has", "%s", event.Words(names)) // which says that the fact cannot be read
}

// Text gives the phrase whole.
func (p Phrase) Text() words.Text {
	if p.Object == "" {
		return words.Plain("%s", p.Verb)
	}
	return words.Plain("%s %s", p.Verb, p.Object)
}

// Sentence gives the phrase as a sentence with no subject: "Gains Wealth (+1)."
func (p Phrase) Sentence() words.Text {
	p.Verb = strings.ToUpper(p.Verb[:1]) + p.Verb[1:]
	return p.Text().Plain(".")
}

// Changed tells some changes in one sentence, after the name: "Fox takes a minor wound and gains 5 XP."
type Changed struct {
	Character rules.Ref     `json:"character"`
	Changes   []rules.Event `json:"changes"`
}

// Kind implements rules.Fact.
func (Changed) Kind() rules.FactKind { return "character.changed" }

// Words implements rules.Fact.
func (f Changed) Words(names rules.Names) words.Text {
	told := make([]string, len(f.Changes))
	for i, change := range f.Changes {
		told[i] = change.Words(names).String()
	}
	return words.Bold("%s", f.Character).Plain(" %s.", rules.AllOf(told))
}

// AlsoChanged tells a change in a sentence that follows another about the same character: "Gains Wealth (+1)."
type AlsoChanged struct {
	Change rules.Event `json:"change"`
}

// Kind implements rules.Fact.
func (AlsoChanged) Kind() rules.FactKind { return "character.also-changed" }

// Words implements rules.Fact.
func (f AlsoChanged) Words(names rules.Names) words.Text { return PhraseOf(f.Change, names).Sentence() }
