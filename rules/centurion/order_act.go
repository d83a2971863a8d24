package centurion

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// Deed is something that a unit does besides moving, spotting and shooting.
type Deed string

// Act is an order for a deed.
type Act struct {
	Deed   Deed     `json:"deed"`
	Target turn.Tag `json:"target,omitempty"`
	Range  *int     `json:"range,omitempty"`
	Facing Facing   `json:"facing,omitempty"`
	At     string   `json:"at,omitempty"`
}

type deedRule struct {
	deed    Deed
	phases  []battle.PhaseName
	prepare func(Act, *scene, *Piece) (plan, error)
}

// The deeds that a planner has reasons for.
const (
	Dismount Deed = "dismount"
	Dig      Deed = "dig"
	Leave    Deed = "leave the table"
)

const (
	mountUp      Deed = "mount"
	smokeGrenade Deed = "smoke grenade"
)

func deedRules() []deedRule {
	moving := movement()
	plotting := []battle.PhaseName{Plotting}
	ending := []battle.PhaseName{EndPhase}
	all := []deedRule{
		{mountUp, moving, Act.mount}, {"ride", moving, Act.mount}, {Dismount, moving, Act.dismount},
		{"merge", moving, Act.merge}, {"reload", moving, Act.reload}, {"set up launcher", moving, Act.setUp},
		{Dig, moving, Act.dig}, {"hull-down", moving, Act.hullDown}, {"pop-up", moving, Act.popUp}, {"evade", moving, Act.evade},
		{"smoke generator", moving, Act.generate}, {"ground", moving, Act.ground}, {Leave, moving, Act.leave},
		{"track missile", moving, Act.track}, {"jam", plotting, Act.jam}, {"approach", plotting, Act.approach},
		{smokeGrenade, ending, Act.screen}, {"aerosol", ending, Act.screen},
	}
	for _, kind := range MineKinds() {
		all = append(all, deedRule{kind.Laying(), []battle.PhaseName{battle.SetUp}, Act.lay})
	}
	return all
}

// Deeds lists those that can be ordered in a phase or, with no phase, all of them.
func Deeds(phase battle.PhaseName) (deeds []Deed) {
	for _, rule := range deedRules() {
		if phase == "" || slices.ContainsFunc(gathered(phase), func(part battle.PhaseName) bool { return among(part, rule.phases...) }) {
			deeds = append(deeds, rule.deed)
		}
	}
	return deeds
}

func (d Deed) phases() []battle.PhaseName {
	for _, rule := range deedRules() {
		if rule.deed == d {
			return rule.phases
		}
	}
	return nil
}

// TakesTheMove reports whether a unit does the deed in place of moving.
func (d Deed) TakesTheMove() bool {
	return among(WholeMove, d.phases()...) && !among(d, "evade", "smoke generator", "track missile")
}

// mines gives the kind that the deed lays, if it lays any.
func (d Deed) mines() Mines {
	for _, kind := range MineKinds() {
		if kind.Laying() == d {
			return kind
		}
	}
	return ""
}

// Laying is the deed that lays them.
func (m Mines) Laying() Deed { return Deed("lay " + m + " mines") }

// Kind implements battle.Instruction.
func (Act) Kind() turn.Kind { return "act" }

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

func (p *Piece) atRest() error {
	return p.barred(notAtRest).unless(p.stationary() && p.Altitude == napOfEarth)
}

func (o Act) dig(s *scene, p *Piece) (plan, error) {
	if err := cmp.Or(p.barred(noDigger).unless(p.has(diggers) && !p.Out[diggingCannon]), p.atRest()); err != nil {
		return plan{}, err
	}
	p.Gear[diggers]--
	p.HullDown = true
	p.Terrain = crater
	planned := news(p, Dug{Unit: p.Tag, ChargesLeft: p.Gear[diggers]})
	return plan{planned.preview, func(pl *play) {
		planned.finish(pl)
		if s.game.OnMap() && !s.hidden(p) {
			s.game.Layout = s.game.Layout.With(table.Hole(p.At, arrival))
		}
	}}, nil
}

func (o Act) hullDown(s *scene, p *Piece) (plan, error) {
	if err := cmp.Or(need(p.Kind.vehicle(), "Only a vehicle goes hull-down."), p.atRest(), s.canSinkHere(p)); err != nil {
		return plan{}, err
	}
	p.HullDown = true
	return news(p, Incident{p.Tag, either(p.Terrain == crater, sinksInCrater, sinksBehindRise)}), nil
}

