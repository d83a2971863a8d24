package battletech

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// brawler works out one unit's physical attacks.
type brawler struct {
	f *field
	p *piece
}

func (f *field) brawler(p *piece) brawler { return brawler{f, p} }

// strikes works out a physical attack: two strikes for a punch with both fists, and otherwise one.
func (b brawler) strikes(order Physical) ([]combat.Strike, error) {
	p := b.p
	if order.Blow == combat.BrushOff {
		return b.brushes(order)
	}
	target, err := b.f.target(p, order.Target)
	if err != nil {
		return nil, err
	}
	arc := p.At.Bearing(p.Facing, target.At).FiringArc()
	outOfReach := func(rule reachRule) error {
		return OutOfReach{Rule: rule, Unit: p.tag(), Target: order.Target, Blow: order.Blow, Distance: p.At.Distance(target.At), Arc: arc}
	}
	if rule := brokenReach(p, target, order, arc); rule != "" {
		return nil, outOfReach(rule)
	}
	figure := b.f.figure(target, target.position())
	sight := b.f.sight(p, target)
	switch {
	case sight.Sheltered:
		return nil, outOfReach(walledIn)
	case p.troops() && (p.Floor != target.Floor || p.Under != target.Under):
		return nil, outOfReach(notInHex)
	}
	s := b.f.between(p, target, hex.Sight{Within: b.f.Board.At(target.At).Shelter(figure), Indoors: sight.Indoors})
	kind := regiment.Physical
	if p.troops() {
		kind = regiment.AntiMech
	}
	s.Extra = b.f.clauses.toHit(p, regiment.Attack{Kind: kind, Against: target.unit.Kind})
	swung := order.Blow.Swung() && order.Blow != combat.Club
	var strikes []combat.Strike
	for _, limb := range limbs(p, order, arc) {
		blow := combat.Blow{Kind: order.Blow, Limb: limb, Rise: figure.Base - b.f.figure(p, p.position()).Base}
		strike, bad := combat.AimBlow(&p.Fighter, &target.Fighter, blow, s)
		if bad == nil && swung && arc != hex.Front && arc != handOf(strike.Blow.Limb) {
			bad = outOfReach(wrongHand)
		}
		if bad != nil {
			err = bad
			continue
		}
		strikes = append(strikes, strike)
	}
	if len(strikes) == 0 {
		return nil, err
	}
	return strikes, nil
}

// brokenReach gives the rule of distance or direction that a physical attack would break, or is empty.
func brokenReach(p, target *piece, order Physical, arc hex.Arc) reachRule {
	distance := p.At.Distance(target.At)
	kind := order.Blow
	switch {
	case !p.onMap():
		return notOnMap
	case kind == combat.LegAttack || kind == combat.Swarm:
		if distance > 0 {
			return notInHex
		}
	case distance > 1 || distance == 0 && kind != combat.Kick:
		return notBeside
	case (kind == combat.Push || kind == combat.Charge) && p.At.Next(p.Facing) != target.At:
		return notAhead
	case order.ramming() && !p.Momentum:
		return noMomentum
	case kind == combat.DeathFromAbove:
	case arc == hex.Rear, arc != hex.Front && (kind == combat.Kick || kind == combat.Club),
		arc != hex.Front && kind == combat.Punch && order.Limb != "" && order.Limb != arc:
		return wrongArc
	}
	return ""
}

// limbs lists those that strike. The empty limb leaves the choice to the rules of combat.
func limbs(p *piece, order Physical, arc hex.Arc) []unit.Location {
	pair := []unit.Location{unit.RightArm, unit.LeftArm}
	switch {
	case order.Blow == combat.Punch:
	case order.Blow != combat.Kick || order.Limb == "":
		return []unit.Location{""}
	case p.Design.Motive != unit.Quad:
		pair = []unit.Location{unit.RightLeg, unit.LeftLeg}
	}
	return slices.DeleteFunc(pair, func(l unit.Location) bool {
		return order.Limb != "" && handOf(l) != order.Limb || arc != hex.Front && handOf(l) != arc
	})
}

