package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// tally is what must be remembered of an objective. The rest of its score follows from the units and the map, and so from any correction.
type tally struct {
	Marked turn.Tag `json:"marked,omitempty"`
	// Turns counts those for which ground was held or a unit scanned, and Scanned lists the places.
	Turns   int         `json:"turns,omitempty"`
	Scanned []hex.Coord `json:"scanned,omitempty"`
	// Status and Done are as they were last reported. The status is Final once its time is up, or a gamemaster has ruled on it.
	Status mission.Status `json:"status,omitempty"`
	Done   int            `json:"done,omitempty"`
	Final  bool           `json:"final,omitempty"`
}

func (g *Game) tally(i int) tally {
	if i < len(g.Tallies) {
		return g.Tallies[i]
	}
	return tally{}
}

// keepTally gives a tally to be changed.
func (g *Game) keepTally(i int) *tally {
	for len(g.Tallies) <= i {
		g.Tallies = append(g.Tallies, tally{})
	}
	return &g.Tallies[i]
}

// aim is an objective as it stands on the map.
type aim struct {
	mission.Score
	// number is its place in the mission's list.
	number int
	// marked is the unit that it marks, if the view shows that, and sites its places that still matter.
	marked *piece
	sites  []hex.Coord
	// waits is set on one that is met by leaving the map, while a main objective before it is still open.
	waits bool
}

// live reports whether work on the objective would count in a turn.
func (a aim) live(turn int) bool { return a.Status == mission.Open && !a.waits && turn >= a.From }

// aims scores every objective.
func (f *field) aims() []aim {
	objectives := f.scenario().objectives()
	all := make([]aim, len(objectives))
	for i, o := range objectives {
		all[i] = f.assess(i, o)
		before := func(other aim) bool { return other.Side == o.Side && other.decisive() && other.Status != mission.Met }
		all[i].waits = o.Main && o.Departs() && slices.ContainsFunc(all[:i], before)
		all[i].Then = all[i].waits
	}
	return all
}

// decisive is true of a main objective that the rule set must judge. The engine itself sees to a side that is wiped out.
func (a aim) decisive() bool { return a.Main && a.Goal != mission.Prevent && !a.Annihilates() }

func (f *field) assess(i int, o mission.Objective) aim {
	s, t := f.scenario(), f.tally(i)
	a := aim{Score: mission.Score{Objective: o, Marked: t.Marked}, number: i, sites: s.sites(o.At)}
	if t.Marked != "" {
		a.marked = f.piece(t.Marked)
	}
	if o.Departs() && (o.HasPrize() || len(o.At) == 0) {
		a.Edge = mission.Edge(s.edges(o.Side, o.Way())[0])
	}
	if o.Goal == mission.Survive && o.Main {
		a.Turns = s.survivalTurns(o)
	}
	switch {
	case o.Goal == mission.Prevent, o.Annihilates():
	case o.HasPrize():
		f.scorePrize(&a)
	case o.Goal == mission.Hold, o.Goal == mission.Scan && o.Unit != "":
		a.count(t.Turns, o.TurnsNeeded(), a.marked == nil || a.marked.unit.Fighting())
	case o.Goal == mission.Scan:
		a.sites = slices.DeleteFunc(a.sites, func(at hex.Coord) bool { return slices.Contains(t.Scanned, at) })
		a.count(len(o.At)-len(a.sites), o.PlacesNeeded(), true)
	case o.Goal == mission.Destroy && len(o.At) > 0:
		a.sites = slices.DeleteFunc(a.sites, func(at hex.Coord) bool { return !f.Board.At(at).Built() })
		a.count(len(o.At)-len(a.sites), o.PlacesNeeded(), true)
	default:
		f.scoreUnits(&a)
	}
	if t.Final {
		a.Status = t.Status
	}
	return a
}

// count scores an objective by how much of it is done, and whether the rest still can be.
func (a *aim) count(done, needed int, possible bool) {
	a.Done, a.Needed = min(done, needed), needed
	if done >= needed {
		a.Status = mission.Met
	} else if !possible {
		a.Status = mission.Failed
	}
}

func (f *field) scorePrize(a *aim) {
	a.sites = nil
	carrier := f.piece(f.Carrier)
	if at, lies := f.scenario().prize(); lies {
		a.At, a.sites = mission.Places{mission.Place(at.String())}, []hex.Coord{at}
	}
	switch {
	case carrier == nil:
	case !carrier.gotAway():
		a.Carrier = f.Carrier
	case carrier.side() == a.Side && f.leavesBy(*a, carrier.At):
		a.Status = mission.Met
	default:
		a.Status = mission.Failed
	}
}

func (p *piece) gotAway() bool { return p.Escaped && p.unit.State == battle.Withdrawn }

