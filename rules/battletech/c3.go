package battletech

import (
	"slices"

	"adjutant/rules/c3"
	"adjutant/rules/unit"
)

// c3Range is the distance to a target from the nearest unit of the network that sees it, or 0.
func (g gunner) c3Range(target *piece) (nearest int) {
	for _, q := range g.linked() {
		distance := max(1, q.At.Distance(target.At))
		if (nearest == 0 || distance < nearest) && !g.f.sight(q, target).Blocked {
			nearest = distance
		}
	}
	return nearest
}

// linked lists the units of its force whose C3 the unit can hear now.
func (g gunner) linked() []*piece {
	if !onAir(g.p, unit.C3Master) && !onAir(g.p, unit.C3Slave) && !onAir(g.p, unit.C3i) {
		return nil
	}
	force := slices.DeleteFunc(slices.Clone(g.f.Pieces), func(q *piece) bool {
		return q.side() != g.p.side() || q.unit.Force != g.p.unit.Force
	})
	hears := func(a, b *piece) bool { return !g.f.jammed(g.p.side(), a.At, b.At) }
	if g.p.Has(unit.C3i) {
		return slices.DeleteFunc(c3iNetwork(force, g.p), func(q *piece) bool { return !onAir(q, unit.C3i) || !hears(g.p, q) })
	}
	masters := c3Masters(force)
	// top follows a unit's links up as far as they hold.
	top := func(q *piece) *piece {
		for masters[q] != nil && onAir(masters[q], unit.C3Master) && hears(q, masters[q]) {
			q = masters[q]
		}
		return q
	}
	own := top(g.p)
	return slices.DeleteFunc(force, func(q *piece) bool {
		return !onAir(q, unit.C3Master) && !onAir(q, unit.C3Slave) || top(q) != own
	})
}

func onAir(p *piece, kind unit.GearKind) bool { return p.onMap() && p.Has(kind) && !p.SelfJammed() }

// c3iNetwork gives the unit's network: a force's C3i units make sixes, in the order of its roster.
func c3iNetwork(force []*piece, p *piece) []*piece {
	fitted := slices.DeleteFunc(force, func(q *piece) bool { return !q.Design.Carries(unit.C3i) })
	first := slices.Index(fitted, p) / c3.MostInC3i * c3.MostInC3i
	return fitted[first:min(first+c3.MostInC3i, len(fitted))]
}

// c3Masters gives the unit to which each of a force reports.
func c3Masters(force []*piece) map[*piece]*piece {
	members := make([]c3.Member, len(force))
	for i, p := range force {
		members[i] = c3.Member{Design: p.Design, Lance: p.unit.Lance}
	}
	masters := map[*piece]*piece{}
	for below, above := range c3.Masters(members) {
		masters[force[below]] = force[above]
	}
	return masters
}
