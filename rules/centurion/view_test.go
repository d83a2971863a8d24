package centurion_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

func stored(value any) string { return string(rules.BuiltIn(json.MarshalIndent(value, "", " "))) }

// secretTurn plays a turn in which all that Blue does unseen is chosen by the seed, and gives some sides' view at each step.
func secretTurn(t *testing.T, seed uint64, sides ...regiment.Role) (views []string) {
	random := rand.New(rand.NewPCG(seed, 0))
	n := func(most int) int { return 1 + random.IntN(most) }
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	place := func() string { return fmt.Sprint("hill ", n(99)) }
	tb := newTable(t, units{tank("MDC 8", "")}, units{
		tank(pick("3/6", "150mm"), fmt.Sprint("carries 8, minefields ", 3+n(9))),
		sheet(pick("heavy grav tank", "light grav tank", "grav APC"), entry{}),
		sheet("infantry", entry{Name: "Guards of " + place(), Weapons: pick("mortars", "SAWs"), Gear: fmt.Sprint("troopers ", n(8))}),
		sheet("strike jet", entry{Weapons: fmt.Sprint("3/6, SMLM x", n(4))}),
		sheet("artillery", entry{Gear: fmt.Sprint("nuclear ", 500*n(6))}),
	})
	tb.b.Defender.Forces[0].Secret = true
	look := func() { views = append(views, stored(tb.b.SeenBy(sides...))) }
	next := func(phase battle.PhaseName) {
		look()
		tb.until(phase)
		look()
	}
	tb.give("B1", deploy(8))
	for range n(3) {
		tb.give("B1", act{Deed: centurion.Deed("lay " + pick("TVLG", "X-ray") + " mines"), At: place()})
	}
	tb.give("B2", centurion.Deploy{At: place(), Velocity: n(6), With: with{"hidden", centurion.Circumstance(pick("rough", "road"))}})
	tb.give("B3", centurion.Deploy{Aboard: "B1"})
	next(centurion.Plotting)
	tb.give("B1", plot(n(7))) // it slows down only in the End Phase
	tb.give("B2", centurion.Plot{Velocity: new(n(6)), Watch: centurion.Watch(pick("overwatch", "sagger"))})
	tb.give("B4", act{Deed: "approach", At: place()})
	next(centurion.WholeMove)
	tb.give("B2", move(pick("1, left", "1, right")))
	next(centurion.Requests)
	tb.give("B5", centurion.Request{Round: centurion.Round(pick("HELL", "nuclear", "smoke")), At: place()})
	next(centurion.EndPhase)
	return views
}

func TestAViewDoesNotDependOnTheEnemysSecrets(t *testing.T) {
	red, everyone, blue := secretTurn(t, 0, regiment.Attacker), secretTurn(t, 0), secretTurn(t, 0, regiment.Defender)
	for seed := uint64(1); seed <= 10; seed++ {
		if diff := cmp.Diff(red, secretTurn(t, seed, regiment.Attacker)); diff != "" {
			t.Fatalf("Red's view, with seed %d:\n%s", seed, diff)
		}
		if diff := cmp.Diff(everyone, secretTurn(t, seed)); diff != "" {
			t.Fatalf("everyone's view, with seed %d:\n%s", seed, diff)
		}
		if slices.Equal(blue, secretTurn(t, seed, regiment.Defender)) {
			t.Errorf("with seed %d, Blue cannot see its own secrets", seed)
		}
	}
}

func TestAnAircraftsOrdnanceIsSecretDuringItsRun(t *testing.T) {
	seen := func(weapon centurion.WeaponName) string {
		tb := newTable(t, units{tank("MDC 8", "")}, units{tank("", ""), sheet("strike jet", entry{})})
		tb.until(centurion.Plotting)
		tb.give("A1", centurion.Plot{Watch: "air-defence"})
		tb.until(centurion.AirRuns)
		tb.give("B2", fire{Weapon: weapon, Target: "A1", Range: 2})
		tb.until(centurion.AirDefence)
		return stored(tb.b.SeenBy(regiment.Attacker))
	}
	if diff := cmp.Diff(seen("SMLM"), seen("HAFE rocket")); diff != "" {
		t.Error(diff)
	}
}

func TestAHiddenSpotterLeavesNoRangeInTheView(t *testing.T) {
	seen := func(distance int) string {
		tb := newTable(t, units{tank("3/6", "")}, units{tank("", "")})
		tb.give("A1", deploy(0, "hidden"))
		tb.give("B1", deploy(0, "hidden"))
		tb.until(centurion.WholeMove)
		tb.give("B1", centurion.Spot{Target: "A1", Range: distance})
		tb.close(rolls(10), "A1 Grav is revealed")
		return stored(tb.b.SeenBy(regiment.Attacker))
	}
	if diff := cmp.Diff(seen(2), seen(5)); diff != "" {
		t.Error(diff)
	}
}

// A side's view holds all that its previews, refusals and standing orders need.
func TestAViewIsEnoughToOrderBy(t *testing.T) {
	answer := func(b *battle.Battle, o turn.Order) string {
		ruleSet := b.Field.RuleSet()
		preview, err := ruleSet.Check(b, b.Step.Name, &o)
		standing := []turn.Order{battle.NewOrder("", centurion.Standing{Fire: "all"})}
		return fmt.Sprint(preview, err, stored(ruleSet.Default(b, b.Step.Name, turn.Duty{Unit: o.Unit}, standing)))
	}
	for seed := range uint64(3) {
		m := newMelee(t, seed)
		m.play(30, func(o turn.Order) {
			side := m.b.Unit(o.Unit).Side
			o.Side = turn.Side(side)
			if seen, whole := answer(m.b.SeenBy(side), o), answer(m.b, o); seen != whole {
				t.Fatalf("in “%s”, %s gives\n%s\nfrom the view, and from the whole battle\n%s", m.b.Title(), m.b.Field.Quote(o), seen, whole)
			}
		}, func(*battle.Report) {})
	}
}
