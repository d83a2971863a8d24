package skirmish

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
)

// actor carries out one fighter's plan. The same steps serve to check an order, to list choices and to play the round,
// so a preview cannot differ from what is done.
type actor struct {
	*Fighter
	g     *Game
	b     *battle.Battle
	unit  *battle.Unit
	sheet *character.Update
	plan  Plan
	// rolls is what becomes of each roll: it is either made or only foreseen.
	rolls outcomes
	// moved is what this round's move adds to the fighter's attacks. It is nil until they have moved.
	moved rules.Modifiers
}

// outcomes deals with what an actor does, once that is known to be allowed.
type outcomes interface {
	tell(fact rules.Fact)
	shoot(a *actor, target *battle.Unit, shot character.Shot)
	strike(a *actor, target *battle.Unit)
	tend(a *actor, patient *battle.Unit)
	rest(a *actor)
}

func (g *Game) actorFor(b *battle.Battle, u *battle.Unit, plan Plan, rolls outcomes) *actor {
	f := g.Fighters[u.Tag]
	return &actor{Fighter: f, g: g, b: b, unit: u, sheet: f.Sheet.Update(termsOf(b)), plan: plan, rolls: rolls}
}

// act stops at the first thing that cannot be done. A stunned fighter first spends an action to shake that off.
func (a *actor) act() error {
	if err := a.afford(); err != nil {
		return err
	}
	a.Running, a.Evading = false, false
	if a.Stunned {
		a.Stunned = false
		a.did(shookOff)
	}
	if err := a.walk(); err != nil {
		return err
	}
	for _, action := range a.plan.Actions {
		if a.unit.State != battle.InPlay {
			break
		}
		if err := a.do(action); err != nil {
			return err
		}
	}
	return nil
}

func (a *actor) afford() error {
	cost := 0
	for _, action := range a.plan.Actions {
		cost += action.cost()
	}
	switch {
	case cost > actionsInRound:
		return rules.Refuse("A round is two Simple Actions, or one Complex: %s.", rules.OneOf(ComplexActions()))
	case cost == actionsInRound && a.Stunned:
		return rules.Refuse("%s is stunned. Shaking that off leaves one Simple Action.", a.unit)
	}
	return nil
}

func (a *actor) did(deed Deed) { a.rolls.tell(Did{Unit: a.unit.Ref(), Deed: deed}) }

func (a *actor) do(action Action) error {
	switch action {
	case Shoot, Burst, Aim, Strike, Sprint, RunCloser:
		target, err := a.enemy()
		if err != nil {
			return err
		}
		return a.doTo(action, target)
	case RunBack, Evade, Disengage, Flee:
		return a.giveGround(action)
	case Reload:
		return a.reload()
	case Draw:
		return a.draw()
	case Brace, Unbrace:
		return a.brace(action == Brace)
	case FirstAid:
		return a.firstAid()
	case Recover:
		if a.Sheet.Fatigue == 0 {
			return rules.Refuse("%s has no fatigue to recover from.", a.unit)
		}
		a.rolls.rest(a)
		return nil
	case Hold:
		return nil
	}
	return rules.Refuse("“%s” is no action.", rules.Excerpt(string(action), 20))
}

func (a *actor) doTo(action Action, target *battle.Unit) error {
	switch action {
	case Aim:
		return a.aim(target)
	case Strike:
		if err := a.stepUpTo(target); err != nil {
			return err
		}
		a.Aimed = 0
		a.rolls.strike(a, target)
		return nil
	case Sprint:
		return a.approach(target, sprinting)
	case RunCloser:
		return a.approach(target, running)
	}
	return a.shoot(target, action == Burst)
}

// enemy is the plan's target, or the nearest if it names none.
func (a *actor) enemy() (*battle.Unit, error) {
	enemies := a.g.Enemies(a.b, a.unit)
	for _, enemy := range enemies {
		if a.plan.Target == "" || enemy.Tag == a.plan.Target {
			return enemy, nil
		}
	}
	if len(enemies) == 0 {
		return nil, rules.Refuse("No enemy is left standing.")
	}
	return nil, rules.Refuse("%s is no enemy who is still standing. Pick %s.", a.plan.Target, rules.OneOf(battle.Tags(enemies)))
}

func (a *actor) needGun() (character.Gear, error) {
	gun := a.Weapon()
	if !gun.IsGun() {
		return gun, rules.Refuse("%s has no gun in hand. Draw one first.", a.unit)
	}
	return gun, nil
}

func (a *actor) aim(target *battle.Unit) error {
	if _, err := a.needGun(); err != nil {
		return err
	}
	if a.AimsAt != target.Tag {
		a.Aimed = 0
	}
	a.AimsAt, a.Aimed = target.Tag, min(a.Aimed+1, character.MostAim)
	return nil
}

