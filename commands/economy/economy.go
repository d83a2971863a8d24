// Package economy has the commands for money, repairs and supply.
package economy

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/force"
)

func Feature() slash.Feature {
	return slash.Feature{
		Name: "Economy",
		Commands: []*slash.Command{
			slash.Group("ledger", "The C-bills of each force and character", ledgerShow(), ledgerAdd(), ledgerTransfer(), ledgerExport(),
				slash.Group("recurring", "Entries that the months repeat", recurringAdd(), recurringList(), recurringStop())).OfEconomy(),
			slash.Group("repair", "Mend and reload units between battles", repairQuote(), repairOrder(), repairList(), repairCancel()).OfEconomy(),
			slash.Group("supply", "Requisition ammunition and equipment", supplyQuote(), supplyOrder(), supplyList(), supplyLoad(), supplyCancel()).OfEconomy(),
		},
	}
}

// tends reports whether the asker may spend the force's money on a unit.
func tends(call *slash.Call, f *force.Force, u *force.Unit) bool {
	return call.Viewer.Gamemaster || f.Owner == call.User.ID || u.Player == call.User.ID
}

// servedForce finds a force that the asker may spend for: a gamemaster, its owner, or a player with a unit in it.
func servedForce(call *slash.Call, typed string) (*game.ForceSheet, error) {
	s, err := game.FindForce(call.Session, typed)
	if err != nil {
		return nil, err
	}
	f := &s.Value
	if !tends(call, f, &force.Unit{}) && !slices.ContainsFunc(f.Units(), func(u *force.Unit) bool { return tends(call, f, u) }) {
		return nil, rules.Refuse("You have no unit in %s. Ask its player or a gamemaster to use /%s.", f.Name, call.Request.Command)
	}
	return s, nil
}

// tendedUnit finds a unit that the asker may spend the force's money on.
func tendedUnit(call *slash.Call, f *force.Force, typed string) (*force.Unit, error) {
	u, err := f.Find(typed)
	if err == nil && !tends(call, f, u) {
		return nil, rules.Refuse("%s is not your unit. Ask its player or a gamemaster to use /%s.", u.Label(), call.Request.Command)
	}
	return u, err
}

// forcesShown gives the force that an option names or, if it was left out, all that the asker may see.
func forcesShown(call *slash.Call, which slash.Input[string]) ([]*game.ForceSheet, error) {
	if !which.Given(call) {
		return game.Forces().Visible(call.Session)
	}
	s, err := game.Forces().Find(call.Session, which.Get(call))
	return []*game.ForceSheet{s}, err
}

// battleOf names the battle that a force is fighting, if it is.
func battleOf(call *slash.Call, id rules.SheetID) (string, error) {
	running, err := game.Battles().Every(call.Session)
	for _, s := range running {
		b := s.Value.Battle
		if slices.ContainsFunc(slices.Concat(b.Attacker.Forces, b.Defender.Forces), func(f battle.Force) bool { return f.ID == id }) {
			return b.Name, nil
		}
	}
	return "", err
}

// refuseInBattle keeps work from a force whose units a battle has copied, and will hand back as it leaves them.
func refuseInBattle(call *slash.Call, s *game.ForceSheet) error {
	name, err := battleOf(call, s.ID)
	if name != "" {
		return rules.Refuse("%s is fighting in %s. Use /%s once that has ended.", s.Value.Name, name, call.Request.Command)
	}
	return err
}

// waivers are the options by which a gamemaster sets aside the price or the wait.
type waivers struct{ free, now slash.Input[bool] }

func declareWaivers(c *slash.Command) waivers {
	return waivers{free: c.Flag("free", "Gamemaster: at no cost"), now: c.Flag("now", "Gamemaster: at once")}
}

func (w waivers) admit(call *slash.Call) error {
	if (w.free.Get(call) || w.now.Get(call)) && !call.Viewer.Gamemaster {
		return rules.Refuse("Only a gamemaster can waive the cost or the wait. Leave out free and now.")
	}
	return nil
}
