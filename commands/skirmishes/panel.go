package skirmishes

import (
	"fmt"

	"adjutant/commands/pages"
	"adjutant/rules/battle"
	"adjutant/rules/skirmish"
	"adjutant/rules/words"
)

// page has a menu of whole rounds, the best first, and one of walks. Each pick keeps what the other has sealed.
func page(d pages.Desk) pages.Page {
	if d.Page != "" || d.Own == nil {
		return pages.Page{}
	}
	home := pages.Page{Lines: enemyLines(d)}
	if !d.Acts {
		return home
	}
	if d.View.Step.Name == battle.SetUp {
		weapons := pages.List{Name: "Weapon in hand"}
		for choice := range battle.ChoicesFor(d.View, d.Own) {
			weapons.Add(d.Offer(choice))
		}
		home.Lists = []pages.List{weapons}
		home.Lines = append(home.Lines, words.Plain("The fight begins when everyone is ready."))
		return home
	}
	g, sealed := gameOf(d.View), skirmish.SealedPlan(d.View, d.Own)
	actions := pages.List{Name: "Actions"}
	for _, option := range g.Options(d.View, d.Own, sealed) {
		offer := d.Offer(option.UnitChoice)
		if option.Likely != nil {
			offer.Note = pages.Joined(offer.Note, fmt.Sprintf("a usual hit: %s", option.Likely))
		}
		actions.Add(offer)
	}
	home.Lists = []pages.List{actions, walks(d, sealed)}
	home.More = extras(d, sealed)
	return home
}

// enemyLines says where each enemy stands, and whether they act before or after the desk's fighter.
func enemyLines(d pages.Desk) (lines []words.Text) {
	g := gameOf(d.View)
	gun, when := g.Fighters[d.Unit].Weapon(), "acts before you"
	for _, u := range g.Sequence(d.View) {
		if u == d.Own {
			when = "acts after you"
		}
		if u.Side == d.Side {
			continue
		}
		metres := g.Distance(d.Own, u)
		line := words.Bold("%s", u).Plain(", %d m", metres)
		if gun.IsGun() {
			band, _ := gun.Weapon.Band(metres)
			line = line.Plain(" (%s)", band)
		}
		if d.View.Turn > 0 {
			line = line.Plain(", %s", when)
		}
		lines = append(lines, line.Plain(": %s", g.Describe(d.View, u)))
	}
	return lines
}

func walks(d pages.Desk, sealed skirmish.Plan) pages.List {
	list := pages.List{Name: "Walk first (+1 to your attacks)"}
	for _, walk := range append(skirmish.Walks(), "") {
		plan := sealed
		if plan.Walk = walk; walk != sealed.Walk && gameOf(d.View).Allows(d.View, d.Own, plan) {
			list.Add(pages.Offer{Label: pages.Capital(walk.String()), Seals: plan})
		}
	}
	return list
}

// extras turn Edge and waiting on or off.
func extras(d pages.Desk, sealed skirmish.Plan) (offers []pages.Offer) {
	lucky, delayed := sealed, sealed
	lucky.Edge, delayed.Wait = !sealed.Edge, !sealed.Wait
	if edge := gameOf(d.View).Fighters[d.Unit].Sheet.Edge(); sealed.Edge {
		offers = append(offers, pages.Offer{Label: "Keep my Edge", Seals: lucky})
	} else if edge > 0 {
		offers = append(offers, pages.Offer{Label: "Spend Edge on a failed roll", Note: fmt.Sprintf("One point, of %d", edge), Seals: lucky})
	}
	if sealed.Wait {
		return append(offers, pages.Offer{Label: "Act in my turn", Seals: delayed})
	}
	cost := fmt.Sprintf("A delay adds %d to your attacks", gameOf(d.View).Fighters[d.Unit].Delay().Total())
	return append(offers, pages.Offer{Label: "Wait until the others have acted", Note: cost, Seals: delayed})
}

func standingPage(d pages.Desk) pages.Page {
	list := pages.List{Name: "When I say nothing"}
	for _, purpose := range skirmish.Purposes() {
		stance := skirmish.Stance{Aim: purpose}
		offer := pages.Offer{Label: pages.Capital(stance.String()), Do: func([]string) ([]words.Text, error) {
			return d.Stand(battle.NewOrder("", stance))
		}}
		if purpose == skirmish.Fight {
			offer.Note = "The default. A character who is seriously wounded flees"
		}
		list.Add(offer)
	}
	return pages.Page{Lists: []pages.List{list}}
}
