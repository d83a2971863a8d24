package commands

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/unit"
)

const (
	// sideOrderLength leaves room for a path for each unit of a battalion.
	sideOrderLength = 2000
	onlyUnit        = "Which unit, unless you have only one"
)

// eachUnit reads "A1 F3; A2 0712 NE" as what each unit is told. Text with no tag is for the unit named, or the asker's only one.
func (f *fight) eachUnit(o *order, named option[string], typed string, tell func(u *battle.Unit, text string) (battle.Instruction, error)) ([]battle.Order, error) {
	var orders []battle.Order
	own := f.Index(f.SidesOf(o.viewer)...)
	items, err := battletech.Parts(typed, func(word string) bool {
		_, isTag := own.Exact(word)
		// With unit: given, B1 can only be a step.
		return isTag && (!named.given(o) || !battletech.IsStep(word))
	})
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		word, rest := battletech.CutTag(item)
		tagged, isTag := own.Exact(word)
		u, err := f.Staff().Pick(o.viewer, named.get(o))
		// B1 and F2 are steps as well as tags, so they name a unit only where none is known or it is that one.
		onlyTag := !battletech.IsStep(word)
		namesUnit := len(items) > 1 || !named.given(o) && (err != nil || onlyTag || tagged == u) || tagged == u && onlyTag
		if isTag && rest != "" && namesUnit {
			u, item, err = tagged, rest, nil
		} else if len(items) > 1 {
			err = rules.Refuse("“%s” does not begin with one of your tags. Write each part as a tag and its order: A1 F3; A2 0712 NE.", rules.Excerpt(strings.TrimSpace(item), 40))
		}
		if err != nil {
			return nil, err
		}
		if named.given(o) && len(items) > 1 || slices.ContainsFunc(orders, func(given battle.Order) bool { return given.Unit == u.Tag }) {
			return nil, rules.Refuse("Name each unit once: in unit:, or before its part of the order.")
		}
		instruction, err := tell(u, strings.TrimSpace(item))
		if err != nil {
			return nil, err
		}
		orders = append(orders, battle.NewOrder(u.Tag, instruction))
	}
	if len(orders) == 0 {
		return nil, rules.Refuse("That order is empty.")
	}
	return orders, nil
}

// sealAndShow seals orders, and pictures where they lead.
func (f *fight) sealAndShow(o *order, orders ...battle.Order) (Reply, error) {
	window := f.windowName()
	reply, err := f.seal(o, orders...)
	if err != nil || window != f.windowName() {
		return reply, err
	}
	m := mapOf(f.Battle, f.Unit(orders[0].Unit).Side)
	for _, c := range m.Counters {
		if c.Planned && slices.ContainsFunc(orders, func(given battle.Order) bool { return string(given.Unit) == c.Tag }) {
			m.Focus = append(append(m.Focus, c.Trail...), c.At)
		}
	}
	if len(m.Focus) > 0 {
		m.Name = "path"
		reply.Pictures = append(reply.Pictures, m.Views()...)
	}
	return reply, nil
}

func orderMoveCommand() *Command {
	c := newOrder("move", "Move by steps (F3 R1 F2) or to a hex (0712 NE). Several units: A1 F3; A2 jump 0712 NE", visitors)
	path := c.text("path", "Steps or a hex, with any of walk, run, jump, sprint, masc, stand, prone, exit, hold", sideOrderLength).required()
	who := ownUnitOption(c, onlyUnit)
	return c.does(onMap(func(o *order, f *fight) (Reply, error) {
		orders, err := f.eachUnit(o, who, path.get(o), func(_ *battle.Unit, text string) (battle.Instruction, error) {
			return battletech.TypedMove{Path: text}, nil
		})
		if err != nil {
			return Reply{}, err
		}
		return f.sealAndShow(o, orders...)
	}))
}

// inSetUp makes a handler of one that is of use only before the first turn.
func inSetUp(run func(*order, *fight) (Reply, error)) handler {
	return onMap(func(o *order, f *fight) (Reply, error) {
		if f.Step.Name != battle.SetUp {
			return Reply{}, rules.Refuse("That is ordered during set-up, which has closed. The open window is “%s”.", f.Title())
		}
		return run(o, f)
	})
}

func orderDeployCommand() *Command {
	c := newOrder("deploy", "In set-up: where a unit begins. Several units: A1 0716 N; A2 0816", visitors)
	place := c.text("hex", "A hex in your deployment zone, and a facing", sideOrderLength).required()
	who := ownUnitOption(c, onlyUnit)
	return c.does(inSetUp(func(o *order, f *fight) (Reply, error) {
		orders, err := f.eachUnit(o, who, place.get(o), func(_ *battle.Unit, text string) (battle.Instruction, error) {
			return battletech.TypedDeploy{Place: text}, nil
		})
		if err != nil {
			return Reply{}, err
		}
		return f.sealAndShow(o, orders...)
	}))
}

func orderDropCommand() *Command {
	c := newOrder("drop", "In set-up: have a 'Mech, battle armor or jump infantry drop onto the map", visitors)
	place := c.text("hex", "The hex to land in, and a facing", sideOrderLength).required()
	who := ownUnitOption(c, onlyUnit)
	turn := c.number("turn", "The turn in which it drops (default: 1)", 1, battletech.LatestDrop)
	low := c.flag("low", "From a low hover, and so down before anyone can shoot")
	return c.does(inSetUp(func(o *order, f *fight) (Reply, error) {
		orders, err := f.eachUnit(o, who, place.get(o), func(_ *battle.Unit, text string) (battle.Instruction, error) {
			return battletech.TypedDeploy{Place: text, Drop: turn.or(o, 1), Low: low.get(o)}, nil
		})
		if err != nil {
			return Reply{}, err
		}
		return f.sealAndShow(o, orders...)
	}))
}

func orderFieldGunCommand() *Command {
	c := newOrder("field-gun", "In set-up: give a platoon a towed gun, if its regiment has them", visitors)
	gun := c.text("weapon", "An autocannon, such as AC/5", searchLength).required().completedBy(func(_ *order, typed string) ([]string, error) {
		return unit.WeaponIndex().Suggest("AC "+typed, maxSuggestions), nil
	})
	who := ownUnitOption(c, onlyUnit)
	return c.does(inSetUp(func(o *order, f *fight) (Reply, error) {
		weapon, err := unit.WeaponIndex().Find(gun.get(o))
		if err != nil {
			return Reply{}, err
		}
		return f.sealFor(o, who, battletech.Tow{Gun: weapon.Name})
	}))
}

// sealFor seals one instruction for the unit that an option names, or the asker's only one.
func (f *fight) sealFor(o *order, who option[string], instruction battle.Instruction) (Reply, error) {
	u, err := f.Staff().Pick(o.viewer, who.get(o))
	if err != nil {
		return Reply{}, err
	}
	return f.seal(o, battle.NewOrder(u.Tag, instruction))
}
