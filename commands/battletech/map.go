package battletech

import (
	"fmt"
	"slices"

	"adjutant/commands/options"
	"adjutant/commands/picture"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// mapOf lays out the map as everyone knows it, with the secrets of some sides.
func mapOf(b *battle.Battle, sides ...regiment.Role) picture.Map {
	view := b.SeenBy(sides...)
	game := turns.GameOf(view)
	m := picture.Map{Name: "map", Title: b.Title(), Board: game.Board}
	for i, role := range b.Colours() {
		m.Sides[i] = b.Side(role).Name
	}
	if b.Result != nil {
		m.Title = fmt.Sprintf("After turn %d", b.Turn)
	}
	if len(sides) > 0 && !b.Ended {
		m.Title = "Secret · " + m.Title
	}
	survey := game.Survey(view)
	for _, s := range survey.Units {
		c, fighter := counterOf(view, s.Unit), game.Fighter(view, s.Unit)
		c.Position, c.Trail, c.Jumped, c.Planned = s.Position, s.Trail, s.Jumped, s.Planned
		c.Hurt, c.Heat = 100-fighter.Damage.Health(fighter.Design), fighter.Heat
		c.Hidden, c.Wrecked = s.Unit.Hidden != "" && !s.Planned, s.Unit.State == battle.Destroyed
		m.Counters = append(m.Counters, c)
	}
	for _, mark := range survey.Marks {
		m.Markers = append(m.Markers, picture.Marker(mark))
	}
	return m
}

// showEnemies lists the units on the public map, of each side that the viewer is not on.
func showEnemies(b *battle.Battle, v rules.Viewer, reply *slash.Reply) {
	view := b.SeenBy()
	game := turns.GameOf(view)
	for _, role := range battle.Roles() {
		var lines []words.Text
		for _, s := range game.Survey(view).Units {
			if u := s.Unit; u.Side == role && u.State == battle.InPlay && !slices.Contains(b.SidesOf(v), role) {
				lines = append(lines, words.Bold("%s", u.Tag).Plain(" %s · %s", u.Name, game.Describe(view, u)))
			}
		}
		reply.AddField("In view, of "+b.Side(role).Name, lines...)
	}
}

func completeInView(call *slash.Call, typed string) ([]string, error) {
	b, err := turns.BattleHere(call)
	if err != nil || turns.GameOf(b.Battle) == nil {
		return nil, err
	}
	return knownTo(b, call).Suggest(typed, slash.MaxSuggestions), nil
}

// knownTo indexes the asker's own units, and those of the enemy that are no secret.
func knownTo(b *turns.Battle, call *slash.Call) *names.Index[*battle.Unit] {
	own := b.SidesOf(call.Viewer())
	view := b.SeenBy(own...)
	sighted := turns.GameOf(view).Survey(view).Units
	known := slices.DeleteFunc(slices.Clone(view.Units), func(u *battle.Unit) bool {
		return !slices.Contains(own, u.Side) && !slices.ContainsFunc(sighted, func(s battletech.Sighting) bool { return s.Unit == u })
	})
	return names.NewIndex("unit in view", known, func(u *battle.Unit) []string { return []string{u.String(), string(u.Tag)} })
}

func battleMapCommand() *slash.Command {
	c := slash.NewLookUp("map", "The map with your side's secrets, whole or close up", slash.Visitors)
	around := c.Text("around", "A place or unit to look at closely", slash.SearchLength).CompletedBy(completeInView)
	return c.Shows(onAnyMap(around, func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		m := mapOf(b.Battle, b.SidesOf(call.Viewer())...)
		reply := slash.Reply{Title: b.Name + " · " + b.Title()}
		if around.Given(call) {
			at, err := placeOf(b, call, m, around.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			m.Focus = []hex.Coord{at}
			reply.Add(words.Plain("%s is %s.", at, m.Board.At(at)))
		}
		for i, side := range m.Sides {
			var lines []words.Text
			for _, c := range m.Counters {
				if c.Light == (i == 1) && !c.Planned && !c.Wrecked {
					lines = append(lines, words.Bold("%s", c.Tag).Plain(" %s · %s", b.Unit(turn.Tag(c.Tag)).Name, c.Position))
				}
			}
			reply.AddField(side, lines...)
		}
		reply.Pictures = append(reply.Pictures, m.Views()...)
		return reply, nil
	}))
}

// onAnyMap is onMap for a look at the map, which in a battle under other rules is that rule set's own picture.
func onAnyMap(around slash.Input[string], run func(*slash.Call, *turns.Battle) (slash.Reply, error)) slash.Handler {
	return turns.InBattle(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		switch {
		case turns.GameOf(b.Battle) != nil:
			return run(call, b)
		case b.RuleSet.Picture == nil || b.OffMap():
			return slash.Reply{}, rules.Refuse("This battle has no map. Here, orders are given with %s.", b.TypedOrders())
		case around.Given(call) && b.RuleSet.CloseUp != nil:
			drawing, err := b.RuleSet.CloseUp(b.Battle, call.Viewer(), around.Get(call))
			return slash.Reply{Title: b.Name + " · " + b.Title(), Pictures: []picture.Drawing{drawing}}, err
		}
		return slash.Reply{Title: b.Name + " · " + b.Title(), Pictures: b.RuleSet.Picture(b.Battle, call.Viewer(), nil)}, nil
	})
}

