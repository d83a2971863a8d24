package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/term"
)

func (s *Session) prompt(ctx context.Context, in *os.File) (err error) {
	cooked, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, term.Restore(int(in.Fd()), cooked)) }()
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, s.Out}, "> ")
	terminal.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		completed, candidates := s.Console.Complete(ctx, line[:at])
		if len(candidates) > 1 {
			_, _ = fmt.Fprintln(terminal, strings.Join(candidates, "   ")) // a failure shows at the next read
		}
		return completed + line[at:], len(completed), true
	}
	s.Out = terminal
	if _, err := fmt.Fprintln(terminal, "Try /help. Tab completes, “as p1: /status” plays someone else, and Ctrl-D leaves."); err != nil {
		return err
	}
	for {
		if width, height, err := term.GetSize(int(in.Fd())); err == nil && width > 0 {
			_ = terminal.SetSize(width, height) // only the wrapping of long lines depends on it
		}
		line, err := terminal.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := s.print(s.Console.Play(ctx, line)); err != nil {
			return err
		}
	}
}

// Complete extends a line as far as it can go without guessing, and lists what could come next.
func (c *Console) Complete(ctx context.Context, line string) (completed string, candidates []string) {
	who, text := cutSpeaker(line)
	word := text[strings.LastIndex(text, " ")+1:]
	if !strings.HasPrefix(text, "/") {
		return extend(line, text, " ", []string{"!dice", "!clock", "!click", "!select", "!submit", "!thread", "!complete"})
	}
	node, rest := c.cutCommand(strings.TrimSuffix(text, word))
	if len(node.Subcommands) > 0 {
		return extend(line, strings.TrimPrefix(word, "/"), " ", subcommandNames(node))
	}
	unused := slices.DeleteFunc(optionNames(node), func(name string) bool { return strings.Contains(" "+rest, " "+name) })
	completed, candidates = extend(line, word, "", unused)
	if len(candidates) > 0 && strings.Count(rest, `"`)%2 == 0 {
		return completed, candidates
	}
	fields, _ := cutFields(node, rest+word)
	candidates = c.suggest(ctx, who, text)
	if len(candidates) != 1 || len(fields) == 0 {
		return line, candidates
	}
	value := candidates[0]
	if strings.ContainsAny(value, ` :"`) {
		value = strconv.Quote(value)
	}
	return line[:len(line)-fields[len(fields)-1].start] + value + " ", candidates
}

// extend adds to the line what all the words beginning as typed have in common.
func extend(line, typed, ending string, words []string) (string, []string) {
	words = slices.DeleteFunc(words, func(word string) bool { return !strings.HasPrefix(word, typed) })
	if len(words) == 0 {
		return line, nil
	}
	common := words[0] + ending
	for _, word := range words[1:] {
		for !strings.HasPrefix(word, common) {
			common = common[:len(common)-1]
		}
	}
	return line + common[len(typed):], words
}
