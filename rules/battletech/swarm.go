package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Cling is the order for troops that swarm a unit: to go on, which they also do with no order, or to let go.
type Cling struct {
	Release bool `json:"release,omitempty"`
}

// Kind implements battle.Instruction.
func (Cling) Kind() turn.Kind { return "cling" }

func (c Cling) String() string {
	if c.Release {
		return "let go"
	}
	return "keep swarming"
}

// ShakeOff has a vehicle swerve to lose a swarm. For a 'Mech it becomes a Move that drops prone, or a Physical that brushes them off.
type ShakeOff struct {
	// Brush asks for the brush-off even though the unit has yet to move.
	Brush bool `json:"brush,omitempty"`
}

// Kind implements battle.Instruction.
func (ShakeOff) Kind() turn.Kind { return "shake off" }

func (ShakeOff) String() string { return "swerve to shake off the swarm" }

// The dice of damage to troops that are thrown off by a fall, and by a jump or a swerve.
const (
	fallThrow  = 2
	speedThrow = 3
)

// swarmOn gives the troops that swarm a unit, or nil.
func (f *field) swarmOn(host *piece) *piece {
	if swarm := host.Burden().Swarmers; swarm != nil {
		return f.piece(turn.Tag(swarm.Tag))
	}
	return nil
}

// grapples reports whether a unit swarms another, or is a 'Mech that could brush a swarm off.
func (f *field) grapples(p *piece) bool {
	return p.Berth == swarming || f.swarmOn(p) != nil && p.mech() && !p.Prone && !p.Immobile()
}

func (f *field) checkCling(p *piece, o *turn.Order) ([]string, error) {
	cling, isCling := battle.Read[Cling](*o)
	fire, isFire := battle.Read[Fire](*o)
	blow, _ := battle.Read[Physical](*o)
	switch {
	case cling.Release, o.Kind == Unload{}.Kind():
		rewrite(o, Cling{Release: true})
		return []string{fmt.Sprintf("It drops into %s, and makes no attack this turn.", f.whereabouts(p))}, nil
	case isCling, isFire && fire.Target == "" && fire.Hex == (hex.Coord{}), blow.Blow == combat.Swarm && blow.Target == p.Aboard:
		rewrite(o, Cling{})
		return []string{fmt.Sprintf("It does %d damage to %s, with no roll to hit.", p.SwarmDamage(), p.Aboard)}, nil
	}
	return nil, rules.Refuse("%s is swarming %s, and attacks nothing else until it lets go. With no order, it keeps on.", p.Tag, p.Aboard)
}

func (f *field) checkShakeOff(p *piece, phase battle.PhaseName, o *turn.Order) ([]string, error) {
	swarm := f.swarmOn(p)
	order, _ := battle.Read[ShakeOff](*o)
	brush, brushes := battle.Read[Physical](*o)
	switch {
	case swarm == nil && !p.podded():
		return nil, rules.Refuse("No troops are swarming %s, and it has no iNarc pod that it could brush off.", p.Tag)
	case swarm == nil, brushes, order.Brush, p.mech() && !moving(phase):
		brush.Blow, brush.Target = combat.BrushOff, f.brushTarget(p)
		rewrite(o, brush)
		if moving(phase) {
			phase = Attacks
		}
		preview, err := f.brawler(p).checkPhysical(phase, brush, f.sealed(p.side()))
		return append(preview, "An arm that misses punches the 'Mech itself."), err
	case p.mech():
		rewrite(o, TypedMove{Path: "prone"})
		return f.driver(p).checkMovement(o)
	case !moving(phase):
		return nil, rules.Refuse("A vehicle shakes troops off by swerving, which is ordered when it moves.")
	}
	if err := f.maySwerve(p); err != nil {
		return nil, err
	}
	return []string{
		"Driving roll: " + chance(p.PilotingNumber(p.Grip())) + ". If it passes, they are thrown off for 3D6.",
		"It moves no faster than cruising speed, and fires as if it had flanked. Give its move as well.",
	}, nil
}

