package planned_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/planned"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics/tacticstest"
)

func sheet(kind string, e centurion.Entry) centurion.Sheet {
	return rules.BuiltIn(rules.BuiltIn(centurion.Patterns().Find(kind)).With(e))
}

// mustered gives a battle on a layout, which has not begun.
func mustered(terms battle.Terms, l *table.Layout, attackers, defenders []centurion.Sheet) (*battle.Battle, *planned.Game) {
	forces := map[regiment.Role]*centurion.Force{regiment.Attacker: {Name: "Red"}, regiment.Defender: {Name: "Blue"}}
	var entrants [2][]battle.Entrant
	for i, sheets := range [][]centurion.Sheet{attackers, defenders} {
		force := forces[battle.Roles()[i]]
		for _, s := range sheets {
			rules.BuiltIn(force.Add(s, 1))
		}
		entrants[i] = []battle.Entrant{rules.BuiltIn(force.Muster(rules.SheetID(i + 1)))}
	}
	g := &planned.Game{}
	b := rules.BuiltIn(battle.New(terms, 0, g, entrants[0], entrants[1]))
	for _, u := range b.Units {
		g.Field(u, forces[u.Side])
	}
	g.Lay(b, l)
	return b, g
}

// drawn is a ready-made force with one more unit, of the rarer kinds.
func drawn(random *rand.Rand) []centurion.Sheet {
	formations := []string{"Platoon", "Battle group", "Garrison"}
	extras := []centurion.Sheet{
		sheet("medium grav tank", centurion.Entry{Weapons: "HM-3, GMDC-5, PBC-8, 75mm recoilless hull-1"}),
		sheet("scout car", centurion.Entry{}), sheet("Viper carrier", centurion.Entry{}),
		sheet("grav infantry", centurion.Entry{Weapons: "medium mortar"}), sheet("infantry", centurion.Entry{Weapons: "APMs"}),
		sheet("gunship", centurion.Entry{Weapons: "HAFE rocket, AGAMS-2"}), sheet("strike jet", centurion.Entry{Weapons: "gravitic bomb, AAM"}),
	}
	formation := rules.BuiltIn(centurion.Formations().Find(formations[random.IntN(len(formations))]))
	return append(slices.Clone(formation.Units), extras[random.IntN(len(extras))])
}

func TestSeededBattlesEndInAResult(t *testing.T) {
	tacticstest.Suite{
		Empty: func() battle.RuleSet { return &planned.Game{} },
		Muster: func(_ *testing.T, seed int) *battle.Battle {
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			maps := table.Armor.Names()
			l := rules.BuiltIn(table.Armor.Layout(maps[random.IntN(len(maps))], dicetest.Seeded(seed)))
			b, _ := mustered(tacticstest.Terms(seed), l, drawn(random), drawn(random))
			return b
		},
		Invariants: invariants,
	}.Run(t, dicetest.Share(5, 200))
}

func invariants(before, after *battle.Battle) error {
	was, is := before.Field.RuleSet().(*planned.Game), after.Field.RuleSet().(*planned.Game)
	if queries := is.Queries(after); len(queries) > 0 {
		return fmt.Errorf("the gamemaster is asked %v", queries)
	}
	for _, u := range after.Units {
		old, p := was.Pieces[u.Tag], is.Pieces[u.Tag]
		if err := cmp.Or(keepsItsBooks(old, p), keepsToTheTable(is, after, old, p)); err != nil {
			return fmt.Errorf("%s %w", u, err)
		}
		if before.Unit(u.Tag).State != battle.InPlay && (u.State == battle.InPlay || old.At != p.At) {
			return fmt.Errorf("%s acts after it has left the battle", u)
		}
	}
	return nil
}

func keepsItsBooks(old, p *centurion.Piece) error {
	for i, points := range p.Armor {
		if points < 0 || points > old.Armor[i] || p.Hull[i].Left() != points {
			return fmt.Errorf("has gone from armor %v to %v, with a grid of %d", old.Armor, p.Armor, p.Hull[i].Left())
		}
	}
	for i, m := range p.Mounts {
		if m.Left < 0 || m.Left > old.Mounts[i].Left || old.Mounts[i].Out && !m.Out {
			return fmt.Errorf("has gone from %s to %s", old.Mounts[i], m)
		}
	}
	for gear, n := range p.Gear {
		if n < 0 || n > old.Gear[gear] {
			return fmt.Errorf("has gone from %s %d to %d", gear, old.Gear[gear], n)
		}
	}
	return nil
}

func keepsToTheTable(g *planned.Game, b *battle.Battle, old, p *centurion.Piece) error {
	if !g.Placed(b, p.Tag) {
		return nil
	}
	const onARoad = 2
	walked := old.Carrier == "" && b.Turn > 1 && len(b.HumanSides()) > 0
	switch {
	case !g.Layout.Holds(p.At):
		return fmt.Errorf("is off the table at %v", p.At)
	case walked && old.At.To(p.At) > onARoad*old.Reach()+table.Inch:
		return fmt.Errorf("has gone %s with a reach of %s", old.At.To(p.At), old.Reach())
	case p.Velocity < 0 || p.Velocity > 40:
		return fmt.Errorf("is at velocity %d", p.Velocity)
	}
	return nil
}
