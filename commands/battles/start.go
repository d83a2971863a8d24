package battles

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
	"adjutant/rules/words"
)

func battleStartCommand(ruleSets []slash.RuleSet) *slash.Command {
	c := slash.NewOrder("start", "Begin a battle in this channel or thread, with its briefing and set-up window", slash.Gamemasters).Public()
	attacker := c.Text("attacker", "The attacking force, or several with commas", options.ListLength).Required().CompletedBy(completeSide)
	defender := c.Text("defender", "The defending force, or several with commas", options.ListLength).Required().CompletedBy(completeSide)
	scenario := slash.Choice(c, "scenario", "The type of scenario (default: stand-up-fight)", regiment.Scenarios()...)
	pace := slash.Choice(c, "pace", "Move side by side (default), unit by unit, or all at once", battle.Paces()...)
	deadline := c.Text("deadline", "How long each window lasts (default: 48h)", options.SpanLength)
	conditions := conditionsOption(c, "conditions")
	name := c.Text("name", "What to call the battle", slash.NameLength)
	pick := declareRuleSets(c, ruleSets, attacker)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		span, err := turn.ParseSpan(deadline.Or(call, turn.DefaultSpan.String()))
		if err != nil {
			return slash.Reply{}, err
		}
		set, opening, err := pick(call)
		if err != nil {
			return slash.Reply{}, err
		}
		terms := battle.Terms{Name: name.Get(call), Scenario: scenario.Get(call), Pace: pace.Get(call)}
		f, err := newBattle(call, set, terms, span, attacker.Get(call), defender.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if f.Conditions, err = f.Conditions.With(conditions.Get(call)); err != nil {
			return slash.Reply{}, err
		}
		if opening.Prepare != nil {
			if err := opening.Prepare(call, f.Battle); err != nil {
				return slash.Reply{}, err
			}
		}
		return beginBattle(f, call)
	})
}

// declareRuleSets declares every rule set's options, and gives the way to tell which one was asked for.
func declareRuleSets(c *slash.Command, sets []slash.RuleSet, attacker slash.Input[string]) func(*slash.Call) (slash.RuleSet, slash.BattleOpening, error) {
	const noMap = "none"
	mapName := c.Text("map", "The map, or none if the pieces are moved elsewhere (default)", slash.SearchLength).CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
		others, err := suggestFromRuleSets(call, typed, func(s slash.RuleSet) slash.Completer { return s.Maps })
		return append(names.Among("map", []string{noMap}).Suggest(typed, 1), others...), err
	})
	setNames, openings := make([]string, len(sets)), make([]slash.BattleOpening, len(sets))
	for i, s := range sets {
		if setNames[i] = s.Name(); s.Opening != nil {
			openings[i] = s.Opening(c, mapName)
		}
	}
	named := slash.Choice(c, "rules", "The rule set, if the map or the forces do not settle it", setNames...)
	return func(call *slash.Call) (slash.RuleSet, slash.BattleOpening, error) {
		i := slices.Index(setNames, named.Get(call))
		if i < 0 {
			i = slices.IndexFunc(openings, func(b slash.BattleOpening) bool { return b.Chosen != nil && b.Chosen(call) })
		}
		if i < 0 {
			i = ruleSetOfForce(call, sets, attacker.Get(call))
		}
		if sets[i].Maps == nil && !names.Same(mapName.Or(call, noMap), noMap) {
			return slash.RuleSet{}, slash.BattleOpening{}, rules.Refuse("A %s battle takes no map. Leave map: out, or use map:none.", setNames[i])
		}
		return sets[i], openings[i], nil
	}
}

// ruleSetOfForce picks the first rule set whose kind of force the attacker is. A whole name beats part of one.
func ruleSetOfForce(call *slash.Call, sets []slash.RuleSet, attacker string) int {
	var partly []int
	for i, s := range sets {
		sides, err := musterSides(call, s, attacker)
		if err != nil {
			continue
		}
		if len(sides[0]) == 1 && names.Same(sides[0][0].Name, attacker) {
			return i
		}
		partly = append(partly, i)
	}
	return append(partly, 0)[0]
}

