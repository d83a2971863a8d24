package economy

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/force"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// Charge is one kind of work in an estimate.
type Charge struct {
	Work    Work         `json:"work"`
	Parts   []Part       `json:"parts"`
	Cost    rules.CBills `json:"cost"`
	Minutes int          `json:"minutes"`
}

// Kind implements rules.Fact.
func (Charge) Kind() rules.FactKind { return "economy.charge" }

// Words implements rules.Fact.
func (f Charge) Words(rules.Names) words.Text {
	parts := make([]string, len(f.Parts))
	for i, part := range f.Parts {
		parts[i] = part.String()
	}
	return words.Plain("%s, %s: %s", f.Work, f.Cost, strings.Join(parts, ", "))
}

// Sum implements rules.Monetary.
func (f Charge) Sum() rules.CBills { return f.Cost }

// PartKind says how a part of a charge is counted.
type PartKind string

const (
	pointsPart    PartKind = "point"
	suitsPart     PartKind = "new suit"
	troopersPart  PartKind = "new trooper"
	roundsPart    PartKind = "round"
	locationPart  PartKind = "location"
	componentPart PartKind = "component"
	sparePart     PartKind = "spare"
	stockedPoints PartKind = "stocked point"
	stockedRounds PartKind = "stocked round"
)

// Part is one thing that a charge is for.
type Part struct {
	Kind PartKind `json:"kind"`
	// Name is that of the location, the component or the weapon that fires the rounds.
	Name  string `json:"name,omitempty"`
	Count int    `json:"count"`
	// Cost is given for components.
	Cost rules.CBills `json:"cost,omitempty"`
}

func (p Part) String() string {
	switch p.Kind {
	case locationPart:
		return "a new " + p.Name
	case sparePart:
		return p.Name + " from the stores"
	case stockedPoints:
		return rules.Count(p.Count, "point") + " from the stores"
	case stockedRounds:
		return rules.Count(p.Count, p.Name+" round") + " from the stores"
	case componentPart:
		text := p.Name
		if p.Count > 1 {
			text += fmt.Sprintf(" ×%d", p.Count)
		}
		if p.Cost > 0 {
			digits, _, _ := strings.Cut(p.Cost.String(), " ")
			text += " (" + digits + ")"
		}
		return text
	case roundsPart:
		return rules.Count(p.Count, p.Name+" round")
	default:
		return rules.Count(p.Count, string(p.Kind))
	}
}

// Obstacle is why an order cannot mend something.
type Obstacle string

const (
	wrecked         Obstacle = "beyond repair"
	locationGone    Obstacle = "location destroyed"
	noSpare         Obstacle = "no spare"
	specialMunition Obstacle = "special munition"
	notSupplied     Obstacle = "not supplied"
	tooDear         Obstacle = "too dear"
)

// Unmended is damage that an order leaves as it is. Its obstacle says which of the other fields it has.
type Unmended struct {
	Unit     force.Mention   `json:"unit"`
	Obstacle Obstacle        `json:"obstacle"`
	Loss     unit.Loss       `json:"loss,omitempty"`
	Goods    Goods           `json:"goods,omitzero"`
	Weapon   unit.WeaponName `json:"weapon,omitempty"`
	Munition unit.Munition   `json:"munition,omitempty"`
	Force    string          `json:"force,omitempty"`
	Faction  regiment.Table  `json:"faction,omitempty"`
	Cost     rules.CBills    `json:"cost,omitempty"`
}

// Kind implements rules.Fact.
func (Unmended) Kind() rules.FactKind { return "economy.unmended" }

// Words implements rules.Fact.
func (f Unmended) Words(names rules.Names) words.Text {
	line := words.Plain("%s: ", f.Unit)
	switch f.Obstacle {
	case wrecked:
		return line.Plain("It is beyond repair: %s.", f.Loss)
	case locationGone:
		return line.Plain("Nothing can be done in a destroyed location until its structure is ordered.")
	case noSpare:
		return line.Plain("Its %s is destroyed, and needs a spare from %s.", f.Goods, names.Command(rules.OrderSupplies))
	case tooDear:
		return line.Plain("It needs another %s of work.", f.Cost)
	case specialMunition:
		return line.Plain("Its %s %s bin is topped up with %s.", f.Munition, f.Weapon, names.Command(rules.LoadAmmunition))
	default:
		return line.Plain(notSuppliedTo, f.Goods.Item, f.Force, f.Faction)
	}
}

