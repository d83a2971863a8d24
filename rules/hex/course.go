package hex

import (
	"strconv"
	"strings"
)

// Course is a move as it is stored: what the unit does, without what that costs. The zero value stays put.
type Course struct {
	Mode Mode `json:"mode,omitempty"`
	// Steps are empty for a jump, which goes straight To its landing.
	Steps []Action `json:"steps,omitempty"`
	To    Position `json:"to,omitzero"`
}

// Course gives the path in the form that is stored.
func (p Path) Course() Course {
	course := Course{Mode: p.Mode, To: p.End().Position}
	for _, step := range p.Steps {
		if step.Action != leap {
			course.Steps = append(course.Steps, step.Action)
		}
	}
	return course
}

// Route gives the course for a Mover to plan again, on the map as it now is.
func (c Course) Route() Route {
	route := Route{Mode: c.Mode}
	if c.Mode == Jump {
		route.legs = []leg{{to: c.To.At, facing: c.To.Facing, faces: true}}
		if c.To.Floor > 0 {
			route.legs[0].height = onTop
		}
		return route
	}
	for _, action := range c.Steps {
		route.legs = append(route.legs, leg{action: action})
	}
	return route
}

// String writes the course as a player would type it: "run F3 R1 F2", "jump 0712 NE" or "hold".
func (c Course) String() string {
	switch {
	case c.Mode == Jump && c.To.Floor > 0:
		return "jump " + Position{At: c.To.At, Facing: c.To.Facing}.String() + " roof"
	case c.Mode == Jump:
		return "jump " + c.To.String()
	case len(c.Steps) == 0:
		return "hold"
	}
	return string(c.Mode) + " " + c.stepsText()
}

func (c Course) stepsText() string {
	var words []string
	for i := 0; i < len(c.Steps); {
		action := c.Steps[i]
		first := i
		for i < len(c.Steps) && c.Steps[i] == action {
			i++
		}
		word := string(action)
		if action != GoProne && action != StandUp && action != Exit {
			word += strconv.Itoa(i - first)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
