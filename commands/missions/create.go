package missions

import (
	"fmt"
	"strconv"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mission"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/typed"
)

// longestForm is the most that one blank of a form holds.
const longestForm = 4000

func mapOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("map", summary, slash.SearchLength).CompletedBy(options.CompleteHexMap)
}

func createCommand() *slash.Command {
	c := slash.NewOrder("create", "Make a mission of your own, to change by its buttons", slash.Gamemasters)
	name := c.Text("name", "What to call it", mission.LongestName).Required().Secret()
	from := missionOption(c, "from", "The mission to copy (default: a plain fight with no pay)")
	briefing := c.Text("briefing", "What the players are told", mission.LongestBriefing).Secret()
	mapName := mapOption(c, "The map")
	conditions := options.Conditions(c, "Such as: night, heavy rain, -40 C")
	turns := c.Number("turns", "The last turn", 1, mission.MostTurns)
	players := slash.Choice(c, "players", "The side that the players take", battle.Roles()...)
	strength := c.Number("strength", "The enemy's Battle Value, as a percentage of the players'",
		mission.LeastStrength, mission.MostStrength)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		var m mission.Mission
		if from.Given(call) {
			model, err := find(call, from.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			m = model.Value
		}
		m = m.Lasting(turns.Get(call))
		m.Name = name.Get(call)
		m.Briefing = briefing.Or(call, m.Briefing)
		m.Map = mapName.Or(call, m.Map)
		m.Conditions = mission.Conditions(conditions.Or(call, string(m.Conditions)))
		m.Players = players.Or(call, m.Players)
		m.Strength = mission.Percent(strength.Or(call, int(m.Strength)))
		return save(call, &entry{Value: m})
	})
}

// changing declares which of the campaign's own missions a tap is for, and makes a handler of a change to it.
func changing(c *slash.Command, change func(*slash.Call, *mission.Mission) error) *slash.Command {
	which := c.Text("mission", "", mission.LongestName).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		all, err := index(call)
		if err != nil {
			return slash.Reply{}, err
		}
		found, ok := all.Exact(which.Get(call))
		if !ok || found.ID == 0 {
			return slash.Reply{}, rules.Refuse("That mission has been renamed or deleted. Open it again with /mission show.")
		}
		if err := change(call, &found.Value); err != nil {
			return slash.Reply{}, err
		}
		return save(call, found)
	})
}

// editCommand takes the forms of a mission's card. A blank that is emptied clears
// its field, so each form is told from the others by a blank that it cannot do without.
func editCommand() *slash.Command {
	c := slash.NewOrder("edit", "Change a mission by a form", slash.Gamemasters)
	name, briefing := c.Text("name", "", mission.LongestName), c.Text("briefing", "", mission.LongestBriefing)
	mapName, conditions := c.Text("map", "", slash.NameLength), c.Text("conditions", "", options.ListLength)
	turns, strength := c.Text("turns", "", slash.AmountLength), c.Text("strength", "", slash.AmountLength)
	players := c.Text("players", "", slash.AmountLength)
	side, text := slash.Choice(c, "side", "", battle.Roles()...), c.Text("text", "", longestForm)
	return changing(c, func(call *slash.Call, m *mission.Mission) (err error) {
		switch {
		case name.Given(call):
			m.Name, m.Briefing = name.Get(call), briefing.Get(call)
			return nil
		case text.Given(call):
			*m.Side(side.Get(call)), err = mission.ReadSide(text.Get(call))
			return err
		}
		last, err := typed.UpTo(turns.Or(call, "0"), mission.MostTurns)
		if err != nil {
			return err
		}
		*m = m.Lasting(last)
		m.Map, m.Conditions, m.Turns = mapName.Get(call), mission.Conditions(conditions.Get(call)), last
		m.Players, err = sideNamed(players.Get(call))
		if err != nil {
			return err
		}
		m.Strength, err = mission.ParsePercent(strength.Get(call))
		return err
	})
}

func sideNamed(text string) (regiment.Role, error) {
	return names.Among("side", battle.Roles()).Find(text)
}

// offerChanges adds the forms and menus by which every part of a mission is changed.
func offerChanges(m mission.Mission, reply *slash.Reply) {
	edit := func(label string) slash.Button {
		return slash.NewButton(label, "mission edit").With("mission", m.Name).InPlace()
	}
	last := ""
	if m.Turns > 0 {
		last = strconv.Itoa(m.Turns)
	}
	reply.Buttons = append(reply.Buttons,
		edit("Briefing").Asking("Name and briefing",
			slash.Blank{Option: "name", Label: "Its name", Filled: m.Name},
			slash.Blank{Option: "briefing", Label: "The briefing", Filled: m.Briefing, Optional: true}),
		edit("Ground").Asking("Ground and odds",
			slash.Blank{Option: "map", Label: "The map", Filled: m.Map},
			slash.Blank{Option: "conditions", Label: "Conditions, such as night", Filled: string(m.Conditions), Optional: true},
			slash.Blank{Option: "turns", Label: "The last turn", Filled: last, Optional: true},
			slash.Blank{Option: "players", Label: "The players' side: attacker or defender", Filled: string(m.Players)},
			slash.Blank{Option: "strength", Label: "The enemy's share of the players' BV", Filled: fmt.Sprint(m.Strength, "%")}))
	for _, role := range battle.Roles() {
		if text, err := mission.WriteSide(*m.Side(role)); err == nil && len(text) <= longestForm {
			whole := slash.Blank{Option: "text", Label: "As in a mission's file", Filled: text}
			reply.Buttons = append(reply.Buttons, edit("The "+string(role)).With("side", string(role)).Asking("The "+string(role), whole))
		}
	}
	reply.Menus = []slash.Menu{addMenu(m), removeMenu(m)}
}
