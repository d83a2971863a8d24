package hex

// Figure is a unit as far as sight is concerned.
type Figure struct {
	At Coord
	// Base is the level that it stands on or flies at.
	Base int
	// Tall is true of a standing 'Mech, which rises one level more.
	Tall bool
	// Troops inside a building cannot be seen from outside it.
	Troops bool
}

func (f Figure) top() int {
	if f.Tall {
		return f.Base + 1
	}
	return f.Base
}

// Submerged reports whether nothing of the figure shows above water.
func (b *Board) Submerged(f Figure) bool {
	return b.wading(f) && f.top() < b.Edit(f.At).Level
}

// Sight is what lies between an attacker and a target.
type Sight struct {
	// Blocked is true if there is no line of sight, and By is the hex that ends it.
	Blocked bool
	By      Coord
	// Between is the to-hit modifier of the woods and smoke on the way, and
	// Within that of the target's own hex.
	Between, Within int
	// Cover is true of a 'Mech whose legs are hidden or, seen from under water, all but its legs.
	Cover bool
	// OwnCover is the same of the attacker, whose leg weapons then have no shot.
	OwnCover bool
	// Sheltered is true of a target that is troops in a building, whose hex alone can be seen.
	Sheltered bool
	// Indoors is true of a line that stays within one building. Between then counts its walls and floors.
	Indoors bool
	// Waterway is true of a line from water to water that never leaves it.
	Waterway bool
}

// blinding is how many points of woods and smoke end a line of sight.
const blinding = 3

// Sight traces the line between two figures. Along a hexside, the target gets the side that suits it.
func (b *Board) Sight(from, to Figure) Sight {
	if b.Submerged(to) || b.Submerged(from) {
		return b.underWater(from, to)
	}
	sight, divided := b.trace(from, to, 1)
	if divided && !sight.Blocked {
		other, _ := b.trace(from, to, -1)
		ownCover := sight.OwnCover || other.OwnCover
		if other.hindrance() == sight.hindrance() {
			sight.OwnCover = ownCover
		} else if other.hindrance() > sight.hindrance() {
			sight = other
		}
	}
	sight.Waterway = b.wading(from) && b.wading(to) && !b.underWater(from, to).Blocked
	sight.Sheltered = to.Troops && b.inside(to) && !sight.Indoors && !sight.Blocked
	return sight
}

// wading reports whether any of a figure is below the surface.
func (b *Board) wading(f Figure) bool {
	return b.Has(f.At) && b.Edit(f.At).Depth > 0 && f.Base < b.Edit(f.At).Level
}

// inside reports whether a figure is within a building's walls.
func (b *Board) inside(f Figure) bool {
	return b.Has(f.At) && b.Edit(f.At).Building > 0 && f.Base < b.Edit(f.At).roof()
}

// underWater traces a line below the surface, which nothing crosses. Dry ground ends it, and so does a bottom that rises into it.
func (b *Board) underWater(from, to Figure) Sight {
	if !b.wading(from) {
		return Sight{Blocked: true, By: to.At}
	}
	if !b.wading(to) {
		return Sight{Blocked: true, By: from.At}
	}
	sight := Sight{Waterway: true, Cover: !b.Submerged(to)}
	for _, lean := range [...]int{1, -1} {
		from.At.line(to.At, lean, func(at Coord) {
			if t := b.At(at); !sight.Blocked && b.Has(at) && (t.Depth == 0 || t.Level-t.Depth > ceiling(from, to, at)) {
				sight = Sight{Blocked: true, By: at}
			}
		})
	}
	return sight
}

// ceiling is the level above which a hex intervenes: it must be above both units, or above the one that it is next to.
func ceiling(from, to Figure, at Coord) int {
	limit := max(from.top(), to.top())
	if at.Distance(to.At) == 1 {
		limit = to.top()
	}
	if at.Distance(from.At) == 1 {
		limit = min(limit, from.top())
	}
	return limit
}

// hindrance ranks lines as a target would. Cover is worth more than a point
// of woods, since it also stops hits.
func (s Sight) hindrance() int {
	switch {
	case s.Blocked:
		return 100
	case s.Cover:
		return 2*s.Between + 3
	default:
		return 2 * s.Between
	}
}

func (b *Board) trace(from, to Figure, lean int) (sight Sight, divided bool) {
	if b.inside(from) && b.inside(to) {
		if sight, divided = b.traceIndoors(from, to, lean); sight.Indoors {
			return sight, divided
		}
		sight = Sight{}
	}
	if b.Has(to.At) {
		if target := b.Edit(to.At); (target.Woods > 0 || target.Smoke) && to.Base < target.Level+woodsHeight {
			sight.Within = target.Shelter(to)
		}
	}
	sight.Cover = to.Tall && b.wading(to)
	lowest := min(from.top(), to.top()) // bare ground below both does nothing, and most hexes are such
	divided = from.At.line(to.At, lean, func(at Coord) {
		if sight.Blocked || !b.Has(at) {
			return
		}
		t := b.Edit(at)
		if t.Woods == 0 && !t.Smoke && t.Level+t.Floors < lowest {
			return
		}
		limit := ceiling(from, to, at)
		sight.Between += t.screenAbove(limit)
		if t.roof() > limit || sight.Between >= blinding {
			sight.Blocked, sight.By = true, at
		}
		if to.Tall && t.roof() == to.top() && from.top() <= to.top() && at.Distance(to.At) == 1 {
			sight.Cover = true
		}
		if from.Tall && t.roof() == from.top() && to.top() <= from.top() && at.Distance(from.At) == 1 {
			sight.OwnCover = true
		}
	})
	return sight, divided
}

// traceIndoors follows a line between two figures that are each in a building. It is not Indoors if it leaves theirs.
// Each hex between counts as a point of woods would, and so does each level between them.
func (b *Board) traceIndoors(from, to Figure, lean int) (sight Sight, divided bool) {
	sight = Sight{Indoors: true, Between: abs(from.Base - to.Base), By: to.At}
	last := from.At
	pass := func(at Coord) {
		sight.Indoors = sight.Indoors && (at == last || b.At(at).Building > 0 && b.joined(last, last.Toward(at)))
		last = at
	}
	divided = from.At.line(to.At, lean, func(at Coord) {
		pass(at)
		sight.Between++
	})
	pass(to.At)
	sight.Blocked = sight.Between >= blinding
	if !sight.Blocked {
		sight.By = Coord{}
	}
	return sight, divided
}
