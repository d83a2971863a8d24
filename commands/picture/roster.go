package picture

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules/unit"
)

// Roster is a force as its cards show it.
type Roster struct {
	Title, Subtitle string
	Lances          []RosterLance
}

// RosterLance is a headed block of units.
type RosterLance struct {
	Heading string
	Rows    []RosterRow
}

// RosterRow is one unit. Its role may be unknown. Marks, if any, take a line of their own.
type RosterRow struct {
	Tag, Name, Weight, Pilot, Skills, Value, Role, Marks string
	Class                                                unit.Class
}

const (
	rosterWidth  = 900
	rosterMargin = 24
	// rosterMostCards leaves room among a message's ten files for the rolls and the text.
	rosterMostCards = 5

	rosterInk   colour = "#1c2330"
	rosterFaint colour = "#566072"
	rosterMark  colour = "#8a4308"
	rosterPaper colour = "#ffffff"
	rosterBand  colour = "#e3e8f0"
)

// Cards draws a card for each company, or for every few if the force is large.
// A company with a few squads attached still takes one.
func (r Roster) Cards() []Drawing {
	const company, longestBlock, mostOnOne = 3, 6, 16
	var blocks []RosterLance
	units := 0
	for _, l := range r.Lances {
		units += len(l.Rows)
		for rows := range slices.Chunk(l.Rows, longestBlock) {
			blocks = append(blocks, RosterLance{Heading: l.Heading, Rows: rows})
		}
	}
	companies := 1 + max(0, len(blocks)-1)/(company*rosterMostCards)
	if units <= mostOnOne {
		companies = mostOnOne
	}
	pages := slices.Collect(slices.Chunk(blocks, company*companies))
	cards := make([]Drawing, len(pages))
	for i, page := range pages {
		name, number := "roster", ""
		if len(pages) > 1 {
			name, number = fmt.Sprintf("roster-%d", i+1), fmt.Sprintf("%d of %d", i+1, len(pages))
		}
		cards[i] = r.card(name, number, page)
	}
	return cards
}

const rosterHeadingHeight = 52

func (row RosterRow) height() int {
	if row.Marks != "" {
		return 120
	}
	return 88
}

func (r Roster) card(name, number string, lances []RosterLance) Drawing {
	const room, banner = rosterWidth - 2*rosterMargin, 116
	d := Drawing{Name: name, Width: rosterWidth, Height: banner, Paper: rosterPaper}
	title, small := lettering{Size: 38, Bold: true, Ink: rosterPaper}, lettering{Size: 24, Ink: rosterBand}
	d.box(pen{Fill: rosterInk}, 0, 0, rosterWidth, banner)
	d.write(title, point{rosterMargin, 40}, title.fit(r.Title, room-small.width(number+" ")))
	d.write(small, point{rosterMargin, 86}, small.fit(r.Subtitle, room))
	small.Anchor = flushRight
	d.write(small, point{rosterWidth - rosterMargin, 40}, number)
	for _, l := range lances {
		heading := lettering{Size: 26, Bold: true, Ink: rosterInk}
		d.box(pen{Fill: rosterBand}, 0, float64(d.Height), rosterWidth, rosterHeadingHeight)
		d.write(heading, point{rosterMargin, float64(d.Height + rosterHeadingHeight/2)}, heading.fit(l.Heading, room))
		d.Height += rosterHeadingHeight
		for _, row := range l.Rows {
			row.draw(&d, float64(d.Height))
			d.Height += row.height()
		}
	}
	return d
}

func (row RosterRow) draw(d *Drawing, top float64) {
	const left, right, badge = 124, rosterWidth - rosterMargin, 84
	byClass := map[unit.Class]colour{unit.Light: "#2c7a4b", unit.Medium: "#2463a8", unit.Heavy: "#9a5b00", unit.Assault: "#a82c2c"}
	d.box(pen{Fill: byClass[row.Class]}, rosterMargin, top+14, badge, 60)
	d.write(lettering{Size: 28, Bold: true, Ink: rosterPaper, Anchor: centred}, point{rosterMargin + badge/2, top + 44}, row.Tag)
	line := func(y float64, main lettering, text string, side lettering, aside string) {
		side.Anchor = flushRight
		d.write(main, point{left, top + y}, main.fit(text, right-left-side.width(aside+"  ")))
		d.write(side, point{right, top + y}, aside)
	}
	faint := lettering{Size: 25, Ink: rosterFaint}
	line(27, lettering{Size: 29, Bold: true, Ink: rosterInk}, row.Name, faint, strings.TrimPrefix(row.Role+" · "+row.Weight, " · "))
	worth := strings.TrimPrefix(row.Value+" · "+row.Skills, " · ")
	line(63, lettering{Size: 26, Ink: rosterInk}, row.Pilot, lettering{Size: 28, Bold: true, Ink: rosterInk}, worth)
	line(97, lettering{Size: 24, Ink: rosterMark}, row.Marks, faint, "")
	bottom := top + float64(row.height())
	d.line(pen{Stroke: rosterBand, Width: 2}, point{0, bottom}, point{rosterWidth, bottom})
}
