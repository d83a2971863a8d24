package battletech

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// behaves reports whether a unit's regiment is now bound to a conduct.
func (c *clauses) behaves(p *piece, conduct regiment.Conduct) bool {
	i := c.b.ContingentOf(p.unit)
	// This is asked of every unit, and the situation takes some work, so it is left until a regiment has such a clause.
	own := c.b.Side(p.side()).Contingents[i].Regiment.Battle
	for n := range own {
		if own[n].Conduct == conduct {
			return c.situation().Behaves(p.side(), i, conduct)
		}
	}
	return false
}

func (f *field) capellan(p *piece) bool {
	return f.b.Side(p.side()).Forces[p.unit.Force].Faction == regiment.CapellanConfederation
}

// victims lists the Capellans of a unit's own side that it has turned on.
func (f *field) victims(p *piece) []*piece {
	if f.capellan(p) || !f.clauses.behaves(p, regiment.AttacksCapellans) {
		return nil
	}
	return f.placed(func(q *piece) bool { return q.side() == p.side() && f.capellan(q) })
}

// runsAmok reports whether a unit is after Capellan troops, and so takes no orders. If its side
// fields none, they are somewhere beyond the map. If it does, the unit is done once they are off it.
func (f *field) runsAmok(p *piece) bool {
	if f.capellan(p) || !f.clauses.behaves(p, regiment.AttacksCapellans) {
		return false
	}
	fielded := slices.ContainsFunc(f.Pieces, func(q *piece) bool { return q.side() == p.side() && f.capellan(q) })
	return !fielded || len(f.victims(p)) > 0
}

// amokOrders are what such units do in a phase's last step, when all the others have had their orders.
func (s *play) amokOrders(step battle.Step) (orders []turn.Order) {
	if !step.Last || step.Name != Movement && step.Name != Attacks {
		return nil
	}
	for _, p := range s.placed(s.runsAmok) {
		view := s.b.SeenBy(p.side())
		f := view.Field.RuleSet().(*Game).field(view)
		seen := f.piece(p.tag())
		f.brief(seen)
		switch t, here := f.tactician(seen), len(f.victims(seen)) > 0; {
		case step.Name == Movement && here:
			orders = append(orders, battle.NewOrder(p.tag(), t.chooseMove(Standing{Stance: Advance})))
		case step.Name == Movement:
			orders = append(orders, battle.NewOrder(p.tag(), t.chooseMove(Standing{Stance: Withdraw})))
		case here:
			for _, instruction := range t.chooseAttacks(Attacks, Standing{}) {
				orders = append(orders, battle.NewOrder(p.tag(), instruction))
			}
		}
	}
	return orders
}
