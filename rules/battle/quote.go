package battle

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Form is one type of instruction. It lets the engine put a stored order into words.
type Form interface {
	orderKind() turn.Kind
	// fill gives the order's instruction as a fact.
	fill(ruleSet string, o turn.Order) rules.Fact
}

// FormOf gives the Form of a type of instruction.
func FormOf[T Instruction]() Form { return instructed[T]{} }

// instructed is an instruction as a fact. Each type of instruction is a kind of its own.
type instructed[T Instruction] struct {
	RuleSet     string `json:"rules"`
	Instruction T      `json:"instruction"`
}

func (f instructed[T]) Kind() rules.FactKind {
	return rules.FactKind(fmt.Sprintf("order.%s.%s", f.RuleSet, f.orderKind()))
}

func (f instructed[T]) Words(rules.Names) words.Text {
	return words.Plain("%s", f.Instruction.String())
}

func (f instructed[T]) orderKind() turn.Kind { return f.Instruction.Kind() }

func (instructed[T]) fill(ruleSet string, o turn.Order) rules.Fact {
	instruction, _ := Read[T](o) // an order of no kind gives the empty fact
	return instructed[T]{RuleSet: ruleSet, Instruction: instruction}
}

// OrderFacts lists an empty fact for each of a rule set's instructions. A catalogue needs them to word a stored Quotation.
func OrderFacts(ruleSet RuleSet) []rules.Fact {
	var facts []rules.Fact
	for _, form := range ruleSet.Forms() {
		facts = append(facts, form.fill(ruleSet.Profile().Name, turn.Order{}))
	}
	return facts
}

// Quotation is an order as a fact holds it.
type Quotation struct {
	Unit        turn.Tag    `json:"unit,omitempty"`
	Instruction rules.Event `json:"instruction"`
}

// Words gives the order with its unit: "A1: walk to 0712".
func (q Quotation) Words(names rules.Names) words.Text {
	if q.Unit == "" {
		return q.Instruction.Words(names)
	}
	return append(words.Plain("%s: ", q.Unit), q.Instruction.Words(names)...)
}

// Quotation gives an order for a fact to hold.
func (f Field) Quotation(o turn.Order) Quotation {
	var instruction rules.Fact = rules.Verbatim{Text: o.Text}
	if form := f.formOf(o); form != nil && o.Text == "" {
		instruction = form.fill(f.Name(), o)
	}
	return Quotation{Unit: o.Unit, Instruction: rules.Event{Fact: instruction}}
}

// Quote puts an order into words, with its unit.
func (f Field) Quote(o turn.Order) string { return f.Quotation(o).Words(rules.Names{}).String() }

func (f Field) formOf(o turn.Order) Form {
	for _, form := range f.ruleSet.Forms() {
		if form.orderKind() == o.Kind {
			return form
		}
	}
	return nil
}

// requireForm keeps out an order that could never be shown.
func (f Field) requireForm(o turn.Order) error {
	if f.formOf(o) == nil {
		return fmt.Errorf("the rule set %s lists no form for an order of kind %q", f.Name(), o.Kind)
	}
	return nil
}
