package commands

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
	"adjutant/store"
)

func forceTopic() topic {
	return topic{name: "Forces", commands: []*Command{
		group("force", "Roll, keep and exchange forces", forceRoll(), forceShow(), forceList(), forceReroll(), forceAdd(), forceRemove(),
			forceRename(), forceAssign(), forcePilot(), forceRefit(), forceReveal(), forceDelete(), forceImport(), forceExport()),
		group("table", "The assignment tables that forces are rolled on", tableShow(), tableImport(), tableRemove()),
	}, restored: refitRestored}
}

type forceSheet = sheet[force.Force]

func forces() shelf[force.Force] {
	return shelf[force.Force]{kind: "force", noun: "force", limit: 300, cover: func(f force.Force) cover {
		return cover{name: f.Name, audience: f.Audience()}
	}}
}

// force declares the option that names a force.
func (c *Command) force(summary string) option[string] {
	return c.text("force", summary, searchLength).required().completedBy(forces().complete)
}

// findForce reads a force that the asker may see, with its characters as they are today.
func findForce(o *order, typed string) (*forceSheet, error) {
	s, err := forces().find(o, typed)
	if err != nil {
		return nil, err
	}
	return s, seatCharacters(o, &s.value)
}

// seatCharacters copies each character's name, skills and player to its unit.
// One that has been deleted leaves an ordinary pilot behind.
func seatCharacters(o *order, f *force.Force) error {
	for _, u := range f.Units() {
		if u.Pilot.Character == 0 {
			continue
		}
		s, err := characters().get(o, u.Pilot.Character)
		if err != nil {
			return err
		}
		if s == nil {
			u.Pilot.Character = 0
			continue
		}
		c, figures := &s.value, o.campaign.Settings.House
		u.Pilot.Name, u.Pilot.Gunnery, u.Pilot.Piloting, u.Player = c.Name, c.Gunnery(figures), c.Piloting(figures), c.Player
		u.Pilot.Kills = c.Kills
	}
	return nil
}

// forceGenerator rolls on the campaign's tables, with the order's dice as its audience now stands.
func forceGenerator(o *order) (*force.Generator, error) {
	tables, err := o.assignmentTables()
	if err != nil {
		return nil, err
	}
	designs, err := o.designs()
	if err != nil {
		return nil, err
	}
	depot := force.NewDepot(tables, designs.exact)
	return &force.Generator{Depot: depot, Figures: o.campaign.Settings.House, Dice: o.dice(), Year: o.today().Year()}, nil
}

// rollRide rolls one unit on the Federated Suns table. With no class, the lance type table gives one.
func rollRide(o *order, whom string, rating regiment.Rating, class unit.Class, vehicle bool) (force.Unit, force.Remarks, error) {
	g, err := forceGenerator(o)
	if err != nil {
		return force.Unit{}, force.Remarks{}, err
	}
	if class == "" {
		class = g.RollWeight(whom+" weight", 0)
	}
	u, err := g.RollUnit(whom, force.Origin{Table: regiment.FederatedSuns, Heading: force.Heading{Rating: rating, Vehicle: vehicle, Class: class}})
	return u, g.Remarks, err
}

// forceKeeping holds the options that say whose a new force is and what it is called.
type forceKeeping struct {
	name, detachment option[string]
	secret           option[bool]
	player           option[Person]
}

func (c *Command) forceKeeping() forceKeeping {
	return forceKeeping{
		name:       c.text("name", "What to call the force", nameLength),
		secret:     c.flag("secret", "Keep it from the players (gamemasters only)"),
		player:     c.person("player", "The player whose force it is (gamemasters only)"),
		detachment: c.text("detachment", "A part of the regiment with rules of its own", searchLength).completedBy(completeForceDetachment),
	}
}

func completeForceDetachment(o *order, typed string) ([]string, error) {
	r, _ := findRegiment(o, o.request.Options["regiment"].Text) // with no regiment yet, there is nothing to offer
	return names.Among("detachment", r.Detachments).Suggest(typed, maxSuggestions), nil
}

// admit checks who may ask for what, and makes the order secret before any die is rolled.
func (k forceKeeping) admit(o *order) error {
	if (k.secret.get(o) || k.player.given(o) && k.player.get(o).ID != o.user.ID) && !o.viewer.Gamemaster {
		return rules.Refuse("Only a campaign's gamemaster can make a force secret or give it to someone else. Leave out secret and player.")
	}
	if k.secret.get(o) {
		o.audience = rules.Gamemasters()
	}
	if o.audience.Secret() && k.player.given(o) {
		return rules.Refuse("No player can see a secret force, so it cannot be a player's. Leave out player.")
	}
	return nil
}

// keep names a new force and stores it. The usual name gets a number if it is taken.
func (k forceKeeping) keep(o *order, f *force.Force, r regiment.Regiment, usualName string) (err error) {
	if k.detachment.given(o) && r.Name == "" {
		return rules.Refuse("A detachment is part of a regiment. Name the regiment too.")
	}
	if f.Detachment, err = r.FindDetachment(k.detachment.get(o)); err != nil {
		return err
	}
	// A secret force is named apart, so that the number of an open one does not give it away.
	if f.Secret = o.audience.Secret(); f.Secret {
		usualName = "Opposing " + usualName
	}
	titles, err := forces().titles(o)
	if err != nil {
		return err
	}
	usualName = rules.Excerpt(usualName, nameLength)
	f.Name = k.name.or(o, usualName)
	for n := 2; !k.name.given(o) && slices.ContainsFunc(titles, func(t store.Sheet) bool { return names.Same(t.Name, f.Name) }); n++ {
		f.Name = fmt.Sprintf("%s %d", usualName, n)
	}
	if o.books == nil {
		return nil
	}
	if k.player.given(o) || !o.viewer.Gamemaster {
		f.Owner = cmp.Or(k.player.get(o).ID, o.user.ID)
		if err := o.campaign.Members.Join(f.Owner); err != nil {
			return err
		}
	}
	_, err = forces().add(o, *f)
	return err
}

func forceShow() *Command {
	c := newLookUp("show", "A force's roster, or one unit's record sheet", visitors)
	which := c.force("The force")
	tag := c.forceUnit(which, "One unit, to see its record sheet")
	return c.shows(func(o *order) (Reply, error) {
		s, err := findForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		if !tag.given(o) {
			return forceRoster(o, &s.value, force.Remarks{}), nil
		}
		u, err := s.value.Find(tag.get(o))
		if err != nil {
			return Reply{}, err
		}
		return forceUnitSheet(o, &s.value, u), nil
	})
}

func forceList() *Command {
	return newLookUp("list", "The campaign's forces", visitors).shows(func(o *order) (Reply, error) {
		all, err := forces().visible(o)
		reply := Reply{Title: "Forces"}
		for _, s := range all {
			reply.add(bold("%s", s.value.Name).plain(": %s", forceSummary(o, &s.value)))
		}
		if len(all) == 0 {
			reply.add(plain("None yet. Make one with ").code("/force roll").plain(" or ").code("/force import").plain("."))
		}
		return reply, err
	})
}

// forceUnit declares the option that names one unit of the force that another option names.
func (c *Command) forceUnit(which option[string], summary string) option[string] {
	return c.text("unit", summary, searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		s, err := findForce(o, which.get(o))
		if err != nil {
			s = &forceSheet{} // no force has been picked yet
		}
		return s.value.Index().Suggest(typed, maxSuggestions), nil
	})
}
