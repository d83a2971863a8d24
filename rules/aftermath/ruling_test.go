package aftermath_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

func TestWhatIsSalvaged(t *testing.T) {
	draw, nobody := &battle.Result{}, new(regiment.Role(""))
	for name, test := range map[string]struct {
		ruling    aftermath.Ruling
		noEconomy bool
		want      string
	}{
		"the winner takes every wreck":     {want: "[B1 B2]"},
		"or those that are named":          {ruling: aftermath.Ruling{Salvage: "B2"}, want: "[B2]"},
		"or none":                          {ruling: aftermath.Ruling{Salvage: "None"}, want: "[]"},
		"a draw leaves them":               {ruling: aftermath.Ruling{Result: draw}, want: "[]"},
		"and so does a field nobody holds": {ruling: aftermath.Ruling{Holder: nobody}, want: "[]"},
		"the loser may hold the field":     {ruling: aftermath.Ruling{Holder: new(regiment.Defender)}, want: "[A1]"},
		"a captor needs a holder":          {ruling: aftermath.Ruling{Result: draw, Captor: "Red"}, want: "Nobody holds the field"},
		"no economy, no salvage":           {noEconomy: true, want: "[]"},
		"even if it is asked for":          {ruling: aftermath.Ruling{Salvage: "B2"}, noEconomy: true, want: "The economy is off"},
	} {
		t.Run(name, func(t *testing.T) {
			b, _ := skirmish(t)
			for _, tag := range []turn.Tag{"A1", "B1", "B2", "B3"} {
				b.Remove(b.Unit(tag), battle.Destroyed, "")
			}
			rules.BuiltIn(0, test.ruling.Close(b))
			taken, err := test.ruling.Taken(b, !test.noEconomy)
			got := fmt.Sprint(battle.Tags(taken))
			if err != nil {
				got = err.Error()
			}
			if !strings.HasPrefix(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestOnlyACommandersOneCharacterInPlayLeads(t *testing.T) {
	b, _ := skirmish(t)
	b.Attacker.Commanders = []rules.UserID{"ann"}
	b.Defender.Commanders = []rules.UserID{"bob"}
	leads := aftermath.Leads(b, map[rules.SheetID]*character.Character{
		1: {Player: "ann", Retired: true},
		2: {Player: "ann"},
		3: {Player: "bob"},
		4: {Player: "bob"},
		5: {Player: "onlooker"},
	})
	if want := (map[rules.UserID]rules.SheetID{"ann": 2}); !maps.Equal(leads, want) {
		t.Errorf("the leads are %v, want %v", leads, want)
	}
}
