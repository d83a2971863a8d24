package referee

import (
	"slices"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/names"
)

// falseStart is a battle that was called off after some of its dice were seen.
type falseStart struct {
	// Forces has, for a fight on foot, the people in place of their side's force, whose name is the same in every such fight.
	Forces []rules.Ref `json:"forces"`
	Dice   string      `json:"dice"`
	// Month is set for a battle that was given a result, and so may have been fought at a table. A later month's battle is a new one.
	Month *campaign.Date `json:"month,omitempty"`
}

// falseStarts holds each under the id that its battle had. The forces may be secret.
func falseStarts() game.Collection[falseStart] {
	return game.Collection[falseStart]{Kind: "false-start", Describe: func(falseStart) game.Title {
		return game.Title{Audience: game.SealedFromAll()}
	}}
}

// noteFalseStart keeps the battle's dice for the next that its forces begin.
func (b *Battle) noteFalseStart() error {
	if b.whole.IsPersonal() && b.whole.Desk.Windows == 1 && b.whole.SameDiceAs == "" { // none of its dice have been seen
		return nil
	}
	noted := falseStart{Dice: b.whole.DiceLabel()}
	for _, role := range battle.Roles() {
		fought := b.whole.PeopleOnFoot(role)
		if len(fought) == 0 {
			fought = b.whole.ForceRefs(role)
		}
		noted.Forces = append(noted.Forces, fought...)
	}
	if b.whole.Ended && b.whole.Result.Winner != "" {
		noted.Month = new(b.session.Today())
	}
	return falseStarts().Put(b.session, &game.Sheet[falseStart]{ID: b.sheet.ID, Value: noted})
}

// isRestartedBy reports whether each side of a battle has a force or a person of the false start, or another of that name.
func (f falseStart) isRestartedBy(b *battle.Battle, today campaign.Date) bool {
	fought := func(is rules.Ref) bool {
		same := func(was rules.Ref) bool { return was.ID != 0 && was.ID == is.ID || names.Same(was.Name, is.Name) }
		return slices.ContainsFunc(f.Forces, same)
	}
	for _, role := range battle.Roles() {
		if !slices.ContainsFunc(append(b.ForceRefs(role), b.PeopleOnFoot(role)...), fought) {
			return false
		}
	}
	return f.Month == nil || *f.Month == today
}

// takeUpFalseStart gives a battle in set-up the dice of the latest false start that it repeats, unless fresh ones are called for.
// It returns what the channel must be told of that, or nil.
func takeUpFalseStart(session *game.Session, b *battle.Battle) (rules.Fact, error) {
	all, err := falseStarts().Every(unlock(session))
	if err != nil {
		return nil, err
	}
	var told rules.Fact
	for _, noted := range all {
		if !noted.Value.isRestartedBy(b, session.Today()) {
			continue
		}
		if !b.FreshDice {
			b.SameDiceAs = noted.Value.Dice
		}
		told = battle.Restarted{FreshDice: b.FreshDice}
		if err := falseStarts().Remove(session, noted.ID); err != nil {
			return nil, err
		}
	}
	return told, nil
}
