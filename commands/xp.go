package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/store"
)

const (
	mostAwarded = 10_000
	// wholeParty is what /xp award takes in place of a name.
	wholeParty = "everyone"
)

func xpAward() *Command {
	c := newOrder("award", "Give XP to a character or to everyone, or take it away", gamemasters)
	who := c.character("Who, or everyone for all the characters in play").required().completedBy(func(o *order, typed string) ([]string, error) {
		found, err := characters().complete(o, typed)
		return append(names.Among("", []string{wholeParty}).Suggest(typed, 1), found...), err
	})
	amount := c.number("amount", "How much; below 0 takes it away", -mostAwarded, mostAwarded).required()
	reason := c.text("reason", "What for", reasonLength).required()
	skill := c.skill("skill", "Hold it for this skill (default: free to spend)", who)
	return c.does(func(o *order) (Reply, error) {
		xp := amount.get(o)
		if xp == 0 || xp < 0 && skill.given(o) {
			return Reply{}, rules.Refuse("The amount cannot be 0, and XP held for a skill must be more than 0.")
		}
		sheets, err := recipients(o, who.get(o))
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: fmt.Sprintf("%+d XP: %s", xp, reason.get(o))}
		for _, s := range sheets {
			e, err := editCharacter(o, s)
			if err != nil {
				return Reply{}, err
			}
			if !skill.given(o) {
				e.AwardXP(xp, reason.get(o))
				reply.add(bold("%s", e.Name).plain(" now has %d XP to spend.", e.XP))
			} else if name, err := e.FindSkill(skill.get(o)); err != nil {
				return Reply{}, err
			} else {
				e.GrantSkillXP(name, xp, reason.get(o))
				reply.add(bold("%s", e.Name).plain(" has %s, with %d XP held for it.", e.Skill(name), e.Skill(name).Held))
			}
			reply.Footer = cmp.Or(houseFooter(o, e.House...), reply.Footer)
			if err := e.save(o); err != nil {
				return Reply{}, err
			}
		}
		return reply, nil
	})
}

// recipients reads a name, or the word for everyone, unless a character is called that.
func recipients(o *order, typed string) ([]*characterSheet, error) {
	index, err := characters().index(o)
	if err != nil {
		return nil, err
	}
	if _, named := index.Exact(typed); named || !slices.Contains([]string{wholeParty, "all"}, names.Fold(typed)) {
		s, err := characters().find(o, typed)
		return []*characterSheet{s}, err
	}
	all, err := characters().every(o)
	if all = slices.DeleteFunc(all, func(s *characterSheet) bool { return s.value.Retired }); len(all) == 0 {
		return nil, cmp.Or(err, rules.Refuse("No character is in play. Make one with /character create."))
	}
	return all, nil
}

// attributeOrSkill reads a pair of options, of which exactly one must be given.
func attributeOrSkill(o *order, e *characterEdit, attribute, skill option[string]) (a character.Attribute, name character.SkillName, err error) {
	switch {
	case attribute.given(o) == skill.given(o):
		err = rules.Refuse("Give either attribute: or skill:, one at a time.")
	case attribute.given(o):
		a, err = character.ParseAttribute(attribute.get(o))
	default:
		name, err = e.FindSkill(skill.get(o))
	}
	return a, name, err
}

func xpSpend() *Command {
	c := newOrder("spend", "Raise an attribute or a skill by one. With neither, see the prices", visitors)
	who := c.character("Who (default: yours)")
	attribute := c.attribute("The attribute to raise")
	skill := c.skill("skill", "The skill to learn or raise", who)
	return c.does(func(o *order) (Reply, error) {
		e, err := ownCharacter(o, who)
		if err != nil {
			return Reply{}, err
		}
		if !attribute.given(o) && !skill.given(o) {
			return priceList(o, e), nil
		}
		a, name, err := attributeOrSkill(o, e, attribute, skill)
		if err != nil {
			return Reply{}, err
		}
		was := battleTechSkills(o, e.Character)
		purchase, err := e.Quote(a, name)
		if err == nil {
			err = e.Buy(purchase)
		}
		if err != nil {
			return Reply{}, err
		}
		e.remarks = []Text{plain("%d XP left to spend.", e.XP)}
		e.remarkOnBattleTech(o, was)
		return e.answer(o)
	})
}

func priceList(o *order, e *characterEdit) Reply {
	reply := Reply{Title: fmt.Sprintf("%s has %d XP to spend", e.Name, e.XP), Private: true}
	price := func(a character.Attribute, name character.SkillName) []Text {
		p, err := e.Quote(a, name)
		if err != nil {
			return nil // it is at the top already
		}
		line := plain("%s: %d XP", p, p.Cost-p.Held)
		if p.Held > 0 {
			line = line.plain(" and the %d held", p.Held)
		}
		if p.Cost-p.Held <= e.XP {
			line = line.bold(" · affordable")
		}
		return []Text{line}
	}
	var attributes, skills []Text
	for _, a := range character.Attributes() {
		attributes = append(attributes, price(a, "")...)
	}
	for _, s := range e.Skills {
		skills = append(skills, price("", s.Name)...)
	}
	reply.field("Attributes", attributes...)
	reply.field("Skills", append(skills, plain("A new skill at +0: %d XP", e.LearningCost()))...)
	reply.Footer = houseFooter(o, e.House...)
	return reply
}

