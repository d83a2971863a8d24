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
type Room uint8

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
	// Tons is the weight that a roof or a bridge must bear.
	Tons int
	// Load gives the tons that other units put on the same floor or deck. Nil means none.
	Load func(Position) int
	// Leaky is true of a 'Mech that water would flood, which keeps out of it where it can.
	Leaky bool
	// Platoon is true of conventional infantry, which is mechanized if its motive is not Foot.
	Platoon bool
	// Murk is the MP that the weather adds to each hex entered.
	Murk int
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
	// Scratch, if set, is used again by each search. An Option's Path must then be taken before the next search begins.
	Scratch *Scratch
}

// obstacle is why a step cannot be taken, as the end of a sentence.
type obstacle string

func (m *Mover) troops() bool { return m.Motive == Foot || m.Platoon }

// Base is the level at which a unit of this motive type is in a position.
func (m Motive) Base(b *Board, p Position) int {
	t := b.At(p.At)
	if t.layered() && p.Elevation == 0 {
		t = t.Underfoot(p)
	}
	return m.standsAt(&t) + p.Elevation
}

// standsAt is the level of a unit's feet: for a 'Mech in water, the bottom.
func (m Motive) standsAt(t *Terrain) int {
	if m.mech() {
		return t.Level - t.Depth
	}
	return t.Level
}

// steepest is the most levels that the motive type can go up or down in one hex.
func (m Motive) steepest() int {
	if m.mech() {
		return 2
	}
	return 1
}

// Suits reports whether a unit of this motive type can be put down in the terrain.
func (m Motive) Suits(t Terrain) bool { return m.bars(t.Underfoot(Position{})) == "" }

// bars says why the motive type cannot be in the terrain even by its road, or is empty.
func (m Motive) bars(t Terrain) obstacle {
	_, why := (&Mover{Motive: m}).entryCost(&t, t.Road != 0)
	return why
}

// entryCost is the MP to enter terrain, apart from any change of level.
func (m *Mover) entryCost(t *Terrain, byRoad bool) (int, obstacle) {
	motive := m.Motive
	vehicle := !motive.mech() && motive != Foot
	switch {
	case t.Impassable:
		return 0, "it is impassable"
	case motive == VTOL:
		return 1, ""
	case byRoad && t.Building == 0:
		return 1 + m.drag(&Terrain{Ice: t.Ice, Snow: t.Snow}), ""
	case t.Depth > 0:
		return motive.waterCost(t.Depth)
	case t.Woods == HeavyWoods && vehicle:
		return 0, "heavy woods are closed to vehicles"
	case t.Woods > 0 && (motive == Wheeled || motive == Hover):
		return 0, "woods are closed to wheeled vehicles and hovercraft"
	case (t.Rough || t.Rubble) && motive == Wheeled:
		return 0, "rough ground and rubble are closed to wheeled vehicles"
	case t.Ultra && vehicle:
		return 0, "ultra-rough ground is closed to vehicles"
	}
	cost := 1 + int(t.Woods) + int(t.Building)
	if motive == Foot {
		cost = max(1, int(t.Woods))
	} else if m.Platoon {
		cost = 1 + int(t.Woods) + min(1, int(t.Building))
	}
	return cost + m.drag(t), ""
}

// drag is the extra MP for broken, soft or slippery ground.
func (m *Mover) drag(t *Terrain) (mp int) {
	add := func(present bool) {
		if present {
			mp++
		}
	}
	add(t.Rough || t.Rubble)
	add(t.Ultra)
	if m.Motive == Hover {
		return mp
	}
	add(t.Swamp)
	add(t.Swamp && !m.Motive.mech())
	add(t.Mud)
	add(t.Ice)
	add(t.Snow == DeepSnow || t.Snow == ThinSnow && (m.Motive == Wheeled || m.Platoon))
	return mp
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

// affords reports whether the unit has the MP for a step. Any unit that can move at all may spend its whole move on the hex
// ahead. That is no walk for one that can run.
func (m *Mover) affords(mode Mode, s *Step) bool {
	return s.MP <= m.allowance(mode, s.favoured) || s.least && (mode != Walk || m.Run <= m.Walk)
}

// countsAs is the mode of a move that ends in a step. A unit that cannot run counts as running if it spends
// more than it has on the hex ahead, or its only MP on standing up. Troops never run.
func (m *Mover) countsAs(mode Mode, end *Step) Mode {
	stood := m.From.Prone && !end.Prone && max(m.Walk, m.Run) == 1
	if mode == Walk && !m.troops() && (stood || end.MP > m.allowance(Walk, end.favoured)) {
		return Run
	}
	return mode
}

// allowance is the MP that the unit may spend in a mode, on ground that favours it or not.
func (m *Mover) allowance(mode Mode, favoured bool) int {
	mp := m.Walk
	switch mode {
	case Run:
		mp = m.Run
	case Sprint:
		mp = m.Sprint
	case Jump:
		return m.Jump
	}
	if !favoured || mp == 0 {
		return mp
	}
	if m.drives() {
		return mp + 1
	}
	return mp + m.WoodsBonus
}

// drives reports whether the unit is a vehicle that begins on pavement.
func (m *Mover) drives() bool {
	if m.Platoon || m.Motive != Tracked && m.Motive != Wheeled {
		return false
	}
	t := m.Board.At(m.From.At).Underfoot(m.From)
	return m.firm(&t)
}

// firm reports whether the ground gives a vehicle its extra MP. Gravel does, for tracks alone.
func (m *Mover) firm(t *Terrain) bool {
	return t.Paved || t.Road != 0 && (t.Surface == PavedRoad || t.Surface == GravelRoad && m.Motive == Tracked)
}

// staysFavoured reports whether a unit that has earned an extra MP so far keeps it in the next hex.
func (m *Mover) staysFavoured(to *Terrain, byRoad bool) bool {
	if m.drives() {
		return byRoad && m.firm(to)
	}
	return to.Woods > 0
}

func (m *Mover) start() Step {
	favoured := m.drives() || m.WoodsBonus > 0 && m.Board.At(m.From.At).Woods > 0
	return Step{Position: m.From, Slide: m.From.Facing, heading: m.From.Facing, favoured: favoured}
}

func (m *Mover) room(at Coord) Room {
	if m.Room == nil {
		return Free
	}
	return m.Room(at)
}
