package characters

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/character"
	"adjutant/rules/lifepath"
	"adjutant/rules/names"
	"adjutant/rules/words"
)

// lifePathNext is public so that the log tells everyone of a step that is no secret. Its questions are the asker's alone.
func lifePathNext() *slash.Command {
	c := slash.NewOrder("next", "Create a character step by step, or answer a waiting Life Path choice", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	answer := c.Text("answer", "Your answer, if you would rather type than press", slash.ReasonLength).CompletedBy(completeLifeAnswer(who))
	waive := c.Flag("waive", "Gamemaster: set the entry rules aside")
	step := c.Number("step", "", 1, 1<<31-1).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		if answer.Given(call) {
			answered, err := personnel.AnswerLife(call.Session, s.ID, step.Get(call), answer.Get(call), waive.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			return answerReply(call, s, answered)
		}
		reply := slash.Reply{Title: s.Value.Name, Private: true}
		err = askNext(call, &reply, s, personnel.LifeStep{}, waive.Get(call))
		return reply, err
	})
}

// answerReply tells what came of an answer, and asks the next question. The questions are private, so the group's news is posted.
func answerReply(call *slash.Call, s *game.CharacterSheet, answered personnel.LifeAnswer) (slash.Reply, error) {
	reply := slash.Reply{Title: s.Value.Name, Lines: sceneLines(call, answered.Scenes), Private: true}
	news := slash.Reply{Title: s.Value.Name, Lines: sceneLines(call, answered.News)}
	if answered.Finished != nil {
		news = introduction(answered.Finished, answered.Lived)
		reply.Add(words.Plain("%s is finished. ", s.Value.Name).Code("/character show").Plain(" has the sheet."))
	}
	if len(news.Lines) > 0 {
		if err := call.Post(call.Request.Channel, news); err != nil {
			return reply, err
		}
	}
	if answered.AsksMore {
		err := askNext(call, &reply, s, answered.LifeStep, false) // a waiver is for one answer
		return reply, err
	}
	reply.Add(words.Plain("Nothing more is waiting."))
	reply.Footer = cards.HouseFooter(call, answered.House...)
	return reply, nil
}

// pointsKey keeps the points that a question offers from being taken for a bonus.
func pointsKey(life *lifepath.Life) string {
	switch {
	case len(life.Waiting) == 0 || len(life.Waiting[0].Cadres) > 0:
		return ""
	case life.Creation == nil && life.Waiting[0].From.Chapter == 0 && len(life.Waiting[0].Choice.Of) > 0:
		return "" // the free trait
	case life.Creation != nil:
		return "Skills gather points: 1 makes a bonus of +0, 3 make +1, 7 make +2 and 13 make +3."
	}
	return "A skill's figure is points, which become XP toward it."
}

// introduction presents a character whose creation has just ended.
func introduction(c *character.Character, life *lifepath.Life) slash.Reply {
	reply := slash.Reply{Title: fmt.Sprintf("%s, %d, of the %s", c.Name, c.Age(), c.Affiliation)}
	for _, chapter := range life.Chapters {
		line := words.Bold("%s", chapter.Path)
		for _, memory := range chapter.Events {
			line = line.Plain(": %s", memory.Title)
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
	reply.AddField("Traits", lifeSeries(c.TraitLines())...)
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

// askNext adds the prompt that is due, and the footer, to a reply that has told of the step before.
func askNext(call *slash.Call, reply *slash.Reply, s *game.CharacterSheet, before personnel.LifeStep, waive bool) error {
	prompt, figures, err := personnel.LifePrompt(call.Session, s.ID, waive)
	if err != nil {
		return err
	}
	// The event need not be told twice in one message.
	if slices.ContainsFunc(before.Scenes, func(scene lifepath.Scene) bool { return scene.Text == prompt.Text }) {
		prompt.Text = ""
	}
	if prompt.Opening {
		prompt.Text += " Stop whenever you like: /lifepath next picks up from there."
	}
	addPrompt(reply, s, prompt, waive)
	if err := addEdgeOffer(call, reply, s); err != nil {
		return err
	}
	life, err := game.ViewLife(call.Session, s)
	reply.Footer = strings.TrimSpace(pointsKey(life) + " " + cards.HouseFooter(call, slices.Concat(before.House, figures)...))
	return err
}

// addPrompt writes a prompt out, with a button for each answer that fits.
func addPrompt(reply *slash.Reply, s *game.CharacterSheet, prompt lifepath.Prompt, waive bool) {
	const mostButtons = 24 // which leaves room for Spend Edge
	var lines []words.Text
	if prompt.Text != "" {
		lines = words.Lines(strings.Split(prompt.Text, "\n")...)
	}
	lines = append(lines, words.Bold("%s", prompt.Ask))
	for i, answer := range prompt.Answers {
		if prompt.Numbered {
			lines = append(lines, append(words.Plain("%d. ", i+1), answerLine(answer)...))
		}
		if i < mostButtons {
			press := lifeButton(answer.Label, "lifepath next", s).With("answer", answer.Label).With("step", strconv.Itoa(prompt.Step))
			if waive {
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
		s, err := game.FindCharacter(call.Session, who.Get(call))
		if err != nil {
			return nil, err
		}
		prompt, _, err := personnel.LifePrompt(call.Session, s.ID, false)
		labels := make([]string, len(prompt.Answers))
		for i, answer := range prompt.Answers {
			labels[i] = answer.Label
		}
		return names.Among("", labels).Suggest(typed, slash.MaxSuggestions), err
	}
}

// lifePathOwed lists the questions that wait for the asker's characters.
func lifePathOwed(call *slash.Call, owed *slash.Dues) error {
	own, err := game.OwnCharactersInPlay(call.Session)
	if err != nil {
		return err
	}
	for _, s := range own {
		life, err := game.ViewLife(call.Session, s)
		if err != nil {
			return err
		}
		if err := offerEdge(call, owed, s, life); err != nil {
			return err
		}
		if !life.Asks() {
			continue
		}
		prompt, _, err := personnel.LifePrompt(call.Session, s.ID, false)
		if err != nil {
			return err
		}
		if name := s.Value.Name; life.Creation != nil {
			owed.Owe(words.Plain("%s is still being created. %s", name, prompt.Ask), lifeButton("Continue "+name, "lifepath next", s))
		} else {
			owed.Owe(words.Plain("%s, %s. %s", name, prompt.Heading, prompt.Ask), lifeButton("Choose for "+name, "lifepath next", s))
		}
	}
	return nil
}
