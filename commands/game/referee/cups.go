package referee

import (
	"errors"

	"adjutant/commands/game"

	"adjutant/rules"
	"adjutant/rules/cup"
)

const mostCups = 20

// Cups holds what everyone may know of each command cup.
func Cups() game.Collection[*cup.Cup] {
	describe := func(c *cup.Cup) game.Title { return game.Title{Name: c.Name, Audience: c.Room} }
	return game.Collection[*cup.Cup]{Kind: "cup", Noun: "cup", Limit: mostCups, Describe: describe}
}

// cupOrder is the secret part of an arranged cup, stored under the cup's id.
type cupOrder struct {
	Player rules.UserID `json:"player"`
	Order  []int        `json:"order"`
}

func cupOrders() game.Collection[cupOrder] {
	return game.Collection[cupOrder]{Kind: "cup-order", Describe: func(o cupOrder) game.Title {
		return game.Title{Name: "Cup order", Audience: rules.Player(o.Player)}
	}}
}

// CupOutcome is what an operation has journalled.
type CupOutcome struct {
	Headline rules.Fact
	Details  []rules.Fact
}

// Cup is a cup taken up for one order. Each operation stores it and journals what was done.
type Cup struct {
	session *game.Session
	sheet   *game.Sheet[*cup.Cup]
}

// OpenCup takes up a cup that was found among Cups.
func OpenCup(session *game.Session, sheet *game.Sheet[*cup.Cup]) (*Cup, error) {
	session.KeepTo(sheet.Value.Room)
	whole := sheet.Value.SeenBy(session.Everyone()) // a copy, so that the order never reaches the caller's
	secret, err := cupOrders().Load(unlock(session), sheet.ID)
	if secret != nil {
		whole.Order = secret.Value.Order
	}
	return &Cup{session: session, sheet: &game.Sheet[*cup.Cup]{ID: sheet.ID, Value: whole}}, err
}

// FillCup stores a new cup, and reports whether it has the dice of one that was put away.
func FillCup(session *game.Session, filled *cup.Cup) (sameDice bool, err error) {
	filled.Room = session.Room()
	added, err := Cups().Add(session, filled)
	if err != nil {
		return false, err
	}
	sameDice, err = inheritDice(session, added)
	if err != nil {
		return false, err
	}
	session.Detail(rules.Event{Fact: cup.Given{Player: filled.Player}}, rules.Event{Fact: cup.Listed{Commands: filled.Game}})
	return sameDice, session.Record(cup.Filled{When: filled.When()})
}

// View gives the cup as the asker may know it.
func (c *Cup) View() *cup.Cup { return c.sheet.Value.SeenBy(c.session.Viewer()) }

// PublicView gives the cup as everyone may know it.
func (c *Cup) PublicView() *cup.Cup { return c.sheet.Value.SeenBy(c.session.Everyone()) }

// Draw draws commands, all or none.
func (c *Cup) Draw(count int) (CupOutcome, error) {
	roller, err := c.diceForDraws()
	if err != nil {
		return CupOutcome{}, err
	}
	draws, err := c.sheet.Value.DrawSeveral(count, roller)
	if err != nil {
		return CupOutcome{}, err
	}
	return c.commitDraws(cup.Drew{When: c.sheet.Value.When(), Count: count}, draws...)
}

// Choose names the command that applies, where a draw left the choice.
func (c *Cup) Choose(command string) (CupOutcome, error) {
	draw, err := c.sheet.Value.Choose(command)
	if err != nil {
		return CupOutcome{}, err
	}
	return c.commitDraws(cup.Chose{When: c.sheet.Value.When()}, draw)
}

// EndTurn refills the cup.
func (c *Cup) EndTurn() (CupOutcome, error) {
	c.sheet.Value.EndTurn()
	return c.commit(cup.Refilled{When: c.sheet.Value.When()})
}

// Swap replaces one command before the game.
func (c *Cup) Swap(typedOut, typedIn string) (CupOutcome, error) {
	if err := c.refuseIfForeseen(); err != nil {
		return CupOutcome{}, err
	}
	out, in, err := c.sheet.Value.Swap(typedOut, typedIn)
	if err != nil {
		return CupOutcome{}, err
	}
	return c.commit(cup.Swapped{Cup: c.sheet.Value.Name, Out: out, In: in})
}

// Arrange sets the secret order of the draws.
func (c *Cup) Arrange(typed string) (CupOutcome, error) {
	if err := c.refuseIfForeseen(); err != nil {
		return CupOutcome{}, err
	}
	whole := c.sheet.Value
	if err := whole.Arrange(typed); err != nil {
		return CupOutcome{}, err
	}
	secret := &game.Sheet[cupOrder]{ID: c.sheet.ID, Value: cupOrder{Player: whole.Player, Order: whole.Order}}
	if err := cupOrders().Put(c.session, secret); err != nil {
		return CupOutcome{}, err
	}
	return c.commit(cup.Arranged{Cup: whole.Name})
}

// Change tells the cup what its clauses depend on.
func (c *Cup) Change(change cup.Change) (CupOutcome, error) {
	if err := c.sheet.Value.Change(change); err != nil {
		return CupOutcome{}, err
	}
	return c.commit(cup.Changed{When: c.sheet.Value.When()}, c.sheet.Value.Conditions()...)
}

// PutAway deletes the cup.
func (c *Cup) PutAway() (CupOutcome, error) {
	if err := errors.Join(Cups().Remove(c.session, c.sheet.ID), cupOrders().Remove(c.session, c.sheet.ID)); err != nil {
		return CupOutcome{}, err
	}
	gone := cup.PutAway{Cup: c.sheet.Value.Name}
	return CupOutcome{Headline: gone}, c.session.Record(gone)
}

// commitDraws follows each draw with the regiments in play that it does not affect.
func (c *Cup) commitDraws(headline rules.Fact, draws ...cup.Draw) (CupOutcome, error) {
	inPlay, err := Cups().Visible(c.session)
	if err != nil {
		return CupOutcome{}, err
	}
	var details []rules.Fact
	for _, draw := range draws {
		details = append(details, draw)
		for _, other := range inPlay {
			known := !other.Value.Room.Secret() || other.Value.Room == c.sheet.Value.Room
			if known && other.Value.Ignores(draw.Applies) {
				details = append(details, cup.Ignored{Regiment: other.Value.Regiment})
			}
		}
	}
	return c.commit(headline, details...)
}

func (c *Cup) commit(headline rules.Fact, details ...rules.Fact) (CupOutcome, error) {
	if err := Cups().Put(c.session, c.sheet); err != nil {
		return CupOutcome{}, err
	}
	for _, detail := range details {
		c.session.Detail(rules.Event{Fact: detail})
	}
	return CupOutcome{Headline: headline, Details: details}, c.session.Record(headline)
}