// limbsFor lists the locations whose weapons must stay silent for a physical attack.
func (b brawler) limbsFor(order Physical) (busy []unit.Location) {
	strikes, _ := b.strikes(order)
	for _, strike := range strikes {
		switch {
		case order.ramming() || b.p.troops():
			for _, m := range b.p.Design.Weapons {
				busy = append(busy, m.Location)
			}
		case order.Blow == combat.Push, order.Blow == combat.Club:
			busy = append(busy, unit.LeftArm, unit.RightArm)
		default:
			busy = append(busy, strike.Blow.Limb)
		}
	}
	return busy
}

func (b brawler) checkPhysical(phase battle.PhaseName, order Physical, orders []turn.Order) ([]string, error) {
	if phase != Attacks {
		return nil, rules.Refuse("Overrunning units make their physical attacks later, with everyone else.")
	}
	if err := b.f.mechanic(b.p).mustBeIdle(orders); err != nil {
		return nil, err
	}
	strikes, err := b.strikes(order)
	if err != nil {
		return nil, err
	}
	var lines []string
	for _, strike := range strikes {
		name := string(order.Blow)
		if strike.Blow.Limb != "" {
			name += ", " + b.p.Design.Place(strike.Blow.Limb)
		}
		line := fmt.Sprintf("%s%s: %s, for %d damage", strings.ToUpper(name[:1]), name[1:], chance(strike.Number), strike.Harm.Points)
		if strike.Target == strike.Attacker {
			line += " to itself if it misses"
		}
		if order.Blow == combat.Swarm {
			line += " a turn, from the next, until it is shaken off"
		}
		if strike.Recoil > 0 {
			line += fmt.Sprintf(" and %d to itself", strike.Recoil)
		}
		lines = append(lines, line+".")
	}
	busy := b.limbsFor(order)
	var silent []string
	for _, gun := range b.p.ReadyGuns(false) {
		if slices.Contains(busy, gun.Location) {
			silent = append(silent, combat.GunLabel(gun.Mount, string(gun.Name)))
		}
	}
	if len(silent) > 0 {
		lines = append(lines, "Cannot fire this turn: "+strings.Join(silent, ", ")+".")
	}
	_, fires := last[Fire](orders, b.p)
	if !fires && len(silent) < len(b.p.ReadyGuns(false)) && mayShoot(b.p, phase) && b.f.needsFireOrder(b.p) {
		lines = append(lines, "It has no fire order yet, and will not fire without one.")
	}
	return lines, nil
}

// brawl resolves the physical attacks of those that weapon fire has left able to make them.
func (s *play) brawl(orders []turn.Order) {
	var strikes []combat.Strike
	for _, p := range s.everyone() {
		order, ok := last[Physical](orders, p)
		atPod := order.Blow == combat.BrushOff && order.Target == ""
		if target := s.piece(order.Target); !ok || !atPod && !target.onMap() && target != s.swarmOn(p) {
			continue
		}
		own, err := s.brawler(p).strikes(order)
		if err != nil {
			s.say(p, calledOff(p, order, err))
			continue
		}
		s.b.Reveal(p.unit, s.report)
		strikes = append(strikes, own...)
	}
	outcomes := s.ref.Strike(strikes...)
	s.tell()
	for i, strike := range strikes {
		s.blame(strike.Attacker, strike.Target, outcomes[i])
		s.absorb(strike.Target, outcomes[i].Hits, 0)
		if outcomes[i].Hit {
			s.grapple(strike)
		}
		if kind := strike.Blow.Kind; outcomes[i].Hit && (kind == combat.Push || kind == combat.Charge || kind == combat.DeathFromAbove) {
			s.displace(s.piece(turn.Tag(strike.Attacker.Tag)), s.piece(turn.Tag(strike.Target.Tag)), kind)
		}
	}
	s.balance(s.everyone()...)
}

func calledOff(p *piece, order Physical, err error) BlowCalledOff {
	fact := BlowCalledOff{Unit: p.tag(), Target: order.Target, Prone: p.Prone}
	var why rules.Fact
	if errors.As(err, &why) {
		fact.Why = &rules.Event{Fact: why}
	}
	return fact
}