func (f *field) maySwerve(p *piece) error {
	if p.mech() || f.swarmOn(p) == nil || p.MP().Run == 0 {
		return rules.Refuse("To swerve, %s must be able to move at flank speed.", p.Tag)
	}
	if move, _ := sealedFor[Move](f, p); !atMostWalking(move.Mode) {
		return rules.Refuse("To swerve, %s must keep to its cruising MP. Change its move first.", p.Tag)
	}
	return nil
}

// shakeRolls lists the roll by which a move would be rid of a swarm, if it has one.
func (d driver) shakeRolls(move moveOption) []battle.Chance {
	switch p := d.p; {
	case d.f.swarmOn(p) == nil || !p.mech():
	case move.Mode == hex.Jump:
		return []battle.Chance{rollFor(shakingOff, p.PilotingNumber(p.Grip()))}
	case move.End().Prone && !p.Prone:
		return []battle.Chance{rollFor(rollingOnSwarm, p.PilotingNumber(nil))}
	}
	return nil
}

// shakePreview words those rolls.
func (d driver) shakePreview(move moveOption) (lines []string) {
	for _, roll := range d.shakeRolls(move) {
		lines = append(lines, fmt.Sprintf("Piloting roll for %s: %s.", roll.For, chance(roll.Number)))
	}
	return lines
}

const (
	shakingOff     combat.Reason = "shaking off a swarm"
	rollingOnSwarm combat.Reason = "falling on a swarm"
)

// podded is true of a 'Mech that has an iNarc pod to brush off.
func (p *piece) podded() bool { return p.mech() && len(p.StuckPods()) > 0 }

// brushTarget is whom a unit's brush-off names: its swarm or, for its pods, nobody.
func (f *field) brushTarget(p *piece) turn.Tag {
	if swarm := f.swarmOn(p); swarm != nil {
		return swarm.tag()
	}
	return ""
}

// brushes works out a brush-off: with both arms, unless the order names one or there is only one pod.
func (b brawler) brushes(order Physical) (strikes []combat.Strike, err error) {
	if order.Target != b.f.brushTarget(b.p) || order.Target == "" && !b.p.podded() {
		return nil, rules.Refuse("%s has nothing of the kind to brush off.", b.p.Tag)
	}
	for _, arm := range limbs(b.p, Physical{Blow: combat.Punch, Limb: order.Limb}, hex.Front) {
		strike, bad := combat.AimBrush(&b.p.Fighter, arm)
		if err = bad; bad == nil {
			strikes = append(strikes, strike)
		}
	}
	if len(strikes) == 0 {
		return nil, err
	}
	if order.Target == "" && len(b.p.StuckPods()) == 1 {
		best := slices.MinFunc(strikes, func(a, b combat.Strike) int { return a.Number.Total() - b.Number.Total() })
		return []combat.Strike{best}, nil
	}
	return strikes, nil
}

func (f *field) listBrushes(list *choiceList, p *piece) {
	if f.swarmOn(p) == nil && !p.podded() || f.b.Step.Name == OverrunFire {
		return
	}
	for _, limb := range []hex.Arc{"", hex.Left, hex.Right} {
		order := Physical{Blow: combat.BrushOff, Target: f.brushTarget(p), Limb: limb}
		if strikes, err := f.brawler(p).brushes(order); err == nil {
			choice := battle.UnitChoice{Instruction: order}
			addStrikes(&choice, strikes)
			list.add(choice)
		}
	}
}

func listClinging(list *choiceList, p *piece) {
	list.add(battle.UnitChoice{Instruction: Cling{}, Damage: float64(p.SwarmDamage())})
	list.add(battle.UnitChoice{Instruction: Cling{Release: true}})
}

// chooseDrop has a 'Mech throw itself down on a swarm that would do it more harm than the fall.
func (t tactician) chooseDrop() (Move, bool) {
	swarm := t.f.swarmOn(t.p)
	if swarm == nil || !t.p.mech() || t.p.Prone || swarm.SwarmDamage() <= tenth(t.p.Design.Tons) || t.f.mustWithdraw(t.p) {
		return Move{}, false
	}
	drop, err := t.f.driver(t.p).readPath(TypedMove{Path: "prone"})
	return drop.order(), err == nil
}

