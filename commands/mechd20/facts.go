package mechd20

import (
	"strings"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mechd20"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// facts lists an empty fact of each kind that these commands and their rules journal.
func facts() []rules.Fact {
	return append(mechd20.Facts(),
		CardEntered{}, CardFigures{}, CardRemoved{}, CardsImported{}, CardsOwned{},
		UnitsAdded{}, UnitsRepaired{}, UnitRemoved{}, ForceRemoved{}, AttackRolled{}, LocationsRolled{})
}

// CardEntered is a card, or else the figures of every card with one word, of which Card is an example.
type CardEntered struct {
	Card string `json:"card"`
	Word string `json:"word,omitempty"`
}

// Kind implements rules.Fact.
func (CardEntered) Kind() rules.FactKind { return "d20.card-entered" }

// Words implements rules.Fact.
func (f CardEntered) Words(rules.Names) words.Text {
	if f.Word != "" {
		return words.Plain("Entered the figures of every %s card, such as %s", f.Word, f.Card)
	}
	return words.Plain("Entered %s", f.Card)
}

// CardFigures is a card as it stands once it is entered.
type CardFigures struct {
	Card mechd20.Card `json:"card"`
}

// Kind implements rules.Fact.
func (CardFigures) Kind() rules.FactKind { return "d20.card-figures" }

// Words implements rules.Fact.
func (f CardFigures) Words(rules.Names) words.Text {
	return words.Plain("%s", strings.Join(f.Card.Lines(), "; "))
}

// CardRemoved is a card, word or table that the campaign no longer has as its own.
type CardRemoved struct {
	Title string `json:"title"`
}

// Kind implements rules.Fact.
func (CardRemoved) Kind() rules.FactKind { return "d20.card-removed" }

// Words implements rules.Fact.
func (f CardRemoved) Words(rules.Names) words.Text {
	return words.Plain("Removed this campaign's ").Bold("%s", f.Title).Plain(". Anything built in under that name applies again.")
}

// CardsImported is a card file that has been read.
type CardsImported struct {
}

// Kind implements rules.Fact.
func (CardsImported) Kind() rules.FactKind { return "d20.cards-imported" }

// Words implements rules.Fact.
func (f CardsImported) Words(rules.Names) words.Text {
	return words.Plain("Imported Mech D20 cards")
}

// CardsOwned lists the campaign's own cards after an import.
type CardsOwned struct {
	Titles []string `json:"titles"`
}

// Kind implements rules.Fact.
func (CardsOwned) Kind() rules.FactKind { return "d20.cards-owned" }

// Words implements rules.Fact.
func (f CardsOwned) Words(rules.Names) words.Text {
	return words.Plain("This campaign's own are now: %s.", strings.Join(f.Titles, ", "))
}

// UnitsAdded is units of one card that join a force.
type UnitsAdded struct {
	Force rules.Ref  `json:"force"`
	New   bool       `json:"new,omitempty"`
	Card  string     `json:"card"`
	Tags  []turn.Tag `json:"tags"`
}

// Kind implements rules.Fact.
func (UnitsAdded) Kind() rules.FactKind { return "d20.units-added" }

// Words implements rules.Fact.
func (f UnitsAdded) Words(rules.Names) words.Text {
	line := words.Plain("Added %s to ", f.Card)
	if f.New {
		line = line.Plain("the new force ")
	}
	return line.Bold("%s", f.Force).Plain(", as %s.", rules.AllOf(f.Tags))
}

// UnitsRepaired is battle losses made good.
type UnitsRepaired struct {
	Force rules.Ref  `json:"force"`
	Tags  []turn.Tag `json:"tags"`
}

// Kind implements rules.Fact.
func (UnitsRepaired) Kind() rules.FactKind { return "d20.units-repaired" }

// Words implements rules.Fact.
func (f UnitsRepaired) Words(rules.Names) words.Text {
	return words.Plain("Repaired %s of ", rules.AllOf(f.Tags)).Bold("%s", f.Force).Plain(".")
}

// UnitRemoved is a unit taken out of its force.
type UnitRemoved struct {
	Force rules.Ref      `json:"force"`
	Unit  battle.UnitRef `json:"unit"`
}

// Kind implements rules.Fact.
func (UnitRemoved) Kind() rules.FactKind { return "d20.unit-removed" }

// Words implements rules.Fact.
func (f UnitRemoved) Words(rules.Names) words.Text {
	return words.Plain("Removed %s from ", f.Unit).Bold("%s", f.Force).Plain(".")
}

// ForceRemoved is the end of a force.
type ForceRemoved struct {
	Force rules.Ref `json:"force"`
}

// Kind implements rules.Fact.
func (ForceRemoved) Kind() rules.FactKind { return "d20.force-removed" }

// Words implements rules.Fact.
func (f ForceRemoved) Words(rules.Names) words.Text {
	return words.Plain("Removed the force ").Bold("%s", f.Force).Plain(". A gamemaster's ").Code("/undo").Plain(" brings it back.")
}

// AttackRolled heads a card's attack outside a battle.
type AttackRolled struct {
	Player rules.UserID `json:"player"`
	Card   string       `json:"card"`
}

// Kind implements rules.Fact.
func (AttackRolled) Kind() rules.FactKind { return "d20.attack-rolled" }

// Words implements rules.Fact.
func (f AttackRolled) Words(names rules.Names) words.Text {
	return words.Plain("%s attacks with %s", names.Person(f.Player), f.Card)
}

// LocationsRolled heads rolls for where hits land.
type LocationsRolled struct {
	Player rules.UserID `json:"player"`
	Legs   bool         `json:"legs,omitempty"`
}

// Kind implements rules.Fact.
func (LocationsRolled) Kind() rules.FactKind { return "d20.locations-rolled" }

// Words implements rules.Fact.
func (f LocationsRolled) Words(names rules.Names) words.Text {
	if f.Legs {
		return words.Plain("%s rolls for the legs", names.Person(f.Player))
	}
	return words.Plain("%s rolls on the targeting table", names.Person(f.Player))
}

// titled journals what was done, and answers with the headline as the title and a line for each detail.
func titled(call *slash.Call, headline rules.Fact, details ...rules.Fact) (slash.Reply, error) {
	reply, err := call.Report(headline, details...)
	return slash.Reply{Title: reply.Lines[0].String(), Lines: reply.Lines[1:]}, err
}
