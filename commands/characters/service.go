package characters

import (
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// detachmentOf declares the option for a detachment of the regiment being typed.
func detachmentOf(c *slash.Command, regiment slash.Input[string]) slash.Input[string] {
	detachment := c.Text("detachment", "A part of it with rules of its own, such as the Armor Brigade", slash.SearchLength)
	return detachment.CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		catalogue, err := call.Regiments()
		if err != nil {
			return nil, err
		}
		r, err := catalogue.Find(regiment.Get(call))
		if found := names.Among("detachment", r.Detachments).Suggest(typed, slash.MaxSuggestions); len(found) > 0 {
			return found, nil
		}
		return r.Detachments, err
	})
}

func characterAssign() *slash.Command {
	c := slash.NewOrder("assign", "Post a character to a regiment, with all that it gives and takes", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	regiment := c.Text("regiment", "The regiment, or none to leave the service", slash.SearchLength).Required().
		CompletedBy(options.CompleteRegiment)
	detachment := detachmentOf(c, regiment)
	class := slash.Choice(c, "class", "The class of machine they are given (default mech)", character.Classes()...)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		var order character.Order = character.Resign{}
		if !names.Same(regiment.Get(call), "none") {
			order = character.Assign{Regiment: regiment.Get(call), Detachment: detachment.Get(call), Class: class.Get(call)}
		}
		change, err := give(call, who, order)
		if err != nil {
			return slash.Reply{}, err
		}
		return changeReply(call, change, postingAdvice(change.Now)...), nil
	})
}

// postingAdvice tells what a posting will bring later, and what it leaves to be chosen.
func postingAdvice(o character.Outlook) []words.Text {
	posting := o.Sheet.Posting()
	if posting == nil {
		return nil
	}
	lines := words.Lines(o.Prospects()...)
	r, _ := o.Terms.Regiments.Named(posting.Regiment)
	if posting.Detachment == "" && len(r.Detachments) > 0 && o.Terms.Settings.Abilities {
		lines = append(lines, words.Plain("In no detachment. The regiment has: %s.", rules.AllOf(r.Detachments)))
	}
	if len(o.Choices()) > 0 {
		lines = append(lines, words.Code("/xp choose").Plain(" picks the skills for XP that is the player's to place."))
	}
	if offered := o.Followings(); len(offered) > 0 && posting.Following == "" {
		lines = append(lines, words.Plain("The player may join the %s with ", rules.OneOf(offered)).Code("/character follow").Plain("."))
	}
	return lines
}

func characterGraduate() *slash.Command {
	c := slash.NewOrder("graduate", "Graduate a character from their cadre", slash.Gamemasters).Public()
	return gives(c, options.Character(c, "Who").Required(), func(*slash.Call) character.Order { return character.Graduate{} })
}

func characterFollow() *slash.Command {
	c := slash.NewOrder("follow", "Take up what the regiment offers, such as the Messengers of Shiva", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	following := c.Text("following", "What to follow (default: the one on offer)", slash.SearchLength).
		CompletedBy(completeFrom(who, character.Outlook.Followings))
	stop := c.Flag("stop", "Give it up")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		change, err := give(call, who, character.Follow{Following: following.Get(call), Stop: stop.Get(call)})
		if err != nil {
			return slash.Reply{}, err
		}
		reply := changeReply(call, change)
		if !stop.Get(call) {
			reply.Add(words.Lines(change.Now.Prospects()...)...)
		}
		return reply, nil
	})
}

func characterRank() *slash.Command {
	c := slash.NewOrder("rank", "Give a character a rank from the Rank Table", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	army := slash.Choice(c, "service", "Whose ranks", character.Armies()...).Required()
	points := c.Number("points", "Points in the Rank trait", 1, 20).Required()
	officer := c.Flag("officer", "Use the commissioned ranks")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		rank := character.Rank{Army: army.Get(call), Officer: officer.Get(call), Points: points.Get(call)}
		change, err := give(call, who, character.SetRank{Rank: rank})
		if err != nil {
			return slash.Reply{}, err
		}
		reply := changeReply(call, change)
		if rank.Unofficial() {
			reply.Add(words.Plain("This rank is unofficial: the %s never awarded it, but it is widely recognised.", rank.Army))
		}
		if rank.Inferred() {
			reply.Footer = "Ranks from 7 points up are inferred, not taken from the Field Manual."
		}
		return reply, nil
	})
}
