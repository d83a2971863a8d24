package commands

import (
	"encoding/json"
	"errors"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/nomap"
	"adjutant/rules/turn"
	"adjutant/store"
)

// rollbackDepth is how many closed windows of a battle can be rolled back.
const rollbackDepth = 8

// checkpoint is a battle as it stood just before a window closed.
type checkpoint struct {
	Key    string          `json:"key"`
	Battle json.RawMessage `json:"battle"`
}

func checkpoints() shelf[checkpoint] {
	return shelf[checkpoint]{kind: "battle-checkpoint", cover: func(c checkpoint) cover {
		return cover{name: c.Key, audience: sealedFromAll()}
	}}
}

// checkpointIDs lists the battle's checkpoints, oldest first.
func (f *fight) checkpointIDs(o *order) ([]rules.SheetID, error) {
	titles, err := o.books.Titles(checkpoints().kind)
	var ids []rules.SheetID
	for _, title := range titles {
		if title.Name == f.Key {
			ids = append(ids, title.ID)
		}
	}
	return ids, err
}

// dropCheckpoints removes all but the newest few.
func (f *fight) dropCheckpoints(o *order, keep int) error {
	ids, err := f.checkpointIDs(o)
	for _, id := range ids[:max(0, len(ids)-keep)] {
		err = errors.Join(err, checkpoints().remove(o, id))
	}
	return err
}

// advance keeps a checkpoint, plays on, and journals what came of it. The reply is the public report.
func (f *fight) advance(o *order, play func(battle.Moment) (*battle.Report, error)) (Reply, error) {
	before, err := json.Marshal(f.Battle)
	if err != nil {
		return Reply{}, err
	}
	closed, turnBefore := f.Title(), f.Turn
	unreported := f.Field.Name() == nomap.Name && f.Turn > 0 && !f.Step.Planning && !nomap.NeedsResults(f.Battle)
	o.audience, o.entryKind = rules.Everyone(), store.OrderEntry
	report, err := play(f.moment(o))
	if err != nil {
		return Reply{}, err
	}
	kept := &sheet[checkpoint]{value: checkpoint{Key: f.Key, Battle: before}}
	if kept.id, err = o.books.NewSheetID(); err != nil {
		return Reply{}, err
	}
	if err := errors.Join(checkpoints().put(o, kept), f.dropCheckpoints(o, rollbackDepth)); err != nil {
		return Reply{}, err
	}
	reply := f.publish(o, report)
	reply.Title = f.Name
	if len(reply.Lines) == 0 {
		reply.add(bold("%s", closed), plain("Nothing to report."))
	}
	if !f.Field.RuleSet().Profile().QuoteOrders {
		reply.attach("log.txt", reportText(o, report.Log, o.everyone()))
	}
	f.credit(&reply)
	f.illustrate(&reply, o.everyone())
	f.summon(o, &reply)
	if unreported && f.Result == nil && (f.Turn > turnBefore || f.Step.Planning) {
		f.askForLosses(o, &reply, turnBefore)
	}
	if f.Turn > turnBefore {
		return reply, f.log(o, "%s closed, and turn %d began", closed, f.Turn)
	}
	return reply, f.log(o, "%s closed", closed)
}

// publish notes a report for the journal, and gives its public lines. Its secret
// lines wait in their side's inbox with no ping, which would betray them.
func (f *fight) publish(o *order, report *battle.Report) Reply {
	for _, line := range report.Log {
		o.note(rules.Note{Text: reportLine(o, line).String(), Audience: line.Audience})
	}
	var reply Reply
	for _, line := range report.Lines {
		if text := reportLine(o, line); line.Audience.Secret() {
			o.fault = errors.Join(o.fault, o.books.Tell("", store.Letter{Event: rules.Note{Text: f.logPrefix() + text.String(), Audience: line.Audience}.Event()}))
		} else {
			reply.add(text)
		}
	}
	return reply
}

func reportLine(o *order, line rules.Event) Text {
	var text Text
	for _, span := range line.Words(o.names()) {
		text = append(text, Span{Text: span.Text, Style: Style(span.Style), At: span.At})
	}
	return text
}

