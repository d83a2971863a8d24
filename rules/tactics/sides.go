package tactics

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// Aspect is what an attack declares of the way that two units face, in a battle with no map.
type Aspect struct {
	From, To turn.Tag
	// InTheBack is set if it strikes the target's rear, and Ahead if the target stands in front of the attacker.
	InTheBack, Ahead bool
}

// Dispute reports whether this is a shot in the back at a unit that declares the attacker to be in front of it.
func (a Aspect) Dispute(all []Aspect) (SideDisputed, bool) {
	faces := func(other Aspect) bool { return other.From == a.To && other.To == a.From && other.Ahead }
	return SideDisputed{Unit: a.From, Target: a.To}, a.InTheBack && slices.ContainsFunc(all, faces)
}

// SideDisputed is a shot in the back at a unit that declares that it faces the firer.
type SideDisputed struct {
	Unit   turn.Tag `json:"unit"`
	Target turn.Tag `json:"target"`
}

// Kind implements rules.Fact.
func (SideDisputed) Kind() rules.FactKind { return "tactics.side-disputed" }

// Words implements rules.Fact.
func (f SideDisputed) Words(rules.Names) words.Text {
	return words.Bold("The facings disagree.").
		Plain(" %s declares a shot at the rear of %s, which declares %[1]s to be in front of it. The front counts.", f.Unit, f.Target)
}
