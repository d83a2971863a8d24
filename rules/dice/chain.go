package dice

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"adjutant/rules"
)

// Link is a SHA-256 over a roll and the link before it, so it changes if any earlier roll is altered or removed.
type Link [sha256.Size]byte

func (l Link) String() string { return hex.EncodeToString(l[:]) }

// MarshalText writes the link in hexadecimal.
func (l Link) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads hexadecimal.
func (l *Link) UnmarshalText(text []byte) error { return decodeHex((*[32]byte)(l), text) }

// ParseKey reads a revealed key.
func ParseKey(text string) (key Key, err error) {
	err = decodeHex((*[32]byte)(&key), []byte(text))
	return key, err
}

// Reveal writes the key in hexadecimal.
func (k Key) Reveal() string { return hex.EncodeToString(k[:]) }

func decodeHex(into *[32]byte, text []byte) error {
	if len(text) != hex.EncodedLen(len(into)) {
		return errors.New("a key or a link has 64 hexadecimal digits")
	}
	_, err := hex.Decode(into[:], text)
	return err
}

// Chains are the latest links of a campaign's two chains. The public one can
// be checked, and published, without a hint of any secret roll.
type Chains struct{ Public, Secret Link }

// Extend adds the rolls of a journal entry that has the given audience.
func (c Chains) Extend(entry rules.Audience, rolls []Roll) Chains {
	for _, r := range rolls {
		link := &c.Public
		if entry.Secret() || r.Audience.Secret() {
			link = &c.Secret
		}
		*link = sha256.Sum256(fmt.Appendf(nil, "%s %s#%d d%d %v %d %s", link, r.Label, r.Counter, r.Sides, r.Faces, r.Entered, r.Purpose))
	}
	return c
}

// Recompute gives the faces that the key decides for a roll. Faces that were entered stay as they are.
func (r Roll) Recompute(key Key) []int {
	faces := slices.Clone(r.Faces)
	counter := r.Counter
	for i := r.Entered; i < len(faces); i++ {
		faces[i], counter = key.face(r.Label, counter, r.Sides)
	}
	return faces
}

// Possible reports whether dice could have shown the roll at all.
func (r Roll) Possible() bool {
	const mostSides = 1 << 30
	return r.Sides >= 1 && r.Sides <= mostSides && r.Entered >= 0 && r.Entered <= len(r.Faces) &&
		!slices.ContainsFunc(r.Faces, func(face int) bool { return face < 1 || face > r.Sides })
}
