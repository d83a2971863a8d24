package battle

import "adjutant/rules/regiment"

// groupOfFour is how many units a side moves at a time when it moves in fours.
const groupOfFour = 4

// formFours has the sides that want to move in fours do so this turn, if that leaves none of their units over.
func (p *play) formFours() {
	for _, role := range Roles() {
		switch side, units := p.Side(role), p.onMap(role); {
		case !side.Habits.InFours:
		case units%groupOfFour != 0:
			p.report.AddFor(p.Audience(role), FoursShort{Side: side.Name, Units: units})
		default:
			side.InFours = p.Turn
			p.report.Add(MovesInFours{Side: side.Name})
		}
	}
}

// Favoured is the side that has the better of this turn's movement: it moves last or, where all move at once,
// has the right of way. That is the initiative's winner. By the book, moving in fours costs a side its last
// moves of itself. At the other paces it would cost nothing, so there the side gives this up instead.
func (b *Battle) Favoured() regiment.Role {
	winner := b.Initiative.Winner
	inFours := func(role regiment.Role) bool { return b.Side(role).InFours == b.Turn }
	if b.Pace != ByTheBook && inFours(winner) && !inFours(winner.Opponent()) {
		return winner.Opponent()
	}
	return winner
}
