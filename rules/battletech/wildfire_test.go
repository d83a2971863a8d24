package battletech

import (
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/unit"
)

// nextTurn plays a turn in which nobody acts, so the dice that are given go to the End Phase.
func (tb *table) nextTurn(faces ...int) (log string) {
	tb.Helper()
	for now := tb.b.Turn; tb.b.Turn == now; {
		log += tb.close(faces...)
	}
	return log
}

func (tb *table) shows(number, want string) {
	tb.Helper()
	if got := tb.game.Board.At(at(number)).String(); got != want {
		tb.Errorf("%s is %s, want %s", number, got, want)
	}
}

func TestWhatStartsAFire(t *testing.T) {
	for name, want := range map[unit.WeaponName]int{
		"Flamer": 4, "PPC": 7, "Medium Laser": 7, "Small Pulse Laser": 7, "Clan Heavy Small Laser": 7, "AC/10": 9, "LRM 5": 9, "SRM 4": 9,
		"Small Laser": 0, "Clan ER Small Laser": 0, "Clan Micro Pulse Laser": 0, "SRM 2": 0, "Gauss Rifle": 0, "TAG": 0,
	} {
		if got := ignitesOn(name.Weapon(), unit.Standard); got != want {
			t.Errorf("%s: got %d, want %d", name, got, want)
		}
	}
	tb := firingTable(t, alone("heavy rain, gale", "Provost", "0908 0 building:1;bldg_elev:1"))
	tb.says(tb.order("A1", with("ppc", Fire{Hex: at("0908")})),
		"starts a fire on 9 (weapon 7, light building -2, heavy rain +2, moderate gale +2)")
}

func TestFireSpreadsDownwindAndBurnsOut(t *testing.T) {
	// The wind blows toward the south. 0506 is downwind of the fire, 0605 and 0405 are beside that, and 0504 is upwind.
	woods := []string{"0505 0 woods:1;fire:1", "0506 0 woods:2", "0605 0 woods:1", "0405 0 woods:1", "0504 0 woods:1"}
	tb := movingTable(t, alone("wind from the north", "Provost", woods...))
	log := tb.nextTurn(4, 5, 5, 5, 5, 5)
	tb.says(log, "spreads to 0506 on 9, and rolls 9", "spreads to 0605 on 11, and rolls 10", "Fire spreads to 0506.")
	tb.lacks(log, "0504")
	tb.shows("0507", "clear, smoke")
	tb.shows("0605", "light woods, smoke")
	for range 2 {
		tb.nextTurn(1, 1, 1, 1, 1, 1, 1, 1)
	}
	tb.says(tb.nextTurn(1, 1, 1, 1, 1, 1), "The fire burns out in 0505.")
	tb.shows("0505", "rough")
	tb.shows("0506", "heavy woods, on fire, smoke")
}

func TestWindFansFireAndRainQuenchesIt(t *testing.T) {
	tb := movingTable(t, alone("strong gale from the north", "Provost", "0505 0 woods:1;fire:1", "0507 0 woods:1", "0605 0 woods:1"))
	tb.says(tb.nextTurn(4, 5, 1, 1), "spreads to 0507 on 9", "spreads to 0605 on 9", "Fire spreads to 0507.")

	tb = movingTable(t, alone("heavy rain", "Provost", "0505 0 woods:1;fire:1"))
	tb.says(tb.nextTurn(4, 4), "The weather puts out the fire in 0505.")
	tb.shows("0505", "light woods")
}

func TestABurningBuildingLosesCFAndGivesHeavySmoke(t *testing.T) {
	tb := movingTable(t, alone("wind from the north", "Provost", "0505 0 building:3;bldg_elev:1;bldg_cf:4;fire:1"))
	tb.nextTurn()
	tb.shows("0505", "heavy building, CF 2, on fire")
	tb.shows("0506", "clear, heavy smoke")
	tb.nextTurn(1, 1)
	tb.shows("0505", "rubble, on fire")
}

