package hex

// Figure is a unit as far as sight is concerned.
type Figure struct {
	At Coord
	// Base is the level that it stands on or flies at.
	Base int
	// Tall is true of a standing 'Mech, which rises one level more.
	Tall bool
}

func (f Figure) top() int {
	if f.Tall {
		return f.Base + 1
	}
	return f.Base
}

// Submerged reports whether nothing of the figure shows above water.
func (b *Board) Submerged(f Figure) bool {
	t := b.At(f.At)
	return t.Depth > 0 && f.top() < t.Level
}

// Sight is what lies between an attacker and a target.
type Sight struct {
	// Blocked is true if there is no line of sight, and By is the hex that ends it.
	Blocked bool
	By      Coord
	// Between is the to-hit modifier of the woods and smoke on the way, and
	// Within that of the target's own hex.
	Between, Within int
	// Cover is true of a 'Mech whose legs are hidden.
	Cover bool
}

// blinding is how many points of woods and smoke end a line of sight.
const blinding = 3

// Sight traces the line between two figures. Along a hexside, the target gets the side that suits it.
func (b *Board) Sight(from, to Figure) Sight {
	if b.Submerged(to) {
		return Sight{Blocked: true, By: to.At}
	}
	if b.Submerged(from) {
		return Sight{Blocked: true, By: from.At}
	}
	sight, divided := b.trace(from, to, 1)
	if divided && !sight.Blocked {
		if other, _ := b.trace(from, to, -1); other.hindrance() > sight.hindrance() {
			return other
		}
	}
	return sight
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
	if target := b.At(to.At); to.Base < target.Level+woodsHeight {
		sight.Within = target.Shelter(to)
		sight.Cover = to.Tall && target.Depth == 1
	}
	divided = from.At.line(to.At, lean, func(at Coord) {
		if sight.Blocked || !b.Has(at) {
			return
		}
		t := b.Edit(at)
		byTarget := at.Distance(to.At) == 1
		// A hex intervenes if it is above both units, or above the one that it is next to.
		limit := max(from.top(), to.top())
		if byTarget {
			limit = to.top()
		}
		if at.Distance(from.At) == 1 {
			limit = min(limit, from.top())
		}
		sight.Between += t.screenAbove(limit)
		if t.roof() > limit || sight.Between >= blinding {
			sight.Blocked, sight.By = true, at
		}
		if byTarget && to.Tall && t.roof() == to.top() && from.top() <= to.top() {
			sight.Cover = true
		}
	})
	return sight, divided
}
