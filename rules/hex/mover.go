package hex

// Motive is a way of crossing ground.
type Motive string

// The motive types. Foot covers all infantry and battle armor.
const (
	Biped   Motive = "biped"
	Quad    Motive = "quad"
	Tracked Motive = "tracked"
	Wheeled Motive = "wheeled"
	Hover   Motive = "hover"
	VTOL    Motive = "VTOL"
	Foot    Motive = "foot"
)

func (m Motive) mech() bool { return m == Biped || m == Quad }

// Room is what the units in a hex leave for another.
type Room int

// How much room there is.
const (
	Free Room = iota
	PassOnly
	Barred
)

// Mover is a unit about to move on a board.
type Mover struct {
	Board  *Board
	Motive Motive
	From   Position
	// Each mode's MP as things stand; 0 if the unit cannot use that mode.
	Walk, Run, Sprint, Jump int
	// Grounded is true of a 'Mech too damaged to stand up.
	Grounded bool
	// SureFooted is true of a 'Mech that stands up without a roll.
	SureFooted bool
	// WoodsBonus is the MP gained by starting in woods and never leaving them.
	WoodsBonus int
	// Room says where other units are in the way. Nil means nowhere.
	Room func(Coord) Room
	// Mined are hexes to keep out of, where that costs nothing.
	Mined []Coord
}

// obstacle is why a step cannot be taken, as the end of a sentence.
type obstacle string

// Base is the level at which a unit of this motive type is in a position.
func (m Motive) Base(b *Board, p Position) int {
	if m.mech() {
		return b.At(p.At).floor()
	}
	return b.At(p.At).Level + p.Elevation
}

// Suits reports whether a unit of this motive type can be put down in the terrain.
func (m Motive) Suits(t Terrain) bool {
	_, why := m.entryCost(t, t.Road != 0)
	return why == ""
}

// entryCost is the MP to enter terrain, apart from any change of level.
func (m Motive) entryCost(t Terrain, byRoad bool) (int, obstacle) {
	switch {
	case t.Impassable:
		return 0, "it is impassable"
	case m == VTOL, byRoad && t.Building == 0:
		return 1, ""
	case t.Depth > 0:
		return m.waterCost(t.Depth)
	case t.Woods == HeavyWoods && !m.mech() && m != Foot:
		return 0, "heavy woods are closed to vehicles"
	case t.Woods > 0 && (m == Wheeled || m == Hover):
		return 0, "woods are closed to wheeled vehicles and hovercraft"
	case (t.Rough || t.Rubble) && m == Wheeled:
		return 0, "rough ground and rubble are closed to wheeled vehicles"
	}
	cost := 1 + int(t.Woods) + int(t.Building)
	if m == Foot {
		cost = max(1, int(t.Woods))
	}
	if t.Rough || t.Rubble || t.Swamp && m != Hover {
		cost++
	}
	return cost, ""
}

func (m Motive) waterCost(depth int) (int, obstacle) {
	switch {
	case m == Hover:
		return 1, ""
	case !m.mech():
		return 0, "only 'Mechs and hovercraft can cross water"
	case depth == 1:
		return 2, ""
	default:
		return 4, ""
	}
}

// allowance is the MP that the unit may have spent by a step.
func (m *Mover) allowance(mode Mode, s Step) int {
	mp := m.Walk
	switch mode {
	case Run:
		mp = m.Run
	case Sprint:
		mp = m.Sprint
	case Jump:
		return m.Jump
	}
	if !s.favoured || mp == 0 {
		return mp
	}
	if m.onPavement(m.Board.At(m.From.At)) {
		return mp + 1
	}
	return mp + m.WoodsBonus
}

// onPavement reports whether the ground is firm enough to give a vehicle its extra MP. Gravel is, for tracks alone.
func (m *Mover) onPavement(t Terrain) bool {
	firmRoad := t.Surface == PavedRoad || t.Surface == GravelRoad && m.Motive == Tracked
	return (m.Motive == Tracked || m.Motive == Wheeled) && (t.Paved || t.Road != 0 && firmRoad)
}

func (m *Mover) start() Step {
	t := m.Board.At(m.From.At)
	return Step{Position: m.From, Slide: m.From.Facing, favoured: m.onPavement(t) || m.WoodsBonus > 0 && t.Woods > 0}
}

func (m *Mover) room(at Coord) Room {
	if m.Room == nil {
		return Free
	}
	return m.Room(at)
}
