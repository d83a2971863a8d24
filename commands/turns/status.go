package turns

import (
	"fmt"
	"slices"

	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Status is the message that is kept current. It holds nothing secret.
func (b *Battle) Status(call *slash.Call) slash.Reply {
	view := b.Public
	reply := slash.Reply{Title: b.StatusTitle(), Pinned: !view.Ended}
	switch {
	case view.Ended:
		reply.Add(words.Bold("Ended.").Plain(" %s", view.Verdict()))
	case view.Result != nil:
		reply.Add(words.Bold("Decided.").Plain(" %s", view.Verdict()))
	default:
		reply.Add(words.Bold("%s", view.Title()), b.Deadline("Deadline: "))
		reply.Add(b.attendance(call)...)
		reply.Buttons = b.buttons()
	}
	for _, role := range battle.Roles() {
		left, fielded := view.Strength(role)
		line := words.Plain("%s, %s: %d of %s", view.Side(role).Name, role, left, rules.Count(fielded, "unit"))
		if view.IsPersonal() {
			line = words.Plain("%s: %d of %d standing", view.Side(role).Name, left, fielded)
		}
		if view.Initiative.Winner == role && view.Result == nil {
			line = line.Plain(", has the initiative")
		}
		players := rules.AllOf(call.NamesOf(view.Staff().Commanders(role)))
		if view.BotPlays(role) {
			players = "the bot"
		}
		reply.Add(line.Plain(" · %s", players))
	}
	reply.AddField("Objectives", progressLines(view)...)
	return reply
}

// StatusTitle heads the status message.
func (b *Battle) StatusTitle() string { return "Status: " + b.Name }

// attendance sorts those who have a duty by how far they are with it.
func (b *Battle) attendance(call *slash.Call) []words.Text {
	const awaited, ordered, ready, absent, away = "Awaited", "Orders in", "Ready", "Absent", "Away"
	w, groups := b.Public.Desk.Window, map[string][]string{}
	for _, user := range w.Holders() {
		group, name := awaited, call.NameOf(user)
		leave, onLeave := b.Handle.Away()[user]
		if leave.Deputy != "" {
			name += " (deputy " + call.NameOf(leave.Deputy) + ")"
		}
		switch {
		case w.IsReady(user), leave.Deputy != "" && w.IsReady(leave.Deputy):
			group = ready
		case w.HasOrdered(user):
			group = ordered
		case onLeave:
			group = away
		case slices.Contains(b.Public.Desk.Absent, user):
			group = absent
		}
		groups[group] = append(groups[group], name)
	}
	var lines []words.Text
	for _, group := range []string{awaited, ordered, ready, absent, away} {
		if users := groups[group]; len(users) > 0 {
			lines = append(lines, words.Plain("%s: %s", group, rules.AllOf(users)))
		}
	}
	return lines
}

// howToType says what the open window asks for, by its commands.
func (b *Battle) howToType() words.Text {
	give, own := b.orderCommands()
	then := words.Plain(", then ").Code("/order ready").Plain(".")
	switch step := b.Public.Step; {
	case b.Public.Desk.Window.Locked:
		return words.Plain("Its orders were revealed, and stand. ").Code("/battle next").Plain(" resolves it again, as does ").
			Code("/order ready").Plain(" from all.")
	case step.Name == battle.SetUp && b.IsPersonal():
		return slices.Concat(words.Plain("Bring a character with ").Code("/skirmish join"), then)
	case step.Name == battle.SetUp && own:
		return slices.Concat(words.Plain("Take a side with ").Code("/battle join").Plain(", use "), give, then)
	case step.Who == battle.Referee && own:
		return slices.Concat(words.Plain("Gamemaster: use "), give, words.Plain(", then ").Code("/battle next").Plain("."))
	case step.Name == battle.SetUp:
		return words.Plain("Take a side with ").Code("/battle join").
			Plain(", place what your briefing allows, then ").Code("/order ready").Plain(".")
	case step.Who == battle.Referee:
		return words.Plain("Gamemaster: give any losses with ").Code("/battle report").Plain(", then ").Code("/battle next").Plain(".")
	case step.Name == battle.WholeTurn && b.Public.Initiative.Overrun > 0:
		overrun := words.Plain(" %s may add ", b.Public.Side(b.Public.Initiative.Winner).Name).Code("overrun:true").
			Plain(" to the moves of %s.", rules.Count(b.Public.Initiative.Overrun, "unit"))
		return slices.Concat(words.Plain("Use "), give, then, overrun)
	case step.Quota > 0 && step.Optional:
		return slices.Concat(words.Plain("Pick up to %s, and use ", rules.Count(step.Quota, "unit")), give, then)
	case step.Quota > 0:
		return slices.Concat(words.Plain("Pick %s, and use ", rules.Count(step.Quota, "unit")), give, then)
	}
	return slices.Concat(words.Plain("Use "), give, then)
}

// orderCommands names the commands for the open window, and reports whether the rule set chose them.
func (b *Battle) orderCommands() (list words.Text, own bool) {
	if b.RuleSet.Orders != nil {
		for i, command := range b.RuleSet.Orders(b.Public) {
			if i == 1 && b.Public.Step.Name == battle.WholeTurn {
				list = list.Plain(", and ")
			} else if i > 0 {
				list = list.Plain(" or ")
			}
			list = list.Code("%s", command)
		}
	}
	if list == nil {
		return words.Code("/order"), false
	}
	return list, true
}

func (b *Battle) readyButton() slash.Button {
	return slash.NewButton("Ready", "order ready").With("window", b.WindowName())
}

func (b *Battle) buttons() []slash.Button {
	buttons := []slash.Button{TurnButton(), slash.NewButton("My orders", "order show").With("tapped", "true"), b.readyButton()}
	if b.IsPersonal() {
		return append(buttons, JoinButton())
	}
	return buttons
}

// UnitsOwed lists the units that the asker has yet to order in the open window, or is empty.
func (b *Battle) UnitsOwed(call *slash.Call) string {
	w := b.Desk.Window
	var tags []turn.Tag
	for _, duty := range w.Owed(call.User.ID) {
		if duty.Unit != "" {
			tags = append(tags, duty.Unit)
		}
	}
	switch {
	case len(tags) == 0:
		return ""
	case w.Quota > 0:
		return fmt.Sprintf("%d of %s", w.Quota-len(w.Orders.Units()), rules.AllOf(tags))
	}
	return rules.AllOf(tags)
}

// Dues adds what each battle waits for from the asker.
func Dues(call *slash.Call, owed *slash.Dues) error {
	running, err := EveryBattle(call)
	for _, b := range running {
		b.offer(call, owed)
		if b.Result != nil {
			if call.Viewer().Gamemaster {
				b.owe(call, owed, words.Plain("%s is decided: close it with ", b.Name).Code("/battle end"), endButton())
			}
			continue
		}
		var what string
		switch {
		case b.Step.Who == battle.Referee && b.Gamemaster == call.User.ID:
			what = "the results"
		case slices.Contains(b.Desk.Owing(b.Handle.Away()), call.User.ID):
			what = "your orders"
		case slices.Contains(b.Desk.Awaited(b.Handle.Away()), call.User.ID):
			what = "only your ready"
		case slices.Contains(b.Staff().Bystanders(b.Handle.Away()), call.User.ID):
			what = "your ready would close it without those who are absent"
		default:
			b.offerPanel(call, owed)
			continue
		}
		b.owe(call, owed, append(words.Plain("%s, %s: %s. ", b.Name, b.Title(), what), b.Deadline("Due ")...), b.buttons()...)
	}
	return err
}
