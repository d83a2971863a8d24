package battletech

import (
	"math"
	"slices"

	"adjutant/rules/combat"
	"adjutant/rules/hex"
)

// weigher scores the places in which a unit could end its move, in points of expected damage.
type weigher struct {
	*field
	p        *piece
	errand   errand
	doctrine doctrine
	ceiling  int
	own      fireTable
	foes     []foe
	toGoal   *hex.March
	// risky says in which modes the unit is too damaged to move without a roll.
	risky []hex.Mode
	// views holds, for each hex weighed, what lies between it and each foe.
	views map[spot][]outlook
}

// spot is a position without its facing, in a form that is quick to look up.
type spot struct{ col, row, floor, under int16 }

// outlook is how a foe lies from a spot. It is small, since a move needs hundreds.
type outlook struct {
	// bearing is for a unit that faces north.
	bearing  hex.Bearing
	distance int16
	// between, within, sheltered and indoors are as in hex.Sight.
	between, within    int8
	sheltered, indoors bool
	inSight            bool
	// atRear marks a shot at the foe's rear, for a unit that looks for one.
	atRear bool
}

// mostFoes is how many enemies a move is weighed against.
const mostFoes = 4

type foe struct {
	*piece
	fire  fireTable
	shows hex.Figure
	// dodge is what its movement and cover add to attacks at it.
	dodge int
	// engages is the distance beyond which neither it nor the unit can fire at the other.
	engages int
}

func (t tactician) weigher(order Standing, e errand, enemies []*piece) *weigher {
	w := &weigher{
		field: t.f, p: t.p, errand: e, doctrine: doctrineOf(t.p.Design.Role()), ceiling: order.ceiling(),
		own: fireTable{firepower: firepowerOf(t.p)}, views: make(map[spot][]outlook, 64), foes: make([]foe, 0, min(len(enemies), mostFoes)),
	}
	if order.Stance == Advance {
		w.doctrine.Range = min(w.doctrine.Range, 2)
		w.doctrine.Caution = w.doctrine.Caution / 2
	}
	w.doctrine.Range = max(1, min(w.doctrine.Range, w.own.reach()*2/3))
	// Caution wears off, so that two wary sides do not circle each other for ever.
	w.doctrine.Caution = w.doctrine.Caution * max(2, 2*patience-t.f.b.Turn) / (2 * patience)
	for _, enemy := range enemies[:min(len(enemies), mostFoes)] {
		_, dodge := moveModifiers(enemy, hex.Mode(enemy.Move.Mode), enemy.Move.Hexes)
		fire := firepowerOf(enemy)
		shows := t.f.figure(enemy, enemy.position())
		w.foes = append(w.foes, foe{enemy, fireTable{firepower: fire}, shows, dodge, max(fire.reach(), w.own.reach())})
	}
	if !e.stay {
		w.toGoal = t.f.driver(t.p).mover(false).March(e.goals)
	}
	for _, mode := range []hex.Mode{hex.Run, hex.Sprint, hex.Jump} {
		if t.p.MoveRisk(combat.Mode(mode)) != "" {
			w.risky = append(w.risky, mode)
		}
	}
	return w
}

func (w *weigher) bestFacing(at hex.Coord) hex.Facing {
	if len(w.foes) > 0 && !w.errand.leave {
		return at.Toward(w.foes[0].At)
	}
	best := hex.North
	for f := range hex.Facing(6) {
		if w.march(at.Next(f)) < w.march(at.Next(best)) {
			best = f
		}
	}
	return best
}

// march is the MP from a hex to the errand's goal. With no way there, it is the distance and much more.
func (w *weigher) march(at hex.Coord) float64 {
	if w.errand.stay {
		return 0
	}
	if mp, ok := w.toGoal.From(at); ok {
		return float64(mp)
	}
	return 50 + float64(at.Distance(w.errand.goals[0]))
}

func (w *weigher) view(end hex.Position) []outlook {
	key := spot{col: int16(end.At.Col), row: int16(end.At.Row), floor: int16(end.Floor)}
	if end.Under {
		key.under = 1
	}
	sights, ok := w.views[key]
	if ok {
		return sights
	}
	end.Prone = false
	from := w.figure(w.p, end)
	sights = make([]outlook, len(w.foes))
	for i := range w.foes {
		if e := &w.foes[i]; end.At.Distance(e.At) <= e.engages {
			sights[i] = w.look(from, e)
		}
	}
	w.views[key] = sights
	return sights
}

