package turns

import (
	"encoding/json"
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/nomap"
	"adjutant/rules/turn"
	"adjutant/rules/words"
	"adjutant/store"
)

// RollbackDepth is how many closed windows of a battle can be rolled back.
const RollbackDepth = 8

// checkpoint is a battle as it stood just before a window closed.
type checkpoint struct {
	Key    string          `json:"key"`
	Battle json.RawMessage `json:"battle"`
}

func Checkpoints() game.Collection[checkpoint] {
	return game.Collection[checkpoint]{Kind: "battle-checkpoint", Describe: func(c checkpoint) game.Title {
		return game.Title{Name: c.Key, Audience: game.SealedFromAll()}
	}}
}

// CheckpointIDs lists the battle's checkpoints, oldest first.
func (f *Battle) CheckpointIDs(call *slash.Call) ([]rules.SheetID, error) {
	titles, err := call.Stored.Titles(Checkpoints().Kind)
	var ids []rules.SheetID
	for _, title := range titles {
		if title.Name == f.Key {
			ids = append(ids, title.ID)
		}
	}
	return ids, err
}

// DropCheckpoints removes all but the newest few.
func (f *Battle) DropCheckpoints(call *slash.Call, keep int) error {
	ids, err := f.CheckpointIDs(call)
	for _, id := range ids[:max(0, len(ids)-keep)] {
		err = errors.Join(err, Checkpoints().Remove(call.Session, id))
	}
	return err
}

// Advance keeps a checkpoint, plays on, and journals what came of it. The reply is the public report.
func (f *Battle) Advance(call *slash.Call, play func(battle.Moment) (*battle.Report, error)) (slash.Reply, error) {
	before, err := json.Marshal(f.Battle)
	if err != nil {
		return slash.Reply{}, err
	}
	closed, turnBefore := f.Title(), f.Turn
	unreported := f.Field.Name() == nomap.Name && f.Turn > 0 && !f.Step.Planning && !nomap.NeedsResults(f.Battle)
	call.Audience, call.EntryKind = rules.Everyone(), store.OrderEntry
	report, err := play(f.Moment(call))
	if err != nil {
		return slash.Reply{}, err
	}
	kept := &game.Sheet[checkpoint]{Value: checkpoint{Key: f.Key, Battle: before}}
	if kept.ID, err = call.Stored.NewSheetID(); err != nil {
		return slash.Reply{}, err
	}
	if err := errors.Join(Checkpoints().Put(call.Session, kept), f.DropCheckpoints(call, RollbackDepth)); err != nil {
		return slash.Reply{}, err
	}
	reply := f.Publish(call, report)
	reply.Title = f.Name
	if len(reply.Lines) == 0 {
		reply.Add(words.Bold("%s", closed), words.Plain("Nothing to report."))
	}
	if !f.Field.RuleSet().Profile().QuoteOrders {
		reply.Attach("log.txt", ReportText(call, report.Log, call.Everyone()))
	}
	f.Credit(&reply)
	f.Illustrate(&reply, call.Everyone())
	f.Summon(call, &reply)
	if unreported && f.Result == nil && (f.Turn > turnBefore || f.Step.Planning) {
		f.askForLosses(call, &reply, turnBefore)
	}
	if f.Turn > turnBefore {
		return reply, f.Log(call, "%s closed, and turn %d began", closed, f.Turn)
	}
	return reply, f.Log(call, "%s closed", closed)
}

// Publish notes a report for the journal, and gives its public lines. Its secret
// lines wait in their side's inbox with no ping, which would betray them.
func (f *Battle) Publish(call *slash.Call, report *battle.Report) slash.Reply {
	for _, line := range report.Log {
		call.Note(rules.Note{Text: ReportLine(call, line).String(), Audience: line.Audience})
	}
	var reply slash.Reply
	for _, line := range report.Lines {
		if text := ReportLine(call, line); line.Audience.Secret() {
			call.Fault = errors.Join(call.Fault, call.Stored.Tell("", store.Letter{Event: rules.Note{Text: f.LogPrefix() + text.String(), Audience: line.Audience}.Event()}))
		} else {
			reply.Add(text)
		}
	}
	return reply
}

func ReportLine(call *slash.Call, line rules.Event) words.Text {
	var text words.Text
	for _, span := range line.Words(call.Names()) {
		text = append(text, words.Span{Text: span.Text, Style: words.Style(span.Style), At: span.At})
	}
	return text
}

