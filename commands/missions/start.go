package missions

import (
	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

func startCommand() *slash.Command {
	c := slash.NewOrder("start", "Begin a battle on a mission, in this channel or thread", slash.Gamemasters).Public()
	which := missionOption(c, "mission", "Which one").Required()
	force := forcesOption(c, "force", "The players' force, or several with commas. For part of one, add tags: Anvil A1-A3")
	enemy := forcesOption(c, "enemy", "The enemy's force, or several with commas")
	side := slash.Choice(c, "side", "The side that the players take (default: the mission's)", battle.Roles()...)
	bot := c.Flag("bot", "Whether the bot plays an enemy that has no player (default: yes)")
	ground := options.DeclareHexMap(c, mapOption(c, "Another map"))
	conditions := options.Conditions(c, "Conditions besides the mission's. “not night” takes one away")
	turnLimit := c.Number("turns", "Another last turn", 1, mission.MostTurns)
	pace := slash.Choice(c, "pace", "One window a turn (default), side by side, unit by unit, or all moving at once", battle.Paces()...)
	deadline := c.Text("deadline", "How long each window lasts (default: 48h), or the hour at which it closes", options.SpanLength)
	name := c.Text("name", "What to call the battle (default: the mission's name)", slash.NameLength)
	freshDice := c.Flag("fresh-dice", "New dice for a fight that was begun before and called off. Everyone is told")
	thread := turns.DeclareThread(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		found, err := find(call, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		m := found.Value.Lasting(turnLimit.Get(call))
		start := referee.BattleStart{
			Name: name.Get(call), Pace: pace.Get(call), Attacker: force.Get(call), Defender: enemy.Get(call),
			Conditions: conditions.Get(call), FreshDice: freshDice.Get(call),
		}
		start.Timing, err = turn.ParseTiming(deadline.Or(call, turn.DefaultSpan.String()), call.Campaign.Schedule.Zone)
		if err != nil {
			return slash.Reply{}, err
		}
		players := side.Or(call, m.Players)
		if players == regiment.Defender {
			start.Attacker, start.Defender = start.Defender, start.Attacker
		}
		if players != m.Players && m.Briefing != "" {
			m.Briefing = "The enemy has been told this:\n" + m.Briefing
		}
		start.Prepare = func(b *battle.Battle) (err error) {
			if game := turns.GameOf(b); ground.Given(call) {
				game.Board, game.MapName, game.Warnings, err = ground.Read(call, b)
			}
			if err == nil && bot.Or(call, true) && len(b.Side(players.Opponent()).Commanders) == 0 {
				return b.Staff().HandToBot(players.Opponent())
			}
			return err
		}
		return thread.Start(call, turns.OnMission(call, m, start))
	})
}

func forcesOption(c *slash.Command, name, summary string) slash.Input[string] {
	return c.Text(name, summary, options.ListLength).Required().CompletedBy(options.CompleteList(slash.NamesIn(game.Forces())))
}
