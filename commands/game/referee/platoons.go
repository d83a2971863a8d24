package referee

import (
	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/minis"
)

// Platoons holds the forces of 28mm figures.
func Platoons() game.Collection[minis.Platoon] {
	describe := func(p minis.Platoon) game.Title {
		return game.Title{Name: p.Name, Audience: rules.GamemastersIf(p.Secret)}
	}
	return game.Collection[minis.Platoon]{Kind: "minis-platoon", Noun: "platoon", Limit: 100, Describe: describe, Roster: platoonRoster}
}

func platoonRoster(_ *game.Session, p *minis.Platoon) (roster []game.Listed, _ error) {
	for _, squad := range p.Squads {
		roster = append(roster, game.Listed{Tag: squad.Tag, Name: squad.Name, Player: p.Owner, Record: squad})
	}
	return roster, nil
}

// EnlistPlatoons sets out the pieces of a new 28mm battle, with the figures of the platoons that it has mustered.
func EnlistPlatoons(session *game.Session, b *battle.Battle) error {
	return b.Field.RuleSet().(*minis.Game).Enlist(b, func(f battle.Force) (*minis.Platoon, error) {
		found, err := Platoons().Load(unlock(session), f.ID)
		if err != nil {
			return nil, err
		}
		return &found.Value, nil
	})
}
