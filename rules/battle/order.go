package battle

import (
	"encoding/json"
	"fmt"
	"iter"

	"adjutant/rules/turn"
)

// Instruction is what an order says, as a type of the rule set's own that can be stored as JSON.
type Instruction interface {
	Kind() turn.Kind
	// String gives the order in the player's words, without the unit.
	String() string
}

// NewOrder wraps an instruction for a unit or, with no tag, for all that a player commands.
func NewOrder(unit turn.Tag, instruction Instruction) turn.Order {
	data, err := json.Marshal(instruction)
	if err != nil {
		panic(fmt.Sprintf("a %s order cannot be stored: %v", instruction.Kind(), err))
	}
	return turn.Order{Unit: unit, Kind: instruction.Kind(), Data: data}
}

// Read unwraps an order, if it is of the instruction's kind.
func Read[T Instruction](o turn.Order) (instruction T, ok bool) {
	ok = o.Kind == instruction.Kind() && json.Unmarshal(o.Data, &instruction) == nil
	return instruction, ok
}

// Each yields the orders of one kind with their instructions.
func Each[T Instruction](orders []turn.Order) iter.Seq2[turn.Order, T] {
	return func(yield func(turn.Order, T) bool) {
		for _, o := range orders {
			if instruction, ok := Read[T](o); ok && !yield(o, instruction) {
				return
			}
		}
	}
}
