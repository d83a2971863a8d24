package commands

import (
	"strings"

	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/store"
)

func diceCommand() *Command {
	return group("dice", "Check that the dice are fair", diceStats(), diceReveal())
}

func diceStats() *Command {
	c := newLookUp("stats", "How the rolls compare with the spread of fair dice", visitors)
	player := c.person("player", "Only the rolls of this person's own commands")
	return c.shows(func(o *order) (Reply, error) {
		tally := dice.NewTally()
		err := o.books.WalkBack(o.viewer, store.Entry{}, func(e store.Entry) bool {
			for _, roll := range e.Rolls {
				// A month's or a battle's dice are nobody's, whoever set them rolling.
				if !player.given(o) || e.Actor == player.get(o).ID && strings.HasPrefix(roll.Label, orderLabel) {
					tally.Add(roll)
				}
			}
			return true
		})
		reply := Reply{Title: "Dice of " + player.or(o, Person{Name: o.campaign.Settings.Name}).Name}
		for _, s := range tally.Spreads() {
			reply.field(s.Name, spreadLines(s)...)
		}
		if len(reply.Fields) == 0 {
			reply.add(plain("No D6, D10, D12 or D20 has been rolled yet."))
		} else {
			reply.Pictures = append(reply.Pictures, picture.DiceSpreads(reply.Title, tally.Spreads()))
		}
		if tally.Entered > 0 {
			reply.Footer = "Left out: " + rules.Count(tally.Entered, "face") + " entered by hand."
		}
		return reply, err
	})
}

func spreadLines(s dice.Spread) []Text {
	seen, fair := s.Means()
	lines := []Text{plain("%d rolled, averaging %.2f against %.1f.", s.Count(), seen, fair)}
	switch share, enough := s.Commonness(); {
	case !enough:
		return append(lines, plain("Too few to judge the spread."))
	case share < 0.01:
		return append(lines, plain("Fair dice are this uneven in under 1%% of campaigns."))
	default:
		return append(lines, plain("Fair dice are this uneven or more in about %.0f%% of campaigns.", 100*share))
	}
}

// chainEnds begins the line of a reveal that Verify looks for.
const chainEnds = "The chain over those rolls ends in: "

func diceReveal() *Command {
	c := newOrder("reveal", "Publish the dice key, so that anyone can check the rolls, and start a new one", gamemasters)
	secret := c.flag("secret", "Publish the secret rolls' key instead. Players could then work out those rolls")
	return c.does(func(o *order) (Reply, error) {
		if battle, err := battleUnderWay(o); err != nil {
			return Reply{}, err
		} else if battle != "" {
			return Reply{}, rules.Refuse("A key cannot be revealed while %s, since a rolled-back phase must roll the same dice. Try again after /battle end.", battle)
		}
		last, err := o.books.Latest()
		if err != nil {
			return Reply{}, err
		}
		which, chain, next := "open", last.Chains.Public, o.newKeys().Open
		if secret.get(o) {
			which, chain = "secret", last.Chains.Secret
		}
		old, err := o.books.RevealKey(secret.get(o), next)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "The " + which + " rolls' key is revealed"}
		reply.add(plain("Key: ").code("%s", old.Reveal()),
			plain("Its fingerprint, as posted before: ").code("%s", old.Fingerprint()),
			plain(chainEnds).code("%s", chain),
			plain("The new key's fingerprint: ").code("%s", next.Fingerprint()),
			plain("To check every roll, run ").code("adjutant verify").plain(" on the file from ").code("/campaign export").plain("."))
		for _, line := range reply.Lines[:4] {
			o.note(rules.Note{Text: line.String()})
		}
		return reply, o.log("%s", reply.Title)
	})
}
