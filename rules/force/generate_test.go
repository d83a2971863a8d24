package force_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

func noLibrary(string) (unit.Design, bool, error) { return unit.Design{}, false, nil }

func generator(r dice.Roller, imported ...force.Table) *force.Generator {
	return &force.Generator{Depot: force.NewDepot(force.TablesWith(imported...), noLibrary), Dice: r}
}

func named(name string) regiment.Regiment { return must(regiment.BuiltIn().Find(name)) }

func roll(o force.Order, faces ...int) *force.Force {
	f := must(generator(dicetest.Seeded(1, faces...)).Roll(o))
	return &f
}

func each(f *force.Force, describe func(*force.Unit) string) []string {
	var lines []string
	for _, u := range f.Units() {
		if line := describe(u); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func same(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestALanceRollsTypeCompositionUnitsExperienceThenSkills(t *testing.T) {
	// 8+3 is assault, and a 6 makes it AAAA. Column A gives 7, 2, 12 and 6. 10 is Veteran.
	f := roll(force.Order{Regiment: named("Davion Heavy Guards")}, 4, 4, 6, 3, 4, 1, 1, 6, 6, 3, 3, 5, 5, 1, 3, 5, 6)
	same(t, each(f, func(u *force.Unit) string { return fmt.Sprint(u.Label(), " ", u.Tons, " ", u.Pilot.Skills()) }),
		"A1 NSR-9J Nightstar 95 4/5", "A2 TLR1-OB Templar 85 3/4", "A3 BRZ-A3 Berserker 100 2/3", "A4 DVS-2 Devastator 100 2/3")
	if l := f.Lances[0]; l.Type != unit.Assault || l.Experience != force.Veteran || f.Tons() != 380 {
		t.Errorf("got a %s %s lance of %d tons", l.Experience, l.Type, f.Tons())
	}
}

func TestLanceTypeFollowsTheModifiedRoll(t *testing.T) {
	for _, c := range []struct {
		regiment string
		arm      force.Arm
		faces    []int
		want     unit.Class
	}{
		{"1st Ceti", "", []int{2, 3}, unit.Light}, {"1st Ceti", "", []int{3, 3}, unit.Medium},
		{"1st Ceti", "", []int{4, 4}, unit.Medium}, {"1st Ceti", "", []int{4, 5}, unit.Heavy},
		{"1st Ceti", "", []int{5, 5}, unit.Heavy}, {"1st Ceti", "", []int{5, 6}, unit.Assault},
		{"Davion Light Guards", "", []int{6, 6}, unit.Heavy}, {"Davion Assault Guards", "", []int{1, 1}, unit.Medium},
		{"Davion Assault Guards", force.Vehicles, []int{1, 1}, unit.Light},
	} {
		if got := roll(force.Order{Regiment: named(c.regiment), Arm: c.arm}, c.faces...).Lances[0].Type; got != c.want {
			t.Errorf("%s %s on %v: %s, want %s", c.regiment, c.arm, c.faces, got, c.want)
		}
	}
	g := generator(dicetest.Seeded(1, 4, 4))
	g.Figures = house.Figures{"heavy-lance-from": 8}
	if got := must(g.Roll(force.Order{})).Lances[0].Type; got != unit.Heavy {
		t.Errorf("with the house figure at 8, an 8 is %s", got)
	}
}

func TestOneUnitComesFromTheRightCell(t *testing.T) {
	for want, c := range map[string]struct {
		order force.Order
		faces []int
	}{
		"SDR-9K Venom mech":                  {force.Order{Rating: "A", Weight: unit.Light}, []int{1, 1}},
		"ZPH-1A Tarantula mech":              {force.Order{Weight: unit.Light}, []int{1, 1}},
		"HGN-733 Highlander mech":            {force.Order{Regiment: named("1st Argyle"), Weight: unit.Assault}, []int{1, 1}},
		"Warrior Attack Helicopter H-8 vtol": {force.Order{Arm: force.Vehicles, Weight: unit.Light}, []int{1, 1}},
		"Po Heavy Tank vehicle":              {force.Order{Table: regiment.LyranAlliance, Arm: force.Vehicles, Weight: unit.Heavy}, []int{6, 6}},
		"Mad Cat (Timber Wolf) Prime mech":   {force.Order{Table: regiment.ClanWolf, Weight: unit.Heavy}, []int{3, 4}},
		"DRT-3S Dart mech":                   {force.Order{RandomRating: true, Weight: unit.Light}, []int{5, 1, 1}},
		"RVN-3L Raven mech":                  {force.Order{RandomRating: true, Weight: unit.Light}, []int{4, 1, 2}},
	} {
		c.order.Size = force.SizeUnit
		same(t, each(roll(c.order, c.faces...), func(u *force.Unit) string { return u.Name + " " + string(u.Design.Kind) }), want)
	}
}

func TestExperienceModifiesBothRolls(t *testing.T) {
	for _, c := range []struct {
		order force.Order
		faces []int // experience, then skill
		want  string
	}{
		{force.Order{}, []int{2, 3, 1}, "green 6/7"},
		{force.Order{}, []int{3, 3, 3}, "regular 4/5"},
		{force.Order{Experience: force.Green}, []int{3, 4, 1}, "green 7/7"},
		{force.Order{Experience: force.Veteran}, []int{4, 4, 2}, "veteran 3/4"},
		{force.Order{Experience: force.Elite}, []int{4, 4, 6}, "elite 0/1"},
		{force.Order{Regiment: named("Kilbourne Academy")}, []int{5, 5, 3}, "green 6/7"},
		{force.Order{Regiment: named("Kilbourne Academy")}, []int{5, 6, 1}, "regular 5/6"},
	} {
		c.order.Size, c.order.Weight = force.SizeUnit, unit.Light
		l := roll(c.order, append([]int{1, 1}, c.faces...)...).Lances[0]
		same(t, []string{string(l.Experience) + " " + l.Units[0].Pilot.Skills()}, c.want)
	}
}

func offColumn(u *force.Unit) string {
	if u.Origin.Clause == "" {
		return ""
	}
	return string(u.Tag) + " " + u.Origin.String()
}

func TestSharesFillTheirSlots(t *testing.T) {
	taken, slots := force.Share{Taken: true}, func(typed string) force.Share { return force.DeclareShare(false, typed) }
	for _, c := range []struct {
		regiment string
		order    force.Order
		want     string
	}{
		{"1st Aragon", force.Order{Size: force.SizeCompany, Salvage: taken}, "B4 Clan Smoke Jaguar"},
		{"1st Aragon", force.Order{Salvage: taken}, ""},
		{"1st Aragon", force.Order{Size: force.SizeCompany}, ""},
		{"1st Aragon", force.Order{Size: force.SizeCompany, VehicleLances: 2, Salvage: taken}, ""},
		{"2nd Crucis", force.Order{Size: force.SizeBattalion, Salvage: taken}, "B4 Clan Wolf, D4 Clan Wolf, F4 Clan Wolf, H4 Clan Wolf"},
		{"2nd Davion Guards", force.Order{Size: force.SizeCompany, Salvage: slots("c2")}, "C2 Clan Jade Falcon"},
		{"4th Davion Guards", force.Order{Size: force.SizeCompany, Salvage: taken}, "B4 Clan Wolf"},
		{"3rd Crucis", force.Order{Size: force.SizeCompany, Salvage: taken}, "B4 Lyran Alliance A"},
		{"8th Syrtis", force.Order{Salvage: taken}, "A4 Capellan Confederation C"},
		{"Raman", force.Order{Salvage: taken}, "A4 Draconis Combine F"},
		{"3rd FedCom", force.Order{Salvage: taken}, "A4 Federated Suns A"},
		{"Kathil", force.Order{Salvage: taken}, "A4 Federated Suns A"},
		{"Marlette", force.Order{Salvage: taken}, "A4 Federated Suns A"},
		{"Point Barrow", force.Order{Salvage: taken}, "A4 Federated Suns A"},
		{"New Syrtis", force.Order{Size: force.SizeCompany, Salvage: slots("A1, C3")}, "A1 Federated Suns B, C3 Federated Suns B"},
		{"2nd Robinson", force.Order{Salvage: taken}, "A4 Lyran Alliance A"},
		{"2nd Robinson", force.Order{SalvageTable: regiment.FederatedSuns}, "A4 Federated Suns A"},
		{"1st Ceti", force.Order{CrossSupply: taken}, "A1 Lyran Alliance D"},
		{"1st Argyle", force.Order{CrossSupply: taken}, "A1 Federated Suns F"},
		{"Raman", force.Order{CrossSupply: slots("A4"), Salvage: taken}, "A3 Draconis Combine F, A4 Lyran Alliance F"},
		{"1st Ceti", force.Order{Size: force.SizeCompany, LanceRatings: must(force.ParseRatings("a, b")), CrossSupply: taken},
			"A1 Lyran Alliance B, B1 Lyran Alliance C, C1 Lyran Alliance D"},
	} {
		c.order.Regiment = named(c.regiment)
		if got := strings.Join(each(roll(c.order), offColumn), ", "); got != c.want {
			t.Errorf("%s: got %q, want %q", c.regiment, got, c.want)
		}
	}
}

func TestGoshenRollsADieForEachMech(t *testing.T) {
	order, faces := force.Order{Regiment: named("Goshen"), Weight: unit.Light}, []int{1, 2, 1, 1, 4, 1, 1, 5, 1, 1, 6, 1, 1}
	column := func(u *force.Unit) string { return string(u.Origin.Rating) + " " + u.Name }
	same(t, each(roll(order, faces...), column), "B NTK-2Q Night Hawk", "D DRT-3S Dart", "F WLF-1 Wolfhound", "A SDR-9K Venom")
	order.FreeColumn = "C"
	same(t, each(roll(order, faces...), column)[3:], "C ZPH-1A Tarantula")
}

func TestAnImpossibleOrderIsRefusedBeforeAnyDie(t *testing.T) {
	slots := func(typed string) force.Share { return force.DeclareShare(true, typed) }
	for words, o := range map[string]force.Order{
		"Name the regiment":       {Salvage: slots("")},
		"no special share":        {Regiment: named("1st Ceti"), Salvage: slots(""), RandomRating: true},
		"may have 1 'Mech":        {Regiment: named("1st Aragon"), Size: force.SizeCompany, Salvage: slots("A1 B1")},
		"from A1 to A4":           {CrossSupply: slots("B1")},
		"a second in its lance":   {Regiment: named("Kathil"), Size: force.SizeCompany, Salvage: slots("A1 A2")},
		"named twice":             {Regiment: named("Kathil"), Salvage: slots("A1"), CrossSupply: slots("A1")},
		"Lyran Alliance or Fed":   {Regiment: named("2nd Robinson"), SalvageTable: regiment.ClanWolf},
		"Leave it out for Clan":   {Table: regiment.ClanWolf, CrossSupply: slots("")},
		"2 ratings for 1 lance":   {LanceRatings: []regiment.Rating{"A", "B"}},
		"only 3 lances":           {Size: force.SizeCompany, VehicleLances: 4},
		"at most 200":             {Size: force.SizeRegiment, Attached: map[force.Arm]int{force.Platoons: 93}},
		"free column":             {FreeColumn: "B"},
		"no table called “Marik”": {Table: "Marik"},
	} {
		r := dicetest.Seeded(1)
		_, err := generator(r).Roll(o)
		wantRefusal(t, err, words)
		if rolled := len(r.Tray().Rolls()); rolled > 0 {
			t.Errorf("%s: %d rolls were made", words, rolled)
		}
	}
}

func TestArmsAreMixed(t *testing.T) {
	for want, o := range map[string]force.Order{
		"mmvv":             {Arm: force.Mixed},
		"mmmm mmmm vvvv":   {Arm: force.Mixed, Size: force.SizeCompany},
		"mmmm vvvv vvvv":   {Size: force.SizeCompany, VehicleLances: 2},
		"IIII":             {Arm: force.Infiltrators},
		"mmmm CC I pppp p": {Attached: map[force.Arm]int{force.Cavaliers: 2, force.Infiltrators: 1, force.Platoons: 5}},
	} {
		var got strings.Builder
		for _, l := range roll(o).Lances {
			for _, u := range l.Units {
				got.WriteString(map[unit.Kind]string{unit.Mech: "m", unit.Vehicle: "v", unit.VTOL: "v", unit.Infantry: "p", unit.BattleArmor: u.Name[:1]}[u.Design.Kind])
			}
			got.WriteString(" ")
		}
		same(t, []string{strings.TrimSpace(got.String())}, want)
	}
}

func TestEveryRegimentRollsACompanyWithAllItsShares(t *testing.T) {
	for i, r := range regiment.BuiltIn().All() {
		hasShare := r.Force.Share.OneIn > 0 || len(r.Force.OnceALance) > 0
		g := generator(dicetest.Seeded(i))
		f, err := g.Roll(force.Order{Regiment: r, Size: force.SizeCompany, Salvage: force.Share{Taken: hasShare}, CrossSupply: force.Share{Taken: true}})
		if err != nil || len(f.Units()) != 12 || f.Faction != r.Supply.Table() || slices.ContainsFunc(notes(g), func(n string) bool { return strings.Contains(n, "stands in") }) {
			t.Errorf("%s: %d units from %s, %v, %v", r.Name, len(f.Units()), f.Faction, notes(g), err)
		}
	}
	if all := tags(roll(force.Order{Size: force.SizeRegiment})); !strings.HasSuffix(all, "Z4 AA1 AA2 AA3 AA4") {
		t.Errorf("a regiment's 27 lances end %s", all)
	}
}

func TestAMissingColumnIsOwnedUpTo(t *testing.T) {
	g := generator(dicetest.Seeded(1))
	must(g.Roll(force.Order{Table: regiment.DraconisCombine, Rating: "A", Arm: force.Mixed}))
	same(t, notes(g), "Draconis Combine has only column F here, so F stands in for A. “import a table” adds the others.",
		"Draconis Combine has no vehicle table here, so the Federated Suns' stands in. “import a table” adds one.")
}

func TestAMatchedForceIsWithinFivePercent(t *testing.T) {
	for seed := range 30 {
		ours := must(generator(dicetest.Seeded(seed)).Roll(force.Order{Size: force.SizeCompany, Arm: force.Mixed}))
		byTons := force.Order{Table: regiment.CapellanConfederation, Match: &ours, By: force.ByTons}
		theirs := must(generator(dicetest.Seeded(seed + 100)).Roll(byTons))
		if gap := math.Abs(float64(theirs.Tons() - ours.Tons())); gap > 0.05*float64(ours.Tons()) || tags(&ours) != tags(&theirs) {
			t.Errorf("seed %d: %d tons in %s against %d", seed, theirs.Tons(), tags(&theirs), ours.Tons())
		}
	}
	g := generator(dicetest.Seeded(1))
	must(g.Roll(force.Order{Match: roll(force.Order{Size: force.SizeBattalion}), Size: force.SizeLance}))
	if !strings.Contains(strings.Join(notes(g), ""), "Try another size") {
		t.Errorf("a lance was passed off as a battalion's match: %v", notes(g))
	}
}

func TestEachRowComesUpAtItsOdds(t *testing.T) {
	rolls := dicetest.Share(10_000, 100_000)
	// Four standard deviations of the likeliest row, which comes up one time in six.
	within := 4 * math.Sqrt(5.0/36/float64(rolls))
	g, counts := generator(dicetest.Seeded(7)), map[string]int{}
	want := force.Origin{Table: regiment.FederatedSuns, Heading: force.Heading{Rating: "A", Class: unit.Light}}
	for range rolls {
		counts[must(g.RollUnit("test", want)).Name]++
		g.Dice.Tray().Take()
	}
	table, _ := force.TablesWith().Named(want.Table)
	for i, row := range table.Nearest(want.Heading).Rows {
		odds := (6 - math.Abs(float64(i+2-7))) / 36
		if got := float64(counts[row.Name]) / float64(rolls); math.Abs(got-odds) > within {
			t.Errorf("a roll of %d came up %.4f of the time, want %.4f", i+2, got, odds)
		}
	}
}

func TestARerollKeepsTheSeat(t *testing.T) {
	f := roll(force.Order{Regiment: named("Raman"), Weight: unit.Light, Salvage: force.Share{Taken: true}}, 1)
	u := must(f.Find("A4"))
	pilot := u.Pilot
	u.Damage.Destroy(&u.Design, unit.LeftArm)
	if err := generator(dicetest.Seeded(1, 6, 6)).Reroll(u, ""); err != nil || u.Label() != "A4 SDR-5K Spider" || u.Pilot != pilot || !u.Damage.Fresh() {
		t.Errorf("got %s with %v, %v", u.Label(), u.Pilot, err)
	}
}

// notes words a generator's remarks.
func notes(g *force.Generator) []string {
	var lines []string
	for _, line := range g.Lines(rules.Names{}) {
		lines = append(lines, line.String())
	}
	return lines
}
