package minis

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/house"
)

const (
	// supportMinimum is the range within which a support weapon cannot be used on infantry.
	supportMinimum = 4 * inch
	armorSave      = 4
)

// burst is the fire of all of a squad's figures that use one weapon on one target.
type burst struct {
	arm    Arm
	number rules.Modifiers
	dice   int
	// damage is the Armor Damage of one hit, against an armored target.
	damage int
}

func (b burst) String() string {
	return fmt.Sprintf("%dD12, each needing %s", b.dice, combat.Itemise(b.number))
}

// worth is the hits, or Armor Damage, to expect from twelve such bursts.
func (b burst) worth() int { return b.dice * min(12, 13-b.number.Total()) * max(1, b.damage) }

// aimArms gives each chosen figure the best shot that it has, and marks it used.
func (v *volley) aimArms(figures house.Figures, used *[]int) {
	squad, weapons := v.from.Squad, v.order.Weapons
	inPlay := func(a armed) bool { return !squad.Figures[a.Figure].Out }
	if weapons.named() && !slices.ContainsFunc(weapons.Figures, inPlay) {
		v.hold(Bar{Rule: barFiguresOut})
	}
	for _, i := range squad.standing() {
		if slices.Contains(*used, i) {
			continue
		}
		if len(v.Shooters) > 0 && !slices.Contains(v.Shooters, i) {
			if len(weapons.armsOf(squad, i)) > 0 {
				v.hold(Bar{Rule: barSomeBlind, Unit: v.from.Tag, Other: v.to.Tag})
			}
			continue
		}
		best, why := v.bestBurst(weapons.armsOf(squad, i), figures)
		if best.dice == 0 {
			if why != nil {
				v.hold(why)
			}
			continue
		}
		*used = append(*used, i)
		if now := v.from.Now; !now.Moved || slices.Contains(now.Still, i) {
			best.dice *= 2
		}
		if like := slices.IndexFunc(v.bursts, func(b burst) bool { return b.arm.Name == best.arm.Name }); like >= 0 {
			v.bursts[like].dice += best.dice
		} else {
			v.bursts = append(v.bursts, best)
		}
	}
}

func (s *shot) bestBurst(carried []ArmName, figures house.Figures) (best burst, why error) {
	for _, name := range carried {
		if b, err := s.burst(arm(name, s.from.Squad.suited()), figures); err != nil {
			why = err
		} else if b.worth() > best.worth() {
			best = b
		}
	}
	return best, why
}

// burst works out one figure's fire with one weapon.
func (s *shot) burst(a Arm, figures house.Figures) (b burst, err error) {
	if a.Support && s.to.Squad != nil && s.Range <= supportMinimum {
		if !s.to.unarmored() {
			return b, Bar{Rule: barTooClose, Weapon: string(a.Name), Limit: supportMinimum}
		}
		a = arm(pistol, false)
	}
	b = burst{arm: a, dice: max(1, a.Shots)}
	if !s.to.unarmored() {
		b.damage, err = a.armorDamage(figures)
		if err != nil {
			return b, err
		}
	}
	at, reaches := a.bracket(s.Range)
	if !reaches {
		return b, Bar{Rule: barArmRange, Weapon: string(a.Name), Asked: s.Range}
	}
	base := rules.Modifier{Name: "base", Value: figures.Of(BaseToHit)}
	b.number = s.withRegiment(combat.TrooperNumber(base, at, &s.from.Fighter, &s.to.Fighter, s.situation()), at)
	if b.number.Total() > 12 {
		return b, Bar{Rule: barArmNumber, Weapon: string(a.Name), Number: b.number}
	}
	return b, nil
}

// rollBurst throws a burst's dice, and counts the hits.
func (u *umpire) rollBurst(v *volley, b burst) (hits int, roll dice.Roller) {
	roll = u.Dice.For("%s/%s/%s", v.from.Tag, v.to.Tag, b.arm.Name)
	faces := roll.Roll(b.dice, 12, fmt.Sprintf("%s %s to-hit", v.from.Tag, b.arm.Name)).Faces
	for _, face := range faces {
		if face >= b.number.Total() {
			hits++
		}
	}
	u.detail(v.from, BurstRolled{Unit: v.from.Tag, Target: v.to.Tag, Arm: b.arm.Name, Number: b.number, Faces: faces, Hits: hits})
	if hits > 0 {
		v.to.struckBy(v.from.tag(), b.arm.Burns)
	}
	return hits, roll
}

// shootFigures resolves infantry fire on infantry. Each hit takes a figure in sight, unless its armor saves it.
func (u *umpire) shootFigures(v *volley) {
	var fallen []int
	shots, hits, saved := 0, 0, 0
	for _, b := range v.bursts {
		struck, roll := u.rollBurst(v, b)
		shots += b.dice
		hits += struck
		for ; struck > 0 && len(v.exposed()) > 0; struck-- {
			i := dice.Pick(roll, "which figure of "+v.to.Tag, v.exposed())
			if v.to.Squad.Figures[i].Flak && b.arm.Flak && u.save(roll, v.to, i) {
				saved++
				continue
			}
			u.fell(v.to, i)
			fallen = append(fallen, i)
		}
	}
	u.say(v.from, VolleyFired{Unit: v.from.Tag, Target: v.to.Tag, Shots: shots, Hits: hits, Saved: saved})
	u.mourn(v.to, FiguresLost{Figures: fallen, By: v.from.Tag})
}

func (u *umpire) save(roll dice.Roller, p *piece, figure int) bool {
	face := roll.D6(1, p.Tag+" armor save")
	u.detail(p, SaveRolled{Unit: p.Tag, Figure: figure, Number: armorSave, Roll: face})
	return face >= armorSave
}

// shootArmor rolls infantry fire on an armored target, and gives its Armor Damage.
func (u *umpire) shootArmor(v *volley) (damage int) {
	shots, hits := 0, 0
	for _, b := range v.bursts {
		struck, _ := u.rollBurst(v, b)
		shots += b.dice
		hits += struck
		damage += struck * b.damage
	}
	u.say(v.from, VolleyFired{Unit: v.from.Tag, Target: v.to.Tag, Shots: shots, Hits: hits, ArmorDamage: new(damage)})
	return damage
}

// armorTotal is one platoon's Armor Damage on one target. It strikes along the line of the squad that did the most.
type armorTotal struct {
	*shot
	total, most int
}

func addArmor(totals []*armorTotal, v *volley, damage int) []*armorTotal {
	i := slices.IndexFunc(totals, func(t *armorTotal) bool {
		return t.to.Tag == v.to.Tag && t.from.unit.Side == v.from.unit.Side && t.from.unit.Force == v.from.unit.Force
	})
	if i < 0 {
		return append(totals, &armorTotal{v.shot, damage, damage})
	}
	totals[i].total += damage
	if damage > totals[i].most {
		totals[i].shot, totals[i].most = v.shot, damage
	}
	return totals
}

func (u *umpire) applyArmor(t *armorTotal, platoon string) {
	points := ArmorPoints(t.total)
	source := combat.Source{Name: platoon, Points: t.total}
	switch {
	case t.total == 0:
	case points == 0:
		u.say(t.to, Unharmed{Unit: t.to.Tag, Platoon: source})
	case t.to.building != nil:
		u.batter(t.to.building, points)
	default:
		group := ArmorGroup(t.to.Squad != nil)
		harm := combat.Harm{Cause: combat.ByArmorDamage, Source: source, By: t.from.Tag, Points: points, Group: group}
		u.Damage(&t.to.Fighter, harm.Against(&t.to.Fighter, t.situation()))
	}
}
