package forces

import (
	"cmp"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/words"
)

// handOver gives a whole force to a player or, with none, to the gamemasters.
// No player can start another's upkeep, so a force that costs money is only offered.
func handOver(call *slash.Call, s *game.ForceSheet, to rules.UserID) (slash.Reply, error) {
	f := &s.Value
	if call.Viewer().Gamemaster || to == f.Owner || !call.Campaign.Settings.Economy {
		return changeOwner(call, s, to)
	}
	account := game.ForceAccount(s)
	owesUpkeep, err := account.OwesUpkeep(call.Session)
	if err := cmp.Or(err, refuseInDebt(call, s)); err != nil {
		return slash.Reply{}, err
	}
	if to == "" || !owesUpkeep && f.Terms == nil { // a contract's first pay starts the upkeep
		return changeOwner(call, s, to)
	}
	upkeep := economy.Upkeep(s.ID, f, call.Campaign.Settings.House)
	reply := slash.Say(words.Plain("%s offers ", call.Names().Person(call.User.ID)).Bold("%s", f.Name).
		Plain(" to %s, with its upkeep of %s a month. This is open for %d game months.",
			call.Names().Person(to), -upkeep.Amount, invitationMonths))
	reply.Add(account.Standing(call.Session))
	reply.Ping = []rules.UserID{to}
	reply.Buttons = []slash.Button{invitationButton(call, "Take it over", "take-over", s).Only(to)}
	return reply, nil
}

func takeOverTap() *slash.Command {
	c := slash.NewOrder("take-over", "Take over a force that its owner has offered you", slash.Visitors).Public()
	which := declareSeatForce(c)
	offer := declareInvitation(c)
	return c.Does(which.in(func(call *slash.Call, s *game.ForceSheet) (slash.Reply, error) {
		if offer.lapsed(call, &s.Value) {
			return slash.Reply{}, rules.Refuse("That offer has lapsed. Whoever runs %s can make another with /force assign.", s.Value.Name)
		}
		if err := refuseInDebt(call, s); err != nil {
			return slash.Reply{}, err
		}
		return changeOwner(call, s, call.User.ID)
	}))
}

// refuseInDebt keeps an owner from shedding a debt along with the force.
func refuseInDebt(call *slash.Call, s *game.ForceSheet) error {
	balance, err := game.ForceAccount(s).Balance(call.Session)
	if balance < 0 {
		return rules.Refuse("%s is %s in debt. Its owner must pay that off first, or ask a gamemaster to use /force assign.",
			s.Value.Name, -balance)
	}
	return err
}

func changeOwner(call *slash.Call, s *game.ForceSheet, to rules.UserID) (slash.Reply, error) {
	if to != "" {
		if err := call.Campaign.Members.Join(to); err != nil {
			return slash.Reply{}, err
		}
	}
	s.Value.Owner = to
	return saveAndReport(call, s, Assigned{Force: game.ForceRef(s), Owner: to})
}
