package combat

import (
	"adjutant/rules/unit"
)

// Harm is damage that needs no to-hit roll. A platoon loses a trooper for each point.
type Harm struct {
	Cause  Cause
	Source Source
	// By is the unit that is credited with it, if any.
	By     string
	Points int
	Group  int // the most that one location takes; 0 for all of it
	Table  Table
	Side   Side
	// At is the location struck, where it is not to be rolled.
	At unit.Location
	// Area damage strikes every battle armor trooper in full.
	Area bool
	// Open doubles a platoon's losses.
	Open bool

	cover    bool
	critical bool
	piercing int
}

// Damage applies damage from anything but an attack: artillery, a collapse, the gamemaster.
func (r *Referee) Damage(f *Fighter, h Harm) []Hit {
	r.begin(f, "damage/"+h.Cause.From(h.Source))
	r.by = h.By
	hits := r.harm(f, h)
	r.by = ""
	return hits
}

func (r *Referee) harm(f *Fighter, h Harm) []Hit {
	if f.Design.Kind == unit.Infantry && h.Open {
		h.Points *= 2
	}
	r.major(f, Harmed{Unit: f.Tag, Damage: f.Toll(h.Points), Cause: h.Cause, Source: h.Source, By: h.By})
	hits, _ := r.inflict(f, h)
	return hits
}

// inflict rolls every group's location, then applies them in order. It returns the damage that struck the unit.
func (r *Referee) inflict(f *Fighter, h Harm) (hits []Hit, total int) {
	defer r.settle(f)
	switch f.Design.Kind {
	case unit.Infantry:
		return r.hitPlatoon(f, h.Points), h.Points
	case unit.BattleArmor:
		return r.hitSquad(f, h), h.Points
	}
	for _, points := range Groups(h.Points, h.Group) {
		hit := r.locate(f, h)
		hit.Points = either(hit.Location == unit.Rotor, divideUp(points, 10), points)
		hits, total = append(hits, hit), total+either(hit.Covered, 0, hit.Points)
	}
	for _, hit := range hits {
		switch {
		case r.onPaper:
		case hit.Covered:
			r.log(f, CoverHit{Unit: f.Tag, By: r.by, At: f.place(hit.Location), Points: hit.Points})
		case f.isMech():
			r.hitMech(f, hit)
		default:
			r.hitVehicle(f, hit, h.Side)
		}
		r.settle(f)
	}
	return hits, total
}

func (r *Referee) hitPlatoon(f *Fighter, troopers int) []Hit {
	if !r.onPaper {
		excess := f.Damage.LoseStructure(f.Design, unit.Troops, troopers)
		r.log(f, PlatoonHit{Unit: f.Tag, By: r.by, Lost: troopers - excess, Left: f.Troopers()})
	}
	return []Hit{{Location: unit.Troops, Points: troopers}}
}

func (r *Referee) hitSquad(f *Fighter, h Harm) (hits []Hit) {
	strike := func(hit Hit) {
		hits = append(hits, hit)
		if !r.onPaper {
			r.hitSuit(f, hit.Location, hit.Points)
		}
	}
	if h.Area {
		for _, suit := range f.Design.Sections {
			if !f.lost(suit.Location) {
				strike(Hit{Location: suit.Location, Points: h.Points})
			}
		}
		return hits
	}
	for _, points := range Groups(h.Points, h.Group) {
		if f.Troopers() > 0 {
			roll, suit := r.pickTrooper(f)
			strike(Hit{Roll: roll, Location: suit, Points: points})
		}
	}
	return hits
}

func (r *Referee) hitSuit(f *Fighter, suit unit.Location, points int) {
	f.Damage.LoseStructure(f.Design, suit, f.Damage.LoseArmor(f.Design, suit, false, points))
	r.logHit(f, suit, false, points)
	if f.lost(suit) {
		r.major(f, SuitLost{Unit: f.Tag, By: r.by, Suit: suit, Left: f.Troopers()})
	}
}

func (r *Referee) logHit(f *Fighter, l unit.Location, rear bool, points int) {
	r.log(f, LocationHit{
		Unit: f.Tag, By: r.by, At: f.place(l), Rear: rear && l.IsTorso(), Points: points,
		ArmorLeft: f.Damage.ArmorLeft(f.Design, l, rear), StructureLeft: f.Damage.StructureLeft(f.Design, l),
	})
}

// hitMech takes armor, then structure, and passes what is left inward.
func (r *Referee) hitMech(f *Fighter, hit Hit) {
	f.jolt(hit.Points)
	first := f.remaining(hit.Location)
	if f.lost(first) {
		return
	}
	breached := f.Damage.ArmorLeft(f.Design, first, hit.Rear) < hit.Points
	for l, points := first, hit.Points; points > 0 && !f.lost(l); l = f.remaining(l) {
		through := f.Damage.LoseArmor(f.Design, l, hit.Rear, points)
		excess := f.Damage.LoseStructure(f.Design, l, through)
		r.logHit(f, l, hit.Rear, points-excess)
		if through > 0 {
			r.breach(f, l)
		}
		points = excess
	}
	r.leak(f, first)
	if first == unit.Head {
		r.hurtPilot(f, 1, headHit)
	}
	if hit.Critical && !f.lost(first) {
		r.rollCriticals(f, first, 0)
	}
	if hit.Piercing != 0 && !breached && !f.lost(first) {
		r.rollCriticals(f, first, hit.Piercing)
	}
}

// jolt counts damage toward the piloting roll for 20 in a phase.
func (f *Fighter) jolt(points int) {
	const staggering = 20
	if f.Phase.Damage < staggering && f.Phase.Damage+points >= staggering {
		f.upset(staggered, 1)
	}
	f.Phase.Damage += points
}

// breach follows damage to a location's structure. In a destroyed one, only what explodes can still matter.
func (r *Referee) breach(f *Fighter, l unit.Location) {
	if f.lost(l) {
		r.sever(f, l, shotAway)
		if !f.holdsExplosives(l) {
			return
		}
	}
	r.rollCriticals(f, l, 0)
}

// sever destroys a location, and with a side torso its arm.
func (r *Referee) sever(f *Fighter, l unit.Location, how severance) {
	f.Damage.Destroy(f.Design, l)
	r.major(f, LocationLost{Unit: f.Tag, By: r.by, At: f.place(l), How: how})
	if f.Design.IsLeg(l) {
		f.topple(legLost)
	}
	if arm := either(l == unit.LeftTorso, unit.LeftArm, unit.RightArm); l.IsTorso() && l != unit.CenterTorso && !f.lost(arm) {
		r.sever(f, arm, withTorso)
	}
	r.settle(f)
}
