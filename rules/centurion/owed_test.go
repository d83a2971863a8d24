package centurion_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"adjutant/rules/centurion"
)

func TestHitsThatAStoredBattleLeftWaitingAreApplied(t *testing.T) {
	foot, whole := squad("infantry", "", ""), tank("", "")
	bare := `"armor": [0, 50, 50, 50, 50, 50], `
	for name, c := range map[string]struct {
		target       centurion.Sheet
		stored, want string
	}{
		"a Gauss round": {whole, `"owed": [{"facing": "left", "template": "150mm Gauss"}]`, "15 boxes in rows of 1, 3, 3, 5 and 3"},
		"a SAM":         {whole, `"owed": [{"facing": "left", "template": "50mm"}]`, "7 boxes in rows of 1, 3 and 3"},
		"a rocket":      {whole, `"owed": [{"facing": "stern", "template": "50mm HEAP"}]`, "Armor left: stern 44"},
		"a few points":  {whole, bare + `"owed": [{"facing": "front", "through": 6}]`, "It loses 6 boxes inside"},
		"a warhead":     {whole, bare + `"owed": [{"facing": "front", "through": 2960}]`, "B1 is destroyed"},
		"small arms":    {foot, `"owed": [{"row": "IWF 7", "roll": "5 (rolled 7, light cover -2)"}]`, "2 dead"},
		"a low roll":    {foot, `"owed": [{"row": "HAFE", "roll": "-2 (rolled 1, hard cover -3)"}]`, "nobody is hurt"},
		"a named gun":   {foot, `"owed": [{"row": "200mm Gauss", "roll": "10"}]`, "5 dead"},
		"rockets":       {foot, `"owed": [{"row": "12", "roll": "10"}]`, "4 dead"},
		"a gatling":     {foot, `"owed": [{"row": "3 × the boxes of the MDC 3 template", "roll": "6"}]`, "2 dead"},
		"a beam":        {foot, `"owed": [{"row": "the boxes of the PBC-8 template", "roll": "6"}]`, "1 dead"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, units{tank("", "")}, units{c.target})
			tb.until(centurion.Plotting)
			if err := json.Unmarshal([]byte("{"+c.stored+"}"), tb.g.Pieces["B1"]); err != nil {
				t.Fatal(err)
			}
			tb.holds(fmt.Sprint(tb.g.Queries(tb.b)), []string{"B1 takes", "The bot marks that"})
			tb.close(rolls(5), c.want)
			tb.holds(fmt.Sprint(tb.g.Queries(tb.b)), []string{"!B1"})
		})
	}
}

func TestAWaitingHitThatTheGamemasterEntersCountsOnce(t *testing.T) {
	tb := newTable(t, units{tank("", "")}, units{tank("", "")})
	tb.until(centurion.Plotting)
	tb.g.Pieces["B1"].Owed = []centurion.Hit{{Facing: "left", Template: "150mm Gauss"}}
	tb.enter("B1", centurion.Finding{Armor: "15"}, nil, "35 left")
	tb.close(nil, "!B1 takes")
}
