package glossary

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/unit"
)

func slashed(figures []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(figures), "[]"), " ", "/")
}

func (b *book) addPersonalGear() {
	for _, gear := range character.AllGear() {
		var lines []string
		if gear.Weapon != nil {
			lines = personalWeaponLines(gear)
		}
		if a := gear.Armor; a != nil {
			lines = []string{fmt.Sprintf("Armor values: %s, against melee, ballistic, energy and explosive weapons", slashed(a.Values[:])),
				fmt.Sprintf("Coverage: %s", a.Covers)}
		}
		if gear.Suit != nil {
			lines = append(lines, suitLines(gear.Suit)...)
		}
		if gear.Encumbering {
			lines = append(lines, "Encumbering, unless a suit carries it")
		}
		lines = append(lines, fmt.Sprintf("Cost: %s", gear.Cost), ifAny(len(gear.Ratings), "Equipment ratings: %s", gear.Ratings),
			ifAny(len(gear.House), "House figures: %s", rules.AllOf(gear.House)))
		b.add(gear.Name, "MechWarrior", append(lines, gear.Notes...)...).also = gear.Also
	}
}

func personalWeaponLines(gear character.Gear) []string {
	w := gear.Weapon
	lines := []string{
		fmt.Sprintf("Skill: %s", w.Skill),
		fmt.Sprintf("AP %d, damage %dD6, type %s", w.Piercing, w.Dice, w.Type),
		ifAny(w.Ranges[0], "Range: %s m", slashed(w.Ranges[:])),
		ifAny(w.Shots, "%d shots", w.Shots),
		ifAny(w.Power, "%d power points a shot", w.Power),
		ifAny(w.Burst, "Bursts of up to %d rounds, at +1 to the target number for every %d", w.Burst, w.Recoil),
		ifAny(w.Sight, "A telescopic sight with infrared: %+d to an aimed shot past short range, and no darkness", w.Sight),
		ifAny(w.Kilograms, "%d kg", w.Kilograms),
		ifAny(int(w.Reload), "A reload costs %s", w.Reload),
	}
	if w.Subdues {
		lines = append(lines, "Subdues: it deals fatigue in place of wounds")
	}
	return lines
}

func suitLines(s *character.Suit) []string {
	var changes rules.Modifiers
	for _, a := range character.Attributes() {
		changes = changes.With(string(a), s.Attributes[a])
	}
	return []string{
		ifAny(len(changes), "Attributes: %s", changes),
		ifAny(s.Movement, "%+d m to every movement rate", s.Movement),
		ifAny(s.Stealth, "Against sensors: %+d to Stealth, or %+d to a searcher's Perception target number", s.Stealth, s.Spotting),
		ifAny(s.Mounted, "A Magshot on its mount: %+d to the target number, %+d braced", s.Mounted, s.Braced),
	}
}

func (b *book) addWeapons() {
	for _, w := range unit.Weapons() {
		if entry := b.add(string(w.Name), "BattleTech", weaponLines(w)...); w.Family == unit.SmallArms {
			entry.House = unit.PlatoonRangeNote
		} else if w.House {
			entry.House = unit.HouseWeaponNote
		}
		if w.AeroValue > 0 {
			b.add(string(w.Name), "AeroTech 2",
				fmt.Sprintf("Autocannon class, attack value %d", w.AeroValue),
				fmt.Sprintf("Heat %d, up to medium range", w.Heat*w.Rapid),
				fmt.Sprintf("%g tons, %d shots a ton", w.Tons, w.Shots))
		}
	}
	b.add("Targeting Computer", "BattleTech",
		"-1 to hit with direct-fire weapons, or an aimed shot at one location.",
		"1 ton and 1 slot for every 4 tons of direct-fire weapons or part of it; 5 for the Clans'.",
		fmt.Sprintf("Cost: %s a ton", rules.CBills(unit.ComputerCostPerTon)),
		"Battle Value: as the Clan computer's.")
}

