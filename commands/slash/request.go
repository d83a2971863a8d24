package slash

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"adjutant/commands/game"
	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
	"adjutant/store"
)

// CampaignFor finds a channel's own campaign or, for a thread without one, its parent's.
func CampaignFor(tx *store.Tx, r Request) (*store.Campaign, error) {
	stored, err := tx.CampaignIn(r.Channel)
	if stored == nil && err == nil && r.Parent != "" {
		return tx.CampaignIn(r.Parent)
	}
	return stored, err
}

// Request is an order or a look-up, as it arrives from Discord or the console.
type Request struct {
	ID            store.RequestID
	User          game.Person
	ManagesServer bool
	Server        store.ServerID
	Channel       store.ChannelID
	// Parent is the channel that a thread or forum post belongs to.
	Parent store.ChannelID
	// PrivateThread is set in a thread that only those who were added to it can read.
	PrivateThread bool
	// CannotPost is set where the bot may answer commands but not post by itself.
	CannotPost bool
	// KeepAnswer is set where an answer can be lost on its way, so that one which matters is stored with
	// the order. Whoever sets it must heed Result.InOutbox, and otherwise call Answered or PostInstead.
	KeepAnswer bool

	// StartThread starts a public thread under Channel. It is nil where there can be none.
	StartThread func(ctx context.Context, name string) (store.ChannelID, error)
	// Thread is filled in for an order that has asked for one: see NeedsThread. It is empty if none could be started.
	Thread *store.ChannelID

	// Either Command, such as "force roll", with its Options; or the Button that was pressed.
	Command string
	Options map[string]Value
	Button  store.ButtonID
	// Picks are the places, from 0, of the entries picked, if the Button is a menu.
	Picks []string
	// Typed is what a form holds for each option, if the Button is a form that was submitted.
	Typed map[string]string
	// Repeatable is filled in for a Button that works any number of times.
	Repeatable bool

	// Dice are faces entered in the console, used before any die is rolled.
	Dice []int
}

// Value is what was given for an option. Numbers and flags come as Text.
type Value struct {
	Text   string      `json:"text,omitempty"`
	Person game.Person `json:"person,omitzero"`
	Upload *Upload     `json:"-"`

	file File
	// parsed is what the option's own parser made of the file.
	parsed any
}

// Upload is a file that has not been fetched yet.
type Upload struct {
	Name string
	Size int64
	Open func(context.Context) (io.ReadCloser, error)
}

// Check holds the options to their declarations, and returns them in a standard spelling.
func (c *Command) Check(given map[string]Value, fromButton bool) (map[string]Value, error) {
	checked := map[string]Value{}
	for _, o := range c.Declared {
		value, ok := given[o.Name]
		if !ok && o.Required {
			return nil, rules.Refuse("/%s needs %s: (%s).", c.Path, o.Name, strings.TrimSuffix(o.Summary, "."))
		}
		if !ok || o.buttonOnly && !fromButton {
			continue
		}
		var err error
		checked[o.Name], err = o.check(value)
		if err != nil {
			return nil, err
		}
	}
	if len(checked) < len(given) {
		return nil, rules.Refuse("/%s has changed, and no longer takes one of those options. Type it afresh.", c.Path)
	}
	return checked, nil
}

func (o *Option) check(v Value) (Value, error) {
	v.Text, v.Person.Name = o.tidy(v.Text), game.Tidy(v.Person.Name)
	var err error
	switch o.Type {
	case TextOption:
		v.Text, err = o.checkText(v.Text)
	case NumberOption:
		v.Text, err = o.checkNumber(v.Text)
	case AmountOption:
		v.Text, err = o.checkAmount(v.Text)
	case FlagOption:
		yes, unclear := typed.YesNo(v.Text)
		if unclear != nil {
			err = rules.Refuse("%s: takes true or false.", o.Name)
		}
		v.Text = strconv.FormatBool(yes)
	case PersonOption:
		if v.Person.ID == "" || v.Person.Bot {
			err = rules.Refuse("%s: takes a person in this server, and a bot will not do.", o.Name)
		}
	case FileOption:
		if v.Upload == nil {
			err = rules.Refuse("%s: takes an attached file.", o.Name)
		} else if v.Upload.Size > int64(o.Max) {
			err = o.tooLarge()
		}
	}
	return v, err
}

