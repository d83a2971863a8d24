package mechd20

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// This file holds what players declare, with no map, against each other and against the cards.

func claimOf(unit turn.Tag, a Attack) tactics.Claim {
	return tactics.Claim{From: unit, To: a.Target, Range: float64(*a.Range)}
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
	if a.Range == nil {
		return nil
	}
	others := f.b.Sealed(p.unit.Side).Where(func(o turn.Order) bool { return o.Unit != p.tag() || o.Slot != a.Weapon })
	return claimsIn(others).Check(claimOf(p.tag(), a))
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
	return words.Bold("Check this:").Plain(" %s declares defence %d for %s, whose card has %d.", f.Unit, f.Declared, f.Target, f.OnCard)
}

func (f DefenceDoubted) warning() string {
	return fmt.Sprintf("The card of %s has defence %d, not %d, and the report will say so. Leave defence: out to use the card's.",
		f.Target, f.OnCard, f.Declared)
}
