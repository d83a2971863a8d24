package commands_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"adjutant/commands/game"
	"adjutant/store"
)

func (tb *table) wholeExport() (x store.Export) {
	tb.t.Helper()
	tb.must(json.Unmarshal(tb.export("/campaign export"), &x))
	return x
}

func (tb *table) uploadExport(name string, x store.Export) {
	tb.t.Helper()
	data, err := json.Marshal(x)
	tb.must(err)
	tb.upload(name, data)
}

// playIndented plays a script whose tabs are only the source's indentation.
func (tb *table) playIndented(script string) {
	tb.t.Helper()
	tb.playScript(strings.ReplaceAll(script, "\t", ""))
}

// TestTwoBattlesAtOnceStillEnd plays on from what an earlier version could store: Red and Blue in both One and Two.
func TestTwoBattlesAtOnceStillEnd(t *testing.T) {
	for name, c := range map[string]struct{ forces, terms, play string }{
		// The Provost has 20 rounds in two bins, and 22 armor on its left arm.
		"BattleTech": {terms: "map:foothills", forces: `
			/force import file:provost.csv name:Red
			/force import file:provost.csv name:Blue
			/character create name:Fox
			/force assign force:Red unit:A1 character:Fox`, play: `
			as gm in 201: /battle next
			as gm in 202: /battle next
			as gm in 201: /battle correct what:ammo unit:A1 value:"AC/10 12" reason:Test
			as gm in 202: /battle correct what:ammo unit:A1 value:"AC/10 12" reason:Test
			as gm in 201: /battle damage unit:A1 points:10 location:"left arm" reason:Test
			as gm in 202: /battle damage unit:A1 points:5 location:"left arm" reason:Test
			as gm in 201: /battle end hits:"A1 1" confirm:true
			as gm in 202: /battle end hits:"A1 2" confirm:true
			 says 4 AC/10 rounds left
			as gm in 200: /character show character:Fox
			 says 3 pilot hits
			as gm in 200: /repair quote force:Red work:armor
			 says 15 points`},
		"captured in the first": {terms: "map:foothills", forces: `
			/force import file:provost.csv name:Red
			/force import file:provost.csv name:Blue
			/force roll size:unit name:Scrap`, play: `
			as gm in 201: /battle next
			as gm in 202: /battle next
			as gm in 201: /battle damage unit:A1 points:10 location:"left arm" reason:Test
			as gm in 202: /battle damage unit:A1 points:5 location:"left arm" reason:Test
			as gm in 201: /battle end winner:defender salvage:A1 salvage-to:Scrap confirm:true
			as gm in 202: /battle end confirm:true
			as gm in 200: /repair quote force:Scrap work:armor
			 says 15 points`},
		"Mech D20": {forces: `
			/d20 force add force:Red card:Rifle
			/d20 force add force:Blue card:Rifle`, play: `
			as gm in 201: /d20 damage unit:A1 damage:4
			as gm in 202: /d20 damage unit:A1 damage:2
			as gm in 201: /battle end confirm:true
			as gm in 202: /battle end confirm:true
			 says 6 troops lost`},
		"28mm": {terms: "rules:28mm", forces: `
			/minis squad platoon:Red figures:"7 rifles"
			/minis squad platoon:Blue figures:"7 rifles"`, play: `
			as gm in 201: /minis harm unit:A1 cause:artillery figures:"1 2"
			as gm in 202: /minis harm unit:A1 cause:artillery figures:"2 3"
			as gm in 201: /battle end confirm:true
			as gm in 202: /battle end confirm:true
			as gm in 200: /battle start attacker:Red defender:Blue rules:28mm
			as gm in 200: /battle show
			 says 4 of 7 figures`},
		"Centurion": {forces: `
			/centurion force add force:Red type:grav name:Lancer armor:60 weapons:150mm gear:"size B, thrust 8, powerplant 20"
			/centurion force add force:Blue type:infantry
			/battle start attacker:Red defender:Blue name:Earlier
			/centurion damage unit:A1 armor:"front 10"
			/battle end confirm:true`, play: `
			as gm in 201: /centurion damage unit:A1 armor:"front 20"
			as gm in 202: /centurion damage unit:A1 armor:"front 5"
			as gm in 201: /battle end confirm:true
			as gm in 202: /battle end confirm:true
			as gm in 200: /centurion force show Red
			 says armor 25/60/60/60/60/60`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := newTable(t, 1)
			tb.upload("provost.csv", []byte("unit\nProvost TR-7\n"))
			tb.playIndented("/campaign start name:Border" + c.forces)
			tb.play("/battle start attacker:Red defender:Blue name:One " + c.terms)
			first := slices.DeleteFunc(tb.wholeExport().Sheets, func(s store.ExportedSheet) bool { return s.Kind != game.BattleKind })
			tb.play("/undo reason:Test", "/battle start attacker:Red defender:Blue name:Two "+c.terms)
			both := tb.wholeExport()
			both.Sheets = append(both.Sheets, first...)
			tb.uploadExport("both.json", both)
			tb.play("as gm in 200: /campaign import file:both.json", "!thread 201 under 200", "!thread 202 under 200",
				"as gm in 201: /battle bring battle:One", "as gm in 202: /battle bring battle:Two")
			tb.playIndented(c.play)
		})
	}
}

