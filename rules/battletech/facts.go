package battletech

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/mission"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Facts lists an empty fact of each kind that the package declares.
func Facts() []rules.Fact {
	return []rules.Fact{
		Incident{}, ObjectiveLeft{}, PositionSet{}, TerrainSet{},
		Deployed{}, Arrived{}, EntryTaken{}, Moved{}, MoveLapsed{},
		Hindrance{}, FireHeld{}, Postured{}, PointBlank{}, OutOfReach{}, BlowCalledOff{},
		ShellLanded{}, CaughtInBlast{}, GroundShot{}, IgnitionRolled{}, NotAlight{},
		AirAttacked{}, AirControlled{}, FireRolled{}, FiresChanged{},
		StructureDamaged{}, Collapsed{}, IceRolled{},
		TaskDone{}, MinesCleared{}, ShellHomed{},
		VolleyTaken{}, VolleysMissed{}, TurnEnded{},
		CrewNews{}, AmmoDumped{}, TroopNews{},
		mission.Scored{}, mission.Remarked{},
	}
}

// Incident is something that befalls a unit, or that it does, which needs no figure but perhaps a hex.
type Incident struct {
	Unit turn.Tag  `json:"unit"`
	What incident  `json:"what"`
	At   hex.Coord `json:"at,omitzero"`
}

// Kind implements rules.Fact.
func (Incident) Kind() rules.FactKind { return "battletech.incident" }

// Words implements rules.Fact.
func (f Incident) Words(rules.Names) words.Text {
	if f.At == (hex.Coord{}) {
		return words.Plain("%s %s.", f.Unit, f.What.format())
	}
	return words.Plain("%s %s.", f.Unit, fmt.Sprintf(f.What.format(), f.At))
}

type incident string

// The incidents that name no hex.
const (
	noGround      incident = "no-ground"
	droppedOffMap incident = "dropped-off-map"
	nowhereToLand incident = "nowhere-to-land"
	tookObjective incident = "took-objective"
	gotAway       incident = "got-away"
	withdrew      incident = "withdrew"
	probed        incident = "probed"
	forcedOffMap  incident = "forced-off-map"
	dodged        incident = "dodged"
	workedFree    incident = "worked-free"
	liftedOut     incident = "lifted-out"
	cornered      incident = "cornered"
	heldItsGround incident = "not-driven-back"
)

// The incidents that name one.
const (
	dropping        incident = "dropping"
	drivenBack      incident = "driven-back"
	followedThrough incident = "followed-through"
	foundMinefield  incident = "found-minefield"
	skidded         incident = "skidded"
	sideslipped     incident = "sideslipped"
	hitBuilding     incident = "hit-building"
	crashed         incident = "crashed"
	forcedDown      incident = "forced-down"
	boggedDown      incident = "bogged-down"
	missedStructure incident = "missed-structure"
	slideStopped    incident = "slide-stopped"
	scanned         incident = "scanned"
	startedFire     incident = "started-fire"
)

func (i incident) format() string {
	return map[incident]string{
		noGround:        "finds no ground that it can stand on, and takes no part",
		droppedOffMap:   "comes down off the map, and is lost to this battle",
		nowhereToLand:   "finds nowhere to land, and is lost to this battle",
		tookObjective:   "takes up the objective",
		gotAway:         "gets away",
		withdrew:        "withdraws from the battle",
		probed:          "picks something up on its active probe",
		heldItsGround:   "has nowhere to be driven back to, so neither unit moves",
		forcedOffMap:    "goes over the edge of the map, and is lost to this battle",
		liftedOut:       "is lifted out",
		cornered:        "is cornered, and surrenders",
		scanned:         "scans %s",
		dodged:          "gets out of the way",
		workedFree:      "works itself free",
		dropping:        "is dropping toward %s",
		drivenBack:      "is driven back to %s",
		followedThrough: "follows through into %s",
		foundMinefield:  "finds a minefield in %s",
		skidded:         "skids in %s",
		sideslipped:     "sideslips in %s",
		slideStopped:    "slides no farther than %s",
		hitBuilding:     "slides into the building in %s",
		crashed:         "crashes in %s",
		forcedDown:      "is forced down in %s",
		boggedDown:      "sticks fast in %s",
		missedStructure: "fires at %s and misses",
		startedFire:     "sets %s alight",
	}[i]
}

// ObjectiveLeft is a mission's prize, where its carrier has dropped it.
type ObjectiveLeft struct {
	At hex.Coord `json:"at"`
}

// Kind implements rules.Fact.
func (ObjectiveLeft) Kind() rules.FactKind { return "battletech.objective-left" }

// Words implements rules.Fact.
func (f ObjectiveLeft) Words(rules.Names) words.Text {
	return words.Plain("The objective is left in %s.", f.At)
}

// PositionSet is a gamemaster's correction of where a unit stands.
type PositionSet struct {
	Unit battle.UnitRef `json:"unit"`
	To   hex.Position   `json:"to"`
}

// Kind implements rules.Fact.
func (PositionSet) Kind() rules.FactKind { return "battletech.position-set" }

// Words implements rules.Fact.
func (f PositionSet) Words(rules.Names) words.Text {
	return words.Plain("%s is in %s.", f.Unit, f.To)
}

// TerrainSet is a gamemaster's correction of what a hex holds.
type TerrainSet struct {
	At      hex.Coord   `json:"at"`
	Terrain hex.Terrain `json:"terrain"`
}

// Kind implements rules.Fact.
func (TerrainSet) Kind() rules.FactKind { return "battletech.terrain-set" }

// Words implements rules.Fact.
func (f TerrainSet) Words(rules.Names) words.Text {
	return words.Plain("%s is %s.", f.At, f.Terrain)
}
