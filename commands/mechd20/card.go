package mechd20

import (
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/mechd20"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// Decks holds a campaign's one sheet of its own cards.
func Decks() game.Collection[mechd20.Deck] {
	return game.Collection[mechd20.Deck]{Kind: "d20-deck", Limit: 1, Describe: func(mechd20.Deck) game.Title { return game.Title{Name: "Mech D20 cards"} }}
}

func d20Deck(call *slash.Call) (mechd20.Deck, error) {
	held, err := Decks().Every(call.Session)
	if len(held) == 0 {
		return mechd20.Deck{}, err
	}
	return held[0].Value, err
}

// fromD20Deck makes a completer of an index that the campaign's deck gives.
func fromD20Deck[T any](index func(mechd20.Deck) *names.Index[T]) slash.Completer {
	return func(call *slash.Call, typed string) ([]string, error) {
		deck, err := d20Deck(call)
		return index(deck).Suggest(typed, slash.MaxSuggestions), err
	}
}

func d20CardOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("card", summary, slash.SearchLength).CompletedBy(fromD20Deck(mechd20.Deck.Index))
}

func findD20Card(call *slash.Call, typed string) (mechd20.Card, error) {
	deck, err := d20Deck(call)
	if err != nil {
		return mechd20.Card{}, err
	}
	return deck.Find(typed)
}

func d20CardReply(card mechd20.Card) slash.Reply {
	return slash.Reply{Title: card.Name, Lines: words.Lines(card.Lines()...), Footer: d20CardFooter(card)}
}

func d20CardFooter(card mechd20.Card) string {
	if card.House == "" {
		return ""
	}
	return "House figures on this card: " + card.House + "."
}

