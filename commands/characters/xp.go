package characters

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/words"
	"adjutant/store"
)

func xpAward() *slash.Command {
	c := slash.NewOrder("award", "Give XP to a character or to everyone, or take it away", slash.Gamemasters).Public()
	who := options.Character(c, "Who, or everyone for all the characters in play").Required().CompletedBy(completeRecipient)
	amount := c.Number("amount", "How much; below 0 takes it away", -personnel.MostAwarded, personnel.MostAwarded).Required()
	reason := c.Text("reason", "What for", slash.ReasonLength).Required()
	skill := skillOption(c, "skill", "Hold it for this skill (default: free to spend)", who)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		award := character.Award{Amount: amount.Get(call), Reason: reason.Get(call)}
		awarded, figures, err := personnel.AwardXP(call.Session, who.Get(call), award, skill.Get(call))
		title := award.Words(call.Names()).String()
		return slash.Reply{Title: title, Lines: factLines(call, awarded), Footer: cards.HouseFooter(call, figures...)}, err
	})
}

func completeRecipient(call *slash.Call, typed string) ([]string, error) {
	found, err := options.CompleteCharacter(call, typed)
	return append(names.Among("", []string{personnel.WholeParty}).Suggest(typed, 1), found...), err
}

func xpChoose() *slash.Command {
	c := slash.NewOrder("choose", "Say which skill gets the XP that your regiment lets you direct", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	skill := c.Text("skill", "A skill, or a split such as Leadership 3, Tactics/Mech 2", slash.ReasonLength).
		CompletedBy(completeFrom(who, func(o character.Outlook) (all []character.SkillName) {
			for _, choice := range o.Choices() {
				all = append(all, o.Sheet.Candidates(choice)...)
			}
			return all
		}))
	once := c.Flag("once", "Only the XP that waits now, and ask again next time")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if !skill.Given(call) {
			outlook, err := outlookOf(call, s)
			return openChoices(outlook), err
		}
		shares, err := character.ParseShares(skill.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		change, err := personnel.ChangeCharacter(call.Session, s.ID, character.Choose{Shares: shares, Standing: !once.Get(call)})
		if err != nil {
			return slash.Reply{}, err
		}
		return changeReply(call, change), nil
	})
}

func openChoices(o character.Outlook) slash.Reply {
	reply := slash.Reply{Title: o.Sheet.Name + "'s choices", Private: true}
	for _, choice := range o.Choices() {
		reply.Add(choiceLine(o.Sheet, choice))
		reply.Buttons = append(reply.Buttons, choiceButtons(o.Sheet, choice, "")...)
	}
	if len(reply.Lines) == 0 {
		reply.Add(words.Plain("There is nothing to choose. Free XP is spent with ").Code("/xp spend").Plain("."))
	}
	for _, split := range o.Sheet.Standing {
		reply.Add(words.Plain("Standing choice: %s.", split))
	}
	return reply
}

func choiceLine(c *character.Character, choice character.Choice) words.Text {
	line := words.Plain("%s: %d XP waits for %s. ", c.Name, choice.XP, choice.Options)
	if choice.XP == 0 {
		line = words.Plain("%s: XP will come for %s. ", c.Name, choice.Options)
	}
	if choice.Split {
		return line.Plain("Pick one, or split it with ").Code("/xp choose").Plain(".")
	}
	return line.Plain("Pick with ").Code("/xp choose").Plain(".")
}

func choiceButtons(c *character.Character, choice character.Choice, prefix string) []slash.Button {
	const most = 4
	var buttons []slash.Button
	candidates := c.Candidates(choice)
	for _, skill := range candidates[:min(len(candidates), most)] {
		button := slash.NewButton(prefix+string(skill), "xp choose")
		buttons = append(buttons, button.With("character", c.Name).With("skill", string(skill)))
	}
	return buttons
}

func choicesOwed(call *slash.Call, d *slash.Dues) error {
	own, err := game.OwnCharactersInPlay(call.Session)
	offerSheets(call, d, own)
	own = slices.DeleteFunc(own, func(s *game.CharacterSheet) bool { return len(s.Value.Waiting) == 0 })
	for _, s := range own {
		prefix := ""
		if len(own) > 1 {
			prefix = rules.Excerpt(s.Value.Name, 15) + ": "
		}
		for _, choice := range s.Value.Waiting {
			d.Owe(choiceLine(&s.Value, choice), choiceButtons(&s.Value, choice, prefix)...)
		}
	}
	return cmp.Or(err, wishesOwed(call, d))
}

// ledgerShown is how many lines the message has. The file has them all.
const ledgerShown = 15

func xpLedger() *slash.Command {
	c := slash.NewLookUp("ledger", "Every point of XP that a character has gained and spent", slash.Visitors)
	who := options.Character(c, "Who (default: yours)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		postings, err := game.XPLedger(call.Session, s.ID)
		lines := make([]string, len(postings))
		var total int64
		for i, p := range postings {
			total += p.Amount
			lines[i] = xpLine(p)
		}
		reply := slash.Reply{Title: s.Value.Name + "'s XP ledger"}
		if earlier := len(lines) - ledgerShown; earlier > 0 {
			var brought int64
			for _, p := range postings[:earlier] {
				brought += p.Amount
			}
			reply.Attach("ledger.txt", lines)
			forward := fmt.Sprintf("%+d brought forward from %s, in the file", brought, rules.Count(earlier, "earlier line"))
			lines = append([]string{forward}, lines[earlier:]...)
		}
		reply.Add(words.Lines(lines...)...)
		reply.Add(words.Bold("Total: %d XP", total))
		reply.AddField("On the sheet", cards.ExperienceLines(&s.Value)...)
		if err == nil {
			err = cards.AddHeldAwards(call, &reply, s.ID)
		}
		return reply, err
	})
}

func xpLine(p store.Posting) string {
	line := fmt.Sprintf("%s: %+d %s", p.Date.Month(), p.Amount, p.Reason)
	switch character.Account(p.Purse) {
	case character.Free:
		return line
	case character.Undecided:
		return line + " (waiting XP)"
	default:
		return line + " (held for " + p.Purse + ")"
	}
}
