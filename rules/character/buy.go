package character

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/words"
)

// UsualReloads are bought with a first gun, unless the buyer says otherwise.
const UsualReloads = 2

// Basket is what a character asks to buy. What is nil was left unsaid.
type Basket struct {
	Gear           Gear
	Count, Reloads *int
}

// Price itemises a basket. A gun that the character has is not bought again for the sake of its reloads.
func (c *Character) Price(basket Basket) (GearBought, error) {
	gear := basket.Gear
	held := c.Carried(gear)
	bill := GearBought{Item: gear.Name, Count: 1, Each: gear.Cost}
	if gear.IsGun() {
		bill.Reloads, bill.EachReload = UsualReloads, gear.Weapon.Reload
		if held.Count > 0 {
			bill.Count = 0
		}
	}
	if basket.Count != nil {
		bill.Count = *basket.Count
	}
	if basket.Reloads != nil {
		bill.Reloads = *basket.Reloads
	}
	switch {
	case bill.Reloads > 0 && !gear.IsGun():
		return bill, rules.Refuse("The %s takes no reloads. Leave reloads: out.", gear.Name)
	case bill.Count == 0 && bill.Reloads == 0:
		return bill, rules.Refuse("That would buy nothing. Give a count: or reloads: above 0.")
	case bill.Count+held.Count == 0:
		return bill, rules.Refuse("%s has no %s for those reloads.", c.Name, gear.Name)
	case bill.Reloads+held.Reloads > mostReloads:
		return bill, rules.Refuse("A gun has at most %d reloads, and %s has %d for the %s.", mostReloads, c.Name, held.Reloads, gear.Name)
	}
	return bill, nil
}

// Receive puts what was bought on the sheet. A first gun comes loaded, and armor is put on if nothing else is worn there.
func (u *Update) Receive(bill GearBought) error {
	held := u.countOf(bill.Item)
	if held+bill.Count > mostOfAKind {
		return rules.Refuse("A character has at most %d of one item.", mostOfAKind)
	}
	item, err := u.makeRoomFor(bill.Item)
	if err != nil {
		return err
	}
	if held == 0 && item.Gear().IsGun() {
		u.load(item)
	}
	item.Count += bill.Count
	item.Reloads += bill.Reloads
	u.Tell(bill)
	u.Tell(ItemIssued{Item: *item})
	return nil
}

// GearBought is a purchase of personal gear.
type GearBought struct {
	Item       string       `json:"item"`
	Count      int          `json:"count,omitempty"`
	Each       rules.CBills `json:"each"`
	Reloads    int          `json:"reloads,omitempty"`
	EachReload rules.CBills `json:"each-reload,omitempty"`
}

// Total is what it all costs.
func (f GearBought) Total() rules.CBills {
	return rules.CBills(f.Count)*f.Each + rules.CBills(f.Reloads)*f.EachReload
}

// Itemised gives each part with its price: "1 Revolver at 40 C-bills and 2 reloads at 1 C-bill".
func (f GearBought) Itemised() string {
	var parts []string
	if f.Count > 0 {
		parts = append(parts, fmt.Sprintf("%d %s at %s", f.Count, f.Item, f.Each))
	}
	if f.Reloads > 0 {
		parts = append(parts, fmt.Sprintf("%s at %s", rules.Count(f.Reloads, f.Item+" reload"), f.EachReload))
	}
	return strings.Join(parts, " and ")
}

// Kind implements rules.Fact.
func (GearBought) Kind() rules.FactKind { return "character.gear-bought" }

// Words implements rules.Fact.
func (f GearBought) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f GearBought) Phrase(rules.Names) Phrase {
	return Say("pays", "%s for %s", f.Total(), f.Itemised())
}
