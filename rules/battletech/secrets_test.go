package battletech

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/fielded"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// ambush has Blue's Provost hidden in the woods at 0905, and its Ensign far away in the open.
func ambush(t testing.TB, red, lurker, hiddenAt string) *table {
	tb := newTable(t, setting{
		red: []string{red}, blue: []string{lurker, "Ensign 1601 N"}, blueRegiment: "Addicks", pace: battle.Sealed,
		hexes: []string{"0905 0 woods:1", "0203 0 woods:1"},
	})
	tb.must(tb.b.Setup().Hide(tb.b.Unit("B1"), hiddenAt))
	tb.begin()
	return tb
}

func TestWhereAUnitMayHide(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Ensign"}, blue: []string{"Provost", "Cavalier"}, blueRegiment: "Addicks", hexes: []string{"0912 0 woods:1"}})
	tb.says(fmt.Sprint(tb.b.Setup().Hide(tb.b.Unit("B1"), "0905")), "only infantry can hide")
	tb.says(fmt.Sprint(tb.b.Setup().Hide(tb.b.Unit("B1"), "0912")), "your own half of the map, rows 01 to 08")
	tb.must(tb.b.Setup().Hide(tb.b.Unit("B2"), "0905"))
}

func TestEndingBesideAHiddenUnitDrawsPointBlankFire(t *testing.T) {
	tb := ambush(t, "Ensign 0912 N", "Provost", "0905")
	tb.order("A1", TypedMove{Path: "F6"})
	tb.order("B1", TypedMove{Path: "F1"})
	// The six hexes that it ran add nothing.
	tb.says(tb.close(), "is revealed at 0905", "B1 takes a point-blank shot at A1", "AC/10 at A1: needs 4 (")
	tb.stands("B1", "0905 S")
	tb.says(tb.try("B1", Fire{Target: "A1"}), "refused")
}

func TestWalkingIntoAHiddenUnitStopsShort(t *testing.T) {
	tb := ambush(t, "Ensign 0909 N", "Provost", "0905")
	tb.order("A1", TypedMove{Path: "F6"})
	tb.says(tb.close(), "A1 runs to 0906 N, stopped short by B1", "point-blank")
}

func TestPassingAHiddenUnitRevealsNothing(t *testing.T) {
	tb := ambush(t, "Ensign 0808 N", "Provost", "0905")
	tb.order("A1", TypedMove{Path: "F7"})
	tb.lacks(tb.close(), "revealed")
}

func TestOnlyAnOrderSpringsAnAmbush(t *testing.T) {
	tb := ambush(t, "Ensign 0908 N", "Provost", "0905")
	tb.close()
	tb.lacks(tb.deadline(), "revealed")
	tb.stand("B1", Standing{Stance: Hold})
	tb.close()
	tb.says(tb.deadline(), "is revealed at 0905", "B1 fires at A1")
}

func TestProbes(t *testing.T) {
	for _, c := range []struct {
		lurker, path string
		found        bool
	}{{"Provost", "F3", true}, {"Provost", "F2", false}, {"Infiltrator", "F3", false}, {"Provost+Guardian ECM", "F3", false}} {
		tb := ambush(t, "Plover+Beagle Active Probe 0912 N", c.lurker, "0905")
		tb.order("A1", TypedMove{Path: c.path})
		if log := tb.close(); strings.Contains(log, "revealed") != c.found || strings.Contains(log, "point-blank") {
			t.Errorf("%+v:\n%s", c, log)
		}
	}
}

// Red's standing orders, previews, targets and map are the same wherever Blue's unit hides.
func TestAHiddenUnitLeavesNoTrace(t *testing.T) {
	secretLines := regexp.MustCompile(`(?m)^\(secret\).*\n`)
	seen := func(hiddenAt string) string {
		tb := ambush(t, "Provost 0916 N", "Provost+Guardian ECM", hiddenAt)
		rules.BuiltIn(tb.b.Orders().Stand(tb.gm, battle.NewOrder("A1", Standing{Stance: Advance}), moment()))
		var text strings.Builder
		text.WriteString(tb.try("A1", TypedMove{Path: "0905"}) + tb.deadline() + tb.try("A1", Fire{Target: "B1"}))
		targets, err := tb.targets("A1")
		fmt.Fprint(&text, targets, err)
		for _, s := range tb.survey(regiment.Attacker).Units {
			fmt.Fprint(&text, s.Unit, s.Position)
		}
		tb.order("B1", Spot{})
		return secretLines.ReplaceAllString(text.String()+tb.deadline(), "")
	}
	if here, there := seen("0905"), seen("0203"); here != there || strings.Contains(here, "B1 Provost") {
		t.Errorf("Red sees\n%s\nand\n%s", here, there)
	}
}

