package battle

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
)

// Advantage is one thing that a side's regiments now add to its play.
type Advantage struct {
	To        Activity        `json:"to"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"`
	// Attacks are the kinds that a to-hit modifier fits.
	Attacks []regiment.AttackKind `json:"attacks,omitempty"`
}

// Activity is what an Advantage applies to.
type Activity string

const (
	hitting       Activity = "to-hit"
	piloting      Activity = "piloting"
	movingInWoods Activity = "woods-mp"
	sprinting     Activity = "sprint"
)

func (a Advantage) String() string {
	switch a.To {
	case hitting:
		return fmt.Sprintf("To-hit: %s (%s attacks)", a.Modifiers, rules.AllOf(a.Attacks))
	case piloting:
		return "Piloting: " + a.Modifiers.String()
	case movingInWoods:
		return "MP within woods: " + a.Modifiers.String()
	}
	return "May sprint"
}

// InForce itemises what a side's regiments now add to attacks, piloting rolls and movement.
func (r Regiments) InForce(role regiment.Role) []Advantage {
	var all []Advantage
	s := r.situation
	for i := range r.b.Side(role).Contingents {
		all = append(all, r.toHitInForce(s, role, i)...)
		if modifiers := s.Piloting(role, i, regiment.Pavement, regiment.Building, regiment.Drop); len(modifiers) > 0 {
			all = append(all, Advantage{To: piloting, Modifiers: modifiers})
		}
		if modifiers := s.WoodsMP(role, i); len(modifiers) > 0 {
			all = append(all, Advantage{To: movingInWoods, Modifiers: modifiers})
		}
	}
	if s.Can(role, regiment.Sprint) {
		all = append(all, Advantage{To: sprinting})
	}
	return all
}

// toHitInForce tries every sort of attack, and lists each modifier found with the kinds that it fits.
func (r Regiments) toHitInForce(s regiment.Situation, role regiment.Role, contingent int) []Advantage {
	var found rules.Modifiers
	fits := map[rules.Modifier][]regiment.AttackKind{}
	for _, attack := range r.everyAttack() {
		for _, m := range s.ToHit(role, contingent, attack) {
			if fits[m] == nil {
				found = append(found, m)
			}
			if !slices.Contains(fits[m], attack.Kind) {
				fits[m] = append(fits[m], attack.Kind)
			}
		}
	}
	all := make([]Advantage, len(found))
	for i, m := range found {
		all[i] = Advantage{To: hitting, Modifiers: rules.Modifiers{m}, Attacks: fits[m]}
	}
	return all
}

// everyAttack gives an attack of each sort that a clause can ask about, in the battle's light.
func (r Regiments) everyAttack() []regiment.Attack {
	sample := regiment.Attack{Spotted: true, Chosen: true}
	switch {
	case r.b.Conditions.Has(regiment.Night):
		sample.Darkness = 2
	case r.b.Conditions.Has(regiment.Dusk):
		sample.Darkness = 1
	}
	var all []regiment.Attack
	kinds := []regiment.UnitKind{regiment.Mech, regiment.Vehicle, regiment.Infantry}
	for _, sample.Kind = range []regiment.AttackKind{regiment.Weapon, regiment.Physical, regiment.AntiMech, regiment.Artillery} {
		for _, sample.Range = range []regiment.Bracket{regiment.Short, regiment.Medium, regiment.Long} {
			for _, sample.By = range kinds {
				for _, sample.Against = range kinds {
					all = append(all, sample)
				}
			}
		}
	}
	return all
}
