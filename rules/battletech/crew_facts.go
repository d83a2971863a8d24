package battletech

import (
	"adjutant/rules"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// CrewNews is something that a unit's pilot or crew does to survive, or that befalls them once they have left it.
type CrewNews struct {
	Unit turn.Tag  `json:"unit"`
	What crewEvent `json:"what"`
	At   hex.Coord `json:"at,omitzero"`
	// Other is the unit that carries them, and Hits what a landing cost.
	Other turn.Tag `json:"other,omitempty"`
	Hits  int      `json:"hits,omitempty"`
}

type crewEvent string

const (
	ejected       crewEvent = "ejected"
	ejectedClear  crewEvent = "ejected-clear"
	killedLanding crewEvent = "killed-landing"
	bailedOut     crewEvent = "bailed-out"
	walked        crewEvent = "walked"
	walkedOff     crewEvent = "walked-off"
	pickedUp      crewEvent = "picked-up"
	captured      crewEvent = "captured"
	setDown       crewEvent = "set-down"
	diedAboard    crewEvent = "died-aboard"
	burned        crewEvent = "burned"
	shelled       crewEvent = "shelled"
	surrendered   crewEvent = "surrendered"
	mustRetreat   crewEvent = "must-withdraw"
)

// Kind implements rules.Fact.
func (CrewNews) Kind() rules.FactKind { return "battletech.crew-news" }

// Words implements rules.Fact.
func (f CrewNews) Words(rules.Names) words.Text {
	toll := "unhurt"
	if f.Hits > 0 {
		toll = "taking " + rules.Count(f.Hits, "hit")
	}
	switch f.What {
	case ejected:
		return words.Plain("%s's pilot ejects and lands in %s, %s.", f.Unit, f.At, toll)
	case ejectedClear:
		return words.Plain("%s's pilot ejects and lands off the map, %s, and gets away.", f.Unit, toll)
	case killedLanding:
		return words.Plain("%s's pilot ejects, and is killed in the landing.", f.Unit)
	case bailedOut:
		return words.Plain("%s's crew bails out in %s.", f.Unit, f.At)
	case walked:
		return words.Plain("%s's pilot walks to %s.", f.Unit, f.At)
	case walkedOff:
		return words.Plain("%s's pilot gets away on foot.", f.Unit)
	case pickedUp:
		return words.Plain("%s's pilot is picked up by %s.", f.Unit, f.Other)
	case captured:
		return words.Plain("%s's pilot is captured by %s.", f.Unit, f.Other)
	case setDown:
		return words.Plain("%s's pilot leaves %s, and is on foot in %s.", f.Unit, f.Other, f.At)
	case diedAboard:
		return words.Plain("%s's pilot dies with %s.", f.Unit, f.Other)
	case burned:
		return words.Plain("%s's pilot dies in the fire in %s.", f.Unit, f.At)
	case shelled:
		return words.Plain("%s's pilot is killed by the blast in %s.", f.Unit, f.At)
	case mustRetreat:
		return words.Plain("%s is crippled, and must withdraw.", f.Unit)
	}
	return words.Plain("%s surrenders.", f.Unit)
}

// AmmoDumped is the start of a dump or, with its Rounds, the end.
type AmmoDumped struct {
	Unit   turn.Tag `json:"unit"`
	Rounds int      `json:"rounds,omitempty"`
}

// Kind implements rules.Fact.
func (AmmoDumped) Kind() rules.FactKind { return "battletech.ammo-dumped" }

// Words implements rules.Fact.
func (f AmmoDumped) Words(rules.Names) words.Text {
	if f.Rounds == 0 {
		return words.Plain("%s begins to dump ammunition.", f.Unit)
	}
	return words.Plain("%s has dumped %s.", f.Unit, rules.Count(f.Rounds, "round"))
}

// TroopNews is troops getting on or off another unit, their own side's or the enemy's.
type TroopNews struct {
	Unit    turn.Tag   `json:"unit"`
	What    troopEvent `json:"what"`
	Carrier turn.Tag   `json:"carrier"`
	At      hex.Coord  `json:"at,omitzero"`
}

type troopEvent string

const (
	mounted    troopEvent = "mounted"
	boarded    troopEvent = "boarded"
	notLoaded  troopEvent = "not-loaded"
	dismounted troopEvent = "dismounted"
	keptAboard troopEvent = "kept-aboard"
	wentAlong  troopEvent = "went-along"
	tookHold   troopEvent = "took-hold"
	letGo      troopEvent = "let-go"
	shakenOff  troopEvent = "shaken-off"
	heldOn     troopEvent = "held-on"
)

// Kind implements rules.Fact.
func (TroopNews) Kind() rules.FactKind { return "battletech.troop-news" }

// Words implements rules.Fact.
func (f TroopNews) Words(rules.Names) words.Text {
	switch f.What {
	case mounted:
		return words.Plain("%s rides on %s.", f.Unit, f.Carrier)
	case boarded:
		return words.Plain("%s boards %s.", f.Unit, f.Carrier)
	case notLoaded:
		return words.Plain("%s cannot be taken aboard %s after all.", f.Unit, f.Carrier)
	case dismounted:
		return words.Plain("%s gets off %s in %s.", f.Unit, f.Carrier, f.At)
	case keptAboard:
		return words.Plain("%s has nowhere to get off, and stays with %s.", f.Unit, f.Carrier)
	case wentAlong:
		return words.Plain("%s leaves the battle with %s.", f.Unit, f.Carrier)
	case tookHold:
		return words.Plain("%s swarms %s, and clings to it.", f.Unit, f.Carrier)
	case letGo:
		return words.Plain("%s lets go of %s in %s.", f.Unit, f.Carrier, f.At)
	case shakenOff:
		return words.Plain("%s is shaken off %s in %s.", f.Unit, f.Carrier, f.At)
	}
	return words.Plain("%s keeps its hold on %s.", f.Unit, f.Carrier)
}
