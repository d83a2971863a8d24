package battletech

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// mayShoot is false of a unit whose weapons are done for the turn.
func mayShoot(p *piece, phase battle.PhaseName) bool {
	return !p.Spent && !p.Move.Dropping && (phase == OverrunFire || !p.unit.Overran) && p.CanFire() == nil
}

// hasAttack reports whether a unit has anything to order when attacks are declared.
func (g gunner) hasAttack(phase battle.PhaseName) bool {
	switch {
	case g.p.offBoard():
		return mayShoot(g.p, phase) && len(g.p.ReadyGuns(true)) > 0
	case !g.p.onMap() || g.p.Shutdown || g.p.Unconscious || g.p.Move.Dropping || g.p.Spent:
		return false
	case g.p.hidden():
		// Whether it is waited for must not depend on where it hides.
		return true
	}
	// This is asked of the whole battle, and the answer must not give a hidden enemy away.
	enemies := slices.DeleteFunc(g.f.enemies(g.p), (*piece).hidden)
	if phase == Attacks && len(enemies) > 0 && g.p.At.Distance(enemies[0].At) <= 1 && g.p.Move.Mode != combat.Sprint {
		return true
	}
	if !mayShoot(g.p, phase) {
		return false
	}
	if phase == Attacks && (g.f.mechanic(g.p).wantsClub() || g.f.mechanic(g.p).wantsMines()) {
		return true
	}
	return slices.ContainsFunc(enemies, func(e *piece) bool { return !g.f.sight(g.p, e).Blocked }) ||
		g.p.CanUnjam(g.f.b.Settings.RapidFire) == nil ||
		slices.ContainsFunc(g.p.Guns(), func(gun combat.Gun) bool {
			indirect := gun.Weapon.Lobbed() && len(enemies) > 0 && g.p.At.Distance(enemies[0].At) <= gun.Weapon.Long
			return gun.Fault == "" && (indirect || gun.Weapon.Family == unit.Artillery || slices.Contains(gun.Munitions, unit.Incendiary))
		}) || g.f.hasArtillery(g.p.side())
}

func (f *field) hasArtillery(side regiment.Role) bool {
	return slices.ContainsFunc(f.Pieces, func(p *piece) bool { return p.side() == side && p.unit.Fighting() && p.hasArtillery() })
}

func (p *piece) hasArtillery() bool {
	return slices.ContainsFunc(p.Design.Weapons, func(m unit.Mount) bool { return m.Weapon().Family == unit.Artillery })
}

// spotters lists the units that orders have spotting.
func (f *field) spotters(orders []turn.Order) (spotters []*spotter) {
	for o, spot := range battle.Each[Spot](orders) {
		if p := f.piece(o.Unit); p.onMap() && p.CanFire() == nil && !p.HasBeacon(unit.HaywirePod) {
			fire, _ := last[Fire](orders, p)
			spotters = append(spotters, &spotter{piece: p, target: spot.Target, fires: fire.Target != "" || fire.AtWill})
		}
	}
	return spotters
}

// declare gathers what a window's orders say about one unit's fire.
func (g gunner) declare(orders []turn.Order, spotters []*spotter) declared {
	d := declared{spotters: spotters, spotting: slices.ContainsFunc(spotters, func(s *spotter) bool { return s.piece == g.p })}
	for _, o := range orders {
		if o.Unit != g.p.tag() {
			continue
		}
		if fire, ok := battle.Read[Fire](o); ok && fire.Second {
			d.fires = slices.Insert(d.fires, 0, fire)
		} else if ok {
			d.fires = append(d.fires, fire)
		}
	}
	if blow, ok := last[Physical](orders, g.p); ok {
		d.busy = g.f.brawler(g.p).limbsFor(blow)
	}
	return d
}

// attack resolves weapon fire and artillery, which are simultaneous, and then physical attacks, which are too.
func (s *play) attack(phase battle.PhaseName, orders []turn.Order) {
	for o := range battle.Each[Unjam](orders) {
		s.piece(o.Unit).Unjamming = true
	}
	for o := range battle.Each[UnjamNext](orders) {
		s.piece(o.Unit).UnjamsNext = true
	}
	s.switchOnSearchlights(orders)
	spotters := s.spotters(orders)
	var attacks, kindling []combat.Attack
	var demolitions []demolition
	for _, p := range s.everyone() {
		if !mayShoot(p, phase) || !slices.ContainsFunc(orders, func(o turn.Order) bool { return o.Unit == p.tag() }) {
			continue
		}
		d := s.gunner(p).declare(orders, spotters)
		v := s.gunner(p).volley(d)
		s.announce(p, v)
		ordered := slices.IndexFunc(d.fires, func(f Fire) bool { return f.Target != "" && !f.Discretion })
		if ordered >= 0 && len(v.attacks) == 0 && len(v.held) > 0 {
			s.say(p, FireHeld{Unit: p.tag(), Target: d.fires[ordered].Target, Why: rules.Event{Fact: v.held[0].Why}})
		}
		for _, a := range v.attacks {
			if l := v.lines[a.Target.Tag]; s.demolishes(l) {
				demolitions = append(demolitions, demolition{a, l})
			} else if l.target.unit == nil {
				kindling = append(kindling, a)
			} else {
				attacks = append(attacks, a)
			}
		}
	}
	passes := s.callAir(orders)
	s.bombard(phase, orders)
	s.setAlight(kindling)
	s.demolish(demolitions)
	s.strayFires(attacks, s.fire(s.ref.Fire, attacks))
	if phase == OverrunFire {
		s.balance(s.everyone()...)
		return
	}
	s.maul(orders)
	s.landShells(spotters)
	for _, pass := range passes {
		s.fly(pass)
	}
	for _, p := range s.everyone() {
		s.ref.Unjam(&p.Fighter)
	}
	s.balance(s.everyone()...)
	s.noteHeldFire()
	s.brawl(orders)
	s.useGear(orders)
}

// announce reveals a hidden unit that fires, binds its spotters to their target, and logs what it holds back.
func (s *play) announce(p *piece, v volley) {
	if len(v.attacks) > 0 {
		s.b.Reveal(p.unit, s.report)
		if v.posture != (posture{}) {
			s.report.AddToLog(s.b.About(p.unit), v.posture.of(p))
		}
	}
	for _, a := range v.attacks {
		if l := v.lines[a.Target.Tag]; l.spotter != nil {
			l.spotter.target = l.target.tag()
		}
	}
	for _, held := range p.HeldByReason(v.held) {
		s.report.AddToLog(s.b.About(p.unit), held)
	}
}

func (s *play) switchOnSearchlights(orders []turn.Order) {
	for o, fire := range battle.Each[Fire](orders) {
		p := s.piece(o.Unit)
		if target, err := s.target(p, fire.Target); err == nil && fire.Searchlight {
			p.Shining = true
			target.Lit = target.Lit || !s.sight(p, target).Blocked
		}
	}
}

func (s *play) noteHeldFire() {
	for _, side := range battle.Roles() {
		fired := slices.ContainsFunc(s.Pieces, func(p *piece) bool { return p.side() == side && len(p.Turn.Fired) > 0 })
		if !fired && !slices.Contains(s.airRaids, side) {
			s.b.HoldFire(side)
			s.clauses.known = nil
		}
	}
}
