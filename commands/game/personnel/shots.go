package personnel

import (
	"cmp"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/skirmish"
)

// Firing is a shot as it is asked for. Weapon and Target are as typed, and may be empty.
type Firing struct {
	character.Aim
	Weapon, Target string
	Motion         character.Motion
}

// ShotResult is a shot that has been fired.
type ShotResult struct {
	CheckResult
	// Unrecorded is the harm to a character's sheet that is left for a gamemaster to enter, and Victim is whose.
	Unrecorded character.Severity
	Victim     string
}

// OfShot fires one of the character's guns. The harm goes on the victim's sheet only if a gamemaster asks, and in the open.
func (k Check) OfShot(session *game.Session, firing Firing) (ShotResult, error) {
	u, in, err := k.begin(session)
	if err != nil {
		return ShotResult{}, err
	}
	victim, err := findVictim(session, u, firing.Target)
	if err != nil {
		return ShotResult{}, err
	}
	aim := firing.Aim
	aim.Base = k.Target
	var aimedAt *character.Character
	if victim != nil {
		aimedAt = victim.OnFoot()
		aim.Base = cmp.Or(k.Target, victim.Defence(firing.Motion))
	}
	if firing.Weapon != "" {
		if aim.Gun, err = u.FindWeapon(firing.Weapon); err != nil {
			return ShotResult{}, err
		}
	}
	shot, err := u.Checker().Shot(aim, in)
	if err != nil {
		return ShotResult{}, err
	}
	outcome, err := k.attempt(session, u, shot.Secrecy).Fire(shot, aimedAt)
	if err != nil {
		return ShotResult{}, err
	}
	var result ShotResult
	switch taken := outcome.Verdict.(character.ShotFired).Taken; {
	case taken == character.Unharmed || victim.ID == 0:
	case session.Viewer().Gamemaster && !session.Audience().Secret():
		victim.Suffer(taken)
		outcome.Working = append(outcome.Working, sufferings(victim)...)
		if err := unlock(session).SaveCharacter(victim); err != nil {
			return ShotResult{}, err
		}
	case !k.Blind:
		result.Unrecorded, result.Victim = taken, victim.Name
	}
	result.CheckResult, err = k.conclude(session, u, shot.Check, outcome)
	return result, err
}

// sufferings tells what a hit did to a sheet. A death takes traits with it, and the secret ones go untold.
func sufferings(victim *character.Update) []rules.Fact {
	var open []rules.Event
	for _, change := range victim.Events {
		if !change.Audience.Secret() {
			open = append(open, change)
		}
	}
	return character.Sentences(victim.Ref(), open)
}

// findVictim gives a character or, with an id of 0, a stock opponent. With nothing typed it gives nil.
func findVictim(session *game.Session, shooter *character.Update, typed string) (*character.Update, error) {
	if typed == "" {
		return nil, nil
	}
	index, err := characters(session).Index(session)
	if err != nil {
		return nil, err
	}
	_, isCharacter := index.Exact(typed)
	if stock, isStock := skirmish.StockNamed(typed); isStock && !isCharacter {
		return stock.Sheet(shooter.Settings).Update(shooter.Terms), nil
	}
	whole, err := characters(session).Find(session, typed)
	if err != nil {
		return nil, err
	}
	if whole.ID == shooter.ID {
		return nil, rules.Refuse("%s cannot be their own target. Name someone else in target:.", shooter.Name)
	}
	return game.UpdateOf(whole, shooter.Terms), whole.Value.MayAct()
}
