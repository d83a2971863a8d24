package commands

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

func regimentImport() *Command {
	c := newOrder("import", "Add house regiments, or change printed ones for this campaign", gamemasters)
	file := parsedFile(c, "file", "A regiment file. /regiment export gives one to start from", regiment.LargestFile,
		func(f File) ([]regiment.Regiment, error) { return regiment.Read(f.Data) }).required()
	return c.does(func(o *order) (Reply, error) {
		read := file.get(o)
		tables, err := o.assignmentTables()
		if err != nil {
			return Reply{}, err
		}
		held, err := houseRegiments().every(o)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "Imported " + rules.Count(len(read), "house regiment")}
		for _, r := range read {
			outcome, err := keepRegiment(o, &r, held)
			if err != nil {
				return Reply{}, err
			}
			reply.add(bold("%s", r.Name).plain(" (%s, %s; %s) %s", r.Rating, r.Supply, rules.Count(len(r.Describe()), "clause"), outcome))
			for _, table := range r.Force.Tables() {
				if _, ok := tables.Named(table); !ok {
					reply.add(plain("It rolls on “%s”, which is no table here yet. Correct the name, or use ", table).code("/table import").plain("."))
				}
			}
		}
		if len(read) == 1 {
			reply.Fields = regimentCard(read[0]).Fields
		}
		return reply, nil
	})
}

// keepRegiment stores a house regiment, over an earlier one of its name if there is one.
// It takes the spelling of the name that it replaces.
func keepRegiment(o *order, r *regiment.Regiment, held []*sheet[regiment.Regiment]) (outcome string, err error) {
	if err := checkRegimentNames(*r); err != nil {
		return "", err
	}
	outcome = "is new."
	if printed, ok := regiment.BuiltIn().Called(r.Name); ok {
		r.Name, outcome = printed.Name, "replaces the printed regiment in this campaign."
	}
	if i := slices.IndexFunc(held, func(s *sheet[regiment.Regiment]) bool { return names.Same(s.value.Name, r.Name) }); i >= 0 {
		r.Name = held[i].value.Name // forces and characters know it by this spelling
		return "replaces its earlier version.", houseRegiments().put(o, &sheet[regiment.Regiment]{id: held[i].id, value: *r})
	}
	_, err = houseRegiments().add(o, *r)
	return outcome, err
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

func regimentExport() *Command {
	c := newLookUp("export", "A regiment as a file that can be edited and imported", anyone)
	name := c.text("regiment", "Any regiment (default: all of this campaign's house regiments)", searchLength).completedBy(completeRegiment)
	return c.does(func(o *order) (Reply, error) {
		all, err := o.regimentsAsWritten()
		if err != nil {
			return Reply{}, err
		}
		chosen := slices.DeleteFunc(all.All(), func(r regiment.Regiment) bool { return !all.IsHouse(r.Name) })
		title := rules.Count(len(chosen), "house regiment")
		if name.given(o) {
			r, err := all.Find(name.get(o))
			if err != nil {
				return Reply{}, err
			}
			chosen, title = []regiment.Regiment{r}, r.Name
		}
		if len(chosen) == 0 {
			return Reply{}, rules.Refuse("There are no house regiments here. Name any regiment to get a file to start from.")
		}
		data, err := regiment.Write(chosen)
		return Reply{
			Title: title,
			Lines: []Text{plain("Edit the file and bring it back with ").code("/regiment import").plain(". A new name makes a new regiment.")},
			Files: []File{{Name: "regiments.yaml", Data: data}},
		}, err
	})
}

func regimentRemove() *Command {
	c := newOrder("remove", "Remove a house regiment, or go back to the printed one", gamemasters)
	name := c.text("regiment", "The house regiment", searchLength).required().completedBy(houseRegiments().complete)
	return c.does(func(o *order) (Reply, error) {
		found, err := houseRegiments().find(o, name.get(o))
		if err != nil {
			return Reply{}, err
		}
		line := plain("Removed the house regiment ").bold("%s", found.value.Name).plain(".")
		after := plain("Its forces and characters keep the name, but have no special rules.")
		if _, printed := regiment.BuiltIn().Named(found.value.Name); printed {
			after = plain("The printed rules apply again.")
		}
		return say(line, after), houseRegiments().remove(o, found.id)
	})
}
