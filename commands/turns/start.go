package turns

import (
	"cmp"

	"adjutant/commands/game/referee"
	"adjutant/commands/slash"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/hex"
	"adjutant/rules/mission"
)

// StartMission begins a battle on a mission, and gives its briefing. The caller follows that with the status message.
func StartMission(call *slash.Call, m mission.Mission, start referee.BattleStart) (*Battle, slash.Reply, error) {
	handle, outcome, err := referee.StartBattle(call.Session, OnMission(call, m, start))
	if err != nil {
		return nil, slash.Reply{}, err
	}
	b := Open(call, handle)
	briefing, err := b.announceStart(call, outcome)
	return b, briefing, err
}

// OnMission fills in what a mission says of a battle's start. The start's own conditions come after the mission's, and so overrule them.
// Its own Prepare comes first, and may give the game another board.
func OnMission(call *slash.Call, m mission.Mission, start referee.BattleStart) referee.BattleStart {
	game, prepare := &battletech.Game{}, start.Prepare
	start.Name = cmp.Or(start.Name, m.Name)
	start.Scenario = m.Scenario
	start.Conditions = string(m.Conditions) + ", " + start.Conditions
	start.RuleSet = game
	if start.Muster == nil {
		start.Muster = func(typed string) (battle.Entrant, error) { return referee.MusterForce(call.Session, typed) }
	}
	start.Prepare = func(b *battle.Battle) (err error) {
		if prepare != nil {
			err = prepare(b)
		}
		if err == nil && game.Board == nil {
			game.Board, game.MapName, err = hex.Map(m.Map, call.DiceFor("%s", b.DiceLabel()).For("map"))
		}
		if err != nil {
			return err
		}
		return game.Undertake(b, m)
	}
	return start
}

func (b *Battle) announceStart(call *slash.Call, outcome referee.Outcome) (slash.Reply, error) {
	rolled, err := b.Publish(call, outcome)
	if err != nil {
		return slash.Reply{}, err
	}
	reply := slash.Reply{Title: "Briefing: " + b.Name, Lines: b.TermLines(call)}
	b.AddBriefing(b.Public, &reply)
	reply.AddField("Before the battle", rolled.Lines...)
	b.Illustrate(&reply)
	b.Summon(call, &reply)
	if b.IsPersonal() {
		return reply, nil // Summon has offered the way in
	}
	for _, role := range b.Public.HumanSides() {
		reply.Buttons = append(reply.Buttons, slash.NewButton("Join the "+string(role), "battle join").With("side", string(role)))
	}
	return reply, nil
}
