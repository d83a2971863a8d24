package battle_test

import (
	"fmt"
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/nomap"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

func TestOverrunIsHalfTheMargin(t *testing.T) {
	for _, c := range []struct {
		red, blue string
		faces     []int
		want      battle.Initiative
	}{
		{"Warren", "", []int{6, 5, 3, 3}, battle.Initiative{Winner: regiment.Attacker, Margin: 5, Overrun: 2}},
		{"Warren", "15th Deneb", []int{6, 5, 3, 3}, battle.Initiative{Winner: regiment.Attacker, Margin: 5}},
		{"Warren", "2nd Ceti", []int{6, 5, 3, 3}, battle.Initiative{Winner: regiment.Attacker, Margin: 5}},
		{"Warren", "", []int{3, 3, 6, 5}, battle.Initiative{Winner: regiment.Defender, Margin: 5}},
		{"Warren", "", []int{6, 6, 1, 1}, battle.Initiative{Winner: regiment.Attacker, Margin: 10, Overrun: 4}},
		// The Brockton battalion's -1 makes the first rolls a tie, and holds for the second.
		{"Brockton", "", []int{4, 4, 4, 3, 6, 4, 4, 3}, battle.Initiative{Winner: regiment.Attacker, Margin: 2}},
	} {
		f := skirmish(t, c.red, 4, c.blue, 4)
		f.nextTurn(c.faces...)
		equal(t, fmt.Sprint(c.red, c.blue, c.faces), f.Initiative, c.want)
	}
}

func TestForcingCountsOnlyLastTurn(t *testing.T) {
	f := skirmish(t, "1st Ceti", 12, "", 12)
	f.nextTurn()
	f.said(f.Umpire().ReportLosses(regiment.Defender, []*battle.Unit{f.Unit("D1")}, 3, moment()))
	f.said(f.Umpire().ReportLosses(regiment.Attacker, nil, 2, moment()))
	f.nextTurn(3, 3, 3, 4)
	equal(t, "6+2 against 7", f.Initiative, battle.Initiative{Winner: regiment.Attacker, Margin: 1})
	f.nextTurn(3, 3, 3, 4)
	equal(t, "6 against 7", f.Initiative.Winner, regiment.Defender)
}

func TestAStandingChoiceThatCannotBeFollowedIsARoll(t *testing.T) {
	f := skirmish(t, "Bremond", 4, "", 4)
	f.must(f.Orders().SetHabits(regiment.Attacker, battle.Habits{Initiative: battle.Bank}))
	for range 4 {
		f.nextTurn(6, 6, 1, 1)
		equal(t, "given up", f.Initiative, battle.Initiative{Winner: regiment.Defender, Margin: 1})
	}
	f.nextTurn(6, 6, 1, 1)
	equal(t, "with a full bank", f.Initiative.Margin, 10)
	f.must(f.Orders().SetHabits(regiment.Attacker, battle.Habits{Initiative: battle.Take}))
	for _, want := range []regiment.Role{regiment.Attacker, regiment.Attacker, regiment.Defender} {
		f.nextTurn(1, 1, 6, 6)
		equal(t, "winner", f.Initiative.Winner, want)
	}
}

// windows plays out a turn, and lists who moves in each window before the attacks.
func (f field) windows() []string {
	var moves []string
	for f.Step.Who == battle.Paced {
		count := len(f.Step.Units)
		if f.Step.Quota > 0 {
			count = f.Step.Quota
		}
		moves = append(moves, fmt.Sprint(f.Step.Sides, count))
		f.nextWindow()
	}
	return moves
}

func TestPaces(t *testing.T) {
	const a1, a2, d1 = "[attacker] 1", "[attacker] 2", "[defender] 1"
	for pace, want := range map[battle.Pace][]string{
		battle.BySides:   {"[attacker] 8", "[defender] 5"},
		battle.Sealed:    {"[attacker defender] 13"},
		battle.ByTheBook: {a1, d1, a1, d1, a2, d1, a2, d1, a2, d1},
	} {
		f := fight(t, battle.Terms{Pace: pace}, &nomap.Game{}, army(t, "Red", "", 8), army(t, "Blue", "", 5))
		f.nextTurn(1, 1, 6, 6)
		equal(t, string(pace), f.windows(), want)
		equal(t, "then", f.Title(), "Turn 1: fire and physical attacks")
	}
}

func TestOverrunningUnitsAreLeftOutOfTheAlternation(t *testing.T) {
	f := fight(t, battle.Terms{Pace: battle.ByTheBook}, &nomap.Game{}, army(t, "Red", "Warren", 4), army(t, "Blue", "", 4))
	f.nextTurn(6, 5, 3, 3)
	f.must(f.give(battle.NewOrder("A2", nomap.Written{Text: "charge"})))
	f.must(f.give(battle.NewOrder("A4", nomap.Written{Text: "charge"})))
	refused(t, f.give(battle.NewOrder("A1", nomap.Written{Text: "charge"})), "Only 2 units")
	f.nextWindow()
	equal(t, "four against two", f.windows(), []string{"[defender] 2", "[attacker] 1", "[defender] 2", "[attacker] 1"})
}

func TestMovingInFours(t *testing.T) {
	f := fight(t, battle.Terms{Pace: battle.ByTheBook}, &nomap.Game{}, army(t, "Red", "3rd Robinson", 8), army(t, "Blue", "", 8))
	f.nextTurn(1, 1, 6, 6)
	equal(t, "piloting, one by one", f.Situation().Piloting(regiment.Attacker, 0).Total(), 0)
	f.must(f.Orders().SetHabits(regiment.Attacker, battle.Habits{InFours: true}))
	f.nextTurn(1, 1, 6, 6)
	equal(t, "piloting, in fours", f.Situation().Piloting(regiment.Attacker, 0).Total(), -2)
	equal(t, "first moves", f.windows()[:3], []string{"[attacker] 4", "[defender] 1", "[attacker] 4"})
}

func TestPreplannedMovementIsBindingAndEarnsItsModifier(t *testing.T) {
	f := skirmish(t, "42nd Avalon", 4, "", 4)
	shot := regiment.Attack{Kind: regiment.Weapon, Chosen: true}
	f.must(f.Orders().SetHabits(regiment.Attacker, battle.Habits{Preplan: true}))
	f.nextWindow()
	f.must(f.give(battle.NewOrder("", nomap.Written{Text: "take the ridge"})))
	contains(t, f.nextWindow(1, 1, 6, 6), "take the ridge")
	equal(t, "the loser's move opens no window", f.Step.Sides, []regiment.Role{regiment.Defender})
	equal(t, "with a plan", f.Regiments().ToHit(f.Unit("A1"), shot).Total(), -1)
	f.nextTurn(1, 1, 6, 6)
	equal(t, "with none written", f.Regiments().ToHit(f.Unit("A1"), shot).Total(), 0)
	equal(t, "window", f.Step.Sides, []regiment.Role{regiment.Attacker})
}

func TestABreakdownMarksACriticalOnTheBattlesCopy(t *testing.T) {
	// A 2 breaks a 'Mech of the lance down, 6 is its gyro, 3 is the 'Mech and 1 the slot.
	f := fight(t, battle.Terms{}, &nomap.Game{}, army(t, "Red", "8th Deneb", 4), army(t, "Blue", "", 4), 2, 6, 3, 1)
	var hits []int
	for _, u := range f.UnitsOf(regiment.Attacker) {
		hits = append(hits, fielded.Of(u).Damage.Hits(&fielded.Of(u).Came.Design, unit.SlotGyro))
	}
	equal(t, "gyro hits", hits, []int{0, 0, 1, 0})
}

func TestMayettaLeavesUnitsBehind(t *testing.T) {
	f := fight(t, battle.Terms{}, &nomap.Game{}, army(t, "Red", "Mayetta", 40), army(t, "Blue", "", 4), 1, 2, 3, 4)
	left, fielded := f.Strength(regiment.Attacker)
	equal(t, "40 less 1+2+3+4", []int{left, fielded}, []int{30, 30})
}

func TestTheCommandUnitsClauseEndsWithIt(t *testing.T) {
	f := skirmish(t, "3rd Ceti", 4, "", 4)
	f.must(f.Setup().Designate(f.Unit("A3")))
	f.nextTurn()
	for _, c := range []struct {
		lost turn.Tag
		want int
	}{{"A1", -3}, {"A3", 0}} {
		f.Remove(f.Unit(c.lost), battle.Destroyed, "")
		equal(t, "initiative without "+string(c.lost), f.Situation().Initiative(regiment.Attacker).Total(), c.want)
	}
}

func TestOffMapShares(t *testing.T) {
	trip := battle.Trip{Exit: "0101", Entry: "1501", HalfHexes: 17, MP: 6}
	for _, c := range []struct {
		red, blue string
		scenario  regiment.Scenario
		blues     int
		want      int
	}{
		{"20th Avalon", "", "", 8, 2},
		{"1st Aragon", "", "", 8, 4},
		{"1st Aragon", "", "", 3, 2},
		{"10th Deneb", "", "", 8, 7},
		{"10th Deneb", "", regiment.Breakthrough, 8, 0},
		{"10th Deneb", "8th Syrtis", "", 8, 0},
		{"", "1st Ceti", "", 8, 2},
		{"", "", "", 8, 0},
	} {
		f := fight(t, battle.Terms{Scenario: c.scenario}, &nomap.Game{}, army(t, "Red", c.red, 8), army(t, "Blue", c.blue, c.blues))
		f.nextTurn()
		gone := 0
		for _, u := range f.UnitsOf(regiment.Attacker) {
			if f.Trips().WriteTrip(u, trip) == nil {
				gone++
			}
		}
		equal(t, fmt.Sprint(c), gone, c.want)
	}
}

func TestTagsAreUniqueAcrossForces(t *testing.T) {
	f := skirmish(t, "", 5, "", 5)
	equal(t, "defender", battle.Tags(f.UnitsOf(regiment.Defender)), []turn.Tag{"C1", "C2", "C3", "C4", "D1"})
	equal(t, "in its own force", f.Unit("D1").HomeTag, "B1")
}
