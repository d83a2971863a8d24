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
func (c *Campaign) retiredKeys() ([]RetiredKey, error) {
	return rows(c.tx, func(k *RetiredKey) []any { return []any{&k.Secret, &k.LastEntry, &k.Fingerprint, &k.Key} },
		`SELECT secret, last_entry, fingerprint, key FROM retired_keys WHERE campaign = ? ORDER BY rowid`, c.ID)
}

func (c *Campaign) retire(k RetiredKey) error {
	return c.tx.exec(`INSERT INTO retired_keys (campaign, secret, last_entry, fingerprint, key) VALUES (?, ?, ?, ?, ?)`,
		c.ID, k.Secret, k.LastEntry, k.Fingerprint, k.Key)
}

// RevealKey puts a new key in place of the open or the secret one, and returns the old.
func (c *Campaign) RevealKey(secret bool, next dice.Key) (dice.Key, error) {
	inUse := &c.Keys.Open
	if secret {
		inUse = &c.Keys.Secret
	}
	old := *inUse
	last, err := c.Latest()
	if err != nil {
		return old, err
	}
	if err := c.retire(RetiredKey{secret, last.ID, old.Fingerprint(), old.Reveal()}); err != nil {
		return old, err
	}
	*inUse = next
	return old, c.tx.exec(`UPDATE campaigns SET open_key = ?, secret_key = ? WHERE id = ?`, c.Keys.Open[:], c.Keys.Secret[:], c.ID)
}
