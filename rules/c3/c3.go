// Package c3 says which units of a force are linked by their C3 computers. Units are known by their places in the force.
package c3

import (
	"slices"

	"adjutant/rules/unit"
)

// The limits of a network.
const (
	linksToAMaster = 3
	mostInC3       = 12
	MostInC3i      = 6
)

// Member is a unit of a force, with a computer or without.
type Member struct {
	Design *unit.Design
	Lance  string
}

// computer is one C3 master: the unit that it is on, and how many report to it.
type computer struct{ on, links int }

// Masters gives the unit to which each of a force reports, if to any. It goes by the designs, so a network is the same all battle.
// A slave joins a master in its lance, or else any that has room. A master with no slaves then joins up to three others.
func Masters(force []Member) map[int]int {
	var computers []*computer
	for i, m := range force {
		for range m.Design.CountGear(unit.C3Master) {
			computers = append(computers, &computer{on: i})
		}
	}
	masters := map[int]int{}
	for _, ownLance := range []bool{true, false} {
		for i, m := range force {
			free := slices.IndexFunc(computers, func(c *computer) bool {
				return c.links < linksToAMaster && (!ownLance || force[c.on].Lance == m.Lance)
			})
			if _, joined := masters[i]; free >= 0 && !joined && m.Design.Carries(unit.C3Slave) && !m.Design.Carries(unit.C3Master) {
				masters[i] = computers[free].on
				computers[free].links++
			}
		}
	}
	for _, spare := range computers {
		if _, joined := masters[spare.on]; spare.links == 0 && !joined {
			spare.joinLances(computers, masters)
		}
	}
	return masters
}

func (c *computer) joinLances(computers []*computer, masters map[int]int) {
	for _, lance := range computers {
		_, joined := masters[lance.on]
		if lance.on != c.on && !joined && c.links < linksToAMaster && size(c.on, masters)+size(lance.on, masters) <= mostInC3 {
			masters[lance.on] = c.on
			c.links++
		}
	}
}

// size counts a master and all the units below it.
func size(master int, masters map[int]int) int {
	count := 1
	for i, above := range masters {
		if above == master {
			count += size(i, masters)
		}
	}
	return count
}

// Networks lists the networks of two or more, among the units whose computers work. C3i units make sixes, in the force's order.
func Networks(force []Member, works func(member int, computer unit.GearKind) bool) [][]int {
	masters := Masters(force)
	networks := make([][]int, len(force))
	var improved []int
	for i, m := range force {
		if m.Design.Carries(unit.C3i) {
			improved = append(improved, i)
		} else if works(i, unit.C3Master) || works(i, unit.C3Slave) {
			top := i
			for above, joined := masters[top]; joined && works(above, unit.C3Master); above, joined = masters[top] {
				top = above
			}
			networks[top] = append(networks[top], i)
		}
	}
	for six := range slices.Chunk(improved, MostInC3i) {
		networks = append(networks, slices.DeleteFunc(six, func(i int) bool { return !works(i, unit.C3i) }))
	}
	return slices.DeleteFunc(networks, func(network []int) bool { return len(network) < 2 })
}
