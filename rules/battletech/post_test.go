package battletech

import (
	"strings"
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// postTable gives a battle at the Post pace in turn 1. Red has the initiative, so Blue moves first.
func postTable(t testing.TB, s setting, faces ...int) *table {
	t.Helper()
	s.pace = battle.Post
	tb := newTable(t, s)
	tb.begin(faces...)
	return tb
}

func (tb *table) inOrder(log string, parts ...string) {
	tb.Helper()
	rest := log
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			tb.Fatalf("want %q, in the order %q, in:\n%s", part, parts, log)
		}
	}
}

func (tb *table) windowIs(title string) {
	tb.Helper()
	if got := tb.b.Title(); got != title {
		tb.Fatalf("the open window is %q, want %q", got, title)
	}
}

func duel() setting {
	return setting{red: []string{"Provost 0912 N"}, blue: []string{"Provost 0905 S"}}
}

func TestAPlanIsCarriedOutAgainstWhereTheEnemyEndsUp(t *testing.T) {
	tb := postTable(t, duel())
	tb.windowIs("Turn 1: orders")
	// Range 7 is medium for a PPC, and range 5 short.
	tb.says(tb.order("A1", with("PPC", Fire{Target: "B1"})), "range 7", "PPC: 6 (gunnery 4, medium range +2)", "no move order yet")
	tb.says(tb.order("A1", TypedMove{Path: "F2"}), "range 5", "PPC: 5 (gunnery 4, short range +0, walked +1)", "change if B1 moves")
	targets, err := tb.targets("A1")
	tb.must(err)
	tb.says(targets.From.String()+targets.InSight[0], "0910 N", "range 5")
	tb.order("B1", TypedMove{Path: "F1"})
	tb.order("B1", Fire{})
	log := tb.deadline()
	tb.inOrder(log, "B1 walks to 0906", "A1 walks to 0910", "A1: fire at B1, with PPC", "Turn 2: initiative")
	tb.lacks(log, "B1 fires")
	tb.windowIs("Turn 2: orders")
}

func TestTargetsAreTriedInOrderOfPreference(t *testing.T) {
	// The hill in 0908 hides 0907 from 0912.
	s := setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0807 SE", "Ensign 0508 S", "Ensign 1110 S"}}
	s.hexes = []string{"0908 3", "0808 3"}
	for want, order := range map[string]Fire{
		"A1: fire at B2":         {Target: "B1", Then: []turn.Tag{"B2", "B3"}},
		"A1: fire at B3":         {Target: "B1"}, // the nearest is the best
		"A1 does not fire at B1": {Target: "B1", Only: true},
	} {
		tb := postTable(t, s)
		tb.order("A1", order)
		tb.order("B1", TypedMove{Path: "0907 S"})
		tb.says(tb.deadline(), want)
	}
}

func TestAPhysicalAttackIsMadeOnlyIfOneOffers(t *testing.T) {
	s := setting{red: []string{"Provost 0910 N"}, blue: []string{"Provost 0907 S"}}
	for path, kicks := range map[string]bool{"F2": true, "F1": false} {
		tb := postTable(t, s)
		tb.says(tb.try("A1", Physical{Blow: combat.Hatchet}), "refused", "cannot make a hatchet attack")
		tb.says(tb.order("A1", Physical{Blow: combat.Kick}), "no kick offers")
		tb.order("B1", TypedMove{Path: path})
		tb.order("B1", Fire{})
		log := tb.deadline()
		tb.says(log, "A1: fire at B1")
		if strings.Contains(log, "A1: kick on B1") != kicks {
			t.Errorf("after B1's %s, want a kick to be %v in:\n%s", path, kicks, log)
		}
	}
}

func TestAChargeFollowsAnEnemyThatMovesFirst(t *testing.T) {
	tb := postTable(t, setting{red: []string{"Ensign 0915 N"}, blue: []string{"Provost 0905 S"}})
	tb.order("A1", Physical{Blow: combat.Charge, Target: "B1"})
	tb.order("B1", TypedMove{Path: "F4"})
	tb.order("B1", Fire{})
	tb.inOrder(tb.deadline(), "B1 walks to 0909", "A1: charge on B1")
}

