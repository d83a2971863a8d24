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
	"adjutant/rules/words"
)

type centurionForce = game.Sheet[centurion.Force]

func Forces() game.Collection[centurion.Force] {
	return game.Collection[centurion.Force]{Kind: "centurion-force", Noun: "Centurion force", Limit: 100, Describe: func(f centurion.Force) game.Title {
		return game.Title{Name: f.Name, Audience: rules.GamemastersIf(f.Secret)}
	}}
}

func centurionForceOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("force", summary, slash.NameLength).CompletedBy(slash.NamesIn(Forces()))
}

func centurionForceUnit(c *slash.Command, force slash.Input[string], summary string) slash.Input[string] {
	return c.Text("unit", summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		s, err := Forces().Find(call.Session, force.Get(call))
		if err != nil {
			s = &centurionForce{} // no force has been picked yet
		}
		return s.Value.Index().Suggest(typed, slash.MaxSuggestions), nil
	})
}

// centurionEntry declares the options that make up a sheet.
func centurionEntry(c *slash.Command) func(*slash.Call) centurion.Entry {
	const longList = 800
	name := c.Text("name", "The unit's name", slash.NameLength)
	armor := c.Text("armor", "60, or front/left/right/stern/turret/bottom", slash.SearchLength)
	shields := c.Text("shields", "As armor: 4, or front 5", slash.SearchLength)
	weapons := c.Text("weapons", "150mm, TVLG x4 hull-1; or a squad's kit", longList).CompletedBy(options.CompleteList(func(call *slash.Call, typed string) ([]string, error) {
		kits, err := centurionSuggest(centurion.Kits())(call, typed)
		return append(centurion.Weapons().Suggest(typed, slash.MaxSuggestions-len(kits)), kits...), err
	}))
	gear := c.Text("gear", "size B, thrust 6, TARL, troopers 5", options.ListLength).CompletedBy(options.CompleteList(centurionSuggest(centurion.GearWords())))
	return func(call *slash.Call) centurion.Entry {
		return centurion.Entry{Name: name.Get(call), Armor: armor.Get(call), Shields: shields.Get(call), Weapons: weapons.Get(call), Gear: gear.Get(call)}
	}
}

func centurionOwnForce(call *slash.Call, typed string) (*centurionForce, error) {
	s, err := Forces().Find(call.Session, typed)
	if err == nil && !call.Viewer.Gamemaster && s.Value.Owner != call.User.ID {
		return nil, rules.Refuse("%s is not your force. Ask a gamemaster to use /%s.", s.Value.Name, call.Request.Command)
	}
	return s, err
}

// centurionForceToFill finds the force of exactly that name, or begins one.
func centurionForceToFill(call *slash.Call, name string, secret bool) (*centurionForce, error) {
	index, err := Forces().Index(call.Session)
	switch title, known := index.Exact(name); {
	case err != nil:
		return nil, err
	case secret && (!call.Viewer.Gamemaster || known && !title.Audience.Secret()):
		return nil, rules.Refuse("Only a gamemaster can make a force secret, and only with its first unit.")
	case known:
		return centurionOwnForce(call, title.Name)
	}
	f := centurion.Force{Name: name, Secret: secret}
	if call.Audience = Forces().Describe(f).Audience; !call.Viewer.Gamemaster {
		f.Owner = call.User.ID
		if err := call.Campaign.Members.Join(f.Owner); err != nil {
			return nil, err
		}
	}
	return Forces().Add(call.Session, f)
}

func forceAddCommand() *slash.Command {
	c := slash.NewOrder("add", "Add units to a force, or begin one", slash.Visitors).Public()
	force := centurionForceOption(c, "Its name, old or new").Required()
	pattern := c.Text("type", "A house sample, or a bare kind to fill in", slash.SearchLength).Required().CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
		return centurion.Patterns().Suggest(typed, slash.MaxSuggestions), nil
	})
	count := c.Number("count", "How many", 1, centurion.LargestForce)
	entry := centurionEntry(c)
	secret := c.Flag("secret", "Keep a new force from the players")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := centurionForceToFill(call, force.Get(call), secret.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		unit, err := centurion.Patterns().Find(pattern.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if unit, err = unit.With(entry(call)); err != nil {
			return slash.Reply{}, err
		}
		added, err := s.Value.Add(unit, count.Or(call, 1))
		if err != nil {
			return slash.Reply{}, err
		}
		tags := make([]string, len(added))
		for i, one := range added {
			tags[i] = string(one.Tag)
		}
		return centurionCard(s.Value.Name+" gains "+rules.AllOf(tags)+": "+unit.Name, unit), Forces().Put(call.Session, s)
	})
}

