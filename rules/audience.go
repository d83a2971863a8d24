package rules

import (
	"fmt"
	"slices"
	"strings"
)

// UserID identifies a person. It is never shown.
type UserID string

// SheetID identifies a character, force, battle or other sheet within its
// campaign, and outlasts a change of name. It is never shown.
type SheetID int64

// SideID identifies one side of one battle within its campaign.
type SideID string

// Audience says who may see something. The zero value is everyone.
type Audience struct {
	circle circle
	who    string
}

type circle string

const (
	gamemasterCircle circle = "gamemasters"
	playerCircle     circle = "player"
	commanderCircle  circle = "commander"
	sideCircle       circle = "side"
	threadCircle     circle = "thread"
)

// Everyone is the audience of what is no secret.
func Everyone() Audience { return Audience{} }

// Gamemasters is the audience of what no player may see.
func Gamemasters() Audience { return Audience{circle: gamemasterCircle} }

// GamemastersIf is the audience of something that is either their secret or open to everyone.
func GamemastersIf(secret bool) Audience {
	if secret {
		return Gamemasters()
	}
	return Everyone()
}

// Player is one player together with the gamemasters.
func Player(user UserID) Audience {
	if user == "" {
		return Gamemasters()
	}
	return Audience{circle: playerCircle, who: string(user)}
}

// Commander is one player together with the gamemasters who are not fighting them.
func Commander(user UserID) Audience { return Audience{circle: commanderCircle, who: string(user)} }

// Side is those who share a side's secrets. The campaign records who they are.
func Side(side SideID) Audience { return Audience{circle: sideCircle, who: string(side)} }

// Thread is whoever asks from within a private thread, together with the gamemasters.
func Thread(id string) Audience { return Audience{circle: threadCircle, who: id} }

// IsThread reports whether the audience is a private thread's.
func (a Audience) IsThread() bool { return a.circle == threadCircle }

// Secret reports whether anyone is left out.
func (a Audience) Secret() bool { return a != Audience{} }

// MarshalText gives the stored form, such as "player:1234".
func (a Audience) MarshalText() ([]byte, error) {
	if a.who == "" {
		return []byte(a.circle), nil
	}
	return []byte(string(a.circle) + ":" + a.who), nil
}

// UnmarshalText reads the stored form.
func (a *Audience) UnmarshalText(text []byte) error {
	name, who, _ := strings.Cut(string(text), ":")
	if !slices.Contains([]circle{"", gamemasterCircle, playerCircle, commanderCircle, sideCircle, threadCircle}, circle(name)) {
		return fmt.Errorf("unknown audience %q", text)
	}
	*a = Audience{circle: circle(name), who: who}
	return nil
}

// Viewer is someone looking at a campaign. The zero value sees no secret.
type Viewer struct {
	User       UserID
	Gamemaster bool
	// Sides are those whose secrets the viewer shares. Being a gamemaster is
	// not enough, since a gamemaster may command the other side.
	Sides []SideID
	// Opponents are on the other side of a battle in which the viewer commands.
	Opponents []UserID
	// Room is the audience of the private thread that the viewer asks from. Anywhere else it is everyone.
	Room Audience
}

// Sees reports whether the viewer is in the audience.
func (v Viewer) Sees(a Audience) bool {
	switch a.circle {
	case gamemasterCircle:
		return v.Gamemaster
	case playerCircle:
		return v.Gamemaster || v.User == UserID(a.who)
	case commanderCircle:
		return v.User == UserID(a.who) || v.Gamemaster && !slices.Contains(v.Opponents, UserID(a.who))
	case sideCircle:
		return slices.Contains(v.Sides, SideID(a.who))
	case threadCircle:
		return v.Gamemaster || v.Room == a
	default:
		return true
	}
}
