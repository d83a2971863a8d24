package turns

import (
	"cmp"

	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// WrittenLength bounds an order in the player's own words.
const WrittenLength = 1000

// SideOption declares which side a gamemaster speaks for.
func SideOption(c *slash.Command) slash.Input[regiment.Role] {
	return slash.Choice(c, "side", "For a gamemaster who runs both sides", battle.Roles()...)
}

// OwnUnitOption declares a unit of the asker's side. Read it with Commanded or OptionalUnit.
func OwnUnitOption(c *slash.Command, summary string) slash.Input[string] {
	return c.Text("unit", summary, slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		b, err := BattleHere(call)
		if err != nil {
			return nil, err
		}
		return b.Index(b.SidesOf(call.Viewer())...).Suggest(typed, slash.MaxSuggestions), nil
	})
}

// Commanded finds a unit whose orders the asker may give.
func (b *Battle) Commanded(call *slash.Call, typed string) (*battle.Unit, error) {
	u, err := b.Staff().Pick(call.Viewer(), typed)
	if err != nil {
		return nil, err
	}
	return u, b.Staff().Commands(call.Viewer(), u, b.Handle.Away())
}

// OptionalUnit finds the unit that an option names, and gives no tag if it names none.
func (b *Battle) OptionalUnit(call *slash.Call, unit slash.Input[string]) (turn.Tag, error) {
	if !unit.Given(call) {
		return "", nil
	}
	u, err := b.Commanded(call, unit.Get(call))
	if err != nil {
		return "", err
	}
	return u.Tag, nil
}

// SpeaksFor settles the side for an order that may name a unit.
func (b *Battle) SpeaksFor(call *slash.Call, unit turn.Tag, side slash.Input[regiment.Role]) (regiment.Role, error) {
	if unit != "" {
		return b.Unit(unit).Side, nil
	}
	return b.Staff().SideFor(call.Viewer(), side.Get(call))
}

// Seal gives the asker's orders in the open window, all or none, and answers with their previews.
func (b *Battle) Seal(call *slash.Call, orders ...turn.Order) (slash.Reply, error) {
	outcome, previews, err := b.Handle.Orders().Give(orders...)
	if err != nil {
		return slash.Reply{}, err
	}
	reply := slash.Reply{Private: true}
	for i, sealed := range outcome.Lines {
		reply.Add(sealed.Words(call.Names()))
		reply.Add(words.Lines(previews[i]...)...)
	}
	if err := b.Refresh(call); err != nil {
		return reply, err
	}
	err = b.CloseIfReady(call)
	b.Prompt(call, &reply)
	return reply, err
}

// Prompt tells the asker what they still owe, and offers the ready button.
func (b *Battle) Prompt(call *slash.Call, reply *slash.Reply) {
	w := b.Desk.Window
	if w == nil || b.Result != nil {
		return
	}
	if owed := b.UnitsOwed(call); owed != "" {
		reply.Add(words.Plain("Still to order: %s.", owed))
	}
	reply.Add(b.Deadline("Orders count as they stand, and can be changed until "))
	if !w.IsReady(call.User.ID) {
		reply.Buttons = append(reply.Buttons, b.readyButton())
	}
}

// StandFor leaves standing orders for a rule set that takes them by a command of its own.
// They are for one unit or, with no tag, for all that the asker commands.
func (b *Battle) StandFor(
	call *slash.Call, unit turn.Tag, side slash.Input[regiment.Role], instructions ...battle.Instruction,
) (slash.Reply, error) {
	role, err := b.SpeaksFor(call, unit, side)
	if err := cmp.Or(b.Running(), err); err != nil {
		return slash.Reply{}, err
	}
	standing := referee.Standing{Side: role}
	for _, instruction := range instructions {
		standing.Orders = append(standing.Orders, battle.NewOrder(unit, instruction))
	}
	outcome, err := b.Handle.Orders().Stand(standing)
	if err != nil {
		return slash.Reply{}, err
	}
	return b.Announce(call, outcome)
}