// singleEntryLines are added to the released campaign, in which 6 is Anvil, 7 is Raiders, 9 is Fox and there is no 99.
func singleEntryLines() []store.ExportedPosting {
	return []store.ExportedPosting{
		{Account: 6, Amount: -300, Reason: "Transfer to Fox: Bonus"},
		{Account: 9, Amount: 300, Reason: "Transfer from Anvil: Bonus"},
		{Account: 9, Amount: -40, Reason: "Transfer to Gone"},
		{Account: 99, Amount: 40, Reason: "Transfer from Fox"},
		{Account: 7, Amount: 70, Reason: "Mistake"},
		{Account: 7, Amount: -70, Reason: "Undone: Mistake"},
	}
}

const foxSeated, foxSeatedWithHits = `"character":9`, `"character":9,"hits":2`

const hurtFox = `UPDATE sheets SET body = replace(body, '` + foxSeated + `', '` + foxSeatedWithHits + `') WHERE kind = 'force'`

func singleEntryDatabase(t *testing.T) *table {
	statements := []string{hurtFox}
	for _, line := range singleEntryLines() {
		statements = append(statements, fmt.Sprintf(`INSERT INTO ledger (campaign, book, account, purse, amount, reason, date, audience)
			SELECT campaign, 'c-bills', %d, '', %d, '%s', date, '' FROM ledger ORDER BY id DESC LIMIT 1`, line.Account, line.Amount, line.Reason))
	}
	return alteredRelease(t, "2", statements...)
}

func singleEntryExport(t *testing.T) *table {
	tb := newTable(t, releasedSeed)
	var x store.Export
	var compact bytes.Buffer
	tb.must(json.Compact(&compact, releasedFile(t, "2", "export.json")))
	tb.must(json.Unmarshal(compact.Bytes(), &x))
	for i, sheet := range x.Sheets {
		if sheet.Kind == store.ForceKind {
			x.Sheets[i].JSON = bytes.ReplaceAll(sheet.JSON, []byte(foxSeated), []byte(foxSeatedWithHits))
		}
	}
	for _, line := range singleEntryLines() {
		line.Book, line.Date = store.CBills, x.Ledger[0].Date
		x.Ledger = append(x.Ledger, line)
	}
	tb.uploadExport("old.json", x)
	tb.play("/campaign import file:old.json")
	return tb
}

func TestOldBooksAreUpgraded(t *testing.T) {
	for name, open := range map[string]func(*testing.T) *table{"database": singleEntryDatabase, "export": singleEntryExport} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := open(t)
			x := tb.wholeExport()
			tb.must(x.CheckBooks())
			var others []int
			for _, line := range x.Ledger[len(x.Ledger)-7:] {
				others = append(others, int(line.Other))
			}
			if want := []int{9, 6, 99, 9, 0, 0, 0}; !slices.Equal(others, want) {
				t.Errorf("the lines' other sides are %v, not %v", others, want)
			}
			if last := x.Ledger[len(x.Ledger)-1]; last.Account != 99 || last.Amount != -40 {
				t.Errorf("the deleted account was not closed: %+v", last)
			}
			tb.playIndented(`
				/character show character:Fox
				 says 2 pilot hits
				/ledger show account:Anvil
				 says 859,487
				 says Upkeep · every month
				/ledger show account:Raiders
				 omits Upkeep`)
		})
	}
}

func TestBooksThatDoNotBalanceAreNotImported(t *testing.T) {
	tb := newTable(t, 1)
	tb.play("/campaign start name:Border", "/character create name:Fox", "/character create name:Wren",
		"/ledger add account:Fox amount:100 reason:Purse", "/ledger transfer from:Fox to:Wren amount:60")
	minted, orphaned := tb.wholeExport(), tb.wholeExport()
	minted.Ledger[len(minted.Ledger)-1].Amount++
	orphaned.Sheets = slices.DeleteFunc(orphaned.Sheets, func(s store.ExportedSheet) bool { return s.Kind == store.CharacterKind })
	tb.uploadExport("minted.json", minted)
	tb.uploadExport("orphaned.json", orphaned)
	tb.playIndented(`
		as gm in 200: /campaign import file:minted.json
		 refused The export is damaged: account 1 has had -60
		as gm in 200: /campaign import file:orphaned.json
		 refused is closed, and holds 40`)
}
