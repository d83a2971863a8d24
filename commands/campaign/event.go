package campaign

import (
	"cmp"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/almanac"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/event"
	"adjutant/rules/force"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// StoryFeature has the commands that plan a campaign's story and tell it.
func StoryFeature() slash.Feature {
	return slash.Feature{
		Name:     "Events and the chronicle",
		Commands: []*slash.Command{slash.Group("campaign", "", eventCommand(), eventsCommand(), revealCommand(), chronicleCommand())},
		Facts:    event.Facts(),
	}
}

// eventOptions describe a new event.
type eventOptions struct {
	text, date, to, results, table slash.Input[string]
	every, times, xp, cbills       slash.Input[int]
	secret, surprise               slash.Input[bool]
	player                         slash.Input[game.Person]
	column                         func(*slash.Call) force.Heading
}

func eventCommand() *slash.Command {
	const textLength, resultsLength, mostTimes = 500, 2000, 1200
	c := slash.NewOrder("event", "Have a month bring a note, an award or a roll, once or again and again", slash.Gamemasters).Public()
	given := eventOptions{
		text:     c.Text("text", "What happens", textLength),
		date:     c.Text("date", "The month, or the first of them, such as March 3062 (default: the next)", slash.NameLength),
		every:    c.Number("every", "Repeat it after so many months", 1, game.MostMonthsAtOnce),
		times:    c.Number("times", "How often in all (default with every: until it is removed)", 1, mostTimes),
		xp:       c.Number("xp", "Award this XP", -personnel.MostAwarded, personnel.MostAwarded),
		cbills:   c.Amount("c-bills", "Award these C-bills, or charge them if negative", -game.MostCBills, game.MostCBills),
		to:       options.Account(c, "to", "The character or force awarded (default: every character in play)"),
		results:  c.Text("results", "Roll among these, such as: 1-4 Quiet; 5 Storms; 6 Raid", resultsLength),
		table:    c.Text("table", "Roll on one of the campaign's tables", slash.SearchLength).CompletedBy(options.CompleteTable),
		column:   options.TableHeading(c, "With table: use the column for"),
		secret:   c.Flag("secret", "Tell only the gamemasters"),
		player:   c.Person("player", "Tell only this player and the gamemasters"),
		surprise: c.Flag("surprise", "Keep a public event from the players until it happens"),
	}
	remove := c.Text("remove", "Instead, remove this event", slash.SearchLength).CompletedBy(slash.NamesIn(almanac.Events()))
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		switch {
		case remove.Given(call) && len(call.Request.Options) > 1:
			return slash.Reply{}, rules.Refuse("Give remove: by itself. To change an event, remove it and make it again.")
		case remove.Given(call):
			return removeEvent(call, remove.Get(call))
		case !given.text.Given(call):
			return slash.Reply{}, rules.Refuse("Say what happens, with text:. /campaign events lists what is to come.")
		}
		e, err := given.read(call)
		if err != nil {
			return slash.Reply{}, err
		}
		return addEvent(call, e)
	})
}

func addEvent(call *slash.Call, e event.Event) (slash.Reply, error) {
	if e.ForeseenBy().Secret() {
		call.KeepToGamemasters()
	}
	if _, err := almanac.Events().Add(call.Session, e); err != nil {
		return slash.Reply{}, err
	}
	terms, err := almanac.EventTerms(call.Session, e)
	if err != nil {
		return slash.Reply{}, err
	}
	planned := event.Planned{Text: e.Text, Timing: e.Timing, Today: call.Today()}
	if terms.Any() {
		return call.Report(planned, terms)
	}
	return call.Report(planned)
}

func removeEvent(call *slash.Call, typed string) (slash.Reply, error) {
	sheet, err := almanac.Events().Find(call.Session, typed)
	if err != nil {
		return slash.Reply{}, err
	}
	if err := almanac.Events().Remove(call.Session, sheet.ID); err != nil {
		return slash.Reply{}, err
	}
	return call.Report(event.Removed{Text: sheet.Value.Text, First: sheet.Value.First})
}

func (given eventOptions) read(call *slash.Call) (e event.Event, err error) {
	// What is planned in a private thread is not listed elsewhere before it happens.
	e = event.Event{Text: given.text.Get(call), Surprise: given.surprise.Get(call) || call.Room().Secret()}
	e.Column = given.column(call)
	if given.secret.Get(call) || given.player.Given(call) {
		e.Audience = rules.Player(given.player.Get(call).ID)
	}
	first := call.Today().AddMonths(1)
	if given.date.Given(call) {
		first, err = campaign.ParseDate(given.date.Get(call))
		if err != nil {
			return e, err
		}
	}
	e.Timing, err = event.NewTiming(call.Today(), first, given.every.Get(call), given.times.Get(call))
	if err != nil {
		return e, err
	}
	return e, cmp.Or(given.readAward(call, &e), given.readRoll(call, &e))
}

func (given eventOptions) readAward(call *slash.Call, e *event.Event) error {
	e.XP = given.xp.Get(call)
	e.CBills = rules.CBills(given.cbills.Get(call))
	switch {
	case e.CBills != 0 && !call.Campaign.Settings.Economy:
		return rules.Refuse("The economy is off in this campaign. Leave out c-bills:.")
	case !given.to.Given(call) || names.Same(given.to.Get(call), personnel.WholeParty):
		return nil
	case e.XP == 0 && e.CBills == 0:
		return rules.Refuse("to: says who is awarded. Give the award too, or tell one person with player:.")
	}
	a, err := game.FindAccount(call.Session, given.to.Get(call))
	switch {
	case err != nil:
		return err
	case e.XP != 0 && a.OfForce():
		return rules.Refuse("%s is a force, and only characters earn XP. Name one, or leave to: out for all of them.", a.Name)
	case a.Audience.Secret() && given.player.Given(call):
		return rules.Refuse("No player can see %s. Leave out player:.", a.Name)
	}
	e.To = a.ID
	e.Audience = cmp.Or(a.Audience, e.Audience)
	return nil
}

func (given eventOptions) readRoll(call *slash.Call, e *event.Event) (err error) {
	switch {
	case given.results.Given(call) && given.table.Given(call):
		return rules.Refuse("Give results: or table:, not both.")
	case e.Column != force.Heading{} && !given.table.Given(call):
		return rules.Refuse("rating:, weight: and type: pick a column. Name its table: too.")
	case given.results.Given(call):
		e.Results, err = event.ParseResults(given.results.Get(call))
	default:
		e.Table, err = options.TableNamedBy(call, given.table)
	}
	return err
}

func eventsCommand() *slash.Command {
	c := slash.NewLookUp("events", "The events that the coming months bring", slash.Visitors)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		all, err := almanac.Events().Visible(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		today := call.Today()
		slices.SortStableFunc(all, func(a, b *game.Sheet[event.Event]) int {
			return a.Value.Next(today).MonthsSince(b.Value.Next(today))
		})
		reply := slash.Reply{Title: "Events to come"}
		for _, sheet := range all {
			terms, err := almanac.EventTerms(call.Session, sheet.Value)
			if err != nil {
				return slash.Reply{}, err
			}
			reply.Add(words.Bold("%s", sheet.Value.Describe(today)).Plain(": %s", sheet.Value.Text))
			if terms.Any() {
				reply.Add(terms.Words(call.Names()))
			}
		}
		if len(all) == 0 {
			reply.Add(words.Plain("None. A gamemaster makes one with ").Code("/campaign event").Plain("."))
		}
		return reply, nil
	})
}
