package character

import (
	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/house"
)

// Attempt rolls a character's checks, and spends the Edge and the ammunition that they take.
type Attempt struct {
	Sheet *Update
	Dice  dice.Roller
	// Modifier is what the asker adds to the roll.
	Modifier int
	// Edge spends a point on a second throw if the first one fails.
	Edge bool
	// Repeat spends a point before the throw, to make again a check that has already failed.
	Repeat bool
}

// Outcome is a check that has been made.
type Outcome struct {
	Verdict rules.Fact
	// Working is the dice and all that followed from them, in order.
	Working []rules.Fact
	// MayRepeat is set for a failure that Edge could still be spent on.
	MayRepeat bool
	// Used is the trained skill that the check has succeeded with, if any.
	Used SkillName
}

// NeedEdge refuses a character who has no Edge left to spend.
func (c *Character) NeedEdge() error {
	if c.Edge() < 1 {
		return rules.Refuse("%s has no Edge left. It comes back month by month.", c.Name)
	}
	return nil
}

func (a Attempt) spendEdge(outcome *Outcome) error {
	if err := a.Sheet.NeedEdge(); err != nil {
		return err
	}
	a.Sheet.EdgeSpent++
	outcome.Working = append(outcome.Working, EdgeUsed{Character: a.Sheet.Ref(), Left: a.Sheet.Edge()})
	return nil
}

// roll returns the result that stands, and puts its working in the outcome.
func (a Attempt) roll(check Check, outcome *Outcome) (Result, error) {
	check.Modifiers = check.Modifiers.With("modifier", a.Modifier)
	if a.Repeat {
		if err := a.spendEdge(outcome); err != nil {
			return Result{}, err
		}
	}
	result := check.roll(a.Dice)
	if a.Edge && !result.succeeded() {
		outcome.Working = append(outcome.Working, DiceThrown{Result: result, Replaced: true})
		if err := a.spendEdge(outcome); err != nil {
			return Result{}, err
		}
		result = check.roll(a.Dice)
	}
	outcome.Working = append(outcome.Working, DiceThrown{Result: result}, TargetNumber{Base: check.Target, Difficulty: check.Difficulty})
	if result.succeeded() {
		outcome.Used = check.Skill
	}
	outcome.MayRepeat = !result.succeeded() && a.Sheet.Edge() > 0 && !a.Edge && !a.Repeat
	return result, nil
}

// Make rolls a skill or attribute check.
func (a Attempt) Make(check Check) (Outcome, error) {
	var outcome Outcome
	result, err := a.roll(check, &outcome)
	outcome.Verdict = Checked{Character: a.Sheet.Ref(), Result: result}
	return outcome, err
}

// Fire rolls a shot and, if it hits, its damage, and what that does to any victim. It changes nothing on the victim's sheet.
// A gun that is short of rounds is reloaded first. A repeat is the same shot, so it takes no more ammunition.
func (a Attempt) Fire(shot Shot, victim *Character) (Outcome, error) {
	var outcome Outcome
	if !a.Repeat {
		if a.Sheet.Rounds(shot.Gear) < max(1, shot.Burst) && a.Sheet.Reload(shot.Gear) == nil {
			outcome.Working = append(outcome.Working, GunReloaded{Weapon: shot.Gear.Name, Left: a.Sheet.Carried(shot.Gear).Reloads})
		}
		if err := a.Sheet.Discharge(shot); err != nil {
			return outcome, err
		}
	}
	result, err := a.roll(shot.Check, &outcome)
	if err != nil {
		return outcome, err
	}
	fired := ShotFired{Character: a.Sheet.Ref(), Metres: shot.Metres, Result: result}
	if victim != nil {
		fired.Target = victim.Name
	}
	if result.succeeded() {
		blow := shot.Blow(result.margin())
		damage := blow.Roll(a.Dice)
		fired.Damage = damage.Total()
		outcome.Working = append(outcome.Working, damage)
		if victim != nil {
			harm := a.Sheet.Harm(blow, damage.Total(), Victim{Sheet: victim, Armor: victim.ArmorOn(Torso)})
			fired.Damage, fired.Taken = harm.Factor.Total(), harm.Taken
			outcome.Working = append(outcome.Working, harm)
		}
	}
	weapon := a.Sheet.Carried(shot.Gear)
	outcome.Working = append(outcome.Working, AmmunitionLeft{Weapon: shot.Gear.Name, Shots: weapon.Shots, Power: weapon.Power})
	outcome.Verdict = fired
	return outcome, nil
}

// Contest rolls a check against a rival's. Edge buys a second throw for a loser, against the rival's same dice.
func (a Attempt) Contest(ours Check, rival rules.Ref, theirs Check) (Outcome, error) {
	ours.Modifiers = ours.Modifiers.With("modifier", a.Modifier)
	thrown := func(who rules.Ref, result Result) rules.Fact {
		return SideThrown{Character: who, Result: result, Uneven: ours.needs() != theirs.needs()}
	}
	mine := ours.roll(a.Dice)
	other := theirs.roll(a.Dice)
	outcome := Outcome{Working: []rules.Fact{thrown(a.Sheet.Ref(), mine), thrown(rival, other)}}
	if a.Edge && oppose(mine, other) < 0 {
		if err := a.spendEdge(&outcome); err != nil {
			return outcome, err
		}
		mine = ours.roll(a.Dice)
		outcome.Working = append(outcome.Working, thrown(a.Sheet.Ref(), mine))
	}
	if oppose(mine, other) > 0 {
		outcome.Used = ours.Skill
	}
	outcome.Verdict = Contested{Character: a.Sheet.Ref(), Rival: rival, Lead: oppose(mine, other)}
	return outcome, nil
}

// InFull gathers the verdict, the working and the house figures used into one fact.
func (o Outcome) InFull(terms Terms) CheckInFull {
	full := CheckInFull{Lines: []rules.Event{{Fact: o.Verdict}}, House: house.Figures{}}
	for _, figure := range terms.House {
		full.House[figure] = terms.Settings.House.Of(figure)
	}
	for _, fact := range o.Working {
		full.Lines = append(full.Lines, rules.Event{Fact: fact})
	}
	return full
}

// Throw is Make for a caller who needs the result, and gives its own verdict.
func (a Attempt) Throw(check Check) (Result, Outcome, error) {
	var outcome Outcome
	result, err := a.roll(check, &outcome)
	return result, outcome, err
}
