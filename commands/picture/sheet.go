package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"adjutant/rules/battlevalue"
	"adjutant/rules/combat"
	"adjutant/rules/price"
	"adjutant/rules/unit"
)

// RecordSheet is one unit as it stands. Only the design is required.
type RecordSheet struct {
	Design *unit.Design
	Damage unit.Damage
	// Title replaces the design's name, as "A1 Nightstar NSR-9J" does for a unit in a force.
	Title string
	// Pilot is a line such as "Ann Fox, Gunnery 3, Piloting 4".
	Pilot           string
	PilotHits, Heat int
	// Status lists what else holds now: "prone", "shut down", "AC/5 jammed".
	Status []string
}

const (
	sheetWidth  = 1000.0
	sheetMargin = 24.0
	sheetRoom   = sheetWidth - 2*sheetMargin
	sheetRow    = 38.0
	sheetGap    = 12.0
)

// Whatever colour says, a strike, a cross or a figure says too.
const (
	sheetInk   colour = "#1b1f24"
	sheetFaint colour = "#666d76"
	sheetRule  colour = "#c3c8cf"
	sheetPanel colour = "#eef0f3"
	sheetArmor colour = "#2f6fb3"
	sheetBone  colour = "#8a6a1f"
	sheetHarm  colour = "#b3261e"
	sheetWound colour = "#fbe3e0"
	sheetWhite colour = "#ffffff"
)

// sheetPage is a record sheet being drawn from the top down.
type sheetPage struct {
	RecordSheet
	page *Drawing
	y    float64
}

// Drawing lays the sheet out.
func (r RecordSheet) Drawing() Drawing {
	d := r.Design
	p := sheetPage{RecordSheet: r, page: &Drawing{Name: "record-sheet", Width: sheetWidth, Paper: sheetWhite}}
	p.banner()
	p.protection()
	if d.Kind == unit.Mech {
		p.heatScale()
	}
	p.list("Critical damage", sheetHarm, r.Damage.Vehicle.Faults())
	p.weapons()
	p.list("Ammunition", sheetInk, r.Damage.AmmoLines(d))
	p.list("Equipment", sheetInk, r.Damage.GearLines(d))
	p.list("Not automated", sheetInk, d.UnmodelledLines())
	if d.Kind == unit.Mech {
		p.criticals()
	}
	p.page.Height = int(p.y + sheetMargin)
	return *p.page
}

func (p *sheetPage) banner() {
	d := p.Design
	title := lettering{Size: 46, Bold: true, Ink: sheetWhite}
	name := cmp.Or(p.Title, d.Name())
	title.Size = max(30, min(title.Size, float64(int(title.Size*sheetRoom/title.width(name)))))
	p.page.box(pen{Fill: sheetInk}, 0, 0, sheetWidth, 84)
	p.page.write(title, point{sheetMargin, 42}, title.fit(name, sheetRoom))
	p.y = 96
	body, alarm := lettering{Size: 28, Ink: sheetInk}, lettering{Size: 28, Bold: true, Ink: sheetHarm}
	if d.Training {
		// Above the figures, which may be a stand-in's and not those of the unit in the title.
		p.paragraph(lettering{Size: 28, Bold: true, Ink: sheetInk}, "Figures of the training design "+d.Name())
	}
	p.paragraph(body, d.Summary()+" · "+string(d.Role()))
	p.paragraph(body, p.value()+" · "+price.Of(d).String())
	p.paragraph(body, d.Vitals())
	p.paragraph(body, p.Pilot)
	status := slices.Clone(p.Status)
	if p.PilotHits > 0 {
		status = slices.Insert(status, 0, fmt.Sprintf("Pilot hits: %d of 6", p.PilotHits))
	}
	if why := p.Damage.Destroyed(d); why != "" {
		status = slices.Insert(status, 0, "OUT OF ACTION: "+string(why))
	}
	p.paragraph(alarm, strings.Join(status, " · "))
}

// value reads "BV 1,897", or for a damaged unit "BV 1,897, now BV 1,420".
func (p *sheetPage) value() string {
	fresh, left := battlevalue.Of(p.Design), battlevalue.Left(p.Design, p.Damage)
	if left == fresh {
		return fresh.String()
	}
	return fmt.Sprintf("%s, now %s", fresh, left)
}

// paragraph sets text over as many lines as it needs.
func (p *sheetPage) paragraph(l lettering, text string) {
	for words := strings.Fields(text); len(words) > 0; p.y += sheetRow {
		n := len(words)
		for n > 1 && l.width(strings.Join(words[:n], " ")) > sheetRoom {
			n--
		}
		p.page.write(l, point{sheetMargin, p.y + sheetRow/2}, l.fit(strings.Join(words[:n], " "), sheetRoom))
		words = words[n:]
	}
}

