package centurion

import (
	"cmp"

	"adjutant/rules/turn"
)

// damage puts hits, blasts and mines on the pieces, in a window or by the gamemaster's hand.
type damage struct {
	umpire
	// referred records that something new waits for the gamemaster.
	referred bool
}

// take puts hits on a piece, which can then hide no longer.
func (d *damage) take(p *Piece, hits []Hit, by turn.Tag) {
	if len(hits) == 0 {
		return
	}
	d.reveal(p)
	p.HitBy = cmp.Or(by, p.HitBy)
	var owed []Hit
	for _, hit := range hits {
		if hit.Points == 0 {
			owed = append(owed, hit)
		} else {
			owed = append(owed, d.batter(p, hit)...)
		}
	}
	d.refer(p, owed)
}

// refer leaves hits for the gamemaster to read off the game's own templates and tables.
func (d *damage) refer(p *Piece, hits []Hit) {
	if len(hits) > 0 {
		p.Owed = append(p.Owed, hits...)
		d.referred = true
		d.report.Add(HitsReferred{Unit: p.Tag, Hits: tallyOf(hits)})
	}
}

// batter takes plain damage off the armor and then the ballistic protection, and returns what gets through.
func (d *damage) batter(p *Piece, hit Hit) (through []Hit) {
	battered := Battered{Unit: p.Tag, Hit: hit}
	destroyed := 0
	shields := p.shields()
	for _, facing := range either(hit.AllRound, Facings()[:5], []Facing{hit.Facing}) {
		points := max(0, hit.Points-either(hit.Shielded, *shields.on(facing), 0))
		armor := p.Armor.on(facing)
		stopped := min(points, *armor)
		lined := min(points-stopped, p.Gear[ballistic])
		*armor -= stopped
		destroyed += stopped
		left := armorLeft{Facing: facing, Armor: *armor}
		if lined > 0 {
			p.Gear[ballistic] -= lined
			left.Ballistic = new(p.Gear[ballistic])
		}
		battered.Left = append(battered.Left, left)
		if rest := points - stopped - lined; rest > 0 {
			through = append(through, Hit{Facing: facing, Through: rest})
		}
	}
	d.report.Add(battered)
	if hit.Facing != bottomFacing {
		d.shakeRiders(p, destroyed)
	}
	return through
}

// shakeRiders attacks the squads on top of a vehicle, on the row of the boxes that it has lost.
func (d *damage) shakeRiders(p *Piece, destroyed int) {
	if destroyed == 0 {
		return
	}
	for _, rider := range d.passengers(p, true) {
		d.refer(rider, []Hit{woundRoll(row{Boxes: destroyed}, nil, d.dice(rider))})
	}
}

func (d *damage) ground(p *Piece, cause grounding) {
	points := groundingDamage(p.Velocity)
	d.reveal(p)
	d.report.Add(Grounded{Unit: p.Tag, Velocity: p.Velocity, Cause: cause, Limit: either(cause == overLimit, p.speedLimit(), 0)})
	p.Velocity = 0
	p.Turned = 0
	p.Altitude = napOfEarth
	p.Turn.Held = hasGrounded
	p.Turn.PopsUp = false
	if points > 0 {
		d.take(p, []Hit{{Facing: bottomFacing, Points: points}}, "")
	}
}

func (d *damage) kill(squad *Piece, dead int) {
	squad.Gear[troopers] = max(0, squad.Gear[troopers]-dead)
	if !squad.has(troopers) {
		d.remove(squad, wipedOut)
		return
	}
	d.report.Add(TroopersLost{Unit: squad.Tag, Dead: dead, Left: squad.Gear[troopers]})
}

// strip takes off the armor that a template has destroyed.
func (d *damage) strip(p *Piece, lost ByFacing) {
	destroyed := 0
	for i, facing := range Facings() {
		if lost[i] > 0 {
			p.Armor[i] -= lost[i]
			destroyed += lost[i]
			d.report.Add(ArmorLost{Unit: p.Tag, Facing: facing, Boxes: lost[i], Left: p.Armor[i]})
		}
	}
	d.shakeRiders(p, destroyed)
}

// befall carries out what internal damage does to a vehicle as a whole, and to the squads inside.
func (d *damage) befall(p *Piece, f fate) {
	for _, squad := range d.passengers(p, false) {
		dead := min(f.killed, squad.Gear[troopers])
		f.killed -= dead
		if alive := squad.Gear[troopers] - dead; f.explodes && alive > 0 {
			number := awakeOn - p.Boxes[ammo]
			faces := d.dice(squad).Roll(alive, 10, "surviving the explosion").Faces
			d.report.Add(SurvivalRolled{Unit: squad.Tag, Needs: number, Faces: faces})
			dead += len(where(faces, func(face int) bool { return face > number }))
		}
		if dead > 0 {
			squad.HitBy = p.HitBy
			d.kill(squad, dead)
		}
	}
	switch {
	case f.explodes:
		d.remove(p, blownUp)
	case f.powerless:
		d.remove(p, knockedOut)
	case f.grounds:
		d.ground(p, driveLost)
	}
}
