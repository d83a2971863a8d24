package centurion

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/table"
	"adjutant/rules/typed"
)

// Leg is one part of a path: a turn of 60 degrees, a change of altitude, or some inches straight on.
type Leg struct {
	Turn     Facing   `json:"turn,omitempty"`
	Altitude Altitude `json:"altitude,omitempty"`
	Inches   int      `json:"inches,omitempty"`
	// Terrain holds from the start of this leg until another names one.
	Terrain Terrain `json:"terrain,omitempty"`
}

// Path is a move as the player declares it.
type Path []Leg

func (p Path) String() string {
	legs := make([]string, len(p))
	for i, l := range p {
		distance := only(l.Inches > 0, fmt.Sprint(l.Inches, " "))
		legs[i] = strings.TrimSpace(string(l.Turn) + string(l.Altitude) + distance + string(l.Terrain))
	}
	return joined(legs)
}

// ReadPath reads "6 clear, left, 4 light woods, TTF".
func ReadPath(text string) (path Path, err error) {
	token := regexp.MustCompile(`-?\d+(?:[./]\d+| ?[¼½¾])?|(?:light|heavy|under)[ -]*\pL+|\pL+`)
	for _, item := range typed.Items(strings.ToLower(text)) {
		begun := len(path)
		for _, word := range token.FindAllString(item, -1) {
			if among(word, "in", "inch", "inches", "then", "and", "straight", "on", "through", "of", "turn", "to") {
				continue
			}
			leg, err := readLeg(word)
			if err != nil {
				return nil, err
			}
			// Terrain belongs to the distance just before it, or else to the one just after.
			if last := len(path) - 1; last >= begun && leg.Terrain != "" && path[last].Inches > 0 && path[last].Terrain == "" {
				path[last].Terrain = leg.Terrain
			} else {
				path = append(path, leg)
			}
		}
	}
	return path, nil
}

func readLeg(word string) (leg Leg, err error) {
	switch altitude := Altitude(strings.ToUpper(word)); {
	case strings.ContainsAny(word, "0123456789"):
		leg.Inches, err = typed.Whole(word)
		if err != nil || leg.Inches < 1 || leg.Inches > 2*Fastest {
			return leg, rules.Refuse("“%s” is not a distance. Give whole inches, from 1 to %d.", rules.Excerpt(word, 20), 2*Fastest)
		}
	case among(word, "l", "left"):
		leg.Turn = leftFacing
	case among(word, "r", "right"):
		leg.Turn = rightFacing
	case slices.Contains(altitudes(), altitude):
		leg.Altitude = altitude
	default:
		leg.Terrain, err = pick("terrain", terrains(), word)
		if err != nil {
			return leg, rules.Refuse("%s A path also takes inches, left, right, NOE, TTF and LAF.", err)
		}
	}
	return leg, nil
}

// craterClimb is the movement that it takes to rise out of a crater.
const craterClimb = 2

// travel follows a path with a piece, which it changes as it goes.
type travel struct {
	*Piece
	game *Game
	// allowed is the most that the piece may have spent by the end of this phase, in sixths.
	allowed int
	// gone counts the inches of this phase, and track lists them on the bot's table.
	gone  int
	track []waypoint
	// pauses is set in the first half of a path for the whole turn, and resumes in the second.
	pauses, resumes bool
	grounds, halts  bool
}

func (t *travel) stopped() bool { return t.grounds || t.halts }

// follow goes along a path. If it pauses part of the way, the piece keeps the rest.
func (t *travel) follow(path Path) error {
	if t.Velocity > 0 && t.HullDown {
		t.leaveCover()
	}
	t.Turn.Rest = nil
	for i, leg := range path {
		before := t.gone
		var err error
		switch {
		case leg.Turn != "":
			err = t.turn(leg.Turn)
		case leg.Altitude != "":
			err = t.climb(leg.Altitude)
		case t.game.OnMap():
			err = t.drive(leg)
		default:
			err = t.advance(leg)
		}
		if why, _ := errors.AsType[obstacle](err); t.pauses && among(why.Rule, shortOfMovement, shortOfInches) {
			leg.Inches = max(0, leg.Inches-(t.gone-before))
			t.Turn.Rest = append(Path{leg}, path[i+1:]...)
			return nil
		}
		if err != nil || t.stopped() {
			return err
		}
	}
	return nil
}

// finish goes straight on for whatever a vehicle's velocity still demands.
func (t *travel) finish() {
	switch {
	case t.Velocity == 0, t.stopped(), t.Turn.Rest != nil:
	case t.game.OnMap():
		t.runOn()
	case t.Kind.flies() && t.Velocity > t.speedLimit():
		t.grounds = true
	default:
		t.cover(max(0, t.allowed-t.Turn.Spent)/t.cost(), t.cost())
	}
}

