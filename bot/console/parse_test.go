package console

import (
	"errors"
	"log/slog"
	"strconv"
	"testing"

	"adjutant/commands"
	"adjutant/rules"
)

// FuzzFields holds that options are refused or read, and that what was read comes back the same once quoted.
// It needs no database, so it tries far more lines than FuzzLine.
func FuzzFields(f *testing.F) {
	for _, seed := range []string{`Border War date: 3 May 3063`, `name:"a\"b" date:“March 3062”`, `name: date:x see http://a`} {
		f.Add(seed)
	}
	start := commands.NewDispatcher(commands.World{Log: slog.New(slog.DiscardHandler)}).Tree().Find("campaign start")
	f.Fuzz(func(t *testing.T, line string) {
		fields, err := cutFields(start, line)
		if err != nil && !errors.As(err, new(rules.Refusal)) {
			t.Fatal(err)
		}
		for _, read := range fields {
			again, err := cutFields(start, read.option.Name+":"+strconv.Quote(read.value))
			if err != nil || len(again) != 1 || again[0].value != read.value {
				t.Fatalf("%q gave %q, and quoted gives %+v, %v", line, read.value, again, err)
			}
		}
	})
}
