package fielded

import (
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
)

// Light is how dark a battle's conditions make it.
func Light(b *battle.Battle) combat.Light {
	switch {
	case b.Conditions.Has(regiment.Night):
		return combat.Night
	case b.Conditions.Has(regiment.Dusk):
		return combat.Dusk
	}
	return combat.Day
}

// WeaponAttack gives as much of an aimed shot as the regiments' clauses ask about.
func WeaponAttack(a combat.Attack) regiment.Attack {
	return regiment.Attack{
		Kind:     regiment.Weapon,
		Against:  kindOf(a.Target.Design),
		Range:    [...]regiment.Bracket{regiment.Short, regiment.Medium, regiment.Long}[a.Bracket],
		Darkness: a.Darkness,
	}
}
