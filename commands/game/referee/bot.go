package referee

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/store"
)

// LookAwayFromBot takes the secrets of the sides that the bot plays out of a look-up. It is for the buttons that everyone is
// offered, since a gamemaster who taps one may yet join the players.
func LookAwayFromBot(session *game.Session) error {
	if !session.Viewer().Gamemaster {
		return nil
	}
	running, err := RunningBattles(session)
	for _, b := range running {
		for _, role := range battle.Roles() {
			if b.whole.BotPlays(role) {
				session.ViewWithout(b.whole.SideID(role))
			}
		}
	}
	return err
}

// SetBot hands a side to the bot, or takes it over for the gamemaster.
func (s Staff) SetBot(role regiment.Role, plays bool) (Outcome, error) {
	whole := s.b.whole
	if err := whole.Running(); err != nil {
		return Outcome{}, err
	}
	change, fact := whole.Staff().TakeOver, rules.Fact(battle.TakenOver{Side: whole.Side(role).Name})
	if plays {
		change, fact = whole.Staff().HandToBot, battle.HandedToBot{Side: whole.Side(role).Name}
	}
	if err := change(role); err != nil {
		return Outcome{}, err
	}
	if err := s.b.learnWhoIsAway(); err != nil {
		return Outcome{}, err
	}
	return s.b.commitPublic(fact)
}

// Suggest seals the bot's best orders for some of one side's units, in place of any that they have. With none named, it is for
// those of the asker's that have no order, or all if each has one. In set-up it also hides units and lays the side's marks.
// A unit that lacks only its move keeps its other orders, and is given that.
// The outcome has a line for each order and each of those choices, and each line has a preview, which may be empty.
func (o Orders) Suggest(units ...turn.Tag) (outcome Outcome, previews [][]string, err error) {
	b := o.b
	named := len(units) > 0
	units, err = o.toSuggest(units)
	if err != nil {
		return outcome, nil, err
	}
	side := b.whole.Unit(units[0]).Side
	wasPaused := b.whole.Desk.Paused
	var completions turn.Orders
	if !named {
		completions = b.whole.Staff().Completions(b.session.Viewer(), side, b.away)
	}
	_, facts, previews, err := o.seal(completions)
	if err != nil {
		return outcome, nil, err
	}
	ordered := func(tag turn.Tag) bool { return slices.Contains(b.whole.Desk.Window.Orders.Units(), tag) }
	if len(completions) > 0 {
		units = slices.DeleteFunc(units, ordered)
	}
	if err := b.whole.Orders().Clear(b.session.Viewer(), units, b.moment()); err != nil {
		return outcome, nil, err
	}
	// A player's own order stands over a deputy's.
	units = slices.DeleteFunc(units, ordered)
	prepared := b.whole.Setup().Prepare(side, units, b.moment().Dice)
	orders := b.whole.Suggestions(side, units)
	if len(completions)+len(orders)+len(prepared) == 0 {
		return outcome, nil, rules.Refuse("The bot has nothing to suggest in “%s”.", b.whole.Title())
	}
	_, moreFacts, morePreviews, err := o.seal(orders)
	if err != nil {
		return outcome, nil, err
	}
	facts, previews = append(facts, moreFacts...), append(previews, morePreviews...)
	if len(prepared) == 0 {
		outcome, err = o.commitIntake(wasPaused, side, facts...)
	} else {
		outcome, err = b.commitSealed(side, append(facts, prepared...)...)
	}
	return outcome, append(previews, make([][]string, len(prepared))...), err
}

func (o Orders) toSuggest(named []turn.Tag) ([]turn.Tag, error) {
	b := o.b
	if len(named) == 0 {
		units, err := b.whole.Staff().ToSuggest(b.session.Viewer(), b.away)
		return battle.Tags(units), err
	}
	for _, tag := range named {
		if _, err := b.Abilities().unit(tag); err != nil {
			return nil, err
		}
	}
	side := b.whole.Unit(named[0]).Side
	return slices.DeleteFunc(slices.Clone(named), func(tag turn.Tag) bool { return b.whole.Unit(tag).Side != side }), nil
}

// AgreeToFinish gives the asker's word that the bot may play out the battle, and lists whose is still needed.
func (c Clock) AgreeToFinish() (outcome Outcome, awaited []rules.UserID, err error) {
	b := c.b
	if err := b.whole.Finale().Agree(b.session.Viewer(), b.moment()); err != nil {
		return Outcome{}, nil, err
	}
	agreed := battle.FinishAgreed{Player: b.session.User.ID}
	if awaited = b.whole.Finale().Awaited(b.away); len(awaited) > 0 {
		outcome, err = b.commit(store.OrderEntry, rules.Everyone(), agreed)
		return outcome, awaited, err
	}
	b.session.Detail(rules.Event{Fact: agreed})
	outcome, err = c.advance(b.whole.Finale().PlayOut)
	return outcome, nil, err
}

// DeclineToFinish has the battle played on.
func (c Clock) DeclineToFinish() (Outcome, error) {
	if err := c.b.whole.Finale().Decline(c.b.session.Viewer(), c.b.moment()); err != nil {
		return Outcome{}, err
	}
	return c.b.commitPublic(battle.FinishDeclined{Player: c.b.session.User.ID})
}
