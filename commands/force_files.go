package commands

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/regiment"
)

func forceImport() *Command {
	c := newOrder("import", "Make a force from a MegaMek .mul or a spreadsheet's CSV", visitors)
	file := c.file("file", "A .mul, or a CSV with unit, pilot, gunnery and piloting", force.MaxFileSize).required()
	belongs := c.text("regiment", "The regiment that it belongs to", searchLength).completedBy(completeRegiment)
	keeping := c.forceKeeping()
	faction := c.text("faction", "Its House or Clan (default: its regiment's)", searchLength).completedBy(completeTable)
	return c.does(func(o *order) (Reply, error) {
		if err := keeping.admit(o); err != nil {
			return Reply{}, err
		}
		list, err := readForceFile(file.get(o))
		if err != nil {
			return Reply{}, err
		}
		g, err := forceGenerator(o)
		if err != nil {
			return Reply{}, err
		}
		f, err := g.Assemble(list)
		if err != nil {
			return Reply{}, err
		}
		if f.Faction, err = tableNamedBy(o, faction); err != nil {
			return Reply{}, err
		}
		var r regiment.Regiment
		if belongs.given(o) {
			if r, err = findRegiment(o, belongs.get(o)); err != nil {
				return Reply{}, err
			}
			f.Regiment, f.Faction = r.Name, cmp.Or(f.Faction, r.Supply.Table())
		}
		if err := keeping.keep(o, &f, r, cmp.Or(fileStem(file.get(o)), "Imported Force")); err != nil {
			return Reply{}, err
		}
		return forceRoster(o, &f, g.Remarks), logNewForce(o, "Imported", &f)
	})
}

// fileStem turns "Red_Lance.csv" into "Red Lance".
func fileStem(file File) string {
	name := path.Base(file.Name)
	return tidy(strings.ReplaceAll(strings.TrimSuffix(name, path.Ext(name)), "_", " "))
}

func readForceFile(file File) (force.List, error) {
	if strings.HasPrefix(strings.TrimSpace(rules.TypedText(file.Data)), "<") {
		return megamek.ReadForce(file.Data)
	}
	return force.ReadCSV(file.Data)
}

func forceExport() *Command {
	c := newLookUp("export", "A force as a file for MegaMek or a spreadsheet", visitors)
	which := c.force("The force")
	format := choice(c, "format", "mul keeps damage and ammunition too (default: mul)", "mul", "csv")
	return c.shows(func(o *order) (Reply, error) {
		s, err := findForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		f := &s.value
		if len(f.Units()) == 0 {
			return Reply{}, rules.Refuse("%s has no units. Add one with /force add.", f.Name)
		}
		reply := say(bold("%s", f.Name).plain(": %s.", forceStrength(f)))
		if format.get(o) == "csv" {
			reply.Files = []File{{Name: f.Name + ".csv", Data: f.CSV()}}
			if slices.ContainsFunc(f.Units(), func(u *force.Unit) bool { return !u.Damage.Fresh() }) {
				reply.add(plain("A CSV holds no damage or ammunition. A .mul does."))
			}
			return reply, nil
		}
		file, warnings := megamek.WriteForce(f)
		reply.Files = []File{{Name: f.Name + ".mul", Data: file}}
		reply.add(plainLines(warnings...)...)
		return reply, nil
	})
}
