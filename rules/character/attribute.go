package character

import (
	"sync"

	"adjutant/rules"
	"adjutant/rules/names"
)

// Attribute is one of the nine, by its abbreviation.
type Attribute string

// The attributes.
const (
	STR Attribute = "STR"
	BOD Attribute = "BOD"
	DEX Attribute = "DEX"
	RFL Attribute = "RFL"
	INT Attribute = "INT"
	WIL Attribute = "WIL"
	CHA Attribute = "CHA"
	EDG Attribute = "EDG"
	SOC Attribute = "SOC"
)

// The scale of an attribute.
const (
	MinAttribute = 1
	MaxAttribute = 10
)

// Attributes lists the nine in the order of the record sheet.
func Attributes() []Attribute { return []Attribute{STR, BOD, DEX, RFL, INT, WIL, CHA, EDG, SOC} }

var attributeIndex = sync.OnceValue(func() *names.Index[Attribute] {
	words := map[Attribute][]string{
		STR: {"Strength"}, BOD: {"Body"}, DEX: {"Dexterity"}, RFL: {"Reflexes", "REF"}, INT: {"Intelligence"},
		WIL: {"Willpower", "Will"}, CHA: {"Charisma"}, EDG: {"Edge"}, SOC: {"Social Standing"},
	}
	return names.NewIndex("attribute", Attributes(), func(a Attribute) []string { return append([]string{string(a)}, words[a]...) })
})

// ParseAttribute reads "WIL", "wil" or "Willpower".
func ParseAttribute(typed string) (Attribute, error) { return attributeIndex().Find(typed) }

// SuggestAttributes lists the attributes that fit what has been typed so far.
func SuggestAttributes(typed string) []string {
	return attributeIndex().Suggest(typed, len(Attributes()))
}

// Score is an attribute's value, with the bounds that Life Paths put on buying it.
type Score struct {
	Value int `json:"value"`
	// Threshold is the value past which a level costs two creation points.
	Threshold int `json:"threshold"`
	// Minimum is the least that the attribute may be when creation ends.
	Minimum int `json:"minimum,omitempty"`
}

// UsualThreshold is the attribute's threshold before any Life Path moves it.
func (a Attribute) UsualThreshold() int {
	if a == EDG {
		return 8
	}
	return 6
}

// Value returns an attribute's value.
func (c *Character) Value(a Attribute) int { return c.Attributes[a].Value }

// setAttribute gives an attribute a value, at no cost.
func (u *Update) setAttribute(a Attribute, value int) error {
	if value < MinAttribute || value > MaxAttribute {
		return rules.Refuse("%s must be from %d to %d.", a, MinAttribute, MaxAttribute)
	}
	if value == u.Value(a) {
		u.Tell(AttributeSet{Attribute: a, Value: value, Was: value})
	}
	u.ShiftAttribute(a, value-u.Value(a))
	return nil
}

// ShiftAttribute moves an attribute, stopping at the ends of the scale.
func (u *Update) ShiftAttribute(a Attribute, by int) {
	score := u.Attributes[a]
	was := score.Value
	score.Value = min(max(was+by, MinAttribute), MaxAttribute)
	u.Attributes[a] = score
	u.EdgeSpent = min(u.EdgeSpent, u.Value(EDG))
	if score.Value != was {
		u.Tell(AttributeSet{Attribute: a, Value: score.Value, Was: was})
	}
}

// ShiftThreshold moves an attribute's threshold, stopping at the ends of the scale.
func (u *Update) ShiftThreshold(a Attribute, by int) {
	score := u.Attributes[a]
	was := score.Threshold
	score.Threshold = min(max(was+by, MinAttribute), MaxAttribute)
	u.Attributes[a] = score
	if score.Threshold != was {
		u.Tell(ThresholdSet{Attribute: a, Threshold: score.Threshold, Was: was})
	}
}

// RequireMinimum raises the least that an attribute may be when creation ends.
func (u *Update) RequireMinimum(a Attribute, least int) {
	if score := u.Attributes[a]; least > score.Minimum {
		score.Minimum = min(least, MaxAttribute)
		u.Attributes[a] = score
		u.Tell(MinimumSet{Attribute: a, Minimum: score.Minimum})
	}
}
