package minis

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/rules/unit"
)

const mostBuildings = 40

// Construction is how strongly a building is built.
type Construction string

// Constructions lists the classes of building, weakest first.
func Constructions() []Construction { return []Construction{"light", "medium", "heavy", "hardened"} }

// toll is the movement that a 'Mech or vehicle loses in a turn in which it enters, crosses or leaves one.
func (c Construction) toll() Distance {
	return Distance(8+4*slices.Index(Constructions(), c)) * inch
}

// Building is one that the gamemaster has entered, so that it can be fired at and walked into.
type Building struct {
	Name  string       `json:"name"`
	Class Construction `json:"class"`
	// CF is the Construction Factor left. At 0 it is rubble.
	CF int `json:"cf"`
	// Basement is its depth in levels.
	Basement int `json:"basement,omitempty"`
	// Taken is this turn's damage.
	Taken int `json:"taken,omitempty"`
}

// String reads "Mill: medium building, CF 40".
func (b *Building) String() string {
	if b.CF == 0 {
		return b.Name + ": rubble"
	}
	text := fmt.Sprintf("%s: %s building, CF %d", b.Name, b.Class, b.CF)
	if b.Basement > 0 {
		text += ", basement " + rules.Count(b.Basement, "level") + " deep"
	}
	return text
}

// target is the building as something to aim at, which does not move.
func (b *Building) target() *piece {
	p := standIn(b.Name, &unit.Design{Kind: unit.Vehicle})
	p.building = b
	p.Shutdown = true
	return p
}

// build enters a building, or changes the one of that name.
func (g *Game) build(b *battle.Battle, built Building, r *battle.Report) error {
	_, taken := b.Index(battle.Roles()...).Exact(built.Name)
	if taken || slices.Contains(fireWords(), names.Fold(built.Name)) || len(typed.Phrases(built.Name)) != 1 {
		return rules.Refuse("An order could not tell that name from a unit or another word. " +
			"Give the building a plain name with no comma, such as Mill.")
	}
	switch old, ok := g.buildings().Exact(built.Name); {
	case g.OnMap() && (!ok || g.site(old.Name).Kind == ""):
		return rules.Refuse("On a map, only a building that stands on it can be changed. Name one from the picture.")
	case ok:
		built.Name = old.Name
		built.Taken = old.Taken
		*old = built
	case len(g.Buildings) >= mostBuildings:
		return rules.Refuse("A table has at most %d named buildings. Infantry can use any other with cover:building.", mostBuildings)
	default:
		g.Buildings = append(g.Buildings, &built)
	}
	r.Add(BuildingEntered{Building: built})
	return nil
}

func (g *Game) buildings() *names.Index[*Building] {
	return names.NewIndex("building", g.Buildings, func(b *Building) []string { return []string{b.Name} })
}

// standingBuilding finds, by its whole name, a building that has not collapsed.
func (g *Game) standingBuilding(name string) (*Building, error) {
	b := g.building(name)
	switch {
	case b == nil:
		return nil, Bar{Rule: barTargetGone, Other: name}
	case b.CF == 0:
		return nil, Bar{Rule: barCollapsed, Other: name}
	}
	return b, nil
}

func (u *umpire) batter(b *Building, points int) {
	b.CF = max(0, b.CF-points)
	b.Taken += points
	if points > 0 {
		u.say(b.target(), BuildingHit{Building: b.Name, Points: points, CF: b.CF})
	}
}

// shake ends a building's turn: its infantry lose a quarter of the damage that it took, and at CF 0 it is rubble.
func (s *play) shake(b *Building) {
	inside := s.inPlay(func(p *piece) bool { return p.Building == b.Name })
	type trooper struct {
		*piece
		place int
	}
	var troopers []trooper
	for _, p := range inside {
		if b.Taken > 0 {
			s.reveal(p)
		}
		if p.Squad != nil {
			for _, i := range p.Squad.standing() {
				troopers = append(troopers, trooper{p, i})
			}
		}
	}
	roll := s.Dice.For("%s", b.Name)
	fallen, dents := map[*piece][]int{}, map[*piece]int{}
	for n := b.Taken / 4; n > 0 && len(troopers) > 0; n-- {
		if t := dice.Pick(roll, "which figure in "+b.Name, troopers); t.Squad.suited() {
			dents[t.piece]++
		} else {
			fallen[t.piece] = append(fallen[t.piece], t.place)
			troopers = slices.DeleteFunc(troopers, func(other trooper) bool { return other == t })
		}
	}
	source := combat.Source{Name: b.Name, Points: b.Taken}
	for _, p := range inside {
		s.fell(p, fallen[p]...)
		s.mourn(p, FiguresLost{Figures: fallen[p], Cause: combat.ByShakenBuilding, Source: source})
		if dents[p] > 0 {
			s.Damage(&p.Fighter, combat.Harm{Cause: combat.ByShakenBuilding, Source: source, Points: dents[p], Group: 1})
			p.countSuits()
		}
	}
	if b.CF == 0 && s.OnMap() && s.site(b.Name).Kind != "" {
		s.status(b.target(), collapsed)
		s.raze(b, inside)
	} else if b.CF == 0 && (b.Taken > 0 || len(inside) > 0) {
		s.status(b.target(), collapsed)
		for _, p := range inside {
			p.position = (position{Cover: Rubble, Spread: p.Spread})
			if !p.Destroyed() {
				s.status(p, inRubble)
			}
		}
	}
	b.Taken = 0
}
