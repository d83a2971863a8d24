package characters

import (
	"cmp"
	"slices"
	"strconv"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// LifePathsFeature is Life Paths, at creation and on the calendar.
func LifePathsFeature() slash.Feature {
	return slash.Feature{
		Name: "Life Paths",
		Commands: []*slash.Command{slash.Group("lifepath", "Life Paths, at creation and on the calendar",
			lifePathNext(), lifePathEdge(), lifePathBegin(), lifePathLeave(), lifePathHistory(), lifePathAmend(),
			lifePathList(), lifePathShow(), lifePathImport(), lifePathExport(), lifePathDelete())},
		Facts: lifepath.Facts(),
		Owed:  lifePathOwed,
	}
}

func lifePathBegin() *slash.Command {
	c := slash.NewOrder("begin", "Put a Life Path on the campaign calendar", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	name := c.Text("path", "A stage 3 or 4 path", slash.SearchLength).Required().CompletedBy(completeBeginnable)
	waive := c.Flag("waive", "Gamemaster: set the entry rules aside")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		paths, path, err := findLifePath(call, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		begun, chapter, err := personnel.BeginPath(call.Session, s.ID, path, waive.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(begun.Words(call.Names()))
		if path.About != "" {
			reply.Add(words.Plain("%s", path.About))
		}
		if waive.Get(call) {
			reply.Add(lifepath.RulesWaived{}.Words(call.Names()))
		}
		reply.Add(cards.LifePathDates(call, chapter))
		reply.Footer = lifePathCredit(paths, path)
		life, err := game.ViewLife(call.Session, s)
		if err != nil {
			return slash.Reply{}, err
		}
		if life.SkippedCreation(&s.Value, call.Campaign.Settings.House) {
			reply.Add(creationAdvice(s.Value.Name))
		}
		return reply, nil
	})
}

// creationAdvice warns one who begins a path on a blank sheet, since its first event closes creation for good.
func creationAdvice(name string) words.Text {
	return words.Plain("%s's sheet is still blank, and a path teaches far less in play than at creation. ", name).
		Plain("To start as a trained MechWarrior, use ").Code("/lifepath leave").
		Plain(" before the first event, and then ").Code("/lifepath next").Plain(".")
}

func completeBeginnable(call *slash.Call, typed string) ([]string, error) {
	paths, err := game.LifePaths(call.Session)
	var offered []string
	for _, path := range slices.Backward(paths.All()) {
		if !path.Generic && path.Stage >= lifepath.HigherEducation {
			offered = append(offered, path.Name)
		}
	}
	return names.Among("", offered).Suggest(typed, slash.MaxSuggestions), err
}

func lifePathLeave() *slash.Command {
	c := slash.NewOrder("leave", "End a Life Path early, giving up what it would teach", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	confirmed := c.Number("confirmed", "", 1, 1<<31-1).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		life, err := game.ViewLife(call.Session, s)
		if err != nil {
			return slash.Reply{}, err
		}
		if chapter := life.OnCalendar(); chapter != nil && confirmed.Get(call) != len(life.Chapters) {
			reply := slash.Say(words.Plain("That would end %s for %s. Its events stand, but it teaches nothing.",
				chapter.Path, s.Value.Name))
			confirm := lifeButton("Leave "+chapter.Path, "lifepath leave", s).With(confirmed.Name, strconv.Itoa(len(life.Chapters)))
			reply.Buttons = []slash.Button{confirm.Only(call.User.ID).Dangerous()}
			reply.Private = true
			return reply, nil
		}
		step, err := personnel.LeavePath(call.Session, s.ID)
		return stepReply(call, s, step), err
	})
}

func lifeButton(label, command string, s *game.CharacterSheet) slash.Button {
	return slash.NewButton(rules.Excerpt(label, 80), command).With("character", s.Value.Name)
}

func stepReply(call *slash.Call, s *game.CharacterSheet, step personnel.LifeStep) slash.Reply {
	reply := slash.Reply{Title: s.Value.Name, Lines: sceneLines(call, step.Scenes), Footer: cards.HouseFooter(call, step.House...)}
	if step.ChoiceWaits {
		reply.Add(words.Plain("A choice waits in ").Code("/lifepath next").Plain("."))
	}
	return reply
}

func sceneLines(call *slash.Call, scenes lifepath.Scenes) []words.Text {
	var lines []words.Text
	for _, scene := range scenes {
		lines = append(lines, scene.Lines(call.Names())...)
	}
	return lines
}

func lifePathAmend() *slash.Command {
	c := slash.NewOrder("amend", "Apply one Life Path effect by hand, such as questionable or opens a path", slash.Gamemasters).Public()
	who := options.Character(c, "Who").Required()
	effect := c.Text("effect", "Such as questionable, cleared, opens Covert Service, time +6 months", slash.SearchLength).Required().
		CompletedBy(completeLifeEffect)
	reason := c.Text("reason", "What happened, in a few words", slash.NameLength).Required()
	secret := c.Flag("secret", "Tell only the player and the gamemasters").Secret()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		secrecy := character.Open
		if secret.Get(call) {
			secrecy = character.Secret
		}
		step, err := personnel.AmendLife(call.Session, s.ID, effect.Get(call), reason.Get(call), secrecy)
		return stepReply(call, s, step), err
	})
}