func TestIntentsAreTypedForgivingly(t *testing.T) {
	tb := postTable(t, duel())
	for text, want := range map[string]string{
		"flank B1": "flank B1", "Flank b1.": "flank B1", "get behind the Provost": "flank B1", "flank": "flank the nearest enemy",
		"close on B1": "close on B1", "close B1": "close on B1", "advance": "close on the nearest enemy", "close in on b1": "close on B1",
		"keep range from B1": "keep range from B1", "keep 9 from B1": "keep range 9 from B1",
		"keep range from B1 at 9":   "keep range 9 from B1",
		"stay 9 hexes away from B1": "keep range 9 from B1", "keep away": "keep range from the nearest enemy",
		"take cover": "take cover", "cover from B1": "take cover from B1", "hold position": "hold ground", "stand fast": "hold ground",
		"go to 0101": "go to 0101", "goto 0101 se": "go to 0101 SE", "advance 0101": "go to 0101", "fall back": "withdraw",
		"flank B1 until changed": "flank B1, until changed", "keep flanking B1": "flank B1, until changed",
		"hold, every turn": "hold ground, until changed",
		// These have always been paths.
		"hold": "hold", "stay": "hold", "flank F5": "run F5, to 0907 N", "to 0911": "walk F1, to 0911 N",
	} {
		o, err := tb.check("A1", TypedMove{Path: text})
		if err != nil || tb.b.Field.Quote(o) != "A1: "+want {
			t.Errorf("%q is read as %q, want %q: %v", text, tb.b.Field.Quote(o), want, err)
		}
	}
	for text, why := range map[string]string{
		"close on A1": "own side", "close on B7": "not on the map", "go to 2030": "not on the map", "go to the hill": "Name one hex",
		"keep 31 from B1": "from 1 to 30", "withdraw to 0917": "takes nothing after it", "F2 until changed": "Only an intent",
	} {
		tb.says(tb.try("A1", TypedMove{Path: text}), "refused", why)
	}
}

func TestEachIntentDoesAsItSays(t *testing.T) {
	s := setting{red: []string{"Ensign 0910 N"}, blue: []string{"Provost 0905 S"}}
	for path, holds := range map[string]func(p, enemy *piece) bool{
		"close on B1": func(p, enemy *piece) bool { return p.At.Distance(enemy.At) == 1 },
		"flank B1": func(p, enemy *piece) bool {
			return sideStruck(enemy, p.At) == combat.Rear && p.At.Distance(enemy.At) <= 3
		},
		"keep 7 from B1": func(p, enemy *piece) bool { return p.At.Distance(enemy.At) == 7 },
		"hold ground":    func(p, _ *piece) bool { return p.At == at("0910") },
		"go to 0612 SW":  func(p, _ *piece) bool { return p.At == at("0612") && p.Facing == hex.SouthWest },
		"withdraw":       func(p, _ *piece) bool { return p.At.Row >= 15 },
	} {
		tb := postTable(t, s)
		tb.order("A1", TypedMove{Path: path})
		tb.order("B1", TypedMove{Path: "F2"})
		tb.order("B1", Fire{})
		log := tb.deadline()
		if !holds(tb.piece("A1"), tb.piece("B1")) {
			t.Errorf("told to %s, A1 ends in %s:\n%s", path, tb.piece("A1").position(), log)
		}
	}
}

func TestTakingCoverPutsSomethingInTheWay(t *testing.T) {
	tb := postTable(t, setting{red: []string{"Provost 0910 N"}, blue: []string{"Provost 0905 S"}, hexes: []string{"1109 0 woods:2"}})
	tb.order("A1", TypedMove{Path: "take cover"})
	tb.order("B1", Fire{})
	log := tb.deadline()
	if sight := tb.game.field(tb.b).sight(tb.piece("B1"), tb.piece("A1")); !sight.Blocked && sight.Between+sight.Within < 2 {
		t.Errorf("A1 is in the open:\n%s", log)
	}
}

func TestAnIntentKnowsOnlyWhatItsSideHasSeen(t *testing.T) {
	// ending gives where B1 ends on an intent, for one move of A1's. Blue moves first, so that move cannot matter.
	ending := func(path string, prepare func(*table)) string {
		tb := postTable(t, setting{red: []string{"Ensign 0910 N", "Ensign 0117 N"}, blue: []string{"Ensign 0904 S"}})
		prepare(tb)
		tb.order("A1", TypedMove{Path: path})
		tb.order("A1", Fire{})
		tb.order("B1", TypedMove{Path: "keep 4 from A1"})
		_, move, _ := strings.Cut(tb.deadline(), "B1: ")
		move, _, _ = strings.Cut(move, "\n")
		return move
	}
	hide := func(place string) func(*table) {
		return func(tb *table) {
			tb.b.Unit("A2").Hidden = battle.Place(place)
			tb.piece("A2").At = at(place)
		}
	}
	want := ending("hold", hide("0117"))
	if got := ending("jump 0510 N", hide("0117")); got != want {
		t.Errorf("a move that was still sealed changes %q into %q", want, got)
	}
	if got := ending("hold", hide("0905")); got != want {
		t.Errorf("a hidden unit changes %q into %q", want, got)
	}
}

