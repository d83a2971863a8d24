package dice

import (
	"cmp"
	"regexp"
	"strings"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// Limits on one line of notation.
const (
	// MaxNotation is its length in characters.
	MaxNotation = 200
	maxDice     = 500
	maxThrows   = 25
	maxNumber   = 1_000_000
	maxResult   = 1e12
)

var (
	otherBot    = regexp.MustCompile(`^(?i)\s*[!/](?:roll|r{1,3})\b`)
	secretly    = regexp.MustCompile(`^(?i)\s*(?:p|[!/](?:gr|gmroll))\b`)
	label       = regexp.MustCompile(`^\s*\((\pL\pL[^()]*)\)`)
	tag         = regexp.MustCompile(`^\s*\[([^\]]*)\]`)
	repeatMark  = regexp.MustCompile(`^(?i)\s*(\d+)\s*(?:#|x\s)`)
	repeatSpace = regexp.MustCompile(`^(?i)\s*(\d+)\s+(\d+d[\d%])`)
	impliedDice = regexp.MustCompile(`^(?i)\s*(?:$|[+−\p{Pd}]\s*\d+(?:$|[^\dd])|vs|tn\s*\d|[<>])`)
	poolStart   = regexp.MustCompile(`^(?i)\s*(\d*)d(\d+|%)`)
	poolMark    = regexp.MustCompile(`^(?i)(?:\s*(k[hl]?|d[hl]?|p[hl]|i?e|r[or]?|ir|t|>>)(\d+)|(k[hl]|d[hl]|i?e)\b|(!!?))`)
	number      = regexp.MustCompile(`^\s*([−\p{Pd}]?\d+)`)
	opening     = regexp.MustCompile(`^\s*[({]`)
	closing     = regexp.MustCompile(`^\s*[)}]`)
	adding      = regexp.MustCompile(`^(?i)\s*(?:(\+)|[−\p{Pd}](\s*(?:[\d({]|d[\d%]|$)))`)
	multiplying = regexp.MustCompile(`^(?i)\s*(?:[*×x]|(/))(\s*[\d({])`)
	versus      = regexp.MustCompile(`^(?i)\s*(?:(?:vs\.?|v|versus|against|tn|dc)\s*(?:tn)?|(>=|<=|>|<|≥|≤))\s*([−\p{Pd}]?\d+)\+?`)
	nextThrow   = regexp.MustCompile(`^\s*;`)
	strayDice   = regexp.MustCompile(`^(?i)(?:\S|\s*(?:\d*d[\d%]|\d+$|[+*<>=)]|vs\.?$))`)
)

// Parse reads dice as players of the common dice bots type them. The empty line is 2d6.
func Parse(typed string) (Notation, error) {
	if secretly.MatchString(typed) {
		return Notation{}, rules.Refuse("For a secret roll, type just the dice and add to:gm or to:blind.")
	}
	p := &parser{typed: typed, rest: typed}
	p.take(otherBot)
	p.takeComment(label)
	var n Notation
	for more := true; more && p.err == nil; more = p.take(nextThrow) != nil {
		n.throws = append(n.throws, p.throw())
	}
	if strayDice.MatchString(p.rest) && !strings.ContainsAny(p.rest[:1], "#,:") {
		p.puzzled()
	}
	if p.err != nil {
		return n, p.err
	}
	comment := strings.TrimLeft(p.rest, " !#/,:-–")
	if m := label.FindStringSubmatch(comment); m != nil && len(m[0]) == len(comment) {
		comment = m[1]
	}
	n.Comment = strings.TrimSpace(strings.Join(append(p.comments, comment), " "))
	return n, n.check()
}

func (n Notation) check() error {
	dice, throws := 0, 0
	for _, t := range n.throws {
		count, largest := t.sum.extent()
		switch {
		case count == 0 || t.times == 0:
			return rules.Refuse("There are no dice in that. Try 2d6, or 2d6+1 vs 8.")
		case largest > maxResult:
			return rules.Refuse("That could add up to more than a million million. Use smaller numbers.")
		}
		dice += count * t.times
		throws += t.times
	}
	if dice > maxDice || throws > maxThrows {
		return errTooMany()
	}
	return nil
}

func errTooMany() error {
	return rules.Refuse("That is too much for one roll. The limits are %d dice, %d repeats, and %d for any other number.",
		maxDice, maxThrows, maxNumber)
}

// parser descends through a line. After an error its results mean nothing.
type parser struct {
	typed, rest string
	comments    []string
	err         error
}

// take consumes what the pattern matches and returns its groups, or nil.
func (p *parser) take(pattern *regexp.Regexp) []string {
	m := pattern.FindStringSubmatch(p.rest)
	if m == nil || p.err != nil {
		return nil
	}
	p.rest = p.rest[len(m[0]):]
	return m
}

func (p *parser) takeComment(pattern *regexp.Regexp) {
	if m := p.take(pattern); m != nil {
		p.comments = append(p.comments, m[1])
	}
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *parser) puzzled() {
	where := "“" + strings.TrimSpace(p.rest) + "”"
	if strings.TrimSpace(p.rest) == "" {
		where = "the end of “" + p.typed + "”"
	}
	p.fail(rules.Refuse("I cannot read %s as dice. Try 2d6+1 vs 8, 3d10kh2, 2d10! or 4#2d6, with any comment last.", where))
}

func (p *parser) number(digits string) int {
	n := typed.Digits(typed.Plain(digits))
	if n > maxNumber || n < -maxNumber {
		p.fail(errTooMany())
	}
	return n
}

func (p *parser) throw() throw {
	t := throw{times: 1}
	if m := p.take(repeatSpace); m != nil {
		t.times = p.number(m[1])
		p.rest = m[2] + p.rest
	} else if m := p.take(repeatMark); m != nil {
		t.times = p.number(m[1])
	}
	if impliedDice.MatchString(p.rest) {
		p.rest = "2d6 " + p.rest
	}
	t.sum = p.sum()
	if m := p.take(versus); m != nil {
		comparison := strings.NewReplacer("≥", ">=", "≤", "<=").Replace(m[1])
		t.target = Target{Comparison: cmp.Or(comparison, ">="), Number: p.number(m[2])}
	}
	return t
}

func (p *parser) sum() term {
	sum := p.product()
	for m := p.take(adding); m != nil; m = p.take(adding) {
		p.rest = m[2] + p.rest
		sum = operation{sum, p.product(), cmp.Or(m[1], "-")}
	}
	return sum
}

func (p *parser) product() term {
	product := p.factor()
	for m := p.take(multiplying); m != nil; m = p.take(multiplying) {
		p.rest = m[2] + p.rest
		by := p.factor()
		if divisor, _ := by.(constant); m[1] == "/" && divisor < 1 {
			p.fail(rules.Refuse("Divide by a whole number above 0, as in 2d6/2."))
		}
		product = operation{product, by, cmp.Or(m[1], "×")}
	}
	return product
}

func (p *parser) factor() term {
	defer p.takeComment(tag)
	if m := p.take(poolStart); m != nil {
		return p.pool(p.number(cmp.Or(m[1], "1")), p.number(strings.Replace(m[2], "%", "100", 1)))
	}
	if m := p.take(number); m != nil {
		return constant(p.number(m[1]))
	}
	if p.take(opening) != nil {
		if inner := p.sum(); p.take(closing) != nil {
			return bracketed{inner}
		}
	}
	p.puzzled()
	return constant(0)
}

func (p *parser) pool(count, sides int) pool {
	dice := pool{count: count, sides: sides, keep: count}
	for m := p.take(poolMark); m != nil; m = p.take(poolMark) {
		n := p.number(cmp.Or(m[2], "1"))
		switch mark := strings.ToLower(m[1] + m[3] + m[4]); mark {
		case "k", "kh", "kl":
			dice.keep = n
			dice.keepLowest = mark == "kl"
		case "d", "dl", "pl", "dh", "ph":
			dice.keep = count - n
			dice.keepLowest = strings.HasSuffix(mark, "h")
		case "r", "ro", "rr", "ir":
			dice.rerollUpTo = n
			dice.rerollAlways = n > 0 && (mark == "rr" || mark == "ir")
		case "t", ">>":
			dice.countFrom = max(n, 1)
		default:
			dice.explodeFrom = max(n, 1)
			if m[2] == "" {
				dice.explodeFrom = sides
			}
		}
	}
	p.fail(dice.check())
	return dice
}
