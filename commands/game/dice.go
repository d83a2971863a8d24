package game

import (
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/store"
)

// Fingerprints gives those of the two dice keys in use.
func Fingerprints(session *Session) (open, secret string) {
	return session.stored.Keys.Open.Fingerprint(), session.stored.Keys.Secret.Fingerprint()
}

// TallyDice counts the rolls that the asker may see. Given a player, it counts only those of that
// player's own commands: a month's or a battle's dice are nobody's, whoever set them rolling.
func TallyDice(session *Session, player rules.UserID) (*dice.Tally, error) {
	tally := dice.NewTally()
	err := session.stored.WalkBack(session.viewer, store.Entry{}, func(e store.Entry) bool {
		for _, roll := range e.Rolls {
			if player == "" || e.Actor == player && strings.HasPrefix(roll.Label, orderLabel) {
				tally.Add(roll)
			}
		}
		return true
	})
	return tally, err
}

// RevealKey retires the open or the secret rolls' key for a new one. It returns what must be published.
func RevealKey(session *Session, secret bool) ([]rules.Fact, error) {
	fighting, err := anyBattle(session)
	if err != nil {
		return nil, err
	}
	if fighting {
		return nil, rules.Refuse("A key cannot be revealed while a battle is on, since a rolled-back phase must roll the same dice. "+
			"Try again after %s.", rules.EndBattle)
	}
	last, err := session.stored.Latest()
	if err != nil {
		return nil, err
	}
	link := last.Chains.Public
	if secret {
		link = last.Chains.Secret
	}
	next := session.newKeys().Open
	old, err := session.stored.RevealKey(secret, next)
	if err != nil {
		return nil, err
	}
	return []rules.Fact{
		dice.KeyPublished{Key: old.Reveal()},
		dice.FingerprintPublished{Fingerprint: old.Fingerprint()},
		dice.ChainPublished{Link: link},
		dice.FingerprintPublished{Fingerprint: next.Fingerprint(), New: true},
	}, nil
}