func TestAnIntentStandsUntilChanged(t *testing.T) {
	tb := postTable(t, setting{red: []string{"Provost 0917 N"}, blue: []string{"Cadre Rifle 1601 S"}})
	tb.order("A1", TypedMove{Path: "go to 0901", Stands: true})
	tb.deadline()
	tb.stands("A1", "0911 N")
	if seen := tb.b.SeenBy(regiment.Defender); len(seen.Desk.Standing) > 0 {
		t.Error("the enemy sees the intent")
	}
	tb.reload()
	targets, err := tb.targets("A1")
	tb.must(err)
	tb.says(targets.From.String(), "0905 N")
	tb.says(tb.deadline(), "By standing order: A1.")
	tb.stands("A1", "0905 N")
	tb.order("A1", TypedMove{Path: "F1"})
	tb.deadline()
	tb.deadline()
	if got := tb.piece("A1").At; got != at("0904") {
		t.Errorf("A1 has gone on to %s after its order was changed", got)
	}
}

func TestAnOverrunIsChosenInTheSameWindow(t *testing.T) {
	s := setting{red: []string{"Provost 0912 N", "Ensign 0515 N"}, blue: []string{"Provost 0905 S"}, redRegiment: "Warren"}
	tb := postTable(t, s, 4, 4, 3, 3)
	tb.windowIs("Turn 1: orders")
	tb.says(tb.try("B1", battle.Overrun{}), "refused", "won no overrun")
	tb.order("A2", battle.Overrun{})
	tb.says(tb.try("A1", battle.Overrun{}), "refused", "Only 1 unit may overrun")
	tb.order("A2", battle.Overrun{Declined: true})
	tb.order("A1", battle.Overrun{})
	tb.order("A1", TypedMove{Path: "F1"})
	tb.order("A1", with("PPC", Fire{Target: "B1"}))
	tb.order("A2", TypedMove{Path: "F1"})
	tb.order("B1", TypedMove{Path: "F1"})
	log := tb.deadline(6, 6, 3, 4)
	tb.inOrder(log, "A1 walks to 0911", "A1 fires at B1: 1 of 1 hit, 10 damage", "B1 walks to 0906", "A2 walks to 0514")
	if n := strings.Count(log, "A1 fires at"); n != 1 {
		t.Errorf("A1 fires %d times in:\n%s", n, log)
	}
	tb.windowIs("Turn 2: orders")
}

func TestPreplanningAddsNoWindowAndFixesTheMovesFirst(t *testing.T) {
	s := setting{red: []string{"Ensign 0910 N"}, blue: []string{"Provost 0903 S"}, redRegiment: "42nd Avalon", pace: battle.Post}
	tb := newTable(t, s)
	tb.must(tb.b.Orders().SetHabits(regiment.Attacker, battle.Habits{Preplan: true}))
	tb.begin()
	tb.windowIs("Turn 1: orders")
	tb.order("A1", TypedMove{Path: "keep 6 from B1"})
	tb.says(tb.order("A1", with("AC/5", Fire{Target: "B1"})), "preplanned movement -1")
	tb.order("B1", TypedMove{Path: "F3"})
	tb.order("B1", Fire{})
	tb.deadline()
	if got := tb.piece("A1").At.Distance(at("0903")); got != 6 {
		t.Errorf("A1 ends %d hexes from where B1 began, want 6", got)
	}
	tb.windowIs("Turn 2: orders")
}

func TestAPlanLapsesWithItsPilot(t *testing.T) {
	s := duel()
	s.conditions = "attacker air cover"
	tb := postTable(t, s)
	tb.order("A1", AirStrike{Target: "B1"})
	tb.order("A1", Fire{Target: "B1"})
	tb.piece("A1").Unconscious = true
	tb.lacks(tb.deadline(), "air strike", "A1: fire")
}

