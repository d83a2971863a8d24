package lifepath

import (
	_ "embed" // the affiliations
	"fmt"
	"slices"
	"sync"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/datafile"
	"adjutant/rules/house"
	"adjutant/rules/names"
)

const mostTours house.Figure = "creation-stage-4-paths"

// The answers that are not paths.
const (
	buyContact = "Buy a Contact"
	onToBuying = "On to attributes"
)

//go:embed affiliations.yaml
var affiliationFile []byte

var affiliations = sync.OnceValue(func() []Option { return rules.BuiltIn(datafile.Decode[[]Option](affiliationFile)) })

// mayCreate refuses creation to one whose life has begun, since it gives skills and sets attributes at no cost in XP.
func (w *Walk) mayCreate() error {
	c := w.Sheet
	if chapter := w.Life.OnCalendar(); chapter != nil {
		return rules.Refuse("Nothing is waiting for %s, who has %s of %s to go.", c.Name, Duration(chapter.Months-chapter.Served), chapter.Path)
	}
	if len(w.Life.Chapters) > 0 || len(c.Paths) > 0 || c.Retired {
		return rules.Refuse("Nothing is waiting for %s. %s puts a path on the calendar.", c.Name, rules.BeginLifePath)
	}
	start := c.Settings.House.Of(character.StartingAttribute)
	if !w.Gamemaster && (slices.ContainsFunc(c.Skills, func(s character.Skill) bool { return s.Bonus > 0 }) ||
		slices.ContainsFunc(character.Attributes(), func(a character.Attribute) bool { return c.Value(a) != start })) {
		return rules.Refuse("%s already has skills or attributes, so only a gamemaster can start creation. %s puts a path on the calendar instead.",
			c.Name, rules.BeginLifePath)
	}
	return nil
}

func (w *Walk) affiliationPrompt() Prompt {
	p := Prompt{
		Heading: "Creation", Ask: "Where were you born?", Numbered: true,
		Text: "Choose a path for each stage of life and roll its event, then buy all nine attributes. Stop whenever you like: /lifepath next picks up from there.",
	}
	options := affiliations()
	if own := w.Sheet.Affiliation; own != "" && !slices.ContainsFunc(options, func(o Option) bool { return names.Same(o.Label, own) }) {
		options = append(slices.Clip(options), Option{Label: own, Gives: []Effect{{Verb: giveSkill, Subject: "Languages/" + anything, Amount: 3}}})
	}
	for _, option := range options {
		p.Answers = append(p.Answers, option.Answer())
	}
	p.take = func(typed string) error {
		i, err := p.find(typed)
		if err != nil {
			return err
		}
		u, born := w.Sheet, options[i]
		w.Life.Creation, u.Creating, u.AgeMonths, u.Affiliation = &Creation{}, true, 0, born.Label
		everyone := []Effect{{Verb: giveSkill, Subject: "Languages/English", Amount: 3}, {Verb: giveSkill, Subject: "Perception", Amount: 2}}
		w.scene(Scene{Heading: "Born in the " + born.Label}, character.Open, func() {
			w.apply(Origin{Name: born.Label}, append(everyone, born.Gives...))
		})
		return nil
	}
	return p
}

// comesNext reports whether a path's stage is one that creation has reached.
// Stage 3 can be passed over, and a path can name another of its own stage to follow it.
func (w *Walk) comesNext(path Path) bool {
	previous := w.previous()
	switch path.Stage {
	case RealLife:
		return previous.Stage >= LateChildhood && w.toursLeft() > 0
	case previous.Stage:
		return leadsTo(previous, path)
	default:
		return path.Stage == previous.Stage+1
	}
}

func (w *Walk) toursLeft() int {
	left := w.Sheet.Settings.House.Of(mostTours)
	for _, chapter := range w.Life.Chapters {
		if chapter.Stage == RealLife {
			left--
		}
	}
	return left
}

func (w *Walk) pathPrompt() Prompt {
	reached := w.previous().Stage
	stage := min(reached+1, RealLife)
	p := Prompt{Heading: fmt.Sprintf("Stage %d: %s", stage, stage.Name()), Ask: "Which path do you take?", Numbered: true}
	if reached >= HigherEducation {
		p.Text = fmt.Sprintf("Age %d. You can take %s of stage 4.", w.Sheet.Age(), rules.Count(max(w.toursLeft(), 0), "more path"))
		w.Sheet.House = append(w.Sheet.House, mostTours)
	}
	needsContact := false
	for _, path := range w.Paths.played {
		if path.Generic || !w.comesNext(path) {
			continue
		}
		if reasons := w.Obstacles(path); len(reasons) > 0 && !w.Waive {
			p.close(path.Name, reasons)
			needsContact = needsContact || slices.Equal(reasons, w.recordObstacles(path))
			continue
		}
		p.Answers = append(p.Answers, Answer{Label: path.Name, Detail: path.summary(stage)})
	}
	if len(p.Answers) == 0 || reached >= LateChildhood {
		p.Answers = append(p.Answers, Answer{Label: onToBuying, Detail: "take no more paths"})
	}
	if needsContact && w.leastCost(nil) < w.budget() {
		p.Answers = append(p.Answers, Answer{Label: buyContact, Detail: "1 attribute point, to hide one questionable event"})
	}
	p.take = func(typed string) error { return w.takePath(p, typed) }
	return p
}

func (p Path) summary(expected Stage) string {
	text := p.Time.String()
	if p.Stage != expected {
		text = fmt.Sprintf("stage %d, %s", p.Stage, text)
	}
	if len(p.Minimums) > 0 {
		text += ", at least " + p.Minimums.String()
	}
	return tidy(text + ". " + p.About)
}

func (w *Walk) takePath(p Prompt, typed string) error {
	i, err := p.find(typed)
	if err != nil {
		// A path that is not on offer is better told why than not found.
		path, unknown := w.Paths.Find(typed)
		switch {
		case unknown != nil:
			return err
		case !w.comesNext(path):
			return rules.Refuse("%s is a stage %d path, which %s cannot take now. %s lists those on offer.",
				path.Name, path.Stage, w.Sheet.Name, rules.ContinueLifePath)
		}
		if closed := w.admit(path); closed != nil {
			return closed
		}
		return err
	}
	switch label := p.Answers[i].Label; label {
	case onToBuying:
		w.Life.Creation.Buying = true
	case buyContact:
		w.Life.Creation.Contacts++
		w.scene(Scene{Heading: "A Contact bought"}, character.Secret, func() {
			from := Origin{Name: fmt.Sprintf("creation point %d", w.Life.Creation.Contacts)}
			w.apply(from, []Effect{{Verb: giveTrait, Subject: string(contact) + "/A records clerk", Amount: 1}})
		})
	default:
		path, _ := w.Paths.Named(label)
		w.live(path)
	}
	return nil
}

// live takes a path at creation, with one event however long it lasts.
func (w *Walk) live(path Path) {
	chapter := w.enter(path)
	w.scene(Scene{Heading: path.Name + ", " + Duration(chapter.Months)}, character.Open, func() {
		for _, attribute := range character.Attributes() {
			w.Sheet.RequireMinimum(attribute, path.Minimums[attribute])
		}
	})
	w.rollEvents(path)
	w.settle(Origin{}, 0)
}
