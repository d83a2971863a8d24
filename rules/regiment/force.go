package regiment

import "slices"

// Table names an assignment table. A house regiment may name one that its campaign imported.
type Table string

// The tables that the built-in regiments roll on.
const (
	FederatedSuns         Table = "Federated Suns"
	LyranAlliance         Table = "Lyran Alliance"
	CapellanConfederation Table = "Capellan Confederation"
	DraconisCombine       Table = "Draconis Combine"
	ClanJadeFalcon        Table = "Clan Jade Falcon"
	ClanSmokeJaguar       Table = "Clan Smoke Jaguar"
	ClanWolf              Table = "Clan Wolf"
)

// ForceRules are a regiment's clauses about rolling up a force.
type ForceRules struct {
	// LanceType is added to each Random Lance Type roll.
	LanceType int `json:"lance-type,omitempty"`
	// Share lets some of the 'Mechs come from another table.
	Share Share `json:"share,omitzero"`
	// OnceALance lets one 'Mech in each lance be rolled on one of these columns. The first is the default.
	OnceALance []Column `json:"once-a-lance,omitempty"`
	// ColumnByDie rolls 1D6 for each 'Mech's column: 1 A, 2 B, 3 C, 4 D, 5 F, 6 the
	// player's choice. The regiment's own rating is then a house figure.
	ColumnByDie bool `json:"column-by-die,omitempty"`
	// Experience and Skill are added to the pilots' experience and skill rolls.
	Experience int `json:"experience,omitempty"`
	Skill      int `json:"skill,omitempty"`
}

// Share is one 'Mech in so many, rounded down. Column is empty for a table that has only one.
type Share struct {
	OneIn  int    `json:"one-in"`
	Table  Table  `json:"table"`
	Column Rating `json:"column,omitempty"`
}

// Column is one column of a table. An empty Table means the regiment's own.
type Column struct {
	Table  Table  `json:"table,omitempty"`
	Column Rating `json:"column"`
}

// Tables lists the tables, other than the regiment's own, that its clauses name.
func (f ForceRules) Tables() []Table {
	named := []Table{f.Share.Table}
	for _, c := range f.OnceALance {
		named = append(named, c.Table)
	}
	return slices.DeleteFunc(named, func(t Table) bool { return t == "" })
}
