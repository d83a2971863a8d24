package character

import (
	"slices"

	"adjutant/rules"
)

// Report gathers what some changes to a character must tell and book.
type Report struct {
	about *Character
	// ID is the character's own, for the facts that name it.
	ID rules.SheetID
	// Secrecy covers the events and the traits of the changes that follow, as in a secret scene of a Life Path.
	Secrecy Secrecy

	// Events each hold a Change.
	Events []rules.Event
	// Routine holds the changes that are worth a line in the books but are no news, such as a roll that came to nothing.
	Routine []rules.Event
	// Ledger has a line for every movement of XP.
	Ledger []Entry
}

// Ref names the character in a fact.
func (r *Report) Ref() rules.Ref { return rules.Ref{ID: r.ID, Name: r.about.Name} }

// Tell adds a change to the events.
func (r *Report) Tell(change Change) { r.tellUnder(r.Secrecy, change) }

// tellOfTrait keeps a change as secret as the trait that it concerns, or as the report if that is more so.
func (r *Report) tellOfTrait(step TraitStep, trait Trait) {
	secrecy := trait.Secrecy
	if r.Secrecy == GamemasterOnly || secrecy == Open {
		secrecy = r.Secrecy
	}
	r.tellUnder(secrecy, TraitChanged{Step: step, Trait: trait})
}

func (r *Report) tellUnder(secrecy Secrecy, change Change) {
	r.Events = append(r.Events, rules.Event{Fact: change, Audience: r.about.Audience(secrecy)})
}

func (r *Report) book(account Account, amount int, reason string) {
	if r.Secrecy == GamemasterOnly {
		reason = "undisclosed" // the player reads the ledger
	}
	if amount != 0 {
		r.Ledger = append(r.Ledger, Entry{Amount: amount, Account: account, Reason: reason})
	}
}

// WidestAudience gives those who may know that the changes were made at all: everyone, unless every one of them is secret.
func (r *Report) WidestAudience() rules.Audience {
	if len(r.Events) == 0 || slices.ContainsFunc(r.Events, func(e rules.Event) bool { return !e.Audience.Secret() }) {
		return rules.Everyone()
	}
	return r.Events[0].Audience
}

// Sentences tells changes a sentence each, the first with the name: "Fox joins the Guards." and then "Gains Wealth (+1)."
func Sentences(who rules.Ref, changes []rules.Event) []rules.Fact {
	facts := make([]rules.Fact, len(changes))
	for i, change := range changes {
		change.Audience = rules.Everyone() // whatever holds the sentence has the audience
		facts[i] = AlsoChanged{Change: change}
		if i == 0 {
			facts[i] = Changed{Character: who, Changes: []rules.Event{change}}
		}
	}
	return facts
}
