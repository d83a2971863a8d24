package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules/character"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
)

func lifePathNext() *Command {
	c := newOrder("next", "Create a character step by step, or answer a waiting Life Path choice", visitors)
	who := c.character("Who (default: yours)")
	answer := c.text("answer", "Your answer, if you would rather type than press", reasonLength).completedBy(completeLifeAnswer(who))
	waive := c.flag("waive", "Gamemaster: set the entry rules aside")
	step := c.number("step", "", 1, 1<<31-1).hidden()
	return c.does(func(o *order) (Reply, error) {
		w, err := ownLifeWalk(o, who, waive.get(o))
		if err != nil {
			return Reply{}, err
		}
		reply := Reply{Title: w.Sheet.Name, Private: true}
		if answer.given(o) {
			if reply.Lines, err = w.answer(o, step.get(o), answer.get(o)); err != nil {
				return reply, err
			}
			// A waiver is for one answer.
			w.Waive = false
		}
		prompt, err := w.Prompt()
		switch {
		case err == nil && (!answer.given(o) || w.Life.Creation != nil || len(w.Life.Waiting) > 0):
			w.ask(&reply, prompt)
		case answer.given(o):
			reply.add(plain("Nothing more is waiting."))
		default:
			return reply, err
		}
		reply.Footer = strings.TrimSpace(w.pointsKey() + " " + houseFooter(o, w.Sheet.House...))
		return reply, nil
	})
}

// pointsKey keeps the points that a question offers from being taken for a bonus.
func (w *lifeWalk) pointsKey() string {
	switch {
	case len(w.Life.Waiting) == 0 || len(w.Life.Waiting[0].Cadres) > 0:
		return ""
	case w.Life.Creation != nil:
		return "Skills gather points: 1 makes a bonus of +0, 3 make +1, 7 make +2 and 13 make +3."
	}
	return "A skill's figure is points, which become XP toward it."
}

// answer takes an answer, and returns what came of it. The questions are private, so the group is told the news separately.
func (w *lifeWalk) answer(o *order, step int, typed string) ([]Text, error) {
	wasCreating := w.Life.Creation != nil
	if err := w.Answer(step, typed); err != nil {
		return nil, err
	}
	lines, summary, news := w.told(o.campaign.Viewer(w.Sheet.Player)), "creation: "+typed, Reply{Title: w.Sheet.Name}
	switch {
	case w.Life.Creation != nil:
	case wasCreating:
		summary, news = "creation finished", w.finished(o)
		lines = append(lines, plain("%s is finished. ", w.Sheet.Name).code("/character show").plain(" has the sheet."))
	case slices.ContainsFunc(w.Scenes, func(s lifepath.Scene) bool { return !s.Routine }):
		news.Lines = w.told(o.everyone())
	}
	if err := w.record(o, summary, false); err != nil || len(news.Lines) == 0 {
		return lines, err
	}
	return lines, o.post(o.request.Channel, news)
}

// finished introduces a character whose creation has just ended.
func (w *lifeWalk) finished(o *order) Reply {
	c := w.Sheet.SeenBy(o.everyone())
	reply := Reply{Title: fmt.Sprintf("%s, %d, of the %s", c.Name, c.Age(), c.Affiliation)}
	for _, chapter := range w.Life.Chapters {
		line := bold("%s", chapter.Path)
		for _, memory := range chapter.Events {
			if memory.Secrecy == character.Open {
				line = line.plain(": %s", memory.Title)
			}
		}
		reply.add(line)
	}
	reply.add(code("/lifepath history").plain(" tells the whole story."))
	var attributes []string
	for _, a := range character.Attributes() {
		attributes = append(attributes, fmt.Sprintf("%s %d", a, c.Value(a)))
	}
	reply.field("Attributes", lifeSeries(attributes)...)
	reply.field("Skills", lifeSeries(c.Skills)...)
	reply.field("Traits", lifeSeries(c.Traits)...)
	return reply
}

func lifeSeries[T any](items []T) []Text {
	if len(items) == 0 {
		return nil
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return plainLines(strings.Join(texts, ", "))
}

// ask adds a prompt, with a button for each answer that fits.
func (w *lifeWalk) ask(reply *Reply, prompt lifepath.Prompt) {
	const mostButtons = 25
	var lines []Text
	// The event need not be told twice in one message.
	if told := slices.ContainsFunc(w.Scenes, func(s lifepath.Scene) bool { return s.Text == prompt.Text }); prompt.Text != "" && !told {
		lines = plainLines(strings.Split(prompt.Text, "\n")...)
	}
	lines = append(lines, bold("%s", prompt.Ask))
	for i, answer := range prompt.Answers {
		if prompt.Numbered {
			lines = append(lines, append(plain("%d. ", i+1), answerLine(answer)...))
		}
		if i < mostButtons {
			press := w.button(answer.Label, "lifepath next").with("answer", answer.Label).with("step", strconv.Itoa(prompt.Step))
			if w.Waive {
				press = press.with("waive", "true")
			}
			reply.Buttons = append(reply.Buttons, press)
		}
	}
	if prompt.Example != "" {
		lines = append(lines, plain("Or type your own: ").code("/lifepath next answer:%s", prompt.Example))
	} else if len(prompt.Answers) > mostButtons {
		lines = append(lines, plain("For one with no button, type its number: ").code("/lifepath next answer:%d", mostButtons+1))
	}
	reply.field(prompt.Heading, lines...)
	var closed []Text
	for _, c := range prompt.Closed {
		closed = append(closed, plain("%s: %s.", strings.Join(c.Names, ", "), c.Reason))
	}
	reply.field("Closed", closed...)
}

func completeLifeAnswer(who option[string]) completer {
	return func(o *order, typed string) ([]string, error) {
		w, err := ownLifeWalk(o, who, false)
		if err != nil {
			return nil, err
		}
		prompt, err := w.Prompt()
		labels := make([]string, len(prompt.Answers))
		for i, answer := range prompt.Answers {
			labels[i] = answer.Label
		}
		return names.Among("", labels).Suggest(typed, maxSuggestions), err
	}
}
