package character

import "adjutant/rules"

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
