package lifepath

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/typed"
)

// characterPoints buy the attributes.
const characterPoints = 50

// The answers that are not values.
const (
	spreadEvenly = "Spread the rest"
	startOver    = "Start over"
	finish       = "Finish"
)

var attributeValue = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\pL[\pL ]*?)[ :=]*(\d+)[ ,;]*`) })

// purchase is the buying of attributes, with which creation ends. It changes only the creation's values.
type purchase struct {
	sheet    *character.Character
	creation *Creation
}

// cost is 1 point for each level up to the threshold, and 2 for each beyond.
func cost(value, threshold int) int { return value + max(0, value-threshold) }

func (b purchase) least(a character.Attribute) int {
	return max(b.sheet.Attributes[a].Minimum, character.MinAttribute)
}

// leastCost prices the attributes with each at its minimum, or at the value given if that is higher.
func (b purchase) leastCost(values map[character.Attribute]int) int {
	total := 0
	for _, a := range character.Attributes() {
		total += cost(max(b.least(a), values[a]), b.sheet.Attributes[a].Threshold)
	}
	return total
}

// budget always covers the minimums, even if events have since lowered the thresholds under them.
func (b purchase) budget() int {
	return max(characterPoints-b.creation.Contacts, b.leastCost(nil))
}

func (b purchase) affords(values map[character.Attribute]int, a character.Attribute, value int) bool {
	trial := map[character.Attribute]int{}
	maps.Copy(trial, values)
	trial[a] = value
	return value <= character.MaxAttribute && b.leastCost(trial) <= b.budget()
}

func (b purchase) unbought() []character.Attribute {
	return slices.DeleteFunc(character.Attributes(), func(a character.Attribute) bool { return b.creation.Values[a] > 0 })
}

func (b purchase) prompt() Prompt {
	values := b.creation.Values
	unbought := b.unbought()
	p := Prompt{Heading: "Attributes", Example: "STR 5, BOD 6, DEX 6"}
	lines := []string{"A level costs 1 point up to the threshold, and 2 beyond."}
	left := b.budget()
	for _, a := range character.Attributes() {
		if threshold := b.sheet.Attributes[a].Threshold; values[a] > 0 {
			left -= cost(values[a], threshold)
			lines = append(lines, fmt.Sprintf("%s %d, for %s", a, values[a], rules.Count(cost(values[a], threshold), "point")))
		} else {
			lines = append(lines, fmt.Sprintf("%s: at least %d, threshold %d", a, b.least(a), threshold))
		}
	}
	p.Text = strings.Join(lines, "\n")
	if len(unbought) == 0 {
		p.Ask = "Every point is spent. Finish the character?"
		p.Answers = []Answer{{Label: finish}}
		if left > 0 {
			p.Ask = rules.Count(left, "point") + " unspent will be lost. Finish the character?"
		}
	} else {
		a := unbought[0]
		p.Ask = fmt.Sprintf("%d of %d points left. What is your %s?", left, b.budget(), a)
		for value := b.least(a); b.affords(values, a, value); value++ {
			p.Answers = append(p.Answers, Answer{Label: fmt.Sprintf("%s %d", a, value)})
		}
		p.Answers = append(p.Answers, Answer{Label: spreadEvenly})
	}
	if len(values) > 0 {
		p.Answers = append(p.Answers, Answer{Label: startOver})
	}
	return p
}

// buy reads values such as "STR 5, WIL 6", which replace any bought before.
func (b purchase) buy(text string) error {
	text = strings.Join(typed.List(text), ",")
	if attributeValue().ReplaceAllString(text, "") != "" {
		return rules.Refuse("Write attributes like “STR 5, BOD 6”.")
	}
	values := map[character.Attribute]int{}
	maps.Copy(values, b.creation.Values)
	for _, m := range attributeValue().FindAllStringSubmatch(text, -1) {
		a, err := character.ParseAttribute(m[1])
		if err != nil {
			return err
		}
		values[a] = number(m[2])
		if values[a] < b.least(a) || values[a] > character.MaxAttribute {
			return rules.Refuse("%s's %s must be from %d to %d.", b.sheet.Name, a, b.least(a), character.MaxAttribute)
		}
	}
	if total := b.leastCost(values); total > b.budget() {
		return rules.Refuse("That comes to %d points, with any other attribute at its minimum, and %s has %d. Lower something by %d.",
			total, b.sheet.Name, b.budget(), total-b.budget())
	}
	b.creation.Values = values
	return nil
}

// spread raises the lowest of the attributes not yet bought until the points run out, cheap levels first.
func (b purchase) spread() {
	open := b.unbought()
	values := map[character.Attribute]int{}
	maps.Copy(values, b.creation.Values)
	for _, a := range open {
		values[a] = b.least(a)
	}
	for _, dear := range []bool{false, true} {
		for level := character.MinAttribute + 1; level <= character.MaxAttribute; level++ {
			for _, a := range open {
				if values[a] == level-1 && (dear || level <= b.sheet.Attributes[a].Threshold) && b.affords(values, a, level) {
					values[a] = level
				}
			}
		}
	}
	b.creation.Values = values
}
