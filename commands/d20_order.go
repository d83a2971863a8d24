package commands

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/mechd20"
	"adjutant/rules/names"
)

// Bounds on what a Mech D20 order declares.
const (
	d20BestDefence = 60
	d20MostCover   = 20
	d20MostDamage  = 999
)

// d20Orders makes a handler that seals a unit's orders, in one of the phases that take them.
func d20Orders(unit option[string], give func(*order, *fight, *mechd20.Game, *battle.Unit) ([]battle.Order, error), phases ...battle.PhaseName) handler {
	return under(func(o *order, f *fight, g *mechd20.Game) (Reply, error) {
		if err := f.Running(); err != nil {
			return Reply{}, err
		}
		u, err := f.commanded(o, unit.get(o))
		switch {
		case err != nil:
		case !slices.Contains(phases, f.Step.Name):
			err = mechd20.RefuseOutOfPhase(f.Battle)
		default:
			err = g.Idle(f.Battle, u)
		}
		if err != nil {
			return Reply{}, err
		}
		orders, err := give(o, f, g, u)
		if err != nil {
			return Reply{}, err
		}
		reply, err := f.seal(o, orders...)
		f.credit(&reply)
		return reply, err
	})
}

// d20HexOption declares a hex, and gives the way to read it. One left out is the zero value.
func d20HexOption(c *Command, name, summary string) func(*order) (hex.Coord, error) {
	typed := c.text(name, summary, spanLength)
	return func(o *order) (hex.Coord, error) {
		if !typed.given(o) {
			return hex.Coord{}, nil
		}
		return hex.ParseCoord(typed.get(o))
	}
}

// d20UnitOption declares a unit of either side, since all stand on an open table.
func d20UnitOption(c *Command, name, summary string) option[string] {
	return c.text(name, summary, searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		return suggestUnderD20(o, func(f *fight, _ *mechd20.Game) []string {
			return f.Index(battle.Roles()...).Suggest(typed, maxSuggestions)
		})
	})
}

// suggestUnderD20 suggests nothing in a battle under other rules, whose units may be secret.
func suggestUnderD20(o *order, suggest func(*fight, *mechd20.Game) []string) ([]string, error) {
	f, err := fightHere(o)
	if err != nil || d20Game(f.Battle) == nil {
		return nil, err
	}
	return suggest(f, d20Game(f.Battle)), nil
}

// d20Unit finds the unit that an option names, and gives nil if it names none.
func d20Unit(o *order, f *fight, unit option[string]) (*battle.Unit, error) {
	if !unit.given(o) {
		return nil, nil
	}
	return f.Index(battle.Roles()...).Find(unit.get(o))
}

func d20Tag(o *order, f *fight, unit option[string]) (battle.Tag, error) {
	u, err := d20Unit(o, f, unit)
	if u == nil {
		return "", err
	}
	return u.Tag, err
}

func d20OptionalNumber(o *order, number option[int]) *int {
	if !number.given(o) {
		return nil
	}
	return new(number.get(o))
}

func d20Place() *Command {
	c := newOrder("place", "In set-up: start a unit in a hex, or infantry on a 'Mech's legs or a vehicle", visitors)
	unit := ownUnitOption(c, "The unit")
	at := d20HexOption(c, "hex", "Its hex, such as 0712, so that the bot can measure ranges")
	on := d20UnitOption(c, "on", "The 'Mech or vehicle that it rides")
	left := c.number("left", "How many of its slots go on the left leg. The rest go on the right", 0, mechd20.MostSlots)
	return c.does(d20Orders(unit, func(o *order, f *fight, _ *mechd20.Game, u *battle.Unit) ([]battle.Order, error) {
		where, badHex := at(o)
		carrier, err := d20Tag(o, f, on)
		return []battle.Order{battle.NewOrder(u.Tag, mechd20.Placing{Hex: where, Carrier: carrier, Left: d20OptionalNumber(o, left)})}, cmp.Or(badHex, err)
	}, battle.SetUp))
}

func d20Move() *Command {
	c := newOrder("move", "Seal a unit's move, and any infantry that it deploys", visitors)
	unit := ownUnitOption(c, "The unit")
	to := d20HexOption(c, "to", "The hex where it ends")
	hexes := c.number("hexes", "How many hexes it enters (default: the fewest to to:)", 0, mechd20.MostMP)
	climb := c.number("climb", "Levels climbed", 0, mechd20.MostMP)
	extra := c.number("extra", "MP spent on terrain or turning", 0, mechd20.MostMP)
	deploy := c.text("deploy", "Riders to set down for 1 MP each: their tags, or all", listLength)
	drop := d20HexOption(c, "drop", "The hex where they are set down (default: where the move ends)")
	stand := c.flag("stand", "A prone 'Mech tries to stand first")
	return c.does(d20Orders(unit, func(o *order, f *fight, g *mechd20.Game, u *battle.Unit) ([]battle.Order, error) {
		end, badEnd := to(o)
		dropAt, badDrop := drop(o)
		riders, err := d20Riders(f, g, u, deploy.get(o))
		move := mechd20.Move{Hexes: hexes.get(o), To: end, Climb: climb.get(o), Extra: extra.get(o), Stand: stand.get(o), Deploy: riders, Drop: dropAt}
		return []battle.Order{battle.NewOrder(u.Tag, move)}, cmp.Or(badEnd, badDrop, err)
	}, mechd20.Movement))
}

func d20Riders(f *fight, g *mechd20.Game, carrier *battle.Unit, text string) ([]battle.Tag, error) {
	var aboard []*battle.Unit
	for _, tag := range g.Riders(f.Battle, carrier) {
		aboard = append(aboard, f.Unit(tag))
	}
	units, err := f.FindUnitsAmong(aboard, text, carrier.Side)
	if err == nil && text != "" && len(units) == 0 {
		return nil, rules.Refuse("%s carries no infantry.", carrier)
	}
	return battle.Tags(units), err
}