// placeOf reads a hex, or finds that of a unit on the asker's map.
func placeOf(b *turns.Battle, call *slash.Call, m picture.Map, typed string) (hex.Coord, error) {
	if _, err := hex.ParseCoord(typed); err == nil {
		return m.Board.Find(typed)
	}
	u, err := knownTo(b, call).Find(typed)
	if err != nil {
		return hex.Coord{}, err
	}
	i := slices.IndexFunc(m.Counters, func(c picture.Counter) bool { return c.Tag == string(u.Tag) })
	if i < 0 {
		return hex.Coord{}, rules.Refuse("%s is not on the map.", u)
	}
	return m.Counters[i].At, nil
}

func unitTargetsCommand() *slash.Command {
	const mostButtons = 4
	c := slash.NewLookUp("targets", "In a battle on a map: what a unit can see and hit from where its move ends", slash.Visitors)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := b.Staff().Pick(call.Viewer(), who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		view := b.SeenBy(u.Side)
		game := turns.GameOf(view)
		targets, err := game.Targets(view, u)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: "Targets for " + u.String(), Lines: words.Lines(game.Describe(view, u))}
		if err := game.Fighter(view, u).CanFire(); err != nil {
			reply.Add(words.Plain("%s", err))
		}
		if targets.From != nil {
			reply.Add(words.Plain("From %s, where its move ends:", targets.From))
		}
		if len(targets.InSight) == 0 {
			reply.Add(words.Plain("It sees no enemy."))
		}
		reply.AddField("In sight", words.Lines(targets.InSight...)...)
		reply.AddField("Out of its sight", words.Lines(targets.Unseen...)...)
		reply.AddField("Weapons, with short/medium/long range", words.Lines(targets.Weapons...)...)
		if b.Step.Name != battletech.Attacks && b.Step.Name != battletech.OverrunFire {
			reply.Footer = "The numbers will change as units move."
		}
		if !slices.Contains(b.Step.Units, u.Tag) || b.Step.Planning {
			return reply, nil
		}
		for _, tag := range targets.Shots[:min(len(targets.Shots), mostButtons)] {
			fire := slash.NewButton(fmt.Sprintf("Fire at %s", tag), "order fire").With("unit", string(u.Tag)).With("target", string(tag))
			reply.Buttons = append(reply.Buttons, fire.Only(call.User.ID))
		}
		return reply, nil
	}))
}

func unitSheetCommand() *slash.Command {
	c := slash.NewLookUp("sheet", "In a battle on a map: a unit's record sheet as it stands", slash.Visitors)
	who := c.Text("unit", "One of yours, or an enemy in view", slash.SearchLength).CompletedBy(completeInView)
	return c.Shows(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := knownTo(b, call).Find(who.Get(call))
		if !who.Given(call) {
			u, err = b.Staff().Pick(call.Viewer(), "")
		}
		if err != nil {
			return slash.Reply{}, err
		}
		view := b.SeenBy(b.SidesOf(call.Viewer())...)
		game := turns.GameOf(view)
		fighter := game.Fighter(view, u)
		mp := fighter.MP()
		reply := slash.Reply{Title: u.String(), Lines: words.Lines(game.Describe(view, u))}
		reply.Add(words.Plain("MP now: walk %d, run %d, jump %d", mp.Walk, mp.Run, mp.Jump))
		reply.AddField("Ammunition", words.Lines(fighter.Damage.AmmoLines(fighter.Design)...)...)
		reply.AddField("Not automated", words.Lines(fighter.Design.UnmodelledLines()...)...)
		reply.Pictures = append(reply.Pictures, recordSheetOf(view, u).Drawing())
		if !who.Given(call) {
			// The public repeat of this look-up has no unit of its own to fall back on.
			call.Request.Options = map[string]slash.Value{who.Name: {Text: string(u.Tag)}}
		}
		return reply, nil
	}))
}

func recordSheetOf(view *battle.Battle, u *battle.Unit) picture.RecordSheet {
	fighter, pilot := turns.GameOf(view).Fighter(view, u), fielded.Of(u).Came.Pilot
	return picture.RecordSheet{
		Design: fighter.Design, Damage: fighter.Damage, Title: u.String(), PilotHits: fighter.PilotHits, Heat: fighter.Heat,
		Pilot: fmt.Sprintf("%s, Gunnery %d, Piloting %d", pilot, pilot.Gunnery, pilot.Piloting), Status: fighter.Troubles(),
	}
}
