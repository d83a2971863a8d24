package commands

import (
	"cmp"
	"errors"

	"adjutant/rules"
	"adjutant/rules/cup"
	"adjutant/rules/regiment"
)

const (
	mostCups      = 20
	cupListLength = 1500
	cupListFooter = "The list is a house one. A gamemaster can enter the printed one with /cup commands."
)

func cupCommand() *Command {
	return group("cup", "The command cup of BattleForce 2",
		cupStart(), cupDraw(), cupChoose(), cupNext(), cupShow(), cupSwap(), cupArrange(), cupSet(), cupEnd(), cupCommands())
}

func cups() shelf[*cup.Cup] {
	return shelf[*cup.Cup]{kind: "cup", noun: "cup", limit: mostCups, cover: func(c *cup.Cup) cover { return cover{name: c.Name} }}
}

// cupOrder is the secret part of an arranged cup, stored under the cup's id.
type cupOrder struct {
	Player rules.UserID `json:"player"`
	Order  []int        `json:"order"`
}

func cupOrders() shelf[cupOrder] {
	return shelf[cupOrder]{kind: "cup-order", cover: func(s cupOrder) cover { return cover{name: "Cup order", audience: rules.Player(s.Player)} }}
}

// cupOption declares the option that names a cup, and returns the way to load it.
func cupOption(c *Command) func(*order) (*sheet[*cup.Cup], error) {
	name := c.text("cup", "Which cup (default: yours)", searchLength).completedBy(cups().complete)
	return func(o *order) (*sheet[*cup.Cup], error) {
		found, err := findCup(o, name.get(o))
		if err != nil {
			return nil, err
		}
		secret, err := cupOrders().get(o, found.id)
		if secret != nil {
			found.value.Order = secret.value.Order
		}
		return found, err
	}
}

