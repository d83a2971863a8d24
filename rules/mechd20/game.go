package mechd20

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/hex"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// The phases of a turn.
const (
	Movement battle.PhaseName = "movement"
	Combat   battle.PhaseName = "combat"
)

// Game is the state of the table. It holds no secret.
type Game struct {
	tactics.Planner `json:"-"`
	// Board is nil if the pieces stand on a real table. It never changes.
	Board   *hex.Board `json:"board,omitempty"`
	MapName string     `json:"map,omitempty"`
	// Warnings say what was doubtful in an uploaded map.
	Warnings []string `json:"warnings,omitempty"`

	Pieces map[turn.Tag]*piece `json:"pieces"`
	// Targeting is the campaign's own table, as it stood at the start.
	Targeting Table `json:"targeting,omitempty"`
}

// Field gives each mustered unit its own copy of its card, less what it has lost before.
func (g *Game) Field(b *battle.Battle, deck Deck, forceOf func(battle.Force) (*Force, error)) error {
	g.Pieces = map[turn.Tag]*piece{}
	g.Targeting = deck.Targeting
	cards := deck.Index()
	for _, u := range b.Units {
		home, err := forceOf(b.Side(u.Side).Forces[u.Force])
		if err != nil {
			return err
		}
		card, ok := cards.Exact(u.Name)
		if !ok {
			return rules.Refuse("%s fields %s %s, and that card is gone. Enter it again, or use %s.",
				home.Name, u.HomeTag, u.Name, rules.D20RemoveUnit)
		}
		g.Pieces[u.Tag] = newPiece(card, home.listing(u.HomeTag).Wear)
	}
	return nil
}

// HouseRules names the house cards and table that the battle uses.
func (g *Game) HouseRules() (cards []string, table bool) {
	for _, p := range g.Pieces {
		if p.Card.House != "" {
			cards = append(cards, p.Card.Name)
		}
	}
	slices.Sort(cards)
	return slices.Compact(cards), len(g.Targeting) == 0
}

// Profile implements battle.RuleSet.
func (*Game) Profile() battle.Profile {
	return battle.Profile{Name: "mechd20", InitiativeDice: 1, InitiativeSides: d20}
}

// Phases implements battle.RuleSet.
func (*Game) Phases(*battle.Battle) []battle.Phase {
	return []battle.Phase{{Name: Movement, Who: battle.Paced}, {Name: Combat}}
}

// Acts implements battle.RuleSet.
func (g *Game) Acts(b *battle.Battle, phase battle.PhaseName, u *battle.Unit) bool {
	f := g.field(b)
	return f.idle(f.piece(u.Tag), phase) == nil
}

// Idle refuses a unit that has nothing to do in the open phase, with the reason.
func (g *Game) Idle(b *battle.Battle, u *battle.Unit) error {
	f := g.field(b)
	if g.OnMap() && b.Step.Name == Movement {
		return f.idle(f.piece(u.Tag), battle.WholeTurn) // one that cannot move may still be given its attack
	}
	return f.idle(f.piece(u.Tag), b.Step.Name)
}

func (f field) idle(p *piece, phase battle.PhaseName) error {
	switch {
	case p.unit.State != battle.InPlay:
		return obstacle{Rule: outOfPlay, Unit: p.ref(), State: p.unit.State}
	case phase == battle.SetUp:
	case p.riding():
		return obstacle{Rule: isRiding, Unit: p.ref(), Other: f.piece(p.Carrier).ref()}
	case p.ShutDown && phase != battle.WholeTurn:
		return obstacle{Rule: isShutDown, Unit: p.ref()}
	case phase == Combat && len(p.weapons()) == 0:
		return obstacle{Rule: unarmed, Unit: p.ref()}
	case phase == Movement && p.Deployed == f.b.Turn:
		return obstacle{Rule: justDeployed, Unit: p.ref()}
	case phase == Movement && (p.allowance() == 0 || p.lame() && len(f.riders(p)) == 0):
		return obstacle{Rule: immobile, Unit: p.ref()}
	}
	return nil
}

