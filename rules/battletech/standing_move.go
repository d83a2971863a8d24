package battletech

import (
	_ "embed"
	"slices"
	"sync"

	"adjutant/rules"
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
	// boosts lets the unit engage MASC or a supercharger. Of the intents, only fighting by role takes that risk.
	boosts bool
	// wish, if set, scores each place for an intent, in place of the weigher's own pull.
	wish wish
}

const (
	// springRange is how near an enemy comes before a waiting unit stirs, and patience the turns that it waits at most.
	springRange = 6
	patience    = 8
)

func (t tactician) errand(stance Stance, enemies []*piece) errand {
	wayOut, races := t.race()
	switch {
	case t.p.unit.Trip != nil:
		return errand{goals: []hex.Coord{hexOf(t.p.unit.Trip.Exit)}}
	case len(t.f.victims(t.p)) > 0:
		return errand{goals: []hex.Coord{enemies[0].At}, quarry: enemies[0]}
	case t.f.mustWithdraw(t.p):
		return t.f.scenario().leaveBy(t.f.scenario().home(t.p.side()))
	case stance == Hold:
		return errand{stay: true}
	case stance == Withdraw:
		return t.f.scenario().leaveBy(t.f.scenario().home(t.p.side()))
	case stance == ByRole && t.givesUp():
		return t.f.scenario().leaveBy(t.f.scenario().home(t.p.side()))
	case t.f.clauses.behaves(t.p, regiment.HoldsBack) && !t.p.Crippled():
		return errand{stay: true}
	case races:
		return wayOut
	}
	return t.fightingErrand(stance, enemies, t.f.scenario().travels(t.p.side()))
}

// fightingErrand is for a unit that stays in the fight. One that races for the objective does so whatever its stance.
func (t tactician) fightingErrand(stance Stance, enemies []*piece, race bool) errand {
	distant := len(enemies) == 0 || t.p.At.Distance(enemies[0].At) > springRange
	holdsLine := t.f.scenario().outlasts(t.p.side())
	waits := t.p.hidden() || doctrineOf(t.p.Design.Role()).Waits && !t.f.Board.At(t.p.At).Open()
	lurks := waits && (distant || t.p.hidden()) && t.f.b.Turn <= t.longestWait()
	shells := distant && t.p.hasArtillery() && len(t.p.ReadyGuns(true)) > 0
	ambushes := lurks && t.p.hidden() && t.f.Carrier == ""
	if t.f.Mission != nil && !distant {
		lurks, ambushes = false, false // a mission's clock is running, so the trap is sprung
	}
	if e, has := t.mission(enemies); has && (race || stance == ByRole && !ambushes) {
		return e
	}
	switch {
	case stance == ByRole && (holdsLine && distant || lurks || shells):
		return errand{stay: true}
	case len(enemies) > 0:
		return errand{goals: []hex.Coord{enemies[0].At}, quarry: enemies[0]}
	}
	// With no enemy in view, each unit combs a different stretch of the far half, and another every few turns.
	const stretches = 5
	far := t.f.scenario().half(t.p.side().Opponent())
	stretch := (slices.Index(t.f.Pieces, t.p) + t.f.b.Turn/4) % stretches
	return errand{goals: []hex.Coord{t.f.scenario().along(far.edge, far.far*(1+t.f.b.Turn/4%3)/4, stretch+1, stretches+1)}}
}

// longestWait is the last turn in which a unit lies in wait. Only a defender whom the enemy must come to waits long.
func (t tactician) longestWait() int {
	const brief = 2
	if !t.f.scenario().awaits(t.p.side()) {
		return brief
	}
	return patience
}

// chooseMove weighs every place that the unit can reach, from what its side can see.
func (t tactician) chooseMove(order Standing) Move {
	enemies := t.f.enemies(t.p)
	e := t.errand(order.Stance, enemies)
	e.boosts = true
	return t.runErrand(order, e, enemies)
}

// runErrand finds the move that best serves an errand. The enemies that count for most come first.
func (t tactician) runErrand(order Standing, e errand, enemies []*piece) Move {
	rooted := e.stay && !t.f.inFire(t.p)
	if rooted && (t.p.hidden() || len(enemies) == 0 && !t.p.Prone) {
		return Move{Course: hex.Path{Start: t.p.position()}.Course()}
	}
	w := t.weigher(order, e, enemies)
	modes := []hex.Mode{hex.Walk, hex.Run, hex.Jump}
	if rooted {
		modes = modes[:1]
	} else if e.leave {
		modes = append(modes, hex.Sprint)
	}
	best, score := t.bestPath(w, modes, false)
	if e.boosts && !e.stay && t.p.MP().MASC > 0 && t.p.MASCStrain == 0 {
		// Even when rested it fails one time in 36, so the extra ground must be worth that.
		const forBoosting = 6
		if boosted, value := t.bestPath(w, []hex.Mode{hex.Run}, true); value-forBoosting > score {
			return Move{Course: boosted.Course(), MASC: true}
		}
	}
	return Move{Course: best.Course()}
}

// bestPath finds the path in some modes that a weigher scores highest, which may be to stand still.
func (t tactician) bestPath(w *weigher, modes []hex.Mode, masc bool) (best hex.Path, score float64) {
	m := t.f.driver(t.p).planner(masc, false)
	t.f.driver(t.p).shunFire(m)
	e := w.errand
	rooted := e.stay && !t.f.inFire(t.p)
	best = hex.Path{Start: m.From}
	score = w.weigh(hex.Option{End: best.End()})
	m.Scratch = t.f.scratch
	// Where a walk will do, it spoils the aim less than a run. One that leaves the map needs the MP that a run has to spare.
	walks := slices.Contains(modes, hex.Walk) && m.Run > m.Walk && !e.leave
	for _, mode := range modes {
		for option := range m.Options(mode, w.bestFacing) {
			strays := rooted && (option.End.At != t.p.At || option.End.Hexes > 0)
			needlessRun := walks && mode == hex.Run && option.End.MP <= m.Walk
			if strays || needlessRun {
				continue
			}
			bonus := 0.0
			if e.leave && canExit(m, option) && slices.Contains(e.goals, option.End.At) {
				bonus = 1000
			}
			if w.hopeless(&option, score-bonus) {
				continue
			}
			if value := bonus + w.weigh(option); value > score {
				score, best = value, option.Path()
			}
		}
	}
	if e.leave {
		best = stepOff(m, e, best)
	}
	return best, score
}

func canExit(m *hex.Mover, o hex.Option) bool {
	return !o.End.Prone && (o.Mode == hex.Walk && o.End.MP < m.Walk || o.Mode == hex.Run && o.End.MP < m.Run)
}

// stepOff has a unit that is on its edge leave at once, and one that reaches it leave if it has the MP.
func stepOff(m *hex.Mover, e errand, path hex.Path) hex.Path {
	for _, way := range []hex.Path{{Start: m.From}, path} {
		if way.Mode != hex.Jump && slices.Contains(e.goals, way.End().At) {
			course := way.Course()
			course.Steps = append(course.Steps, hex.Exit)
			if off, err := m.Plan(course.Route()); err == nil {
				return off
			}
		}
	}
	return path
}
