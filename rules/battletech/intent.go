package battletech

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// Aim is what a unit is to achieve by its move.
type Aim string

// The aims. The first three are toward an enemy.
const (
	CloseOn    Aim = "close on"
	Flank      Aim = "flank"
	KeepRange  Aim = "keep range from"
	TakeCover  Aim = "take cover"
	HoldGround Aim = "hold ground"
	GoTo       Aim = "go to"
	Retire     Aim = "withdraw"
	// ByJudgement moves the unit as the bot would.
	ByJudgement Aim = "fight by role"
)

// Aims lists the aims.
func Aims() []Aim {
	return []Aim{CloseOn, Flank, KeepRange, TakeCover, HoldGround, GoTo, Retire, ByJudgement}
}

// TakesEnemy reports whether the aim is toward an enemy.
func (a Aim) TakesEnemy() bool { return a == CloseOn || a == Flank || a == KeepRange }

// longestKeep is the greatest distance that a unit can be told to keep.
const longestKeep = 30

// Intent is a move whose path is found when the unit's moment comes, from what its side can then see.
type Intent struct {
	Aim Aim `json:"aim"`
	// Target is the enemy that the aim is toward. With none, or once that one is out of view, it is the nearest.
	Target turn.Tag `json:"target,omitempty"`
	// At is the hex to go to, over as many turns as it takes.
	At hex.Coord `json:"at,omitzero"`
	// Facing is the way to face there. With none, the unit faces as suits the fight.
	Facing *hex.Facing `json:"facing,omitempty"`
	// Range is the distance to keep. With none, it is the one at which the unit has most the better of the exchange.
	Range int `json:"range,omitempty"`
	// Stands keeps the intent for later turns, until the unit is given another move or a standing order.
	Stands bool `json:"stands,omitempty"`
}

func (i Intent) String() string {
	text := string(i.Aim)
	if i.Range > 0 {
		text = fmt.Sprintf("keep range %d from", i.Range)
	}
	switch {
	case i.Aim.TakesEnemy():
		text += " " + cmp.Or(string(i.Target), "the nearest enemy")
	case i.Aim == GoTo && i.Facing != nil:
		text += " " + hex.Position{At: i.At, Facing: *i.Facing}.String()
	case i.Aim == GoTo:
		text += " " + i.At.String()
	case i.Target != "":
		text += " from " + string(i.Target)
	}
	if i.Stands {
		text += ", until changed"
	}
	return text
}

// intended gives the move of an order that is an intent, and otherwise a move with none.
// A charge at an enemy that moves first is one, since the run-up cannot be known yet.
func (d driver) intended(o turn.Order) (move Move, err error) {
	if typed, ok := battle.Read[TypedMove](o); ok {
		move.Intent, err = d.readIntent(typed)
		return move, err
	}
	ram, _ := battle.Read[Physical](o)
	switch {
	case ram.ramming() && ram.Target == "":
		return move, rules.Refuse("Name the target of the %s.", ram.Blow)
	case ram.ramming() && d.reacts() && len(d.f.yetToMove([]turn.Tag{ram.Target})) > 0:
		return Move{Intent: &Intent{Aim: CloseOn, Target: ram.Target}, Ramming: &ram}, d.f.brawler(d.p).mustBeBuiltFor(ram.Blow)
	}
	move, _ = battle.Read[Move](o)
	return move, nil
}

// checkIntent seals an intent with the path that it would take now, from which its attacks are previewed.
func (d driver) checkIntent(o *turn.Order, order Move) ([]string, error) {
	intent := *order.Intent
	if err := d.mustMakeSense(intent); err != nil {
		return nil, err
	}
	_, unjamming := sealedFor[Unjam](d.f, d.p)
	forecast := d.f.tactician(d.p).follow(order, unjamming)
	path, err := d.retrace(forecast)
	if err != nil {
		return nil, err
	}
	order.Course, order.MASC = forecast.Course, forecast.MASC
	rewrite(o, order)
	o.Lasting = intent.Stands
	move := moveOption{Path: path, masc: forecast.MASC}
	lines := []string{fmt.Sprintf("As things stand it would %s. %s", move.label(), d.whenWorkedOut())}
	move.ram = order.Ramming
	return append(lines, d.preview(move)...), nil
}

func (d driver) mustMakeSense(intent Intent) error {
	switch {
	case !slices.Contains(Aims(), intent.Aim):
		return rules.Refuse("An intent is one of: %s.", rules.OneOf(Aims()))
	case intent.Range < 0 || intent.Range > longestKeep:
		return rules.Refuse("The range to keep is from 1 to %d hexes.", longestKeep)
	case intent.Aim == GoTo && !d.f.Board.Has(intent.At):
		return rules.Refuse("%s is not on the map.", intent.At)
	case intent.Aim == GoTo && !d.p.flying() && !d.p.motive().Suits(d.f.Board.At(intent.At)):
		return rules.Refuse("%s cannot enter %s, which is %s.", d.p.Tag, intent.At, d.f.Board.At(intent.At))
	case intent.Target != "":
		_, err := d.f.target(d.p, intent.Target)
		return err
	}
	return nil
}

