package force

import (
	"slices"
	"strings"
	"sync"

	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// otherNames lists what else a faction is called: by its ruling family, its army, or a book's own spelling.
var otherNames = sync.OnceValue(func() map[regiment.Table][]string {
	return map[regiment.Table][]string{
		regiment.FederatedSuns:         {"House Davion", "Davion", "FedSuns", "AFFC", "AFFS"},
		regiment.LyranAlliance:         {"House Steiner", "Steiner", "LAAF"},
		regiment.CapellanConfederation: {"House Liao", "Liao", "CCAF"},
		regiment.DraconisCombine:       {"House Kurita", "Kurita", "DCMS"},
		regiment.ClanWolf:              {"Clan Wolf (Crusader)"},
		"Free Worlds League":           {"House Marik", "Marik", "FWL", "FWLM"},
		"Free Rasalhague Republic":     {"FRR"},
		"St. Ives Compact":             {"Saint Ives Compact", "SIMC"},
		"Mercenary":                    {"Mercenaries", "Mercs"},
		"ComStar":                      {"Com Guards"},
		"Word of Blake":                {"WoB"},
		"Star League":                  {"SLDF"},
		"Nueva Castile":                {"Nueva Castille", "Castilian Umayyad"},
		"Clan Diamond Shark":           {"Clan Diamond Sharks"},
		"Clan Hell's Horses":           nil,
		"Clan Wolf-in-Exile":           nil,
	}
})

// FactionNamed gives the one name of a faction that books call by several. An unfamiliar name stays as it is.
func FactionNamed(name string) regiment.Table {
	folded := names.Fold(name)
	same := func(other string) bool { return names.Fold(other) == folded }
	for faction, others := range otherNames() {
		if same(string(faction)) || slices.ContainsFunc(others, same) {
			return faction
		}
	}
	return regiment.Table(name)
}

// Index finds tables by name, and a faction's by its other names too.
func (ts Tables) Index() *names.Index[Table] {
	return names.NewIndex("table", ts, func(t Table) []string {
		all := []string{string(t.Name)}
		builtIn := slices.ContainsFunc(builtInTables(), func(b Table) bool { return b.Name == t.Name })
		if builtIn || t.Installed() {
			all = append(all, otherNames()[t.Name]...)
		}
		if builtIn {
			all = append(all, strings.Fields(string(t.Name))...)
		}
		return all
	})
}

// Find gives the table that a typed name means. Short of an installed table's exact
// name, what fits a built-in or imported one means that, whatever the library holds.
func (ts Tables) Find(typed string) (Table, error) {
	if i := slices.IndexFunc(ts, func(t Table) bool { return string(t.Name) == typed }); i >= 0 {
		return ts[i], nil
	}
	own := slices.DeleteFunc(slices.Clone(ts), Table.Installed)
	if table, err := own.Index().Find(typed); err == nil {
		return table, nil
	}
	return ts.Index().Find(typed)
}
