package minis

import (
	"slices"

	"adjutant/rules/combat"
	"adjutant/rules/table"
	"adjutant/rules/unit"
)

// victim is one figure of a squad.
type victim struct {
	squad  *piece
	figure int
}

func (v victim) at() table.Point { return v.squad.On.Figures[v.figure] }

// caught lists the figures of either side that a blast reaches, apart from the one struck. Walls and floors stop it.
func (t *scene) caught(b Blast, target *piece, struck int) (victims []victim) {
	centre := target.On.At
	if target.Squad != nil {
		centre = target.On.Figures[struck]
	}
	reach := b.Radius
	if b.Pair {
		reach = pairReach
	}
	for _, p := range t.placed(func(p *piece) bool { return p.Squad != nil && p.Building == target.Building && p.Floor == target.Floor }) {
		for _, i := range p.Squad.standing() {
			if v := (victim{p, i}); reach > 0 && v.at().Within(reach, centre) && v != (victim{target, struck}) {
				victims = append(victims, v)
			}
		}
	}
	if b.Pair && len(victims) > 0 {
		return []victim{slices.MinFunc(victims, func(x, y victim) int { return int(x.at().To(centre) - y.at().To(centre)) })}
	}
	return victims
}

// catchBystanders applies a blast to the figures of other squads than its target. A suit takes a point of damage.
func (u *umpire) catchBystanders(s *shot, victims []victim, weapon combat.Firing) {
	for _, p := range s.ground.Pieces {
		var figures []int
		for _, v := range victims {
			if v.squad == p && p != s.to {
				figures = append(figures, v.figure)
			}
		}
		if len(figures) == 0 {
			continue
		}
		p.Now.Exposed = true
		if p.unit.Side != s.from.unit.Side {
			p.struckBy(s.from.tag(), false)
		}
		u.say(s.from, BlastSpread{Unit: s.from.Tag, Weapon: weapon, Squad: p.Tag, Figures: figures})
		if p.unarmored() {
			u.fell(p, figures...)
			u.mourn(p, FiguresLost{Figures: figures, By: s.from.Tag})
			continue
		}
		for _, i := range figures {
			u.Damage(&p.Fighter, combat.Harm{Cause: combat.ByBlast, Points: 1, At: p.Design.Sections[i].Location})
		}
	}
}

// splash has a shell or a salvo that hits a 'Mech or vehicle catch the figures that stand beside it.
func (u *umpire) splash(s *shot, a combat.Attack, outcome combat.Outcome) {
	missiles := a.Weapon.Rack
	if outcome.Cluster != nil {
		missiles = outcome.Cluster.Struck
	}
	blast, err := BlastOf(a.Weapon, a.Bracket, missiles)
	if err == nil && blast.Radius > 0 && s.to.Squad == nil && s.to.Design.Kind != unit.VTOL {
		u.catchBystanders(s, s.ground.caught(blast, s.to, 0), a.Firing())
	}
}
