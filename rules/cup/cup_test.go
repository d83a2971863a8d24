package cup_test

import (
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/cup"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
)

func filled(name, list string) *cup.Cup {
	r, _ := regiment.BuiltIn().Named(name)
	return cup.New("Red", "p1", r, rules.BuiltIn(cup.ParseList(list)))
}

func inside(c *cup.Cup) string { return c.Inside().String() }

func wantRefusal(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func TestParseList(t *testing.T) {
	for typed, want := range map[string]string{
		"Charge! x2; Hello, HQ? (special)":       "Charge! x2; Hello, HQ? (special)",
		" 2x Charge! ;; charge ;Ambush(Special)": "Charge! x3; Ambush (special)",
		"Ambush (special) ×2\n3 Fall Back":       "Ambush x2 (special); Fall Back x3",
	} {
		if list, err := cup.ParseList(typed); err != nil || strings.Join(list.Entries(), "; ") != want {
			t.Errorf("%q gives %v, %v; want %q", typed, list.Entries(), err, want)
		}
	}
	for typed, want := range map[string]string{
		" ; ":                          "Name the commands",
		"Charge x0":                    "is not one command",
		"Charge, Ambush, Fall Back":    "semicolons",
		"Charge x60; Ambush":           "at most 60",
		"Charge x99999999999999999999": "at most 60",
	} {
		_, err := cup.ParseList(typed)
		wantRefusal(t, err, want)
	}
}

func TestASpecialCommandSitsOutOneTurn(t *testing.T) {
	c := filled("", "Charge; Ambush (special)")
	for range 2 {
		rules.BuiltIn(c.Draw(dicetest.Seeded(1)))
	}
	_, err := c.Draw(dicetest.Seeded(1))
	wantRefusal(t, err, "The cup is empty")
	for _, want := range []string{"Charge", "Charge; Ambush (special)"} {
		c.EndTurn()
		if inside(c) != want {
			t.Errorf("turn %d holds %q, want %q", c.Turn, inside(c), want)
		}
	}
}

func TestAChosenCommandAppliesAndItsCounterIsSetAside(t *testing.T) {
	c := filled("1st FedCom RCT", "Charge; Ambush")
	rules.BuiltIn(c.Draw(dicetest.Seeded(1, 1, 1)))
	_, err := c.Choose("retreat")
	wantRefusal(t, err, "Choose Charge or Ambush")
	if d, err := c.Choose("amb"); err != nil || d.Drawn != "Charge" || d.Applies != "Ambush" {
		t.Errorf("got %+v, %v", d, err)
	}
	_, err = c.Choose("charge")
	wantRefusal(t, err, "No draw of this turn")
	c.EndTurn()
	if inside(c) != "Ambush" {
		t.Errorf("turn 2 holds %q, want Ambush alone", inside(c))
	}
}

func TestSwapsAreLimitedAndComeBeforeTheGame(t *testing.T) {
	c := filled("3rd Davion Guards", "Charge x6")
	_, _, err := c.Swap("charge", "")
	wantRefusal(t, err, "Alpha Strike! or Stand and Shoot")
	for _, in := range []string{"alpha", "alpha", "stand"} {
		if _, _, err := c.Swap("charge", in); err != nil {
			t.Fatal(err)
		}
	}
	_, _, err = c.Swap("charge", "alpha")
	wantRefusal(t, err, "Choose Stand and Shoot")
	if want := "Alpha Strike! x2; Stand and Shoot; Charge x3"; inside(c) != want {
		t.Errorf("the cup holds %q, want %q", inside(c), want)
	}
	rules.BuiltIn(c.Draw(dicetest.Seeded(1)))
	_, _, err = c.Swap("charge", "stand")
	wantRefusal(t, err, "only before the game's first draw")
}

func TestAnArrangedCupIsDrawnInOrderAcrossTurns(t *testing.T) {
	c := filled("11th Avalon Hussars", "Charge; Ambush; Fall Back")
	var drawn []string
	draw := func() { drawn = append(drawn, rules.BuiltIn(c.Draw(dicetest.Seeded(1))).Drawn) }
	wantRefusal(t, c.Arrange("charge x2"), "does not hold that many")
	rules.BuiltIn(0, c.Arrange("fall"))
	draw()
	c.EndTurn()
	wantRefusal(t, c.Arrange("ambush"), "once every command has been drawn")
	draw()
	draw()
	_, err := c.Draw(dicetest.Seeded(1))
	wantRefusal(t, err, "Every command has been drawn")
	c.EndTurn()
	rules.BuiltIn(0, c.Arrange("ambush"))
	draw()
	if got, want := strings.Join(drawn, ", "), "Fall Back, Charge, Ambush, Ambush"; got != want {
		t.Errorf("drew %q, want %q", got, want)
	}
	wantRefusal(t, filled("", "Charge").Arrange("charge"), "draws at random")
}

func TestOnlyItsPlayerSeesACupsOrder(t *testing.T) {
	c := filled("11th Avalon Hussars", "Charge; Ambush; Fall Back")
	rules.BuiltIn(0, c.Arrange("fall"))
	rules.BuiltIn(c.Draw(dicetest.Seeded(1)))
	if got, want := strings.Join(c.SeenBy(rules.Viewer{User: "p1"}).Upcoming(), ", "), "Charge, Ambush"; got != want {
		t.Errorf("its player sees %q, want %q", got, want)
	}
	view := c.SeenBy(rules.Viewer{User: "gm", Gamemaster: true})
	if len(view.Order) > 0 || len(view.Upcoming()) > 0 {
		t.Errorf("a gamemaster sees the order %v", view.Order)
	}
	if !view.Arranged() || view.StillToDraw() != 2 {
		t.Errorf("a gamemaster sees arranged %t with %d to draw, want true with 2", view.Arranged(), view.StillToDraw())
	}
}
