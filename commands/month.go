package commands

import (
	"errors"
	"strconv"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/house"
)

// mostMonthsAtOnce bounds /campaign advance.
const mostMonthsAtOnce = 120

// monthTurns begins the summary of a month's journal entry.
const monthTurns = "The month turns to "

func campaignAdvance() *Command {
	c := newOrder("advance", "Turn the calendar now, with everything that a month brings", gamemasters)
	count := c.number("months", "How many months (default 1)", 1, mostMonthsAtOnce)
	preview := c.flag("preview", "Show what would happen, privately, and change nothing")
	from := c.text("from", "", nameLength).hidden()
	return c.does(func(o *order) (Reply, error) {
		if from.given(o) && from.get(o) != o.today().String() {
			return Reply{}, rules.Refuse("The calendar has moved since then: it is now %s. Use /campaign advance afresh.", o.today())
		}
		months := count.or(o, 1)
		if preview.get(o) {
			return previewMonths(o, months)
		}
		digest, err := turnMonths(o, months, false)
		if err != nil || o.request.Channel == o.books.Channel {
			return digest, err
		}
		return say(plain("It is now %s. The digest is in the campaign's own channel.", o.today())), o.post(o.books.Channel, digest)
	})
}

func advanceButton(o *order, months int) Button {
	return button("Advance "+rules.Count(months, "month"), "campaign advance").with("months", strconv.Itoa(months)).with("from", o.today().String())
}

// turnMonths applies whole months, a journal entry each, and returns their digest.
func turnMonths(o *order, months int, preview bool) (Reply, error) {
	d := &digest{order: o, preview: preview, house: []house.Figure{house.MonthlyXP}}
	for range months {
		if o.campaign.Calendar.Months++; o.today().Year() > campaign.LastYear {
			return Reply{}, rules.Refuse("The calendar ends with the year %d.", campaign.LastYear)
		}
		for _, t := range o.dispatcher.topics {
			if t.monthly == nil {
				continue
			}
			if err := t.monthly(o, d); err != nil {
				return Reply{}, err
			}
		}
		if preview && len(o.rolls()) > 0 {
			return Reply{}, errors.New("a preview rolled dice")
		}
		d.details = append(d.details, rollLog(o.everyone(), o.rolls())...)
		if err := o.log("%s", monthTurns+o.today().Month()); err != nil {
			return Reply{}, err
		}
	}
	return d.reply(months), nil
}

// monthDice are labelled by the month, so one that is undone and turned again rolls the same.
func (o *order) monthDice() dice.Roller { return o.diceFor("month %d", o.campaign.Calendar.Months) }

func previewMonths(o *order, months int) (reply Reply, err error) {
	err = o.tx.Rehearse(func() error {
		rehearsal, err := o.dispatcher.newOrder(o.tx, o.books, o.request)
		if err == nil {
			reply, err = turnMonths(rehearsal, months, true)
		}
		return err
	})
	reply.Title, reply.Private = "Preview of "+reply.Title, true
	reply.add(plain("Nothing has changed, and nothing has been rolled."))
	reply.Buttons = []Button{advanceButton(o, months)}
	return reply, err
}
