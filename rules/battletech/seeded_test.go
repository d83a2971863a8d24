package battletech

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/house"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// randomBattle draws everything about a battle from a seed, and leaves both sides to standing orders.
func randomBattle(t testing.TB, seed int) *table {
	return randomBattleOn(t, seed, func(r dice.Roller) *hex.Board {
		board, _, err := hex.Map(dice.Pick(r, "map", hex.MapNames()), r)
		return rules.BuiltIn(board, err)
	})
}

func randomBattleOn(t testing.TB, seed int, board func(dice.Roller) *hex.Board) *table {
	r := dicetest.Seeded(seed)
	stable := []string{
		"Plover", "Terrier", "Ensign", "Dray", "Provost", "Barbican", "Drover", "Skiff", "Midge", "Limber", "Cadre Rifle", "Cadre Gun", "Infiltrator", "Cavalier",
		"Plover+Beagle Active Probe+Guardian ECM+Flamer", "Terrier+MASC+Streak SRM 2+Narc", "Ensign+Rotary AC/5+C3 Slave+Hatchet",
		"Dray+C3 Master+Anti-Missile System+SRM 4:inferno", "Provost+AC/5:incendiary+Targeting Computer+Ultra AC/5", "Barbican+Heavy Gauss Rifle+LB 10-X AC:cluster",
		"Ensign+Omni+Stealth Armor+Guardian ECM+A-Pod", "Terrier+Omni+Supercharger+TAG+Rocket Launcher 10", "Drover+Bay+Omni", "Skiff+Bay",
		"Midge+Bay", "Limber+Arrow IV:homing", "Dray+iNarc+LRM 10:semi-guided", "Cavalier+Magnetic Clamps", "Cavalier", "Cadre Rifle",
		"Ensign+Stealth Armor+Guardian ECM+TAG+Rocket Launcher 10+A-Pod", "Skiff+Supercharger+TAG+iNarc:nemesis+iNarc:haywire",
		"Dray+LRM 5:semi-guided+Arrow IV:homing+Coolant Pod", "Cavalier+Mine Dispenser+Mine-Clearing Manipulator+Mimetic Armor+BA Taser",
	}
	muster := func() (units []string) {
		for range 1 + r.D6(1, "units") {
			units = append(units, dice.Pick(r, "design", stable))
		}
		return units
	}
	regiments := regiment.BuiltIn().All()
	tb := newTable(t, setting{
		red: muster(), blue: muster(), redRegiment: dice.Pick(r, "regiment", regiments).Name, blueRegiment: dice.Pick(r, "regiment", regiments).Name,
		scenario: dice.Pick(r, "scenario", regiment.Scenarios()), pace: dice.Pick(r, "pace", battle.Paces()),
		conditions: dice.Pick(r, "conditions", []string{
			"", "", "night", "dusk, heavy rain", "air cover, fog", "gravity 0.6, 70 C, air cover", "strong gale, gravity 1.4", "storm, ice",
		}),
	})
	tb.game.Board = board(r)
	tb.b.Settings.House = house.Figures{forcedWithdrawal: r.D6(1, "forced withdrawal") / 5}
	width, height := tb.game.Board.Size()
	anywhere := func() string {
		return hex.Coord{Col: r.Roll(1, width, "column").Total(), Row: r.Roll(1, height, "row").Total()}.String()
	}
	// Most of these are refused, and the rest bring secrets and drops into the battle.
	for _, u := range tb.b.Units {
		tb.try(u.Tag, dice.Pick(r, "entry", []battle.Instruction{
			TypedDeploy{}, TypedDeploy{}, TypedDeploy{}, TypedDeploy{Place: anywhere(), Drop: 2}, Deploy{Maps: 1},
		}))
		for range 4 {
			_ = tb.b.Setup().Hide(u, anywhere())
		}
		_ = tb.b.Setup().Lay(u.Side, dice.Pick(r, "mark", battle.MarkKinds()), []string{anywhere()})
		tb.try(u.Tag, Load{Troops: dice.Pick(r, "troops", tb.b.UnitsOf(u.Side)).Tag})
		tb.leave(u.Tag, AutoEject{Policy: dice.Pick(r, "eject", combat.EjectPolicies())})
		stance := dice.Pick(r, "stance", []Stance{ByRole, ByRole, ByRole, ByRole, ByRole, Advance, Advance, Advance, Hold, Withdraw})
		_, err := tb.b.Orders().Stand(tb.gm, battle.NewOrder(u.Tag, Standing{Stance: stance, Heat: new(dice.Pick(r, "heat", []int{4, 7, 13, 25}))}), moment())
		tb.must(err)
	}
	return tb
}

// fightOut plays a battle to its end, checking it after every window, and returns its log.
func (tb *table) fightOut(seed int, whileOpen func(window int)) string {
	var log strings.Builder
	for window := 0; tb.b.Result == nil; window++ {
		if tb.b.Turn > turnLimit.Definition().Default {
			tb.Fatal("the battle outlasts the turn limit")
		}
		whileOpen(window)
		before := tb.census()
		report, err := tb.b.Close(turn.ByGamemaster, battle.Moment{Dice: dicetest.Seeded(seed)})
		tb.must(err)
		tb.checkFacts(report)
		text := logOf(report)
		log.WriteString(text)
		if err := tb.checkInvariants(before, text); err != nil {
			tb.Fatalf("%v, after:\n%s", err, text)
		}
	}
	return log.String()
}

