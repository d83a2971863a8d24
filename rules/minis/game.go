// Package minis is 28mm BattleTech, as a rule set for the battle engine. On a map the bot
// keeps the table and measures it, in the files named map. With none, the pieces stand on a
// real table, and orders declare what was measured there. Both come to the same Line and
// stride. 'Mechs, vehicles and suits take their damage through package combat.
package minis

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/fielded"
	"adjutant/rules/house"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// The phases of a turn.
const (
	overrunMove battle.PhaseName = "overrun movement"
	overrunFire battle.PhaseName = "overrun fire"
	movement    battle.PhaseName = "movement"
	firePhase   battle.PhaseName = "fire"
	moralePhase battle.PhaseName = "heat and morale"
)

// The house figures.
const (
	BaseToHit  house.Figure = "minis-base-to-hit"
	ManpackPPC house.Figure = "minis-manpack-ppc"
	kneeHeight house.Figure = "minis-knee-height"
	riders     house.Figure = "minis-riders"
	escapeRoll house.Figure = "minis-escape-roll"
)

// Game is the state of the table.
type Game struct {
	fielded.Reader
	tactics.Planner

	// Layout is nil in a battle on a real table.
	Layout *table.Layout `json:"layout,omitempty"`
	Reel   table.Reel    `json:"reel,omitempty"`
	// Pieces are in the order of the battle's units.
	Pieces    []*piece    `json:"pieces,omitempty"`
	Buildings []*Building `json:"buildings,omitempty"`
}

// Profile implements battle.RuleSet.
func (*Game) Profile() battle.Profile {
	return battle.Profile{Name: "28mm", InitiativeDice: 2, InitiativeSides: 6}
}

// Phases implements battle.RuleSet.
func (*Game) Phases(b *battle.Battle) []battle.Phase {
	phases := []battle.Phase{{Name: movement, Who: battle.Paced}, {Name: firePhase}, {Name: moralePhase}}
	if b.Initiative.Overrun == 0 {
		return phases
	}
	overrun := []battle.Phase{{Name: overrunMove, Who: battle.Overrunners}, {Name: overrunFire, Who: battle.Overrunners}}
	return append(overrun, phases...)
}

func moving(phase battle.PhaseName) bool { return phase == movement || phase == overrunMove }

// Firing reports whether a phase is one in which fire is declared.
func Firing(phase battle.PhaseName) bool { return phase == firePhase || phase == overrunFire }

// Acts implements battle.RuleSet.
func (g *Game) Acts(b *battle.Battle, phase battle.PhaseName, u *battle.Unit) bool {
	switch p := g.load(b, u); {
	case phase == battle.WholeTurn:
		return g.Acts(b, movement, u) || g.Acts(b, firePhase, u)
	case u.Hidden != "" && !u.Overran && (moving(phase) || Firing(phase)):
		// Whether it is waited for must not tell what it does there, such as digging in.
		return true
	case moving(phase):
		mp := p.MP()
		return p.Squad != nil || mp.Walk+mp.Jump > 0
	case Firing(phase):
		return p.firesIn(phase)
	}
	return phase == battle.SetUp
}

func (p *piece) firesIn(phase battle.PhaseName) bool {
	return p.Aboard == "" && p.Now.Digging == "" && (phase == overrunFire || !p.unit.Overran) && p.CanFire() == nil
}

// Check implements battle.RuleSet.
func (g *Game) Check(b *battle.Battle, phase battle.PhaseName, o *turn.Order) ([]string, error) {
	if g.OnMap() {
		return tactics.Check(b, o, func() ([]string, error) { return g.checkOnMap(b, o) })
	}
	t := g.scene(b)
	p := t.piece(o.Unit)
	move, isMove := battle.Read[Move](*o)
	fire, isFire := battle.Read[Fire](*o)
	sealed := b.Desk.Window.Orders.Where(func(other turn.Order) bool { return other.Side == o.Side })
	switch {
	case p == nil, !isMove && !isFire:
		return nil, rules.Refuse("This is a 28mm battle. Give each unit its order with %s, dig or fire.", rules.MinisMove)
	case isFire && Firing(phase):
		o.Slot = fire.slot()
		if err := t.checkClaim(*o, sealed); err != nil {
			return nil, err
		}
		preview, err := t.checkFire(p, fire, sealed.With(*o))
		for _, d := range t.declarations([]turn.Order{*o}) {
			preview = append(preview, d.doubts()...)
		}
		return preview, err
	case isFire:
		return nil, rules.Refuse("Fire is declared after movement. The open window is “%s”: use %s or dig.", b.Title(), rules.MinisMove)
	case Firing(phase):
		return nil, rules.Refuse("Movement is over for this turn. The open window is “%s”: use %s.", b.Title(), rules.MinisFire)
	}
	path, err := t.identify(p, move.Path)
	if err != nil {
		return nil, err
	}
	move.Path = path
	o.Data = battle.NewOrder(o.Unit, move).Data
	s, err := t.plan(p, move, sealed.With(*o))
	if err != nil {
		return nil, err
	}
	return []string{s.summary()}, nil
}

