package battletech

import (
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/house"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// harm has the gamemaster deal out a mishap, with the dice given first, and returns the log.
func (tb *table) harm(tag turn.Tag, mishap Mishap, faces ...int) string {
	tb.Helper()
	report, _, err := tb.b.Umpire().Rule(DamageRuling{Unit: tag, Mishap: mishap}, moment(faces...))
	tb.must(err)
	tb.checkFacts(report)
	return logOf(report)
}

func (tb *table) leave(tag turn.Tag, standing battle.Instruction) {
	tb.Helper()
	rules.BuiltIn(tb.b.Orders().Stand(tb.gm, battle.NewOrder(tag, standing), moment()))
}

// finishTurn closes windows until the next turn begins, and returns their logs.
func (tb *table) finishTurn() (log string) {
	tb.Helper()
	for this := tb.b.Turn; tb.b.Turn == this && tb.b.Result == nil; {
		log += tb.close()
	}
	return log
}

func (tb *table) marked(want Mark) {
	tb.Helper()
	if !slices.Contains(tb.survey().Marks, want) {
		tb.Errorf("the public map lacks %v", want)
	}
}

// ammoHit strikes the first slot of the right torso, where the Ensign and the Provost keep ammunition. Only the Provost has CASE.
func ammoHit() Mishap { return Mishap{Slot: 1, Harm: combat.Harm{At: unit.RightTorso}} }

func TestWhichExplosionsFireTheSeat(t *testing.T) {
	for _, c := range []struct {
		design  string
		policy  combat.EjectPolicy
		crew    battle.Crew
		hits    int
		fighter bool
	}{
		{"Ensign", "", battle.OnFoot, 2, false},
		{"Ensign", combat.EjectIfFatal, battle.OnFoot, 2, false},
		{"Ensign", combat.NeverEject, "", 6, false},
		{"Provost", "", battle.OnFoot, 2, false},
		{"Provost", combat.EjectIfFatal, "", 2, true},
	} {
		tb := movingTable(t, setting{red: []string{c.design + " 0909 N", "Plover 0101 N"}, blue: []string{"Plover 1601 S"}})
		if c.policy != "" {
			tb.leave("A1", AutoEject{Policy: c.policy})
		}
		tb.harm("A1", ammoHit(), 6, 6, 6, 6, 1, 1, 6, 6, 6, 6)
		if p := tb.piece("A1"); p.unit.Crew != c.crew || p.PilotHits < c.hits || p.PilotAlive() != (c.hits < 6) || p.unit.Fighting() != c.fighter {
			t.Errorf("%s, %q: crew %q with %d hits, and the 'Mech is %s", c.design, c.policy, p.unit.Crew, p.PilotHits, p.unit.State)
		}
	}
}

func TestALandingCostsHalfItsMargin(t *testing.T) {
	tb := movingTable(t, setting{
		red: []string{"Ensign 0909 N", "Plover 0101 N"}, blue: []string{"Plover 1601 S"}, hexes: []string{"0910 0 woods:2"}, conditions: "storm",
	})
	tb.piece("A1").Prone = true
	tb.says(tb.order("A1", Abandon{}), "comes down in 0910", "16 (piloting 5, prone +5, woods +3, storm +3)")
	// 16 less 9 is 7, and half of that is 3.
	tb.says(tb.close(4, 5), "A1's pilot ejects and lands in 0910, taking 3 hits")
	tb.marked(Mark{at("0910"), "A1 pilot"})
}

func TestALandingOffTheMapIsStoredWithNoHex(t *testing.T) {
	for hits, news := range map[int]string{0: "lands off the map, taking 3 hits, and gets away", 3: "is killed in the landing"} {
		tb := movingTable(t, setting{red: []string{"Ensign 0801 S", "Plover 0101 N"}, blue: []string{"Plover 1601 S"}})
		tb.piece("A1").Prone = true
		tb.piece("A1").PilotHits = hits
		tb.lacks(tb.order("A1", Abandon{}), "0800")
		// Piloting 5 and prone +5 less 3 is 7, and half of that is 3.
		tb.says(tb.close(1, 2), news)
		tb.reload()
		if afoot := tb.piece("A1").Afoot; afoot != (hex.Coord{}) {
			t.Errorf("the pilot is in %s", afoot)
		}
	}
}

func TestAPilotWalksHomeFromTheNextTurn(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0915 N", "Plover 0117 N"}, blue: []string{"Plover 1601 S"}})
	tb.order("A1", Abandon{})
	tb.lacks(tb.close(6, 6)+tb.finishTurn(), "pilot walks")
	tb.says(tb.finishTurn(), "A1's pilot walks to ")
	tb.says(tb.finishTurn(), "A1's pilot gets away on foot")
	if crew := tb.b.Unit("A1").Crew; crew != battle.Rescued {
		t.Errorf("the pilot is %s", crew)
	}
}

func TestAFriendHasFirstCallOnAPilotWhoThenSharesItsFate(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0909 N", "Drover 0910 N", "Plover 0117 N"}, blue: []string{"Cadre Rifle 0910 S"}})
	tb.order("A1", Abandon{})
	tb.says(tb.close(6, 6)+tb.finishTurn(), "A1's pilot is picked up by A2")
	tb.says(tb.harm("A2", Mishap{Harm: combat.Harm{Cause: combat.ByRuling, Points: 99, At: unit.Front}}), "A1's pilot dies with A2")
	if tb.piece("A1").PilotAlive() {
		t.Error("the passenger lives")
	}
}

func TestADumpTakesATurnAndLeavesTheBackOpen(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0909 N", "Plover 0117 N"}, blue: []string{"Plover 1601 S"}})
	tb.order("A1", Dump{Weapon: "AC/5"})
	tb.says(tb.finishTurn(), "A1 begins to dump")
	tb.marked(Mark{at("0909"), "dumping"})
	if p := tb.piece("A1"); p.MP() != (combat.MP{Walk: 5}) || len(p.ReadyGuns(false)) != 4 {
		t.Errorf("while dumping it has %+v and %d weapons", p.MP(), len(p.ReadyGuns(false)))
	}
	scratch := combat.Harm{Cause: combat.ByRuling, Points: 1, At: unit.LeftTorso}
	tb.lacks(tb.harm("A1", Mishap{Harm: scratch}), "explo")
	scratch.Side = combat.Rear
	tb.says(tb.harm("A1", Mishap{Harm: scratch}), "100 damage", "pilot ejects")
}

func TestWhatCripplesAUnit(t *testing.T) {
	hit := func(p *piece, kind unit.SlotKind, count int) {
		for _, s := range p.Design.Sections {
			for n, slot := range s.Slots {
				if slot.Kind == kind && count > 0 {
					p.Damage.HitSlot(s.Location, n)
					count--
				}
			}
		}
	}
	wound := func(p *piece, at ...unit.Location) {
		for _, l := range at {
			p.Damage.LoseStructure(p.Design, l, p.Damage.LoseArmor(p.Design, l, false, p.Design.Section(l).Armor+1))
		}
	}
	for name, c := range map[string]struct {
		design string
		damage func(*piece)
		want   bool
	}{
		"two limbs":        {"Ensign", func(p *piece) { wound(p, unit.LeftArm, unit.LeftLeg) }, false},
		"three limbs":      {"Ensign", func(p *piece) { wound(p, unit.LeftArm, unit.LeftLeg, unit.RightLeg) }, true},
		"two torsos":       {"Ensign", func(p *piece) { wound(p, unit.LeftTorso, unit.CenterTorso) }, true},
		"a side torso":     {"Ensign", func(p *piece) { p.Damage.Destroy(p.Design, unit.LeftTorso) }, true},
		"an engine hit":    {"Ensign", func(p *piece) { hit(p, unit.SlotEngine, 1) }, false},
		"engine and gyro":  {"Ensign", func(p *piece) { hit(p, unit.SlotEngine, 1); hit(p, unit.SlotGyro, 1) }, true},
		"sensors":          {"Ensign", func(p *piece) { hit(p, unit.SlotSensors, 2) }, true},
		"three pilot hits": {"Ensign", func(p *piece) { p.PilotHits = 3 }, false},
		"four pilot hits":  {"Ensign", func(p *piece) { p.PilotHits = 4 }, true},
		"heat alone":       {"Barbican", func(p *piece) { p.Heat, p.Prone = 29, true }, false},
		"no weapons":       {"Ensign", func(p *piece) { hit(p, unit.SlotWeapon, 99) }, true},
		"a stripped side":  {"Drover", func(p *piece) { wound(p, unit.Rear) }, true},
		"immobilized":      {"Drover", func(p *piece) { p.Damage.Vehicle.Immobile = true }, true},
		"half the suits":   {"Cavalier", func(p *piece) { wound(p, unit.Trooper(1), unit.Trooper(2)) }, false},
		"one suit":         {"Cavalier", func(p *piece) { wound(p, unit.Trooper(1), unit.Trooper(2), unit.Trooper(3)) }, true},
		"7 of 28 troopers": {"Cadre Rifle", func(p *piece) { p.Damage.LoseStructure(p.Design, unit.Troops, 21) }, false},
		"6 of 28 troopers": {"Cadre Rifle", func(p *piece) { p.Damage.LoseStructure(p.Design, unit.Troops, 22) }, true},
	} {
		p := movingTable(t, setting{red: []string{c.design}, blue: []string{"Plover"}}).piece("A1")
		c.damage(p)
		if p.Crippled() != c.want {
			t.Errorf("%s: crippled is %v", name, p.Crippled())
		}
	}
}

func TestForcedWithdrawal(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0909 N", "Drover 0112 N", "Plover 1617 N"}, blue: []string{"Plover 1601 S"}})
	tb.piece("A1").PilotHits = 4
	tb.piece("A2").Damage.Vehicle.Immobile = true
	tb.order("A1", TypedMove{Path: "F1"})
	tb.b.Settings.House = house.Figures{forcedWithdrawal: 1}
	tb.says(tb.try("A1", TypedMove{Path: "F1"}), "refused", "toward the south edge")
	tb.says(tb.try("A1", TypedMove{Path: "hold"}), "refused")
	tb.lacks(tb.menu("A1"), "\nhold:", "to 0908")
	tb.order("A1", TypedMove{Path: "B1"})
	var log strings.Builder
	for tb.b.Turn < 5 {
		log.WriteString(tb.deadline())
	}
	tb.says(log.String(), "A1 is crippled, and must withdraw", "A2's crew bails out in 0112", "A1 withdraws from the battle")
}

func TestNoBriefingOfABuiltInMapLeavesARuleToTheGamemaster(t *testing.T) {
	for _, name := range hex.MapNames() {
		for _, conditions := range []string{"", "night, storm, heavy snow, ice, gravity 1.4, air cover"} {
			tb := newTable(t, setting{red: []string{"Ensign", "Cavalier"}, blue: []string{"Drover"}, conditions: conditions})
			var err error
			tb.game.Board, tb.game.MapName, err = hex.Map(name, moment().Dice)
			tb.must(err)
			for _, line := range tb.game.Briefing(tb.b) {
				tb.lacks(line, "gamemaster")
			}
		}
	}
}