func completeLifeEffect(call *slash.Call, typed string) ([]string, error) {
	paths, err := game.LifePaths(call.Session)
	effects := []string{"questionable", "cleared", "expelled", "time +6 months", "events +1", "next event +1", "threshold EDG -1"}
	for _, path := range paths.All() {
		if !path.Generic {
			effects = append(effects, "opens "+path.Name, "bars "+path.Name)
		}
	}
	return names.Among("", effects).Suggest(typed, slash.MaxSuggestions), err
}

func lifePathHistory() *slash.Command {
	c := slash.NewLookUp("history", "Tell a character's paths, events and choices", slash.Visitors)
	who := options.Character(c, "Who (default: yours)")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		s, life, err := findLife(call, who)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "The life of " + s.Value.Name}
		if len(life.Chapters) == 0 {
			reply.Add(words.Plain("No Life Path has been taken here. ").Code("/lifepath next").
				Plain(" creates a character, and ").Code("/lifepath begin").Plain(" starts a path in play."))
		}
		paths, err := game.LifePaths(call.Session)
		for _, chapter := range life.Chapters {
			reply.AddField(chapter.Path, chapterLines(call, paths, chapter)...)
		}
		reply.AddField("Invited to", words.Lines(life.Opened...)...)
		reply.AddField("Barred from", words.Lines(life.Barred...)...)
		reply.AddField("Questionable", words.Lines(life.Questionable...)...)
		return reply, err
	})
}

// findLife gives the asker's view of any character and of their life.
func findLife(call *slash.Call, who slash.Input[string]) (*game.CharacterSheet, *lifepath.Life, error) {
	s, err := game.FindCharacter(call.Session, who.Get(call))
	if err != nil {
		return nil, nil, err
	}
	life, err := game.ViewLife(call.Session, s)
	return s, life, err
}

func chapterLines(call *slash.Call, paths lifepath.Catalogue, chapter lifepath.Chapter) []words.Text {
	standing := words.Plain("%s, %s.", lifepath.Duration(chapter.Months), cmp.Or(chapter.Outcome, "under way"))
	if !chapter.Began.IsZero() {
		standing = words.Plain("From %s, %s.", chapter.Began.Month(), cmp.Or(chapter.Outcome, "under way"))
	}
	lines := []words.Text{standing}
	for _, memory := range chapter.Events {
		line := words.Bold("%s.", memory.Title)
		if memory.Secrecy != character.Open {
			line = line.Plain(" (Secret.)")
		}
		if story := paths.Story(chapter.Path, memory.Title); story != "" {
			line = line.Plain(" %s", story)
		}
		if len(memory.Chose) > 0 {
			line = line.Plain(" Chose: ").Bold("%s", rules.AllOf(memory.Chose)).Plain(".")
		}
		lines = append(lines, line)
	}
	if !chapter.Closed && !chapter.Began.IsZero() {
		lines = append(lines, cards.LifePathDates(call, chapter))
	}
	return lines
}
