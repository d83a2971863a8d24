package contracts

import (
	"fmt"

	"adjutant/commands/game/liaison"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/words"
)

func showCommand() *slash.Command {
	c := slash.NewLookUp("show", "A force's contract: its mission, its enemy, its terms and whatever waits to be chosen", slash.Visitors)
	return c.Shows(declareForce(c).in(card))
}

// card has all that there is to know of a career, with what waits for a choice first.
func card(call *slash.Call, d *liaison.Dossier) (slash.Reply, error) {
	career := d.Career()
	reply := slash.Reply{Title: career.Force.Name, Footer: footer(), Private: !call.Shared}
	addSpoils(d, &reply)
	switch signed := career.Contract; {
	case signed != nil:
		reply.Title += ": " + signed.Title()
		reply.Add(progressLine(signed))
		if err := addMission(call, d, &reply); err != nil {
			return reply, err
		}
		reply.AddField(signed.Enemy.Force.Name, enemyLines(signed)...)
		reply.AddField("Terms", termLines(career, call.Campaign.Settings.House)...)
	case career.Offers != nil:
		reply.Title = "Offers for " + career.Force.Name
		addOffers(d, &reply)
	default:
		line := words.Plain("%s has no contract. Reputation %d.", career.Force, career.Reputation)
		if career.Seeking {
			line = line.Plain(" Offers come with the next month.")
		}
		reply.Add(line)
		reply.Buttons = append(reply.Buttons, button(d, "Ask for offers", "offers"))
	}
	return reply, nil
}

func progressLine(c *contract.Contract) words.Text {
	line := words.Plain("Month %d of %d · %d of %s fought", c.Served, c.Months, len(c.Results), rules.Count(c.Battles, "battle"))
	if len(c.Results) > 0 {
		line = line.Plain(": %s", rules.AllOf(c.Results))
	}
	switch {
	case c.Mission != nil && c.Mission.Begun:
		return line.Plain(". %s is being fought.", c.Mission.Mission)
	case c.Mission == nil && len(c.Results) < c.Battles:
		return line.Plain(". The next mission comes in %s.", rules.Count(c.MonthsToMission(), "month"))
	}
	return line.Plain(".")
}

func enemyLines(c *contract.Contract) []words.Text {
	enemy := &c.Enemy
	named := func(units []force.Mention) (names []string) {
		for _, u := range units {
			if u.Tag == enemy.Flagship {
				u.Name += " (the commander's)"
			}
			names = append(names, u.Name)
		}
		return names
	}
	lines := []words.Text{opponentLine(c.Offer), words.Plain("Morale: %s, %d from a rout.", enemy.Morale, int(enemy.Morale))}
	if enemy.Leaderless {
		lines = append(lines, words.Plain("%s has fallen.", c.Commander))
	}
	switch standing := named(enemy.Standing()); {
	case enemy.Scouted && len(standing) > 0:
		lines = append(lines, words.Plain("Its whole roster: %s.", rules.AllOf(standing)))
	case len(standing) > 0:
		lines = append(lines, words.Plain("Known so far: %s.", rules.AllOf(standing)))
	default:
		lines = append(lines, words.Plain("What it has is not known."))
	}
	if len(enemy.Lost) > 0 {
		lines = append(lines, words.Plain("Lost for good: %s.", rules.AllOf(named(enemy.Lost))))
	}
	return lines
}

func termLines(career *contract.Career, figures house.Figures) []words.Text {
	c := career.Contract
	var lines []words.Text
	if story := c.Story(); story != "" {
		lines = append(lines, words.Plain("%s", story))
	}
	lines = append(lines, words.Plain("%s.", c.Money()), words.Plain("%s.", c.Rights()))
	if percent := contract.LossPercent(figures); percent > 0 {
		lines = append(lines, words.Plain("A machine that is left beyond repair brings %d%% of its worth.", percent))
	}
	if c.Salvaged > 0 {
		lines = append(lines, words.Plain("Wrecks worth %s have been kept.", c.Salvaged))
	}
	return append(lines, words.Plain("Reputation %d.", career.Reputation))
}

// nextSteps gives the buttons that lead to a force's open choices. They suit a public message.
func nextSteps(d *liaison.Dossier) (buttons []slash.Button) {
	career := d.Career()
	switch {
	case career.HasWrecks():
		buttons = append(buttons, showButton(d, "Choose salvage"))
	case career.HasPrisoner():
		buttons = append(buttons, showButton(d, "The prisoner"))
	}
	if career.Offers != nil {
		buttons = append(buttons, showButton(d, "See the offers").Highlighted())
	}
	if career.Waiting() != nil {
		buttons = append(buttons, showButton(d, "Pick units").Highlighted(), startButton(d))
	}
	return buttons
}

// prompts gives a digest or an aftermath the way to what waits. With several forces waiting, each has one button.
func prompts(call *slash.Call) ([]slash.Button, error) {
	all, err := waiting(call)
	if len(all) == 1 {
		return nextSteps(all[0]), err
	}
	var buttons []slash.Button
	for _, d := range all[:min(len(all), slash.ButtonsInRow)] {
		buttons = append(buttons, showButton(d, fmt.Sprintf("Contract: %s", d.Career().Force)))
	}
	return buttons, err
}

// waiting takes up the careers that have an open choice.
func waiting(call *slash.Call) ([]*liaison.Dossier, error) {
	if !call.Campaign.Settings.Economy {
		return nil, nil
	}
	return liaison.Waiting(call.Session)
}

// owed adds to /status the open choices of the asker's forces.
func owed(call *slash.Call, dues *slash.Dues) error {
	all, err := waiting(call)
	for _, d := range all {
		if !plays(call, d) && (len(d.Players()) > 0 || !d.MayDecide()) {
			continue
		}
		career := d.Career()
		var choices []string
		if career.HasWrecks() {
			choices = append(choices, "salvage")
		}
		if career.HasPrisoner() {
			choices = append(choices, "a prisoner's fate")
		}
		if career.Offers != nil {
			choices = append(choices, "an offer")
		}
		if mission := career.Waiting(); mission != nil {
			choices = append(choices, "units for "+mission.Mission)
		}
		line := words.Plain("%s: choose %s. Silence takes the suggestion ", career.Force, rules.AllOf(choices))
		dues.Owe(line.At(career.Due()), nextSteps(d)...)
	}
	return err
}
