package skirmish

import (
	"cmp"
	_ "embed" // the stock opponents
	"maps"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// plainAttribute is a stock opponent's value wherever its data gives none.
const plainAttribute = 4

// Stock is a kind of opponent who needs no sheet in the campaign.
type Stock struct {
	Name       string                      `yaml:"name"`
	Attributes map[character.Attribute]int `yaml:"attributes"`
	Skills     map[character.SkillName]int `yaml:"skills"`
	Gear       []string                    `yaml:"gear"`
}

//go:embed data/stock.yaml
var stockFile []byte

var allStock = sync.OnceValue(func() []Stock { return rules.BuiltIn(datafile.Decode[[]Stock](stockFile)) })

// Stocks lists the kinds of stock opponent.
func Stocks() []Stock { return slices.Clone(allStock()) }

// StockNamed finds a kind by its whole name.
func StockNamed(name string) (Stock, bool) {
	i := slices.IndexFunc(allStock(), func(s Stock) bool { return names.Same(s.Name, name) })
	if i < 0 {
		return Stock{}, false
	}
	return allStock()[i], true
}

// Sheet makes one such opponent, who has no Edge and the usual reloads for each gun.
func (s Stock) Sheet(settings campaign.Settings) *character.Character {
	u := character.New(s.Name, "", settings).Update(character.Terms{Settings: settings})
	for _, a := range character.Attributes() {
		u.Attributes[a] = character.Score{Value: cmp.Or(s.Attributes[a], plainAttribute)}
	}
	u.EdgeSpent = u.Value(character.EDG)
	for _, name := range slices.Sorted(maps.Keys(s.Skills)) {
		u.Skills = append(u.Skills, character.Skill{Name: name, Trained: true, Bonus: s.Skills[name]})
	}
	for _, name := range s.Gear {
		bill := rules.BuiltIn(u.Price(character.Basket{Gear: rules.BuiltIn(character.FindGear(name))}))
		rules.BuiltIn(bill, u.Receive(bill))
	}
	return u.Character
}
