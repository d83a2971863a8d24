package minis

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/house"
	"adjutant/rules/typed"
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
func (v *volley) aimArms(figures house.Figures, used *[]int) error {
	squad := v.from.Squad
	chosen, err := squad.choose(v.order.Weapons)
	if err != nil {
		return err
	}
	for _, i := range squad.standing() {
		if slices.Contains(*used, i) {
			continue
		}
		best, why := v.bestBurst(chosen[i], figures)
		if best.dice == 0 {
			if why != nil && !slices.Contains(v.held, why.Error()) {
				v.held = append(v.held, why.Error())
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
	return nil
}

// choose reads which figures fire, by number or by weapon, and gives the weapons that each may use.
func (s *Squad) choose(text string) ([][]ArmName, error) {
	exceptions, all := typed.AllBut(text)
	if strings.TrimSpace(text) != "" && !all {
		return s.named(text)
	}
	held, err := s.named(exceptions)
	if err != nil {
		return nil, err
	}
	chosen := make([][]ArmName, len(s.Figures))
	for i, f := range s.Figures {
		chosen[i] = slices.DeleteFunc(slices.Clone(f.Arms), func(a ArmName) bool { return slices.Contains(held[i], a) })
	}
	return chosen, nil
}

// named gives, for each figure, those of its weapons that a list names.
func (s *Squad) named(text string) ([][]ArmName, error) {
	chosen := make([][]ArmName, len(s.Figures))
	for _, item := range typed.List(text) {
		places, notNumbers := ParseFigures(item)
		a, unknown := findArm(item, s.suited())
		found := false
		for i, f := range s.Figures {
			switch {
			case f.Out:
			case slices.Contains(places, i):
				chosen[i], found = f.Arms, true
			case notNumbers != nil && unknown == nil && slices.Contains(f.Arms, a.Name):
				chosen[i], found = append(slices.Clip(chosen[i]), a.Name), true
			}
		}
		if !found {
			return nil, rules.Refuse("“%s” picks out no figure in play. Give numbers or weapons from: %s.", rules.Excerpt(item, 40), s.Roll())
		}
	}
	return chosen, nil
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
			return b, rules.Refuse("The %s cannot be used on troops within %s, and a pistol does no Armor Damage.", a.Name, supportMinimum)
		}
		a = arm(pistol, false)
	}
	b = burst{arm: a, dice: max(1, a.Shots)}
	if !s.to.unarmored() {
		if b.damage, err = a.armorDamage(figures); err != nil {
			return b, err
		}
	}
	at, reaches := a.bracket(s.Range)
	if !reaches {
		return b, rules.Refuse("The %s does not reach %s.", a.Name, s.Range)
	}
	base := rules.Modifier{Name: "base", Value: figures.Of(BaseToHit)}
	if b.number = s.withRegiment(combat.TrooperNumber(base, at, &s.from.Fighter, &s.to.Fighter, s.situation()), at); b.number.Total() > 12 {
		return b, rules.Refuse("The %s would need %s on D12.", a.Name, combat.Itemise(b.number))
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
	u.detail(v.from, "fires %s: %s, rolls %s for %s", b.arm.Name, b, strings.Trim(fmt.Sprint(faces), "[]"), rules.Count(hits, "hit"))
	if hits > 0 {
		v.to.hitBy, v.to.Now.Stress.Fire = v.from.tag(), v.to.Now.Stress.Fire || b.arm.Burns
	}
	return hits, roll
}

// shootFigures resolves infantry fire on infantry. Each hit takes a figure in sight, unless its armor saves it.
func (u *umpire) shootFigures(v *volley) {
	var fallen []int
	shots, hits, saved := 0, 0, 0
	for _, b := range v.bursts {
		struck, roll := u.rollBurst(v, b)
		shots, hits = shots+b.dice, hits+struck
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
	result := fmt.Sprintf("%d of %d hit", hits, shots)
	if saved > 0 {
		result += fmt.Sprintf(", %d saved by armor", saved)
	}
	u.say(v.from, "fires at %s: %s", v.to.Tag, result)
	u.mourn(v.to, fallen, v.from.Tag)
}

func (u *umpire) save(roll dice.Roller, p *piece, figure int) bool {
	face, outcome := roll.D6(1, p.Tag+" armor save"), "fails"
	if face >= armorSave {
		outcome = "is saved"
	}
	u.detail(p, "figure %d's armor save: needs %d, rolls %d and %s", figure+1, armorSave, face, outcome)
	return face >= armorSave
}

// shootArmor rolls infantry fire on an armored target, and gives its Armor Damage.
func (u *umpire) shootArmor(v *volley) (damage int) {
	shots, hits := 0, 0
	for _, b := range v.bursts {
		struck, _ := u.rollBurst(v, b)
		shots, hits, damage = shots+b.dice, hits+struck, damage+struck*b.damage
	}
	u.say(v.from, "fires at %s: %d of %d hit, for %d Armor Damage", v.to.Tag, hits, shots, damage)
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
	if totals[i].total += damage; damage > totals[i].most {
		totals[i].shot, totals[i].most = v.shot, damage
	}
	return totals
}

func (u *umpire) applyArmor(t *armorTotal, platoon string) {
	points, cause := ArmorPoints(t.total), fmt.Sprintf("%d Armor Damage by %s", t.total, platoon)
	switch {
	case t.total == 0:
	case points == 0:
		u.say(t.to, "is unharmed by %s", cause)
	case t.to.building != nil:
		u.batter(t.to.building, points)
	default:
		harm := combat.Harm{Cause: combat.ByArmorDamage, Source: combat.Source{Name: platoon, Points: t.total}, Points: points, Group: ArmorGroup(t.to.Squad != nil)}
		u.Damage(&t.to.Fighter, harm.Against(&t.to.Fighter, t.situation()))
	}
}
