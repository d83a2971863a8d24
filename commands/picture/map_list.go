package picture

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules/unit"
)

// mostListed is how many units of a side get a row. More would make the picture too tall for a phone.
const mostListed = 6

// column lists the units of the first or the second side.
func (m Map) column(side int) []Counter {
	return slices.DeleteFunc(slices.Clone(m.Counters), func(c Counter) bool { return c.Planned || c.Light != (side == 1) })
}

// listRows is 0 for a map that has no list.
func (m Map) listRows() int {
	if !m.Listed {
		return 0
	}
	if rows := max(len(m.column(0)), len(m.column(1))); rows <= mostListed {
		return rows
	}
	return 0
}

// drawList gives each side a column with a row for each unit, and says where they end.
func (s *mapSheet) drawList() (bottom float64) {
	const heading, row = 48.0, 68.0
	rows := s.listRows()
	if rows == 0 {
		return 0
	}
	width, height := (float64(s.Width)-3*mapMargin)/2, heading+row*float64(rows)+6
	for i := range s.Sides {
		left := mapMargin + float64(i)*(width+mapMargin)
		name := lettering{Size: 28, Bold: true, Ink: [...]colour{mapWhite, mapInk}[i]}
		s.box(pen{Fill: mapWhite, Stroke: gridInk, Width: 1}, left, mapMargin, width, height)
		s.box(pen{Fill: [...]colour{darkSide, paleSide}[i]}, left, mapMargin, width, heading-6)
		s.write(name, point{left + 12, mapMargin + heading/2 - 3}, name.fit(s.Sides[i], width-24))
		for n, c := range s.column(i) {
			s.drawRow(c, point{left, mapMargin + heading + row*(float64(n)+0.5)}, width)
		}
	}
	return mapMargin + height
}

// drawRow has a unit's name and weight, and under them its damage, its heat and its targets.
func (s *mapSheet) drawRow(c Counter, at point, width float64) {
	const faint colour = "#62666c"
	tag := lettering{Size: 26, Bold: true, Anchor: centred}
	tag.Ink = s.drawBody(placed{c, at.plus(40, 0), 1})
	s.write(tag, at.plus(40, 0), c.Tag)
	name := lettering{Size: 27, Bold: true, Ink: mapInk}
	plain := lettering{Size: 26, Ink: mapInk}
	right := lettering{Size: 26, Ink: faint, Anchor: flushRight}
	weight := weightOf(c)
	s.write(right, at.plus(width-10, -16), weight)
	s.write(name, at.plus(80, -16), name.fit(c.Name, width-100-right.width(weight)))
	if c.Wrecked {
		s.write(lettering{Size: 26, Bold: true, Ink: direHeat}, at.plus(80, 16), "out")
	} else {
		s.drawHealth(c.Hurt, at.plus(80, 7), 80, 18)
		s.write(plain, at.plus(168, 16), fmt.Sprintf("%d%%", 100-c.Hurt))
	}
	if c.Heat > 0 && !c.Wrecked {
		s.drawHeat(at.plus(262, 16), 1.05, c.Heat)
	}
	var targets []string
	for _, shot := range s.Shots {
		if shot.By == c.Tag {
			targets = append(targets, shot.At)
		}
	}
	if right.Ink = mapInk; len(targets) > 0 {
		s.write(right, at.plus(width-10, 16), right.fit("→ "+strings.Join(targets, " "), width-295))
	}
}

func weightOf(c Counter) string {
	switch c.Kind {
	case unit.Infantry:
		return "infantry"
	case unit.BattleArmor:
		return "suits"
	case unit.VTOL:
		return fmt.Sprintf("%d t VTOL", c.Tons)
	}
	if c.Tons == 0 {
		return "" // the game gives its units no weight
	}
	return fmt.Sprintf("%d t", c.Tons)
}

// keyUnits explains whichever marks of the counters this map has. An entry makes room for a symbol before some words.
func (s *mapSheet) keyUnits(entry func(symbolWidth float64, words string) point) {
	unlisted := s.listRows() == 0
	body := func(c Counter, words string) { s.drawBody(placed{c, entry(44, words), 0.52}) }
	has := func(is func(Counter) bool) bool {
		return slices.ContainsFunc(s.Counters, func(c Counter) bool { return is(c) && s.shows(c.At) })
	}
	for i, side := range s.Sides {
		if unlisted && side != "" {
			body(Counter{Light: i == 1}, side)
		}
	}
	if unlisted && has(func(c Counter) bool { return c.Kind.IsVehicle() }) {
		body(Counter{Kind: unit.Vehicle}, "vehicle")
	}
	if unlisted && has(func(c Counter) bool { return c.Kind.IsTroops() }) {
		body(Counter{Kind: unit.Infantry}, "troops")
	}
	if has(func(c Counter) bool { return c.Planned }) {
		body(Counter{Planned: true}, "ordered")
	}
	if unlisted && has(func(c Counter) bool { return c.Wrecked }) {
		s.drawWreck(entry(40, "wreck"))
	}
	if has(func(c Counter) bool { return c.Tons > 0 && !c.Kind.IsTroops() }) {
		const step = 27
		first := entry(4*step+10, "light to assault").plus(-1.5*step, 0)
		for i, class := range unit.Classes() {
			s.drawWeight(first.plus(float64(i)*step, 0), 1, class)
		}
	}
	if has(func(c Counter) bool { return c.Heat > 0 && !c.Wrecked }) {
		s.circle(pen{Fill: hotInk, Stroke: mapInk, Width: 1.5}, entry(38, "heat"), 13)
	}
	if len(s.Shots) > 0 {
		for i, word := range []string{"hit", "miss"} {
			at := entry(72, word)
			s.drawArrow([]point{at.plus(-32, 0), at.plus(32, 0)}, false, i == 0, 1)
		}
	}
}
