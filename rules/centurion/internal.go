package centurion

import (
	"cmp"

	"adjutant/rules/centurion/armor"
	"adjutant/rules/dice"
	"adjutant/rules/typed"
)

// System is a part of a vehicle under its armor.
type System string

const (
	ballisticLayer System = "ballistic protection"
	commsA         System = "communications A"
	commsB         System = "communications B"
	targeting      System = "targeting"
	gunner         System = "gunner"
	commander      System = "commander"
	turretWeapons  System = "turret"
	hullOne        System = "hull-1"
	hullTwo        System = "hull-2"
	tarl           System = "TARL"
	powerplant     System = "powerplant"
	troopBay       System = "infantry"
	leftVane       System = "left vane"
	rightVane      System = "right vane"
	ammo           System = "ammo"
	sensingA       System = "TS&R A"
	sensingB       System = "TS&R B"
	driver         System = "driver"
	diggingCannon  System = "digging cannon"
	helm           System = "helm"
	gravDrive      System = "grav drive"
	powerCoupling  System = "power coupling"
)

func shieldOn(f Facing) System { return System(f + " shield") }

// Systems lists them all.
func Systems() []System {
	all := []System{
		ballisticLayer, commsA, commsB, targeting, gunner, commander, turretWeapons, hullOne, hullTwo, tarl, powerplant, troopBay,
		leftVane, rightVane, ammo, sensingA, sensingB, driver, diggingCannon, helm, gravDrive, powerCoupling,
	}
	for _, f := range Facings() {
		all = append(all, shieldOn(f))
	}
	return all
}

const (
	mostBoxes       = 99
	awakeOn         = 8
	ammoHolds       = 7
	boxesPerTrooper = 4
)

// SystemHit is boxes struck in one system.
type SystemHit struct {
	System System
	Boxes  int
	// Of is how many boxes a powerplant has in all, in place of the sheet's or the charts' figure.
	Of int
}

// ReadSystemHits reads "gunner 2, powerplant 3 of 12" or "powerplant 3/12". A system with no number takes one box.
func ReadSystemHits(text string) (hits []SystemHit, err error) {
	for _, item := range typed.List(text) {
		hit := SystemHit{Boxes: 1}
		name, figure, numbered := typed.CutFigure(unitOfCount.ReplaceAllString(item, "$1"))
		if numbered {
			hit.Boxes, hit.Of, err = typed.OutOf(figure)
		}
		if err != nil {
			return nil, err
		}
		hit.System, err = pick("system", Systems(), name)
		if err := cmp.Or(err, within(name, hit.Boxes, 1, mostBoxes), within("“of”", hit.Of, 0, mostBoxes)); err != nil {
			return nil, err
		}
		hits = append(hits, hit)
	}
	return hits, nil
}

// fate is what internal damage does beyond the vehicle's own sheet.
type fate struct {
	grounds, explodes, powerless, wrecked bool
	// killed counts the troopers who die inside.
	killed int
}

// InternalDamage rolls hits outside a battle, on an undamaged vehicle with one weapon in each place.
func InternalDamage(hits []SystemHit, charts armor.Charts, roll dice.Roller) Account {
	p := newPiece(blank(grav), "")
	for _, place := range []System{turretWeapons, hullOne, hullTwo} {
		p.Mounts = append(p.Mounts, Mount{Weapon: "each weapon", Place: place})
	}
	inside := interior{piece: p, charts: charts}
	a := inside.suffer(hits, roll)
	if inside.fate.explodes {
		a.add(SurvivalRolled{Needs: awakeOn - p.Boxes[ammo]})
	}
	return a
}

// interior is a vehicle as it takes hits under its armor.
type interior struct {
	piece  *Piece
	charts armor.Charts
	fate   fate
}

// suffer marks the boxes and rolls their results. Every roll is against all the damage that the system has taken.
func (in *interior) suffer(hits []SystemHit, roll dice.Roller) (a Account) {
	p := in.piece
	for _, hit := range hits {
		if hit.System == powerplant && hit.Of > 0 {
			p.Gear[plantBoxes] = hit.Of
		}
		p.Boxes[hit.System] += hit.Boxes
		a.add(in.result(hit, roll.For("%s", hit.System)))
	}
	return a
}

func (in *interior) result(hit SystemHit, roll dice.Roller) SystemDamaged {
	p := in.piece
	s := hit.System
	r := SystemDamaged{System: s, Boxes: p.Boxes[s]}
	switch s {
	case targeting, tarl:
	case ballisticLayer:
		p.Gear[ballistic] = max(0, p.Gear[ballistic]-hit.Boxes)
	case commsA, commsB:
		r.Paired = p.silenced()
	case gunner, commander, driver:
		r.Face = p.rollConsciousness(s, roll)
	case turretWeapons, hullOne, hullTwo:
		r.Weapons = in.weaponsHit(s, roll)
	case powerplant:
		return in.plantHit(roll)
	case troopBay:
		r.Killed = r.Boxes/boxesPerTrooper - (r.Boxes-hit.Boxes)/boxesPerTrooper
		in.fate.killed += r.Killed
	case ammo:
		r.Face = d10(roll, "ammo")
		in.fate.explodes = in.fate.explodes || r.Face >= ammoHolds-r.Boxes
	case sensingA, sensingB:
		r.ClimbCost = p.climbCost()
		r.Paired = p.bothHit(sensingA, sensingB)
	case powerCoupling:
		p.Out[s] = true
	default: // any other system fails for good unless the roll beats its damage
		if !p.Out[s] {
			r.Face = d10(roll, string(s))
			p.Out[s] = r.Face <= r.Boxes
		}
	}
	if among(s, powerCoupling, gravDrive) && p.Out[s] {
		in.fate.grounds = true
	}
	return r
}

func (in *interior) weaponsHit(place System, roll dice.Roller) (rolls []weaponRoll) {
	p := in.piece
	for i, m := range p.Mounts {
		if m.Place == place && !m.Out {
			face := d10(roll, string(place))
			p.Mounts[i].Out = face <= p.Boxes[place]
			rolls = append(rolls, weaponRoll{Weapon: m.Weapon, Face: face})
		}
	}
	return rolls
}

func (in *interior) plantHit(roll dice.Roller) SystemDamaged {
	p := in.piece
	r := SystemDamaged{System: powerplant, Boxes: p.Boxes[powerplant], Face: d10(roll, "powerplant")}
	r.Left = max(0, cmp.Or(p.Gear[plantBoxes], in.charts.BoxesOf(armor.Part(powerplant)))-r.Boxes)
	switch {
	case r.Face > r.Left:
		in.fate.powerless = true
	case r.Face <= r.Boxes:
		r.Quarters = either(2*r.Face >= r.Boxes, 1, 2)
		p.Quarters = min(4, p.Quarters+r.Quarters)
		p.Velocity = min(p.Velocity*(4-r.Quarters)/4, p.topSpeed())
	}
	return r
}

func (p *Piece) rollConsciousness(crew System, roll dice.Roller) (face int) {
	face = d10(roll, string(crew)+"'s consciousness")
	p.Out[crew] = face > awakeOn-p.Boxes[crew]
	return face
}

func (p *Piece) climbCost() int { return 2 + p.Boxes[sensingA] + p.Boxes[sensingB] }