func (t *travel) cost() int { return t.Terrain.cost(t.Kind, t.Altitude) }

// leaveCover ends hull-down. A vehicle in a crater has to rise out of it.
func (t *travel) leaveCover() {
	if t.HullDown && t.Terrain == crater {
		t.Turn.Spent += craterClimb * sixths
		t.Terrain = open
	}
	t.HullDown = false
}

func (t *travel) cover(distance, cost int) {
	if distance == 0 {
		return
	}
	t.gone += distance
	t.Turn.Inches += distance
	t.Turn.Spent += distance * cost
	t.Turned = max(0, t.Turned-distance)
	t.DugIn = false
	t.Cloud = 0
	t.Strayed += either(t.Launcher, distance, 0)
	if t.Strayed > launcherCable || t.Gear[troopers] < toLeaveLauncher {
		t.Launcher, t.Strayed = false, 0
	}
}

func (t *travel) afford(leg Leg, cost int) error {
	left := max(0, t.allowed-t.Turn.Spent)
	return obstacle{Rule: shortOfMovement, Unit: t.Tag, Leg: leg, Figure: cost, Limit: left}.unless(cost <= left)
}

func (t *travel) advance(leg Leg) error {
	if t.Velocity == 0 && leg.Inches == 0 {
		return obstacle{Rule: noDistance, Unit: t.Tag, Leg: leg}
	}
	t.leaveCover()
	if leg.Terrain != "" {
		t.Terrain = leg.Terrain
	}
	switch tooFast := t.Velocity > t.speedLimit(); {
	case t.Kind.drives() && among(t.Terrain, water, underWater):
		return t.barred(intoWater)
	case t.Kind.drives() && tooFast:
		return obstacle{Rule: pathOverLimit, Unit: t.Tag, Leg: Leg{Terrain: t.Terrain}, Velocity: t.Velocity, Limit: t.speedLimit()}
	case tooFast:
		t.grounds = true
		return nil
	}
	err := t.afford(Leg{Inches: leg.Inches, Terrain: t.Terrain}, leg.Inches*t.cost())
	if t.Kind.squad() && t.Turn.Inches == 0 && leg.Inches == 1 {
		err = nil // a squad can always make one inch in a turn
	}
	if err != nil {
		leg.Inches = max(0, t.allowed-t.Turn.Spent) / t.cost()
	}
	t.cover(leg.Inches, t.cost())
	return err
}

// spins reports whether the piece can turn as far as it likes. On the bot's table, one that sets out from rest can first.
func (t *travel) spins() bool {
	return t.Kind.squad() || t.Velocity == 0 || t.Turn.Hovered || t.game.OnMap() && t.Turn.FromRest && t.Turn.Inches == 0
}

func (t *travel) mayTurn(way Facing) error {
	switch {
	case t.Kind.squad():
	case t.helmless() != "":
		return obstacle{Rule: courseLocked, Unit: t.Tag, Failed: t.helmless()}
	case t.crippled(), t.Out[either(way == leftFacing, leftVane, rightVane)]:
		return obstacle{Rule: tooDamagedToTurn, Unit: t.Tag, Leg: Leg{Turn: way}}
	case t.spins():
	case t.Kind.flies() && either(t.resumes, t.Turn.Inches, t.gone) == 0:
		return t.barred(turnsAtOnce)
	case t.Turned > 0:
		return obstacle{Rule: turnsTooSoon, Unit: t.Tag, Velocity: t.Velocity, Figure: t.Turned}
	}
	return nil
}

func (t *travel) turn(way Facing) error {
	if err := t.mayTurn(way); err != nil {
		return err
	}
	if !t.spins() {
		t.Turned = turningDistance(t.Velocity)
	}
	if t.game.OnMap() {
		t.Heading = t.Heading.Turn(either(way == leftFacing, -60, 60))
	}
	return nil
}

func (t *travel) climb(to Altitude) error {
	levels := slices.Index(altitudes(), to) - slices.Index(altitudes(), t.Altitude)
	distance := max(levels, -levels) * t.climbCost()
	switch {
	case !t.Kind.flies():
		return rules.Refuse("%s does not fly.", t.Tag)
	case t.helmless() != "":
		return obstacle{Rule: altitudeLocked, Unit: t.Tag, Failed: t.helmless()}
	case t.bothHit(sensingA, sensingB) && t.Turn.Inches > 0:
		return t.barred(climbsTooLate)
	}
	t.leaveCover()
	if err := t.afford(Leg{Altitude: to}, distance*sixths); err != nil {
		return err
	}
	t.cover(distance, sixths)
	t.Altitude = to
	if t.game.OnMap() {
		t.game.put(t.Piece, t.game.Layout.Clamp(t.At.Step(t.Heading, table.Distance(distance)*table.Inch)))
		t.track = append(t.track, waypoint{t.At, t.Heading})
	}
	return nil
}
