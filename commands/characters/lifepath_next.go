package characters

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/character"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

func lifePathNext() *slash.Command {
	c := slash.NewOrder("next", "Create a character step by step, or answer a waiting Life Path choice", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	answer := c.Text("answer", "Your answer, if you would rather type than press", slash.ReasonLength).CompletedBy(completeLifeAnswer(who))
	waive := c.Flag("waive", "Gamemaster: set the entry rules aside")
	step := c.Number("step", "", 1, 1<<31-1).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		w, err := ownLifeWalk(call, who, waive.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: w.Sheet.Name, Private: true}
		if answer.Given(call) {
			if reply.Lines, err = w.answer(call, step.Get(call), answer.Get(call)); err != nil {
				return reply, err
			}
			// A waiver is for one answer.
			w.Waive = false
		}
		prompt, err := w.Prompt()
		switch {
		case err == nil && (!answer.Given(call) || w.Life.Creation != nil || len(w.Life.Waiting) > 0):
			w.ask(&reply, prompt)
		case answer.Given(call):
			reply.Add(words.Plain("Nothing more is waiting."))
		default:
			return reply, err
		}
		reply.Footer = strings.TrimSpace(w.pointsKey() + " " + cards.HouseFooter(call, w.Sheet.House...))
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
func (w *lifeWalk) answer(call *slash.Call, step int, typed string) ([]words.Text, error) {
	wasCreating := w.Life.Creation != nil
	if err := w.Answer(step, typed); err != nil {
		return nil, err
	}
	lines, summary, news := w.told(call.Campaign.Viewer(w.Sheet.Player)), "creation: "+typed, slash.Reply{Title: w.Sheet.Name}
	switch {
	case w.Life.Creation != nil:
	case wasCreating:
		summary, news = "creation finished", w.finished(call)
		lines = append(lines, words.Plain("%s is finished. ", w.Sheet.Name).Code("/character show").Plain(" has the sheet."))
	case slices.ContainsFunc(w.Scenes, func(s lifepath.Scene) bool { return !s.Routine }):
		news.Lines = w.told(call.Everyone())
	}
	if err := w.record(call, summary, false); err != nil || len(news.Lines) == 0 {
		return lines, err
	}
	return lines, call.Post(call.Request.Channel, news)
}

// finished introduces a character whose creation has just ended.
func (w *lifeWalk) finished(call *slash.Call) slash.Reply {
	c := w.Sheet.SeenBy(call.Everyone())
	reply := slash.Reply{Title: fmt.Sprintf("%s, %d, of the %s", c.Name, c.Age(), c.Affiliation)}
	for _, chapter := range w.Life.Chapters {
		line := words.Bold("%s", chapter.Path)
		for _, memory := range chapter.Events {
			if memory.Secrecy == character.Open {
				line = line.Plain(": %s", memory.Title)
			}
		}
		reply.Add(line)
	}
	reply.Add(words.Code("/lifepath history").Plain(" tells the whole story."))
	var attributes []string
	for _, a := range character.Attributes() {
		attributes = append(attributes, fmt.Sprintf("%s %d", a, c.Value(a)))
	}
	reply.AddField("Attributes", lifeSeries(attributes)...)
	reply.AddField("Skills", lifeSeries(c.Skills)...)
	reply.AddField("Traits", lifeSeries(c.Traits)...)
	return reply
}

func lifeSeries[T any](items []T) []words.Text {
	if len(items) == 0 {
		return nil
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return words.Lines(strings.Join(texts, ", "))
}

// ask adds a prompt, with a button for each answer that fits.
func (w *lifeWalk) ask(reply *slash.Reply, prompt lifepath.Prompt) {
	const mostButtons = 25
	var lines []words.Text
	// The event need not be told twice in one message.
	if told := slices.ContainsFunc(w.Scenes, func(s lifepath.Scene) bool { return s.Text == prompt.Text }); prompt.Text != "" && !told {
		lines = words.Lines(strings.Split(prompt.Text, "\n")...)
	}
	lines = append(lines, words.Bold("%s", prompt.Ask))
	for i, answer := range prompt.Answers {
		if prompt.Numbered {
			lines = append(lines, append(words.Plain("%d. ", i+1), answerLine(answer)...))
		}
		if i < mostButtons {
			press := w.button(answer.Label, "lifepath next").With("answer", answer.Label).With("step", strconv.Itoa(prompt.Step))
			if w.Waive {
				press = press.With("waive", "true")
			}
			reply.Buttons = append(reply.Buttons, press)
		}
	}
	if prompt.Example != "" {
		lines = append(lines, words.Plain("Or type your own: ").Code("/lifepath next answer:%s", prompt.Example))
	} else if len(prompt.Answers) > mostButtons {
		lines = append(lines, words.Plain("For one with no button, type its number: ").Code("/lifepath next answer:%d", mostButtons+1))
	}
	reply.AddField(prompt.Heading, lines...)
	var closed []words.Text
	for _, c := range prompt.Closed {
		closed = append(closed, words.Plain("%s: %s.", strings.Join(c.Names, ", "), c.Reason))
	}
	reply.AddField("Closed", closed...)
}

func completeLifeAnswer(who slash.Input[string]) slash.Completer {
	return func(call *slash.Call, typed string) ([]string, error) {
		w, err := ownLifeWalk(call, who, false)
		if err != nil {
			return nil, err
		}
		prompt, err := w.Prompt()
		labels := make([]string, len(prompt.Answers))
		for i, answer := range prompt.Answers {
			labels[i] = answer.Label
		}
		return names.Among("", labels).Suggest(typed, slash.MaxSuggestions), err
	}
}
