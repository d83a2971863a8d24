package commands_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"adjutant/bot/library"
	"adjutant/rules/megamek"
)

// bearModel is a 70-ton design of that model and year.
func bearModel(tb *table, model, year string) []byte {
	return []byte(strings.NewReplacer("BR-1", model, "era:3058", "era:"+year).Replace(string(unitSample(tb, "bear-new.mtf"))))
}

// installBears installs three models, of 3020, 3058 and 3070, and some tables of them.
func installBears(tb *table) {
	files := fstest.MapFS{}
	for model, year := range map[string]string{"BR-0": "3020", "BR-1": "3058", "BR-9": "3070"} {
		files[model+".mtf"] = &fstest.MapFile{Data: bearModel(tb, model, year)}
	}
	for name, rows := range map[string]string{
		"(3039) - Old/Marik/Heavy Mechs":     "Bär BR-1,5\nBär BR-0,1",
		"(3058) - Rated/Marik/Heavy Mechs A": "Bär BR-1,1",
		"(3058) - Rated/Marik/Heavy Mechs F": "Bär BR-0,1",
		"(3062) - Plain/Marik/Heavy Mechs":   "Bär BR-9,1",
		"(3075) - Later/Marik/Heavy Mechs":   "Bär BR-9,1",
		"(3058) - Rated/Kurita/Heavy A":      "Bär BR-1,1",
		"(3058) - Rated/Kurita/Heavy F":      "Bär BR-0,1",
		"(3058) - Rated/Davion/Heavy":        "Bär BR-0,1",
		"(3058) - Rated/Mercenaries/Heavy":   "Bär BR-9,1",
	} {
		files["data/rat/"+name+".txt"] = &fstest.MapFile{Data: []byte("Title\n" + rows)}
	}
	found, err := (&megamek.Collector{Limits: megamek.DefaultLimits()}).Folder(files)
	tb.must(err)
	tb.must(library.Install(tb.t.Context(), tb.config.Store, found, library.Parts{Designs: true, Tables: true}, func(int) {}))
}

// shows plays a line, whose output must have each text, or lack it if it begins with "!".
func (tb *table) shows(line string, texts ...string) {
	tb.t.Helper()
	got := textOf(tb.try(line))
	for _, text := range texts {
		if wanted, absent := strings.CutPrefix(text, "!"); strings.Contains(got, wanted) == absent {
			tb.t.Errorf("%s: want %q in\n%s", line, text, got)
		}
	}
}

func bearForces(t *testing.T) *table {
	tb := newTable(t, 1)
	tb.upload("bears.csv", []byte("unit,tons\nBär BR-1,70\n"))
	tb.play("/campaign start name:Test", "/force import file:bears.csv name:Red", "/force import file:bears.csv name:Blue")
	return tb
}

func TestTheLibrarysArrivalRefitsStandInsAndKeepsSecrets(t *testing.T) {
	tb := bearForces(t)
	tb.play("/force import file:bears.csv name:Ghosts secret:true", "/force rename force:Red name:Crimson")
	tb.shows("/force show force:Blue", "stand-in: Provost", "No unit library is installed")
	installBears(tb)
	tb.shows("as p1: /roll", "Crimson now has the real design for A1", "!Ghosts")
	tb.shows("as p1: /log entry:5", "Blue now has", "!Ghosts")
	tb.shows("/log entry:5", "Ghosts now has")
	tb.shows("/force show force:Ghosts", "Bär BR-1", "!stand-in")

	// The arrival blocks no undo, and an undo brings back no stand-in.
	tb.shows("/undo reason:test", "Undone: #4")
	tb.shows("/force show force:Red", "Bär BR-1", "!stand-in")
}

func TestASecretForceIsRefittedWithoutAWord(t *testing.T) {
	tb := newTable(t, 1)
	tb.upload("bears.csv", []byte("unit,tons\nBär BR-1,70\n"))
	tb.play("/campaign start name:Test", "/force import file:bears.csv name:Ghosts secret:true")
	installBears(tb)
	tb.shows("as p1: /log", "!arrived")
	tb.shows("/log", "arrived")
}

func TestAnUploadRefitsStandInsUntilItIsUndone(t *testing.T) {
	tb := bearForces(t)
	tb.play("/force import file:bears.csv name:Ghosts secret:true")
	tb.upload("bear.mtf", bearModel(tb, "BR-1", "3058"))
	tb.shows("/unit import file:bear.mtf", "Red now has the real design for A1", "!Ghosts")
	tb.shows("/force show force:Ghosts", "!stand-in")
	tb.play("/undo reason:mistake")
	tb.shows("/force show force:Red", "stand-in: Provost")
}

func TestAStandInInABattleFollowsWhenItEnds(t *testing.T) {
	const start, wreck = "/battle start attacker:Red defender:Blue pace:sides map:foothills", "/battle report side:defender lost:B1"
	const end = "/battle end winner:attacker salvage:none confirm:true"
	tb := bearForces(t)
	tb.play(start, "/battle next", wreck)
	installBears(tb)
	tb.shows("/force refit force:Blue", "A1 will follow when the battle ends")
	tb.shows(end, "Blue now has the real design for A1")
	tb.shows("/force show force:Blue", "engine destroyed", "!stand-in")

	// A battle that is taken up again after the designs came still brings its damage home.
	tb = bearForces(t)
	tb.play(start, "/battle next", "/battle end winner:draw confirm:true")
	installBears(tb)
	tb.play("/undo reason:early", wreck, end)
	tb.shows("/force show force:Blue", "engine destroyed", "!stand-in")
}

func TestInstalledTablesSuitTheCampaignsYear(t *testing.T) {
	tb := newTable(t, 1)
	installBears(tb)
	const heavy = " size:unit weight:heavy"
	tb.play("/campaign start name:Test")
	tb.shows("/force roll table:Marik rating:A"+heavy, "BR-1", "for 3058, from Rated")
	tb.shows("/force roll table:marik rating:F"+heavy, "BR-0")
	tb.shows("/force roll table:Kurita rating:A"+heavy, "BR-1")
	tb.shows("/force roll table:Kurita rating:F"+heavy, "Draconis Combine", "!Bär")
	tb.shows("/force roll table:Davion"+heavy, "Federated Suns", "!Bär")
	tb.shows("/force roll table:Mercenary"+heavy, "From after the campaign's year, 3062: Bär BR-9 (3070).")
	tb.shows("!complete /force roll table:mari", "Free Worlds League")

	tb.play(`as gm in 200: /campaign start name:Old date:"1 January 3025"`, "!dice 1 6")
	tb.shows("as gm in 200: /force roll table:Marik"+heavy, "BR-0", "made again", "as early as 3025", "!BR-1")
	tb.play(`as gm in 300: /campaign start name:New date:"1 January 3080"`)
	tb.shows("as gm in 300: /force roll table:Marik rating:A"+heavy, "BR-9", "same for every rating", "!From after")
}

func TestAnImportedTableKeepsItsNameAndOwnsUpToLateDesigns(t *testing.T) {
	tb := newTable(t, 1)
	installBears(tb)
	tb.upload("late.txt", []byte("Marik\nBR-9 Bär(70), 1\n"))
	tb.play("/campaign start name:Test", "/table import file:late.txt")
	tb.shows("/force roll table:marik size:unit name:Red", "From after the campaign's year, 3062: BR-9 Bär (3070).", "!stand-in")
	tb.shows("/force reroll force:Red unit:A1", "(3070)")
	tb.play("/campaign event text:Spoils table:Marik")
	tb.shows("/campaign advance months:1", "a design of 3070")
}
