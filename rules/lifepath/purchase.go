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

// cost is 1 point for each level up to the threshold, and 2 for each beyond.
func cost(value, threshold int) int { return value + max(0, value-threshold) }

func (w *Walk) least(a character.Attribute) int {
	return max(w.Sheet.Attributes[a].Minimum, character.MinAttribute)
}

// leastCost prices the attributes with each at its minimum, or at the value given if that is higher.
func (w *Walk) leastCost(values map[character.Attribute]int) int {
	total := 0
	for _, a := range character.Attributes() {
		total += cost(max(w.least(a), values[a]), w.Sheet.Attributes[a].Threshold)
	}
	return total
}

// budget always covers the minimums, even if events have since lowered the thresholds under them.
func (w *Walk) budget() int {
	return max(characterPoints-w.Life.Creation.Contacts, w.leastCost(nil))
}

func (w *Walk) affords(values map[character.Attribute]int, a character.Attribute, value int) bool {
	trial := map[character.Attribute]int{}
	maps.Copy(trial, values)
	trial[a] = value
	return value <= character.MaxAttribute && w.leastCost(trial) <= w.budget()
}

func (w *Walk) unbought() []character.Attribute {
	return slices.DeleteFunc(character.Attributes(), func(a character.Attribute) bool { return w.Life.Creation.Values[a] > 0 })
}

func (w *Walk) purchasePrompt() Prompt {
	values, unbought := w.Life.Creation.Values, w.unbought()
	p := Prompt{Heading: "Attributes", Example: "STR 5, BOD 6, DEX 6"}
	lines, left := []string{"A level costs 1 point up to the threshold, and 2 beyond."}, w.budget()
	for _, a := range character.Attributes() {
		if threshold := w.Sheet.Attributes[a].Threshold; values[a] > 0 {
			left -= cost(values[a], threshold)
			lines = append(lines, fmt.Sprintf("%s %d, for %s", a, values[a], rules.Count(cost(values[a], threshold), "point")))
		} else {
			lines = append(lines, fmt.Sprintf("%s: at least %d, threshold %d", a, w.least(a), threshold))
		}
	}
	p.Text = strings.Join(lines, "\n")
	if len(unbought) == 0 {
		p.Ask, p.Answers = "Every point is spent. Finish the character?", []Answer{{Label: finish}}
		if left > 0 {
			p.Ask = rules.Count(left, "point") + " unspent will be lost. Finish the character?"
		}
	} else {
		a := unbought[0]
		p.Ask = fmt.Sprintf("%d of %d points left. What is your %s?", left, w.budget(), a)
		for value := w.least(a); w.affords(values, a, value); value++ {
			p.Answers = append(p.Answers, Answer{Label: fmt.Sprintf("%s %d", a, value)})
		}
		p.Answers = append(p.Answers, Answer{Label: spreadEvenly})
	}
	if len(values) > 0 {
		p.Answers = append(p.Answers, Answer{Label: startOver})
	}
	p.take = func(typed string) error { return w.takePurchase(p, typed) }
	return p
}

func (w *Walk) takePurchase(p Prompt, text string) error {
	if n, err := typed.Whole(text); err == nil && len(w.unbought()) > 0 {
		text = fmt.Sprintf("%s %d", w.unbought()[0], n)
	}
	if strings.ContainsAny(text, "0123456789") {
		return w.buy(text)
	}
	i, err := p.find(text)
	if err != nil {
		return err
	}
	switch label := p.Answers[i].Label; label {
	case startOver:
		w.Life.Creation.Values = nil
	case spreadEvenly:
		w.spread()
	case finish:
		w.finish()
	default:
		return w.buy(label)
	}
	return nil
}

// buy reads values such as "STR 5, WIL 6", which replace any bought before.
func (w *Walk) buy(text string) error {
	text = strings.Join(typed.List(text), ",")
	if attributeValue().ReplaceAllString(text, "") != "" {
		return rules.Refuse("Write attributes like “STR 5, BOD 6”.")
	}
	values := map[character.Attribute]int{}
	maps.Copy(values, w.Life.Creation.Values)
	for _, m := range attributeValue().FindAllStringSubmatch(text, -1) {
		a, err := character.ParseAttribute(m[1])
		if err != nil {
			return err
		}
		if values[a] = number(m[2]); values[a] < w.least(a) || values[a] > character.MaxAttribute {
			return rules.Refuse("%s's %s must be from %d to %d.", w.Sheet.Name, a, w.least(a), character.MaxAttribute)
		}
	}
	if total := w.leastCost(values); total > w.budget() {
		return rules.Refuse("That comes to %d points, with any other attribute at its minimum, and %s has %d. Lower something by %d.",
			total, w.Sheet.Name, w.budget(), total-w.budget())
	}
	w.Life.Creation.Values = values
	return nil
}

// spread raises the lowest of the attributes not yet bought until the points run out, cheap levels first.
func (w *Walk) spread() {
	open, values := w.unbought(), map[character.Attribute]int{}
	maps.Copy(values, w.Life.Creation.Values)
	for _, a := range open {
		values[a] = w.least(a)
	}
	for _, dear := range []bool{false, true} {
		for level := character.MinAttribute + 1; level <= character.MaxAttribute; level++ {
			for _, a := range open {
				if values[a] == level-1 && (dear || level <= w.Sheet.Attributes[a].Threshold) && w.affords(values, a, level) {
					values[a] = level
				}
			}
		}
	}
	w.Life.Creation.Values = values
}

func (w *Walk) finish() {
	u := w.Sheet
	told := len(u.Notes)
	for _, a := range character.Attributes() {
		u.ShiftAttribute(a, max(w.Life.Creation.Values[a], w.least(a))-u.Value(a))
	}
	u.Notes = u.Notes[:told] // the finished sheet says it better
	u.FinishCreation()
	w.Life.Creation = nil
	w.offerCadres()
}
