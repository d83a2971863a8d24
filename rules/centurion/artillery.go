package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// Request calls a battery's fire on a place. It lands in the next turn's Artillery Phase.
type Request struct {
	Round Round  `json:"round"`
	Count int    `json:"count,omitempty"`
	At    string `json:"at"`
	// Square names the place in words, where At gives it to a fraction of an inch.
	Square string `json:"square,omitempty"`
	// Unseen marks a place that no friendly unit has in sight.
	Unseen bool `json:"unseen,omitempty"`
}

// Kind implements battle.Instruction.
func (Request) Kind() turn.Kind { return "artillery" }

func (o Request) String() string {
	count := only(o.Count > 1, fmt.Sprint(o.Count, " × "))
	return fmt.Sprintf("%s%s on %s%s", count, o.Round, cmp.Or(o.Square, o.At), only(o.Unseen, ", unobserved"))
}

type barrage struct {
	Request
	Battery turn.Tag `json:"battery"`
	Points  int      `json:"points,omitempty"`
	// Point is the place on the bot's table.
	Point table.Point `json:"point,omitzero"`
}

// ArtilleryRounds lists what artillery and light artillery can fire.
func ArtilleryRounds() []Round {
	return append(artillery.rounds(), where(lightArtillery.rounds(), func(r Round) bool { return r != smoke })...)
}

func (k Kind) rounds() []Round {
	if k == artillery {
		return []Round{hafeI, adm, ama, hell, smoke, cratering, glad, nuclear}
	}
	return []Round{lightGLAD, apgm, smoke, xBurst}
}

func (o Request) prepare(s *scene, p *Piece) (plan, error) {
	most := max(1, p.Gear[salvoes])
	canCall := func(caller *Piece) bool { return caller.Kind.onTable() && !caller.silenced() }
	err := cmp.Or(s.during("Artillery", Requests),
		need(slices.Contains(p.Kind.rounds(), o.Round), "%s is %s, and fires %s.", p.Tag, p.Kind, rules.OneOf(p.Kind.rounds())),
		p.barred(noWarhead).unless(o.Round != nuclear || p.has(warhead)),
		need(o.Count <= most, "%s fires %s in a turn.", p.Tag, rules.Count(most, "round")),
		p.barred(noCaller).unless(slices.ContainsFunc(s.side(p.Side), canCall)))
	if err != nil {
		return plan{}, err
	}
	called := barrage{Request: o, Battery: p.Tag}
	if s.game.OnMap() {
		called.Point, err = s.game.Layout.Find(o.At)
		if err != nil {
			return plan{}, err
		}
		called.At, called.Square = s.game.square(called.Point), ""
	}
	if o.Round == nuclear {
		called.Points = p.Gear[warhead]
		p.Gear[warhead] = 0
	}
	preview := fmt.Sprintf("It lands in turn %d. The enemy learns of it then.", s.b.Turn+1)
	return plan{[]string{preview}, func(pl *play) { pl.game.Incoming = append(pl.game.Incoming, called) }}, nil
}

func (pl *play) landArtillery() {
	for _, called := range pl.game.Incoming {
		battery := pl.piece(called.Battery)
		blast := Blast{Round: called.Round, Points: called.Points, Vacuum: pl.game.Vacuum}
		if called.Round == smoke && battery.Kind == artillery {
			blast.Round = smokeLine
		}
		if pl.game.OnMap() {
			called.Unseen = !pl.observed(battery.Side, called.Point)
		}
		for range max(1, called.Count) {
			rolled := CallFire(!called.Unseen, pl.dice(battery))
			pl.publish(lead{Act: shells, Unit: battery.Tag, Blast: blast, Place: called.At}, accountOf(rolled))
			pl.damage.land(impact{Blast: blast, At: called.At, Point: called.Point, By: battery.Tag, Scattered: !rolled.onTarget()}, nil)
		}
	}
	pl.game.Incoming = nil
}

// CallFire rolls for the accuracy of one round of artillery.
func CallFire(observed bool, roll dice.Roller) FireCalled {
	return FireCalled{Observed: observed, Needs: either(observed, 9, 6), Face: d10(roll, "artillery accuracy")}
}
