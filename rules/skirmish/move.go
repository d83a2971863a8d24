package skirmish

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
)

// What a move adds to the mover's own attacks.
const (
	afterWalking = 1
	afterRunning = 3
)

// beginMove refuses a move that the fighter cannot make, and otherwise notes that they have had this round's.
func (a *actor) beginMove(p pace, breaksAway bool) error {
	switch {
	case a.Braced:
		return rules.Refuse("%s is braced, and cannot move. Unbrace first.", a.unit)
	case a.moved != nil:
		return rules.Refuse("A round has one move at most, and taking cover or walking is one.")
	case !breaksAway && a.g.engaged(a.b, a.unit):
		return rules.Refuse("%s is at arm's length from an enemy, and must disengage to move.", a.unit)
	}
	a.InCover, a.Aimed = false, 0
	a.moved = rules.Modifiers{}.With("walking", afterWalking)
	if p >= running {
		a.moved = rules.Modifiers{}.With("running", afterRunning)
		a.Running = true
		a.strain()
	}
	return nil
}

// strain tires one who works a suit that is too much for them. It never brings them down.
func (a *actor) strain() {
	if a.strains() && a.Sheet.Fatigue < 2*a.Sheet.Value(character.WIL) {
		a.Sheet.Fatigue++
		a.did(strained)
	}
}

func (a *actor) walk() error {
	switch a.plan.Walk {
	case TakeCover:
		return a.takeCover()
	case WalkBack:
		return a.retreat(walking, false)
	case WalkCloser:
		target, err := a.enemy()
		if err != nil {
			return err
		}
		return a.approach(target, walking)
	}
	return nil
}

func (a *actor) takeCover() error {
	switch {
	case a.g.Scene.Cover == character.NoCover:
		return rules.Refuse("There is no cover here.")
	case a.InCover:
		return rules.Refuse("%s is in cover already.", a.unit)
	}
	if err := a.beginMove(walking, false); err != nil {
		return err
	}
	a.InCover = true
	a.did(tookCover)
	return nil
}

// approach moves toward someone, and stops at arm's length from them or from any enemy in the way.
func (a *actor) approach(other *battle.Unit, p pace) error {
	if err := a.beginMove(p, false); err != nil {
		return err
	}
	way := cmp.Compare(a.g.Fighters[other.Tag].At, a.At)
	a.travel(way, min(a.speed(p), a.g.Distance(a.unit, other)-reach))
	a.rolls.tell(Moved{Unit: a.unit.Ref(), Ran: p >= running, Other: other.Ref(), Metres: a.g.Distance(a.unit, other)})
	return nil
}

// travel goes so many metres up or down the line, but not past an enemy.
func (a *actor) travel(way, metres int) {
	for _, enemy := range a.g.Enemies(a.b, a.unit) {
		if ahead := (a.g.Fighters[enemy.Tag].At - a.At) * way; ahead > 0 {
			metres = min(metres, ahead-reach)
		}
	}
	a.At += way * max(0, metres)
}

// stepUpTo walks to someone who is not yet at arm's length.
func (a *actor) stepUpTo(other *battle.Unit) error {
	apart := a.g.Distance(a.unit, other)
	if apart <= reach {
		return nil
	}
	if a.moved == nil {
		if err := a.approach(other, walking); err != nil {
			return err
		}
	}
	if a.g.Distance(a.unit, other) > reach {
		return rules.Refuse("%s is %d m away, and %s cannot walk up to them this round.", other, apart, a.unit)
	}
	return nil
}

// retreat moves toward the fighter's own end of the line. Since nobody passes an enemy, that is away from them all.
func (a *actor) retreat(p pace, breaksAway bool) error {
	if err := a.beginMove(p, breaksAway); err != nil {
		return err
	}
	way := 1
	if a.unit.Side == regiment.Attacker {
		way = -1
	}
	a.At += way * a.speed(p)
	if enemies := a.g.Enemies(a.b, a.unit); len(enemies) > 0 {
		nearest := enemies[0]
		a.rolls.tell(Moved{Unit: a.unit.Ref(), Ran: p >= running, Back: true, Other: nearest.Ref(), Metres: a.g.Distance(a.unit, nearest)})
	}
	return nil
}

func (a *actor) giveGround(action Action) error {
	switch action {
	case Evade:
		if err := a.beginMove(running, true); err != nil {
			return err
		}
		a.Evading = true
		a.did(evaded)
		return nil
	case Disengage:
		if !a.g.engaged(a.b, a.unit) {
			return rules.Refuse("%s is at arm's length from no enemy, and can simply walk back.", a.unit)
		}
		return a.retreat(walking, true)
	case Flee:
		err := a.retreat(sprinting, false)
		a.Fleeing = err == nil
		return err
	}
	return a.retreat(running, false)
}
