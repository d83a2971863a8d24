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
