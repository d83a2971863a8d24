// Package missions has the commands that write, show and start missions.
package missions

import (
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/mission"
	"adjutant/rules/names"
)

// Feature has the commands of missions.
func Feature() slash.Feature {
	trial := func(m mission.Mission) error {
		_, err := m.Checked()
		return err
	}
	return slash.Feature{
		Name: "Missions",
		Commands: []*slash.Command{slash.Group("mission", "Battles with a briefing, objectives and pay",
			showCommand(), startCommand(), createCommand(), importCommand(), exportCommand(), deleteCommand())},
		Taps:   []*slash.Command{slash.Group("mission", "", editCommand(), addCommand(), removeCommand())},
		Facts:  mission.Facts(),
		Sheets: []game.Exporter{game.NewExporter(game.Missions(), game.Handling[mission.Mission]{Trial: trial})},
	}
}

// entry is a mission, with its sheet's id if it is the campaign's own.
type entry = game.Sheet[mission.Mission]

func index(call *slash.Call) (*names.Index[*entry], error) {
	all, err := game.KnownMissions(call.Session)
	return names.NewIndex("mission", all, func(e *entry) []string { return []string{e.Value.Name} }), err
}

// find keeps the whole order to the gamemasters if the mission is the campaign's own.
func find(call *slash.Call, typed string) (*entry, error) {
	all, err := index(call)
	if err != nil {
		return nil, err
	}
	found, err := all.Find(typed)
	if err == nil && found.ID != 0 {
		call.KeepToGamemasters()
	}
	return found, err
}

func missionOption(c *slash.Command, name, summary string) slash.Input[string] {
	return c.Text(name, summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		all, err := index(call)
		return all.Suggest(typed, slash.MaxSuggestions), err
	})
}

// save checks a mission and stores it: as a new one, or in place of the sheet that it has. The answer is its card.
func save(call *slash.Call, e *entry) (reply slash.Reply, err error) {
	call.KeepToGamemasters()
	e.Value, err = e.Value.Checked()
	if err != nil {
		return reply, err
	}
	changed := e.ID != 0
	if changed {
		err = game.Missions().Rename(call.Session, e)
	} else {
		e, err = game.Missions().Add(call.Session, e.Value)
	}
	if err != nil {
		return reply, err
	}
	saved, err := call.Report(mission.Saved{Mission: rules.Ref{ID: e.ID, Name: e.Value.Name}, Changed: changed})
	reply = card(call, e)
	reply.Lines = slices.Concat(saved.Lines, reply.Lines)
	return reply, err
}

func importCommand() *slash.Command {
	c := slash.NewOrder("import", "Add a mission from a file, or replace the campaign's own of that name", slash.Gamemasters)
	file := slash.ParsedFile(c, "file", "A YAML file, as /mission export gives", mission.LargestFile,
		func(f slash.File) (mission.Mission, error) { return mission.Read(f.Data) }).Required().Secret()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		imported := &entry{Value: file.Get(call)}
		all, err := index(call)
		if err != nil {
			return slash.Reply{}, err
		}
		if old, found := all.Exact(imported.Value.Name); found {
			imported.ID = old.ID
		}
		return save(call, imported)
	})
}

func exportCommand() *slash.Command {
	c := slash.NewLookUp("export", "A mission as a file, to edit or to share, secrets included", slash.Gamemasters)
	which := missionOption(c, "mission", "Which one").Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		found, err := find(call, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		data, err := mission.Write(found.Value)
		file := slash.File{Name: strings.ReplaceAll(names.Fold(found.Value.Name), " ", "-") + ".yaml", Data: data}
		return slash.Reply{Title: found.Value.Name, Lines: exportAdvice(), Files: []slash.File{file}}, err
	})
}

func deleteCommand() *slash.Command {
	c := slash.NewOrder("delete", "Delete one of the campaign's own missions. A battle that is on keeps its copy", slash.Gamemasters)
	which := c.Text("mission", "Which one", slash.SearchLength).Required().CompletedBy(slash.NamesIn(game.Missions()))
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		found, err := find(call, which.Get(call))
		switch {
		case err != nil:
			return slash.Reply{}, err
		case found.ID == 0:
			return slash.Reply{}, rules.Refuse("%s is built in, and cannot be deleted.", found.Value.Name)
		}
		if err := game.Missions().Remove(call.Session, found.ID); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(mission.Deleted{Mission: rules.Ref{ID: found.ID, Name: found.Value.Name}})
	})
}
