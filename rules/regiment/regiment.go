// Package regiment holds the regiments of Field Manual: Federated Suns as data.
//
// A clause is a typed condition and a typed effect, and its description is
// generated from them. This package evaluates the battle clauses; the packages
// force, character and cup apply the others.
package regiment

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/names"
)

// Regiment is one entry of a regiment file. The zero value stands for no
// regiment, and has no clauses.
type Regiment struct {
	Name    string   `json:"name"`
	Aliases []string `json:"aliases,omitempty"`
	// Group is the brigade or corps that the regiment is listed under.
	Group       string            `json:"group,omitempty"`
	Rating      Rating            `json:"rating"`
	Supply      Supply            `json:"supply"`
	Detachments []string          `json:"detachments,omitempty"`
	Force       ForceRules        `json:"force,omitzero"`
	Character   []CharacterClause `json:"character,omitempty"`
	Battle      []BattleClause    `json:"battle,omitempty"`
	Cup         []CupClause       `json:"cup,omitempty"`
}

// withoutAbilities is the regiment in a campaign that has turned abilities off:
// its rating and supply remain, and no clause does.
func (r Regiment) withoutAbilities() Regiment {
	r.Force = ForceRules{}
	r.Character = nil
	r.Battle = nil
	r.Cup = nil
	return r
}

// FindDetachment returns the proper name of a typed detachment. Nothing typed
// means the regiment at large.
func (r Regiment) FindDetachment(typed string) (string, error) {
	switch {
	case typed == "":
		return "", nil
	case len(r.Detachments) == 0:
		return "", rules.Refuse("%s has no detachment with rules of its own. Leave the detachment out.", r.Name)
	}
	return names.Among("detachment", r.Detachments).Find(typed)
}

func (r Regiment) names() []string { return append([]string{r.Name}, r.Aliases...) }

// Rating is an equipment rating, and the column of that letter in an assignment table.
type Rating string

// The equipment ratings. There is no E.
const (
	RatingA Rating = "A"
	RatingB Rating = "B"
	RatingC Rating = "C"
	RatingD Rating = "D"
	RatingF Rating = "F"
)

// Ratings lists the ratings, best first.
func Ratings() []Rating { return []Rating{RatingA, RatingB, RatingC, RatingD, RatingF} }

// ParseRating reads a rating in either case.
func ParseRating(typed string) (Rating, error) { return parseWord("rating", typed, Ratings()) }

// Raised moves the rating up by some steps, or down if they are negative. It stops at A and F.
func (r Rating) Raised(steps int) Rating {
	all := Ratings()
	return all[max(0, min(len(all)-1, slices.Index(all, r)-steps))]
}

// Meaning says how well a regiment of this rating is supplied.
func (r Rating) Meaning() string {
	return map[Rating]string{
		RatingA: "top priority", RatingB: "very good", RatingC: "good", RatingD: "adequate", RatingF: "deficient",
	}[r]
}

// Supply is the command that a regiment draws its equipment from.
type Supply string

// The two commands.
const (
	AFFC Supply = "AFFC"
	LAAF Supply = "LAAF"
)

// Table is the assignment table that a regiment so supplied rolls on.
func (s Supply) Table() Table {
	if s == LAAF {
		return LyranAlliance
	}
	return FederatedSuns
}
