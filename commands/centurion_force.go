package commands

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/centurion"
	"adjutant/rules/names"
)

type centurionForce = sheet[centurion.Force]

func centurionForces() shelf[centurion.Force] {
	return shelf[centurion.Force]{kind: "centurion-force", noun: "Centurion force", limit: 100, cover: func(f centurion.Force) cover {
		return cover{name: f.Name, audience: rules.GamemastersIf(f.Secret)}
	}}
}

func centurionForceOption(c *Command, summary string) option[string] {
	return c.text("force", summary, nameLength).completedBy(centurionForces().complete)
}

func centurionForceUnit(c *Command, force option[string], summary string) option[string] {
	return c.text("unit", summary, searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		s, err := centurionForces().find(o, force.get(o))
		if err != nil {
			s = &centurionForce{} // no force has been picked yet
		}
		return s.value.Index().Suggest(typed, maxSuggestions), nil
	})
}

// centurionEntry declares the options that make up a sheet.
func centurionEntry(c *Command) func(*order) centurion.Entry {
	const longList = 800
	name := c.text("name", "The unit's name", nameLength)
	armor := c.text("armor", "60, or front/left/right/stern/turret/bottom", searchLength)
	shields := c.text("shields", "As armor: 4, or front 5", searchLength)
	weapons := c.text("weapons", "150mm, TVLG x4 hull-1; or a squad's kit", longList).completedBy(completeList(func(o *order, typed string) ([]string, error) {
		kits, err := centurionSuggest(centurion.Kits())(o, typed)
		return append(centurion.Weapons().Suggest(typed, maxSuggestions-len(kits)), kits...), err
	}))
	gear := c.text("gear", "size B, thrust 6, TARL, troopers 5", listLength).completedBy(completeList(centurionSuggest(centurion.GearWords())))
	return func(o *order) centurion.Entry {
		return centurion.Entry{Name: name.get(o), Armor: armor.get(o), Shields: shields.get(o), Weapons: weapons.get(o), Gear: gear.get(o)}
	}
}

func centurionOwnForce(o *order, typed string) (*centurionForce, error) {
	s, err := centurionForces().find(o, typed)
	if err == nil && !o.viewer.Gamemaster && s.value.Owner != o.user.ID {
		return nil, rules.Refuse("%s is not your force. Ask a gamemaster to use /%s.", s.value.Name, o.request.Command)
	}
	return s, err
}

// centurionForceToFill finds the force of exactly that name, or begins one.
func centurionForceToFill(o *order, name string, secret bool) (*centurionForce, error) {
	index, err := centurionForces().index(o)
	switch title, known := index.Exact(name); {
	case err != nil:
		return nil, err
	case secret && (!o.viewer.Gamemaster || known && !title.Audience.Secret()):
		return nil, rules.Refuse("Only a gamemaster can make a force secret, and only with its first unit.")
	case known:
		return centurionOwnForce(o, title.Name)
	}
	f := centurion.Force{Name: name, Secret: secret}
	if o.audience = centurionForces().cover(f).audience; !o.viewer.Gamemaster {
		f.Owner = o.user.ID
		if err := o.campaign.Members.Join(f.Owner); err != nil {
			return nil, err
		}
	}
	return centurionForces().add(o, f)
}

func centurionForceAdd() *Command {
	c := newOrder("add", "Add units to a force, or begin one", visitors)
	force := centurionForceOption(c, "Its name, old or new").required()
	pattern := c.text("type", "A house sample, or a bare kind to fill in", searchLength).required().completedBy(func(_ *order, typed string) ([]string, error) {
		return centurion.Patterns().Suggest(typed, maxSuggestions), nil
	})
	count := c.number("count", "How many", 1, centurion.LargestForce)
	entry := centurionEntry(c)
	secret := c.flag("secret", "Keep a new force from the players")
	return c.does(func(o *order) (Reply, error) {
		s, err := centurionForceToFill(o, force.get(o), secret.get(o))
		if err != nil {
			return Reply{}, err
		}
		unit, err := centurion.Patterns().Find(pattern.get(o))
		if err != nil {
			return Reply{}, err
		}
		if unit, err = unit.With(entry(o)); err != nil {
			return Reply{}, err
		}
		added, err := s.value.Add(unit, count.or(o, 1))
		if err != nil {
			return Reply{}, err
		}
		tags := make([]string, len(added))
		for i, one := range added {
			tags[i] = string(one.Tag)
		}
		return centurionCard(s.value.Name+" gains "+rules.AllOf(tags)+": "+unit.Name, unit), centurionForces().put(o, s)
	})
}

