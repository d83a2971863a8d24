package commands

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
)

// ownPaths are the Life Paths that a campaign has imported.
func ownPaths() shelf[lifepath.Path] {
	return shelf[lifepath.Path]{kind: "life-path", noun: "imported Life Path", limit: lifepath.MaxOwnPaths, cover: func(p lifepath.Path) cover {
		return cover{name: p.Name}
	}}
}

// lifePaths gives the built-in paths with the campaign's own laid over them.
func lifePaths(o *order) (lifepath.Catalogue, error) {
	sheets, err := ownPaths().every(o)
	own := make([]lifepath.Path, len(sheets))
	for i, s := range sheets {
		own[i] = s.value
	}
	return lifepath.BuiltIn().With(own), err
}

func findLifePath(o *order, typed string) (lifepath.Catalogue, lifepath.Path, error) {
	paths, err := lifePaths(o)
	if err != nil {
		return paths, lifepath.Path{}, err
	}
	path, err := paths.Find(typed)
	return paths, path, err
}

func completeLifePath(o *order, typed string) ([]string, error) {
	paths, err := lifePaths(o)
	return paths.Suggest(typed, maxSuggestions), err
}

func lifePathList() *Command {
	c := newLookUp("list", "List the Life Paths, by stage", anyone)
	only := c.number("stage", "Only this stage", int(lifepath.EarlyChildhood), int(lifepath.RealLife))
	return c.shows(func(o *order) (Reply, error) {
		paths, err := lifePaths(o)
		reply := Reply{Title: "Life Paths", Footer: "The built-in paths are Adjutant's original writing, not the books' tables."}
		reply.add(code("/lifepath next").plain(" creates a character. ").code("/lifepath begin").plain(" takes a stage 3 or 4 path in play."))
		for stage := lifepath.EarlyChildhood; stage <= lifepath.RealLife; stage++ {
			var lines []Text
			for _, path := range paths.All() {
				if path.Stage != stage || only.or(o, int(stage)) != int(stage) {
					continue
				}
				line := bold("%s", path.Name).plain(", %s", path.Time)
				if path.Generic {
					line = bold("%s", path.Name).plain(", a base only")
				}
				if paths.IsOwn(path.Name) {
					line = line.plain(" (imported)")
				}
				lines = append(lines, line)
			}
			reply.field(fmt.Sprintf("Stage %d, %s", stage, stage.Name()), lines...)
		}
		return reply, err
	})
}