func xpRefund() *Command {
	c := newOrder("refund", "Take back the last level bought, and return what it cost", gamemasters)
	who := c.character("Who").required()
	attribute := c.attribute("The attribute to lower")
	skill := c.skill("skill", "The skill to lower", who)
	return c.changes(who, func(o *order, e *characterEdit) error {
		a, name, err := attributeOrSkill(o, e, attribute, skill)
		if err != nil {
			return err
		}
		defer e.remarkOnBattleTech(o, battleTechSkills(o, e.Character))
		return e.Refund(a, name)
	})
}

func xpChoose() *Command {
	c := newOrder("choose", "Say which skill gets the XP that your regiment lets you direct", visitors)
	who := c.character("Who (default: yours)")
	skill := c.text("skill", "A skill, or a split such as Leadership 3, Tactics/Mech 2", reasonLength).
		completedBy(completeFrom(who, func(e *characterEdit) (all []character.SkillName) {
			for _, choice := range e.Choices() {
				all = append(all, e.Candidates(choice)...)
			}
			return all
		}))
	once := c.flag("once", "Only the XP that waits now, and ask again next time")
	return c.does(func(o *order) (Reply, error) {
		e, err := ownCharacter(o, who)
		if err != nil {
			return Reply{}, err
		}
		if !skill.given(o) {
			return openChoices(e), nil
		}
		shares, err := character.ParseShares(skill.get(o))
		if err == nil {
			err = e.Choose(shares, !once.get(o))
		}
		if err != nil {
			return Reply{}, err
		}
		return e.answer(o)
	})
}

func openChoices(e *characterEdit) Reply {
	reply := Reply{Title: e.Name + "'s choices", Private: true}
	for _, choice := range e.Choices() {
		reply.add(choiceLine(e.Character, choice))
		reply.Buttons = append(reply.Buttons, choiceButtons(e.Character, choice, "")...)
	}
	if len(reply.Lines) == 0 {
		reply.add(plain("There is nothing to choose. Free XP is spent with ").code("/xp spend").plain("."))
	}
	for _, split := range e.Standing {
		reply.add(plain("Standing choice: %s.", split))
	}
	return reply
}

func choiceLine(c *character.Character, choice character.Choice) Text {
	line := plain("%s: %d XP waits for %s. ", c.Name, choice.XP, choice.Options)
	if choice.XP == 0 {
		line = plain("%s: XP will come for %s. ", c.Name, choice.Options)
	}
	if choice.Split {
		return line.plain("Pick one, or split it with ").code("/xp choose").plain(".")
	}
	return line.plain("Pick with ").code("/xp choose").plain(".")
}

func choiceButtons(c *character.Character, choice character.Choice, prefix string) []Button {
	const most = 4
	var buttons []Button
	candidates := c.Candidates(choice)
	for _, skill := range candidates[:min(len(candidates), most)] {
		buttons = append(buttons, button(prefix+string(skill), "xp choose").with("character", c.Name).with("skill", string(skill)))
	}
	return buttons
}

func choicesOwed(o *order, d *dues) error {
	own, err := charactersOf(o, o.user.ID)
	own = slices.DeleteFunc(own, func(s *characterSheet) bool { return s.value.Retired || len(s.value.Waiting) == 0 })
	for _, s := range own {
		prefix := ""
		if len(own) > 1 {
			prefix = rules.Excerpt(s.value.Name, 15) + ": "
		}
		for _, choice := range s.value.Waiting {
			d.owe(choiceLine(&s.value, choice), choiceButtons(&s.value, choice, prefix)...)
		}
	}
	return err
}

// ledgerShown is how many lines the message has. The file has them all.
const ledgerShown = 15

func xpLedger() *Command {
	c := newLookUp("ledger", "Every point of XP that a character has gained and spent", visitors)
	who := c.character("Who (default: yours)")
	return c.does(func(o *order) (Reply, error) {
		e, err := ownCharacter(o, who)
		if err != nil {
			return Reply{}, err
		}
		postings, err := o.books.Ledger(o.viewer, store.XP, e.id)
		lines, total := make([]string, len(postings)), int64(0)
		for i, p := range postings {
			total += p.Amount
			lines[i] = xpLine(p)
		}
		reply := Reply{Title: e.Name + "'s XP ledger"}
		if earlier := len(lines) - ledgerShown; earlier > 0 {
			var brought int64
			for _, p := range postings[:earlier] {
				brought += p.Amount
			}
			reply.attach("ledger.txt", lines)
			lines = append([]string{fmt.Sprintf("%+d brought forward from %s, in the file", brought, rules.Count(earlier, "earlier line"))}, lines[earlier:]...)
		}
		reply.add(plainLines(lines...)...)
		reply.add(bold("Total: %d XP", total))
		reply.field("On the sheet", experienceLines(e.Character)...)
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
