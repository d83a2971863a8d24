package battles

import (
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/words"
)

func botCommand() *slash.Command {
	c := slash.NewOrder("bot", "Have the bot play a side that has no player, or take that side over", slash.Gamemasters).Public()
	side := eitherSideOption(c, "attacker or defender").Required()
	takeOver := c.Flag("take-over", "Play the side yourself, until you hand it back")
	return c.Does(turns.InBattle(announced(func(call *slash.Call, b *turns.Battle) (referee.Outcome, error) {
		role, err := sideIndex(b).Find(side.Get(call))
		if err != nil {
			return referee.Outcome{}, err
		}
		return b.Handle.Staff().SetBot(role, !takeOver.Get(call))
	})))
}

func finishCommand() *slash.Command {
	c := slash.NewOrder("finish", "Have the bot play out a settled fight, once every side's players agree", slash.Visitors).Public()
	window := c.Text("window", "", slash.NameLength).Hidden()
	decline := c.Flag("decline", "Play on, and take back any agreement so far")
	return c.Does(whileOn(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		stale := window.Get(call) != b.WindowName() || len(b.Finale().Agreed()) == 0
		if window.Given(call) && stale {
			return slash.Reply{}, rules.Refuse("That request has lapsed. Anyone in the battle can ask again with /battle finish.")
		}
		if decline.Get(call) {
			outcome, err := b.Handle.Clock().DeclineToFinish()
			if err != nil {
				return slash.Reply{}, err
			}
			return b.Publish(call, outcome)
		}
		outcome, awaited, err := b.Handle.Clock().AgreeToFinish()
		switch {
		case err != nil:
			return slash.Reply{}, err
		case len(awaited) == 0:
			return b.Report(call, outcome)
		}
		reply, err := b.Publish(call, outcome)
		reply.Add(words.Plain("That needs the word of %s, before this window closes. Damage and losses count as in any turn.",
			rules.AllOf(call.NamesOf(awaited))))
		reply.Add(words.Plain("At the deadline, whoever has been silent goes along with their side. Give orders in case play goes on."))
		if len(b.Finale().Agreed()) == 1 {
			reply.Ping = awaited
		}
		answer := func(label string) slash.Button {
			return slash.NewButton(label, "battle finish").With(window.Name, b.WindowName())
		}
		reply.Buttons = []slash.Button{answer("Finish it"), answer("Play on").With(decline.Name, "true")}
		return reply, err
	}))
}
