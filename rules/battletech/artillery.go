package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// shell is an artillery round in flight. Only its own side knows where it is bound.
type shell struct {
	By     turn.Tag        `json:"by"`
	Weapon unit.WeaponName `json:"weapon"`
	At     hex.Coord       `json:"at"`
	Lands  int             `json:"lands"`
	Direct bool            `json:"direct,omitempty"`
	Homing bool            `json:"homing,omitempty"`
}

// ranging is what a gun has learnt about a hex.
type ranging struct {
	// Corrections counts the misses that a spotter has seen.
	Corrections int  `json:"corrections,omitempty"`
	Hit         bool `json:"hit,omitempty"`
}

// gunCrew works out one unit's artillery fire.
type gunCrew struct {
	f *field
	p *piece
}

func (f *field) gunCrew(p *piece) gunCrew { return gunCrew{f, p} }

// lay gives the shell that a gun would fire at a hex, or refuses one out of range.
func (c gunCrew) lay(gun combat.Gun, order Bombard) (shell, error) {
	at := order.At
	distance := c.p.At.Distance(at)
	if c.p.offBoard() {
		distance = c.p.Waiting.Maps*combat.MapLength + c.f.Board.Depth(at, c.f.scenario().home(c.p.side())) + 1
	}
	if reach := gun.Weapon.Maps * combat.MapLength; distance > reach {
		return shell{}, rules.Refuse("The %s reaches %d hexes, and %s is %d away.", gun.Name, reach, at, distance)
	}
	flight := combat.Flight(distance)
	return shell{
		By: c.p.tag(), Weapon: gun.Name, At: at, Lands: c.f.b.Turn + flight,
		Direct: flight == 0 && c.f.seesHex(c.p, at), Homing: homes(gun, order.Homing),
	}, nil
}

// shellNumber itemises a shell's roll to hit. It is nil for a hex that is pre-plotted or has been hit already.
func (f *field) shellNumber(sh shell) rules.Modifiers {
	if sh.Homing {
		return homingNumber()
	}
	p := f.piece(sh.By)
	known := p.Ranging[sh.At]
	if known.Hit || slices.Contains(f.marks(p.side(), regiment.PrePlots), sh.At) {
		return nil
	}
	extra := append(combat.Corrections(known.Corrections), f.b.Regiments().ToShell(p.unit, known.Corrections)...)
	if sh.Direct {
		extra = extra.With(p.Move.Modifier())
	}
	skill, added := p.Form.GunneryWith(&unit.Weapon{Family: unit.Artillery}, p.Gunnery)
	return combat.ArtilleryNumber(skill, sh.Direct, append(extra, added...))
}

// salvo gives the shells that all of the unit's guns would fire at a hex.
func (c gunCrew) salvo(order Bombard) (shells []shell, err error) {
	guns, at := c.p.ReadyGuns(true), order.At
	switch {
	case len(guns) == 0:
		return nil, rules.Refuse("%s has no artillery that can fire. Field guns fire with %s.", c.p.Tag, rules.Fire)
	case order.Homing && !slices.ContainsFunc(guns, func(gun combat.Gun) bool { return homes(gun, true) }):
		return nil, rules.Refuse("%s has no homing rounds.", c.p.Tag)
	case !c.f.Board.Has(at):
		return nil, rules.Refuse("%s is not on the map.", at)
	}
	for _, gun := range guns {
		sh, err := c.lay(gun, order)
		if err != nil {
			return nil, err
		}
		shells = append(shells, sh)
	}
	return shells, nil
}

func (c gunCrew) checkBombard(order Bombard) (lines []string, err error) {
	shells, err := c.salvo(order)
	if err != nil {
		return nil, err
	}
	for _, sh := range shells {
		if sh.Homing {
			lines = append(lines, previewHoming(sh))
			continue
		}
		odds := "hits without a roll"
		if number := c.f.shellNumber(sh); number != nil {
			odds = chance(number)
		}
		lines = append(lines, fmt.Sprintf("%s: lands on turn %d, %s.", sh.Weapon, sh.Lands, odds))
	}
	if !slices.ContainsFunc(shells, func(sh shell) bool { return !sh.Homing }) {
		return lines, nil
	}
	blast := len(shells[0].Weapon.Weapon().Rings())
	for _, friend := range c.f.placed(func(q *piece) bool { return q.side() == c.p.side() && q.At.Distance(order.At) < blast }) {
		lines = append(lines, fmt.Sprintf("Your own %s is within the blast.", friend.Tag))
	}
	return lines, nil
}

func (s *play) bombard(phase battle.PhaseName, orders []turn.Order) {
	for o, order := range battle.Each[Bombard](orders) {
		p := s.piece(o.Unit)
		if p.unit.State != battle.InPlay || !mayShoot(p, phase) {
			continue
		}
		s.b.Reveal(p.unit, s.report)
		for _, gun := range p.ReadyGuns(true) {
			shot := combat.Shot{Mount: gun.Mount}
			if order.Homing && p.Rounds(gun.Mount, unit.Homing) > 0 || p.Rounds(gun.Mount, unit.Standard) == 0 {
				shot.Munition = unit.Homing
			}
			if sh, err := s.gunCrew(p).lay(gun, order); err == nil && s.ref.FireArtillery(&p.Fighter, shot) == nil {
				sh.Homing = shot.Munition == unit.Homing // the gun beside it may have taken the last round of either kind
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
		p := s.piece(sh.By)
		if sh.Homing {
			s.home(p, sh)
			continue
		}
		var miss combat.Scatter
		if number := s.shellNumber(sh); number != nil {
			_, miss = s.ref.Shell(&p.Fighter, number)
		}
		known := p.Ranging[sh.At]
		known.Hit = miss.Hexes == 0
		if slices.ContainsFunc(spotters, func(w *spotter) bool { return w.side() == p.side() && s.seesHex(w.piece, sh.At) }) {
			known.Corrections++
		}
		if p.Ranging == nil {
			p.Ranging = map[hex.Coord]ranging{}
		}
		p.Ranging[sh.At] = known
		at := scatter(sh.At, miss)
		landed := ShellLanded{Unit: sh.By, Weapon: sh.Weapon, Aimed: sh.At}
		if s.Board.Has(at) {
			landed.At = at
		}
		s.note(p, landed)
		s.blast(p, at, sh.Weapon.Weapon().Rings())
	}
	s.Shells = slices.DeleteFunc(s.Shells, due)
}

func (s *play) blast(gun *piece, at hex.Coord, rings []int) {
	s.shellPilots(at, len(rings))
	for struck := range s.Board.Within(at, len(rings)-1) {
		s.shake(struck, rings[struck.Distance(at)], gun)
	}
	for _, p := range s.placed(func(p *piece) bool { return p.At.Distance(at) < len(rings) && !p.flying() }) {
		if p.troops() && s.indoors(p) {
			continue // they have had their share of the building's damage
		}
		s.tell()
		s.b.Reveal(p.unit, s.report)
		s.ref.Events = append(s.ref.Events, combat.Event{Unit: gun.Tag, Fact: CaughtInBlast{Unit: gun.tag(), Target: p.tag()}})
		s.ref.Damage(&p.Fighter, combat.Harm{
			Cause: combat.ByArtillery, By: gun.Tag, Shelter: s.wallsAround(p),
			Points: rings[p.At.Distance(at)], Group: 5, Area: true, Side: sideStruck(p, at), Open: s.underfoot(p).Open(),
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
