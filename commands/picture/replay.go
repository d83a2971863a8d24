package picture

import (
	"slices"
	"time"

	"adjutant/rules/hex"
)

// Scene is one turn of a replay: the counters as it left them, with their trails, and its shots.
type Scene struct {
	Title    string
	Counters []Counter
	Shots    []Shot
}

// A replay's bounds, which keep it small in the outbox, in memory and as a file.
const (
	mostFrames = 48
	// mostCounters is for all frames together.
	mostCounters = 800
	widestFrame  = 720.0
	tallestFrame = 900.0
)

// How long each kind of frame stays.
const (
	strideTime = 220 * time.Millisecond
	turnTime   = 1600 * time.Millisecond
	finalTime  = 4 * time.Second
)

// Replay animates scenes on the map's board, cropped to where they take place. There must be at least one.
// A long or crowded battle has fewer frames for its moves, and in the end only a selection of its turns.
func (m Map) Replay(scenes []Scene) Drawing {
	const mostStrides = 4
	m.unnumbered, m.Counters = true, nil
	crowd := 1
	for _, scene := range scenes {
		crowd = max(crowd, len(scene.Counters))
		for _, c := range scene.Counters {
			m.Focus = append(append(m.Focus, c.Trail...), c.At)
		}
	}
	frames := max(2, min(mostFrames, mostCounters/crowd))
	scenes = evenly(scenes, frames)
	strides := min(mostStrides, frames/len(scenes)-1)
	first, last := m.window()
	part := region{first, last}
	ground := m.sheet(part)
	ground.drawTerrain()
	ground.drawFoot()
	scale := min(1, widestFrame/float64(ground.Width), tallestFrame/float64(ground.Height))
	replay := ground.resized(scale)
	show := func(scene Scene, stays time.Duration) {
		m.Title, m.Counters, m.Shots = scene.Title, scene.Counters, scene.Shots
		s := m.sheet(part)
		s.drawTitle()
		s.drawUnits()
		replay.Frames = append(replay.Frames, frame{Shapes: scaled(s.Shapes, scale), Stays: stays})
	}
	var before Scene
	for _, scene := range scenes {
		moves := slices.ContainsFunc(scene.Counters, func(c Counter) bool { return len(c.Trail) > 1 })
		for i := 0; moves && i < strides; i++ {
			show(scene.underWay(before, float64(i)/float64(strides)), strideTime)
		}
		show(scene, turnTime)
		before = scene
	}
	replay.Frames[len(replay.Frames)-1].Stays = finalTime
	return replay
}

// evenly picks at most so many scenes, with the first and the last.
func evenly[S any](scenes []S, most int) []S {
	if len(scenes) <= most {
		return scenes
	}
	picked := make([]S, most)
	for i := range picked {
		picked[i] = scenes[i*(len(scenes)-1)/(most-1)]
	}
	return picked
}

// underWay shows a share of the scene's moves done, with each unit still as the scene before left it.
func (s Scene) underWay(before Scene, share float64) Scene {
	moving := Scene{Title: s.Title}
	for _, end := range s.Counters {
		c := end
		c.Hurt, c.Heat, c.Wrecked = 0, 0, false
		if i := slices.IndexFunc(before.Counters, func(was Counter) bool { return was.Tag == c.Tag }); i >= 0 {
			c = before.Counters[i]
		}
		c.Trail, c.Jumped = nil, end.Jumped
		if len(end.Trail) > 1 {
			step := int(share*float64(len(end.Trail)-1) + 0.5)
			c.Trail = end.Trail[:step+1]
			c.Position = hex.Position{At: end.Trail[step], Facing: end.Facing}
			for f := range hex.Facing(6) {
				if step+1 < len(end.Trail) && c.At.Next(f) == end.Trail[step+1] {
					c.Facing = f
				}
			}
		}
		moving.Counters = append(moving.Counters, c)
	}
	return moving
}
