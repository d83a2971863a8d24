package picture

import (
	"math"
	"slices"

	"adjutant/rules/table"
)

const pieceRadius = 24.0

// tableBox is the room that a label or a piece takes.
type tableBox struct {
	centre        point
	width, height float64
}

func (b tableBox) overlaps(other tableBox) bool {
	return 2*math.Abs(b.centre[0]-other.centre[0]) < b.width+other.width &&
		2*math.Abs(b.centre[1]-other.centre[1]) < b.height+other.height
}

// room takes the first of some places at which a box covers nothing. If none is free, it gives the first.
func (s *tableSheet) room(width, height float64, places ...point) (at point, free bool) {
	far := s.pixel(s.far)
	onTable := func(p point) point {
		return point{min(max(p[0], tableLeft+width/2), far[0]-width/2), min(max(p[1], tableTop+height/2), far[1]-height/2)}
	}
	for _, p := range places {
		if box := (tableBox{onTable(p), width, height}); !slices.ContainsFunc(s.taken, box.overlaps) {
			s.taken = append(s.taken, box)
			return box.centre, true
		}
	}
	return onTable(places[0]), false
}

// around lists places for a box about a point, the nearest first.
func around(p point, width, height float64) (places []point) {
	for _, gap := range []float64{12, 28, 50, 76} {
		x, y := gap+width/2, gap+height/2
		places = append(places, p.plus(0, y), p.plus(0, -y), p.plus(x, 0), p.plus(-x, 0))
	}
	return places
}

func sidePen(p TablePiece) pen {
	look := pen{Fill: darkSide, Stroke: mapWhite, Width: 2.5}
	if p.Light {
		look = pen{Fill: paleSide, Stroke: mapInk, Width: 2.5}
	}
	switch {
	case p.Planned:
		return pen{Fill: mapWhite, Stroke: planInk, Width: 4}
	case p.Hidden:
		look.Width, look.Dash = 4, 5
	}
	return look
}

func tagLettering(p TablePiece) lettering {
	l := lettering{Size: 25, Bold: true, Ink: mapWhite, Anchor: centred}
	switch {
	case p.Planned:
		l.Ink = planInk
	case p.Light:
		l.Ink = mapInk
	}
	return l
}

func zonePen() pen { return pen{Stroke: planInk, Width: 3, Dash: 12} }

func (s *tableSheet) drawTrails() {
	for _, zone := range s.t.Zones {
		s.polygon(zonePen(), s.pixels(zone)...)
	}
	for _, m := range s.t.Markers {
		if m.Radius > 0 && m.Plain {
			s.circle(pen{Stroke: "#15181c90", Width: 2.5, Dash: 8}, s.pixel(m.At), s.long(m.Radius))
		} else if m.Radius > 0 {
			s.circle(pen{Fill: "#c81e1e20", Stroke: "#c81e1e", Width: 3, Dash: 8}, s.pixel(m.At), s.long(m.Radius))
		}
	}
	for _, p := range s.t.Pieces {
		ink := pen{Stroke: "#7b8088", Width: 3}
		if p.Planned {
			ink = pen{Stroke: planInk, Width: 5}
		}
		if p.Jumped {
			ink.Dash = 10
		}
		if len(p.Trail) > 1 {
			s.line(ink, s.pixels(p.Trail)...)
			s.circle(pen{Fill: ink.Stroke}, s.pixel(p.Trail[0]), 5)
		}
		if p.Velocity > 0 && !p.Wrecked {
			s.drawVelocity(s.pixel(p.At), s.pixel(p.At.Step(p.Heading, p.Velocity)), hexsidesOf(p.Heading))
		}
	}
	for _, l := range s.t.Letters {
		if l.Letter == "" {
			s.circle(pen{Fill: planInk, Stroke: mapWhite, Width: 2}, s.pixel(l.At), 9)
		}
	}
	for _, shot := range s.t.Shots {
		from, to := s.pixel(shot.From), s.pixel(shot.To)
		if length := from.distance(to); length > 2*pieceRadius {
			short := pieceRadius / length
			s.drawArrow([]point{from, to.plus((from[0]-to[0])*short, (from[1]-to[1])*short)}, shot.Light, shot.Hit, 0.8)
		}
	}
}

func hexsidesOf(h table.Heading) float64 { return float64(h) / 60 }

func (s *tableSheet) drawVelocity(from, to point, way float64) {
	ink := pen{Stroke: "#00707a", Width: 3.5}
	s.line(ink, from, to)
	s.line(ink, to.toward(way+2.5, 15), to, to.toward(way-2.5, 15))
}

