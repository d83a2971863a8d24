package battletech

import (
	"slices"
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

func (tb *table) offers(tag turn.Tag, instruction battle.Instruction) bool {
	for choice := range tb.game.Choices(tb.b, tb.b.Step.Name, tb.b.Unit(tag)) {
		if choice.Instruction.String() == instruction.String() {
			return true
		}
	}
	return false
}

func TestATreeIsTakenUpAndSwung(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Ensign 0909 N"}, blue: []string{"Provost 0908 S"}, hexes: []string{"0909 0 woods:1"}})
	swing := Physical{Blow: combat.Club, Target: "B1"}
	tb.says(tb.try("A1", swing), "holds no club")
	tb.says(tb.try("B1", Use{FindClub}), "There is no club in 0908")
	if !tb.offers("A1", Use{FindClub}) || tb.offers("B1", Use{FindClub}) {
		t.Error("only the 'Mech in woods has the choice")
	}
	tb.says(tb.order("A1", Use{FindClub}), "Takes up a tree")
	tb.says(tb.try("A1", Fire{Target: "B1"}), "has orders to find a club")
	tb.says(tb.close(), "A1 takes up a tree as a club.")
	tb.close()
	tb.says(tb.order("A1", swing), "Club: 4 (piloting 5, club -1)", "for 10 damage", "Cannot fire this turn")
	tb.says(tb.close(6, 6, 3, 4), "A1 hits B1 with a club: 10 damage.", "A1 breaks its tree.")
}

func TestALimbBlownOffLiesInItsHex(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0909 N"}, blue: []string{"Ensign 0905 S"}})
	arm := tb.piece("B1")
	arm.Damage.LoseArmor(arm.Design, unit.RightArm, false, 99)
	tb.order("A1", with("medium laser", Fire{Target: "B1"}))
	// A hit on the right arm, and a critical roll of 12. The second laser misses.
	tb.says(tb.close(6, 6, 1, 2, 6, 6, 1, 1), "loses its right arm to a critical hit")
	tb.close()
	tb.marked(Mark{at("0905"), "limb"})
	tb.says(tb.try("A1", Use{FindClub}), "A limb lies in 0905.")
	tb.piece("B1").At, tb.piece("A1").At = at("0903"), at("0905")
	tb.order("A1", Use{FindClub})
	tb.says(tb.close(), "A1 takes up a limb")
	if len(tb.game.Limbs) != 0 {
		t.Errorf("limbs still lie in %v", tb.game.Limbs)
	}
}

func TestAGirderNeedsARoll(t *testing.T) {
	for face, want := range map[int]string{3: "A1 fails to find a club.", 4: "A1 takes up a girder"} {
		tb := firingTable(t, setting{red: []string{"Ensign 0909 N"}, blue: []string{"Provost 0901 S"}, hexes: []string{"0909 0 rubble:2"}})
		tb.says(tb.order("A1", Use{FindClub}), "girder: 7, 58%")
		tb.says(tb.close(3, face), want)
	}
}

func TestADisarmedMechFindsAClubByItself(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign 0909 N"}, blue: []string{"Provost 0101 S"}, hexes: []string{"0909 0 woods:1"}})
	for mount := range tb.piece("A1").Design.Weapons {
		tb.piece("A1").Damage.LoseWeapon(mount)
	}
	tb.close()
	tb.says(tb.deadline(), "A1 takes up a tree")
}

func TestStealthIsOnAtLongRangeUnlessOrderedOff(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign+Stealth Armor+Guardian ECM 0904 S", "Ensign 0804 S"}})
	tb.says(tb.order("A1", with("PPC", Fire{Target: "B1"})), "target's Stealth Armor +1")
	tb.order("A1", with("PPC", Fire{Target: "B2"}))
	tb.says(tb.order("A1", with("AC/10", Fire{Target: "B1", Second: true})), "cannot be a secondary target")
	tb.says(tb.try("A1", Use{StealthOn}), "has no stealth")
	tb.order("B1", Use{StealthOff})
	tb.says(tb.close(1, 1), "stealth +10", "B1 switches its stealth off.")
}

func TestAHomingRoundNeedsAMark(t *testing.T) {
	for marks, want := range map[bool]string{true: "B1 takes 20 damage from artillery", false: "finds no marked unit"} {
		tb := firingTable(t, setting{red: []string{"Drover+Arrow IV:homing 0915 N", "Ensign+TAG 0908 N"}, blue: []string{"Barbican 0905 S"}})
		tb.says(tb.order("A1", Bombard{At: at("0602")}), "(homing)", "within 8 hexes of 0602")
		if marks {
			tb.order("A2", with("TAG", Fire{Target: "B1"}))
		}
		tb.says(tb.close(6, 6, 2, 2, 3, 4), want)
	}
}

func TestStandingOrdersSendHomingRoundsOnlyWhereTAGReaches(t *testing.T) {
	for scout, want := range map[string]int{"Ensign+TAG 0908 N": 4, "Ensign 0915 N": 5} {
		tb := firingTable(t, setting{red: []string{"Drover+Arrow IV:homing 0815 N", scout}, blue: []string{"Barbican 0905 S"}})
		tb.deadline()
		gun := tb.piece("A1")
		if left := gun.Rounds(len(gun.Design.Weapons)-1, unit.Homing); left != want {
			t.Errorf("with %s, %d rounds are left", scout, left)
		}
	}
}

func TestASpareMasterJoinsLances(t *testing.T) {
	for commander, want := range map[string]string{
		"Provost+C3 Master+C3 Master": "short range by C3 +0", "Provost+C3 Master": "medium range +2",
	} {
		tb := firingTable(t, setting{
			red: []string{
				"Provost+C3 Slave 0914 N", commander + " 0315 N", "Ensign 0415 N", "Ensign 0515 N",
				"Ensign+C3 Master 1215 N", "Plover+C3 Slave 1005 N",
			},
			blue: []string{"Barbican 0904 S"},
		})
		target := tb.b.Units[len(tb.b.Units)-1].Tag
		tb.says(tb.order("A1", with("PPC", Fire{Target: target})), want)
	}
}

func TestC3iLinksSixAcrossLances(t *testing.T) {
	for far, want := range map[int]string{5: "short range by C3 +0", 6: "medium range +2"} {
		red := []string{"0914", "0115", "0215", "0315", "0415", "0515"}[:far]
		for i := range red {
			red[i] = "Provost+C3i " + red[i] + " N"
		}
		tb := firingTable(t, setting{red: append(red, "Plover+C3i 1005 N"), blue: []string{"Barbican 0904 S"}})
		tb.says(tb.order("A1", with("PPC", Fire{Target: tb.b.Units[far+1].Tag})), want)
	}
}

func TestANemesisPodDrawsAFriendsGuidedMissiles(t *testing.T) {
	for name, c := range map[string]struct {
		dice       []int
		want, lack string
	}{
		"a hit on the friend":  {[]int{6, 6, 3, 4, 3, 4}, "A2 Provost takes 3 damage", "B1 Barbican takes"},
		"a miss that flies on": {[]int{1, 1, 6, 6, 3, 4, 3, 4}, "B1 Barbican takes 3 damage", "A2 Provost takes"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := firingTable(t, setting{red: []string{"Plover+LRM 5:narc 0916 N", "Provost 0909 N"}, blue: []string{"Barbican 0904 S"}})
			tb.piece("A2").Beacons = []combat.Beacon{{At: unit.Head, Munition: unit.NemesisPod}}
			tb.says(tb.try("A1", Fire{Target: "B1"}), "The Nemesis pod on A2")
			// Gunnery 4 at short range.
			tb.says(tb.order("A1", with("LRM 5", Fire{Target: "B1"})), "the Nemesis pod on your own A2 draws it, on 4")
			log := tb.close(c.dice...)
			tb.says(log, "draws a friend's missiles", c.want)
			tb.lacks(log, c.lack)
		})
	}
}

