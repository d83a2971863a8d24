package mechd20

import (
	"cmp"

	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/mechd20"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// This file has what the orders take only on a map.

// refuseDeclared turns away figures that the bot works out on a map.
func refuseDeclared(call *slash.Call, b *turns.Battle, declared ...slash.Input[int]) error {
	for _, option := range declared {
		if option.Given(call) && !b.OffMap() {
			return rules.Refuse("On a map the bot works that out. Leave %s: out.", option.Name)
		}
	}
	return nil
}

// marchOptions are those of a move that need a map.
type marchOptions struct {
	facing, toward slash.Input[string]
	intent         turns.IntentOptions
}

func declareMarch(c *slash.Command) marchOptions {
	return marchOptions{
		facing: slash.Choice(c, "facing", "On a map: how a machine ends (default: toward the enemy)", "N", "NE", "SE", "S", "SW", "NW"),
		intent: turns.DeclareIntent(c),
		toward: unitOption(c, "target", "The enemy that the intent is about (default: the nearest)"),
	}
}

// order gives the declared move with its facing, or the intent that is asked for in its place.
func (m marchOptions) order(call *slash.Call, b *turns.Battle, move mechd20.Move) (battle.Instruction, error) {
	var place battle.Place
	if move.To != (hex.Coord{}) {
		place = battle.Place(move.To.String())
	}
	target, noTarget := tagOf(call, b, m.toward)
	intent, err := m.intent.Read(call, target, place)
	switch intends := intent.Aim != ""; {
	case noTarget != nil || err != nil:
		return nil, cmp.Or(noTarget, err)
	case b.OffMap() && (intends || m.facing.Given(call)):
		return nil, rules.Refuse("Intents and facings are for a battle on a map. Say how far the unit goes, with to: or hexes:.")
	case !intends && m.facing.Given(call):
		move.Facing = new(hex.Facing)
		err = move.Facing.UnmarshalText([]byte(m.facing.Get(call)))
		return move, err
	case !intends:
		return move, nil
	case m.facing.Given(call) || move.Stand || len(move.Deploy) > 0 || move.Drop != hex.Coord{}:
		return nil, rules.Refuse("With an intent, the bot sees to facing, standing up and riders. Leave those out, or the intent.")
	}
	return intent, nil
}

// holdOrders has a unit on a map stay put or, if the open window takes no move of its, hold its fire.
func holdOrders(b *turns.Battle, u *battle.Unit) []turn.Order {
	if tactics.Takes(b.Battle, u, tactics.Moving) {
		return []turn.Order{battle.NewOrder(u.Tag, mechd20.Move{})}
	}
	return []turn.Order{battle.NewOrder(u.Tag, tactics.Engage{HoldFire: true})}
}

// stanceOf gives a standing order as the planner takes it.
func stanceOf(b *turns.Battle, aim tactics.Aim, s mechd20.Standing) (tactics.Stance, error) {
	switch {
	case s.Deploy:
		return tactics.Stance{}, rules.Refuse("On a map, carriers set riders down unasked once an enemy is near. Leave deploy: out.")
	case s.HoldFire && s.Target != "":
		return tactics.Stance{}, rules.Refuse("Give an attack or hold-fire:, not both.")
	case s.Target != "" && !b.Unit(s.Target).Fighting():
		return tactics.Stance{}, rules.Refuse("%s is %s.", b.Unit(s.Target), b.Unit(s.Target).State)
	}
	return tactics.Stance{Aim: cmp.Or(aim, tactics.Hold), Engage: tactics.Engage{Target: s.Target, HoldFire: s.HoldFire}}, nil
}
