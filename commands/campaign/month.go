package campaign

import (
	"errors"
	"strconv"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/house"
	"adjutant/rules/words"
)

// monthTurns begins the summary of a month's journal entry.
const monthTurns = "The month turns to "

func campaignAdvance() *slash.Command {
	c := slash.NewOrder("advance", "Turn the calendar now, with everything that a month brings", slash.Gamemasters).Public()
	count := c.Number("months", "How many months (default 1)", 1, game.MostMonthsAtOnce)
	preview := c.Flag("preview", "Show what would happen, privately, and change nothing")
	from := c.Text("from", "", slash.NameLength).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		if from.Given(call) && from.Get(call) != call.Today().String() {
			return slash.Reply{}, rules.Refuse("The calendar has moved since then: it is now %s. Use /campaign advance afresh.", call.Today())
		}
		months := count.Or(call, 1)
		if preview.Get(call) {
			return previewMonths(call, months)
		}
		digest, err := turnMonths(call, months, false)
		if err != nil || call.Request.Channel == call.Stored.Channel {
			return digest, err
		}
		return slash.Say(words.Plain("It is now %s. The digest is in the campaign's own channel.", call.Today())), call.Post(call.Stored.Channel, digest)
	})
}

func advanceButton(call *slash.Call, months int) slash.Button {
	return slash.NewButton("Advance "+rules.Count(months, "month"), "campaign advance").With("months", strconv.Itoa(months)).With("from", call.Today().String())
}

// turnMonths applies whole months, a journal entry each, and returns their digest.
func turnMonths(call *slash.Call, months int, preview bool) (slash.Reply, error) {
	d := &game.Month{Session: call.Session, Preview: preview}
	d.UsesFigures(house.MonthlyXP)
	for range months {
		if call.Campaign.Calendar.Months++; call.Today().Year() > campaign.LastYear {
			return slash.Reply{}, rules.Refuse("The calendar ends with the year %d.", campaign.LastYear)
		}
		d.Digest.Months = append(d.Digest.Months, game.MonthReport{Date: call.Today()})
		for _, step := range call.App.MonthSteps {
			if err := step(call, d); err != nil {
				return slash.Reply{}, err
			}
		}
		if preview && len(call.Rolls()) > 0 {
			return slash.Reply{}, errors.New("a preview rolled dice")
		}
		for _, roll := range call.Rolls() {
			if call.Everyone().Sees(roll.Audience) {
				report := &d.Digest.Months[len(d.Digest.Months)-1]
				report.Rolls = append(report.Rolls, roll)
			}
		}
		if err := call.Log("%s", monthTurns+call.Today().Month()); err != nil {
			return slash.Reply{}, err
		}
	}
	d.UsesFigures(d.House...)
	if preview {
		return digestReply(call, d.Digest), nil
	}
	return announcement(call, d.Digest), nil
}

func previewMonths(call *slash.Call, months int) (reply slash.Reply, err error) {
	err = call.Tx.Rehearse(func() error {
		rehearsal, err := call.App.NewCall(call.Tx, call.Stored, call.Request, call.Now)
		if err == nil {
			reply, err = turnMonths(rehearsal, months, true)
		}
		return err
	})
	reply.Title, reply.Private = "Preview of "+reply.Title, true
	reply.Add(words.Plain("Nothing has changed, and nothing has been rolled."))
	reply.Buttons = []slash.Button{advanceButton(call, months)}
	return reply, err
}
