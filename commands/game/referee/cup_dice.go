package referee

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/cup"
	"adjutant/rules/dice"
)

// seen gives what the cup's player has seen of its dice. Its Turn is 0 if they have seen none.
func (c *Cup) seen() (game.SeenRoll, error) {
	rolls, err := unlock(c.session).SeenRolls()
	roll, _ := rolls.Of(game.ForCup, c.sheet.ID)
	roll.For = game.ForCup
	roll.Player = c.sheet.Value.Player
	roll.Sheet = c.sheet.ID
	roll.Dice = cmp.Or(roll.Dice, fmt.Sprint("cup ", c.sheet.ID))
	return roll, err
}

// diceForDraws gives the cup's own dice, and notes that those of this turn have been seen.
func (c *Cup) diceForDraws() (dice.Roller, error) {
	roll, err := c.seen()
	if err == nil && roll.Turn < c.sheet.Value.Turn {
		roll.Turn = c.sheet.Value.Turn
		err = unlock(c.session).NoteRoll(roll)
	}
	return c.session.DiceFor("%s", roll.Dice), err
}

// refuseIfForeseen keeps a player from preparing a cup for draws that were made and then taken back.
func (c *Cup) refuseIfForeseen() error {
	roll, err := c.seen()
	if err != nil || roll.Turn < c.sheet.Value.Turn || len(c.sheet.Value.Draws) > 0 || c.session.Viewer().Gamemaster {
		return err
	}
	return rules.Refuse("This turn's draws have been seen once, so the cup stays as it was. A gamemaster can make the change.")
}

// inheritDice gives a new cup the dice of one that its player put away in its first turn, unless a gamemaster fills it for them.
func inheritDice(session *game.Session, filled *game.Sheet[*cup.Cup]) (inherited bool, err error) {
	player := filled.Value.Player
	discarded, err := Cups().Discarded(unlock(session), game.ForCup, player)
	if len(discarded) == 0 {
		return false, err
	}
	roll := game.SeenRoll{For: game.ForCup, Player: player, Sheet: filled.ID}
	i := slices.IndexFunc(discarded, func(r game.SeenRoll) bool { return r.Turn == 1 })
	inherited = i >= 0 && !session.Viewer().Gamemaster
	if inherited {
		roll.Dice = discarded[i].Dice
		roll.Turn = discarded[i].Turn
	}
	return inherited, unlock(session).NoteRoll(roll, discarded...)
}
