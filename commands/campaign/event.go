package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/event"
	"adjutant/rules/force"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func StoryFeature() slash.Feature {
	return slash.Feature{
		Name:     "Events and the chronicle",
		Commands: []*slash.Command{slash.Group("campaign", "", campaignEvent(), campaignEvents(), campaignChronicle())},
	}
}

func Events() game.Collection[event.Event] {
	return game.Collection[event.Event]{Kind: "event", Noun: "event", Limit: 100, Describe: func(e event.Event) game.Title {
		c := game.Title{Name: fmt.Sprintf("%s (%s)", rules.Excerpt(e.Text, slash.NameLength), e.First.Month())}
		if e.Surprise || e.Audience.Secret() {
			c.Audience = rules.Gamemasters()
		}
		return c
	}}
}

// eventOptions describe a new event.
type eventOptions struct {
	text, date, to, results, table slash.Input[string]
	every, times, xp, cbills       slash.Input[int]
	secret, surprise               slash.Input[bool]
	player                         slash.Input[game.Person]
	column                         func(*slash.Call) force.Heading
}

func campaignEvent() *slash.Command {
	const textLength, resultsLength, mostTimes = 500, 2000, 1200
	c := slash.NewOrder("event", "Have a month bring a note, an award or a roll, once or again and again", slash.Gamemasters).Public()
	given := eventOptions{
		text:     c.Text("text", "What happens", textLength),
		date:     c.Text("date", "The month, or the first of them, such as March 3062 (default: the next)", slash.NameLength),
		every:    c.Number("every", "Repeat it after so many months", 1, game.MostMonthsAtOnce),
		times:    c.Number("times", "How often in all (default with every: until it is removed)", 1, mostTimes),
		xp:       c.Number("xp", "Award this XP", -game.MostAwarded, game.MostAwarded),
		cbills:   c.Amount("c-bills", "Award these C-bills, or charge them if negative", -game.MostCBills, game.MostCBills),
		to:       options.Account(c, "to", "The character or force awarded (default: every character in play)"),
		results:  c.Text("results", "Roll among these, such as: 1-4 Quiet; 5 Storms; 6 Raid", resultsLength),
		table:    c.Text("table", "Roll on one of the campaign's tables", slash.SearchLength).CompletedBy(options.CompleteTable),
		column:   options.TableHeading(c, "With table: use the column for"),
		secret:   c.Flag("secret", "Tell only the gamemasters"),
		player:   c.Person("player", "Tell only this player and the gamemasters"),
		surprise: c.Flag("surprise", "Keep a public event from the players until it happens"),
	}
	remove := c.Text("remove", "Instead, remove this event", slash.SearchLength).CompletedBy(slash.NamesIn(Events()))
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		switch {
		case remove.Given(call) && len(call.Request.Options) > 1:
			return slash.Reply{}, rules.Refuse("Give remove: by itself. To change an event, remove it and make it again.")
		case remove.Given(call):
			s, err := Events().Find(call.Session, remove.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			return slash.Say(words.Plain("Removed the event ").Bold("%s", Events().Describe(s.Value).Name).Plain(".")), Events().Remove(call.Session, s.ID)
		case !given.text.Given(call):
			return slash.Reply{}, rules.Refuse("Say what happens, with text:. /campaign events lists what is to come.")
		}
		e, err := given.read(call)
		if err != nil {
			return slash.Reply{}, err
		}
		if _, err := Events().Add(call.Session, e); err != nil {
			return slash.Reply{}, err
		}
		call.Audience = Events().Describe(e).Audience
		lines, err := eventLines(call, e)
		lines[0] = append(words.Plain("New event for "), lines[0]...)
		return slash.Say(lines...), err
	})
}

func (given eventOptions) read(call *slash.Call) (e event.Event, err error) {
	e = event.Event{Text: given.text.Get(call), Surprise: given.surprise.Get(call), Column: given.column(call)}
	if given.secret.Get(call) || given.player.Given(call) {
		e.Audience = rules.Player(given.player.Get(call).ID)
	}
	if given.player.Given(call) {
		if err := call.Campaign.Members.Join(given.player.Get(call).ID); err != nil {
			return e, err
		}
	}
	first := call.Today().AddMonths(1)
	if given.date.Given(call) {
		if first, err = campaign.ParseDate(given.date.Get(call)); err != nil {
			return e, err
		}
	}
	if e.Timing, err = event.NewTiming(call.Today(), first, given.every.Get(call), given.times.Get(call)); err != nil {
		return e, err
	}
	return e, cmp.Or(given.readAward(call, &e), given.readRoll(call, &e))
}

func (given eventOptions) readAward(call *slash.Call, e *event.Event) error {
	e.XP, e.CBills = given.xp.Get(call), rules.CBills(given.cbills.Get(call))
	switch {
	case e.CBills != 0 && !call.Campaign.Settings.Economy:
		return rules.Refuse("The economy is off in this campaign. Leave out c-bills:.")
	case !given.to.Given(call) || names.Same(given.to.Get(call), game.WholeParty):
		return nil
	case e.XP == 0 && e.CBills == 0:
		return rules.Refuse("to: says who is awarded. Give the award too, or tell one person with player:.")
	}
	a, err := game.FindAccount(call.Session, given.to.Get(call))
	switch {
	case err != nil:
		return err
	case e.XP != 0 && a.Kind != game.Characters().Kind:
		return rules.Refuse("%s is a force, and only characters earn XP. Name one, or leave to: out for all of them.", a.Name)
	case a.Audience.Secret() && given.player.Given(call):
		return rules.Refuse("No player can see %s. Leave out player:.", a.Name)
	}
	e.To, e.Audience = a.ID, cmp.Or(a.Audience, e.Audience)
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

// eventLines describe an event that is to come.
func eventLines(call *slash.Call, e event.Event) ([]words.Text, error) {
	lines := []words.Text{words.Bold("%s", e.Describe(call.Today())).Plain(": %s", e.Text)}
	var facts []string
	awarded, err := awardedBy(call, e)
	if award := awardOf(call, e); award != "" && e.To == 0 {
		facts = append(facts, award+" to every character in play")
	} else if award != "" && len(awarded) > 0 {
		facts = append(facts, award+" to "+awarded[0].Name)
	}
	if roll := rollOf(e); roll != "" {
		facts = append(facts, cards.JoinFilled(": ", "rolls "+roll, e.Results.String()))
	}
	for _, member := range call.Campaign.Members {
		if e.Audience == rules.Player(member.User) {
			facts = append(facts, "for "+call.NameOf(member.User))
		}
	}
	if e.Audience.Secret() {
		facts = append(facts, "secret")
	} else if e.Surprise {
		facts = append(facts, "a surprise")
	}
	if len(facts) > 0 {
		lines = append(lines, words.Plain("· %s", cards.JoinFilled(" · ", facts...)))
	}
	return lines, err
}

func campaignEvents() *slash.Command {
	return slash.NewLookUp("events", "The events that the coming months bring", slash.Visitors).Shows(func(call *slash.Call) (slash.Reply, error) {
		all, err := Events().Visible(call.Session)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Events to come"}
		slices.SortStableFunc(all, func(a, b *game.Sheet[event.Event]) int {
			return a.Value.Next(call.Today()).MonthsSince(b.Value.Next(call.Today()))
		})
		for _, s := range all {
			lines, err := eventLines(call, s.Value)
			if err != nil {
				return slash.Reply{}, err
			}
			reply.Add(lines...)
		}
		if len(all) == 0 {
			reply.Add(words.Plain("None. A gamemaster makes one with ").Code("/campaign event").Plain("."))
		}
		return reply, nil
	})
}
