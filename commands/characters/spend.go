package characters

import (
	"fmt"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/words"
)

// wares are the options that say what XP is spent on, or refunded for.
type wares struct {
	attribute, skill, trait slash.Input[string]
	edge                    slash.Input[bool]
}

func traitOption(c *slash.Command, summary string, who slash.Input[string]) slash.Input[string] {
	return c.Text("trait", summary, slash.SearchLength).
		CompletedBy(completeFrom(who, func(o character.Outlook) []character.TraitName { return o.Sheet.TraitNames() }))
}

func (w wares) named(call *slash.Call) int {
	given := []bool{w.attribute.Given(call), w.skill.Given(call), w.trait.Given(call), w.edge.Get(call)}
	return len(slices.DeleteFunc(given, func(is bool) bool { return !is }))
}

// orders reads the one thing that is named, as the order to buy it and the order to refund it.
func (w wares) orders(call *slash.Call, sheet *character.Character) (buy, refund character.Order, err error) {
	switch {
	case w.named(call) != 1:
		return nil, nil, rules.Refuse("Give either attribute:, skill:, trait: or edge:true, one at a time.")
	case w.edge.Get(call):
		return character.BuyEdge{}, character.RefundEdge{}, nil
	case w.trait.Given(call):
		return character.BuyTrait{Name: w.trait.Get(call)}, character.RefundTrait{Name: w.trait.Get(call)}, nil
	case w.attribute.Given(call):
		a, err := character.ParseAttribute(w.attribute.Get(call))
		return character.Buy{Attribute: a}, character.Refund{Attribute: a}, err
	default:
		name, err := sheet.FindSkill(w.skill.Get(call))
		return character.Buy{Skill: name}, character.Refund{Skill: name}, err
	}
}

func xpSpend() *slash.Command {
	c := slash.NewOrder("spend", "Raise an attribute or a skill, or buy Edge or a trait. With none, see the prices", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	what := wares{
		attribute: attributeOption(c, "The attribute to raise"),
		skill:     skillOption(c, "skill", "The skill to learn or raise", who),
		trait:     traitOption(c, "The trait to buy, or the drawback to be rid of, if a gamemaster agrees", who).Secret(),
		edge:      c.Flag("edge", "Buy back a point of spent Edge"),
	}
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if what.named(call) == 0 {
			outlook, err := outlookOf(call, s)
			return priceList(call, outlook), err
		}
		buy, _, err := what.orders(call, &s.Value)
		if err != nil {
			return slash.Reply{}, err
		}
		return spend(call, s, buy)
	})
}

func spend(call *slash.Call, s *game.CharacterSheet, order character.Order) (slash.Reply, error) {
	change, err := personnel.ChangeCharacter(call.Session, s.ID, order)
	if err != nil {
		return slash.Reply{}, err
	}
	return skillChangeReply(call, &s.Value, change, words.Plain("%d XP left to spend.", change.Now.Sheet.XP)), nil
}

func priceList(call *slash.Call, o character.Outlook) slash.Reply {
	const mostButtons = 20
	reply := slash.Reply{Title: fmt.Sprintf("%s has %d XP to spend", o.Sheet.Name, o.Sheet.XP), Private: true}
	// offer gives the line for a price, and adds a button if it can be paid.
	offer := func(option, value string, p character.Purchase, err error) []words.Text {
		if err != nil {
			return nil // there is no more of it to buy
		}
		line := words.Plain("%s: %d XP", p, p.Cost-p.Held)
		if p.Held > 0 {
			line = line.Plain(" and the %d held", p.Held)
		}
		if len(p.Links) > 0 {
			line = line.Plain(" (%s)", p.Links)
		}
		if p.Cost-p.Held > max(0, o.Sheet.XP) {
			return []words.Text{line}
		}
		if len(reply.Buttons) < mostButtons {
			buy := slash.NewButton(rules.Excerpt("Buy "+p.String(), 80), "xp spend")
			reply.Buttons = append(reply.Buttons, buy.With("character", o.Sheet.Name).With(option, value))
		}
		return []words.Text{line.Bold(" · affordable")}
	}
	var attributes, skills []words.Text
	edge, err := o.QuoteEdge()
	others := offer("edge", "true", edge, err)
	for _, s := range o.Sheet.Skills {
		p, err := o.Quote("", s.Name)
		skills = append(skills, offer("skill", string(s.Name), p, err)...)
	}
	for _, a := range character.Attributes() {
		p, err := o.Quote(a, "")
		attributes = append(attributes, offer("attribute", string(a), p, err)...)
	}
	others = append(others, words.Plain("A trait, or freedom from a drawback: 100 XP a point, and a gamemaster's word"))
	reply.AddField("Attributes", attributes...)
	reply.AddField("Skills", append(skills, words.Plain("A new skill at +0: %d XP", o.LearningCost()))...)
	reply.AddField("Edge and traits", others...)
	reply.Footer = cards.HouseFooter(call, o.Terms.House...)
	return reply
}

func xpAllow() *slash.Command {
	c := slash.NewOrder("allow", "Let a player buy the trait that they have asked for, or say no", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	refuse := c.Flag("refuse", "Say no")
	trait := c.Text("trait", "", 2*slash.SearchLength).Hidden().Secret()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return spend(call, s, character.AnswerWish{Name: trait.Get(call), Refuse: refuse.Get(call)})
	})
}

// wishesOwed lists for a gamemaster the traits that players have asked to buy.
func wishesOwed(call *slash.Call, owed *slash.Dues) error {
	if !call.Viewer().Gamemaster {
		return nil
	}
	all, err := game.ViewCharacters(call.Session)
	for _, s := range all {
		c := &s.Value
		if c.Wish == nil || c.Retired {
			continue
		}
		answer := func(label string) slash.Button {
			button := slash.NewButton(label+" "+rules.Excerpt(c.Name, 30), "xp allow")
			return button.With("character", c.Name).With("trait", string(c.Wish.Trait.Name))
		}
		line := words.Plain("%s asks to buy %s for %d XP.", c.Name, *c.Wish, c.Wish.Cost)
		owed.Owe(line, answer("Allow"), answer("Refuse").With("refuse", "true"))
	}
	return err
}

func xpRefund() *slash.Command {
	c := slash.NewOrder("refund", "Take back the last level bought, and return what it cost", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	what := wares{
		attribute: attributeOption(c, "The attribute to lower"),
		skill:     skillOption(c, "skill", "The skill to lower", who),
		trait:     traitOption(c, "The trait that was bought, or bought off", who).Secret(),
		edge:      c.Flag("edge", "A point of Edge that was bought back"),
	}
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		_, refund, err := what.orders(call, &s.Value)
		if err != nil {
			return slash.Reply{}, err
		}
		change, err := personnel.ChangeCharacter(call.Session, s.ID, refund)
		if err != nil {
			return slash.Reply{}, err
		}
		return skillChangeReply(call, &s.Value, change), nil
	})
}