func suggestFromRuleSets(call *slash.Call, typed string, completerOf func(slash.RuleSet) slash.Completer) (all []string, err error) {
	for _, s := range call.App.RuleSets {
		if complete := completerOf(s); complete != nil {
			more, failure := complete(call, typed)
			all, err = append(all, more...), errors.Join(err, failure)
		}
	}
	return all, err
}

func completeSide(call *slash.Call, typed string) ([]string, error) {
	return options.CompleteList(func(call *slash.Call, typed string) ([]string, error) {
		own, err := slash.NamesIn(game.Forces())(call, typed)
		others, failure := suggestFromRuleSets(call, typed, func(s slash.RuleSet) slash.Completer { return s.Forces })
		return append(own, others...), errors.Join(err, failure)
	})(call, typed)
}

func conditionsOption(c *slash.Command, name string) slash.Input[string] {
	return c.Text(name, "Such as: night, urban, enemy capellan, defender no artillery", options.ListLength).CompletedBy(options.CompleteList(func(_ *slash.Call, typed string) ([]string, error) {
		return names.Among("condition", regiment.ConditionWords()).Suggest(typed, slash.MaxSuggestions), nil
	}))
}

func newBattle(call *slash.Call, set slash.RuleSet, terms battle.Terms, span turn.Span, attacker, defender string) (*turns.Battle, error) {
	running, err := turns.EveryBattle(call)
	if err != nil {
		return nil, err
	}
	if err := refuseIfFoughtHere(call, running); err != nil {
		return nil, err
	}
	if len(running) >= game.MostBattles {
		return nil, rules.Refuse("A campaign runs at most %d battles at once. End one first.", game.MostBattles)
	}
	sides, err := musterSides(call, set, attacker, defender)
	if err != nil {
		return nil, err
	}
	s := &game.Sheet[game.BattleSheet]{Value: game.BattleSheet{Channel: call.Request.Channel, Began: call.Today()}}
	if s.ID, err = call.Stored.NewSheetID(); err != nil {
		return nil, err
	}
	terms.Key, terms.Settings, terms.Gamemaster = fmt.Sprint("battle ", s.ID), call.Campaign.Settings, call.User.ID
	if s.Value.Battle, err = battle.New(terms, span, set.Empty(), sides[0], sides[1]); err != nil {
		return nil, err
	}
	handle, err := game.TemporaryNewBattle(call.Session, s)
	if err != nil {
		return nil, err
	}
	f := &turns.Battle{Handle: handle, RuleSet: set}
	f.TemporaryWhole()
	return f, errors.Join(nameApart(f, call, running), appointOfficers(f, call))
}

func musterSides(call *slash.Call, set slash.RuleSet, lists ...string) ([][]battle.Entrant, error) {
	muster := set.Muster
	if muster == nil {
		muster = turns.MusterForce
	}
	var seen []rules.SheetID
	sides := make([][]battle.Entrant, len(lists))
	for i, list := range lists {
		isForce := func(name string) bool {
			whole, err := muster(call, name)
			return err == nil && names.Same(whole.Name, name)
		}
		for _, name := range typed.Names(strings.ReplaceAll(list, "+", ","), isForce) {
			entrant, err := muster(call, name)
			if err != nil {
				return nil, err
			}
			if slices.Contains(seen, entrant.ID) {
				return nil, rules.Refuse("%s is named twice. A force fights once, on one side.", entrant.Name)
			}
			seen, sides[i] = append(seen, entrant.ID), append(sides[i], entrant)
		}
	}
	call.Audience = rules.Everyone() // a battle is public, even against a secret force
	return sides, nil
}

