package forces

import (
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/unit"
	"adjutant/rules/words"
	"adjutant/store"
)

func forceRefit() *slash.Command {
	c := slash.NewOrder("refit", "Swap a force's stand-ins for the real designs now, or see why some remain", slash.Visitors).Public()
	which := options.Force(c, "The force")
	damaged := c.Flag("damaged", "Clear the damage of the units that are refitted (gamemasters only)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnForce(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if !game.HasStandIn(s.Value.Units()) {
			return slash.Say(words.Plain("Every unit of ").Bold("%s", s.Value.Name).Plain(" has its real design.")), nil
		}
		r, err := game.NewRefitter(call.Session, 0)
		if err != nil {
			return slash.Reply{}, err
		}
		result, err := r.Refit(s)
		if err != nil {
			return slash.Reply{}, err
		}
		left := result.Remaining(call.Session)
		if len(result.Done) == 0 {
			return slash.Reply{}, rules.Refuse("%s has no stand-in that can be refitted. %s", s.Value.Name, cards.JoinFilled(" ", left...))
		}
		for _, u := range s.Value.Units() {
			if damaged.Get(call) && call.Viewer.Gamemaster && slices.Contains(result.Done, u.Tag) {
				u.Damage, u.Repair = unit.Damage{}, nil
			}
		}
		reply := slash.Say(words.Plain("%s", result.Describe(&s.Value)))
		reply.Add(words.Lines(left...)...)
		return reply, game.Forces().Put(call.Session, s)
	})
}

func refitRestored(call *slash.Call, restored store.Sheet) error {
	return game.RefitRestored(call.Session, restored)
}
