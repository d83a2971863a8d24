package mechd20

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// Recap is one turn of a battle on a map: its events, and the counters as it left them.
type Recap struct {
	Turn     int
	Told     []rules.Event
	Counters []Counter
}

// Recaps reads a battle's turns back from its log. A turn that was played again after a rollback is there twice.
func (g *Game) Recaps(view *battle.Battle, log []rules.Event) (recaps []Recap) {
	counters := map[turn.Tag]*Counter{}
	for _, u := range view.Units {
		counters[u.Tag] = &Counter{Unit: u, Kind: g.Pieces[u.Tag].Card.Kind}
	}
	var now Recap
	endTurn := func() {
		for _, u := range view.Units {
			if c := counters[u.Tag]; known(c.At) {
				now.Counters = append(now.Counters, *c)
				c.Trail = nil
			}
		}
		if now.Turn > 0 && slices.ContainsFunc(now.Told, isDeed) {
			recaps = append(recaps, now)
		}
	}
	for _, e := range log {
		if heading, is := rules.FactOf[battle.Heading](e); is && heading.Turn != now.Turn {
			endTurn()
			now = Recap{Turn: heading.Turn}
		}
		now.Told = append(now.Told, e)
		g.follow(e, func(tag turn.Tag) *Counter {
			if c, fielded := counters[tag]; fielded {
				return c
			}
			return &Counter{}
		})
	}
	endTurn()
	return recaps
}

func isDeed(e rules.Event) bool {
	_, moved := rules.FactOf[Moved](e)
	_, attacked := rules.FactOf[Attacked](e)
	return moved || attacked
}

// follow changes the counter that an event concerns.
func (g *Game) follow(e rules.Event, counter func(turn.Tag) *Counter) {
	put := func(tag turn.Tag, at hex.Coord, facing *hex.Facing) {
		if known(at) {
			counter(tag).At = at
		}
		if facing != nil {
			counter(tag).Facing = *facing
		}
	}
	if f, is := rules.FactOf[Placed](e); is {
		put(f.Unit.Tag, f.At, f.Facing)
	}
	if f, is := rules.FactOf[Moved](e); is {
		put(f.Unit, f.Move.To, f.Move.Facing)
		counter(f.Unit).Trail = f.Trail
	}
	if f, is := rules.FactOf[Deployed](e); is {
		put(f.Unit.Tag, f.At, nil)
	}
	if f, is := rules.FactOf[Thrown](e); is {
		put(f.Unit.Tag, f.At, nil)
	}
	if f, is := rules.FactOf[Fared](e); is && g.Pieces[f.Unit] != nil {
		counter(f.Unit).Hurt = g.Pieces[f.Unit].Card.hurt(f.Condition)
	}
	if f, is := rules.FactOf[Fell](e); is {
		counter(f.Unit).Prone = true
	}
	if f, is := rules.FactOf[StandRolled](e); is {
		counter(f.Unit).Prone = f.Total < f.Needs
	}
	if f, is := rules.FactOf[Destroyed](e); is {
		counter(f.Unit.Tag).Wrecked = true
	}
	if f, is := rules.FactOf[Withdrew](e); is {
		counter(f.Unit.Tag).At = hex.Coord{}
	}
}
