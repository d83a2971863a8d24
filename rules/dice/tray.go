// Package dice rolls dice that can be checked afterwards, and reads the dice
// notation that players type.
package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"strconv"

	"adjutant/rules"
)

// Key decides every die rolled with it.
type Key [32]byte

// Fingerprint is the key's SHA-256, which can be published without giving the key away.
func (k Key) Fingerprint() string {
	sum := sha256.Sum256(k[:])
	return hex.EncodeToString(sum[:])
}

// face gives the die at a label's counter, and the counter of the next die.
// A draw from the uneven top of the range is thrown away, so no face is favoured.
func (k Key) face(label string, counter, sides int) (face, next int) {
	const span = 1 << 32
	for ; ; counter++ {
		mac := hmac.New(sha256.New, k[:])
		mac.Write([]byte(label + "#" + strconv.Itoa(counter)))
		if draw := int64(binary.BigEndian.Uint32(mac.Sum(nil))); draw < span-span%int64(sides) {
			return int(draw%int64(sides)) + 1, counter + 1
		}
	}
}

// Keys are a campaign's two keys, so that revealing the open rolls gives away no secret one.
type Keys struct{ Open, Secret Key }

// Tray holds the dice of one order, and remembers each roll for the journal.
type Tray struct {
	keys     Keys
	entered  []int
	counters map[sequence]int
	rolls    []Roll
	misfit   error
}

type sequence struct {
	label  string
	secret bool
}

// NewTray makes a tray whose first dice are the entered faces, if any.
func NewTray(keys Keys, entered []int) *Tray {
	return &Tray{keys: keys, entered: entered, counters: map[sequence]int{}}
}

// Roller rolls in the open, under a label.
func (t *Tray) Roller(label string) Roller { return Roller{tray: t, label: label} }

// Take returns the rolls made since it was last called.
func (t *Tray) Take() []Roll {
	rolls := t.rolls
	t.rolls = nil
	return rolls
}

// Rolls returns the rolls not yet taken.
func (t *Tray) Rolls() []Roll { return t.rolls }

// Unused returns the entered faces that no roll has needed.
func (t *Tray) Unused() []int { return t.entered }

// Err refuses an entered face that its die does not have.
func (t *Tray) Err() error { return t.misfit }

func (t *Tray) throw(roll Roll, count int) Roll {
	at := sequence{roll.Label, roll.Audience.Secret()}
	key := t.keys.Open
	if at.secret {
		key = t.keys.Secret
	}
	roll.Counter = t.counters[at]
	next := roll.Counter
	roll.Faces = make([]int, count)
	for i := range roll.Faces {
		if len(t.entered) == 0 {
			roll.Faces[i], next = key.face(roll.Label, next, roll.Sides)
			continue
		}
		face := t.entered[0]
		t.entered = t.entered[1:]
		if face < 1 || face > roll.Sides {
			t.misfit = rules.Refuse("The entered die %d does not fit the D%d rolled for %s.", face, roll.Sides, roll.Purpose)
			face = 1
		}
		roll.Faces[i] = face
		roll.Entered++
	}
	t.counters[at] = next
	t.rolls = append(t.rolls, roll)
	return roll
}
