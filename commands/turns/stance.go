package turns

import (
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// PlannedStanding is a small game's part in /order standing. It reads the stance: that BattleTech declares there.
func PlannedStanding(*slash.Command) slash.StandingReader {
	aims := map[battletech.Stance]tactics.Aim{
		battletech.ByRole: tactics.ByJudgement, battletech.Hold: tactics.Hold,
		battletech.Advance: tactics.Advance, battletech.Withdraw: tactics.Withdraw,
	}
	return func(call *slash.Call, view *battle.Battle, unit turn.Tag) ([]turn.Order, error) {
		for _, name := range []string{"heat", "worst", "edge", "eject"} {
			if _, given := call.Request.Options[name]; given {
				return nil, rules.Refuse("%s: is for a battle on a BattleTech map. Leave it out.", name)
			}
		}
		stance, given := call.Request.Options["stance"]
		switch {
		case !given:
			return nil, nil
		case view.OffMap():
			return nil, rules.Refuse("A stance needs a map, on which the bot can move your units. Leave stance: out.")
		}
		return []turn.Order{battle.NewOrder(unit, tactics.Stance{Aim: aims[battletech.Stance(stance.Text)]})}, nil
	}
}
