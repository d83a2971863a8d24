package centurion

import (
	"cmp"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/centurion"
	"adjutant/rules/names"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

type storedForce = game.Sheet[centurion.Force]

// forceSheets holds a campaign's Centurion forces.
func forceSheets() game.Collection[centurion.Force] {
	describe := func(f centurion.Force) game.Title {
		return game.Title{Name: f.Name, Audience: rules.GamemastersIf(f.Secret)}
	}
	return game.Collection[centurion.Force]{
		Kind: "centurion-force", Noun: "Centurion force", Limit: 100, Describe: describe, Roster: listUnits,
	}
}

func listUnits(_ *game.Session, f *centurion.Force) (units []game.Listed, _ error) {
	for _, sheet := range f.Units {
		units = append(units, game.Listed{Tag: sheet.Tag, Name: sheet.Name, Player: f.Owner, Record: sheet})
	}
	return units, nil
}

func forceAsSeen(f centurion.Force, viewer rules.Viewer) centurion.Force { return f.SeenBy(viewer) }

// findForce gives a force as the asker may know it, and keeps the order to those who may read its sheets.
func findForce(call *slash.Call, typed string) (*storedForce, error) {
	s, err := forceSheets().Find(call.Session, typed)
	if err != nil {
		return nil, err
	}
	s.Value = s.Value.SeenBy(call.Viewer())
	call.KeepTo(s.Value.Readers())
	return s, nil
}

func refOf(s *storedForce) rules.Ref { return rules.Ref{ID: s.ID, Name: s.Value.Name} }

// save stores a changed force, and journals and answers with what was done.
func save(call *slash.Call, s *storedForce, done rules.Fact) (slash.Reply, error) {
	if err := forceSheets().Put(call.Session, s); err != nil {
		return slash.Reply{}, err
	}
	return call.Report(done)
}

// saveSheet is save for a change that is answered with the unit's sheet.
func saveSheet(call *slash.Call, s *storedForce, done rules.Fact, unit centurion.Sheet) (slash.Reply, error) {
	if err := forceSheets().Put(call.Session, s); err != nil {
		return slash.Reply{}, err
	}
	call.Detail(rules.Event{Fact: SheetEntered{Sheet: unit}})
	reply := slash.Reply{Title: done.Words(call.Names()).String(), Lines: words.Lines(sheetLines(unit)...), Footer: sampleFooter(unit)}
	return reply, call.Record(done)
}

func forceOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("force", summary, slash.NameLength).CompletedBy(slash.NamesIn(forceSheets()))
}

func forceUnitOption(c *slash.Command, force slash.Input[string], summary string) slash.Input[string] {
	return c.Text("unit", summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		s, err := findForce(call, force.Get(call))
		if err != nil {
			s = &storedForce{} // no force has been picked yet
		}
		return s.Value.Index().Suggest(typed, slash.MaxSuggestions), nil
	})
}

// entryOptions declares the options that make up a sheet.
func entryOptions(c *slash.Command) func(*slash.Call) centurion.Entry {
	const longList = 800
	name := c.Text("name", "The unit's name", slash.NameLength)
	armor := c.Text("armor", "60, or front/left/right/stern/turret/bottom", slash.SearchLength)
	shields := c.Text("shields", "As armor: 4, or front 5", slash.SearchLength)
	weapons := c.Text("weapons", "150mm, TVLG x4 hull-1; or a squad's kit", longList)
	weapons.CompletedBy(options.CompleteList(func(call *slash.Call, typed string) ([]string, error) {
		kits, err := suggestWords(centurion.Kits())(call, typed)
		return append(centurion.Weapons().Suggest(typed, slash.MaxSuggestions-len(kits)), kits...), err
	}))
	gear := c.Text("gear", "size B, thrust 6, TARL, troopers 5", options.ListLength)
	gear.CompletedBy(options.CompleteList(suggestWords(centurion.GearWords())))
	return func(call *slash.Call) centurion.Entry {
		return centurion.Entry{
			Name: name.Get(call), Armor: armor.Get(call), Shields: shields.Get(call), Weapons: weapons.Get(call), Gear: gear.Get(call),
		}
	}
}

func ownForce(call *slash.Call, typed string) (*storedForce, error) {
	s, err := findForce(call, typed)
	if err == nil && !call.Viewer().Gamemaster && s.Value.Owner != call.User.ID {
		return nil, rules.Refuse("%s is not your force. Ask a gamemaster to use /%s.", s.Value.Name, call.Request.Command)
	}
	if err == nil && !call.Viewer().Sees(s.Value.Readers()) {
		return nil, rules.Refuse("%s", closedSheets(call, s))
	}
	return s, err
}

// closedSheets says why the asker cannot read a force's sheets.
func closedSheets(call *slash.Call, s *storedForce) string {
	owner := call.NameOf(s.Value.Owner)
	if call.Viewer().Gamemaster {
		return "You command a side against " + owner + ", so the sheets of " + s.Value.Name + " are closed to you until that battle ends."
	}
	return "Only " + owner + " and the gamemasters can read the sheets of " + s.Value.Name + "."
}

