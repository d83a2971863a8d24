package skirmish_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
	"adjutant/rules/skirmish"
	"adjutant/rules/tactics/tacticstest"
)

func TestSeededSkirmishes(t *testing.T) {
	suite := tacticstest.Suite{Empty: func() battle.RuleSet { return &skirmish.Game{} }, Muster: seededSkirmish, Invariants: invariants}
	suite.Run(t, dicetest.Share(16, 1000))
}

func pick[T any](rng *rand.Rand, among ...T) T { return among[rng.IntN(len(among))] }

func seededSkirmish(t *testing.T, seed int) *battle.Battle {
	t.Helper()
	rng := rand.New(rand.NewPCG(uint64(seed), 1))
	scene := skirmish.Scene{
		Metres: pick(rng, 1, 4, 20, 20, 60, 300), Cover: pick(rng, character.Covers()...), SoftGround: rng.IntN(4) == 0,
		Ambush: pick(rng, "", "", regiment.Attacker, regiment.Defender), Locations: rng.IntN(3) == 0,
	}
	var party, opposition []skirmish.Recruit
	for i := range 1 + rng.IntN(3) {
		party = append(party, skirmish.Recruit{Character: rules.SheetID(i + 1), Sheet: seededCharacter(t, rng)})
	}
	for range 1 + rng.IntN(4) {
		opposition = append(opposition, skirmish.Recruit{Sheet: pick(rng, skirmish.Stocks()...).Sheet(campaign.Settings{})})
	}
	b := muster(t, scene, party, opposition)
	var err error
	b.Conditions, err = b.Conditions.With(pick(rng, "", "", "night"))
	must(t, err)
	return b
}

// seededCharacter carries up to four things from the whole catalogue, and has one of the traits that count in a fight.
func seededCharacter(t *testing.T, rng *rand.Rand) *character.Character {
	t.Helper()
	values := fmt.Sprintf("BOD %d, RFL %d, WIL %d, First Aid 2", 3+rng.IntN(6), 3+rng.IntN(6), 3+rng.IntN(6))
	values += fmt.Sprintf(", Pistols %d, Rifles %d, Blades %d, Support Weapons %d", rng.IntN(5), rng.IntN(5), rng.IntN(5), rng.IntN(5))
	var gear []string
	for range rng.IntN(5) {
		gear = append(gear, pick(rng, character.AllGear()...).Name)
	}
	if rng.IntN(12) == 0 {
		gear = append(gear, "Infiltrator", "Magshot")
	}
	c := person(t, values, gear...)
	give(t, c, pick(rng, "Combat Sense", "Combat Paralysis", "Glass Jaw", "Toughness", "Pain Resistance", "Poor Vision", "Night Vision"))
	return c
}

func invariants(before, after *battle.Battle) error {
	if after.Turn > skirmish.LastRound {
		return fmt.Errorf("the fight has gone on to round %d", after.Turn)
	}
	if before.Step.Name == skirmish.Actions && after.Result == nil && after.Turn == before.Turn {
		return fmt.Errorf("round %d has a second window", after.Turn)
	}
	for _, u := range after.Units {
		if fault := faultOf(u, before.Unit(u.Tag), fighter(after, u.Tag), fighter(before, u.Tag)); fault != "" {
			return fmt.Errorf("%s %s", u, fault)
		}
	}
	return nil
}

func faultOf(u, wasUnit *battle.Unit, is, was *skirmish.Fighter) string {
	switch wounds := was.Sheet.Wounds; {
	case len(is.Sheet.Wounds) < len(wounds) || !slices.Equal(is.Sheet.Wounds[:len(wounds)], wounds):
		return "has lost a wound"
	case u.State == battle.InPlay && (is.Dead || is.Sheet.Overcome() || is.Sheet.Failing()):
		return "is standing, and should not be"
	case was.Dead && !is.Dead, wasUnit.State == battle.Withdrawn && u.State != battle.Withdrawn:
		return "has come back"
	case is.Sheet.Edge() < 0 || is.Sheet.Edge() > was.Sheet.Edge():
		return "has Edge from nowhere"
	case is.Sheet.Fatigue < 0:
		return "has fatigue below 0"
	case was.Braced && is.Braced && was.At != is.At:
		return "has moved while braced"
	}
	for i, item := range is.Sheet.Equipment {
		old := was.Sheet.Equipment[i]
		gained := item.Shots > old.Shots || item.Power > old.Power
		if min(item.Shots, item.Power, item.Reloads) < 0 || item.Reloads > old.Reloads || gained && item.Reloads == old.Reloads {
			return fmt.Sprintf("went from %s to %s", old, item)
		}
	}
	return ""
}
