package contract_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"adjutant/rules/campaign"
	"adjutant/rules/contract"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/force"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
)

func ofTheCivilWar(o contract.Offer) bool {
	return o.Foe == "Katherine's loyalists" || o.Foe == "Victor's allies"
}

func TestOffersKeepToTheirBoundsAndFollowTheYear(t *testing.T) {
	warBegins, warEnds := campaign.NewDate(3062, time.November, 1), campaign.NewDate(3067, time.April, 1)
	for seed := range dicetest.Share(2, 40) {
		tb := newTable(t, seed, force.SizeLance)
		for months := -450; months < 90; months++ {
			tb.moment.Calendar.Months = months
			tb.moment.Dice = dicetest.Seeded(seed).For("month %d", months)
			tb.Offers = nil
			offers, today := tb.offers(), tb.moment.Calendar.Today()
			if len(offers) != 3 || offers[0].World == offers[1].World ||
				offers[1].World == offers[2].World || offers[0].World == offers[2].World {
				t.Fatalf("%s: want offers on three worlds, got %+v", today, offers)
			}
			for _, o := range offers {
				fits := o.Months >= 3 && o.Months <= 6 && o.Battles >= 2 && o.Battles <= min(4, o.Months)
				if !fits || !slices.Contains(contract.WorldNames(), o.World) || o.Story() == "" || o.Commander == "" || o.Posting {
					t.Fatalf("%s: %+v", today, o)
				}
			}
			if atWar := !today.Before(warBegins) && !warEnds.Before(today); slices.ContainsFunc(offers, ofTheCivilWar) != atWar {
				t.Fatalf("%s: at war is %v, and the offers are %+v", today, atWar, offers)
			}
		}
	}
}

func TestARegimentIsPostedAgainstTheOtherSide(t *testing.T) {
	for supply, foe := range map[regiment.Supply]string{regiment.AFFC: "Katherine's loyalists", regiment.LAAF: "Victor's allies"} {
		tb := newTable(t, 1, force.SizeLance)
		tb.moment.Calendar.Months = 14
		tb.rosters.Regiment = regiment.Regiment{Name: "Test Guards", Supply: supply, Rating: regiment.RatingC}
		offers := tb.offers()
		if war := offers[slices.IndexFunc(offers, ofTheCivilWar)]; !war.Posting || war.Foe != foe {
			t.Errorf("%s: %+v", supply, war)
		}
	}
}

func TestPayGoesByReputationAndNotByTheForce(t *testing.T) {
	figures := house.Figures{"contract-pay": 100_000, "contract-bonus": 200_000, "reputation-pay": 2, "reputation-support": 1}
	terms := func(size force.Size, reputation int) contract.Terms {
		tb := newTable(t, 3, size)
		tb.moment.Settings.House = figures
		tb.Reputation = reputation
		return tb.offers()[1].Terms
	}
	lance, famous := terms(force.SizeLance, 0), terms(force.SizeLance, 10)
	if battalion := terms(force.SizeBattalion, 0); lance != battalion || lance.Pay != 100_000 || lance.Bonus != 200_000 {
		t.Errorf("a lance is offered %+v, and a battalion %+v", lance, battalion)
	}
	if famous.Pay != 120_000 || famous.Bonus != 240_000 || famous.Support != lance.Support+10 || famous.Salvage != lance.Salvage*120/100 {
		t.Errorf("reputation 10 turns %+v into %+v", lance, famous)
	}
}

func TestABatteredForceIsSuggestedTheEasiestOffer(t *testing.T) {
	tb := newTable(t, 1, force.SizeLance)
	if got := contract.SuggestOffer(tb.rosters, tb.moment); got != 1 {
		t.Errorf("a fresh lance is suggested offer %d", got+1)
	}
	wreck := tb.rosters.Own.Units()[0]
	wreck.Damage.Wreck(&wreck.Design)
	if got := contract.SuggestOffer(tb.rosters, tb.moment); got != 0 {
		t.Errorf("a lance with a wreck is suggested offer %d", got+1)
	}
}

func TestEveryWorldsWeatherCanBeRead(t *testing.T) {
	for _, name := range contract.WorldNames() {
		for _, weather := range contract.WorldNamed(name).Weather {
			c := contract.Contract{Offer: contract.Offer{World: name}, Mission: &contract.Mission{Weather: weather}}
			conditions, err := c.Conditions("")
			if err != nil || !strings.Contains(conditions.String(), weather) {
				t.Errorf("%s in %q: %q, %v", name, weather, conditions, err)
			}
		}
	}
}

func TestTheWorldAndTheEnemySetTheConditions(t *testing.T) {
	c := contract.Contract{Offer: contract.Offer{World: "New Aragon", Foe: "Capellan terrorists"}}
	c.Mission = &contract.Mission{Task: contract.Task{Role: regiment.Defender}, Weather: "light fog"}
	conditions, err := c.Conditions("night")
	const want = "night, defender enemy capellan, defender enemy terrorists, world New Aragon, region Capellan March, region Valexa PDZ"
	if err != nil || conditions.String() != want {
		t.Errorf("got %q, %v", conditions, err)
	}
}

func TestPayCannotBeTakenMonthAfterMonthWithoutAFight(t *testing.T) {
	tb := newTable(t, 1, force.SizeLance)
	tb.signFor(4, 3)
	tb.month()
	_, err := tb.Abandon(tb.rosters, tb.moment)
	tb.must(err)
	for range 3 {
		if _, err := tb.Seek(tb.rosters, tb.moment); err == nil {
			t.Fatalf("offers came in month %d of the abandoned term", tb.moment.Calendar.Months)
		}
		tb.month()
	}
	tb.offers()
}
