package battletech

import (
	"slices"

	"adjutant/rules/unit"
)

// The limits of a network.
const (
	linksToAMaster = 3
	mostInC3       = 12
	mostInC3i      = 6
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
	first := slices.Index(fitted, p) / mostInC3i * mostInC3i
	return fitted[first:min(first+mostInC3i, len(fitted))]
}

// computer is one C3 master, and the units that report to it.
type computer struct {
	on    *piece
	links []*piece
}

// c3Masters gives the unit to which each of a force reports. It goes by the designs, so the network is the same all battle.
// A slave joins a master in its lance, or else any that has room. A master with no slaves then joins up to three others.
func c3Masters(force []*piece) map[*piece]*piece {
	var computers []*computer
	for _, p := range force {
		for range p.Design.CountGear(unit.C3Master) {
			computers = append(computers, &computer{on: p})
		}
	}
	masters := map[*piece]*piece{}
	for _, ownLance := range []bool{true, false} {
		for _, p := range force {
			i := slices.IndexFunc(computers, func(c *computer) bool {
				return len(c.links) < linksToAMaster && (!ownLance || c.on.unit.Lance == p.unit.Lance)
			})
			if i >= 0 && masters[p] == nil && p.Design.Carries(unit.C3Slave) && !p.Design.Carries(unit.C3Master) {
				masters[p] = computers[i].on
				computers[i].links = append(computers[i].links, p)
			}
		}
	}
	for _, spare := range computers {
		if len(spare.links) == 0 && masters[spare.on] == nil {
			spare.joinLances(computers, masters)
		}
	}
	return masters
}

func (c *computer) joinLances(computers []*computer, masters map[*piece]*piece) {
	for _, lance := range computers {
		free := lance.on != c.on && masters[lance.on] == nil
		if free && len(c.links) < linksToAMaster && networkSize(c.on, masters)+networkSize(lance.on, masters) <= mostInC3 {
			masters[lance.on] = c.on
			c.links = append(c.links, lance.on)
		}
	}
}

// networkSize counts a master and all the units below it.
func networkSize(master *piece, masters map[*piece]*piece) int {
	size := 1
	for p, above := range masters {
		if above == master {
			size += networkSize(p, masters)
		}
	}
	return size
}
