// Package dicetest gives tests their dice.
package dicetest

import (
	"crypto/sha256"
	"strconv"

	"adjutant/rules/dice"
)

// Seeded gives repeatable dice outside any campaign, beginning with the entered faces.
func Seeded(seed int, entered ...int) dice.Roller {
	key := func(use string) dice.Key { return sha256.Sum256([]byte(use + strconv.Itoa(seed))) }
	return dice.NewTray(dice.Keys{Open: key("open"), Secret: key("secret")}, entered).Roller("seeded")
}
