package game

import (
	"adjutant/rules"
	"adjutant/rules/economy"
)

// Payroll has the characters who draw money, of those in play: each player's best paid, and of equals the first made.
// All of a gamemaster's do, since those are the campaign's cast.
func (w Whole) Payroll(inPlay []*CharacterSheet) map[rules.SheetID]economy.Paid {
	session := w.session
	roll := map[rules.SheetID]economy.Paid{}
	best := map[rules.UserID]economy.Paid{}
	for _, s := range inPlay {
		player := s.Value.Player
		paid := economy.Pay(s.ID, &s.Value, session.Campaign.Settings.House)
		if player == "" || session.Campaign.Members.IsGamemaster(player) {
			roll[s.ID] = paid
		} else if rival, found := best[player]; !found || paid.Amount > rival.Amount {
			best[player] = paid
		}
	}
	for _, paid := range best {
		roll[paid.Account.ID] = paid
	}
	return roll
}

// ReadPayroll is Payroll for all the characters in play.
func (w Whole) ReadPayroll() (map[rules.SheetID]economy.Paid, error) {
	inPlay, err := w.CharactersInPlay()
	return w.Payroll(inPlay), err
}
