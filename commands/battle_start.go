package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
)

const (
	listLength = 400
	spanLength = 30
	// battleBegins ends the summary of a battle's first journal entry.
	battleBegins = "the battle begins"
)

func battleStartCommand() *Command {
	c := newOrder("start", "Begin a battle in this channel or thread, with its briefing and set-up window", gamemasters)
	attacker := c.text("attacker", "The attacking force, or several with commas", listLength).required().completedBy(completeSide)
	defender := c.text("defender", "The defending force, or several with commas", listLength).required().completedBy(completeSide)
	scenario := choice(c, "scenario", "The type of scenario (default: stand-up-fight)", regiment.Scenarios()...)
	pace := choice(c, "pace", "Move side by side (default), unit by unit, or all at once", battle.Paces()...)
	deadline := c.text("deadline", "How long each window lasts (default: 48h)", spanLength)
	conditions := conditionsOption(c, "conditions")
	name := c.text("name", "What to call the battle", nameLength)
	pick := declareRuleSets(c, attacker)
	return c.does(func(o *order) (Reply, error) {
		span, err := turn.ParseSpan(deadline.or(o, turn.DefaultSpan.String()))
		if err != nil {
			return Reply{}, err
		}
		set, opening, err := pick(o)
		if err != nil {
			return Reply{}, err
		}
		terms := battle.Terms{Name: name.get(o), Scenario: scenario.get(o), Pace: pace.get(o)}
		f, err := newFight(o, set, terms, span, attacker.get(o), defender.get(o))
		if err != nil {
			return Reply{}, err
		}
		if f.Conditions, err = f.Conditions.With(conditions.get(o)); err != nil {
			return Reply{}, err
		}
		if opening.prepare != nil {
			if err := opening.prepare(o, f.Battle); err != nil {
				return Reply{}, err
			}
		}
		return f.begin(o)
	})
}

// declareRuleSets declares every rule set's options, and gives the way to tell which one was asked for.
func declareRuleSets(c *Command, attacker option[string]) func(*order) (ruleSet, battleOpening, error) {
	const noMap = "none"
	sets := ruleSets()
	mapName := c.text("map", "The map, or none if the pieces are moved elsewhere (default)", searchLength).completedBy(func(o *order, typed string) ([]string, error) {
		others, err := suggestFromRuleSets(o, typed, func(s ruleSet) completer { return s.maps })
		return append(names.Among("map", []string{noMap}).Suggest(typed, 1), others...), err
	})
	setNames, openings := make([]string, len(sets)), make([]battleOpening, len(sets))
	for i, s := range sets {
		if setNames[i] = s.name(); s.opening != nil {
			openings[i] = s.opening(c, mapName)
		}
	}
	named := choice(c, "rules", "The rule set, if the map or the forces do not settle it", setNames...)
	return func(o *order) (ruleSet, battleOpening, error) {
		i := slices.Index(setNames, named.get(o))
		if i < 0 {
			i = slices.IndexFunc(openings, func(b battleOpening) bool { return b.chosen != nil && b.chosen(o) })
		}
		if i < 0 {
			i = ruleSetOfForce(o, sets, attacker.get(o))
		}
		if sets[i].maps == nil && !names.Same(mapName.or(o, noMap), noMap) {
			return ruleSet{}, battleOpening{}, rules.Refuse("A %s battle takes no map. Leave map: out, or use map:none.", setNames[i])
		}
		return sets[i], openings[i], nil
	}
}

