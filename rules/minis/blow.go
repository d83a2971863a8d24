package minis

import (
	"fmt"
	"reflect"
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
)

// blowSlot is the slot of an order for a physical attack, which stands beside the unit's fire.
const blowSlot = "blow"

// blowReach is how far a physical attack reaches: to what would be the next hex.
const blowReach = hexWidth

// Blows lists the physical attacks of these rules.
func Blows() []combat.BlowKind {
	return []combat.BlowKind{
		combat.Kick, combat.Punch, combat.Hatchet, combat.Sword, combat.Melee, combat.Push, combat.Charge, combat.DeathFromAbove,
	}
}

// blowOf picks a unit's physical attack from its orders. It has no Blow if there is none.
func blowOf(fires []Fire) Fire {
	if i := slices.IndexFunc(fires, func(f Fire) bool { return f.Blow != "" }); i >= 0 {
		return fires[i]
	}
	return Fire{}
}

// needsForBlow reports whether a weapon must hold its fire so that a physical attack can be made.
func needsForBlow(kind combat.BlowKind, design *unit.Design, m unit.Mount) bool {
	switch kind {
	case "":
		return false
	case combat.Charge, combat.DeathFromAbove:
		return true
	case combat.Kick:
		return false // it kicks with the leg that has not fired, if either has
	}
	arm := m.Location == unit.LeftArm || m.Location == unit.RightArm
	blade := func(gear unit.Gear) bool {
		return gear.Location == m.Location && slices.Contains([]unit.GearKind{unit.Hatchet, unit.Sword, unit.MeleeWeapon}, gear.Equipment().Kind)
	}
	return arm && (kind == combat.Punch || kind == combat.Push || slices.ContainsFunc(design.Gear, blade))
}

// strikes works out a physical attack, as BattleTech has it. A punch is one with each arm that can.
func (t *scene) strikes(p *piece, f Fire) (_ *shot, strikes []combat.Strike, err error) {
	if f.Blow == "" {
		return nil, nil, nil
	}
	if p.Squad != nil {
		return nil, nil, rules.Refuse("Infantry has no physical attack. Its fire within %s takes the place of one.", pointBlank)
	}
	if t.piece(f.tag()) == nil {
		return nil, nil, rules.Refuse("A physical attack is made on a unit, not on a building.")
	}
	s, err := t.line(p, f)
	switch {
	case err != nil:
		return nil, nil, err
	case s.Range > blowReach || s.to.Floor != p.Floor:
		return nil, nil, Bar{Rule: barOutOfReach, Unit: p.Tag, Other: s.to.Tag, Limit: blowReach}
	case s.Angle > halfArc:
		return nil, nil, Bar{Rule: barFrontArc, Unit: p.Tag, Count: halfArc}
	}
	limbs := []unit.Location{""}
	if f.Blow == combat.Punch {
		limbs = []unit.Location{unit.RightArm, unit.LeftArm}
	}
	for _, limb := range limbs {
		strike, barred := combat.AimBlow(&p.Fighter, &s.to.Fighter, combat.Blow{Kind: f.Blow, Limb: limb}, s.situation())
		if err = barred; err == nil {
			strikes = append(strikes, strike)
		}
	}
	if len(strikes) > 0 {
		return s, strikes, nil
	}
	return nil, nil, err
}

func (t *scene) previewBlow(p *piece, f Fire) (lines []string, err error) {
	_, strikes, err := t.strikes(p, f)
	if reason := reasonOf(err); !reflect.DeepEqual(reason, Bar{}) {
		return nil, noShot{err}
	}
	for _, s := range strikes {
		lines = append(lines, fmt.Sprintf("Its %s at %s needs %s.", f.Blow, f.Target, combat.Itemise(s.Number)))
	}
	return lines, err
}

// strikeAll resolves the physical attacks, after the fire and all at once.
func (s *play) strikeAll(attackers []*piece, blows []Fire) {
	var all []combat.Strike
	var shots []*shot
	for i, p := range attackers {
		if target := s.piece(blows[i].tag()); p.Destroyed() || target != nil && target.Destroyed() {
			continue
		}
		line, strikes, err := s.strikes(p, blows[i])
		if err != nil {
			s.say(p, NoBlow{Unit: p.Tag, Target: blows[i].Target, Blow: blows[i].Blow, Why: rules.Event{Fact: reasonOf(err)}})
			continue
		}
		s.reveal(p)
		all, shots = append(all, strikes...), append(shots, slices.Repeat([]*shot{line}, len(strikes))...)
	}
	for i, outcome := range s.Strike(all...) {
		if line := shots[i]; outcome.Hit {
			line.to.struckBy(line.from.tag(), false)
			line.to.unit.Suffer(line.from.tag(), outcome.Damage)
			s.trample(line)
			s.displace(line.from, line.to, all[i].Blow.Kind)
		}
	}
}

// trample takes off as many figures as a blow has cost an unarmored squad. On a map they are the nearest.
func (s *play) trample(line *shot) {
	p := line.to
	if !p.unarmored() {
		return
	}
	standing := p.Squad.standing()
	lost := min(len(standing), p.Damage.Structure[unit.Troops]-(len(p.Squad.Figures)-len(standing)))
	if s.OnMap() {
		slices.SortStableFunc(standing, func(a, b int) int {
			return int(p.On.Figures[a].To(line.from.at()) - p.On.Figures[b].To(line.from.at()))
		})
	} else {
		slices.Reverse(standing)
	}
	s.fell(p, standing[:max(0, lost)]...)
	s.mourn(p, FiguresLost{Figures: standing[:max(0, lost)], By: line.from.Tag})
}