// Resolve implements battle.RuleSet.
func (g *Game) Resolve(b *battle.Battle, step battle.Step, orders []turn.Order, roll dice.Roller, r *battle.Report) {
	s := g.play(b, roll, r)
	switch {
	case step.Name == battle.SetUp:
		s.setUp(orders)
	case moving(step.Name) && g.OnMap():
		s.goAll(step, orders)
	case moving(step.Name):
		s.moveAll(orders)
	case Firing(step.Name) && g.OnMap():
		s.fireAll(orders)
	case Firing(step.Name):
		s.fireAll(s.reconcile(orders))
	default:
		s.endTurn()
	}
	s.finish()
	if g.OnMap() && b.Turn > 0 {
		s.film()
	}
	if step.Name == firePhase {
		s.noteHeldFire()
	}
}

// Drill is a standing order.
type Drill string

// The drills.
const (
	// ReturnFire holds the unit's ground and shoots back. It is also the safe default.
	ReturnFire Drill = "return-fire"
	DigIn      Drill = "dig-in"
	HoldFire   Drill = "hold-fire"
)

// Drills lists the standing orders.
func Drills() []Drill { return []Drill{ReturnFire, DigIn, HoldFire} }

// Kind implements battle.Instruction.
func (Drill) Kind() turn.Kind { return "drill" }

func (d Drill) String() string {
	return map[Drill]string{
		ReturnFire: "hold ground and return fire",
		DigIn:      "dig in, then return fire",
		HoldFire:   "hold ground and hold fire",
	}[d]
}

// Default implements battle.RuleSet. Only a real table knows where things stand on it, so no drill advances.
func (g *Game) Default(b *battle.Battle, phase battle.PhaseName, duty turn.Duty, standing []turn.Order) []turn.Order {
	u := b.Unit(duty.Unit)
	if u == nil {
		return nil
	}
	if g.OnMap() {
		return tactics.Default(b, phase, duty, standing)
	}
	p, drill := g.load(b, u), ReturnFire
	for _, moreParticular := range battle.Each[Drill](standing) {
		drill = moreParticular
	}
	var instruction battle.Instruction = Move{}
	switch afoot := p.Squad != nil && p.Aboard == ""; {
	case Firing(phase):
		instruction = Fire{Return: drill != HoldFire && u.Hidden == ""}
	case afoot && p.mustFlee():
		instruction = p.flight()
	case afoot && drill == DigIn && p.DugIn == "" && !p.broken():
		instruction = Move{Dig: asItStands}
	}
	return []turn.Order{battle.NewOrder(u.Tag, instruction)}
}

// scene is the game together with its battle.
type scene struct {
	*Game
	b *battle.Battle
}

func (g *Game) scene(b *battle.Battle) *scene {
	for i, p := range g.Pieces {
		p.load(b.Units[i])
	}
	return &scene{g, b}
}

// load gives one unit's piece, without the cost of loading them all.
func (g *Game) load(b *battle.Battle, u *battle.Unit) *piece {
	p := g.Pieces[slices.Index(b.Units, u)]
	p.load(u)
	return p
}

func (t *scene) piece(tag turn.Tag) *piece {
	if i := slices.IndexFunc(t.Pieces, func(p *piece) bool { return p.unit.Tag == tag }); i >= 0 {
		return t.Pieces[i]
	}
	return nil
}

// inPlay lists the pieces on the table that pass a test.
func (t *scene) inPlay(keep func(*piece) bool) []*piece {
	return slices.DeleteFunc(slices.Clone(t.Pieces), func(p *piece) bool { return p.unit.State != battle.InPlay || !keep(p) })
}

// deploying is true during set-up, when taking a position costs nothing.
func (t *scene) deploying() bool { return t.b.Step.Name == battle.SetUp && t.b.Turn == 0 }

func (t *scene) house(figure house.Figure) int { return t.b.Settings.House.Of(figure) }
