// Package downtime has the commands by which a character spends the months between battles, and answers their people.
package downtime

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/quarters"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/downtime"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// Feature has /downtime, and its menu on the digest and in /status.
func Feature() slash.Feature {
	return slash.Feature{
		Name:        "Downtime",
		Commands:    []*slash.Command{downtimeCommand()},
		Taps:        []*slash.Command{slash.Group("people", "", answerTap(), favourTap())},
		Facts:       downtime.Facts(),
		Sheets:      []game.Exporter{quarters.Exporter()},
		Owed:        owed,
		DigestMenus: digestMenus,
	}
}

// downtimeCommand is public for its journal entry alone. The channel hears of a choice in the month's digest.
func downtimeCommand() *slash.Command {
	c := slash.NewOrder("downtime", "Choose how a character spends the months between battles", slash.Visitors).Public()
	activity := slash.Choice(c, "do", "What to do each month (default: show the choices)", downtime.Activities()...)
	skill := c.Text("skill", "The skill to train", slash.SearchLength)
	once := c.Flag("once", "For this month only, and then as before")
	who := options.Character(c, "Who (default: yours)")
	skill.CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		s, err := game.FindCharacter(call.Session, who.Get(call))
		if err != nil {
			s = &game.CharacterSheet{} // no character has been picked yet
		}
		return names.Among("", s.Value.SkillNames()).Suggest(typed, slash.MaxSuggestions), nil
	})
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if !who.Given(call) {
			if ask, several, err := askWhich(call, who); several || err != nil {
				return ask, err
			}
		}
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if !activity.Given(call) && !skill.Given(call) {
			return page(call, s)
		}
		plan := downtime.Plan{Activity: activity.Or(call, downtime.Train), Skill: skill.Get(call), Once: once.Get(call)}
		planned, err := quarters.Choose(call.Session, s.ID, plan)
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := page(call, s)
		return slash.HeadedBy(planned.Words(call.Names()), reply), err
	})
}

// askWhich repeats the command for each of the asker's characters, if they have several.
func askWhich(call *slash.Call, who slash.Input[string]) (ask slash.Reply, several bool, err error) {
	own, err := game.OwnCharactersInPlay(call.Session)
	ask = slash.Reply{Lines: words.Lines("For which character?"), Private: true}
	for _, s := range own[:min(len(own), slash.MaxRows*slash.ButtonsInRow)] {
		ask.Buttons = append(ask.Buttons, call.Again(s.Value.Name).With(who.Name, s.Value.Name).InPlace())
	}
	return ask, len(own) > 1, err
}

// offered lists the activities that the campaign has a use for.
func offered(call *slash.Call) []downtime.Activity {
	return slices.DeleteFunc(downtime.Activities(), func(a downtime.Activity) bool {
		return a.NeedsEconomy() && !call.Campaign.Settings.Economy
	})
}

func activityButton(a downtime.Activity) slash.Button {
	return slash.NewButton(a.Label(), "downtime").With("do", string(a))
}

// anyonesMenu chooses for the character of whoever picks from it.
func anyonesMenu(call *slash.Call) slash.Menu {
	notes := map[downtime.Activity]string{
		downtime.Train: "XP toward a skill", downtime.Work: "C-bills", downtime.Rest: "Faster healing, and Edge",
		downtime.Bay: "Cheaper, quicker repairs", downtime.Scout: "The roster of the contract's enemy", downtime.Call: "A favour",
	}
	menu := slash.NewMenu("Downtime")
	for _, a := range offered(call) {
		menu.Entries = append(menu.Entries, activityButton(a).Entry(notes[a]))
	}
	return menu
}

func digestMenus(call *slash.Call) ([]slash.Menu, error) {
	some, err := game.AnyCharacter(call.Session)
	if !some {
		return nil, err
	}
	return []slash.Menu{anyonesMenu(call)}, nil
}

// owed shows one waiting event whole, so that its buttons cannot be taken for another's, and leads to the rest.
func owed(call *slash.Call, dues *slash.Dues) error {
	own, err := game.OwnCharactersInPlay(call.Session)
	if len(own) == 0 {
		return err
	}
	dues.Menus = append(dues.Menus, anyonesMenu(call))
	const mostListed = 4
	listed := 0
	for _, s := range own {
		if downtime.People(s.ID, &s.Value) == nil || listed >= mostListed {
			continue
		}
		o, err := quarters.View(call.Session, s)
		if err != nil {
			return err
		}
		for _, scene := range o.Scenes() {
			listed++
			heading := words.Plain("%s: ", s.Value.Name).Bold("%s", sceneTitle(scene))
			if listed > 1 {
				dues.Owe(heading, slash.NewButton(scene.Title, "downtime").With("character", s.Value.Name).InPlace())
				continue
			}
			dues.Owe(heading, answerButtons(o, scene)...)
			dues.Lines = append(dues.Lines, sceneLines(scene)...)
		}
	}
	return nil
}

func answerTap() *slash.Command {
	c := slash.NewOrder("answer", "Answer an event", slash.Visitors).Public()
	who := options.Character(c, "Who")
	title := c.Text("event", "Its title", slash.SearchLength).Required()
	option := c.Text("option", "The answer", slash.SearchLength).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		settled, err := quarters.Answer(call.Session, s.ID, title.Get(call), option.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := call.Report(settled)
		reply.Title = s.Value.Name + " and " + settled.Person.Name
		reply.Footer = footer()
		return reply, err
	})
}

// favourUse is what a favour is called in for.
type favourUse string

const (
	forTeacher favourUse = "teacher"
	forSupply  favourUse = "supply"
)

func favourTap() *slash.Command {
	c := slash.NewOrder("favour", "Call in a favour", slash.Visitors).Public()
	who := options.Character(c, "Who")
	use := slash.Choice(c, "for", "What for", forTeacher, forSupply).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		var called rules.Fact
		if use.Get(call) == forSupply {
			called, err = quarters.AskForSupply(call.Session, s.ID)
		} else {
			called, err = quarters.AskForTeacher(call.Session, s.ID)
		}
		if err != nil {
			return slash.Reply{}, err
		}
		if err := call.Record(called); err != nil {
			return slash.Reply{}, err
		}
		reply, err := page(call, s)
		return slash.HeadedBy(called.Words(call.Names()), reply), err
	})
}
