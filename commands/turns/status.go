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
func (f *Battle) Status(call *slash.Call) slash.Reply {
	reply := slash.Reply{Title: f.StatusTitle()}
	switch {
	case f.Ended:
		reply.Add(words.Bold("Ended.").Plain(" %s", f.Verdict()))
	case f.Result != nil:
		reply.Add(words.Bold("Decided.").Plain(" %s", f.Verdict()))
	default:
		reply.Add(words.Bold("%s", f.Title()), f.Deadline("Deadline: "))
		reply.Add(f.attendance(call)...)
		reply.Buttons = f.buttons()
	}
	for _, role := range battle.Roles() {
		left, fielded := f.Strength(role)
		line := words.Plain("%s, %s: %d of %s", f.Side(role).Name, role, left, rules.Count(fielded, "unit"))
		if f.Initiative.Winner == role && f.Result == nil {
			line = line.Plain(", has the initiative")
		}
		reply.Add(line.Plain(" · %s", rules.AllOf(call.NamesOf(f.Staff().Commanders(role)))))
	}
	return reply
}

func (f *Battle) StatusTitle() string { return "Status: " + f.Name }

// attendance sorts those who have a duty by how far they are with it.
func (f *Battle) attendance(call *slash.Call) []words.Text {
	const awaited, ordered, ready, absent, away = "Awaited", "Orders in", "Ready", "Absent", "Away"
	w, groups := f.Desk.Window, map[string][]string{}
	for _, user := range w.Holders() {
		group, name := awaited, call.NameOf(user)
		leave, onLeave := f.Away[user]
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
		case slices.Contains(f.Desk.Absent, user):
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

// instruction says what the open window asks for.
func (f *Battle) instruction() words.Text {
	give, own := f.orderCommands()
	then := words.Plain(", then ").Code("/order ready").Plain(".")
	switch step := f.Step; {
	case step.Name == battle.SetUp && own:
		return slices.Concat(words.Plain("Take a side with ").Code("/battle join").Plain(", use "), give, then)
	case step.Who == battle.Referee && own:
		return slices.Concat(words.Plain("Gamemaster: use "), give, words.Plain(", then ").Code("/battle next").Plain("."))
	case step.Name == battle.SetUp:
		return words.Plain("Take a side with ").Code("/battle join").Plain(", place what your briefing allows, then ").Code("/order ready").Plain(".")
	case step.Who == battle.Referee:
		return words.Plain("Gamemaster: give any losses with ").Code("/battle report").Plain(", then ").Code("/battle next").Plain(".")
	case step.Quota > 0 && step.Optional:
		return slices.Concat(words.Plain("Pick up to %s, and use ", rules.Count(step.Quota, "unit")), give, then)
	case step.Quota > 0:
		return slices.Concat(words.Plain("Pick %s, and use ", rules.Count(step.Quota, "unit")), give, then)
	}
	return slices.Concat(words.Plain("Use "), give, then)
}

// orderCommands names the commands for the open window, and reports whether the rule set chose them.
func (f *Battle) orderCommands() (list words.Text, own bool) {
	if f.RuleSet.Orders != nil {
		for i, command := range f.RuleSet.Orders(f.Battle) {
			if i > 0 {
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

func (f *Battle) readyButton() slash.Button {
	return slash.NewButton("Ready", "order ready").With("window", f.WindowName())
}

func (f *Battle) buttons() []slash.Button {
	return []slash.Button{slash.NewButton("My orders", "order show"), f.readyButton()}
}

func OwedUnits(w *turn.Window, user rules.UserID) []battle.Tag {
	var tags []battle.Tag
	for _, duty := range w.Owed(user) {
		if duty.Unit != "" {
			tags = append(tags, duty.Unit)
		}
	}
	return tags
}

func UnitsOwed(w *turn.Window, tags []battle.Tag) string {
	if w.Quota > 0 {
		return fmt.Sprintf("%d of %s", w.Quota-len(w.Orders.Units()), rules.AllOf(tags))
	}
	return rules.AllOf(tags)
}

func BattleDues(call *slash.Call, owed *slash.Dues) error {
	fights, err := EveryBattle(call)
	for _, f := range fights {
		if f.Result != nil {
			if call.Viewer.Gamemaster {
				owed.Owe(words.Plain("%s is decided: close it with ", f.Name).Code("/battle end"))
			}
			continue
		}
		var what string
		switch {
		case f.Step.Who == battle.Referee && f.Gamemaster == call.User.ID:
			what = "the results"
		case slices.Contains(f.Desk.Owing(f.Away), call.User.ID):
			what = "orders"
		case slices.Contains(f.Desk.Awaited(f.Away), call.User.ID):
			what = "only your ready"
		case slices.Contains(f.Staff().Bystanders(f.Away), call.User.ID):
			what = "your ready would close it without those who are absent"
		default:
			continue
		}
		var buttons []slash.Button
		if f.Sheet.Value.Channel == call.Request.Channel {
			buttons = f.buttons()
		}
		owed.Owe(append(words.Plain("%s, %s: %s. ", f.Name, f.Title(), what), f.Deadline("Due ")...), buttons...)
	}
	return err
}

// WindowName tells the open window from every other in the campaign.
func (f *Battle) WindowName() string { return fmt.Sprintf("%s/%d", f.Key, f.Desk.Windows) }
