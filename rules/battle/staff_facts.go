package battle

import (
	"time"

	"adjutant/rules"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// PlayerJoined is a new commander of a side, with any units that are theirs alone.
type PlayerJoined struct {
	Player rules.UserID  `json:"player"`
	Side   string        `json:"side"`
	Role   regiment.Role `json:"role"`
	Units  []turn.Tag    `json:"units,omitzero"`
}

// Kind implements rules.Fact.
func (PlayerJoined) Kind() rules.FactKind { return "battle.joined" }

// Words implements rules.Fact.
func (f PlayerJoined) Words(names rules.Names) words.Text {
	line := words.Plain("%s joins %s, the %s", names.Person(f.Player), f.Side, f.Role)
	if len(f.Units) > 0 {
		line = line.Plain(", with %s", rules.AllOf(f.Units))
	}
	return line.Plain(".")
}

// KnewSecrets warns a side that someone who shared its secrets has joined the enemy.
type KnewSecrets struct {
	Side string `json:"side"`
}

// Kind implements rules.Fact.
func (KnewSecrets) Kind() rules.FactKind { return "battle.knew-secrets" }

// Words implements rules.Fact.
func (f KnewSecrets) Words(rules.Names) words.Text {
	return words.Plain("Until now they could see the secrets of %s.", f.Side)
}

// PlayerLeft is a commander who has left a side to others.
type PlayerLeft struct {
	Player     rules.UserID   `json:"player"`
	Side       string         `json:"side"`
	Commanders []rules.UserID `json:"commanders"`
}

// Kind implements rules.Fact.
func (PlayerLeft) Kind() rules.FactKind { return "battle.left" }

// Words implements rules.Fact.
func (f PlayerLeft) Words(names rules.Names) words.Text {
	commanders := rules.AllOf(names.Persons(f.Commanders))
	return words.Plain("%s leaves %s, which is now commanded by %s.", names.Person(f.Player), f.Side, commanders)
}

// SeesBothSides follows PlayerLeft for a gamemaster.
type SeesBothSides struct{}

// Kind implements rules.Fact.
func (SeesBothSides) Kind() rules.FactKind { return "battle.sees-both-sides" }

// Words implements rules.Fact.
func (SeesBothSides) Words(rules.Names) words.Text {
	return words.Plain("As a gamemaster who commands no side, they now see the secrets of both.")
}

// WentAway begins a leave. With no Until, it lasts until the player ends it.
type WentAway struct {
	Player rules.UserID `json:"player"`
	Until  time.Time    `json:"until,omitzero"`
}

// Kind implements rules.Fact.
func (WentAway) Kind() rules.FactKind { return "battle.went-away" }

// Words implements rules.Fact.
func (f WentAway) Words(names rules.Names) words.Text {
	line := words.Plain("%s is away until ", names.Person(f.Player))
	if f.Until.IsZero() {
		return line.Code("%s back:true", names.Command(rules.GoAway))
	}
	return line.At(f.Until)
}

// CameBack ends a leave.
type CameBack struct {
	Player rules.UserID `json:"player"`
}

// Kind implements rules.Fact.
func (CameBack) Kind() rules.FactKind { return "battle.came-back" }

// Words implements rules.Fact.
func (f CameBack) Words(names rules.Names) words.Text {
	return words.Plain("%s is back.", names.Person(f.Player))
}
