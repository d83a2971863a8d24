package missions

import (
	"cmp"
	"slices"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
	"adjutant/rules/typed"
)

// What can be added to a side, besides an objective with each goal.
const (
	reinforcements = "reinforcements"
	ambush         = "ambush"
)

// addMenu has a form for each thing that can be added, filled in with something that would do.
func addMenu(m mission.Mission) slash.Menu {
	menu := slash.NewMenu("Add…")
	add := func(what, label, note string, side regiment.Role, blanks ...slash.Blank) {
		whose := slash.Blank{Option: "side", Label: "For the attacker or the defender", Filled: string(side)}
		button := slash.NewButton(label, "mission add").With("mission", m.Name).With("what", what)
		menu.Entries = append(menu.Entries, button.Asking(label, append(blanks, whose)...).Entry(note))
	}
	for _, o := range []struct {
		goal                    mission.Goal
		label, note, asks, such string
	}{
		{mission.Destroy, "Destroy", "A unit, a share of the enemy, or buildings", "A unit, a share, or the buildings' hexes", "heaviest"},
		{mission.Hold, "Hold", "Outnumber the enemy at some places for 3 turns", "Hexes, or spots such as far left", "centre"},
		{mission.Reach, "Reach", "Get units off the far edge, or to a lift", "A share of the side, or a lift's hex", "half"},
		{mission.Scan, "Scan", "End a turn near places or a unit", "Hexes, spots, or a unit", "far left, far right"},
		{mission.Escort, "Escort", "Get one unit off the far edge", "Heaviest, lightest, fastest or slowest", "slowest"},
		{mission.Capture, "Capture", "Carry a prize home, or corner a unit", "The prize's hex or spot, or a unit", "far centre"},
		{mission.Survive, "Survive", "Keep units in the fight", "A share of the side, or a unit", "half"},
	} {
		add(string(o.goal), o.label, o.note, m.Players,
			slash.Blank{Option: "aim", Label: o.asks, Filled: o.such},
			slash.Blank{Option: "name", Label: "What the briefing calls it", Optional: true},
			slash.Blank{Option: "pay", Label: "What it pays", Filled: "100,000", Optional: true},
			slash.Blank{Option: "main", Label: "Is it needed to win? Yes or no", Filled: "no"})
	}
	share := slash.Blank{Option: "share", Label: "How much of the force", Filled: "half"}
	add(reinforcements, "Reinforcements", "Part of a force comes late, in secret", m.Players.Opponent(), share,
		slash.Blank{Option: "turn", Label: "On which turn, or between which: 3-5", Filled: "3"},
		slash.Blank{Option: "edge", Label: "By which edge: home, enemy, flank, north…", Filled: "home"})
	add(ambush, "Ambush", "Part of a force begins hidden", m.Players.Opponent(), share,
		slash.Blank{Option: "aim", Label: "Near which hexes or spots", Filled: "centre"},
		slash.Blank{Option: "mines", Label: "How many minefields", Optional: true})
	return menu
}

// addForm holds the blanks of addMenu's forms.
type addForm struct {
	what, aim, name, pay, main, share, turn, edge, mines slash.Input[string]
}

func addCommand() *slash.Command {
	c := slash.NewOrder("add", "Add an objective, reinforcements or an ambush to a mission", slash.Gamemasters)
	blank := func(name string) slash.Input[string] { return c.Text(name, "", slash.NameLength) }
	side := blank("side")
	form := addForm{
		what: blank("what"), aim: blank("aim"), name: blank("name"), pay: blank("pay"), main: blank("main"),
		share: blank("share"), turn: blank("turn"), edge: blank("edge"), mines: blank("mines"),
	}
	return changing(c, func(call *slash.Call, m *mission.Mission) error {
		role, err := sideNamed(side.Get(call))
		switch what := form.what.Get(call); {
		case err != nil:
			return err
		case what == reinforcements:
			return form.addWave(call, m.Side(role))
		case what == ambush:
			return form.setAmbush(call, m.Side(role))
		}
		return form.addObjective(call, m.Side(role))
	})
}

func (f addForm) addObjective(call *slash.Call, side *mission.Side) error {
	pay, badPay := typed.Amount(f.pay.Or(call, "0"))
	main, badAnswer := typed.YesNo(f.main.Get(call))
	o, badAim := mission.Objective{Goal: mission.Goal(f.what.Get(call)), Name: f.name.Get(call), Pay: pay}.Aimed(f.aim.Get(call))
	side.Add(o, main)
	return cmp.Or(badAim, badPay, badAnswer)
}

func (f addForm) addWave(call *slash.Call, side *mission.Side) error {
	share, badShare := mission.ParsePercent(f.share.Get(call))
	edge, badEdge := mission.ParseEdge(f.edge.Get(call))
	turns, badTurn := typed.Numbers(f.turn.Get(call), mission.MostTurns)
	if err := cmp.Or(badShare, badTurn, badEdge); err != nil || len(turns) == 0 {
		return cmp.Or(err, rules.Refuse("Say on which turn they come, such as 3."))
	}
	wave := mission.Wave{Share: share, Turn: slices.Min(turns), Edge: edge}
	if len(turns) > 1 {
		wave.Latest = slices.Max(turns)
	}
	side.Reinforcements = append(side.Reinforcements, wave)
	return nil
}

func (f addForm) setAmbush(call *slash.Call, side *mission.Side) error {
	share, badShare := mission.ParsePercent(f.share.Get(call))
	near, badPlace := mission.ParsePlaces(f.aim.Get(call))
	mines, badMines := typed.Whole(f.mines.Or(call, "0"))
	side.Ambush = mission.Ambush{Share: share, Near: near, Mines: mines}
	return cmp.Or(badShare, badPlace, badMines)
}

func removeMenu(m mission.Mission) slash.Menu {
	const longestLabel = 100
	menu := slash.NewMenu("Take out…")
	for _, role := range battle.Roles() {
		for _, part := range m.Side(role).Parts() {
			button := slash.NewButton(rules.Excerpt(part.Text, longestLabel), "mission remove").
				With("mission", m.Name).With("side", string(role)).With("part", part.Text)
			menu.Entries = append(menu.Entries, button.Entry("The "+string(role)+"'s"))
		}
	}
	return menu
}

func removeCommand() *slash.Command {
	c := slash.NewOrder("remove", "Take a part out of a mission", slash.Gamemasters)
	role, text := slash.Choice(c, "side", "", battle.Roles()...), c.Text("part", "", longestForm)
	return changing(c, func(call *slash.Call, m *mission.Mission) error {
		side := m.Side(role.Get(call))
		for _, part := range side.Parts() {
			if part.Text == text.Get(call) {
				*side = part.Without
				return nil
			}
		}
		return rules.Refuse("That is no longer part of the mission.")
	})
}
