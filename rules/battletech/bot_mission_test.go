package battletech

import (
	"fmt"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battlevalue"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/mission"
	"adjutant/rules/regiment"
)

// drawForces gives a lance of training 'Mechs, and an enemy of three to eight that is within 5% of a share of its Battle Value.
func drawForces(r dice.Roller, strength mission.Percent) (players, enemy []string) {
	stable := []string{"Plover", "Terrier", "Ensign", "Dray", "Provost", "Barbican"}
	values := map[string]int{}
	for _, name := range stable {
		values[name] = int(battlevalue.Of(new(design(name))))
	}
	draw := func(r dice.Roller, count int) (designs []string, value int) {
		for i := range count {
			designs = append(designs, dice.Pick(r, fmt.Sprint("design ", i), stable))
			value += values[designs[i]]
		}
		return designs, value
	}
	for try := 0; ; try++ {
		players, own := draw(r.For("players %d", try/30), 4)
		enemy, value := draw(r.For("enemy %d", try), max(3, (4*int(strength)+50)/100-1+try%3))
		if off := 100*value/own - int(strength); -5 <= off && off <= 5 {
			return players, enemy
		}
	}
}

// botAgainstBot plays a mission from its set-up to its result.
func botAgainstBot(t *testing.T, m mission.Mission, seed int) *table {
	s := setting{mission: &m, seed: seed, pace: battle.Post}
	s.red, s.blue = drawForces(dicetest.Seeded(seed), m.Strength)
	if m.Players == regiment.Defender {
		s.red, s.blue = s.blue, s.red
	}
	tb := newTable(t, s)
	rules.BuiltIn(tb.b.Finale().PlayOut(battle.Moment{Dice: dicetest.Seeded(seed)}))
	if tb.b.Result == nil || tb.b.Turn > tb.game.LastTurn(tb.b) {
		t.Fatalf("seed %d is undecided in turn %d", seed, tb.b.Turn)
	}
	return tb
}

// The quick share stops as soon as each side has won once. The full one holds the players' side to between 20% and 80%.
func TestEitherSideCanWinEachMission(t *testing.T) {
	const battles = 40
	full := dicetest.Soaking
	for _, m := range mission.BuiltIn() {
		t.Run(m.Name, func(t *testing.T) {
			wins, causes := map[regiment.Role]int{}, map[battle.Cause]int{}
			fought, turns := 0, 0
			for ; fought < battles && (full || wins[regiment.Attacker] == 0 || wins[regiment.Defender] == 0); fought++ {
				b := botAgainstBot(t, m, fought).b
				wins[b.Result.Winner]++
				causes[b.Result.Why.Cause]++
				turns += b.Turn
			}
			won := 100 * wins[m.Players] / fought
			t.Logf("the players' side won %d%% of %d, in %.1f turns: %v", won, fought, float64(turns)/float64(fought), causes)
			if wins[regiment.Attacker] == 0 || wins[regiment.Defender] == 0 || full && (won < 20 || won > 80) {
				t.Errorf("wins: %v", wins)
			}
		})
	}
}

// Vehicles, troops, regiments and every pace must get through any mission on the bot's suggestions, each of which must be accepted.
func TestMixedForcesFinishEveryMission(t *testing.T) {
	mixed := []string{"Drover", "Skiff", "Midge", "Limber", "Cadre Rifle", "Cavalier", "Ensign+Omni"}
	all, regiments := mission.BuiltIn(), regiment.BuiltIn().All()
	for seed := range dicetest.Share(3, 4*len(all)) {
		m := all[(8*seed+7)%len(all)]
		t.Run(fmt.Sprint(seed, " ", m.Name), func(t *testing.T) {
			tb := againstBot(t, setting{
				red: mixed, blue: mixed, mission: &m, seed: seed, pace: battle.Paces()[seed%4],
				redRegiment: regiments[seed%len(regiments)].Name, blueRegiment: regiments[(7*seed+3)%len(regiments)].Name,
			})
			tb.playOnSuggestions(seed)
		})
	}
}
