package centurion

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// impact is a round that has come down.
type impact struct {
	Blast
	// At is empty for a blast that the gamemaster sets off.
	At        string   `json:"at"`
	By        turn.Tag `json:"by,omitempty"`
	Scattered bool     `json:"scattered,omitempty"`
	// Point is where it was aimed on the bot's table.
	Point table.Point `json:"point,omitzero"`
	// Painted lists who was painted as it fell, since the gamemaster may measure in a later turn.
	Painted []turn.Tag `json:"painted,omitempty"`
	// Struck is the unit that it was aimed at and has hit already.
	Struck turn.Tag `json:"struck,omitempty"`
}

func (i impact) String() string {
	return fmt.Sprintf("%s %s %s, %s", i.Blast, either(i.Scattered, "scattered from", "on"), cmp.Or(i.At, "the table"), i.area())
}

func (i impact) finds(p *Piece) bool { return p.Turn.Painted || slices.Contains(i.Painted, p.Tag) }

type minefield struct {
	At    string        `json:"at"`
	Kind  Mines         `json:"kind"`
	Side  regiment.Role `json:"side"`
	Known bool          `json:"known,omitempty"`
	// Area is the ground that it covers on the bot's table.
	Area table.Shape `json:"area,omitempty"`
}

type cloud struct {
	At        string `json:"at"`
	Scattered bool   `json:"scattered,omitempty"`
	// Last is the turn whose End Phase removes it.
	Last int `json:"last"`
}

// smokeLasts gives the last turn of smoke that falls now. It outlasts this turn, or an artillery round's would go before anyone could fire.
func smokeLasts(b *battle.Battle) int { return b.Turn + 1 }

// land brings a round down. On a real table it strikes the unit that it was aimed at, and leaves the gamemaster to measure the rest.
func (d *damage) land(i impact, aimedAt *Piece) {
	g := d.game
	if g.OnMap() {
		d.fall(i)
		return
	}
	switch i.Round {
	case adm, admBox:
		g.Minefields = append(g.Minefields, minefield{At: i.At, Kind: tvlgMines, Side: d.piece(i.By).Side, Known: true})
		d.report.Add(MinesFell{Impact: i})
		return
	case smoke, smokeLine:
		g.Clouds = append(g.Clouds, cloud{At: i.At, Scattered: i.Scattered, Last: smokeLasts(d.b)})
	}
	if aimedAt != nil && !i.Scattered {
		i.Struck = aimedAt.Tag
		d.catch(i, aimedAt, 0)
		if i.Round == glad {
			return
		}
	}
	for _, p := range d.everyone() {
		if p.Turn.Painted && among(i.Round, glad, lightGLAD) {
			i.Painted = append(i.Painted, p.Tag)
		}
	}
	g.Impacts = append(g.Impacts, i)
	d.referred = true
	d.report.Add(CatchAsked{Impact: i})
}

func (d *damage) catch(i impact, p *Piece, distance int) {
	if distance > i.radius() || !d.inPlay(p) {
		return
	}
	switch {
	case among(i.Round, smoke, smokeLine):
		p.Cloud = smokeLasts(d.b)
		d.say(p, Incident{p.Tag, standsInSmoke})
	case i.Round == cratering:
		p.Terrain = crater
		d.say(p, Incident{p.Tag, standsInCrater})
	case among(i.Round, glad, lightGLAD) && !i.finds(p):
		d.say(p, Incident{p.Tag, escapesUnpainted})
	}
	roll := d.dice(p).For("%s from %s", i.Blast, i.By).SeenBy(d.audience(p))
	victim := p.victim(distance, d.b)
	victim.With = victim.With.and(painted, i.finds(p))
	carried := append(d.passengers(p, false), d.passengers(p, true)...)
	d.hurt(p, lead{Act: isCaught, Unit: p.Tag, Distance: distance}, i.strike(victim, roll), i.By)
	for _, squad := range carried {
		if !d.inPlay(p) { // a wreck is no shelter from the blast that made it
			d.catch(i, squad, distance)
		}
	}
	if i.Round == hafeI && among(p.Terrain, lightWoods, heavyWoods) {
		p.Terrain = rubble
		d.say(p, Incident{p.Tag, standsInRubble})
	}
}

// hurt applies a blast or a mine. A hidden unit that comes to no harm stays hidden, and so do its rolls.
func (d *damage) hurt(p *Piece, whose lead, h harm, by turn.Tag) {
	if len(h.hits) > 0 || h.grounds || h.wipes {
		d.reveal(p)
	}
	d.publishTo(d.audience(p), whose, h.Account)
	d.take(p, h.hits, by)
	if h.grounds {
		d.ground(p, thrownDown)
	}
	if h.wipes {
		p.HitBy = by
		d.remove(p, wipedOut)
	}
}

// sweep says the same whether or not there are mines at the place, since their owner alone may know.
func (d *damage) sweep(i impact, place string, distance int) {
	var a Account
	cleared := i.clearsMines(distance, d.roll.For("%s", place), &a)
	a.add(Effect{either(cleared, disablesAnyMines, sparesAnyMines)})
	d.publish(lead{Place: place}, a)
	d.game.Minefields = where(d.game.Minefields, func(m minefield) bool { return !cleared || !m.lies(place) })
}

func (m minefield) lies(at string) bool {
	return names.Same(m.At, at) || names.Same("the "+m.At, at) || names.Same(m.At, "the "+at)
}