// findCup takes no name to mean the asker's only cup, or else the only one there is.
func findCup(o *order, typed string) (*sheet[*cup.Cup], error) {
	if typed != "" {
		return cups().find(o, typed)
	}
	all, err := cups().visible(o)
	if err != nil {
		return nil, err
	}
	var own []*sheet[*cup.Cup]
	var titles []string
	for _, s := range all {
		if titles = append(titles, s.value.Name); s.value.Player == o.user.ID {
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
func (c *Command) changesCup(change func(*order, *cup.Cup) (Reply, error)) *Command {
	find := cupOption(c)
	return c.does(func(o *order) (Reply, error) {
		found, err := find(o)
		if err != nil {
			return Reply{}, err
		}
		if err := mayUseCup(o, found.value); err != nil {
			return Reply{}, err
		}
		reply, err := change(o, found.value)
		if err != nil {
			return Reply{}, err
		}
		if len(found.value.Order) > 0 {
			err = cupOrders().put(o, &sheet[cupOrder]{id: found.id, value: cupOrder{found.value.Player, found.value.Order}})
		}
		return reply, errors.Join(err, cups().put(o, found))
	})
}

func mayUseCup(o *order, c *cup.Cup) error {
	if c.Player != o.user.ID && !o.viewer.Gamemaster {
		return rules.Refuse("%s is %s's cup. Only they or a gamemaster can use it. Fill your own with /cup start.", c.Name, o.nameOf(c.Player))
	}
	return nil
}

func cupStart() *Command {
	c := newOrder("start", "Fill a cup for one side of a game", visitors)
	regimentName := c.text("regiment", "The regiment, if its rules should apply", searchLength).completedBy(completeRegiment)
	name := c.text("name", "What to call the cup (default: the regiment, or the player)", nameLength)
	player := c.person("player", "Who draws from it (default: you)")
	return c.does(func(o *order) (Reply, error) {
		var r regiment.Regiment
		owner := player.or(o, o.user)
		list, house, err := cupList(o)
		if err == nil && regimentName.given(o) {
			r, err = findRegiment(o, regimentName.get(o))
		}
		if err != nil {
			return Reply{}, err
		}
		if owner.ID != o.user.ID && !o.viewer.Gamemaster {
			return Reply{}, rules.Refuse("Only a gamemaster can fill a cup for someone else. Leave out player: to fill your own.")
		}
		filled := cup.New(cmp.Or(name.get(o), r.Name, owner.Name), owner.ID, r, list)
		if _, err := cups().add(o, filled); err != nil {
			return Reply{}, err
		}
		reply := cupCard(o, filled)
		reply.Buttons = []Button{cupButton("Draw", "draw", filled)}
		if house {
			reply.Footer = cupListFooter
		}
		return reply, nil
	})
}

func cupButton(label, subcommand string, c *cup.Cup) Button {
	return button(label, "cup "+subcommand).with("cup", c.Name)
}

func cupShow() *Command {
	c := newLookUp("show", "What is in a cup, what is drawn and what is set aside", visitors)
	find := cupOption(c)
	return c.shows(func(o *order) (Reply, error) {
		found, err := find(o)
		if err != nil {
			return Reply{}, err
		}
		reply := cupCard(o, found.value)
		// Not even a gamemaster sees the order, since one may be the opponent.
		if found.value.Arranged() && found.value.Player == o.viewer.User {
			reply.field("Your order, which is secret", plainLines(found.value.Upcoming()...)...)
		}
		return reply, nil
	})
}

func cupCard(o *order, c *cup.Cup) Reply {
	reply := Reply{Title: cupTitle(c, "command cup")}
	reply.add(plain("%s draws from this cup.", o.nameOf(c.Player)))
	for _, d := range (regiment.Regiment{Cup: c.Clauses}).Describe() {
		reply.add(plain("• %s", d.Text))
	}
	reply.add(cupState(c)...)
	if swaps := c.Swaps(); len(swaps) > 0 && !c.Begun() {
		reply.add(plain("Before the first draw, ").code("/cup swap").plain(" can bring in %s.", rules.AllOf(swaps.Entries())))
	}
	if c.MayArrange() && !c.Arranged() && !c.Begun() {
		reply.add(plain("Set the order with ").code("/cup arrange").plain(" before the first draw, or the draws are random."))
	}
	for _, d := range c.Draws {
		reply.add(cupDrawLine(d))
	}
	if c.Arranged() {
		reply.add(plain("The order is set, with %s still to draw.", rules.Count(len(c.Upcoming()), "command")))
		return reply
	}
	reply.field("In the cup", plainLines(c.Inside().Entries()...)...)
	reply.field("Back next turn", plainLines(c.Returning(c.Turn+1).Entries()...)...)
	reply.field("Set aside through next turn", plainLines(c.Returning(c.Turn+2).Entries()...)...)
	return reply
}

// cupState tells how the conditions of the cup's clauses stand.
func cupState(c *cup.Cup) []Text {
	var lines []Text
	if c.Asks(regiment.CommandUnitInPlay) {
		lines = append(lines, plain("The command unit is %s.", map[bool]string{false: "in play", true: "lost"}[c.CommandLost]))
	}
	if c.Asks(regiment.BattalionsApart) || c.Asks(regiment.BattalionsTogether) {
		lines = append(lines, plain("The battalions fight %s.", map[bool]string{false: "apart, never within three hexes", true: "together"}[c.Together]))
	}
	return lines
}

func cupEnd() *Command {
	c := newOrder("end", "Put a cup away when its game is over", visitors)
	find := cupOption(c)
	return c.does(func(o *order) (Reply, error) {
		found, err := find(o)
		if err == nil {
			err = mayUseCup(o, found.value)
		}
		if err != nil {
			return Reply{}, err
		}
		reply := say(plain("The cup ").bold("%s", found.value.Name).plain(" is put away."))
		return reply, errors.Join(cups().remove(o, found.id), cupOrders().remove(o, found.id))
	})
}
