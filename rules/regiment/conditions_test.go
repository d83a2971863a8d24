package regiment_test

import (
	"encoding/json"
	"strings"
	"testing"

	"adjutant/rules/regiment"
)

func TestTypedConditions(t *testing.T) {
	for _, c := range []struct{ before, typed, want string }{
		{"", "night, urban, enemy capellan", "urban, night, enemy capellan"},
		{"", "NIGHT City vs Liao", "urban, night, enemy capellan"},
		{"", "terrain:urban; light=dawn; gravity: low", "urban, dusk, low gravity 0.8"},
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
		{"", "night gravity: 0.8", "night, low gravity 0.8"},
		{"", ".95 G", "low gravity 0.95"},
		{"low gravity", "gravity 1.0g", ""},
		{"urban, heavy snow", "jungle, heavy rain", "urban, wooded, heavy rain"},
		{"", "air cover: none; artillery cover: none", "no air cover, no artillery"},
		{"", " , ;", ""},
		{"night, urban", "not night", "urban"},
		{"night, urban", "dusk", "urban, dusk"},
		{"night, urban", "day, rural", ""},
		{"enemy capellan", "enemy combine", "enemy capellan, enemy combine"},
		{"", "enemy capellan, enemy clan, urban, river", "urban, enemy capellan"},
		{"", "region Valexa PDZ, region Capellan March", "region Valexa PDZ, region Capellan March"},
		{"region Valexa PDZ, region Capellan March", "not region valexa pdz", "region Capellan March"},
		{"", "Raining and foggy with a strong gale from the NE", "moderate rain, light fog, strong gale, wind from the northeast"},
		{"", "thunderstorm, south wind, 1,25 g", "heavy rain, moderate gale, wind from the south, high gravity 1.25"},
		{"", "night, -45C", "night, -45 °C"},
		{"", "temperature: −35, wind from the west", "wind from the northwest, -35 °C"},
		{"", "72 degrees", "72 °C"},
		{"heavy snow, storm", "no rain, calm", "heavy snow"},
		{"heavy snow, heavy fog, hot", "clear", "60 °C"},
		{"light rain", "downpour", "downpour"},
		{"", "air cover, defender no air cover", "attacker air cover, defender no air cover"},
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
		"night, nihgt":                     "“nihgt” is not a condition. Use urban, wooded, night",
		"night, dusk":                      "“night” and “dusk” cannot both be so",
		"heavy rain, snow":                 "gives the rain or snow in two ways",
		"world Kathil, world Nanking":      "on one world",
		"gravity 0":                        "from 0.2 to 3",
		"400 C":                            "from -100 to 150",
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

func TestTheGamemasterOverrulesTheMap(t *testing.T) {
	town := []regiment.Fact{regiment.Urban}
	for typed, want := range map[string]bool{"": true, "night, woods": true, "not urban": false, "rural": false, "none, urban": true} {
		stated := must(regiment.Conditions{}.With(typed))
		before, after := stated.OnGround(town), must(regiment.Conditions{}.OnGround(town).With(typed))
		if before.Has(regiment.Urban) != want || after.Has(regiment.Urban) != want {
			t.Errorf("%q gives %q before the map and %q after it", typed, before, after)
		}
	}
	if moved := (regiment.Conditions{}).OnGround(town).OnGround(nil); moved.Has(regiment.Urban) {
		t.Error("the town stayed when the map changed")
	}
}

func TestConditionsStoredBeforeThereWasWeather(t *testing.T) {
	const stored = `{"attacker":["night","heavy-snow","low-gravity"],"defender":["night","heavy-snow","low-gravity"],"region":"Valexa PDZ"}`
	var c regiment.Conditions
	check(json.Unmarshal([]byte(stored), &c))
	if want := "night, heavy snow, low gravity 0.8, region Valexa PDZ"; c.String() != want {
		t.Errorf("got %q, want %q", c, want)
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
