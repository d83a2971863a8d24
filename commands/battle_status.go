package commands

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// status is the message that is kept current. It holds nothing secret.
func (f *fight) status(o *order) Reply {
	reply := Reply{Title: f.statusTitle()}
	switch {
	case f.Ended:
		reply.add(bold("Ended.").plain(" %s", f.Verdict()))
	case f.Result != nil:
		reply.add(bold("Decided.").plain(" %s", f.Verdict()))
	default:
		reply.add(bold("%s", f.Title()), f.deadline("Deadline: "))
		reply.add(f.attendance(o)...)
		reply.Buttons = f.buttons()
	}
	for _, role := range battle.Roles() {
		left, fielded := f.Strength(role)
		line := plain("%s, %s: %d of %s", f.Side(role).Name, role, left, rules.Count(fielded, "unit"))
		if f.Initiative.Winner == role && f.Result == nil {
			line = line.plain(", has the initiative")
		}
		reply.add(line.plain(" · %s", rules.AllOf(o.namesOf(f.Staff().Commanders(role)))))
	}
	return reply
}

func (f *fight) statusTitle() string { return "Status: " + f.Name }

// attendance sorts those who have a duty by how far they are with it.
func (f *fight) attendance(o *order) []Text {
	const awaited, ordered, ready, absent, away = "Awaited", "Orders in", "Ready", "Absent", "Away"
	w, groups := f.Desk.Window, map[string][]string{}
	for _, user := range w.Holders() {
		group, name := awaited, o.nameOf(user)
		leave, onLeave := f.away[user]
		if leave.Deputy != "" {
			name += " (deputy " + o.nameOf(leave.Deputy) + ")"
		}
		switch {
		case w.IsReady(user), leave.Deputy != "" && w.IsReady(leave.Deputy):
			group = ready
		case w.HasOrdered(user):
			group = ordered
		case onLeave:
			group = away
		case slices.Contains(f.Desk.Absent, user):
			group = absent
		}
		groups[group] = append(groups[group], name)
	}
	var lines []Text
	for _, group := range []string{awaited, ordered, ready, absent, away} {
		if users := groups[group]; len(users) > 0 {
			lines = append(lines, plain("%s: %s", group, rules.AllOf(users)))
		}
	}
	return lines
}

// instruction says what the open window asks for.
func (f *fight) instruction() Text {
	give, own := f.orderCommands()
	then := plain(", then ").code("/order ready").plain(".")
	switch step := f.Step; {
	case step.Name == battle.SetUp && own:
		return slices.Concat(plain("Take a side with ").code("/battle join").plain(", use "), give, then)
	case step.Who == battle.Referee && own:
		return slices.Concat(plain("Gamemaster: use "), give, plain(", then ").code("/battle next").plain("."))
	case step.Name == battle.SetUp:
		return plain("Take a side with ").code("/battle join").plain(", place what your briefing allows, then ").code("/order ready").plain(".")
	case step.Who == battle.Referee:
		return plain("Gamemaster: give any losses with ").code("/battle report").plain(", then ").code("/battle next").plain(".")
	case step.Quota > 0 && step.Optional:
		return slices.Concat(plain("Pick up to %s, and use ", rules.Count(step.Quota, "unit")), give, then)
	case step.Quota > 0:
		return slices.Concat(plain("Pick %s, and use ", rules.Count(step.Quota, "unit")), give, then)
	}
	return slices.Concat(plain("Use "), give, then)
}

// orderCommands names the commands for the open window, and reports whether the rule set chose them.
func (f *fight) orderCommands() (list Text, own bool) {
	if f.rules.orders != nil {
		for i, command := range f.rules.orders(f.Battle) {
			if i > 0 {
				list = list.plain(" or ")
			}
			list = list.code("%s", command)
		}
	}
	if list == nil {
		return code("/order"), false
	}
	return list, true
}

func (f *fight) readyButton() Button {
	return button("Ready", "order ready").with("window", f.windowName())
}

func (f *fight) buttons() []Button {
	return []Button{button("My orders", "order show"), f.readyButton()}
}

func owedUnits(w *turn.Window, user rules.UserID) []battle.Tag {
	var tags []battle.Tag
	for _, duty := range w.Owed(user) {
		if duty.Unit != "" {
			tags = append(tags, duty.Unit)
		}
	}
	return tags
}

func unitsOwed(w *turn.Window, tags []battle.Tag) string {
	if w.Quota > 0 {
		return fmt.Sprintf("%d of %s", w.Quota-len(w.Orders.Units()), rules.AllOf(tags))
	}
	return rules.AllOf(tags)
}

func battleDues(o *order, owed *dues) error {
	fights, err := everyFight(o)
	for _, f := range fights {
		if f.Result != nil {
			if o.viewer.Gamemaster {
				owed.owe(plain("%s is decided: close it with ", f.Name).code("/battle end"))
			}
			continue
		}
		var what string
		switch {
		case f.Step.Who == battle.Referee && f.Gamemaster == o.user.ID:
			what = "the results"
		case slices.Contains(f.Desk.Owing(f.away), o.user.ID):
			what = "orders"
		case slices.Contains(f.Desk.Awaited(f.away), o.user.ID):
			what = "only your ready"
		case slices.Contains(f.Staff().Bystanders(f.away), o.user.ID):
			what = "your ready would close it without those who are absent"
		default:
			continue
		}
		var buttons []Button
		if f.sheet.value.Channel == o.request.Channel {
			buttons = f.buttons()
		}
		owed.owe(append(plain("%s, %s: %s. ", f.Name, f.Title(), what), f.deadline("Due ")...), buttons...)
	}
	return err
}

// windowName tells the open window from every other in the campaign.
func (f *fight) windowName() string { return fmt.Sprintf("%s/%d", f.Key, f.Desk.Windows) }
