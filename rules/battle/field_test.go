package battle_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/nomap"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// field is a battle under test, run by a gamemaster who commands both sides.
type field struct {
	*battle.Battle
	t *testing.T
}

// army gives a force of 'Mechs that serves in a regiment, or in none.
func army(t *testing.T, name, regimentName string, units int) battle.Entrant {
	t.Helper()
	var r regiment.Regiment
	if regimentName != "" {
		var err error
		if r, err = regiment.BuiltIn().Find(regimentName); err != nil {
			t.Fatal(err)
		}
	}
	f := &force.Force{Name: name}
	design := unit.Nearest("", unit.Mech, 50)
	for i := range units {
		if i%4 == 0 {
			f.Lances = append(f.Lances, force.Lance{Letter: string(rune('A' + i/4))})
		}
		lance := &f.Lances[i/4]
		lance.Units = append(lance.Units, force.Unit{Tag: force.Tag(fmt.Sprint(lance.Letter, i%4+1)), Name: design.Name(), Design: design})
	}
	e := fielded.Muster(1, f, r)
	e.Officer = character.Officer(nil, battle.Terms{}.Settings)
	return e
}

func fight(t *testing.T, terms battle.Terms, ruleSet battle.RuleSet, attacker, defender battle.Entrant, faces ...int) field {
	t.Helper()
	terms.Key, terms.Gamemaster = "battle", "gm"
	b, err := battle.New(terms, 0, ruleSet, []battle.Entrant{attacker}, []battle.Entrant{defender})
	if err != nil {
		t.Fatal(err)
	}
	b.Begin(moment(faces...))
	return field{b, t}
}

// skirmish is a battle with no map between Red, who attacks, and Blue.
func skirmish(t *testing.T, red string, reds int, blue string, blues int) field {
	t.Helper()
	return fight(t, battle.Terms{}, &nomap.Game{}, army(t, "Red", red, reds), army(t, "Blue", blue, blues))
}

func moment(faces ...int) battle.Moment {
	return battle.Moment{Now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), Dice: dicetest.Seeded(1, faces...)}
}

func (f field) gamemaster() rules.Viewer {
	return rules.Viewer{User: "gm", Gamemaster: true, Sides: []rules.SideID{f.SideID(regiment.Attacker), f.SideID(regiment.Defender)}}
}

func (f field) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f field) said(r *battle.Report, err error) string {
	f.t.Helper()
	f.must(err)
	var lines []string
	for _, line := range r.Lines {
		lines = append(lines, line.Words(rules.Names{}).String())
	}
	return strings.Join(lines, "\n")
}

func (f field) nextTurn(faces ...int) {
	f.t.Helper()
	f.said(f.NextTurn(nil, moment(faces...)))
}

func (f field) nextWindow(faces ...int) string {
	f.t.Helper()
	return f.said(f.Close(turn.ByGamemaster, moment(faces...)))
}

func (f field) give(o turn.Order) error {
	_, _, err := f.Orders().Give(f.gamemaster(), o, moment())
	return err
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func contains(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("want %q in:\n%s", want, text)
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil {
		t.Fatalf("accepted, and should be refused with %q", want)
	}
	contains(t, err.Error(), want)
}
