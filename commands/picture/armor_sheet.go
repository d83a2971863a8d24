package picture

import (
	"cmp"
	"fmt"
	"strconv"

	"adjutant/rules/centurion/armor"
)

// ArmorSheet is a Centurion vehicle, box by box.
type ArmorSheet struct {
	Title string
	Hull  armor.Hull
	// Shields are in the order of armor.Sides.
	Shields [6]int
	Charts  armor.Charts
}

const (
	armorBoxWidth   = 45.0
	armorGridWidth  = armorBoxWidth * armor.Columns
	armorPlateRow   = 26.0
	armorInsideRow  = 38.0
	armorTallestRun = 12 * armorPlateRow

	armorPlate colour = "#9dc0e6"
	armorInner colour = "#f6ecd2"
	armorLost  colour = "#3a1512"
)

// Drawing lays out the six sections in pairs, each with its outermost armor at the top.
func (a ArmorSheet) Drawing() Drawing {
	d := Drawing{Name: "armor-sheet", Width: sheetWidth, Paper: sheetWhite}
	title := lettering{Size: 46, Bold: true, Ink: sheetWhite}
	d.box(pen{Fill: sheetInk}, 0, 0, sheetWidth, 84)
	d.write(title, point{sheetMargin, 42}, title.fit(a.Title, sheetRoom))
	y := 96.0
	for _, pair := range [][2]int{{0, 4}, {1, 2}, {3, 5}} {
		left := a.section(&d, pair[0], point{sheetMargin, y})
		right := a.section(&d, pair[1], point{sheetWidth - sheetMargin - armorGridWidth, y})
		y = max(left, right) + 2*sheetGap
	}
	const key = "Blue is armor, and dark boxes are lost. Hits come from the top."
	d.write(lettering{Size: 28, Ink: sheetFaint}, point{sheetMargin, y + 10}, key)
	if len(a.Charts.Interiors) < len(armor.Sides()) {
		y += sheetRow
		d.write(lettering{Size: 28, Ink: sheetFaint}, point{sheetMargin, y + 10}, "The layout of the inner boxes is a house figure.")
	}
	d.Height = int(y + 2*sheetMargin)
	return d
}

// section draws one side from its top left corner, and returns the height of its bottom.
func (a ArmorSheet) section(d *Drawing, index int, corner point) float64 {
	side, s := armor.Sides()[index], &a.Hull[index]
	x, y := corner[0], corner[1]+20
	d.write(lettering{Size: 32, Bold: true, Ink: sheetInk}, point{x, y}, fmt.Sprintf("%s %d/%d", side, s.Left(), s.Points))
	if shield := a.Shields[index]; shield > 0 {
		d.write(lettering{Size: 28, Ink: sheetArmor, Anchor: flushRight}, point{x + armorGridWidth, y}, fmt.Sprint("shield ", shield))
	}
	for column := range armor.Columns {
		middle := point{x + (float64(column)+0.5)*armorBoxWidth, y + 36}
		d.write(lettering{Size: 24, Ink: sheetFaint, Anchor: centred}, middle, strconv.Itoa(column+1))
	}
	y += 52
	height := min(armorPlateRow, armorTallestRun/float64(max(1, s.Rows())))
	for row := range s.Rows() {
		armorRow(d, s.Built(row), s.Intact(row), armorPlate, point{x, y}, height)
		y += height
	}
	for row, line := range a.Charts.Interior(side) {
		intact := s.Intact(s.Rows() + row)
		armorRow(d, ^armor.Row(0), intact, armorInner, point{x, y}, armorInsideRow)
		nameParts(d, line, intact, point{x, y})
		y += armorInsideRow
	}
	d.box(pen{Fill: sheetHarm}, x, y, armorGridWidth, 32)
	d.write(lettering{Size: 26, Bold: true, Ink: sheetWhite, Anchor: centred}, point{x + armorGridWidth/2, y + 16}, "destroyed")
	return y + 32
}

func armorRow(d *Drawing, built, intact armor.Row, fill colour, corner point, height float64) {
	for column := range armor.Columns {
		paint := pen{Fill: fill, Stroke: sheetWhite, Width: min(2, height/4)}
		if !intact.Has(column) {
			paint.Fill = armorLost
		}
		if built.Has(column) {
			d.box(paint, corner[0]+float64(column)*armorBoxWidth, corner[1], armorBoxWidth, height)
		}
	}
}

// nameParts frames each run of a row, and writes its name on a patch that can be read over lost boxes too.
func nameParts(d *Drawing, line armor.Line, intact armor.Row, corner point) {
	short := map[armor.Part]string{
		"ballistic protection": "ballistic", "communications A": "comms A", "communications B": "comms B", "left vane": "vane",
		"right vane": "vane", "powerplant": "power", "power coupling": "coupling", "digging cannon": "digger", "turret": "guns",
		armor.Vital: "vital",
	}
	column := 0
	for _, run := range line.Runs() {
		x, width := corner[0]+float64(column)*armorBoxWidth, float64(run.Boxes)*armorBoxWidth
		name := lettering{Size: 27, Ink: sheetInk, Anchor: centred}
		if run.Part == armor.Vital {
			name.Ink, name.Bold = sheetHarm, true
		}
		text := name.fit(cmp.Or(short[run.Part], string(run.Part)), width-4)
		boxes := armor.Row(1<<min(max(run.Boxes, 0), armor.Columns)-1) << max(column, 0)
		if intact&boxes != boxes {
			d.box(pen{Fill: armorInner}, x+(width-name.width(text))/2-2, corner[1]+8, name.width(text)+4, armorInsideRow-14)
		}
		d.box(pen{Stroke: sheetBone, Width: 2}, x, corner[1], width, armorInsideRow)
		d.write(name, point{x + width/2, corner[1] + armorInsideRow/2}, text)
		column += run.Boxes
	}
}
