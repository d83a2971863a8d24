package battletech

import (
	"math"

	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/unit"
)

// firepower is a rough measure of a unit's weapons, cheap enough to ask about every hex within its reach.
type firepower []battery

type battery struct {
	unit.Ranges
	damage float64
	number int
}

// clusterShare is about how much of a volley the cluster hits table lets through.
const clusterShare = 0.63

func firepowerOf(p *piece) firepower {
	if p.Shutdown || p.Unconscious {
		return nil
	}
	return weaponsOf(p)
}

// weaponsOf is a unit's firepower whenever it is able to fire.
func weaponsOf(p *piece) firepower {
	fire := make(firepower, 0, len(p.Design.Weapons))
	for _, gun := range p.Guns() {
		w := gun.Weapon
		if gun.Rear || w.Shots > 0 && gun.Rounds == 0 || !p.Damage.WeaponWorks(p.Design, gun.Mount) || w.Family == unit.Artillery {
			continue
		}
		damage := float64(w.Salvo()) + float64(w.PerTrooper)/100
		if carried := p.Design.Kind == unit.BattleArmor || w.Family == unit.SmallArms; carried {
			damage *= float64(p.Troopers()) * clusterShare
		} else if w.Is(unit.Missile) {
			damage *= clusterShare
		}
		skill, added := p.Form.GunneryWith(w, p.Gunnery)
		fire = append(fire, battery{w.Ranges, damage, skill + added.Total() + w.ToHit})
	}
	return fire
}

func (fire firepower) reach() (hexes int) {
	for _, b := range fire {
		hexes = max(hexes, b.Long)
	}
	return hexes
}

// at is the damage to expect at a distance, with the other modifiers summed.
func (fire firepower) at(distance, modifiers int) (damage float64) {
	for _, b := range fire {
		if distance <= b.Long {
			number := b.number + modifiers + 2*int(combat.BracketAt(b.Ranges, distance))
			if b.Min > 0 {
				number += max(0, b.Min-distance+1)
			}
			damage += b.damage * combat.Odds(number)
		}
	}
	return damage
}

// fireTable remembers what a firepower comes to, since a move asks the same few questions of it many times over.
type fireTable struct {
	firepower
	// known holds the damage plus 1, by distance and modifiers, so that 0 is one that has yet to be worked out.
	known [24][12]float32
}

func (t *fireTable) at(distance, modifiers int) float64 {
	if distance >= len(t.known) || modifiers < 0 || modifiers >= len(t.known[0]) {
		return t.firepower.at(distance, modifiers)
	}
	cell := &t.known[distance][modifiers]
	if *cell == 0 {
		*cell = 1 + float32(t.firepower.at(distance, modifiers))
	}
	return float64(*cell - 1)
}

// exposedRear is what damage counts for when it strikes the rear.
const exposedRear = 1.5

// exchange guesses the damage that a unit would deal to its best target from a place, and take there.
func (w *weigher) exchange(o hex.Option) (dealt, taken float64) {
	const sideShot, enemyMovement, throughWalls = 0.85, 1, 0.3
	end := o.End
	indoors := w.Board.At(end.At).Indoors(end.Position)
	own, dodge := moveModifiers(w.p, o.Mode, end.Hexes)
	if end.Elevation < 2 {
		dodge += w.Board.At(end.At).Screen()
	}
	for i, sight := range w.view(end.Position) {
		e := &w.foes[i]
		if !sight.inSight {
			continue
		}
		distance, bearing := int(sight.distance), sight.bearing.From(end.Facing)
		if distance == 0 {
			bearing = 0
		}
		out := w.own.at(distance, own+e.dodge+int(sight.between+sight.within))
		switch arc := bearing.FiringArc(); {
		case w.p.troops():
		case distance == 0:
			out = 0
		case arc == hex.Front || w.p.Design.HasTurret():
		case arc != hex.Rear && w.p.Design.Motive == unit.Biped:
			out *= sideShot
		default:
			out = 0
		}
		if sight.sheltered {
			out *= throughWalls
		}
		if sight.atRear {
			out *= exposedRear
		}
		in := e.fire.at(distance, enemyMovement+dodge+int(sight.between))
		if bearing.MechSide() == hex.Rear && !w.p.troops() {
			in *= exposedRear
		}
		if indoors && w.p.troops() && !sight.indoors {
			in *= throughWalls
		}
		dealt = max(dealt, out)
		taken = taken + in
	}
	// Not every enemy will pick this unit to shoot at.
	return dealt, taken / math.Sqrt(float64(max(1, len(w.foes))))
}
