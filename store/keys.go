package store

import "adjutant/rules/dice"

// RetiredKey is a dice key that the campaign has stopped using.
type RetiredKey struct {
	Secret bool
	// LastEntry is the ID of the last entry that could have used it.
	LastEntry   int64
	Fingerprint string
	// Key is the revealed key. It is empty if the key stayed behind when the campaign was imported.
	Key string
}

// retiredKeys lists the keys that came before the present two, oldest first.
func (b *Campaign) retiredKeys() ([]RetiredKey, error) {
	return rows(b.tx, func(k *RetiredKey) []any { return []any{&k.Secret, &k.LastEntry, &k.Fingerprint, &k.Key} },
		`SELECT secret, last_entry, fingerprint, key FROM retired_keys WHERE campaign = ? ORDER BY rowid`, b.ID)
}

func (b *Campaign) retire(k RetiredKey) error {
	return b.tx.exec(`INSERT INTO retired_keys (campaign, secret, last_entry, fingerprint, key) VALUES (?, ?, ?, ?, ?)`,
		b.ID, k.Secret, k.LastEntry, k.Fingerprint, k.Key)
}

// RevealKey puts a new key in place of the open or the secret one, and returns the old.
func (b *Campaign) RevealKey(secret bool, next dice.Key) (dice.Key, error) {
	inUse := &b.Keys.Open
	if secret {
		inUse = &b.Keys.Secret
	}
	old := *inUse
	last, err := b.Latest()
	if err != nil {
		return old, err
	}
	if err := b.retire(RetiredKey{secret, last.ID, old.Fingerprint(), old.Reveal()}); err != nil {
		return old, err
	}
	*inUse = next
	return old, b.tx.exec(`UPDATE campaigns SET open_key = ?, secret_key = ? WHERE id = ?`, b.Keys.Open[:], b.Keys.Secret[:], b.ID)
}
