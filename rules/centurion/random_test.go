package centurion_test

import (
	"math/rand/v2"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/turn"
)

// melee is a battle between two forces of every kind of unit, in which orders are drawn at random. Most are refused.
type melee struct {
	*table
	random *rand.Rand
}

func newMelee(t *testing.T, seed uint64) melee {
	force := units{
		sheet("heavy grav tank", entry{Gear: "aerosols 2, jammer 3, minefields 2"}), sheet("grav APC", entry{}),
		tank("HM-3, GMDC-5, PBC-4, 50mm", "powerplant 12"), sheet("air defence track", entry{Gear: "carries 8"}),
		sheet("gunship", entry{}), sheet("strike jet", entry{}), sheet("artillery", entry{Gear: "nuclear 500"}),
		squad("infantry", "remote TVLGs", "troopers 6"), squad("bounce infantry", "medium mortar", "troopers 5"),
	}
	return melee{newTable(t, force, force), rand.New(rand.NewPCG(seed, 0))}
}

func oneOf[T any](m melee, items ...T) T { return items[m.random.IntN(len(items))] }

func (m melee) moment() battle.Moment {
	now := moment()
	now.Dice = dicetest.Seeded(m.random.Int())
	return now
}

func (m melee) order() turn.Order {
	u := oneOf(m, m.b.Units...)
	target := oneOf(m, m.b.Units...).Tag
	distance := oneOf(m, 0, 1, 2, 5, 11)
	weapon := oneOf(m, append(m.g.Pieces[u.Tag].Arms(), "")...)
	facing := oneOf(m, centurion.Facings()...)
	posture := oneOf(m, centurion.Postures()...)
	return battle.NewOrder(u.Tag, oneOf[battle.Instruction](m,
		deploy(oneOf(m, 0, 8), posture), deploy(0, "hidden"), centurion.Deploy{Aboard: target},
		centurion.Plot{Velocity: new(oneOf(m, 0, 4, 14)), Watch: oneOf(m, append(centurion.Watches(), "", "")...)},
		move(oneOf(m, "1", "2, left, 1, left", "1 heavy woods", "TTF", "1 under water")),
		act{Deed: oneOf(m, append(centurion.Deeds(m.b.Step.Name), "dig")...), Target: target, Range: &distance, At: "the ford"},
		centurion.Spot{Target: target, Range: distance},
		centurion.Paint{Target: target, Range: distance, Facing: facing},
		fire{Weapon: weapon, Target: target, Range: distance, Facing: facing},
		fire{Weapon: weapon, Target: target, Range: distance, With: with{oneOf(m, centurion.DeclaredOfShots()...)}},
		fire{Weapon: weapon, At: "the ford", Range: distance, Round: oneOf(m, centurion.GunRounds()...)},
		centurion.Request{Round: oneOf(m, centurion.ArtilleryRounds()...), At: "the ford"},
	))
}

// meddle has the gamemaster do something by hand, which may make sealed orders lapse.
func (m melee) meddle() (*battle.Report, error) {
	u := oneOf(m, m.b.Units...)
	hit := centurion.SystemHit{System: oneOf(m, centurion.Systems()...), Boxes: oneOf(m, 1, 3, 6), Of: 12}
	now := m.moment()
	return m.b.Umpire().ByHand(now, func(r *battle.Report) error {
		switch {
		case len(m.g.Impacts) > 0:
			return m.apply(centurion.BlastRuling{Caught: string(u.Tag) + oneOf(m, " 0", " 2")}, now.Dice, r)
		case m.random.IntN(3) == 0:
			return m.apply(centurion.CrossingRuling{Unit: u.Tag, At: "the ford"}, now.Dice, r)
		}
		return m.apply(centurion.HitRuling{Unit: u.Tag, Finding: centurion.Finding{Systems: []centurion.SystemHit{hit}}}, now.Dice, r)
	})
}

// play fights some windows. It shows each order before giving it, and each report.
func (m melee) play(windows int, ordered func(turn.Order), reported func(*battle.Report)) {
	for ; windows > 0 && m.b.Result == nil; windows-- {
		for range 60 {
			o := m.order()
			ordered(o)
			_, _, _ = m.b.Orders().Give(referee(m.b), o, moment()) // a refused one is passed over
		}
		if r, err := m.meddle(); err == nil {
			reported(r)
		}
		if m.b.Result == nil {
			reported(rules.BuiltIn(m.b.Close(turn.ByGamemaster, m.moment())))
		}
	}
}
