package battletech

import (
	"adjutant/rules"
	"adjutant/rules/hex"
	"adjutant/rules/house"
)

const forcedWithdrawal house.Figure = "forced-withdrawal"

// mustWithdraw is true of a crippled unit in a campaign that plays forced withdrawal.
func (f *field) mustWithdraw(p *piece) bool {
	return f.house(forcedWithdrawal) == 1 && p.unit.Trip == nil && p.Crippled() && !f.runsAmok(p)
}

// retreat is what forced withdrawal leaves open to one unit. The zero value leaves everything.
type retreat struct {
	d    driver
	home hex.Edge
	// marches is the MP from each hex to the home edge.
	marches map[hex.Coord]int
	// best is the walk that gets farthest.
	best hex.Path
}

// retreat binds a unit only if it could walk toward home. It need not run.
func (d driver) retreat() retreat {
	if !d.f.mustWithdraw(d.p) {
		return retreat{}
	}
	m := d.planner(false, false)
	r := retreat{d: d, home: d.f.scenario().home(d.p.side())}
	r.marches = m.Marches(d.f.scenario().leaveBy(r.home).goals)
	for option := range m.Options(hex.Walk, nil) {
		if r.allows(option.End) && (len(r.best.Steps) == 0 || r.left(option.End) < r.left(r.best.End())) {
			r.best = option.Path()
		}
	}
	if len(r.best.Steps) == 0 {
		return retreat{}
	}
	return r
}

// left is how far from home a move ends.
func (r retreat) left(end hex.Step) int {
	const noWay = 1 << 20
	mp, ok := r.marches[end.At]
	switch {
	case end.Action == hex.Exit && r.d.f.Board.Depth(end.At, r.home) == 0:
		return -1
	case end.Action == hex.Exit, !ok:
		return noWay
	}
	return mp
}

// allows reports whether a move ends nearer home, or gets the unit back on its feet.
func (r retreat) allows(end hex.Step) bool {
	if r.marches == nil {
		return true
	}
	gained := r.left(hex.Step{Position: r.d.p.position()}) - r.left(end)
	return gained > 0 || gained == 0 && r.d.p.Prone && !end.Prone
}

func (r retreat) check(end hex.Step) error {
	if r.allows(end) {
		return nil
	}
	return rules.Refuse("%s is crippled, and this campaign plays forced withdrawal. It must move toward the %s edge, such as by “%s”.",
		r.d.p.Tag, r.home, r.best.Course())
}

// enforce replaces a move that the bot has worked out, if it is no retreat.
func (r retreat) enforce(move Move) Move {
	if r.marches == nil {
		return move
	}
	if path, err := r.d.retrace(move); err == nil && r.allows(path.End()) {
		return move
	}
	return Move{Course: r.best.Course()}
}

// announceRetreats tells of each unit that forced withdrawal has newly come to bind.
func (s *play) announceRetreats() {
	for _, p := range s.everyone() {
		bound := s.mustWithdraw(p)
		if bound && !p.Retreating {
			s.say(p, CrewNews{Unit: p.tag(), What: mustRetreat})
		}
		p.Retreating = bound
	}
}
