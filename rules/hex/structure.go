package hex

// Construction is how strongly a building is built.
type Construction int

// The classes of building.
const (
	LightBuilding Construction = iota + 1
	MediumBuilding
	HeavyBuilding
	HardenedBuilding
)

func (c Construction) String() string {
	return [...]string{"", "light", "medium", "heavy", "hardened"}[c]
}

// strength is the construction factor of a sound hex of the class.
func (c Construction) strength() int { return [...]int{0, 15, 40, 90, 120}[c] }

// CF is the construction factor of the hex's building or bridge: the damage that it can still take, and
// the tons that one floor bears. It is 0 where there is neither. A bridge of no stated strength is as a hardened building.
func (t Terrain) CF() int {
	switch {
	case t.Strength > 0:
		return t.Strength
	case t.Bridge:
		return HardenedBuilding.strength()
	}
	return t.Building.strength()
}

// WithCF is the hex once its building or bridge is down to a construction factor.
func (t Terrain) WithCF(cf int) Terrain {
	t.Strength = cf
	t.settle()
	return t
}

// Built reports whether the hex holds a building or a bridge.
func (t Terrain) Built() bool { return t.Building > 0 || t.Bridge }

// Indoors reports whether a unit in that position is inside the hex's building.
func (t Terrain) Indoors(p Position) bool {
	return t.Building > 0 && p.Elevation == 0 && p.Floor < t.Floors
}

// Bears reports whether a unit in that position weighs on the hex's structure: on an upper floor, a roof or a deck.
func (t Terrain) Bears(p Position) bool {
	return p.Elevation == 0 && (p.Floor > 0 || t.Bridge && !p.Under)
}

// Frozen reports whether the hex is water under ice.
func (t Terrain) Frozen() bool { return t.Ice && t.Depth > 0 }

// layered is true of a hex in which a unit can stand at more than one height.
func (t *Terrain) layered() bool { return t.Building > 0 || t.Bridge || t.Ice && t.Depth > 0 }

// Underfoot is the hex as a unit in that position finds it. A roof is clear ground at its own level, a deck is a road,
// and ice is dry.
func (t Terrain) Underfoot(p Position) Terrain {
	switch {
	case p.Floor > 0 && p.Floor >= t.Floors:
		return Terrain{Level: t.roof(), Impassable: t.Impassable}
	case p.Floor > 0:
		return Terrain{Level: t.Level + p.Floor, Building: t.Building, Floors: t.Floors - p.Floor, Impassable: t.Impassable}
	case t.Bridge && !p.Under:
		return Terrain{Level: t.Level + t.Deck, Road: t.Road, Bridge: true, Impassable: t.Impassable}
	case t.Frozen() && p.Under && !t.Bridge:
		t.Ice = false
	case t.Frozen():
		t.Depth = 0
	}
	if t.Bridge {
		t = t.withoutBridge()
	}
	return t
}

func (t Terrain) withoutBridge() Terrain {
	t.Road, t.Underpass = t.Underpass, 0
	t.Bridge, t.Deck, t.Strength = false, 0, 0
	return t
}

// Collapsed is the hex once its building or bridge has fallen. It leaves rubble, unless that sinks.
func (t Terrain) Collapsed() Terrain {
	if t.Bridge {
		t = t.withoutBridge()
	}
	t.Road, t.Surface = 0, PavedRoad
	t.Rubble = t.Depth == 0
	if t.Rubble {
		t.Ruin = t.Building
	} else {
		t.Joins = 0
	}
	t.Building, t.Floors, t.Strength = 0, 0, 0
	return t
}

// Block lists the hexes of the building that a hex is part of, those that have collapsed included.
func (b *Board) Block(at Coord) []Coord {
	block, seen := []Coord{at}, map[Coord]bool{at: true}
	for i := 0; i < len(block); i++ {
		for f := range Facing(6) {
			if next := block[i].Next(f); b.joined(block[i], f) && !seen[next] {
				seen[next] = true
				block = append(block, next)
			}
		}
	}
	return block
}

// joined reports whether a hex and its neighbour were built as parts of one building.
func (b *Board) joined(at Coord, toward Facing) bool {
	return b.At(at).Joins.Has(toward) && b.At(at.Next(toward)).Joins.Has(toward.Turn(3))
}
