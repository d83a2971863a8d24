package turns

import (
	"cmp"

	"adjutant/commands/slash"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// WrittenLength bounds an order in the player's own words.
const WrittenLength = 1000

// OptionalUnit finds the unit that an option names, and gives no tag if it names none.
func (f *Battle) OptionalUnit(call *slash.Call, unit slash.Input[string]) (battle.Tag, error) {
	if !unit.Given(call) {
		return "", nil
	}
	u, err := f.Commanded(call, unit.Get(call))
	if err != nil {
		return "", err
	}
	return u.Tag, nil
}

// SpeaksFor settles the side for an order that may name a unit.
func (f *Battle) SpeaksFor(call *slash.Call, unit battle.Tag, side slash.Input[battle.Role]) (battle.Role, error) {
	if unit != "" {
		return f.Unit(unit).Side, nil
	}
	return f.Staff().SideFor(call.Viewer, side.Get(call))
}

// StandFor leaves standing orders for a rule set that takes them by a command of its own.
// They are for one unit or, with no tag, for all that the asker commands.
func (f *Battle) StandFor(call *slash.Call, unit battle.Tag, side slash.Input[battle.Role], instructions ...battle.Instruction) (slash.Reply, error) {
	role, err := f.SpeaksFor(call, unit, side)
	if err := cmp.Or(f.Running(), err); err != nil {
		return slash.Reply{}, err
	}
	var reply slash.Reply
	for _, instruction := range instructions {
		if err := f.LeaveStanding(call, role, []battle.Order{battle.NewOrder(unit, instruction)}, &reply); err != nil {
			return reply, err
		}
	}
	return f.RecordForSide(call, role, reply)
}

func (f *Battle) LeaveStanding(call *slash.Call, role battle.Role, orders []battle.Order, reply *slash.Reply) error {
	for _, order := range orders {
		order.Side = turn.Side(role)
		left, err := f.Orders().Stand(call.Viewer, order, f.Moment(call))
		if err != nil {
			return err
		}
		reply.Add(words.Bold("Standing order:").Plain(" %s", f.Field.Quote(left)))
	}
	return nil
}