// ruleSetOfForce picks the first rule set whose kind of force the attacker is. A whole name beats part of one.
func ruleSetOfForce(o *order, sets []ruleSet, attacker string) int {
	var partly []int
	for i, s := range sets {
		sides, err := musterSides(o, s, attacker)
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

func suggestFromRuleSets(o *order, typed string, completerOf func(ruleSet) completer) (all []string, err error) {
	for _, s := range ruleSets() {
		if complete := completerOf(s); complete != nil {
			more, failure := complete(o, typed)
			all, err = append(all, more...), errors.Join(err, failure)
		}
	}
	return all, err
}

// completeList completes the last item of a list with commas.
func completeList(complete completer) completer {
	return func(o *order, typed string) ([]string, error) {
		done := typed[:strings.LastIndex(typed, ",")+1]
		found, err := complete(o, strings.TrimSpace(typed[len(done):]))
		for i := range found {
			found[i] = strings.TrimSpace(done + " " + found[i])
		}
		return slices.DeleteFunc(found, func(list string) bool { return len([]rune(list)) > searchLength }), err
	}
}

func completeSide(o *order, typed string) ([]string, error) {
	return completeList(func(o *order, typed string) ([]string, error) {
		own, err := forces().complete(o, typed)
		others, failure := suggestFromRuleSets(o, typed, func(s ruleSet) completer { return s.forces })
		return append(own, others...), errors.Join(err, failure)
	})(o, typed)
}

func conditionsOption(c *Command, name string) option[string] {
	return c.text(name, "Such as: night, urban, enemy capellan, defender no artillery", listLength).completedBy(completeList(func(_ *order, typed string) ([]string, error) {
		return names.Among("condition", regiment.ConditionWords()).Suggest(typed, maxSuggestions), nil
	}))
}

func newFight(o *order, set ruleSet, terms battle.Terms, span turn.Span, attacker, defender string) (*fight, error) {
	running, err := everyFight(o)
	if err != nil {
		return nil, err
	}
	if err := refuseIfFoughtHere(o, running); err != nil {
		return nil, err
	}
	if len(running) >= mostBattles {
		return nil, rules.Refuse("A campaign runs at most %d battles at once. End one first.", mostBattles)
	}
	sides, err := musterSides(o, set, attacker, defender)
	if err != nil {
		return nil, err
	}
	s := &sheet[battleSheet]{value: battleSheet{Channel: o.request.Channel, Began: o.today()}}
	if s.id, err = o.books.NewSheetID(); err != nil {
		return nil, err
	}
	terms.Key, terms.Settings, terms.Gamemaster = fmt.Sprint("battle ", s.id), o.campaign.Settings, o.user.ID
	if s.value.Battle, err = battle.New(terms, span, set.empty(), sides[0], sides[1]); err != nil {
		return nil, err
	}
	f := &fight{Battle: s.value.Battle, sheet: s, rules: set}
	return f, errors.Join(f.nameApart(o, running), f.appointOfficers(o), f.learnWhoIsAway(o))
}

func musterSides(o *order, set ruleSet, lists ...string) ([][]battle.Entrant, error) {
	muster := set.muster
	if muster == nil {
		muster = musterForce
	}
	var seen []rules.SheetID
	sides := make([][]battle.Entrant, len(lists))
	for i, list := range lists {
		isForce := func(name string) bool {
			whole, err := muster(o, name)
			return err == nil && names.Same(whole.Name, name)
		}
		for _, name := range typed.Names(strings.ReplaceAll(list, "+", ","), isForce) {
			entrant, err := muster(o, name)
			if err != nil {
				return nil, err
			}
			if slices.Contains(seen, entrant.ID) {
				return nil, rules.Refuse("%s is named twice. A force fights once, on one side.", entrant.Name)
			}
			seen, sides[i] = append(seen, entrant.ID), append(sides[i], entrant)
		}
	}
	o.audience = rules.Everyone() // a battle is public, even against a secret force
	return sides, nil
}

func musterForce(o *order, typed string) (battle.Entrant, error) {
	found, err := findForce(o, typed)
	if err != nil {
		return battle.Entrant{}, err
	}
	catalogue, err := o.regiments()
	r, _ := catalogue.Named(found.value.Regiment) // a force may have no regiment
	return fielded.Muster(found.id, &found.value, r), err
}

// nameApart numbers a rematch, since the journal knows a battle by its name.
func (f *fight) nameApart(o *order, running []*fight) error {
	past, err := o.books.Titles(pastBattles().kind)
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
func (f *fight) appointOfficers(o *order) error {
	for _, role := range battle.Roles() {
		best := make([]*character.Character, len(f.Side(role).Contingents))
		for _, u := range f.UnitsOf(role) {
			if u.Sheet == nil || fielded.Of(u).Came.Pilot.Character == 0 {
				continue
			}
			pilot, err := characters().get(o, fielded.Of(u).Came.Pilot.Character)
			if err != nil {
				return err
			}
			if pilot == nil {
				continue
			}
			i := f.ContingentOf(u)
			c := &f.Side(role).Contingents[i]
			c.Characters = append(c.Characters, character.Officer(&pilot.value, f.Settings))
			if best[i] == nil || tactics(&pilot.value) > tactics(best[i]) {
				best[i] = &pilot.value
			}
		}
		for i, officer := range best {
			f.Side(role).Contingents[i].Officer = character.Officer(officer, f.Settings)
		}
	}
	return nil
}

// tactics ranks a character's best Tactics skill, with any training above none.
func tactics(c *character.Character) int {
	if best := c.Best("Tactics"); best.Trained {
		return best.Bonus + 1
	}
	return 0
}

func (f *fight) begin(o *order) (Reply, error) {
	rolled := f.publish(o, f.Begin(f.moment(o)))
	reply := Reply{Title: "Briefing: " + f.Name, Lines: f.terms()}
	f.brief(&reply)
	reply.field("Before the battle", rolled.Lines...)
	if err := f.warnOfOtherBattles(o, &reply); err != nil {
		return reply, err
	}
	for _, line := range reply.textLines() {
		o.note(rules.Note{Text: line})
	}
	f.illustrate(&reply, o.everyone())
	f.summon(o, &reply)
	for _, role := range battle.Roles() {
		reply.Buttons = append(reply.Buttons, button("Join the "+string(role), "battle join").with("side", string(role)))
	}
	return reply, f.log(o, battleBegins)
}

func battleConditionCommand() *Command {
	c := newOrder("condition", "State the facts that regiments' rules ask about. “not night” takes one away", gamemasters)
	conditions := conditionsOption(c, "conditions").required()
	return c.does(inBattle(func(o *order, f *fight) (Reply, error) {
		if err := f.appointOfficers(o); err != nil {
			return Reply{}, err
		}
		report, err := f.Umpire().SetConditions(conditions.get(o), f.moment(o))
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "The conditions have changed", Lines: append(f.terms(), f.publish(o, report).Lines...)}
		f.brief(&reply)
		return f.announce(o, reply)
	}))
}
