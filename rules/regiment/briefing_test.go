package regiment_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
)

func battleOf(name, given string) (regiment.Situation, regiment.Role) {
	return example{given: strings.Split(given, "; ")}.situation(must(regiment.BuiltIn().Find(name)))
}

func TestBriefing(t *testing.T) {
	for _, c := range []struct {
		regiment, given string
		want            []string
	}{
		{"Heavy Guards", "facing 1st Ceti", []string{
			"Applies: may bank initiative",
			"Applies: may use off-map movement with up to a quarter of its units, because it faces the 1st Ceti Hussars: 3 units",
			"Cancelled: forcing the initiative (both sides have it, so it cancels)",
			"Cancelled: overrun combat (both sides have it, so it cancels)",
		}},
		{"Warren", "facing 2nd Ceti", []string{"Cancelled: overrun combat (denied by the 2nd Ceti Hussars)"}},
		{"3rd FedCom", "", []string{"Applies: may deploy up to a quarter of its units hidden: 3 units"}},
		{"8th FedCom", "", []string{"May apply: +1 initiative while outnumbering the enemy"}},
		{"Kestrel Grenadiers", "dice 2", []string{"Rolled: 2 before the battle, which has no effect"}},
		{"Kestrel Grenadiers", "dice 6", []string{
			"Applies: -3 initiative on a roll of 5-6 on 1D6 before the battle",
			"Rolled: 6 before the battle, which takes effect",
		}},
		{"Conroe", "dice 6 1 2 6", []string{"Rolled: breakdowns: sensors in lance 2"}},
		{"Ridgebrook", "defending; dice 5 4 6 5", []string{"Rolled: opposed Tactics, 13 against 11: +2 initiative"}},
		{"Dahar", "beside Warren", []string{
			"Applies: -1 initiative outside urban terrain (Dahar Draconis March Militia)",
			"Applies: -2 to piloting target numbers in aerospace control rolls (Dahar Draconis March Militia)",
			"Applies: may use overrun combat (Warren Capellan March Militia)",
		}},
	} {
		s, role := battleOf(c.regiment, c.given)
		var got []string
		for _, line := range s.Briefing(role) {
			got = append(got, line.String())
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s, %s:\n%s", c.regiment, c.given, diff)
		}
	}
}

func TestOnlyWhatMattersIsAsked(t *testing.T) {
	for _, c := range []struct{ regiment, given, want string }{
		{"Kittery Borderers", "facing Remagen", "enemy capellan (1st Kittery Borderers); region Capellan March (1st Kittery Borderers); " +
			"night (Remagen Crucis March Militia); dusk (Remagen Crucis March Militia)"},
		{"Kittery Borderers", "conditions enemy capellan, region Crucis March", ""},
		{"6th Crucis", "facing Sakhara", "urban (6th Crucis Lancers and Sakhara Academy Training Battalion)"},
		{"6th Crucis", "defending", ""},
		{"Heavy Guards", "facing 5th FedCom", ""},
	} {
		s, _ := battleOf(c.regiment, c.given)
		if got := strings.Join(s.Questions(), "; "); got != c.want {
			t.Errorf("%s, %s: asked %q, want %q", c.regiment, c.given, got, c.want)
		}
	}
}

func TestModifiersAreNamed(t *testing.T) {
	s, role := battleOf("Kittery Borderers", "conditions enemy capellan; beside 1st Ceti; enemy just lost 1")
	want := "1st Kittery Borderers against Capellan regiments +1, 1st Kittery Borderers outside the Capellan March -1, forcing the initiative +1"
	if got := s.Initiative(role).String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhyNot(t *testing.T) {
	for _, c := range []struct{ regiment, given, want string }{
		{"10th Deneb", "", ""},
		{"Warren", "", "No rule gives the attacker off-map movement in this battle."},
		{"10th Deneb", "scenario breakthrough", "The attacker cannot use off-map movement: a breakthrough scenario forbids it to the attacker."},
		{"20th Avalon", "units 3", "The attacker's allowance of off-map movement comes to nothing with forces of this size."},
	} {
		if s, role := battleOf(c.regiment, c.given); s.WhyNot(role, regiment.OffMap) != c.want {
			t.Errorf("%s, %s: got %q, want %q", c.regiment, c.given, s.WhyNot(role, regiment.OffMap), c.want)
		}
	}
}

func TestDeclarationsAreAskedOnlyWhereTheyCount(t *testing.T) {
	for _, c := range []struct {
		regiment, given string
		fact            regiment.Fact
		want            bool
	}{
		{"3rd Ceti", "", regiment.CommandLost, true},
		{"1st Ceti", "", regiment.CommandLost, false},
		{"7th Crucis", "conditions random maps", regiment.MapsCeded, true},
		{"7th Crucis", "", regiment.MapsCeded, false},
	} {
		if s, role := battleOf(c.regiment, c.given); s.Asks(role, 0, c.fact) != c.want {
			t.Errorf("%s, %s: asks about %s is not %v", c.regiment, c.given, c.fact, c.want)
		}
	}
}

func TestNothingIsRolledTwice(t *testing.T) {
	for _, r := range regiment.BuiltIn().All() {
		s, role := battleOf(r.Name, "defending; units 40; conditions capellan allies")
		roller := dicetest.Seeded(2)
		if again := s.RollBeforeBattle(role, 0, roller); len(roller.Tray().Rolls()) > 0 || !cmp.Equal(again, s.Defender[0].Rolls) {
			t.Errorf("%s rolled again: %v", r.Name, roller.Tray().Rolls())
		}
	}
}

// Five regiments force the initiative. The other six have a modifier for losses, odds, a command unit or held fire.
func TestWhoseInitiativeFollowsTheFighting(t *testing.T) {
	want := []string{
		"1st Ceti Hussars", "3rd Ceti Hussars", "1st Crucis Lancers", "Davion Assault Guards", "Davion Heavy Guards", "Davion Light Guards",
		"5th FedCom RCT", "8th FedCom RCT", "8th Syrtis Fusiliers", "Marlette Crucis March Militia", "Tsamma Crucis March Militia",
	}
	var got []string
	for _, r := range regiment.BuiltIn().All() {
		if s, role := battleOf(r.Name, "-"); s.InitiativeFollowsFighting(role) {
			got = append(got, r.Name)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
