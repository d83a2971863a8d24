package centurion

import (
	"slices"

	"adjutant/commands/picture"
	"adjutant/commands/tables"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/armor"
	"adjutant/rules/centurion/planned"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// armorSheet draws a vehicle's grids. Other units have none.
func armorSheet(s centurion.Sheet, grids armor.Hull, charts armor.Charts) []picture.Drawing {
	if !s.Armored() {
		return nil
	}
	return []picture.Drawing{picture.ArmorSheet{Title: s.Ref().String(), Hull: grids, Shields: s.Shields, Charts: charts}.Drawing()}
}

// tableOf lays out the table as everyone knows it, with the secrets and the sealed moves of some sides.
func tableOf(b *battle.Battle, sides ...regiment.Role) picture.Table {
	view := b.SeenBy(sides...)
	game := gameOf(view)
	t := tables.Picture(view, game.Layout, planned.ObjectiveReach, len(sides) > 0)
	foreseen := b.SeenBy(sides...)
	for _, u := range view.Units {
		gameOf(foreseen).Survey(foreseen).Assume(u, view.Sealed(u.Side).Where(func(o turn.Order) bool { return o.Unit == u.Tag }))
		switch will := gameOf(foreseen).Pieces[u.Tag]; {
		case view.Turn == 0 && gameOf(foreseen).Placed(foreseen, u.Tag):
			t.Pieces = append(t.Pieces, pieceOf(view, u, will))
		case will.LastRun > 0 && will.LastRun >= view.Turn-1:
			t.Pieces = append(t.Pieces, runOf(view, u, will))
		case view.Turn == 0, !game.Placed(view, u.Tag):
		case will.At != game.Pieces[u.Tag].At:
			plan := pieceOf(view, u, will)
			plan.Planned = true
			t.Pieces = append(t.Pieces, pieceOf(view, u, game.Pieces[u.Tag]), plan)
		default:
			t.Pieces = append(t.Pieces, pieceOf(view, u, game.Pieces[u.Tag]))
		}
	}
	for _, mark := range game.Marks(view) {
		t.Markers = append(t.Markers, picture.TableMarker{At: mark.At, Word: mark.Word, Radius: mark.Radius})
	}
	return t
}

func pieceOf(view *battle.Battle, u *battle.Unit, p *centurion.Piece) picture.TablePiece {
	drawn := picture.TablePiece{
		Tag: string(u.Tag), Light: u.Side == view.Colours()[1], Model: picture.TankModel, At: p.At, Heading: p.Heading,
		Hidden: u.Hidden != "", Wrecked: u.State == battle.Destroyed,
	}
	switch p.Arm() {
	case centurion.Troops:
		drawn.Model, drawn.Unfaced = picture.TroopsModel, true
	case centurion.Gunships:
		drawn.Model = picture.FlierModel
	}
	if !drawn.Wrecked {
		drawn.Velocity, drawn.Trail, drawn.Hurt, drawn.Note = table.Distance(p.Velocity)*table.Inch, p.Trail, p.Harm(), p.Note()
	}
	return drawn
}

// runOf draws an aircraft's latest run, with the aircraft some way past its target.
func runOf(view *battle.Battle, u *battle.Unit, p *centurion.Piece) picture.TablePiece {
	const before, past = 20 * table.Inch, 8 * table.Inch
	l := gameOf(view).Layout
	drawn := pieceOf(view, u, p)
	drawn.Model, drawn.Note = picture.FlierModel, "air run"
	drawn.At = l.Clamp(p.At.Step(p.Heading, past))
	drawn.Trail = []table.Point{l.Clamp(p.At.Step(p.Heading, -before)), drawn.At}
	return drawn
}

// illustrate draws the table, with the fire and the blasts of a report.
func illustrate(b *battle.Battle, v rules.Viewer, told []rules.Event) []picture.Drawing {
	game := gameOf(b)
	if !game.OnMap() {
		return nil
	}
	t := tableOf(b, b.SidesOf(v)...)
	for _, volley := range centurion.Volleys(told) {
		if game.Placed(b, volley.Unit) && game.Placed(b, volley.Target) {
			from, to := game.Pieces[volley.Unit], game.Pieces[volley.Target]
			t.Shots = append(t.Shots, picture.TableShot{From: from.At, To: to.At, Light: from.Side == b.Colours()[1], Hit: volley.Hit})
		}
	}
	for _, e := range told {
		if fell, ok := rules.FactOf[centurion.RoundFell](e); ok && fell.At != "" {
			burst := picture.TableMarker{At: fell.Point, Word: string(fell.Blast.Round), Radius: table.Inch}
			if !slices.Contains(t.Markers, burst) {
				t.Markers = append(t.Markers, burst)
			}
		}
	}
	return []picture.Drawing{t.Drawing()}
}

func replay(view *battle.Battle, log []rules.Event) []picture.Drawing {
	game := gameOf(view)
	if !game.OnMap() {
		return nil
	}
	film := tables.Film{Ground: tables.Picture(view, game.Layout, planned.ObjectiveReach, false), Reel: game.Reel}
	film.Model = func(u *battle.Unit) picture.Model { return pieceOf(view, u, game.Pieces[u.Tag]).Model }
	film.Attacks = func(told []rules.Event) (all []tables.Attack) {
		for _, volley := range centurion.Volleys(told) {
			all = append(all, tables.Attack{By: volley.Unit, At: volley.Target, Hit: volley.Hit})
		}
		return all
	}
	return film.Replay(view, log)
}