func TestMinefields(t *testing.T) {
	for _, c := range []struct {
		path  string
		roll  []int
		found bool
	}{{"F3", []int{3, 4}, true}, {"F3", []int{3, 3}, false}, {"jump F3", []int{6, 6}, false}} {
		tb := newTable(t, setting{red: []string{"Ensign 0912 N"}, blue: []string{"Provost 0101 N"}, blueRegiment: "3rd FedCom", pace: battle.Sealed})
		tb.says(fmt.Sprint(tb.b.Setup().Lay(regiment.Defender, regiment.Minefields, []string{"0916"})), "where the enemy deploys")
		tb.must(tb.b.Setup().Lay(regiment.Defender, regiment.Minefields, []string{"0910"}))
		tb.begin()
		tb.lacks(tb.order("A1", TypedMove{Path: c.path}), "mine")
		public := regexp.MustCompile(`(?m)^\(secret\).*\n`).ReplaceAllString(tb.close(c.roll...), "")
		marked := len(tb.survey(regiment.Attacker).Marks) > 0
		if lost := 10 * map[bool]int{true: 1}[c.found]; strings.Contains(public, "mine") != c.found || marked != c.found ||
			tb.piece("A1").Damage.Armor["left leg"]+tb.piece("A1").Damage.Armor["right leg"] != lost {
			t.Errorf("%+v: marked %v, damage %v\n%s", c, marked, tb.piece("A1").Damage, public)
		}
	}
}

func TestAMinesDamageIsRolledInTheOpen(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Ensign 0912 N"}, blue: []string{"Provost 0101 N"}, blueRegiment: "3rd FedCom", pace: battle.Sealed})
	tb.must(tb.b.Setup().Lay(regiment.Defender, regiment.Minefields, []string{"0910"}))
	tb.begin()
	tb.order("A1", TypedMove{Path: "F3"})
	tb.says(tb.close(4, 4, 1, 6), "\nA1 minefield roll: it goes off on 7, and rolls 8.", "\n  A1 hit location: 1D6")
}

func TestAUnitThatIsToDropIsNotNamed(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Ensign", "Provost"}, blue: []string{"Provost"}})
	tb.piece("A1").Design.Unmodelled = []unit.Extra{{Name: "Fluid Gun"}}
	tb.order("A1", TypedDeploy{Place: "0908", Drop: 2})
	log := tb.close()
	tb.says(log, "(secret) A1 carries Fluid Gun")
	tb.lacks(regexp.MustCompile(`(?m)^\(secret\).*\n`).ReplaceAllString(log, ""), "A1")
}

func TestFieldWorksGiveCover(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Provost 0911 N"}, blue: []string{"Ensign 0906 S", "Ensign"}, blueRegiment: "20th Avalon", pace: battle.Sealed})
	tb.must(tb.b.Setup().Lay(regiment.Defender, regiment.FieldWorks, []string{"0907"}))
	tb.begin()
	tb.close()
	tb.says(tb.order("A1", with("ppc", Fire{Target: "B1"})), "partial cover +1")
}

