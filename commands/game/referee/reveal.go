package referee

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
)

// OpenPastBattles follows the revealing of a force: what its ended battles withheld is open now. The caller journals that.
func OpenPastBattles(session *game.Session, revealed rules.SheetID) error {
	titles, err := unlock(session).Stored().Titles(pastBattles().Kind)
	if err != nil {
		return err
	}
	for _, title := range titles {
		past, err := PastBattleByID(session, title.ID)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(past.whole.AllForces(), func(f battle.Force) bool { return f.ID == revealed && (f.Secret || f.Private) }) {
			past.whole.RevealForce(revealed)
			if err := past.save(); err != nil {
				return err
			}
		}
	}
	return nil
}
