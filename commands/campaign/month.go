package campaign

import (
	"errors"
	"strconv"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/words"
)

func advanceCommand() *slash.Command {
	c := slash.NewOrder("advance", "Turn the calendar now, with everything that a month brings", slash.Gamemasters).Public()
	count := c.Number("months", "How many months (default 1)", 1, game.MostMonthsAtOnce)
	preview := c.Flag("preview", "Show what would happen, privately, and change nothing")
	from := c.Text("from", "", slash.NameLength).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if from.Given(call) && from.Get(call) != call.Today().String() {
			return slash.Reply{}, rules.Refuse("The calendar has moved since then: it is now %s. Use /campaign advance afresh.",
				call.Today())
		}
		if preview.Get(call) {
			return previewMonths(call, count.Or(call, 1))
		}
		return advance(call, count.Or(call, 1))
	})
}

func advanceButton(call *slash.Call, months int) slash.Button {
	button := slash.NewButton("Advance "+rules.Count(months, "month"), "campaign advance")
	return button.With("months", strconv.Itoa(months)).With("from", call.Today().String())
}

func advance(call *slash.Call, months int) (slash.Reply, error) {
	digest, err := game.TurnMonths(call.Session, months)
	if err != nil {
		return slash.Reply{}, err
	}
	told := announcement(call, digest)
	if err := errors.Join(call.AddTips(&told), call.PromptMonth(&told)); err != nil {
		return slash.Reply{}, err
	}
	home := game.HomeChannel(call.Session)
	if call.Channel == home {
		return told, nil
	}
	reply := slash.Say(words.Plain("It is now %s. The digest is in the campaign's own channel.", call.Today()))
	return reply, call.Post(home, told)
}

func previewMonths(call *slash.Call, months int) (slash.Reply, error) {
	digest, err := game.PreviewMonths(call.Session, months)
	if err != nil {
		return slash.Reply{}, err
	}
	reply := digestReply(call, digest)
	reply.Title = "Preview of " + reply.Title
	reply.Private = true
	reply.Add(words.Plain("Nothing has changed, and nothing has been rolled."))
	reply.Buttons = []slash.Button{advanceButton(call, months)}
	return reply, nil
}

// DueMonth turns the month that the clock has found due, and tells the channel.
func DueMonth(call *slash.Call) error {
	due, err := game.TurnDueMonth(call.Session)
	switch {
	case err != nil:
		return err
	case due.Missed > 0:
		return call.Post(game.HomeChannel(call.Session), askAboutMissed(call, due.Missed))
	case due.Digest == nil:
		return nil
	}
	reply := announcement(call, *due.Digest)
	if err := errors.Join(call.AddTips(&reply), call.PromptMonth(&reply)); err != nil {
		return err
	}
	if !due.Next.IsZero() {
		reply.Add(words.Plain("Next month: ").At(due.Next))
	}
	return call.Post(game.HomeChannel(call.Session), reply)
}

func askAboutMissed(call *slash.Call, missed int) slash.Reply {
	more := rules.Count(missed, "more month")
	if missed == game.MostMonthsAtOnce {
		more = "At least " + more
	}
	ask := slash.Reply{Title: call.Campaign.Settings.Name + " is paused", Ping: call.Campaign.Members.Gamemasters()}
	ask.Add(
		words.Plain("I was away for a long time, and have caught up %d months, to %s. %s fell due.",
			campaign.MaxCatchUp, call.Today(), more),
		words.Plain("Gamemaster: advance the rest if you want them, then resume. Resuming alone skips them."),
	)
	ask.Buttons = []slash.Button{advanceButton(call, missed), slash.NewButton("Resume", "campaign resume")}
	return ask
}
