package commands

import (
	"errors"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/force"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// An export is text that someone may have edited. These trials find the damage
// at the import, rather than days later at a deadline. Each is given a copy.

// tryBattle closes the open window, with dice that count for nothing.
func tryBattle(s battleSheet) error {
	if _, err := attachRules(s.Battle); err != nil || s.Battle.Running() != nil {
		return err
	}
	_, err := s.Battle.Close(turn.ByGamemaster, battle.Moment{Dice: dice.NewTray(dice.Keys{}, nil).Roller("trial")})
	return err
}

func tryForce(f force.Force) (err error) {
	for _, u := range f.Units() {
		err = errors.Join(err, tryDesign(u.Design))
	}
	return err
}

func tryDesign(d unit.Design) error {
	if slices.ContainsFunc(d.Weapons, func(m unit.Mount) bool { return m.Weapon() == nil }) {
		return errors.New("a weapon is not in the catalogue")
	}
	return nil
}
