package campaign

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"

	"adjutant/rules"
)

// Witnesses remembers who has seen each side of each battle, and sees it no longer.
// It holds salted hashes and no ids, so someone who is forgotten need not be taken out of it.
type Witnesses map[rules.SideID]witnessList

type witnessList struct {
	Salt   string   `json:"salt"`
	Hashes []string `json:"hashes"`
}

func (l witnessList) hash(user rules.UserID) string { return SaltedHash(l.Salt, user) }

// SaltedHash lets a user be known again without keeping their id.
func SaltedHash(salt string, user rules.UserID) string {
	sum := sha256.Sum256([]byte(salt + "/" + string(user)))
	return hex.EncodeToString(sum[:])
}

// Has reports whether a user is remembered to have seen a side.
func (w Witnesses) Has(user rules.UserID, side rules.SideID) bool {
	return slices.Contains(w[side].Hashes, w[side].hash(user))
}

// Add remembers that a user has seen a side. A side's first witness needs a new salt.
func (w Witnesses) Add(user rules.UserID, side rules.SideID, newSalt func() string) {
	if w.Has(user, side) {
		return
	}
	list := w[side]
	if list.Salt == "" {
		list.Salt = newSalt()
	}
	list.Hashes = append(list.Hashes, list.hash(user))
	slices.Sort(list.Hashes) // their order would match them to the log
	w[side] = list
}

// Follow remembers those who have lost sight of a side. When a battle ends, that is all who saw it, since the end may be undone.
func (w Witnesses) Follow(before, after Sight, newSalt func() string) {
	for _, side := range slices.Sorted(maps.Keys(before)) {
		for _, user := range before[side] {
			if !after.Has(user, side) {
				w.Add(user, side, newSalt)
			}
		}
	}
}

// KeepOnly drops the witnesses of the sides that are not wanted.
func (w Witnesses) KeepOnly(wanted func(rules.SideID) bool) {
	maps.DeleteFunc(w, func(side rules.SideID, _ witnessList) bool { return !wanted(side) })
}
