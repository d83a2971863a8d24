package forces

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules/force"
)

// offerForces gives /status the way to the force in which the asker has units, and to its repairs if any of those is damaged.
func offerForces(call *slash.Call, owed *slash.Dues) error {
	all, err := game.Forces().Visible(call.Session)
	var own []*force.Force
	damaged := false
	for _, sheet := range all {
		f := &sheet.Value
		for _, lance := range f.Lances {
			for i := range lance.Units {
				u := &lance.Units[i]
				if f.Commander(u) != call.User.ID {
					continue
				}
				damaged = damaged || u.Damage.Health(&u.Design) < 100
				own = slices.Compact(append(own, f))
			}
		}
	}
	switch {
	case len(own) == 1:
		owed.Offer(slash.NewButton("My force", "force show").With("force", own[0].Name))
		if damaged && call.Campaign.Settings.Economy {
			owed.Offer(slash.NewButton("Repairs", "repair quote").With("force", own[0].Name))
		}
	case len(all) > 0:
		owed.Offer(slash.NewButton("Forces", "force list"))
	}
	return err
}
