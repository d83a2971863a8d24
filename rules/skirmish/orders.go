package skirmish

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules/turn"
)

// Action is one thing that a fighter does in a round. Its value is the word that a player types.
type Action string

// The Simple Actions, of which a round has two.
const (
	Shoot     Action = "shoot"
	Burst     Action = "burst"
	Aim       Action = "aim"
	Reload    Action = "reload"
	Draw      Action = "draw"
	RunCloser Action = "run-closer"
	RunBack   Action = "run-back"
	Unbrace   Action = "unbrace"
	Hold      Action = "hold"
)

// The Complex Actions, which take the whole round.
const (
	Strike    Action = "strike"
	Sprint    Action = "sprint"
	Evade     Action = "evade"
	Disengage Action = "disengage"
	FirstAid  Action = "first-aid"
	Recover   Action = "recover"
	Brace     Action = "brace"
	Flee      Action = "flee"
)

// actionsInRound counts Simple Actions.
const actionsInRound = 2

// SimpleActions lists those of which a round has two.
func SimpleActions() []Action {
	return []Action{Shoot, Burst, Aim, Reload, Draw, RunCloser, RunBack, Unbrace, Hold}
}

// ComplexActions lists those that take the whole round.
func ComplexActions() []Action {
	return []Action{Strike, Sprint, Evade, Disengage, FirstAid, Recover, Brace, Flee}
}

func (a Action) cost() int {
	if slices.Contains(ComplexActions(), a) {
		return actionsInRound
	}
	return 1
}

// Walk is a move that costs no action.
type Walk string

// The walks. The zero value is to stay put.
const (
	TakeCover  Walk = "cover"
	WalkCloser Walk = "closer"
	WalkBack   Walk = "back"
)

// Walks lists the walks.
func Walks() []Walk { return []Walk{TakeCover, WalkCloser, WalkBack} }

func (w Walk) String() string {
	return map[Walk]string{"": "stay put", TakeCover: "take cover", WalkCloser: "walk closer", WalkBack: "walk back"}[w]
}

// Plan is a fighter's round. The walk comes first. With no actions, they are left to the fighter's judgement.
type Plan struct {
	Walk    Walk     `json:"walk,omitempty"`
	Actions []Action `json:"actions,omitempty"`
	// Target is the enemy, or for first aid the friend. With none it is the nearest.
	Target turn.Tag `json:"target,omitempty"`
	// Weapon is the one to draw.
	Weapon string `json:"weapon,omitempty"`
	// Rounds are those of each burst. With none it fires the most that it can.
	Rounds int `json:"rounds,omitempty"`
	// Wait delays the round until everyone else has acted.
	Wait bool `json:"wait,omitempty"`
	// Edge spends a point on the fighter's first failed roll of the round.
	Edge bool `json:"edge,omitempty"`
}

// Kind implements battle.Instruction.
func (Plan) Kind() turn.Kind { return "plan" }

func (p Plan) String() string {
	var parts []string
	if p.Wait {
		parts = append(parts, "wait")
	}
	if p.Walk != "" {
		parts = append(parts, p.Walk.String())
	}
	parts = append(parts, p.deeds())
	if p.Edge {
		parts = append(parts, "with Edge")
	}
	return strings.Join(parts, ", ")
}

// deeds words the actions alone.
func (p Plan) deeds() string {
	switch {
	case len(p.Actions) == 0:
		return "act by judgement"
	case len(p.Actions) == 2 && p.Actions[0] == p.Actions[1]:
		return p.phrase(p.Actions[0]) + " twice"
	case slices.Equal(p.Actions, []Action{Aim, Shoot}), slices.Equal(p.Actions, []Action{Aim, Burst}):
		return "aim and " + p.phrase(p.Actions[1])
	}
	var parts []string
	for _, action := range p.Actions {
		parts = append(parts, p.phrase(action))
	}
	return strings.Join(parts, " and ")
}

func (p Plan) phrase(action Action) string {
	whom := string(p.Target)
	if whom == "" {
		whom = "the nearest"
	}
	switch action {
	case Shoot, Strike:
		return fmt.Sprintf("%s %s", action, whom)
	case Aim:
		return "aim at " + whom
	case Burst:
		if p.Rounds > 0 {
			return fmt.Sprintf("fire %d rounds at %s", p.Rounds, whom)
		}
		return "fire a burst at " + whom
	case Draw:
		return "draw the " + p.Weapon
	case Sprint:
		return "sprint at " + whom
	case FirstAid:
		return "give first aid to " + whom
	case Recover:
		return "catch breath"
	}
	return strings.ReplaceAll(string(action), "-", " ")
}

// Purpose is what a fighter who has been told nothing tries to do.
type Purpose string

// The purposes.
const (
	// Fight takes cover and the best attack. A character flees once seriously wounded, or if unarmed against guns.
	Fight Purpose = "fight"
	// Stand is Fight, whatever the wounds.
	Stand Purpose = "fight-on"
	// LieLow takes cover and makes no attack.
	LieLow Purpose = "lie-low"
	Escape Purpose = "flee"
)

// Purposes lists the purposes, the default first.
func Purposes() []Purpose { return []Purpose{Fight, Stand, LieLow, Escape} }

// Stance is a standing order.
type Stance struct {
	Aim Purpose `json:"aim"`
}

// Kind implements battle.Instruction.
func (Stance) Kind() turn.Kind { return "stance" }

func (s Stance) String() string {
	return map[Purpose]string{
		Fight: "fight by judgement", Stand: "fight on, however badly hurt", LieLow: "lie low, and make no attack", Escape: "flee",
	}[s.Aim]
}

// Wield chooses, in set-up, the weapon that a fighter begins with.
type Wield struct {
	Weapon string `json:"weapon"`
}

// Kind implements battle.Instruction.
func (Wield) Kind() turn.Kind { return "wield" }

func (w Wield) String() string { return "begin with the " + w.Weapon + " in hand" }