func cardShowCommand() *slash.Command {
	c := slash.NewLookUp("show", "A stat card, or a list of them", slash.Anyone)
	name := d20CardOption(c, "A weapon type and a mobility word, such as SRM Cavalry, or any card's name")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		if name.Given(call) {
			card, err := findD20Card(call, name.Get(call))
			return d20CardReply(card), err
		}
		deck, err := d20Deck(call)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Mech D20 cards", Footer: "The built-in cards are house cards. /d20 card set enters the printed ones."}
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

// changesD20Deck makes a handler of a change to the campaign's cards. Battles that are on keep theirs.
func changesD20Deck(change func(*slash.Call, mechd20.Deck) (mechd20.Deck, slash.Reply, error)) slash.Handler {
	return func(call *slash.Call) (slash.Reply, error) {
		deck, err := d20Deck(call)
		if err != nil {
			return slash.Reply{}, err
		}
		deck, reply, err := change(call, deck)
		if err != nil {
			return slash.Reply{}, err
		}
		return reply, Decks().Put(call.Session, &game.Sheet[mechd20.Deck]{Value: deck})
	}
}

// d20FigureOptions declares an option for each figure, and gives the way to read those that were filled in.
func d20FigureOptions(c *slash.Command, definitions []mechd20.Definition, required ...mechd20.Figure) func(*slash.Call) mechd20.Figures {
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
		CompletedBy(fromD20Deck(func(d mechd20.Deck) *names.Index[mechd20.Mobility] {
			return names.Among("mobility word", d.Mobilities())
		}))
	figures := d20FigureOptions(c, mechd20.InfantryFigures())
	return c.Does(changesD20Deck(func(call *slash.Call, deck mechd20.Deck) (mechd20.Deck, slash.Reply, error) {
		e := mechd20.Entry{Name: name.Get(call), Weapon: weapon.Get(call), Mobility: mechd20.Mobility(mobility.Get(call)), Figures: figures(call)}
		deck, err := deck.Amended(e)
		if err != nil {
			return deck, slash.Reply{}, err
		}
		example := e.Title()
		if e.Name == "" && e.Weapon == "" {
			example = "Rifle " + example
		}
		card, err := deck.Find(example)
		reply := d20CardReply(card)
		if reply.Title = "Entered " + card.Name; e.Name == "" && (e.Weapon == "" || e.Mobility == "") {
			reply.Title = "Entered the figures of every " + e.Title() + " card, such as " + card.Name
		}
		return deck, reply, err
	}))
}

func enterD20Machine(deck mechd20.Deck, m mechd20.Machine) (mechd20.Deck, slash.Reply, error) {
	deck, err := deck.With(mechd20.Deck{Machines: []mechd20.Machine{m}})
	if err != nil {
		return deck, slash.Reply{}, err
	}
	card, err := deck.Find(m.Name)
	reply := d20CardReply(card)
	reply.Title = "Entered " + card.Name
	if len(card.Weapons) == 0 {
		reply.Add(words.Plain("Arm it with ").Code("/d20 card weapon").Plain("."))
	}
	return deck, reply, err
}

// d20MachineOptions declares what 'Mechs and vehicles share. One that is entered again keeps its weapons.
func d20MachineOptions(c *slash.Command, kind mechd20.Kind) func(*slash.Call, mechd20.Deck) mechd20.Machine {
	name := c.Text("name", "The card's name", slash.NameLength).Required()
	mp := c.Number("mp", "The most Movement Points that it can spend in a turn", 0, mechd20.MostMP).Required()
	c6 := c.Flag("c6", "It is on its force's C6 network")
	return func(call *slash.Call, deck mechd20.Deck) mechd20.Machine {
		earlier, _ := deck.OwnMachines().Exact(name.Get(call))
		return mechd20.Machine{Name: name.Get(call), Kind: kind, MP: new(mp.Get(call)), C6: c6.Get(call), Weapons: earlier.Weapons}
	}
}

func cardMechCommand() *slash.Command {
	c := slash.NewOrder("mech", "Enter a 'Mech for infantry to ride and fight", slash.Gamemasters).Public()
	machine := d20MachineOptions(c, mechd20.Mech)
	armor := func(name, where string) slash.Input[int] {
		return c.Number(name, "Armor of "+where, 1, mechd20.MostArmor).Required()
	}
	head, centre, torso := armor("head", "the head"), armor("centre", "the centre torso"), armor("torso", "each side torso")
	arm, leg := armor("arm", "each arm"), armor("leg", "each leg")
	left := c.Number("left-slots", "Free critical slots in the left leg", 0, mechd20.MostSlots).Required()
	right := c.Number("right-slots", "Free critical slots in the right leg", 0, mechd20.MostSlots).Required()
	piloting := c.Number("piloting", "Its piloting modifier", -mechd20.MostPiloting, mechd20.MostPiloting)
	return c.Does(changesD20Deck(func(call *slash.Call, deck mechd20.Deck) (mechd20.Deck, slash.Reply, error) {
		m := machine(call, deck)
		m.Armor = mechd20.Armor{Head: head.Get(call), Centre: centre.Get(call), Torso: torso.Get(call), Arm: arm.Get(call), Leg: leg.Get(call)}
		m.LeftSlots, m.RightSlots, m.Piloting = left.Get(call), right.Get(call), piloting.Get(call)
		return enterD20Machine(deck, m)
	}))
}

func cardVehicleCommand() *slash.Command {
	c := slash.NewOrder("vehicle", "Enter a vehicle", slash.Gamemasters).Public()
	machine := d20MachineOptions(c, mechd20.Vehicle)
	hull := c.Number("hull", "Its armor", 1, mechd20.MostArmor).Required()
	slots := c.Number("slots", "Free slots for infantry", 0, mechd20.MostSlots).Required()
	return c.Does(changesD20Deck(func(call *slash.Call, deck mechd20.Deck) (mechd20.Deck, slash.Reply, error) {
		m := machine(call, deck)
		m.Armor.Hull, m.Slots = hull.Get(call), slots.Get(call)
		return enterD20Machine(deck, m)
	}))
}

func cardWeaponCommand() *slash.Command {
	c := slash.NewOrder("weapon", "Give a weapon to a 'Mech or vehicle that you have entered", slash.Gamemasters).Public()
	card := c.Text("card", "The 'Mech or vehicle", slash.SearchLength).Required().CompletedBy(fromD20Deck(mechd20.Deck.OwnMachines))
	name := c.Text("name", "The weapon's name. It replaces one of the same name", slash.NameLength).Required()
	figures := d20FigureOptions(c, mechd20.WeaponFigures(), mechd20.Bonus, mechd20.Range, mechd20.Damage)
	location := slash.Choice(c, "location", "The location with which it is lost", mechd20.MechLocations()...)
	return c.Does(changesD20Deck(func(call *slash.Call, deck mechd20.Deck) (mechd20.Deck, slash.Reply, error) {
		m, err := deck.OwnMachine(card.Get(call))
		if err != nil {
			return deck, slash.Reply{}, err
		}
		weapon := figures(call).Weapon(name.Get(call))
		weapon.Location = location.Get(call)
		return enterD20Machine(deck, m.Armed(weapon))
	}))
}

func cardRemoveCommand() *slash.Command {
	c := slash.NewOrder("remove", "Remove one of this campaign's cards, or one weapon from it", slash.Gamemasters).Public()
	card := c.Text("card", "The card, word or table", slash.SearchLength).Required().CompletedBy(fromD20Deck(mechd20.Deck.Own))
	weapon := c.Text("weapon", "Only this weapon of a 'Mech or vehicle", slash.NameLength)
	return c.Does(changesD20Deck(func(call *slash.Call, deck mechd20.Deck) (mechd20.Deck, slash.Reply, error) {
		if weapon.Given(call) {
			m, err := deck.OwnMachine(card.Get(call))
			if err == nil {
				m, err = m.Disarmed(weapon.Get(call))
			}
			if err != nil {
				return deck, slash.Reply{}, err
			}
			return enterD20Machine(deck, m)
		}
		title, err := deck.Own().Find(card.Get(call))
		if err == nil {
			deck, err = deck.Without(title)
		}
		return deck, slash.Say(words.Plain("Removed this campaign's ").Bold("%s", title).Plain(". Anything built in under that name applies again.")), err
	}))
}

func cardImportCommand() *slash.Command {
	c := slash.NewOrder("import", "Add cards, words or a targeting table from a file", slash.Gamemasters).Public()
	file := slash.ParsedFile(c, "file", "A card file. /d20 card export gives one to start from", mechd20.LargestFile,
		func(f slash.File) (mechd20.Deck, error) { return mechd20.ReadDeck(f.Data) }).Required()
	return c.Does(changesD20Deck(func(call *slash.Call, deck mechd20.Deck) (mechd20.Deck, slash.Reply, error) {
		deck, err := deck.With(file.Get(call))
		return deck, slash.Reply{Title: "Imported Mech D20 cards", Lines: []words.Text{words.Plain("This campaign's own are now: %s.", strings.Join(deck.OwnTitles(), ", "))}}, err
	}))
}

func cardExportCommand() *slash.Command {
	return slash.NewLookUp("export", "This campaign's cards as a file to edit, or the house cards if it has none", slash.Anyone).Does(func(call *slash.Call) (slash.Reply, error) {
		deck, err := d20Deck(call)
		if err != nil {
			return slash.Reply{}, err
		}
		data, err := deck.File()
		reply := slash.Say(words.Plain("Edit the file and bring it back with ").Code("/d20 card import").Plain(". What it holds then counts as your own."))
		reply.Files = []slash.File{{Name: "d20-cards.yaml", Data: data}}
		return reply, err
	})
}