func weaponLines(w *unit.Weapon) []string {
	ranges := fmt.Sprintf("Range: %s hexes", slashed([]int{w.Short, w.Medium, w.Long})) + ifAny(w.Min, ", minimum %d", w.Min)
	damage := fmt.Sprintf("Damage %d", w.Damage[0])
	switch {
	case w.Family == unit.SmallArms:
		return []string{fmt.Sprintf("Damage %.2f a trooper", float64(w.PerTrooper)/100), ranges}
	case w.Family == unit.Artillery:
		damage, ranges = fmt.Sprintf("Damage %s, from the hex struck outward", slashed(w.Rings())), "Range: "+rules.Count(w.Maps, "map")
	case w.Damage[0] != w.Damage[2]:
		damage = fmt.Sprintf("Damage %s by range", slashed(w.Damage[:]))
	case w.Is(unit.Missile) && w.Damage[0] > 0:
		damage += fmt.Sprintf(" a missile, %d in a salvo", w.Rack) + ifAny(w.Group, ", in groups of %d", w.Group)
	case w.Rapid > 0:
		damage += fmt.Sprintf(" a shot, up to %d shots", w.Rapid)
	}
	if w.Long == 0 && w.Maps == 0 {
		ranges = ""
	}
	burst := ifAny(w.Burst, "%dD6 troopers against infantry", w.Burst)
	if w.HalfBurst {
		burst = "Half of " + burst
	}
	var types []string
	for _, c := range written().Codes {
		if w.Is(c.Code) {
			types = append(types, fmt.Sprintf("%s (%s)", c.Code, c.Name))
		}
	}
	return []string{
		damage,
		fmt.Sprintf("Heat %d", w.Heat) + ifAny(w.Rapid, " a shot"),
		ranges,
		ifAny(w.ToHit, "%+d to hit", w.ToHit),
		burst,
		ifAny(w.ClusterBonus, "%+d to the cluster roll", w.ClusterBonus),
		ifAny(w.Jams, "Jams on a to-hit roll of %d", w.Jams),
		ifAny(w.Explosion, "Explodes for %d on a critical hit", w.Explosion),
		ifAny(w.Slots, "Tons %g, %s", w.Tons, rules.Count(w.Slots, "slot")) + ifAny(w.Slots*w.Shots, ", %d shots a ton", w.Shots),
		ifAny(len(types), "Type: %s", strings.Join(types, ", ")),
		ifAny(w.Cost, "Cost: %s; ammunition %s a ton", rules.CBills(w.Cost), rules.CBills(w.AmmoCost)),
		ifAny(w.BattleValue, "Battle Value: %d; ammunition %d a ton", w.BattleValue, w.AmmoValue),
	}
}

func (b *book) addSuits() {
	for _, d := range unit.Training() {
		if d.Kind != unit.BattleArmor {
			continue
		}
		lines := []string{
			fmt.Sprintf("%d troopers, each with %d armor and 1 for the trooper", d.Troopers(), d.Armor()/d.Troopers()),
			fmt.Sprintf("Ground MP %d, jump %d", d.Walk, d.Jump),
		}
		for _, mount := range d.Weapons {
			w := mount.Weapon()
			lines = append(lines, fmt.Sprintf("%s: damage %d, range %s", w.Name, w.Damage[0], slashed([]int{w.Short, w.Medium, w.Long})))
		}
		lines = append(lines, written().Notes[d.Name()]...)
		if strings.HasPrefix(d.Name(), "Infiltrator") {
			lines = append(lines,
				fmt.Sprintf("A squad costs %s; Battle Value %d", rules.CBills(unit.InfiltratorCost), unit.InfiltratorValue))
		}
		b.add(d.Name(), "BattleTech", lines...)
	}
}

func (b *book) addMunitions() {
	for _, m := range unit.Munitions() {
		if !m.Special() {
			continue
		}
		const scale = 100
		name := strings.ToUpper(string(m[:1])) + string(m[1:])
		b.add(name+" ammunition", "BattleTech", slices.Concat(written().Munitions[m], []string{
			ifAny(scale-m.Rounds(scale), "A ton holds half the shots, rounded down."),
			fmt.Sprintf("Cost: %g times standard, in whole tons", float64(m.Cost(scale))/scale),
			"For standard autocannons only.",
		})...).also = []string{name, name + " ammo"}
	}
}