// forceToFill finds the force of exactly that name, or begins one.
func forceToFill(call *slash.Call, name string, secret bool) (*storedForce, error) {
	index, err := forceSheets().Index(call.Session)
	switch title, known := index.Exact(name); {
	case err != nil:
		return nil, err
	case secret && call.Viewer().Gamemaster && known && !title.Audience.Secret():
		return nil, rules.Refuse("A force can be made secret only with its first unit.")
	case known:
		return ownForce(call, title.Name)
	}
	f := centurion.Force{Name: name, Secret: secret && call.Viewer().Gamemaster} // a player's sheets are private anyway
	if !call.Viewer().Gamemaster {
		f.Owner = call.User.ID
		if err := call.Campaign.Members.Join(f.Owner); err != nil {
			return nil, err
		}
	}
	call.KeepTo(f.Readers())
	return forceSheets().Add(call.Session, f)
}

func forceAddCommand() *slash.Command {
	c := slash.NewOrder("add", "Add units to a force, or begin one", slash.Visitors).Public()
	force := forceOption(c, "Its name, old or new").Required()
	pattern := c.Text("type", "A sample, a formation, or a bare kind", slash.SearchLength).Required()
	pattern.CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
		ready := centurion.Formations().Suggest(typed, slash.MaxSuggestions)
		return append(ready, centurion.Patterns().Suggest(typed, slash.MaxSuggestions-len(ready))...), nil
	})
	count := c.Number("count", "How many", 1, centurion.LargestForce)
	entry := entryOptions(c)
	secret := c.Flag("secret", "Keep a new force from the players")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := forceToFill(call, force.Get(call), secret.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if formation, ready := centurion.Formations().Exact(pattern.Get(call)); ready {
			if entry(call) != (centurion.Entry{}) {
				return slash.Reply{}, rules.Refuse("A formation comes as it is. Add it, and change its units with /centurion force edit.")
			}
			return addFormation(call, s, formation, count.Or(call, 1))
		}
		unit, err := centurion.Patterns().Find(pattern.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		unit, err = unit.With(entry(call))
		if err != nil {
			return slash.Reply{}, err
		}
		added, err := s.Value.Add(unit, count.Or(call, 1))
		if err != nil {
			return slash.Reply{}, err
		}
		tags := make([]turn.Tag, len(added))
		for i, one := range added {
			tags[i] = one.Tag
		}
		return saveSheet(call, s, UnitsAdded{Force: refOf(s), Tags: tags, Name: unit.Name}, unit)
	})
}

func addFormation(call *slash.Call, s *storedForce, formation centurion.Formation, copies int) (slash.Reply, error) {
	done := UnitsAdded{Force: refOf(s), Name: formation.Name}
	var lines []words.Text
	for _, unit := range slices.Repeat(formation.Units, copies) {
		added, err := s.Value.Add(unit, 1)
		if err != nil {
			return slash.Reply{}, err
		}
		done.Tags = append(done.Tags, added[0].Tag)
		lines = append(lines, words.Plain("%s", added[0].Ref()))
	}
	reply, err := save(call, s, done)
	reply.Add(lines...)
	reply.Footer = sampleFooter(formation.Units...)
	return reply, err
}

func sheetLines(unit centurion.Sheet) []string {
	return append([]string{"kind: " + string(unit.Kind)}, unit.Lines()...)
}

func sampleFooter(units ...centurion.Sheet) string {
	if slices.ContainsFunc(units, func(s centurion.Sheet) bool { return s.House }) {
		return "The built-in samples are house designs: the rules print no sheets."
	}
	return ""
}

func forceEditCommand() *slash.Command {
	c := slash.NewOrder("edit", "Change a unit's sheet", slash.Visitors).Public()
	force := forceOption(c, "The force").Required()
	tag := forceUnitOption(c, force, "The unit").Required()
	entry := entryOptions(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := ownForce(call, force.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		unit, err := s.Value.Index().Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if entry(call) == (centurion.Entry{}) {
			return slash.Reply{}, rules.Refuse("Say what changes: name:, armor:, shields:, weapons: or gear:.")
		}
		unit, err = unit.With(entry(call))
		if err != nil {
			return slash.Reply{}, err
		}
		s.Value.Replace(unit)
		return saveSheet(call, s, UnitEdited{Force: refOf(s), Unit: unit.Ref()}, unit)
	})
}

func forceRefitCommand() *slash.Command {
	c := slash.NewOrder("refit", "Make good battle damage and losses", slash.Gamemasters).Public()
	force := forceOption(c, "The force").Required()
	tag := forceUnitOption(c, force, "Default: all")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := ownForce(call, force.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		var unit centurion.Sheet
		if typed := tag.Or(call, "all"); !names.Same(typed, "all") {
			unit, err = s.Value.Index().Find(typed)
			if err != nil {
				return slash.Reply{}, err
			}
		}
		mended := s.Value.Refit(unit.Tag)
		if len(mended) == 0 {
			return slash.Reply{}, rules.Refuse("%s has no damage or losses to make good.", cmp.Or(string(unit.Tag), s.Value.Name))
		}
		return save(call, s, UnitsRefitted{Force: refOf(s), Tags: mended})
	})
}

func forceRemoveCommand() *slash.Command {
	c := slash.NewOrder("remove", "Take out a unit, or delete the force", slash.Visitors).Public()
	force := forceOption(c, "The force").Required()
	tag := forceUnitOption(c, force, "The unit, or all").Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := ownForce(call, force.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if names.Same(tag.Get(call), "all") {
			if err := forceSheets().Remove(call.Session, s.ID); err != nil {
				return slash.Reply{}, err
			}
			return call.Report(ForceDeleted{Force: refOf(s)})
		}
		unit, err := s.Value.Index().Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		s.Value.Remove(unit.Tag)
		return save(call, s, UnitRemoved{Force: refOf(s), Unit: unit.Ref()})
	})
}
