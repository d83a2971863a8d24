package personnel

import (
	"cmp"
	"errors"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/downtime"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

// Check is what every kind of check is asked with. Only the character's player or a gamemaster may ask.
type Check struct {
	Character rules.SheetID
	// Situation takes its viewer from the session.
	Situation character.Situation
	// Target is 0 for the campaign's usual one.
	Target, Modifier int
	// Edge and Repeat are those of a character.Attempt.
	Edge, Repeat bool
	// Blind keeps the result to the gamemasters, so that even their secrets count.
	Blind bool
}

// CheckResult is a check that has been made. It has no verdict for an asker who may not see the dice.
type CheckResult struct {
	character.Outcome
	// Unclaimed are the bonuses that would count in other circumstances.
	Unclaimed []regiment.CheckModifier
	// Unfaced are the traits that might count, if the check said whom it faces.
	Unfaced []character.TraitName
	House   []house.Figure
	// Secret is set if the channel may not see it.
	Secret bool
}

// begin loads the character, and settles whose view decides the secret traits that count.
func (k Check) begin(session *game.Session) (*character.Update, character.Situation, error) {
	in := k.Situation
	in.Viewer = session.Viewer()
	in.Viewer.Gamemaster = in.Viewer.Gamemaster || k.Blind
	u, err := unlock(session).EditOwnCharacter(k.Character)
	switch {
	case err != nil:
	case k.Blind && k.Edge:
		err = rules.Refuse("Edge cannot go on a blind roll, since spending it would show the result.")
	case k.Edge:
		err = u.NeedEdge()
	}
	if err == nil {
		in.Meeting = downtime.Met(u.ID, u.Character, in.Facing)
	}
	return u, in, err
}

// attempt keeps the order to those who know of any trait that shapes the dice, and only then takes them.
func (k Check) attempt(session *game.Session, u *character.Update, secrecy character.Secrecy) character.Attempt {
	if secrecy == character.GamemasterOnly {
		session.KeepToGamemasters()
	}
	session.KeepTo(u.Audience(secrecy))
	return character.Attempt{Sheet: u, Dice: session.Dice(), Modifier: k.Modifier, Edge: k.Edge, Repeat: k.Repeat}
}

// OfSkill makes a check of a skill, as it is typed.
func (k Check) OfSkill(session *game.Session, typed string) (CheckResult, error) {
	return k.simple(session, func(checker character.Checker, in character.Situation) (character.Check, error) {
		return checker.SkillCheckOf(typed, k.Target, in)
	})
}

// OfAttribute makes a check of an attribute, as it is typed.
func (k Check) OfAttribute(session *game.Session, typed string) (CheckResult, error) {
	return k.simple(session, func(checker character.Checker, in character.Situation) (character.Check, error) {
		attribute, err := character.ParseAttribute(typed)
		return checker.AttributeCheck(attribute, k.Target, in), err
	})
}

// simple makes a check that needs nothing after its roll.
func (k Check) simple(
	session *game.Session, prepare func(character.Checker, character.Situation) (character.Check, error),
) (CheckResult, error) {
	u, in, err := k.begin(session)
	if err != nil {
		return CheckResult{}, err
	}
	check, err := prepare(u.Checker(), in)
	if err != nil {
		return CheckResult{}, err
	}
	outcome, err := k.attempt(session, u, check.Secrecy).Make(check)
	if err != nil {
		return CheckResult{}, err
	}
	return k.conclude(session, u, check, outcome)
}

// OfInitiative rolls initiative for a turn of personal combat.
func (k Check) OfInitiative(session *game.Session) (CheckResult, error) {
	u, in, err := k.begin(session)
	if err != nil {
		return CheckResult{}, err
	}
	check, err := u.Checker().Initiative(in.Viewer)
	if err != nil {
		return CheckResult{}, err
	}
	return k.conclude(session, u, check, k.attempt(session, u, check.Secrecy).RollInitiative(check))
}

// Rival is the other side of an opposed check, as it is typed.
type Rival struct {
	Name, Tested string
	// Bonus adds to the rival's roll. With one given, a name that is not a character's whole name needs no sheet.
	Bonus *int
}

// Against makes an opposed check of a skill or an attribute.
func (k Check) Against(session *game.Session, tested string, rival Rival) (CheckResult, error) {
	k.Situation.Facing = append(k.Situation.Facing, character.Party(rival.Name))
	u, in, err := k.begin(session)
	if err != nil {
		return CheckResult{}, err
	}
	ours, err := u.Checker().CheckOf(tested, in)
	if err != nil {
		return CheckResult{}, err
	}
	// Were the rival's secrets to count, only a gamemaster could be shown the dice.
	if !in.Viewer.Gamemaster {
		in.Viewer = session.Everyone()
	}
	in.Facing, in.Meeting, in.Involves = []character.Party{character.Party(u.Name)}, nil, nil // those were about the asker's side
	who, theirs, err := rival.prepare(session, u, in)
	if err != nil {
		return CheckResult{}, err
	}
	if rival.Bonus != nil {
		theirs.Modifiers = theirs.Modifiers.With("bonus", *rival.Bonus)
	}
	secrecy := ours.Secrecy
	if theirs.Secrecy != character.Open {
		secrecy = character.GamemasterOnly
	}
	outcome, err := k.attempt(session, u, secrecy).Contest(ours, who, theirs)
	if err != nil {
		return CheckResult{}, err
	}
	return k.conclude(session, u, ours, outcome)
}

func (r Rival) prepare(session *game.Session, u *character.Update, in character.Situation) (rules.Ref, character.Check, error) {
	index, err := characters(session).Index(session)
	if err != nil {
		return rules.Ref{}, character.Check{}, err
	}
	if _, known := index.Exact(r.Name); r.Bonus != nil && !known {
		check, err := u.Checker().StrangersCheck(r.Name, r.Tested)
		return rules.Ref{Name: r.Name}, check, err
	}
	whole, err := characters(session).Find(session, r.Name)
	if refusal, ok := errors.AsType[rules.Refusal](err); ok {
		err = rules.Refuse("%v For someone with no sheet, add against-bonus:.", refusal)
	} else if err == nil && whole.ID == u.ID {
		err = rules.Refuse("%s cannot oppose themselves. Name someone else in against:.", u.Name)
	}
	if err == nil {
		err = whole.Value.MayAct()
	}
	if err != nil {
		return rules.Ref{}, character.Check{}, err
	}
	other := game.UpdateOf(whole, u.Terms)
	check, err := other.Checker().CheckOf(r.Tested, in)
	return other.Ref(), check, err
}

// conclude saves what the check spent and journals it. A secret one also goes to the inboxes of its audience.
func (k Check) conclude(session *game.Session, u *character.Update, check character.Check, outcome character.Outcome) (CheckResult, error) {
	result := CheckResult{Secret: session.Audience().Secret()}
	if session.Viewer().Sees(session.Audience()) {
		result.Outcome = outcome
		result.MayRepeat = outcome.MayRepeat && !k.Blind
		result.Unclaimed = check.Unclaimed
		result.Unfaced = check.Unfaced
		result.House = u.House
	}
	if !result.Secret { // the mark is on the sheet for all to see
		u.NoteUse(outcome.Used)
	}
	err := unlock(session).SaveCharacter(u)
	if result.Secret {
		err = cmp.Or(err, unlock(session).Tell(rules.Event{Fact: outcome.InFull(u.Terms), Audience: session.Audience()}))
	} else {
		game.DetailFacts(session, outcome.Working)
	}
	if err != nil {
		return CheckResult{}, err
	}
	return result, session.Record(outcome.Verdict)
}
