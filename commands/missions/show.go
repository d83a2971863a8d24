package missions

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

func showCommand() *slash.Command {
	c := slash.NewLookUp("show", "A mission's briefing and objectives, or the list of missions", slash.Visitors)
	which := missionOption(c, "mission", "Which one (default: that of the battle here, or else the list)")
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		if which.Given(call) {
			found, err := find(call, which.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			return card(call, found), nil
		}
		all, err := game.KnownMissions(call.Session)
		if b, none := turns.BattleHere(call); none == nil && turns.MissionOf(b.Battle) != nil {
			reply := slash.Reply{Title: b.Name, Menus: list(all).Menus}
			turns.AddObjectives(b.Battle, &reply)
			return reply, err
		}
		return list(all), err
	})
}

// list names the missions by kind, with menus to open one.
func list(all []*entry) slash.Reply {
	reply := slash.Reply{Title: "Missions"}
	for _, kind := range mission.Kinds() {
		var titles []string
		for _, e := range all {
			if e.Value.Kind == kind {
				titles = append(titles, e.Value.Name)
			}
		}
		if len(titles) > 0 {
			reply.Add(words.Bold("%s:", kind).Plain(" %s", strings.Join(titles, " · ")))
		}
	}
	const mostMenus = 4
	for some := range slices.Chunk(all[:min(len(all), mostMenus*slash.MaxEntries)], slash.MaxEntries) {
		menu := slash.NewMenu("Read a briefing…")
		for _, e := range some {
			open := slash.NewButton(e.Value.Name, "mission show").With("mission", e.Value.Name)
			menu.Entries = append(menu.Entries, open.Entry(cards.JoinFilled(" · ", string(e.Value.Kind), e.Value.Map)))
		}
		reply.Menus = append(reply.Menus, menu)
	}
	return reply
}

// card shows a mission before any battle. Only a gamemaster gets its secrets, and the means to change it.
func card(call *slash.Call, e *entry) slash.Reply {
	m, gamemaster := e.Value, call.Viewer().Gamemaster
	if !gamemaster {
		m = m.SeenBy()
	}
	reply := slash.Reply{Title: m.Name, Footer: "Missions and their pay are house rules."}
	if m.Briefing != "" {
		reply.Add(words.Lines(strings.Split(m.Briefing, "\n")...)...)
	}
	limit := ""
	if m.Turns > 0 {
		limit = rules.Count(m.Turns, "turn")
	}
	reply.AddField("The ground",
		words.Plain("%s", cards.JoinFilled(" · ", string(m.Kind), m.Map, string(m.Conditions), limit)),
		words.Plain("The players are the %s, against %d%% of their own Battle Value.", m.Players, m.Strength))
	for _, role := range battle.Roles() {
		reply.AddField("The "+string(role), sideLines(m, role)...)
	}
	if gamemaster {
		offer(e, &reply)
	}
	return reply
}

func sideLines(m mission.Mission, role regiment.Role) (lines []words.Text) {
	for _, o := range m.Objectives() {
		if o.Side == role {
			lines = append(lines, mission.Score{Objective: o}.Brief())
		}
	}
	for _, secret := range m.Side(role).Secrets() {
		lines = append(lines, words.Bold("Secret:").Plain(" %s", secret))
	}
	return lines
}

// offer adds a gamemaster's buttons. A built-in mission is copied before it is changed.
func offer(e *entry, reply *slash.Reply) {
	m := e.Value
	start := slash.NewButton("Start", "mission start").With("mission", m.Name).Highlighted().InPlace().Asking("Start the mission",
		slash.Blank{Option: "force", Label: "The players' force"},
		slash.Blank{Option: "enemy", Label: fmt.Sprintf("The enemy, at about %d%% of its BV", m.Strength)})
	reply.Buttons = []slash.Button{start}
	if e.ID != 0 {
		offerChanges(m, reply)
		return
	}
	reply.Buttons = append(reply.Buttons, slash.NewButton("Make my own from it", "mission create").With("from", m.Name).InPlace().
		Asking("A mission of your own",
			slash.Blank{Option: "name", Label: "Its name"},
			slash.Blank{Option: "briefing", Label: "The briefing", Filled: m.Briefing, Optional: true}))
}

func exportAdvice() []words.Text {
	return []words.Text{words.Plain("Edit it, and bring it back with ").Code("/mission import").Plain(".")}
}
