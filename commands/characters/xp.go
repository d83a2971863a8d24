package characters

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/game"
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
	who := options.Character(c, "Who, or everyone for all the characters in play").Required().CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		found, err := slash.NamesIn(game.Characters())(call, typed)
		return append(names.Among("", []string{game.WholeParty}).Suggest(typed, 1), found...), err
	})
	amount := c.Number("amount", "How much; below 0 takes it away", -game.MostAwarded, game.MostAwarded).Required()
	reason := c.Text("reason", "What for", slash.ReasonLength).Required()
	skill := skillOption(c, "skill", "Hold it for this skill (default: free to spend)", who)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		xp := amount.Get(call)
		if xp == 0 || xp < 0 && skill.Given(call) {
			return slash.Reply{}, rules.Refuse("The amount cannot be 0, and XP held for a skill must be more than 0.")
		}
		sheets, err := recipients(call, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: fmt.Sprintf("%+d XP: %s", xp, reason.Get(call))}
		for _, s := range sheets {
			e, err := cards.EditCharacter(call, s)
			if err != nil {
				return slash.Reply{}, err
			}
			if !skill.Given(call) {
				e.AwardXP(xp, reason.Get(call))
				reply.Add(words.Bold("%s", e.Name).Plain(" now has %d XP to spend.", e.XP))
			} else if name, err := e.FindSkill(skill.Get(call)); err != nil {
				return slash.Reply{}, err
			} else {
				e.GrantSkillXP(name, xp, reason.Get(call))
				reply.Add(words.Bold("%s", e.Name).Plain(" has %s, with %d XP held for it.", e.Skill(name), e.Skill(name).Held))
			}
			reply.Footer = cmp.Or(cards.HouseFooter(call, e.House...), reply.Footer)
			if err := e.Save(call); err != nil {
				return slash.Reply{}, err
			}
		}
		return reply, nil
	})
}

// recipients reads a name, or the word for everyone, unless a character is called that.
func recipients(call *slash.Call, typed string) ([]*game.CharacterSheet, error) {
	index, err := game.Characters().Index(call.Session)
	if err != nil {
		return nil, err
	}
	if _, named := index.Exact(typed); named || !slices.Contains([]string{game.WholeParty, "all"}, names.Fold(typed)) {
		s, err := game.Characters().Find(call.Session, typed)
		return []*game.CharacterSheet{s}, err
	}
	all, err := game.Characters().Every(call.Session)
	if all = slices.DeleteFunc(all, func(s *game.CharacterSheet) bool { return s.Value.Retired }); len(all) == 0 {
		return nil, cmp.Or(err, rules.Refuse("No character is in play. Make one with /character create."))
	}
	return all, nil
}

// attributeOrSkill reads a pair of options, of which exactly one must be given.
func attributeOrSkill(call *slash.Call, e *cards.CharacterEdit, attribute, skill slash.Input[string]) (a character.Attribute, name character.SkillName, err error) {
	switch {
	case attribute.Given(call) == skill.Given(call):
		err = rules.Refuse("Give either attribute: or skill:, one at a time.")
	case attribute.Given(call):
		a, err = character.ParseAttribute(attribute.Get(call))
	default:
		name, err = e.FindSkill(skill.Get(call))
	}
	return a, name, err
}

func xpSpend() *slash.Command {
	c := slash.NewOrder("spend", "Raise an attribute or a skill by one. With neither, see the prices", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	attribute := attributeOption(c, "The attribute to raise")
	skill := skillOption(c, "skill", "The skill to learn or raise", who)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		e, err := options.OwnCharacter(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		if !attribute.Given(call) && !skill.Given(call) {
			return priceList(call, e), nil
		}
		a, name, err := attributeOrSkill(call, e, attribute, skill)
		if err != nil {
			return slash.Reply{}, err
		}
		was := cards.BattleTechSkills(call, e.Character)
		purchase, err := e.Quote(a, name)
		if err == nil {
			err = e.Buy(purchase)
		}
		if err != nil {
			return slash.Reply{}, err
		}
		e.Remarks = []words.Text{words.Plain("%d XP left to spend.", e.XP)}
		remarkOnBattleTech(e, call, was)
		return e.Answer(call)
	})
}

func priceList(call *slash.Call, e *cards.CharacterEdit) slash.Reply {
	reply := slash.Reply{Title: fmt.Sprintf("%s has %d XP to spend", e.Name, e.XP), Private: true}
	price := func(a character.Attribute, name character.SkillName) []words.Text {
		p, err := e.Quote(a, name)
		if err != nil {
			return nil // it is at the top already
		}
		line := words.Plain("%s: %d XP", p, p.Cost-p.Held)
		if p.Held > 0 {
			line = line.Plain(" and the %d held", p.Held)
		}
		if p.Cost-p.Held <= e.XP {
			line = line.Bold(" · affordable")
		}
		return []words.Text{line}
	}
	var attributes, skills []words.Text
	for _, a := range character.Attributes() {
		attributes = append(attributes, price(a, "")...)
	}
	for _, s := range e.Skills {
		skills = append(skills, price("", s.Name)...)
	}
	reply.AddField("Attributes", attributes...)
	reply.AddField("Skills", append(skills, words.Plain("A new skill at +0: %d XP", e.LearningCost()))...)
	reply.Footer = cards.HouseFooter(call, e.House...)
	return reply
}

