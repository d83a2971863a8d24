package lifepath

import (
	"fmt"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/house"
	"adjutant/rules/typed"
)

const mostTours house.Figure = "creation-stage-4-paths"

// The answers that are not paths.
const (
	buyContact = "Buy a Contact"
	onToBuying = "On to attributes"
)

// mayCreate refuses creation to one whose life has begun, since it gives skills and sets attributes at no cost in XP.
func (w *Walk) mayCreate() error {
	c := w.Sheet
	if chapter := w.Life.OnCalendar(); chapter != nil {
		return rules.Refuse("Nothing is waiting for %s, who has %s of %s to go.",
			c.Name, Duration(chapter.Months-chapter.Served), chapter.Path)
	}
	if w.Life.lived() || len(c.Paths) > 0 || c.Retired {
		return rules.Refuse("Nothing is waiting for %s. %s puts a path on the calendar.", c.Name, rules.BeginLifePath)
	}
	if !w.Gamemaster && !isBlank(c.Character, c.Settings.House) {
		return rules.Refuse(
			"%s already has skills or attributes, so only a gamemaster can start creation. %s puts a path on the calendar instead.",
			c.Name, rules.BeginLifePath)
	}
	return nil
}

// lived reports whether any path has counted. One that was begun in play does not until its first event.
func (l *Life) lived() bool {
	return slices.ContainsFunc(l.Chapters, func(c Chapter) bool { return c.Began.IsZero() || c.Rolled > 0 || len(c.Events) > 0 })
}

// isBlank reports whether a sheet has no skill above +0 and the attributes that it started with.
func isBlank(c *character.Character, figures house.Figures) bool {
	start := figures.Of(character.StartingAttribute)
	return !slices.ContainsFunc(c.Skills, func(s character.Skill) bool { return s.Bonus > 0 }) &&
		!slices.ContainsFunc(character.Attributes(), func(a character.Attribute) bool { return c.Value(a) != start })
}

// SkippedCreation reports whether the player could still create this character, once any path on the calendar was left.
func (l *Life) SkippedCreation(c *character.Character, figures house.Figures) bool {
	return !l.lived() && len(c.Paths) == 0 && isBlank(c, figures)
}

func (w *Walk) affiliationPrompt() Prompt {
	p := Prompt{
		Heading: "Creation", Ask: "Where were you born?", Numbered: true, Opening: true,
		Text: "Choose a path for each stage of life and roll its event, then buy all nine attributes. " +
			"Every realm can train a MechWarrior, at stage 3.",
	}
	options := birthplaces(w.Sheet.Affiliation)
	for _, option := range options {
		p.Answers = append(p.Answers, option.Answer())
	}
	p.take = func(typed string) error {
		i, err := p.find(typed)
		if err != nil {
			return err
		}
		w.beBorn(options[i])
		return nil
	}
	return p
}

// beBorn starts creation, with the skills that everyone has and those of the affiliation.
func (w *Walk) beBorn(in Option) {
	w.Life.Creation = &Creation{}
	w.Life.Chapters = nil // any that there are were left before their first event
	w.Sheet.Creating = true
	w.Sheet.AgeMonths = 0
	w.Sheet.Affiliation = in.Label
	everyone := []Effect{{Verb: giveSkill, Subject: "Languages/English", Amount: 3}, {Verb: giveSkill, Subject: "Perception", Amount: 2}}
	w.scene(Scene{Heading: Heading{Moment: born, Of: in.Label}}, character.Open, func() {
		w.apply(Origin{Name: in.Label}, append(everyone, in.Gives...))
	})
}

