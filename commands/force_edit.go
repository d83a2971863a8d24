package commands

import (
	"cmp"
	"strconv"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/unit"
)

// editsForce completes an order that changes one force. Unless the command is
// for gamemasters alone, the force's owner may give it too.
func (c *Command) editsForce(which option[string], edit func(*order, *force.Force) (Reply, error)) *Command {
	return c.does(func(o *order) (Reply, error) {
		s, err := ownForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		reply, err := edit(o, &s.value)
		if err != nil {
			return Reply{}, err
		}
		return reply, forces().put(o, s)
	})
}

func ownForce(o *order, typed string) (*forceSheet, error) {
	s, err := findForce(o, typed)
	if err == nil && !o.viewer.Gamemaster && s.value.Owner != o.user.ID {
		return nil, rules.Refuse("%s is not your force. Ask a gamemaster to use /%s.", s.value.Name, o.request.Command)
	}
	return s, err
}

func forceReroll() *Command {
	c := newOrder("reroll", "Roll one slot again on its column, keeping the tag and pilot", gamemasters)
	which := c.force("The force")
	tag := c.forceUnit(which, "The unit's tag, such as A2").required()
	weight := choice(c, "weight", "Another weight class for the slot", unit.Classes()...)
	return c.editsForce(which, func(o *order, f *force.Force) (Reply, error) {
		u, err := f.Find(tag.get(o))
		if err != nil {
			return Reply{}, err
		}
		g, err := forceGenerator(o)
		if err := cmp.Or(err, refuseUnderRepair(o, u)); err != nil {
			return Reply{}, err
		}
		was := u.Label()
		if err := g.Reroll(u, weight.get(o)); err != nil {
			return Reply{}, err
		}
		reply := say(plain("Rerolled %s of ", was).bold("%s", f.Name).plain("."))
		reply.add(forceUnitLines(o, u)...)
		reply.add(plainLines(rollLog(o.viewer, o.rolls())...)...)
		return withForceRemarks(o, reply, g.Remarks, u), nil
	})
}

func forceAdd() *Command {
	c := newOrder("add", "Add a unit of your choice to a force", gamemasters)
	which := c.force("The force")
	name := c.text("unit", "The unit, such as AS7-D Atlas", searchLength).required().completedBy(completeForceAddition)
	lance := c.text("lance", "Its lance's letter (default: the last with room, or a new one)", 2)
	pilot := c.forcePilotOptions("pilot")
	tons := c.number("tons", "Its weight, if it is on no table and has no design here", 1, 200)
	kind := choice(c, "type", "Its kind, in that case (default: mech)", unit.Kinds()...)
	return c.editsForce(which, func(o *order, f *force.Force) (Reply, error) {
		g, err := forceGenerator(o)
		if err != nil {
			return Reply{}, err
		}
		wanted := force.Wanted{Name: name.get(o), Kind: kind.get(o), Tons: tons.get(o)}
		chosen, err := g.Depot.Choose(wanted)
		if err != nil { // part of a name may still mean one of the library's
			design, unknown := o.findDesign(wanted.Name)
			if unknown != nil {
				return Reply{}, err
			}
			chosen = force.Unit{Name: design.Name(), Tons: design.Tons, Design: design}
		}
		chosen.Pilot = force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}
		pilot.apply(o, &chosen.Pilot)
		u, err := f.Add(chosen, lance.get(o))
		if err != nil {
			return Reply{}, err
		}
		f.NamePilots(g.Dice)
		reply := say(plain("Added %s to ", u.Label()).bold("%s", f.Name).plain("."))
		reply.add(forceUnitLines(o, u)...)
		return withForceRemarks(o, reply, g.Remarks, u), nil
	})
}

// completeForceAddition offers the designs at hand, and with no library the units on the tables too.
func completeForceAddition(o *order, typed string) ([]string, error) {
	designs, err := o.designs()
	if err != nil {
		return nil, err
	}
	found, err := completeDesign(o, typed)
	if err != nil || designs.hasLibrary() {
		return found, err
	}
	tables, err := o.assignmentTables()
	listed := force.NewDepot(tables, designs.exact).Index().Suggest(typed, maxSuggestions-min(len(found), maxSuggestions/2))
	return append(listed, found...), err
}

func forceRemove() *Command {
	c := newOrder("remove", "Take a unit out of a force", visitors)
	which := c.force("The force")
	tag := c.forceUnit(which, "The unit's tag, such as A2").required()
	return c.editsForce(which, func(o *order, f *force.Force) (Reply, error) {
		u, err := f.Find(tag.get(o))
		if err != nil {
			return Reply{}, err
		}
		if err := refuseUnderRepair(o, u); err != nil {
			return Reply{}, err
		}
		reply := say(plain("Removed %s from ", u.Label()).bold("%s", f.Name).plain("."))
		f.Remove(u.Tag)
		reply.add(plain("It now has %s.", forceStrength(f)))
		return reply, nil
	})
}

func forceRename() *Command {
	c := newOrder("rename", "Rename a force, or one unit's pilot", visitors)
	which := c.force("The force")
	name := c.text("name", "The new name", nameLength).required()
	tag := c.forceUnit(which, "A unit, to rename its pilot instead")
	return c.does(func(o *order) (Reply, error) {
		s, err := ownForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		renamed := &s.value.Name
		if tag.given(o) {
			u, err := s.value.Find(tag.get(o))
			if err != nil {
				return Reply{}, err
			}
			if u.Pilot.Character != 0 {
				return Reply{}, refuseCharacterPilot(u)
			}
			renamed = &u.Pilot.Name
		}
		reply := say(plain("%s is now ", *renamed).bold("%s", name.get(o)).plain("."))
		*renamed = name.get(o)
		return reply, forces().rename(o, s)
	})
}

func forceReveal() *Command {
	c := newOrder("reveal", "Let the players see a secret force", gamemasters)
	which := c.force("The secret force")
	return c.editsForce(which, func(o *order, f *force.Force) (Reply, error) {
		if !f.Secret {
			return Reply{}, rules.Refuse("%s is no secret. /force show has its roster.", f.Name)
		}
		f.Secret, o.audience = false, rules.Everyone()
		reply := forceRoster(o, f, force.Remarks{})
		reply.Title = f.Name + " is revealed"
		return reply, nil
	})
}

func forceDelete() *Command {
	c := newOrder("delete", "Delete a force, after you confirm", visitors)
	which := c.force("The force")
	// The button carries the force's id, so it cannot delete a later one of the same name.
	confirmed := c.text("confirmed", "", nameLength).hidden()
	return c.does(func(o *order) (Reply, error) {
		s, err := ownForce(o, which.get(o))
		if err != nil {
			return Reply{}, err
		}
		f, id := &s.value, strconv.FormatInt(int64(s.id), 10)
		if confirmed.get(o) != id {
			ask := say(plain("Delete ").bold("%s", f.Name).plain(" (%s)?", forceStrength(f)))
			yes := button("Delete", "force delete").with(which.Name, f.Name).with(confirmed.Name, id)
			ask.Private, ask.Buttons = true, []Button{yes.only(o.user.ID).dangerous()}
			money, err := forceAccount(s).closing(o)
			ask.add(money...)
			return ask, err
		}
		return say(plain("Deleted the force ").bold("%s", f.Name).plain(".")), forces().remove(o, s.id)
	})
}
