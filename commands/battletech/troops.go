package battletech

import (
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/turn"
)

func unitLoadCommand() *slash.Command {
	c := slash.NewOrder("load", "On a map, at set-up or when moving: have a unit carry infantry or battle armor", slash.Visitors)
	troops := c.Text("troops", "The platoon or squad", slash.SearchLength).Required().CompletedBy(completeInView)
	who := turns.OwnUnitOption(c, "The unit that carries them").Required()
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		return sealForTroops(call, b, who, troops, func(tag turn.Tag) battle.Instruction { return battletech.Load{Troops: tag} })
	}))
}

func unitUnloadCommand() *slash.Command {
	c := slash.NewOrder("unload", "On a map: set troops down where a move ends, or have a swarm let go", slash.Visitors)
	who := turns.OwnUnitOption(c, "The unit that carries them, or the troops that swarm")
	troops := c.Text("troops", "One platoon or squad (default: all that can)", slash.SearchLength).CompletedBy(completeInView)
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		return sealForTroops(call, b, who, troops, func(tag turn.Tag) battle.Instruction { return battletech.Unload{Troops: tag} })
	}))
}

// sealForTroops seals a carrier's order about the troops of its own side that an option names, if any.
func sealForTroops(
	call *slash.Call, b *turns.Battle, who, troops slash.Input[string], order func(turn.Tag) battle.Instruction,
) (slash.Reply, error) {
	carrier, err := b.Staff().Pick(call.Viewer(), who.Get(call))
	if err != nil {
		return slash.Reply{}, err
	}
	var tag turn.Tag
	if troops.Given(call) {
		named, err := b.Index(carrier.Side).Find(troops.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		tag = named.Tag
	}
	return b.Seal(call, battle.NewOrder(carrier.Tag, order(tag)))
}

func unitShakeOffCommand() *slash.Command {
	c := slash.NewOrder("shake-off", "On a map: be rid of a swarm or an iNarc pod, by dropping, swerving or brushing", slash.Visitors)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	brush := c.Flag("brush", "Have a 'Mech brush them off after its move, and not drop prone")
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		return sealFor(b, call, who, battletech.ShakeOff{Brush: brush.Get(call)})
	}))
}
