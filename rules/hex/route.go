package hex

import (
	"regexp"
	"strings"

	"adjutant/rules"
	"adjutant/rules/typed"
)

// Mode is how a unit moves in a turn. Vehicles call walking cruising, and running flanking.
type Mode string

// The modes of movement.
const (
	Still  Mode = ""
	Walk   Mode = "walk"
	Run    Mode = "run"
	Sprint Mode = "sprint"
	Jump   Mode = "jump"
)

// Action is one thing that a unit spends MP on, as an order writes it.
type Action string

// The actions.
const (
	Forward Action = "F"
	// ForwardUp steps onto the roof or bridge ahead, and ForwardDown goes under the bridge or ice, or indoors from a roof.
	ForwardUp   Action = "FU"
	ForwardDown Action = "FD"
	Backward    Action = "B"
	TurnLeft    Action = "L"
	TurnRight   Action = "R"
	ShiftLeft   Action = "SL"
	ShiftRight  Action = "SR"
	Climb       Action = "U"
	Descend     Action = "D"
	GoProne     Action = "prone"
	StandUp     Action = "stand"
	Exit        Action = "exit"
	leap        Action = "jump"
)

// Route is a move as a player orders it. Plan checks it against the map.
type Route struct {
	// Mode is Still if the order leaves it open.
	Mode Mode
	// MASC asks for the extra speed of that equipment.
	MASC bool
	legs []leg
}

// leg is an action, or else a hex to reach, a facing to turn to, or both.
type leg struct {
	action Action
	to     Coord
	facing Facing
	faces  bool
	// height is where in the hex to end, if the order says.
	height height
}

type height string

const (
	onTop      height = "roof"
	underneath height = "under"
)

// suits reports whether a position in the leg's hex is at the height asked for.
func (l leg) suits(t Terrain, p Position) bool {
	switch l.height {
	case onTop:
		return t.Bears(p) && !t.Indoors(p)
	case underneath:
		return p.Under || t.Building > 0 && p.Floor == 0
	}
	return true
}

const (
	mostLegs  = 100
	routeHelp = "Write steps such as F3 R1 F2 (forward, right, left, back), or a hex and facing such as 0712 NE. " +
		"You can add walk, run, jump, sprint, stand, prone, roof, under or exit; hold stays put."
)

var (
	routeWord = regexp.MustCompile(`\b\d{1,3} ?/ ?\d{1,3}|\b\d{1,2}-\d{1,2}\b|\d+|[^\d\s,.;:&#()>→-]+|-\d+`)
	// A comma, point or space is between a column and a row only where no count of steps could stand.
	commaInHex = regexp.MustCompile(`(^|(?:to|hex|walk|run|jump|sprint) )\(?(\d{1,2})(?:, ?|[ .:])(\d{1,2})\b`)
	twoPoints  = regexp.MustCompile(`(^|[^a-z])(n|s|north|south)[ .-]+(e|w|east|west)\b`)
)

// routeWords cuts a route into its words and numbers. A facing or a hex is one word, however it was typed.
func routeWords(text string) []string {
	text = strings.ToLower(typed.Plain(rules.Excerpt(text, 8*mostLegs)))
	text = commaInHex.ReplaceAllString(text, "$1$2/$3")
	return routeWord.FindAllString(twoPoints.ReplaceAllString(text, "$1$2$3"), -1)
}

// ParseRoute reads "F3 R1 F2", "0712 NE", "jump 0712 NE", "stand R1 F2" and the like.
func ParseRoute(text string) (Route, error) {
	var route Route
	words := routeWords(text)
	if len(words) == 0 {
		return route, rules.Refuse("The move is empty. %s", routeHelp)
	}
	for i := 0; i < len(words); i++ {
		word := words[i]
		times := 1
		action := actionCalled(word)
		if action != "" && i+1 < len(words) && len(words[i+1]) <= 2 {
			if n, err := typed.Whole(words[i+1]); err == nil && n >= 0 {
				times = n
				i++
			}
		}
		if action == "" {
			if err := route.read(word); err != nil {
				return route, err
			}
		}
		for ; action != "" && times > 0; times-- {
			route.legs = append(route.legs, leg{action: action})
		}
		if len(route.legs) > mostLegs {
			return route, rules.Refuse("That is more than %d steps, which no unit can take in a turn.", mostLegs)
		}
	}
	return route, nil
}

func actionCalled(word string) Action {
	switch word {
	case "f", "fwd", "forward", "forwards":
		return Forward
	case "fu":
		return ForwardUp
	case "fd":
		return ForwardDown
	case "b", "back", "backward", "backwards":
		return Backward
	case "l", "left":
		return TurnLeft
	case "r", "right":
		return TurnRight
	case "sl":
		return ShiftLeft
	case "sr":
		return ShiftRight
	case "u", "up":
		return Climb
	case "d", "down":
		return Descend
	case "prone":
		return GoProne
	case "stand":
		return StandUp
	case "exit":
		return Exit
	}
	return ""
}

// read takes a word that is not an action.
func (r *Route) read(word string) error {
	modes := map[string]Mode{"walk": Walk, "cruise": Walk, "run": Run, "flank": Run, "sprint": Sprint, "jump": Jump, "j": Jump}
	if mode, ok := modes[word]; ok {
		if r.Mode != Still && r.Mode != mode {
			return rules.Refuse("A unit cannot both %s and %s in one turn.", r.Mode, mode)
		}
		r.Mode = mode
		return nil
	}
	if to, err := ParseCoord(word); err == nil {
		r.legs = append(r.legs, leg{to: to})
		return nil
	}
	if facing, err := parseFacing(word); err == nil {
		if n := len(r.legs); n == 0 || r.legs[n-1].action != "" || r.legs[n-1].faces {
			r.legs = append(r.legs, leg{})
		}
		last := &r.legs[len(r.legs)-1]
		last.facing, last.faces = facing, true
		return nil
	}
	switch word {
	case "masc", "supercharger":
		r.MASC = true
	case "roof", "top", "deck":
		r.endAt(onTop, ForwardUp)
	case "under", "underneath", "inside":
		r.endAt(underneath, ForwardDown)
	case "hold", "stay", "still", "to", "face", "facing", "and", "then", "turn", "hex", "hexes":
	case "e", "w", "east", "west":
		return rules.Refuse("No side of a hex faces due east or west. Choose %s.", rules.OneOf(facingNames()))
	default:
		return rules.Refuse("“%s” is not a step. %s", rules.Excerpt(word, 20), routeHelp)
	}
	return nil
}

// endAt has the last hex of the route so far entered at a height. If that was a step forward, it becomes the step given.
func (r *Route) endAt(h height, step Action) {
	n := len(r.legs)
	switch {
	case n > 0 && r.legs[n-1].action == Forward:
		r.legs[n-1].action = step
	case n > 0 && r.legs[n-1].action == "":
		r.legs[n-1].height = h
	default:
		r.legs = append(r.legs, leg{height: h})
	}
}

func (r Route) toOneHex() bool { return len(r.legs) == 1 && r.legs[0].to != (Coord{}) }

// Placement gives the hex of a route that is only a hex and perhaps a facing,
// and otherwise false. The facing given is kept if the route names none.
func (r Route) Placement(facing Facing) (Position, bool) {
	if !r.toOneHex() || r.legs[0].height != "" {
		return Position{}, false
	}
	if r.legs[0].faces {
		facing = r.legs[0].facing
	}
	return Position{At: r.legs[0].to, Facing: facing}, true
}
