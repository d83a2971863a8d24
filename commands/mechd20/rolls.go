package mechd20

import (
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/house"
	"adjutant/rules/mechd20"
	"adjutant/rules/words"
)

func rollCommand() *slash.Command {
	const proneMech mechd20.Kind = "prone-mech"
	c := slash.NewOrder("roll", "Roll a card's attack outside a battle: to hit, hits, damage and locations", slash.Anyone).Public()
	name := cardOption(c, "The attacker, such as Anti-Mech or SRM Cavalry").Required()
	defence := defenceOption(c).Required()
	target := slash.Choice(c, "target", "What is attacked (default: mech)", mechd20.Mech, proneMech, mechd20.Infantry, mechd20.Vehicle)
	troops := c.Number("troops", "Troops at the start of the Combat Phase (default: all)", 1, mechd20.MostHealth)
	hexes := c.Number("range", "Hexes to the target (default: 0)", 0, mechd20.Farthest)
	cover := coverOption(c)
	c6 := slash.Choice(c, "c6", "The side has a C6 network, and perhaps a Targeting Laser on the target", "linked", "painted")
	return c.Does(withDeck(func(call *slash.Call, deck mechd20.Deck) (slash.Reply, error) {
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
		reply, err := rollShots(call, deck, card, shots)
		if c6.Given(call) && !card.C6 {
			reply.Add(words.Plain("It gains nothing from C6. Of infantry, only a Targeting Laser links to one."))
		}
		return reply, err
	}))
}

func rollShots(call *slash.Call, deck mechd20.Deck, card mechd20.Card, shots []mechd20.Shot) (slash.Reply, error) {
	var rolled []rules.Fact
	var figures []house.Figure
	var table string
	for _, shot := range shots {
		volley := shot.Roll(deck.Table(), call.Dice())
		rolled = append(rolled, volley)
		if located, ok := volley.Located(); ok {
			rolled = append(rolled, located)
		}
		used, byTable := shot.HouseRules(volley)
		figures = append(figures, used...)
		if byTable {
			table = tableFooter(deck)
		}
	}
	reply, err := titled(call, AttackRolled{Player: call.User.ID, Card: card.Name}, rolled...)
	credits := []string{cardFooter(card), cards.HouseFooter(call, figures...), table}
	reply.Footer = strings.Join(slices.DeleteFunc(credits, func(part string) bool { return part == "" }), " ")
	return reply, err
}

func tableFooter(deck mechd20.Deck) string {
	if len(deck.Targeting) > 0 {
		return ""
	}
	return houseTable
}

func mountedCommand() *slash.Command {
	c := slash.NewOrder("mounted", "What infantry takes when the leg that it rides is hit", slash.Anyone).Public()
	damage := c.Number("damage", "The damage done to the leg", 0, mostDamage).Required()
	critical := c.Flag("critical", "A critical was scored against the infantry")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		toLeg := damage.Get(call)
		line := words.Plain("%d damage to the leg does ", toLeg).Bold("%d", mechd20.RiderDamage(toLeg, critical.Get(call))).
			Plain(" to the riders: a quarter, rounded up")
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
	return c.Does(withDeck(func(call *slash.Call, deck mechd20.Deck) (slash.Reply, error) {
		table := deck.Table()
		credit := tableFooter(deck)
		if legs.Get(call) {
			table = mechd20.LegTable()
			credit = ""
		}
		var rolled []rules.Fact
		for range hits.Or(call, 1) {
			rolled = append(rolled, table.Roll(call.Dice()))
		}
		reply, err := titled(call, LocationsRolled{Player: call.User.ID, Legs: legs.Get(call)}, rolled...)
		reply.Footer = credit
		return reply, err
	}))
}

func criticalCommand() *slash.Command {
	c := slash.NewOrder("critical", "Roll whether a critical on a leg is scored against its riders", slash.Anyone).Public()
	filled := c.Number("slots", "How many of that leg's slots they fill", 1, mechd20.MostSlots).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		reply, err := call.Report(mechd20.RollSlot(filled.Get(call), call.Campaign.Settings.House, call.Dice()))
		reply.Footer = cards.HouseFooter(call, mechd20.LegSlots)
		return reply, err
	})
}
