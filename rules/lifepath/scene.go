package lifepath

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/dice"
	"adjutant/rules/words"
)

// Moment is the kind of thing that a scene tells of.
type Moment string

// The moments of a life.
const (
	born          Moment = "born"
	entered       Moment = "entered"
	eventDue      Moment = "event-due"
	eventRolled   Moment = "event"
	repeated      Moment = "repeated"
	answered      Moment = "answered"
	contactBought Moment = "contact-bought"
	amended       Moment = "amended"
	completed     Moment = "completed"
	thrownOut     Moment = "expelled"
	walkedAway    Moment = "left"
	pathGone      Moment = "path-gone"
)

// Heading says what a scene is about.
type Heading struct {
	Moment Moment `json:"moment"`
	// Of names the path, the affiliation, or the event that asked a question. For an amendment it is the gamemaster's reason.
	Of string `json:"of,omitempty"`
	// Event is the title of the event that was rolled.
	Event  string   `json:"event,omitempty"`
	Chosen []string `json:"chosen,omitempty"`
	Dice   Dice     `json:"dice,omitempty"`
	Months int      `json:"months,omitempty"`
	Served int      `json:"served,omitempty"`
}

func (h Heading) String() string {
	switch h.Moment {
	case born:
		return "Born in the " + h.Of
	case entered:
		return h.Of + ", " + Duration(h.Months)
	case eventDue:
		return fmt.Sprintf("%s: an event would be rolled on %s", h.Of, h.Dice)
	case eventRolled:
		return h.Of + ": " + h.Event
	case repeated:
		return h.Of + ": Edge spent on another roll"
	case answered:
		return h.Of + ": " + rules.AllOf(h.Chosen)
	case contactBought:
		return "A Contact bought"
	case completed:
		return h.Of + " completed"
	case thrownOut:
		return "Expelled from " + h.Of
	case walkedAway, pathGone:
		return "Left " + h.Of
	default:
		return h.Of
	}
}

// EventRoll is the dice of an event.
type EventRoll struct {
	Dice  Dice  `json:"dice"`
	Faces []int `json:"faces"`
	// Modifier is what an earlier event added to this roll.
	Modifier int `json:"modifier,omitempty"`
}

// total is the row that the roll picks. A modifier cannot take it off the table.
func (r EventRoll) total() int {
	rows := r.Dice.Range()
	return min(max(dice.Roll{Faces: r.Faces}.Total()+r.Modifier, rows.From), rows.To)
}

// String writes "2D10 7+7 = 14, +1 from before: 15".
func (r EventRoll) String() string {
	text := fmt.Sprintf("%s %s", r.Dice, dice.Roll{Faces: r.Faces})
	if r.Modifier != 0 {
		text += fmt.Sprintf(", %+d from before: %d", r.Modifier, r.total())
	}
	return text
}

// Scene is one thing that happened on a path, with what it did to the character.
type Scene struct {
	Character rules.Ref `json:"character"`
	Heading   Heading   `json:"heading"`
	Roll      EventRoll `json:"roll,omitzero"`
	// Text is the story, as the path's author wrote it.
	Text string `json:"text,omitempty"`
	// Changes each hold a character.Change. One may be more secret than its scene.
	Changes  []rules.Event  `json:"changes,omitempty"`
	Audience rules.Audience `json:"audience,omitzero"`
	// Routine marks the picking of skills, which is no news to the group.
	Routine bool `json:"routine,omitempty"`
}

// Kind implements rules.Fact.
func (Scene) Kind() rules.FactKind { return "lifepath.scene" }

// Words implements rules.Fact, with the whole scene on one line.
func (s Scene) Words(names rules.Names) words.Text {
	line := words.Plain("%s%s.", s.Heading, s.aside())
	for _, part := range s.body(names) {
		line = line.Plain(" %s", part)
	}
	return line
}

// Lines tells the scene under its heading.
func (s Scene) Lines(names rules.Names) []words.Text {
	heading := words.Bold("%s", s.Heading).Plain("%s", s.aside())
	return append([]words.Text{heading}, words.Lines(s.body(names)...)...)
}

func (s Scene) aside() string {
	var asides []string
	if len(s.Roll.Faces) > 0 {
		asides = append(asides, s.Roll.String())
	}
	if s.Audience.Secret() {
		asides = append(asides, "secret")
	}
	if len(asides) == 0 {
		return ""
	}
	return " (" + strings.Join(asides, ", ") + ")"
}