func (w *weigher) look(from hex.Figure, e *foe) outlook {
	sight := w.Board.Sight(from, e.shows)
	// So few weapons fire under water that no unit goes looking for a shot there.
	if sight.Blocked || sight.Waterway && (w.Board.Submerged(from) || w.Board.Submerged(e.shows)) {
		return outlook{}
	}
	return outlook{
		inSight: true, distance: int16(from.At.Distance(e.At)), bearing: from.At.Bearing(hex.North, e.At),
		between: int8(sight.Between), within: int8(sight.Within), sheltered: sight.Sheltered, indoors: sight.Indoors,
		atRear: w.doctrine.Flanks && sideStruck(e.piece, from.At) == combat.Rear,
	}
}

// hopeless reports whether a place must score below a mark even with a clear shot and nothing coming back.
// It needs no line of sight, which is most of the cost of weighing one.
func (w *weigher) hopeless(o *hex.Option, mark float64) bool {
	if w.errand.wish != nil {
		return false
	}
	own, _ := moveModifiers(w.p, o.Mode, o.End.Hexes)
	best := 0.0
	for i := range w.foes {
		best = max(best, w.own.at(o.End.At.Distance(w.foes[i].At), own+w.foes[i].dodge))
	}
	if w.doctrine.Flanks {
		best *= exposedRear
	}
	return best-w.pull(o.End, true) < mark
}

func (w *weigher) weigh(o hex.Option) float64 {
	const perRoll, forLyingDown, forDeepWater, forFire = 3, 6, 6, 30
	end := o.End
	t := w.Board.At(o.End.At)
	dealt, taken := w.exchange(o)
	score := dealt - taken*float64(w.doctrine.Caution)/100 - perRoll*float64(o.Rolls) - 0.01*float64(end.MP)
	if w.errand.wish != nil {
		score += w.errand.wish(w, end, dealt, taken)
	} else {
		score -= w.pull(end, dealt > 0)
	}
	if end.Prone {
		score -= forLyingDown
	}
	if t.Bears(end.Position) && !w.p.troops() {
		score -= perRoll // what it stands on can be shot from under it
	}
	if t.Fire && end.Elevation == 0 {
		score -= forFire
	}
	if t.Depth > 1 && w.p.mech() && t.Underfoot(end.Position).Depth > 1 {
		score -= forDeepWater
	}
	after := w.p.Move
	after.Mode = combat.Mode(o.Mode)
	after.Hexes = end.Hexes
	if w.p.mech() && w.p.Heat+after.Heat() > w.ceiling {
		score -= float64(after.Heat())
	}
	if w.p.LegStrain(after.Mode, end.MP, false) > 0 {
		score -= 3 * perRoll
	}
	if slices.Contains(w.risky, o.Mode) {
		score -= 2 * perRoll
	}
	return score
}

// pull is how far a place is from where the errand would have the unit.
func (w *weigher) pull(end hex.Step, hasShot bool) float64 {
	const arrival = 50 // outweighs any shot given up
	quarry := w.errand.quarry
	switch {
	case w.errand.stay:
		return 0.1 * float64(turnsBetween(end.Facing, w.bestFacing(end.At)))
	case quarry == nil && !w.errand.leave && end.At == w.errand.goals[0]:
		return -arrival
	case quarry == nil && w.errand.leave:
		// A slow unit may need one move to turn and the next to step, so the way that it faces must outweigh a shot.
		return 10*w.march(end.At) + 4*min(w.march(end.At.Next(end.Facing))-w.march(end.At), 2)
	case quarry == nil:
		return 4*w.march(end.At) + min(w.march(end.At.Next(end.Facing))-w.march(end.At), 2)
	}
	off := math.Abs(float64(end.At.Distance(quarry.At) - w.doctrine.Range))
	if !hasShot {
		off = 2 + max(off, w.march(end.At))
	}
	return off + 0.5*float64(turnsBetween(end.Facing, end.At.Toward(quarry.At)))
}

func turnsBetween(a, b hex.Facing) int {
	right := int(a.Turn(-int(b)))
	return min(right, 6-right)
}
