package battles

import (
	"cmp"
	"errors"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/cup"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

const (
	mostCups      = 20
	cupListLength = 1500
	cupListFooter = "The list is a house one. A gamemaster can enter the printed one with /cup commands."
)

func cupCommand() *slash.Command {
	return slash.Group("cup", "The command cup of BattleForce 2",
		cupStart(), cupDraw(), cupChoose(), cupNext(), cupShow(), cupSwap(), cupArrange(), cupSet(), cupEnd(), cupCommands())
}

func Cups() game.Collection[*cup.Cup] {
	return game.Collection[*cup.Cup]{Kind: "cup", Noun: "cup", Limit: mostCups, Describe: func(c *cup.Cup) game.Title { return game.Title{Name: c.Name} }}
}

// cupOrder is the secret part of an arranged cup, stored under the cup's id.
type cupOrder struct {
	Player rules.UserID `json:"player"`
	Order  []int        `json:"order"`
}

func CupOrders() game.Collection[cupOrder] {
	return game.Collection[cupOrder]{Kind: "cup-order", Describe: func(s cupOrder) game.Title { return game.Title{Name: "Cup order", Audience: rules.Player(s.Player)} }}
}

// cupOption declares the option that names a cup, and returns the way to load it.
func cupOption(c *slash.Command) func(*slash.Call) (*game.Sheet[*cup.Cup], error) {
	name := c.Text("cup", "Which cup (default: yours)", slash.SearchLength).CompletedBy(slash.NamesIn(Cups()))
	return func(call *slash.Call) (*game.Sheet[*cup.Cup], error) {
		found, err := findCup(call, name.Get(call))
		if err != nil {
			return nil, err
		}
		secret, err := CupOrders().Get(call.Session, found.ID)
		if secret != nil {
			found.Value.Order = secret.Value.Order
		}
		return found, err
	}
}

// findCup takes no name to mean the asker's only cup, or else the only one there is.
func findCup(call *slash.Call, typed string) (*game.Sheet[*cup.Cup], error) {
	if typed != "" {
		return Cups().Find(call.Session, typed)
	}
	all, err := Cups().Visible(call.Session)
	if err != nil {
		return nil, err
	}
	var own []*game.Sheet[*cup.Cup]
	var titles []string
	for _, s := range all {
		if titles = append(titles, s.Value.Name); s.Value.Player == call.User.ID {
			own = append(own, s)
		}
	}
	switch {
	case len(own) == 1:
		return own[0], nil
	case len(all) == 1:
		return all[0], nil
	case len(all) == 0:
		return nil, rules.Refuse("There is no cup yet. Fill one with /cup start.")
	}
	return nil, rules.Refuse("Say which cup: %s.", rules.OneOf(titles))
}

// changesCup completes an order that only a cup's player or a gamemaster may give.
func changesCup(c *slash.Command, change func(*slash.Call, *cup.Cup) (slash.Reply, error)) *slash.Command {
	find := cupOption(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		found, err := find(call)
		if err != nil {
			return slash.Reply{}, err
		}
		if err := mayUseCup(call, found.Value); err != nil {
			return slash.Reply{}, err
		}
		reply, err := change(call, found.Value)
		if err != nil {
			return slash.Reply{}, err
		}
		if len(found.Value.Order) > 0 {
			err = CupOrders().Put(call.Session, &game.Sheet[cupOrder]{ID: found.ID, Value: cupOrder{found.Value.Player, found.Value.Order}})
		}
		return reply, errors.Join(err, Cups().Put(call.Session, found))
	})
}

func mayUseCup(call *slash.Call, c *cup.Cup) error {
	if c.Player != call.User.ID && !call.Viewer.Gamemaster {
		return rules.Refuse("%s is %s's cup. Only they or a gamemaster can use it. Fill your own with /cup start.", c.Name, call.NameOf(c.Player))
	}
	return nil
}