func reportText(o *order, lines []rules.Event, v rules.Viewer) []string {
	var texts []string
	for _, line := range lines {
		if v.Sees(line.Audience) {
			texts = append(texts, reportLine(o, line).String())
		}
	}
	return texts
}

func (f *fight) illustrate(reply *Reply, v rules.Viewer) {
	if f.rules.picture != nil {
		reply.Pictures = append(reply.Pictures, f.rules.picture(f.Battle, v)...)
	}
}

// summon ends a report with what comes next, and calls those whose window it is.
func (f *fight) summon(o *order, reply *Reply) {
	reply.news = true
	o.fault = errors.Join(o.fault, f.learnIfBlocked(o)) // the battle may be new here
	if f.Result != nil {
		reply.add(plain("Gamemaster: ").code("/battle end").plain(" closes the battle and opens its log."))
		reply.Ping = []rules.UserID{f.Gamemaster}
		return
	}
	called := f.Desk.Owing(f.away)
	lines := []Text{f.instruction()}
	if len(called) > 0 {
		lines = append(lines, plain("Called: %s.", rules.AllOf(o.namesOf(called))))
	}
	if others := f.Staff().Bystanders(f.away); len(others) > 0 {
		lines = append(lines, plain("It waits for nobody who is here, so ").code("/order ready").plain(" from %s closes it.", rules.OneOf(o.namesOf(others))))
		called = append(called, others...)
	}
	if f.Desk.Paused {
		lines = append(lines, plain("Paused: two windows passed with no order. Any order, or ").code("/battle resume").plain(", starts the clock again."))
		called = append(called, f.Gamemaster)
	} else {
		lines = append(lines, f.deadline("Deadline: "))
	}
	slices.Sort(called)
	reply.field("Now open · "+f.Title(), lines...)
	reply.Ping, reply.Buttons = slices.Compact(called), f.buttons()
}

// askForLosses follows a turn with no map that went on without waiting for the gamemaster.
func (f *fight) askForLosses(o *order, reply *Reply, ended int) {
	reply.add(plain("Gamemaster: give any losses of turn %d with ", ended).code("/battle report").plain(". Play goes on meanwhile."))
	if o.user.ID != f.Gamemaster && !slices.Contains(reply.Ping, f.Gamemaster) {
		reply.Ping = append(reply.Ping, f.Gamemaster)
	}
}

func (f *fight) closeWindow(o *order, cause turn.Cause) (Reply, error) {
	return f.advance(o, func(m battle.Moment) (*battle.Report, error) { return f.Close(cause, m) })
}

func (f *fight) closeAndPost(o *order, cause turn.Cause) error {
	report, err := f.closeWindow(o, cause)
	if err != nil {
		return err
	}
	return o.post(f.sheet.value.Channel, report)
}

func (f *fight) closeIfReady(o *order) error {
	if f.Result != nil || !f.Desk.AllReady(f.away) {
		return nil
	}
	return f.closeAndPost(o, turn.ByReady)
}

// battleAlarm closes an overdue window, or else sends its one reminder.
func battleAlarm(o *order, id rules.SheetID) error {
	f, err := fightByID(o, id)
	if err != nil {
		return err
	}
	if f.blocked {
		return errStandingStill
	}
	if f.Desk.Overdue(o.now) {
		return f.closeAndPost(o, turn.ByDeadline)
	}
	o.entryKind = store.RecordEntry
	owing := f.Desk.Remind(o.now, f.away)
	if err := f.log(o, "%s: a quarter of the time is left", f.Title()); err != nil || len(owing) == 0 {
		return err
	}
	reminder := Reply{Title: "Reminder: " + f.Name, Ping: owing, Buttons: f.buttons()}
	reminder.add(plain("%s: orders are still owed by %s.", f.Title(), rules.AllOf(o.namesOf(owing))), f.instruction(), f.deadline("Deadline: "))
	return o.post(f.sheet.value.Channel, reminder)
}