// chooseBrush has a 'Mech brush at a swarm if what that saves outweighs the risk of hitting itself.
func (t tactician) chooseBrush() (Physical, bool) {
	swarm := t.f.swarmOn(t.p)
	if swarm == nil {
		return Physical{}, false
	}
	// The troops would otherwise stay for some turns yet.
	const turnsSaved = 2
	order := Physical{Blow: combat.BrushOff, Target: swarm.tag()}
	strikes, err := t.f.brawler(t.p).brushes(order)
	if err != nil {
		return order, false
	}
	odds := strikes[0].Odds()
	return order, odds*float64(turnsSaved*swarm.SwarmDamage()) > (1-odds)*float64(strikes[0].Harm.Points)
}

// grapple follows a physical attack that has hit: a swarm takes hold, and a brush-off breaks it.
func (s *play) grapple(strike combat.Strike) {
	p, target := s.piece(turn.Tag(strike.Attacker.Tag)), s.piece(turn.Tag(strike.Target.Tag))
	switch kind := strike.Blow.Kind; {
	case kind == combat.Swarm && p.onMap() && target.onMap() && s.swarmOn(target) == nil:
		s.dropPrize(p)
		s.putAboard(p, target, swarming)
		s.say(p, TroopNews{Unit: p.tag(), What: tookHold, Carrier: target.tag()})
	case kind == combat.BrushOff && s.swarmOn(p) == target:
		s.setDown(target, p, shakenOff)
	}
}

// maul has each swarm attack the unit that it clings to, unless it has orders to let go.
func (s *play) maul(orders []turn.Order) {
	for _, p := range s.Pieces {
		if p.Berth != swarming || !p.unit.Fighting() {
			continue
		}
		host := s.piece(p.Aboard)
		if order, _ := last[Cling](orders, p); order.Release {
			s.setDown(p, host, letGo)
		} else {
			host.Assailant = p.tag()
			s.ref.Maul(&host.Fighter)
		}
		s.tell()
	}
}

// beginSwerves marks the vehicles that are to swerve, and returns the 'Mechs that begin their move upright and swarmed.
func (s *play) beginSwerves(orders []turn.Order) (upright []*piece) {
	for o := range battle.Each[ShakeOff](orders) {
		s.piece(o.Unit).Swerving = true
	}
	return s.placed(func(p *piece) bool { return s.swarmOn(p) != nil && !p.Prone })
}

// shakeSwarms rolls for each unit that has jumped, swerved or dropped prone with troops clinging to it.
func (s *play) shakeSwarms(moved []turn.Tag, upright []*piece) {
	s.tell()
	for _, host := range upright {
		swarm := s.swarmOn(host)
		if swarm == nil || !slices.Contains(moved, host.tag()) {
			continue
		}
		if host.Swerving {
			host.Move.Mode = combat.Run
		}
		switch shaking := host.Swerving || host.Move.Mode == combat.Jump; {
		case !shaking && !host.Prone:
		case shaking && s.ref.Piloting(&host.Fighter, shakingOff, host.Grip()):
			s.throw(swarm, host, speedThrow)
		case !shaking && s.ref.Piloting(&host.Fighter, rollingOnSwarm, nil):
			s.fall(host, 0)
		default:
			s.note(swarm, TroopNews{Unit: swarm.tag(), What: heldOn, Carrier: host.tag()})
		}
		s.tell()
	}
}

func (s *play) throw(swarm, host *piece, dice int) {
	swarm.Assailant = host.tag()
	s.setDown(swarm, host, shakenOff)
	if !swarm.Destroyed() {
		s.ref.Throw(&swarm.Fighter, &host.Fighter, dice)
	}
}

// drownSwarm is the end of a platoon that clings to a 'Mech in deep water.
func (s *play) drownSwarm(host *piece) {
	if swarm := s.swarmOn(host); swarm != nil && swarm.platoon() && !swarm.Destroyed() && host.mech() && host.Depth > 1 {
		swarm.Assailant = host.tag()
		s.ref.Perish(&swarm.Fighter, unit.Drowned)
	}
}

// settleSwarm takes troops off a unit that has fallen, or that is no longer on the map.
func (s *play) settleSwarm(swarm, host *piece) {
	switch {
	case slices.Contains(s.fallen, host):
		s.throw(swarm, host, fallThrow)
	case !host.onMap():
		s.setDown(swarm, host, letGo)
	default:
		s.drownSwarm(host)
	}
}
