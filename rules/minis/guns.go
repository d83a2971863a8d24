package minis

import (
	"math"
	"slices"

	"adjutant/rules/campaign"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/unit"
)

// aimGuns works out a 'Mech's or vehicle's attacks, with the weapons that its earlier volleys have left.
func (v *volley) aimGuns(rapid campaign.RapidFire, earlier []*volley) error {
	p := v.from
	if err := p.CanFire(); err != nil {
		return err
	}
	// What the earlier volleys fire counts against this one's heat and its choice of arm.
	firing := p.Clone()
	for _, other := range earlier {
		for _, a := range other.attacks {
			firing.Turn.Fired = append(firing.Turn.Fired, a.Shot.Mount)
			firing.Turn.Heat += a.Heat
		}
	}
	var held []combat.Held
	for _, shot := range v.order.Weapons.shots(p) {
		if slices.Contains(firing.Turn.Fired, shot.Mount) || needsForBlow(v.blow, p.Design, p.Design.Weapons[shot.Mount]) {
			continue
		}
		if a, err := v.aim(shot, rapid); err != nil {
			held = append(held, combat.Held{Mount: shot.Mount, Why: reasonOf(err)})
		} else {
			v.attacks = append(v.attacks, a)
		}
	}
	ceiling := math.MaxInt
	if !v.order.Weapons.named() {
		ceiling = combat.SafeHeat
	}
	v.attacks, held = firing.Economise(v.attacks, held, ceiling)
	slices.SortFunc(v.attacks, func(a, b combat.Attack) int { return a.Shot.Mount - b.Shot.Mount })
	for _, h := range p.HeldByReason(held) {
		v.held = append(v.held, withheld{Guns: h.Weapons, Why: h.Why})
	}
	return nil
}

func (v *volley) heat() (heat int) {
	for _, a := range v.attacks {
		heat += a.Heat
	}
	return heat
}

// aim is BattleTech's attack at 4 inches to the hex.
func (s *shot) aim(shot combat.Shot, rapid campaign.RapidFire) (a combat.Attack, err error) {
	mount := s.from.Design.Weapons[shot.Mount]
	w, situation := mount.Weapon().Firing(shot.Munition), s.situation()
	if !s.bears(mount) {
		return a, Bar{Rule: barGunArc}
	}
	if s.to.unarmored() {
		if _, err := BlastOf(w, combat.Short, 1); err != nil {
			return a, err
		}
	}
	situation.Range, err = s.hexesFor(w)
	if err != nil {
		return a, err
	}
	a, err = combat.Aim(&s.from.Fighter, &s.to.Fighter, shot, situation, rapid)
	if err != nil {
		return a, err
	}
	a.Number = s.withRegiment(a.Number, a.Bracket)
	if a.Number.Total() > 12 {
		return a, Bar{Rule: barGunNumber, Number: a.Number}
	}
	return a, nil
}

// hexesFor gives the range in hexes at which a weapon fires. Against troops,
// machine guns and SRMs have the longer ranges of the battle armor table.
func (s *shot) hexesFor(w *unit.Weapon) (int, error) {
	row, stretched := stretchedRow(w)
	if at, reaches := row.bracket(s.Range); stretched && s.to.Squad != nil && reaches {
		return [...]int{w.Short, w.Medium, w.Long}[at], nil
	}
	if hexes := max(1, s.Range.In(hexWidth)); hexes <= w.Long || w.Family == unit.Artillery {
		return hexes, nil
	}
	return 0, Bar{Rule: barGunRange, Asked: s.Range}
}

// stretchedRow gives the row of the battle armor table whose ranges a weapon has against troops, if it has one.
func stretchedRow(w *unit.Weapon) (row Arm, stretched bool) {
	switch w.Family {
	case unit.MachineGun:
		return arm(mechMG, true), true
	case unit.SRM, unit.Streak:
		return arm(srm, true), true
	}
	return Arm{}, false
}

