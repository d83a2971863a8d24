package skirmish

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
)

// whileStunned is what a stun adds to the target number of whatever its victim must still roll.
const whileStunned = 2

func (r *round) shoot(a *actor, target *battle.Unit, shot character.Shot) {
	result := r.throw(a.unit, shot.Check)
	fired := Fired{Unit: a.unit.Ref(), Target: target.Ref(), Weapon: shot.Gear.Name, Metres: shot.Metres, Burst: shot.Burst, Result: result}
	margin, hit := result.Margin()
	if !hit {
		r.tell(fired)
		return
	}
	fired.Hit = new(r.land(a.unit, target, shot.Blow(margin)))
	r.tell(fired)
	r.suffer(a.unit, target, *fired.Hit)
}

// meleeChecks prepares both sides' rolls, each against the other's INT + RFL unless that one is surprised or braced.
func (a *actor) meleeChecks(target *battle.Unit) (ours, theirs character.Check) {
	against := func(f, foe *Fighter) character.Check {
		base := foe.Sheet.Defence(character.Running)
		if foe.Surprised || foe.Braced {
			base = foe.defence()
		}
		in := situationOf(a.b)
		if suit, _ := f.Sheet.WornSuit(); suit != "" {
			in.Involves = nil
		}
		check := f.Sheet.Update(termsOf(a.b)).Checker().WeaponCheck(f.meleeWeapon(), base, in)
		check.Difficulty = slices.Concat(check.Difficulty, foe.evasion())
		if f.Stunned {
			check.Difficulty = check.Difficulty.With("stunned", whileStunned)
		}
		return check
	}
	foe := a.g.Fighters[target.Tag]
	ours, theirs = against(a.Fighter, foe), against(foe, a.Fighter)
	ours.Difficulty = append(ours.Difficulty, a.adds()...)
	return ours, theirs
}

// meleeBlow adds the lead in margins, and STR unless the weapon subdues.
func (f *Fighter) meleeBlow(lead int) character.Blow {
	blow := character.Blow{Gear: f.meleeWeapon(), Adds: rules.Modifiers{}.With("margin", lead)}
	if !blow.Gear.Weapon.Subdues {
		suit, _ := f.Sheet.WornSuit()
		blow.Adds = blow.Adds.With("STR", f.Sheet.Value(character.STR)).With(suit, f.Sheet.Suited(character.STR))
	}
	return blow
}

// strike plays an exchange. The better margin strikes, equal margins both do, and two failures do nothing.
// One who is stunned, surprised or braced can fend a blow off, but lands none.
func (r *round) strike(a *actor, target *battle.Unit) {
	foe := r.g.Fighters[target.Tag]
	ourCheck, theirCheck := a.meleeChecks(target)
	exchange := Fought{Unit: a.unit.Ref(), Target: target.Ref(), Ours: r.throw(a.unit, ourCheck), Theirs: r.throw(target, theirCheck)}
	ours, weSucceed := exchange.Ours.Margin()
	theirs, theySucceed := exchange.Theirs.Margin()
	if weSucceed && (!theySucceed || ours >= theirs) {
		exchange.Dealt = new(r.land(a.unit, target, a.meleeBlow(max(0, ours-theirs))))
	}
	if theySucceed && (!weSucceed || theirs >= ours) && !foe.Stunned && !foe.Surprised && !foe.Braced {
		exchange.Taken = new(r.land(target, a.unit, foe.meleeBlow(max(0, theirs-ours))))
	}
	r.tell(exchange)
	a.strain()
	if exchange.Dealt != nil {
		r.suffer(a.unit, target, *exchange.Dealt)
	}
	if exchange.Taken != nil {
		r.suffer(target, a.unit, *exchange.Taken)
	}
}

// land rolls where a blow lands and its damage, and logs the working.
func (r *round) land(by, target *battle.Unit, blow character.Blow) Hit {
	part, gaps := r.locate(by)
	victim := r.g.Fighters[target.Tag].victim(part)
	victim.Worn += gaps
	damage := blow.Roll(r.diceOf(by))
	hit := Hit{Harm: r.sheetOf(by).Harm(blow, damage.Total(), victim), Subdues: blow.Gear.Weapon.Subdues}
	if r.g.Scene.Locations {
		hit.Part = part
	}
	r.log(damage, hit.Harm)
	return hit
}

// locate rolls 2D10 for the part that is hit, if the scene has hit locations. Each 2 finds a gap in the armor, and is rolled again.
func (r *round) locate(by *battle.Unit) (part character.Coverage, gaps int) {
	for r.g.Scene.Locations {
		switch roll := r.diceOf(by).Roll(2, 10, "hit location").Total(); {
		case roll == 2:
			gaps++
		case roll == 20:
			return character.Head, gaps
		case roll >= 9 && roll <= 13:
			return character.Torso, gaps
		default:
			return character.Limbs, gaps
		}
	}
	return character.Torso, 0
}

// suffer applies a hit: the wound and the fatigue, the armor's wear, the stun, and whether the victim stays up.
func (r *round) suffer(by, u *battle.Unit, hit Hit) {
	f, taken := r.g.Fighters[u.Tag], hit.Harm.Taken
	if taken == character.Unharmed {
		return
	}
	u.Suffer(by.Tag, int(taken))
	if taken == character.Fatal && !hit.Subdues {
		if f.Sheet.Edge() == 0 {
			f.Dead = true
			r.fell(by, u, killed)
			return
		}
		f.Sheet.EdgeSpent++
		r.tell(Did{Unit: u.Ref(), Deed: cheatedDeath})
	}
	taken = min(taken, character.SeverityOf(character.Deadly))
	wound, wounded := taken.Wound()
	if hit.Subdues && wounded {
		r.sheetOf(u).Tire(hit.fatigue())
	} else {
		r.sheetOf(u).Suffer(taken)
	}
	if !wounded {
		r.stayUp(by, u, false)
		return
	}
	if armor := hit.Harm.Armor; armor != "" && !hit.Subdues {
		if f.Worn == nil {
			f.Worn = map[string]int{}
		}
		f.Worn[armor]++
	}
	stuns := f.Sheet.StunnedBy(wound) && !f.Stunned
	f.Stunned, f.Aimed = f.Stunned || stuns, 0
	if r.stayUp(by, u, taken >= character.SeverityOf(character.Serious)) && stuns {
		r.tell(Did{Unit: u.Ref(), Deed: stunned})
	}
}

// stayUp takes a fighter who has been hit out of the fight if that is too much for them, and reports whether they stand.
func (r *round) stayUp(by, u *battle.Unit, mustRoll bool) bool {
	switch sheet := r.sheetOf(u); {
	case sheet.Failing():
		r.fell(by, u, leftDying)
	case sheet.Overcome():
		r.fell(by, u, collapsed)
	case mustRoll:
		result := r.throw(u, sheet.Checker().Knockout())
		r.tell(KnockoutRolled{Unit: u.Ref(), Result: result})
		if _, awake := result.Margin(); !awake {
			r.takeOut(by, u)
		}
	}
	return u.State == battle.InPlay
}

func (r *round) fell(by, u *battle.Unit, how Deed) {
	r.takeOut(by, u)
	r.tell(Did{Unit: u.Ref(), Deed: how})
}

func (r *round) takeOut(by, u *battle.Unit) {
	f := r.g.Fighters[u.Tag]
	f.Stunned, f.Running, f.Evading, f.Fleeing, f.Surprised, f.Aimed = false, false, false, false, false, 0
	r.b.Remove(u, battle.Destroyed, by.Tag)
}
