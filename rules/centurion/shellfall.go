package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics"
	"adjutant/rules/words"
)

// scatterDie gives the inches by which a round misses. The rules give no figure, so this is the house's.
const scatterDie = 6

// fall brings a round down on the bot's table, where it catches whoever is really there.
func (d *damage) fall(i impact) {
	g := d.game
	fell := RoundFell{Blast: i.Blast}
	if i.Scattered {
		scatter := table.RollScatter(i.Point, scatterDie, d.roll.For("%s from %s", i.Blast, i.By))
		i.Point, fell.Scatter = scatter.Lands, scatter.Length
	}
	fell.Point = i.Point
	if g.Layout.Holds(i.Point) {
		fell.At = g.square(i.Point)
	}
	d.report.Add(fell)
	g.Falling = append(g.Falling, i.Point)
	d.scar(i)
	for _, p := range d.within(i) {
		d.catch(i, p, inchesBetween(i.Point, p.At))
	}
}

// footprint is the ground that a round covers. A line of smoke lies across the firer's front, and a stick of bombs along its path.
func (d *damage) footprint(i impact) table.Shape {
	const half = 3 * table.Inch
	by := d.piece(i.By)
	switch i.Round {
	case smokeLine:
		across := tactics.Homeward(d.b, by.Side).Turn(90)
		return table.Strip(i.Point.Step(across, -half), i.Point.Step(across, half), table.Inch)
	case admBox, amaPath:
		return table.Strip(i.Point.Step(by.Heading, -half), i.Point.Step(by.Heading, half), 2*table.Inch)
	}
	return table.Circle(i.Point, max(table.Inch*3/4, table.Distance(i.radius())*table.Inch))
}

// scar leaves on the ground what a round leaves: smoke, a crater, rubble or mines.
func (d *damage) scar(i impact) {
	g, area := d.game, d.footprint(i)
	switch i.Round {
	case smoke, smokeLine:
		g.Layout = g.Layout.With(table.Cloud(area, smokeLasts(d.b)))
	case cratering, nuclear:
		g.Layout = g.Layout.With(table.Hole(i.Point, table.Inch*3/4))
	case hafeI:
		if g.Layout.Ground(i.Point).Kind.IsWoods() {
			g.Layout = g.Layout.With(table.Feature{Kind: table.Rubble, Shape: area})
		}
	case adm, admBox:
		field := minefield{At: g.square(i.Point), Area: area, Kind: tvlgMines, Side: d.piece(i.By).Side, Known: true}
		g.Minefields = append(g.Minefields, field)
	case ama, amaPath, ada:
		// It says the same whether or not there are mines, since their owner alone may know.
		var a Account
		cleared := i.clearsMines(0, d.roll.For("%s from %s", i.Blast, i.By), &a)
		a.add(Effect{either(cleared, disablesAnyMines, sparesAnyMines)})
		d.publish(lead{Place: g.square(i.Point)}, a)
		g.Minefields = where(g.Minefields, func(m minefield) bool {
			return !cleared || !m.Area.Holds(i.Point) && !area.Holds(m.Area.Rim(i.Point))
		})
	}
}

// within lists the pieces that a round can touch, the nearest first. A guided round goes for the nearest painted enemy alone.
func (d *damage) within(i impact) []*Piece {
	caught := where(d.everyone(), func(p *Piece) bool {
		distance := inchesBetween(i.Point, p.At)
		switch shields := p.shields(); {
		case !p.Kind.onTable(), d.carrier(p) != nil, among(i.Round, smoke, smokeLine):
			return false
		case among(i.Round, glad, lightGLAD):
			return distance <= i.radius() && p.Kind.vehicle() && p.Turn.Painted && p.Side != d.piece(i.By).Side
		case i.Round == xBurst:
			return distance < xRayToHit+max(*shields.on(turretFacing), *shields.on(sternFacing))
		}
		return distance <= i.radius()
	})
	slices.SortStableFunc(caught, func(a, b *Piece) int { return cmp.Compare(i.Point.To(a.At), i.Point.To(b.At)) })
	if among(i.Round, glad, lightGLAD) {
		return caught[:min(1, len(caught))]
	}
	return caught
}

// observed reports whether any unit of a side has a point in sight.
func (s *scene) observed(side regiment.Role, at table.Point) bool {
	ground := &Piece{At: at, Altitude: napOfEarth}
	return slices.ContainsFunc(s.side(side), func(p *Piece) bool {
		return p.Kind.onTable() && s.carrier(p) == nil && !s.measure(p, ground).blind
	})
}

// seek turns a homing missile that has no lock to the nearest enemy grav vehicle ahead of it, and measures the gap.
func (pl *play) seek(m *seeker) {
	if !m.Locked {
		ahead := where(pl.side(pl.piece(m.Launcher).Side.Opponent()), func(t *Piece) bool {
			return t.Kind == grav && pl.inView(t) && m.At.InArc(m.Heading, hullArc, t.At)
		})
		m.Target, m.Gap = "", 0
		if len(ahead) == 0 {
			return
		}
		m.Target = slices.MinFunc(ahead, func(a, b *Piece) int { return cmp.Compare(m.At.To(a.At), m.At.To(b.At)) }).Tag
	}
	m.Gap = inchesBetween(m.At, pl.piece(m.Target).At)
}

// RoundFell is where a round comes down on the bot's table.
type RoundFell struct {
	Blast Blast       `json:"blast"`
	Point table.Point `json:"point"`
	// At is its square, or empty if it is off the table.
	At      string         `json:"at,omitempty"`
	Scatter table.Distance `json:"scatter,omitempty"`
}

// Kind implements rules.Fact.
func (RoundFell) Kind() rules.FactKind { return "centurion.round-fell" }

// Words implements rules.Fact.
func (f RoundFell) Words(rules.Names) words.Text {
	wide := only(f.Scatter > 0, fmt.Sprintf(", %s wide", f.Scatter))
	return words.Plain("%s comes down %s%s.", capitalised(f.Blast.String()), either(f.At == "", "off the table", "in "+f.At), wide)
}
