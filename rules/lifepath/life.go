package lifepath

import (
	"maps"
	"slices"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
)

// Life is one character's progress on Life Paths. The zero value has taken none.
// It holds secrets, so it is shown whole only to the player and the gamemasters.
type Life struct {
	Chapters []Chapter `json:"chapters,omitempty"`
	// Creation is set from the first answer until the character is finished.
	Creation *Creation `json:"creation,omitempty"`
	Opened   []string  `json:"opened,omitempty"`
	Barred   []string  `json:"barred,omitempty"`
	// Questionable names the events that an academy would hold against the character.
	Questionable []string `json:"questionable,omitempty"`
	// Modifier is added to the next event roll.
	Modifier int `json:"modifier,omitempty"`
	// Waiting are answered in order, whenever the player gets to them.
	Waiting []Question `json:"waiting,omitempty"`
	// Answered counts the answers given, so that an old button can be told from a live one.
	Answered int `json:"answered,omitempty" yaml:"-"`
	// Second can hold any of the sheet's secrets, so it is in no view and no file.
	Second *SecondChance `json:"second-chance,omitempty" yaml:"-"`
}

// Chapter is one passage through a path.
type Chapter struct {
	Path  string `json:"path"`
	Stage Stage  `json:"stage"`
	// Began is zero for a path taken at creation.
	Began  campaign.Date `json:"began,omitzero"`
	Months int           `json:"months"`
	Served int           `json:"served,omitempty"`
	// Rolled counts the events that the calendar has brought, not those that other events added.
	Rolled  int     `json:"rolled,omitempty"`
	Outcome Outcome `json:"outcome,omitempty"`
	// Closed is set once the path has given all that it will.
	Closed bool     `json:"closed,omitempty"`
	Events []Memory `json:"events,omitempty"`
}

// Outcome is how a path ended.
type Outcome string

// The ways in which a path ends.
const (
	Completed Outcome = "completed"
	Expelled  Outcome = "expelled"
	Left      Outcome = "left"
)

// Memory is an event that befell the character, and what the player chose in it.
type Memory struct {
	Title   string            `json:"title"`
	Secrecy character.Secrecy `json:"secret,omitempty"`
	Chose   []string          `json:"chose,omitempty"`
}

// Creation is how far the attribute purchase has come.
type Creation struct {
	// Contacts counts the points spent on Contacts to hide questionable events.
	Contacts int                         `json:"contacts,omitempty"`
	Buying   bool                        `json:"buying,omitempty"`
	Values   map[character.Attribute]int `json:"values,omitempty"`
}

// Question waits for the player. It holds its own options, so a later import does not change it.
type Question struct {
	From   Origin `json:"from"`
	Choice Choice `json:"choice,omitzero"`
	// Skill is set when the player must name the skill that gets its points.
	Skill  Effect  `json:"skill,omitzero"`
	Cadres []Cadre `json:"cadres,omitempty"`
}

// Origin is where an effect comes from. Chapter and Event count from 1, with 0 for none.
type Origin struct {
	Name    string            `json:"name"`
	Chapter int               `json:"chapter,omitempty"`
	Event   int               `json:"event,omitempty"`
	Secrecy character.Secrecy `json:"secret,omitempty"`
}

// Current returns the chapter under way, or nil.
func (l *Life) Current() *Chapter {
	if last := l.last(); last != nil && !last.Closed {
		return last
	}
	return nil
}

// OnCalendar returns the chapter that the months are delivering, or nil.
func (l *Life) OnCalendar() *Chapter {
	if l.Creation != nil {
		return nil
	}
	return l.Current()
}

func (l *Life) last() *Chapter {
	if len(l.Chapters) == 0 {
		return nil
	}
	return &l.Chapters[len(l.Chapters)-1]
}

// memory returns the event that an effect comes from, or nil.
func (l *Life) memory(from Origin) *Memory {
	if from.Event == 0 {
		return nil
	}
	return &l.Chapters[from.Chapter-1].Events[from.Event-1]
}

// title names the event that an effect comes from, or else the path.
func (l *Life) title(from Origin) string {
	if memory := l.memory(from); memory != nil {
		return memory.Title
	}
	return from.Name
}

// took reports whether the character entered a path and did not walk away from it.
func (l *Life) took(fits func(Chapter) bool) bool {
	return slices.ContainsFunc(l.Chapters, func(c Chapter) bool { return c.Outcome != Left && fits(c) })
}

// UntilEvent counts the months to the chapter's next event: one for each year
// completed, and at least one. It is 0 when no more will come.
func (c Chapter) UntilEvent() int {
	switch due := (c.Rolled + 1) * year; {
	case due <= c.Months:
		return due - c.Served
	case c.Rolled == 0:
		return c.Months - c.Served
	default:
		return 0
	}
}

// SeenBy gives a copy of a character's life without what the viewer may not know.
// Anyone but the player and the gamemasters gets only the paths and their open events.
func (l *Life) SeenBy(viewer rules.Viewer, whose *character.Character) *Life {
	seen := &Life{Chapters: slices.Clone(l.Chapters)}
	for i := range seen.Chapters {
		seen.Chapters[i].Events = slices.Clone(l.Chapters[i].Events)
	}
	if l.Creation != nil {
		seen.Creation = &Creation{}
	}
	if !whose.AnswersTo(viewer) {
		for i := range seen.Chapters {
			chapter := &seen.Chapters[i]
			chapter.Events = slices.DeleteFunc(chapter.Events, func(m Memory) bool { return m.Secrecy != character.Open })
		}
		return seen
	}
	if l.Creation != nil {
		*seen.Creation = *l.Creation
		seen.Creation.Values = maps.Clone(l.Creation.Values)
	}
	seen.Opened = slices.Clone(l.Opened)
	seen.Barred = slices.Clone(l.Barred)
	seen.Questionable = slices.Clone(l.Questionable)
	seen.Waiting = slices.Clone(l.Waiting)
	seen.Modifier = l.Modifier
	seen.Answered = l.Answered
	return seen
}

// Asks reports whether the player has something to answer.
func (l *Life) Asks() bool { return l.Creation != nil || len(l.Waiting) > 0 }
