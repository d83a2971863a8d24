package forces

import (
	"cmp"
	"strconv"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/liaison"
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// editsForce completes an order that changes one force. Unless the command is
// for gamemasters alone, the force's owner may give it too.
func editsForce(c *slash.Command, which slash.Input[string], edit func(*slash.Call, *game.ForceSheet) (slash.Reply, error)) *slash.Command {
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnForce(call.Session, which.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return edit(call, s)
	})
}

// saveAndReport stores a force, and then journals and answers with what was done to it.
func saveAndReport(call *slash.Call, s *game.ForceSheet, headline rules.Fact, details ...rules.Fact) (slash.Reply, error) {
	if err := game.Forces().Put(call.Session, s); err != nil {
		return slash.Reply{}, err
	}
	return call.Report(headline, details...)
}

// saveAndReportUnit is saveAndReport for a change to one unit, which it shows as it now is.
func saveAndReportUnit(call *slash.Call, s *game.ForceSheet, u *force.Unit, headline rules.Fact) (slash.Reply, error) {
	listUnits(call, u)
	reply, err := saveAndReport(call, s, headline)
	reply.Add(cards.ForceUnitLines(call, u)...)
	return reply, err
}

// refuseUnderRepair keeps a unit from being discarded along with the money paid for its repair.
func refuseUnderRepair(call *slash.Call, u *force.Unit) error {
	if mark := cards.RepairMark(call.Campaign.Settings, u); mark != "" {
		return rules.Refuse("%s is %s. Use /repair cancel first, which refunds the work.", u.Label(), mark)
	}
	return nil
}

func forceReroll() *slash.Command {
	c := slash.NewOrder("reroll", "Roll one slot again on its column, keeping the tag and pilot", slash.Gamemasters).Public()
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "The unit's tag, such as A2").Required()
	weight := slash.Choice(c, "weight", "Another weight class for the slot", unit.Classes()...)
	return editsForce(c, which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		f := &s.Value
		u, err := f.Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		g, err := game.ForceGenerator(call.Session)
		if err := cmp.Or(err, refuseUnderRepair(call, u)); err != nil {
			return slash.Reply{}, err
		}
		rerolled := Rerolled{Force: game.ForceRef(s), Was: u.Mention()}
		if err := g.Reroll(u, weight.Get(call)); err != nil {
			return slash.Reply{}, err
		}
		rolls := game.RollLog(call.Viewer(), call.Rolls())
		for _, note := range g.Notes {
			call.Detail(rules.Event{Fact: note})
		}
		reply, err := saveAndReportUnit(call, s, u, rerolled)
		reply.Add(words.Lines(rolls...)...)
		return withRemarks(call, reply, g.Remarks, u), err
	})
}

func forceAdd() *slash.Command {
	c := slash.NewOrder("add", "Add a unit of your choice to a force", slash.Gamemasters).Public()
	which := options.Force(c, "The force")
	name := c.Text("unit", "The unit, such as AS7-D Atlas", slash.SearchLength).Required().CompletedBy(completeAddition)
	lance := c.Text("lance", "Its lance's letter (default: the last with room, or a new one)", 2)
	pilot := declarePilotOptions(c, "pilot")
	tons := c.Number("tons", "Its weight, if it is on no table and has no design here", 1, 200)
	kind := slash.Choice(c, "type", "Its kind, in that case (default: mech)", unit.Kinds()...)
	return editsForce(c, which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		f := &s.Value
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
		reply, err := saveAndReportUnit(call, s, u, UnitAdded{Force: game.ForceRef(s), Unit: u.Mention()})
		return withRemarks(call, reply, g.Remarks, u), err
	})
}

// completeAddition offers the designs at hand, and with no library the units on the tables too.
func completeAddition(call *slash.Call, typed string) ([]string, error) {
	designs, err := call.Designs()
	if err != nil {
		return nil, err
	}
	found, err := options.CompleteDesign(call, typed)
	if err != nil || designs.HasLibrary() {
		return found, err
	}
	tables, err := call.AssignmentTables()
	room := slash.MaxSuggestions - min(len(found), slash.MaxSuggestions/2)
	listed := force.NewDepot(tables, designs.Exact).Index().Suggest(typed, room)
	return append(listed, found...), err
}

