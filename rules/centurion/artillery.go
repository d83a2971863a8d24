package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
)

// Request calls a battery's fire on a place. It lands in the next turn's Artillery Phase.
type Request struct {
	Round Round  `json:"round"`
	Count int    `json:"count,omitempty"`
	At    string `json:"at"`
	// Unseen marks a place that no friendly unit has in sight.
	Unseen bool `json:"unseen,omitempty"`
}

// Kind implements battle.Instruction.
func (Request) Kind() battle.Kind { return "artillery" }

func (o Request) String() string {
	return fmt.Sprintf("%s%s on %s%s", only(o.Count > 1, fmt.Sprint(o.Count, " × ")), o.Round, o.At, only(o.Unseen, ", unobserved"))
}

type barrage struct {
	Request
	Battery battle.Tag `json:"battery"`
	Points  int        `json:"points,omitempty"`
}

// ArtilleryRounds lists what artillery and light artillery can fire.
func ArtilleryRounds() []Round {
	return append(artillery.rounds(), where(lightArtillery.rounds(), func(r Round) bool { return r != smoke })...)
}

func (k Kind) rounds() []Round {
	return either(k == artillery, []Round{hafeI, adm, ama, hell, smoke, cratering, glad, nuclear}, []Round{lightGLAD, apgm, smoke, xBurst})
}

func (o Request) prepare(s *scene, p *Piece) (plan, error) {
	most := max(1, p.Gear[salvoes])
	err := cmp.Or(s.during("Artillery", Requests),
		need(slices.Contains(p.Kind.rounds(), o.Round), "%s is %s, and fires %s.", p.Tag, p.Kind, rules.OneOf(p.Kind.rounds())),
		need(o.Round != nuclear || p.has(warhead), "%s has no nuclear warhead. A sheet gets one with gear:nuclear 500.", p.Tag),
		need(o.Count <= most, "%s fires %s in a turn.", p.Tag, rules.Count(most, "round")),
		need(slices.ContainsFunc(s.side(p.Side), func(caller *Piece) bool { return caller.Kind.onTable() && !caller.silenced() }),
			"No unit of yours on the table has working communications to call the fire."))
	if err != nil {
		return plan{}, err
	}
	called := barrage{Request: o, Battery: p.Tag}
	if o.Round == nuclear {
		called.Points, p.Gear[warhead] = p.Gear[warhead], 0
	}
	return plan{[]string{fmt.Sprintf("It lands in turn %d. The enemy learns of it then.", s.b.Turn+1)}, func() { s.Incoming = append(s.Incoming, called) }}, nil
}

func (s *scene) landArtillery() {
	for _, called := range s.Incoming {
		battery := s.piece(called.Battery)
		blast := Blast{Round: either(called.Round == smoke && battery.Kind == artillery, smokeLine, called.Round), Points: called.Points, Vacuum: s.Vacuum}
		for range max(1, called.Count) {
			a, onTarget := CallFire(!called.Unseen, s.dice(battery))
			s.publish(fmt.Sprintf("%s fires %s on %s", battery.Tag, blast, called.At), a)
			s.land(impact{Blast: blast, At: called.At, By: battery.Tag, Scattered: !onTarget}, nil)
		}
	}
	s.Incoming = nil
}
