package combat

import (
	"cmp"

	"adjutant/rules/unit"
)

// Harm is damage that needs no to-hit roll. A platoon loses a trooper for each point, or two to artillery.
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
	// Shelter is that of a building around the unit.
	Shelter Shelter

	cover    bool
	critical bool
	piercing int
	// limb is the arm or leg whose blow it is, if any.
	limb unit.Location
	// weapon is the one whose hit it is, if any.
	weapon *unit.Weapon
}

// Damage applies damage from anything but an attack: artillery, a collapse, the gamemaster.
func (r *Referee) Damage(f *Fighter, h Harm) []Hit {
	return damage{ruling: r.begin(f, "damage/"+h.Cause.From(h.Source)), by: h.By, onPaper: r.onPaper}.harm(h)
}

// Remove takes a unit out of the battle as destroyed.
func (r *Referee) Remove(f *Fighter, why unit.Loss) { damage{ruling: r.note(f)}.remove(why) }

// damage applies hits to the unit of its ruling. It handles troops itself, and leaves the rest to mechDamage and vehicleDamage.
type damage struct {
	ruling
	// by is the unit whose attack it is, if any.
	by string
	// onPaper finds where hits land, and leaves the rest to the target's player.
	onPaper bool
	// shelter is for every harm of the attack that has none of its own.
	shelter Shelter
	// attack is all the damage of the harm that is being applied.
	attack int
}

func (d damage) harm(h Harm) []Hit {
	if d.f.fireproof() && (h.Cause == ByBurningHex || h.Cause == ByFire) {
		d.log(GearUsed{Unit: d.f.Tag, Use: flamesShed})
		return nil
	}
	if d.f.isMech() && h.Cause == ByArtillery {
		defer mechDamage{d}.killIfCored(d.f.lost(unit.CenterTorso), ByArtillery)
	}
	if d.f.Design.Kind == unit.Infantry && h.Cause == ByArtillery {
		h.Points *= 2
	}
	if d.f.Design.Kind == unit.Infantry && h.Open {
		h.Points *= 2
	}
	d.major(Harmed{Unit: d.f.Tag, Damage: d.f.Toll(d.atMost(h.Points)), Cause: h.Cause, Source: h.Source, By: h.By})
	hits, _ := d.inflict(h)
	return hits
}

// inflict rolls every group's location, then applies them in order. It returns the damage that struck the unit.
func (d damage) inflict(h Harm) (hits []Hit, total int) {
	f := d.f
	defer d.settle()
	shelter := cmp.Or(h.Shelter, d.shelter)
	h.Points -= h.Points * shelter.Percent / 100
	d.attack = h.Points
	switch f.Design.Kind {
	case unit.Infantry:
		lost := d.atMost(h.Points)
		return d.hitPlatoon(h.Points), lost
	case unit.BattleArmor:
		return d.hitSquad(h), h.Points
	}
	for _, points := range Groups(h.Points, h.Group) {
		hit := d.locate(h)
		hit.Absorbed = min(points, shelter.Each)
		points -= hit.Absorbed
		hit.Points = either(hit.Location == unit.Rotor, divideUp(points, 10), points)
		if h.limb != "" && hit.Points > 0 && f.spiked(hit.Location) {
			hit.Points = max(1, hit.Points-spikesSave)
			hit.Spiked = true
		}
		if h.Cause != ByRuling {
			armor := f.Damage.ArmorLeft(f.Design, hit.Location, hit.Rear)
			hit.Points = f.wardAgainst(h.weapon, h.Cause == ByArtillery).through(hit.Points, armor)
		}
		hits = append(hits, hit)
		total += either(hit.Covered, 0, hit.Points)
	}
	for _, hit := range hits {
		struck := hit.Points
		hit.Points = d.screen(hit)
		switch {
		case d.onPaper, hit.Points == 0 && hit.Absorbed+struck > 0:
		case hit.Covered:
			d.log(CoverHit{Unit: f.Tag, By: d.by, At: f.place(hit.Location), Points: hit.Points})
		case f.isMech():
			mechDamage{d}.hit(hit)
			d.igniteDump(hit)
		default:
			vehicleDamage{d}.hit(hit, h.Side)
			d.igniteDump(hit)
		}
		d.settle()
	}
	return hits, total
}

// atMost keeps a platoon's losses to the troopers that it has. On paper, its strength is not known.
func (d damage) atMost(points int) int {
	if d.f.Design.Kind != unit.Infantry || d.onPaper {
		return points
	}
	return min(points, d.f.Troopers())
}

func (d damage) hitPlatoon(troopers int) []Hit {
	f := d.f
	if !d.onPaper {
		excess := f.Damage.LoseStructure(f.Design, unit.Troops, troopers)
		d.log(PlatoonHit{Unit: f.Tag, By: d.by, Lost: troopers - excess, Left: f.Troopers()})
	}
	return []Hit{{Location: unit.Troops, Points: troopers}}
}

func (d damage) hitSquad(h Harm) (hits []Hit) {
	strike := func(hit Hit) {
		hits = append(hits, hit)
		if !d.onPaper {
			d.hitSuit(hit.Location, hit.Points)
		}
	}
	if h.Area {
		for _, suit := range d.f.Design.Sections {
			if !d.f.lost(suit.Location) {
				strike(Hit{Location: suit.Location, Points: h.Points})
			}
		}
		return hits
	}
	for _, points := range Groups(h.Points, h.Group) {
		if d.f.Troopers() > 0 {
			roll, suit := d.pickTrooper()
			strike(Hit{Roll: roll, Location: suit, Points: points})
		}
	}
	return hits
}

func (d damage) hitSuit(suit unit.Location, points int) {
	f := d.f
	f.Damage.LoseStructure(f.Design, suit, f.Damage.LoseArmor(f.Design, suit, false, points))
	d.logHit(suit, false, points)
	if f.lost(suit) {
		d.major(SuitLost{Unit: f.Tag, By: d.by, Suit: suit, Left: f.Troopers()})
	}
}

func (d damage) logHit(l unit.Location, rear bool, points int) {
	f := d.f
	d.log(LocationHit{
		Unit: f.Tag, By: d.by, At: f.place(l), Rear: rear && l.IsTorso(), Points: points,
		ArmorLeft: f.Damage.ArmorLeft(f.Design, l, rear), StructureLeft: f.Damage.StructureLeft(f.Design, l),
	})
}

// settle takes a unit out of the battle once its damage says so.
func (d damage) settle() {
	f := d.f
	if f.Destroyed() {
		return
	}
	if why := f.Damage.Destroyed(f.Design); why != "" {
		cockpitGone := f.hits(unit.SlotCockpit) > 0 || f.lost(unit.Head) && !f.Design.Carries(unit.TorsoCockpit)
		if cockpitGone && !f.Ejected {
			f.PilotHits = lethalHits
		}
		d.remove(why)
	}
}

func (d damage) remove(why unit.Loss) {
	if !d.f.Destroyed() {
		d.major(Destroyed{Unit: d.f.Tag, By: d.by, Why: why})
		d.f.Out = why
	}
}