// tidy leaves at most one empty line between paragraphs, in an option that keeps its lines.
func (o *Option) tidy(text string) string {
	if !o.keepsLines {
		return game.Tidy(text)
	}
	var lines []string
	for line := range strings.Lines(text) {
		line = game.Tidy(line)
		if line != "" || len(lines) > 0 && lines[len(lines)-1] != "" {
			lines = append(lines, line)
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func (o *Option) checkNumber(text string) (string, error) {
	n, err := typed.Whole(text)
	if err != nil {
		return "", rules.Refuse("%s: takes a whole number from %d to %d. %v", o.Name, o.Min, o.Max, err)
	}
	return o.within(int64(n))
}

func (o *Option) checkAmount(text string) (string, error) {
	sum, err := typed.Amount(text)
	if err != nil {
		return "", rules.Refuse("%s: %v", o.Name, err)
	}
	return o.within(int64(sum))
}

func (o *Option) within(n int64) (string, error) {
	if n < int64(o.Min) || n > int64(o.Max) {
		return "", rules.Refuse("%s: takes a whole number from %d to %d.", o.Name, o.Min, o.Max)
	}
	return strconv.FormatInt(n, 10), nil
}

func (o *Option) checkText(text string) (string, error) {
	if len(o.Choices) > 0 {
		i := slices.IndexFunc(o.Choices, func(choice string) bool { return strings.EqualFold(choice, text) })
		if i < 0 {
			i = slices.IndexFunc(o.Choices, func(choice string) bool { return names.Same(choice, text) })
		}
		if i < 0 {
			return "", rules.Refuse("%s: takes %s.", o.Name, rules.OneOf(o.Choices))
		}
		return o.Choices[i], nil
	}
	if text == "" {
		return "", rules.Refuse("%s: is blank. Type something, or leave it out.", o.Name)
	}
	if utf8.RuneCountInString(text) > o.Max {
		return "", rules.Refuse("%s: is too long. It takes up to %d characters.", o.Name, o.Max)
	}
	return text, nil
}

func (o *Option) tooLarge() error {
	return rules.Refuse("That file is too large. The limit is %s.", ByteSize(o.Max))
}

// ByteSize writes a limit on a file, such as "32 MiB".
func ByteSize(n int) string {
	if n%(1<<20) == 0 {
		return fmt.Sprintf("%d MiB", n>>20)
	}
	return fmt.Sprintf("%d KiB", n>>10)
}

// Fetch downloads the request's files, which is too slow to do inside a transaction.
func (c *Command) Fetch(ctx context.Context, values map[string]Value) error {
	for _, o := range c.Declared {
		v := values[o.Name]
		if v.Upload == nil {
			continue
		}
		data, err := v.Upload.read(ctx, int64(o.Max)+1)
		if err != nil {
			return rules.Refuse("The file %s could not be read. Attach it again.", v.Upload.Name)
		}
		if len(data) > o.Max {
			return o.tooLarge()
		}
		v.file = File{Name: game.Tidy(v.Upload.Name), Data: data}
		if o.parse != nil {
			v.parsed, err = o.parse(v.file)
			if err != nil {
				return err
			}
		}
		values[o.Name] = v
	}
	return nil
}

// HasUpload reports whether a file comes with the request.
func (r Request) HasUpload() bool {
	for _, v := range r.Options {
		if v.Upload != nil {
			return true
		}
	}
	return false
}

func (u *Upload) read(ctx context.Context, limit int64) ([]byte, error) {
	body, err := u.Open(ctx)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	return io.ReadAll(io.LimitReader(body, limit))
}
