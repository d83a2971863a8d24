package centurion

import "fmt"

// Terrain is the ground that a unit is on or over.
type Terrain string

const (
	open       Terrain = "clear"
	rough      Terrain = "rough"
	rubble     Terrain = "rubble"
	road       Terrain = "road"
	lightWoods Terrain = "light woods"
	heavyWoods Terrain = "heavy woods"
	water      Terrain = "water"
	underWater Terrain = "under water"
	buildings  Terrain = "buildings"
	crater     Terrain = "crater"
)

// terrains lists the kinds of ground.
func terrains() []Terrain {
	return []Terrain{open, rough, rubble, road, lightWoods, heavyWoods, water, underWater, buildings, crater}
}

func (t Terrain) shelters() bool {
	return among(t, lightWoods, heavyWoods, buildings, rubble, crater, underWater)
}

// Altitude is how high a grav vehicle or helicopter flies.
type Altitude string

const (
	napOfEarth  Altitude = "NOE"
	treeTop     Altitude = "TTF"
	lowAltitude Altitude = "LAF"
)

// altitudes lists them, the lowest first.
func altitudes() []Altitude { return []Altitude{napOfEarth, treeTop, lowAltitude} }

// Movement is counted in sixths of an inch, which keeps half moves and a road's 150% exact.
const sixths = 6

// limit is the highest velocity that is safe.
func (t Terrain) limit(a Altitude) int {
	if a == lowAltitude {
		return 150
	}
	switch t {
	case lightWoods:
		return 16
	case heavyWoods:
		return 12
	case underWater:
		return 2
	case buildings:
		return 20
	}
	return 40
}

// cost is the movement that an inch takes, in sixths.
func (t Terrain) cost(k Kind, a Altitude) int {
	switch {
	case a != napOfEarth:
	case t == lightWoods, t == buildings, k == wheeled && among(t, rough, rubble):
		return 2 * sixths
	case t == heavyWoods:
		return 3 * sixths
	case t == underWater:
		return 4 * sixths
	case t == road && k == wheeled:
		return sixths / 2
	case t == road && k == tracked:
		return sixths * 2 / 3
	}
	return sixths
}

// turningDistance is how far a vehicle must go between turns of 60 degrees. At rest it spins in place.
func turningDistance(velocity int) int { return band(velocity, 0, 5, 10, 15, 20, 25, 30, 40, 50, 60) }

// Handling says how a vehicle turns at a velocity, and where it is too fast.
func Handling(velocity int) []string {
	lines := []string{turning(velocity)}
	switch unsafe := where(terrains(), func(t Terrain) bool { return velocity > t.limit(napOfEarth) }); {
	case velocity > open.limit(lowAltitude):
		lines = append(lines, fmt.Sprintf("It grounds at any altitude: the limit at LAF is %d.", open.limit(lowAltitude)))
	case len(unsafe) == len(terrains()):
		lines = append(lines, "It is safe only at LAF, and only air defence can engage it.")
	case len(unsafe) > 0:
		lines = append(lines, fmt.Sprintf("Below LAF it grounds in: %s.", joined(unsafe)))
	}
	return lines
}

func turning(velocity int) string {
	if velocity == 0 {
		return "At velocity 0 a vehicle may spin in place."
	}
	return fmt.Sprintf("Velocity %d needs %s between turns of 60 degrees.", velocity, inches(turningDistance(velocity)))
}

// groundingDamage is 10 points for every full 2 of velocity.
func groundingDamage(velocity int) int { return velocity / 2 * 10 }

// Grounding says what a vehicle suffers when it grounds.
func Grounding(velocity int) string {
	return fmt.Sprintf("Grounding at speed %d does %d damage to the bottom.", velocity, groundingDamage(velocity))
}
