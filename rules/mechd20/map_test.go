package mechd20

import (
	"strings"
	"testing"
	"time"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/tactics"
	"adjutant/rules/turn"
)

// table is a battle in its first turn, on a board of 9 by 9.
type table struct {
	field
	t *testing.T
}

func at(number string) hex.Coord { return rules.BuiltIn(hex.ParseCoord(number)) }

func rolling(faces ...int) battle.Moment {
	return battle.Moment{Now: time.Unix(0, 0), Dice: dicetest.Seeded(1, faces...)}
}

// newTable takes each unit as "Line Mech@0507". The attacker's face north, and the defender's south.
func newTable(t *testing.T, scenario regiment.Scenario, terrain map[string]hex.Terrain, red, blue string) table {
	board := hex.NewBoard(9, 9)
	for number, ground := range terrain {
		*board.Edit(at(number)) = ground
	}
	var cards [2][]string
	var hexes []hex.Coord
	for i, side := range []string{red, blue} {
		for unit := range strings.SplitSeq(side, ", ") {
			card, number, _ := strings.Cut(unit, "@")
			cards[i], hexes = append(cards[i], card), append(hexes, at(number))
		}
	}
	b := onBoard(t, battle.Terms{Key: "test", Gamemaster: "gm", Scenario: scenario}, board, cards[0], cards[1])
	b.Begin(rolling())
	f := b.Field.RuleSet().(*Game).field(b)
	for i, u := range b.Units {
		f.put(f.piece(u.Tag), Placing{Hex: hexes[i]})
	}
	rules.BuiltIn(b.Close(turn.ByGamemaster, rolling(1, 20)))
	return table{f, t}
}

func (tb table) give(tag turn.Tag, instructions ...battle.Instruction) {
	tb.t.Helper()
	gm := rules.Viewer{User: "gm", Gamemaster: true, Sides: []rules.SideID{tb.b.SideID(tb.b.Unit(tag).Side)}}
	for _, instruction := range instructions {
		if _, _, err := tb.b.Orders().Give(gm, battle.NewOrder(tag, instruction), rolling()); err != nil {
			tb.t.Fatal(err)
		}
	}
}

// play closes the turn, and fails unless its report says each of some things.
func (tb table) play(faces []int, says ...string) {
	tb.t.Helper()
	var lines []string
	for _, e := range rules.BuiltIn(tb.b.Close(turn.ByGamemaster, rolling(faces...))).Lines {
		lines = append(lines, e.Words(rules.Names{}).String())
	}
	report := strings.Join(lines, "\n") + "\n"
	for _, text := range says {
		if !strings.Contains(report, text) {
			tb.t.Errorf("no “%s” in:\n%s", text, report)
		}
	}
}

func TestWhatAMoveCosts(t *testing.T) {
	heavy, lake, house := hex.Terrain{Woods: hex.HeavyWoods}, hex.Terrain{Depth: 1}, hex.Terrain{Building: hex.LightBuilding, Floors: 1}
	const barred = -1
	for _, c := range []struct {
		card   string
		ground hex.Terrain
		mp     int
	}{
		{"Line Mech", heavy, 3}, {"Carrier", heavy, barred}, {"Rifle Cavalry", heavy, 1},
		{"Line Mech", lake, 2}, {"Carrier", lake, barred}, {"Rifle Cavalry", lake, barred}, {"Line Mech", hex.Terrain{Depth: 2}, barred},
		{"Line Mech", house, barred}, {"Rifle Cavalry", house, 1},
		{"Line Mech", hex.Terrain{Level: 2}, 3}, {"Line Mech", hex.Terrain{Level: 3}, barred}, {"Carrier", hex.Terrain{Level: 2}, barred},
		{"Rifle Cavalry", hex.Terrain{Level: 1}, 2}, {"Rifle Cavalry", hex.Terrain{Level: 2}, barred},
		{"Rifle Jump", hex.Terrain{Level: 2}, 3},
		{"Rifle Platoon", hex.Terrain{Level: 1}, 1}, {"Rifle Battery", hex.Terrain{}, barred},
	} {
		tb := newTable(t, "", map[string]hex.Terrain{"0506": c.ground}, c.card+"@0507", "Rifle@0501")
		mp := barred
		if r, err := tb.findRoute(tb.piece("A1"), Move{To: at("0506")}); err == nil {
			mp = r.mp
		}
		if mp != c.mp {
			t.Errorf("%s into %s costs %d, want %d", c.card, c.ground, mp, c.mp)
		}
	}
}

