package planned_test

import (
	"strings"
	"testing"
	"time"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/planned"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/tactics/tacticstest"
	"adjutant/rules/turn"
)

type (
	entry = centurion.Entry
	units = []centurion.Sheet
	move  = centurion.Move
)

// ground has light woods over C7 and C8, a tall hill over H8, and a river along row 5.
const ground = `size 60 x 80
light woods 12.5,35 4x10
hill 37.5,37.5 5x5 3 high
water 0,22.5 to 60,22.5 3 wide
`

// fight is a battle under test, in turn 1. Red is Team A, and nobody fires unbidden.
type fight struct {
	*testing.T
	b *battle.Battle
	g *planned.Game
}

func tank(weapons, gear string) centurion.Sheet {
	return sheet("grav", entry{Armor: "100", Weapons: weapons, Gear: "size B, thrust 10, " + gear})
}

func moment(faces ...int) battle.Moment {
	return battle.Moment{Now: time.Unix(0, 0).UTC(), Dice: dicetest.Seeded(1, faces...)}
}

// setUp gives a battle in set-up.
func setUp(t *testing.T, attackers, defenders units) fight {
	t.Helper()
	l, err := table.Read([]byte(ground), "range", table.Armor)
	if err != nil {
		t.Fatal(err)
	}
	b, g := mustered(battle.Terms{Key: "battle", Gamemaster: tacticstest.Gamemaster}, l, attackers, defenders)
	f := fight{t, b, g}
	b.Begin(moment())
	for i, side := range battle.Roles() {
		f.stand(side, "", centurion.Standing{Team: centurion.Teams()[i], Fire: "hold"})
	}
	return f
}

// begin closes set-up, and then puts units where a test wants them: "A1 12.5,60 north".
func (f fight) begin(places ...string) fight {
	f.close(nil)
	for _, place := range places {
		told := strings.Fields(place)
		rules.BuiltIn(f.g.Correct(f.b, f.b.Unit(turn.Tag(told[0])), "place", told[1]))
		rules.BuiltIn(f.g.Correct(f.b, f.b.Unit(turn.Tag(told[0])), "heading", told[2]))
	}
	return f
}

func (f fight) referee() rules.Viewer {
	sides := []rules.SideID{f.b.SideID(regiment.Attacker), f.b.SideID(regiment.Defender)}
	return rules.Viewer{User: tacticstest.Gamemaster, Gamemaster: true, Sides: sides}
}

func (f fight) stand(side regiment.Role, unit turn.Tag, standing battle.Instruction) {
	o := battle.NewOrder(unit, standing)
	o.Side = turn.Side(side)
	rules.BuiltIn(f.b.Orders().Stand(f.referee(), o, moment()))
}

// holds looks for texts in their order. One that begins with ! must be absent.
func (f fight) holds(text string, wants []string) {
	f.Helper()
	rest := text
	for _, want := range wants {
		unwanted, negated := strings.CutPrefix(want, "!")
		_, after, found := strings.Cut(rest, want)
		if negated && strings.Contains(text, unwanted) || !negated && !found {
			f.Fatalf("want %q of:\n%s", want, text)
		}
		if found {
			rest = after
		}
	}
}

// give seals an order, and checks its preview or its refusal.
func (f fight) give(tag turn.Tag, instruction battle.Instruction, wants ...string) {
	f.Helper()
	_, preview, err := f.b.Orders().Give(f.referee(), battle.NewOrder(tag, instruction), moment())
	if err != nil && (len(wants) == 0 || wants[0] != "refused") {
		f.Fatalf("%s: %s: %v", tag, instruction, err)
	} else if err != nil {
		preview = []string{"refused", err.Error()}
	}
	f.holds(strings.Join(preview, "\n"), wants)
}

// close checks the public log of a window's close.
func (f fight) close(faces []int, wants ...string) {
	f.Helper()
	var log []string
	for _, e := range rules.BuiltIn(f.b.Close(turn.ByGamemaster, moment(faces...))).Log {
		if !e.Audience.Secret() {
			log = append(log, e.Words(rules.Names{}).String())
		}
	}
	f.holds(strings.Join(log, "\n"), wants)
}

func (f fight) stands(tag turn.Tag, at table.Point, velocity int) {
	f.Helper()
	if p := f.g.Pieces[tag]; !p.At.Within(table.Inch/10, at) || p.Velocity != velocity {
		f.Errorf("%s is at %s with velocity %d", tag, p.At.Exact(), p.Velocity)
	}
}

func fire(weapon centurion.WeaponName, target turn.Tag) centurion.Fire {
	return centurion.Fire{Weapon: weapon, Target: target, Measured: true}
}

func path(text string) centurion.Path { return rules.BuiltIn(centurion.ReadPath(text)) }

func rolls(faces ...int) []int { return faces }

