package mechd20

import (
	"cmp"
	"slices"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/mechd20"
	"adjutant/rules/names"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Bounds on what a Mech D20 order declares.
const (
	mostCover  = 20
	mostDamage = 999
)

// sealing makes a handler that seals a unit's orders, in one of the phases that take them.
func sealing(unit slash.Input[string], give func(*slash.Call, *turns.Battle, *mechd20.Game, *battle.Unit) ([]turn.Order, error),
	phases ...battle.PhaseName,
) slash.Handler {
	return turns.InBattleOf(func(call *slash.Call, b *turns.Battle, g *mechd20.Game) (slash.Reply, error) {
		if err := b.Running(); err != nil {
			return slash.Reply{}, err
		}
		u, err := b.Commanded(call, unit.Get(call))
		switch {
		case err != nil:
		case !slices.Contains(phases, b.Step.Name) && !takesAhead(b, phases):
			err = mechd20.RefuseOutOfPhase(b.Battle)
		default:
			err = g.Idle(b.Battle, u)
		}
		if err != nil {
			return slash.Reply{}, err
		}
		orders, err := give(call, b, g, u)
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := b.Seal(call, orders...)
		b.Credit(&reply)
		return reply, err
	})
}

// takesAhead reports whether the open window takes orders for a phase that is still to come, as it does on a map.
func takesAhead(b *turns.Battle, phases []battle.PhaseName) bool {
	open := b.Step.Name == battle.WholeTurn || b.Step.Name == mechd20.Movement
	return open && !b.OffMap() && !slices.Contains(phases, battle.SetUp)
}

// hexOption declares a hex, and gives the way to read it. One left out is the zero value.
func hexOption(c *slash.Command, name, summary string) func(*slash.Call) (hex.Coord, error) {
	typed := c.Text(name, summary, options.SpanLength)
	return func(call *slash.Call) (hex.Coord, error) {
		if !typed.Given(call) {
			return hex.Coord{}, nil
		}
		return hex.ParseCoord(typed.Get(call))
	}
}

// unitOption declares a unit of either side, since all stand on an open table.
func unitOption(c *slash.Command, name, summary string) slash.Input[string] {
	return c.Text(name, summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		return suggestInBattle(call, func(b *turns.Battle, _ *mechd20.Game) []string {
			return b.Index(battle.Roles()...).Suggest(typed, slash.MaxSuggestions)
		})
	})
}

// suggestInBattle suggests nothing in a battle under other rules, whose units may be secret.
func suggestInBattle(call *slash.Call, suggest func(*turns.Battle, *mechd20.Game) []string) ([]string, error) {
	b, err := turns.BattleHere(call)
	if err != nil || gameOf(b.Battle) == nil {
		return nil, err
	}
	return suggest(b, gameOf(b.Battle)), nil
}

// unitOf finds the unit that an option names, and gives nil if it names none.
func unitOf(call *slash.Call, b *turns.Battle, unit slash.Input[string]) (*battle.Unit, error) {
	if !unit.Given(call) {
		return nil, nil
	}
	return b.Index(battle.Roles()...).Find(unit.Get(call))
}

func tagOf(call *slash.Call, b *turns.Battle, unit slash.Input[string]) (turn.Tag, error) {
	u, err := unitOf(call, b, unit)
	if u == nil {
		return "", err
	}
	return u.Tag, err
}

func optionalNumber(call *slash.Call, number slash.Input[int]) *int {
	if !number.Given(call) {
		return nil
	}
	return new(number.Get(call))
}

func placeCommand() *slash.Command {
	c := slash.NewOrder("place", "In set-up: start a unit in a hex, or infantry on a 'Mech's legs or a vehicle", slash.Visitors)
	unit := turns.OwnUnitOption(c, "The unit")
	at := hexOption(c, "hex", "Its hex, such as 0712, so that the bot can measure ranges")
	on := unitOption(c, "on", "The 'Mech or vehicle that it rides")
	left := c.Number("left", "How many of its slots go on the left leg. The rest go on the right", 0, mechd20.MostSlots)
	return c.Does(sealing(unit, func(call *slash.Call, b *turns.Battle, _ *mechd20.Game, u *battle.Unit) ([]turn.Order, error) {
		where, badHex := at(call)
		carrier, err := tagOf(call, b, on)
		placing := mechd20.Placing{Hex: where, Carrier: carrier, Left: optionalNumber(call, left)}
		return []turn.Order{battle.NewOrder(u.Tag, placing)}, cmp.Or(badHex, err)
	}, battle.SetUp))
}

