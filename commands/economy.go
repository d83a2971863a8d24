package commands

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/force"
)

func economyTopic() topic {
	return topic{
		name: "Economy",
		commands: []*Command{
			group("ledger", "The C-bills of each force and character", ledgerShow(), ledgerAdd(), ledgerTransfer(), ledgerExport(),
				group("recurring", "Entries that the months repeat", recurringAdd(), recurringList(), recurringStop())).ofEconomy(),
			group("repair", "Mend and reload units between battles", repairQuote(), repairOrder(), repairList(), repairCancel()).ofEconomy(),
			group("supply", "Requisition ammunition and equipment", supplyQuote(), supplyOrder(), supplyList(), supplyLoad(), supplyCancel()).ofEconomy(),
		},
		monthly: economyMonth,
	}
}

// restsOnHouse is the footer of a reply that rests on too many house figures to list.
func restsOnHouse(what ...string) string {
	return "House figures set " + rules.AllOf(what) + ". /campaign house lists them."
}

// tends reports whether the asker may spend the force's money on a unit.
func tends(o *order, f *force.Force, u *force.Unit) bool {
	return o.viewer.Gamemaster || f.Owner == o.user.ID || u.Player == o.user.ID
}

// servedForce finds a force that the asker may spend for: a gamemaster, its owner, or a player with a unit in it.
func servedForce(o *order, typed string) (*forceSheet, error) {
	s, err := findForce(o, typed)
	if err != nil {
		return nil, err
	}
	f := &s.value
	if !tends(o, f, &force.Unit{}) && !slices.ContainsFunc(f.Units(), func(u *force.Unit) bool { return tends(o, f, u) }) {
		return nil, rules.Refuse("You have no unit in %s. Ask its player or a gamemaster to use /%s.", f.Name, o.request.Command)
	}
	return s, nil
}

// tendedUnit finds a unit that the asker may spend the force's money on.
func tendedUnit(o *order, f *force.Force, typed string) (*force.Unit, error) {
	u, err := f.Find(typed)
	if err == nil && !tends(o, f, u) {
		return nil, rules.Refuse("%s is not your unit. Ask its player or a gamemaster to use /%s.", u.Label(), o.request.Command)
	}
	return u, err
}

// forcesShown gives the force that an option names or, if it was left out, all that the asker may see.
func forcesShown(o *order, which option[string]) ([]*forceSheet, error) {
	if !which.given(o) {
		return forces().visible(o)
	}
	s, err := forces().find(o, which.get(o))
	return []*forceSheet{s}, err
}

// battleOf names the battle that a force is fighting, if it is.
func battleOf(o *order, id rules.SheetID) (string, error) {
	running, err := battles().every(o)
	for _, s := range running {
		b := s.value.Battle
		if slices.ContainsFunc(slices.Concat(b.Attacker.Forces, b.Defender.Forces), func(f battle.Force) bool { return f.ID == id }) {
			return b.Name, nil
		}
	}
	return "", err
}

// refuseInBattle keeps work from a force whose units a battle has copied, and will hand back as it leaves them.
func refuseInBattle(o *order, s *forceSheet) error {
	name, err := battleOf(o, s.id)
	if name != "" {
		return rules.Refuse("%s is fighting in %s. Use /%s once that has ended.", s.value.Name, name, o.request.Command)
	}
	return err
}

// waivers are the options by which a gamemaster sets aside the price or the wait.
type waivers struct{ free, now option[bool] }

func (c *Command) waivers() waivers {
	return waivers{free: c.flag("free", "Gamemaster: at no cost"), now: c.flag("now", "Gamemaster: at once")}
}

func (w waivers) admit(o *order) error {
	if (w.free.get(o) || w.now.get(o)) && !o.viewer.Gamemaster {
		return rules.Refuse("Only a gamemaster can waive the cost or the wait. Leave out free and now.")
	}
	return nil
}
