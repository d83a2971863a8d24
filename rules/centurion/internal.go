package centurion

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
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
		ballisticLayer, commsA, commsB, targeting, gunner, turretWeapons, hullOne, hullTwo, tarl, powerplant, troopBay,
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
	// Of is how many boxes a powerplant has in all, if the sheet does not say.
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
	grounds, explodes, powerless bool
	// killed counts the troopers who die inside.
	killed int
}

// InternalDamage rolls hits outside a battle, on an undamaged vehicle with one weapon in each place.
func InternalDamage(hits []SystemHit, roll dice.Roller) (a Account, err error) {
	p := newPiece(blank(grav), "")
	for _, place := range []System{turretWeapons, hullOne, hullTwo} {
		p.Mounts = append(p.Mounts, Mount{Weapon: "each weapon", Place: place})
	}
	f, err := p.suffer(hits, roll, &a)
	if f.explodes {
		a.say("Each trooper inside survives on %d or less.", awakeOn-p.Boxes[ammo])
	}
	return a, err
}

// suffer marks the boxes and rolls their results. Every roll is against all the damage that the system has taken.
func (p *Piece) suffer(hits []SystemHit, roll dice.Roller, a *Account) (f fate, err error) {
	for _, hit := range hits {
		if hit.System == powerplant {
			if p.Gear[plantBoxes] = cmp.Or(hit.Of, p.Gear[plantBoxes]); !p.has(plantBoxes) {
				return f, rules.Refuse("The roll needs the powerplant's number of boxes, which no sheet gives here. Write it as: powerplant %d of 12.", hit.Boxes)
			}
		}
		p.Boxes[hit.System] += hit.Boxes
		result := p.result(hit, roll.For("%s", hit.System), &f)
		a.say("%s, %s: %s.", strings.ToUpper(string(hit.System[:1]))+string(hit.System[1:]), boxes(p.Boxes[hit.System]), result)
	}
	return f, nil
}

func (p *Piece) result(hit SystemHit, roll dice.Roller, f *fate) string {
	s, total := hit.System, p.Boxes[hit.System]
	switch s {
	case ballisticLayer:
		p.Gear[ballistic] = max(0, p.Gear[ballistic]-hit.Boxes)
		return "it counts as armor, and does not widow"
	case commsA, commsB:
		return either(p.silenced(), "communications are destroyed, so no indirect fire calls or launches", "communications last until the other location is hit")
	case targeting:
		return fmt.Sprintf("-%d to hit with all weapons", total)
	case gunner, driver:
		return p.consciousness(s, roll)
	case turretWeapons, hullOne, hullTwo:
		return p.weaponsHit(s, roll)
	case tarl:
		return "it cannot paint"
	case powerplant:
		return p.plantHit(roll, f)
	case troopBay:
		dead := total/boxesPerTrooper - (total-hit.Boxes)/boxesPerTrooper
		f.killed += dead
		return "it kills " + rules.Count(dead, "trooper") + " inside"
	case ammo:
		face := d10(roll, "ammo")
		f.explodes = f.explodes || face >= ammoHolds-total
		return fmt.Sprintf("needs less than %d, and rolls %d: %s", ammoHolds-total, face, either(face >= ammoHolds-total, "it blows up", "it holds"))
	case sensingA, sensingB:
		return "a change of altitude takes " + inches(p.climbCost()) +
			only(p.bothHit(sensingA, sensingB), ". TS&R is destroyed: speed limits are halved, and altitude changes only at the start of movement")
	case powerCoupling:
		p.Out[s], f.grounds = true, true
		return "it comes to a crashing halt"
	case leftVane, rightVane:
		return p.test(s, roll, "it cannot turn "+strings.TrimSuffix(string(s), " vane"))
	case diggingCannon:
		return p.test(s, roll, "it is destroyed")
	case helm:
		return p.test(s, roll, "speed and course are locked")
	case gravDrive:
		text := p.test(s, roll, "the vehicle grounds")
		f.grounds = f.grounds || p.Out[s]
		return text
	}
	return fmt.Sprintf("its rating is down %d. It %s", total, p.test(s, roll, "the shield comes down"))
}

// outlasts rolls against all of a system's damage.
func (p *Piece) outlasts(s System, roll dice.Roller, failure string) (text string, holds bool) {
	face := d10(roll, string(s))
	holds = face > p.Boxes[s]
	return fmt.Sprintf("needs more than %d, and rolls %d: %s", p.Boxes[s], face, either(holds, "it holds", failure)), holds
}

func (p *Piece) test(s System, roll dice.Roller, failure string) string {
	if p.Out[s] {
		return "had failed already"
	}
	text, holds := p.outlasts(s, roll, failure)
	p.Out[s] = !holds
	return text
}

func (p *Piece) consciousness(crew System, roll dice.Roller) string {
	number, face := awakeOn-p.Boxes[crew], d10(roll, string(crew)+"'s consciousness")
	p.Out[crew] = face > number
	out := either(crew == driver, "unconscious, and the vehicle runs straight on", "unconscious, and the commander fires")
	return fmt.Sprintf("needs %d or less, and rolls %d: %s", number, face, either(p.Out[crew], out, "conscious"))
}

func (p *Piece) weaponsHit(place System, roll dice.Roller) string {
	var results []string
	for i, m := range p.Mounts {
		if m.Place == place && !m.Out {
			text, holds := p.outlasts(place, roll, "knocked out")
			p.Mounts[i].Out, results = !holds, append(results, string(m.Weapon)+" "+text)
		}
	}
	return cmp.Or(strings.Join(results, "; "), "no weapon there")
}

func (p *Piece) plantHit(roll dice.Roller, f *fate) string {
	total, face := p.Boxes[powerplant], d10(roll, "powerplant")
	left := max(0, p.Gear[plantBoxes]-total)
	switch {
	case face > left:
		f.powerless = true
		return fmt.Sprintf("rolls %d, more than the %s left: all power is lost", face, boxes(left))
	case face > total:
		return fmt.Sprintf("rolls %d: it holds", face)
	}
	lost := either(2*face >= total, 1, 2)
	p.Quarters, p.Velocity = min(4, p.Quarters+lost), p.Velocity*(4-lost)/4
	p.Velocity = min(p.Velocity, p.topSpeed())
	return fmt.Sprintf("rolls %d: it loses %s its speed", face, either(lost == 1, "a quarter of", "half"))
}

func (p *Piece) climbCost() int { return 2 + p.Boxes[sensingA] + p.Boxes[sensingB] }
