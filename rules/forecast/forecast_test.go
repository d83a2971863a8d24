package forecast_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/forecast"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// regulars makes a side of training designs, all of them Ann's.
func regulars(id rules.SheetID, chassis ...string) []battle.Entrant {
	f := force.Force{Name: "Side", Owner: "ann"}
	all := unit.Training()
	for _, name := range chassis {
		d := all[slices.IndexFunc(all, func(d unit.Design) bool { return d.Chassis == name })]
		rules.BuiltIn(f.Add(force.Unit{Name: name, Tons: d.Tons, Design: d, Pilot: force.Pilot{Gunnery: 4, Piloting: 5}}, ""))
	}
	return []battle.Entrant{fielded.Muster(id, &f, regiment.Regiment{})}
}

func matchup(one, other []battle.Entrant) forecast.Matchup {
	return forecast.Matchup{Sides: [2][]battle.Entrant{one, other}, Settings: campaign.DefaultSettings()}
}

func TestALanceBeatsALoneScoutFromEitherSide(t *testing.T) {
	lance, scout := regulars(1, "Provost", "Provost", "Ensign", "Terrier"), regulars(2, "Plover")
	for strong, m := range []forecast.Matchup{matchup(lance, scout), matchup(scout, lance)} {
		f := rules.BuiltIn(m.Run(0, 4))
		lost, _ := f.Sides[strong].Losses()
		if f.Battles != 4 || f.Sides[strong].Wins != 4 || lost != 0 || len(f.Sides[strong].Units) != 4 {
			t.Errorf("with the lance as side %d: %+v", strong, f)
		}
	}
}

func TestAForecastLeavesTheForcesAsTheyWereAndRepeats(t *testing.T) {
	m := matchup(regulars(1, "Ensign", "Provost"), regulars(2, "Dray", "Barbican"))
	first, second := rules.BuiltIn(m.Run(0, 4)), rules.BuiltIn(m.Run(0, 4))
	if !reflect.DeepEqual(first, second) {
		t.Errorf("%+v, and then %+v", first, second)
	}
	if !reflect.DeepEqual(m, matchup(regulars(1, "Ensign", "Provost"), regulars(2, "Dray", "Barbican"))) {
		t.Error("the forces were changed")
	}
}

func TestLargeForcesGetFewerBattlesOrNone(t *testing.T) {
	many := func(id rules.SheetID, n int) []battle.Entrant {
		return regulars(id, slices.Repeat([]string{"Ensign"}, n)...)
	}
	// 26 units use up four battles' work in 20 turns, which is less than they need for four.
	if f := rules.BuiltIn(matchup(many(1, 13), many(2, 13)).Run(0, 4)); f.Battles != 2 {
		t.Errorf("%d battles of %d turns in all", f.Battles, f.Turns)
	}
	if _, err := matchup(many(1, 41), many(2, 40)).Run(0, 60); err == nil || !strings.Contains(err.Error(), "at most 80 units") {
		t.Errorf("81 units: %v", err)
	}
}

// Each is a forecast as a player gets it. That of the lances is 60 battles.
func BenchmarkForecast(b *testing.B) {
	red, blue := []string{"Plover", "Ensign", "Dray", "Barbican"}, []string{"Terrier", "Terrier", "Provost", "Provost"}
	for lances, name := range map[int]string{1: "lances", 3: "companies", 9: "battalions"} {
		b.Run(name, func(b *testing.B) {
			m := matchup(regulars(1, slices.Repeat(red, lances)...), regulars(2, slices.Repeat(blue, lances)...))
			for b.Loop() {
				f := rules.BuiltIn(m.Run(0, 60))
				b.ReportMetric(float64(f.Battles), "battles")
				b.ReportMetric(f.Mean(f.Turns), "turns/battle")
			}
		})
	}
}
