package battles

import (
	"errors"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/game/referee"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

func startCommand(ruleSets []slash.RuleSet) *slash.Command {
	c := slash.NewOrder("start", "Begin a battle in this channel or thread, with its briefing and set-up window", slash.Gamemasters).
		Public()
	attacker := sideOption(c, "attacker", "The attacking force, or several with commas. For part of one, add tags: Anvil A1-A3")
	defender := sideOption(c, "defender", "The defending force, or several with commas. For part of one, add tags")
	scenario := slash.Choice(c, "scenario", "The type of scenario (default: stand-up-fight)", regiment.Scenarios()...)
	pace := slash.Choice(c, "pace", "One window a turn (default on a map), side by side, unit by unit, or all moving at once",
		battle.Paces()...)
	deadline := c.Text("deadline", "How long each window lasts (default: 48h), or the hour at which it closes, such as 20:00", options.SpanLength)
	bot := slash.Choice(c, "bot", "The side that the bot plays, on a map", battle.Roles()...)
	conditions := conditionsOption(c)
	name := c.Text("name", "What to call the battle", slash.NameLength)
	hasOwnStart := func(set slash.RuleSet) bool { return set.Empty().Profile().Personal }
	choice := declareRuleSets(c, slices.DeleteFunc(slices.Clone(ruleSets), hasOwnStart))
	freshDice := c.Flag("fresh-dice", "New dice for a fight that was begun before and called off. Everyone is told")
	thread := turns.DeclareThread(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		timing, err := turn.ParseTiming(deadline.Or(call, turn.DefaultSpan.String()), call.Campaign.Schedule.Zone)
		if err != nil {
			return slash.Reply{}, err
		}
		set, opening, err := choice.pick(call, attacker.Get(call), defender.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		start := referee.BattleStart{
			Name: name.Get(call), Scenario: scenario.Get(call), Pace: pace.Get(call), Timing: timing, Bot: bot.Get(call),
			Attacker: attacker.Get(call), Defender: defender.Get(call), Conditions: conditions.Get(call),
			RuleSet: set.Empty(), Muster: musterOf(call, set), FreshDice: freshDice.Get(call),
		}
		if opening.Prepare != nil {
			start.Prepare = func(mustered *battle.Battle) error { return opening.Prepare(call, mustered) }
		}
		return thread.Start(call, start)
	})
}

const noMap = "none"

// ruleSetChoice holds the options of /battle start that settle the rule set. Each set has its opening at the same index.
type ruleSetChoice struct {
	sets           []slash.RuleSet
	openings       []slash.BattleOpening
	named, mapName slash.Input[string]
}

// declareRuleSets declares every rule set's options.
func declareRuleSets(c *slash.Command, sets []slash.RuleSet) ruleSetChoice {
	choice := ruleSetChoice{sets: sets, openings: make([]slash.BattleOpening, len(sets))}
	choice.mapName = c.Text("map", "The map, or none if the pieces are moved elsewhere (default)", slash.SearchLength).
		CompletedBy(completeMap)
	var setNames []string
	for i, set := range sets {
		setNames = append(setNames, set.Name())
		if set.Opening != nil {
			choice.openings[i] = set.Opening(c, choice.mapName)
		}
	}
	choice.named = slash.Choice(c, "rules", "The rule set, if the map or the forces do not settle it", setNames...)
	return choice
}

// pick takes the rule set that is named, or else the one that has the map, or whose options are given, or else the attacker's own.
func (c ruleSetChoice) pick(call *slash.Call, attacker, defender string) (slash.RuleSet, slash.BattleOpening, error) {
	i := slices.IndexFunc(c.sets, func(set slash.RuleSet) bool { return set.Name() == c.named.Get(call) })
	_, laidOut := call.Request.Options["layout"]
	if i < 0 && (laidOut || !names.Same(c.mapName.Or(call, noMap), noMap)) {
		i = c.setOfMap(call, attacker, defender)
	}
	if _, uploaded := call.Request.Options["board"]; uploaded && i < 0 {
		if own := c.setOfForce(call, attacker); c.sets[own].Maps != nil && !c.sets[own].OnTable {
			i = own
		}
	}
	if i < 0 {
		i = slices.IndexFunc(c.openings, func(opening slash.BattleOpening) bool { return opening.Chosen != nil && opening.Chosen(call) })
	}
	if i < 0 {
		i = c.setOfForce(call, attacker)
	}
	set := c.sets[i]
	if set.Maps == nil && !names.Same(c.mapName.Or(call, noMap), noMap) {
		return set, c.openings[i], rules.Refuse("A %s battle takes no map. Leave map: out, or use map:none.", set.Name())
	}
	if laidOut && !set.OnTable {
		return set, c.openings[i], rules.Refuse("A layout file is for 28mm and Centurion. Say which with rules:.")
	}
	return set, c.openings[i], nil
}

// setOfMap finds the rule set for a battle on a map: that of a side's own kind of force, or else the first that has the map.
func (c ruleSetChoice) setOfMap(call *slash.Call, sides ...string) int {
	for _, side := range sides {
		if own := c.setOfForce(call, side); c.sets[own].Maps != nil {
			return own
		}
	}
	return slices.IndexFunc(c.sets, func(set slash.RuleSet) bool {
		if set.Maps == nil {
			return false
		}
		maps, err := set.Maps(call, c.mapName.Get(call))
		return err == nil && slices.ContainsFunc(maps, func(name string) bool { return names.Same(name, c.mapName.Get(call)) })
	})
}

// setOfForce finds the first rule set whose kind of force the attacker is. A whole name beats part of one.
func (c ruleSetChoice) setOfForce(call *slash.Call, attacker string) int {
	var partly []int
	for i, set := range c.sets {
		sides, err := musterOf(call, set).Sides(attacker)
		if err != nil {
			continue
		}
		if len(sides[0]) > 0 && strings.HasPrefix(names.Fold(attacker)+" ", names.Fold(sides[0][0].Name)+" ") {
			return i
		}
		partly = append(partly, i)
	}
	if len(partly) == 0 {
		return 0
	}
	return partly[0]
}

func musterOf(call *slash.Call, set slash.RuleSet) battle.Muster {
	return func(typed string) (battle.Entrant, error) {
		if set.Muster == nil {
			return referee.MusterForce(call.Session, typed)
		}
		return set.Muster(call, typed)
	}
}

func sideOption(c *slash.Command, name, summary string) slash.Input[string] {
	return c.Text(name, summary, options.ListLength).Required().CompletedBy(options.CompleteList(completeAnyForce))
}

func completeAnyForce(call *slash.Call, typed string) ([]string, error) {
	own, err := slash.NamesIn(game.Forces())(call, typed)
	others, failure := suggestFromRuleSets(call, typed, func(s slash.RuleSet) slash.Completer { return s.Forces })
	return append(own, others...), errors.Join(err, failure)
}

func completeMap(call *slash.Call, typed string) ([]string, error) {
	others, err := suggestFromRuleSets(call, typed, func(s slash.RuleSet) slash.Completer { return s.Maps })
	all := names.Among("map", []string{noMap}).Suggest(typed, 1)
	for _, name := range others {
		if !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	return all[:min(len(all), slash.MaxSuggestions)], err
}

func suggestFromRuleSets(call *slash.Call, typed string, completerOf func(slash.RuleSet) slash.Completer) (all []string, err error) {
	for _, set := range call.App.RuleSets {
		if complete := completerOf(set); complete != nil {
			more, failure := complete(call, typed)
			all = append(all, more...)
			err = errors.Join(err, failure)
		}
	}
	return all, err
}

func conditionsOption(c *slash.Command) slash.Input[string] {
	return options.Conditions(c, "Such as: night, heavy rain, -40 C, gravity 0.8, attacker air cover, enemy capellan")
}

func conditionCommand() *slash.Command {
	c := slash.NewOrder("condition", "Set the weather, the light and what regiments' rules ask about. “not night” takes one away", slash.Gamemasters).
		Public()
	conditions := conditionsOption(c).Required()
	return c.Does(turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		outcome, err := b.Handle.Umpire().SetConditions(conditions.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply, err := b.Publish(call, outcome)
		if err != nil {
			return slash.Reply{}, err
		}
		reply.Title = battle.ConditionsChanged{}.Words(call.Names()).String()
		reply.Lines = append(b.TermLines(call), reply.Lines...)
		b.AddBriefing(b.Public, &reply)
		return reply, b.CloseIfReady(call)
	}))
}