func cupStart() *slash.Command {
	c := slash.NewOrder("start", "Fill a cup for one side of a game", slash.Visitors).Public()
	regimentName := c.Text("regiment", "The regiment, if its rules should apply", slash.SearchLength).CompletedBy(options.CompleteRegiment)
	name := c.Text("name", "What to call the cup (default: the regiment, or the player)", slash.NameLength)
	player := c.Person("player", "Who draws from it (default: you)")
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		var r regiment.Regiment
		owner := player.Or(call, call.User)
		list, house, err := cupList(call)
		if err == nil && regimentName.Given(call) {
			r, err = game.FindRegiment(call.Session, regimentName.Get(call))
		}
		if err != nil {
			return slash.Reply{}, err
		}
		if owner.ID != call.User.ID && !call.Viewer.Gamemaster {
			return slash.Reply{}, rules.Refuse("Only a gamemaster can fill a cup for someone else. Leave out player: to fill your own.")
		}
		filled := cup.New(cmp.Or(name.Get(call), r.Name, owner.Name), owner.ID, r, list)
		if _, err := Cups().Add(call.Session, filled); err != nil {
			return slash.Reply{}, err
		}
		reply := cupCard(call, filled)
		reply.Buttons = []slash.Button{cupButton("Draw", "draw", filled)}
		if house {
			reply.Footer = cupListFooter
		}
		return reply, nil
	})
}

func cupButton(label, subcommand string, c *cup.Cup) slash.Button {
	return slash.NewButton(label, "cup "+subcommand).With("cup", c.Name)
}

func cupShow() *slash.Command {
	c := slash.NewLookUp("show", "What is in a cup, what is drawn and what is set aside", slash.Visitors)
	find := cupOption(c)
	return c.Shows(func(call *slash.Call) (slash.Reply, error) {
		found, err := find(call)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := cupCard(call, found.Value)
		// Not even a gamemaster sees the order, since one may be the opponent.
		if found.Value.Arranged() && found.Value.Player == call.Viewer.User {
			reply.AddField("Your order, which is secret", words.Lines(found.Value.Upcoming()...)...)
		}
		return reply, nil
	})
}

func cupCard(call *slash.Call, c *cup.Cup) slash.Reply {
	reply := slash.Reply{Title: cupTitle(c, "command cup")}
	reply.Add(words.Plain("%s draws from this cup.", call.NameOf(c.Player)))
	for _, d := range (regiment.Regiment{Cup: c.Clauses}).Describe() {
		reply.Add(words.Plain("• %s", d.Text))
	}
	reply.Add(cupState(c)...)
	if swaps := c.Swaps(); len(swaps) > 0 && !c.Begun() {
		reply.Add(words.Plain("Before the first draw, ").Code("/cup swap").Plain(" can bring in %s.", rules.AllOf(swaps.Entries())))
	}
	if c.MayArrange() && !c.Arranged() && !c.Begun() {
		reply.Add(words.Plain("Set the order with ").Code("/cup arrange").Plain(" before the first draw, or the draws are random."))
	}
	for _, d := range c.Draws {
		reply.Add(cupDrawLine(d))
	}
	if c.Arranged() {
		reply.Add(words.Plain("The order is set, with %s still to draw.", rules.Count(len(c.Upcoming()), "command")))
		return reply
	}
	reply.AddField("In the cup", words.Lines(c.Inside().Entries()...)...)
	reply.AddField("Back next turn", words.Lines(c.Returning(c.Turn+1).Entries()...)...)
	reply.AddField("Set aside through next turn", words.Lines(c.Returning(c.Turn+2).Entries()...)...)
	return reply
}

// cupState tells how the conditions of the cup's clauses stand.
func cupState(c *cup.Cup) []words.Text {
	var lines []words.Text
	if c.Asks(regiment.CommandUnitInPlay) {
		lines = append(lines, words.Plain("The command unit is %s.", map[bool]string{false: "in play", true: "lost"}[c.CommandLost]))
	}
	if c.Asks(regiment.BattalionsApart) || c.Asks(regiment.BattalionsTogether) {
		lines = append(lines, words.Plain("The battalions fight %s.", map[bool]string{false: "apart, never within three hexes", true: "together"}[c.Together]))
	}
	return lines
}

func cupEnd() *slash.Command {
	c := slash.NewOrder("end", "Put a cup away when its game is over", slash.Visitors).Public()
	find := cupOption(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		found, err := find(call)
		if err == nil {
			err = mayUseCup(call, found.Value)
		}
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Say(words.Plain("The cup ").Bold("%s", found.Value.Name).Plain(" is put away."))
		return reply, errors.Join(Cups().Remove(call.Session, found.ID), CupOrders().Remove(call.Session, found.ID))
	})
}

// CupFeature is the command cup.
func CupFeature() slash.Feature {
	return slash.Feature{Name: "The command cup", Owed: cupsOwed, Commands: []*slash.Command{cupCommand()}}
}
