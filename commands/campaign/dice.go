package campaign

import (
	"adjutant/commands/game"
	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/words"
)

func diceCommand() *slash.Command {
	return slash.Group("dice", "Check that the dice are fair", diceStats(), diceReveal())
}

func diceStats() *slash.Command {
	c := slash.NewLookUp("stats", "How the rolls compare with the spread of fair dice", slash.Visitors)
	player := c.Person("player", "Only the rolls of this person's own commands")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		tally, err := game.TallyDice(call.Session, player.Get(call).ID)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Dice of " + player.Or(call, game.Person{Name: call.Campaign.Settings.Name}).Name}
		for _, s := range tally.Spreads() {
			reply.AddField(s.Name, spreadLines(s)...)
		}
		if len(reply.Fields) == 0 {
			reply.Add(words.Plain("No D6, D10, D12 or D20 has been rolled yet."))
		} else {
			reply.Pictures = append(reply.Pictures, picture.DiceSpreads(reply.Title, tally.Spreads()))
		}
		if tally.Entered > 0 {
			reply.Footer = "Left out: " + rules.Count(tally.Entered, "face") + " entered by hand."
		}
		return reply, nil
	})
}

func spreadLines(s dice.Spread) []words.Text {
	seen, fair := s.Means()
	lines := []words.Text{words.Plain("%d rolled, averaging %.2f against %.1f.", s.Count(), seen, fair)}
	share, enough := s.Commonness()
	switch {
	case !enough:
		return append(lines, words.Plain("Too few to judge the spread."))
	case share < 0.01:
		return append(lines, words.Plain("Fair dice are this uneven in under 1%% of campaigns."))
	default:
		return append(lines, words.Plain("Fair dice are this uneven or more in about %.0f%% of campaigns.", 100*share))
	}
}

func diceReveal() *slash.Command {
	const summary = "Publish the dice key, so that anyone can check the rolls, and start a new one"
	c := slash.NewOrder("reveal", summary, slash.Gamemasters).Public()
	secret := c.Flag("secret", "Publish the secret rolls' key instead. Players could then work out those rolls")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		published, err := game.RevealKey(call.Session, secret.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		headline := dice.KeyRevealed{Secret: secret.Get(call)}
		reply := slash.Reply{Title: headline.Words(call.Names()).String()}
		for _, fact := range published {
			call.Detail(rules.Event{Fact: fact})
			reply.Add(fact.Words(call.Names()))
		}
		reply.Add(words.Plain("To check every roll, run ").Code("adjutant verify").
			Plain(" on the file from ").Code("/campaign export").Plain("."))
		return reply, call.RecordForGood(headline)
	})
}
