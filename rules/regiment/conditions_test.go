package regiment_test

import (
	"strings"
	"testing"

	"adjutant/rules/regiment"
)

func TestTypedConditions(t *testing.T) {
	for _, c := range []struct{ before, typed, want string }{
		{"", "night, urban, enemy capellan", "urban, night, enemy capellan"},
		{"", "NIGHT City vs Liao", "urban, night, enemy capellan"},
		{"", "terrain:urban; light=dawn; gravity: low", "urban, dusk, low gravity"},
		{"", "enemy is loyal to Katherine", "enemy katherine"},
		{"", "enemy Capellan terrorists", "enemy terrorists"},
		{"", "defender capellan", "attacker enemy capellan"},
		{"", "defender is Kurita", "attacker enemy combine"},
		{"", "defender enemy capellan", "defender enemy capellan"},
		{"", "defender's enemy is capellan", "defender enemy capellan"},
		{"", "capellan allies", "ally capellan"},
		{"", "attacker no artillery, air grounded", "air grounded, attacker no artillery"},
		{"", "attacker night", "night"},
		{"", "region:Capellan March", "region Capellan March"},
		{"", "night world: New Avalon region=Crucis March", "night, world New Avalon, region Crucis March"},
		{"", "in the Valexa PDZ, on nanking", "world Nanking, region Valexa PDZ"},
		{"", "Capellan March", "region Capellan March"},
		{"", "night gravity: 0.8", "night, low gravity"},
		{"", ".95 G", "low gravity"},
		{"low gravity", "gravity 1.0g", ""},
		{"urban, heavy snow", "jungle, heavy rain", ""},
		{"", "air cover: none; artillery cover: none", "no air cover, no artillery"},
		{"", " , ;", ""},
		{"night, urban", "not night", "urban"},
		{"night, urban", "dusk", "urban, dusk"},
		{"night, urban", "day, woods", ""},
		{"enemy capellan", "enemy combine", "enemy combine"},
		{"no artillery", "defender has artillery", "attacker no artillery"},
		{"no hidden units", "hidden units allowed", ""},
		{"ice, world Kathil", "world none", "ice"},
		{"ice, world Kathil", "none", ""},
	} {
		before := must(regiment.Conditions{}.With(c.before))
		got, err := before.With(c.typed)
		if err != nil || got.String() != c.want {
			t.Errorf("%q then %q gives %q, %v; want %q", c.before, c.typed, got, err, c.want)
		}
		if before.String() != must(regiment.Conditions{}.With(c.before)).String() {
			t.Errorf("%q changed the conditions it was added to", c.typed)
		}
	}
}

func TestConditionsThatAreRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"night, nihgt":                     "“nihgt” is not a condition. Use urban, night",
		"enemy":                            "is not a condition",
		"outnumbered":                      "is not a condition",
		"world " + strings.Repeat("x", 61): "at most 60 characters",
		strings.Repeat("night,", 200):      "at most 1000 characters",
	} {
		if _, err := (regiment.Conditions{}).With(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gives %v, want %q", typed, err, want)
		}
	}
}

func FuzzConditionsReadBack(f *testing.F) {
	for _, words := range regiment.ConditionWords() {
		f.Add("defender " + words + ", world Kathil")
	}
	f.Fuzz(func(t *testing.T, typed string) {
		first, err := regiment.Conditions{}.With(typed)
		if err != nil {
			return
		}
		if again, err := (regiment.Conditions{}).With(first.String()); err != nil || again.String() != first.String() {
			t.Errorf("%q is shown as %q, which reads back as %q, %v", typed, first, again, err)
		}
	})
}