// nameApart numbers a rematch, since the journal knows a battle by its name.
func nameApart(f *turns.Battle, call *slash.Call, running []*turns.Battle) error {
	past, err := call.Stored.Titles(game.PastBattles().Kind)
	var taken []string
	for _, title := range past {
		taken = append(taken, title.Name)
	}
	for _, other := range running {
		taken = append(taken, other.Name)
	}
	for base, n := f.Name, 2; slices.Contains(taken, f.Name); n++ {
		f.Name = fmt.Sprintf("%s (%d)", base, n)
	}
	return err
}

// appointOfficers brings each regiment's characters to the checks before battle, led by its best tactician.
func appointOfficers(f *turns.Battle, call *slash.Call) error {
	for _, role := range battle.Roles() {
		best := make([]*character.Character, len(f.Side(role).Contingents))
		for _, u := range f.UnitsOf(role) {
			if u.Sheet == nil || fielded.Of(u).Came.Pilot.Character == 0 {
				continue
			}
			pilot, err := game.Characters().Get(call.Session, fielded.Of(u).Came.Pilot.Character)
			if err != nil {
				return err
			}
			if pilot == nil {
				continue
			}
			i := f.ContingentOf(u)
			c := &f.Side(role).Contingents[i]
			c.Characters = append(c.Characters, character.Officer(&pilot.Value, f.Settings))
			if best[i] == nil || turns.Tactics(&pilot.Value) > turns.Tactics(best[i]) {
				best[i] = &pilot.Value
			}
		}
		for i, officer := range best {
			f.Side(role).Contingents[i].Officer = character.Officer(officer, f.Settings)
		}
	}
	return nil
}

func beginBattle(f *turns.Battle, call *slash.Call) (slash.Reply, error) {
	whole := f.TemporaryWhole()
	report := f.Begin(whole.Moment())
	reply := slash.Reply{Title: "Briefing: " + f.Name, Lines: termLines(f)}
	addBriefing(f, &reply)
	reply.AddField("Before the battle", publicLines(call, report)...)
	if err := warnOfOtherBattles(f, call, &reply); err != nil {
		return reply, err
	}
	for _, line := range reply.TextLines() {
		call.Note(rules.Note{Text: line})
	}
	if _, err := whole.Commit(battle.Began{}, report); err != nil {
		return reply, err
	}
	err := f.Refresh(call)
	f.Illustrate(&reply)
	f.Summon(call, &reply)
	for _, role := range battle.Roles() {
		reply.Buttons = append(reply.Buttons, slash.NewButton("Join the "+string(role), "battle join").With("side", string(role)))
	}
	return reply, err
}

func battleConditionCommand() *slash.Command {
	c := slash.NewOrder("condition", "State the facts that regiments' rules ask about. “not night” takes one away", slash.Gamemasters).Public()
	conditions := conditionsOption(c, "conditions").Required()
	return c.Does(turns.InBattle(func(call *slash.Call, f *turns.Battle) (slash.Reply, error) {
		whole := f.TemporaryWhole()
		if err := appointOfficers(f, call); err != nil {
			return slash.Reply{}, err
		}
		report, err := f.Umpire().SetConditions(conditions.Get(call), whole.Moment())
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "The conditions have changed", Lines: append(termLines(f), publicLines(call, report)...)}
		addBriefing(f, &reply)
		return reply, temporaryAnnounce(call, f, rules.Verbatim{Text: reply.Title}, report, reply)
	}))
}

func publicLines(call *slash.Call, report *battle.Report) (lines []words.Text) {
	for _, line := range report.Lines {
		if !line.Audience.Secret() {
			lines = append(lines, line.Words(call.Names()))
		}
	}
	return lines
}

func temporaryAnnounce(call *slash.Call, f *turns.Battle, headline rules.Fact, report *battle.Report, reply slash.Reply) error {
	for _, line := range reply.TextLines()[1:] {
		call.Note(rules.Note{Text: line})
	}
	outcome, err := f.TemporaryWhole().Commit(headline, report)
	if err != nil {
		return err
	}
	_, err = f.Announce(call, outcome)
	return err
}
