package battletech

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/pages"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// attacks lists the usual attacks, the most harmful first, and returns the choices that it has no place for.
func (c cockpit) attacks(choices []battle.UnitChoice) (list pages.List, rest []battle.UnitChoice) {
	const mostTargets, mostBlows = 12, 8
	list.Name = "Attack…"
	choices = slices.Clone(choices)
	slices.SortStableFunc(choices, func(a, b battle.UnitChoice) int { return cmp.Compare(b.Damage, a.Damage) })
	var targets, blows, last []pages.Offer
	for _, choice := range choices {
		fire, isFire := choice.Instruction.(battletech.Fire)
		blow, isBlow := choice.Instruction.(battletech.Physical)
		switch {
		case isFire && fire.Hex == hex.Coord{} && fire.Target == "" && !fire.AtWill:
			last = append(last, c.Offer(choice))
		case isFire && c.adviser.IsTarget(fire.Hex):
			offer := c.figured(choice)
			offer.Label = "Fire at the building in " + fire.Hex.String()
			targets = slices.Insert(targets, 0, offer)
		case isFire && fire.Hex == hex.Coord{} && len(targets) < mostTargets:
			targets = append(targets, c.firing(choice))
		case isBlow && blow.Limb == "" && len(blows) < mostBlows:
			blows = append(blows, c.Offer(choice))
		default:
			rest = append(rest, choice)
		}
	}
	if order, sealed := c.fireOrder(""); sealed && len(c.adviser.Weapons(order)) > 0 {
		list.Add(pages.Offer{Label: "Weapons and heat…", Note: "Which fire, their loads, and other targets", To: c.To(weaponsPage)})
	}
	list.Add(slices.Concat(targets, blows, last)...)
	return list, rest
}

// firing offers a target, with the heat that the turn would end on.
func (c cockpit) firing(choice battle.UnitChoice) pages.Offer {
	fire, _ := choice.Instruction.(battletech.Fire)
	offer := c.figured(choice)
	if target := c.View.Unit(fire.Target); target != nil {
		offer.Label = "Fire at " + target.String()
	} else {
		offer.Note = "Whichever it can hurt most, once everyone has moved"
	}
	return offer
}

// figured offers a whole fire order.
func (c cockpit) figured(choice battle.UnitChoice) pages.Offer {
	offer := c.Offer(choice)
	if len(choice.Rolls) == 0 {
		offer.Note = "No shot as things stand"
		return offer
	}
	choice.Costs = nil
	offer.Note = pages.Figures(choice)
	if heat, heats := c.adviser.HeatAfter(choice.Instruction.(battletech.Fire)); heats {
		offer.Note = pages.Joined(offer.Note, endingOn(heat))
	}
	return offer
}

// endingOn gives "ends on heat 5, which means MP -1".
func endingOn(heat int) string {
	ends := fmt.Sprint("ends on heat ", heat)
	if effects := combat.HeatEffects(heat); len(effects) > 0 {
		return ends + ", which means " + strings.Join(effects, ", ")
	}
	return ends
}

// fireOrder gives the unit's sealed order to fire or, for a second target, the order that would add it.
// It reports whether there is a first.
func (c cockpit) fireOrder(second turn.Tag) (order battletech.Fire, sealed bool) {
	added := battletech.Fire{Target: second, Second: true}
	for _, fire := range battletech.Sealed[battletech.Fire](c.adviser) {
		if fire.Second && fire.Target == second {
			added = fire
		} else if !fire.Second && (fire.Target != "" || fire.AtWill || fire.Hex != hex.Coord{}) {
			order, sealed = fire, true
		}
	}
	if second != "" {
		return added, sealed
	}
	return order, sealed
}

// weapons refines the unit's fire order. With an enemy as its argument, it picks the weapons for that second target.
func (c cockpit) weapons() pages.Page {
	second := turn.Tag(c.Arg(0))
	order, sealed := c.fireOrder(second)
	if !sealed {
		return pages.Page{}
	}
	page := pages.Page{Lists: []pages.List{c.checklist(order)}, Picture: c.closeUp(scene{})}
	if second != "" {
		page.Back = c.To(weaponsPage)
		page.Lines = words.Lines(fmt.Sprintf("Tick the weapons that fire at %s. The others keep their first target.", second))
		return page
	}
	page.Lines = []words.Text{words.Bold("%s: %s", c.Unit, order)}
	others := c.amendments("Other targets…", c.adviser.Alternatives(order))
	for _, tag := range c.adviser.Enemies() {
		if split, _ := c.fireOrder(tag); tag != order.Target && c.adviser.MaySplit(split) {
			others.Add(pages.Offer{Label: "Split fire with " + string(tag) + "…", To: c.To(weaponsPage, string(tag))})
		}
	}
	splits := func(f battletech.Fire) bool { return f.Second && f.Target != "" }
	if slices.ContainsFunc(battletech.Sealed[battletech.Fire](c.adviser), splits) {
		others.Add(pages.Offer{Label: "No second target", Seals: battletech.Fire{Second: true}, To: c.Route})
	}
	page.Lists = append(page.Lists,
		c.amendments("Limit heat or ammunition…", c.adviser.Limits(order)),
		c.amendments("Loads and aim…", c.adviser.Refinements(order)),
		others)
	return page
}

func (c cockpit) amendments(name string, choices []battle.UnitChoice) pages.List {
	list := pages.List{Name: name}
	for _, choice := range choices {
		offer := c.figured(choice)
		offer.To = c.Route
		list.Add(offer)
	}
	return list
}

func (c cockpit) checklist(order battletech.Fire) pages.List {
	weapons := c.adviser.Weapons(order)
	list := pages.List{Name: "Weapons…", Ticked: func(labels []string) ([]words.Text, error) {
		var ticked []battletech.Weapon
		for _, w := range weapons {
			if slices.Contains(labels, w.Label) {
				ticked = append(ticked, w.Weapon)
			}
		}
		return c.Give(order.With(ticked))
	}}
	for _, w := range weapons {
		note := pages.Figures(w.UnitChoice)
		if len(w.Rolls) == 0 {
			note = "No shot as things stand"
		}
		list.Add(pages.Offer{Label: w.Label, Note: note, Chosen: w.Fires})
	}
	return list
}
