package commands

import (
	"fmt"
	"slices"

	"adjutant/commands/picture"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

// mapOf lays out the map as everyone knows it, with the secrets of some sides.
func mapOf(b *battle.Battle, sides ...battle.Role) picture.Map {
	view := b.SeenBy(sides...)
	game := gameOf(view)
	m := picture.Map{Name: "map", Title: b.Title(), Board: game.Board, Sides: [2]string{b.Attacker.Name, b.Defender.Name}}
	if b.Result != nil {
		m.Title = fmt.Sprintf("After turn %d", b.Turn)
	}
	if len(sides) > 0 && !b.Ended {
		m.Title = "Secret · " + m.Title
	}
	survey := game.Survey(view)
	for _, s := range survey.Units {
		kind := fielded.Of(s.Unit).Came.Design.Kind
		m.Counters = append(m.Counters, picture.Counter{
			Tag: string(s.Unit.Tag), Position: s.Position, Light: s.Unit.Side == battle.Defender, Square: kind != unit.Mech, Troops: kind.IsTroops(),
			Hidden: s.Unit.Hidden != "" && !s.Planned, Wrecked: s.Unit.State == battle.Destroyed, Planned: s.Planned, Trail: s.Trail, Jumped: s.Jumped,
		})
	}
	for _, mark := range survey.Marks {
		m.Markers = append(m.Markers, picture.Marker(mark))
	}
	return m
}

// showEnemies lists the units on the public map, of each side that the viewer is not on.
func showEnemies(b *battle.Battle, v rules.Viewer, reply *Reply) {
	view := b.SeenBy()
	game := gameOf(view)
	for _, role := range battle.Roles() {
		var lines []Text
		for _, s := range game.Survey(view).Units {
			if u := s.Unit; u.Side == role && u.State == battle.InPlay && !slices.Contains(b.SidesOf(v), role) {
				lines = append(lines, bold("%s", u.Tag).plain(" %s · %s", u.Name, game.Describe(view, u)))
			}
		}
		reply.field("In view, of "+b.Side(role).Name, lines...)
	}
}

func completeInView(o *order, typed string) ([]string, error) {
	f, err := fightHere(o)
	if err != nil || gameOf(f.Battle) == nil {
		return nil, err
	}
	return f.knownTo(o).Suggest(typed, maxSuggestions), nil
}

// knownTo indexes the asker's own units, and those of the enemy that are no secret.
func (f *fight) knownTo(o *order) *names.Index[*battle.Unit] {
	own := f.SidesOf(o.viewer)
	view := f.SeenBy(own...)
	sighted := gameOf(view).Survey(view).Units
	known := slices.DeleteFunc(slices.Clone(view.Units), func(u *battle.Unit) bool {
		return !slices.Contains(own, u.Side) && !slices.ContainsFunc(sighted, func(s battletech.Sighting) bool { return s.Unit == u })
	})
	return names.NewIndex("unit in view", known, func(u *battle.Unit) []string { return []string{u.String(), string(u.Tag)} })
}

func battleMapCommand() *Command {
	c := newLookUp("map", "The map with your side's secrets, whole or close up", visitors)
	around := c.text("around", "A hex or unit to look at closely", searchLength).completedBy(completeInView)
	return c.shows(onMap(func(o *order, f *fight) (Reply, error) {
		m := mapOf(f.Battle, f.SidesOf(o.viewer)...)
		reply := Reply{Title: f.Name + " · " + f.Title()}
		if around.given(o) {
			at, err := f.placeOf(o, m, around.get(o))
			if err != nil {
				return Reply{}, err
			}
			m.Focus = []hex.Coord{at}
			reply.add(plain("%s is %s.", at, m.Board.At(at)))
		}
		for i, side := range m.Sides {
			var lines []Text
			for _, c := range m.Counters {
				if c.Light == (i == 1) && !c.Planned && !c.Wrecked {
					lines = append(lines, bold("%s", c.Tag).plain(" %s · %s", f.Unit(battle.Tag(c.Tag)).Name, c.Position))
				}
			}
			reply.field(side, lines...)
		}
		reply.Pictures = append(reply.Pictures, m.Views()...)
		return reply, nil
	}))
}

// placeOf reads a hex, or finds that of a unit on the asker's map.
func (f *fight) placeOf(o *order, m picture.Map, typed string) (hex.Coord, error) {
	if _, err := hex.ParseCoord(typed); err == nil {
		return m.Board.Find(typed)
	}
	u, err := f.knownTo(o).Find(typed)
	if err != nil {
		return hex.Coord{}, err
	}
	i := slices.IndexFunc(m.Counters, func(c picture.Counter) bool { return c.Tag == string(u.Tag) })
	if i < 0 {
		return hex.Coord{}, rules.Refuse("%s is not on the map.", u)
	}
	return m.Counters[i].At, nil
}

func unitTargetsCommand() *Command {
	const mostButtons = 4
	c := newLookUp("targets", "In a battle on a map: what a unit can see and hit from where it stands", visitors)
	who := ownUnitOption(c, onlyUnit)
	return c.does(onMap(func(o *order, f *fight) (Reply, error) {
		u, err := f.Staff().Pick(o.viewer, who.get(o))
		if err != nil {
			return Reply{}, err
		}
		view := f.SeenBy(u.Side)
		game := gameOf(view)
		targets, err := game.Targets(view, u)
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: "Targets for " + u.String(), Lines: plainLines(game.Describe(view, u))}
		if err := game.Fighter(view, u).CanFire(); err != nil {
			reply.add(plain("%s", err))
		}
		if len(targets.InSight) == 0 {
			reply.add(plain("It sees no enemy."))
		}
		reply.field("In sight", plainLines(targets.InSight...)...)
		reply.field("Out of its sight", plainLines(targets.Unseen...)...)
		reply.field("Weapons, with short/medium/long range", plainLines(targets.Weapons...)...)
		if f.Step.Name != battletech.Attacks && f.Step.Name != battletech.OverrunFire {
			reply.Footer = "The numbers will change as units move."
			return reply, nil
		}
		for _, tag := range targets.Shots[:min(len(targets.Shots), mostButtons)] {
			reply.Buttons = append(reply.Buttons, button(fmt.Sprintf("Fire at %s", tag), "order fire").with("unit", string(u.Tag)).with("target", string(tag)).only(o.user.ID))
		}
		return reply, nil
	}))
}

