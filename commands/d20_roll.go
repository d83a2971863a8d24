package commands

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/house"
	"adjutant/rules/mechd20"
	"adjutant/store"
)

func d20Roll() *Command {
	const proneMech mechd20.Kind = "prone-mech"
	c := newOrder("roll", "Roll a card's attack outside a battle: to hit, hits, damage and locations", anyone)
	name := d20CardOption(c, "The attacker, such as Anti-Mech or SRM Cavalry").required()
	defence := d20DefenceOption(c).required()
	target := choice(c, "target", "What is attacked (default: mech)", mechd20.Mech, proneMech, mechd20.Infantry, mechd20.Vehicle)
	troops := c.number("troops", "Troops at the start of the Combat Phase (default: all)", 1, mechd20.MostHealth)
	hexes := c.number("range", "Hexes to the target (default: 0)", 0, mechd20.Farthest)
	cover := d20CoverOption(c)
	c6 := choice(c, "c6", "The side has a C6 network, and perhaps a Targeting Laser on the target", "linked", "painted")
	return c.does(func(o *order) (Reply, error) {
		deck, err := d20Deck(o)
		if err != nil {
			return Reply{}, err
		}
		card, err := deck.Find(name.get(o))
		if err != nil {
			return Reply{}, err
		}
		shot := mechd20.Shot{
			Target: target.or(o, mechd20.Mech), Range: hexes.get(o), Defence: defence.get(o), Cover: cover.get(o),
			Linked: c6.given(o) && card.C6, Painted: c6.get(o) == "painted", Figures: o.campaign.Settings.House,
		}
		if shot.Target == proneMech {
			shot.Target, shot.Prone = mechd20.Mech, true
		}
		shots, err := card.Shots(shot, troops.or(o, card.Health))
		if err != nil {
			return Reply{}, err
		}
		reply := rollD20Shots(o, deck, card, shots)
		if c6.given(o) && !card.C6 {
			reply.add(plain("It gains nothing from C6. Of infantry, only a Targeting Laser links to one."))
		}
		return reply, nil
	})
}

func rollD20Shots(o *order, deck mechd20.Deck, card mechd20.Card, shots []mechd20.Shot) Reply {
	o.entryKind = store.RecordEntry
	reply := Reply{Title: o.user.Name + " attacks with " + card.Name}
	var figures []house.Figure
	var table string
	for _, shot := range shots {
		v := shot.Roll(deck.Table(), o.dice())
		reply.add(bold("%s", shot.Weapon.Name).plain(" %s", v.Attack()))
		if rolls := v.Locations(); rolls != "" {
			reply.add(plain("%s", rolls))
		}
		if figures = append(figures, v.House...); v.ByTable {
			table = d20TableFooter(deck)
		}
	}
	footer := []string{d20CardFooter(card), houseFooter(o, figures...), table}
	reply.Footer = strings.Join(slices.DeleteFunc(footer, func(part string) bool { return part == "" }), " ")
	return reply
}

func d20TableFooter(deck mechd20.Deck) string {
	if len(deck.Targeting) > 0 {
		return ""
	}
	return d20HouseTable
}

func d20Mounted() *Command {
	c := newOrder("mounted", "What infantry takes when the leg that it rides is hit", anyone)
	damage := c.number("damage", "The damage done to the leg", 0, d20MostDamage).required()
	critical := c.flag("critical", "A critical was scored against the infantry")
	return c.does(func(o *order) (Reply, error) {
		toLeg := damage.get(o)
		line := plain("%d damage to the leg does ", toLeg).bold("%d", mechd20.RiderDamage(toLeg, critical.get(o))).plain(" to the riders: a quarter, rounded up")
		if critical.get(o) {
			line = line.plain(", and %d more for the critical", mechd20.CriticalOnRiders)
		}
		return say(line.plain(".")), nil
	})
}

func d20Location() *Command {
	c := newOrder("location", "Roll where hits land on a 'Mech", anyone)
	hits := c.number("hits", "How many (default: 1)", 1, mechd20.MostHits)
	legs := c.flag("legs", "Make Anti-Mech leg rolls, not standard ones")
	return c.does(func(o *order) (Reply, error) {
		deck, err := d20Deck(o)
		if err != nil {
			return Reply{}, err
		}
		table, reply := deck.Table(), Reply{Title: o.user.Name + " rolls on the targeting table", Footer: d20TableFooter(deck)}
		if legs.get(o) {
			table, reply = mechd20.LegTable(), Reply{Title: o.user.Name + " rolls for the legs"}
		}
		for range cmp.Or(hits.get(o), 1) {
			face, location := table.Roll(o.dice())
			reply.add(plain("%d: ", face).bold("%s", location))
		}
		o.entryKind = store.RecordEntry
		return reply, nil
	})
}

func d20Critical() *Command {
	c := newOrder("critical", "Roll whether a critical on a leg is scored against its riders", anyone)
	filled := c.number("slots", "How many of that leg's slots they fill", 1, mechd20.MostSlots).required()
	return c.does(func(o *order) (Reply, error) {
		slot, of := mechd20.RollSlot(filled.get(o), o.campaign.Settings.House, o.dice())
		line := plain("Slot %d of %d, with riders in the first %s: ", slot, of, rules.Count(filled.get(o), "slot"))
		if slot <= filled.get(o) {
			line = line.bold("the riders are struck").plain(", for %d more damage.", mechd20.CriticalOnRiders)
		} else {
			line = line.bold("it misses the riders").plain(".")
		}
		o.entryKind = store.RecordEntry
		return Reply{Lines: []Text{line}, Footer: houseFooter(o, mechd20.LegSlots)}, nil
	})
}