// checkFacts holds every event of a report to be typed, and to read the same once it has been stored.
func (tb *table) checkFacts(report *battle.Report) {
	names := rules.Names{Facts: rules.NewCatalogue(slices.Concat(Facts(), combat.Facts(), battle.Facts(), battle.OrderFacts(tb.game))...)}
	for _, e := range report.Log {
		if e.Fact.Kind() == "verbatim" {
			tb.Fatalf("a sentence is reported: %s", e.Words(names))
		}
		var back rules.Event
		tb.must(json.Unmarshal(rules.BuiltIn(json.Marshal(e)), &back))
		if before, after := e.Words(names).String(), back.Words(names).String(); before != after {
			tb.Fatalf("%q is stored as %q", before, after)
		}
	}
}

func (tb *table) reload() {
	stored := rules.BuiltIn(json.Marshal(tb.b))
	tb.b, tb.game = &battle.Battle{}, &Game{}
	tb.must(json.Unmarshal(stored, tb.b))
	tb.must(tb.b.Attach(tb.game))
}

type headCount struct {
	out    bool
	at     hex.Coord
	health int
	rounds []int
}

func (tb *table) census() (all []headCount) {
	for _, p := range tb.game.field(tb.b).Pieces {
		c := headCount{out: !p.unit.Fighting(), at: p.At, health: p.Damage.Health(p.Design)}
		for bin := range p.Design.Bins {
			c.rounds = append(c.rounds, p.Damage.Ammo(p.Design, bin).Rounds)
		}
		all = append(all, c)
	}
	return all
}

func (tb *table) checkInvariants(before []headCount, log string) error {
	type stack struct {
		mechs int
		sides map[regiment.Role]int
	}
	stacks, after := map[hex.Coord]*stack{}, tb.census()
	for i, p := range tb.game.Pieces {
		was, is := before[i], after[i]
		for bin, rounds := range was.rounds {
			if is.rounds[bin] > rounds {
				return fmt.Errorf("%s has ammunition from nowhere", p.Tag)
			}
		}
		acted := slices.ContainsFunc([]string{"fires", "hits", "misses B", "misses A", "walks", "runs", "jumps", "moves", "cruises", "flanks", "stands"}, func(verb string) bool {
			return strings.Contains(log, "\n"+p.Tag+" "+verb)
		})
		switch err := p.Check(); {
		case err != nil:
			return err
		case is.health > was.health:
			return fmt.Errorf("%s has mended itself", p.Tag)
		case was.out && (!is.out || is.at != was.at || acted || !slices.Equal(was.rounds, is.rounds)):
			return fmt.Errorf("%s acts though it is out of the battle", p.Tag)
		case p.unit.Fighting() && fielded.Of(p.unit).Unfit() != "":
			return fmt.Errorf("%s fights on though %s", p.Tag, fielded.Of(p.unit).Unfit())
		case p.Aboard != "" && (p.onMap() || !tb.piece(p.Aboard).unit.Fighting()):
			return fmt.Errorf("%s is aboard %s, and should not be", p.Tag, p.Aboard)
		case p.unit.Crew != "" && p.unit.Fighting(), p.walking() && !tb.game.Board.Has(p.Afoot):
			return fmt.Errorf("the pilot of %s is %s, and cannot be", p.Tag, p.unit.Crew)
		case !p.onMap() || p.Move.Dropping:
			continue
		case !tb.game.Board.Has(p.At) || !p.motive().Suits(tb.game.Board.At(p.At)) && !tb.game.Board.At(p.At).Rubble:
			return fmt.Errorf("%s is in %s, where it cannot be", p.Tag, p.At)
		case p.Floor > tb.game.Board.At(p.At).Floors || p.Depth != tb.game.field(tb.b).underfoot(p).Depth:
			return fmt.Errorf("%s is in %s at depth %d, which is %s", p.Tag, p.position(), p.Depth, tb.game.Board.At(p.At))
		}
		if stacks[p.At] == nil {
			stacks[p.At] = &stack{sides: map[regiment.Role]int{}}
		}
		s := stacks[p.At]
		s.sides[p.side()]++
		if p.mech() {
			s.mechs++
		}
		if s.mechs > 1 || s.sides[p.side()] > 2 {
			return fmt.Errorf("%s is over the stacking limit", p.At)
		}
	}
	return nil
}

func battlesToFight() int { return dicetest.Share(8, 1000) }

