package picture

import (
	"fmt"
	"strconv"

	"adjutant/rules/dice"
)

// DiceSpreads draws each spread as bars, with a mark where fair dice would put each one.
func DiceSpreads(title string, spreads []dice.Spread) Drawing {
	const width, margin, head, panel, tallest = 900.0, 30.0, 130.0, 340.0, 210.0
	const ink, bar colour = "#1c1c1c", "#9dbbd8"
	d := Drawing{Name: "dice", Width: width, Height: int(head + panel*float64(len(spreads))), Paper: "#ffffff"}
	heading, label := lettering{Size: 36, Bold: true, Ink: ink}, lettering{Size: 26, Ink: ink}
	fair := pen{Stroke: ink, Width: 4}
	d.write(heading, point{margin, 42}, heading.fit(title, width-2*margin))
	d.box(pen{Fill: bar}, margin, 84, 44, 26)
	d.write(label, point{margin + 56, 97}, "rolled")
	d.line(fair, point{margin + 170, 97}, point{margin + 214, 97})
	d.write(label, point{margin + 226, 97}, "expected of fair dice")
	for n, s := range spreads {
		top, count := head+panel*float64(n), float64(s.Count())
		floor, step := top+panel-50, (width-2*margin)/float64(len(s.Seen))
		d.write(lettering{Size: 28, Bold: true, Ink: ink}, point{margin, top + 20}, fmt.Sprintf("%s, %d rolled", s.Name, s.Count()))
		most := 0.0
		for i, seen := range s.Seen {
			most = max(most, float64(seen), s.Chance[i]*count)
		}
		figure := lettering{Size: 24, Ink: ink, Anchor: centred}
		for i, seen := range s.Seen {
			left, height, expected := margin+step*float64(i), tallest*float64(seen)/most, tallest*s.Chance[i]*count/most
			d.box(pen{Fill: bar}, left+6, floor-height, step-12, height)
			d.line(fair, point{left + 2, floor - expected}, point{left + step - 2, floor - expected})
			if text := strconv.Itoa(seen); figure.width(text) < step {
				d.write(figure, point{left + step/2, floor - max(height, expected) - 18}, text)
			}
			d.write(lettering{Size: 26, Bold: true, Ink: ink, Anchor: centred}, point{left + step/2, floor + 22}, strconv.Itoa(s.Lowest+i))
		}
		d.line(pen{Stroke: "#888888", Width: 2}, point{margin, floor}, point{width - margin, floor})
	}
	return d
}