func centurionCard(title string, unit centurion.Sheet) slash.Reply {
	return slash.Reply{Title: title, Lines: words.Lines(append([]string{"kind: " + string(unit.Kind)}, unit.Lines()...)...), Footer: centurionSampleFooter(unit)}
}

func centurionSampleFooter(units ...centurion.Sheet) string {
	if slices.ContainsFunc(units, func(s centurion.Sheet) bool { return s.House }) {
		return "The built-in samples are house designs: the rules print no sheets."
	}
	return ""
}

func forceEditCommand() *slash.Command {
	c := slash.NewOrder("edit", "Change a unit's sheet", slash.Visitors).Public()
	force := centurionForceOption(c, "The force").Required()
	tag := centurionForceUnit(c, force, "The unit").Required()
	entry := centurionEntry(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := centurionOwnForce(call, force.Get(call))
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
		if unit, err = unit.With(entry(call)); err != nil {
			return slash.Reply{}, err
		}
		s.Value.Replace(unit)
		return centurionCard(s.Value.Name+": "+unit.Label(), unit), Forces().Put(call.Session, s)
	})
}

func forceRefitCommand() *slash.Command {
	c := slash.NewOrder("refit", "Make good battle damage and losses", slash.Gamemasters).Public()
	force := centurionForceOption(c, "The force").Required()
	tag := centurionForceUnit(c, force, "Default: all")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := Forces().Find(call.Session, force.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		var unit centurion.Sheet
		if typed := tag.Or(call, "all"); !names.Same(typed, "all") {
			if unit, err = s.Value.Index().Find(typed); err != nil {
				return slash.Reply{}, err
			}
		}
		mended := s.Value.Refit(unit.Tag)
		if len(mended) == 0 {
			return slash.Reply{}, rules.Refuse("%s has no damage or losses to make good.", cmp.Or(string(unit.Tag), s.Value.Name))
		}
		return slash.Say(words.Plain("Refitted %s of ", rules.AllOf(mended)).Bold("%s", s.Value.Name).Plain(".")), Forces().Put(call.Session, s)
	})
}

func forceRemoveCommand() *slash.Command {
	c := slash.NewOrder("remove", "Take out a unit, or delete the force", slash.Visitors).Public()
	force := centurionForceOption(c, "The force").Required()
	tag := centurionForceUnit(c, force, "The unit, or all").Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := centurionOwnForce(call, force.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if names.Same(tag.Get(call), "all") {
			return slash.Say(words.Plain("Deleted the Centurion force ").Bold("%s", s.Value.Name).Plain(". ").Code("/undo").Plain(" brings it back.")), Forces().Remove(call.Session, s.ID)
		}
		unit, err := s.Value.Index().Find(tag.Get(call))
		s.Value.Remove(unit.Tag)
		return slash.Say(words.Plain("Took %s out of ", unit.Label()).Bold("%s", s.Value.Name).Plain(".")), cmp.Or(err, Forces().Put(call.Session, s))
	})
}

func forceShowCommand() *slash.Command {
	c := slash.NewLookUp("show", "A force's sheets, or the list of forces", slash.Visitors)
	force := centurionForceOption(c, "The force")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		if !force.Given(call) {
			return centurionForceList(call)
		}
		s, err := Forces().Find(call.Session, force.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: s.Value.Name + ": " + rules.Count(len(s.Value.Units), "unit"), Footer: centurionSampleFooter(s.Value.Units...)}
		for _, unit := range s.Value.Units {
			reply.AddField(unit.Label(), centurionCard("", unit).Lines...)
		}
		return reply, nil
	})
}

func centurionForceList(call *slash.Call) (slash.Reply, error) {
	all, err := Forces().Visible(call.Session)
	reply := slash.Reply{Title: "Centurion forces"}
	for _, s := range all {
		reply.Add(words.Bold("%s", s.Value.Name).Plain(": %s", rules.Count(len(s.Value.Units), "unit")))
	}
	if len(all) == 0 {
		reply.Add(words.Plain("None yet. Begin one with ").Code("/centurion force add").Plain("."))
	}
	return reply, err
}
