package campaign

import (
	"adjutant/commands/game/almanac"
	"adjutant/commands/slash"
)

func revealCommand() *slash.Command {
	c := slash.NewOrder("reveal", "Put a secret award on its sheet and in the books, where all can see it", slash.Visitors).Public()
	award := c.Text("award", "Which. Its reason stays secret", slash.SearchLength).
		Required().Secret().CompletedBy(slash.NamesIn(almanac.HeldAwards()))
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		given, err := almanac.RevealAward(call.Session, award.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return call.Report(almanac.AwardRevealed{}, given...)
	})
}
