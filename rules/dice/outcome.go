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
	var w working
	for _, step := range o.Working {
		w.step(step)
	}
	w.plain(" = ")
	w.styled(words.BoldStyle, o.Total)
	if o.Target.Comparison == "" {
		return w.spans
	}
	return w.spans.Plain(" %s", o.Target.judge(o.Total))
}

// working writes an outcome in as few spans as it can, since a roll is the commonest order.
type working struct {
	spans words.Text
	// pending is the plain text since the last styled number.
	pending []byte
}

func (w *working) plain(text string) { w.pending = append(w.pending, text...) }

func (w *working) number(n int) { w.plain(strconv.Itoa(n)) }

func (w *working) styled(style words.Style, n int) {
	w.spans = append(w.spans, words.Span{Text: string(w.pending)}, words.Span{Text: strconv.Itoa(n), Style: style})
	w.pending = w.pending[:0]
}

func (w *working) step(s Step) {
	switch {
	case len(s.Pool) > 0:
		w.pool(s.Pool)
	case s.Sign == "(" || s.Sign == ")":
		w.plain(s.Sign)
	case s.Sign != "":
		w.plain(" " + s.Sign + " ")
	default:
		w.number(s.Number)
	}
}

// pool strikes out the faces that do not count.
func (w *working) pool(dice []Die) {
	w.plain("[")
	for i, die := range dice {
		if i > 0 {
			w.plain(", ")
		}
		for _, face := range die.Rerolled {
			w.styled(words.StruckStyle, face)
			w.plain(" ")
		}
		if die.Dropped {
			w.styled(words.StruckStyle, die.Face)
		} else {
			w.number(die.Face)
		}
		for _, face := range die.Exploded {
			w.plain("+")
			w.number(face)
		}
	}
	w.plain("]")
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
