package fielded

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
)

// CharacterIn gives the character who came to the battle in a unit, or zero.
func CharacterIn(u *battle.Unit) rules.SheetID {
	if u.Sheet == nil {
		return 0
	}
	return Of(u).Came.Pilot.Character
}

// CharacterOf is CharacterIn, or else the character that a unit on foot is.
func CharacterOf(u *battle.Unit) rules.SheetID {
	if u.Character != 0 {
		return u.Character
	}
	return CharacterIn(u)
}

// AppointOfficers brings each regiment's characters to the checks before battle, led by its best tactician.
// A character who is not among those given is passed over.
func AppointOfficers(b *battle.Battle, characters map[rules.SheetID]*character.Character) {
	for _, role := range battle.Roles() {
		contingents := b.Side(role).Contingents
		best := make([]*character.Character, len(contingents))
		for _, u := range b.UnitsOf(role) {
			pilot := characters[CharacterIn(u)]
			if pilot == nil {
				continue
			}
			i := b.ContingentOf(u)
			contingents[i].Characters = append(contingents[i].Characters, character.Officer(pilot, b.Settings))
			if best[i] == nil || tactics(pilot) > tactics(best[i]) {
				best[i] = pilot
			}
		}
		for i, officer := range best {
			contingents[i].Officer = character.Officer(officer, b.Settings)
		}
	}
}

// tactics ranks a character's best Tactics skill, with any training above none.
func tactics(c *character.Character) int {
	if best := c.Best("Tactics"); best.Trained {
		return best.Bonus + 1
	}
	return 0
}

// CreditTours gives each unit what its character's service adds to piloting rolls in that class of machine.
func CreditTours(b *battle.Battle, characters map[rules.SheetID]*character.Character, terms character.Terms) {
	classes := map[regiment.UnitKind]character.Class{regiment.Mech: character.Mechs, regiment.Vehicle: character.Vehicles}
	for _, u := range b.Units {
		if pilot := characters[CharacterIn(u)]; pilot != nil {
			u.Tour = pilot.TourPiloting(terms, classes[u.Kind])
		}
	}
}