func (o Act) popUp(_ *scene, p *Piece) (plan, error) {
	if err := cmp.Or(p.barred(cannotPopUp).unless(p.Kind.flies() && !p.crippled()), p.atRest()); err != nil {
		return plan{}, err
	}
	p.Turn.PopsUp = true
	p.Turn.Held = isPoppingUp
	return news(p, Incident{p.Tag, popsUp}), nil
}

func (o Act) evade(_ *scene, p *Piece) (plan, error) {
	if p.Velocity == 0 || p.helmless() != "" {
		return plan{}, p.barred(cannotEvade)
	}
	p.Turn.Evading = true
	p.Turn.Busy = evading
	return news(p, Incident{p.Tag, evades}), nil
}

func (o Act) generate(_ *scene, p *Piece) (plan, error) {
	if !p.has(generator) {
		return plan{}, p.barred(noGenerator)
	}
	p.Turn.Generating = true
	return news(p, Incident{p.Tag, trailsSmoke}), nil
}

func (o Act) ground(_ *scene, p *Piece) (plan, error) {
	if !p.Kind.flies() || p.helmless() != "" {
		return plan{}, p.barred(cannotGround)
	}
	p.Velocity = max(0, p.Velocity-p.thrust())
	p.Turn.Held = hasGrounded
	return plan{[]string{Grounding(p.Velocity)}, func(pl *play) { pl.damage.ground(p, onPurpose) }}, nil
}

func (o Act) leave(s *scene, p *Piece) (plan, error) {
	l := s.game.Layout
	reach := either(l == nil, p.movement(), p.Reach().Inches())
	if reach == 0 || p.Turn.Held != "" || s.carrier(p) != nil {
		return plan{}, p.barred(cannotLeave)
	}
	if l != nil {
		edge := min(p.At.X, p.At.Y, l.Width-p.At.X, l.Depth-p.At.Y).Inches()
		if edge > reach {
			return plan{}, obstacle{Rule: farFromEdge, Unit: p.Tag, Figure: edge, Limit: reach}
		}
	}
	return plan{finish: func(pl *play) {
		for _, gone := range slices.Concat(s.passengers(p, false), s.passengers(p, true), []*Piece{p}) {
			pl.remove(gone, leftTable)
		}
	}}, nil
}

const grenadeRange = 6

// screen fires a vehicle's grenade or aerosol over one facing, or a squad's one smoke round over itself or a friend.
func (o Act) screen(s *scene, p *Piece) (_ plan, err error) {
	gear := either(o.Deed == smokeGrenade, grenades, aerosols)
	covered := p
	if o.Target != "" && p.Kind.squad() {
		covered, err = s.friend(p, o.Target, anyOnTable, func(t *Piece) bool { return t.Kind.onTable() })
		inRange := s.game.OnMap() || o.Range != nil && *o.Range <= grenadeRange
		err = cmp.Or(err, need(inRange, "A squad's smoke reaches %s. Give the range:.", inches(grenadeRange)))
	}
	if err := cmp.Or(err, p.barred(either(gear == grenades, noGrenade, noAerosol)).unless(p.has(gear))); err != nil {
		return plan{}, err
	}
	p.Gear[gear]--
	if p.Kind.squad() {
		covered.Cloud = smokeLasts(s.b)
		return news(p, SmokeThrown{Unit: p.Tag, Over: either(covered != p && s.hidden(covered), "", covered.Tag)}), nil
	}
	facing := cmp.Or(o.Facing, frontFacing)
	if enemies := s.contacts(p); o.Facing == "" && s.game.OnMap() && len(enemies) > 0 {
		facing = p.sideToward(s.piece(enemies[0].Target).At)
	}
	if gear == grenades {
		p.Smoked = facing
	} else {
		p.Misted = facing
	}
	return news(p, Screened{Unit: p.Tag, Facing: facing, Aerosol: gear == aerosols, Left: p.Gear[gear]}), nil
}

func (o Act) lay(s *scene, p *Piece) (plan, error) {
	if s.game.OnMap() {
		return o.sow(s, p)
	}
	err := cmp.Or(p.barred(noMinefield).unless(p.has(minefields)), need(o.At != "", "Name the place with at:, such as the ford."))
	if err != nil {
		return plan{}, err
	}
	p.Gear[minefields]--
	return plan{[]string{fmt.Sprintf("%s has %s left.", p.Tag, rules.Count(p.Gear[minefields], "minefield"))}, func(pl *play) {
		pl.game.Minefields = append(pl.game.Minefields, minefield{At: o.At, Kind: o.Deed.mines(), Side: p.Side})
	}}, nil
}
