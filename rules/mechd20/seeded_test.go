package mechd20

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/tactics/tacticstest"
)

func TestSeededBattlesEndInAResult(t *testing.T) {
	suite := tacticstest.Suite{Empty: func() battle.RuleSet { return &Game{} }, Muster: musterAtRandom, Invariants: invariants}
	suite.Run(t, dicetest.Share(6, 200))
}

// onBoard gives a battle that has not begun, between two lists of cards.
func onBoard(t testing.TB, terms battle.Terms, board *hex.Board, red, blue []string) *battle.Battle {
	t.Helper()
	forces := map[rules.SheetID]*Force{1: {Name: "Red"}, 2: {Name: "Blue"}}
	for i, cards := range [][]string{red, blue} {
		for _, name := range cards {
			rules.BuiltIn(forces[rules.SheetID(i+1)].Add(rules.BuiltIn(Deck{}.Find(name)), 1))
		}
	}
	g := &Game{}
	b := rules.BuiltIn(battle.New(terms, 0, g, []battle.Entrant{forces[1].Muster(1)}, []battle.Entrant{forces[2].Muster(2)}))
	if err := g.Field(b, Deck{}, func(f battle.Force) (*Force, error) { return forces[f.ID], nil }); err != nil {
		t.Fatal(err)
	}
	if err := g.Lay(b, board, "test"); err != nil {
		t.Fatal(err)
	}
	return b
}

func musterAtRandom(t *testing.T, seed int) *battle.Battle {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	cards := Deck{}.Cards()
	machines := len(houseDeck().Machines) // they come first
	var sides [2][]string
	for i := range sides {
		for range 1 + random.IntN(2) {
			sides[i] = append(sides[i], cards[random.IntN(machines)].Name)
		}
		for range 1 + random.IntN(4) {
			sides[i] = append(sides[i], cards[machines+random.IntN(len(cards)-machines)].Name)
		}
	}
	terms := tacticstest.Terms(seed)
	if terms.Scenario == regiment.HideAndSeek {
		terms.Scenario = regiment.StandUpFight
	}
	board, _, err := hex.Map(hex.MapNames()[random.IntN(len(hex.MapNames()))], dicetest.Seeded(seed))
	if err != nil {
		t.Fatal(err)
	}
	return onBoard(t, terms, board, sides[0], sides[1])
}

func invariants(before, after *battle.Battle) error {
	was, now := before.Field.RuleSet().(*Game).field(before), after.Field.RuleSet().(*Game).field(after)
	// A window can close on several turns if nobody was called in them, and the next turn's first moves may follow.
	turns := after.Turn - before.Turn + 1
	for _, u := range after.Units {
		p, old := now.piece(u.Tag), was.piece(u.Tag)
		mended := len(was.inPlay(func(q *piece) bool { return q.Card.Weapons[0].Type == gel && q.unit.Side == u.Side })) > 0
		switch {
		case p.Health < 0 || p.Health > old.Health || p.Heat < 0:
			return fmt.Errorf("%s went from health %d to %d, at heat %d", p, old.Health, p.Health, p.Heat)
		case p.Armor.total() > old.Armor.total() && !mended || p.Armor.total() > p.Card.Armor.total():
			return fmt.Errorf("%s has gained armor", p)
		case p.dead() != (u.State == battle.Destroyed):
			return fmt.Errorf("%s is %s with %s", p, u.State, p.condition())
		case old.unit.State != battle.InPlay && u.State == battle.InPlay:
			return fmt.Errorf("%s has come back", p)
		case u.State != battle.InPlay:
		case p.Carrier != "" && !now.piece(p.Carrier).onGround():
			return fmt.Errorf("%s rides %s, which is gone", p, p.Carrier)
		case p.Carrier == "" && now.mustFit(p, p.Hex) != nil:
			return now.mustFit(p, p.Hex)
		case old.onGround() && old.Hex.Distance(p.Hex) > turns*max(p.Card.Speed, p.Card.Jump):
			return fmt.Errorf("%s went from %s to %s", p, old.Hex, p.Hex)
		}
	}
	return nil
}
