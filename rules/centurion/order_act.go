package centurion

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
)

// Deed is something that a unit does besides moving, spotting and shooting.
type Deed string

// Act is an order for a deed.
type Act struct {
	Deed   Deed       `json:"deed"`
	Target battle.Tag `json:"target,omitempty"`
	Range  *int       `json:"range,omitempty"`
	Facing Facing     `json:"facing,omitempty"`
	At     string     `json:"at,omitempty"`
}

type deedRule struct {
	deed    Deed
	phases  []battle.PhaseName
	prepare func(Act, *scene, *Piece) (plan, error)
}

const (
	mountUp      Deed = "mount"
	smokeGrenade Deed = "smoke grenade"
)

func deedRules() []deedRule {
	moving, plotting, ending := movement(), []battle.PhaseName{Plotting}, []battle.PhaseName{EndPhase}
	table := []deedRule{
		{mountUp, moving, Act.mount}, {"ride", moving, Act.mount}, {"dismount", moving, Act.dismount},
		{"merge", moving, Act.merge}, {"reload", moving, Act.reload}, {"set up launcher", moving, Act.setUp},
		{"dig", moving, Act.dig}, {"hull-down", moving, Act.hullDown}, {"pop-up", moving, Act.popUp}, {"evade", moving, Act.evade},
		{"smoke generator", moving, Act.generate}, {"ground", moving, Act.ground}, {"leave the table", moving, Act.leave},
		{"track missile", moving, Act.track}, {"jam", plotting, Act.jam}, {"approach", plotting, Act.approach},
		{smokeGrenade, ending, Act.screen}, {"aerosol", ending, Act.screen},
	}
	for _, kind := range MineKinds() {
		table = append(table, deedRule{Deed("lay " + kind + " mines"), []battle.PhaseName{battle.SetUp}, Act.lay})
	}
	return table
}

// Deeds lists those that can be ordered in a phase or, with no phase, all of them.
func Deeds(phase battle.PhaseName) (deeds []Deed) {
	for _, rule := range deedRules() {
		if phase == "" || among(phase, rule.phases...) {
			deeds = append(deeds, rule.deed)
		}
	}
	return deeds
}

// mines gives the kind that the deed lays, if it lays any.
func (d Deed) mines() Mines {
	kind, lays := strings.CutPrefix(strings.TrimSuffix(string(d), " mines"), "lay ")
	return Mines(only(lays, kind))
}

// Kind implements battle.Instruction.
func (Act) Kind() battle.Kind { return "act" }

func (o Act) String() string {
	distance := ""
	if o.Range != nil {
		distance = inches(*o.Range)
	}
	return phrase(strings.TrimSpace(string(o.Deed)+" "+string(o.Target)), distance, string(o.Facing), only(o.At != "", "at "+o.At))
}

func (o Act) prepare(s *scene, p *Piece) (plan, error) {
	for _, rule := range deedRules() {
		if rule.deed != o.Deed {
			continue
		}
		if err := s.during("“"+string(o.Deed)+"”", rule.phases...); err != nil {
			return plan{}, err
		}
		return rule.prepare(o, s, p)
	}
	return plan{}, rules.Refuse("There is no deed called “%s”.", o.Deed)
}

func need(holds bool, format string, args ...any) error {
	if holds {
		return nil
	}
	return rules.Refuse(format, args...)
}

func (p *Piece) atRest() error {
	return need(p.stationary() && p.Altitude == napOfEarth, "%s must be at rest on the ground for the whole turn.", p.Tag)
}

func (o Act) dig(s *scene, p *Piece) (plan, error) {
	if err := cmp.Or(need(p.has(diggers) && !p.Out[diggingCannon], "%s has no working digging cannon with a charge left.", p.Tag), p.atRest()); err != nil {
		return plan{}, err
	}
	p.Gear[diggers]--
	p.HullDown, p.Terrain = true, crater
	return s.news(p, "digs a crater and sinks hull-down, with %s left.", rules.Count(p.Gear[diggers], "charge")), nil
}

func (o Act) hullDown(s *scene, p *Piece) (plan, error) {
	if err := cmp.Or(need(p.Kind.vehicle(), "Only a vehicle goes hull-down."), p.atRest()); err != nil {
		return plan{}, err
	}
	p.HullDown = true
	return s.news(p, "goes hull-down %s.", either(p.Terrain == crater, "in its crater", "behind a rise")), nil
}

