package characters

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func findLifePath(call *slash.Call, typed string) (lifepath.Catalogue, lifepath.Path, error) {
	paths, err := game.LifePaths(call.Session)
	if err != nil {
		return paths, lifepath.Path{}, err
	}
	path, err := paths.Find(typed)
	return paths, path, err
}

func completeLifePath(call *slash.Call, typed string) ([]string, error) {
	paths, err := game.LifePaths(call.Session)
	return paths.Suggest(typed, slash.MaxSuggestions), err
}

func lifePathList() *slash.Command {
	c := slash.NewLookUp("list", "List the Life Paths, by stage", slash.Anyone)
	only := c.Number("stage", "Only this stage", int(lifepath.EarlyChildhood), int(lifepath.RealLife))
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		paths, err := game.LifePaths(call.Session)
		reply := slash.Reply{Title: "Life Paths", Footer: "The built-in paths are Adjutant's original writing, not the books' tables."}
		reply.Add(words.Code("/lifepath next").Plain(" creates a character. ").
			Code("/lifepath begin").Plain(" takes a stage 3 or 4 path in play."))
		for stage := lifepath.EarlyChildhood; stage <= lifepath.RealLife; stage++ {
			var lines []words.Text
			for _, path := range paths.All() {
				if path.Stage != stage || only.Or(call, int(stage)) != int(stage) {
					continue
				}
				line := words.Bold("%s", path.Name).Plain(", %s", path.Time)
				if path.Generic {
					line = words.Bold("%s", path.Name).Plain(", a base only")
				}
				if paths.IsOwn(path.Name) {
					line = line.Plain(" (imported)")
				}
				lines = append(lines, line)
			}
			reply.AddField(fmt.Sprintf("Stage %d, %s", stage, stage.Name()), lines...)
		}
		return reply, err
	})
}

func lifePathShow() *slash.Command {
	c := slash.NewLookUp("show", "Show a Life Path's entry rules, what it gives, and its events", slash.Anyone)
	name := c.Text("path", "Which path", slash.SearchLength).Required().CompletedBy(completeLifePath)
	roll := c.Number("roll", "Read the event for this roll", 2, 20)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		paths, path, err := findLifePath(call, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: path.Name, Footer: lifePathCredit(paths, path)}
		if !roll.Given(call) {
			describeLifePath(&reply, path)
			return reply, nil
		}
		event, ok := path.Event(roll.Get(call))
		if !ok {
			return reply, rules.Refuse("%s rolls %s, so its events run %s.", path.Name, path.Dice, path.Dice.Range())
		}
		reply.Title += ": " + event.Title
		reply.Add(words.Plain("%s", event.Text))
		if event.Secret {
			reply.Add(words.Plain("When this is rolled, only the player and the gamemasters are told."))
		}
		reply.AddField("Gives", effectLines(event.Gives)...)
		describeChoices(&reply, event.Choices)
		return reply, nil
	})
}

func lifePathCredit(paths lifepath.Catalogue, path lifepath.Path) string {
	switch {
	case !paths.IsOwn(path.Name):
		return "This path is Adjutant's original writing, not a table from the books."
	case path.Source == "":
		return "Imported into this campaign."
	}
	return "Imported into this campaign. Source: " + strings.TrimSuffix(path.Source, ".") + "."
}

func describeLifePath(reply *slash.Reply, path lifepath.Path) {
	heading := words.Plain("Stage %d, %s. %s.", path.Stage, path.Stage.Name(), path.Time)
	switch {
	case path.Generic:
		heading = heading.Plain(" A base for other paths: it cannot be taken alone.")
	case path.Base != "":
		heading = heading.Plain(" Builds on %s.", path.Base)
	}
	if path.Repeatable {
		heading = heading.Plain(" Can be repeated.")
	}
	reply.Add(heading)
	if path.About != "" {
		reply.Add(words.Plain("%s", path.About))
	}
	entry := path.Requires.Lines()
	if len(path.Minimums) > 0 {
		entry = append(entry, "At least "+path.Minimums.String())
	}
	reply.AddField("Entry", words.Lines(entry...)...)
	reply.AddField("Gives", effectLines(path.Gives)...)
	describeChoices(reply, path.Choices)
	graduation := effectLines(path.Graduation)
	for _, cadre := range path.Cadres {
		graduation = append(graduation, words.Plain("May join the %s", cadre.Name()))
	}
	reply.AddField("On graduation", graduation...)
	reply.AddField("Leads to", words.Lines(path.Next...)...)
	var events []words.Text
	for _, event := range path.Events {
		events = append(events, words.Bold("%s", event.Roll).Plain(" %s", event.Title))
	}
	reply.Footer += " A skill's figure is points, not a bonus."
	events = append(events, words.Plain("Add ").Code("roll:7").Plain(" to read one."))
	reply.AddField(fmt.Sprintf("Events, on %s", path.Dice), events...)
}

