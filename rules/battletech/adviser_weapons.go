package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// WeaponChoice is one weapon's part in a fire order. Its Rolls are empty if it has no shot as things stand.
type WeaponChoice struct {
	battle.UnitChoice
	Weapon Weapon
	// Fires is set if the order has it fire.
	Fires bool
}

// forecast gives what an order comes to from the end of the unit's sealed move, beside its other orders.
func (a *Adviser) forecast(order Fire) fireOption {
	g := a.gunner()
	sealed := g.f.sealed(g.p.side())
	d := g.declare(sealed, g.f.spotters(sealed))
	aimed := order
	if !order.Second {
		aimed = g.pickTarget(order, d, false)
	}
	v, _ := g.forecast(d.with(aimed))
	v.attacks = slices.DeleteFunc(v.attacks, func(attack combat.Attack) bool { return !d.leavesTo(aimed, attack) })
	target := g.f.piece(aimed.Target)
	if target == nil {
		target = &piece{}
	}
	return fireOption{order, target, v}
}

// HeatAfter gives the heat that a 'Mech would end the turn on with a fire order, and false for any other unit.
func (a *Adviser) HeatAfter(order Fire) (int, bool) {
	if !a.p.mech() {
		return 0, false
	}
	return a.gunner().p.HeatAfter(a.forecast(order).heat()), true
}

// With gives the order with just these weapons, and no limit that would hold one of them back.
func (f Fire) With(weapons []Weapon) Fire {
	f.Weapons = weapons
	f.Heat = nil
	f.Worst = 0
	f.Chosen = nil
	f.Shots = 0
	f.Ammo = unit.Standard
	f.Discretion = false
	return f
}

// Weapons lists those that an order could name, each loaded as the order has it.
func (a *Adviser) Weapons(order Fire) (choices []WeaponChoice) {
	g, now := a.gunner(), a.forecast(order)
	alone := order
	if now.target.unit != nil {
		alone = order.settledOn(now.target.tag())
	}
	for _, w := range g.p.weaponsOf(g.p.readyShots()) {
		named := slices.IndexFunc(order.Weapons, func(other Weapon) bool { return other.Mount == w.Mount })
		fired := slices.IndexFunc(now.attacks, func(attack combat.Attack) bool { return attack.Shot.Mount == w.Mount })
		if named >= 0 {
			w = order.Weapons[named]
		} else if fired >= 0 {
			w.Shot = now.attacks[fired].Shot
			w.Aim = ""
		}
		if !a.Accepts(alone.With([]Weapon{w})) {
			continue
		}
		choice := WeaponChoice{UnitChoice: a.forecast(alone.With([]Weapon{w})).choice(), Weapon: w, Fires: named >= 0}
		choice.Label = w.label()
		choice.Fires = choice.Fires || len(order.Weapons) == 0 && !order.Second && fired >= 0
		choices = append(choices, choice)
	}
	return choices
}

// label gives "#4 AC/10 (precision)".
func (w Weapon) label() string { return combat.GunLabel(w.Mount, string(w.Name)) + w.load() }

// amendments gathers the changes to a fire order that the window would take.
type amendments struct {
	a       *Adviser
	choices []battle.UnitChoice
}

func (m *amendments) try(order Fire, format string, args ...any) {
	if m.a.Accepts(order) {
		choice := m.a.forecast(order).choice()
		choice.Label = fmt.Sprintf(format, args...)
		m.choices = append(m.choices, choice)
	}
}

// Limits lists the order with each limit on heat and on ammunition.
func (a *Adviser) Limits(order Fire) []battle.UnitChoice {
	m := amendments{a: a}
	for _, heat := range HeatCeilings() {
		if changed := order; a.p.mech() {
			changed.Heat = &heat
			m.try(changed, "up to heat %d", heat)
		}
	}
	spends := slices.ContainsFunc(a.p.ReadyGuns(false), func(gun combat.Gun) bool { return gun.Weapon.Shots > 0 })
	for _, worst := range WorstNumbers() {
		if changed := order; spends {
			changed.Worst = worst
			m.try(changed, "no ammunition on worse than %d", worst)
		}
	}
	return m.choices
}