func lifePathShow() *Command {
	c := newLookUp("show", "Show a Life Path's entry rules, what it gives, and its events", anyone)
	name := c.text("path", "Which path", searchLength).required().completedBy(completeLifePath)
	roll := c.number("roll", "Read the event for this roll", 2, 20)
	return c.shows(func(o *order) (Reply, error) {
		paths, path, err := findLifePath(o, name.get(o))
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: path.Name, Footer: lifePathCredit(paths, path)}
		if !roll.given(o) {
			describeLifePath(&reply, path)
			return reply, nil
		}
		event, ok := path.Event(roll.get(o))
		if !ok {
			return reply, rules.Refuse("%s rolls %s, so its events run %s.", path.Name, path.Dice, path.Dice.Range())
		}
		reply.Title += ": " + event.Title
		reply.add(plain("%s", event.Text))
		if event.Secret {
			reply.add(plain("When this is rolled, only the player and the gamemasters are told."))
		}
		reply.field("Gives", effectLines(event.Gives)...)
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

func describeLifePath(reply *Reply, path lifepath.Path) {
	heading := plain("Stage %d, %s. %s.", path.Stage, path.Stage.Name(), path.Time)
	switch {
	case path.Generic:
		heading = heading.plain(" A base for other paths: it cannot be taken alone.")
	case path.Base != "":
		heading = heading.plain(" Builds on %s.", path.Base)
	}
	if path.Repeatable {
		heading = heading.plain(" Can be repeated.")
	}
	if reply.add(heading); path.About != "" {
		reply.add(plain("%s", path.About))
	}
	entry := path.Requires.Lines()
	if len(path.Minimums) > 0 {
		entry = append(entry, "At least "+path.Minimums.String())
	}
	reply.field("Entry", plainLines(entry...)...)
	reply.field("Gives", effectLines(path.Gives)...)
	describeChoices(reply, path.Choices)
	graduation := effectLines(path.Graduation)
	for _, cadre := range path.Cadres {
		graduation = append(graduation, plain("May join the %s", cadre.Name()))
	}
	reply.field("On graduation", graduation...)
	reply.field("Leads to", plainLines(path.Next...)...)
	var events []Text
	for _, event := range path.Events {
		events = append(events, bold("%s", event.Roll).plain(" %s", event.Title))
	}
	reply.Footer += " A skill's figure is points, not a bonus."
	reply.field(fmt.Sprintf("Events, on %s", path.Dice), append(events, plain("Add ").code("roll:7").plain(" to read one."))...)
}

func effectLines(effects []lifepath.Effect) []Text {
	if len(effects) == 0 {
		return nil
	}
	return plainLines(lifepath.Describe(effects))
}

func describeChoices(reply *Reply, choices []lifepath.Choice) {
	for _, choice := range choices {
		lines := plainLines(choice.Question())
		for _, option := range choice.Of {
			lines = append(lines, answerLine(option.Answer()))
		}
		reply.field("Choice", lines...)
	}
}

func answerLine(answer lifepath.Answer) Text {
	if answer.Detail == "" {
		return bold("%s", answer.Label)
	}
	return bold("%s", answer.Label).plain(": %s", answer.Detail)
}

func lifePathExport() *Command {
	c := newLookUp("export", "Download a Life Path as a file to edit and import", anyone)
	name := c.text("path", "Which path (default: all that this campaign has imported)", searchLength).completedBy(completeLifePath)
	return c.does(func(o *order) (Reply, error) {
		paths, err := lifePaths(o)
		if err != nil {
			return Reply{}, err
		}
		chosen, filename := slices.DeleteFunc(paths.All(), func(p lifepath.Path) bool { return !paths.IsOwn(p.Name) }), "life-paths"
		if name.given(o) {
			path, err := paths.Find(name.get(o))
			if err != nil {
				return Reply{}, err
			}
			chosen, filename = []lifepath.Path{path}, strings.ReplaceAll(names.Fold(path.Name), " ", "-")
		}
		if len(chosen) == 0 {
			return Reply{}, rules.Refuse("No Life Path has been imported here. Name a built-in one to start from, such as path:Tour of Duty.")
		}
		for i, path := range chosen {
			chosen[i], _ = paths.Written(path.Name)
		}
		file, err := lifepath.Write(chosen...)
		reply := say(plain("Edit this and upload it with ").code("/lifepath import").plain(". Keep a path's name to replace it, or change the name to add another."))
		reply.Files = []File{{Name: filename + ".yaml", Data: file}}
		return reply, err
	})
}

func lifePathImport() *Command {
	c := newOrder("import", "Add Life Paths from a file, or replace those of the same name", gamemasters)
	file := c.file("file", "A file like those from /lifepath export", lifepath.MaxFileSize).secret().required()
	return c.does(func(o *order) (Reply, error) {
		paths, err := lifePaths(o)
		if err != nil {
			return Reply{}, err
		}
		regiments, err := o.regiments()
		if err != nil {
			return Reply{}, err
		}
		read, err := paths.Read(file.get(o).Data, regiments)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "Imported " + rules.Count(len(read), "Life Path")}
		for _, path := range read {
			if err := keepLifePath(o, path); err != nil {
				return reply, err
			}
			line := bold("%s", path.Name).plain(", %s", rules.Count(len(path.Events), "event"))
			if _, known := paths.Written(path.Name); known {
				line = line.plain(", replacing the path of that name")
			}
			reply.add(line)
		}
		return reply, nil
	})
}

func keepLifePath(o *order, path lifepath.Path) error {
	titles, err := ownPaths().titles(o)
	if err != nil {
		return err
	}
	for _, title := range titles {
		if names.Same(title.Name, path.Name) {
			return ownPaths().put(o, &sheet[lifepath.Path]{id: title.ID, value: path})
		}
	}
	_, err = ownPaths().add(o, path)
	return err
}

func lifePathDelete() *Command {
	c := newOrder("delete", "Delete an imported Life Path, bringing back any built-in one that it replaced", gamemasters)
	name := c.text("path", "Which imported path", searchLength).required().completedBy(ownPaths().complete)
	return c.does(func(o *order) (Reply, error) {
		found, err := ownPaths().find(o, name.get(o))
		if err != nil {
			return Reply{}, err
		}
		if err := ownPaths().remove(o, found.id); err != nil {
			return Reply{}, err
		}
		paths, err := lifePaths(o)
		if err != nil {
			return Reply{}, err
		}
		reply := say(plain("The imported Life Path ").bold("%s", found.value.Name).plain(" is deleted."))
		if _, builtIn := paths.Written(found.value.Name); builtIn {
			reply.add(plain("The built-in path of that name is back."))
		} else if err := refuseIfWalked(o, found.value.Name); err != nil {
			return reply, err
		}
		return reply, paths.Sound()
	})
}