func moveCommand() *slash.Command {
	c := slash.NewOrder("move", "Seal a unit's move, and any infantry that it deploys", slash.Visitors)
	unit := turns.OwnUnitOption(c, "The unit")
	to := hexOption(c, "to", "The hex where it ends")
	hexes := c.Number("hexes", "How many hexes it enters (default: the fewest to to:)", 0, mechd20.MostMP)
	climb := c.Number("climb", "Levels climbed", 0, mechd20.MostMP)
	extra := c.Number("extra", "MP spent on terrain or turning", 0, mechd20.MostMP)
	deploy := c.Text("deploy", "Riders to set down for 1 MP each: their tags, or all", options.ListLength)
	drop := hexOption(c, "drop", "The hex where they are set down (default: where the move ends)")
	stand := c.Flag("stand", "A prone 'Mech tries to stand first")
	march := declareMarch(c)
	return c.Does(sealing(unit, func(call *slash.Call, b *turns.Battle, g *mechd20.Game, u *battle.Unit) ([]turn.Order, error) {
		end, badEnd := to(call)
		dropAt, badDrop := drop(call)
		riders, err := ridersNamed(b, g, u, deploy.Get(call))
		move := mechd20.Move{
			Hexes: hexes.Get(call), To: end, Climb: climb.Get(call), Extra: extra.Get(call),
			Stand: stand.Get(call), Deploy: riders, Drop: dropAt,
		}
		if err := cmp.Or(badEnd, badDrop, err, refuseDeclared(call, b, hexes, climb, extra)); err != nil {
			return nil, err
		}
		order, err := march.order(call, b, move)
		if err != nil {
			return nil, err
		}
		return []turn.Order{battle.NewOrder(u.Tag, order)}, nil
	}, mechd20.Movement))
}

func ridersNamed(b *turns.Battle, g *mechd20.Game, carrier *battle.Unit, text string) ([]turn.Tag, error) {
	var aboard []*battle.Unit
	for _, tag := range g.Riders(b.Battle, carrier) {
		aboard = append(aboard, b.Unit(tag))
	}
	units, err := b.FindUnitsAmong(aboard, text, carrier.Side)
	if err == nil && text != "" && len(units) == 0 {
		return nil, rules.Refuse("%s carries no infantry.", carrier)
	}
	return battle.Tags(units), err
}

// aimOptions are what an attacker declares from the table.
type aimOptions struct {
	target                slash.Input[string]
	defence, hexes, cover slash.Input[int]
}

func declareAim(c *slash.Command, target string) aimOptions {
	return aimOptions{
		target:  unitOption(c, "target", target),
		defence: defenceOption(c),
		hexes:   c.Number("range", "Hexes to the target, unless the bot knows both hexes", 0, mechd20.Farthest),
		cover:   coverOption(c),
	}
}

func defenceOption(c *slash.Command) slash.Input[int] {
	return c.Number("defence", "The number that D20 plus the bonus must reach", 1, mechd20.BestDefence)
}

func coverOption(c *slash.Command) slash.Input[int] {
	return c.Number("cover", "Taken off the roll, for cover or any other penalty", 0, mostCover)
}

func (a aimOptions) read(call *slash.Call, b *turns.Battle) (mechd20.Aim, error) {
	target, err := tagOf(call, b, a.target)
	err = cmp.Or(err, refuseDeclared(call, b, a.defence, a.hexes, a.cover))
	return mechd20.Aim{Target: target, Range: optionalNumber(call, a.hexes), Defence: a.defence.Get(call), Cover: a.cover.Get(call)}, err
}

func weaponOption(c *slash.Command, unit slash.Input[string], summary string) slash.Input[string] {
	return c.Text("weapon", summary, slash.NameLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		return suggestInBattle(call, func(b *turns.Battle, g *mechd20.Game) []string {
			u, err := b.Staff().Pick(call.Viewer(), unit.Get(call))
			if err != nil {
				return nil
			}
			return names.Among("weapon", g.WeaponNames(b.Battle, u)).Suggest(typed, slash.MaxSuggestions)
		})
	})
}