// body is the story, if there is one, and then the changes.
func (s Scene) body(names rules.Names) []string {
	var story []string
	switch h := s.Heading; {
	case h.Moment == walkedAway:
		story = append(story, fmt.Sprintf("Served %s of %s.", Duration(h.Served), Duration(h.Months)))
	case h.Moment == pathGone:
		story = append(story, "The campaign no longer has this path.")
	case s.Text != "":
		story = append(story, s.Text)
	}
	return append(story, SceneChanges{Character: s.Character, Changes: s.Changes}.sentences(names)...)
}

// Scenes are what happened, in order.
type Scenes []Scene

// SeenBy gives the scenes that a viewer may know of, each with only the changes that they may know of.
func (all Scenes) SeenBy(viewer rules.Viewer) Scenes {
	var seen Scenes
	for _, scene := range all {
		if viewer.Sees(scene.Audience) {
			scene.Changes, _ = divide(scene.Changes, viewer)
			seen = append(seen, scene)
		}
	}
	return seen
}

// Events gives the scenes for the journal and the digest. A secret scene is a single event, so that it makes one letter.
// A change that is more secret than its scene is an event of its own.
func (all Scenes) Events(player rules.UserID) []rules.Event {
	var events []rules.Event
	for _, scene := range all {
		var reader rules.Viewer
		if scene.Audience.Secret() {
			reader.User = player
		}
		shown, hidden := divide(scene.Changes, reader)
		if scene.Audience.Secret() || scene.Text == "" || len(shown) == 0 {
			scene.Changes = shown
			events = append(events, rules.Event{Fact: scene, Audience: scene.Audience})
		} else {
			scene.Changes = nil
			events = append(events, rules.Event{Fact: scene}, rules.Event{Fact: SceneChanges{Character: scene.Character, Changes: shown}})
		}
		for _, change := range hidden {
			alone := character.Changed{Character: scene.Character, Changes: []rules.Event{change}}
			events = append(events, rules.Event{Fact: alone, Audience: change.Audience})
		}
	}
	return events
}

func divide(changes []rules.Event, viewer rules.Viewer) (shown, hidden []rules.Event) {
	for _, change := range changes {
		if viewer.Sees(change.Audience) {
			shown = append(shown, change)
		} else {
			hidden = append(hidden, change)
		}
	}
	return shown, hidden
}

// SceneChanges is what a scene did to the character, told apart from its story.
type SceneChanges struct {
	Character rules.Ref     `json:"character"`
	Changes   []rules.Event `json:"changes"`
}

// Kind implements rules.Fact.
func (SceneChanges) Kind() rules.FactKind { return "lifepath.scene-changes" }

// Words implements rules.Fact.
func (f SceneChanges) Words(names rules.Names) words.Text {
	return words.Plain("%s", strings.Join(f.sentences(names), " "))
}

// sentences tells the changes. A path gives a dozen things at once, so those with the same verb share a sentence.
func (f SceneChanges) sentences(names rules.Names) []string {
	var verbs []string
	objects := map[string][]string{}
	for i, change := range f.Changes {
		phrase := character.PhraseOf(change, names)
		if !slices.Contains(verbs, phrase.Verb) {
			verbs = append(verbs, phrase.Verb)
		}
		if !surpassed(change, f.Changes[i+1:]) {
			objects[phrase.Verb] = append(objects[phrase.Verb], phrase.Object)
		}
	}
	sentences := make([]string, len(verbs))
	for i, verb := range verbs {
		phrase := character.Phrase{Verb: verb, Object: rules.AllOf(objects[verb])}
		if i == 0 {
			sentences[i] = fmt.Sprintf("%s %s.", f.Character, phrase.Text())
		} else {
			sentences[i] = phrase.Sentence().String()
		}
	}
	return sentences
}

// surpassed reports whether a change is a step in a skill that a later change takes further. Only the last step matters.
func surpassed(change rules.Event, later []rules.Event) bool {
	step, isStep := rules.FactOf[character.SkillReached](change)
	return isStep && slices.ContainsFunc(later, func(next rules.Event) bool {
		further, ok := rules.FactOf[character.SkillReached](next)
		return ok && further.Skill == step.Skill
	})
}

// Lead gives the scene that stands for them all: the first open one or, if every one is secret, the first.
func (all Scenes) Lead() Scene {
	if len(all) == 0 {
		return Scene{}
	}
	return all[max(0, slices.IndexFunc(all, func(s Scene) bool { return !s.Audience.Secret() }))]
}
