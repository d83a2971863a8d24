// Package battletech has the commands for BattleTech on a map, and for one attack on paper.
package battletech

import (
	"strings"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Feature has the commands of a battle on a map.
func Feature() slash.Feature {
	return slash.Feature{Name: "On the map", Facts: battletech.Facts(), Commands: []*slash.Command{
		slash.Group("order", "", orderDeployCommand(), orderMoveCommand(), orderFireCommand(), orderPhysicalCommand(),
			orderSpotCommand(), orderUnjamCommand(), orderArtilleryCommand(), orderDropCommand(), orderFieldGunCommand(),
			orderAirCommand(), orderEquipmentCommand()),
		slash.Group("battle", "", battleMapCommand(), battleDamageCommand()),
		slash.Group("unit", "", unitTargetsCommand(), unitSheetCommand(), unitEjectCommand(), unitSurrenderCommand(),
			unitWalkCommand(), unitDumpCommand(), unitLoadCommand(), unitUnloadCommand(), unitShakeOffCommand()),
	}}
}

// RuleSet gives the shared battle commands what they need to know of a battle on a map.
func RuleSet() slash.RuleSet {
	return slash.RuleSet{
		Empty:    func() battle.RuleSet { return &battletech.Game{} },
		Opening:  mapOpening,
		Standing: mapStanding,
		Orders:   mapOrders,
		Show:     showEnemies,
		Tell:     battletech.Story,
		Picture:  illustration,
		Replay:   replay,
		Panel:    panelLayout(),
		Maps:     options.CompleteHexMap,
		Brief: func(b *battle.Battle, reply *slash.Reply) {
			game := turns.GameOf(b)
			lines := words.Lines(game.Briefing(b)...)
			if b.Turn == 0 {
				lines = append(lines, words.Plain("Place units with ").Code("/order deploy").Plain(". Any left unplaced form a line."))
			}
			reply.AddField("The ground", lines...)
			reply.Footer = strings.TrimSpace(reply.Footer + " House figures: " + rules.AllOf(game.HouseFigures(b)) + ".")
		},
	}
}

func mapOrders(b *battle.Battle) []string {
	switch b.Step.Name {
	case battle.WholeTurn:
		if turns.GameOf(b).HasAirCover(b) {
			return []string{"/order move", "/order fire", "/order physical", "/order air"}
		}
		return []string{"/order move", "/order fire", "/order physical"}
	case battletech.Movement, battletech.OverrunMove:
		return []string{"/order move"}
	case battletech.Attacks:
		if turns.GameOf(b).HasAirCover(b) {
			return []string{"/order fire", "/order physical", "/order air"}
		}
		return []string{"/order fire", "/order physical"}
	case battletech.OverrunFire:
		return []string{"/order fire"}
	}
	return nil
}

// onMap makes a handler of one that needs the channel's battle to be on a map.
func onMap(run func(*slash.Call, *turns.Battle) (slash.Reply, error)) slash.Handler {
	return turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		if turns.GameOf(b.Battle) == nil {
			return slash.Reply{}, rules.Refuse("That is for battles on a BattleTech map, and this one has none. "+
				"Here, orders are given with %s.", b.TypedOrders())
		}
		return run(call, b)
	})
}

func mapOpening(c *slash.Command, mapName slash.Input[string]) slash.BattleOpening {
	ground := options.DeclareHexMap(c, mapName)
	return slash.BattleOpening{
		Chosen: ground.Given,
		Prepare: func(call *slash.Call, b *battle.Battle) (err error) {
			if !ground.Given(call) {
				return rules.Refuse("These rules need a map. Pick one with map:, such as %s, or attach a board:.", hex.BuiltInMaps()[0])
			}
			game := turns.GameOf(b)
			game.Board, game.MapName, game.Warnings, err = ground.Read(call, b)
			return err
		},
	}
}

// Bounds on the limits that a fire order can set.
const (
	hottest     = 30
	worstNumber = 12
)

func heatCeiling(c *slash.Command, summary string) func(*slash.Call) *int {
	heat := c.Number("heat", summary, 0, hottest)
	return func(call *slash.Call) *int {
		if !heat.Given(call) {
			return nil
		}
		return new(heat.Get(call))
	}
}

func mapStanding(c *slash.Command) slash.StandingReader {
	stance := slash.Choice(c, "stance", "On a map: fight as suits each unit's role, hold, advance or withdraw", battletech.Stances()...)
	heat := heatCeiling(c, "On a map: the most heat to end a turn on (default: 7)")
	worst := c.Number("worst", "On a map: the worst number worth ammunition (default: 10)", 2, worstNumber)
	edge := slash.Choice(c, "edge", "On a map: which roll a point of Edge repeats (default: survival)", combat.EdgePolicies()...)
	eject := slash.Choice(c, "eject", "On a map: which explosions a pilot ejects from (default: ammunition)", combat.EjectPolicies()...)
	return func(call *slash.Call, _ *battle.Battle, unit turn.Tag) (orders []turn.Order, err error) {
		if eject.Given(call) {
			orders = append(orders, battle.NewOrder(unit, battletech.AutoEject{Policy: eject.Get(call)}))
		}
		standing := battletech.Standing{
			Stance: stance.Or(call, battletech.ByRole), Heat: heat(call), Worst: worst.Get(call), Edge: edge.Get(call),
		}
		if !stance.Given(call) && standing == (battletech.Standing{Stance: battletech.ByRole}) {
			return orders, nil
		}
		return append(orders, battle.NewOrder(unit, standing)), nil
	}
}
