package referee

import (
	"encoding/json"
	"errors"
	"time"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/store"
)

// worthTelling is the least downtime that shows in a battle's status message and log. A quick restart does not.
const worthTelling = 2 * time.Minute

// Clock closes a battle's windows and moves their deadlines.
type Clock struct{ b *Battle }

// Clock gives the operations on the open window.
func (b *Battle) Clock() Clock { return Clock{b} }

// Owing lists who still owes orders, which the channel is told when they are called.
func (c Clock) Owing() []rules.UserID { return c.b.whole.Desk.Owing(c.b.away) }

// AllReady reports whether the window waits for nobody.
func (c Clock) AllReady() bool {
	return c.b.whole.AllReady(c.b.away)
}

// Close resolves the open window, and plays on to the next.
func (c Clock) Close(cause turn.Cause) (Outcome, error) {
	return c.advance(func(m battle.Moment) (*battle.Report, error) { return c.b.whole.Close(cause, m) })
}

// CloseByHand is Close on the word of the asker, who so shows that they are here.
func (c Clock) CloseByHand(cause turn.Cause) (Outcome, error) {
	if err := c.attend(); err != nil {
		return Outcome{}, err
	}
	return c.Close(cause)
}

// NextTurn resolves what is left of the turn on the asker's word, and begins the next.
func (c Clock) NextTurn(choices map[regiment.Role]battle.Choice) (Outcome, error) {
	if err := c.attend(); err != nil {
		return Outcome{}, err
	}
	return c.advance(func(m battle.Moment) (*battle.Report, error) { return c.b.whole.NextTurn(choices, m) })
}

func (c Clock) attend() error {
	if err := c.b.whole.Running(); err != nil {
		return err
	}
	c.b.whole.Desk.Attend(c.b.session.User.ID, c.b.session.Now)
	return nil
}

func (c Clock) advance(play func(battle.Moment) (*battle.Report, error)) (Outcome, error) {
	whole := c.b.whole
	if whole.Finale().MayCome() {
		if err := c.b.session.MayTakeLong(); err != nil {
			return Outcome{}, err
		}
	}
	before, err := json.Marshal(whole)
	if err != nil {
		return Outcome{}, err
	}
	closed := battle.WindowClosed{Window: whole.Heading()}
	report, err := play(c.b.moment())
	if err != nil {
		return Outcome{}, err
	}
	if err := c.b.keepCheckpoint(before, report.Closed()); err != nil {
		return Outcome{}, err
	}
	if whole.Turn > closed.Window.Turn {
		closed.Began = whole.Turn
	}
	return c.b.commitReport(rules.Event{Fact: closed}, report)
}

// Remind uses up the window's one reminder, and gives those whom it is for.
func (c Clock) Remind() ([]rules.UserID, error) {
	owing := c.b.whole.Desk.Remind(c.b.session.Now, c.b.away)
	_, err := c.b.commit(store.RecordEntry, rules.Everyone(), battle.Reminded{Window: c.b.whole.Heading()})
	return owing, err
}

// Extend gives the open window more time.
func (c Clock) Extend(by turn.Span) (Outcome, error) {
	if err := c.b.whole.Running(); err != nil {
		return Outcome{}, err
	}
	if err := c.b.whole.Desk.Extend(by); err != nil {
		return Outcome{}, err
	}
	return c.commitDeadline()
}

// Retime changes when every window closes, counting the open one from now.
func (c Clock) Retime(timing turn.Timing) (Outcome, error) {
	if err := c.b.whole.Running(); err != nil {
		return Outcome{}, err
	}
	c.b.whole.Desk.Retime(timing)
	c.b.whole.Desk.Resume(c.b.session.Now)
	return c.commitDeadline()
}

func (c Clock) commitDeadline() (Outcome, error) {
	return c.b.commitPublic(battle.Extended{Window: c.b.whole.Heading(), Deadline: c.b.whole.Desk.Window.Deadline})
}

// Pause takes the deadline away.
func (c Clock) Pause() (Outcome, error) {
	if err := c.b.whole.Running(); err != nil {
		return Outcome{}, err
	}
	c.b.whole.Desk.Pause()
	return c.b.commitPublic(battle.Paused{})
}

// Resume ends a pause, and gives the window its full time.
func (c Clock) Resume() (Outcome, error) {
	if err := c.b.whole.Running(); err != nil {
		return Outcome{}, err
	}
	if !c.b.whole.Desk.Paused {
		return Outcome{}, rules.Refuse("The battle is not paused. For more time, use /battle extend.")
	}
	c.b.whole.Desk.Resume(c.b.session.Now)
	return c.b.commitPublic(battle.Resumed{})
}

// GiveBack moves the deadline on by time that was lost, and reports whether the players should hear of it.
// It is no change that an undo takes back, or that stands in the way of one.
func (c Clock) GiveBack(lost store.LostTime) (tell bool, err error) {
	b := c.b
	// A battle that is blocked gets its time when the block ends, and must not get it twice.
	concerned := lost.Channel == b.Channel() || lost.Channel == "" && !b.blocked
	if !concerned || b.whole.Due().IsZero() {
		return false, nil
	}
	given := b.whole.Desk.GiveBack(lost.Since, lost.Until)
	if err := b.reschedule(); err != nil {
		return false, err
	}
	if given < worthTelling {
		return lost.Channel != "", nil
	}
	fact := battle.TimeGivenBack{Window: b.whole.Heading(), Minutes: int(given.Round(time.Minute).Minutes())}
	return true, b.journal(store.RecordEntry, rules.Event{Fact: fact}, nil)
}

// Bring moves the battle to the session's channel. If the bot could not post where it
// was, its deadline gets that time back, and what was waiting there comes along.
func (c Clock) Bring() (Outcome, error) {
	b := c.b
	if b.blocked {
		if err := c.leaveBlockedChannel(); err != nil {
			return Outcome{}, err
		}
	}
	if err := b.moveHere(); err != nil {
		return Outcome{}, err
	}
	return b.commitPublic(battle.Brought{Name: b.whole.Name})
}

func (c Clock) leaveBlockedChannel() error {
	session, old := c.b.session, c.b.Channel()
	blocks, err := unlock(session).Stored().Blocks()
	if err != nil {
		return err
	}
	for _, block := range blocks {
		if block.Channel == old && !c.b.whole.Due().IsZero() {
			c.b.whole.Desk.GiveBack(block.Since, session.Now)
		}
	}
	return errors.Join(unlock(session).Tx().Unblock(old, session.Now), unlock(session).Stored().Readdress(old, session.Channel))
}

func (b *Battle) moveHere() error {
	b.sheet.Value.Channel = b.session.Channel
	b.sheet.Value.Room = b.session.Room()
	return b.learnIfBlocked()
}

// Rehouse saves the battle in the session's channel, as part of its campaign's move. The caller journals that.
func (c Clock) Rehouse() error { return errors.Join(c.b.moveHere(), c.b.save()) }

// PauseBattles saves every battle with its clock stopped, as part of a change to the campaign. The caller journals that.
func PauseBattles(session *game.Session) error {
	running, err := RunningBattles(session)
	for _, b := range running {
		if b.whole.Desk.Window != nil {
			b.whole.Desk.Pause()
		}
		err = errors.Join(err, b.save())
	}
	return err
}
