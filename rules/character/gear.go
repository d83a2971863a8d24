package character

import (
	_ "embed" // the catalogue
	"fmt"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/names"
)

// Limits on equipment.
const (
	mostItems   = 100
	mostOfAKind = 9999
)

// Gear is equipment that has rules of its own. Any other item is only a name.
type Gear struct {
	Name    string   `yaml:"name"`
	Also    []string `yaml:"also"`
	Ratings string   `yaml:"ratings"`
	Cost    int      `yaml:"cost"`
	Notes   []string `yaml:"notes"`
	Weapon  *Weapon  `yaml:"weapon"`
	Suit    *Suit    `yaml:"suit"`
}

// Weapon is a personal weapon's figures.
type Weapon struct {
	Skill    SkillName `yaml:"skill"`
	Piercing int       `yaml:"piercing"`
	Dice     int       `yaml:"dice"`
	Type     string    `yaml:"type"`
	// Ranges are the ends of the short, medium, long and extreme bands, in metres.
	Ranges    [4]int `yaml:"ranges"`
	Shots     int    `yaml:"shots"`
	Power     int    `yaml:"power"`
	Reload    int    `yaml:"reload"`
	Kilograms int    `yaml:"kilograms"`
}

// Suit is what battle armor does for its wearer.
type Suit struct {
	Armor      []int             `yaml:"armor"`
	Attributes map[Attribute]int `yaml:"attributes"`
	// Stealth adds to the wearer's Stealth against sensors. Spotting is its other form, on the searcher's target number.
	Stealth  int `yaml:"stealth"`
	Spotting int `yaml:"spotting"`
	// Mounted and Braced change the target number of a weapon on the suit's mount.
	Mounted int `yaml:"mounted"`
	Braced  int `yaml:"braced"`
}

//go:embed data/gear.yaml
var gearFile []byte

var allGear = sync.OnceValue(func() []Gear { return rules.BuiltIn(datafile.Decode[[]Gear](gearFile)) })

var gearIndex = sync.OnceValue(func() *names.Index[Gear] {
	return names.NewIndex("item", allGear(), func(g Gear) []string { return append([]string{g.Name}, g.Also...) })
})

// AllGear lists the equipment that has rules.
func AllGear() []Gear { return slices.Clone(allGear()) }

func (i Item) gear() Gear {
	gear, _ := gearIndex().Exact(i.Name)
	return gear
}

// String writes "Medkit ×2" or "Magshot Gauss Rifle (19 shots, 57 power)".
func (i Item) String() string {
	text := i.Name
	if i.Count > 1 {
		text += fmt.Sprintf(" ×%d", i.Count)
	}
	if i.gear().Weapon != nil {
		text += fmt.Sprintf(" (%s, %d power)", rules.Count(i.Shots, "shot"), i.Power)
	}
	if i.Worn {
		text += " (worn)"
	}
	return text
}

// suit returns the battle armor that the character wears. With none, its figures are all 0.
func (c *Character) suit() (name string, suit Suit) {
	for _, item := range c.Equipment {
		if gear := item.gear(); item.Worn && gear.Suit != nil {
			return gear.Name, *gear.Suit
		}
	}
	return "", Suit{}
}

// Suited is what a worn suit adds to an attribute.
func (c *Character) Suited(a Attribute) int {
	_, suit := c.suit()
	return suit.Attributes[a]
}

func (c *Character) itemAt(name string) int {
	if gear, ok := gearIndex().Exact(name); ok {
		name = gear.Name
	}
	return slices.IndexFunc(c.Equipment, func(i Item) bool { return names.Same(i.Name, name) })
}

// Equip sets how many of an item the character has. A weapon comes loaded, and a first suit is put on.
func (u *Update) Equip(name string, count int) error {
	if err := within("The count", count, 0, mostOfAKind); err != nil {
		return err
	}
	i := u.itemAt(name)
	if count == 0 {
		item, err := u.findItem(name)
		if err == nil {
			u.Tell(ItemDropped{Item: item.Name})
			at := u.itemAt(item.Name)
			u.Equipment = slices.Delete(u.Equipment, at, at+1)
		}
		return err
	}
	if i < 0 {
		if len(u.Equipment) >= mostItems {
			return rules.Refuse("A character carries at most %d kinds of item. Drop one with count:0.", mostItems)
		}
		item := Item{Name: strings.TrimSpace(name)}
		if gear := item.gear(); gear.Name != "" {
			wearing, _ := u.suit()
			item.Name = gear.Name
			item.Worn = gear.Suit != nil && wearing == ""
		}
		i = len(u.Equipment)
		u.Equipment = append(u.Equipment, item)
	}
	item := &u.Equipment[i]
	item.Count = count
	if weapon := item.gear().Weapon; weapon != nil {
		item.Shots, item.Power = weapon.Shots, u.figure(powerPack)
	}
	u.Tell(ItemIssued{Item: *item})
	return nil
}

// findItem finds one of the character's items by name.
func (c *Character) findItem(typed string) (Item, error) {
	if i := c.itemAt(typed); i >= 0 {
		return c.Equipment[i], nil
	}
	if len(c.Equipment) == 0 {
		return Item{}, rules.Refuse("%s has no equipment. A gamemaster gives it with %s.", c.Name, rules.EquipCharacter)
	}
	return names.NewIndex("item", c.Equipment, func(i Item) []string { return []string{i.Name} }).Find(typed)
}

// wear puts an item on or takes it off. One suit is worn at a time.
func (u *Update) wear(typed string, worn bool) error {
	item, err := u.findItem(typed)
	if err != nil {
		return err
	}
	if other, _ := u.suit(); worn && item.gear().Suit != nil && other != "" && other != item.Name {
		u.Equipment[u.itemAt(other)].Worn = false
		u.Tell(ItemWorn{Item: other, Off: true})
	}
	u.Equipment[u.itemAt(item.Name)].Worn = worn
	u.Tell(ItemWorn{Item: item.Name, Off: !worn})
	return nil
}

// HandleGear is the order for a change to one item. What is nil was left unsaid.
type HandleGear struct {
	Item  string
	Count *int
	Worn  *bool
}

// A player may drop or wear what the character has, and only a gamemaster may issue or reload.
func (order HandleGear) apply(u *Update, by rules.Viewer) error {
	held := u.countOf(order.Item)
	count := max(held, 1)
	if order.Count != nil {
		count = *order.Count
	}
	if count == 0 {
		return u.Equip(order.Item, 0)
	}
	if issuing := order.Count != nil || order.Worn == nil || held == 0; issuing {
		if !by.Gamemaster {
			return rules.Refuse(
				"Only a gamemaster can issue or reload equipment. You can use worn: on what %s has, or drop it with count:0.", u.Name)
		}
		if err := u.Equip(order.Item, count); err != nil {
			return err
		}
	}
	if order.Worn == nil {
		return nil
	}
	return u.wear(order.Item, *order.Worn)
}

// countOf is how many of an item the character has.
func (c *Character) countOf(name string) int {
	if i := c.itemAt(name); i >= 0 {
		return c.Equipment[i].Count
	}
	return 0
}

// ItemNames lists the character's equipment, then the other gear that has rules.
func (c *Character) ItemNames() []string {
	var all []string
	for _, item := range c.Equipment {
		all = append(all, item.Name)
	}
	for _, gear := range allGear() {
		if c.itemAt(gear.Name) < 0 {
			all = append(all, gear.Name)
		}
	}
	return all
}
