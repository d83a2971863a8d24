package battletech

import (
	"fmt"
	"slices"
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// sealOld seals an order as sheet format 1 stored it, and loads the battle again.
func (tb *table) sealOld(kind turn.Kind, data string) {
	old := turn.Order{Side: "attacker", Unit: "A1", For: "gm", Kind: kind, Text: "as it was sealed", Data: []byte(data)}
	tb.b.Desk.Window.Orders = append(tb.b.Desk.Window.Orders, old)
	for range 2 { // the second upgrade must change nothing
		tb.reload()
	}
}

func TestMovesStoredAsTextAreMade(t *testing.T) {
	for _, c := range []struct{ unit, path, to, want string }{
		{"Ensign", "hold", `"0912","facing":"N"`, "0912 N"},
		{"Ensign", "run F3 R1 F2", `"1108","facing":"NE"`, "1108 NE"},
		{"Ensign", "walk B1 L2 prone", `"0913","facing":"SW","prone":true`, "0913 SW, prone"},
		{"Ensign", "jump 0710 SE", `"0710","facing":"SE"`, "0710 SE"},
		{"Terrier+MASC", "masc run F11", `"0901","facing":"N"`, "0901 N"},
		{"Dray", "walk SL1", `"0811","facing":"N"`, "0811 N"},
		{"Midge", "walk U2 F1", `"0911","facing":"N","elevation":5`, "0911 N, elevation 5"},
	} {
		tb := movingTable(t, setting{red: []string{c.unit + " 0912 N"}, blue: []string{"Provost 0101 S"}})
		tb.sealOld("move", fmt.Sprintf(`{"path":%q,"to":{"at":%s}}`, c.path, c.to))
		tb.says(tb.close(6, 6), "A1: as it was sealed")
		tb.stands("A1", c.want)
	}
}

func TestPlansStoredAsTextAreUpgraded(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0912 N"}, blue: []string{"Provost 0101 S"}})
	tb.b.Defender.Plans = []turn.Order{{Unit: "B1", Kind: "move", Data: []byte(`{"path":"walk F2","ram":{"blow":"charge","target":"A1"}}`)}}
	tb.reload()
	move, _ := battle.Read[Move](tb.b.Defender.Plans[0])
	if move.Mode != hex.Walk || !slices.Equal(move.Steps, []hex.Action{hex.Forward, hex.Forward}) || move.Ramming.Target != "A1" {
		t.Errorf("the plan is %+v", move)
	}
}

// The Provost's weapons are a small laser, two medium lasers, an AC/10 and a PPC, and then those added.
func TestWeaponsStoredAsTextAreFired(t *testing.T) {
	for typed, want := range map[string]string{
		"all":                           "Small Laser, 2 Medium Lasers, AC/10, PPC, Rotary AC/5, Flamer",
		"#5, 2":                         "PPC, Medium Laser",
		"4 6x4":                         "AC/10, Rotary AC/5 ×4",
		"Medium Lasers and ppc":         "2 Medium Lasers, PPC",
		"lasers; rotary x6":             "Small Laser, 2 Medium Lasers, Rotary AC/5 ×6",
		"6 + flamer heat, 6 x2":         "Flamer (heat), Rotary AC/5 ×2",
		"AC/10 (precision), 5 standard": "AC/10 (precision), PPC",
		"small":                         "Small Laser",
	} {
		tb := firingTable(t, setting{red: []string{"Provost+Rotary AC/5+Flamer 0912 N"}, blue: []string{"Barbican 0909 S"}})
		tb.sealOld("fire", fmt.Sprintf(`{"target":"B1","weapons":%q,"worst":9}`, typed))
		fire, _ := sealedFor[Fire](tb.game.field(tb.b), tb.piece("A1"))
		if got := weaponsText(fire.Weapons); got != want || fire.Target != "B1" || fire.Worst != 9 {
			t.Errorf("%q is read as %q", typed, fire)
		}
		tb.says(tb.close(), "A1 fires at B1")
	}
}
