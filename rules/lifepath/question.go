package lifepath

import (
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// The answers that take nothing.
const (
	noCadre = "No cadre"
	noTrait = "No trait"
)

// Prompt is what the player is asked next. It can hold the player's secrets.
type Prompt struct {
	// Step goes back with a button's answer, to show which prompt it was for.
	Step    int
	Heading string
	// Text sets the scene, and Ask is the question itself.
	Text, Ask string
	Answers   []Answer
	// Numbered answers can be typed by their place in the list.
	Numbered bool
	Closed   []Closed
	// Example is an answer that can only be typed.
	Example string
	// Opening marks the first question of creation.
	Opening bool

	take func(typed string) error
}

// Answer is one way to answer a prompt.
type Answer struct{ Label, Detail string }

// Closed is what is not on offer for one reason, which reads "needs WIL 5".
type Closed struct {
	Names  []string
	Reason string
}

func (p *Prompt) close(name string, reasons []string) {
	reason := strings.Join(reasons, "; ")
	i := slices.IndexFunc(p.Closed, func(c Closed) bool { return c.Reason == reason })
	if i < 0 {
		i = len(p.Closed)
		p.Closed = append(p.Closed, Closed{Reason: reason})
	}
	p.Closed[i].Names = append(p.Closed[i].Names, name)
}

// Prompt returns what the player is asked next, or a refusal that says why nothing is.
// It changes nothing and rolls nothing.
func (w *Walk) Prompt() (Prompt, error) {
	var p Prompt
	switch life := w.Life; {
	case len(life.Waiting) > 0:
		p = w.waitingPrompt(life.Waiting[0])
	case life.Creation != nil && life.Creation.Buying:
		p = w.purchasePrompt()
	case life.Creation != nil:
		p = w.pathPrompt()
	default:
		if err := w.mayCreate(); err != nil {
			return p, err
		}
		p = w.affiliationPrompt()
	}
	p.Step = w.Life.Answered + 1
	return p, nil
}

// Answer answers the prompt. A step other than 0 must be the prompt's own, so a
// button pressed twice, or found days later, cannot answer some other question.
func (w *Walk) Answer(step int, typed string) error {
	if step != 0 && step != w.Life.Answered+1 {
		return rules.Refuse("That question has already been answered. %s shows where %s stands now.", rules.ContinueLifePath, w.Sheet.Name)
	}
	p, err := w.Prompt()
	if err != nil {
		return err
	}
	if w.Life.Creation != nil {
		w.Sheet.Creating = true
	}
	w.Life.Answered++
	w.Life.Second = nil
	return p.take(tidy(typed))
}

// find gives the place of the answer that was typed, by label or by number.
func (p Prompt) find(text string) (int, error) {
	labels := make([]string, len(p.Answers))
	for i, answer := range p.Answers {
		labels[i] = answer.Label
	}
	if n, err := typed.Whole(strings.TrimPrefix(text, "#")); err == nil && p.Numbered && !slices.Contains(labels, text) {
		if n < 1 || n > len(labels) {
			return 0, rules.Refuse("The answers are numbered from 1 to %d.", len(labels))
		}
		return n - 1, nil
	}
	label, err := names.Among("answer", labels).Find(text)
	return slices.Index(labels, label), err
}

func (w *Walk) waitingPrompt(q Question) Prompt {
	var p Prompt
	switch {
	case q.Skill.Verb != "":
		p = w.skillPrompt(q)
	case len(q.Cadres) > 0:
		p = w.cadrePrompt(q)
	default:
		p = w.choicePrompt(q)
	}
	p.Heading = q.From.Name
	if memory := w.Life.memory(q.From); memory != nil {
		p.Heading += ": " + memory.Title
		p.Text = w.Paths.Story(q.From.Name, memory.Title)
	}
	return p
}

// Story gives the text of a path's event, if the path still has it.
func (c Catalogue) Story(path, title string) string {
	p, _ := c.named(path)
	if i := slices.IndexFunc(p.Events, func(e Event) bool { return e.Title == title }); i >= 0 {
		return p.Events[i].Text
	}
	return ""
}

// resolve takes the first question off the list. Any that its answer raises come before the rest.
func (w *Walk) resolve(q Question, s Scene, change func() (more int)) {
	rest := w.Life.Waiting[1:]
	more := 0
	w.Life.Waiting = nil
	w.scene(s, q.From.Secrecy, func() { more = change() })
	w.Life.Waiting = append(w.Life.Waiting, rest...)
	w.settle(q.From, more)
}

func (w *Walk) choicePrompt(q Question) Prompt {
	p := Prompt{Ask: q.Choice.Question(), Numbered: true}
	var open []Option
	for _, option := range q.Choice.Of {
		if reasons := w.applicant().unmet(option.minimums()); len(reasons) > 0 && !w.Waive {
			p.close(option.Name(), reasons)
		} else {
			open = append(open, option)
		}
	}
	if len(open) == 0 {
		// A question must always have an answer.
		open, p.Closed = q.Choice.Of, nil
	}
	for _, option := range open {
		p.Answers = append(p.Answers, option.Answer())
	}
	p.take = func(typed string) error {
		picks, err := p.findEach(typed, max(q.Choice.Pick, 1))
		if err != nil {
			return p.orClosed(typed, err)
		}
		var chosen []Option
		for _, i := range picks {
			chosen = append(chosen, open[i])
		}
		w.choose(q, chosen)
		return nil
	}
	return p
}

// findEach reads one answer, or several with commas between them.
func (p Prompt) findEach(text string, most int) ([]int, error) {
	parts := typed.Names(text, func(label string) bool {
		if !strings.Contains(label, ",") {
			_, err := p.find(label)
			return err == nil
		}
		return slices.ContainsFunc(p.Answers, func(a Answer) bool { return names.Same(a.Label, label) })
	})
	if len(parts) == 0 || len(parts) > most {
		return nil, rules.Refuse("Choose %s here.", rules.Count(most, "answer"))
	}
	var picks []int
	for _, part := range parts {
		i, err := p.find(tidy(part))
		if err != nil {
			return nil, err
		}
		if slices.Contains(picks, i) {
			return nil, rules.Refuse("%s can be chosen only once.", p.Answers[i].Label)
		}
		picks = append(picks, i)
	}
	return picks, nil
}

// orClosed explains an answer that exists but is not on offer.
func (p Prompt) orClosed(typed string, unknown error) error {
	for _, closed := range p.Closed {
		if name, err := names.Among("answer", closed.Names).Find(typed); err == nil {
			return rules.Refuse("%s %s. A gamemaster can allow it with waive:true.", name, closed.Reason)
		}
	}
	return unknown
}

func (o Option) minimums() Minimums {
	minimums := Minimums{}
	for _, e := range o.Gives {
		if e.Verb == minimum {
			minimums[character.Attribute(e.Subject)] = e.Amount
		}
	}
	return minimums
}

func (w *Walk) choose(q Question, chosen []Option) {
	var labels, texts []string
	for _, option := range chosen {
		labels = append(labels, option.Name())
		texts = append(texts, option.Text)
	}
	if memory := w.Life.memory(q.From); memory != nil {
		memory.Chose = append(memory.Chose, labels...)
	}
	heading := Heading{Moment: answered, Of: w.Life.title(q.From), Chosen: labels}
	scene := Scene{Heading: heading, Text: tidy(strings.Join(texts, " ")), Routine: q.From.Event == 0}
	w.resolve(q, scene, func() (more int) {
		for _, option := range chosen {
			more = max(more, w.apply(q.From, option.Gives))
		}
		q.Choice.Pick -= len(chosen)
		if q.Choice.Pick > 0 {
			q.Choice.Of = slices.DeleteFunc(slices.Clone(q.Choice.Of), func(o Option) bool { return slices.Contains(labels, o.Name()) })
			w.Life.Waiting = append(w.Life.Waiting, q)
		}
		return more
	})
}

func (w *Walk) cadrePrompt(q Question) Prompt {
	p := Prompt{Ask: "Which cadre do you join?", Numbered: true}
	if posting := w.Sheet.Posting(); posting != nil {
		p.Ask += " It would mean leaving the " + posting.Regiment + "."
	}
	for _, cadre := range q.Cadres {
		p.Answers = append(p.Answers, Answer{Label: cadre.Name()})
	}
	p.Answers = append(p.Answers, Answer{Label: noCadre})
	p.take = func(typed string) error {
		i, err := p.find(typed)
		if err != nil {
			return err
		}
		heading := Heading{Moment: answered, Of: q.From.Name, Chosen: []string{p.Answers[i].Label}}
		w.resolve(q, Scene{Heading: heading}, func() int {
			if i < len(q.Cadres) {
				err = w.Sheet.Career().Assign(q.Cadres[i].Regiment, q.Cadres[i].Detachment)
			}
			return 0
		})
		return err
	}
	return p
}