// Check implements battle.RuleSet.
func (g *Game) Check(b *battle.Battle, phase battle.PhaseName, o *turn.Order) (preview []string, err error) {
	f := g.field(b)
	p := f.piece(o.Unit)
	if place, ok := battle.Read[Placing](*o); ok && phase == battle.SetUp {
		place, err = f.checkPlacing(p, place, b.Desk.Window.Orders)
		o.Data = battle.NewOrder(o.Unit, place).Data
		return nil, err
	}
	if g.OnMap() {
		return tactics.Check(b, o, func() ([]string, error) { return f.checkOnMap(p, phase, o) })
	}
	if move, ok := battle.Read[Move](*o); ok && phase == Movement {
		move, preview, err = f.checkMove(p, move)
		o.Data = battle.NewOrder(o.Unit, move).Data
		return preview, err
	}
	if attack, ok := battle.Read[Attack](*o); ok && phase == Combat {
		o.Slot = attack.Weapon
		return f.previewAttack(p, attack)
	}
	return nil, RefuseOutOfPhase(b)
}

// RefuseOutOfPhase turns away an order that belongs to another phase.
func RefuseOutOfPhase(b *battle.Battle) error {
	return rules.Refuse("The open window is “%s”, which takes %s.", b.Title(), orderOf(b.Step.Name))
}

// orderOf gives the order that a phase takes. In any other window there is only the gamemaster's damage.
func orderOf(phase battle.PhaseName) rules.Action {
	switch phase {
	case battle.SetUp:
		return rules.D20Place
	case Movement, battle.WholeTurn:
		return rules.D20Move
	case Combat:
		return rules.D20Attack
	}
	return rules.D20Damage
}

// Resolve implements battle.RuleSet.
func (g *Game) Resolve(b *battle.Battle, step battle.Step, orders []turn.Order, roll dice.Roller, r *battle.Report) {
	s := play{field: g.field(b), roll: roll, report: r}
	s.settle()
	if step.Name == battle.SetUp {
		s.setUp(orders)
	}
	move := s.move
	if g.OnMap() {
		s.placeTheRest()
		move = s.march
		orders = slices.SortedStableFunc(slices.Values(orders), s.inInitiativeOrder)
	}
	switch step.Name {
	case Movement:
		for o, m := range battle.Each[Move](orders) {
			move(s.piece(o.Unit), m)
		}
	case Combat:
		s.combat(orders)
	}
}

// Describe implements battle.RuleSet.
func (g *Game) Describe(b *battle.Battle, u *battle.Unit) string {
	if u.State != battle.InPlay {
		return ""
	}
	f := g.field(b)
	return f.status(f.piece(u.Tag)).String()
}

// field is the game together with its battle.
type field struct {
	*Game
	b *battle.Battle
}

// field ties each piece to its unit, once for each battle that is loaded.
func (g *Game) field(b *battle.Battle) field {
	if g.Pieces[b.Units[0].Tag].unit != b.Units[0] {
		for _, u := range b.Units {
			g.Pieces[u.Tag].unit = u
			g.Pieces[u.Tag].game = g
		}
	}
	return field{g, b}
}

func (f field) piece(tag turn.Tag) *piece { return f.Pieces[tag] }

// inPlay lists the pieces on the table that pass a test, in the order of the battle's units.
func (f field) inPlay(keep func(*piece) bool) []*piece {
	var pieces []*piece
	for _, u := range f.b.Units {
		if p := f.piece(u.Tag); u.State == battle.InPlay && keep(p) {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

func (f field) riders(carrier *piece) []*piece {
	return f.inPlay(func(p *piece) bool { return p.Carrier == carrier.unit.Tag })
}

// play is one window, or one ruling by the gamemaster, being carried out.
type play struct {
	field
	roll   dice.Roller
	report *battle.Report
}

// Forms implements battle.RuleSet.
func (*Game) Forms() []battle.Form {
	return append(tactics.Forms(), battle.FormOf[Attack](), battle.FormOf[Move](), battle.FormOf[Placing](), battle.FormOf[Standing]())
}