func TestAttacksOrderedWithTheMoveSaveAWindow(t *testing.T) {
	for _, pace := range []battle.Pace{battle.BySides, battle.ByTheBook, battle.Sealed} {
		s := duel()
		s.pace = pace
		tb := newTable(t, s)
		tb.begin()
		for moving(tb.b.Step.Name) && tb.b.Turn == 1 {
			if len(tb.b.SeenBy(regiment.Attacker).Defender.Ahead) > 0 {
				t.Fatal("Red sees Blue's plan")
			}
			for _, tag := range tb.b.Step.Units {
				tb.order(tag, Fire{AtWill: true})
				tb.order(tag, TypedMove{Path: "F1"})
			}
			tb.deadline()
			tb.reload()
		}
		if tb.b.Turn != 2 {
			t.Errorf("at pace %s, %q opens", pace, tb.b.Title())
		}
	}
}

func TestAPlanCanBeChangedIfTheAttackWindowOpens(t *testing.T) {
	tb := movingTable(t, duel())
	tb.order("A1", with("PPC", Fire{Target: "B1"}))
	tb.lacks(tb.deadline(), "PPC")
	tb.windowIs("Turn 1: fire and physical attacks")
	if owed := tb.b.Desk.Window.Owed("gm"); len(owed) != 1 || owed[0].Unit != "B1" {
		t.Errorf("orders are owed for %v, want only B1", owed)
	}
	tb.order("A1", with("AC/10", Fire{Target: "B1"}))
	log := tb.close()
	tb.says(log, "A1: fire at B1, with AC/10")
	tb.lacks(log, "PPC")
}

// mirrorMatch fights two like lances on like intents over open ground, and gives one of them every initiative.
func mirrorMatch(t *testing.T, seed int, favoured regiment.Role) (winner regiment.Role) {
	tb := postTable(t, setting{
		red:  []string{"Terrier 0613 N", "Ensign 0813 N", "Ensign 1013 N", "Provost 1213 N"},
		blue: []string{"Terrier 1105 S", "Ensign 0905 S", "Ensign 0705 S", "Provost 0505 S"},
	})
	for i, u := range tb.b.Units {
		tb.order(u.Tag, Move{Intent: &Intent{Aim: []Aim{Flank, Flank, CloseOn, KeepRange}[i%4], Stands: true}})
	}
	for tb.b.Result == nil {
		tb.b.Initiative = battle.Initiative{Winner: favoured, Margin: 1}
		_, err := tb.b.Close(turn.ByGamemaster, battle.Moment{Dice: dicetest.Seeded(seed)})
		tb.must(err)
		if tb.b.Desk.Windows > tb.b.Turn+1 {
			t.Fatalf("%d windows have opened by turn %d", tb.b.Desk.Windows, tb.b.Turn)
		}
	}
	return tb.b.Result.Winner
}

func TestWinningTheInitiativeWinsMirrorMatches(t *testing.T) {
	won, lost, matches := 0, 0, dicetest.Share(8, 200)
	for seed := range matches {
		favoured := battle.Roles()[seed%2]
		switch mirrorMatch(t, seed, favoured) {
		case favoured:
			won++
		case favoured.Opponent():
			lost++
		}
	}
	t.Logf("the side with the initiative won %d and lost %d of %d", won, lost, matches)
	if won < 2*lost || won == 0 {
		t.Errorf("the side with the initiative won %d and lost %d, want at least twice as many wins", won, lost)
	}
}

func TestAnOrderThatGoesWithAMoveLeavesTheMoveToStandingOrders(t *testing.T) {
	tb := postTable(t, setting{red: []string{"Provost 0905 S"}, blue: []string{"Cadre Rifle 0101 S"}})
	_, err := tb.b.Orders().Stand(tb.gm, battle.NewOrder("A1", Standing{Stance: Withdraw}), moment())
	tb.must(err)
	tb.order("A1", Dump{})
	tb.says(tb.deadline(), "A1 begins to dump")
	tb.stands("A1", "0911 S")
}

func TestAUnitThatCannotMovePlansItsAttackWhileItsFriendsMove(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Ensign 0812 N", "Drover 0912 N"}, blue: []string{"Barbican 0905 S"}, pace: battle.Sealed})
	tb.piece("A2").Damage.Vehicle.Immobile = true
	tb.begin()
	tb.says(tb.try("A2", TypedMove{Path: "F1"}), "A2", "has nothing to order")
	tb.order("A1", Fire{})
	tb.order("B1", Fire{})
	tb.order("A2", with("AC/10", Fire{Target: "B1"}))
	tb.says(tb.deadline(), "AC/10")
	tb.windowIs("Turn 2: movement")
}
