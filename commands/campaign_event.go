package commands

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/event"
	"adjutant/rules/force"
	"adjutant/rules/names"
)

func storyTopic() topic {
	return topic{
		name:     "Events and the chronicle",
		commands: []*Command{group("campaign", "", campaignEvent(), campaignEvents(), campaignChronicle())},
		monthly:  eventsMonth,
	}
}

func events() shelf[event.Event] {
	return shelf[event.Event]{kind: "event", noun: "event", limit: 100, cover: func(e event.Event) cover {
		c := cover{name: fmt.Sprintf("%s (%s)", rules.Excerpt(e.Text, nameLength), e.First.Month())}
		if e.Surprise || e.Audience.Secret() {
			c.audience = rules.Gamemasters()
		}
		return c
	}}
}

// eventOptions describe a new event.
type eventOptions struct {
	text, date, to, results, table option[string]
	every, times, xp, cbills       option[int]
	secret, surprise               option[bool]
	player                         option[Person]
	column                         func(*order) force.Heading
}

func campaignEvent() *Command {
	const textLength, resultsLength, mostTimes = 500, 2000, 1200
	c := newOrder("event", "Have a month bring a note, an award or a roll, once or again and again", gamemasters)
	given := eventOptions{
		text:     c.text("text", "What happens", textLength),
		date:     c.text("date", "The month, or the first of them, such as March 3062 (default: the next)", nameLength),
		every:    c.number("every", "Repeat it after so many months", 1, mostMonthsAtOnce),
		times:    c.number("times", "How often in all (default with every: until it is removed)", 1, mostTimes),
		xp:       c.number("xp", "Award this XP", -mostAwarded, mostAwarded),
		cbills:   c.amount("c-bills", "Award these C-bills, or charge them if negative", -mostCBills, mostCBills),
		to:       c.account("to", "The character or force awarded (default: every character in play)"),
		results:  c.text("results", "Roll among these, such as: 1-4 Quiet; 5 Storms; 6 Raid", resultsLength),
		table:    c.text("table", "Roll on one of the campaign's tables", searchLength).completedBy(completeTable),
		column:   c.tableHeading("With table: use the column for"),
		secret:   c.flag("secret", "Tell only the gamemasters"),
		player:   c.person("player", "Tell only this player and the gamemasters"),
		surprise: c.flag("surprise", "Keep a public event from the players until it happens"),
	}
	remove := c.text("remove", "Instead, remove this event", searchLength).completedBy(events().complete)
	return c.does(func(o *order) (Reply, error) {
		switch {
		case remove.given(o) && len(o.request.Options) > 1:
			return Reply{}, rules.Refuse("Give remove: by itself. To change an event, remove it and make it again.")
		case remove.given(o):
			s, err := events().find(o, remove.get(o))
			if err != nil {
				return Reply{}, err
			}
			return say(plain("Removed the event ").bold("%s", events().cover(s.value).name).plain(".")), events().remove(o, s.id)
		case !given.text.given(o):
			return Reply{}, rules.Refuse("Say what happens, with text:. /campaign events lists what is to come.")
		}
		e, err := given.read(o)
		if err != nil {
			return Reply{}, err
		}
		if _, err := events().add(o, e); err != nil {
			return Reply{}, err
		}
		o.audience = events().cover(e).audience
		lines, err := eventLines(o, e)
		lines[0] = append(plain("New event for "), lines[0]...)
		return say(lines...), err
	})
}

func (given eventOptions) read(o *order) (e event.Event, err error) {
	e = event.Event{Text: given.text.get(o), Surprise: given.surprise.get(o), Column: given.column(o)}
	if given.secret.get(o) || given.player.given(o) {
		e.Audience = rules.Player(given.player.get(o).ID)
	}
	if given.player.given(o) {
		if err := o.campaign.Members.Join(given.player.get(o).ID); err != nil {
			return e, err
		}
	}
	first := o.today().AddMonths(1)
	if given.date.given(o) {
		if first, err = campaign.ParseDate(given.date.get(o)); err != nil {
			return e, err
		}
	}
	if e.Timing, err = event.NewTiming(o.today(), first, given.every.get(o), given.times.get(o)); err != nil {
		return e, err
	}
	return e, cmp.Or(given.readAward(o, &e), given.readRoll(o, &e))
}

func (given eventOptions) readAward(o *order, e *event.Event) error {
	e.XP, e.CBills = given.xp.get(o), rules.CBills(given.cbills.get(o))
	switch {
	case e.CBills != 0 && !o.campaign.Settings.Economy:
		return rules.Refuse("The economy is off in this campaign. Leave out c-bills:.")
	case !given.to.given(o) || names.Same(given.to.get(o), wholeParty):
		return nil
	case e.XP == 0 && e.CBills == 0:
		return rules.Refuse("to: says who is awarded. Give the award too, or tell one person with player:.")
	}
	a, err := findAccount(o, given.to.get(o))
	switch {
	case err != nil:
		return err
	case e.XP != 0 && a.kind != characters().kind:
		return rules.Refuse("%s is a force, and only characters earn XP. Name one, or leave to: out for all of them.", a.name)
	case a.audience.Secret() && given.player.given(o):
		return rules.Refuse("No player can see %s. Leave out player:.", a.name)
	}
	e.To, e.Audience = a.id, cmp.Or(a.audience, e.Audience)
	return nil
}

func (given eventOptions) readRoll(o *order, e *event.Event) (err error) {
	switch {
	case given.results.given(o) && given.table.given(o):
		return rules.Refuse("Give results: or table:, not both.")
	case e.Column != force.Heading{} && !given.table.given(o):
		return rules.Refuse("rating:, weight: and type: pick a column. Name its table: too.")
	case given.results.given(o):
		e.Results, err = event.ParseResults(given.results.get(o))
	default:
		e.Table, err = tableNamedBy(o, given.table)
	}
	return err
}

// eventLines describe an event that is to come.
func eventLines(o *order, e event.Event) ([]Text, error) {
	lines := []Text{bold("%s", e.Describe(o.today())).plain(": %s", e.Text)}
	var facts []string
	awarded, err := awardedBy(o, e)
	if award := awardOf(o, e); award != "" && e.To == 0 {
		facts = append(facts, award+" to every character in play")
	} else if award != "" && len(awarded) > 0 {
		facts = append(facts, award+" to "+awarded[0].name)
	}
	if roll := rollOf(e); roll != "" {
		facts = append(facts, joinFilled(": ", "rolls "+roll, e.Results.String()))
	}
	for _, member := range o.campaign.Members {
		if e.Audience == rules.Player(member.User) {
			facts = append(facts, "for "+o.nameOf(member.User))
		}
	}
	if e.Audience.Secret() {
		facts = append(facts, "secret")
	} else if e.Surprise {
		facts = append(facts, "a surprise")
	}
	if len(facts) > 0 {
		lines = append(lines, plain("· %s", joinFilled(" · ", facts...)))
	}
	return lines, err
}

func campaignEvents() *Command {
	return newLookUp("events", "The events that the coming months bring", visitors).shows(func(o *order) (Reply, error) {
		all, err := events().visible(o)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "Events to come"}
		slices.SortStableFunc(all, func(a, b *sheet[event.Event]) int {
			return a.value.Next(o.today()).MonthsSince(b.value.Next(o.today()))
		})
		for _, s := range all {
			lines, err := eventLines(o, s.value)
			if err != nil {
				return Reply{}, err
			}
			reply.add(lines...)
		}
		if len(all) == 0 {
			reply.add(plain("None. A gamemaster makes one with ").code("/campaign event").plain("."))
		}
		return reply, nil
	})
}
