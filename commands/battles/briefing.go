package battles

import (
	"adjutant/commands/slash"
	"adjutant/commands/turns"
)

func briefingCommand() *slash.Command {
	c := slash.NewLookUp("briefing", "The objectives, which regimental rules apply to each side, and what was rolled", slash.Visitors)
	return c.Shows(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		reply := slash.Reply{Title: "Briefing: " + b.Name, Lines: b.TermLines(call)}
		b.AddBriefing(b.Battle, &reply)
		return reply, nil
	}))
}