func TestSmokeDriftsThinsAndBlocksSight(t *testing.T) {
	tb := movingTable(t, alone("strong gale from the north", "Provost", "0505 0 smoke:2", "0705 0 smoke:1"))
	tb.nextTurn(3, 4)
	tb.shows("0505", "clear")
	tb.shows("0507", "clear, heavy smoke")
	tb.nextTurn(4, 4)
	tb.shows("0509", "clear, smoke")
	tb.shows("0709", "clear")

	forces := setting{red: []string{"Provost 0912 N"}, blue: []string{"Ensign 0907 S"}, hexes: []string{"0910 0 smoke:2"}}
	tb = firingTable(t, forces)
	tb.says(tb.order("A1", with("ppc", Fire{Target: "B1"})), "woods or smoke between +2")
	forces.hexes = append(forces.hexes, "0909 0 smoke:1")
	tb = firingTable(t, forces)
	tb.says(tb.try("A1", with("ppc", Fire{Target: "B1"})), "no line of sight past 0909")
}

func TestFireHarmsWhatEntersIt(t *testing.T) {
	fires := []string{"0911 0 fire:1", "0910 0 fire:1"}
	tb := movingTable(t, alone("", "Provost", fires...))
	tb.says(tb.order("A1", TypedMove{Path: "F2"}), "The fire adds 7 heat")
	tb.says(tb.nextTurn(), "outside heat +7")

	tb = movingTable(t, alone("", "Drover", fires...))
	tb.says(tb.order("A1", TypedMove{Path: "F1"}), "The fire calls for 2 rolls: 8")
	tb.says(tb.close(4, 4, 3, 4, 3, 4), "rolls 8 and is unharmed", "rolls 7 and is caught by the flames", "critical roll of 5")

	for _, troops := range []string{"Cadre Rifle", "Cavalier"} {
		tb = movingTable(t, alone("", troops, fires...))
		tb.order("A1", TypedMove{Path: "F1"})
		tb.close(3, 4)
		if state := tb.b.Unit("A1").State; state != battle.Destroyed {
			t.Errorf("the %s is %s", troops, state)
		}
	}
}

func TestStandingOrdersKeepOutOfFire(t *testing.T) {
	tb := movingTable(t, alone("", "Drover", "0912 0 fire:1"))
	tb.deadline()
	if tb.piece("A1").At == at("0912") {
		t.Error("it held its ground in the fire")
	}

	var wall []string
	for _, col := range []string{"05", "06", "07", "08", "09", "10", "11", "12"} {
		wall = append(wall, col+"11 0 fire:1")
	}
	tb = movingTable(t, alone("", "Skiff", wall...))
	rules.BuiltIn(tb.b.Orders().Stand(tb.gm, battle.NewOrder("A1", Standing{Stance: Advance}), moment()))
	tb.lacks(tb.deadline(), "in the fire")
	if len(tb.piece("A1").Trail) < 2 {
		t.Error("it did not look for a way round")
	}
}

func TestFogSlowsAllButAJump(t *testing.T) {
	tb := movingTable(t, alone("heavy fog", "Ensign"))
	tb.says(tb.order("A1", TypedMove{Path: "F2"}), "6 MP")
	tb.says(tb.order("A1", TypedMove{Path: "jump F5"}), "5 MP")
}

func TestIceIsReadFromTheMapOrFreezesIt(t *testing.T) {
	forces := alone("", "Provost", "0505 0 ice:1", "0911 0 rubble:1")
	forces.redRegiment = "6th FedCom"
	tb := movingTable(t, forces)
	tb.says(tb.order("A1", TypedMove{Path: "F1"}), "6th FedCom RCT on ice -2")

	tb = movingTable(t, alone("ice", "Provost", "0505 0 water:2"))
	tb.shows("0505", "depth 2 water, ice")
}
