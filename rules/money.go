package rules

import (
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// CBills is a sum of money, always whole.
type CBills int64

// String writes "50,000 C-bills".
func (c CBills) String() string {
	digits := message.NewPrinter(language.English).Sprint(int64(c))
	if c == 1 || c == -1 {
		return digits + " C-bill"
	}
	return digits + " C-bills"
}

// Signed writes the sum as a ledger's line has it: "+50,000 C-bills".
func (c CBills) Signed() string {
	if c > 0 {
		return "+" + c.String()
	}
	return c.String()
}

// Monetary is a Fact about money. A chronicle leaves such facts out where the economy is off.
type Monetary interface {
	// Sum is the amount that the fact is about.
	Sum() CBills
}
