package battle

import "adjutant/rules/turn"

// upgrader is a rule set whose stored orders have changed their form.
type upgrader interface {
	// Upgrade rewrites an order of sheet format 1, and leaves any other as it is.
	Upgrade(b *Battle, o *turn.Order) error
}

// upgradeOrders brings a loaded battle's orders up to date: sealed, preplanned and standing.
func upgradeOrders(b *Battle) error {
	ruleSet, changed := b.Field.ruleSet.(upgrader)
	if !changed {
		return nil
	}
	lists := [][]turn.Order{b.Attacker.Plans, b.Defender.Plans, b.Desk.Standing}
	if b.Desk.Window != nil {
		lists = append(lists, b.Desk.Window.Orders)
	}
	for _, orders := range lists {
		for i := range orders {
			if err := ruleSet.Upgrade(b, &orders[i]); err != nil {
				return err
			}
		}
	}
	return nil
}
