package battle_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/nomap"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

func (f field) json(b *battle.Battle) string {
	f.t.Helper()
	data, err := json.MarshalIndent(b, "", " ")
	f.must(err)
	return string(data)
}

// plotted gives a battle in which a side has secrets of every sort, chosen by the seed. The rest is always the same.
func plotted(t *testing.T, role regiment.Role, turns int, seed uint64) field {
	t.Helper()
	f := skirmish(t, "", 8, "", 8)
	random := rand.New(rand.NewPCG(seed, 0))
	place := func() battle.Place { return battle.Place(fmt.Sprintf("%04d", random.IntN(1500))) }
	written := func(tag turn.Tag) turn.Order {
		o := battle.NewOrder(tag, nomap.Written{Text: "go to " + string(place())})
		o.Side, o.For = turn.Side(role), "gm"
		return o
	}
	for range turns {
		f.nextTurn()
	}
	side, units := f.Side(role), f.UnitsOf(role)
	side.Forces[0].Secret = true
	side.Habits = battle.Habits{Initiative: battle.Choices()[random.IntN(3)], Preplan: random.IntN(2) == 0}
	side.Plans = turn.Orders{written(units[random.IntN(8)].Tag)}
	for range random.IntN(4) {
		side.Marks = append(side.Marks, battle.Mark{Kind: regiment.Minefields, Place: place()})
		f.Desk.Standing = f.Desk.Standing.With(written(units[random.IntN(8)].Tag))
	}
	for range 1 + random.IntN(4) {
		f.Desk.Window.Orders = f.Desk.Window.Orders.With(written(units[random.IntN(8)].Tag))
	}
	units[random.IntN(8)].Command = true
	units[random.IntN(8)].Trained = true
	units[4+random.IntN(4)].Trip = &battle.Trip{Exit: place(), Entry: place(), MP: 5}
	// Once the battle has begun, the enemy can tell which units are not on the map, but not why.
	unseen, reserve := units[:3], random.IntN(3)
	if turns == 0 {
		unseen = units[random.IntN(4):][:3]
	}
	for i, u := range unseen {
		if i == reserve {
			u.State, u.Called = battle.Reserve, random.IntN(2) == 0
		} else {
			u.Hidden = place()
		}
		u.Name = "Prototype " + string(place())
		u.Edge = random.IntN(3)
		fielded.Of(u).PilotHits = random.IntN(5)
	}
	return f
}

func TestAViewDoesNotDependOnTheEnemysSecrets(t *testing.T) {
	for _, role := range battle.Roles() {
		for turns := range 2 {
			first := plotted(t, role, turns, 0)
			for seed := range uint64(10) {
				other := plotted(t, role, turns, seed+1)
				equal(t, "the enemy's view", other.json(other.SeenBy(role.Opponent())), first.json(first.SeenBy(role.Opponent())))
				equal(t, "everyone's view", other.json(other.SeenBy()), first.json(first.SeenBy()))
				if other.json(other.SeenBy(role)) == first.json(first.SeenBy(role)) {
					t.Errorf("the %s cannot see its own secrets", role)
				}
			}
		}
	}
}

func TestAViewForBothSidesOrOfAnEndedBattleIsWhole(t *testing.T) {
	f := plotted(t, regiment.Attacker, 1, 1)
	equal(t, "both sides' view", f.json(f.SeenBy(battle.Roles()...)), f.json(f.Battle))
	f.End(nil)
	f.Attacker.Forces[0].Secret = false
	equal(t, "everyone's view", f.json(f.SeenBy()), f.json(f.Battle))
}

func TestTheEndDoesNotNameTheUnseenUnitsOfASecretForce(t *testing.T) {
	f := plotted(t, regiment.Attacker, 1, 1)
	f.End(nil)
	unseen := 0
	for i, u := range f.SeenBy().Units {
		if whole := f.Units[i]; whole.Hidden != "" || whole.State == battle.Reserve {
			unseen++
			equal(t, "the name of "+string(u.Tag), u.Name, "")
		}
	}
	if unseen == 0 {
		t.Fatal("no unit was out of sight")
	}
}

func TestAViewCountsReservesAsTheRegimentsRulesDo(t *testing.T) {
	f := plotted(t, regiment.Attacker, 1, 1)
	counts := f.SeenBy(regiment.Defender).Situation().Attacker[0]
	equal(t, "on the map and in reserve", []int{counts.OnMap, counts.Reserve}, []int{7, 1})
}

func TestChangingAViewLeavesTheBattle(t *testing.T) {
	f := plotted(t, regiment.Attacker, 1, 1)
	f.Desk.Window.Ready = []rules.UserID{"ann"}
	before := f.json(f.Battle)
	for _, sides := range [][]regiment.Role{nil, {regiment.Attacker}, {regiment.Defender}, battle.Roles()} {
		view := f.SeenBy(sides...)
		for _, u := range view.Units {
			fielded.Of(u).Damage.HitSlot(unit.Head, 0)
			if u.Trip != nil {
				*u.Trip = battle.Trip{}
			}
			*u = battle.Unit{}
		}
		for _, role := range battle.Roles() {
			side := view.Side(role)
			clear(side.Forces)
			clear(side.Contingents)
			clear(side.Marks)
			clear(side.Plans)
		}
		for _, duty := range view.Desk.Window.Duties {
			clear(duty.Holders)
		}
		clear(view.Step.Sides)
		clear(view.Step.Units)
		clear(view.Desk.Standing)
		clear(view.Desk.Window.Orders)
		clear(view.Desk.Window.Ready)
		*view.Desk.Window = turn.Window{}
		equal(t, fmt.Sprint("the battle, after a change to the view of ", sides), f.json(f.Battle), before)
	}
}
