package campaign

import (
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/words"
	"adjutant/store"
)

func diceCommand() *slash.Command {
	return slash.Group("dice", "Check that the dice are fair", diceStats(), diceReveal())
}

func diceStats() *slash.Command {
	c := slash.NewLookUp("stats", "How the rolls compare with the spread of fair dice", slash.Visitors)
	player := c.Person("player", "Only the rolls of this person's own commands")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		tally := dice.NewTally()
		err := call.Stored.WalkBack(call.Viewer, store.Entry{}, func(e store.Entry) bool {
			for _, roll := range e.Rolls {
				// A month's or a battle's dice are nobody's, whoever set them rolling.
				if !player.Given(call) || e.Actor == player.Get(call).ID && strings.HasPrefix(roll.Label, game.OrderLabel) {
					tally.Add(roll)
				}
			}
			return true
		})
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
		return reply, err
	})
}

func spreadLines(s dice.Spread) []words.Text {
	seen, fair := s.Means()
	lines := []words.Text{words.Plain("%d rolled, averaging %.2f against %.1f.", s.Count(), seen, fair)}
	switch share, enough := s.Commonness(); {
	case !enough:
		return append(lines, words.Plain("Too few to judge the spread."))
	case share < 0.01:
		return append(lines, words.Plain("Fair dice are this uneven in under 1%% of campaigns."))
	default:
		return append(lines, words.Plain("Fair dice are this uneven or more in about %.0f%% of campaigns.", 100*share))
	}
}

// chainEnds begins the line of a reveal that Verify looks for.
const chainEnds = "The chain over those rolls ends in: "

func diceReveal() *slash.Command {
	c := slash.NewOrder("reveal", "Publish the dice key, so that anyone can check the rolls, and start a new one", slash.Gamemasters).Public()
	secret := c.Flag("secret", "Publish the secret rolls' key instead. Players could then work out those rolls")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if battle, err := battleUnderWay(call); err != nil {
			return slash.Reply{}, err
		} else if battle != "" {
			return slash.Reply{}, rules.Refuse("A key cannot be revealed while %s, since a rolled-back phase must roll the same dice. Try again after /battle end.", battle)
		}
		last, err := call.Stored.Latest()
		if err != nil {
			return slash.Reply{}, err
		}
		which, chain, next := "open", last.Chains.Public, call.NewKeys().Open
		if secret.Get(call) {
			which, chain = "secret", last.Chains.Secret
		}
		old, err := call.Stored.RevealKey(secret.Get(call), next)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "The " + which + " rolls' key is revealed"}
		reply.Add(words.Plain("Key: ").Code("%s", old.Reveal()),
			words.Plain("Its fingerprint, as posted before: ").Code("%s", old.Fingerprint()),
			words.Plain(chainEnds).Code("%s", chain),
			words.Plain("The new key's fingerprint: ").Code("%s", next.Fingerprint()),
			words.Plain("To check every roll, run ").Code("adjutant verify").Plain(" on the file from ").Code("/campaign export").Plain("."))
		for _, line := range reply.Lines[:4] {
			call.Note(rules.Note{Text: line.String()})
		}
		return reply, call.Log("%s", reply.Title)
	})
}
