package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Notation is a line of dice as a player typed it, such as "4#2d6+1 vs 8 kick".
type Notation struct {
	Comment string
	throws  []throw
}

// throw is a sum, rolled some number of times, and perhaps compared with a target.
type throw struct {
	times  int
	sum    term
	target Target
}

// Roll throws the dice.
func (n Notation) Roll(r Roller) []Outcome {
	var outcomes []Outcome
	for _, t := range n.throws {
		for range t.times {
			o := Outcome{Target: t.target}
			o.Total = t.sum.roll(r, &o)
			outcomes = append(outcomes, o)
		}
	}
	return outcomes
}

func (o *Outcome) show(step Step) { o.Working = append(o.Working, step) }

// String writes the notation in one standard spelling, without its comment.
func (n Notation) String() string {
	parts := make([]string, len(n.throws))
	for i, t := range n.throws {
		if t.times > 1 {
			parts[i] = strconv.Itoa(t.times) + "#"
		}
		parts[i] += t.sum.String()
		if t.target.Comparison != "" {
			parts[i] += " " + t.target.String()
		}
	}
	return strings.Join(parts, "; ")
}

// Reading says in words how the marks that differ between dice bots were taken.
// It is empty for plain dice and arithmetic.
func (n Notation) Reading() string {
	var readings []string
	for _, t := range n.throws {
		readings = append(readings, t.sum.reading()...)
		if t.target.Comparison == ">" || t.target.Comparison == "<" {
			readings = append(readings, fmt.Sprintf("a total of exactly %d fails", t.target.Number))
		}
	}
	if len(readings) == 0 {
		return ""
	}
	return "Read as: " + strings.Join(slices.Compact(readings), "; ") + "."
}

// term is a number, a pool of dice, or arithmetic on other terms.
type term interface {
	fmt.Stringer
	roll(Roller, *Outcome) int
	reading() []string
	// extent gives the dice thrown and roughly the largest result.
	extent() (dice int, largest float64)
}

type constant int

func (c constant) String() string         { return strconv.Itoa(int(c)) }
func (constant) reading() []string        { return nil }
func (c constant) extent() (int, float64) { return 0, float64(max(c, -c)) }

func (c constant) roll(_ Roller, o *Outcome) int {
	o.show(Step{Number: int(c)})
	return int(c)
}

type bracketed struct{ term }

func (b bracketed) String() string { return "(" + b.term.String() + ")" }

func (b bracketed) roll(r Roller, o *Outcome) int {
	o.show(Step{Sign: "("})
	defer o.show(Step{Sign: ")"})
	return b.term.roll(r, o)
}

type operation struct {
	left, right term
	sign        string
}

func (p operation) String() string { return p.left.String() + p.sign + p.right.String() }

func (p operation) reading() []string {
	readings := append(p.left.reading(), p.right.reading()...)
	if p.sign == "/" {
		return append(readings, "division rounds down")
	}
	return readings
}

func (p operation) extent() (int, float64) {
	leftDice, left := p.left.extent()
	rightDice, right := p.right.extent()
	if p.sign == "×" {
		return leftDice + rightDice, left * right
	}
	return leftDice + rightDice, left + right
}

func (p operation) roll(r Roller, o *Outcome) int {
	left := p.left.roll(r, o)
	o.show(Step{Sign: p.sign})
	right := p.right.roll(r, o)
	switch p.sign {
	case "+":
		return left + right
	case "-":
		return left - right
	case "×":
		return left * right
	default: // the parser allows only a positive constant here
		return (left - (left%right+right)%right) / right
	}
}
