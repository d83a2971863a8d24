package contracts

import (
	"adjutant/commands/game/liaison"
	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

func startButton(d *liaison.Dossier) slash.Button {
	return button(d, "Start the mission", "start").With("mission", d.Career().Waiting().Mission)
}

func startCommand() *slash.Command {
	c := slash.NewOrder("start", "Start the mission in this channel or thread, with the units that are picked", slash.Visitors).Public()
	which := declareForce(c)
	thread := turns.DeclareThread(c)
	// meant keeps an old button from starting a later mission.
	meant := c.Text("mission", "", slash.SearchLength).Hidden()
	return c.Does(which.in(func(call *slash.Call, d *liaison.Dossier) (slash.Reply, error) {
		if waiting := d.Career().Waiting(); waiting != nil && meant.Or(call, waiting.Mission) != waiting.Mission {
			return slash.Reply{}, rules.Refuse("That button is for an earlier mission. /contract show has %s.", waiting.Mission)
		}
		engagement, err := d.Launch()
		if err != nil {
			return slash.Reply{}, err
		}
		briefing, err := thread.Start(call, turns.OnMission(call, engagement.Mission, battleOf(engagement)))
		return slash.HeadedBy(engagement.Report.Words(call.Names()), briefing), err
	}))
}

// battleOf has the bot play the enemy. The sides are mustered already, so each is called for by its role.
func battleOf(e liaison.Engagement) referee.BattleStart {
	return referee.BattleStart{
		Name: e.Name, Bot: e.Role.Opponent(), Conditions: e.Conditions.String(),
		Attacker: string(regiment.Attacker), Defender: string(regiment.Defender),
		Muster: func(role string) (battle.Entrant, error) {
			if regiment.Role(role) == e.Role {
				return e.Own, nil
			}
			return e.Enemy, nil
		},
	}
}
