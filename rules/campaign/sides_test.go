package campaign_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"adjutant/rules"
	"adjutant/rules/campaign"
)

func TestADeputySeesASideUntilTheVeryEndOfTheTerm(t *testing.T) {
	end := time.Date(2027, time.January, 6, 12, 0, 0, 0, time.UTC)
	c := campaign.Campaign{Sides: campaign.Sides{
		"blue": {Users: []rules.UserID{"bob", "cat"}, Until: map[rules.UserID]time.Time{"cat": end}},
	}}
	for _, look := range []struct {
		user rules.UserID
		at   time.Time
		sees bool
	}{{"cat", end.Add(-time.Second), true}, {"cat", end, false}, {"bob", end, true}, {"eve", end.Add(-time.Second), false}} {
		if sees := c.ViewerAt(look.user, rules.Everyone(), look.at).Sees(rules.Side("blue")); sees != look.sees {
			t.Errorf("%s at %s: sees is %t", look.user, look.at, sees)
		}
	}
}

func TestWitnessesHoldNoIDAndOutlastTheBattle(t *testing.T) {
	witnesses := campaign.Witnesses{}
	salt := func() string { return "salt" }
	witnesses.Follow(campaign.Sight{"blue": {"bob", "kerensky"}, "red": {"ann"}}, campaign.Sight{"blue": {"bob"}, "red": {"ann"}}, salt)
	if !witnesses.Has("kerensky", "blue") || witnesses.Has("kerensky", "red") || witnesses.Has("ann", "blue") {
		t.Errorf("only kerensky has seen blue and left it: %v", witnesses)
	}
	if stored, err := json.Marshal(witnesses); err != nil || strings.Contains(string(stored), "kerensky") {
		t.Errorf("stored as %s, %v", stored, err)
	}
	witnesses.Follow(campaign.Sight{"blue": {"bob"}, "red": {"ann"}}, campaign.Sight{}, salt)
	if !witnesses.Has("kerensky", "blue") || !witnesses.Has("ann", "red") || witnesses.Has("ann", "blue") {
		t.Errorf("after the battle: %v", witnesses)
	}
}
