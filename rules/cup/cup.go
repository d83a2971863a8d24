// Package cup is the command cup of BattleForce 2, with the regiments' clauses
// about it. It draws the commands; what they do is played at the table.
package cup

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// Cup is one side's cup for one game.
type Cup struct {
	Name     string       `json:"name"`
	Player   rules.UserID `json:"player"`
	Regiment string       `json:"regiment,omitempty"`
	// Clauses and Game are copies, so a change to the campaign does not reach a game in progress.
	Clauses []regiment.CupClause `json:"clauses,omitempty"`
	Game    List                 `json:"game"`

	Counters []Counter `json:"counters"`
	Turn     int       `json:"turn"`
	// Draws are this turn's.
	Draws       []Draw `json:"draws,omitempty"`
	CommandLost bool   `json:"command-lost,omitempty"`
	Together    bool   `json:"together,omitempty"`
	// Room is everyone, unless the cup was filled in a private thread.
	Room rules.Audience `json:"room,omitzero"`
	// Order is the order of an arranged cup, as places in Counters. It is secret, so it is stored apart.
	Order []int `json:"-"`
	// Next is how far the order has been drawn.
	Next int `json:"next,omitempty"`
	// orderHidden marks a view of a cup whose order has been taken out.
	orderHidden bool
}

// Counter is a command and where it is.
type Counter struct {
	Command
	// Back is the turn in which a drawn counter is in the cup again.
	Back    int  `json:"back,omitempty"`
	Swapped bool `json:"swapped,omitempty"`
}

// Draw is one command drawn, and what came of it.
type Draw struct {
	Drawn string `json:"drawn"`
	// Die is the regiment's 1D6, or 0 if none was rolled.
	Die int `json:"die,omitempty"`
	// Applies is the command that takes effect.
	Applies string `json:"applies"`
	// Open says that the player may still choose another command, until the turn ends.
	Open    bool `json:"open,omitempty"`
	Special bool `json:"special,omitempty"`
}

// New fills a cup for a game's first turn.
func New(name string, player rules.UserID, r regiment.Regiment, list List) *Cup {
	c := &Cup{Name: name, Player: player, Regiment: r.Name, Clauses: r.Cup, Game: list, Turn: 1}
	for _, command := range list {
		c.Counters = append(c.Counters, Counter{Command: command})
	}
	return c
}

// SeenBy gives a copy of the cup as a viewer may know it.
// Only its player sees the order: not even a gamemaster does, since one may be the opponent.
func (c *Cup) SeenBy(v rules.Viewer) *Cup {
	view := *c
	view.Counters = slices.Clone(c.Counters)
	view.Draws = slices.Clone(c.Draws)
	view.Order = slices.Clone(c.Order)
	if v.User != c.Player && len(c.Order) > 0 {
		view.Order = nil
		view.orderHidden = true
	}
	return &view
}

// Ignores reports whether the cup's regiment is unaffected by a command, whoever draws it.
func (c *Cup) Ignores(command string) bool {
	return slices.ContainsFunc(c.inForce(), func(clause regiment.CupClause) bool {
		return slices.ContainsFunc(clause.Ignores, func(name string) bool { return names.Same(name, command) })
	})
}

// Returning lists the commands that are back in the cup in the given turn, and not before.
func (c *Cup) Returning(turn int) List {
	return c.list(func(counter Counter) bool { return counter.Back == turn })
}

// Inside lists the commands that a random draw can bring.
func (c *Cup) Inside() List { return c.list(c.inside) }

func (c *Cup) inside(counter Counter) bool { return counter.Back <= c.Turn }

func (c *Cup) list(wanted func(Counter) bool) List {
	var list List
	for _, counter := range c.Counters {
		if wanted(counter) {
			list = append(list, counter.Command)
		}
	}
	return list
}

// Draw takes the next command, and makes any roll that the regiment has for it.
// The dice are labelled by turn and draw, so a draw that is taken back falls the same way again.
func (c *Cup) Draw(r dice.Roller) (Draw, error) {
	r = r.For("turn %d/draw %d", c.Turn, len(c.Draws)+1)
	at, err := c.take(r)
	if err != nil {
		return Draw{}, err
	}
	counter := &c.Counters[at]
	draw := Draw{Drawn: counter.Name, Applies: counter.Name, Special: counter.Special}
	for _, clause := range c.inForce() {
		if roll := clause.Roll; roll != nil && (roll.Drawn == "" || names.Same(roll.Drawn, draw.Drawn)) {
			draw.roll(*roll, r.D6(1, c.Regiment+" on drawing "+draw.Drawn))
			break
		}
	}
	counter.Back = c.Turn + 1
	if draw.Special {
		counter.Back++
	}
	c.Draws = append(c.Draws, draw)
	return draw, nil
}

// DrawSeveral draws a number of commands. After a refusal the cup is not to be saved.
func (c *Cup) DrawSeveral(count int, r dice.Roller) ([]Draw, error) {
	var draws []Draw
	for range count {
		draw, err := c.Draw(r)
		if err != nil && len(draws) > 0 {
			return nil, rules.Refuse("Only %s can be drawn before the turn ends. Draw that many, or use %s.",
				rules.Count(len(draws), "command"), rules.EndCupTurn)
		}
		if err != nil {
			return nil, err
		}
		draws = append(draws, draw)
	}
	return draws, nil
}

func (d *Draw) roll(rule regiment.CupRoll, die int) {
	d.Die = die
	switch {
	case die < rule.From || die > rule.To:
		// The command that calls for a roll of its own is special, whatever comes of it.
		d.Special = d.Special || rule.Drawn != ""
	case rule.Becomes != "":
		d.Applies = rule.Becomes
	default:
		d.Open = true
		d.Special = true
	}
}

func (c *Cup) take(r dice.Roller) (int, error) {
	if c.Arranged() {
		if c.Next == len(c.Order) {
			return 0, rules.Refuse("Every command has been drawn. End the turn, and the order can be set again.")
		}
		c.Next++
		return c.Order[c.Next-1], nil
	}
	var places []int
	for i, counter := range c.Counters {
		if c.inside(counter) {
			places = append(places, i)
		}
	}
	if len(places) == 0 {
		return 0, rules.Refuse("The cup is empty. End the turn to put commands back.")
	}
	return dice.Pick(r, "command from the cup", places), nil
}

// Choose settles the earliest draw of this turn that left the player a choice.
func (c *Cup) Choose(typed string) (Draw, error) {
	i := slices.IndexFunc(c.Draws, func(d Draw) bool { return d.Open })
	if i < 0 {
		return Draw{}, rules.Refuse("No draw of this turn leaves a choice of command.")
	}
	name, err := names.Among("command", c.Game.Names()).Find(typed)
	if err != nil {
		return Draw{}, err
	}
	c.Draws[i].Applies = name
	c.Draws[i].Open = false
	return c.Draws[i], nil
}

// EndTurn puts back the ordinary commands, and the special ones that have sat out their turn.
func (c *Cup) EndTurn() {
	c.Turn++
	c.Draws = nil
	if c.Next == len(c.Order) {
		c.Next = 0
	}
}
