package minis

import "adjutant/rules/table"

// Distance is a length on the table.
type Distance = table.Distance

const (
	inch = table.Inch
	// hexWidth is what one hex or movement point of BattleTech comes to.
	hexWidth = 4 * inch
)