// Refinements lists the order with each other load for a weapon, each aimed shot, the searchlight, and each weapon as the chosen one.
func (a *Adviser) Refinements(order Fire) []battle.UnitChoice {
	g, m := a.gunner(), amendments{a: a}
	var fired []Weapon
	for _, choice := range a.Weapons(order) {
		if choice.Fires {
			fired = append(fired, choice.Weapon)
		}
	}
	loads := g.weapons()
	for _, w := range loads {
		sameMount := func(other Weapon) bool { return other.Mount == w.Mount }
		hasOthers := slices.ContainsFunc(loads, func(other Weapon) bool { return sameMount(other) && other != w })
		if hasOthers && !slices.Contains(fired, w) && slices.ContainsFunc(g.p.weaponsOf(g.p.readyShots()), sameMount) {
			m.try(order.With(append(slices.DeleteFunc(slices.Clone(fired), sameMount), w)), "fire %s", w.label())
		}
	}
	m.tryAiming(order)
	if changed := order; a.p.Has(unit.Searchlight) {
		changed.Searchlight = !order.Searchlight
		m.try(changed, "searchlight %s", map[bool]string{true: "on", false: "off"}[changed.Searchlight])
	}
	for _, way := range g.waysToChoose() {
		changed := order
		changed.Chosen = way.Chosen
		m.try(changed, "its one best shot with %s", way.Chosen.label())
	}
	return m.choices
}

func (m *amendments) tryAiming(order Fire) {
	if order.Aim != "" {
		changed := order
		changed.Aim = ""
		m.try(changed, "no aimed shot")
	}
	target := m.a.f.piece(order.Target)
	if target == nil || !target.Immobile() && !m.a.p.Has(unit.TargetingComputer) {
		return
	}
	for _, section := range target.Design.Sections {
		changed := order
		changed.Aim = section.Location
		aims := slices.ContainsFunc(m.a.forecast(changed).attacks, func(a combat.Attack) bool { return a.Shot.Aim != "" })
		if aims && section.Location != order.Aim {
			m.try(changed, "aim at the %s", section.Location)
		}
	}
}

// Alternatives lists the order with each other enemy as its next choice of target, or as the target of weapons that have no shot.
func (a *Adviser) Alternatives(order Fire) []battle.UnitChoice {
	m := amendments{a: a}
	if order.Target == "" {
		return nil
	}
	plans := !firing(a.f.b.Step.Name)
	if changed := order; plans {
		changed.Only = !order.Only
		changed.AtWill = false
		m.try(changed, "%s", map[bool]string{true: "at no other", false: "failing that, the best target"}[changed.Only])
	}
	for _, tag := range a.Enemies() {
		if slices.Contains(order.preferences(), tag) {
			continue
		}
		then, fallback := order, order
		then.Then = append(slices.Clone(order.Then), tag)
		fallback.Fallback = tag
		if plans {
			m.try(then, "failing that, %s", tag)
		}
		m.try(fallback, "weapons with no shot fire at %s", tag)
	}
	return m.choices
}

// Enemies lists those on the map, the nearest first.
func (a *Adviser) Enemies() (tags []turn.Tag) {
	for _, e := range a.f.enemies(a.p) {
		tags = append(tags, e.tag())
	}
	return tags
}

// MaySplit reports whether any weapon could be given to a second order.
func (a *Adviser) MaySplit(second Fire) bool {
	weapons := a.p.weaponsOf(a.p.readyShots())
	return len(weapons) > 1 && slices.ContainsFunc(weapons, func(w Weapon) bool { return a.Accepts(second.With([]Weapon{w})) })
}

// HeatCeilings lists those worth offering. Each but the last is the most that stays clear of one more ill effect.
func HeatCeilings() []int { return []int{0, 4, 7, 9, 12, 13, 17, 18, 30} }

// WorstNumbers lists those worth offering as the worst to spend ammunition on.
func WorstNumbers() []int { return []int{8, 9, 10, 11, 12} }
