package characters

import (
	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/character"
	"adjutant/rules/words"
)

func characterBuy() *slash.Command {
	c := slash.NewOrder("buy", "Buy a weapon, reloads or armor", slash.Visitors).Public().OfEconomy()
	item := c.Text("item", "What to buy", slash.NameLength).Required().CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
		return character.SuggestGear(typed, slash.MaxSuggestions), nil
	})
	who := options.Character(c, "Who (default: yours)")
	count := c.Number("count", "How many (default: 1, or none of a gun that they have)", 0, 99)
	reloads := c.Number("reloads", "Spare magazines or power packs (default: 2)", 0, 20)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		gear, err := character.FindGear(item.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		basket := character.Basket{Gear: gear, Count: optional(call, count), Reloads: optional(call, reloads)}
		change, err := personnel.BuyGear(call.Session, s.ID, basket)
		if err != nil {
			return slash.Reply{}, err
		}
		return changeReply(call, change, game.CharacterAccount(s.ID, s.Value.Name).Standing(call.Session)), nil
	})
}

func characterShop() *slash.Command {
	c := slash.NewLookUp("shop", "Weapons and armor with their prices, to buy by a tap", slash.Visitors).OfEconomy()
	who := options.Character(c, "Who (default: yours)")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Gear for " + s.Value.Name}
		reply.Add(game.CharacterAccount(s.ID, s.Value.Name).Standing(call.Session),
			words.Plain("A pick buys it at once. A gun comes loaded, with %d reloads.", character.UsualReloads))
		weapons, armor := slash.NewMenu("Buy a weapon or reloads"), slash.NewMenu("Buy armor")
		for _, gear := range character.AllGear() {
			bill, err := s.Value.Price(character.Basket{Gear: gear})
			if err != nil {
				continue // it has all the reloads that it can carry
			}
			label := gear.Name
			if bill.Count == 0 {
				label += " reloads"
			}
			menu := &armor
			if gear.Weapon != nil {
				menu = &weapons
			}
			buy := slash.NewButton(label, "character buy").With("item", gear.Name).With(who.Name, s.Value.Name)
			menu.Entries = append(menu.Entries, buy.Entry(bill.Total().String()+" · "+gear.Figures()))
		}
		reply.Menus = []slash.Menu{weapons, armor}
		return reply, nil
	})
}
