package forces

import (
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

func regimentImport() *slash.Command {
	c := slash.NewOrder("import", "Add house regiments, or change printed ones for this campaign", slash.Gamemasters).Public()
	file := slash.ParsedFile(c, "file", "A regiment file. /regiment export gives one to start from", regiment.LargestFile,
		func(f slash.File) ([]regiment.Regiment, error) { return regiment.Read(f.Data) }).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		read := file.Get(call)
		tables, err := call.AssignmentTables()
		if err != nil {
			return slash.Reply{}, err
		}
		held, err := game.HouseRegiments().Visible(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		imported := RegimentsImported{Count: len(read)}
		reply := slash.Reply{Title: imported.Words(call.Names()).String()}
		for _, r := range read {
			replaces, err := keepRegiment(call, &r, held)
			if err != nil {
				return slash.Reply{}, err
			}
			kept := RegimentKept{Regiment: r.Name, Rating: r.Rating, Supply: r.Supply, Clauses: len(r.Describe()), Replaces: replaces}
			call.Detail(rules.Event{Fact: kept})
			reply.Add(kept.Words(call.Names()))
			for _, table := range r.Force.Tables() {
				if _, ok := tables.Named(table); !ok {
					reply.Add(words.Plain("It rolls on “%s”, which is no table here yet. Correct the name, or use ", table).
						Code("/table import").Plain("."))
				}
			}
		}
		if len(read) == 1 {
			reply.Fields = regimentCard(read[0]).Fields
		}
		return reply, call.Record(imported)
	})
}

// keepRegiment stores a house regiment, over an earlier one of its name if there is one.
// It takes the spelling of the name that it replaces.
func keepRegiment(call *slash.Call, r *regiment.Regiment, held []*game.Sheet[regiment.Regiment]) (replaces Predecessor, err error) {
	if err := checkRegimentNames(*r); err != nil {
		return "", err
	}
	if printed, ok := regiment.BuiltIn().Called(r.Name); ok {
		r.Name = printed.Name
		replaces = printedRegiment
	}
	for _, earlier := range held {
		if names.Same(earlier.Value.Name, r.Name) {
			r.Name = earlier.Value.Name // forces and characters know it by this spelling
			return earlierVersion, game.HouseRegiments().Put(call.Session, &game.Sheet[regiment.Regiment]{ID: earlier.ID, Value: *r})
		}
	}
	_, err = game.HouseRegiments().Add(call.Session, *r)
	return replaces, err
}

// checkRegimentNames refuses an attribute or a skill that no character sheet
// could have. Traits need no such check, since a sheet can hold any.
func checkRegimentNames(r regiment.Regiment) error {
	for i, clause := range r.Character {
		if err := checkClauseNames(clause.Names()); err != nil {
			return rules.Refuse("%s, character clause %d: %v", r.Name, i+1, err)
		}
	}
	for i, clause := range r.Battle {
		if err := checkClauseNames("", clause.Skills()); err != nil {
			return rules.Refuse("%s, battle clause %d: %v", r.Name, i+1, err)
		}
	}
	return nil
}

func checkClauseNames(attribute string, skills []string) error {
	if attribute != "" {
		if _, err := character.ParseAttribute(attribute); err != nil {
			return err
		}
	}
	for _, skill := range skills {
		if _, err := character.ParseSkill(strings.ReplaceAll(skill, "*", "")); err != nil {
			return err
		}
	}
	return nil
}

func regimentExport() *slash.Command {
	c := slash.NewLookUp("export", "A regiment as a file that can be edited and imported", slash.Anyone)
	name := c.Text("regiment", "Any regiment (default: all of this campaign's house regiments)", slash.SearchLength).
		CompletedBy(options.CompleteRegiment)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		all, err := call.RegimentsAsWritten()
		if err != nil {
			return slash.Reply{}, err
		}
		chosen := slices.DeleteFunc(all.All(), func(r regiment.Regiment) bool { return !all.IsHouse(r.Name) })
		title := rules.Count(len(chosen), "house regiment")
		if name.Given(call) {
			r, err := all.Find(name.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			chosen, title = []regiment.Regiment{r}, r.Name
		}
		if len(chosen) == 0 {
			return slash.Reply{}, rules.Refuse("There are no house regiments here. Name any regiment to get a file to start from.")
		}
		data, err := regiment.Write(chosen)
		return slash.Reply{
			Title: title,
			Lines: []words.Text{
				words.Plain("Edit the file and bring it back with ").Code("/regiment import").Plain(". A new name makes a new regiment."),
			},
			Files: []slash.File{{Name: "regiments.yaml", Data: data}},
		}, err
	})
}

func regimentRemove() *slash.Command {
	c := slash.NewOrder("remove", "Remove a house regiment, or go back to the printed one", slash.Gamemasters).Public()
	name := c.Text("regiment", "The house regiment", slash.SearchLength).Required().CompletedBy(slash.NamesIn(game.HouseRegiments()))
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		found, err := game.HouseRegiments().Find(call.Session, name.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := game.HouseRegiments().Remove(call.Session, found.ID); err != nil {
			return slash.Reply{}, err
		}
		reply, err := call.Report(RegimentRemoved{Regiment: found.Value.Name})
		if _, printed := regiment.BuiltIn().Named(found.Value.Name); printed {
			reply.Add(words.Plain("The printed rules apply again."))
		} else {
			reply.Add(words.Plain("Its forces and characters keep the name, but have no special rules."))
		}
		return reply, err
	})
}
