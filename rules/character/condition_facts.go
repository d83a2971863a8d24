package character

import (
	"adjutant/rules"
	"adjutant/rules/words"
)

// Wounded is one or more wounds of the same severity.
type Wounded struct {
	Wound Wound `json:"wound"`
	Count int   `json:"count"`
}

// Kind implements rules.Fact.
func (Wounded) Kind() rules.FactKind { return "character.wounded" }

// Words implements rules.Fact.
func (f Wounded) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Wounded) Phrase(rules.Names) Phrase {
	if f.Count == 1 {
		return Say("takes", "a %s wound", f.Wound)
	}
	return Say("takes", "%d %s wounds", f.Count, f.Wound)
}

// LeftDying says that the wounds have passed what the character can bear.
type LeftDying struct {
	WoundValue int `json:"wound-value"`
}

// Kind implements rules.Fact.
func (LeftDying) Kind() rules.FactKind { return "character.left-dying" }

// Words implements rules.Fact.
func (f LeftDying) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f LeftDying) Phrase(rules.Names) Phrase {
	return Say("is", "dying: wounds of %d are more than BOD + WIL", f.WoundValue)
}

// Killed is a death in battle.
type Killed struct{}

// Kind implements rules.Fact.
func (Killed) Kind() rules.FactKind { return "character.killed" }

// Words implements rules.Fact.
func (f Killed) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (Killed) Phrase(rules.Names) Phrase { return Say("is", "killed in action") }

// Healed is a wound that has gone.
type Healed struct {
	Wound Wound `json:"wound"`
}

// Kind implements rules.Fact.
func (Healed) Kind() rules.FactKind { return "character.healed" }

// Words implements rules.Fact.
func (f Healed) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f Healed) Phrase(rules.Names) Phrase { return Say("recovers", "from a %s wound", f.Wound) }

// FatigueSet is fatigue that was set by hand.
type FatigueSet struct {
	Fatigue int `json:"fatigue"`
}

// Kind implements rules.Fact.
func (FatigueSet) Kind() rules.FactKind { return "character.fatigue-set" }

// Words implements rules.Fact.
func (f FatigueSet) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f FatigueSet) Phrase(rules.Names) Phrase { return Say("has", "%d fatigue", f.Fatigue) }

// EdgeSet is the Edge left to spend, set by hand.
type EdgeSet struct {
	Left int `json:"left"`
}

// Kind implements rules.Fact.
func (EdgeSet) Kind() rules.FactKind { return "character.edge-set" }

// Words implements rules.Fact.
func (f EdgeSet) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f EdgeSet) Phrase(rules.Names) Phrase { return Say("has", "%d Edge left", f.Left) }

// EdgeRecovered is the Edge that a month gave back.
type EdgeRecovered struct {
	Points int `json:"points"`
}

// Kind implements rules.Fact.
func (EdgeRecovered) Kind() rules.FactKind { return "character.edge-recovered" }

// Words implements rules.Fact.
func (f EdgeRecovered) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f EdgeRecovered) Phrase(rules.Names) Phrase { return Say("recovers", "%d Edge", f.Points) }

// ItemIssued is an item as the character now has it.
type ItemIssued struct {
	Item Item `json:"item"`
}

// Kind implements rules.Fact.
func (ItemIssued) Kind() rules.FactKind { return "character.item-issued" }

// Words implements rules.Fact.
func (f ItemIssued) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f ItemIssued) Phrase(rules.Names) Phrase { return Say("has", "%s", f.Item) }

// ItemDropped is an item that the character gave up.
type ItemDropped struct {
	Item string `json:"item"`
}

// Kind implements rules.Fact.
func (ItemDropped) Kind() rules.FactKind { return "character.item-dropped" }

// Words implements rules.Fact.
func (f ItemDropped) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f ItemDropped) Phrase(rules.Names) Phrase { return Say("no longer has", "%s", f.Item) }

// ItemWorn is an item put on or taken off.
type ItemWorn struct {
	Item string `json:"item"`
	Off  bool   `json:"off,omitzero"`
}

// Kind implements rules.Fact.
func (ItemWorn) Kind() rules.FactKind { return "character.item-worn" }

// Words implements rules.Fact.
func (f ItemWorn) Words(names rules.Names) words.Text { return f.Phrase(names).Text() }

// Phrase implements Change.
func (f ItemWorn) Phrase(rules.Names) Phrase {
	if f.Off {
		return Say("takes", "off %s", f.Item)
	}
	return Say("wears", "%s", f.Item)
}
