package mechd20

import (
	"errors"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/words"
)

// Lapsed is a sealed order that the moves of others, or the gamemaster's changes, have since ruled out.
type Lapsed struct {
	Unit   battle.UnitRef   `json:"unit"`
	Phase  battle.PhaseName `json:"phase"`
	Weapon string           `json:"weapon,omitempty"`
	Why    obstacle         `json:"why"`
}

// Kind implements rules.Fact.
func (Lapsed) Kind() rules.FactKind { return "d20.lapsed" }

// Words implements rules.Fact.
func (f Lapsed) Words(names rules.Names) words.Text {
	why := rules.Explain(f.Why, names)
	switch f.Phase {
	case battle.SetUp:
		return words.Plain("%s starts on foot. %s", f.Unit, why)
	case Movement:
		return words.Plain("%s does not move. %s", f.Unit.Tag, why)
	}
	return words.Plain("%s does not fire its %s. %s", f.Unit.Tag, f.Weapon, why)
}

func lapse(p *piece, phase battle.PhaseName, weapon string, err error) Lapsed {
	why, _ := errors.AsType[obstacle](err)
	return Lapsed{Unit: p.ref(), Phase: phase, Weapon: weapon, Why: why}
}

// obstacle is a refusal that depends on the state of the table, and so can also be why a sealed order lapses.
// What is wrong with an order in itself is refused in plain words when it is given.
type obstacle struct {
	Rule   obstacleRule   `json:"rule"`
	Unit   battle.UnitRef `json:"unit,omitzero"`
	Other  battle.UnitRef `json:"other,omitzero"`
	State  battle.State   `json:"state,omitzero"`
	Weapon string         `json:"weapon,omitempty"`
	From   hex.Coord      `json:"from,omitzero"`
	To     hex.Coord      `json:"to,omitzero"`
	// Figure is the range, distance or number of slots that the order asks for, and Least and Most are what the rule allows.
	Figure int             `json:"figure,omitempty"`
	Least  int             `json:"least,omitempty"`
	Most   int             `json:"most,omitempty"`
	Cost   rules.Modifiers `json:"cost,omitempty"`
	Free   spread          `json:"free,omitempty"`
}

type obstacleRule string

// Obstacles to any order.
const (
	outOfPlay  obstacleRule = "out-of-play"
	isRiding   obstacleRule = "is-riding"
	isShutDown obstacleRule = "shut-down"
)

// Obstacles to an attack.
const (
	unarmed      obstacleRule = "unarmed"
	weaponLost   obstacleRule = "weapon-lost"
	targetRiding obstacleRule = "target-riding"
	rangeUnknown obstacleRule = "range-unknown"
	rangeWrong   obstacleRule = "range-wrong"
	outOfRange   obstacleRule = "out-of-range"
	notAdjacent  obstacleRule = "not-adjacent"
	noSight      obstacleRule = "no-sight"
	outOfArc     obstacleRule = "out-of-arc"
)

// Obstacles to a move.
const (
	justDeployed obstacleRule = "just-deployed"
	immobile     obstacleRule = "immobile"
	tooCostly    obstacleRule = "too-costly"
	wayLonger    obstacleRule = "way-longer"
	endUnknown   obstacleRule = "end-unknown"
	startUnknown obstacleRule = "start-unknown"
	legLost      obstacleRule = "leg-lost"
	stillProne   obstacleRule = "still-prone"
	noWay        obstacleRule = "no-way"
)

// Obstacles to riding.
const (
	noCarrier obstacleRule = "no-carrier"
	noRoom    obstacleRule = "no-room"
	badSplit  obstacleRule = "bad-split"
)

func (o obstacle) Error() string { return o.Unwrap().Error() }

// Unwrap gives the rules.Refusal that the player reads.
func (o obstacle) Unwrap() error {
	switch o.Rule {
	case outOfPlay:
		return rules.Refuse("%s is %s.", o.Unit, o.State)
	case isRiding:
		return rules.Refuse("%s is riding %s, and does nothing until that unit deploys it with %s deploy:.",
			o.Unit, o.Other.Tag, rules.D20Move)
	case isShutDown:
		return rules.Refuse("%s is shut down for this turn.", o.Unit)
	case noSight:
		return rules.Refuse("%s has no line of sight to %s.", o.Unit.Tag, o.Other.Tag)
	case outOfArc:
		return rules.Refuse("%s is outside the arc of the %s.", o.Other.Tag, o.Weapon)
	case noWay:
		return rules.Refuse("%s cannot get to %s, as ordered, with the %d MP that it has for that.", o.Unit, o.To, o.Most)
	case unarmed:
		return rules.Refuse("%s has no weapon left.", o.Unit)
	case weaponLost:
		return rules.Refuse("%s has lost its %s.", o.Unit, o.Weapon)
	case targetRiding:
		return rules.Refuse("%s is riding %s, and is hurt only by hits on what it rides.", o.Unit, o.Other.Tag)
	case rangeUnknown:
		return rules.Refuse("The bot does not know the hexes of both %s and %s. Give the range, with range:.", o.Unit.Tag, o.Other.Tag)
	case rangeWrong:
		return rules.Refuse("From %s to %s is range %d, not %d. If a hex is wrong, the gamemaster can use %s what:hex.",
			o.From, o.To, o.From.Distance(o.To), o.Figure, rules.CorrectBattle)
	case outOfRange:
		return rules.Refuse("The %s has a range of %d, and the target is at %d.", o.Weapon, o.Most, o.Figure)
	case notAdjacent:
		return rules.Refuse("Anti-Mech infantry must be in the 'Mech's hex or next to it, and the range is %d.", o.Figure)
	case justDeployed:
		return rules.Refuse("%s was deployed this turn, and gets no move.", o.Unit)
	case immobile:
		return rules.Refuse("%s is immobile.", o.Unit)
	case tooCostly:
		return rules.Refuse("That costs %d MP (%s), and %s has %d.", o.Cost.Total(), o.Cost, o.Unit, o.Most)
	case wayLonger:
		return rules.Refuse("That way is at least %d hexes long, not %d.", o.Least, o.Figure)
	case endUnknown:
		return rules.Refuse("Say where %s ends its move, with to: or hexes:.", o.Unit)
	case startUnknown:
		return rules.Refuse("The bot does not know where %s starts from. Say how far it goes, with hexes:.", o.Unit)
	case legLost:
		return rules.Refuse("%s has lost a leg, and can neither stand nor move.", o.Unit)
	case stillProne:
		return rules.Refuse("%s is prone. Add stand:true to try to get up first.", o.Unit)
	case noCarrier:
		return rules.Refuse("Infantry rides a 'Mech or a vehicle of its own side, and %s is not one that is in play.", o.Other)
	case noRoom:
		return rules.Refuse("%s takes %s, and %s has %d free (%s), so it cannot be taken along.",
			o.Unit, rules.Count(o.Figure, "slot"), o.Other, o.Free.total(), o.Free)
	case badSplit:
		return rules.Refuse("%s takes %s, and %s has free: %s. left: can be from %d to %d.",
			o.Unit, rules.Count(o.Figure, "slot"), o.Other, o.Free, o.Least, o.Most)
	}
	return rules.Refuse("The order can no longer be carried out.")
}