func TestTheTableGivesRangeFacingArcAndCover(t *testing.T) {
	f := setUp(t, units{tank("3/6, 5/6 hull-1", ""), tank("3/6", ""), tank("3/6", "")}, units{tank("3/6", ""), tank("", ""), tank("", "")})
	f.begin("A1 30,60 south", "B1 30,47.5 east", "A2 12.5,50 north", "B2 12.5,38 south", "A3 37.5,45 north", "B3 37.5,30 south")
	f.give("A1", move{Halt: true}) // or it would turn to face the enemy
	f.give("A1", fire("Laser 5/6", "B1"), "in the hull of A1, and B1 is not ahead")
	f.give("A1", fire("Laser 3/6", "B1"), "at 13 inches needs 9 or less")
	f.give("B1", fire("", "A1"), "at 13 inches needs 9 or less")
	f.give("A2", fire("", "B2"), "at 12 inches needs 9 or less (base to-hit 10, light woods -1)")
	f.give("A3", fire("", "B3"), "no line of sight to B3")
	f.close(rolls(1, 4, 1, 10, 1, 4, 1), "B1 takes 8 damage to the right", "A1 takes 8 damage to the stern", "!A3 on B3")
}

func TestAVehicleKeepsItsVelocityAndTurnsBySixtyDegrees(t *testing.T) {
	f := setUp(t, units{tank("", ""), tank("", "")}, units{tank("", "")}).begin("A1 30,70 north", "A2 47.5,72.5 north", "B1 2,2 south")
	f.give("A1", centurion.Plot{Velocity: new(10)})
	f.give("A1", move{Path: path("2, right, 1, right")}, "refused", "must go 1 more")
	f.give("A1", move{Path: path("2 light woods")}, "refused", "The table gives the terrain")
	f.give("A1", move{Path: path("6, right")})
	// Thirty inches at thrust 10 are 10, then 15 and 5.
	f.give("A2", move{To: "J9"}, "moves 10 inches", "velocity 10", "!slows")
	f.close(nil)
	f.stands("A1", table.At(30, 64).Step(60, 4*table.Inch), 10)
	for _, velocity := range []int{5, 0} {
		f.give("A2", move{To: "J9"})
		f.close(nil)
		if got := f.g.Pieces["A2"].Velocity; got != velocity {
			t.Errorf("A2 slows to %d, not %d", got, velocity)
		}
	}
	f.stands("A2", table.Point{X: 4750, Y: 4250}, 0)
}

func TestWoodsGroundAFastGravVehicleAndWaterStopsATrack(t *testing.T) {
	track := sheet("tracked", entry{Armor: "10", Gear: "size C, speed 10"})
	f := setUp(t, units{tank("", "thrust 20"), tank("", "thrust 20")}, units{track})
	f.begin("A1 12.5,45.5 north", "A2 12.5,45.5 north", "B1 50,15.5 south")
	f.give("A1", centurion.Plot{Velocity: new(18)})
	f.give("A1", move{}, "grounds for 90 damage")
	f.give("A2", move{To: "C1"}, "velocity 16", "!grounds")
	f.give("B1", move{To: "K8"}, "pulls up")
	f.close(nil, "A1 grounds at velocity 18", "bottom 10", "B1 can go no farther")
}

func TestOverwatchFiresWhereItsTargetIsNearest(t *testing.T) {
	f := setUp(t, units{tank("", "thrust 24")}, units{tank("50mm", ""), tank("50mm", "")})
	f.begin("A1 18,60 east", "B1 30,49 south", "B2 30,49 south")
	f.stand(regiment.Defender, "", centurion.Standing{Team: "B", Fire: "guns"})
	f.give("B2", centurion.Plot{Watch: "none"})
	f.give("A1", centurion.Plot{Velocity: new(24)})
	f.give("A1", move{})
	// It is 17 inches away at either end, and the gun reaches 12.
	f.close(rolls(10), "B1 takes opportunity fire at A1", "50mm Gauss at 11 inches needs 10", "!B2 on A1")
	f.stands("A1", table.At(42, 60), 24)
}

func TestMinesAttackTheEnemyThatCrossesThem(t *testing.T) {
	f := setUp(t, units{tank("", ""), tank("", "")}, units{tank("", "minefields 1")})
	f.give("B1", centurion.Act{Deed: "lay TVLG mines", At: "F14"}, "refused", "within 40 inches")
	f.give("B1", centurion.Act{Deed: "lay TVLG mines", At: "F7"})
	f.give("A2", centurion.Deploy{With: centurion.Circumstances{"TTF"}})
	f.begin("A1 27.5,37.5 north", "A2 27.5,37.5 north", "B1 27.5,27.5 south")
	for _, tag := range []turn.Tag{"A1", "A2", "B1"} {
		f.give(tag, move{To: map[bool]string{true: "F8", false: "F6"}[tag == "B1"]}, "!mines")
	}
	f.close(rolls(1, 5), "A1 runs into TVLG mines at F7", "TVLG template on the bottom", "!A2 runs", "!B1 runs")
}

