package combat_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/combat"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/unit"
)

func oneOf[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

// melee is a free-for-all with random orders, among built-in designs and units armed from the whole catalogue.
type melee struct {
	random   *rand.Rand
	fighters []*combat.Fighter
	log      []combat.Event
}

func newMelee(seed int) *melee {
	m := &melee{random: rand.New(rand.NewPCG(uint64(seed), 1))}
	designs := unit.Training()
	for i := range 4 {
		f := oneOf(m.random, mech(""), mech(""), tank("", unit.Vehicle, unit.Hover), tank("", unit.VTOL, unit.Flying))
		for range 6 {
			w, at := oneOf(m.random, unit.Weapons()...), oneOf(m.random, f.Design.Sections...).Location
			if combat.Carrier(w) == unit.Mech {
				fit(f, at, string(w.Name), oneOf(m.random, "CASE", "Targeting Computer", "Guardian ECM", "MASC", "Hatchet", "heat sink"))
			}
			if w.Shots > 0 {
				fit(f, at, string(w.Name)+" ammo")
				f.Design.Bins[len(f.Design.Bins)-1].Munition = oneOf(m.random, w.Munitions()...)
			}
		}
		f.Tag, f.Edge, f.EdgePolicy = fmt.Sprint("A", i), new(1), oneOf(m.random, combat.EdgePolicies()...)
		m.fighters = append(m.fighters, f, fresh(fmt.Sprint("B", i), &designs[m.random.IntN(len(designs))], 2, 4))
	}
	return m
}

func (m *melee) situation() combat.Situation {
	return combat.Situation{
		Range: m.random.IntN(8), Side: oneOf(m.random, combat.Front, combat.Left, combat.Right, combat.Rear),
		Cover: m.random.IntN(5) == 0, Open: m.random.IntN(2) == 0,
	}
}

func (m *melee) move(r *combat.Referee, f *combat.Fighter) {
	f.Move = combat.Movement{Mode: oneOf(m.random, combat.Still, combat.Walk, combat.Run, combat.Jump), Hexes: m.random.IntN(5)}
	f.Depth, f.Unjamming = oneOf(m.random, 0, 0, 0, 0, 0, 1), f.CanUnjam(campaign.FieldManual) == nil
	switch luck := m.random.IntN(20); {
	case f.Destroyed():
	case f.Prone:
		r.Stand(f, nil)
	case luck == 0:
		r.Damage(f, combat.StandardMinefield())
	case luck == 1:
		r.Land(f, nil)
	case f.MP().MASC > 0:
		r.MASC(f)
	}
	r.AfterMove(f)
}

func (m *melee) turn(t *testing.T, r *combat.Referee) {
	var attacks []combat.Attack
	var strikes []combat.Strike
	each := func(do func(f *combat.Fighter)) {
		for _, f := range m.fighters {
			do(f)
		}
	}
	endPhase := func(f *combat.Fighter) { r.EndPhase(f) }
	each(func(f *combat.Fighter) { m.move(r, f) })
	each(endPhase)
	each(func(f *combat.Fighter) {
		target := oneOf(m.random, m.fighters...)
		for _, g := range f.Guns() {
			shot := combat.Shot{Mount: g.Mount, Shots: oneOf(m.random, combat.Bursts(g.Weapon, campaign.FieldManual)...), Aim: oneOf(m.random, "", "", "", unit.LeftLeg)}
			if attack, err := combat.Aim(f, target, shot, m.situation(), campaign.FieldManual); err == nil {
				equal(t, "a destroyed unit aims", f.Destroyed(), false)
				attacks = append(attacks, attack)
			}
		}
	})
	before := len(r.Events)
	r.Fire(attacks...)
	for _, e := range r.Events[before:] {
		_, isEffect := e.Fact.(combat.Effect)
		_, isSum := e.Fact.(combat.Exchanged)
		if e.Major && !isEffect && !isSum {
			t.Errorf("a summary of the fire would leave out %q", said(e))
		}
	}
	each(r.Unjam)
	each(endPhase)
	each(func(f *combat.Fighter) {
		if s, err := combat.AimBlow(f, oneOf(m.random, m.fighters...), combat.Blow{Kind: oneOf(m.random, combat.BlowKinds()...)}, m.situation()); err == nil {
			equal(t, "a destroyed unit strikes", f.Destroyed(), false)
			strikes = append(strikes, s)
		}
	})
	r.Strike(strikes...)
	each(endPhase)
	each(func(f *combat.Fighter) { r.HeatPhase(f, 0) })
	each(endPhase)
	each(r.EndTurn)
	m.log = append(m.log, r.Events...)
}

// stock lists all that a unit can only lose.
func stock(f *combat.Fighter) []int {
	left := []int{f.EdgeLeft(), -f.PilotHits}
	for _, s := range f.Design.Sections {
		left = append(left, armor(f, s.Location), f.Damage.ArmorLeft(f.Design, s.Location, true), structure(f, s.Location))
	}
	for bin := range f.Design.Bins {
		left = append(left, f.Damage.Ammo(f.Design, bin).Rounds)
	}
	return left
}

func throughJSON(t *testing.T, f *combat.Fighter) *combat.Fighter {
	back := combat.Fighter{Condition: &combat.Condition{}}
	text, err := json.Marshal(f)
	if err == nil {
		err = json.Unmarshal(text, &back)
	}
	equal(t, "storing", err, nil)
	return &back
}

func fight(t *testing.T, seed int, stored bool) []combat.Event {
	m, roller := newMelee(seed), dicetest.Seeded(seed)
	for turn := range 10 {
		var before []*combat.Fighter
		for i, f := range m.fighters {
			before = append(before, f.Clone())
			if stored && turn%3 == 1 {
				m.fighters[i] = throughJSON(t, f)
			}
		}
		m.turn(t, &combat.Referee{Dice: roller.For("turn %d", turn), Settings: campaign.DefaultSettings()})
		for i, f := range m.fighters {
			if err := f.Check(); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			was := stock(before[i])
			for n, left := range stock(f) {
				if left > was[n] || before[i].Destroyed() && !f.Destroyed() {
					t.Fatalf("seed %d: %s went from %v to %v", seed, f.Tag, was, stock(f))
				}
			}
		}
	}
	return m.log
}

func TestMeleesKeepTheInvariantsAndReplay(t *testing.T) {
	for seed := range dicetest.Share(20, 300) {
		if !reflect.DeepEqual(fight(t, seed, false), fight(t, seed, true)) {
			t.Fatalf("seed %d plays differently when stored between turns", seed)
		}
	}
}

func TestFactsReadTheSameAfterBeingStored(t *testing.T) {
	names := rules.Names{Facts: rules.NewCatalogue(combat.Facts()...)}
	for seed := range dicetest.Share(5, 100) {
		for _, e := range fight(t, seed, false) {
			var back rules.Event
			stored, err := json.Marshal(rules.Event{Fact: e.Fact})
			equal(t, "storing", err, nil)
			equal(t, "reading", json.Unmarshal(stored, &back), nil)
			equal(t, "words", back.Words(names).String(), said(e))
		}
	}
}

// BenchmarkFirePhase has 12 'Mechs a side aim and fire everything at 3 hexes.
func BenchmarkFirePhase(b *testing.B) {
	designs := slices.DeleteFunc(unit.Training(), func(d unit.Design) bool { return d.Kind != unit.Mech })
	for seed := 0; b.Loop(); seed++ {
		var fighters []*combat.Fighter
		for i := range 24 {
			fighters = append(fighters, fresh(fmt.Sprint(i), &designs[i%len(designs)], 3, 4))
		}
		var attacks []combat.Attack
		for i, f := range fighters {
			for _, g := range f.Guns() {
				attack, err := combat.Aim(f, fighters[23-i], combat.Shot{Mount: g.Mount}, combat.Situation{Range: 3}, campaign.FieldManual)
				if err != nil {
					b.Fatal(err)
				}
				attacks = append(attacks, attack)
			}
		}
		r := combat.Referee{Dice: dicetest.Seeded(seed)}
		r.Fire(attacks...)
		for _, f := range fighters {
			r.EndPhase(f)
		}
	}
}