func TestArtillery(t *testing.T) {
	tb := newTable(t, setting{
		red: []string{"Limber", "Plover 0912 N"}, blue: []string{"Barbican 0905 S", "Barbican 0904 S"}, redRegiment: "2nd Davion Guards", pace: battle.Sealed,
	})
	tb.must(tb.b.Setup().Lay(regiment.Attacker, regiment.PrePlots, []string{"0905"}))
	tb.says(tb.try("A2", Deploy{Maps: 1}), "refused", "has none")
	tb.order("A1", Deploy{Maps: 2})
	tb.begin()
	turn := func(target string, faces ...int) (preview, log string) {
		tb.close()
		preview = tb.order("A1", Bombard{At: at(target)})
		tb.order("A2", Spot{})
		return preview, tb.close(faces...)
	}
	preview, log := turn("0905")
	tb.says(preview, "lands on turn 2, hits without a roll")
	tb.says(log, "A1 fires its Sniper", "(secret) gm for Red: A1: shell 0905")
	preview, log = turn("0505")
	tb.says(preview, "11 (gunnery 4, indirect artillery fire +7)")
	tb.says(log, "lands a Sniper shell on 0905", "B1 takes 20 damage", "B2 takes 10 damage")
	// A 9 misses by 2, and a 1 scatters it north. The Guards' spotter is worth 2.
	_, log = turn("0101", 4, 5, 1)
	tb.says(log, "misses 0505, and its Sniper shell lands on 0503")
	preview, _ = turn("0505")
	tb.says(preview, "9 (gunnery 4, indirect artillery fire +7, spotter's corrections -1, 2nd Davion Guards")
}

func TestDrops(t *testing.T) {
	drop := func(red, regimentName string, d TypedDeploy) (*table, string) {
		tb := newTable(t, setting{red: []string{red, "Provost 0117 S"}, blue: []string{"Provost 0903 S"}, redRegiment: regimentName, pace: battle.Sealed})
		preview := tb.try("A1", d)
		tb.begin()
		return tb, preview
	}
	tb, preview := drop("Ensign", "2nd Crucis", TypedDeploy{Place: "0908 N", Drop: 1})
	tb.says(preview, "Landing roll: 4 (piloting 5, 2nd Crucis Lancers")
	tb.says(tb.close(), "A1 is dropping toward 0908")
	tb.says(tb.order("B1", with("ppc", Fire{Target: "A1"})), "7 (gunnery 4, short range +0, target dropping +3)")
	tb.order("B1", Fire{})
	tb.says(tb.close(2, 2), "A1 lands in 0908 N")

	// A 2 fails by 1: each of the four troopers takes 1D6, and it scatters south by 1D6.
	tb, _ = drop("Infiltrator", "", TypedDeploy{Place: "0908", Drop: 1, Low: true})
	tb.says(tb.close(1, 1, 1, 1, 1, 1, 4, 2), "A1 lands in 0910")

	tb, preview = drop("Ensign", "", TypedDeploy{Place: "0908", Drop: 1, Low: true})
	tb.says(preview, "refused", "cannot drop from low altitude")
	tb, preview = drop("Ensign", "12th Deneb", TypedDeploy{Place: "0908", Drop: 1, Low: true})
	tb.lacks(preview, "refused")
	tb, preview = drop("Drover", "", TypedDeploy{Place: "0908", Drop: 1})
	tb.says(preview, "refused", "Only 'Mechs, battle armor and jump infantry")
}

func TestTheThirdCrucisTowsGunsAndClimbsMechs(t *testing.T) {
	s := setting{red: []string{"Cadre Rifle 0912 N", "Cadre Rifle 0906 N"}, blue: []string{"Provost 0906 S"}, pace: battle.Sealed}
	tb := newTable(t, s)
	tb.says(tb.try("A1", Tow{Gun: "AC/5"}), "refused")
	s.redRegiment = "3rd Crucis"
	tb = newTable(t, s)
	tb.order("A1", Tow{Gun: "AC/5"})
	tb.begin()
	tb.close()
	tb.says(tb.order("A2", Physical{Blow: "leg attack", Target: "B1"}), "Leg attack: 5")
	tb.order("A1", Fire{Target: "B1"})
	tb.says(tb.close(), "A1 AC/5 at B1: needs 4")
	tb.reload()
	if left := tb.piece("A1").Rounds(1, ""); left != 19 || len(fielded.Of(tb.b.Unit("A1")).Now().Damage.Bins) > 0 {
		t.Errorf("%d rounds left, want 19 and none of the gun on the platoon as it goes home", left)
	}
}
