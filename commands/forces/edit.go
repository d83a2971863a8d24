package forces

import (
	"cmp"
	"strconv"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// editsForce completes an order that changes one force. Unless the command is
// for gamemasters alone, the force's owner may give it too.
func editsForce(c *slash.Command, which slash.Input[string], edit func(*slash.Call, *force.Force) (slash.Reply, error)) *slash.Command {
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnForce(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := edit(call, &s.Value)
		if err != nil {
			return slash.Reply{}, err
		}
		return reply, game.Forces().Put(call.Session, s)
	})
}

func forceReroll() *slash.Command {
	c := slash.NewOrder("reroll", "Roll one slot again on its column, keeping the tag and pilot", slash.Gamemasters).Public()
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "The unit's tag, such as A2").Required()
	weight := slash.Choice(c, "weight", "Another weight class for the slot", unit.Classes()...)
	return editsForce(c, which, func(call *slash.Call, f *force.Force) (slash.Reply, error) {
		u, err := f.Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		g, err := game.ForceGenerator(call.Session)
		if err := cmp.Or(err, cards.RefuseUnderRepair(call, u)); err != nil {
			return slash.Reply{}, err
		}
		was := u.Label()
		if err := g.Reroll(u, weight.Get(call)); err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(words.Plain("Rerolled %s of ", was).Bold("%s", f.Name).Plain("."))
		reply.Add(cards.ForceUnitLines(call, u)...)
		reply.Add(words.Lines(game.RollLog(call.Viewer, call.Rolls())...)...)
		return cards.WithForceRemarks(call, reply, g.Remarks, u), nil
	})
}

func forceAdd() *slash.Command {
	c := slash.NewOrder("add", "Add a unit of your choice to a force", slash.Gamemasters).Public()
	which := options.Force(c, "The force")
	name := c.Text("unit", "The unit, such as AS7-D Atlas", slash.SearchLength).Required().CompletedBy(completeForceAddition)
	lance := c.Text("lance", "Its lance's letter (default: the last with room, or a new one)", 2)
	pilot := declarePilotOptions(c, "pilot")
	tons := c.Number("tons", "Its weight, if it is on no table and has no design here", 1, 200)
	kind := slash.Choice(c, "type", "Its kind, in that case (default: mech)", unit.Kinds()...)
	return editsForce(c, which, func(call *slash.Call, f *force.Force) (slash.Reply, error) {
		g, err := game.ForceGenerator(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		wanted := force.Wanted{Name: name.Get(call), Kind: kind.Get(call), Tons: tons.Get(call)}
		chosen, err := g.Depot.Choose(wanted)
		if err != nil { // part of a name may still mean one of the library's
			design, unknown := call.FindDesign(wanted.Name)
			if unknown != nil {
				return slash.Reply{}, err
			}
			chosen = force.Unit{Name: design.Name(), Tons: design.Tons, Design: design}
		}
		chosen.Pilot = force.Pilot{Gunnery: force.UsualGunnery, Piloting: force.UsualPiloting}
		pilot.apply(call, &chosen.Pilot)
		u, err := f.Add(chosen, lance.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f.NamePilots(g.Dice)
		reply := slash.Say(words.Plain("Added %s to ", u.Label()).Bold("%s", f.Name).Plain("."))
		reply.Add(cards.ForceUnitLines(call, u)...)
		return cards.WithForceRemarks(call, reply, g.Remarks, u), nil
	})
}

// completeForceAddition offers the designs at hand, and with no library the units on the tables too.
func completeForceAddition(call *slash.Call, typed string) ([]string, error) {
	designs, err := call.Designs()
	if err != nil {
		return nil, err
	}
	found, err := options.CompleteDesign(call, typed)
	if err != nil || designs.HasLibrary() {
		return found, err
	}
	tables, err := call.AssignmentTables()
	listed := force.NewDepot(tables, designs.Exact).Index().Suggest(typed, slash.MaxSuggestions-min(len(found), slash.MaxSuggestions/2))
	return append(listed, found...), err
}

func forceRemove() *slash.Command {
	c := slash.NewOrder("remove", "Take a unit out of a force", slash.Visitors).Public()
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "The unit's tag, such as A2").Required()
	return editsForce(c, which, func(call *slash.Call, f *force.Force) (slash.Reply, error) {
		u, err := f.Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := cards.RefuseUnderRepair(call, u); err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(words.Plain("Removed %s from ", u.Label()).Bold("%s", f.Name).Plain("."))
		f.Remove(u.Tag)
		reply.Add(words.Plain("It now has %s.", cards.ForceStrength(f)))
		return reply, nil
	})
}

func forceRename() *slash.Command {
	c := slash.NewOrder("rename", "Rename a force, or one unit's pilot", slash.Visitors).Public()
	which := options.Force(c, "The force")
	name := c.Text("name", "The new name", slash.NameLength).Required()
	tag := options.ForceUnit(c, which, "A unit, to rename its pilot instead")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnForce(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		renamed := &s.Value.Name
		if tag.Given(call) {
			u, err := s.Value.Find(tag.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			if u.Pilot.Character != 0 {
				return slash.Reply{}, refuseCharacterPilot(u)
			}
			renamed = &u.Pilot.Name
		}
		reply := slash.Say(words.Plain("%s is now ", *renamed).Bold("%s", name.Get(call)).Plain("."))
		*renamed = name.Get(call)
		return reply, game.Forces().Rename(call.Session, s)
	})
}

func forceReveal() *slash.Command {
	c := slash.NewOrder("reveal", "Let the players see a secret force", slash.Gamemasters).Public()
	which := options.Force(c, "The secret force")
	return editsForce(c, which, func(call *slash.Call, f *force.Force) (slash.Reply, error) {
		if !f.Secret {
			return slash.Reply{}, rules.Refuse("%s is no secret. /force show has its roster.", f.Name)
		}
		f.Secret, call.Audience = false, rules.Everyone()
		reply := cards.ForceRoster(call, f, force.Remarks{})
		reply.Title = f.Name + " is revealed"
		return reply, nil
	})
}

func forceDelete() *slash.Command {
	c := slash.NewOrder("delete", "Delete a force, after you confirm", slash.Visitors).Public()
	which := options.Force(c, "The force")
	// The button carries the force's id, so it cannot delete a later one of the same name.
	confirmed := c.Text("confirmed", "", slash.NameLength).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnForce(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		f, id := &s.Value, strconv.FormatInt(int64(s.ID), 10)
		if confirmed.Get(call) != id {
			ask := slash.Say(words.Plain("Delete ").Bold("%s", f.Name).Plain(" (%s)?", cards.ForceStrength(f)))
			yes := slash.NewButton("Delete", "force delete").With(which.Name, f.Name).With(confirmed.Name, id)
			ask.Private, ask.Buttons = true, []slash.Button{yes.Only(call.User.ID).Dangerous()}
			money, err := game.ForceAccount(s).Closing(call.Session)
			ask.Add(money...)
			return ask, err
		}
		return slash.Say(words.Plain("Deleted the force ").Bold("%s", f.Name).Plain(".")), game.Forces().Remove(call.Session, s.ID)
	})
}
