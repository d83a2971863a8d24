package battletech

import (
	"cmp"

	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
)

func orderAirCommand() *slash.Command {
	c := slash.NewOrder("air", "With air cover: call a strike on an enemy, besides your own attacks", slash.Visitors)
	target := c.Text("target", "The enemy", slash.SearchLength).Required().CompletedBy(completeEnemy)
	strafe := c.Flag("strafe", "A lighter attack on each enemy in a line of five hexes")
	who := turns.OwnUnitOption(c, "The unit that calls it (default: any of yours)")
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := airCaller(call, b, who.Get(call), target.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		enemy, err := enemyOf(b, u, target.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return b.Seal(call, battle.NewOrder(u.Tag, battletech.AirStrike{Target: enemy, Strafe: strafe.Get(call)}))
	}))
}

// airCaller gives the unit that is named, or else the first of the asker's that can call a strike on the target.
func airCaller(call *slash.Call, b *turns.Battle, named, target string) (*battle.Unit, error) {
	if named != "" {
		return b.Staff().Pick(call.Viewer(), named)
	}
	var refusal error
	for _, side := range b.SidesOf(call.Viewer()) {
		for _, u := range b.InPlay(side) {
			if b.Staff().Commands(call.Viewer(), u, b.Handle.Away()) != nil {
				continue
			}
			if _, err := enemyOf(b, u, target); err != nil {
				refusal = cmp.Or(refusal, err)
				break
			}
			view := b.SeenBy(side)
			if refusal = turns.GameOf(view).MayCallAir(view, u); refusal == nil {
				return u, nil
			}
		}
	}
	if refusal == nil {
		return b.Staff().Pick(call.Viewer(), "")
	}
	return nil, refusal
}
