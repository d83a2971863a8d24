package battle

import (
	"encoding/json"
	"fmt"
	"iter"

	"adjutant/rules/turn"
)

// The turn engine's words, so that a rule set needs only this package.
type (
	// Tag is a unit's short name, unique within its battle.
	Tag = turn.Tag
	// Kind says what sort of order one is.
	Kind = turn.Kind
	// Order is a sealed or standing order.
	Order = turn.Order
	// Duty is an order owed.
	Duty = turn.Duty
)

// Instruction is what an order says, as a type of the rule set's own that can be stored as JSON.
type Instruction interface {
	Kind() Kind
	// String gives the order in the player's words, without the unit.
	String() string
}

// NewOrder wraps an instruction for a unit or, with no tag, for all that a player commands.
func NewOrder(unit Tag, instruction Instruction) Order {
	data, err := json.Marshal(instruction)
	if err != nil {
		panic(fmt.Sprintf("a %s order cannot be stored: %v", instruction.Kind(), err))
	}
	return Order{Unit: unit, Kind: instruction.Kind(), Data: data}
}

// Read unwraps an order, if it is of the instruction's kind.
func Read[T Instruction](o Order) (instruction T, ok bool) {
	ok = o.Kind == instruction.Kind() && json.Unmarshal(o.Data, &instruction) == nil
	return instruction, ok
}

// Each yields the orders of one kind with their instructions.
func Each[T Instruction](orders []Order) iter.Seq2[Order, T] {
	return func(yield func(Order, T) bool) {
		for _, o := range orders {
			if instruction, ok := Read[T](o); ok && !yield(o, instruction) {
				return
			}
		}
	}
}
