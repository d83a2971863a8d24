package battletech

import (
	"cmp"
	"iter"
	"maps"
	"math"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// Prospect is a move or a deployment, with what the unit could expect there if no enemy moved again.
type Prospect struct {
	battle.UnitChoice
	End hex.Position
	// Cover is what the hex itself adds to attacks at the unit.
	Cover int
	// Dealt is its fire at its best target, and Taken that of every enemy at it.
	Dealt, Taken Exchange
}

// Exchange is the fire that goes one way. With no shot, its Damage is 0.
type Exchange struct {
	// Target is whom the unit would fire at.
	Target turn.Tag
	// Needs is the best number that any weapon has.
	Needs  int
	Damage float64
}

func (e Exchange) plus(v volley) Exchange {
	for _, a := range v.attacks {
		if need := max(2, a.Number.Total()); e.Needs == 0 || need < e.Needs {
			e.Needs = need
		}
	}
	e.Damage += v.expected()
	return e
}

// Appraise works out the fire each way at the end of one of the unit's moves.
func (a *Adviser) Appraise(choice battle.UnitChoice) Prospect {
	move, _ := choice.Instruction.(Move)
	prospect := Prospect{UnitChoice: choice, End: move.To}
	if slices.Contains(move.Steps, hex.Exit) {
		return prospect
	}
	if move.To.Elevation < 2 {
		prospect.Cover = a.f.Board.At(move.To.At).Screen()
	}
	order := battle.NewOrder(a.p.tag(), move)
	after := a.f.afterMoves(a.p, append(slices.Clip(a.f.sealed(a.p.side())), order))
	moved := after.piece(a.p.tag())
	fire := func(from, at *piece) volley {
		if from.CanFire() != nil || from.Move.Dropping || from.At.Distance(at.At) > after.gunner(from).reach() {
			return volley{}
		}
		return after.gunner(from).volley(declared{fires: []Fire{{Target: at.tag()}}})
	}
	for _, e := range after.enemies(moved) {
		if dealt := (Exchange{Target: e.tag()}).plus(fire(moved, e)); dealt.Damage > prospect.Dealt.Damage {
			prospect.Dealt = dealt
		}
		prospect.Taken = prospect.Taken.plus(fire(e, moved))
	}
	return prospect
}

// Reach gives, for each hex in which the unit can end its move, the slowest way to get there.
type Reach map[hex.Coord]hex.Mode

func (r Reach) note(option hex.Option) {
	if _, known := r[option.End.At]; !known {
		r[option.End.At] = option.Mode
	}
}

// Hexes lists those of some modes, column by column.
func (r Reach) Hexes(modes ...hex.Mode) []hex.Coord {
	hexes := slices.SortedFunc(maps.Keys(r), ByNumber)
	return slices.DeleteFunc(hexes, func(at hex.Coord) bool { return !slices.Contains(modes, r[at]) })
}

// Modes lists the ways to move, the slowest first.
func Modes() []hex.Mode { return []hex.Mode{hex.Walk, hex.Run, hex.Sprint, hex.Jump} }

// allowed yields the options that the unit's other orders and the rules leave open to it.
func (d driver) allowed(m *hex.Mover, modes []hex.Mode, aim hex.Aim) iter.Seq[hex.Option] {
	if _, unjamming := sealedFor[Unjam](d.f, d.p); unjamming {
		modes = slices.DeleteFunc(slices.Clone(modes), func(mode hex.Mode) bool { return !atMostWalking(mode) })
	}
	retreat := d.retreat()
	return func(yield func(hex.Option) bool) {
		for option := range moveOptions(m, modes, aim) {
			if retreat.allows(option.End) && !yield(option) {
				return
			}
		}
	}
}

// Reach finds every hex that the unit can move to, however rashly.
func (a *Adviser) Reach() Reach {
	d, reach := a.f.driver(a.p), Reach{}
	if stay := (hex.Step{Position: a.p.position()}); d.retreat().allows(stay) {
		reach[stay.At] = hex.Walk
	}
	for option := range d.allowed(d.planner(false, true), Modes(), nil) {
		reach.note(option)
	}
	if a.p.MP().MASC > 0 {
		for option := range d.allowed(d.planner(true, true), []hex.Mode{hex.Run}, nil) {
			reach.note(option)
		}
	}
	return reach
}

// shortlistLength is as many letters as a phone's picture takes without crowding.
const shortlistLength = 7

// candidate is a move with what the weigher makes of it.
type candidate struct {
	hex.Option
	score, dealt, taken float64
}

// Shortlist gives a few good moves that differ from each other, the best first, and the hexes that it looked at.
func (a *Adviser) Shortlist() ([]Prospect, Reach) {
	t, d, enemies := a.f.tactician(a.p), a.f.driver(a.p), a.f.enemies(a.p)
	errand := t.errand(ByRole, enemies)
	if errand.stay {
		errand = t.errand(Advance, enemies) // staying is always on offer, so these are the ways not to
	}
	standing := t.standing()
	standing.Stance = ByRole
	w := t.weigher(standing, errand, enemies)
	reach := Reach{}
	var all []candidate
	for option := range d.allowed(d.planner(false, true), Modes(), w.bestFacing) {
		reach.note(option)
		if option.Mode != hex.Sprint && (!option.End.Prone || a.p.Prone && !a.p.CanStand()) {
			c := candidate{Option: option, score: w.weigh(option)}
			c.dealt, c.taken = w.exchange(option)
			all = append(all, c)
		}
	}
	var prospects []Prospect
	for _, c := range varied(all, a.f.Board) {
		prospects = append(prospects, a.Appraise(d.choice(moveOption{Path: c.Path()})))
	}
	return prospects, reach
}

// varied picks the best move, the best for each purpose that a player may have, and then others that are not next to those.
func varied(all []candidate, board *hex.Board) (picked []candidate) {
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	pick := func(apart int, worth func(candidate) float64) {
		best := -1
		for i, c := range all {
			crowds := slices.ContainsFunc(picked, func(other candidate) bool { return other.End.At.Distance(c.End.At) < apart })
			if !crowds && worth(c) > math.Inf(-1) && (best < 0 || worth(c) > worth(all[best])) {
				best = i
			}
		}
		if best >= 0 && len(picked) < shortlistLength {
			picked = append(picked, all[best])
		}
	}
	among := func(suits func(candidate) bool) func(candidate) float64 {
		return func(c candidate) float64 {
			if !suits(c) {
				return math.Inf(-1)
			}
			return c.score
		}
	}
	anywhere := func(c candidate) float64 { return c.score }
	pick(1, anywhere)
	// A small share of the score settles ties, such as between places that no enemy can see.
	const share = 0.1
	pick(1, func(c candidate) float64 { return c.dealt + share*c.score })
	pick(1, func(c candidate) float64 { return share*c.score - c.taken })
	pick(1, among(func(c candidate) bool { return board.At(c.End.At).Screen() > 0 }))
	for _, mode := range []hex.Mode{hex.Walk, hex.Run, hex.Jump} {
		if !slices.ContainsFunc(picked, func(c candidate) bool { return c.Mode == mode }) {
			pick(1, among(func(c candidate) bool { return c.Mode == mode }))
		}
	}
	for range shortlistLength {
		pick(2, anywhere)
	}
	slices.SortStableFunc(picked, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return picked
}

// Stations gives a few good places to deploy, spread over the zone: forward, near the unit's place in the line, in cover or on high ground.
func (a *Adviser) Stations() (stations []Prospect) {
	z := a.f.scenario().zone(a.p.side())
	station := a.f.scenario().station(a.p, z)
	worth := func(at hex.Coord) int {
		const forCover, forHeight, forWater = 3, 2, 8
		t := a.f.Board.At(at)
		return forCover*t.Screen() + forHeight*t.Level - forWater*t.Depth + a.f.Board.Depth(at, z.edge) - at.Distance(station)
	}
	hexes := a.Places(Deploy{})
	slices.SortStableFunc(hexes, func(x, y hex.Coord) int { return worth(y) - worth(x) })
	for _, at := range hexes {
		crowds := slices.ContainsFunc(stations, func(other Prospect) bool { return other.End.At.Distance(at) < 2 })
		if !crowds && len(stations) < shortlistLength {
			order := Deploy{To: hex.Position{At: at, Facing: a.Inward()}}
			choice := battle.UnitChoice{Instruction: order, Label: order.String()}
			stations = append(stations, Prospect{UnitChoice: choice, End: order.To, Cover: a.f.Board.At(at).Screen()})
		}
	}
	return stations
}
