package battletech

import (
	"slices"
	"strings"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// partReader turns one unit's part of a typed order into its instruction.
type partReader func(u *battle.Unit, text string) (battle.Instruction, error)

// eachUnit reads "A1 F3; A2 0712 NE" as what each unit is told. Text with no tag is for the unit named, or the asker's only one.
func eachUnit(b *turns.Battle, call *slash.Call, named slash.Input[string], typed string, tell partReader) ([]turn.Order, error) {
	var orders []turn.Order
	own := b.Index(b.SidesOf(call.Viewer())...)
	items, err := battletech.Parts(typed, func(word string) bool {
		_, isTag := own.Exact(word)
		// With unit: given, B1 can only be a step.
		return isTag && (!named.Given(call) || !battletech.IsStep(word))
	})
	if err != nil {
		return nil, err
	}
	for _, item := range items {
		word, rest := battletech.CutTag(item)
		tagged, isTag := own.Exact(word)
		u, err := b.Staff().Pick(call.Viewer(), named.Get(call))
		// B1 and F2 are steps as well as tags, so they name a unit only where none is known or it is that one.
		onlyTag := !battletech.IsStep(word)
		namesUnit := len(items) > 1 || !named.Given(call) && (err != nil || onlyTag || tagged == u) || tagged == u && onlyTag
		if isTag && rest != "" && namesUnit {
			u, item, err = tagged, rest, nil
		} else if len(items) > 1 {
			err = rules.Refuse("“%s” does not begin with one of your tags. Write each part as a tag and its order: A1 F3; A2 0712 NE.",
				rules.Excerpt(strings.TrimSpace(item), 40))
		}
		if err != nil {
			return nil, err
		}
		repeated := slices.ContainsFunc(orders, func(given turn.Order) bool { return given.Unit == u.Tag })
		if repeated || named.Given(call) && len(items) > 1 {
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
func sealAndShow(b *turns.Battle, call *slash.Call, orders ...turn.Order) (slash.Reply, error) {
	window := b.WindowName()
	reply, err := b.Seal(call, orders...)
	if err != nil || window != b.WindowName() {
		return reply, err
	}
	m := mapOf(b.Battle, b.Unit(orders[0].Unit).Side)
	for _, c := range m.Counters {
		if c.Planned && slices.ContainsFunc(orders, func(given turn.Order) bool { return string(given.Unit) == c.Tag }) {
			m.Focus = append(append(m.Focus, c.Trail...), c.At)
		}
	}
	if len(m.Focus) > 0 {
		m.Name = "path"
		reply.Pictures = append(reply.Pictures, m.Views()...)
	}
	return reply, nil
}

func orderMoveCommand() *slash.Command {
	c := slash.NewOrder("move", "Move by intent (flank B2), to a hex (0712 NE) or by steps (F3 R1). Several: A1 F3; A2 take cover",
		slash.Visitors)
	const ways = "A hex or steps, or: close on, flank, keep range from, take cover, hold ground, go to, withdraw"
	path := c.Text("path", ways, options.SideOrderLength).Required().CompletedBy(completePath)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	stands := c.Flag("until-changed", "Keep this intent in later turns, until the unit gets another move")
	overrun := c.Flag("overrun", "With an overrun won at pace:post: move and fire before all others")
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		moves, err := eachUnit(b, call, who, path.Get(call), func(_ *battle.Unit, text string) (battle.Instruction, error) {
			return battletech.TypedMove{Path: text, Stands: stands.Get(call)}, nil
		})
		if err != nil {
			return slash.Reply{}, err
		}
		var orders []turn.Order
		for _, move := range moves {
			if overrun.Given(call) {
				orders = append(orders, battle.NewOrder(move.Unit, battle.Overrun{Declined: !overrun.Get(call)}))
			}
			orders = append(orders, move)
		}
		return sealAndShow(b, call, orders...)
	}))
}

// inSetUp makes a handler of one that is of use only before the first turn.
func inSetUp(run func(*slash.Call, *turns.Battle) (slash.Reply, error)) slash.Handler {
	return onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		if b.Step.Name != battle.SetUp {
			return slash.Reply{}, rules.Refuse("That is ordered during set-up, which has closed. The open window is “%s”.", b.Title())
		}
		return run(call, b)
	})
}

func orderDeployCommand() *slash.Command {
	c := slash.NewOrder("deploy", "In set-up: where a unit begins. Several units: A1 0716 N; A2 0816", slash.Visitors)
	place := c.Text("hex", "A hex in your deployment zone, and a facing", options.SideOrderLength).Required()
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	return c.Does(inSetUp(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		orders, err := eachUnit(b, call, who, place.Get(call), func(_ *battle.Unit, text string) (battle.Instruction, error) {
			return battletech.TypedDeploy{Place: text}, nil
		})
		if err != nil {
			return slash.Reply{}, err
		}
		return sealAndShow(b, call, orders...)
	}))
}

func orderDropCommand() *slash.Command {
	c := slash.NewOrder("drop", "In set-up: have a 'Mech, battle armor or jump infantry drop onto the map", slash.Visitors)
	place := c.Text("hex", "The hex to land in, and a facing", options.SideOrderLength).Required()
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	turn := c.Number("turn", "The turn in which it drops (default: 1)", 1, battletech.LatestDrop)
	low := c.Flag("low", "From a low hover, and so down before anyone can shoot")
	return c.Does(inSetUp(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		orders, err := eachUnit(b, call, who, place.Get(call), func(_ *battle.Unit, text string) (battle.Instruction, error) {
			return battletech.TypedDeploy{Place: text, Drop: turn.Or(call, 1), Low: low.Get(call)}, nil
		})
		if err != nil {
			return slash.Reply{}, err
		}
		return sealAndShow(b, call, orders...)
	}))
}

func completeAutocannon(_ *slash.Call, typed string) ([]string, error) {
	return unit.WeaponIndex().Suggest("AC "+typed, slash.MaxSuggestions), nil
}

func orderFieldGunCommand() *slash.Command {
	c := slash.NewOrder("field-gun", "In set-up: give a platoon a towed gun, if its regiment has them", slash.Visitors)
	gun := c.Text("weapon", "An autocannon, such as AC/5", slash.SearchLength).Required().CompletedBy(completeAutocannon)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	return c.Does(inSetUp(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		weapon, err := unit.WeaponIndex().Find(gun.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return sealFor(b, call, who, battletech.Tow{Gun: weapon.Name})
	}))
}

// sealFor seals one instruction for the unit that an option names, or the asker's only one.
func sealFor(b *turns.Battle, call *slash.Call, who slash.Input[string], instruction battle.Instruction) (slash.Reply, error) {
	u, err := b.Staff().Pick(call.Viewer(), who.Get(call))
	if err != nil {
		return slash.Reply{}, err
	}
	return b.Seal(call, battle.NewOrder(u.Tag, instruction))
}