func TestStacking(t *testing.T) {
	tb := newTable(t, "", nil, "Line Mech@0507, Rifle@0506, Rifle@0506, Rifle@0606, Carrier@0508", "Scout Mech@0605, Rifle@0505")
	for _, c := range []struct {
		unit turn.Tag
		to   string
		fits bool
	}{
		{"A1", "0506", true}, {"A4", "0506", false}, {"B2", "0506", true},
		{"A5", "0507", false}, {"A1", "0605", false}, {"A4", "0605", true},
	} {
		if _, _, err := tb.checkMarch(tb.piece(c.unit), Move{To: at(c.to)}); (err == nil) != c.fits {
			t.Errorf("%s into %s: %v", c.unit, c.to, err)
		}
	}
}

func TestWhatAnAttackNeeds(t *testing.T) {
	const noShot = 0
	for _, c := range []struct {
		why, weapon, target string
		terrain             map[string]hex.Terrain
		needs               int
	}{
		{"defence 10, less the bonus", "Cannon", "Line Mech@0502", nil, 8},
		{"a building is 4", "Cannon", "Rifle@0502", map[string]hex.Terrain{"0502": {Building: hex.LightBuilding, Floors: 1}}, 14},
		{"woods in the way", "Cannon", "Line Mech@0502", map[string]hex.Terrain{"0504": {Woods: hex.HeavyWoods}}, 10},
		{"legs behind a rise", "Cannon", "Line Mech@0502", map[string]hex.Terrain{"0503": {Level: 1}}, 10},
		{"a hill in the way", "Cannon", "Line Mech@0502", map[string]hex.Terrain{"0504": {Level: 2}}, noShot},
		{"the right arm bears to the right", "Cannon", "Line Mech@0905", nil, 8},
		{"the torso does not", "Missiles", "Line Mech@0905", nil, noShot},
		{"nor the right arm to the left", "Cannon", "Line Mech@0105", nil, noShot},
		{"nothing bears behind", "Cannon", "Line Mech@0508", nil, noShot},
	} {
		tb := newTable(t, "", c.terrain, "Line Mech@0505", c.target)
		shot, err := tb.shot(tb.piece("A1"), Attack{Weapon: c.weapon, Aim: Aim{Target: "B1"}})
		if needs := shot.chance().Number.Total(); err == nil && needs != c.needs || err != nil && c.needs != noShot {
			t.Errorf("%s: needs %d, want %d (%v)", c.why, needs, c.needs, err)
		}
	}
	tb := newTable(t, "", nil, "Line Mech@0505", "SRM@0508")
	if needs := rules.BuiltIn(tb.shot(tb.piece("B1"), Attack{Weapon: "SRM", Aim: Aim{Target: "A1"}})).chance().Number.Total(); needs != 6 {
		t.Errorf("from behind it needs %d, want 10 less 2 and 2", needs)
	}
}

func TestHeatSlowsAndShutsDown(t *testing.T) {
	tb := newTable(t, "", nil, "Line Mech@0507", "Carrier@0501")
	p := tb.piece("A1")
	p.Heat = 12
	tb.give("A1", Attack{Weapon: "Cannon", Aim: Aim{Target: "B1"}}, Attack{Weapon: "Missiles", Aim: Aim{Target: "B1"}})
	// 12, with 5 and 3 for the weapons, less 6.
	tb.play([]int{1, 1, 6, 7}, "heat -2", "A1 is at heat 14: -2 to attack and to MP. It rolls 13 on 2D20, and shuts down")
	if p.allowance() != 4 || tb.Acts(tb.b, Movement, p.unit) || tb.Acts(tb.b, Combat, p.unit) {
		t.Errorf("shut down, it has %d MP or still acts", p.allowance())
	}
	tb.play(nil, "A1 is at heat 8: -1 to attack and to MP. It starts up again.")
}

func TestFiringAtWillKeepsCool(t *testing.T) {
	tb := newTable(t, "", nil, "Line Mech@0507", "Carrier@0501")
	tb.piece("A1").Heat = 4
	tb.play([]int{1}, "A1 Cannon at B1")
	if heat := tb.piece("A1").Heat; heat != 3 {
		t.Errorf("heat %d, want 4 and the Cannon's 5 less 6", heat)
	}
}

func TestCriticals(t *testing.T) {
	for face, says := range map[int]string{
		3: "knocks out its Cannon", 15: "finds nothing to break", 9: "2 more heat each turn", 1: "costs it 1 MP", 20: "-2 on its attacks",
	} {
		tb := newTable(t, "", nil, "Scout Mech@0507", "Line Mech@0502")
		tb.give("B1", tactics.Engage{HoldFire: true})
		tb.play([]int{20, face}, says)
		p := tb.piece("B1")
		sum, _ := tb.circumstances(p, tb.piece("A1"))
		suffers := map[int]bool{3: len(p.weapons()) == 1, 9: p.cooling() == 4, 1: p.allowance() == 5, 20: sum.Total() == -2}
		for cause, holds := range suffers {
			if holds != (cause == face) {
				t.Errorf("after a critical on a %d, the effect of a %d is %t", face, cause, holds)
			}
		}
	}
}

