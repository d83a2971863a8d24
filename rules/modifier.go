package rules

import (
	"fmt"
	"slices"
	"strings"
)

// Modifier is one named addition to a roll or a target number.
type Modifier struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// Modifiers is an itemised sum.
type Modifiers []Modifier

// With adds an item, unless it is worth nothing.
func (m Modifiers) With(name string, value int) Modifiers {
	if value == 0 {
		return m
	}
	return append(slices.Clip(m), Modifier{Name: name, Value: value})
}

// Total adds the items up.
func (m Modifiers) Total() int {
	total := 0
	for _, item := range m {
		total += item.Value
	}
	return total
}

// String lists the items: "medium range +2, pulse laser -2".
func (m Modifiers) String() string {
	items := make([]string, len(m))
	for i, item := range m {
		items[i] = fmt.Sprintf("%s %+d", item.Name, item.Value)
	}
	return strings.Join(items, ", ")
}
