package liaison

import (
	"fmt"

	"adjutant/commands/game"
	"adjutant/rules/contract"
)

// withDice gives the force's dice for the month, so that neither an undo nor asking again brings other offers.
func (d *Dossier) withDice() (contract.Moment, error) {
	label, err := d.diceLabel()
	m := d.Moment()
	m.Dice = d.session.DiceFor("%s in month %d", label, d.session.Campaign.Calendar.Months)
	return m, err
}

// diceLabel is settled when a player first acts for the force. It is that of the first force for which they ever did,
// so that a new force brings no new offers. Labels are public and outlive /forget-me, so none names a player.
func (d *Dossier) diceLabel() (string, error) {
	rolls, err := unlock(d.session).SeenRolls()
	if roll, settled := rolls.Of(game.ForContracts, d.own.ID); settled || err != nil {
		return roll.Dice, err
	}
	roll := game.SeenRoll{For: game.ForContracts, Player: d.session.User.ID, Sheet: d.own.ID, Dice: fmt.Sprint("contract of force ", d.own.ID)}
	if roll.Player == "" || d.session.Viewer().Gamemaster {
		return roll.Dice, nil
	}
	if earlier := rolls.By(game.ForContracts, roll.Player); len(earlier) > 0 {
		roll.Dice = earlier[0].Dice
	}
	return roll.Dice, unlock(d.session).NoteRoll(roll)
}