// scoreUnits is for an objective that is about what becomes of some units: the one that it marks, or a share of a side.
func (f *field) scoreUnits(a *aim) {
	fielded, done, open := 0, 0, 0
	for _, p := range f.Pieces {
		if p.side() != a.Whose() || p.unit.State == battle.Unavailable || a.Unit != "" && p != a.marked {
			continue
		}
		fielded++
		switch f.fateOf(*a, p) {
		case mission.Met:
			done++
		case mission.Open:
			open++
		}
	}
	if fielded == 0 {
		return // the view does not show which unit is marked
	}
	share := a.Share
	if a.Goal == mission.Reach {
		share = cmp.Or(share, mission.Percent(f.house(escapePercent)))
	}
	needed := max(1, share.Of(fielded))
	a.count(done, needed, done+open >= needed)
}

// fateOf says whether a unit counts toward an objective, may yet, or never will.
func (f *field) fateOf(a aim, p *piece) mission.Status {
	u := p.unit
	counts := false
	switch {
	case u.Fighting(), a.Goal == mission.Capture && u.Crew == battle.OnFoot:
		return mission.Open
	case a.Goal == mission.Survive && (p.gotAway() || !a.Main && u.State == battle.Withdrawn):
		return mission.Open // it has lived, and the objective is met when its time comes
	case a.Goal == mission.Destroy:
		counts = !p.gotAway()
	case a.Goal == mission.Capture:
		// To run off the map is no way to win: a unit on which the battle turns is taken on the road.
		counts = u.State == battle.Surrendered || u.Crew == battle.Captured || a.Main && u.State == battle.Withdrawn && !p.Escaped
	case a.Departs():
		counts = p.gotAway() && (!f.Board.Has(p.At) || f.leavesBy(a, p.At)) // troops that were carried off have no hex
	}
	if counts {
		return mission.Met
	}
	return mission.Failed
}

// byLift is true of an objective whose units are lifted out of a place, and do not cross an edge.
func (a aim) byLift() bool { return a.Departs() && a.Edge == "" }

// leavesBy reports whether a hex is on an objective's way out.
func (f *field) leavesBy(a aim, at hex.Coord) bool {
	if a.byLift() {
		return distanceTo(at, a.sites) <= a.Radius()
	}
	return f.Board.Depth(at, hex.Edge(a.Edge)) == 0
}

// sends reports whether an objective is served by a unit's leaving the map.
func (a aim) sends(p *piece) bool {
	return p.side() == a.Side && (a.Goal == mission.Reach || a.Goal == mission.Escort && p == a.marked || a.Carrier == p.tag())
}

// escapes reports whether a unit that steps off the map from a hex serves its side's aim.
func (f *field) escapes(p *piece, at hex.Coord) bool {
	return slices.ContainsFunc(f.aims(), func(a aim) bool {
		// Those who follow the ones that were needed get away too.
		open := a.live(f.b.Turn) || a.Status == mission.Met
		return open && a.sends(p) && !a.byLift() && f.leavesBy(a, at)
	})
}

// Scores implements mission.Scorer.
func (g *Game) Scores(view *battle.Battle) []mission.Score {
	f := g.field(view)
	var scores []mission.Score
	for _, a := range f.aims() {
		if view.Result != nil && a.Status == mission.Open {
			a.Status = mission.Failed
			if f.fallsToWinner(a) {
				a.Status = mission.Met
			}
		}
		a.Told = g.Mission != nil && a.Status != mission.Open && a.Status == g.tally(a.number).Status
		scores = append(scores, a.Score)
	}
	return scores
}

// fallsToWinner reports whether an objective that was open when the battle was decided is met by winning it.
// A side that has the map to itself does at its leisure whatever needs only ground.
func (f *field) fallsToWinner(a aim) bool {
	result := f.b.Result
	needsEnemy := a.Goal == mission.Destroy && len(a.At) == 0 || a.Unit != "" && a.Whose() != a.Side
	return result.Winner == a.Side && (a.Main || a.Goal == mission.Survive || a.Goal == mission.Prevent || result.Wipeout && !needsEnemy)
}

// talliesSeenBy copies the tallies without the tag of a marked unit that the sides cannot see.
func (g *Game) talliesSeenBy(b *battle.Battle, sides []regiment.Role) []tally {
	tallies := slices.Clone(g.Tallies)
	for i, t := range tallies {
		tallies[i].Scanned = slices.Clone(t.Scanned)
		if u := b.Unit(t.Marked); u != nil && !slices.Contains(sides, u.Side) && (b.Conceals(u, sides) || b.MayName(u.Tag).Secret()) {
			tallies[i].Marked = ""
		}
	}
	return tallies
}
