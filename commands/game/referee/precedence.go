package referee

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/rules/battle"
)

// givePrecedence puts whoever fights the bot ahead of it, and otherwise goes by the forces' earlier battles.
func (start BattleStart) givePrecedence(session *game.Session, sides [][]battle.Entrant) error {
	if start.Bot == "" {
		return recallPrecedence(session, sides)
	}
	for i, role := range battle.Roles() {
		for n := range sides[i] {
			sides[i][n].Precedence = role != start.Bot
		}
	}
	return nil
}

// recallPrecedence looks for each force's latest battle among the last few, so that it has the same tags and colour as there.
func recallPrecedence(session *game.Session, sides [][]battle.Entrant) error {
	const lookBack = 8
	var unplaced []*battle.Force
	for _, side := range sides {
		for i := range side {
			unplaced = append(unplaced, &side[i].Force)
		}
	}
	titles, err := unlock(session).Stored().Titles(pastBattles().Kind)
	if err != nil {
		return err
	}
	for _, title := range slices.Backward(titles[max(0, len(titles)-lookBack):]) {
		if !slices.ContainsFunc(unplaced, func(f *battle.Force) bool { return f.ID < title.ID }) {
			break // those that are left were raised after this battle began
		}
		past, err := PastBattleByID(session, title.ID)
		if err != nil {
			return err
		}
		unplaced = slices.DeleteFunc(unplaced, func(f *battle.Force) (fought bool) {
			f.Precedence, fought = past.whole.EarnsPrecedence(f.ID)
			return fought
		})
	}
	return nil
}