func TestIntents(t *testing.T) {
	woods := map[string]hex.Terrain{"0306": {Woods: hex.HeavyWoods}}
	for intent, ends := range map[tactics.Intent]string{
		{Aim: tactics.Hold}: "0507", {Aim: tactics.Advance}: "0505", {Aim: tactics.FallBack}: "0509", {Aim: tactics.TakeCover}: "0306",
		{Aim: tactics.GoTo, At: "0708"}: "0708",
	} {
		tb := newTable(t, "", woods, "Rifle Cavalry@0507", "LRM@0501")
		tb.give("A1", intent)
		tb.play(nil)
		if got := tb.piece("A1").Hex; got != at(ends) {
			t.Errorf("told to %s, it ends in %s, not %s", intent, got, ends)
		}
	}
}

func TestACarrierWithdrawsWithItsRiders(t *testing.T) {
	tb := newTable(t, "", nil, "Carrier@0508, SRM@0508, Line Mech@0109", "Rifle@0505")
	if err := tb.mount(tb.piece("A2"), tb.piece("A1"), nil); err != nil {
		t.Fatal(err)
	}
	tb.give("A1", tactics.Intent{Aim: tactics.Withdraw})
	tb.play(nil, "A1 Carrier withdraws", "A2 SRM Platoon leaves the battle with A1")
}

func TestVictory(t *testing.T) {
	for _, c := range []struct {
		scenario     regiment.Scenario
		red          string
		turn, health int
		says         string
	}{
		{regiment.StandUpFight, "Rifle@0909", 1, 5, "Red (attacker) wins: Blue breaks, with 25% of its strength left"},
		{regiment.StandUpFight, "Rifle@0507", 15, 20, "Red (attacker) wins: it holds 1 objective"},
		{regiment.StandUpFight, "Rifle@0508", 15, 19, "Red (attacker) wins: time is up, with 100% of the attacker's strength left and 95%"},
		{regiment.StandUpFight, "Rifle@0507", 14, 6, "Turn 15: initiative"},
		{regiment.HoldTheLine, "Rifle@0504", 1, 20, "Red (attacker) wins: it holds 1 objective"},
		{regiment.HoldTheLine, "Rifle@0509", 10, 20, "Blue (defender) wins: the line has held for 10 turns"},
		{regiment.Breakthrough, "Rifle@0801, Rifle@0509", 1, 20, "Red (attacker) wins: 1 unit got away"},
		{regiment.Breakthrough, "Rifle@0201, Rifle@0509", 1, 20, "Turn 2: initiative"}, // the enemy in 0101 pins it
		{regiment.Breakthrough, "Rifle@0902", 15, 20, "Blue (defender) wins: the time to get away has run out"},
	} {
		tb := newTable(t, c.scenario, nil, c.red, "Rifle@0101")
		tb.b.Turn = c.turn
		tb.piece("B1").Health = c.health
		tb.play(nil, c.says)
	}
}

func TestAnObjectiveIsHeldByTwiceTheEnemysNumbers(t *testing.T) {
	for red, says := range map[string]string{"Rifle@0504": "Turn 2: initiative", "Rifle@0504, Rifle@0404": "it holds 1 objective"} {
		newTable(t, regiment.HoldTheLine, nil, red, "Rifle@0502").play(nil, says)
	}
}

func TestAUnitThatHasMovedIsSuggestedOnlyItsAttack(t *testing.T) {
	tb := newTable(t, "", nil, "Line Mech@0507, Carrier@0607", "Line Mech@0501, Carrier@0601")
	tb.b.Pace = battle.ByTheBook
	tb.play([]int{1, 1, 1, 1, 1, 1, 1, 20})
	for len(tb.b.Progress.Acted) < 2 {
		tb.play(nil)
	}
	moved := tb.b.Progress.Acted
	suggested := tb.b.Suggestions(tb.b.Step.Sides[0], moved)
	if len(suggested) != 1 || suggested[0].Kind != (tactics.Engage{}).Kind() {
		t.Errorf("for %v in “%s”: %v", moved, tb.b.Title(), suggested)
	}
}

func BenchmarkATurnOfTwoBattalions(b *testing.B) {
	var cards []string
	for range 18 {
		cards = append(cards, "Line Mech", "SRM Cavalry")
	}
	for b.Loop() {
		board, _, _ := hex.Map("random-large", dicetest.Seeded(1))
		fight := onBoard(b, battle.Terms{Key: "test", Gamemaster: "gm"}, board, cards, cards)
		for _, side := range battle.Roles() {
			fight.Side(side).Control = battle.ByBot
		}
		fight.Begin(rolling())
		rules.BuiltIn(fight.Close(turn.ByGamemaster, rolling()))
	}
}
