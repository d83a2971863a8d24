package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/weather"
)

// No aerospace game is played, so air cover and all its figures are house rules.
const (
	airSorties      house.Figure = "air-sorties"
	airToHit        house.Figure = "air-to-hit"
	airControl      house.Figure = "air-control"
	airStrikeDamage house.Figure = "air-strike-damage"
	airStrafeDamage house.Figure = "air-strafe-damage"
)

// AirStrike calls the side's fighters down on an enemy. The unit that calls them still makes its own attacks.
type AirStrike struct {
	Target turn.Tag `json:"target"`
	// Strafe spreads a lighter attack along a line of hexes through the target.
	Strafe bool `json:"strafe,omitempty"`
}

// Kind implements battle.Instruction.
func (AirStrike) Kind() turn.Kind { return "air strike" }

func (a AirStrike) String() string {
	if a.Strafe {
		return "call a strafing run on " + string(a.Target)
	}
	return "call an air strike on " + string(a.Target)
}

// flight is what a side's fighters have done so far.
type flight struct {
	Sorties int `json:"sorties,omitempty"`
	// DrivenOff marks fighters that have failed a control roll, and fly no more.
	DrivenOff bool `json:"driven-off,omitempty"`
}

// airWing works out one side's air cover.
type airWing struct {
	f    *field
	side regiment.Role
	// contingent is the one whose fighters they are.
	contingent int
	flies      bool
}

func (f *field) airWing(side regiment.Role) airWing {
	i, flies := f.clauses.situation().AirWing(side)
	return airWing{f: f, side: side, contingent: i, flies: flies}
}

func (w airWing) sortiesLeft() int { return w.f.house(airSorties) - w.f.Flights[w.side].Sorties }

// ready refuses, with the reason, if the side has no fighters to call.
func (w airWing) ready() error {
	switch name := w.f.b.Side(w.side).Name; {
	case w.f.b.Conditions.Holds(w.side, regiment.AirGrounded):
		return rules.Refuse("The fighters of %s are grounded.", name)
	case !w.flies:
		return rules.Refuse("%s has no air cover. The gamemaster can give it with the condition “%s air cover”.", name, w.side)
	case w.f.Flights[w.side].DrivenOff:
		return rules.Refuse("The fighters of %s have been driven off, and fly no more in this battle.", name)
	case w.sortiesLeft() <= 0:
		return rules.Refuse("The fighters of %s have flown all their sorties.", name)
	}
	return nil
}

func (w airWing) briefing() string {
	return fmt.Sprintf("%s has air cover: %s, one a turn, called when attacks are declared (house figures).",
		w.f.b.Side(w.side).Name, rules.Count(w.sortiesLeft(), "sortie"))
}

// exposed reports whether fighters can attack a unit: one that is in view, on the ground and not under water.
func (w airWing) exposed(e *piece) bool {
	return e.side() != w.side && !e.hidden() && !e.flying() && !w.f.Board.Submerged(w.f.figure(e, e.position()))
}

// waitsFor reports whether a unit is asked for orders so that its side can call a strike, even if it has no attack of its own.
func (w airWing) waitsFor(p *piece) bool {
	if !w.flies || w.ready() != nil || len(w.f.placed(w.exposed)) == 0 {
		return false
	}
	callers := w.f.placed(func(q *piece) bool { return q.side() == w.side && !q.hidden() && mayCallAir(q) && !w.f.runsAmok(q) })
	return len(callers) > 0 && callers[0] == p
}

func mayCallAir(p *piece) bool {
	return p.onMap() && !p.Shutdown && !p.Unconscious && !p.Move.Dropping && !p.Spent
}

// airAttack is the fighters' attack on one unit.
type airAttack struct {
	target *piece
	number rules.Modifiers
	points int
}

func expectedOf(attacks []airAttack) (damage float64) {
	for _, a := range attacks {
		damage += combat.Odds(a.number.Total()) * float64(a.points)
	}
	return damage
}

// pass gives the attacks of a strike, the one on its target first.
func (w airWing) pass(strike AirStrike) ([]airAttack, error) {
	target := w.f.piece(strike.Target)
	if target == nil || !target.onMap() || !w.exposed(target) {
		return nil, rules.Refuse("Fighters can attack only an enemy that is in view on the ground, and %s is not.", strike.Target)
	}
	if !strike.Strafe {
		return []airAttack{w.attack(target, regiment.AirToGround, w.f.house(airStrikeDamage))}, nil
	}
	var attacks []airAttack
	for _, e := range w.strafed(target) {
		attacks = append(attacks, w.attack(e, regiment.Strafing, w.f.house(airStrafeDamage)))
	}
	return attacks, nil
}

// strafed lists a target and the other enemies in the straight line of five hexes through it that holds the most.
func (w airWing) strafed(target *piece) (best []*piece) {
	for way := range hex.Facing(3) {
		ahead, behind := target.At.Next(way), target.At.Next(way.Turn(3))
		line := []hex.Coord{target.At, ahead, ahead.Next(way), behind, behind.Next(way.Turn(3))}
		others := w.f.placed(func(e *piece) bool { return e != target && w.exposed(e) && slices.Contains(line, e.At) })
		if len(others) > len(best) {
			best = others
		}
	}
	return append([]*piece{target}, best...)
}

func (w airWing) attack(target *piece, kind regiment.AttackKind, points int) airAttack {
	const pointsForATrooper = 5
	f := w.f
	_, moved := moveModifiers(target, hex.Mode(target.Move.Mode), target.Move.Hexes)
	ground := f.Board.At(target.At)
	facts := regiment.Attack{Kind: kind, Against: target.unit.Kind, Spotted: w.watched(target)}
	light := fielded.Light(f.b)
	if !target.Lit && !target.Shining && !ground.Fire {
		facts.Darkness = light.Penalty()
	}
	number := slices.Concat(
		rules.Modifiers{{Name: "air attack", Value: f.house(airToHit)}}.With("target's movement", moved),
		f.terrain(target, hex.Sight{Within: ground.Shelter(f.figure(target, target.position()))}).With(string(light), facts.Darkness),
		f.b.Conditions.Weather.ToHit(weather.Mixed, weather.Aircraft),
		f.clauses.situation().ToHit(w.side, w.contingent, facts),
	)
	if target.platoon() {
		points = max(1, points/pointsForATrooper)
	}
	return airAttack{target: target, number: number, points: points}
}

// watched reports whether a ground unit of the fighters' own regiment sees a target.
func (w airWing) watched(target *piece) bool {
	return slices.ContainsFunc(w.f.Pieces, func(p *piece) bool {
		own := p.side() == w.side && w.f.b.ContingentOf(p.unit) == w.contingent
		return own && p.onMap() && !p.flying() && !p.Unconscious && !w.f.sight(p, target).Blocked
	})
}

// controlNumber itemises the roll to come through the ground fire. What a regiment adds to every roll is for its ground units.
func (w airWing) controlNumber() rules.Modifiers {
	s := w.f.clauses.situation()
	return slices.Concat(
		rules.Modifiers{{Name: "control", Value: w.f.house(airControl)}},
		w.f.b.Conditions.Weather.Piloting(weather.Aircraft),
		without(s.Piloting(w.side, w.contingent, regiment.AerospaceControl), s.Piloting(w.side, w.contingent)),
	)
}
