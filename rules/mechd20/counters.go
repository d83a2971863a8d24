package mechd20

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// Counter is a piece as a picture of the map shows it.
type Counter struct {
	Unit *battle.Unit
	Kind Kind
	hex.Position
	// Hurt is the percentage that it has lost of its armor or health.
	Hurt, Heat int
	Riders     []turn.Tag
	Wrecked    bool
	// Planned marks where a sealed order would put it, and Trail is the way there.
	Planned bool
	Trail   []hex.Coord
}

// Counters lists the pieces and wrecks on the map, and then where the orders that a view holds would take them.
func (g *Game) Counters(view *battle.Battle) (counters []Counter) {
	f := g.field(view)
	for _, u := range view.Units {
		if p := f.piece(u.Tag); p.onGround() || u.State == battle.Destroyed && known(p.Hex) {
			counters = append(counters, f.counter(p))
		}
	}
	after := g.SeenBy(view, nil).(*Game).field(view)
	sealed := slices.Concat(view.Sealed(battle.Roles()[0]), view.Sealed(battle.Roles()[1]))
	for _, o := range sealed.Where(func(o turn.Order) bool { return o.Unit != "" }) {
		after.assume(after.piece(o.Unit), []turn.Order{o})
	}
	for _, p := range after.inPlay((*piece).onGround) {
		if was := f.piece(p.tag()); was.Hex != p.Hex {
			planned := after.counter(p)
			planned.Planned = true
			planned.Trail = where([]hex.Coord{was.Hex, p.Hex}, known)
			counters = append(counters, planned)
		}
	}
	return counters
}

func (f field) counter(p *piece) Counter {
	return Counter{
		Unit: p.unit, Kind: p.Card.Kind, Position: hex.Position{At: p.Hex, Facing: p.Facing, Prone: p.Prone},
		Hurt: p.Card.hurt(p.condition()), Wrecked: p.unit.State == battle.Destroyed, Heat: p.Heat, Riders: tagsOf(f.riders(p)),
	}
}

// hurt is the percentage of its armor or health that a unit of the card has lost.
func (c Card) hurt(now condition) int {
	lost := now.Of - now.Health
	for _, d := range now.Dents {
		lost += d.Of - d.Left
	}
	return 100 * lost / max(1, c.Health+c.Armor.total())
}

// Hit reports whether the attack struck.
func (f Attacked) Hit() bool { return f.Volley.struck() }
