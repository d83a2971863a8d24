package chronicle

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

// MostSeries is as many lines as a chart can tell apart.
const MostSeries = 8

// Chart shows balances month by month.
type Chart struct {
	Title    string
	From, To campaign.Date
	Series   []Series
	// Omitted, if set, says that there are more accounts than lines.
	Omitted string
}

// Series is one account's changes, oldest first.
type Series struct {
	Name    string
	Changes []Change
}

// Change is what one month added to a balance.
type Change struct {
	Date   campaign.Date
	Amount int64
}

// The plot's edges within a chart of 360 by 200, and the most points on a line.
const (
	plotLeft, plotRight = 46.0, 352.0
	plotTop, plotBottom = 10.0, 176.0
	mostPoints          = 240
)

// Plot is a chart in the picture's own measures.
type Plot struct {
	Ticks []Tick
	Lines []PlotLine
}

// Tick is a level marked on the left.
type Tick struct {
	Y     string
	Label string
}

// PlotLine is a series as it is drawn, with its last balance.
type PlotLine struct {
	Name, Points, Balance string
}

// balances gives the series' balance at each of so many evenly spread months.
func (c Chart) balances(s Series, points int) []int64 {
	months := c.To.MonthsSince(c.From)
	changes := s.Changes
	all := make([]int64, points)
	balance := int64(0)
	for i := range all {
		for ; len(changes) > 0 && changes[0].Date.MonthsSince(c.From) <= i*months/(points-1); changes = changes[1:] {
			balance += changes[0].Amount
		}
		all[i] = balance
	}
	return all
}

// Plot scales the chart to round levels that take in every balance, and 0.
func (c Chart) Plot() Plot {
	points := min(max(c.To.MonthsSince(c.From)+1, 2), mostPoints)
	balances := make([][]int64, len(c.Series))
	low, high := 0.0, 1.0
	for i, s := range c.Series {
		balances[i] = c.balances(s, points)
		for _, balance := range balances[i] {
			low, high = min(low, float64(balance)), max(high, float64(balance))
		}
	}
	step := roundStep(high - low)
	low, high = math.Floor(low/step)*step, math.Ceil(high/step)*step
	y := func(level float64) string {
		return fmt.Sprintf("%.1f", plotBottom-(level-low)/(high-low)*(plotBottom-plotTop))
	}
	var plot Plot
	for level := low; level <= high; level += step {
		plot.Ticks = append(plot.Ticks, Tick{Y: y(level), Label: shortNumber(level)})
	}
	for i := range c.Series {
		name, first := c.sharing(balances, i)
		if !first {
			continue
		}
		at := make([]string, points)
		for n, balance := range balances[i] {
			at[n] = fmt.Sprintf("%.1f,%s", plotLeft+(plotRight-plotLeft)*float64(n)/float64(points-1), y(float64(balance)))
		}
		last := message.NewPrinter(language.English).Sprint(balances[i][points-1])
		plot.Lines = append(plot.Lines, PlotLine{Name: name, Points: strings.Join(at, " "), Balance: last})
	}
	return plot
}

// sharing names the accounts that run exactly as the i-th does, and reports whether it is
// the first of them. They share a line, as each would hide the one before.
func (c Chart) sharing(balances [][]int64, i int) (name string, first bool) {
	var alike []string
	for n, s := range c.Series {
		if slices.Equal(balances[n], balances[i]) {
			first = first || n == i && len(alike) == 0
			alike = append(alike, s.Name)
		}
	}
	name = rules.AllOf(alike)
	if len(alike) > 1 {
		name += " (each)"
	}
	return name, first
}

// roundStep is the least of 1, 2, 5, 10, 20 and so on that crosses a span in five steps.
func roundStep(span float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if span <= 5*step {
				return step
			}
		}
	}
}

// shortNumber writes 1,500,000 as "1.5M".
func shortNumber(n float64) string {
	suffixes := []string{"", "k", "M", "B", "T"}
	for ; math.Abs(n) >= 1000 && len(suffixes) > 1; suffixes = suffixes[1:] {
		n /= 1000
	}
	return fmt.Sprintf("%.4g%s", n, suffixes[0])
}