// d20AimOptions are what an attacker declares from the table.
type d20AimOptions struct {
	target                option[string]
	defence, hexes, cover option[int]
}

func (c *Command) d20Aim(target string) d20AimOptions {
	return d20AimOptions{
		target:  d20UnitOption(c, "target", target),
		defence: d20DefenceOption(c),
		hexes:   c.number("range", "Hexes to the target, unless the bot knows both hexes", 0, mechd20.Farthest),
		cover:   d20CoverOption(c),
	}
}

func d20DefenceOption(c *Command) option[int] {
	return c.number("defence", "The number that D20 plus the bonus must reach", 1, d20BestDefence)
}

func d20CoverOption(c *Command) option[int] {
	return c.number("cover", "Taken off the roll, for cover or any other penalty", 0, d20MostCover)
}

func (a d20AimOptions) read(o *order, f *fight) (mechd20.Aim, error) {
	target, err := d20Tag(o, f, a.target)
	return mechd20.Aim{Target: target, Range: d20OptionalNumber(o, a.hexes), Defence: a.defence.get(o), Cover: a.cover.get(o)}, err
}

func d20WeaponOption(c *Command, unit option[string], summary string) option[string] {
	return c.text("weapon", summary, nameLength).completedBy(func(o *order, typed string) ([]string, error) {
		return suggestUnderD20(o, func(f *fight, g *mechd20.Game) []string {
			u, err := f.Staff().Pick(o.viewer, unit.get(o))
			if err != nil {
				return nil
			}
			return names.Among("weapon", g.WeaponNames(f.Battle, u)).Suggest(typed, maxSuggestions)
		})
	})
}

func d20Attack() *Command {
	c := newOrder("attack", "Seal a unit's attack, or its repair GEL on an allied 'Mech", visitors)
	unit := ownUnitOption(c, "The unit")
	aim := c.d20Aim("The target")
	aim.target.required()
	aim.defence.required()
	weapon := d20WeaponOption(c, unit, "One weapon of a 'Mech or vehicle (default: all that reach)")
	return c.does(d20Orders(unit, func(o *order, f *fight, g *mechd20.Game, u *battle.Unit) ([]battle.Order, error) {
		declared, err := aim.read(o, f)
		if err != nil {
			return nil, err
		}
		return g.Attacks(f.Battle, u, weapon.get(o), declared)
	}, mechd20.Combat))
}

func d20Hold() *Command {
	c := newOrder("hold", "Seal an order to stay put or, in combat, to hold fire", visitors)
	unit := ownUnitOption(c, "The unit")
	return c.does(d20Orders(unit, func(_ *order, f *fight, g *mechd20.Game, u *battle.Unit) ([]battle.Order, error) {
		if f.Step.Name == mechd20.Movement {
			return []battle.Order{battle.NewOrder(u.Tag, mechd20.Move{})}, nil
		}
		return g.Attacks(f.Battle, u, "", mechd20.Aim{})
	}, mechd20.Movement, mechd20.Combat))
}

func d20Standing() *Command {
	c := newOrder("standing", "What your units do when you give no order. They hold their ground", visitors)
	unit := ownUnitOption(c, "One unit (default: all that you command)")
	aim := c.d20Aim("The target (default: the nearest in range, by the known hexes)")
	holdFire := c.flag("hold-fire", "Make no attack")
	deploy := c.flag("deploy", "Set down any riders")
	side := sideOption(c)
	return c.does(under(func(o *order, f *fight, g *mechd20.Game) (Reply, error) {
		tag, notTheirs := f.optionalUnit(o, unit)
		declared, err := aim.read(o, f)
		if err := cmp.Or(notTheirs, err); err != nil {
			return Reply{}, err
		}
		standing := mechd20.Standing{Aim: declared, HoldFire: holdFire.get(o), Deploy: deploy.get(o)}
		remark, err := g.CheckStanding(f.Battle, standing)
		if err != nil {
			return Reply{}, err
		}
		reply, err := f.stand(o, tag, side, standing)
		if remark != "" {
			reply.add(plain("%s", remark))
		}
		return reply, err
	}))
}

func d20Damage() *Command {
	c := newOrder("damage", "Apply damage settled at the table, such as a kick or a fall. Riders take their share", gamemasters)
	unit := d20UnitOption(c, "unit", "The unit that is hit").secret().required()
	damage := c.number("damage", "How much", 0, d20MostDamage)
	location := choice(c, "location", "Where a 'Mech is hit", mechd20.MechLocations()...)
	critical := d20UnitOption(c, "critical", "Infantry riding there, against which a critical is scored")
	prone := c.flag("prone", "The 'Mech is knocked prone")
	return c.does(under(func(o *order, f *fight, g *mechd20.Game) (Reply, error) {
		u, noUnit := d20Unit(o, f, unit)
		rider, noRider := d20Unit(o, f, critical)
		if err := cmp.Or(f.Running(), noUnit, noRider); err != nil {
			return Reply{}, err
		}
		harm := mechd20.Harm{Damage: damage.get(o), Location: location.get(o), Critical: rider, Prone: prone.get(o)}
		report, err := f.Umpire().ByHand(f.moment(o), func(r *battle.Report) error { return g.Inflict(f.Battle, u, harm, r) })
		if err != nil {
			return Reply{}, err
		}
		reply := f.publish(o, report)
		if f.Result != nil {
			f.summon(o, &reply)
		}
		if err := f.log(o, "Damage to %s", u); err != nil {
			return reply, err
		}
		return reply, f.closeIfReady(o)
	}))
}
