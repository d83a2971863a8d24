package regiment_test

import (
	"strings"
	"testing"

	"adjutant/rules/regiment"
)

func TestAllNinetyThreeAreBuiltIn(t *testing.T) {
	if got := len(regiment.BuiltIn().All()); got != 93 {
		t.Errorf("%d regiments are built in, want 93", got)
	}
}

func TestFind(t *testing.T) {
	for typed, want := range map[string]string{
		"first ceti":            "1st Ceti Hussars",
		"1st ceti hussars":      "1st Ceti Hussars",
		"Kathil CMM":            "Kathil Capellan March Militia",
		"Heavy Guards":          "Davion Heavy Guards",
		"twenty-second avalon":  "22nd Avalon Hussars",
		"2nd chisholms":         "2nd Chisholm's Raiders",
		"warren militia":        "Warren Capellan March Militia",
		"15th deneb":            "15th Deneb Light Cavalry",
		"5th fedcom":            "5th FedCom RCT",
		"nais":                  "NAIS Cadet Cadres",
		"1st Davion Guards RCT": "1st Davion Guards",
	} {
		if got, err := regiment.BuiltIn().Find(typed); err != nil || got.Name != want {
			t.Errorf("Find(%q) = %q, %v; want %q", typed, got.Name, err, want)
		}
	}
}

func TestEveryNameAndAliasFindsItsRegiment(t *testing.T) {
	for _, r := range regiment.BuiltIn().All() {
		for _, name := range append([]string{r.Name}, r.Aliases...) {
			if got, err := regiment.BuiltIn().Find(strings.ToLower(name)); err != nil || got.Name != r.Name {
				t.Errorf("Find(%q) = %q, %v", name, got.Name, err)
			}
		}
	}
}

func TestAmbiguousNameListsTheCandidates(t *testing.T) {
	_, err := regiment.BuiltIn().Find("1st kittery")
	if err == nil || !strings.Contains(err.Error(), "1st Kittery Borderers or 1st Kittery Training Battalion") {
		t.Errorf("got %v", err)
	}
}

func TestHouseRegimentsLieOverTheBuiltInOnes(t *testing.T) {
	c := regiment.BuiltIn().With([]regiment.Regiment{
		{Name: "first ceti hussars", Rating: regiment.RatingA},
		{Name: "Fox's Teeth", Rating: regiment.RatingB},
	})
	if got, _ := c.Named("1st Ceti Hussars"); got.Rating != regiment.RatingA || !c.IsHouse(got.Name) {
		t.Errorf("the house 1st Ceti did not replace the printed one: %+v", got)
	}
	if got, err := c.Find("foxs teeth"); err != nil || got.Rating != regiment.RatingB || len(c.All()) != 94 {
		t.Errorf("the new regiment was not added: %+v, %v", got, err)
	}
	if got, _ := regiment.BuiltIn().Named("1st Ceti Hussars"); got.Rating != regiment.RatingC {
		t.Error("the built-in catalogue changed")
	}
}
