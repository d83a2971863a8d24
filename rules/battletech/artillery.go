package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// shell is an artillery round in flight. Only its own side knows where it is bound.
type shell struct {
	By     battle.Tag      `json:"by"`
	Weapon unit.WeaponName `json:"weapon"`
	At     hex.Coord       `json:"at"`
	Lands  int             `json:"lands"`
	Direct bool            `json:"direct,omitempty"`
}

// ranging is what a gun has learnt about a hex.
type ranging struct {
	// Corrections counts the misses that a spotter has seen.
	Corrections int  `json:"corrections,omitempty"`
	Hit         bool `json:"hit,omitempty"`
}

// lay gives the shell that a gun would fire at a hex, or refuses one out of range.
func (f *field) lay(p *piece, gun combat.Gun, at hex.Coord) (shell, error) {
	distance := p.At.Distance(at)
	if p.offBoard() {
		distance = p.Waiting.Maps*combat.MapLength + f.Board.Depth(at, f.home(p.side())) + 1
	}
	if reach := gun.Weapon.Maps * combat.MapLength; distance > reach {
		return shell{}, rules.Refuse("The %s reaches %d hexes, and %s is %d away.", gun.Name, reach, at, distance)
	}
	flight := combat.Flight(distance)
	return shell{By: p.tag(), Weapon: gun.Name, At: at, Lands: f.b.Turn + flight, Direct: flight == 0 && f.seesHex(p, at)}, nil
}

// shellNumber itemises a shell's roll to hit. It is nil for a hex that is pre-plotted or has been hit already.
func (f *field) shellNumber(sh shell) rules.Modifiers {
	p := f.piece(sh.By)
	known := p.Ranging[sh.At]
	if known.Hit || slices.Contains(f.marks(p.side(), regiment.PrePlots, false), sh.At) {
		return nil
	}
	extra := append(combat.Corrections(known.Corrections), f.b.ToShell(p.unit, known.Corrections)...)
	if sh.Direct {
		extra = extra.With(p.Move.Modifier())
	}
	return combat.ArtilleryNumber(p.Gunnery, sh.Direct, extra)
}

func (f *field) checkBombard(p *piece, order Bombard) (lines []string, err error) {
	guns := p.ReadyGuns(true)
	if len(guns) == 0 {
		return nil, rules.Refuse("%s has no artillery that can fire. Field guns fire with %s.", p.Tag, rules.Fire)
	}
	for _, gun := range guns {
		sh, err := f.lay(p, gun, order.At)
		if err != nil {
			return nil, err
		}
		odds := "hits without a roll"
		if number := f.shellNumber(sh); number != nil {
			odds = chance(number)
		}
		lines = append(lines, fmt.Sprintf("%s: lands on turn %d, %s.", gun.Name, sh.Lands, odds))
	}
	for _, friend := range f.placed(func(q *piece) bool {
		return q.side() == p.side() && q.At.Distance(order.At) < len(guns[0].Weapon.Rings())
	}) {
		lines = append(lines, fmt.Sprintf("Your own %s is within the blast.", friend.Tag))
	}
	return lines, nil
}

func (s *play) bombard(phase battle.PhaseName, orders []battle.Order) {
	for o, order := range battle.Each[Bombard](orders) {
		p := s.piece(o.Unit)
		if p.unit.State != battle.InPlay || !mayShoot(p, phase) {
			continue
		}
		s.b.Reveal(p.unit, s.report)
		for _, gun := range p.ReadyGuns(true) {
			if sh, err := s.lay(p, gun, order.At); err == nil && s.ref.FireArtillery(&p.Fighter, gun.Mount) == nil {
				s.Shells = append(s.Shells, sh)
			}
		}
	}
	s.tell()
}

// landShells brings down the shells that are due. A miss that a spotter sees improves the next shot at that hex.
func (s *play) landShells(spotters []*spotter) {
	due := func(sh shell) bool { return sh.Lands <= s.b.Turn }
	for _, sh := range s.Shells {
		if !due(sh) {
			continue
		}
		p, at := s.piece(sh.By), sh.At
		var miss combat.Scatter
		if number := s.shellNumber(sh); number != nil {
			_, miss = s.ref.Shell(&p.Fighter, number)
		}
		known := p.Ranging[sh.At]
		if known.Hit = miss.Hexes == 0; slices.ContainsFunc(spotters, func(w *spotter) bool { return w.side() == p.side() && s.seesHex(w.piece, sh.At) }) {
			known.Corrections++
		}
		if p.Ranging == nil {
			p.Ranging = map[hex.Coord]ranging{}
		}
		p.Ranging[sh.At], at = known, scatter(at, miss)
		switch {
		case known.Hit:
			s.note(p, fmt.Sprintf("lands a %s shell on %s", sh.Weapon, at))
		case s.Board.Has(at):
			s.note(p, fmt.Sprintf("misses %s, and its %s shell lands on %s", sh.At, sh.Weapon, at))
		default:
			s.note(p, fmt.Sprintf("misses %s, and its %s shell lands off the map", sh.At, sh.Weapon))
		}
		s.blast(p, at, sh.Weapon.Weapon().Rings())
	}
	s.Shells = slices.DeleteFunc(s.Shells, due)
}

func (s *play) blast(gun *piece, at hex.Coord, rings []int) {
	for _, p := range s.placed(func(p *piece) bool { return p.At.Distance(at) < len(rings) && !p.flying() }) {
		s.tell()
		s.b.Reveal(p.unit, s.report)
		// An attack event ahead of the damage credits the gun with any kill.
		s.ref.Events = append(s.ref.Events, combat.Event{Kind: combat.Attacked, Unit: gun.Tag, Text: gun.Tag + " catches " + p.Tag + " in the blast."})
		s.ref.Damage(&p.Fighter, combat.Harm{
			Cause: "artillery", Points: rings[p.At.Distance(at)], Group: 5, Area: true, Side: sideStruck(p, at), Open: s.Board.At(p.At).Open(),
		})
	}
	s.tell()
}

func scatter(at hex.Coord, by combat.Scatter) hex.Coord {
	for range by.Hexes {
		at = at.Next(hex.Facing(by.Direction))
	}
	return at
}
