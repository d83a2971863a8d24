package console_test

import (
	"log/slog"
	"slices"
	"strings"
	"testing"

	"adjutant/bot/console"
	"adjutant/store"
)

func newConsole(t testing.TB) *console.Console {
	t.Helper()
	db, err := store.Open(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	c, err := console.New(t.Context(), console.Config{Store: db, Seed: new(int64), Files: t.TempDir(), Uploads: t.TempDir(), Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestLines(t *testing.T) {
	c := newConsole(t)
	for _, step := range []struct{ line, want string }{
		{`/campaign start The Long  War date: 3 May 3063`, "The Long War begins\nIt is 3 May 3063"},
		{`/campaign settings name:"a \"b\" c:d"`, `a "b" c:d`},
		{`/campaign settings name:“Curly Quotes”`, "of Curly Quotes changed"},
		{`as p1 in 100: /ROLL 1d1 see: http://a/b`, "“see: http://a/b”"},
		{`/roll 2d6 too:gm`, "no option too:. It takes dice: to:"},
		{`/roll to:gm to:blind`, "given twice"},
		{`/roll to:nobody`, "everyone, gm or blind"},
		{`/campaign advance months:many`, "whole number from 1 to 120"},
		{`/campaign delete confirmed:true`, "takes no options"},
		{`/campaign start`, "needs name:"},
		{`/campaign`, "goes on with start, show"},
		{`/fly`, "no command /fly"},
		{`roll`, "A line is a command"},
		{`!clock -1h`, "moves time forward"},
		{`!click Fly`, "sees no button"},
	} {
		outputs, err := c.Play(t.Context(), step.line)
		if err != nil || len(outputs) == 0 || !strings.Contains(outputs[0].Text, step.want) {
			t.Errorf("%s: got %+v, %v; want %q", step.line, outputs, err, step.want)
		}
	}
}

func TestTabCompletion(t *testing.T) {
	c := newConsole(t)
	for typed, want := range map[string]string{
		"/camp":                         "/campaign ",
		"as p1: /campaign sch":          "as p1: /campaign schedule ",
		"/campaign advance pre":         "/campaign advance preview:",
		"/roll to:b":                    "/roll to:blind ",
		"/regiment show regiment:1 cet": `/regiment show regiment:"1st Ceti Hussars" `,
		"!th":                           "!thread ",
	} {
		if got, _ := c.Complete(t.Context(), typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
	if _, candidates := c.Complete(t.Context(), "/roll "); !slices.Equal(candidates, []string{"dice:", "to:"}) {
		t.Errorf("got %q", candidates)
	}
}

// FuzzLine holds that no line stops the console or meets a fault in the bot.
func FuzzLine(f *testing.F) {
	for _, seed := range []string{`as p1 in 2: /roll 2d6 to:gm`, `/campaign start name:"a\"b" date:3062`, "!clock +1w2d3h", "!dice 1,2", `!complete /help "ca`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		if strings.Contains(line, "file") || strings.Contains(line, "import") || strings.Contains(line, "board") {
			return // a made-up path could name any file on the machine
		}
		c := newConsole(t)
		c.Complete(t.Context(), line)
		for _, typed := range []string{"/campaign start name:Border", line} {
			outputs, err := c.Play(t.Context(), typed)
			if err != nil || len(outputs) > 0 && strings.HasPrefix(outputs[0].Text, "Something went wrong") {
				t.Fatalf("%q: %+v, %v", typed, outputs, err)
			}
		}
	})
}
