package contract

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// EnemyBled is what a battle has cost the enemy.
type EnemyBled struct {
	Enemy string   `json:"enemy"`
	Lost  []string `json:"lost,omitempty"`
	// Commander is set if their unit is among those lost.
	Commander string `json:"commander,omitempty"`
	Morale    Morale `json:"morale"`
	Was       Morale `json:"was"`
}

// Kind implements rules.Fact.
func (EnemyBled) Kind() rules.FactKind { return "contract.enemy-bled" }

// Words implements rules.Fact.
func (f EnemyBled) Words(rules.Names) words.Text {
	text := words.Plain("%s loses no unit.", f.Enemy)
	if len(f.Lost) > 0 {
		text = words.Plain("%s loses %s for good.", f.Enemy, rules.AllOf(f.Lost))
	}
	if f.Commander != "" {
		text = text.Plain(" %s has fallen.", f.Commander)
	}
	if f.Morale == f.Was {
		return text.Plain(" It is still %s.", f.Morale)
	}
	return text.Plain(" Its morale goes from %s to %s.", f.Was, f.Morale)
}

// EnemyMended is the repairs that the enemy could afford. It is for the gamemasters.
type EnemyMended struct {
	Enemy string       `json:"enemy"`
	Units []force.Tag  `json:"units"`
	Cost  rules.CBills `json:"cost"`
}

func (f *EnemyMended) add(tag force.Tag) {
	if !slices.Contains(f.Units, tag) {
		f.Units = append(f.Units, tag)
	}
}

// Kind implements rules.Fact.
func (EnemyMended) Kind() rules.FactKind { return "contract.enemy-mended" }

// Words implements rules.Fact.
func (f EnemyMended) Words(rules.Names) words.Text {
	return words.Plain("%s works on %s, for %s.", f.Enemy, rules.AllOf(f.Units), f.Cost)
}

// Scouted is what has been learned of the enemy's roster.
type Scouted struct {
	Enemy string   `json:"enemy"`
	Units []string `json:"units,omitempty"`
	// All is set if nothing is left to find.
	All bool `json:"all,omitempty"`
}

// Kind implements rules.Fact.
func (Scouted) Kind() rules.FactKind { return "contract.scouted" }

// Words implements rules.Fact.
func (f Scouted) Words(rules.Names) words.Text {
	switch {
	case len(f.Units) == 0 && f.All:
		return words.Plain("%s has no unit that is not known already.", f.Enemy)
	case len(f.Units) == 0:
		return words.Plain("Nothing new is learned of %s.", f.Enemy)
	case f.All:
		return words.Plain("%s is found to have %s. Its whole roster is now known.", f.Enemy, rules.AllOf(f.Units))
	}
	return words.Plain("%s is found to have %s, and more besides.", f.Enemy, rules.AllOf(f.Units))
}
