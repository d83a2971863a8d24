package skirmish

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/typed"
)

// Correctable implements battle.Corrector.
func (*Game) Correctable() []string { return []string{"spared", "stunned", "in-cover"} }

// Correct implements battle.Corrector. One who is spared goes home alive, with their wounds.
func (g *Game) Correct(_ *battle.Battle, u *battle.Unit, what, value string) ([]rules.Event, error) {
	if u == nil {
		return nil, rules.Refuse("Say who is %s, with unit:.", what)
	}
	yes, err := typed.YesNo(value)
	if err != nil {
		return nil, err
	}
	switch f := g.Fighters[u.Tag]; what {
	case "stunned":
		f.Stunned = yes
	case "in-cover":
		f.InCover = yes
	default:
		if yes && f.Dead {
			f.Dead = false
			f.Sheet.Wounds = append(f.Sheet.Wounds, character.Deadly)
		}
		f.Tended = yes
	}
	return []rules.Event{{Fact: Corrected{Unit: u.Ref(), What: what, Holds: yes}}}, nil
}
