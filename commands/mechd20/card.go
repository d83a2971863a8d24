package mechd20

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/mechd20"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// deckSheets holds a campaign's one sheet of its own cards.
func deckSheets() game.Collection[mechd20.Deck] {
	describe := func(mechd20.Deck) game.Title { return game.Title{Name: "Mech D20 cards"} }
	return game.Collection[mechd20.Deck]{Kind: "d20-deck", Limit: 1, Describe: describe}
}

func campaignDeck(call *slash.Call) (mechd20.Deck, error) {
	held, err := deckSheets().Visible(call.Session)
	if len(held) == 0 {
		return mechd20.Deck{}, err
	}
	return held[0].Value, err
}

// fromDeck makes a completer of an index that the campaign's deck gives.
func fromDeck[T any](index func(mechd20.Deck) *names.Index[T]) slash.Completer {
	return func(call *slash.Call, typed string) ([]string, error) {
		deck, err := campaignDeck(call)
		return index(deck).Suggest(typed, slash.MaxSuggestions), err
	}
}

func cardOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("card", summary, slash.SearchLength).CompletedBy(fromDeck(mechd20.Deck.Index))
}

func findCard(call *slash.Call, typed string) (mechd20.Card, error) {
	deck, err := campaignDeck(call)
	if err != nil {
		return mechd20.Card{}, err
	}
	return deck.Find(typed)
}

func cardReply(card mechd20.Card) slash.Reply {
	return slash.Reply{Title: card.Name, Lines: words.Lines(card.Lines()...), Footer: cardFooter(card)}
}

func cardFooter(card mechd20.Card) string {
	if card.House == "" {
		return ""
	}
	return "House figures on this card: " + card.House + "."
}

func cardShowCommand() *slash.Command {
	c := slash.NewLookUp("show", "A stat card, or a list of them", slash.Anyone)
	name := cardOption(c, "A weapon type and a mobility word, such as SRM Cavalry, or any card's name")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		if name.Given(call) {
			card, err := findCard(call, name.Get(call))
			return cardReply(card), err
		}
		deck, err := campaignDeck(call)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Mech D20 cards"}
		reply.Footer = "The built-in cards are house cards. /d20 card set enters the printed ones."
		reply.Add(words.Plain("An infantry card is a weapon type and a mobility word: %s.", rules.OneOf(deck.Mobilities())))
		var types, machines []words.Text
		for _, weapon := range mechd20.WeaponTypes() {
			if card, err := deck.Find(string(weapon)); err == nil && card.Kind == mechd20.Infantry {
				types = append(types, words.Plain("%s", card.Weapons[0]))
			}
		}
		for _, card := range deck.Cards() {
			if card.Kind != mechd20.Infantry {
				machines = append(machines, words.Bold("%s", card.Name).Plain(" · %s", card.Lines()[0]))
			}
		}
		reply.AddField("Weapon types", types...)
		reply.AddField("'Mechs and vehicles", machines...)
		reply.AddField("This campaign's own", words.Lines(deck.OwnTitles()...)...)
		return reply, nil
	})
}

// withDeck makes a handler of one that needs the campaign's cards.
func withDeck(run func(*slash.Call, mechd20.Deck) (slash.Reply, error)) slash.Handler {
	return func(call *slash.Call) (slash.Reply, error) {
		deck, err := campaignDeck(call)
		if err != nil {
			return slash.Reply{}, err
		}
		return run(call, deck)
	}
}

// saveDeck stores the campaign's cards. Battles that are on keep theirs.
func saveDeck(call *slash.Call, deck mechd20.Deck) error {
	return deckSheets().Put(call.Session, &game.Sheet[mechd20.Deck]{Value: deck})
}

// saveCard stores the cards after one has been entered, or the figures of a word, and answers with the card named.
func saveCard(call *slash.Call, deck mechd20.Deck, name, word string) (slash.Reply, error) {
	card, err := deck.Find(name)
	if err != nil {
		return slash.Reply{}, err
	}
	if err := saveDeck(call, deck); err != nil {
		return slash.Reply{}, err
	}
	entered := CardEntered{Card: card.Name, Word: word}
	reply := cardReply(card)
	reply.Title = entered.Words(call.Names()).String()
	if len(card.Weapons) == 0 {
		reply.Add(words.Plain("Arm it with ").Code("/d20 card weapon").Plain("."))
	}
	card.House = "" // the reply's footer, which is no part of what happened
	call.Detail(rules.Event{Fact: CardFigures{Card: card}})
	return reply, call.Record(entered)
}