// drawPieces draws the pieces where they are, and then finds room for all that is written about them.
func (s *tableSheet) drawPieces() {
	pieces := slices.DeleteFunc(slices.Clone(s.t.Pieces), func(p TablePiece) bool { return !s.inView(p.At) })
	for _, p := range pieces {
		if p.Wrecked {
			s.drawWreck(s.pixel(p.At))
		}
	}
	pieces = slices.DeleteFunc(pieces, func(p TablePiece) bool { return p.Wrecked })
	for _, p := range pieces {
		s.drawFigures(p)
	}
	places := make([]point, len(pieces))
	for i, p := range pieces {
		if len(p.Figures) == 0 {
			places[i] = s.drawModel(p)
		}
	}
	for i, p := range pieces {
		if len(p.Figures) > 0 {
			places[i] = s.drawSquadTag(p)
		}
	}
	for _, l := range s.t.Letters {
		if at := s.pixel(l.At); l.Letter != "" && s.inView(l.At) {
			at, _ = s.room(34, 34, append([]point{at}, around(at, 10, 10)...)...)
			s.circle(pen{Fill: planInk, Stroke: mapWhite, Width: 2}, at, 18)
			s.write(lettering{Size: 25, Bold: true, Ink: mapWhite, Anchor: centred}, at, l.Letter)
		}
	}
	for i, p := range pieces {
		s.drawNote(places[i], p.Note, false)
	}
	for _, m := range s.t.Markers {
		if s.inView(m.At) {
			s.circle(pen{Fill: "#c81e1e"}, s.pixel(m.At), 5)
			s.drawNote(s.pixel(m.At), m.Word, true)
		}
	}
	s.labelFeatures()
}

func (s *tableSheet) drawFigures(p TablePiece) {
	radius := max(8, s.long(table.Inch*45/100))
	for _, at := range s.pixels(p.Figures) {
		if !p.Unfaced {
			s.line(pen{Stroke: mapInk, Width: 3.5}, at, at.toward(hexsidesOf(p.Heading), radius+6))
		}
		look := sidePen(p)
		look.Width = 2
		s.circle(look, at, radius)
		s.taken = append(s.taken, tableBox{at, 2 * radius, 2 * radius})
	}
}

func (s *tableSheet) drawSquadTag(p TablePiece) point {
	tag, middle := tagLettering(p), s.pixel(table.Centre(p.Figures...))
	width := tag.width(p.Tag) + 12
	at, _ := s.room(width, 30, around(middle, width, 30)...)
	s.line(pen{Stroke: mapInk, Width: 1.5}, at, middle)
	s.box(sidePen(p), at[0]-width/2, at[1]-15, width, 30)
	s.write(tag, at, p.Tag)
	return at
}

// drawModel moves a piece aside if another is in its place, with a line to where it really stands.
func (s *tableSheet) drawModel(p TablePiece) point {
	const size = 2 * pieceRadius
	stands := s.pixel(p.At)
	at, _ := s.room(size-4, size-4, append([]point{stands}, around(stands, size/2, size/2)...)...)
	if at.distance(stands) > pieceRadius/2 {
		s.line(pen{Stroke: mapInk, Width: 2.5}, stands, at)
		s.circle(pen{Fill: mapInk}, stands, 5)
	}
	way, look := hexsidesOf(p.Heading), sidePen(p)
	corner := func(degrees, reach float64) point { return at.toward(way+degrees/60, reach*pieceRadius) }
	if !p.Unfaced {
		s.polygon(pen{Fill: mapInk, Stroke: mapWhite, Width: 1.5}, corner(0, 1.7), corner(35, 0.9), corner(-35, 0.9))
	}
	switch p.Model {
	case MechModel:
		s.circle(look, at, pieceRadius)
	case TankModel:
		s.polygon(look, corner(-35, 1.25), corner(35, 1.25), corner(140, 1.3), corner(-140, 1.3))
	case TroopsModel:
		s.box(look, at[0]-pieceRadius+2, at[1]-17, size-4, 34)
	case FlierModel:
		s.polygon(look, corner(0, 1.4), corner(65, 0.9), corner(135, 1.5), corner(180, 0.7), corner(-135, 1.5), corner(-65, 0.9))
	}
	tag := tagLettering(p)
	s.write(tag, at, p.Tag)
	if p.Hurt > 0 && !p.Planned {
		s.drawHealth(p.Hurt, at.plus(-20, pieceRadius-4), 40, 8)
	}
	return at
}

func (s *tableSheet) drawNote(near point, word string, pinned bool) {
	if word == "" {
		return
	}
	l := lettering{Size: 22, Bold: true, Ink: mapInk, Anchor: centred}
	width := l.width(word) + 8
	if at, free := s.room(width, 26, around(near, width, 30)...); free || pinned {
		s.box(pen{Fill: "#ffffffe0", Stroke: mapInk, Width: 1}, at[0]-width/2, at[1]-13, width, 26)
		s.write(l, at, word)
	}
}

func (s *tableSheet) keyPieces(entry func(symbolWidth float64, words string) point) {
	has := func(is func(TablePiece) bool) bool { return slices.ContainsFunc(s.t.Pieces, is) }
	if has(func(p TablePiece) bool { return p.Planned }) {
		s.circle(sidePen(TablePiece{Planned: true}), entry(38, "ordered"), 12)
	}
	if len(s.t.Zones) > 0 {
		at := entry(44, "starting ground")
		s.box(zonePen(), at[0]-16, at[1]-13, 32, 26)
	}
	if has(func(p TablePiece) bool { return p.Wrecked }) {
		s.drawWreck(entry(40, "wreck"))
	}
	if has(func(p TablePiece) bool { return p.Velocity > 0 && !p.Wrecked }) {
		at := entry(56, "velocity")
		s.drawVelocity(at.plus(-22, 0), at.plus(22, 0), hexsidesOf(table.East))
	}
	if len(s.t.Shots) > 0 {
		for i, word := range []string{"hit", "miss"} {
			at := entry(72, word)
			s.drawArrow([]point{at.plus(-32, 0), at.plus(32, 0)}, false, i == 0, 0.8)
		}
	}
}
