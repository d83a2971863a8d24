package commands

import (
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

func battleBriefingCommand() *Command {
	c := newLookUp("briefing", "Which regimental rules apply to each side, what cancelled and what was rolled", visitors)
	return c.shows(inBattle(func(_ *order, f *fight) (Reply, error) {
		reply := Reply{Title: "Briefing: " + f.Name, Lines: f.terms()}
		f.brief(&reply)
		return reply, nil
	}))
}

func (f *fight) brief(reply *Reply) {
	s := f.Situation()
	for _, role := range battle.Roles() {
		var lines []Text
		for _, c := range f.Side(role).Contingents {
			if c.Regiment.Name != "" {
				lines = append(lines, bold("%s", c.Regiment.Name))
			}
		}
		lines = append(lines, plainLines(f.Relettered(role)...)...)
		briefing := s.Briefing(role)
		for _, line := range briefing {
			lines = append(lines, plain("%s", line))
		}
		if len(briefing) == 0 {
			lines = append(lines, plain("No regimental rule applies."))
		}
		lines = append(lines, f.repairFlags(role)...)
		if f.Step.Name == battle.SetUp {
			lines = append(lines, f.setUpHints(role)...)
		}
		reply.field(fmt.Sprintf("%s, %s", f.Side(role).Name, role), lines...)
	}
	if questions := s.Questions(); len(questions) > 0 {
		reply.field("Conditions that would matter", append(plainLines(questions...), plain("Gamemaster: state any that is so with ").code("/battle condition"))...)
	}
	if !f.Settings.Abilities {
		reply.Footer = "This campaign has regimental abilities turned off."
	}
	if f.rules.brief != nil {
		f.rules.brief(f.Battle, reply)
	}
}

// warnOfOtherBattles names the forces that are in another battle already.
func (f *fight) warnOfOtherBattles(o *order, reply *Reply) error {
	others, err := battles().every(o)
	var lines []Text
	for _, force := range f.AllForces() {
		for _, other := range others {
			if b := other.value.Battle; b.Key != f.Key && slices.ContainsFunc(b.AllForces(), func(there battle.Force) bool { return there.ID == force.ID }) {
				lines = append(lines, plain("%s is also fighting in %s.", force.Name, b.Name))
			}
		}
	}
	if len(lines) > 0 {
		lines = append(lines, plain("Each battle has its own copy, which takes no damage from the other. If that is a mistake, ").code("/undo").plain(" calls this one off."))
	}
	reply.field("In two places", lines...)
	return err
}

// setUpHints names the commands by which a side uses its abilities.
func (f *fight) setUpHints(role battle.Role) []Text {
	var hints Text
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
			hints = hints.plain(" ").code("%s", hint.command)
		}
	}
	var lines []Text
	if len(hints) > 0 {
		lines = append(lines, append(plain("Use"), hints...))
	}
	if f.Regiments().Can(role.Opponent(), regiment.Hidden) && f.Scenario != regiment.HideAndSeek && !f.Side(role).BarsHiding {
		lines = append(lines, plain("Hidden units need your agreement. To withhold it: ").code("/order setup allow-hidden:false"))
	}
	return lines
}
