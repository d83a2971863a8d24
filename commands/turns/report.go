package turns

import (
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/nomap"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Report is Publish for an operation that closed a window. The reply is the public report.
func (b *Battle) Report(call *slash.Call, outcome referee.Outcome) (slash.Reply, error) {
	before, details := b.Public, cards.Details(call.LastEntry(), call.LastEntry())
	reply, err := b.Publish(call, outcome)
	reply.Title = b.Name
	if len(reply.Lines) == 0 {
		reply.Add(words.Bold("%s", before.Title()), words.Plain("Nothing to report."))
	}
	if !b.Field.RuleSet().Profile().QuoteOrders {
		attachLog(call, &reply, outcome)
	}
	b.Credit(&reply)
	b.Illustrate(&reply, outcome.Log...)
	b.Summon(call, &reply)
	reply.Buttons = append(reply.Buttons, details)
	unreported := b.Field.Name() == nomap.Name && before.Turn > 0 && !before.Step.Planning && !nomap.NeedsResults(before)
	if unreported && b.Result == nil && (b.Turn > before.Turn || b.Step.Planning) {
		b.askForLosses(call, &reply, before.Turn)
	}
	return reply, err
}

func attachLog(call *slash.Call, reply *slash.Reply, outcome referee.Outcome) {
	lines := make([]string, len(outcome.Log))
	for i, event := range outcome.Log {
		lines[i] = event.Words(call.Names()).String()
	}
	reply.Attach("log.txt", lines)
}

// Summon ends a report with what comes next, and calls those whose window it is.
func (b *Battle) Summon(call *slash.Call, reply *slash.Reply) {
	reply.News = true
	if b.Result != nil {
		end := "/battle end"
		if b.IsPersonal() {
			end = "/skirmish end"
		}
		reply.Add(words.Plain("Gamemaster: ").Code("%s", end).Plain(" closes the battle and opens its log."))
		if at := b.Handle.ConfirmsAt(); !at.IsZero() {
			reply.Add(words.Plain("If no gamemaster acts, the aftermath confirms itself ").At(at))
		}
		reply.Ping = slices.Compact(slices.Sorted(slices.Values(append(b.Players(), b.Gamemaster))))
		reply.Buttons = []slash.Button{endButton()}
		return
	}
	called := b.Handle.Clock().Owing()
	lines := []words.Text{b.instruction()}
	if len(called) > 0 {
		lines = append(lines, words.Plain("Called: %s.", rules.AllOf(call.NamesOf(called))))
	}
	if others := b.Public.Staff().Bystanders(b.Handle.Away()); len(others) > 0 {
		lines = append(lines, words.Plain("It waits for nobody who is here, so ").Code("/order ready").
			Plain(" from %s closes it.", rules.OneOf(call.NamesOf(others))))
		called = append(called, others...)
	}
	if b.Desk.Paused {
		lines = append(lines, words.Plain("Paused: two windows passed with no order. Any order, or ").Code("/battle resume").
			Plain(", starts the clock again."))
		called = append(called, b.Gamemaster)
	} else {
		lines = append(lines, b.Deadline("Deadline: "))
	}
	slices.Sort(called)
	reply.AddField("Now open · "+b.Title(), lines...)
	reply.Ping = slices.Compact(called)
	reply.Buttons = b.buttons()
}

// Players lists who has a stake in the battle: both sides' commanders and their deputies.
func (b *Battle) Players() (players []rules.UserID) {
	for _, role := range battle.Roles() {
		side := b.Public.Side(role)
		players = slices.Concat(players, side.Commanders, side.Deputies)
	}
	return slices.Compact(slices.Sorted(slices.Values(players)))
}

func endButton() slash.Button { return slash.NewButton("End the battle", "battle end").InPlace() }

// askForLosses follows a turn with no map that went on without waiting for the gamemaster.
func (b *Battle) askForLosses(call *slash.Call, reply *slash.Reply, ended int) {
	reply.Add(words.Plain("Gamemaster: give any losses of turn %d with ", ended).Code("/battle report").Plain(". Play goes on meanwhile."))
	if call.User.ID != b.Gamemaster && !slices.Contains(reply.Ping, b.Gamemaster) {
		reply.Ping = append(reply.Ping, b.Gamemaster)
	}
}

// CloseIfReady closes a window that waits for nobody, and posts its report.
func (b *Battle) CloseIfReady(call *slash.Call) error {
	if !b.Handle.Clock().AllReady() {
		return nil
	}
	return b.closeAndPost(call, turn.ByReady)
}

func (b *Battle) closeAndPost(call *slash.Call, cause turn.Cause) error {
	outcome, err := b.Handle.Clock().Close(cause)
	if err != nil {
		return err
	}
	report, err := b.Report(call, outcome)
	if err != nil {
		return err
	}
	return call.Post(b.Handle.Channel(), report)
}

// RulingStyle says how the answer to a ruling is laid out.
type RulingStyle struct {
	Title string
	// Reason, if set, follows what happened.
	Reason string
	// WithLog attaches every die, and WithCredit adds the rule set's footer.
	WithLog, WithCredit bool
}

// Rule has the rule set apply a gamemaster's ruling, and closes the window if that leaves nothing to wait for.
func (b *Battle) Rule(call *slash.Call, ruling battle.Ruling, style RulingStyle) (slash.Reply, error) {
	outcome, settled, err := b.Handle.Umpire().Rule(ruling)
	if err != nil {
		return slash.Reply{}, err
	}
	reply, err := b.Publish(call, outcome)
	reply.Title = style.Title
	if err != nil || reply.Private {
		return reply, err
	}
	if style.Reason != "" {
		reply.Add(battle.ReasonGiven{Reason: style.Reason}.Words(call.Names()))
	}
	if style.WithLog {
		attachLog(call, &reply, outcome)
	}
	if style.WithCredit {
		b.Credit(&reply)
	}
	if b.Result != nil {
		b.Summon(call, &reply)
	}
	if style.WithLog {
		reply.Buttons = append(reply.Buttons, cards.Details(call.LastEntry(), call.LastEntry()))
	}
	if settled {
		return reply, b.closeAndPost(call, turn.ByGamemaster)
	}
	return reply, b.CloseIfReady(call)
}
