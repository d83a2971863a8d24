package console

import (
	"bufio"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"adjutant/rules"
)

//go:embed demo.txt
var demo string

//go:embed training.csv
var demoFiles embed.FS

// maxLine is the longest line of input, in bytes.
const maxLine = 1 << 20

// ErrRefused means that piped input ran to its end, and some line of it was refused.
var ErrRefused = errors.New("a line was refused")

// Session connects a console to its input and output.
type Session struct {
	Console *Console
	In      io.Reader
	Out     io.Writer
	JSON    bool
	// Demo plays a short campaign before any input is read.
	Demo bool

	refused bool
}

// Run plays the input to its end. A terminal gets a prompt, history and completion.
func (s *Session) Run(ctx context.Context) error {
	if err := s.print(s.Console.CatchUp(ctx)); err != nil {
		return err
	}
	if s.Demo {
		if err := s.playDemo(ctx); err != nil {
			return err
		}
	}
	if in, ok := s.In.(*os.File); ok && term.IsTerminal(int(in.Fd())) {
		return s.prompt(ctx, in)
	}
	lines := bufio.NewScanner(s.In)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		if err := s.print(s.Console.Play(ctx, rules.Text(lines.Bytes()))); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than %d bytes", s.Console.line+1, maxLine)
	}
	if lines.Err() == nil && s.refused {
		return ErrRefused
	}
	return lines.Err()
}

func (s *Session) playDemo(ctx context.Context) error {
	s.Console.packed = demoFiles
	defer func() { s.Console.packed = nil }()
	for line := range strings.Lines(demo) {
		line = strings.TrimSpace(line)
		if line != "" && !s.JSON {
			if _, err := fmt.Fprintln(s.Out, ">", line); err != nil {
				return err
			}
		}
		if err := s.print(s.Console.Play(ctx, line)); err != nil {
			return err
		}
	}
	s.Console.line = 0
	return nil
}

func (s *Session) print(outputs []Output, failure error) error {
	for _, output := range outputs {
		write := output.writeText
		if s.JSON {
			write = output.writeJSON
		}
		if err := write(s.Out); err != nil {
			return err
		}
		s.refused = s.refused || output.Refused
	}
	return failure
}
