package picture

import (
	"slices"
	"time"

	"adjutant/rules/table"
)

// TableScene is one turn of a replay: the pieces as it left them, and its shots.
type TableScene struct {
	Title  string
	Pieces []TablePiece
	Shots  []TableShot
}

// Replay animates scenes on the table, cropped to where they take place. There must be at least one.
func (t Table) Replay(scenes []TableScene) Drawing {
	const mostStrides = 3
	t.Title, t.Pieces, t.Zones = "", nil, nil
	crowd := 1
	for _, scene := range scenes {
		crowd = max(crowd, len(scene.Pieces))
		for _, p := range scene.Pieces {
			t.Focus = append(append(t.Focus, p.At), p.Figures...)
		}
	}
	frames := max(2, min(mostFrames, mostCounters/crowd))
	scenes = evenly(scenes, frames)
	strides := min(mostStrides, frames/len(scenes)-1)
	ground := t.Drawing()
	scale := min(1, widestFrame/float64(ground.Width), tallestFrame/float64(ground.Height))
	replay := ground.resized(scale)
	t.Markers = nil
	show := func(scene TableScene, stays time.Duration) {
		t.Title, t.Pieces, t.Shots = scene.Title, scene.Pieces, scene.Shots
		s := &tableSheet{t: t}
		s.frame()
		s.drawTrails()
		s.drawPieces()
		s.drawTableTitle()
		replay.Frames = append(replay.Frames, frame{Shapes: scaled(s.Shapes, scale), Stays: stays})
	}
	for n, scene := range scenes {
		for i := 1; n > 0 && i <= strides; i++ {
			show(scene.underWay(scenes[n-1], i, strides+1), strideTime)
		}
		show(scene, turnTime)
	}
	replay.Frames[len(replay.Frames)-1].Stays = finalTime
	return replay
}

// underWay shows so many parts of the scene's moves done, with each piece still as the scene before left it.
func (s TableScene) underWay(before TableScene, done, parts int) TableScene {
	moving := TableScene{Title: s.Title}
	for _, p := range before.Pieces {
		if i := slices.IndexFunc(s.Pieces, func(end TablePiece) bool { return end.Tag == p.Tag }); i >= 0 {
			end := s.Pieces[i].At
			shift := p.At.Toward(end, p.At.To(end)*table.Distance(done)/table.Distance(parts)).Minus(p.At)
			p.At, p.Figures = p.At.Plus(shift), slices.Clone(p.Figures)
			for n := range p.Figures {
				p.Figures[n] = p.Figures[n].Plus(shift)
			}
		}
		moving.Pieces = append(moving.Pieces, p)
	}
	return moving
}
