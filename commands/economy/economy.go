// Package economy has the commands for money, the bay, supply and the market.
package economy

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/game/dealer"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/market"
	"adjutant/rules/refit"
)

// Feature has the ledgers, the bay, supply and the market.
func Feature() slash.Feature {
	return slash.Feature{
		Name: "Economy",
		Commands: []*slash.Command{
			slash.Group("ledger", "The C-bills of each force and character", ledgerShow(), ledgerAdd(), ledgerTransfer(), ledgerExport(),
				slash.Group("recurring", "Entries that the months repeat", recurringAdd(), recurringList(), recurringStop())).OfEconomy(),
			slash.Group("repair", "Mend, reload and refit units between battles",
				repairQuote(), repairOrder(), repairAll(), repairRefit(), repairList(), repairCancel()).OfEconomy(),
			slash.Group("market", "Buy and sell machines, and hire pilots",
				marketList(), marketBuy(), marketSell(), marketStrip(), marketHire()).OfEconomy(),
			slash.Group("supply", "Requisition ammunition and equipment",
				supplyQuote(), supplyOrder(), supplyList(), supplyLoad(), supplyCancel()).OfEconomy(),
		},
		Facts:   slices.Concat(economy.Facts(), market.Facts(), refit.Facts()),
		Sheets:  dealer.Exporters(),
		Owed:    offerMarket,
		Prompts: marketPrompts,
		Tips:    marketTips,
	}
}

// servedForce finds a force that the asker may spend for: a gamemaster, its owner, or a player with a unit in it.
func servedForce(call *slash.Call, typed string) (*game.ForceSheet, error) {
	s, err := game.FindForce(call.Session, typed)
	if err != nil {
		return nil, err
	}
	f := &s.Value
	if !f.MaySpend(call.Viewer()) {
		return nil, rules.Refuse("You have no unit in %s. Ask its player or a gamemaster to use /%s.", f.Name, call.Command)
	}
	return s, nil
}

// tendedUnit finds a unit that the asker may spend the force's money on.
func tendedUnit(call *slash.Call, f *force.Force, typed string) (*force.Unit, error) {
	u, err := f.Find(typed)
	if err == nil && !f.MaySpendOn(call.Viewer(), u) {
		return nil, rules.Refuse("%s is not your unit. Ask its player or a gamemaster to use /%s.", u.Label(), call.Command)
	}
	return u, err
}

// refund books what a force gets back for something that it has called off, stores the force, and reports both.
func refund(call *slash.Call, s *game.ForceSheet, fact economy.Booking) (slash.Reply, error) {
	payee := game.ForceAccount(s)
	if err := errors.Join(payee.Refund(call.Session, fact), game.Forces().Put(call.Session, s)); err != nil {
		return slash.Reply{}, err
	}
	return call.Report(fact, payee.Statement(call.Session))
}

// forcesShown gives the force that an option names or, if it was left out, all that the asker may see.
func forcesShown(call *slash.Call, which slash.Input[string]) ([]*game.ForceSheet, error) {
	if !which.Given(call) {
		return game.Forces().Visible(call.Session)
	}
	s, err := game.Forces().Find(call.Session, which.Get(call))
	return []*game.ForceSheet{s}, err
}

// waivers are the options by which a gamemaster sets aside the price or the wait.
type waivers struct{ free, now slash.Input[bool] }

func declareWaivers(c *slash.Command) waivers {
	return waivers{free: c.Flag("free", "Gamemaster: at no cost"), now: c.Flag("now", "Gamemaster: at once")}
}

func (w waivers) admit(call *slash.Call) error {
	if (w.free.Get(call) || w.now.Get(call)) && !call.Viewer().Gamemaster {
		return rules.Refuse("Only a gamemaster can waive the cost or the wait. Leave out free and now.")
	}
	return nil
}
