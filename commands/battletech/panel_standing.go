package battletech

import (
	"fmt"
	"slices"

	"adjutant/commands/pages"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

func stanceNotes() map[battletech.Stance]string {
	return map[battletech.Stance]string{
		battletech.ByRole:   "Fights as suits its role, and withdraws once crippled",
		battletech.Hold:     "Stays put, and defends itself",
		battletech.Advance:  "Closes with the nearest enemy",
		battletech.Withdraw: "Makes for the home edge",
	}
}

// standingPage changes one thing at a time in the standing order for all of a player's units or, if that is its argument, for this one.
func standingPage(d pages.Desk) pages.Page {
	unit, whose := turn.Tag(d.Arg(0)), "all your units"
	other := pages.Offer{Label: "For " + string(d.Unit) + " alone", To: d.To(d.Page, string(d.Unit))}
	if unit != "" {
		whose, other = string(unit), pages.Offer{Label: "For all my units", To: d.To(d.Page)}
	}
	now := battletech.Standing{Stance: battletech.ByRole}
	for o, order := range battle.Each[battletech.Standing](d.View.Desk.Standing) {
		if o.Side == turn.Side(d.Side) && o.Unit == unit && (unit != "" || o.For == d.User) {
			now = order
		}
	}
	leave := func(order battle.Instruction) pages.Deed {
		return func([]string) ([]words.Text, error) {
			_, err := d.Stand(battle.NewOrder(unit, order))
			return nil, err // the page lists what stands
		}
	}
	offer := func(list *pages.List, label, note string, change func(*battletech.Standing)) {
		changed := now
		change(&changed)
		list.Add(pages.Offer{Label: label, Note: note, To: d.Route, Do: leave(changed)})
	}
	stances, limits, edge := pages.List{Name: "Stance…"}, pages.List{Name: "Heat and ammunition…"}, pages.List{Name: "Edge…"}
	for _, stance := range battletech.Stances() {
		label := "Stance: " + string(stance)
		offer(&stances, label, stanceNotes()[stance], func(s *battletech.Standing) { s.Stance = stance })
	}
	for _, heat := range battletech.HeatCeilings() {
		effects := rules.AllOf(combat.HeatEffects(heat))
		offer(&limits, fmt.Sprint("Up to heat ", heat), effects, func(s *battletech.Standing) { s.Heat = &heat })
	}
	for _, worst := range battletech.WorstNumbers() {
		offer(&limits, fmt.Sprint("No ammunition on worse than ", worst), "", func(s *battletech.Standing) { s.Worst = worst })
	}
	if slices.ContainsFunc(d.View.UnitsOf(d.Side), func(u *battle.Unit) bool { return u.Edge > 0 }) {
		for _, policy := range combat.EdgePolicies() {
			offer(&edge, "Edge for "+string(policy), "", func(s *battletech.Standing) { s.Edge = policy })
		}
	}
	ejection := pages.List{Name: "Ejection…"}
	for _, policy := range combat.EjectPolicies() {
		order := battletech.AutoEject{Policy: policy}
		ejection.Add(pages.Offer{Label: pages.Capital(order.String()), To: d.Route, Do: leave(order)})
	}
	return pages.Page{
		Lines: []words.Text{words.Plain("What happens in a window in which you give no order, for %s.", whose)},
		Lists: []pages.List{stances, limits, edge, ejection}, Buttons: []pages.Offer{other},
	}
}
