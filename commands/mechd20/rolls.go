package mechd20

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/house"
	"adjutant/rules/mechd20"
	"adjutant/rules/words"
	"adjutant/store"
)

func rollCommand() *slash.Command {
	const proneMech mechd20.Kind = "prone-mech"
	c := slash.NewOrder("roll", "Roll a card's attack outside a battle: to hit, hits, damage and locations", slash.Anyone).Public()
	name := d20CardOption(c, "The attacker, such as Anti-Mech or SRM Cavalry").Required()
	defence := d20DefenceOption(c).Required()
	target := slash.Choice(c, "target", "What is attacked (default: mech)", mechd20.Mech, proneMech, mechd20.Infantry, mechd20.Vehicle)
	troops := c.Number("troops", "Troops at the start of the Combat Phase (default: all)", 1, mechd20.MostHealth)
	hexes := c.Number("range", "Hexes to the target (default: 0)", 0, mechd20.Farthest)
	cover := d20CoverOption(c)
	c6 := slash.Choice(c, "c6", "The side has a C6 network, and perhaps a Targeting Laser on the target", "linked", "painted")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		deck, err := d20Deck(call)
		if err != nil {
			return slash.Reply{}, err
		}
		card, err := deck.Find(name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		shot := mechd20.Shot{
			Target: target.Or(call, mechd20.Mech), Range: hexes.Get(call), Defence: defence.Get(call), Cover: cover.Get(call),
			Linked: c6.Given(call) && card.C6, Painted: c6.Get(call) == "painted", Figures: call.Campaign.Settings.House,
		}
		if shot.Target == proneMech {
			shot.Target, shot.Prone = mechd20.Mech, true
		}
		shots, err := card.Shots(shot, troops.Or(call, card.Health))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := rollD20Shots(call, deck, card, shots)
		if c6.Given(call) && !card.C6 {
			reply.Add(words.Plain("It gains nothing from C6. Of infantry, only a Targeting Laser links to one."))
		}
		return reply, nil
	})
}

func rollD20Shots(call *slash.Call, deck mechd20.Deck, card mechd20.Card, shots []mechd20.Shot) slash.Reply {
	call.EntryKind = store.RecordEntry
	reply := slash.Reply{Title: call.User.Name + " attacks with " + card.Name}
	var figures []house.Figure
	var table string
	for _, shot := range shots {
		v := shot.Roll(deck.Table(), call.Dice())
		reply.Add(words.Bold("%s", shot.Weapon.Name).Plain(" %s", v.Attack()))
		if rolls := v.Locations(); rolls != "" {
			reply.Add(words.Plain("%s", rolls))
		}
		if figures = append(figures, v.House...); v.ByTable {
			table = d20TableFooter(deck)
		}
	}
	footer := []string{d20CardFooter(card), cards.HouseFooter(call, figures...), table}
	reply.Footer = strings.Join(slices.DeleteFunc(footer, func(part string) bool { return part == "" }), " ")
	return reply
}

func d20TableFooter(deck mechd20.Deck) string {
	if len(deck.Targeting) > 0 {
		return ""
	}
	return d20HouseTable
}

func mountedCommand() *slash.Command {
	c := slash.NewOrder("mounted", "What infantry takes when the leg that it rides is hit", slash.Anyone).Public()
	damage := c.Number("damage", "The damage done to the leg", 0, d20MostDamage).Required()
	critical := c.Flag("critical", "A critical was scored against the infantry")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		toLeg := damage.Get(call)
		line := words.Plain("%d damage to the leg does ", toLeg).Bold("%d", mechd20.RiderDamage(toLeg, critical.Get(call))).Plain(" to the riders: a quarter, rounded up")
		if critical.Get(call) {
			line = line.Plain(", and %d more for the critical", mechd20.CriticalOnRiders)
		}
		return slash.Say(line.Plain(".")), nil
	})
}

func locationCommand() *slash.Command {
	c := slash.NewOrder("location", "Roll where hits land on a 'Mech", slash.Anyone).Public()
	hits := c.Number("hits", "How many (default: 1)", 1, mechd20.MostHits)
	legs := c.Flag("legs", "Make Anti-Mech leg rolls, not standard ones")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		deck, err := d20Deck(call)
		if err != nil {
			return slash.Reply{}, err
		}
		table, reply := deck.Table(), slash.Reply{Title: call.User.Name + " rolls on the targeting table", Footer: d20TableFooter(deck)}
		if legs.Get(call) {
			table, reply = mechd20.LegTable(), slash.Reply{Title: call.User.Name + " rolls for the legs"}
		}
		for range cmp.Or(hits.Get(call), 1) {
			face, location := table.Roll(call.Dice())
			reply.Add(words.Plain("%d: ", face).Bold("%s", location))
		}
		call.EntryKind = store.RecordEntry
		return reply, nil
	})
}

func criticalCommand() *slash.Command {
	c := slash.NewOrder("critical", "Roll whether a critical on a leg is scored against its riders", slash.Anyone).Public()
	filled := c.Number("slots", "How many of that leg's slots they fill", 1, mechd20.MostSlots).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		slot, of := mechd20.RollSlot(filled.Get(call), call.Campaign.Settings.House, call.Dice())
		line := words.Plain("Slot %d of %d, with riders in the first %s: ", slot, of, rules.Count(filled.Get(call), "slot"))
		if slot <= filled.Get(call) {
			line = line.Bold("the riders are struck").Plain(", for %d more damage.", mechd20.CriticalOnRiders)
		} else {
			line = line.Bold("it misses the riders").Plain(".")
		}
		call.EntryKind = store.RecordEntry
		return slash.Reply{Lines: []words.Text{line}, Footer: cards.HouseFooter(call, mechd20.LegSlots)}, nil
	})
}