// heading returns the height at which its words are set.
func (p *sheetPage) heading(text string) float64 {
	p.y += sheetGap + sheetRow
	p.page.write(lettering{Size: 30, Bold: true, Ink: sheetInk}, point{sheetMargin, p.y - 16}, text)
	p.page.line(pen{Stroke: sheetInk, Width: 2}, point{sheetMargin, p.y + 4}, point{sheetWidth - sheetMargin, p.y + 4})
	p.y += sheetGap
	return p.y - sheetGap - 16
}

// list sets lines in two columns, or one if any is too long for that.
func (p *sheetPage) list(heading string, ink colour, lines []string) {
	if len(lines) == 0 {
		return
	}
	p.heading(heading)
	l := lettering{Size: 28, Ink: ink}
	if slices.ContainsFunc(lines, func(line string) bool { return l.width(line) > sheetRoom/2-sheetGap }) {
		for _, line := range lines {
			p.paragraph(l, line)
		}
		return
	}
	for pair := range slices.Chunk(lines, 2) {
		for i, line := range pair {
			p.page.write(l, point{sheetMargin + float64(i)*sheetRoom/2, p.y + sheetRow/2}, line)
		}
		p.y += sheetRow
	}
}

func (p *sheetPage) heatScale() {
	const top, step = 30, sheetRoom / 30
	y := p.heading(fmt.Sprintf("Heat %d", p.Heat))
	p.page.write(lettering{Size: 28, Ink: sheetInk, Anchor: flushRight}, point{sheetWidth - sheetMargin, y},
		fmt.Sprintf("sinks remove %d a turn", p.Damage.Cooling(p.Design)))
	for level := 1; level <= top; level++ {
		x, cell := sheetMargin+float64(level-1)*step, pen{Fill: sheetPanel, Stroke: sheetRule, Width: 1}
		if level <= p.Heat {
			cell.Fill = sheetHarm
		}
		p.page.box(cell, x, p.y+4, step, 26)
		if level%5 == 0 {
			p.page.write(lettering{Size: 24, Ink: sheetFaint, Anchor: centred}, point{x + step/2, p.y + 50}, fmt.Sprint(level))
		}
	}
	p.y += 62
}

func (p *sheetPage) weapons() {
	d := p.Design
	if len(d.Weapons) == 0 {
		return
	}
	columns := []float64{500, 585, 700, 812, 908}
	cells := func(l lettering, y float64, texts ...string) {
		l.Anchor = centred
		for i, text := range texts {
			p.page.write(l, point{columns[i], y}, text)
		}
	}
	cells(lettering{Size: 24, Ink: sheetFaint}, p.heading("Weapons"), "At", "Heat", "Damage", "Min", "Range")
	for i, m := range d.Weapons {
		w := m.Weapon()
		l, y := lettering{Size: 28, Ink: sheetInk}, p.y+sheetRow/2
		if !p.Damage.WeaponWorks(d, i) {
			l.Ink = sheetHarm
			p.page.line(pen{Stroke: sheetHarm, Width: 2}, point{sheetMargin, y}, point{sheetWidth - sheetMargin, y})
		}
		p.snug(l, point{sheetMargin, y}, combat.GunLabel(i, m.Label()), 440)
		cells(l, y, sheetInitials(d, m.Location), sheetFigure(w.Heat, d.Kind == unit.Mech),
			w.DamageText(), sheetFigure(w.Min, true), w.RangeText())
		p.y += sheetRow
	}
}

// snug sets text a little smaller before it resorts to cutting it.
func (p *sheetPage) snug(l lettering, at point, text string, room float64) (width float64) {
	if l.width(text) > room {
		l.Size = 24
	}
	text = l.fit(text, room)
	p.page.write(l, at, text)
	return l.width(text)
}

func sheetFigure(n int, applies bool) string {
	if n == 0 || !applies {
		return "–"
	}
	return fmt.Sprint(n)
}

// sheetInitials shortens a location for a narrow column: "RA", "Turret".
func sheetInitials(d *unit.Design, l unit.Location) string {
	words := strings.Fields(d.Place(l))
	switch {
	case l == unit.Troops:
		return "–"
	case l == unit.Head:
		return "HD"
	case d.Kind != unit.Mech:
		return sheetCapital(words[0])
	}
	for i, word := range words {
		words[i] = word[:1]
	}
	return strings.ToUpper(strings.Join(words, ""))
}

func sheetCapital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