func xpRefund() *slash.Command {
	c := slash.NewOrder("refund", "Take back the last level bought, and return what it cost", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	attribute := attributeOption(c, "The attribute to lower")
	skill := skillOption(c, "skill", "The skill to lower", who)
	return changesCharacter(c, who, func(call *slash.Call, e *cards.CharacterEdit) error {
		a, name, err := attributeOrSkill(call, e, attribute, skill)
		if err != nil {
			return err
		}
		defer remarkOnBattleTech(e, call, cards.BattleTechSkills(call, e.Character))
		return e.Refund(a, name)
	})
}

func xpChoose() *slash.Command {
	c := slash.NewOrder("choose", "Say which skill gets the XP that your regiment lets you direct", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	skill := c.Text("skill", "A skill, or a split such as Leadership 3, Tactics/Mech 2", slash.ReasonLength).
		CompletedBy(completeFrom(who, func(e *cards.CharacterEdit) (all []character.SkillName) {
			for _, choice := range e.Choices() {
				all = append(all, e.Candidates(choice)...)
			}
			return all
		}))
	once := c.Flag("once", "Only the XP that waits now, and ask again next time")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		e, err := options.OwnCharacter(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		if !skill.Given(call) {
			return openChoices(e), nil
		}
		shares, err := character.ParseShares(skill.Get(call))
		if err == nil {
			err = e.Choose(shares, !once.Get(call))
		}
		if err != nil {
			return slash.Reply{}, err
		}
		return e.Answer(call)
	})
}

func openChoices(e *cards.CharacterEdit) slash.Reply {
	reply := slash.Reply{Title: e.Name + "'s choices", Private: true}
	for _, choice := range e.Choices() {
		reply.Add(choiceLine(e.Character, choice))
		reply.Buttons = append(reply.Buttons, choiceButtons(e.Character, choice, "")...)
	}
	if len(reply.Lines) == 0 {
		reply.Add(words.Plain("There is nothing to choose. Free XP is spent with ").Code("/xp spend").Plain("."))
	}
	for _, split := range e.Standing {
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
		buttons = append(buttons, slash.NewButton(prefix+string(skill), "xp choose").With("character", c.Name).With("skill", string(skill)))
	}
	return buttons
}

func choicesOwed(call *slash.Call, d *slash.Dues) error {
	own, err := game.CharactersOf(call.Session, call.User.ID)
	own = slices.DeleteFunc(own, func(s *game.CharacterSheet) bool { return s.Value.Retired || len(s.Value.Waiting) == 0 })
	for _, s := range own {
		prefix := ""
		if len(own) > 1 {
			prefix = rules.Excerpt(s.Value.Name, 15) + ": "
		}
		for _, choice := range s.Value.Waiting {
			d.Owe(choiceLine(&s.Value, choice), choiceButtons(&s.Value, choice, prefix)...)
		}
	}
	return err
}

// ledgerShown is how many lines the message has. The file has them all.
const ledgerShown = 15

func xpLedger() *slash.Command {
	c := slash.NewLookUp("ledger", "Every point of XP that a character has gained and spent", slash.Visitors)
	who := options.Character(c, "Who (default: yours)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		e, err := options.OwnCharacter(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		postings, err := call.Stored.Ledger(call.Viewer, store.XP, e.ID)
		lines, total := make([]string, len(postings)), int64(0)
		for i, p := range postings {
			total += p.Amount
			lines[i] = xpLine(p)
		}
		reply := slash.Reply{Title: e.Name + "'s XP ledger"}
		if earlier := len(lines) - ledgerShown; earlier > 0 {
			var brought int64
			for _, p := range postings[:earlier] {
				brought += p.Amount
			}
			reply.Attach("ledger.txt", lines)
			lines = append([]string{fmt.Sprintf("%+d brought forward from %s, in the file", brought, rules.Count(earlier, "earlier line"))}, lines[earlier:]...)
		}
		reply.Add(words.Lines(lines...)...)
		reply.Add(words.Bold("Total: %d XP", total))
		reply.AddField("On the sheet", cards.ExperienceLines(e.Character)...)
		return reply, err
	})
}

func xpLine(p store.Posting) string {
	line := fmt.Sprintf("%s: %+d %s", p.Date.Month(), p.Amount, p.Reason)
	switch account := character.Account(p.Purse); {
	case account == character.Free:
		return line
	case account == character.Undecided:
		return line + " (waiting XP)"
	case strings.Contains(p.Reason, p.Purse):
		return line + " (held XP)"
	default:
		return line + " (held for " + p.Purse + ")"
	}
}
