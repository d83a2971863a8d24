package commands

import (
	"strings"

	"adjutant/rules"
	"adjutant/rules/mechd20"
	"adjutant/rules/names"
)

// d20Decks holds a campaign's one sheet of its own cards.
func d20Decks() shelf[mechd20.Deck] {
	return shelf[mechd20.Deck]{kind: "d20-deck", limit: 1, cover: func(mechd20.Deck) cover { return cover{name: "Mech D20 cards"} }}
}

func d20Deck(o *order) (mechd20.Deck, error) {
	held, err := d20Decks().every(o)
	if len(held) == 0 {
		return mechd20.Deck{}, err
	}
	return held[0].value, err
}

// fromD20Deck makes a completer of an index that the campaign's deck gives.
func fromD20Deck[T any](index func(mechd20.Deck) *names.Index[T]) completer {
	return func(o *order, typed string) ([]string, error) {
		deck, err := d20Deck(o)
		return index(deck).Suggest(typed, maxSuggestions), err
	}
}

func d20CardOption(c *Command, summary string) option[string] {
	return c.text("card", summary, searchLength).completedBy(fromD20Deck(mechd20.Deck.Index))
}

func findD20Card(o *order, typed string) (mechd20.Card, error) {
	deck, err := d20Deck(o)
	if err != nil {
		return mechd20.Card{}, err
	}
	return deck.Find(typed)
}

func d20CardReply(card mechd20.Card) Reply {
	return Reply{Title: card.Name, Lines: plainLines(card.Lines()...), Footer: d20CardFooter(card)}
}

func d20CardFooter(card mechd20.Card) string {
	if card.House == "" {
		return ""
	}
	return "House figures on this card: " + card.House + "."
}

func d20CardShow() *Command {
	c := newLookUp("show", "A stat card, or a list of them", anyone)
	name := d20CardOption(c, "A weapon type and a mobility word, such as SRM Cavalry, or any card's name")
	return c.shows(func(o *order) (Reply, error) {
		if name.given(o) {
			card, err := findD20Card(o, name.get(o))
			return d20CardReply(card), err
		}
		deck, err := d20Deck(o)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "Mech D20 cards", Footer: "The built-in cards are house cards. /d20 card set enters the printed ones."}
		reply.add(plain("An infantry card is a weapon type and a mobility word: %s.", rules.OneOf(deck.Mobilities())))
		var types, machines []Text
		for _, weapon := range mechd20.WeaponTypes() {
			if card, err := deck.Find(string(weapon)); err == nil && card.Kind == mechd20.Infantry {
				types = append(types, plain("%s", card.Weapons[0]))
			}
		}
		for _, card := range deck.Cards() {
			if card.Kind != mechd20.Infantry {
				machines = append(machines, bold("%s", card.Name).plain(" · %s", card.Lines()[0]))
			}
		}
		reply.field("Weapon types", types...)
		reply.field("'Mechs and vehicles", machines...)
		reply.field("This campaign's own", plainLines(deck.OwnTitles()...)...)
		return reply, nil
	})
}

// changesD20Deck makes a handler of a change to the campaign's cards. Battles that are on keep theirs.
func changesD20Deck(change func(*order, mechd20.Deck) (mechd20.Deck, Reply, error)) handler {
	return func(o *order) (Reply, error) {
		deck, err := d20Deck(o)
		if err != nil {
			return Reply{}, err
		}
		deck, reply, err := change(o, deck)
		if err != nil {
			return Reply{}, err
		}
		return reply, d20Decks().put(o, &sheet[mechd20.Deck]{value: deck})
	}
}

// d20FigureOptions declares an option for each figure, and gives the way to read those that were filled in.
func d20FigureOptions(c *Command, definitions []mechd20.Definition, required ...mechd20.Figure) func(*order) mechd20.Figures {
	options := map[mechd20.Figure]option[int]{}
	for _, d := range definitions {
		options[d.Figure] = c.number(string(d.Figure), d.Meaning, d.Min, d.Max)
	}
	for _, figure := range required {
		options[figure].required()
	}
	return func(o *order) mechd20.Figures {
		figures := mechd20.Figures{}
		for figure, number := range options {
			if number.given(o) {
				figures[figure] = number.get(o)
			}
		}
		return figures
	}
}

