// Package character keeps a MechWarrior Third Edition character: the sheet, the
// changes that can be made to it, its checks, and what each month brings.
package character

import (
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// defaultAffiliation is where a character comes from unless the sheet says otherwise.
const defaultAffiliation = "Federated Suns"

// Character is one sheet. Read it freely, and change it through an Update.
type Character struct {
	Name   string       `json:"name"`
	Player rules.UserID `json:"player"`
	// PlayerCharacter keeps it from counting among the gamemaster's people while its player is a gamemaster.
	PlayerCharacter bool   `json:"player-character,omitempty"`
	Affiliation     string `json:"affiliation,omitempty"`
	// AgeMonths is 0 while the age is unknown, and then does not run.
	AgeMonths int `json:"age-months,omitempty"`
	// Creating is set while Life Paths make the character, when skills gather points.
	Creating bool `json:"creating,omitempty"`
	// Retired characters take no part in the month.
	Retired bool `json:"retired,omitempty"`
	// Dead characters are Retired too.
	Dead bool `json:"dead,omitempty"`
	// Prisoner counts the months until a captured character is exchanged.
	Prisoner int `json:"prisoner,omitempty"`
	// Kills counts the enemy units put out in battle.
	Kills int `json:"kills,omitempty"`
	// PilotHits are those taken in a cockpit. They go with the character into any seat.
	PilotHits int `json:"pilot-hits,omitempty"`

	Attributes map[Attribute]Score `json:"attributes"`
	Skills     []Skill             `json:"skills,omitempty"`
	Traits     []Trait             `json:"traits,omitempty"`
	// Direct holds the BattleTech skills that were set by hand instead of derived.
	Direct DirectSkills `json:"direct,omitzero"`

	// XP is free to spend. More may be held in Skills or be Waiting.
	XP       int      `json:"xp,omitempty"`
	Waiting  []Choice `json:"waiting,omitempty"`
	Standing []Split  `json:"standing,omitempty"`
	// Bought remembers what each level cost, for a refund.
	Bought []Purchase `json:"bought,omitempty"`
	// Wish is a trait to buy or buy off, which waits for a gamemaster's word. It is the player's secret.
	Wish *Purchase `json:"wish,omitempty"`

	EdgeSpent int     `json:"edge-spent,omitempty"`
	Wounds    []Wound `json:"wounds,omitempty"`
	Fatigue   int     `json:"fatigue,omitempty"`
	Equipment []Item  `json:"equipment,omitempty"`
	// Ride is the starting 'Mech or vehicle, once rolled.
	Ride string `json:"ride,omitempty"`
	// RideTaken says that it has been put in a force.
	RideTaken bool `json:"ride-taken,omitempty"`

	// Army says which column of the Rank Table names the character's rank.
	Army    Army      `json:"army,omitempty"`
	Service []Posting `json:"service,omitempty"`
	// Paths names the Life Paths completed, in order.
	Paths []string `json:"paths,omitempty"`
}

// Posting is one stretch of service in a regiment.
type Posting struct {
	Regiment   string        `json:"regiment"`
	Detachment string        `json:"detachment,omitempty"`
	From       campaign.Date `json:"from,omitzero"`
	// Months counts the months of continuous service.
	Months    int  `json:"months,omitempty"`
	Ended     bool `json:"ended,omitempty"`
	Graduated bool `json:"graduated,omitempty"`
	// Class is the class of machine that the character is assigned to, since the month ClassSince of the posting.
	Class      Class `json:"class,omitempty"`
	ClassSince int   `json:"class-since,omitempty"`
	// Following is what the player has chosen to follow in this regiment, if anything.
	Following string `json:"following,omitempty"`
	// Earned is the XP that a follower has earned since the month began.
	Earned int `json:"earned,omitempty"`
	// Granted names the regiment's traits that have been given, so that none comes twice.
	Granted []TraitName `json:"granted,omitempty"`
}

// Item is a piece of personal equipment.
type Item struct {
	Name  string `json:"name" yaml:"name"`
	Count int    `json:"count" yaml:"count,omitempty" zero:"refused"`
	Worn  bool   `json:"worn,omitempty" yaml:"worn,omitempty"`
	Shots int    `json:"shots,omitempty" yaml:"shots,omitempty"`
	Power int    `json:"power,omitempty" yaml:"power,omitempty"`
	// Reloads counts a gun's spare magazines and power packs.
	Reloads int `json:"reloads,omitempty" yaml:"reloads,omitempty"`
}

// New makes a character with every attribute at its starting value.
func New(name string, player rules.UserID, settings campaign.Settings) *Character {
	c := &Character{Name: name, Player: player, Affiliation: defaultAffiliation, Attributes: map[Attribute]Score{}}
	for _, a := range Attributes() {
		c.Attributes[a] = Score{Value: settings.House.Of(StartingAttribute), Threshold: a.UsualThreshold()}
	}
	return c
}

// MayAct refuses a character who is dead or retired.
func (c *Character) MayAct() error {
	switch {
	case c.Dead:
		return rules.Refuse("%s was killed in action, and can do nothing more.", c.Name)
	case c.Retired:
		return rules.Refuse("%s has retired, and does nothing until a gamemaster brings them back.", c.Name)
	}
	return nil
}

// Age is in whole years.
func (c *Character) Age() int { return c.AgeMonths / 12 }

// Posting returns the current posting, or nil.
func (c *Character) Posting() *Posting {
	if last := len(c.Service) - 1; last >= 0 && !c.Service[last].Ended {
		return &c.Service[last]
	}
	return nil
}

// Clone makes a copy that can be changed without touching the original.
func (c *Character) Clone() *Character {
	clone := *c
	clone.Attributes = maps.Clone(c.Attributes)
	clone.Skills = slices.Clone(c.Skills)
	clone.Traits = slices.Clone(c.Traits)
	clone.Waiting = slices.Clone(c.Waiting)
	clone.Standing = slices.Clone(c.Standing)
	clone.Wounds = slices.Clone(c.Wounds)
	clone.Equipment = slices.Clone(c.Equipment)
	clone.Service = slices.Clone(c.Service)
	clone.Paths = slices.Clone(c.Paths)
	clone.Bought = slices.Clone(c.Bought)
	for i := range clone.Service {
		clone.Service[i].Granted = slices.Clone(c.Service[i].Granted)
	}
	return &clone
}

// SeenBy gives a copy of the sheet without the secrets that the viewer may not know.
func (c *Character) SeenBy(viewer rules.Viewer) *Character {
	seen := c.Clone()
	seen.Traits = slices.DeleteFunc(seen.Traits, func(t Trait) bool { return !viewer.Sees(c.Audience(t.Secrecy)) })
	seen.Bought = slices.DeleteFunc(seen.Bought, func(p Purchase) bool { return !viewer.Sees(c.Audience(p.Trait.Secrecy)) })
	if !c.AnswersTo(viewer) {
		seen.Wish = nil
	}
	return seen
}

// AnswersTo reports whether someone may act for the character, as its player and the gamemasters may.
func (c *Character) AnswersTo(viewer rules.Viewer) bool { return viewer.Sees(c.Audience(Secret)) }

// Secrecy says who knows of a trait. It follows the character to a new player.
type Secrecy string

// The degrees of secrecy.
const (
	Open           Secrecy = ""
	Secret         Secrecy = "player" // the character's player and the gamemasters
	GamemasterOnly Secrecy = "gm"
)

// Audience gives those who share one of the character's secrets.
func (c *Character) Audience(secrecy Secrecy) rules.Audience {
	switch secrecy {
	case Secret:
		return rules.Player(c.Player)
	case GamemasterOnly:
		return rules.Gamemasters()
	default:
		return rules.Everyone()
	}
}

// atLeast gives the more secret of the two.
func (s Secrecy) atLeast(other Secrecy) Secrecy {
	if s == Open || other == GamemasterOnly {
		return other
	}
	return s
}

// knownTo says who shares the secret.
func (s Secrecy) knownTo() string {
	return map[Secrecy]string{Open: "everyone", Secret: "the player and the gamemaster", GamemasterOnly: "the gamemaster only"}[s]
}
