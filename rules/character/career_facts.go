package character

import (
	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// Move is a step into, within or out of a regiment.
type Move string

// The moves of a career.
const (
	joined      Move = "joined"
	moved       Move = "moved"
	transferred Move = "transferred"
	left        Move = "left"
	graduated   Move = "graduated"
)

// Posted is a change of posting.
type Posted struct {
	Move       Move   `json:"move"`
	Regiment   string `json:"regiment"`
	Detachment string `json:"detachment,omitzero"`
	// From is the regiment that a transfer leaves.
	From string `json:"from,omitzero"`
}

// Kind implements rules.Fact.
func (Posted) Kind() rules.FactKind { return "character.posted" }

// Words implements rules.Fact.
func (f Posted) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Posted) Phrase(rules.Names) Phrase {
	posting := Posting{Regiment: f.Regiment, Detachment: f.Detachment}
	switch f.Move {
	case moved:
		return Say("moves", "to the %s", posting)
	case transferred:
		return Say("leaves", "the %s and joins the %s", f.From, posting)
	case left:
		return Say("leaves", "the %s", posting)
	case graduated:
		return Say("graduates", "from the %s", posting)
	default:
		return Say("joins", "the %s", posting)
	}
}

func (p Posting) after(move Move) Posted {
	return Posted{Move: move, Regiment: p.Regiment, Detachment: p.Detachment}
}

// TraitCancelled is a graduate's trait that went to cancel a drawback.
type TraitCancelled struct {
	Earned    TraitName `json:"earned"`
	Cancelled TraitName `json:"cancelled"`
}

// Kind implements rules.Fact.
func (TraitCancelled) Kind() rules.FactKind { return "character.trait-cancelled" }

// Words implements rules.Fact.
func (f TraitCancelled) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f TraitCancelled) Phrase(rules.Names) Phrase {
	return Say("earns", "%s, which cancels %s", f.Earned, f.Cancelled)
}

// ClassAssigned is the class of machine that the character is given.
type ClassAssigned struct {
	Class Class `json:"class"`
}

// Kind implements rules.Fact.
func (ClassAssigned) Kind() rules.FactKind { return "character.class-assigned" }

// Words implements rules.Fact.
func (f ClassAssigned) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f ClassAssigned) Phrase(rules.Names) Phrase {
	return Say("is", "assigned to the %s class", f.Class)
}

// Followed is a following taken up or renounced.
type Followed struct {
	Following string `json:"following"`
	Renounced bool   `json:"renounced,omitzero"`
}

// Kind implements rules.Fact.
func (Followed) Kind() rules.FactKind { return "character.followed" }

// Words implements rules.Fact.
func (f Followed) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Followed) Phrase(rules.Names) Phrase {
	if f.Renounced {
		return Say("no longer follows", "the %s", f.Following)
	}
	return Say("follows", "the %s", f.Following)
}

// RankGiven is a rank that a gamemaster gave.
type RankGiven struct {
	Rank Rank `json:"rank"`
}

// Kind implements rules.Fact.
func (RankGiven) Kind() rules.FactKind { return "character.rank-given" }

// Words implements rules.Fact.
func (f RankGiven) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f RankGiven) Phrase(rules.Names) Phrase {
	return Say("holds", "the %s rank of %s", f.Rank.Army, f.Rank.Title())
}

// TraitRollDue is a regiment's roll for a trait, as the preview of a month foresees it.
type TraitRollDue struct {
	AtMost int      `json:"at-most"`
	Traits []string `json:"traits"`
}

// Kind implements rules.Fact.
func (TraitRollDue) Kind() rules.FactKind { return "character.trait-roll-due" }

// Words implements rules.Fact.
func (f TraitRollDue) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f TraitRollDue) Phrase(rules.Names) Phrase {
	return Say("will", "roll 2D10, and on %d or less gain %s", f.AtMost, rules.OneOf(f.Traits))
}

// TraitRolled is a regiment's monthly roll for a trait.
type TraitRolled struct {
	Faces  []int `json:"faces"`
	AtMost int   `json:"at-most"`
	// AlreadyHas is set if the roll would have given a trait, but none was left to give.
	AlreadyHas []string `json:"already-has,omitzero"`
}

// Kind implements rules.Fact.
func (TraitRolled) Kind() rules.FactKind { return "character.trait-rolled" }

// Words implements rules.Fact.
func (f TraitRolled) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f TraitRolled) Phrase(rules.Names) Phrase {
	roll := dice.Roll{Faces: f.Faces}
	switch {
	case roll.Total() > f.AtMost:
		return Say("rolls", "%s, over %d: no new trait", roll, f.AtMost)
	case len(f.AlreadyHas) > 0:
		return Say("rolls", "%s, but already has %s", roll, rules.AllOf(f.AlreadyHas))
	default:
		return Say("rolls", "%s, %d or less", roll, f.AtMost)
	}
}

// RideRolled is a character's starting 'Mech or vehicle.
type RideRolled struct {
	Character rules.Ref `json:"character"`
	Design    string    `json:"design"`
	Tons      int       `json:"tons"`
}

// Kind implements rules.Fact.
func (RideRolled) Kind() rules.FactKind { return "character.ride-rolled" }

// Words implements rules.Fact.
func (f RideRolled) Words(rules.Names) words.Text {
	return words.Plain("%s's ride: %s, %d tons", f.Character, f.Design, f.Tons)
}

// RideJoined is a ride put in a force, with its character in the seat.
type RideJoined struct {
	Character rules.Ref `json:"character"`
	Design    string    `json:"design"`
	Force     rules.Ref `json:"force"`
	Tag       string    `json:"tag"`
}

// Kind implements rules.Fact.
func (RideJoined) Kind() rules.FactKind { return "character.ride-joined" }

// Words implements rules.Fact.
func (f RideJoined) Words(rules.Names) words.Text {
	return words.Plain("%s joins ", f.Character).Bold("%s", f.Force).Plain(" in %s %s.", f.Tag, f.Design)
}

// RideColumn says which column of the table a ride was rolled on, and why.
type RideColumn struct {
	Rating   regiment.Rating `json:"rating"`
	Regiment string          `json:"regiment,omitzero"`
	// Qualified is set for one with no regiment who meets any of the qualifications.
	Qualified bool `json:"qualified,omitzero"`
}

// Kind implements rules.Fact.
func (RideColumn) Kind() rules.FactKind { return "character.ride-column" }

// Words implements rules.Fact.
func (f RideColumn) Words(rules.Names) words.Text {
	column := words.Plain("Federated Suns table, ").Bold("column %s", f.Rating)
	switch {
	case f.Regiment != "":
		return column.Plain(": the rating of the %s.", f.Regiment)
	case f.Qualified:
		return column.Plain(": no regiment, so C raised a step for every two qualifications.")
	default:
		return column.Plain(": no regiment, and none of the six qualifications.")
	}
}

// RideQualifications lists what counted toward the column of a ride.
type RideQualifications struct {
	Met []string `json:"met"`
}

// Kind implements rules.Fact.
func (RideQualifications) Kind() rules.FactKind { return "character.ride-qualifications" }

// Words implements rules.Fact.
func (f RideQualifications) Words(rules.Names) words.Text {
	return words.Plain("Counted %d: %s.", len(f.Met), rules.AllOf(f.Met))
}
