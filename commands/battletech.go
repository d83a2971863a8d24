package commands

import (
	"path"
	"slices"
	"strings"

	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/names"
)

func battleTechTopic() topic {
	return topic{name: "On the map", commands: []*Command{
		group("order", "", orderDeployCommand(), orderMoveCommand(), orderFireCommand(), orderPhysicalCommand(),
			orderSpotCommand(), orderUnjamCommand(), orderArtilleryCommand(), orderDropCommand(), orderFieldGunCommand()),
		group("battle", "", battleMapCommand(), battleDamageCommand()),
		group("unit", "", unitTargetsCommand(), unitSheetCommand()),
	}}
}

func battleTechRules() ruleSet {
	return ruleSet{
		empty:    func() battle.RuleSet { return &battletech.Game{} },
		opening:  mapOpening,
		standing: mapStanding,
		orders:   mapOrders,
		show:     showEnemies,
		picture: func(b *battle.Battle, v rules.Viewer) []picture.Drawing {
			return mapOf(b, b.SidesOf(v)...).AroundUnits().Views()
		},
		maps: func(_ *order, typed string) ([]string, error) {
			return names.Among("map", hex.MapNames()).Suggest(typed, maxSuggestions-1), nil
		},
		brief: func(b *battle.Battle, reply *Reply) {
			game := gameOf(b)
			lines := plainLines(game.Briefing(b)...)
			if b.Turn == 0 {
				lines = append(lines, plain("Place units with ").code("/order deploy").plain(". Any left unplaced form a line."))
			}
			reply.field("The ground", lines...)
			reply.Footer = strings.TrimSpace(reply.Footer + " House figures: " + rules.AllOf(game.HouseFigures(b)) + ".")
		},
	}
}

func mapOrders(b *battle.Battle) []string {
	switch b.Step.Name {
	case battletech.Movement, battletech.OverrunMove:
		return []string{"/order move"}
	case battletech.Attacks:
		return []string{"/order fire", "/order physical"}
	case battletech.OverrunFire:
		return []string{"/order fire"}
	}
	return nil
}

func gameOf(b *battle.Battle) *battletech.Game {
	game, _ := b.Field.RuleSet().(*battletech.Game)
	return game
}

// onMap makes a handler of one that needs the channel's battle to be on a map.
func onMap(run func(*order, *fight) (Reply, error)) handler {
	return inBattle(func(o *order, f *fight) (Reply, error) {
		if gameOf(f.Battle) == nil {
			return Reply{}, rules.Refuse("That is for battles on a BattleTech map, and this one has none. Without a map, orders are given with /order write.")
		}
		return run(o, f)
	})
}

func mapOpening(c *Command, mapName option[string]) battleOpening {
	board := c.file("board", "A MegaMek .board file, in place of map", hex.MaxFileSize)
	named := func(o *order) bool { return !names.Same(mapName.or(o, "none"), "none") }
	return battleOpening{
		chosen: func(o *order) bool { return board.given(o) || named(o) },
		prepare: func(o *order, b *battle.Battle) (err error) {
			switch game := gameOf(b); {
			case board.given(o) && mapName.given(o):
				return rules.Refuse("Give map: or board:, not both.")
			case board.given(o):
				file := board.get(o)
				game.MapName = rules.Excerpt(strings.TrimSuffix(file.Name, path.Ext(file.Name)), nameLength)
				game.Board, game.Warnings, err = hex.ReadBoard(file.Data)
			case named(o):
				game.Board, game.MapName, err = hex.Map(mapName.get(o), o.diceFor("%s", b.Key).For("map"))
				if err == nil && !slices.Contains(hex.BuiltInMaps(), game.MapName) {
					b.Conditions, err = b.Conditions.With("random maps")
				}
			default:
				return rules.Refuse("These rules need a map. Pick one with map:, such as %s, or attach a board:.", hex.BuiltInMaps()[0])
			}
			return err
		},
	}
}

// Bounds on the limits that a fire order can set.
const (
	hottest     = 30
	worstNumber = 12
)

func heatCeiling(c *Command, summary string) func(*order) *int {
	heat := c.number("heat", summary, 0, hottest)
	return func(o *order) *int {
		if !heat.given(o) {
			return nil
		}
		return new(heat.get(o))
	}
}

func mapStanding(c *Command) standingReader {
	stance := choice(c, "stance", "On a map: fight as suits each unit's role, hold, advance or withdraw", battletech.Stances()...)
	heat := heatCeiling(c, "On a map: the most heat to end a turn on (default: 7)")
	worst := c.number("worst", "On a map: the worst number worth ammunition (default: 10)", 2, worstNumber)
	edge := choice(c, "edge", "On a map: which roll a point of Edge repeats (default: survival)", combat.EdgePolicies()...)
	return func(o *order, _ *battle.Battle, unit battle.Tag) ([]battle.Order, error) {
		standing := battletech.Standing{Stance: stance.or(o, battletech.ByRole), Heat: heat(o), Worst: worst.get(o), Edge: edge.get(o)}
		if !stance.given(o) && standing == (battletech.Standing{Stance: battletech.ByRole}) {
			return nil, nil
		}
		return []battle.Order{battle.NewOrder(unit, standing)}, nil
	}
}