// figureOptions declares an option for each figure, and gives the way to read those that were filled in.
func figureOptions(c *slash.Command, definitions []mechd20.Definition, required ...mechd20.Figure) func(*slash.Call) mechd20.Figures {
	options := map[mechd20.Figure]slash.Input[int]{}
	for _, d := range definitions {
		options[d.Figure] = c.Number(string(d.Figure), d.Meaning, d.Min, d.Max)
	}
	for _, figure := range required {
		options[figure].Required()
	}
	return func(call *slash.Call) mechd20.Figures {
		figures := mechd20.Figures{}
		for figure, number := range options {
			if number.Given(call) {
				figures[figure] = number.Get(call)
			}
		}
		return figures
	}
}

func cardSetCommand() *slash.Command {
	c := slash.NewOrder("set", "Enter an infantry card, or the figures of one weapon type or mobility word", slash.Gamemasters).Public()
	name := c.Text("name", "A name for the card (default: its two words)", slash.NameLength)
	weapon := slash.Choice(c, "weapon", "The weapon type. Alone, the figures are for every card of that type", mechd20.WeaponTypes()...)
	mobility := c.Text("mobility", "The mobility word. Alone, the figures are for every card with it, and it may be new", slash.NameLength).
		CompletedBy(fromDeck(func(d mechd20.Deck) *names.Index[mechd20.Mobility] {
			return names.Among("mobility word", d.Mobilities())
		}))
	figures := figureOptions(c, mechd20.InfantryFigures())
	return c.Does(withDeck(func(call *slash.Call, deck mechd20.Deck) (slash.Reply, error) {
		e := mechd20.Entry{
			Name: name.Get(call), Weapon: weapon.Get(call), Mobility: mechd20.Mobility(mobility.Get(call)), Figures: figures(call),
		}
		deck, err := deck.Amended(e)
		if err != nil {
			return slash.Reply{}, err
		}
		switch title := e.Title(); {
		case e.Name == "" && e.Weapon == "":
			return saveCard(call, deck, "Rifle "+title, title)
		case e.Name == "" && e.Mobility == "":
			return saveCard(call, deck, title, title)
		default:
			return saveCard(call, deck, title, "")
		}
	}))
}

func enterMachine(call *slash.Call, deck mechd20.Deck, m mechd20.Machine) (slash.Reply, error) {
	deck, err := deck.With(mechd20.Deck{Machines: []mechd20.Machine{m}})
	if err != nil {
		return slash.Reply{}, err
	}
	return saveCard(call, deck, m.Name, "")
}

// machineOptions declares what 'Mechs and vehicles share. One that is entered again keeps its weapons.
func machineOptions(c *slash.Command, kind mechd20.Kind) func(*slash.Call, mechd20.Deck) mechd20.Machine {
	name := c.Text("name", "The card's name", slash.NameLength).Required()
	mp := c.Number("mp", "The most Movement Points that it can spend in a turn", 0, mechd20.MostMP).Required()
	c6 := c.Flag("c6", "It is on its force's C6 network")
	defence := c.Number("defence", "The number that an attack on it must reach (default: 10)", 1, mechd20.BestDefence)
	return func(call *slash.Call, deck mechd20.Deck) mechd20.Machine {
		earlier, _ := deck.OwnMachines().Exact(name.Get(call))
		return mechd20.Machine{
			Name: name.Get(call), Kind: kind, MP: new(mp.Get(call)), C6: c6.Get(call), Defence: defence.Get(call), Weapons: earlier.Weapons,
		}
	}
}

func cardMechCommand() *slash.Command {
	c := slash.NewOrder("mech", "Enter a 'Mech for infantry to ride and fight", slash.Gamemasters).Public()
	machine := machineOptions(c, mechd20.Mech)
	armor := func(name, where string) slash.Input[int] {
		return c.Number(name, "Armor of "+where, 1, mechd20.MostArmor).Required()
	}
	head, centre, torso := armor("head", "the head"), armor("centre", "the centre torso"), armor("torso", "each side torso")
	arm, leg := armor("arm", "each arm"), armor("leg", "each leg")
	left := c.Number("left-slots", "Free critical slots in the left leg", 0, mechd20.MostSlots).Required()
	right := c.Number("right-slots", "Free critical slots in the right leg", 0, mechd20.MostSlots).Required()
	piloting := c.Number("piloting", "Its piloting modifier", -mechd20.MostPiloting, mechd20.MostPiloting)
	sinks := c.Number("sinks", "The heat that it sheds each turn, on a map", 1, mechd20.MostSinks)
	return c.Does(withDeck(func(call *slash.Call, deck mechd20.Deck) (slash.Reply, error) {
		m := machine(call, deck)
		m.Armor = mechd20.Armor{
			Head: head.Get(call), Centre: centre.Get(call), Torso: torso.Get(call), Arm: arm.Get(call), Leg: leg.Get(call),
		}
		m.LeftSlots, m.RightSlots = left.Get(call), right.Get(call)
		m.Piloting, m.Sinks = piloting.Get(call), sinks.Get(call)
		return enterMachine(call, deck, m)
	}))
}

