// Package battletech is BattleTech on a hex map, as a rule set for the battle
// engine. Package hex says where units can go and what they see, package combat
// what their attacks do, and this one plays the turn.
package battletech

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/house"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Name is the name in the rule set's profile.
const Name = "battletech"

// The phases of a turn.
const (
	OverrunMove battle.PhaseName = "overrun movement"
	OverrunFire battle.PhaseName = "overrun fire"
	Movement    battle.PhaseName = "movement"
	Attacks     battle.PhaseName = "fire and physical attacks"
	heatPhase   battle.PhaseName = "heat"
)

// The house figures of the map.
const (
	deploymentDepth house.Figure = "deployment-depth"
	holdTurns       house.Figure = "hold-turns"
	escapePercent   house.Figure = "escape-percent"
	turnLimit       house.Figure = "turn-limit"
	buildingCover   house.Figure = "building-cover"
	wallDamage      house.Figure = "wall-damage"
	fireHarm        house.Figure = "fire-harm"
)

// Game is the state of the map, secrets included unless it is part of a view.
type Game struct {
	fielded.Reader

	MapName string     `json:"map"`
	Board   *hex.Board `json:"board"`
	// Warnings say what in an uploaded board has no effect.
	Warnings []string `json:"warnings,omitempty"`
	// Pieces are in the order of the battle's units.
	Pieces []*piece `json:"pieces,omitempty"`
	Shells []shell  `json:"shells,omitempty"`
	// Limbs are the hexes in which severed arms and legs lie, one entry for each.
	Limbs []hex.Coord `json:"limbs,omitempty"`
	// Mission is nil for a battle that has only a type of scenario. Tallies are in the order of its objectives.
	Mission *mission.Mission `json:"mission,omitempty"`
	Tallies []tally          `json:"tallies,omitempty"`
	// Prize is where the thing to be carried off lies, unless it has a Carrier.
	Prize   hex.Coord `json:"prize,omitzero"`
	Carrier turn.Tag  `json:"carrier,omitempty"`
	// Fires are the burning hexes, apart from any that no End Phase has yet seen.
	Fires map[hex.Coord]blaze `json:"fires,omitempty"`
	// Flights are the sorties of each side's air cover.
	Flights map[regiment.Role]flight `json:"flights,omitempty"`

	// claimed holds the hexes that a side's standing orders have picked, in the view that they share while a window closes.
	claimed map[turn.Tag]hex.Coord
	// incoming holds the damage that they then expect to do to each target.
	incoming map[turn.Tag]float64
	// hailed holds the carrier that they have picked for some troops.
	hailed map[turn.Tag]turn.Tag
	// calledAir says that they have made up their mind about an air strike.
	calledAir bool

	// scratch is the memory in which paths are searched for, one after another. A game that is being played lends it to its views.
	scratch *hex.Scratch
}

// Profile implements battle.RuleSet.
func (*Game) Profile() battle.Profile {
	return battle.Profile{Name: Name, InitiativeDice: 2, InitiativeSides: 6}
}

// Phases implements battle.RuleSet.
func (*Game) Phases(b *battle.Battle) []battle.Phase {
	phases := []battle.Phase{{Name: Movement, Who: battle.Paced}, {Name: Attacks}, {Name: heatPhase}}
	if b.Initiative.Overrun == 0 {
		return phases
	}
	return append([]battle.Phase{{Name: OverrunMove, Who: battle.Overrunners}, {Name: OverrunFire, Who: battle.Overrunners}}, phases...)
}

func moving(phase battle.PhaseName) bool { return phase == Movement || phase == OverrunMove }

func firing(phase battle.PhaseName) bool { return phase == Attacks || phase == OverrunFire }

// Acts implements battle.RuleSet.
func (g *Game) Acts(b *battle.Battle, phase battle.PhaseName, u *battle.Unit) bool {
	f := g.field(b)
	switch p := f.piece(u.Tag); {
	case phase != battle.SetUp && f.runsAmok(p):
		return false
	case phase == battle.WholeTurn:
		return f.mayPlan(p)
	case phase == Attacks && f.grapples(p):
		return true
	case moving(phase):
		mp := p.MP()
		free := p.Stuck == "" || p.Stuck == walkedIn && mp.Jump > 0
		return p.onMap() && !p.Spent && !p.Move.Dropping && mp.Walk+mp.Jump > 0 && free
	case firing(phase):
		return f.gunner(p).hasAttack(phase) || phase == Attacks && f.airWing(u.Side).waitsFor(p)
	}
	return phase == battle.SetUp
}

// Check implements battle.RuleSet.
func (g *Game) Check(view *battle.Battle, phase battle.PhaseName, o *turn.Order) ([]string, error) {
	f := g.field(view)
	p := f.piece(o.Unit)
	if p == nil {
		return nil, rules.Refuse("This battle is on a map, so each unit gets its own order. Use %s, fire or physical.", rules.Move)
	}
	f.brief(p)
	switch {
	case crewKind(o.Kind):
		return f.crew(p).check(f.nextFor(p, phase), o)
	case troopOrder(o), p.Berth == swarming:
		return f.porter(p).check(f.nextFor(p, phase), o)
	case phase == battle.SetUp:
		return f.deployer(p).checkSetUp(o)
	case moving(phase), phase == battle.WholeTurn:
		return f.checkAhead(p, o)
	default:
		return f.gunner(p).checkAttack(phase, o)
	}
}

// Resolve implements battle.RuleSet.
func (g *Game) Resolve(b *battle.Battle, step battle.Step, orders []turn.Order, roll dice.Roller, r *battle.Report) {
	if step.Who == battle.Overrunners && len(step.Units) == 0 {
		return
	}
	s := g.play(b, roll, r)
	orders = append(s.amokOrders(step), orders...)
	s.declareDumps(orders)
	switch {
	case step.Name == battle.SetUp:
		s.setUp(orders)
	case moving(step.Name):
		s.giveUp(orders)
		s.moveAll(step, orders)
	case firing(step.Name):
		s.attack(step.Name, orders)
		s.giveUp(orders)
	default:
		s.endTurn()
	}
	s.tell()
	if step.Name == heatPhase {
		r.AddToLog(rules.Everyone(), s.inPlainSight())
	}
	s.judge(step.Name == heatPhase)
}
