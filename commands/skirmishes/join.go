package skirmishes

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/words"
)

func joinCommand() *slash.Command {
	c := slash.NewOrder("join", "Bring a character into the fight, before it begins or during it", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	with := slash.Choice(c, "side", "Gamemaster: which side (default: party)", party, opposition)
	tapped := c.Flag("tapped", "").Hidden()
	return c.Does(turns.InSkirmish(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		if tapped.Get(call) && !who.Given(call) {
			if own, err := game.OwnCharactersInPlay(call.Session); err != nil || len(own) > 1 {
				return whoJoins(own), err
			}
		}
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if tapped.Get(call) && shouldShop(call, b, s) {
			return offerShop(s.Value.Name), nil
		}
		outcome, err := b.Handle.Staff().JoinOnFoot(s, with.Or(call, party).role())
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := b.Publish(call, outcome)
		reply.Buttons = append(reply.Buttons, turns.TurnButton())
		return reply, err
	}))
}

func whoJoins(own []*game.CharacterSheet) slash.Reply {
	menu := slash.NewMenu("Who joins")
	for _, s := range own[:min(len(own), slash.MaxEntries)] {
		join := turns.JoinButton().With("character", s.Value.Name)
		join.Label = s.Value.Name
		menu.Entries = append(menu.Entries, join.Entry(""))
	}
	return slash.Reply{Private: true, Lines: words.Lines("Pick a character. Tap Join again to bring another."), Menus: []slash.Menu{menu}}
}

// shouldShop is true of a character who has no weapon, and can still buy one.
func shouldShop(call *slash.Call, b *turns.Battle, s *game.CharacterSheet) bool {
	isThem := func(u *battle.Unit) bool { return u.Character == s.ID }
	return call.Campaign.Settings.Economy && len(s.Value.Weapons()) == 0 && s.Value.MayAct() == nil && !slices.ContainsFunc(b.Units, isThem)
}

func offerShop(name string) slash.Reply {
	return slash.Reply{
		Private: true,
		Lines:   []words.Text{words.Bold("%s", name).Plain(" has no weapon, and cannot buy one during the fight. Shop first, then tap Join.")},
		Buttons: []slash.Button{
			slash.NewButton("Buy gear", "character shop").With("character", name).Highlighted(),
			slash.NewButton("Join unarmed", "skirmish join").With("character", name),
		},
	}
}
