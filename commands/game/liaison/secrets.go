package liaison

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/contract"
)

// insiders is who is told of the enemy's state. That is the gamemasters, unless one of them plays in the force.
// Then it is nobody, so that neither the log nor an inbox can spoil their game.
func (d *Dossier) insiders() rules.Audience {
	if slices.ContainsFunc(d.Players(), d.session.Campaign.Members.IsGamemaster) {
		return game.SealedFromAll()
	}
	return rules.Gamemasters()
}

// audienceOf keeps the enemy's repairs from the players.
func (d *Dossier) audienceOf(fact rules.Fact) rules.Audience {
	if _, secret := fact.(contract.EnemyMended); secret {
		return d.insiders()
	}
	return rules.Everyone()
}

// against takes up the careers whose contract has a force as its enemy.
func against(session *game.Session, enemy rules.SheetID) ([]*Dossier, error) {
	return openEach(session, func(c *contract.Career) bool { return c.Contract != nil && c.Contract.Enemy.Force.ID == enemy })
}

// ToldOf gives who is told of what happens to a force. Only for a contract's enemy does that differ from who may look it up.
func ToldOf(session *game.Session, f *game.ForceSheet) (rules.Audience, error) {
	if !f.Value.Secret {
		return f.Value.Audience(), nil
	}
	all, err := against(session, f.ID)
	if len(all) == 0 {
		return f.Value.Audience(), err
	}
	return all[0].insiders(), err
}

// Faces reports whether a force is the secret enemy of a contract in which the asker plays.
func Faces(session *game.Session, f *game.ForceSheet) (bool, error) {
	if !f.Value.Secret {
		return false, nil
	}
	all, err := against(session, f.ID)
	return slices.ContainsFunc(all, func(d *Dossier) bool { return slices.Contains(d.Players(), session.User.ID) }), err
}