func attackCommand() *slash.Command {
	c := slash.NewOrder("attack", "Seal a unit's attack, or its repair GEL on an allied 'Mech", slash.Visitors)
	unit := turns.OwnUnitOption(c, "The unit")
	aim := declareAim(c, "The target")
	aim.target.Required()
	weapon := weaponOption(c, unit, "One weapon of a 'Mech or vehicle (default: all that reach)")
	return c.Does(sealing(unit, func(call *slash.Call, b *turns.Battle, g *mechd20.Game, u *battle.Unit) ([]turn.Order, error) {
		declared, err := aim.read(call, b)
		if err != nil {
			return nil, err
		}
		if g.OnMap() && !weapon.Given(call) && b.Unit(declared.Target).Side != u.Side {
			return []turn.Order{battle.NewOrder(u.Tag, tactics.Engage{Target: declared.Target})}, nil
		}
		return g.Attacks(b.Battle, u, weapon.Get(call), declared)
	}, mechd20.Combat))
}

func holdCommand() *slash.Command {
	c := slash.NewOrder("hold", "Seal an order to stay put or, in combat, to hold fire", slash.Visitors)
	unit := turns.OwnUnitOption(c, "The unit")
	return c.Does(sealing(unit, func(_ *slash.Call, b *turns.Battle, g *mechd20.Game, u *battle.Unit) ([]turn.Order, error) {
		if g.OnMap() {
			return holdOrders(b, u), nil
		}
		if b.Step.Name == mechd20.Movement {
			return []turn.Order{battle.NewOrder(u.Tag, mechd20.Move{})}, nil
		}
		return g.Attacks(b.Battle, u, "", mechd20.Aim{})
	}, mechd20.Movement, mechd20.Combat))
}

func standingCommand() *slash.Command {
	c := slash.NewOrder("standing", "What your units do when you give no order", slash.Visitors)
	unit := turns.OwnUnitOption(c, "One unit (default: all that you command)")
	aim := declareAim(c, "The target (default: the nearest in range, by the known hexes)")
	holdFire := c.Flag("hold-fire", "Make no attack")
	deploy := c.Flag("deploy", "Set down any riders")
	intent := slash.Choice(c, "intent", "On a map: how they move (default: hold)", tactics.Aims()...)
	side := turns.SideOption(c)
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, g *mechd20.Game) (slash.Reply, error) {
		tag, notTheirs := b.OptionalUnit(call, unit)
		declared, err := aim.read(call, b)
		if err := cmp.Or(notTheirs, err); err != nil {
			return slash.Reply{}, err
		}
		standing := mechd20.Standing{Aim: declared, HoldFire: holdFire.Get(call), Deploy: deploy.Get(call)}
		if g.OnMap() {
			stance, err := stanceOf(b, intent.Get(call), standing)
			if err != nil {
				return slash.Reply{}, err
			}
			return b.StandFor(call, tag, side, stance)
		}
		if intent.Given(call) {
			return slash.Reply{}, rules.Refuse("With no map, units that have no order stay where they are. Leave intent: out.")
		}
		remark, err := g.CheckStanding(b.Battle, standing)
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := b.StandFor(call, tag, side, standing)
		if remark != "" {
			reply.Add(words.Plain("%s", remark))
		}
		return reply, err
	}))
}

func damageCommand() *slash.Command {
	c := slash.NewOrder("damage", "Apply damage settled at the table, such as a kick or a fall. Riders take their share",
		slash.Gamemasters).Public()
	unit := unitOption(c, "unit", "The unit that is hit").Secret().Required()
	damage := c.Number("damage", "How much", 0, mostDamage)
	location := slash.Choice(c, "location", "Where a 'Mech is hit", mechd20.MechLocations()...)
	critical := unitOption(c, "critical", "Infantry riding there, against which a critical is scored")
	prone := c.Flag("prone", "The 'Mech is knocked prone")
	return c.Does(turns.InBattleOf(func(call *slash.Call, b *turns.Battle, _ *mechd20.Game) (slash.Reply, error) {
		u, noUnit := unitOf(call, b, unit)
		rider, noRider := tagOf(call, b, critical)
		if err := cmp.Or(b.Running(), noUnit, noRider); err != nil {
			return slash.Reply{}, err
		}
		ruling := mechd20.DamageRuling{
			Unit: u.Tag, Damage: damage.Get(call), Location: location.Get(call), Critical: rider, Prone: prone.Get(call),
		}
		return b.Rule(call, ruling, turns.RulingStyle{})
	}))
}
