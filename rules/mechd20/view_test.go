package mechd20_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/mechd20"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

func moment() battle.Moment {
	return battle.Moment{Now: time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC), Dice: dicetest.Seeded(1)}
}

func stored(b *battle.Battle) string { return string(rules.BuiltIn(json.MarshalIndent(b, "", " "))) }

// duel is a battle in set-up, with a Line Mech on each side.
func duel(t *testing.T) (*battle.Battle, rules.Viewer) {
	t.Helper()
	force := mechd20.Force{Name: "Lance"}
	rules.BuiltIn(force.Add(rules.BuiltIn(mechd20.Deck{}.Find("Line Mech")), 1))
	g := &mechd20.Game{}
	terms := battle.Terms{Key: "duel", Gamemaster: "gm", Pace: battle.Sealed}
	b := rules.BuiltIn(battle.New(terms, 0, g, []battle.Entrant{force.Muster(1)}, []battle.Entrant{force.Muster(2)}))
	if err := g.Field(b, mechd20.Deck{}, func(battle.Force) (*mechd20.Force, error) { return &force, nil }); err != nil {
		t.Fatal(err)
	}
	b.Begin(moment())
	return b, rules.Viewer{User: "gm", Gamemaster: true, Sides: []rules.SideID{b.SideID(regiment.Attacker), b.SideID(regiment.Defender)}}
}

func give(t *testing.T, b *battle.Battle, gm rules.Viewer, tag turn.Tag, instruction battle.Instruction) {
	t.Helper()
	if _, _, err := b.Orders().Give(gm, battle.NewOrder(tag, instruction), moment()); err != nil {
		t.Fatal(err)
	}
}

// The only secrets of Mech D20 are its sealed and standing orders.
func TestAViewDoesNotDependOnTheEnemysOrders(t *testing.T) {
	seen := func(seed uint64, side regiment.Role) string {
		random := rand.New(rand.NewPCG(seed, 0))
		b, gm := duel(t)
		rules.BuiltIn(b.Close(turn.ByGamemaster, moment()))
		give(t, b, gm, "B1", mechd20.Move{Hexes: 1 + random.IntN(3)})
		standing := mechd20.Standing{Aim: mechd20.Aim{Target: "A1", Defence: 1 + int(seed)}}
		rules.BuiltIn(b.Orders().Stand(gm, battle.NewOrder("B1", standing), moment()))
		return stored(b.SeenBy(side))
	}
	for seed := uint64(1); seed <= 10; seed++ {
		if diff := cmp.Diff(seen(0, regiment.Attacker), seen(seed, regiment.Attacker)); diff != "" {
			t.Fatalf("the attacker's view, with seed %d:\n%s", seed, diff)
		}
		if seen(0, regiment.Defender) == seen(seed, regiment.Defender) {
			t.Errorf("with seed %d, the defender cannot see its own orders", seed)
		}
	}
}

func TestDamageToAViewLeavesTheBattle(t *testing.T) {
	b, _ := duel(t)
	before := stored(b)
	view := b.SeenBy(regiment.Attacker)
	harm := mechd20.DamageRuling{Unit: "A1", Damage: mechd20.MostArmor, Location: "left leg"}
	if _, err := view.Field.RuleSet().(*mechd20.Game).Rule(view, harm, moment().Dice, &battle.Report{}); err != nil {
		t.Fatal(err)
	}
	if view.Unit("A1").State != battle.Destroyed {
		t.Errorf("in the view, A1 is %s", view.Unit("A1").State)
	}
	if diff := cmp.Diff(before, stored(b)); diff != "" {
		t.Error(diff)
	}
}
