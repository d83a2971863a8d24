package dice

import (
	"fmt"
	"strconv"

	"adjutant/rules"
	"adjutant/rules/words"
)

// Outcome is the result of one throw.
type Outcome struct {
	// Working has each die in its place within the arithmetic.
	Working []Step `json:"working"`
	Total   int    `json:"total"`
	Target  Target `json:"target,omitzero"`
}

// Step is one part of an outcome's working: a pool of dice, a sign or bracket, or else a number.
type Step struct {
	Pool   []Die  `json:"pool,omitempty"`
	Sign   string `json:"sign,omitempty"`
	Number int    `json:"number,omitempty"`
}

// Die is how one die of a pool fell.
type Die struct {
	// Rerolled are the faces that it showed before the one that stands.
	Rerolled []int `json:"rerolled,omitempty"`
	Face     int   `json:"face"`
	// Dropped marks a die that was not kept.
	Dropped bool `json:"dropped,omitempty"`
	// Exploded are the further faces that were added to it.
	Exploded []int `json:"exploded,omitempty"`
}

// Target is a number that a total is compared with.
type Target struct {
	// Comparison is ">=", ">", "<=" or "<", or empty for none.
	Comparison string `json:"comparison"`
	Number     int    `json:"number"`
}

// Kind implements rules.Fact.
func (Outcome) Kind() rules.FactKind { return "dice.outcome" }

// Words shows each die: "[4, 3] + 1 = 8 vs 8: success, margin +0".
func (o Outcome) Words(rules.Names) words.Text {
	var line words.Text
	for _, step := range o.Working {
		line = append(line, step.spans()...)
	}
	line = line.Plain(" = ").Bold("%d", o.Total)
	if o.Target.Comparison == "" {
		return line
	}
	return line.Plain(" %s", o.Target.judge(o.Total))
}

func (s Step) spans() words.Text {
	switch {
	case len(s.Pool) > 0:
		return poolSpans(s.Pool)
	case s.Sign == "(" || s.Sign == ")":
		return words.Text{{Text: s.Sign}}
	case s.Sign != "":
		return words.Text{{Text: " " + s.Sign + " "}}
	}
	return words.Text{{Text: strconv.Itoa(s.Number)}}
}

// poolSpans strikes out the faces that do not count.
func poolSpans(pool []Die) words.Text {
	spans := words.Text{{Text: "["}}
	for i, die := range pool {
		if i > 0 {
			spans = append(spans, words.Span{Text: ", "})
		}
		for _, face := range die.Rerolled {
			spans = append(spans, words.Span{Text: strconv.Itoa(face), Style: words.StruckStyle}, words.Span{Text: " "})
		}
		standing := words.Span{Text: strconv.Itoa(die.Face)}
		if die.Dropped {
			standing.Style = words.StruckStyle
		}
		spans = append(spans, standing)
		for _, face := range die.Exploded {
			spans = append(spans, words.Span{Text: "+" + strconv.Itoa(face)})
		}
	}
	return append(spans, words.Span{Text: "]"})
}

func (t Target) String() string {
	if t.Comparison == ">=" {
		return "vs " + strconv.Itoa(t.Number)
	}
	return t.Comparison + strconv.Itoa(t.Number)
}

func (t Target) judge(total int) string {
	var margin int
	switch t.Comparison {
	case ">=":
		margin = total - t.Number
	case ">":
		margin = total - t.Number - 1
	case "<=":
		margin = t.Number - total
	case "<":
		margin = t.Number - total - 1
	}
	if margin < 0 {
		return fmt.Sprintf("%s: failure, margin %d", t, margin)
	}
	return fmt.Sprintf("%s: success, margin %+d", t, margin)
}
