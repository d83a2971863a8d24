package centurion

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
)

// Size is a target type, from A for a heavy grav tank to G for a lone trooper.
type Size string

// Sizes lists them, the largest first.
func Sizes() []Size { return []Size{"A", "B", "C", "D", "E", "F", "G"} }

func (s Size) circumstance() Circumstance { return Circumstance("size " + s) }

func sizeWorths() []worth {
	var table []worth
	for i, size := range Sizes()[3:] {
		table = append(table, worth{size.circumstance(), -1 - i})
	}
	return table
}

const farthestSpotted = 50

// Spotting is one attempt to spot a unit.
type Spotting struct {
	Size  Size
	Range int
	With  Circumstances
	// shaken is what an aircraft's damage adds.
	shaken int
}

// number gives what the roll must beat, and reports whether the table has a figure at all.
func (s Spotting) number() (Number, bool) {
	table := [][]int{
		{1, 1, 1, 2, 3, 5, 7}, {1, 1, 2, 3, 4, 6, 8}, {1, 2, 3, 4, 5, 8, 9}, {1, 2, 5, 8, 9, 10, 11},
		{2, 3, 6, 9, 10, 11, 12}, {2, 3, 7, 10, 11, 12, 15}, {2, 4, 8, 11, 12, 15},
	}
	if s.With.has(underCover) {
		table = [][]int{
			{1, 2, 3, 4, 5, 8, 9}, {1, 3, 4, 5, 7, 9, 10}, {2, 4, 5, 7, 8, 10, 11}, {2, 5, 6, 8, 10, 11, 12},
			{3, 6, 8, 10, 11, 12, 15}, {4, 7, 9, 11, 12, 15}, {5, 8, 10, 12, 15},
		}
	}
	row := table[max(0, slices.Index(Sizes(), s.Size))]
	column := band(s.Range, 1, 2, 5, 10, 20, 30, farthestSpotted)
	if column >= len(row) {
		return Number{}, false
	}
	return Number{Base: row[column], Modifiers: slices.Concat(
		s.With.first(worth{firedHeavy, -2}, worth{firedLight, -1}),
		s.With.first(worth{scanners, -4}, worth{combatSensors, -2}),
		s.With.each(worth{higher, -1}, worth{movedFar, -3}, worth{throughBarrage, 1}, worth{onTheMove, 1},
			worth{dugIn, 2}, worth{haze, 3}, worth{fromTheAir, 2}),
		s.With.first(worth{blindAtNight, 6}, worth{dimAtNight, 4}),
		rules.Modifiers{}.With("damage", s.shaken),
	)}, true
}

// Roll makes the attempt.
func (s Spotting) Roll(roll dice.Roller) SpotRolled {
	rolled := SpotRolled{Size: s.Size, UnderCover: s.With.has(underCover), Range: s.Range, InArc: s.With.has(movedInArc)}
	if number, possible := s.number(); possible && !rolled.InArc {
		rolled.Number = number
		rolled.Face = d10(roll, "spotting")
	}
	return rolled
}
