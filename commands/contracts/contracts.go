// Package contracts has the commands by which a force takes contracts and postings, and sees them through.
package contracts

import (
	"slices"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/liaison"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/contract"
	"adjutant/store"
)

// Feature has /contract, and takes the default of each choice that nobody makes.
func Feature() slash.Feature {
	return slash.Feature{
		Name: "Contracts",
		Commands: []*slash.Command{
			slash.Group("contract", "Take contracts and postings, and fight them out against the bot",
				offersCommand(), acceptCommand(), declineCommand(), showCommand(), pickCommand(), startCommand(),
				salvageCommand(), prisonerCommand(), abandonCommand(), amendCommand()).OfEconomy(),
		},
		Facts:     contract.Facts(),
		Sheets:    []game.Exporter{liaison.Exporter()},
		Owed:      owed,
		Prompts:   prompts,
		Alarms:    map[store.Kind]func(*slash.Call, rules.SheetID) error{liaison.Kind: takeDefaults},
		Deadlines: deadlines(),
		Restored:  restored,
	}
}

// forceOption is force:, which can be left out where only one force can be meant.
type forceOption struct{ slash.Input[string] }

func declareForce(c *slash.Command) forceOption {
	return forceOption{c.Text("force", "Which force (default: yours)", slash.SearchLength).CompletedBy(slash.NamesIn(game.Forces()))}
}

// in makes a handler of one that needs a force's dossier.
func (o forceOption) in(run func(*slash.Call, *liaison.Dossier) (slash.Reply, error)) slash.Handler {
	return func(call *slash.Call) (slash.Reply, error) {
		d, err := o.find(call)
		if err != nil {
			return slash.Reply{}, err
		}
		return run(call, d)
	}
}

func (o forceOption) find(call *slash.Call) (*liaison.Dossier, error) {
	if o.Given(call) {
		own, err := game.Forces().Find(call.Session, o.Get(call))
		if err != nil {
			return nil, err
		}
		return liaison.Open(call.Session, own)
	}
	all, err := liaison.All(call.Session)
	if err != nil {
		return nil, err
	}
	mine := slices.DeleteFunc(slices.Clone(all), func(d *liaison.Dossier) bool { return !plays(call, d) })
	if len(mine) == 0 {
		if own, err := onlyForce(call); own != nil || err != nil {
			return own, err
		}
		mine = all
	}
	if len(mine) > 1 {
		mine = slices.DeleteFunc(mine, func(d *liaison.Dossier) bool { return d.Career().Contract == nil && d.Career().Due().IsZero() })
	}
	if len(mine) != 1 {
		return nil, rules.Refuse("Say which force, with force: and its name.")
	}
	return mine[0], nil
}

func plays(call *slash.Call, d *liaison.Dossier) bool {
	return slices.Contains(d.Players(), call.User.ID)
}

// onlyForce opens the one force in which the asker has a unit. It gives nil if there is none, or more than one.
func onlyForce(call *slash.Call) (*liaison.Dossier, error) {
	forces, err := game.Forces().Visible(call.Session)
	forces = slices.DeleteFunc(forces, func(s *game.ForceSheet) bool {
		return s.Value.Secret || !s.Value.MaySpend(rules.Viewer{User: call.User.ID})
	})
	if len(forces) != 1 {
		return nil, err
	}
	return liaison.Open(call.Session, forces[0])
}

// button runs a subcommand for a force.
func button(d *liaison.Dossier, label, subcommand string) slash.Button {
	return slash.NewButton(label, "contract "+subcommand).With("force", d.Career().Force.Name)
}

func showButton(d *liaison.Dossier, label string) slash.Button {
	return button(d, label, "show").InPlace()
}

func footer() string { return cards.RestsOnHouse(string(contract.House)) }

// reported makes a handler of an operation whose answer is only its facts.
func reported(run func(*slash.Call, *liaison.Dossier) ([]rules.Fact, error)) func(*slash.Call, *liaison.Dossier) (slash.Reply, error) {
	return func(call *slash.Call, d *liaison.Dossier) (slash.Reply, error) {
		facts, err := run(call, d)
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := call.Report(facts[0], facts[1:]...)
		reply.Buttons = nextSteps(d)
		return reply, err
	}
}
