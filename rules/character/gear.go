package character

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
)

// Limits on equipment.
const (
	mostItems   = 100
	mostOfAKind = 9999
)

// Gear gives the item's rules, or the zero value if it is only a name.
func (i Item) Gear() Gear {
	// A skirmish asks this very often, and nearly always by the proper name.
	for at := range allGear() {
		if allGear()[at].Name == i.Name {
			return allGear()[at]
		}
	}
	gear, _ := gearIndex().Exact(i.Name)
	return gear
}

// String writes "Medkit ×2" or "Magshot Gauss Rifle (19 shots, 57 power)".
func (i Item) String() string {
	text := i.Name
	if i.Count > 1 {
		text += fmt.Sprintf(" ×%d", i.Count)
	}
	if i.Gear().IsGun() {
		text += " (" + i.ammunition() + ")"
	}
	if i.Worn {
		text += " (worn)"
	}
	return text
}

// WornSuit returns the battle armor that the character wears. With none, its figures are all 0.
func (c *Character) WornSuit() (name string, suit Suit) {
	for _, item := range c.Equipment {
		if !item.Worn {
			continue
		}
		if gear := item.Gear(); gear.Suit != nil {
			return gear.Name, *gear.Suit
		}
	}
	return "", Suit{}
}

// Suited is what a worn suit adds to an attribute.
func (c *Character) Suited(a Attribute) int {
	_, suit := c.WornSuit()
	return suit.Attributes[a]
}

// itemAt finds an item. One that was written down before it had rules may go by another of its names.
func (c *Character) itemAt(name string) int {
	if i := slices.IndexFunc(c.Equipment, func(i Item) bool { return i.Name == name }); i >= 0 {
		return i
	}
	gear, known := gearIndex().Exact(name)
	return slices.IndexFunc(c.Equipment, func(i Item) bool { return names.Same(i.Name, name) || known && i.Gear().Name == gear.Name })
}

// Equip sets how many of an item the character has. A weapon comes loaded, and armor is put on if nothing else is worn there.
func (u *Update) Equip(name string, count int) error {
	if err := within("The count", count, 0, mostOfAKind); err != nil {
		return err
	}
	if count == 0 {
		item, err := u.findItem(name)
		if err == nil {
			u.Tell(ItemDropped{Item: item.Name})
			at := u.itemAt(item.Name)
			u.Equipment = slices.Delete(u.Equipment, at, at+1)
		}
		return err
	}
	item, err := u.makeRoomFor(name)
	if err != nil {
		return err
	}
	item.Count = count
	if item.Gear().IsGun() {
		u.load(item)
	}
	u.Tell(ItemIssued{Item: *item})
	return nil
}

// makeRoomFor gives an item's line on the sheet, which has a count of 0 if it is new. A suit goes on in place of lesser armor.
func (u *Update) makeRoomFor(name string) (*Item, error) {
	if i := u.itemAt(name); i >= 0 {
		return &u.Equipment[i], nil
	}
	if len(u.Equipment) >= mostItems {
		return nil, rules.Refuse("A character carries at most %d kinds of item. Drop one with count:0.", mostItems)
	}
	item := Item{Name: strings.TrimSpace(name)}
	gear := item.Gear()
	item.Name = cmp.Or(gear.Name, item.Name)
	if suit, _ := u.WornSuit(); gear.Suit != nil && suit == "" {
		u.takeOffAllBut(gear)
	}
	item.Worn = gear.Armor != nil && u.ArmorOn(gear.Armor.Covers).Name == ""
	u.Equipment = append(u.Equipment, item)
	return &u.Equipment[len(u.Equipment)-1], nil
}

// takeOffAllBut takes off the armor that is worn where some other would be.
func (u *Update) takeOffAllBut(armor Gear) {
	for i, item := range u.Equipment {
		other := item.Gear()
		if item.Worn && other.Armor != nil && other.Name != armor.Name && other.Armor.overlaps(armor.Armor.Covers) {
			u.Equipment[i].Worn = false
			u.Tell(ItemWorn{Item: item.Name, Off: true})
		}
	}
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

// wear puts an item on or takes it off. Each part of the body has one armor at a time.
func (u *Update) wear(typed string, worn bool) error {
	item, err := u.findItem(typed)
	if err != nil {
		return err
	}
	if gear := item.Gear(); worn && gear.Armor != nil {
		u.takeOffAllBut(gear)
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