func TestSeededBattlesEndSoundlyAndReplay(t *testing.T) {
	count, turns, onTime := battlesToFight(), 0, 0
	for seed := range count {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			first, again := randomBattle(t, seed), randomBattle(t, seed)
			throughStorage := func(window int) {
				if window%7 == 1 {
					again.reload()
				}
			}
			if first.fightOut(seed, func(int) {}) != again.fightOut(seed, throughStorage) {
				t.Error("the replay's log differs")
			}
			if string(rules.BuiltIn(json.Marshal(first.b))) != string(rules.BuiltIn(json.Marshal(again.b))) {
				t.Error("the replay ends in another state")
			}
			turns += first.b.Turn
			if first.b.Turn == turnLimit.Definition().Default {
				onTime++
			}
		})
	}
	t.Logf("%d battles, %.1f turns on average, %d decided by the turn limit", count, float64(turns)/float64(count), onTime)
}

// meddle gives each acting unit orders drawn at random, most of which are refused.
func (tb *table) meddle(r dice.Roller) {
	width, height := tb.game.Board.Size()
	anywhere := func() hex.Coord {
		return hex.Coord{Col: r.Roll(1, width, "column").Total(), Row: r.Roll(1, height, "row").Total()}
	}
	steps := []string{"", "F1", "F2", "F4", "B1", "L1", "R1", "R2", "SL1", "U1", "D1", "D3", "prone", "stand", "exit", "roof", "under", "jump", "run", "sprint", "masc"}
	for _, tag := range tb.b.Step.Units {
		target := dice.Pick(r, "target", tb.b.Units).Tag
		if near := tb.game.field(tb.b).enemies(tb.piece(tag)); len(near) > 0 && r.D6(1, "nearest") > 1 {
			target = near[0].tag()
		}
		for range 3 {
			tb.try(tag, dice.Pick(r, "order", []battle.Instruction{
				TypedMove{Path: dice.Pick(r, "step", steps) + " " + dice.Pick(r, "step", steps) + " " + dice.Pick(r, "step", steps)},
				TypedMove{Path: tb.piece(target).At.String()},
				Physical{Blow: dice.Pick(r, "blow", combat.BlowKinds()), Target: target},
				Physical{Blow: dice.Pick(r, "ram", []combat.BlowKind{combat.Charge, combat.DeathFromAbove, combat.Push}), Target: target},
				with("all", Fire{
					Target: target, Fallback: dice.Pick(r, "fallback", tb.b.Units).Tag, Shots: dice.Pick(r, "shots", []int{0, 0, 6}),
				}),
				with("1", Fire{Target: target, Second: true, Aim: dice.Pick(r, "aim", []unit.Location{"", unit.LeftLeg})}),
				Fire{Hex: anywhere()}, Bombard{At: anywhere()}, Spot{Target: target}, Unjam{},
			}))
		}
		friend := dice.Pick(r, "friend", tb.b.UnitsOf(tb.b.Unit(tag).Side)).Tag
		tb.try(tag, dice.Pick(r, "rare order", []battle.Instruction{
			Load{Troops: friend}, Load{Troops: friend}, Unload{}, ShakeOff{}, ShakeOff{Brush: true}, Physical{Blow: combat.Swarm, Target: target},
			Use{Task: dice.Pick(r, "task", Tasks())},
		}))
		if r.D6(3, "giving up") <= 4 {
			tb.try(tag, dice.Pick(r, "last resort", []battle.Instruction{Abandon{}, Surrender{}, Dump{}, Dump{Bins: 1}}))
		}
		if r.D6(2, "trip") == 2 {
			_ = tb.b.Trips().WriteTrip(tb.b.Unit(tag), battle.Trip{Exit: battle.Place(hex.Coord{Col: 1, Row: max(1, tb.piece(tag).At.Row)}.String()), Entry: "0101"})
		}
	}
}

func TestRandomOrdersKeepTheInvariants(t *testing.T) {
	for seed := range battlesToFight() {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			tb, r := randomBattle(t, seed), dicetest.Seeded(seed).For("orders")
			tb.fightOut(seed, func(int) { tb.meddle(r) })
		})
	}
}

// companies faces twelve 'Mechs with twelve, five hexes apart, with attacks to be declared.
func companies(t testing.TB) *table {
	var s setting
	for i := range 12 {
		name := []string{"Plover", "Terrier", "Ensign", "Dray", "Provost", "Barbican"}[i%6]
		s.red, s.blue = append(s.red, fmt.Sprintf("%s %02d11 N", name, i+3)), append(s.blue, fmt.Sprintf("%s %02d06 S", name, i+3))
	}
	s.redRegiment, s.blueRegiment = "5th Syrtis Fusiliers", "2nd Robinson Rangers"
	return firingTable(t, s)
}

// The phase includes choosing all 24 units' targets and weapons, and the heat phase that follows.
func BenchmarkFirePhase(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		tb := companies(b)
		b.StartTimer()
		if shots := strings.Count(tb.deadline(), " fires at "); shots != 24 {
			b.Fatalf("%d units fired", shots)
		}
	}
}

func BenchmarkStandingOrdersMoveTwoCompanies(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		tb := companies(b)
		tb.close()
		for _, u := range tb.b.Units {
			rules.BuiltIn(tb.b.Orders().Stand(tb.gm, battle.NewOrder(u.Tag, Standing{Stance: ByRole}), moment()))
		}
		b.StartTimer()
		tb.deadline()
	}
}
