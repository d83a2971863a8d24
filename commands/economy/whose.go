package economy

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/economy"
	"adjutant/rules/force"
	"adjutant/rules/words"
)

// forceHandler carries out a command for the force that the asker may spend for.
type forceHandler func(*slash.Call, *game.ForceSheet) (slash.Reply, error)

// ownForceOption declares a force option that a player with one force can leave out.
func ownForceOption(c *slash.Command) slash.Input[string] {
	return c.Text("force", "The force (default: yours)", slash.SearchLength).CompletedBy(slash.NamesIn(game.Forces()))
}

// forOwnForce finds the force that the option names, or else the asker's one. Where they have several, it asks which.
func forOwnForce(which slash.Input[string], run forceHandler) slash.Handler {
	return func(call *slash.Call) (slash.Reply, error) {
		name := which.Get(call)
		if !which.Given(call) {
			own, err := ownForces(call)
			switch {
			case err != nil:
				return slash.Reply{}, err
			case len(own) == 0:
				return slash.Reply{}, rules.Refuse("You have no force here, and no unit in one. /force roll makes one.")
			case len(own) > 1:
				return askWhichForce(call, which, own), nil
			}
			name = own[0].Name
		}
		s, err := servedForce(call, name)
		if err != nil {
			return slash.Reply{}, err
		}
		return run(call, s)
	}
}

// ownForces lists those that the asker plays in. A gamemaster who plays in none gets all the open ones.
func ownForces(call *slash.Call) ([]*force.Force, error) {
	all, err := game.Forces().Visible(call.Session)
	var played, run []*force.Force
	for _, s := range all {
		switch f := &s.Value; {
		case f.Secret:
		case slices.Contains(f.Players(), call.User.ID):
			played = append(played, f)
		case f.RunBy(call.Viewer()):
			run = append(run, f)
		}
	}
	if len(played) > 0 {
		return played, err
	}
	return run, err
}

func askWhichForce(call *slash.Call, which slash.Input[string], own []*force.Force) slash.Reply {
	var entries []slash.Entry
	for _, f := range own {
		entries = append(entries, call.Again(f.Name).With(which.Name, f.Name).Entry(f.Strength().String()))
	}
	reply := slash.Say(words.Plain("For which force?"))
	reply.Private = true
	addMenu(&reply, "Force", entries)
	return reply
}

// addMenu adds as many of the entries as a menu holds, unless there are none.
func addMenu(reply *slash.Reply, name string, entries []slash.Entry) {
	if len(entries) > 0 {
		reply.Menus = append(reply.Menus, slash.NewMenu(name, entries[:min(len(entries), slash.MaxEntries)]...))
	}
}

// tap makes a button that runs a command for a force.
func tap(label, command string, f *force.Force) slash.Button {
	return slash.NewButton(label, command).With("force", f.Name)
}

// unitsAtHome lists the units that the asker may spend on, but for those in a battle.
func unitsAtHome(call *slash.Call, s *game.ForceSheet) (game.Absence, error) {
	f := &s.Value
	own := slices.DeleteFunc(f.Units(), func(u *force.Unit) bool { return !f.MaySpendOn(call.Viewer(), u) })
	return game.AbsenceAmong(call.Session, s, own)
}

// unitAtHome finds a unit that the asker may spend on, and refuses one that is in a battle.
func unitAtHome(call *slash.Call, s *game.ForceSheet, typed string) (*force.Unit, error) {
	u, err := tendedUnit(call, &s.Value, typed)
	if err != nil {
		return nil, err
	}
	return u, refuseAway(call, s, u)
}

// refuseAway refuses a unit that is in a battle.
func refuseAway(call *slash.Call, s *game.ForceSheet, u *force.Unit) error {
	split, err := game.AbsenceAmong(call.Session, s, []*force.Unit{u})
	if err != nil {
		return err
	}
	return split.Refusal()
}

// assent holds the options by which a preview becomes an order.
type assent struct {
	confirm slash.Input[bool]
	// quoted is what the preview's button was made for.
	quoted slash.Input[string]
}

func declareAssent(c *slash.Command) assent {
	return assent{confirm: c.Flag("confirm", "Skip the preview"), quoted: c.Text("quoted", "", slash.SearchLength).Hidden()}
}

// given reports whether the order is to be carried out. It refuses a button whose preview no longer has this mark.
func (a assent) given(call *slash.Call, mark string) (bool, error) {
	if a.quoted.Or(call, mark) != mark {
		return false, rules.Refuse("That offer is out of date. Ask for it again with /%s.", call.Command)
	}
	return a.confirm.Get(call), nil
}

// confirming makes a button carry out what was previewed.
func confirming(call *slash.Call, button slash.Button, mark string) slash.Button {
	return button.With("confirm", "true").With("quoted", mark).Only(call.User.ID)
}

// affordLine says what paying a cost would leave, and reports whether it can be paid.
func affordLine(call *slash.Call, s *game.ForceSheet, cost rules.CBills) (words.Text, bool) {
	balance := game.ForceAccount(s).Statement(call.Session)
	line := balance.Words(call.Names())
	if cost > 0 && cost > balance.Amount {
		return line.Plain(" That is %s short.", cost-balance.Amount), false
	}
	return line.Plain(" That would leave %s.", balance.Amount-cost), true
}

// pay takes a booking's cost from a force, stores the force, and reports both.
func pay(call *slash.Call, s *game.ForceSheet, fact economy.Booking, details ...rules.Fact) (slash.Reply, error) {
	payer := game.ForceAccount(s)
	if err := payer.Spend(call.Session, -fact.Sum(), fact.Reason()); err != nil {
		return slash.Reply{}, err
	}
	if err := game.Forces().Put(call.Session, s); err != nil {
		return slash.Reply{}, err
	}
	return call.Report(fact, append(details, payer.Statement(call.Session))...)
}