// reacts reports whether the enemy moves between the close of the open window and the unit's own move.
func (d driver) reacts() bool {
	b := d.f.b
	overrun, chosen := sealedFor[battle.Overrun](d.f, d.p)
	first := chosen && !overrun.Declined || b.Side(d.p.side()).Preplanned == b.Turn
	return b.Step.Name == battle.WholeTurn && b.Favoured() == d.p.side() && !first
}

// whenWorkedOut tells the player how much their unit will know when it picks its path.
func (d driver) whenWorkedOut() string {
	if d.reacts() {
		return "It picks its path after the enemy has moved."
	}
	return "It picks its path when the window closes."
}

// settlesMove is false of the orders that only go with a move, such as to dump ammunition or to unload troops.
func settlesMove(o turn.Order) bool {
	return o.Kind == Move{}.Kind() || o.Kind == Abandon{}.Kind() || o.Kind == Surrender{}.Kind()
}

// usualIntent is how the unit moves when it is given no move.
func (t tactician) usualIntent() *Intent {
	aims := map[Stance]Aim{ByRole: ByJudgement, Hold: HoldGround, Advance: CloseOn, Withdraw: Retire}
	return cmp.Or(t.lastingIntent(), &Intent{Aim: aims[t.f.stanceOf(t.p)]})
}

// unfoldMove puts a path in the place of an intent. A unit whose orders leave its move open follows its usual one.
func (t tactician) unfoldMove(told []turn.Order) []turn.Order {
	orders := slices.Clone(told)
	if !slices.ContainsFunc(told, settlesMove) {
		o := turn.Order{Side: told[0].Side, Unit: told[0].Unit, For: told[0].For, Source: told[0].Source}
		rewrite(&o, Move{Intent: t.usualIntent()})
		orders = append(orders, o)
	}
	_, unjamming := last[Unjam](told, t.p)
	for i, o := range orders {
		order, isMove := battle.Read[Move](o)
		if !isMove || order.Intent == nil {
			continue
		}
		move := t.follow(order, unjamming)
		if t.f.claimed == nil {
			t.f.claimed = map[turn.Tag]hex.Coord{}
		}
		t.f.claimed[t.p.tag()] = move.To.At
		rewrite(&orders[i], move)
	}
	return orders
}

// follow works out the path for a move's intent. One that leads to a charge takes the run-up, if there is one.
func (t tactician) follow(order Move, unjamming bool) Move {
	if unjamming && !t.p.Unjamming {
		t.p.Unjamming = true
		defer func() { t.p.Unjamming = false }()
	}
	if order.Ramming != nil && !t.f.mustWithdraw(t.p) {
		if move, err := t.f.driver(t.p).runUp(*order.Ramming); err == nil {
			return move.order()
		}
	}
	enemies := t.f.enemies(t.p)
	if i := slices.IndexFunc(enemies, func(e *piece) bool { return e.tag() == order.Intent.Target }); i > 0 {
		enemies = slices.Concat(enemies[i:i+1], enemies[:i], enemies[i+1:])
	}
	standing := t.standing()
	standing.Stance = ByRole
	return t.f.driver(t.p).retreat().enforce(t.runErrand(standing, t.errandFor(*order.Intent, enemies), enemies))
}

// lastingIntent gives the intent that the unit follows this turn if it is given no move, or nil.
func (t tactician) lastingIntent() *Intent {
	move, _ := last[Move](t.f.b.Desk.Standing, t.p)
	return move.Intent
}

// lastingMove gives the path that the unit's standing intent would take now, if it has one and has yet to move.
func (t tactician) lastingMove() (Move, bool) {
	intent := t.lastingIntent()
	if intent == nil || t.f.b.Turn == 0 || firing(t.f.b.Step.Name) || !t.f.mayMove(t.p) {
		return Move{}, false
	}
	return t.follow(Move{Intent: intent}, false), true
}

// listIntents lists the intents that need nothing typed: all but going to a hex.
func (d driver) listIntents(list *choiceList) {
	offer := func(intent Intent) { list.add(battle.UnitChoice{Instruction: Move{Intent: &intent}}) }
	for _, e := range d.f.enemies(d.p) {
		for _, aim := range []Aim{CloseOn, Flank, KeepRange} {
			offer(Intent{Aim: aim, Target: e.tag()})
		}
	}
	for _, aim := range []Aim{TakeCover, HoldGround, ByJudgement, Retire} {
		offer(Intent{Aim: aim})
	}
}
