package centurion

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
)

// apcReloads is how many loads of missiles an APC has for squads.
const apcReloads = 4

func (s *scene) afoot(p *Piece) error {
	return need(p.Kind.squad() && s.carrier(p) == nil, "That is for a squad on foot, and %s is not one.", p.Tag)
}

// berth finds a vehicle with room for a squad, inside or on top.
func (s *scene) berth(p *Piece, tag battle.Tag, riding bool) (*Piece, error) {
	vehicle, err := s.friend(p, tag, "vehicles", func(t *Piece) bool { return t.Kind.vehicle() })
	if err := cmp.Or(s.afoot(p), err); err != nil || riding {
		return vehicle, err
	}
	room := vehicle.Gear[capacity]
	for _, aboard := range s.passengers(vehicle, false) {
		room -= aboard.Gear[troopers]
	}
	return vehicle, need(room >= p.Gear[troopers], "%s has room for %d more, and %s is %d strong.", tag, room, p.Tag, p.Gear[troopers])
}

// pause takes a share of a ground vehicle's movement.
func (p *Piece) pause(share int, why string) error {
	whole := p.Velocity * sixths
	if cost := (whole + share - 1) / share; p.Turn.Spent+cost <= whole {
		p.Turn.Spent += cost
		return nil
	}
	return rules.Refuse("%s takes 1/%d of the movement of %s, which has less than that left.", why, share, p.Tag)
}

func (o Act) mount(s *scene, p *Piece) (plan, error) {
	riding := o.Deed != mountUp
	vehicle, err := s.berth(p, o.Target, riding)
	if err := cmp.Or(err, need(p.Turn.Held == "", "%s cannot mount this turn: it %s.", p.Tag, p.Turn.Held)); err != nil {
		return plan{}, err
	}
	if vehicle.Kind.drives() {
		err = vehicle.pause(2, "Mounting")
	} else if err = vehicle.atRest(); err == nil {
		vehicle.Turn.Held = "is taking on troops"
	}
	if err != nil {
		return plan{}, err
	}
	seen := s.audience(p)
	p.Carrier, p.Riding, p.DugIn, p.Launcher, p.Strayed = vehicle.Tag, riding, false, false, 0
	return plan{finish: func() {
		s.r.Tell(cmp.Or(seen, s.audience(vehicle)), "%s %s %s.", p.Tag, either(riding, "climbs on top of", "mounts"), vehicle.Tag)
	}}, nil
}

func (o Act) dismount(s *scene, p *Piece) (_ plan, err error) {
	vehicle := s.carrier(p)
	switch {
	case vehicle == nil:
		err = rules.Refuse("%s is not aboard anything.", p.Tag)
	case p.Kind == gravInfantry, p.Kind == bounceInfantry && vehicle.Altitude != napOfEarth:
	case vehicle.Kind.drives():
		err = vehicle.pause(4, "Dismounting")
	default:
		if err = vehicle.atRest(); err == nil {
			vehicle.Turn.Held = "is setting down troops"
		}
	}
	if err != nil {
		return plan{}, err
	}
	p.Carrier, p.Riding, p.Terrain, p.Turn.Held = "", false, vehicle.Terrain, "has just dismounted"
	return s.news(p, "dismounts%s.", only(!s.hidden(vehicle), " from "+string(vehicle.Tag))), nil
}

func (o Act) merge(s *scene, p *Piece) (plan, error) {
	other, err := s.friend(p, o.Target, "other squads on foot", func(t *Piece) bool { return s.afoot(t) == nil && t.has(troopers) })
	if err != nil {
		return plan{}, err
	}
	err = cmp.Or(s.afoot(p), p.atRest(), other.atRest(), need(p.has(troopers), "%s has joined another squad.", p.Tag),
		need(max(p.Gear[troopers], other.Gear[troopers]) < FullSquad, "Only two squads that are both under strength can merge."))
	if err != nil {
		return plan{}, err
	}
	moved := min(other.Gear[troopers], FullSquad-p.Gear[troopers])
	p.Gear[troopers], other.Gear[troopers] = p.Gear[troopers]+moved, other.Gear[troopers]-moved
	p.Turn.Held, other.Turn.Held = "is merging", "is merging"
	planned := s.news(p, "takes in %s, and is %d strong.", rules.Count(moved, "trooper"), p.Gear[troopers])
	return plan{planned.preview, func() {
		if planned.finish(); !other.has(troopers) {
			s.remove(other, battle.Withdrawn, "is merged into another squad")
		}
	}}, nil
}

func (o Act) reload(s *scene, p *Piece) (plan, error) {
	apc, err := s.friend(p, o.Target, "APCs", func(t *Piece) bool { return t.has(capacity) })
	if err != nil {
		return plan{}, err
	}
	full := p.Kit.mounts()
	err = cmp.Or(need(p.Kind.squad() && !slices.Equal(p.Mounts, full), "Only a squad that has fired missiles can reload."),
		need(apc.Reloads < apcReloads, "%s has handed out all %d of its reloads.", apc.Tag, apcReloads),
		need(p.Turn.FiredIn == "", "%s has fired this turn.", p.Tag), p.atRest(), apc.atRest())
	if err != nil {
		return plan{}, err
	}
	apc.Reloads++
	p.Mounts, p.Turn.Busy, p.Turn.Held, apc.Turn.Held = full, "reloading", "is reloading", "is handing out missiles"
	return s.news(p, "reloads: %s. The APC has %s left.", full[0], rules.Count(apcReloads-apc.Reloads, "reload")), nil
}

func (o Act) setUp(s *scene, p *Piece) (plan, error) {
	err := cmp.Or(s.afoot(p), need(p.Kit.remote(), "%s has no remote launcher.", p.Tag), p.atRest(), need(p.Turn.FiredIn == "", "%s has fired this turn.", p.Tag),
		need(p.Gear[troopers] >= toSetUpLauncher, "It takes %d troopers to set up a remote launcher.", toSetUpLauncher))
	if err != nil {
		return plan{}, err
	}
	p.Launcher, p.Strayed, p.Turn.Busy, p.Turn.Held = true, 0, "setting up its launcher", "is setting up its launcher"
	return s.news(p, "sets up its launcher, which can fire from the next turn."), nil
}
