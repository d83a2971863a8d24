package game

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/minis"
)

// Platoons holds the forces of 28mm figures.
func Platoons() Collection[minis.Platoon] {
	return Collection[minis.Platoon]{Kind: "minis-platoon", Noun: "platoon", Limit: 100, Describe: func(p minis.Platoon) Title {
		return Title{Name: p.Name, Audience: rules.GamemastersIf(p.Secret)}
	}}
}

// EnlistPlatoons sets out the pieces of a new 28mm battle, with the figures of the platoons that it has mustered.
func (session *Session) EnlistPlatoons(b *battle.Battle) error {
	return b.Field.RuleSet().(*minis.Game).Enlist(b, func(f battle.Force) (*minis.Platoon, error) {
		found, err := Platoons().Get(session, f.ID)
		if err != nil {
			return nil, err
		}
		return &found.Value, nil
	})
}

// PlatoonLoss is the figures that a platoon does not bring home from a battle.
type PlatoonLoss struct {
	Platoon string
	Figures int
}

// SendPlatoonsHome marks on each platoon, secret or not, the figures that it lost in a 28mm battle.
func (session *Session) SendPlatoonsHome(b *battle.Battle) (losses []PlatoonLoss, err error) {
	table := b.Field.RuleSet().(*minis.Game)
	for _, role := range battle.Roles() {
		for i, f := range b.Side(role).Forces {
			platoon, err := Platoons().Get(session, f.ID)
			if err != nil {
				return nil, err
			}
			if platoon == nil {
				continue
			}
			lost := table.SendHome(b, role, i, &platoon.Value)
			if lost > 0 {
				losses = append(losses, PlatoonLoss{Platoon: platoon.Value.Name, Figures: lost})
			}
			if err := Platoons().Put(session, platoon); err != nil {
				return nil, err
			}
		}
	}
	return losses, nil
}