func forceRemove() *slash.Command {
	c := slash.NewOrder("remove", "Take a unit out of a force", slash.Visitors).Public()
	which := options.Force(c, "The force")
	tag := options.ForceUnit(c, which, "The unit's tag, such as A2").Required()
	return editsForce(c, which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		f := &s.Value
		u, err := f.Find(tag.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if err := refuseUnderRepair(call, u); err != nil {
			return slash.Reply{}, err
		}
		removed := UnitRemoved{Force: game.ForceRef(s), Unit: u.Mention()}
		f.Remove(u.Tag)
		return saveAndReport(call, s, removed, StrengthLeft{Strength: f.Strength()})
	})
}

func forceRename() *slash.Command {
	c := slash.NewOrder("rename", "Rename a force, or one unit's pilot", slash.Visitors).Public()
	which := options.Force(c, "The force")
	name := c.Text("name", "The new name", slash.NameLength).Required()
	tag := options.ForceUnit(c, which, "A unit, to rename its pilot instead")
	return editsForce(c, which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		renamed := Renamed{Force: s.ID, Now: name.Get(call)}
		current := &s.Value.Name
		if tag.Given(call) {
			u, err := s.Value.Find(tag.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			if u.Pilot.Character != 0 {
				return slash.Reply{}, refuseCharacterPilot(u)
			}
			renamed.Unit = u.Tag
			current = &u.Pilot.Name
		}
		renamed.Was = *current
		*current = renamed.Now
		if err := game.Forces().Rename(call.Session, s); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(renamed)
	})
}

func forceReveal() *slash.Command {
	c := slash.NewOrder("reveal", "Let the players see a secret force", slash.Gamemasters).Public()
	which := options.Force(c, "The secret force")
	return editsForce(c, which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		f := &s.Value
		if !f.Secret {
			return slash.Reply{}, rules.Refuse("%s is no secret. /force show has its roster.", f.Name)
		}
		if err := game.RevealForce(call.Session, s); err != nil {
			return slash.Reply{}, err
		}
		if err := referee.OpenPastBattles(call.Session, s.ID); err != nil {
			return slash.Reply{}, err
		}
		revealed := Revealed{Force: game.ForceRef(s)}
		reply := roster(call, f, force.Remarks{})
		reply.Title = revealed.Words(call.Names()).String()
		listUnits(call, f.Units()...)
		return reply, call.Record(revealed)
	})
}

func forceDelete() *slash.Command {
	c := slash.NewOrder("delete", "Delete a force, after you confirm", slash.Visitors).Public()
	which := options.Force(c, "The force")
	// The button carries the force's id, so it cannot delete a later one of the same name.
	confirmed := c.Text("confirmed", "", slash.NameLength).Hidden()
	return editsForce(c, which, func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		f := &s.Value
		if err := liaison.MayDelete(call.Session, s); err != nil {
			return slash.Reply{}, err
		}
		id := strconv.FormatInt(int64(s.ID), 10)
		if confirmed.Get(call) != id {
			ask := slash.Say(words.Plain("Delete ").Bold("%s", f.Name).Plain(" (%s)?", f.Strength()))
			yes := slash.NewButton("Delete", "force delete").With(which.Name, f.Name).With(confirmed.Name, id)
			ask.Private = true
			ask.Buttons = []slash.Button{yes.Only(call.User.ID).Dangerous()}
			money, err := game.ForceAccount(s).Closing(call.Session)
			ask.Add(money...)
			return ask, err
		}
		closed, err := game.ForceAccount(s).Close(call.Session)
		if err := cmp.Or(err, liaison.WindUp(call.Session, s), game.Forces().Remove(call.Session, s.ID)); err != nil {
			return slash.Reply{}, err
		}
		return call.Report(Deleted{Force: game.ForceRef(s)}, closed...)
	})
}