func effectLines(effects []lifepath.Effect) []words.Text {
	if len(effects) == 0 {
		return nil
	}
	return words.Lines(lifepath.Describe(effects))
}

func describeChoices(reply *slash.Reply, choices []lifepath.Choice) {
	for _, choice := range choices {
		lines := words.Lines(choice.Question())
		for _, option := range choice.Of {
			lines = append(lines, answerLine(option.Answer()))
		}
		reply.AddField("Choice", lines...)
	}
}

func answerLine(answer lifepath.Answer) words.Text {
	if answer.Detail == "" {
		return words.Bold("%s", answer.Label)
	}
	return words.Bold("%s", answer.Label).Plain(": %s", answer.Detail)
}

func lifePathExport() *slash.Command {
	c := slash.NewLookUp("export", "Download a Life Path as a file to edit and import", slash.Anyone)
	name := c.Text("path", "Which path (default: all that this campaign has imported)", slash.SearchLength).CompletedBy(completeLifePath)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		paths, err := game.LifePaths(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		chosen := slices.DeleteFunc(paths.All(), func(p lifepath.Path) bool { return !paths.IsOwn(p.Name) })
		title := "Life Paths"
		if name.Given(call) {
			path, err := paths.Find(name.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			chosen = []lifepath.Path{path}
			title = path.Name
		}
		if len(chosen) == 0 {
			return slash.Reply{}, rules.Refuse(
				"No Life Path has been imported here. Name a built-in one to start from, such as path:Tour of Duty.")
		}
		for i, path := range chosen {
			chosen[i], _ = paths.Written(path.Name)
		}
		file, err := lifepath.Write(chosen...)
		reply := slash.Say(words.Plain("Edit this and upload it with ").Code("/lifepath import").
			Plain(". Keep a path's name to replace it, or change the name to add another."))
		reply.Files = []slash.File{{Name: yamlName(title), Data: file}}
		return reply, err
	})
}

func lifePathImport() *slash.Command {
	c := slash.NewOrder("import", "Add Life Paths from a file, or replace those of the same name", slash.Gamemasters).Public()
	file := c.File("file", "A file like those from /lifepath export", lifepath.MaxFileSize).Secret().Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		paths, err := game.LifePaths(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		regiments, err := call.Regiments()
		if err != nil {
			return slash.Reply{}, err
		}
		read, err := paths.Read(file.Get(call).Data, regiments)
		if err != nil {
			return slash.Reply{}, err
		}
		headline := lifepath.FileImported{Paths: len(read)}
		reply := slash.Reply{Title: headline.Words(call.Names()).String()}
		for _, path := range read {
			if err := keepLifePath(call, path); err != nil {
				return reply, err
			}
			_, known := paths.Written(path.Name)
			imported := lifepath.PathImported{Path: path.Name, Events: len(path.Events), Replaced: known}
			call.Detail(rules.Event{Fact: imported})
			reply.Add(imported.Words(call.Names()))
		}
		return reply, call.Record(headline)
	})
}

func keepLifePath(call *slash.Call, path lifepath.Path) error {
	titles, err := game.OwnPaths().Titles(call.Session)
	if err != nil {
		return err
	}
	for _, title := range titles {
		if names.Same(title.Name, path.Name) {
			return game.OwnPaths().Put(call.Session, &game.Sheet[lifepath.Path]{ID: title.ID, Value: path})
		}
	}
	_, err = game.OwnPaths().Add(call.Session, path)
	return err
}

func lifePathDelete() *slash.Command {
	c := slash.NewOrder("delete", "Delete an imported Life Path, bringing back any built-in one that it replaced",
		slash.Gamemasters).Public()
	name := c.Text("path", "Which imported path", slash.SearchLength).Required().CompletedBy(slash.NamesIn(game.OwnPaths()))
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		found, err := game.OwnPaths().Find(call.Session, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := game.OwnPaths().Remove(call.Session, found.ID); err != nil {
			return slash.Reply{}, err
		}
		paths, err := game.LifePaths(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		var details []rules.Fact
		if _, builtIn := paths.Written(found.Value.Name); builtIn {
			details = append(details, lifepath.BuiltInRestored{})
		} else if err := game.RefuseIfWalked(call.Session, found.Value.Name); err != nil {
			return slash.Reply{}, err
		}
		if err := paths.Sound(); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(lifepath.PathDeleted{Path: found.Value.Name}, details...)
	})
}