func unitSheetCommand() *Command {
	c := newLookUp("sheet", "In a battle on a map: a unit's record sheet as it stands", visitors)
	who := c.text("unit", "One of yours, or an enemy in view", searchLength).completedBy(completeInView)
	return c.shows(onMap(func(o *order, f *fight) (Reply, error) {
		u, err := f.knownTo(o).Find(who.get(o))
		if !who.given(o) {
			u, err = f.Staff().Pick(o.viewer, "")
		}
		if err != nil {
			return Reply{}, err
		}
		view := f.SeenBy(f.SidesOf(o.viewer)...)
		game := gameOf(view)
		fighter, pilot := game.Fighter(view, u), fielded.Of(u).Came.Pilot
		sheet := picture.RecordSheet{
			Design: fighter.Design, Damage: fighter.Damage, Title: u.String(), PilotHits: fighter.PilotHits, Heat: fighter.Heat,
			Pilot: fmt.Sprintf("%s, Gunnery %d, Piloting %d", pilot, pilot.Gunnery, pilot.Piloting), Status: fighter.Troubles(),
		}
		mp := fighter.MP()
		reply := Reply{Title: u.String(), Lines: plainLines(game.Describe(view, u), fmt.Sprintf("MP now: walk %d, run %d, jump %d", mp.Walk, mp.Run, mp.Jump))}
		reply.field("Ammunition", plainLines(fighter.Damage.AmmoLines(fighter.Design)...)...)
		reply.field("Not automated", plainLines(fighter.Design.UnmodelledLines()...)...)
		reply.Pictures = append(reply.Pictures, sheet.Drawing())
		if !who.given(o) {
			// The public repeat of this look-up has no unit of its own to fall back on.
			o.request.Options = map[string]Value{who.Name: {Text: string(u.Tag)}}
		}
		return reply, nil
	}))
}
