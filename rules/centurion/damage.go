package centurion

// damage puts hits, blasts and mines on the pieces, in a window or by the gamemaster's hand.
type damage struct {
	umpire
	// referred records that something new waits for the gamemaster.
	referred bool
}

// shakeRiders attacks the squads on top of a vehicle, on the row of the boxes that it has lost.
func (d *damage) shakeRiders(p *Piece, destroyed int) {
	if destroyed == 0 {
		return
	}
	for _, rider := range d.passengers(p, true) {
		d.take(rider, []Hit{woundRoll(row{Boxes: destroyed}, nil, d.dice(rider))}, p.HitBy)
	}
}

func (d *damage) ground(p *Piece, cause grounding) {
	if !d.inPlay(p) {
		return
	}
	points := groundingDamage(p.Velocity)
	d.reveal(p)
	d.report.Add(Grounded{Unit: p.Tag, Velocity: p.Velocity, Cause: cause, Limit: either(cause == overLimit, p.speedLimit(), 0)})
	p.Velocity = 0
	p.Turned = 0
	p.Altitude = napOfEarth
	p.Turn.Held = hasGrounded
	p.Turn.PopsUp = false
	if points > 0 {
		d.take(p, []Hit{{Facing: bottomFacing, Points: points, Cut: scraped}}, "")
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

// strip takes off the armor that a gamemaster has entered.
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
	case f.wrecked:
		d.remove(p, wrecked)
	case min(p.Boxes[gunner], p.Boxes[commander], p.Boxes[driver]) >= crewBoxes:
		d.remove(p, crewKilled)
	case f.powerless:
		d.remove(p, knockedOut)
	case f.grounds:
		d.ground(p, driveLost)
	}
}
