package mechd20

import (
	"fmt"
	"math"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// This file holds what players declare, with no map, against each other and against the cards.

func claimOf(unit turn.Tag, a Attack) battle.Claim {
	return battle.Claim{From: unit, To: a.Target, Range: float64(*a.Range)}
}

func claimsIn(orders []turn.Order) (claims tactics.Claims) {
	for o, attack := range battle.Each[Attack](orders) {
		if attack.Range != nil && attack.Target != "" {
			claims.Made = append(claims.Made, claimOf(o.Unit, attack))
		}
	}
	return claims
}

// checkClaim refuses a range for one weapon that contradicts what its side has sealed for another.
func (f field) checkClaim(p *piece, a Attack) error {
	if a.Range == nil || f.b.Step.Remeasuring() {
		return nil
	}
	others := f.b.Sealed(p.unit.Side).Where(func(o turn.Order) bool { return o.Unit != p.tag() || o.Slot != a.Weapon })
	return claimsIn(others).Check(claimOf(p.tag(), a))
}

// Disputes implements battle.Measurer.
func (*Game) Disputes(_ *battle.Battle, orders turn.Orders) []battle.Dispute {
	return claimsIn(orders).Disputes()
}

// ClaimOf implements battle.Measurer.
func (*Game) ClaimOf(_ *battle.Battle, o turn.Order) (battle.Claim, bool) {
	if made := claimsIn([]turn.Order{o}).Made; len(made) > 0 {
		return made[0], true
	}
	return battle.Claim{}, false
}

// AtRange implements battle.Measurer.
func (*Game) AtRange(o turn.Order, distance float64) battle.Instruction {
	attack, _ := battle.Read[Attack](o)
	attack.Range = new(int(math.Ceil(distance)))
	return attack
}

// lastRange gives the range at which either of two pieces last fired at the other, if neither has moved since.
func lastRange(a, b *piece) (hexes int, holds bool) {
	for _, pair := range [][2]*piece{{a, b}, {b, a}} {
		for _, attack := range pair[0].Last {
			if attack.Target == pair[1].tag() && attack.Range != nil && max(a.Moved, b.Moved) <= pair[0].Fired {
				return *attack.Range, true
			}
		}
	}
	return 0, false
}

// warnings point out, as an attack is ordered, what in it contradicts the cards or the turns before.
func (f field) warnings(p *piece, a Attack) (lines []string) {
	if doubted, doubts := f.doubt(p, a); doubts {
		lines = append(lines, fmt.Sprintf("The card of %s has defence %d, not %d, and the card counts. A gamemaster can correct it.",
			a.Target, doubted.OnCard, a.Defence))
	}
	if last, holds := lastRange(p, f.piece(a.Target)); holds && a.Range != nil && *a.Range != last {
		lines = append(lines, fmt.Sprintf("Check the range: it was %d at the last attack, and neither has moved since.", last))
	}
	return lines
}

// doubt reports whether an attack declares less defence than the card of its target, an enemy, gives.
func (f field) doubt(p *piece, a Attack) (DefenceDoubted, bool) {
	target := f.piece(a.Target)
	doubted := DefenceDoubted{Unit: p.tag(), Target: a.Target, Declared: a.Defence, OnCard: target.Card.Defence}
	return doubted, target.unit.Side != p.unit.Side && a.Defence > 0 && a.Defence < target.Card.Defence
}

// DefenceDoubted is a declared defence that is lower than the one on the target's card.
type DefenceDoubted struct {
	Unit     turn.Tag `json:"unit"`
	Target   turn.Tag `json:"target"`
	Declared int      `json:"declared"`
	OnCard   int      `json:"on-card"`
}

// Kind implements rules.Fact.
func (DefenceDoubted) Kind() rules.FactKind { return "d20.defence-doubted" }

// Words implements rules.Fact.
func (f DefenceDoubted) Words(rules.Names) words.Text {
	return words.Bold("The defence disagrees.").
		Plain(" %s declares defence %d for %s, whose card has %d. The card counts.", f.Unit, f.Declared, f.Target, f.OnCard)
}
