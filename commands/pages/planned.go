package pages

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"adjutant/commands/picture"
	"adjutant/rules/battle"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Planned is the panel of any tactics.Game. On a map it has a menu of moves and one of attacks, each entry with its forecast,
// and lists the game's own choices by kind. With no map it offers nothing, since the orders must declare what is on the table.
func Planned(draw func(d Desk, shaded []battle.Place) picture.Drawing) Layout {
	return Layout{
		Picture:  draw,
		Standing: stances,
		Page: func(d Desk) Page {
			if d.View.Step.Remeasuring() {
				return remeasuring(d)
			}
			if !d.Acts || !d.View.HasBot() {
				return Page{}
			}
			page := planned{Desk: d, adviser: tactics.Advise(d.View, d.Own), draw: draw}.page()
			if page.Picture == nil && !page.Empty() {
				page.Picture = func() picture.Drawing { return draw(d, nil) }
			}
			return page
		},
	}
}

// The pages of a planned game.
const (
	movesPage      Name = "moves"
	otherMovesPage Name = "other-moves"
	attacksPage    Name = "attacks"
)

// mostNamed is how many of the nearest enemies have entries of their own.
const mostNamed = 8

type planned struct {
	Desk
	adviser *tactics.Adviser
	draw    func(Desk, []battle.Place) picture.Drawing
}

func (p planned) page() Page {
	moves, attacks := tactics.Takes(p.View, p.Own, tactics.Moving), tactics.Takes(p.View, p.Own, tactics.Attacking)
	switch {
	case !moves && !attacks:
		return p.byKind()
	case p.Page == movesPage && moves:
		return p.places()
	case p.Page == otherMovesPage && moves:
		return Page{Lists: []List{p.otherMoves()}}
	case p.Page == attacksPage && attacks:
		return p.singleAttacks()
	case p.Page == KindPage:
		return p.OfKind(p.choicesFor(""))
	case p.Page != "":
		return Page{}
	}
	page := Page{Lines: words.Lines(tactics.Score(p.View)), More: p.Kinds(p.choicesFor(""))}
	if moves {
		page.Lists = append(page.Lists, p.intents())
	}
	if attacks {
		page.Lists = append(page.Lists, p.targets())
	}
	return page
}

// byKind lists the choices of a window that the planner has no part in, such as set-up. Those of a single kind need no page of their own.
func (p planned) byKind() Page {
	page := ByKind(p.Desk)
	if p.Page != "" || len(page.Lists) != 1 || len(page.Lists[0].Offers) != 1 {
		return page
	}
	only := p.Desk
	only.Route = page.Lists[0].Offers[0].To
	return ByKind(only)
}

// choicesFor yields the game's choices in the open window that settle a part of the turn or, if it is empty, none.
func (p planned) choicesFor(part turn.Part) iter.Seq[battle.UnitChoice] {
	game := p.View.Field.RuleSet().(tactics.Game)
	return func(yield func(battle.UnitChoice) bool) {
		for choice := range battle.ChoicesFor(p.View, p.Own) {
			if game.PartOf(battle.NewOrder(p.Unit, choice.Instruction)) == part && !yield(choice) {
				return
			}
		}
	}
}

// otherMoves lists the game's own choices for moving, beside the places.
func (p planned) otherMoves() List {
	list := List{Name: "Other moves"}
	for choice := range p.choicesFor(tactics.Moving) {
		list.Add(p.Offer(choice))
	}
	return list
}

func (p planned) nearest() []*battle.Unit {
	enemies := p.adviser.Enemies()
	return enemies[:min(len(enemies), mostNamed)]
}

func (p planned) intents() List {
	list := List{Name: "Move " + string(p.Unit)}
	list.Add(Offer{Label: "Pick a place…", Note: "Anywhere that it can reach", To: p.To(movesPage)})
	if kinds := p.Kinds(p.choicesFor(tactics.Moving)); len(kinds) > 0 {
		list.Add(Offer{Label: "Other moves…", Note: kinds[0].Note, To: p.To(otherMovesPage)})
	}
	offer := func(intent tactics.Intent) {
		forecast := p.adviser.Follow(intent)
		list.Add(Offer{Label: Capital(intent.String()), Note: Joined("Now: "+forecast.String(), exchange(forecast)), Seals: intent})
	}
	for _, aim := range tactics.Aims() {
		if aim != tactics.Advance || len(p.nearest()) == 0 {
			offer(tactics.Intent{Aim: aim})
			continue
		}
		for _, enemy := range p.nearest() {
			offer(tactics.Intent{Aim: aim, Target: enemy.Tag})
		}
	}
	return list
}

