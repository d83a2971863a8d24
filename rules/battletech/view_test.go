package battletech

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
)

// changeSecrets alters all that only one side knows, most of it so as to lie in a watching unit's way.
func (tb *table) changeSecrets(side regiment.Role, near hex.Coord) {
	f, beside := tb.game.field(tb.b), near.Next(hex.North)
	if !f.Board.Has(beside) {
		beside = at("0505")
	}
	place := battle.Place(beside.String())
	tb.b.Side(side).Marks = append(tb.b.Side(side).Marks, battle.Mark{Kind: regiment.Minefields, Place: place})
	for _, u := range tb.b.UnitsOf(side) {
		p := f.piece(u.Tag)
		p.Ranging = map[hex.Coord]ranging{beside: {Hit: true}}
		p.EdgePolicy = combat.SpendToDodge
		f.Shells = append(f.Shells, shell{By: u.Tag, Weapon: "Sniper", At: beside, Lands: 9})
		switch {
		case p.hidden():
			u.Hidden = place
			p.At, p.Facing = beside, hex.SouthWest
		case p.yetToDrop():
			p.Waiting = &Deploy{Drop: LatestDrop, To: hex.Position{At: beside}}
		}
	}
	for i, o := range tb.b.Desk.Window.Orders {
		if regiment.Role(o.Side) == side {
			rewrite(&tb.b.Desk.Window.Orders[i], Move{Course: hex.Course{Mode: hex.Jump, To: hex.Position{At: beside}}})
		}
	}
}

func TestAnEnemysSecretsChangeNeitherViewNorChoices(t *testing.T) {
	unseen := 0
	for seed := range dicetest.Share(4, 200) {
		tb, r := randomBattle(t, seed), dicetest.Seeded(seed).For("secrets")
		tb.sampleUnits(seed, r, func(u *battle.Unit) {
			if tb.b.Turn > 3 {
				return
			}
			other := *tb
			other.reload()
			other.changeSecrets(u.Side.Opponent(), tb.piece(u.Tag).At)
			if !reflect.DeepEqual(tb.choices(u.Tag), other.choices(u.Tag)) {
				t.Errorf("battle %d, %s: the choices of %s depend on a secret", seed, tb.b.Title(), u.Tag)
			}
			if one, two := tb.storedView(u.Side), other.storedView(u.Side); one != two {
				t.Errorf("battle %d: the map's views differ:\n%s\n%s", seed, one, two)
			}
			for _, e := range tb.b.UnitsOf(u.Side.Opponent()) {
				if p := tb.piece(e.Tag); p.hidden() || p.yetToDrop() {
					unseen++
				}
			}
		})
	}
	if unseen == 0 {
		t.Error("no enemy was hidden or yet to drop, which shows too little")
	}
}

func (tb *table) storedView(side regiment.Role) string {
	seen := tb.seenBy(side)
	for _, p := range seen.game.field(seen.b).Pieces {
		p.Burning = 0 // worked out afresh for whichever unit is asked about
	}
	return string(rules.BuiltIn(json.Marshal(seen.game)))
}

func TestAHiddenEnemyOpensNoWindow(t *testing.T) {
	tb := newTable(t, setting{
		red: []string{"Provost 0908 N"}, blue: []string{"Provost", "Ensign 0101 N"}, blueRegiment: "Addicks", pace: battle.Sealed,
		hexes: []string{"0905 0 woods:1", "0102 3", "0201 3", "0202 3"},
	})
	tb.must(tb.b.Setup().Hide(tb.b.Unit("B1"), "0905"))
	tb.begin()
	tb.close()
	if slices.Contains(tb.b.Step.Units, "A1") {
		t.Error("A1 is called to fire, with only a hidden unit in sight")
	}
}

func TestAViewSharesNoUnitWithTheBattle(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0915 N"}, blue: []string{"Provost 0101 S"}})
	tb.order("A1", TypedMove{Path: "F2"})
	tb.close()
	seen := tb.seenBy(regiment.Attacker).piece("A1")
	seen.Trail[0], seen.At = at("0101"), at("0101")
	if p := tb.piece("A1"); p.Trail[0] != at("0915") || p.At != at("0913") {
		t.Errorf("changing the view moved the unit: %v", p.Trail)
	}
}

func TestASecretForcesUnitIsUnknownUntilItDrops(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0915 N"}, blue: []string{"Provost 0101 S", "Ensign 0301 S"}})
	tb.b.Defender.Forces[0].Secret = true
	tb.piece("B1").Waiting = &Deploy{Drop: LatestDrop}
	view := tb.b.SeenBy(regiment.Attacker)
	if dropping := view.Unit("B1"); strings.Contains(string(rules.BuiltIn(json.Marshal(dropping))), "Provost") {
		t.Errorf("the view gives away the design of %s", dropping)
	}
	if landed := view.Unit("B2"); !strings.Contains(landed.Name, "Ensign") {
		t.Errorf("a unit on the map should be known, but is %s", landed)
	}
}
