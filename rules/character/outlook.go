package character

import (
	"slices"

	"adjutant/rules/regiment"
)

// Outlook tells what is open to a character: what the posting brings, what can be chosen, and the price of a level.
// It changes nothing, so it can be given a view of the sheet.
type Outlook struct {
	Sheet *Character
	Terms *Terms
}

func (o Outlook) clauses() []regiment.CharacterClause { return o.Terms.clausesOf(o.Sheet.Posting()) }

// Prospects describes what the posting goes on doing, after the traits that came with it.
func (o Outlook) Prospects() []string {
	var lines []string
	for _, clause := range o.clauses() {
		given := clause.Trait != nil && (clause.Trait.Gained == regiment.OnAssignment || clause.Trait.Gained == regiment.WhileAssigned)
		if !given && clause.Entry == nil {
			clause.Detachment, clause.Following = "", "" // they hold, so need no mention
			lines = append(lines, "While there: "+clause.String()+".")
		}
	}
	return lines
}

// Followings lists what the player may choose to follow in the current regiment.
func (o Outlook) Followings() []string {
	if posting := o.Sheet.Posting(); posting != nil && o.Terms.Settings.Abilities {
		r, _ := o.Terms.Regiments.Named(posting.Regiment)
		return r.Followings()
	}
	return nil
}

// offers lists the grants of the current posting that the player may direct.
func (o Outlook) offers() []Choice {
	var offers []Choice
	for _, clause := range o.clauses() {
		if grant := clause.XP; grant != nil && len(grant.Skills) > 0 {
			if _, fixed := grant.Fixed(); !fixed {
				source := o.Sheet.Posting().String()
				offers = append(offers, Choice{Source: source, XP: grant.Amount, Options: grant.Skills, Split: grant.Split})
			}
		}
	}
	return offers
}

// Choices lists what the player can choose for: XP that waits, then grants still to come, with no XP.
func (o Outlook) Choices() []Choice {
	choices := slices.Clone(o.Sheet.Waiting)
	for _, offer := range o.offers() {
		if !slices.ContainsFunc(choices, offer.sameKind) {
			offer.XP = 0
			choices = append(choices, offer)
		}
	}
	return choices
}
