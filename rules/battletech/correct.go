package battletech

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// Correctable implements battle.Corrector.
func (*Game) Correctable() []string {
	return append([]string{"position", "terrain", battle.Objective}, combat.Correctable()...)
}

// Correct implements battle.Corrector. It sets values and rolls nothing.
func (g *Game) Correct(b *battle.Battle, u *battle.Unit, what, value string) ([]rules.Event, error) {
	f := g.field(b)
	if what == "terrain" {
		fact, err := f.correctTerrain(value)
		return []rules.Event{{Fact: fact}}, err
	}
	if what == battle.Objective {
		event, err := f.correctObjective(value)
		return []rules.Event{event}, err
	}
	if u == nil {
		return nil, rules.Refuse("Say whose %s to correct, with unit:.", what)
	}
	event := rules.Event{Audience: b.About(u)}
	var err error
	if what == "position" {
		event.Fact, err = f.correctPosition(f.piece(u.Tag), value)
	} else {
		event.Fact, err = f.correctSheet(f.piece(u.Tag), what, value)
	}
	return []rules.Event{event}, err
}

func (f *field) correctSheet(p *piece, what, value string) (rules.Fact, error) {
	u := p.unit
	fact, err := p.Correct(u.Name, what, value)
	if err != nil {
		return nil, err
	}
	fact.Destroyed = u.Fighting() && fielded.Of(u).Unfit() != ""
	if fact.Destroyed {
		f.b.Remove(u, battle.Destroyed, "")
		p.Out = fielded.Of(u).Unfit()
	}
	return fact, nil
}

func (f *field) correctPosition(p *piece, value string) (rules.Fact, error) {
	route, err := hex.ParseRoute(value)
	to, isHex := route.Placement(p.Facing)
	switch {
	case err != nil || !isHex || !f.Board.Has(to.At):
		return nil, rules.Refuse("Give a hex on the map and a facing, such as 0712 NE.")
	case f.b.Turn == 0 || p.unit.State != battle.InPlay:
		return nil, rules.Refuse("%s is not on the map to be moved. During set-up, use %s.", p.Tag, rules.Deploy)
	case !p.motive().Suits(f.Board.At(to.At)):
		return nil, rules.Refuse("%s cannot stand in %s, which is %s.", p.Tag, to.At, f.Board.At(to.At))
	case f.room(p, to.At) != hex.Free:
		return nil, rules.Refuse("There is no room for %s in %s.", p.Tag, to.At)
	}
	f.takeOff(p)
	f.bringOn(p, to.At, to.Facing)
	p.Waiting = nil
	if p.hidden() {
		p.unit.Hidden = battle.Place(to.At.String())
	}
	return PositionSet{Unit: p.unit.Ref(), To: p.position()}, nil
}

func (f *field) correctTerrain(value string) (rules.Fact, error) {
	number, description, _ := strings.Cut(strings.TrimSpace(value), " ")
	at, err := f.Board.Find(strings.TrimRight(number, ",:;"))
	if err != nil {
		return nil, rules.Refuse("Give a hex and what it holds, such as “0712 heavy woods, level 1”.")
	}
	t, err := hex.ParseTerrain(description, f.Board.At(at))
	if err != nil {
		return nil, err
	}
	*f.Board.Edit(at) = t
	for _, p := range f.occupants(at, nil) {
		f.put(p, at)
	}
	return TerrainSet{At: at, Terrain: t}, nil
}

// Mishap is harm that the gamemaster deals out for a rule that is not automated.
type Mishap struct {
	// Harm is applied if it has points, with its criticals and piloting rolls.
	Harm combat.Harm
	// Slot, counted from 1, takes a critical hit in Harm.At.
	Slot int
	// Fall has a 'Mech fall in its hex.
	Fall bool
}

// inflict applies a mishap by the usual rules of damage.
func (g *Game) inflict(b *battle.Battle, u *battle.Unit, m Mishap, roll dice.Roller, r *battle.Report) error {
	s := g.play(b, roll.SeenBy(b.About(u)), r)
	p := s.piece(u.Tag)
	switch {
	case !u.Fighting():
		return rules.Refuse("%s is %s.", u, u.State)
	case (m.Slot > 0 || m.Fall) && !p.mech():
		return rules.Refuse("Only a 'Mech has critical slots, or can fall.")
	case m.Slot > 0 && !slices.Contains(unit.MechLocations(), m.Harm.At):
		return rules.Refuse("Say which location the slot is in, with location:.")
	case m.Slot > 0:
		if err := s.ref.CriticalHit(&p.Fighter, m.Harm.At, m.Slot-1); err != nil {
			return err
		}
	}
	if m.Harm.Points > 0 {
		s.ref.Damage(&p.Fighter, m.Harm)
	}
	if m.Fall {
		p.Facing = p.Facing.Turn(s.ref.Fall(&p.Fighter, 0))
	}
	s.balance(p)
	s.tell()
	s.judge(false)
	return nil
}
