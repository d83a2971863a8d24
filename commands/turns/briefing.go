package turns

import (
	"fmt"

	"adjutant/commands/cards"
	"adjutant/commands/slash"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// TermLines says how the battle is played, and on what ground.
func (b *Battle) TermLines(call *slash.Call) []words.Text {
	if b.IsPersonal() {
		return []words.Text{words.Plain("One window a round · %s", turn.Timing{Span: b.Desk.Span, Hour: b.Desk.Hour})}
	}
	var lines []words.Text
	for _, fact := range b.Statement() {
		if terms, ok := fact.(battle.TermsSet); ok && MissionOf(b.Public) != nil {
			terms.Scenario = "" // it matters only to the regiments' rules, and the objectives say what the battle is
			fact = terms
		}
		lines = append(lines, fact.Words(call.Names()))
	}
	if b.Map != "" {
		lines = append(lines, words.Plain("Ground: %s", b.Map))
	}
	if edge := b.Attacker.HomeEdge; edge != "" {
		lines = append(lines, words.Plain("Home edges: attacker %s, defender %s", edge, b.Defender.HomeEdge))
	}
	return lines
}

// AddBriefing tells of both sides as a view of the battle has them.
func (b *Battle) AddBriefing(view *battle.Battle, reply *slash.Reply) {
	if view.IsPersonal() { // it has no regiments or objectives
		b.RuleSet.Brief(b.Public, reply)
		return
	}
	AddObjectives(view, reply)
	for _, role := range battle.Roles() {
		reply.AddField(fmt.Sprintf("%s, %s", view.Side(role).Name, role), sideBriefing(view, role)...)
	}
	if questions := view.Situation().Questions(); len(questions) > 0 {
		ask := words.Plain("Gamemaster: state any that is so with ").Code("/battle condition")
		reply.AddField("Conditions that would matter", append(words.Lines(questions...), ask)...)
	}
	if !view.Settings.Abilities {
		reply.Footer = "This campaign has regimental abilities turned off."
	}
	if b.RuleSet.Brief != nil {
		b.RuleSet.Brief(b.Public, reply)
	}
}

func sideBriefing(view *battle.Battle, role regiment.Role) []words.Text {
	var lines []words.Text
	for _, c := range view.Side(role).Contingents {
		if c.Regiment.Name != "" {
			lines = append(lines, words.Bold("%s", c.Regiment.Name))
		}
	}
	lines = append(lines, valueLines(view, role)...)
	lines = append(lines, words.Lines(view.Relettered(role)...)...)
	briefing := view.Situation().Briefing(role)
	for _, line := range briefing {
		lines = append(lines, words.Plain("%s", line))
	}
	if len(briefing) == 0 {
		lines = append(lines, words.Plain("No regimental rule applies."))
	}
	lines = append(lines, repairWarnings(view, role)...)
	if view.Step.Name == battle.SetUp {
		lines = append(lines, setUpHints(view, role)...)
	}
	return lines
}

// repairWarnings names a side's units that are fielded before their repairs are done. A secret force keeps that to itself.
func repairWarnings(view *battle.Battle, role regiment.Role) (lines []words.Text) {
	for _, u := range view.UnitsOf(role) {
		if u.Sheet == nil || view.Side(role).Forces[u.Force].Secret {
			continue
		}
		if mark := cards.RepairMark(view.Settings, fielded.Of(u).Now()); mark != "" {
			lines = append(lines, words.Bold("%s", u).Plain(" is %s, and fights with its damage.", mark))
		}
	}
	return lines
}

// setUpHints names the commands by which a side uses its abilities.
func setUpHints(view *battle.Battle, role regiment.Role) []words.Text {
	regiments := view.Regiments()
	var hints words.Text
	for _, hint := range []struct {
		applies bool
		command string
	}{
		{regiments.Can(role, regiment.Hidden), "/order hide"},
		{regiments.Can(role, regiment.Minefields), "/order mines"},
		{regiments.Can(role, regiment.PrePlots), "/order preplot"},
		{regiments.Can(role, regiment.FieldWorks), "/order setup works:"},
		{regiments.Can(role, regiment.Reserves), "/order setup reserve:"},
		{regiments.Can(role, regiment.AntiMechTraining), "/order setup trained:"},
		{regiments.Asks(role, regiment.CommandLost), "/order setup command:"},
		{regiments.Asks(role, regiment.MapsCeded), "/order setup cede-maps:"},
		{regiments.Can(role, regiment.ChooseMaps), "/order setup map:"},
		{regiments.Can(role, regiment.ChooseEdge), "/order setup edge:"},
		{regiments.Can(role, regiment.ChooseEnemyEdge), "/order setup enemy-edge:"},
		{regiments.Can(role, regiment.Banking), "/order standing initiative:"},
		{regiments.Asks(role, regiment.Preplanned), "/order standing preplan:"},
		{regiments.Asks(role, regiment.InFours), "/order standing fours:"},
		{regiments.Can(role, regiment.OffMap), "/order offmap"},
	} {
		if hint.applies {
			hints = hints.Plain(" ").Code("%s", hint.command)
		}
	}
	var lines []words.Text
	if len(hints) > 0 {
		lines = append(lines, append(words.Plain("Use"), hints...))
	}
	if regiments.Can(role.Opponent(), regiment.Hidden) && view.Scenario != regiment.HideAndSeek && !view.Side(role).BarsHiding {
		ask := words.Plain("Hidden units need your agreement. To withhold it: ")
		lines = append(lines, ask.Code("/order setup allow-hidden:false"))
	}
	return lines
}
