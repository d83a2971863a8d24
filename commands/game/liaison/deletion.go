package liaison

import (
	"errors"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/contract"
)

// MayDelete refuses a player who would leave a contract by deleting its force, and so escape what abandoning it costs.
func MayDelete(session *game.Session, f *game.ForceSheet) error {
	sheet, err := careers().Load(unlock(session), f.ID)
	if sheet == nil || sheet.Value.Contract == nil || session.Viewer().Gamemaster {
		return err
	}
	signed := sheet.Value.Contract
	return rules.Refuse("%s is still bound by its %s: %s. Use %s first.", f.Value.Name, signed.Noun(), signed.Title(), rules.AbandonContract)
}

// WindUp ends the contract of a force that is being deleted. That is part of the same order, so one undo brings back both.
func WindUp(session *game.Session, f *game.ForceSheet) error {
	sheet, err := careers().Load(unlock(session), f.ID)
	if sheet == nil {
		return err
	}
	return windUp(session, sheet)
}

// windUp closes the career of a force that is gone, and deletes its enemy. The career is kept, for its shunning and for an undo.
func windUp(session *game.Session, sheet *game.Sheet[contract.Career]) error {
	if c := sheet.Value.Contract; c != nil && !c.Enemy.Lent {
		enemy, err := game.Forces().Load(unlock(session), c.Enemy.Force.ID)
		engaged, failure := unlock(session).Locate()
		if err := errors.Join(err, failure); err != nil {
			return err
		}
		if enemy != nil && len(engaged.Absence(enemy.ID, enemy.Value.Units()).Away) == 0 {
			if err := disband(session, enemy); err != nil {
				return err
			}
		}
	}
	sheet.Value.WindUp()
	return careers().Put(session, sheet)
}
