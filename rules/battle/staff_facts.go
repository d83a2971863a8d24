package battle

import (
	"strings"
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
	// AdmittedBy is whoever answered the player's request.
	AdmittedBy rules.UserID `json:"admitted-by,omitempty"`
}

// Kind implements rules.Fact.
func (PlayerJoined) Kind() rules.FactKind { return "battle.joined" }

// Words implements rules.Fact.
func (f PlayerJoined) Words(names rules.Names) words.Text {
	line := words.Plain("%s joins %s, the %s", names.Person(f.Player), f.Side, f.Role)
	if len(f.Units) > 0 {
		line = line.Plain(", with %s", rules.AllOf(f.Units))
	}
	if f.AdmittedBy != "" {
		line = line.Plain(", admitted by %s", names.Person(f.AdmittedBy))
	}
	return line.Plain(".")
}

// SightChanged is a change in who sees the secrets of a battle's sides.
type SightChanged struct {
	// ClosedAgain is set when the battle's end has been undone.
	ClosedAgain bool      `json:"closed-again,omitempty"`
	People      []SightOf `json:"people"`
}

// SightOf names the sides that one user has begun and ceased to see.
type SightOf struct {
	User   rules.UserID `json:"user"`
	Gained []string     `json:"gained,omitempty"`
	Lost   []string     `json:"lost,omitempty"`
	// Both is set if they now see both sides.
	Both bool `json:"both,omitempty"`
}

// Kind implements rules.Fact.
func (SightChanged) Kind() rules.FactKind { return "battle.sight-changed" }

// Words implements rules.Fact.
func (f SightChanged) Words(names rules.Names) words.Text {
	var sentences []string
	if f.ClosedAgain {
		sentences = append(sentences, "Each side's secrets are closed again.")
	}
	for _, one := range f.People {
		who := names.Person(one.User)
		if one.Both {
			sentences = append(sentences, who+" now sees the secrets of both sides.")
		} else if len(one.Gained) > 0 {
			sentences = append(sentences, who+" now sees the secrets of "+rules.AllOf(one.Gained)+".")
		}
		if len(one.Lost) > 0 {
			sentences = append(sentences, who+" no longer sees the secrets of "+rules.OneOf(one.Lost)+".")
		}
	}
	return words.Plain("%s", strings.Join(sentences, " "))
}

// Glimpsed is a gamemaster's change by hand whose answer rested on the secrets of a side that they do not share.
type Glimpsed struct {
	Gamemaster rules.UserID `json:"gamemaster"`
	Side       string       `json:"side"`
}

// Kind implements rules.Fact.
func (Glimpsed) Kind() rules.FactKind { return "battle.glimpsed" }

// Words implements rules.Fact.
func (f Glimpsed) Words(names rules.Names) words.Text {
	return words.Plain("%s used a gamemaster's command, and its answer may have shown them a secret of %s.",
		names.Person(f.Gamemaster), f.Side)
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

// SeesBothSides followed PlayerLeft for a gamemaster, in journals from before SightChanged.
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
