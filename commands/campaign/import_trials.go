package campaign

import (
	"errors"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/force"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// TryBattle closes the open window, with dice that count for nothing.
func TryBattle(sets []slash.RuleSet, s game.BattleSheet) error {
	if _, err := turns.AttachRules(sets, s.Battle); err != nil || s.Battle.Running() != nil {
		return err
	}
	_, err := s.Battle.Close(turn.ByGamemaster, battle.Moment{Dice: dice.NewTray(dice.Keys{}, nil).Roller("trial")})
	return err
}

func TryForce(f force.Force) (err error) {
	for _, u := range f.Units() {
		err = errors.Join(err, TryDesign(u.Design))
	}
	return err
}

func TryDesign(d unit.Design) error {
	if slices.ContainsFunc(d.Weapons, func(m unit.Mount) bool { return m.Weapon() == nil }) {
		return errors.New("a weapon is not in the catalogue")
	}
	return nil
}
