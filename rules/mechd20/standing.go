package mechd20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// Standing is what units do, with no map, when their player is silent. They never move.
type Standing struct {
	// Aim with no target is at the nearest. With no defence either, the unit keeps up its last attack.
	Aim
	HoldFire bool `json:"hold-fire,omitempty"`
	// Deploy has a carrier set down its riders where it stands.
	Deploy bool `json:"deploy,omitempty"`
}

// Kind implements battle.Instruction.
func (Standing) Kind() turn.Kind { return "standing" }

func (s Standing) String() string {
	parts := []string{"hold position"}
	if s.Deploy {
		parts = append(parts, "deploy any riders")
	}
	switch {
	case s.HoldFire:
		parts = append(parts, "hold fire")
	case s.Defence == 0:
		parts = append(parts, "keep up the last attack")
	default:
		parts = append(parts, fmt.Sprintf("attack %s (%s)", cmp.Or(s.Target, "the nearest target"), s.terms()))
	}
	return strings.Join(parts, ", ")
}

// CheckStanding refuses a standing order that contradicts itself, and remarks on one that may come to nothing.
func (g *Game) CheckStanding(b *battle.Battle, s Standing) (remark string, err error) {
	unplaced := g.field(b).inPlay(func(p *piece) bool { return !known(p.at()) })
	switch aims := s.Aim != (Aim{}); {
	case aims && s.HoldFire:
		return "", rules.Refuse("Give an attack or hold-fire:, not both.")
	case aims && s.Defence == 0:
		return "", rules.Refuse("An attack needs the number to reach. Give defence:.")
	case s.Range != nil && s.Target == "":
		return "", rules.Refuse("A range is to one target. Name it with target:.")
	case aims && s.Range == nil && len(unplaced) > 0:
		return "With no range:, it works only between units whose hexes the bot knows.", nil
	}
	return "", nil
}

// Default implements battle.RuleSet.
func (g *Game) Default(b *battle.Battle, phase battle.PhaseName, duty turn.Duty, left []turn.Order) []turn.Order {
	if g.OnMap() {
		return tactics.Default(b, phase, duty, left)
	}
	var standing Standing
	for _, s := range battle.Each[Standing](left) {
		standing = s
	}
	f := g.field(b)
	p := f.piece(duty.Unit)
	if phase == Movement {
		return []turn.Order{battle.NewOrder(duty.Unit, f.defaultMove(p, standing))}
	}
	var orders []turn.Order
	if !standing.HoldFire {
		orders = f.standingAttacks(p, standing.Aim)
		if len(orders) == 0 {
			orders = f.repeatedAttacks(p)
		}
	}
	if len(orders) == 0 {
		orders, _ = f.attacks(p, p.weapons(), Aim{}) // holding fire is never refused
	}
	return orders
}

// defaultMove stays put. A prone 'Mech tries to stand, and a carrier deploys as many as it can pay for if told to.
func (f field) defaultMove(p *piece, standing Standing) Move {
	var move Move
	try := func(more Move) {
		if _, _, err := f.checkMove(p, more); err == nil {
			move = more
		}
	}
	try(Move{Stand: true})
	if standing.Deploy {
		for _, rider := range f.riders(p) {
			try(Move{Stand: move.Stand, Deploy: append(slices.Clip(move.Deploy), rider.tag())})
		}
	}
	return move
}

// standingAttacks fires on the target named or, failing that, on the nearest that can be measured and hit.
func (f field) standingAttacks(p *piece, aim Aim) []turn.Order {
	if aim.Defence == 0 {
		return nil
	}
	if aim.Target != "" {
		if _, measured := p.rangeTo(f.piece(aim.Target)); measured {
			aim.Range = nil
		}
		orders, _ := f.attacks(p, p.weapons(), aim) // one that cannot be made is passed over
		return orders
	}
	reach := 0
	for _, w := range p.weapons() {
		reach = max(reach, w.Range)
	}
	targets := f.inPlay(func(other *piece) bool {
		hexes, measured := p.rangeTo(other)
		return measured && hexes <= reach && (other.unit.Side != p.unit.Side || other.Armor.total() < other.Card.Armor.total())
	})
	slices.SortStableFunc(targets, func(a, b *piece) int { return p.at().Distance(a.at()) - p.at().Distance(b.at()) })
	for _, target := range targets {
		orders, _ := f.attacks(p, p.weapons(), Aim{Target: target.tag(), Defence: aim.Defence, Cover: aim.Cover})
		if len(orders) > 0 {
			return orders
		}
	}
	return nil
}

// repeatedAttacks gives last turn's attacks whose range and defence still hold, since neither unit has moved.
func (f field) repeatedAttacks(p *piece) []turn.Order {
	var orders []turn.Order
	for _, attack := range p.Last {
		if _, err := f.shot(p, attack); err == nil && max(p.Moved, f.piece(attack.Target).Moved) <= p.Fired {
			orders = append(orders, battle.NewOrder(p.tag(), attack))
		}
	}
	return orders
}