// UnitRepair sums up what an order does for one unit.
type UnitRepair struct {
	Unit    force.Mention `json:"unit"`
	Cost    rules.CBills  `json:"cost"`
	Minutes int           `json:"minutes"`
	// Covered is what the employer pays, besides the Cost.
	Covered rules.CBills `json:"covered,omitempty"`
	// Ready is zero for work that was done at once.
	Ready campaign.Date `json:"ready,omitzero"`
}

// Kind implements rules.Fact.
func (UnitRepair) Kind() rules.FactKind { return "economy.unit-repair" }

// Words implements rules.Fact.
func (f UnitRepair) Words(rules.Names) words.Text {
	line := words.Bold("%s", f.Unit).Plain(": %s", f.Cost)
	if f.Covered > 0 {
		line = line.Plain(" (the employer pays another %s)", f.Covered)
	}
	line = line.Plain(", %s of work", rules.Count((f.Minutes+59)/60, "hour"))
	if f.Ready.IsZero() {
		return line
	}
	return line.Plain(", ready %s", f.Ready)
}

// Sum implements rules.Monetary.
func (f UnitRepair) Sum() rules.CBills { return f.Cost }

// RepairsOrdered is a whole order of repairs.
type RepairsOrdered struct {
	Account rules.Ref    `json:"account"`
	Cost    rules.CBills `json:"cost"`
	Units   []force.Tag  `json:"units"`
	// Free and AtOnce are what a gamemaster waived.
	Free   bool `json:"free,omitempty"`
	AtOnce bool `json:"at-once,omitempty"`
	// Unasked marks the default that a month takes.
	Unasked bool `json:"unasked,omitempty"`
}

// Kind implements rules.Fact.
func (RepairsOrdered) Kind() rules.FactKind { return "economy.repairs-ordered" }

// Words implements rules.Fact.
func (f RepairsOrdered) Words(rules.Names) words.Text {
	if f.Unasked {
		return words.Plain("%s · Repairs that nobody had ordered", f.Sum().Signed())
	}
	line := words.Plain("%s orders repairs for %s", f.Account, f.Cost)
	if f.Free {
		line = words.Plain("%s gets repairs at no cost", f.Account)
	}
	if f.AtOnce {
		return line.Plain(", done at once")
	}
	return line
}

// Sum implements rules.Monetary.
func (f RepairsOrdered) Sum() rules.CBills { return -f.Cost }

// Reason implements Booking.
func (f RepairsOrdered) Reason() string { return "Repairs to " + ListTags(f.Units) }

// RepairsCancelled refunds the work on some units.
type RepairsCancelled struct {
	Account rules.Ref    `json:"account"`
	Amount  rules.CBills `json:"amount"`
	Units   []force.Tag  `json:"units"`
}

// Kind implements rules.Fact.
func (RepairsCancelled) Kind() rules.FactKind { return "economy.repairs-cancelled" }

// Words implements rules.Fact.
func (f RepairsCancelled) Words(rules.Names) words.Text {
	return words.Bold("%s", f.Account).Plain(" calls off the repairs to %s, and gets back %s.", ListTags(f.Units), f.Amount)
}

// Sum implements rules.Monetary.
func (f RepairsCancelled) Sum() rules.CBills { return f.Amount }

// Reason implements Booking.
func (f RepairsCancelled) Reason() string { return "Refund: repairs to " + ListTags(f.Units) }

// ListTags reads "A1, A2 and B4", cut to fit a ledger's line.
func ListTags(tags []force.Tag) string { return rules.Excerpt(rules.AllOf(tags), 100) }