func (w *Walk) pathPrompt() Prompt {
	applicant := w.applicant()
	reached := applicant.previous().Stage
	stage := min(reached+1, RealLife)
	p := Prompt{Heading: fmt.Sprintf("Stage %d: %s", stage, stage.Name()), Ask: "Which path do you take?", Numbered: true}
	if reached == LateChildhood {
		p.Text = "To be a MechWarrior, take a school or an apprenticeship now. Taken later, in play, it teaches far less."
	}
	if reached >= HigherEducation {
		p.Text = fmt.Sprintf("Age %d. You can take %s of stage 4.", w.Sheet.Age(), rules.Count(max(applicant.toursLeft(), 0), "more path"))
		w.Sheet.House = append(w.Sheet.House, mostTours)
	}
	needsContact := false
	for _, path := range w.Paths.played {
		if path.Generic || !applicant.comesNext(path) || applicant.foreign(path) && !w.Waive {
			continue
		}
		if reasons := applicant.obstacles(path); len(reasons) > 0 && !w.Waive {
			p.close(path.Name, reasons)
			needsContact = needsContact || slices.Equal(reasons, applicant.recordObstacles(path))
			continue
		}
		p.Answers = append(p.Answers, Answer{Label: path.Name, Detail: path.summary(stage)})
	}
	if len(p.Answers) == 0 || reached >= LateChildhood {
		p.Answers = append(p.Answers, Answer{Label: onToBuying, Detail: "take no more paths"})
	}
	if buying := applicant.purchase(); needsContact && buying.leastCost(nil) < buying.budget() {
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
		case !w.applicant().comesNext(path):
			return rules.Refuse("%s is a stage %d path, which %s cannot take now. %s lists those on offer.",
				path.Name, path.Stage, w.Sheet.Name, rules.ContinueLifePath)
		}
		if closed := w.applicant().admit(path); closed != nil {
			return closed
		}
		return err
	}
	switch label := p.Answers[i].Label; label {
	case onToBuying:
		w.Life.Creation.Buying = true
	case buyContact:
		w.Life.Creation.Contacts++
		w.scene(Scene{Heading: Heading{Moment: contactBought}}, character.Secret, func() {
			from := Origin{Name: fmt.Sprintf("creation point %d", w.Life.Creation.Contacts)}
			w.apply(from, []Effect{{Verb: giveTrait, Subject: string(contact) + "/A records clerk", Amount: 1}})
		})
	default:
		path, _ := w.Paths.named(label)
		w.live(path)
	}
	return nil
}

// live takes a path at creation, with one event however long it lasts.
func (w *Walk) live(path Path) {
	chapter := w.enter(path)
	w.scene(Scene{Heading: Heading{Moment: entered, Of: path.Name, Months: chapter.Months}}, character.Open, func() {
		for _, attribute := range character.Attributes() {
			w.Sheet.RequireMinimum(attribute, path.Minimums[attribute])
		}
	})
	w.meetEvent(path)
}

func (w *Walk) purchasePrompt() Prompt {
	p := w.applicant().purchase().prompt()
	p.take = func(typed string) error { return w.takePurchase(p, typed) }
	return p
}

func (w *Walk) takePurchase(p Prompt, text string) error {
	buying := w.applicant().purchase()
	if n, err := typed.Whole(text); err == nil && len(buying.unbought()) > 0 {
		text = fmt.Sprintf("%s %d", buying.unbought()[0], n)
	}
	if strings.ContainsAny(text, "0123456789") {
		return buying.buy(text)
	}
	i, err := p.find(text)
	if err != nil {
		return err
	}
	switch label := p.Answers[i].Label; label {
	case startOver:
		w.Life.Creation.Values = nil
	case spreadEvenly:
		buying.spread()
	case finish:
		w.finish()
	default:
		return buying.buy(label)
	}
	return nil
}

func (w *Walk) finish() {
	u := w.Sheet
	buying := w.applicant().purchase()
	told := len(u.Events)
	for _, a := range character.Attributes() {
		u.ShiftAttribute(a, max(w.Life.Creation.Values[a], buying.least(a))-u.Value(a))
	}
	u.Events = u.Events[:told] // the finished sheet says it better
	u.FinishCreation()
	w.Life.Creation = nil
	w.offerCadres()
	w.offerFreeTrait()
}
