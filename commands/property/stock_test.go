package property_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/economy"
)

// sources lists the facts by which a unit or a person may have more of a resource than before.
func sources(r resource) []rules.FactKind {
	byHand := []rules.FactKind{
		"battle.corrected", "force.rerolled", "economy.refitted", "refit.finished", "contract.enemy-mended",
		"minis.refilled", "minis.squad-set", "d20.units-repaired", "centurion.units-refitted", "centurion.unit-edited",
	}
	switch r {
	case armor:
		return append(byHand, "economy.repairs-finished")
	case rounds:
		return append(byHand, "economy.repairs-finished", "economy.ammunition-loaded")
	case missiles:
		// By house rule, a Centurion force is restocked as it goes home.
		return append(byHand, "centurion.reloaded", "battle.ended")
	case cartridges:
		return []rules.FactKind{"character.gear-bought", "character.item-issued", "character.imported"}
	case lives:
		return append(byHand, "economy.repairs-finished", "economy.pilot-healed", "economy.hits-eased", "force.pilot-changed",
			"market.hired", "character.retirement", "character.imported", "centurion.merged")
	case stores:
		return []rules.FactKind{
			"economy.requisition-rolled", "economy.delivered-at-once", "economy.ammunition-loaded", "economy.repairs-cancelled",
			"market.stripped", "refit.finished",
		}
	}
	return nil
}

// recruitments are the facts by which a unit or a person may appear.
func recruitments() []rules.FactKind {
	return []rules.FactKind{
		"force.formed", "force.listed", "force.unit-added", "economy.requisition-rolled", "economy.delivered-at-once",
		"minis.squad-set", "d20.units-added", "centurion.units-added", "character.created", "character.imported",
		"character.ride-joined",
		"market.bought", "economy.lent",
		"contract.accepted", "contract.salvaged",
	}
}

// depot follows every round, armor point and life from step to step.
type depot struct {
	// held is what each holder has, wherever it is. What a unit has lost in a battle that is on is taken off.
	held stock
	// came is what each unit brought to each battle.
	came map[rules.SheetID]stock
	// before is what was held before each entry, and so the most that its undo can bring back.
	before map[string]stock
}

func newDepot() depot {
	return depot{held: stock{}, came: map[rules.SheetID]stock{}, before: map[string]stock{}}
}

func (d *depot) check(c change) error {
	was := d.held
	now, err := d.takeStock(c)
	if err != nil {
		return err
	}
	d.held = now
	for _, e := range c.entries {
		d.before[e.Ref] = was
	}
	// With the economy off nothing would mend a unit, so a battle's harm stays on the field.
	if c.tells("battle.ended") && !c.after.campaign.Settings.Economy {
		return nil
	}
	if c.tells("economy.ammunition-loaded") && now.total(rounds)+now.total(stores) > was.total(rounds)+was.total(stores) {
		return fmt.Errorf("loading made %d rounds", now.total(rounds)+now.total(stores)-was.total(rounds)-was.total(stores))
	}
	for h, amount := range now {
		if !d.explains(c, h, was) {
			return fmt.Errorf("%s went from %d to %d, and the journal tells of nothing that gives any", h, was[h], amount)
		}
	}
	return nil
}

// explains reports whether a step accounts for all that a holder now has.
func (d *depot) explains(c change, h holding, was stock) bool {
	amount := d.held[h]
	old, existed := was[h]
	earlier, restored := d.before[c.undoes()][h]
	switch {
	case existed && amount <= old, restored && amount <= earlier:
		return true
	case h.resource == stores && amount == 0:
		return true // a new force, with nothing in store
	case c.tells("battle.rolled-back"):
		return slices.ContainsFunc(slices.Collect(maps.Values(d.before)), func(once stock) bool {
			had, counted := once[h]
			return counted && amount <= had
		})
	case existed && h.resource != stores && c.repairsAtOnce():
		return true
	case existed && h.resource == lives && c.hitsRuled:
		return true
	case h.resource == lives && c.losesPrisoner(h.holder):
		return true // a recruit takes the seat
	case existed:
		return c.tells(sources(h.resource)...)
	case c.tells("aftermath.salvaged") && !c.tells("economy.lent"):
		// A wreck changes hands as it stands, and gets a new pilot.
		return h.resource == lives || d.held.total(h.resource) <= was.total(h.resource)
	}
	return c.tells(recruitments()...)
}

func (c change) repairsAtOnce() bool {
	return slices.ContainsFunc(c.events, func(e event) bool {
		var order economy.RepairsOrdered
		return e.Kind == order.Kind() && json.Unmarshal(e.Fields, &order) == nil && order.AtOnce
	})
}

// losesPrisoner reports whether the step ended a battle in which the unit's pilot was taken.
func (c change) losesPrisoner(h holder) bool {
	return slices.ContainsFunc(c.events, func(e event) bool {
		var came aftermath.CameHome
		if e.Kind != came.Kind() || json.Unmarshal(e.Fields, &came) != nil || came.Crew.Fate != battle.Captured {
			return false
		}
		for id, sheet := range c.before.battles {
			isTheirs := func(u fighter) bool { return u.Tag == came.Unit.Tag && sheet.Battle.home(u) == h }
			if c.after.fight(id) == nil && slices.ContainsFunc(sheet.Battle.Units, isTheirs) {
				return true
			}
		}
		return false
	})
}

// takeStock counts what is at home, less what the battles that are on have taken. It refuses a unit that
// brings more to a battle than it has.
func (d *depot) takeStock(c change) (stock, error) {
	home := c.after.stockAtHome()
	held := maps.Clone(home)
	for id, sheet := range c.after.battles {
		fielded, err := sheet.Battle.stock()
		if err != nil {
			return nil, err
		}
		if d.came[id] == nil {
			d.came[id] = stock{}
		}
		for h, amount := range fielded {
			_, known := d.came[id][h]
			if !known { // the battle has begun, or a character has joined it
				d.came[id][h] = amount
			}
			most, atHome := home[h]
			if !atHome {
				most = d.came[id][h]
				held[h] = most
			}
			if (!known || c.before.battles[id] == nil) && c.undoes() == "" && amount > most {
				return nil, fmt.Errorf("%s is %d at home, and %d in its new battle", h, most, amount)
			}
			held[h] -= d.came[id][h] - amount
		}
	}
	return held, nil
}