func TestAPodIsBrushedOffAtPilotingPlusFour(t *testing.T) {
	for face, want := range map[int]string{4: "A1 takes 9 damage from its own fist", 5: "A1 brushes off an iNarc pod."} {
		tb := postTable(t, setting{red: []string{"Barbican 0914 N"}, blue: []string{"Cadre Rifle 0101 S"}})
		tb.says(tb.try("A1", ShakeOff{}), "no iNarc pod")
		tb.piece("A1").Beacons = []combat.Beacon{{At: unit.Head, Munition: unit.HaywirePod}}
		tb.says(tb.order("A1", ShakeOff{}), "9 (piloting 5, pod +4)")
		tb.order("A1", Fire{})
		tb.says(tb.deadline(4, face), want)
		if stuck := tb.piece("A1").HasBeacon(unit.HaywirePod); stuck != (face == 4) {
			t.Errorf("after a roll of %d, the pod is stuck: %t", 4+face, stuck)
		}
	}
}

func TestAC3MasterMarksAsTAGDoes(t *testing.T) {
	tb := firingTable(t, setting{red: []string{"Drover+Arrow IV:homing 0915 N", "Ensign+C3 Master 0908 N"}, blue: []string{"Barbican 0902 S"}})
	tb.order("A1", Bombard{At: at("0602")})
	tb.says(tb.order("A2", with("TAG", Fire{Target: "B1"})), "C3 Master TAG: 6 (gunnery 4, medium range +2)")
	tb.says(tb.close(6, 6, 2, 2, 3, 4), "B1 takes 20 damage from artillery")
}