func (a *actor) shoot(target *battle.Unit, burst bool) error {
	gun, err := a.needGun()
	if err != nil {
		return err
	}
	left := a.Sheet.Rounds(gun)
	if left == 0 {
		return rules.Refuse("%s's %s is empty. Reload it first.", a.unit, gun.Name)
	}
	foe := a.g.Fighters[target.Tag]
	aim := character.Aim{Gun: gun, Metres: a.g.Distance(a.unit, target), Base: foe.defence(), Adds: slices.Concat(a.adds(), foe.evasion())}
	if foe.InCover && aim.Metres > reach {
		aim.Adds = append(aim.Adds, a.g.Scene.Cover.Adds()...)
	}
	if a.AimsAt == target.Tag {
		aim.Aimed = a.Aimed
	}
	if a.Braced && a.Sheet.CanMount(gun) {
		aim.Mount = character.Braced
	}
	if burst {
		aim.Burst = max(1, gun.Weapon.Burst) // a gun that has none is then refused
		if a.plan.Rounds > 0 {
			aim.Burst = a.plan.Rounds
		}
		aim.Burst = min(aim.Burst, left)
	}
	shot, err := a.sheet.Checker().Shot(aim, situationOf(a.b))
	if err != nil {
		return err
	}
	if err := a.sheet.Discharge(shot); err != nil {
		return err
	}
	a.Aimed = 0
	a.rolls.shoot(a, target, shot)
	return nil
}

// adds is what the fighter's own move and delay add to an attack.
func (a *actor) adds() rules.Modifiers {
	if !a.plan.Wait {
		return a.moved
	}
	return slices.Concat(a.moved, a.Delay())
}

// Delay is what waiting for the others adds to the fighter's attacks.
func (f *Fighter) Delay() rules.Modifiers {
	const delayed = 2
	return slices.Concat(rules.Modifiers{}.With("delayed", delayed), f.Sheet.TraitsAdd(character.Delay))
}

func (a *actor) reload() error {
	gun, err := a.needGun()
	if err != nil {
		return err
	}
	if a.Sheet.Carried(gun).Reloads == 0 {
		return rules.Refuse("%s has no reload left for the %s.", a.unit, gun.Name)
	}
	a.Aimed = 0
	a.rolls.tell(Did{Unit: a.unit.Ref(), Deed: reloaded, Weapon: gun.Name})
	return a.sheet.Reload(gun)
}

func (a *actor) draw() error {
	if a.plan.Weapon == "" {
		return rules.Refuse("Say which weapon to draw, with weapon:.")
	}
	gear, err := a.Sheet.FindWeapon(a.plan.Weapon)
	switch {
	case err != nil:
		return err
	case gear.Name == a.Hand:
		return rules.Refuse("%s has the %s in hand already.", a.unit, gear.Name)
	}
	a.Hand, a.Aimed = gear.Name, 0
	a.rolls.tell(Did{Unit: a.unit.Ref(), Deed: drew, Weapon: gear.Name})
	return nil
}

// brace turns a suit's motive system off, or on again.
func (a *actor) brace(on bool) error {
	switch {
	case !on && !a.Braced:
		return rules.Refuse("%s is not braced.", a.unit)
	case !on:
		a.did(unbraced)
	case a.Braced:
		return rules.Refuse("%s is braced already.", a.unit)
	case !a.Sheet.CanMount(a.Weapon()):
		return rules.Refuse("Bracing takes an Infiltrator suit, with a Magshot in hand.")
	case a.g.Scene.SoftGround:
		return rules.Refuse("This ground will not bear a ton of braced suit.")
	default:
		a.did(braced)
	}
	a.Braced = on
	return nil
}

// patients lists the fighter's friends whom first aid would save or bring round.
func (g *Game) patients(b *battle.Battle, u *battle.Unit) []*battle.Unit {
	return slices.DeleteFunc(b.UnitsOf(u.Side), func(friend *battle.Unit) bool {
		f := g.Fighters[friend.Tag]
		helps := f.Sheet.Failing() && !f.Tended || !f.Sheet.Overcome()
		return friend.State != battle.Destroyed || f.Dead || !helps
	})
}

func (a *actor) firstAid() error {
	for _, patient := range a.g.patients(a.b, a.unit) {
		if a.plan.Target != "" && a.plan.Target != patient.Tag {
			continue
		}
		if err := a.stepUpTo(patient); err != nil {
			return err
		}
		a.rolls.tend(a, patient)
		return nil
	}
	return rules.Refuse("First aid is for a friend who is dying, or who failed a knockout roll.")
}
