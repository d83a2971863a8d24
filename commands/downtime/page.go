package downtime

import (
	"cmp"
	"fmt"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/quarters"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/downtime"
	"adjutant/rules/economy"
	"adjutant/rules/words"
)

func footer() string { return cards.RestsOnHouse(string(downtime.House)) }

// page is a character's downtime: the plan, the other choices, any favours, and the events that wait.
func page(call *slash.Call, s *game.CharacterSheet) (slash.Reply, error) {
	o, err := quarters.View(call.Session, s)
	if err := cmp.Or(err, s.Value.MayAct()); err != nil {
		return slash.Reply{}, err
	}
	next := o.Diary.Next()
	reply := slash.Reply{Title: s.Value.Name + "'s downtime", Footer: footer(), Private: true}
	reply.Add(words.Plain("This month: ").Bold("%s", next.Label()).Plain(". %s.", o.Promise(next)))
	if o.Diary.Once != "" {
		reply.Add(words.Plain("After that: %s.", cmp.Or(o.Diary.Standing, downtime.Duty).Label()))
	}
	if s.Value.Creating {
		reply.Add(words.Plain("Downtime begins once the Life Paths are finished."))
	}
	for _, scene := range o.Scenes() {
		reply.AddField(sceneTitle(scene), sceneLines(scene)...)
		reply.Buttons = append(reply.Buttons, answerButtons(o, scene)...)
	}
	reply.AddField("People", cards.PeopleLines(s.ID, &s.Value)...)
	reply.Menus = []slash.Menu{activityMenu(call, o, "Every month", false), activityMenu(call, o, "This month only", true)}
	if next == downtime.Train {
		reply.Menus = append(reply.Menus, skillMenu(o))
	}
	err = addFavours(call, &reply, o)
	return reply, err
}

func activityMenu(call *slash.Call, o downtime.OffDuty, name string, once bool) slash.Menu {
	menu := slash.NewMenu(name)
	for _, a := range offered(call) {
		button := activityButton(a).With("character", o.Sheet.Name).With("once", fmt.Sprint(once))
		menu.Entries = append(menu.Entries, button.Entry(o.Promise(a)))
	}
	return menu
}

func skillMenu(o downtime.OffDuty) slash.Menu {
	menu := slash.NewMenu("Skill to train")
	for _, name := range o.Courses() {
		next, err := o.Sheet.Outlook().Quote("", name)
		if err != nil || len(menu.Entries) == slash.MaxEntries {
			continue
		}
		button := slash.NewButton(string(name), "downtime").With("character", o.Sheet.Name).With("skill", string(name))
		button = button.With("once", fmt.Sprint(o.Diary.Once != ""))
		menu.Entries = append(menu.Entries, button.Entry(fmt.Sprintf("%d of %d XP for %+d", next.Held, next.Cost, next.Level)))
	}
	return menu
}

func addFavours(call *slash.Call, reply *slash.Reply, o downtime.OffDuty) error {
	if o.Diary.Favours <= 0 {
		return nil
	}
	button := func(label string, use favourUse) slash.Button {
		return slash.NewButton(label, "people favour").With("character", o.Sheet.Name).With("for", string(use))
	}
	lines := []words.Text{words.Plain("One finds a teacher, for %d XP. Some events ask for one.", o.TeacherXP())}
	reply.Buttons = append(reply.Buttons, button("Favour: a teacher", forTeacher))
	r, own, err := quarters.Doubtful(call.Session, o)
	if r != nil {
		lines = append(lines, words.Plain("One has %s's requisition for %s come next month.", own.Value.Name, economy.Wanted(*r)))
		reply.Buttons = append(reply.Buttons, button("Favour: supply", forSupply))
	}
	reply.AddField("Owed "+rules.Count(o.Diary.Favours, "favour"), lines...)
	return err
}

func sceneTitle(scene downtime.Scene) string {
	if scene.Person.Secrecy() != character.Open {
		return scene.Title + " (secret)"
	}
	return scene.Title
}

// sceneLines tells an event, and what each answer would cost and bring.
func sceneLines(scene downtime.Scene) []words.Text {
	p := scene.Person
	lines := []words.Text{words.Plain("Your %s %s", p.Tie.Noun(), p), words.Plain("%s", p.Into(scene.Text))}
	for _, option := range scene.Options {
		line := words.Bold("%s", p.Into(option.Label)).Plain(": %s.", scene.Stakes(option))
		if option.Silence {
			line = line.Plain(" This is taken if the month turns first.")
		}
		lines = append(lines, line)
	}
	return lines
}

func answerButtons(o downtime.OffDuty, scene downtime.Scene) (buttons []slash.Button) {
	for _, option := range scene.Options {
		button := slash.NewButton(scene.Person.Into(option.Label), "people answer")
		buttons = append(buttons, button.With("character", o.Sheet.Name).With("event", scene.Title).With("option", option.Label))
	}
	return buttons
}