// rolls is how many times an attack rolls to hit.
func (s *shot) rolls(a combat.Attack) int {
	if s.to.unarmored() {
		return HitRolls(a.Weapon)
	}
	return 1
}

func burns(a combat.Attack) bool {
	return a.Weapon.Family == unit.Flamer || a.Shot.Munition == unit.Inferno || a.Shot.Munition == unit.Incendiary
}

// gunFigures resolves a 'Mech's or vehicle's fire on infantry, which has no save against it.
func (u *umpire) gunFigures(v *volley) {
	var fallen []int
	rolls, hits := 0, 0
	for _, a := range v.attacks {
		impacts := u.Sweep(a, v.rolls(a))
		rolls += v.rolls(a)
		hits += len(impacts)
		roll := u.Dice.For("%s/weapon %d/figures", v.from.Tag, a.Shot.Mount+1)
		for _, impact := range impacts {
			v.to.struckBy(v.from.tag(), burns(a))
			blast, _ := BlastOf(a.Weapon, a.Bracket, impact.Struck) // aim has refused a weapon that has none
			blasts := 1
			if a.Shot.Shots > 1 {
				blasts = impact.Struck
			}
			for ; blasts > 0 && len(v.exposed()) > 0; blasts-- {
				fallen = append(fallen, u.blast(v.shot, blast, a.Firing(), roll)...)
			}
		}
	}
	u.say(v.from, VolleyFired{Unit: v.from.Tag, Target: v.to.Tag, Shots: rolls, Hits: hits})
	u.mourn(v.to, FiguresLost{Figures: fallen, By: v.from.Tag})
}

// blast strikes one figure in sight, and takes the others that are near enough.
func (u *umpire) blast(s *shot, b Blast, weapon combat.Firing, roll dice.Roller) []int {
	struck := dice.Pick(roll, "which figure of "+s.to.Tag, s.exposed())
	fallen := []int{struck}
	if s.ground == nil {
		fallen = append(fallen, s.besideAsDeclared(b, struck)...)
	} else {
		victims := s.ground.caught(b, s.to, struck)
		for _, v := range victims {
			if v.squad == s.to {
				fallen = append(fallen, v.figure)
			}
		}
		defer u.catchBystanders(s, victims, weapon)
	}
	u.fell(s.to, fallen...)
	inLine := (b.Radius > 0 || b.Pair) && len(s.Near) == 0 && s.ground == nil
	fact := BlastStruck{Unit: s.from.Tag, Target: s.to.Tag, Weapon: weapon, Blast: b, InLine: inLine, Struck: struck, Taken: fallen}
	if b == (Blast{}) {
		u.detail(s.from, fact)
	} else {
		u.say(s.from, fact)
	}
	return fallen
}

// besideAsDeclared lists the figures that a blast takes with the one struck, in a battle with no map.
func (s *shot) besideAsDeclared(b Blast, struck int) []int {
	squad := s.to.Squad
	places := func(i int) int { return max(i-struck, struck-i) }
	others := slices.DeleteFunc(squad.standing(), func(i int) bool { return i == struck })
	slices.SortStableFunc(others, func(a, b int) int { return places(a) - places(b) })
	near := s.Near
	if len(near) == 0 {
		// Unmeasured, the figures stand evenly in a line, with the leader at its middle.
		for _, i := range others {
			near = append(near, Distance(places(i))*2*s.to.Spread/Distance(len(squad.Figures)-1))
		}
	}
	return others[:min(len(others), b.Caught(near))]
}

func (u *umpire) gunBuilding(v *volley) {
	hits, damage := 0, 0
	for _, a := range v.attacks {
		for _, impact := range u.Sweep(a, 1) {
			hits++
			damage += impact.Damage
		}
	}
	u.say(v.from, VolleyFired{Unit: v.from.Tag, Target: v.to.Tag, Shots: len(v.attacks), Hits: hits})
	u.batter(v.to.building, damage)
}