func centurionCard(title string, unit centurion.Sheet) Reply {
	return Reply{Title: title, Lines: plainLines(append([]string{"kind: " + string(unit.Kind)}, unit.Lines()...)...), Footer: centurionSampleFooter(unit)}
}

func centurionSampleFooter(units ...centurion.Sheet) string {
	if slices.ContainsFunc(units, func(s centurion.Sheet) bool { return s.House }) {
		return "The built-in samples are house designs: the rules print no sheets."
	}
	return ""
}

func centurionForceEdit() *Command {
	c := newOrder("edit", "Change a unit's sheet", visitors)
	force := centurionForceOption(c, "The force").required()
	tag := centurionForceUnit(c, force, "The unit").required()
	entry := centurionEntry(c)
	return c.does(func(o *order) (Reply, error) {
		s, err := centurionOwnForce(o, force.get(o))
		if err != nil {
			return Reply{}, err
		}
		unit, err := s.value.Index().Find(tag.get(o))
		if err != nil {
			return Reply{}, err
		}
		if entry(o) == (centurion.Entry{}) {
			return Reply{}, rules.Refuse("Say what changes: name:, armor:, shields:, weapons: or gear:.")
		}
		if unit, err = unit.With(entry(o)); err != nil {
			return Reply{}, err
		}
		s.value.Replace(unit)
		return centurionCard(s.value.Name+": "+unit.Label(), unit), centurionForces().put(o, s)
	})
}

func centurionForceRefit() *Command {
	c := newOrder("refit", "Make good battle damage and losses", gamemasters)
	force := centurionForceOption(c, "The force").required()
	tag := centurionForceUnit(c, force, "Default: all")
	return c.does(func(o *order) (Reply, error) {
		s, err := centurionForces().find(o, force.get(o))
		if err != nil {
			return Reply{}, err
		}
		var unit centurion.Sheet
		if typed := tag.or(o, "all"); !names.Same(typed, "all") {
			if unit, err = s.value.Index().Find(typed); err != nil {
				return Reply{}, err
			}
		}
		mended := s.value.Refit(unit.Tag)
		if len(mended) == 0 {
			return Reply{}, rules.Refuse("%s has no damage or losses to make good.", cmp.Or(string(unit.Tag), s.value.Name))
		}
		return say(plain("Refitted %s of ", rules.AllOf(mended)).bold("%s", s.value.Name).plain(".")), centurionForces().put(o, s)
	})
}

func centurionForceRemove() *Command {
	c := newOrder("remove", "Take out a unit, or delete the force", visitors)
	force := centurionForceOption(c, "The force").required()
	tag := centurionForceUnit(c, force, "The unit, or all").required()
	return c.does(func(o *order) (Reply, error) {
		s, err := centurionOwnForce(o, force.get(o))
		if err != nil {
			return Reply{}, err
		}
		if names.Same(tag.get(o), "all") {
			return say(plain("Deleted the Centurion force ").bold("%s", s.value.Name).plain(". ").code("/undo").plain(" brings it back.")), centurionForces().remove(o, s.id)
		}
		unit, err := s.value.Index().Find(tag.get(o))
		s.value.Remove(unit.Tag)
		return say(plain("Took %s out of ", unit.Label()).bold("%s", s.value.Name).plain(".")), cmp.Or(err, centurionForces().put(o, s))
	})
}

func centurionForceShow() *Command {
	c := newLookUp("show", "A force's sheets, or the list of forces", visitors)
	force := centurionForceOption(c, "The force")
	return c.shows(func(o *order) (Reply, error) {
		if !force.given(o) {
			return centurionForceList(o)
		}
		s, err := centurionForces().find(o, force.get(o))
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: s.value.Name + ": " + rules.Count(len(s.value.Units), "unit"), Footer: centurionSampleFooter(s.value.Units...)}
		for _, unit := range s.value.Units {
			reply.field(unit.Label(), centurionCard("", unit).Lines...)
		}
		return reply, nil
	})
}

func centurionForceList(o *order) (Reply, error) {
	all, err := centurionForces().visible(o)
	reply := Reply{Title: "Centurion forces"}
	for _, s := range all {
		reply.add(bold("%s", s.value.Name).plain(": %s", rules.Count(len(s.value.Units), "unit")))
	}
	if len(all) == 0 {
		reply.add(plain("None yet. Begin one with ").code("/centurion force add").plain("."))
	}
	return reply, err
}
