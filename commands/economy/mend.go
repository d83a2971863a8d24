package economy

import (
	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
)

func repairAll() *slash.Command {
	c := slash.NewOrder("all", "Mend and reload all that can be paid for", slash.Visitors).Public()
	return c.Does(forOwnForce(ownForceOption(c), func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		f := &s.Value
		units, err := unitsAtHome(call, s)
		if f.Terms != nil { // under a contract one tap does for everyone, so that no machine waits on an absent player
			units, err = game.AbsenceAmong(call.Session, s, f.Units())
		}
		if err != nil {
			return slash.Reply{}, err
		}
		balance := game.ForceAccount(s).Statement(call.Session)
		bill := economy.Workshop{Campaign: call.Campaign, Force: f}.MendWithin(units.Home, balance.Amount)
		switch {
		case len(bill.Units) > 0:
		case len(bill.Left) > 0:
			return slash.Reply{}, rules.Refuse("%s %s", nothingToDo(call, bill, f, units.Home), balance.Words(call.Names()))
		case len(units.Away) > 0:
			return slash.Reply{}, units.Refusal()
		default:
			return slash.Reply{}, rules.Refuse("%s", nothingToDo(call, bill, f, units.Home))
		}
		reply, err := payForRepairs(call, s, bill, economy.RepairsOrdered{})
		reply.Buttons = []slash.Button{tap("In the bay", "repair list", f)}
		return reply, err
	}))
}
