package characters

import (
	"fmt"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/house"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// detachmentOf declares the option for a detachment of the regiment being typed.
func detachmentOf(c *slash.Command, regiment slash.Input[string]) slash.Input[string] {
	return c.Text("detachment", "A part of it with rules of its own, such as the Armor Brigade", slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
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
	regiment := c.Text("regiment", "The regiment, or none to leave the service", slash.SearchLength).Required().CompletedBy(options.CompleteRegiment)
	detachment := detachmentOf(c, regiment)
	class := slash.Choice(c, "class", "The class of machine they are given (default mech)", character.Classes()...)
	return changesCharacter(c, who, func(call *slash.Call, e *cards.CharacterEdit) error {
		if names.Same(regiment.Get(call), "none") {
			e.Leave()
			return nil
		}
		if err := e.Assign(regiment.Get(call), detachment.Get(call)); err != nil {
			return err
		}
		e.Remarks = postingAdvice(e)
		if class.Given(call) {
			return e.AssignClass(class.Get(call))
		}
		return nil
	})
}

// postingAdvice tells what a posting will bring later, and what it leaves to be chosen.
func postingAdvice(e *cards.CharacterEdit) []words.Text {
	posting := e.Posting()
	if posting == nil {
		return nil
	}
	lines := words.Lines(e.Prospects()...)
	if r, _ := e.Regiments.Named(posting.Regiment); posting.Detachment == "" && len(r.Detachments) > 0 && e.Settings.Abilities {
		lines = append(lines, words.Plain("In no detachment. The regiment has: %s.", rules.AllOf(r.Detachments)))
	}
	if len(e.Choices()) > 0 {
		lines = append(lines, words.Code("/xp choose").Plain(" picks the skills for XP that is the player's to place."))
	}
	if offered := e.Followings(); len(offered) > 0 && posting.Following == "" {
		lines = append(lines, words.Plain("The player may join the %s with ", rules.OneOf(offered)).Code("/character follow").Plain("."))
	}
	return lines
}

func characterGraduate() *slash.Command {
	c := slash.NewOrder("graduate", "Graduate a character from their cadre", slash.Gamemasters).Public()
	return changesCharacter(c, options.Character(c, "Who").Required(), func(_ *slash.Call, e *cards.CharacterEdit) error { return e.Graduate() })
}

func characterFollow() *slash.Command {
	c := slash.NewOrder("follow", "Take up what the regiment offers, such as the Messengers of Shiva", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	following := c.Text("following", "What to follow (default: the one on offer)", slash.SearchLength).
		CompletedBy(completeFrom(who, func(e *cards.CharacterEdit) []string { return e.Followings() }))
	stop := c.Flag("stop", "Give it up")
	return changesCharacter(c, who, func(call *slash.Call, e *cards.CharacterEdit) error {
		if stop.Get(call) {
			return e.Renounce()
		}
		err := e.Follow(following.Get(call))
		e.Remarks = words.Lines(e.Prospects()...)
		return err
	})
}

func characterRank() *slash.Command {
	c := slash.NewOrder("rank", "Give a character a rank from the Rank Table", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	army := slash.Choice(c, "service", "Whose ranks", character.Armies()...).Required()
	points := c.Number("points", "Points in the Rank trait", 1, 20).Required()
	officer := c.Flag("officer", "Use the commissioned ranks")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		e, err := options.OwnCharacter(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		rank := character.Rank{Army: army.Get(call), Officer: officer.Get(call), Points: points.Get(call)}
		if err := e.SetRank(rank); err != nil {
			return slash.Reply{}, err
		}
		if rank.Unofficial() {
			e.Remarks = []words.Text{words.Plain("This rank is unofficial: the %s never awarded it, but it is widely recognised.", rank.Army)}
		}
		reply, err := e.Answer(call)
		if rank.Inferred() {
			reply.Footer = "Ranks from 7 points up are inferred, not taken from the Field Manual."
		}
		return reply, err
	})
}

// AnnounceMonthlyXP says once what every character is about to earn.
func AnnounceMonthlyXP(call *slash.Call, d *game.Month) error {
	all, err := game.CharactersInPlay(call.Session)
	if xp := call.Campaign.Settings.House.Of(house.MonthlyXP); xp > 0 && len(all) > 0 {
		d.Report("", rules.Note{Text: fmt.Sprintf("Every character earns %d XP.", xp)})
	}
	return err
}

// CharactersMonth gives each character a month of service.
func CharactersMonth(call *slash.Call, d *game.Month) error {
	all, err := game.CharactersInPlay(call.Session)
	if err != nil {
		return err
	}
	regiments, err := call.Regiments()
	if err != nil {
		return err
	}
	for _, s := range all {
		e := &cards.CharacterEdit{Update: s.Value.Update(call.Campaign.Settings, call.Today()), ID: s.ID}
		if e.Regiments = regiments; d.Preview {
			e.Foresee()
		} else {
			e.Month(call.MonthDice().For("character %d", s.ID))
		}
		for _, note := range e.Routine {
			d.Detail(e.Name, note)
		}
		for _, choice := range e.Waiting {
			d.Await(e.Player, fmt.Sprintf("%s: XP for %s", e.Name, choice.Options))
		}
		if err := e.Digest(call, d); err != nil {
			return err
		}
	}
	return nil
}
