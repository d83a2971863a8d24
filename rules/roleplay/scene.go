package roleplay

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/words"
)

// mostChecks bounds a scene, whose sheet keeps who has rolled for each.
const mostChecks = 50

// Scene is a titled stretch of play in one channel or thread. It is kept only while it is open.
type Scene struct {
	Title   string `json:"title"`
	Channel string `json:"channel,omitempty"`
	// Room is everyone, unless the scene is in a private thread.
	Room rules.Audience `json:"room,omitzero"`
	// Directed marks a gamemaster's scene, which players cannot end or add checks to.
	Directed bool    `json:"directed,omitempty"`
	Checks   []Asked `json:"checks,omitempty"`
}

// Check is what a scene asks everyone to roll: a skill or an attribute.
type Check struct {
	Skill     character.SkillName `json:"skill,omitempty"`
	Attribute character.Attribute `json:"attribute,omitempty"`
	// Target is 0 for the campaign's usual one.
	Target   int `json:"target,omitempty"`
	Modifier int `json:"modifier,omitempty"`
}

// Of names the skill or the attribute.
func (c Check) Of() string { return string(c.Skill) + string(c.Attribute) }

// Asked is a check, and who has rolled it.
type Asked struct {
	Check
	// Key tells its button from that of any other check, even one that was asked and undone.
	Key    string   `json:"key"`
	Rolled []Roller `json:"rolled,omitempty"`
}

// Roller is a player, and the character with whom they rolled.
type Roller struct {
	Player    rules.UserID  `json:"player"`
	Character rules.SheetID `json:"character"`
}

// MayDirect refuses a player who would end a gamemaster's scene, or ask for a check in it.
func (s *Scene) MayDirect(viewer rules.Viewer) error {
	if s.Directed && !viewer.Gamemaster {
		return rules.Refuse("%s is a gamemaster's scene, so only a gamemaster ends it or asks for checks. A thread can have a scene of its own.",
			s.Title)
	}
	return nil
}

// Ask adds a check.
func (s *Scene) Ask(key string, check Check) error {
	if len(s.Checks) >= mostChecks {
		return rules.Refuse("A scene asks for at most %d checks. Open a new one.", mostChecks)
	}
	s.Checks = append(s.Checks, Asked{Check: check, Key: key})
	return nil
}

// Asked finds a check by its key, or gives nil.
func (s *Scene) Asked(key string) *Asked {
	for i := range s.Checks {
		if s.Checks[i].Key == key {
			return &s.Checks[i]
		}
	}
	return nil
}

// MayRoll refuses a second roll by one player, or for one character.
func (a *Asked) MayRoll(roller Roller) error {
	if slices.ContainsFunc(a.Rolled, func(r Roller) bool { return r.Player == roller.Player || r.Character == roller.Character }) {
		return rules.Refuse("Your %s check is rolled already, and it stands.", a.Of())
	}
	return nil
}

// SceneOpened begins a scene.
type SceneOpened struct {
	Scene rules.Ref `json:"scene"`
	Text  string    `json:"text,omitempty"`
}

// Kind implements rules.Fact.
func (SceneOpened) Kind() rules.FactKind { return "roleplay.scene-opened" }

// Words implements rules.Fact.
func (f SceneOpened) Words(rules.Names) words.Text {
	line := words.Plain("A scene opens: ").Bold("%s", f.Scene).Plain(".")
	if f.Text == "" {
		return line
	}
	return line.Plain(" %s", inOneLine(f.Text))
}

// CheckAsked is a scene's call for a check.
type CheckAsked struct {
	Scene rules.Ref `json:"scene"`
	Check Check     `json:"check"`
	// Text says what the check is for.
	Text string `json:"text,omitempty"`
}

// Kind implements rules.Fact.
func (CheckAsked) Kind() rules.FactKind { return "roleplay.check-asked" }

// Words implements rules.Fact.
func (f CheckAsked) Words(rules.Names) words.Text {
	line := words.Plain("Each player rolls ").Bold("%s", f.Check.Of())
	if f.Check.Modifier != 0 {
		line = line.Plain(" at %+d", f.Check.Modifier)
	}
	if f.Check.Target != 0 {
		line = line.Plain(", against TN %d", f.Check.Target)
	}
	if f.Text == "" {
		return line.Plain(".")
	}
	return line.Plain(": %s", f.Text)
}

// CheckAnswered is a detail of a check that a scene asked for.
type CheckAnswered struct {
	Scene rules.Ref `json:"scene"`
	// Edge marks a second try.
	Edge bool `json:"edge,omitempty"`
}

// Kind implements rules.Fact.
func (CheckAnswered) Kind() rules.FactKind { return "roleplay.check-answered" }

// Words implements rules.Fact.
func (f CheckAnswered) Words(rules.Names) words.Text { return words.Plain("In the scene %s.", f.Scene) }

// SceneEnded closes a scene.
type SceneEnded struct {
	Scene rules.Ref `json:"scene"`
}

// Kind implements rules.Fact.
func (SceneEnded) Kind() rules.FactKind { return "roleplay.scene-ended" }

// Words implements rules.Fact.
func (f SceneEnded) Words(rules.Names) words.Text {
	return words.Plain("The scene ").Bold("%s", f.Scene).Plain(" ends.")
}
