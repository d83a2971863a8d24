package forces

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/refit"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

func forceImport() *slash.Command {
	c := slash.NewOrder("import", "Make a force from a MegaMek .mul or a spreadsheet's CSV", slash.Visitors).Public()
	file := c.File("file", "A .mul, or a CSV with unit, pilot, gunnery and piloting", force.MaxFileSize).Required()
	belongs := c.Text("regiment", "The regiment that it belongs to", slash.SearchLength).CompletedBy(options.CompleteRegiment)
	ownership := declareOwnership(c, declareName(c))
	faction := c.Text("faction", "Its House or Clan (default: its regiment's)", slash.SearchLength).CompletedBy(options.CompleteTable)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if err := ownership.admit(call); err != nil {
			return slash.Reply{}, err
		}
		list, err := readForceFile(file.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		designs, err := call.Designs()
		if err != nil {
			return slash.Reply{}, err
		}
		if err := refit.Restore(&list, designs.Exact); err != nil {
			return slash.Reply{}, err
		}
		g, err := game.ForceGenerator(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		f, err := g.Assemble(list)
		if err != nil {
			return slash.Reply{}, err
		}
		if !call.Viewer().Gamemaster {
			f.MarkIssued(0)
		}
		f.Faction, err = options.TableNamedBy(call, faction)
		if err != nil {
			return slash.Reply{}, err
		}
		var r regiment.Regiment
		if belongs.Given(call) {
			r, err = game.FindRegiment(call.Session, belongs.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			f.Regiment = r.Name
			f.Faction = cmp.Or(f.Faction, r.Supply.Table())
		}
		s, err := ownership.keep(call, f, r, cmp.Or(fileStem(file.Get(call)), "Imported Force"))
		if err != nil {
			return slash.Reply{}, err
		}
		listUnits(call, s.Value.Units()...)
		reply := roster(call, &s.Value, g.Remarks)
		addNextSteps(call, s, &reply)
		return reply, call.Record(Formed{Force: game.ForceRef(s), Imported: true, Strength: f.Strength()})
	})
}

// fileStem turns "Red_Lance.csv" into "Red Lance".
func fileStem(file slash.File) string {
	name := path.Base(file.Name)
	return game.Tidy(strings.ReplaceAll(strings.TrimSuffix(name, path.Ext(name)), "_", " "))
}

func readForceFile(file slash.File) (force.List, error) {
	if strings.HasPrefix(strings.TrimSpace(rules.TypedText(file.Data)), "<") {
		return megamek.ReadForce(file.Data)
	}
	return force.ReadCSV(file.Data)
}

func forceExport() *slash.Command {
	c := slash.NewLookUp("export", "A force as a file for MegaMek or a spreadsheet", slash.Visitors)
	which := options.Force(c, "The force")
	format := slash.Choice(c, "format", "mul keeps damage and ammunition too (default: mul)", "mul", "csv")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.FindForce(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f := &s.Value
		if err := f.RefuseEmpty(); err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(words.Bold("%s", f.Name).Plain(": %s.", f.Strength()))
		if format.Get(call) == "csv" {
			reply.Files = []slash.File{{Name: f.Name + ".csv", Data: f.CSV()}}
			if slices.ContainsFunc(f.Units(), func(u *force.Unit) bool { return !u.Damage.Fresh() }) {
				reply.Add(words.Plain("A CSV holds no damage or ammunition. A .mul does."))
			}
			return reply, nil
		}
		file, warnings := megamek.WriteForce(f)
		reply.Files = []slash.File{{Name: f.Name + ".mul", Data: file}}
		reply.Add(words.Lines(warnings...)...)
		return reply, nil
	})
}
