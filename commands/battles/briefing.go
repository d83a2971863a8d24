package battles

import (
	"fmt"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

func battleBriefingCommand() *slash.Command {
	c := slash.NewLookUp("briefing", "Which regimental rules apply to each side, what cancelled and what was rolled", slash.Visitors)
	return c.Shows(turns.InBattle(func(_ *slash.Call, f *turns.Battle) (slash.Reply, error) {
		reply := slash.Reply{Title: "Briefing: " + f.Name, Lines: termLines(f)}
		addBriefing(f, &reply)
		return reply, nil
	}))
}

func addBriefing(f *turns.Battle, reply *slash.Reply) {
	s := f.Situation()
	for _, role := range battle.Roles() {
		var lines []words.Text
		for _, c := range f.Side(role).Contingents {
			if c.Regiment.Name != "" {
				lines = append(lines, words.Bold("%s", c.Regiment.Name))
			}
		}
		lines = append(lines, words.Lines(f.Relettered(role)...)...)
		briefing := s.Briefing(role)
		for _, line := range briefing {
			lines = append(lines, words.Plain("%s", line))
		}
		if len(briefing) == 0 {
			lines = append(lines, words.Plain("No regimental rule applies."))
		}
		lines = append(lines, f.RepairFlags(role)...)
		if f.Step.Name == battle.SetUp {
			lines = append(lines, setUpHints(f, role)...)
		}
		reply.AddField(fmt.Sprintf("%s, %s", f.Side(role).Name, role), lines...)
	}
	if questions := s.Questions(); len(questions) > 0 {
		reply.AddField("Conditions that would matter", append(words.Lines(questions...), words.Plain("Gamemaster: state any that is so with ").Code("/battle condition"))...)
	}
	if !f.Settings.Abilities {
		reply.Footer = "This campaign has regimental abilities turned off."
	}
	if f.RuleSet.Brief != nil {
		f.RuleSet.Brief(f.Handle.PublicView(), reply)
	}
}

// warnOfOtherBattles names the forces that are in another battle already.
func warnOfOtherBattles(f *turns.Battle, call *slash.Call, reply *slash.Reply) error {
	others, err := game.Battles().Every(call.Session)
	var lines []words.Text
	for _, force := range f.AllForces() {
		for _, other := range others {
			if b := other.Value.Battle; b.Key != f.Key && slices.ContainsFunc(b.AllForces(), func(there battle.Force) bool { return there.ID == force.ID }) {
				lines = append(lines, words.Plain("%s is also fighting in %s.", force.Name, b.Name))
			}
		}
	}
	if len(lines) > 0 {
		lines = append(lines, words.Plain("Each battle has its own copy, which takes no damage from the other. If that is a mistake, ").Code("/undo").Plain(" calls this one off."))
	}
	reply.AddField("In two places", lines...)
	return err
}

// setUpHints names the commands by which a side uses its abilities.
func setUpHints(f *turns.Battle, role battle.Role) []words.Text {
	var hints words.Text
	for _, hint := range []struct {
		applies bool
		command string
	}{
		{f.Regiments().Can(role, regiment.Hidden), "/order hide"},
		{f.Regiments().Can(role, regiment.Minefields), "/order mines"},
		{f.Regiments().Can(role, regiment.PrePlots), "/order preplot"},
		{f.Regiments().Can(role, regiment.FieldWorks), "/order setup works:"},
		{f.Regiments().Can(role, regiment.Reserves), "/order setup reserve:"},
		{f.Regiments().Can(role, regiment.AntiMechTraining), "/order setup trained:"},
		{f.Regiments().Asks(role, regiment.CommandLost), "/order setup command:"},
		{f.Regiments().Asks(role, regiment.MapsCeded), "/order setup cede-maps:"},
		{f.Regiments().Can(role, regiment.ChooseMaps), "/order setup map:"},
		{f.Regiments().Can(role, regiment.ChooseEdge), "/order setup edge:"},
		{f.Regiments().Can(role, regiment.ChooseEnemyEdge), "/order setup enemy-edge:"},
		{f.Regiments().Can(role, regiment.Banking), "/order standing initiative:"},
		{f.Regiments().Asks(role, regiment.Preplanned), "/order standing preplan:"},
		{f.Regiments().Asks(role, regiment.InFours), "/order standing fours:"},
		{f.Regiments().Can(role, regiment.OffMap), "/order offmap"},
	} {
		if hint.applies {
			hints = hints.Plain(" ").Code("%s", hint.command)
		}
	}
	var lines []words.Text
	if len(hints) > 0 {
		lines = append(lines, append(words.Plain("Use"), hints...))
	}
	if f.Regiments().Can(role.Opponent(), regiment.Hidden) && f.Scenario != regiment.HideAndSeek && !f.Side(role).BarsHiding {
		lines = append(lines, words.Plain("Hidden units need your agreement. To withhold it: ").Code("/order setup allow-hidden:false"))
	}
	return lines
}