func TestAClubIsFoundAfterAMoveInATurnOfOneWindow(t *testing.T) {
	tb := postTable(t, setting{red: []string{"Ensign 0910 N"}, blue: []string{"Cadre Rifle 0101 S"}, hexes: []string{"0909 0 woods:1"}})
	tb.order("A1", TypedMove{Path: "F1"})
	tb.order("A1", Use{FindClub})
	tb.says(tb.deadline(), "A1 takes up a tree as a club.")
}

func TestStandingOrdersEngageMASCOnlyWhenItIsRested(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign+MASC 0901 S"}, blue: []string{"Cadre Rifle 0101 S"}})
	tactician := tb.game.field(tb.b).tactician(tb.piece("A1"))
	// It walks 5, so it runs 8, or 10 with MASC.
	for strain, want := range []string{"0911", "0909"} {
		tactician.p.MASCStrain = strain
		if move := tactician.chooseMove(Standing{Stance: Withdraw}); move.To.At != at(want) || move.MASC != (strain == 0) {
			t.Errorf("after %d turns of MASC it would %s, want to reach %s", strain, move, want)
		}
	}
}

func TestMinesAreLaidInSecretAndCleared(t *testing.T) {
	tb := firingTable(t, setting{
		red: []string{"Cavalier+Mine Dispenser 0909 N"}, blue: []string{"Cavalier+Mine-Clearing Manipulator 0908 S"},
	})
	tb.order("A1", Use{LayMines})
	tb.says(tb.close(), "(secret) A1 lays mines in 0909.")
	mined := func() bool { return slices.Contains(tb.b.Side(regiment.Attacker).Places(regiment.Minefields), "0909") }
	if !mined() {
		t.Fatal("there is no minefield")
	}
	tb.close()
	tb.b.Side(regiment.Attacker).Marks[0].Known = true
	tb.says(tb.close(3, 3), "B1 clears the minefield in 0909.")
	if mined() {
		t.Error("the minefield is still there")
	}
}

func TestOnlyTheBestCommandGearAddsToInitiative(t *testing.T) {
	tb := firingTable(t, setting{
		red:  []string{"Provost+Command Console 0914 N", "Drover+Command Communications 0814 N"},
		blue: []string{"Ensign+Command Console 0904 S"},
	})
	tb.says(tb.close(1, 1, 3, 3), "Red rolls 1+1 = 2, Command Console of A1 +2: total 4.", "Blue rolls 3+3 = 6.")
}
