package battletech

import (
	_ "embed"
	"math"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/datafile"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// doctrine is how standing orders play a role.
type doctrine struct {
	Role    unit.Role `yaml:"role"`
	Range   int       `yaml:"range"`
	Caution int       `yaml:"caution"`
	Waits   bool      `yaml:"waits"`
	Flanks  bool      `yaml:"flanks"`
}

//go:embed doctrine.yaml
var doctrineFile []byte

var doctrines = sync.OnceValue(func() []doctrine { return rules.BuiltIn(datafile.Decode[[]doctrine](doctrineFile)) })

func doctrineOf(role unit.Role) doctrine {
	return doctrines()[max(0, slices.IndexFunc(doctrines(), func(d doctrine) bool { return d.Role == role }))]
}

// errand is where a unit wants to be.
type errand struct {
	// goals are hexes to reach, and leave says to step off the map from there.
	goals []hex.Coord
	leave bool
	// quarry, if any, is the enemy to keep at the right range.
	quarry *piece
	// stay keeps the unit in its hex, where it may still stand up and turn.
	stay bool
}

const (
	// crippledHealth is the share of armor and structure, in percent, below which a unit fighting by role withdraws.
	crippledHealth = 40
	// springRange is how near an enemy comes before a waiting unit stirs, and patience the turns that it waits at most.
	springRange = 6
	patience    = 8
)

func (f *field) errand(p *piece, stance Stance, enemies []*piece) errand {
	edge, race := f.wayOut()
	race = race && p.side() == battle.Attacker
	distant := len(enemies) == 0 || p.At.Distance(enemies[0].At) > springRange
	holdsLine := f.b.Scenario == regiment.HoldTheLine && p.side() == battle.Defender
	waits := p.hidden() || doctrineOf(p.Design.Role()).Waits && !f.Board.At(p.At).Open()
	switch {
	case p.unit.Trip != nil:
		return errand{goals: []hex.Coord{hexOf(p.unit.Trip.Exit)}}
	case stance == Hold:
		return errand{stay: true}
	case stance == Withdraw:
		return f.leaveBy(f.home(p.side()))
	case race && (f.b.Scenario != regiment.Extraction || f.Carrier == p.tag()):
		return f.leaveBy(edge)
	case stance == ByRole && !holdsLine && p.crippled():
		return f.leaveBy(f.home(p.side()))
	case race && f.Carrier == "":
		return errand{goals: []hex.Coord{f.Prize}}
	case stance == ByRole && (holdsLine && distant || waits && (distant || p.hidden()) && f.b.Turn <= patience || p.hasArtillery() && distant && len(p.ReadyGuns(true)) > 0):
		return errand{stay: true}
	case len(enemies) > 0:
		return errand{goals: []hex.Coord{enemies[0].At}, quarry: enemies[0]}
	}
	// With no enemy in view, each unit combs a different stretch of the far half, and another every few turns.
	const stretches = 5
	far := f.half(p.side().Opponent())
	stretch := (slices.Index(f.Pieces, p) + f.b.Turn/4) % stretches
	return errand{goals: []hex.Coord{f.along(far.edge, far.far*(1+f.b.Turn/4%3)/4, stretch+1, stretches+1)}}
}

func (f *field) leaveBy(edge hex.Edge) errand {
	e := errand{leave: true}
	for at := range f.Board.All() {
		if f.Board.Depth(at, edge) == 0 {
			e.goals = append(e.goals, at)
		}
	}
	return e
}

// crippled is true of a unit that is badly damaged, or has lost the use of every weapon.
func (p *piece) crippled() bool {
	disarmed := len(p.Design.Weapons) > 0 && !p.Prone && p.Depth == 0 && len(p.ReadyGuns(false))+len(p.ReadyGuns(true)) == 0
	return disarmed || p.Damage.Health(p.Design) < crippledHealth
}

// chooseMove weighs every place that the unit can reach, from what its side can see.
func (f *field) chooseMove(p *piece, order Standing) Move {
	enemies := f.enemies(p)
	e := f.errand(p, order.Stance, enemies)
	m := f.planner(p, false, false)
	best := hex.Path{Start: m.From}
	if e.stay && (p.hidden() || len(enemies) == 0 && !p.Prone) {
		return moveAlong(best, false, nil)
	}
	w := f.weigher(p, order, e, enemies)
	score := w.weigh(hex.Option{End: best.End()})
	modes := []hex.Mode{hex.Walk, hex.Run, hex.Jump}
	if e.stay {
		modes = modes[:1]
	}
	var chosen *hex.Option
	for _, mode := range modes {
		for option := range m.Options(mode, w.bestFacing) {
			if e.stay && (option.End.At != p.At || option.End.Hexes > 0) {
				continue
			}
			value := w.weigh(option)
			if e.leave && slices.Contains(e.goals, option.End.At) && canExit(m, option) {
				value += 1000
			}
			if value > score {
				score, chosen = value, &option
			}
		}
	}
	if chosen != nil {
		best = chosen.Path()
	}
	if e.leave {
		best = stepOff(m, e, best)
	}
	return moveAlong(best, false, nil)
}

func canExit(m *hex.Mover, o hex.Option) bool {
	return !o.End.Prone && (o.Mode == hex.Walk && o.End.MP < m.Walk || o.Mode == hex.Run && o.End.MP < m.Run)
}

// stepOff has a unit that is on its edge leave at once, and one that reaches it leave if it has the MP.
func stepOff(m *hex.Mover, e errand, path hex.Path) hex.Path {
	for _, way := range []hex.Path{{Start: m.From}, path} {
		if slices.Contains(e.goals, way.End().At) {
			if off, err := m.Plan(rules.BuiltIn(hex.ParseRoute(way.String() + " exit"))); err == nil {
				return off
			}
		}
	}
	return path
}

// weigher scores the places in which a unit could end its move, in points of expected damage.
type weigher struct {
	*field
	p        *piece
	errand   errand
	doctrine doctrine
	ceiling  int
	own      firepower
	foes     []foe
	marches  map[hex.Coord]int
	// views holds, for each hex weighed, what lies between it and each foe.
	views map[hex.Coord][]hex.Sight
}

type foe struct {
	*piece
	fire firepower
	// dodge is what its movement and cover add to attacks at it.
	dodge int
}

func (f *field) weigher(p *piece, order Standing, e errand, enemies []*piece) *weigher {
	const mostFoes = 4
	w := &weigher{
		field: f, p: p, errand: e, doctrine: doctrineOf(p.Design.Role()), ceiling: order.ceiling(), own: firepowerOf(p),
		views: map[hex.Coord][]hex.Sight{},
	}
	if order.Stance == Advance {
		w.doctrine.Range, w.doctrine.Caution = min(w.doctrine.Range, 2), w.doctrine.Caution/2
	}
	w.doctrine.Range = max(1, min(w.doctrine.Range, w.own.reach()*2/3))
	// Caution wears off, so that two wary sides do not circle each other for ever.
	w.doctrine.Caution = w.doctrine.Caution * max(2, 2*patience-f.b.Turn) / (2 * patience)
	for _, enemy := range enemies[:min(len(enemies), mostFoes)] {
		_, dodge := moveModifiers(enemy, hex.Mode(enemy.Move.Mode), enemy.Move.Hexes)
		w.foes = append(w.foes, foe{enemy, firepowerOf(enemy), dodge})
	}
	if !e.stay {
		w.marches = p.motive().Marches(f.Board, e.goals)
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
	if mp, ok := w.marches[at]; ok || w.errand.stay {
		return float64(mp)
	}
	return 50 + float64(at.Distance(w.errand.goals[0]))
}

func (w *weigher) view(end hex.Position) []hex.Sight {
	sights, ok := w.views[end.At]
	if !ok {
		end.Prone = false
		for _, e := range w.foes {
			sights = append(sights, w.Board.Sight(w.figure(w.p, end), w.figure(e.piece, e.position())))
		}
		w.views[end.At] = sights
	}
	return sights
}

func (w *weigher) weigh(o hex.Option) float64 {
	const perRoll, forLyingDown, forFire = 3, 6, 6
	end, t := o.End, w.Board.At(o.End.At)
	dealt, taken := w.exchange(o)
	score := dealt - taken*float64(w.doctrine.Caution)/100 - w.pull(end, dealt > 0) - perRoll*float64(o.Rolls) - 0.01*float64(end.MP)
	if end.Prone {
		score -= forLyingDown
	}
	if t.Fire || t.Depth > 1 && w.p.mech() {
		score -= forFire
	}
	after := w.p.Move
	after.Mode, after.Hexes = combat.Mode(o.Mode), end.Hexes
	if w.p.mech() && w.p.Heat+after.Heat() > w.ceiling {
		score -= float64(after.Heat())
	}
	if o.Mode != hex.Walk && w.p.MoveRisk(after.Mode) != "" {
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