func cardVehicleCommand() *slash.Command {
	c := slash.NewOrder("vehicle", "Enter a vehicle", slash.Gamemasters).Public()
	machine := machineOptions(c, mechd20.Vehicle)
	hull := c.Number("hull", "Its armor", 1, mechd20.MostArmor).Required()
	slots := c.Number("slots", "Free slots for infantry", 0, mechd20.MostSlots).Required()
	return c.Does(withDeck(func(call *slash.Call, deck mechd20.Deck) (slash.Reply, error) {
		m := machine(call, deck)
		m.Armor.Hull = hull.Get(call)
		m.Slots = slots.Get(call)
		return enterMachine(call, deck, m)
	}))
}

func cardWeaponCommand() *slash.Command {
	c := slash.NewOrder("weapon", "Give a weapon to a 'Mech or vehicle that you have entered", slash.Gamemasters).Public()
	card := c.Text("card", "The 'Mech or vehicle", slash.SearchLength).Required().CompletedBy(fromDeck(mechd20.Deck.OwnMachines))
	name := c.Text("name", "The weapon's name. It replaces one of the same name", slash.NameLength).Required()
	figures := figureOptions(c, mechd20.WeaponFigures(), mechd20.Bonus, mechd20.Range, mechd20.Damage)
	location := slash.Choice(c, "location", "The location with which it is lost", mechd20.MechLocations()...)
	return c.Does(withDeck(func(call *slash.Call, deck mechd20.Deck) (slash.Reply, error) {
		m, err := deck.OwnMachine(card.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		weapon := figures(call).Weapon(name.Get(call))
		weapon.Location = location.Get(call)
		return enterMachine(call, deck, m.Armed(weapon))
	}))
}

func cardRemoveCommand() *slash.Command {
	c := slash.NewOrder("remove", "Remove one of this campaign's cards, or one weapon from it", slash.Gamemasters).Public()
	card := c.Text("card", "The card, word or table", slash.SearchLength).Required().CompletedBy(fromDeck(mechd20.Deck.Own))
	weapon := c.Text("weapon", "Only this weapon of a 'Mech or vehicle", slash.NameLength)
	return c.Does(withDeck(func(call *slash.Call, deck mechd20.Deck) (slash.Reply, error) {
		if weapon.Given(call) {
			m, err := deck.OwnMachine(card.Get(call))
			if err == nil {
				m, err = m.Disarmed(weapon.Get(call))
			}
			if err != nil {
				return slash.Reply{}, err
			}
			return enterMachine(call, deck, m)
		}
		title, err := deck.Own().Find(card.Get(call))
		if err == nil {
			deck, err = deck.Without(title)
		}
		if err == nil {
			err = saveDeck(call, deck)
		}
		if err != nil {
			return slash.Reply{}, err
		}
		return call.Report(CardRemoved{Title: title})
	}))
}

func cardImportCommand() *slash.Command {
	c := slash.NewOrder("import", "Add cards, words or a targeting table from a file", slash.Gamemasters).Public()
	file := slash.ParsedFile(c, "file", "A card file. /d20 card export gives one to start from", mechd20.LargestFile,
		func(f slash.File) (mechd20.Deck, error) { return mechd20.ReadDeck(f.Data) }).Required()
	return c.Does(withDeck(func(call *slash.Call, deck mechd20.Deck) (slash.Reply, error) {
		deck, err := deck.With(file.Get(call))
		if err == nil {
			err = saveDeck(call, deck)
		}
		if err != nil {
			return slash.Reply{}, err
		}
		return titled(call, CardsImported{}, CardsOwned{Titles: deck.OwnTitles()})
	}))
}

func cardExportCommand() *slash.Command {
	c := slash.NewLookUp("export", "This campaign's cards as a file to edit, or the house cards if it has none", slash.Anyone)
	return c.Does(withDeck(func(_ *slash.Call, deck mechd20.Deck) (slash.Reply, error) {
		data, err := deck.File()
		reply := slash.Say(words.Plain("Edit the file and bring it back with ").Code("/d20 card import").
			Plain(". What it holds then counts as your own."))
		reply.Files = []slash.File{{Name: "d20-cards.yaml", Data: data}}
		return reply, err
	}))
}
