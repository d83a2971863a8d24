package commands

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/house"
	"adjutant/rules/names"
)

// detachmentOf declares the option for a detachment of the regiment being typed.
func (c *Command) detachmentOf(regiment option[string]) option[string] {
	return c.text("detachment", "A part of it with rules of its own, such as the Armor Brigade", searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		catalogue, err := o.regiments()
		if err != nil {
			return nil, err
		}
		r, err := catalogue.Find(regiment.get(o))
		if found := names.Among("detachment", r.Detachments).Suggest(typed, maxSuggestions); len(found) > 0 {
			return found, nil
		}
		return r.Detachments, err
	})
}

func characterAssign() *Command {
	c := newOrder("assign", "Post a character to a regiment, with all that it gives and takes", gamemasters)
	who := c.character("Who").required()
	regiment := c.text("regiment", "The regiment, or none to leave the service", searchLength).required().completedBy(completeRegiment)
	detachment := c.detachmentOf(regiment)
	class := choice(c, "class", "The class of machine they are given (default mech)", character.Classes()...)
	return c.changes(who, func(o *order, e *characterEdit) error {
		if names.Same(regiment.get(o), "none") {
			e.Leave()
			return nil
		}
		if err := e.Assign(regiment.get(o), detachment.get(o)); err != nil {
			return err
		}
		e.remarks = postingAdvice(e)
		if class.given(o) {
			return e.AssignClass(class.get(o))
		}
		return nil
	})
}

// postingAdvice tells what a posting will bring later, and what it leaves to be chosen.
func postingAdvice(e *characterEdit) []Text {
	posting := e.Posting()
	if posting == nil {
		return nil
	}
	lines := plainLines(e.Prospects()...)
	if r, _ := e.Regiments.Named(posting.Regiment); posting.Detachment == "" && len(r.Detachments) > 0 && e.Settings.Abilities {
		lines = append(lines, plain("In no detachment. The regiment has: %s.", rules.AllOf(r.Detachments)))
	}
	if len(e.Choices()) > 0 {
		lines = append(lines, code("/xp choose").plain(" picks the skills for XP that is the player's to place."))
	}
	if offered := e.Followings(); len(offered) > 0 && posting.Following == "" {
		lines = append(lines, plain("The player may join the %s with ", rules.OneOf(offered)).code("/character follow").plain("."))
	}
	return lines
}

func characterGraduate() *Command {
	c := newOrder("graduate", "Graduate a character from their cadre", gamemasters)
	return c.changes(c.character("Who").required(), func(_ *order, e *characterEdit) error { return e.Graduate() })
}

func characterFollow() *Command {
	c := newOrder("follow", "Take up what the regiment offers, such as the Messengers of Shiva", visitors)
	who := c.character("Who (default: yours)")
	following := c.text("following", "What to follow (default: the one on offer)", searchLength).
		completedBy(completeFrom(who, func(e *characterEdit) []string { return e.Followings() }))
	stop := c.flag("stop", "Give it up")
	return c.changes(who, func(o *order, e *characterEdit) error {
		if stop.get(o) {
			return e.Renounce()
		}
		err := e.Follow(following.get(o))
		e.remarks = plainLines(e.Prospects()...)
		return err
	})
}

func characterRank() *Command {
	c := newOrder("rank", "Give a character a rank from the Rank Table", gamemasters)
	who := c.character("Who").required()
	army := choice(c, "service", "Whose ranks", character.Armies()...).required()
	points := c.number("points", "Points in the Rank trait", 1, 20).required()
	officer := c.flag("officer", "Use the commissioned ranks")
	return c.does(func(o *order) (Reply, error) {
		e, err := ownCharacter(o, who)
		if err != nil {
			return Reply{}, err
		}
		rank := character.Rank{Army: army.get(o), Officer: officer.get(o), Points: points.get(o)}
		if err := e.SetRank(rank); err != nil {
			return Reply{}, err
		}
		if rank.Unofficial() {
			e.remarks = []Text{plain("This rank is unofficial: the %s never awarded it, but it is widely recognised.", rank.Army)}
		}
		reply, err := e.answer(o)
		if rank.Inferred() {
			reply.Footer = "Ranks from 7 points up are inferred, not taken from the Field Manual."
		}
		return reply, err
	})
}

func charactersMonth(o *order, d *digest) error {
	all, err := characters().every(o)
	if err != nil {
		return err
	}
	regiments, err := o.regiments()
	if err != nil {
		return err
	}
	all = slices.DeleteFunc(all, func(s *characterSheet) bool { return s.value.Retired })
	if xp := o.campaign.Settings.House.Of(house.MonthlyXP); xp > 0 && len(all) > 0 {
		d.report("", rules.Note{Text: fmt.Sprintf("Every character earns %d XP.", xp)})
	}
	if err := payAndHeal(o, d, all); err != nil {
		return err
	}
	for _, s := range all {
		e := &characterEdit{Update: s.value.Update(o.campaign.Settings, o.today()), id: s.id}
		if e.Regiments = regiments; d.preview {
			e.Foresee()
		} else {
			e.Month(o.monthDice().For("character %d", s.id))
		}
		for _, note := range e.Routine {
			d.detail(e.Name, note)
		}
		for _, choice := range e.Waiting {
			d.await(e.Player, fmt.Sprintf("%s: XP for %s", e.Name, choice.Options))
		}
		if err := e.digest(o, d); err != nil {
			return err
		}
	}
	return nil
}