func d20CardSet() *Command {
	c := newOrder("set", "Enter an infantry card, or the figures of one weapon type or mobility word", gamemasters)
	name := c.text("name", "A name for the card (default: its two words)", nameLength)
	weapon := choice(c, "weapon", "The weapon type. Alone, the figures are for every card of that type", mechd20.WeaponTypes()...)
	mobility := c.text("mobility", "The mobility word. Alone, the figures are for every card with it, and it may be new", nameLength).
		completedBy(fromD20Deck(func(d mechd20.Deck) *names.Index[mechd20.Mobility] {
			return names.Among("mobility word", d.Mobilities())
		}))
	figures := d20FigureOptions(c, mechd20.InfantryFigures())
	return c.does(changesD20Deck(func(o *order, deck mechd20.Deck) (mechd20.Deck, Reply, error) {
		e := mechd20.Entry{Name: name.get(o), Weapon: weapon.get(o), Mobility: mechd20.Mobility(mobility.get(o)), Figures: figures(o)}
		deck, err := deck.Amended(e)
		if err != nil {
			return deck, Reply{}, err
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

func enterD20Machine(deck mechd20.Deck, m mechd20.Machine) (mechd20.Deck, Reply, error) {
	deck, err := deck.With(mechd20.Deck{Machines: []mechd20.Machine{m}})
	if err != nil {
		return deck, Reply{}, err
	}
	card, err := deck.Find(m.Name)
	reply := d20CardReply(card)
	reply.Title = "Entered " + card.Name
	if len(card.Weapons) == 0 {
		reply.add(plain("Arm it with ").code("/d20 card weapon").plain("."))
	}
	return deck, reply, err
}

// d20MachineOptions declares what 'Mechs and vehicles share. One that is entered again keeps its weapons.
func d20MachineOptions(c *Command, kind mechd20.Kind) func(*order, mechd20.Deck) mechd20.Machine {
	name := c.text("name", "The card's name", nameLength).required()
	mp := c.number("mp", "The most Movement Points that it can spend in a turn", 0, mechd20.MostMP).required()
	c6 := c.flag("c6", "It is on its force's C6 network")
	return func(o *order, deck mechd20.Deck) mechd20.Machine {
		earlier, _ := deck.OwnMachines().Exact(name.get(o))
		return mechd20.Machine{Name: name.get(o), Kind: kind, MP: new(mp.get(o)), C6: c6.get(o), Weapons: earlier.Weapons}
	}
}

func d20CardMech() *Command {
	c := newOrder("mech", "Enter a 'Mech for infantry to ride and fight", gamemasters)
	machine := d20MachineOptions(c, mechd20.Mech)
	armor := func(name, where string) option[int] {
		return c.number(name, "Armor of "+where, 1, mechd20.MostArmor).required()
	}
	head, centre, torso := armor("head", "the head"), armor("centre", "the centre torso"), armor("torso", "each side torso")
	arm, leg := armor("arm", "each arm"), armor("leg", "each leg")
	left := c.number("left-slots", "Free critical slots in the left leg", 0, mechd20.MostSlots).required()
	right := c.number("right-slots", "Free critical slots in the right leg", 0, mechd20.MostSlots).required()
	piloting := c.number("piloting", "Its piloting modifier", -mechd20.MostPiloting, mechd20.MostPiloting)
	return c.does(changesD20Deck(func(o *order, deck mechd20.Deck) (mechd20.Deck, Reply, error) {
		m := machine(o, deck)
		m.Armor = mechd20.Armor{Head: head.get(o), Centre: centre.get(o), Torso: torso.get(o), Arm: arm.get(o), Leg: leg.get(o)}
		m.LeftSlots, m.RightSlots, m.Piloting = left.get(o), right.get(o), piloting.get(o)
		return enterD20Machine(deck, m)
	}))
}

func d20CardVehicle() *Command {
	c := newOrder("vehicle", "Enter a vehicle", gamemasters)
	machine := d20MachineOptions(c, mechd20.Vehicle)
	hull := c.number("hull", "Its armor", 1, mechd20.MostArmor).required()
	slots := c.number("slots", "Free slots for infantry", 0, mechd20.MostSlots).required()
	return c.does(changesD20Deck(func(o *order, deck mechd20.Deck) (mechd20.Deck, Reply, error) {
		m := machine(o, deck)
		m.Armor.Hull, m.Slots = hull.get(o), slots.get(o)
		return enterD20Machine(deck, m)
	}))
}

func d20CardWeapon() *Command {
	c := newOrder("weapon", "Give a weapon to a 'Mech or vehicle that you have entered", gamemasters)
	card := c.text("card", "The 'Mech or vehicle", searchLength).required().completedBy(fromD20Deck(mechd20.Deck.OwnMachines))
	name := c.text("name", "The weapon's name. It replaces one of the same name", nameLength).required()
	figures := d20FigureOptions(c, mechd20.WeaponFigures(), mechd20.Bonus, mechd20.Range, mechd20.Damage)
	location := choice(c, "location", "The location with which it is lost", mechd20.MechLocations()...)
	return c.does(changesD20Deck(func(o *order, deck mechd20.Deck) (mechd20.Deck, Reply, error) {
		m, err := deck.OwnMachine(card.get(o))
		if err != nil {
			return deck, Reply{}, err
		}
		weapon := figures(o).Weapon(name.get(o))
		weapon.Location = location.get(o)
		return enterD20Machine(deck, m.Armed(weapon))
	}))
}

func d20CardRemove() *Command {
	c := newOrder("remove", "Remove one of this campaign's cards, or one weapon from it", gamemasters)
	card := c.text("card", "The card, word or table", searchLength).required().completedBy(fromD20Deck(mechd20.Deck.Own))
	weapon := c.text("weapon", "Only this weapon of a 'Mech or vehicle", nameLength)
	return c.does(changesD20Deck(func(o *order, deck mechd20.Deck) (mechd20.Deck, Reply, error) {
		if weapon.given(o) {
			m, err := deck.OwnMachine(card.get(o))
			if err == nil {
				m, err = m.Disarmed(weapon.get(o))
			}
			if err != nil {
				return deck, Reply{}, err
			}
			return enterD20Machine(deck, m)
		}
		title, err := deck.Own().Find(card.get(o))
		if err == nil {
			deck, err = deck.Without(title)
		}
		return deck, say(plain("Removed this campaign's ").bold("%s", title).plain(". Anything built in under that name applies again.")), err
	}))
}

func d20CardImport() *Command {
	c := newOrder("import", "Add cards, words or a targeting table from a file", gamemasters)
	file := parsedFile(c, "file", "A card file. /d20 card export gives one to start from", mechd20.LargestFile,
		func(f File) (mechd20.Deck, error) { return mechd20.ReadDeck(f.Data) }).required()
	return c.does(changesD20Deck(func(o *order, deck mechd20.Deck) (mechd20.Deck, Reply, error) {
		deck, err := deck.With(file.get(o))
		return deck, Reply{Title: "Imported Mech D20 cards", Lines: []Text{plain("This campaign's own are now: %s.", strings.Join(deck.OwnTitles(), ", "))}}, err
	}))
}

func d20CardExport() *Command {
	return newLookUp("export", "This campaign's cards as a file to edit, or the house cards if it has none", anyone).does(func(o *order) (Reply, error) {
		deck, err := d20Deck(o)
		if err != nil {
			return Reply{}, err
		}
		data, err := deck.File()
		reply := say(plain("Edit the file and bring it back with ").code("/d20 card import").plain(". What it holds then counts as your own."))
		reply.Files = []File{{Name: "d20-cards.yaml", Data: data}}
		return reply, err
	})
}
