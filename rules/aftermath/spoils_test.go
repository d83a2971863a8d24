package aftermath_test

import (
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/aftermath"
	"adjutant/rules/battle"
	"adjutant/rules/character"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
)

// A Provost with its engine gone is worth 6,013,098 - 653,333, and a wrecked Drover 1,268,000 - 50,000.
func TestSalvageIsTheBestThatFitsUnderTheCap(t *testing.T) {
	for limit, want := range map[rules.CBills]string{
		6_577_765: "Provost Drover Tank", 6_577_764: "Provost", 5_359_764: "Drover Tank", 0: "",
	} {
		b, sheets := skirmish(t)
		sheets.Forces[1].Terms = &force.Terms{SalvageCap: limit}
		b.Remove(b.Unit("B1"), battle.Destroyed, "A1")
		b.Remove(b.Unit("B2"), battle.Destroyed, "A1")
		rules.BuiltIn(0, aftermath.Ruling{}.Close(b))
		settle(t, b, sheets)
		var taken []string
		for _, u := range sheets.Forces[1].Units()[3:] {
			taken = append(taken, u.Design.Chassis)
		}
		if got := strings.Join(taken, " "); got != want || len(sheets.Forces[2].Units()) != 1 {
			t.Errorf("under a cap of %s, %q is taken, want %q. The loser keeps %d units", limit, got, want, len(sheets.Forces[2].Units()))
		}
	}
}

func TestAKillIsSharedByDamage(t *testing.T) {
	b, sheets := skirmish(t)
	sheets.Settings.House = rules.BuiltIn(sheets.Settings.House.With("kill-xp", 10))
	fox := &character.Update{Character: character.New("Fox", "p1", sheets.Settings)}
	sheets.Characters = map[rules.SheetID]*character.Update{7: fox}
	fielded.Of(b.Unit("A2")).Came.Pilot.Character = 7
	victim := b.Unit("B1")
	victim.Suffer("A1", 40)
	victim.Suffer("A2", 30)
	victim.Suffer("A1", 30)
	victim.Suffer("B2", 500) // a friend's fire counts for nobody
	b.Remove(victim, battle.Destroyed, "A2")
	rules.BuiltIn(0, aftermath.Ruling{}.Close(b))
	told := settle(t, b, sheets)
	// Fox has 4 XP for taking part, 2 for winning, and 30% of 10.
	if sheets.Forces[1].Units()[0].Pilot.Kills != 1 || fox.Kills != 0 || fox.XP != 9 {
		t.Errorf("Fox has %d kills and %d XP", fox.Kills, fox.XP)
	}
	if !strings.Contains(told, "put out B1 (70% of the damage)") || !strings.Contains(told, "helped against B1 (30% of the damage)") {
		t.Errorf("the report says %s", told)
	}
}
