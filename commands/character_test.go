package commands_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"adjutant/rules/dice/dicetest"

	"github.com/google/go-cmp/cmp"
)

// partyOrders sets up a random party from the postings whose clauses act each month.
func partyOrders(random *rand.Rand, size int) []string {
	postings := [][]string{
		{`regiment:"5th Crucis"`},
		{`regiment:"5th Crucis"`, `/lifepath begin character:%s path:"Tour of Duty"`},
		{`regiment:"2nd New Ivaarsen"`, `/lifepath begin character:%s path:"Tour of Duty"`},
		{`regiment:"Heavy Guards" detachment:Armor`},
		{`regiment:"Kestrel militia"`},
		{`regiment:Islamabad`, `/character follow character:%s`, `/xp award character:%s amount:31 reason:raid`},
		{`regiment:Albion detachment:First`, `/xp choose character:%s skill:"Leadership 2, Tactics/Mech 1"`},
		{`regiment:NAIS detachment:First`},
		{`regiment:NAIS detachment:Third`},
	}
	orders := []string{"/campaign start name:Border"}
	for i := range size {
		name, posting := fmt.Sprintf("C%d", i), postings[random.IntN(len(postings))]
		orders = append(orders, fmt.Sprintf(`/character create name:%s player:@p%d values:"WIL 6, age 20, edge left 0" %s`, name, i, posting[0]))
		for _, order := range posting[1:] {
			orders = append(orders, fmt.Sprintf(order, name))
		}
	}
	return orders
}

func TestMonthsGiveTheSameSheetsHoweverTheyAreTurned(t *testing.T) {
	const size = 5
	ways := map[string]func(tb *table, months int){
		"one at a time": func(tb *table, months int) {
			for range months {
				tb.play("/campaign advance")
			}
		},
		"by the clock, with restarts": func(tb *table, months int) {
			for range months {
				tb.restart()
				tb.play("!clock +7d")
			}
		},
		"after previews and other rolls": func(tb *table, months int) {
			for range months {
				tb.play("/campaign advance preview:true months:2", "/roll 2d10", "/campaign advance")
			}
		},
	}
	for seed := range int64(dicetest.Share(3, 12)) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		orders, months := partyOrders(random, size), 12+random.IntN(15)
		sheetsAfter := func(turn func(*table, int)) (sheets []string) {
			tb := newTable(t, seed)
			tb.play(orders...)
			turn(tb, months)
			for i := range size {
				for _, command := range []string{"/character export", "/xp ledger"} {
					outputs := tb.try(fmt.Sprintf("%s character:C%d", command, i))
					_, attached, _ := strings.Cut(tb.attachedTo(outputs), "\n") // the file's name counts the restarts
					sheets = append(sheets, textOf(outputs), attached)
				}
			}
			return sheets
		}
		atOnce := sheetsAfter(func(tb *table, months int) { tb.play(fmt.Sprintf("/campaign advance months:%d", months)) })
		if cmp.Equal(atOnce, sheetsAfter(func(*table, int) {})) {
			t.Fatalf("party %d: %d months changed nothing", seed, months)
		}
		for way, turn := range ways {
			if diff := cmp.Diff(atOnce, sheetsAfter(turn)); diff != "" {
				t.Errorf("party %d, %d months at once and %s:\n%s", seed, months, way, diff)
			}
		}
	}
}

// Two campaigns that differ only in a character's secret traits look the same to another player.
func TestSecretTraitsShowInNothingThatAnotherPlayerCanCall(t *testing.T) {
	seenByOther := func(secrets ...string) (seen []string) {
		tb := newTable(t, 1)
		tb.play("/campaign start name:Border", "as p1: /character create name:Fox", "as p2: /character create name:Mara")
		for _, trait := range secrets {
			tb.play(fmt.Sprintf(`/character trait character:Fox trait:%q secret:true`, trait))
		}
		tb.play("/campaign advance")
		for _, line := range []string{
			"/character show character:Fox", "/character list", "/character export character:Fox", "/xp ledger character:Fox",
			"/xp spend character:Fox", "/log", "/status", "/campaign show", "/check skill character:Fox skill:Pistols",
			"!complete /character trait character:Fox trait:", "!complete /check opposed skill:Pistols against:Fox against-skill:",
			"/check opposed skill:Pistols against:Fox",
		} {
			if strings.HasPrefix(line, "/check opposed") {
				tb.play("!dice 1 2 3 4 5 6")
			}
			outputs := tb.try("as p2: " + line)
			seen = append(seen, textOf(outputs), tb.attachedTo(outputs))
		}
		return seen
	}
	if diff := cmp.Diff(seenByOther(), seenByOther("Natural Aptitude/Pistols", "Commission", "Rank 3", "Enemy/Orsk")); diff != "" {
		t.Error(diff)
	}
}
