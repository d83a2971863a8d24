package minis

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// volley is what one fire order comes to.
type volley struct {
	*shot
	order Fire
	// A squad fires bursts, and a 'Mech or vehicle makes attacks.
	bursts  []burst
	attacks []combat.Attack
	// held says what does not fire, and why.
	held []withheld
}

func (v *volley) empty() bool { return len(v.bursts)+len(v.attacks) == 0 }

// hold notes, once, a reason that keeps the order or some of its figures from firing.
func (v *volley) hold(reason error) {
	why := reasonOf(reason)
	if !slices.ContainsFunc(v.held, func(h withheld) bool { return reflect.DeepEqual(h.Why.Fact, why) }) {
		v.held = append(v.held, withheld{Why: rules.Event{Fact: why}})
	}
}

// refusal gives every reason why nothing fires, or nil if none is known.
func (v *volley) refusal() (all error) {
	for _, h := range v.held {
		reason, isBar := h.Why.Fact.(error)
		if !isBar || len(h.Guns) > 0 {
			reason = rules.Refuse("%s", h.Words(rules.Names{}))
		}
		if all != nil {
			reason = rules.Refuse("%s %s", all, reason)
		}
		all = reason
	}
	return all
}

// line checks that an order's target can be fired at.
func (t *scene) line(p *piece, f Fire) (*shot, error) {
	s := &shot{Line: f.Line, from: p, to: t.piece(turn.Tag(f.Target)), light: fielded.Light(t.b)}
	s.regiment = func(facts regiment.Attack) rules.Modifiers { return t.b.Regiments().ToHit(p.unit, facts) }
	if s.to == nil {
		b, err := t.standingBuilding(f.Target)
		if err != nil {
			return nil, err
		}
		s.to = b.target()
		s.Cover = ""
	} else if s.to.unit.State != battle.InPlay || !t.b.Sees(p.unit.Side, s.to.unit) {
		return nil, Bar{Rule: barTargetGone, Other: f.Target}
	}
	if t.OnMap() {
		return s, cmp.Or(t.lay(s), s.check())
	}
	return s, s.check()
}

// lay measures a shot on the map.
func (t *scene) lay(s *shot) (err error) {
	s.ground = t
	switch {
	case s.to.Aboard != "":
		return nil // check says so
	case s.to.building != nil && s.from.Building == s.to.Tag:
		return Bar{Rule: barOwnBuilding, Unit: s.from.Tag, Other: s.to.Tag}
	case s.from.On == nil || s.to.On == nil && s.to.building == nil:
		return Bar{Rule: barTargetGone, Other: s.to.Tag}
	}
	s.Line, err = t.measure(s.from, s.to)
	return err
}

// volleys shares a unit's weapons among its orders. One that the rules forbid comes back empty, with the reason held.
func (t *scene) volleys(p *piece, fires []Fire) []*volley {
	blow := blowOf(fires)
	if _, _, barred := t.strikes(p, blow); barred != nil {
		blow = Fire{} // no weapon is spared for a blow that cannot be struck
	}
	fires = slices.DeleteFunc(slices.Clone(fires), func(f Fire) bool { return f.Target == "" || f.Blow != "" })
	// Added orders choose first, since the first order takes all that is left.
	slices.SortStableFunc(fires, func(a, b Fire) int { return cmp.Compare(a.rank(), b.rank()) })
	var all []*volley
	var used []int
	for i, f := range fires {
		s, err := t.line(p, f)
		v := &volley{shot: s, order: f}
		if err == nil && p.Squad != nil {
			v.aimArms(t.b.Settings.House, &used)
		} else if err == nil {
			if i < len(fires)-1 && f.Target != fires[len(fires)-1].Target {
				s.secondary = combat.SecondaryAhead
			}
			s.blow = blow.Blow
			err = v.aimGuns(t.b.Settings.RapidFire, all)
		}
		if err != nil {
			v.hold(err)
		}
		all = append(all, v)
	}
	slices.Reverse(all)
	return all
}

func (f Fire) rank() int {
	if f.Added {
		return 0
	}
	return 1
}

func firesOf(p *piece, window []turn.Order) (fires []Fire) {
	for o, f := range battle.Each[Fire](window) {
		if o.Unit == p.tag() {
			fires = append(fires, f)
		}
	}
	return fires
}

func (t *scene) checkFire(p *piece, f Fire, window []turn.Order) (preview []string, err error) {
	fires := firesOf(p, window)
	switch {
	case f.Blow != "":
		return t.previewBlow(p, f)
	case f.Added && (f.Target == "" || !f.Weapons.named()):
		return nil, rules.Refuse("For a further target, name it and the weapons: that fire at it.")
	case len(fires) > 1 && blowOf(fires).Blow == "" && slices.ContainsFunc(fires, func(other Fire) bool { return other.Target == "" }):
		return nil, rules.Refuse("That cannot stand beside the other order of %s. Take it back with %s first.", p.Tag, rules.CancelOrders)
	case f.Unjam:
		return nil, p.CanUnjam(t.b.Settings.RapidFire)
	case f.Return:
		return []string{"It will shoot back at the nearest enemy that fires at it, or else at its last target if neither has moved."}, nil
	}
	heat := 0
	for _, v := range t.volleys(p, fires) {
		if v.empty() && v.order.Target == f.Target && v.order.Added == f.Added {
			return nil, noShot{cmp.Or(v.refusal(), refuseNothingLeft(p))}
		}
		preview = append(preview, v.preview()...)
		heat += v.heat()
	}
	if heat > 0 {
		after := p.HeatAfter(heat)
		effects := append([]string{fmt.Sprintf("Heat: ends the turn on %d", after)}, combat.HeatEffects(after)...)
		preview = append(preview, strings.Join(effects, ", ")+".")
	}
	return preview, nil
}

func (v *volley) preview() (lines []string) {
	for _, b := range v.bursts {
		lines = append(lines, fmt.Sprintf("%s at %s: %s.", b.arm.Name, v.to.Tag, b))
	}
	for _, a := range v.attacks {
		line := fmt.Sprintf("%s at %s: needs %s", combat.GunLabel(a.Shot.Mount, a.Name()), v.to.Tag, combat.Itemise(a.Number))
		if rolls := v.rolls(a); rolls > 1 {
			line += fmt.Sprintf(", %d rolls", rolls)
		}
		lines = append(lines, line+".")
	}
	return append(lines, sentences(v.held, rules.Names{})...)
}

// reply gives the fire of a unit that shoots back: at the nearest enemy that fires at it, or else at its last target.
func (t *scene) reply(p *piece, declared []*volley) []*volley {
	var options []Fire
	for _, v := range declared {
		if v.to == p {
			options = append(options, Fire{Target: v.from.Tag, Line: v.reversed()})
		}
	}
	slices.SortStableFunc(options, func(a, b Fire) int { return cmp.Compare(a.Range, b.Range) })
	if p.Last != nil {
		options = append(options, *p.Last)
	}
	for _, f := range options {
		if found := t.volleys(p, []Fire{f}); !found[0].empty() {
			return found
		}
	}
	return nil
}
