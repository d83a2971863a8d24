package battletech

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

func (tb *table) choices(tag turn.Tag) []battle.UnitChoice {
	return slices.Collect(battle.ChoicesFor(tb.b, tb.b.Unit(tag)))
}

// check has the rule set of a side's view check an order without sealing it, and returns it as it would be stored.
func (tb *table) check(tag turn.Tag, instruction battle.Instruction) (turn.Order, error) {
	o := battle.NewOrder(tag, instruction)
	o.Side = turn.Side(tb.b.Unit(tag).Side)
	_, err := tb.game.Check(tb.b, tb.b.Step.Name, &o)
	return o, err
}

// figures gives "run to 0909 N: MP 6, heat 2; +2/+2", with any rolls and damage.
func figures(c battle.UnitChoice) string {
	var costs []string
	for _, cost := range c.Costs {
		costs = append(costs, fmt.Sprint(cost.Resource, " ", cost.Amount))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s; %+d/%+d", c.Label, strings.Join(costs, ", "), c.OwnAttacks, c.EnemyAttacks)
	for _, roll := range c.Rolls {
		fmt.Fprintf(&text, "; %s %d %.0f%%", roll.For, roll.Number.Total(), 100*roll.Odds)
	}
	if c.Damage > 0 {
		fmt.Fprintf(&text, "; %.1f damage", c.Damage)
	}
	return text.String()
}

func (tb *table) menu(tag turn.Tag) string {
	var text strings.Builder
	for _, c := range tb.choices(tag) {
		text.WriteString("\n" + figures(c))
	}
	return text.String() + "\n"
}

func TestSetUpChoices(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Ensign", "Limber", "Cadre Rifle", "Provost"}, blue: []string{"Provost"}, redRegiment: "3rd Crucis"})
	tb.order("A4", TypedDeploy{Place: "0516"})
	menu := tb.menu("A1")
	// Three rows of 16, less the hex that is taken, in six facings.
	if places := strings.Count(menu, "\ndeploy in"); places != 47*6 {
		t.Errorf("%d places", places)
	}
	tb.says(menu, "drop into 0908 SE on turn 5: ; +0/+0; landing 5 83%")
	tb.lacks(menu, "deploy in 0516", "deploy in 0914", "low altitude", "behind the home edge", "field gun")
	tb.says(tb.menu("A2"), "stand 17 maps behind")
	tb.lacks(tb.menu("A2"), "stand 18 maps", "drop")
	tb.says(tb.menu("A3"), "bring a field gun: AC/5")
}

func TestMoveChoices(t *testing.T) {
	tb := movingTable(t, setting{
		red: []string{"Ensign 0915 N", "Terrier+MASC 0116 N"}, blue: []string{"Barbican 0907 S"}, hexes: []string{"1015 0 water:1"},
	})
	tb.says(tb.menu("A1"),
		"\nhold: ; +0/+0\n",
		"\nwalk to 0912 N: MP 3, heat 1; +1/+1\n",
		"\nrun to 0909 N: MP 6, heat 2; +2/+2\n",
		"\njump to 0911 SW: MP 4, heat 4; +3/+2\n",
		"\nwalk to 0915 N, prone: MP 1, heat 1; +1/+0\n",
		"\nwalk to 1015 SE: MP 5, heat 1; +1/+0; entering water 4 92%\n",
		"\nwalk off the map from 0917 N: MP 3",
		// Piloting 5 and running +2, for 50 tons / 10 × 7 hexes.
		"\ncharge on B1 from 0908: MP 7, heat 2, damage to itself 9; +2/+3; charge 7 58%; 20.4 damage\n")
	tb.lacks(tb.menu("A1"), "to 0907", "sprint", "MASC")
	tb.says(tb.menu("A2"), "\nrun to 0107 N: MP 9", "\nrun with MASC to 0104 N: MP 12, heat 2; +2/+4; MASC 3 97%\n")
	tb.lacks(tb.menu("A2"), "MASC to 0107 N:")
}

func TestNoMenuOffersARamThatCannotLand(t *testing.T) {
	// With Piloting 5, a charge at a run needs 7 and a death from above 8. Heavy woods add 2 to the
	// charge, and the target's movement adds 4 to both for 10 hexes, and 5 for 18.
	for hexes, want := range map[int]int{0: 2, 10: 1, 18: 0} {
		tb := movingTable(t, setting{red: []string{"Ensign 0911 N"}, blue: []string{"Barbican 0907 S"}, hexes: []string{"0907 0 woods:2"}})
		tb.piece("B1").Move = combat.Movement{Mode: combat.Run, Hexes: hexes}
		offered := 0
		for choice := range tb.game.Adviser(tb.b, tb.b.Unit("A1")).Choices(Focus{}) {
			if move, _ := choice.Instruction.(Move); move.Ramming != nil {
				offered++
			}
		}
		if offered != want {
			t.Errorf("after %d hexes, %d are offered, not %d", hexes, offered, want)
		}
	}
}

func TestAttackChoices(t *testing.T) {
	tb := firingTable(t, setting{
		red:  []string{"Provost 0912 N", "Limber 0117 N"},
		blue: []string{"Ensign 0905 S", "Ensign 0911 S", "Ensign 1601 S"}, hexes: []string{"0810 0 woods:1"},
	})
	tb.says(tb.menu("A1"),
		"\nhold fire:",
		"\nfire at B1, with #5 PPC: heat 10; +0/+0; PPC 6 72%; 7.2 damage\n",
		"\nfire at B1, with #4 AC/10: heat 3, rounds 1; +0/+0; AC/10 6 72%; 7.2 damage\n",
		"\nkick on B2: ; +0/+0; kick 3 97%; 13.6 damage\n",
		"\nleft punch on B2: ; +0/+0; punch 5 83%; 5.8 damage\n",
		"\nspot B1:", "\nfire at hex 0810, with #2 Medium Laser: heat 3")
	tb.lacks(tb.menu("A1"), "B1, with #1 Small Laser", "kick on B1", "also", "clear jams", "shell")
	tb.order("A1", Fire{Target: "B2"})
	tb.says(tb.menu("A1"), "\nalso fire at B1, with #5 PPC: heat 10; +0/+0; PPC 7 58%")
	// Direct fire is at +4, and the shell does 20 in its own hex.
	tb.says(tb.menu("A2"), "\nshell 0905: rounds 1; +0/+0; Sniper 8 42%; 8.3 damage\n")
}

func TestAJamNarrowsTheChoices(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Ensign+Rotary AC/5 0912 N"}, blue: []string{"Ensign 0907 S"}})
	tb.piece("A1").Jammed = []int{5}
	tb.says(tb.menu("A1"), "clear jams: ; +0/+0; Rotary AC/5 7 58%", "run to")
	tb.order("A1", Unjam{})
	tb.lacks(tb.menu("A1"), "run to", "jump to")
}

func TestAUnitThatMayNotActHasNoChoices(t *testing.T) {
	tb := newTable(t, setting{red: []string{"Ensign 0912 N"}, blue: []string{"Ensign 0907 S"}, pace: battle.BySides})
	tb.begin()
	if winner, loser := len(tb.choices("A1")), len(tb.choices("B1")); winner > 0 || loser == 0 {
		t.Errorf("the initiative's winner has %d choices, and its loser %d", winner, loser)
	}
}

func TestAUnitThatCannotRunStillMakesItsOneHex(t *testing.T) {
	tb := movingTable(t, setting{red: []string{"Cadre Rifle", "Drover 0912 N"}, blue: []string{"Ensign 0101 S"}, hexes: []string{"0911 1 woods:1"}})
	fielded.Of(tb.b.Unit("A2")).Damage.Vehicle.CruiseLost = 1
	tb.piece("A2").Stunned = 1
	tb.order("A2", TypedMove{Path: "F1"})
	tb.close()
	tb.stands("A2", "0911 N")
}

// outcomes says what a stored order comes to, leaving out how: where a move ends, or each weapon and its target.
func (tb *table) outcomes(o turn.Order) (found []string) {
	f := tb.game.field(tb.b)
	p := f.piece(o.Unit)
	if move, ok := battle.Read[Move](o); ok && move.Intent != nil {
		return []string{move.Intent.String()}
	} else if ok {
		return []string{fmt.Sprint(move.Mode, move.To, slices.Contains(move.Steps, hex.Exit), move.Ramming)}
	}
	if blow, ok := battle.Read[Physical](o); ok {
		return []string{fmt.Sprint(blow.Blow, blow.Target)}
	}
	fire, ok := battle.Read[Fire](o)
	if !ok {
		return []string{tb.b.Field.Quote(o)}
	}
	orders := f.sealed(p.side())
	d := f.gunner(p).declare(orders, f.spotters(orders))
	v, _ := f.gunner(p).forecast(d.with(fire))
	for _, a := range v.attacks {
		if d.leavesTo(fire, a) {
			found = append(found, fmt.Sprint(a.Target.Tag, " with ", a.Shot.Mount))
		}
	}
	return found
}

// checkChoices holds one unit's choices to what Check accepts, in both directions.
func (tb *table) checkChoices(tag turn.Tag, r dice.Roller) (accepted int) {
	const mostChecked, mostTyped = 60, 60
	choices, listed := tb.choices(tag), map[string]bool{}
	if len(choices) == 0 {
		return 0 // the window is closed to it
	}
	stride := 1 + len(choices)/mostChecked
	first := r.Roll(1, stride+1, "first").Total() % stride
	for i, choice := range choices {
		offered := battle.NewOrder(tag, choice.Instruction)
		for _, outcome := range tb.outcomes(offered) {
			listed[outcome] = true
		}
		if i%stride != first || offered.Kind == (battle.Overrun{}).Kind() {
			continue
		}
		stored, err := tb.check(tag, choice.Instruction)
		if move, _ := battle.Read[Move](stored); move.Intent != nil {
			rewrite(&stored, Move{Intent: move.Intent}) // its path is only a forecast
		}
		if err != nil || !bytes.Equal(stored.Data, offered.Data) {
			tb.Fatalf("%s is offered %s, which is stored as %s: %v", tag, offered.Data, stored.Data, err)
		}
	}
	mustBeListed := func(o turn.Order) {
		for _, outcome := range tb.outcomes(o) {
			if !listed[outcome] {
				tb.Fatalf("%s in %s may be told %q, and no choice comes to %q", tag, tb.piece(tag).position(), tb.b.Field.Quote(o), outcome)
			}
		}
	}
	for range mostTyped {
		o, err := tb.check(tag, tb.randomOrder(tag, r))
		if err != nil {
			continue
		}
		accepted++
		mustBeListed(o)
	}
	// The bot's own orders, for a unit that has none, are among the choices too.
	if tb.b.Turn > 0 && !slices.Contains(tb.b.Desk.Window.Orders.Units(), tag) {
		standing := []turn.Order{battle.NewOrder(tag, Standing{Stance: ByRole})}
		phase := tb.b.Step.Name
		if phase == battle.WholeTurn && !tb.game.field(tb.b).mayMove(tb.piece(tag)) {
			return accepted
		} else if phase == battle.WholeTurn {
			phase = Movement
		}
		for _, o := range tb.game.Default(tb.b, phase, turn.Duty{Unit: tag}, standing) {
			mustBeListed(o)
		}
	}
	return accepted
}

// randomOrder draws an order as a player might type it. Most are refused.
func (tb *table) randomOrder(tag turn.Tag, r dice.Roller) battle.Instruction {
	p := tb.piece(tag)
	near := dice.Pick(r, "hex", append(slices.Collect(tb.game.Board.Within(p.At, 6)), at("0101")))
	place := fmt.Sprint(near, " ", hex.Facing(r.D6(1, "facing")-1))
	target := dice.Pick(r, "target", tb.b.UnitsOf(p.side().Opponent())).Tag
	blow := Physical{Blow: dice.Pick(r, "blow", combat.BlowKinds()), Target: target, Limb: dice.Pick(r, "limb", []hex.Arc{"", "", hex.Left})}
	if firing(tb.b.Step.Name) {
		weapons := dice.Pick(r, "weapons", []string{"", "all", "1", "2 3", "4", "5", "6", "lrm", "lasers"})
		return dice.Pick(r, "attack", []battle.Instruction{
			with(weapons, Fire{Target: target}), with(weapons, Fire{Target: target, Second: true}), with(weapons, Fire{Hex: near}),
			with(weapons, Fire{Target: target, Fallback: dice.Pick(r, "fallback", tb.b.Units).Tag, Shots: 2}),
			blow, Spot{Target: target}, Bombard{At: near}, Unjam{}, Abandon{}, Dump{},
		})
	}
	path := dice.Pick(r, "mode", []string{"", "", "walk", "run", "jump", "sprint", "masc"})
	mode := path
	for range r.D6(1, "legs") {
		path += " " + dice.Pick(r, "step", strings.Fields("F1 F1 F2 F4 B1 L1 R1 R2 SL1 U1 D1 D3 prone stand exit"))
	}
	blow.Blow, blow.Limb = dice.Pick(r, "ram", []combat.BlowKind{combat.Charge, combat.DeathFromAbove}), ""
	return dice.Pick(r, "move", []battle.Instruction{
		TypedMove{Path: path}, TypedMove{Path: path}, TypedMove{Path: mode + " " + place}, TypedMove{Path: mode + " F1"},
		TypedDeploy{Place: place, Drop: r.D6(1, "turn") - 1}, blow, Unjam{},
	})
}

// sampleUnits fights a battle out, with some orders given at random, and visits one acting unit in each window.
func (tb *table) sampleUnits(seed int, r dice.Roller, visit func(*battle.Unit)) {
	tb.fightOut(seed, func(window int) {
		if window%3 == 2 {
			tb.meddle(r)
		}
		tags := tb.b.Step.Units
		if tb.b.Turn == 0 {
			tags = battle.Tags(tb.b.InPlay(regiment.Attacker))
		}
		if len(tags) > 0 {
			visit(tb.b.Unit(dice.Pick(r, "unit", tags)))
		}
	})
}

func TestChoicesAreWhatCheckAccepts(t *testing.T) {
	accepted := 0
	for seed := range dicetest.Share(2, 200) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			tb, r := randomBattle(t, seed), dicetest.Seeded(seed).For("choices")
			tb.sampleUnits(seed, r, func(u *battle.Unit) { accepted += tb.seenBy(u.Side).checkChoices(u.Tag, r) })
		})
	}
	if accepted < 200 {
		t.Errorf("only %d typed orders were accepted, which shows too little", accepted)
	}
}

func BenchmarkChoices(b *testing.B) {
	for name, prepare := range map[string]func(*table){"attacks": func(*table) {}, "moves": func(tb *table) { tb.close() }} {
		b.Run(name, func(b *testing.B) {
			tb := companies(b)
			prepare(tb)
			for b.Loop() {
				b.ReportMetric(float64(len(tb.choices("A3"))), "choices")
			}
		})
	}
}
