package personnel

import (
	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/character"
)

// BuyGear has a character pay for a basket out of their own account.
func BuyGear(session *game.Session, id rules.SheetID, basket character.Basket) (CharacterChange, error) {
	u, err := unlock(session).EditOwnCharacter(id)
	if err != nil {
		return CharacterChange{}, err
	}
	if err := u.MayTakeSeat(); err != nil { // a prisoner has no market either
		return CharacterChange{}, err
	}
	bill, err := u.Price(basket)
	if err != nil {
		return CharacterChange{}, err
	}
	if err := u.Receive(bill); err != nil {
		return CharacterChange{}, err
	}
	if err := game.CharacterAccount(id, u.Name).Spend(session, bill.Total(), bill.Itemised()); err != nil {
		return CharacterChange{}, err
	}
	return concludeChange(session, u)
}
