package centurion

import (
	"cmp"
	"slices"

	"adjutant/rules/turn"
)

const (
	// apcReloads is how many loads of missiles an APC has for squads.
	apcReloads = 4
	// A ground vehicle gives up a half of its movement to take on a squad, and a quarter to set one down.
	mountShare    = 2
	dismountShare = 4
)

func (s *scene) afoot(p *Piece) error {
	return p.barred(notAfoot).unless(p.Kind.squad() && s.carrier(p) == nil)
}

// berth finds a vehicle with room for a squad, inside or on top.
func (s *scene) berth(p *Piece, tag turn.Tag, riding bool) (*Piece, error) {
	vehicle, err := s.friend(p, tag, anyVehicle, func(t *Piece) bool { return t.Kind.vehicle() })
	if err := cmp.Or(s.afoot(p), err); err != nil || riding {
		return vehicle, err
	}
	room := vehicle.Gear[capacity]
	for _, aboard := range s.passengers(vehicle, false) {
		room -= aboard.Gear[troopers]
	}
	return vehicle, obstacle{Rule: noRoom, Unit: p.Tag, Other: tag, Figure: p.Gear[troopers], Limit: room}.unless(room >= p.Gear[troopers])
}

// stopFor lets troops on or off. That takes a share of a ground vehicle's movement, and holds any other for the turn.
func (p *Piece) stopFor(share int, short obstacleRule, why hold) error {
	if !p.Kind.drives() {
		if err := p.atRest(); err != nil {
			return err
		}
		p.Turn.Held = why
		return nil
	}
	whole := p.Velocity * sixths
	cost := (whole + share - 1) / share
	if p.Turn.Spent+cost > whole {
		return p.barred(short)
	}
	p.Turn.Spent += cost
	return nil
}

// alight puts a squad on the ground beside its vehicle.
func (p *Piece) alight(vehicle *Piece, why hold) {
	p.Carrier = ""
	p.Riding = false
	p.At, p.Heading, p.Terrain = vehicle.At, vehicle.Heading, vehicle.Terrain
	p.Turn.Held = why
}

func (o Act) mount(s *scene, p *Piece) (plan, error) {
	riding := o.Deed != mountUp
	vehicle, err := s.berth(p, o.Target, riding)
	if err := cmp.Or(err, obstacle{Rule: heldFromMounting, Unit: p.Tag, Hold: p.Turn.Held}.unless(p.Turn.Held == "")); err != nil {
		return plan{}, err
	}
	if err := vehicle.stopFor(mountShare, noTimeToMount, isTakingOn); err != nil {
		return plan{}, err
	}
	seen := s.audience(p)
	p.Carrier, p.Riding = vehicle.Tag, riding
	p.DugIn, p.Trail = false, nil
	p.Launcher, p.Strayed = false, 0
	return plan{finish: func(pl *play) {
		pl.report.AddFor(cmp.Or(seen, s.audience(vehicle)), Mounted{Unit: p.Tag, Vehicle: vehicle.Tag, Riding: riding})
	}}, nil
}

func (o Act) dismount(s *scene, p *Piece) (plan, error) {
	vehicle := s.carrier(p)
	if vehicle == nil {
		return plan{}, p.barred(notAboard)
	}
	jumps := p.Kind == gravInfantry || p.Kind == bounceInfantry && vehicle.Altitude != napOfEarth
	if !jumps {
		if err := vehicle.stopFor(dismountShare, noTimeToDismount, isSettingDown); err != nil {
			return plan{}, err
		}
	}
	p.alight(vehicle, hasDismounted)
	return news(p, Dismounted{Unit: p.Tag, Vehicle: either(s.hidden(vehicle), "", vehicle.Tag)}), nil
}

func (o Act) merge(s *scene, p *Piece) (plan, error) {
	other, err := s.friend(p, o.Target, anySquad, func(t *Piece) bool { return s.afoot(t) == nil && t.has(troopers) })
	if err != nil {
		return plan{}, err
	}
	err = cmp.Or(s.afoot(p), p.atRest(), other.atRest(), p.barred(hasMerged).unless(p.has(troopers)),
		p.barred(atFullStrength).unless(max(p.Gear[troopers], other.Gear[troopers]) < FullSquad))
	if err != nil {
		return plan{}, err
	}
	moved := min(other.Gear[troopers], FullSquad-p.Gear[troopers])
	p.Gear[troopers] += moved
	other.Gear[troopers] -= moved
	p.Turn.Held = isMerging
	other.Turn.Held = isMerging
	planned := news(p, Merged{Unit: p.Tag, Joined: moved, Strength: p.Gear[troopers]})
	return plan{planned.preview, func(pl *play) {
		planned.finish(pl)
		if !other.has(troopers) {
			pl.remove(other, mergedAway)
		}
	}}, nil
}

func (o Act) reload(s *scene, p *Piece) (plan, error) {
	apc, err := s.friend(p, o.Target, anyAPC, func(t *Piece) bool { return t.has(capacity) })
	if err != nil {
		return plan{}, err
	}
	full := p.Kit.Mounts()
	err = cmp.Or(p.barred(fullyLoaded).unless(p.Kind.squad() && !slices.Equal(p.Mounts, full)),
		apc.barred(noReload).unless(apc.Reloads < apcReloads),
		p.barred(hasShot).unless(p.Turn.FiredIn == ""), p.atRest(), apc.atRest())
	if err != nil {
		return plan{}, err
	}
	apc.Reloads++
	apc.Turn.Held = isHandingOut
	p.Mounts = full
	p.Turn.Busy = reloading
	p.Turn.Held = isReloading
	return news(p, Reloaded{Unit: p.Tag, Load: full[0], ReloadsLeft: apcReloads - apc.Reloads}), nil
}

func (o Act) setUp(s *scene, p *Piece) (plan, error) {
	err := cmp.Or(s.afoot(p), p.barred(noLauncher).unless(p.Kit.remote()), p.atRest(), p.barred(hasShot).unless(p.Turn.FiredIn == ""),
		p.barred(tooFewToSetUp).unless(p.Gear[troopers] >= toSetUpLauncher))
	if err != nil {
		return plan{}, err
	}
	p.Launcher, p.Strayed = true, 0
	p.Turn.Busy = settingUp
	p.Turn.Held = isSettingUp
	return news(p, Incident{p.Tag, setsUpLauncher}), nil
}