func ReportText(call *slash.Call, lines []rules.Event, v rules.Viewer) []string {
	var texts []string
	for _, line := range lines {
		if v.Sees(line.Audience) {
			texts = append(texts, ReportLine(call, line).String())
		}
	}
	return texts
}

func (f *Battle) Illustrate(reply *slash.Reply, v rules.Viewer) {
	if f.RuleSet.Picture != nil {
		reply.Pictures = append(reply.Pictures, f.RuleSet.Picture(f.Battle, v)...)
	}
}

// Summon ends a report with what comes next, and calls those whose window it is.
func (f *Battle) Summon(call *slash.Call, reply *slash.Reply) {
	reply.News = true
	call.Fault = errors.Join(call.Fault, f.learnIfBlocked(call)) // the battle may be new here
	if f.Result != nil {
		reply.Add(words.Plain("Gamemaster: ").Code("/battle end").Plain(" closes the battle and opens its log."))
		reply.Ping = []rules.UserID{f.Gamemaster}
		return
	}
	called := f.Desk.Owing(f.Away)
	lines := []words.Text{f.instruction()}
	if len(called) > 0 {
		lines = append(lines, words.Plain("Called: %s.", rules.AllOf(call.NamesOf(called))))
	}
	if others := f.Staff().Bystanders(f.Away); len(others) > 0 {
		lines = append(lines, words.Plain("It waits for nobody who is here, so ").Code("/order ready").Plain(" from %s closes it.", rules.OneOf(call.NamesOf(others))))
		called = append(called, others...)
	}
	if f.Desk.Paused {
		lines = append(lines, words.Plain("Paused: two windows passed with no order. Any order, or ").Code("/battle resume").Plain(", starts the clock again."))
		called = append(called, f.Gamemaster)
	} else {
		lines = append(lines, f.Deadline("Deadline: "))
	}
	slices.Sort(called)
	reply.AddField("Now open · "+f.Title(), lines...)
	reply.Ping, reply.Buttons = slices.Compact(called), f.buttons()
}

// askForLosses follows a turn with no map that went on without waiting for the gamemaster.
func (f *Battle) askForLosses(call *slash.Call, reply *slash.Reply, ended int) {
	reply.Add(words.Plain("Gamemaster: give any losses of turn %d with ", ended).Code("/battle report").Plain(". Play goes on meanwhile."))
	if call.User.ID != f.Gamemaster && !slices.Contains(reply.Ping, f.Gamemaster) {
		reply.Ping = append(reply.Ping, f.Gamemaster)
	}
}

func (f *Battle) CloseWindow(call *slash.Call, cause turn.Cause) (slash.Reply, error) {
	return f.Advance(call, func(m battle.Moment) (*battle.Report, error) { return f.Close(cause, m) })
}

func (f *Battle) CloseAndPost(call *slash.Call, cause turn.Cause) error {
	report, err := f.CloseWindow(call, cause)
	if err != nil {
		return err
	}
	return call.Post(f.Sheet.Value.Channel, report)
}

func (f *Battle) CloseIfReady(call *slash.Call) error {
	if f.Result != nil || !f.Desk.AllReady(f.Away) {
		return nil
	}
	return f.CloseAndPost(call, turn.ByReady)
}

// BattleAlarm closes an overdue window, or else sends its one reminder.
func BattleAlarm(call *slash.Call, id rules.SheetID) error {
	f, err := battleByID(call, id)
	if err != nil {
		return err
	}
	if f.blocked {
		return slash.ErrStandingStill
	}
	if f.Desk.Overdue(call.Now) {
		return f.CloseAndPost(call, turn.ByDeadline)
	}
	call.EntryKind = store.RecordEntry
	owing := f.Desk.Remind(call.Now, f.Away)
	if err := f.Log(call, "%s: a quarter of the time is left", f.Title()); err != nil || len(owing) == 0 {
		return err
	}
	reminder := slash.Reply{Title: "Reminder: " + f.Name, Ping: owing, Buttons: f.buttons()}
	reminder.Add(words.Plain("%s: orders are still owed by %s.", f.Title(), rules.AllOf(call.NamesOf(owing))), f.instruction(), f.Deadline("Deadline: "))
	return call.Post(f.Sheet.Value.Channel, reminder)
}
