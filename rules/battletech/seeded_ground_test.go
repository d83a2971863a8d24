package battletech

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/hex"
)

// treacherousBoard strews half of a sheet with everything that gives way, sticks or slides.
func treacherousBoard(r dice.Roller) *hex.Board {
	grounds := []string{
		"0 building:1", "0 building:1;bldg_elev:3;bldg_cf:8", "0 building:3;bldg_elev:2", "0 pavement:1", "0 pavement:1", "0 ice:1",
		"0 water:1", "0 water:2", "0 water:2;ice:1", "0 water:1;bridge:1:63;bridge_cf:40", "0 water:2;bridge:2:9;bridge_elev:1;bridge_cf:90",
		"0 swamp:1", "0 mud:1", "0 snow:2", "0 rough:2", "0 woods:1", "1 road:1:63", "2", "-2",
	}
	text := []byte("size 16 17\n")
	for at := range hex.NewBoard(16, 17).All() {
		if r.D6(1, "strewn") > 3 {
			text = fmt.Appendf(text, "hex %s %s\n", at, dice.Pick(r, "ground", grounds))
		}
	}
	board := &hex.Board{}
	if err := board.UnmarshalText(append(text, "end"...)); err != nil {
		panic(err)
	}
	return board
}

// fightTwice holds a battle to its invariants, and to the same log and end when it is stored along the way.
// With an odd seed, the units also get orders at random.
func fightTwice(t *testing.T, seed int, board func(dice.Roller) *hex.Board) {
	fight := func(stored bool) (log, end string) {
		tb, r := randomBattleOn(t, seed, board), dicetest.Seeded(seed).For("orders")
		log = tb.fightOut(seed, func(window int) {
			if stored && window%5 == 1 {
				tb.reload()
			}
			if seed%2 == 1 {
				tb.meddle(r)
			}
		})
		return log, string(rules.BuiltIn(json.Marshal(tb.b)))
	}
	log, end := fight(false)
	if again, endAgain := fight(true); again != log || endAgain != end {
		t.Error("the replay differs")
	}
}

func TestSeededBattlesOnTreacherousGround(t *testing.T) {
	for seed := range dicetest.Share(2, 500) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { fightTwice(t, seed, treacherousBoard) })
	}
}

// MegaMek's boards are not part of the project, so this skips where they do not lie beside it.
func TestSeededBattlesOnRealBoards(t *testing.T) {
	files := rules.BuiltIn(filepath.Glob("../../../shared/samples/megamek/boards-2021/*.board"))
	if len(files) == 0 {
		t.Skip("MegaMek's boards are not beside the checkout")
	}
	for seed := range dicetest.Share(2, 1000) {
		file := files[(seed+5)%len(files)]
		t.Run(fmt.Sprint(seed, " ", filepath.Base(file)), func(t *testing.T) {
			fightTwice(t, seed, func(dice.Roller) *hex.Board {
				board := &hex.Board{}
				if err := board.UnmarshalText(rules.BuiltIn(os.ReadFile(file))); err != nil {
					t.Fatal(err)
				}
				return board
			})
		})
	}
}
