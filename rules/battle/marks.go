package battle

import "adjutant/rules/regiment"

// Mark is something that a side has put on the ground: a minefield, a pre-plotted hex or a field work.
type Mark struct {
	Kind  regiment.Ability `json:"kind"`
	Place Place            `json:"place"`
	// Known marks one that the enemy has found or can see.
	Known bool `json:"known,omitempty"`
}

// MarkKinds lists the abilities that put marks on the ground.
func MarkKinds() []regiment.Ability {
	return []regiment.Ability{regiment.Minefields, regiment.PrePlots, regiment.FieldWorks}
}

// MarkNoun names one mark of a kind.
func MarkNoun(kind regiment.Ability) string {
	return map[regiment.Ability]string{
		regiment.Minefields: "minefield", regiment.PrePlots: "pre-plotted target", regiment.FieldWorks: "field work",
	}[kind]
}

// Places lists where the side has marks of a kind.
func (s *Side) Places(kind regiment.Ability) []Place {
	var places []Place
	for _, mark := range s.Marks {
		if mark.Kind == kind {
			places = append(places, mark.Place)
		}
	}
	return places
}