func (o Act) popUp(s *scene, p *Piece) (plan, error) {
	if err := cmp.Or(need(p.Kind.flies() && !p.crippled(), "Only a grav vehicle or a helicopter that can still fly pops up."), p.atRest()); err != nil {
		return plan{}, err
	}
	p.Turn.PopsUp, p.Turn.Held = true, "pops up"
	return s.news(p, "pops up this turn: -2 to hit, and -4 to be hit."), nil
}

func (o Act) evade(s *scene, p *Piece) (plan, error) {
	if err := need(p.Velocity > 0 && p.helmless() == "", "Only a moving vehicle with its helm and driver can evade."); err != nil {
		return plan{}, err
	}
	p.Turn.Evading, p.Turn.Busy = true, "evading"
	return s.news(p, "evades: in smoke it is -6 to be hit, and it holds its fire."), nil
}

func (o Act) generate(s *scene, p *Piece) (plan, error) {
	if err := need(p.has(generator), "%s has no smoke generator.", p.Tag); err != nil {
		return plan{}, err
	}
	p.Turn.Generating = true
	return s.news(p, "runs its smoke generator, which covers it and up to %s of its path.", inches(longestTrail)), nil
}

func (o Act) ground(s *scene, p *Piece) (plan, error) {
	if err := need(p.Kind.flies() && p.helmless() == "", "Only a grav vehicle or a helicopter with its helm and driver grounds on purpose."); err != nil {
		return plan{}, err
	}
	p.Velocity, p.Turn.Held = max(0, p.Velocity-p.thrust()), "has grounded"
	return plan{Grounding(p.Velocity).Lines, func() { s.ground(p, "on purpose") }}, nil
}

func (o Act) leave(s *scene, p *Piece) (plan, error) {
	if err := need(p.movement() > 0 && p.Turn.Held == "" && s.carrier(p) == nil, "%s must be able to move to leave the table.", p.Tag); err != nil {
		return plan{}, err
	}
	return plan{finish: func() {
		for _, gone := range append(append(s.passengers(p, false), s.passengers(p, true)...), p) {
			s.remove(gone, battle.Withdrawn, "leaves the table")
		}
	}}, nil
}

const grenadeRange = 6

// screen fires a vehicle's grenade or aerosol over one facing, or a squad's one smoke round over itself or a friend.
func (o Act) screen(s *scene, p *Piece) (_ plan, err error) {
	gear, covered := either(o.Deed == smokeGrenade, grenades, aerosols), p
	if o.Target != "" && p.Kind.squad() {
		covered, err = s.friend(p, o.Target, "units on the table", func(t *Piece) bool { return t.Kind.onTable() })
		err = cmp.Or(err, need(o.Range != nil && *o.Range <= grenadeRange, "A squad's smoke reaches %s. Give the range:.", inches(grenadeRange)))
	}
	if err := cmp.Or(err, need(p.has(gear), "%s has no %s left.", p.Tag, o.Deed)); err != nil {
		return plan{}, err
	}
	p.Gear[gear]--
	if p.Kind.squad() {
		covered.Cloud = s.b.Turn + 1
		return s.news(p, "puts smoke over %s.", either(covered == p, "itself", either(s.hidden(covered), "the ground nearby", string(covered.Tag)))), nil
	}
	facing := cmp.Or(o.Facing, Front)
	*either(gear == grenades, &p.Smoked, &p.Misted) = facing
	return s.news(p, "covers its %s with %s, and has %d left.", facing, either(gear == grenades, "smoke", "aerosol"), p.Gear[gear]), nil
}

func (o Act) lay(s *scene, p *Piece) (plan, error) {
	err := cmp.Or(need(p.has(minefields), "%s has no minefield left to lay. A sheet gets them with gear:minefields 2.", p.Tag),
		need(o.At != "", "Name the place with at:, such as the ford."))
	if err != nil {
		return plan{}, err
	}
	p.Gear[minefields]--
	return plan{[]string{fmt.Sprintf("%s has %s left.", p.Tag, rules.Count(p.Gear[minefields], "minefield"))}, func() {
		s.Minefields = append(s.Minefields, minefield{At: o.At, Kind: o.Deed.mines(), Side: p.Side})
	}}, nil
}
