package picture

import (
	"math"
	"slices"
)

// Shot is all of one unit's attacks on another.
type Shot struct {
	// By and At are counters' tags.
	By, At string
	Hit    bool
}

const darkShot colour = "#1f5fe0"

func (m Map) inFiring(c Counter) bool {
	return slices.ContainsFunc(m.Shots, func(shot Shot) bool { return shot.By == c.Tag || shot.At == c.Tag })
}

// drawShots draws the misses first, so that the hits lie on top.
func (s *mapSheet) drawShots(all []placed) {
	byTag := map[string]placed{}
	for _, p := range all {
		if !p.Planned {
			byTag[p.Tag] = p
		}
	}
	for _, hit := range []bool{false, true} {
		for _, shot := range s.Shots {
			from, shown := byTag[shot.By]
			to, alsoShown := byTag[shot.At]
			if shot.Hit == hit && shown && alsoShown && from.spot != to.spot {
				s.drawArrow(flight(from, to), from.Light, hit, max(1, s.zoom()))
			}
		}
	}
}

// flight is a shot's path, up to its target's rim. It bows to one side, so that return fire
// has a path of its own, and widely between neighbours, whose counters would hide a straight one.
func flight(from, to placed) (path []point) {
	const steps, closeBy = 14, 130
	a, b := from.spot, to.spot
	length := a.distance(b)
	bow := (22 + 0.05*length + 0.9*max(0, closeBy-length)) * 1.3 / length
	bend := point{(a[0]+b[0])/2 - (b[1]-a[1])*bow, (a[1]+b[1])/2 + (b[0]-a[0])*bow}
	along := func(t float64) point {
		u := 1 - t
		return point{u*u*a[0] + 2*u*t*bend[0] + t*t*b[0], u*u*a[1] + 2*u*t*bend[1] + t*t*b[1]}
	}
	end := 1.0
	for end > 0.55 && along(end).distance(b) < to.radius()+9*to.scale {
		end -= 2 / max(length, closeBy*2)
	}
	for i := range steps + 1 {
		path = append(path, along(end*float64(i)/steps))
	}
	return path
}

// drawArrow draws a hit solid and a miss dashed, in the colour of the side that attacks.
func (s *mapSheet) drawArrow(path []point, light, hit bool, scale float64) {
	ink, edge := darkShot, mapWhite
	if light {
		ink, edge = paleSide, mapInk
	}
	shaft, head := pen{Stroke: ink, Width: 7 * scale}, 27*scale
	if !hit {
		shaft, head = pen{Stroke: ink, Width: 4 * scale, Dash: 12 * scale}, 20*scale
	}
	tip := path[len(path)-1]
	for len(path) > 1 && path[len(path)-1].distance(tip) < head {
		path = path[:len(path)-1]
	}
	last := path[len(path)-1]
	back := math.Atan2(last[0]-tip[0], tip[1]-last[1]) * 3 / math.Pi
	path = append(slices.Clip(path), tip.toward(back, head*0.7))
	s.line(pen{Stroke: edge, Width: shaft.Width + 3.5*scale, Dash: shaft.Dash}, path...)
	s.line(shaft, path...)
	s.polygon(pen{Fill: ink, Stroke: edge, Width: 2 * scale}, tip, tip.toward(back+0.47, head), tip.toward(back-0.47, head))
}
