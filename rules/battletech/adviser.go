package battletech

import (
	"cmp"
	"iter"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// Adviser answers a player's questions about one unit's orders, from its side's view. Choices lists
// thousands of orders, and the Adviser gives the few that one screen needs.
type Adviser struct {
	f *field
	p *piece
	// planned is the unit's gunner at the end of its sealed move, once that has been worked out.
	planned *gunner
}

// Adviser takes up one unit of a view.
func (g *Game) Adviser(view *battle.Battle, u *battle.Unit) *Adviser {
	f := g.field(view)
	p := f.piece(u.Tag)
	f.brief(p)
	return &Adviser{f: f, p: p}
}

// Focus narrows a unit's choices. The zero value leaves out every path and every choice of weapons,
// and gives only an example of each order that names a hex.
type Focus struct {
	// Hex adds the moves that end there.
	Hex hex.Coord
	// Ground adds every hex that can be shelled or fired at.
	Ground bool
}

// Choices yields some of what the unit may be ordered in the open window, attacks that are ordered ahead included.
func (a *Adviser) Choices(focus Focus) iter.Seq[battle.UnitChoice] {
	return func(yield func(battle.UnitChoice) bool) {
		open, seen := a.f.b.Step.Name, map[string]bool{}
		list := &choiceList{focus: &focus, yield: func(choice battle.UnitChoice) bool {
			repeated := seen[choice.Label]
			seen[choice.Label] = true
			return repeated || futile(choice) || yield(choice)
		}}
		a.f.listChoices(a.p, open, list)
		if moving(open) && !list.done {
			a.f.listChoices(a.p, Attacks, list)
		}
	}
}

// futile reports whether a choice is a blow that cannot land, such as a charge that needs 13.
func futile(choice battle.UnitChoice) bool {
	blow, isBlow := choice.Instruction.(Physical)
	if move, isMove := choice.Instruction.(Move); isMove && move.Ramming != nil {
		blow, isBlow = *move.Ramming, true
	}
	strikes := slices.DeleteFunc(slices.Clone(choice.Rolls), func(roll battle.Chance) bool { return roll.For != string(blow.Blow) })
	return isBlow && len(strikes) > 0 && !slices.ContainsFunc(strikes, func(roll battle.Chance) bool { return roll.Odds > 0 })
}

// Moves reports whether the open window takes the unit's move.
func (a *Adviser) Moves() bool {
	return a.p.onMap() && a.p.Berth != swarming && a.f.movesNow(a.p)
}

// Position is where the unit stands, if it is on the map.
func (a *Adviser) Position() (hex.Position, bool) { return a.p.position(), a.p.onMap() }

// Sealed gives the unit's orders of one type.
func Sealed[T battle.Instruction](a *Adviser) (orders []T) {
	for o, instruction := range battle.Each[T](a.f.sealed(a.p.side())) {
		if o.Unit == a.p.tag() {
			orders = append(orders, instruction)
		}
	}
	return orders
}

// Accepts reports whether the open window would take an order for the unit.
func (a *Adviser) Accepts(instruction battle.Instruction) bool {
	o, open := battle.NewOrder(a.p.tag(), instruction), a.f.b.Step.Name
	o.Side = turn.Side(a.p.side())
	var err error
	if _, fires := instruction.(Fire); fires && !firing(open) {
		_, err = a.gunner().checkPlanned(&o)
	} else {
		_, err = a.f.Check(a.f.b, open, &o)
	}
	return err == nil
}

// Places lists the hexes in which the unit can be deployed, or dropped as the order says, column by column.
func (a *Adviser) Places(order Deploy) (hexes []hex.Coord) {
	d := a.f.deployer(a.p)
	for order.To.At = range a.f.Board.All() {
		if d.accepts(order) {
			hexes = append(hexes, order.To.At)
		}
	}
	slices.SortFunc(hexes, ByNumber)
	return hexes
}

// ByNumber orders hexes as their numbers are read.
func ByNumber(a, b hex.Coord) int { return cmp.Or(a.Col-b.Col, a.Row-b.Row) }

// Inward is the facing that points away from the unit's home edge.
func (a *Adviser) Inward() hex.Facing { return a.f.scenario().zone(a.p.side()).edge.Inward() }

func (a *Adviser) gunner() gunner {
	if a.planned == nil {
		after, moved := a.f, a.p
		if !firing(a.f.b.Step.Name) {
			after, moved = a.f.foreseen(a.p)
		}
		a.planned = new(after.gunner(moved))
	}
	return *a.planned
}

// wants reports whether the moves that end in a hex are to be listed.
func (l *choiceList) wants(at hex.Coord) bool { return l.focus == nil || l.focus.Hex == at }

// wantsPaths reports whether any are.
func (l *choiceList) wantsPaths() bool { return l.focus == nil || l.focus.Hex != hex.Coord{} }

// enough reports whether a loop over the map can stop, given how many choices had been listed when it began.
func (l *choiceList) enough(began int) bool {
	return l.done || l.focus != nil && !l.focus.Ground && l.count > began
}
