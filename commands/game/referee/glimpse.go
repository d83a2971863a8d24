package referee

import (
	"errors"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/regiment"
)

// byHand makes a gamemaster's change to the whole battle. Players' orders are checked against a view, but this cannot be.
// So if it is refused to one who does not see both sides, it is tried on their view too. Where that does not give
// the same answer, the refusal rests on a secret, and everyone is told. No rule set has to know which of its refusals do.
func (b *Battle) byHand(change func(*battle.Battle) error) error {
	sides := b.whole.SidesOf(b.session.Viewer())
	if len(sides) != 1 {
		return change(b.whole)
	}
	view := b.View()
	err := change(b.whole)
	if _, refused := errors.AsType[rules.Refusal](err); !refused {
		return err
	}
	// A view lacks parts that a change may reach for, and that too is a different answer.
	if inView := game.Guarded(func() error { return change(view) }); inView != nil && inView.Error() == err.Error() {
		return err
	}
	return game.TellingRefusal{Refusal: err, Own: func(session *game.Session) error {
		unchanged, err := BattleByID(session, b.sheet.ID)
		if unchanged == nil {
			return err
		}
		return unchanged.ownGlimpse(sides[0].Opponent())
	}}
}

// ownGlimpse tells everyone that the asker may have seen a secret of a side.
func (b *Battle) ownGlimpse(role regiment.Role) error {
	return errors.Join(b.witness(role), b.notify(battle.Glimpsed{Gamemaster: b.session.User.ID, Side: b.whole.Side(role).Name}))
}

// ownOutcome is ownGlimpse for an outcome that goes to the asker although it is the secret of a side that they do not share.
func (b *Battle) ownOutcome(outcome Outcome) error {
	for _, role := range battle.Roles() {
		if outcome.Audience == b.whole.Audience(role) && !b.session.Viewer().Sees(outcome.Audience) {
			return b.ownGlimpse(role)
		}
	}
	return nil
}