func exchange(forecast tactics.Prospect) string {
	if forecast.Deals+forecast.Takes == 0 {
		return ""
	}
	return fmt.Sprintf("deals %.0f, takes %.0f", forecast.Deals, forecast.Takes)
}

// places lists every move, and shades where they end.
func (p planned) places() Page {
	list := List{Name: "Where to"}
	var shaded []battle.Place
	for _, move := range p.adviser.Prospects() {
		offer := Offer{Label: Capital(cmp.Or(move.Label, move.String())), Note: Joined(move.Note, exchange(move))}
		offer.Do = func([]string) ([]words.Text, error) {
			var orders []turn.Order
			for _, instruction := range move.Orders {
				orders = append(orders, battle.NewOrder(p.Unit, instruction))
			}
			return p.Seal(orders...)
		}
		if len(move.Orders) > 0 {
			list.Add(offer)
			shaded = append(shaded, move.Place)
		}
	}
	far := Offer{Label: "Somewhere farther", Form: Ask("Go to", "The place. It keeps going until it is there", "")}
	far.Do = func(typed []string) ([]words.Text, error) {
		return p.Give(tactics.Intent{Aim: tactics.GoTo, At: battle.Place(typed[0]), Stands: true})
	}
	return Page{Lists: []List{list}, Buttons: []Offer{far}, Picture: func() picture.Drawing { return p.draw(p.Desk, shaded) }}
}

func (p planned) targets() List {
	list := List{Name: "Attack with " + string(p.Unit)}
	foreseen := p.adviser.Foreseen()
	offer := func(label string, order tactics.Engage) {
		var sum battle.UnitChoice
		for _, attack := range tactics.Attacks(foreseen, p.Unit, order) {
			if order.Target == "" || attack.Target == order.Target {
				sum.Rolls = append(sum.Rolls, attack.Rolls...)
				sum.Damage += attack.Damage
			}
		}
		note := Figures(sum)
		if note == "" {
			note = "No shot as things stand"
		}
		list.Add(Offer{Label: label, Note: note, Seals: order})
	}
	offer("Fire at will", tactics.Engage{})
	for _, enemy := range p.nearest() {
		offer("Attack "+enemy.String(), tactics.Engage{Target: enemy.Tag})
	}
	list.Add(Offer{Label: "Hold fire", Seals: tactics.Engage{HoldFire: true}})
	if len(p.attackChoices(foreseen)) > 0 {
		list.Add(Offer{Label: "One attack at a time…", Note: "Pick each weapon and its target", To: p.To(attacksPage)})
	}
	return list
}

func (p planned) attackChoices(foreseen *battle.Battle) []battle.UnitChoice {
	phase, _ := tactics.PhaseFor(foreseen, tactics.Attacking)
	return slices.Collect(foreseen.Field.RuleSet().(tactics.Game).Choices(foreseen, phase, foreseen.Unit(p.Unit)))
}

func (p planned) singleAttacks() Page {
	list := List{Name: "Add an attack"}
	for _, choice := range p.attackChoices(p.adviser.Foreseen()) {
		offer := p.Offer(choice)
		offer.To = p.Route
		list.Add(offer)
	}
	return Page{Lists: []List{list}}
}

// stances lays out the standing orders, for the desk's unit and for all of the player's.
func stances(d Desk) Page {
	if !d.View.HasBot() {
		return Page{}
	}
	list := func(name, whose string, unit turn.Tag) List {
		l := List{Name: name}
		for _, aim := range tactics.Aims() {
			l.Add(Offer{Label: whose + ": " + string(aim), Note: aim.Meaning(), Do: func([]string) ([]words.Text, error) {
				return d.Stand(battle.NewOrder(unit, tactics.Stance{Aim: aim}))
			}})
		}
		return l
	}
	page := Page{Lines: words.Lines("A unit with no orders follows these, and fires at will. Without any, it holds its ground.")}
	page.Lists = append(page.Lists, list("For all my units", "All", ""))
	if d.Own != nil {
		page.Lists = append(page.Lists, list("For "+string(d.Unit), string(d.Unit), d.Unit))
	}
	return page
}
