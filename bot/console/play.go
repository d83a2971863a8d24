package console

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"
	"time"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/typed"
	"adjutant/store"
)

const (
	defaultUser                    = "gm"
	defaultChannel store.ChannelID = "100"
	directMessage  store.ChannelID = "dm"
)

// speaker is who types a line, and where.
type speaker struct {
	user    string
	channel store.ChannelID
}

func person(name string) game.Person { return game.Person{ID: rules.UserID(name), Name: name} }

var speakerPrefix = regexp.MustCompile(`^as +@?([^\s:]+)(?: +in +([^\s:]+))? *: *`)

func cutSpeaker(line string) (speaker, string) {
	m := speakerPrefix.FindStringSubmatch(line)
	if m == nil {
		return speaker{defaultUser, defaultChannel}, line
	}
	return speaker{m[1], cmp.Or(store.ChannelID(m[2]), defaultChannel)}, line[len(m[0]):]
}

// Play carries out one line, and returns the replies and posts that it causes.
// A refusal is among those. Its error means that the console cannot go on.
func (c *Console) Play(ctx context.Context, line string) ([]Output, error) {
	c.line++
	who, text := cutSpeaker(strings.TrimSpace(line))
	outputs, err := c.play(ctx, who, text)
	if refusal, refused := errors.AsType[rules.Refusal](err); refused {
		c.entered = nil
		return append(outputs,
			Output{Line: c.line, User: who.user, Channel: who.channel, Private: true, Refused: true, Text: refusal.Error()}), nil
	}
	return outputs, err
}

func (c *Console) play(ctx context.Context, who speaker, text string) ([]Output, error) {
	word, argument, _ := strings.Cut(text, " ")
	argument = strings.TrimSpace(argument)
	switch {
	case text == "" || strings.HasPrefix(text, "#"):
		return nil, nil
	case strings.HasPrefix(text, "/"):
		request, err := c.parse(text)
		if err != nil {
			return nil, err
		}
		return c.send(ctx, who, request, nil)
	case word == "!dice":
		return nil, c.enterDice(argument)
	case word == "!clock":
		return c.moveClock(ctx, argument)
	case word == "!click":
		return c.click(ctx, who, strings.Trim(argument, `"`))
	case word == "!select":
		return c.pick(ctx, who, argument)
	case word == "!submit":
		return c.submit(ctx, who, argument)
	case word == "!thread":
		return nil, c.makeThread(strings.Fields(argument))
	case word == "!restart":
		return nil, c.start(ctx)
	case word == "!complete":
		suggestions := c.suggest(ctx, who, argument)
		return []Output{{Line: c.line, User: who.user, Channel: who.channel, Private: true, Text: strings.Join(suggestions, "\n")}}, nil
	}
	return nil, rules.Refuse("A line is a command such as /help, or begins with !dice, !clock, !click, !select, !submit, " +
		"!thread, !restart or !complete. Put “as p1:” first to be someone else.")
}

func (c *Console) enterDice(faces string) error {
	for _, word := range typed.Words(faces) {
		face, err := typed.Whole(word)
		if err != nil || face < 1 {
			return rules.Refuse("!dice takes the faces of the next command's dice, as in !dice 6 6 3.")
		}
		c.entered = append(c.entered, face)
	}
	return nil
}

func (c *Console) moveClock(ctx context.Context, by string) ([]Output, error) {
	const farthest = 100 * 365 * 24 * time.Hour
	span, err := typed.Duration(by)
	if err != nil || span > farthest-c.ahead {
		return nil, rules.Refuse("!clock moves time forward, as in !clock +36h, +90m, +3d or +2w, by 100 years at most.")
	}
	c.ahead += span
	entered := c.entered
	c.entered = nil
	return c.runDue(ctx, entered)
}

type thread struct {
	parent  store.ChannelID
	private bool
}

func (c *Console) makeThread(words []string) error {
	private := len(words) == 4 && words[3] == "private"
	if len(words) != 3 && !private || words[1] != "under" || words[0] == words[2] {
		return rules.Refuse("Write it as !thread 101 under 100, or !thread 101 under 100 private.")
	}
	c.threads[store.ChannelID(words[0])] = thread{parent: store.ChannelID(words[2]), private: private}
	return nil
}
