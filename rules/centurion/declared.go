package centurion

import (
	"fmt"
	"math"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// On a real table the players measure. Nothing moves while they paint and fire, so two units are then one distance apart.

// claimOf gives the range that an order declares between two units on the table, if it declares one.
func (s *scene) claimOf(o turn.Order) (battle.Claim, bool) {
	claim := battle.Claim{From: o.Unit}
	if fire, ok := battle.Read[Fire](o); ok {
		claim.To, claim.Range = fire.Target, float64(fire.Range)
	} else if paint, ok := battle.Read[Paint](o); ok {
		claim.To, claim.Range = paint.Target, float64(paint.Range)
	}
	p, t := s.game.Pieces[claim.From], s.game.Pieces[claim.To]
	return claim, p != nil && t != nil && p.Kind.onTable() && s.inView(t)
}

func (s *scene) claims(orders []turn.Order) tactics.Claims {
	all := tactics.Claims{Slack: 1} // two tapes may round one distance differently
	for _, o := range orders {
		if claim, made := s.claimOf(o); made {
			all.Made = append(all.Made, claim)
		}
	}
	return all
}

// checkClaim refuses a range that contradicts another of its side's orders, and warns of one that earlier ranges rule out.
func (s *scene) checkClaim(o turn.Order, others []turn.Order) (warnings []string, _ error) {
	claim, made := s.claimOf(o)
	if !made || s.game.OnMap() {
		return nil, nil
	}
	if err := s.claims(others).Check(claim); err != nil {
		return nil, err
	}
	p, t := s.game.Pieces[claim.From], s.game.Pieces[claim.To]
	last, known := p.Contacts[t.Tag]
	moved := p.Turn.Inches + t.Turn.Inches
	if known && last.Turn >= s.b.Turn-1 && math.Abs(claim.Range-float64(last.Range)) > float64(moved+1) {
		warnings = append(warnings, fmt.Sprintf("Careful: the last range declared between %s and %s was %s, and they have moved %s this turn.",
			p.Tag, t.Tag, inches(last.Range), inches(moved)))
	}
	return warnings, nil
}

// settleRanges reports the ranges on which the sides disagree before any die is rolled, and gives both the one that counts.
// A silent unit can then answer fire at the range that its enemy declared.
func (pl *play) settleRanges(orders turn.Orders) turn.Orders {
	claims := pl.claims(orders)
	for _, dispute := range claims.Disputes() {
		pl.report.Add(tactics.RangeDisputed{Dispute: dispute})
	}
	orders = slices.Clone(orders)
	pl.measured = true
	for i, o := range orders {
		claim, made := pl.claimOf(o)
		if !made {
			continue
		}
		settled := int(claims.Settled(claim))
		var facing Facing
		if fire, ok := battle.Read[Fire](o); ok {
			fire.Range, facing = settled, fire.Facing
			orders[i].Data = battle.NewOrder(o.Unit, fire).Data
		} else if paint, ok := battle.Read[Paint](o); ok {
			paint.Range, facing = settled, paint.Facing
			orders[i].Data = battle.NewOrder(o.Unit, paint).Data
		}
		pl.meet(pl.piece(claim.From), pl.piece(claim.To), settled, facing)
	}
	return orders
}

// Disputes implements battle.Measurer.
func (g *Game) Disputes(b *battle.Battle, orders turn.Orders) []battle.Dispute {
	if g.OnMap() || b.Step.Name != Fighting {
		return nil
	}
	return g.scene(b, Fighting).claims(orders).Disputes()
}

// ClaimOf implements battle.Measurer.
func (g *Game) ClaimOf(b *battle.Battle, o turn.Order) (battle.Claim, bool) {
	return g.scene(b, b.Step.Name).claimOf(o)
}

// AtRange implements battle.Measurer.
func (*Game) AtRange(o turn.Order, distance float64) battle.Instruction {
	if paint, ok := battle.Read[Paint](o); ok {
		paint.Range = int(math.Ceil(distance))
		return paint
	}
	fire, _ := battle.Read[Fire](o)
	fire.Range = int(math.Ceil(distance))
	return fire
}
