package planned

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/regiment"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// One radar lock serves a whole net, and SAMs reach across the table, so no flight path is safer than another.
// What an aircraft can choose is to go for the radars first, and to stay away while that would not be enough.

// worthTheFlak is the mean damage to a radar for which an aircraft that is left to itself flies into the net.
const worthTheFlak = 10

// radars lists the enemy's that a side can see on the table.
func (f field) radars(side regiment.Role) (tags []turn.Tag) {
	for _, enemy := range f.view.InPlay(side.Opponent()) {
		if f.Placed(f.view, enemy.Tag) && f.Pieces[enemy.Tag].HasRadar() {
			tags = append(tags, enemy.Tag)
		}
	}
	return tags
}

// weighFlak names the air defence in an aircraft's attack, and puts a radar before any other target.
func (f field) weighFlak(attack *battle.UnitChoice, aircraft, t *centurion.Piece) {
	const opensTheSky = 1000
	if radars := f.radars(aircraft.Side); len(radars) > 0 {
		attack.Label += ", through the air defence of " + string(radars[0])
	}
	if t.HasRadar() && attack.Damage >= worthTheFlak {
		attack.Worth = opensTheSky
	}
}

// staysAway reports whether an aircraft faces more air defence than one run could put out.
func (f field) staysAway(p *centurion.Piece) bool {
	if p == nil || p.Arm() != centurion.Air {
		return false
	}
	radars := f.radars(p.Side)
	return len(radars) > 1 || len(radars) == 1 && f.Expect(f.view, p, f.Pieces[radars[0]], centurion.Assault{}).Damage < worthTheFlak
}

// wary keeps back the aircraft that would fire at will and should stay away. It is not for orders that a player has picked.
func (f field) wary(orders []turn.Order) []turn.Order {
	orders = slices.Clone(orders)
	for i, o := range orders {
		if engage, ok := battle.Read[tactics.Engage](o); ok && engage.Target == "" && f.staysAway(f.Pieces[o.Unit]) {
			orders[i].Data = battle.NewOrder(o.Unit, tactics.Engage{HoldFire: true}).Data
		}
	}
	return orders
}

// Suggest implements battle.Autoplayer.
func (g *Game) Suggest(view *battle.Battle, units []*battle.Unit) []turn.Order {
	return field{g, view}.wary(g.Planner.Suggest(view, units))
}
