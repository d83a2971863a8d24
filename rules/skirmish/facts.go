package skirmish

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Joined{}, Watched{}, Sequenced{}, Did{}, Moved{}, Recovered{}, Aided{}, Corrected{}, Fired{}, Fought{}, KnockoutRolled{},
	}
}

// Joined is someone who comes to a skirmish after its start.
type Joined struct {
	Unit battle.UnitRef `json:"unit"`
	Side regiment.Role  `json:"side"`
}

// Kind implements rules.Fact.
func (Joined) Kind() rules.FactKind { return "skirmish.joined" }

// Words implements rules.Fact.
func (f Joined) Words(rules.Names) words.Text {
	side := "party"
	if f.Side == regiment.Defender {
		side = "opposition"
	}
	return words.Bold("%s", f.Unit.Name).Plain(" joins the %s, as %s.", side, f.Unit.Tag)
}

// Watched is the Perception check of someone who walks into an ambush.
type Watched struct {
	Unit   battle.UnitRef   `json:"unit"`
	Result character.Result `json:"result"`
}

// Kind implements rules.Fact.
func (Watched) Kind() rules.FactKind { return "skirmish.watched" }

// Words implements rules.Fact.
func (f Watched) Words(rules.Names) words.Text {
	if _, alert := f.Result.Margin(); alert {
		return words.Plain("%s sees the ambush in time (%s).", f.Unit, f.Result.Score())
	}
	return words.Plain("%s is surprised (%s), and loses the first round.", f.Unit, f.Result.Score())
}

// Sequenced is the order in which a round's fighters act.
type Sequenced struct {
	Places []Place `json:"places"`
}

// Place is one fighter's initiative.
type Place struct {
	Unit       battle.UnitRef `json:"unit"`
	Initiative int            `json:"initiative"`
}

// Kind implements rules.Fact.
func (Sequenced) Kind() rules.FactKind { return "skirmish.sequenced" }

// Words implements rules.Fact.
func (f Sequenced) Words(rules.Names) words.Text {
	places := make([]string, len(f.Places))
	for i, place := range f.Places {
		places[i] = fmt.Sprintf("%s (%d)", place.Unit, place.Initiative)
	}
	return words.Plain("They act in this order: %s.", strings.Join(places, ", "))
}

// Deed is something that a fighter does or undergoes, and that needs no figures.
type Deed string

const (
	tookCover    Deed = "took-cover"
	evaded       Deed = "evaded"
	fled         Deed = "fled"
	drew         Deed = "drew"
	reloaded     Deed = "reloaded"
	braced       Deed = "braced"
	unbraced     Deed = "unbraced"
	strained     Deed = "strained"
	spentEdge    Deed = "spent-edge"
	cheatedDeath Deed = "cheated-death"
	stunned      Deed = "stunned"
	shookOff     Deed = "shook-off"
	collapsed    Deed = "collapsed"
	leftDying    Deed = "left-dying"
	killed       Deed = "killed"
)

// Did is a fighter's deed.
type Did struct {
	Unit   battle.UnitRef `json:"unit"`
	Deed   Deed           `json:"deed"`
	Weapon string         `json:"weapon,omitempty"`
}

// Kind implements rules.Fact.
func (Did) Kind() rules.FactKind { return "skirmish.did" }

// Words implements rules.Fact.
func (f Did) Words(rules.Names) words.Text {
	if end, out := map[Deed]string{
		fled: "gets away", collapsed: "falls unconscious", leftDying: "is down, and dying", killed: "is killed",
	}[f.Deed]; out {
		return words.Bold("%s %s.", f.Unit, end)
	}
	return words.Plain("%s %s.", f.Unit, map[Deed]string{
		tookCover: "takes cover", evaded: "dodges and weaves", drew: "draws the " + f.Weapon, reloaded: "reloads the " + f.Weapon,
		braced: "locks the suit and braces", unbraced: "starts the suit's motive system",
		strained: "takes 1 fatigue from working the suit", spentEdge: "spends a point of Edge to roll again",
		cheatedDeath: "spends a point of Edge, and the wound is only deadly", stunned: "is stunned", shookOff: "shakes off the stun",
	}[f.Deed])
}

// Moved is a move, with the Metres that it leaves between the mover and an Other.
type Moved struct {
	Unit   battle.UnitRef `json:"unit"`
	Ran    bool           `json:"ran,omitempty"`
	Back   bool           `json:"back,omitempty"`
	Other  battle.UnitRef `json:"other"`
	Metres int            `json:"metres"`
}

// Kind implements rules.Fact.
func (Moved) Kind() rules.FactKind { return "skirmish.moved" }

// Words implements rules.Fact.
func (f Moved) Words(rules.Names) words.Text {
	verb := "walks"
	if f.Ran {
		verb = "runs"
	}
	switch {
	case f.Back:
		return words.Plain("%s %s back, to %d m from %s.", f.Unit, verb, f.Metres, f.Other)
	case f.Metres <= reach:
		return words.Plain("%s %s up to %s.", f.Unit, verb, f.Other)
	}
	return words.Plain("%s %s to %d m from %s.", f.Unit, verb, f.Metres, f.Other)
}

// Recovered is the fatigue that a round's rest took away.
type Recovered struct {
	Unit    battle.UnitRef `json:"unit"`
	Fatigue int            `json:"fatigue"`
}

// Kind implements rules.Fact.
func (Recovered) Kind() rules.FactKind { return "skirmish.recovered" }

// Words implements rules.Fact.
func (f Recovered) Words(rules.Names) words.Text {
	return words.Plain("%s recovers from %d fatigue.", f.Unit, f.Fatigue)
}

// Aided is an attempt at first aid.
type Aided struct {
	Unit    battle.UnitRef   `json:"unit"`
	Patient battle.UnitRef   `json:"patient"`
	Result  character.Result `json:"result"`
	Dying   bool             `json:"dying,omitempty"`
}

// Kind implements rules.Fact.
func (Aided) Kind() rules.FactKind { return "skirmish.aided" }

// Words implements rules.Fact.
func (f Aided) Words(rules.Names) words.Text {
	line := words.Plain("%s gives first aid (%s): ", f.Unit, f.Result.Score())
	switch _, helped := f.Result.Margin(); {
	case !helped:
		return line.Plain("%s is no better.", f.Patient)
	case f.Dying:
		return line.Bold("%s will live.", f.Patient)
	}
	return line.Bold("%s comes round.", f.Patient)
}

// Corrected is a gamemaster's word on a fighter's state.
type Corrected struct {
	Unit  battle.UnitRef `json:"unit"`
	What  string         `json:"what"`
	Holds bool           `json:"holds"`
}

// Kind implements rules.Fact.
func (Corrected) Kind() rules.FactKind { return "skirmish.corrected" }

// Words implements rules.Fact.
func (f Corrected) Words(rules.Names) words.Text {
	state := strings.ReplaceAll(f.What, "-", " ")
	if !f.Holds {
		state = "not " + state
	}
	return words.Plain("%s is %s.", f.Unit, state)
}
