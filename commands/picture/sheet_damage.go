package picture

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules/unit"
)

// sheetPlan arranges a unit's locations as they lie, in rows of cells. An empty cell stays blank.
func sheetPlan(d *unit.Design) [][]unit.Location {
	switch d.Kind {
	case unit.Mech:
		return [][]unit.Location{
			{unit.LeftArm, unit.Head, unit.RightArm},
			{unit.LeftTorso, unit.CenterTorso, unit.RightTorso},
			{unit.LeftLeg, "", unit.RightLeg},
		}
	case unit.Vehicle:
		return [][]unit.Location{{"", unit.Front}, {unit.LeftSide, unit.Turret, unit.RightSide}, {"", unit.Rear}}
	case unit.VTOL:
		return [][]unit.Location{{"", unit.Front, unit.Turret}, {unit.LeftSide, unit.Rotor, unit.RightSide}, {"", unit.Rear}}
	}
	var places []unit.Location
	for _, s := range d.Sections {
		places = append(places, s.Location)
	}
	return slices.Collect(slices.Chunk(places, 3))
}

const sheetCell = (sheetRoom - 2*sheetGap) / 3

func sheetColumn(i int) float64 { return sheetMargin + float64(i)*(sheetCell+sheetGap) }

// sheetGauge is a count of points, left and at full strength.
type sheetGauge struct {
	name       string
	left, full int
	ink        colour
}

func (p *sheetPage) gauges(l unit.Location) []sheetGauge {
	d, s := p.Design, p.Design.Section(l)
	armor := sheetGauge{"Armor", p.Damage.ArmorLeft(d, l, false), s.Armor, sheetArmor}
	inside := sheetGauge{"Structure", p.Damage.StructureLeft(d, l), s.Structure, sheetBone}
	switch {
	case d.Kind == unit.Infantry:
		inside.name = "Troopers"
		return []sheetGauge{inside}
	case d.Kind == unit.BattleArmor:
		inside.name = "Trooper"
	case l.IsTorso():
		return []sheetGauge{armor, {"Rear", p.Damage.ArmorLeft(d, l, true), s.Rear, sheetArmor}, inside}
	}
	return []sheetGauge{armor, inside}
}

func (p *sheetPage) protection() {
	const title, gauge = 44.0, 50.0
	heading := "Armor and structure"
	if p.Design.Kind.IsTroops() {
		heading = "Strength"
	}
	y := p.heading(heading)
	left := fmt.Sprintf("%d%% left", p.Damage.Health(p.Design))
	p.page.write(lettering{Size: 28, Ink: sheetInk, Anchor: flushRight}, point{sheetWidth - sheetMargin, y}, left)
	for _, row := range sheetPlan(p.Design) {
		tallest := 0.0
		for i, l := range row {
			if p.Design.Section(l).Structure == 0 {
				continue
			}
			x, gauges := sheetColumn(i), p.gauges(l)
			height := title + gauge*float64(len(gauges)) + 6
			p.panel(l, x, height)
			for n, g := range gauges {
				p.gauge(g, x+sheetGap, p.y+title+gauge*float64(n))
			}
			tallest = max(tallest, height)
		}
		p.y += tallest + sheetGap
	}
	p.y -= sheetGap
}

// panel draws a location's box and name. A destroyed one is marked so.
func (p *sheetPage) panel(l unit.Location, x, height float64) {
	frame, name := pen{Fill: sheetPanel}, lettering{Size: 26, Bold: true, Ink: sheetInk}
	lost := p.Damage.Lost(p.Design, l)
	if lost {
		frame, name.Ink = pen{Fill: sheetWound, Stroke: sheetHarm, Width: 3}, sheetHarm
	}
	p.page.box(frame, x, p.y, sheetCell, height)
	p.page.write(name, point{x + sheetGap, p.y + 24}, sheetCapital(p.Design.Place(l)))
	name.Anchor = flushRight
	if lost {
		p.page.write(name, point{x + sheetCell - sheetGap, p.y + 24}, "LOST")
	}
}

func (p *sheetPage) gauge(g sheetGauge, x, y float64) {
	const width = sheetCell - 2*sheetGap
	figure, text := lettering{Size: 28, Bold: true, Ink: sheetInk, Anchor: flushRight}, fmt.Sprint(g.full)
	if g.left < g.full {
		figure.Ink, text = sheetHarm, fmt.Sprintf("%d of %d", g.left, g.full)
	}
	p.page.write(lettering{Size: 26, Ink: sheetFaint}, point{x, y + 14}, g.name)
	p.page.write(figure, point{x + width, y + 14}, text)
	p.page.box(pen{Fill: sheetWhite, Stroke: sheetRule, Width: 1}, x, y+31, width, 10)
	if g.left > 0 {
		p.page.box(pen{Fill: g.ink}, x, y+31, width*float64(g.left)/float64(g.full), 10)
	}
}

// criticals lists each location's slots, numbered as on paper and leaving out the empty ones.
func (p *sheetPage) criticals() {
	const title, line = 44.0, 32.0
	p.heading("Critical slots")
	for _, row := range sheetPlan(p.Design) {
		rows := 0
		for _, l := range row {
			rows = max(rows, len(p.filledSlots(l)))
		}
		height := title + line*float64(rows) + 6
		for i, l := range row {
			if l == "" {
				continue
			}
			p.panel(l, sheetColumn(i), height)
			for at, n := range p.filledSlots(l) {
				p.slot(l, n, point{sheetColumn(i), p.y + title + line*(float64(at)+0.5)})
			}
		}
		p.y += height + sheetGap
	}
	p.y -= sheetGap
}

func (p *sheetPage) filledSlots(l unit.Location) []int {
	var filled []int
	for n, slot := range p.Design.Section(l).Slots {
		if slot.Kind != unit.SlotEmpty {
			filled = append(filled, n)
		}
	}
	return filled
}

func (p *sheetPage) slot(l unit.Location, n int, at point) {
	const indent = 42.0
	d := p.Design
	slot := d.Section(l).Slots[n]
	ink := lettering{Size: 26, Ink: sheetInk}
	hit := p.Damage.SlotHit(d, l, n)
	if hit {
		ink.Ink = sheetHarm
	} else if !slot.Hittable() {
		ink.Ink = sheetFaint
	}
	name := strings.NewReplacer(" actuator", "", "Clan ", "", "Medium", "Med.", "Anti-Missile System", "AMS", "Machine Gun ammo", "MG ammo",
		"Gauss Rifle ammo", "Gauss ammo", "Triple-Strength Myomer", "TSM").Replace(d.SlotName(slot))
	if slot.Kind == unit.SlotAmmo {
		name = fmt.Sprintf("%s (%d)", name, p.Damage.Ammo(d, slot.Index).Rounds)
		if ink.width(name) > sheetCell-indent {
			name = strings.Replace(name, " ammo", "", 1)
		}
	}
	p.page.write(lettering{Size: 24, Ink: sheetFaint, Anchor: flushRight}, point{at[0] + indent - 8, at[1]}, fmt.Sprint(n+1))
	width := p.snug(ink, point{at[0] + indent, at[1]}, sheetCapital(name), sheetCell-indent-4)
	if hit {
		p.page.line(pen{Stroke: sheetHarm, Width: 3}, point{at[0] + 6, at[1]}, point{at[0] + indent + width, at[1]})
	}
}
