package minis

import (
	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/commands/tables"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/minis"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// tableOf lays out the table as everyone knows it, with the secrets and the sealed moves of some sides.
func tableOf(b *battle.Battle, sides ...regiment.Role) picture.Table {
	view := b.SeenBy(sides...)
	game := gameOf(view)
	t := tables.Picture(view, game.Layout, minis.ObjectiveReach, len(sides) > 0)
	if view.Turn == 0 {
		t.Zones = []table.Shape{game.StartingGround(view, regiment.Attacker), game.StartingGround(view, regiment.Defender)}
	}
	sightings := game.Sightings(view)
	for _, side := range sides {
		sightings = append(sightings, game.Plans(view, side)...)
	}
	for _, s := range sightings {
		p := picture.TablePiece{
			Tag: string(s.Unit.Tag), Light: s.Unit.Side == view.Colours()[1], Model: modelOf(s.Unit),
			At: s.At, Heading: s.Heading, Figures: s.Figures, Trail: s.Trail, Hurt: s.Hurt, Note: s.Note,
			Planned: s.Planned, Jumped: s.Jumped, Hidden: s.Unit.Hidden != "", Wrecked: s.Unit.State == battle.Destroyed,
		}
		t.Pieces = append(t.Pieces, p)
	}
	t.Markers = append(t.Markers, tables.Marks(view, game.Layout, minis.MarkRadius)...)
	return t
}

// illustrate draws the table, with the fire of a report.
func illustrate(b *battle.Battle, v rules.Viewer, told []rules.Event) []picture.Drawing {
	game := gameOf(b)
	if !game.OnMap() {
		return nil
	}
	t := tableOf(b, b.SidesOf(v)...)
	for _, salvo := range game.Salvos(b, told) {
		t.Shots = append(t.Shots, picture.TableShot{From: salvo.From, To: salvo.To, Light: salvo.Side == b.Colours()[1], Hit: salvo.Hit})
	}
	return []picture.Drawing{t.AroundPieces().Drawing()}
}

func panel() pages.Layout {
	layout := pages.Planned(func(d pages.Desk, shaded []battle.Place) picture.Drawing {
		return tables.Dotted(tableOf(d.View, d.Side), shaded).Drawing()
	})
	layout.Places = func(view *battle.Battle) []pages.Spot { return tables.Spots(gameOf(view).Layout) }
	layout.Maps = table.Figures.BuiltIn()
	return layout
}

func replay(view *battle.Battle, log []rules.Event) []picture.Drawing {
	game := gameOf(view)
	if !game.OnMap() {
		return nil
	}
	film := tables.Film{Ground: tables.Picture(view, game.Layout, minis.ObjectiveReach, false), Reel: game.Reel, Model: modelOf}
	film.Attacks = func(told []rules.Event) (all []tables.Attack) {
		for _, a := range minis.AttacksIn(told) {
			all = append(all, tables.Attack{By: turn.Tag(a.Unit), At: turn.Tag(a.Target), Hit: a.Hit})
		}
		return all
	}
	return film.Replay(view, log)
}

// modelOf is how a 'Mech or vehicle is drawn. A squad is drawn as its figures.
func modelOf(u *battle.Unit) picture.Model {
	switch {
	case u.Sheet == nil:
	case fielded.Of(u).Came.Design.Kind == unit.Mech:
		return picture.MechModel
	case fielded.Of(u).Came.Design.Kind == unit.VTOL:
		return picture.FlierModel
	}
	return picture.TankModel
}