func TestArtilleryCatchesWhoeverIsThere(t *testing.T) {
	guns := sheet("artillery", entry{Gear: "nuclear 3000"})
	light := sheet("light grav tank", entry{})
	f := setUp(t, units{tank("3/6", ""), guns, guns, guns}, units{light, tank("", ""), sheet("infantry", entry{}), tank("", "")})
	f.begin("A1 47.5,70 north", "B1 2.5,2.5 south", "B2 47.5,49.5 south", "B3 47.5,50.5 south", "B4 47.5,60 south")
	f.give("A2", centurion.Request{Round: "HAFE-I", At: "J10"})
	f.give("A3", centurion.Request{Round: "smoke", At: "J13"})
	f.close(nil, "!HAFE", "!J10")
	f.close(rolls(9, 10, 12, 1), "Observed fire needs 9", "HAFE-I comes down in J10", "B2 takes 10 damage to every facing", "!B3 takes",
		"it scatters", "Smoke line comes down in J13, 1 inch wide")
	f.give("A1", fire("", "B4"), "smoke between -2")
	f.give("A4", centurion.Request{Round: "nuclear", At: "A1"})
	f.close(nil)
	f.close(rolls(6), "B1 takes 3000 damage", "B1 is destroyed")
}

func TestAnAircraftMeetsTheNetOnItsPath(t *testing.T) {
	jet := sheet("aircraft", entry{Weapons: "SMLM", Gear: "attack 8, combat 5, payload 4"})
	f := setUp(t, units{tank("", ""), jet}, units{tank("", ""), tank("MDC 8", "radar 3"), tank("30mm chain", "radar 3")})
	f.begin("B1 5,10 south", "B2 55,10 south", "B3 26,10 south")
	f.give("A2", fire("SMLM", "B1"), "at 0 inches needs 8")
	// B2 is 50 inches off the path and reaches 80. B3 is 21 off, and reaches 20.
	f.close(rolls(4, 7, 1, 7, 4, 5), "locked", "B2 on A2: MDC 8 rolls 7", "Damage track 2", "needs 7 or less", "SMLM template on the front",
		"!B3 on A2")
}

func TestAHomingMissileFliesAcrossTheTable(t *testing.T) {
	f := setUp(t, units{tank("HM-3", "")}, units{tank("", ""), tank("", ""), tank("", "")})
	f.begin("A1 50,70 north", "B1 50,58 south", "B2 51,58 south", "B3 2,2 south")
	f.give("A1", fire("HM-3", "B1"))
	f.close(rolls(1), "locked on")
	f.close(nil, "velocity 5, 7 inches from B1")
	f.close(nil, "It reaches B1", "B1 is destroyed", "B2 is destroyed")
}

func TestAMarkerIsNowhereUntilItFiresOrIsSpotted(t *testing.T) {
	f := setUp(t, units{tank("3/6", ""), tank("3/6", "integrated sensors")}, units{tank("3/6", "")})
	f.give("B1", centurion.Deploy{At: "F14", With: centurion.Circumstances{"hidden"}}, "refused", "within 25 inches")
	f.give("B1", centurion.Deploy{At: "F4", With: centurion.Circumstances{"hidden"}})
	f.begin("A1 27.5,57 north", "A2 27.5,57 north")
	marks := func() []centurion.Mark {
		view := f.b.SeenBy(regiment.Attacker)
		seen := view.Field.RuleSet().(*planned.Game)
		if seen.Pieces["B1"].At != (table.Point{}) {
			t.Fatal("Red's view holds the marker's place")
		}
		return seen.Marks(view)
	}
	f.give("A1", fire("", "B1"), "refused", "must be spotted first")
	// Size B at 40 inches is 8, and 4 with integrated sensors.
	f.close(rolls(8, 4), "!B1", "!looks")
	if got := marks(); len(got) > 0 {
		t.Errorf("Red is shown %v", got)
	}
	f.give("B1", fire("", "A1"))
	f.close(rolls(8, 4, 10), "B1 on A1", "!revealed")
	if got := marks(); len(got) != 1 || got[0].Word != "B1?" || got[0].At != f.g.Pieces["B1"].At {
		t.Errorf("Red is shown %v", got)
	}
	f.give("A2", centurion.Plot{Watch: "sagger"})
	f.give("B1", fire("", "A1"))
	// Its fire takes 2 more off. The search fails, and the watch then spots it and fires back.
	f.close(rolls(6, 2, 10, 3, 10), "B1 on A1", "needs more than 2", "revealed at F4", "A2 on B1", "Sagger watch -4")
}

func TestTroopsBoardOnlyFromBesideAndGetOutWhereTheirCarrierIs(t *testing.T) {
	foot := sheet("infantry", entry{})
	f := setUp(t, units{tank("", "carries 16"), foot, foot}, units{tank("", "")})
	f.begin("A1 47.5,72.5 north", "A2 46,72.5 north", "A3 40,72.5 north", "B1 2,2 south")
	f.give("A3", centurion.Act{Deed: "mount", Target: "A1"}, "refused", "within 2 inches of A1, and is 8 away")
	f.give("A2", centurion.Act{Deed: "mount", Target: "A1"})
	f.close(nil, "A2 mounts A1")
	f.give("A1", move{To: "J13"})
	f.close(nil, "!A2")
	f.give("A2", centurion.Act{Deed: centurion.Dismount})
	f.close(nil, "A2 dismounts")
	f.stands("A2", table.Point{X: 4750, Y: 6250}, 0)
}
