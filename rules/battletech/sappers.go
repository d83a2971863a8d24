package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// minesCarried is the minefields that a squad's dispensers can lay in a battle, by house rule.
const minesCarried = 2

func (m mechanic) considerMines() (string, error) {
	switch {
	case !m.p.Has(unit.MineDispenser):
		return "", rules.Refuse("%s has no mine dispenser.", m.p.Tag)
	case m.p.MinesLaid == minesCarried:
		return "", rules.Refuse("%s has laid all its mines.", m.p.Tag)
	case slices.Contains(m.f.marks(m.p.side(), regiment.Minefields), m.p.At):
		return "", rules.Refuse("Your side has already mined %s.", m.p.At)
	}
	return fmt.Sprintf("Lays a secret minefield in %s, which rolls for any unit that then enters. It has %d more (house figure).",
		m.p.At, minesCarried-m.p.MinesLaid-1), nil
}

// wantsMines is true where an enemy in view may soon come, and no friend is near enough to blunder in.
func (m mechanic) wantsMines() bool {
	const enemyWithin, friendWithin = 5, 2
	if !m.p.Design.Carries(unit.MineDispenser) || m.p.hidden() {
		return false
	}
	enemies := m.f.placed(func(e *piece) bool {
		return e.side() != m.p.side() && !e.hidden() && !e.flying() && e.At.Distance(m.p.At) <= enemyWithin
	})
	friends := m.f.placed(func(q *piece) bool {
		return q != m.p && q.side() == m.p.side() && !q.hidden() && q.At.Distance(m.p.At) <= friendWithin
	})
	return len(enemies) > 0 && len(friends) == 0
}

func (s *play) layMines(p *piece) {
	p.MinesLaid++
	side := s.b.Side(p.side())
	side.Marks = append(side.Marks, battle.Mark{Kind: regiment.Minefields, Place: battle.Place(p.At.String())})
	s.report.AddFor(s.b.Audience(p.side()), TaskDone{Unit: p.tag(), Task: LayMines, At: p.At})
}

// clearMines has each squad that is equipped for it work on a known enemy minefield in or beside its hex.
func (s *play) clearMines() {
	for _, p := range s.placed(func(p *piece) bool { return p.Has(unit.MineClearance) && !p.hidden() }) {
		for _, role := range battle.Roles() {
			side := s.b.Side(role)
			i := slices.IndexFunc(side.Marks, func(mark battle.Mark) bool {
				return mark.Kind == regiment.Minefields && mark.Known && hexOf(mark.Place).Distance(p.At) <= 1
			})
			if role != p.side() && i >= 0 && s.ref.ClearMines(&p.Fighter) {
				s.say(p, MinesCleared{Unit: p.tag(), At: hexOf(side.Marks[i].Place)})
				side.Marks = slices.Delete(slices.Clone(side.Marks), i, i+1)
			}
		}
	}
}
