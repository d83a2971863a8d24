package regiment_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
)

// example is one line of testdata/clauses.txt.
type example struct {
	line             int
	given            []string
	question, answer string
}

// text returns what follows the key in the item that begins with it.
func (e example) text(key string) (string, bool) {
	for _, item := range e.given {
		if rest, ok := strings.CutPrefix(item+" ", key+" "); ok {
			return strings.TrimSpace(rest), true
		}
	}
	return "", false
}

func (e example) has(key string) bool {
	_, ok := e.text(key)
	return ok
}

func (e example) words(key string) string {
	text, _ := e.text(key)
	return text
}

func (e example) number(key string, fallback int) int {
	if text, ok := e.text(key); ok {
		return must(strconv.Atoi(text))
	}
	return fallback
}

func (e example) dice() dice.Roller {
	var faces []int
	for face := range strings.FieldsSeq(e.words("dice")) {
		faces = append(faces, must(strconv.Atoi(face)))
	}
	return dicetest.Seeded(1, faces...)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (e example) ask(r regiment.Regiment) string {
	switch word, _, _ := strings.Cut(e.question, " "); word {
	case "lance", "salvage", "column", "pilot":
		return e.askForce(r)
	case "traits", "XP", "check", "cost", "entry":
		return e.askCharacter(r)
	case "draw", "swaps", "ignores":
		return e.askCup(r)
	default:
		return e.askBattle(r)
	}
}

func (e example) holdsFor(r regiment.Regiment) bool {
	got := e.ask(r)
	return got == e.answer || e.question == "gamemaster" && strings.Contains(got, e.answer)
}

// examples reads the cases by regiment, and holds each heading to the data.
func examples(t *testing.T) map[string][]example {
	t.Helper()
	heading := regexp.MustCompile(`^== (.+) \((\w+), (\w+)\)$`)
	keys := regexp.MustCompile(`^(-|defending|leaves|graduates|cup together|cup command unit lost|(scenario|turn|units|infantry|reserve|entered|lost|just lost|` +
		`enemy units|enemy just lost|facing|beside|detachment|with|conditions|dice|months|follows|earns|gains|class|WIL|order) .+)$`)
	all, name := map[string][]example{}, ""
	for i, line := range strings.Split(string(must(os.ReadFile("testdata/clauses.txt"))), "\n") {
		if m := heading.FindStringSubmatch(line); m != nil {
			r, ok := regiment.BuiltIn().Named(m[1])
			if rating := m[2] == string(r.Rating) || m[2] == "Special" && r.Force.ColumnByDie; !ok || !rating || m[3] != string(r.Supply) {
				t.Errorf("line %d: the data has %q (%s, %s)", i+1, r.Name, r.Rating, r.Supply)
			}
			name = m[1]
		} else if line != "" && line[0] != '#' {
			parts := regexp.MustCompile(` +\| `).Split(line, -1)
			if len(parts) != 3 || slices.ContainsFunc(strings.Split(parts[0], "; "), func(item string) bool { return !keys.MatchString(item) }) {
				t.Fatalf("line %d cannot be read: %s", i+1, line)
			}
			all[name] = append(all[name], example{i + 1, strings.Split(parts[0], "; "), parts[1], parts[2]})
		}
	}
	return all
}

func TestClauses(t *testing.T) {
	for name, cases := range examples(t) {
		r, _ := regiment.BuiltIn().Named(name)
		for _, e := range cases {
			if !e.holdsFor(r) {
				t.Errorf("clauses.txt:%d: %s, %s: %s is %q, want %q", e.line, name, e.given, e.question, e.ask(r), e.answer)
			}
		}
	}
}

// A clause has a case in which it applies if some case fails without it, and one
// in which it does not if some case fails without each part of its condition.
func TestEveryClauseHasItsCases(t *testing.T) {
	cases := examples(t)
	for _, r := range regiment.BuiltIn().All() {
		for what, changed := range alterations(r) {
			if !slices.ContainsFunc(cases[r.Name], func(e example) bool { return !e.holdsFor(changed) }) {
				t.Errorf("%s: no case notices %s", r.Name, what)
			}
		}
	}
}

// alterations gives the regiment with one clause, or one part of one condition, taken away.
func alterations(r regiment.Regiment) map[string]regiment.Regiment {
	all := map[string]regiment.Regiment{}
	alter := func(what string, change func(*regiment.Regiment)) {
		changed := r
		changed.Character, changed.Battle, changed.Cup = slices.Clone(r.Character), slices.Clone(r.Battle), slices.Clone(r.Cup)
		change(&changed)
		if !slices.Equal(changed.Describe(), r.Describe()) {
			all[what] = changed
		}
	}
	alter("the loss of its lance type modifier", func(c *regiment.Regiment) { c.Force.LanceType = 0 })
	alter("the loss of its share", func(c *regiment.Regiment) { c.Force.Share = regiment.Share{} })
	alter("the loss of its once-a-lance column", func(c *regiment.Regiment) { c.Force.OnceALance = nil })
	alter("the loss of its column die", func(c *regiment.Regiment) { c.Force.ColumnByDie = false })
	alter("the loss of its experience modifier", func(c *regiment.Regiment) { c.Force.Experience = 0 })
	alter("the loss of its skill modifier", func(c *regiment.Regiment) { c.Force.Skill = 0 })
	for i, clause := range r.Character {
		alter(fmt.Sprintf("the loss of %q", clause), func(c *regiment.Regiment) { c.Character = slices.Delete(c.Character, i, i+1) })
		if clause.Tithe == nil { // no file can hold a tithe without a following
			alter(fmt.Sprintf("%q for everyone", clause), func(c *regiment.Regiment) { c.Character[i].Detachment, c.Character[i].Following = "", "" })
		}
		if clause.Check != nil {
			always := *clause.Check
			always.When = ""
			alter(fmt.Sprintf("%q in any circumstance", clause), func(c *regiment.Regiment) { c.Character[i].Check = &always })
		}
	}
	for i, clause := range r.Cup {
		alter(fmt.Sprintf("the loss of %q", clause), func(c *regiment.Regiment) { c.Cup = slices.Delete(c.Cup, i, i+1) })
		if clause.While != "" {
			alter(fmt.Sprintf("%q at all times", clause), func(c *regiment.Regiment) {
				// It goes first, since only the first roll that fits a draw is made.
				c.Cup[i].While = ""
				c.Cup[0], c.Cup[i] = c.Cup[i], c.Cup[0]
			})
		}
	}
	for i, clause := range r.Battle {
		alter(fmt.Sprintf("the loss of %q", clause), func(c *regiment.Regiment) { c.Battle = slices.Delete(c.Battle, i, i+1) })
		alter(fmt.Sprintf("%q for every detachment", clause), func(c *regiment.Regiment) { c.Battle[i].Detachment = "" })
		for n, looser := range loosenings(clause.When) {
			alter(fmt.Sprintf("%q without part %d of its condition", clause, n), func(c *regiment.Regiment) { c.Battle[i].When = looser })
		}
	}
	return all
}

func loosenings(when regiment.Condition) []regiment.Condition {
	var all []regiment.Condition
	loosen := func(change func(*regiment.Condition)) {
		looser := when
		change(&looser)
		all = append(all, looser)
	}
	loosen(func(c *regiment.Condition) { c.Role = "" })
	loosen(func(c *regiment.Condition) { c.Except = "" })
	loosen(func(c *regiment.Condition) { c.Any = nil })
	loosen(func(c *regiment.Condition) { c.In, c.Outside = "", "" })
	loosen(func(c *regiment.Condition) { c.Over, c.UpTo = 0, 0 })
	loosen(func(c *regiment.Condition) { c.Roll = regiment.RollRange{} })
	for i := range when.All {
		loosen(func(c *regiment.Condition) { c.All = slices.Delete(slices.Clone(c.All), i, i+1) })
	}
	for i := range when.None {
		loosen(func(c *regiment.Condition) { c.None = slices.Delete(slices.Clone(c.None), i, i+1) })
	}
	return all
}
