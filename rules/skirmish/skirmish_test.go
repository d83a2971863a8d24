package skirmish_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/campaign"
	"adjutant/rules/character"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/regiment"
	"adjutant/rules/skirmish"
	"adjutant/rules/tactics/tacticstest"
	"adjutant/rules/turn"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// person has every attribute at 5 but for the values, and the usual reloads for each gun.
func person(t *testing.T, values string, gear ...string) *character.Character {
	t.Helper()
	u := character.New("Fox", "", campaign.Settings{}).Update(character.Terms{})
	must(t, u.CarryOut(rules.Viewer{Gamemaster: true}, character.SetValues{List: values}))
	for _, name := range gear {
		found, err := character.FindGear(name)
		must(t, err)
		bill, err := u.Price(character.Basket{Gear: found})
		must(t, err)
		must(t, u.Receive(bill))
	}
	return u.Character
}

func give(t *testing.T, c *character.Character, trait string) {
	t.Helper()
	must(t, c.Update(character.Terms{}).CarryOut(rules.Viewer{Gamemaster: true}, character.EditTrait{Name: trait}))
}

func muster(t *testing.T, scene skirmish.Scene, party, opposition []skirmish.Recruit) *battle.Battle {
	t.Helper()
	g, sides, err := skirmish.New(scene, party, opposition)
	must(t, err)
	b, err := battle.New(battle.Terms{Key: "battle 1", Gamemaster: tacticstest.Gamemaster, Pace: battle.Sealed}, 0, g, sides[0], sides[1])
	must(t, err)
	return b
}

func fighter(b *battle.Battle, tag turn.Tag) *skirmish.Fighter {
	return b.Field.RuleSet().(*skirmish.Game).Fighters[tag]
}

// duel is a fight whose first round is open, and in which everyone acts in the order of their tags and holds unless told.
type duel struct {
	*battle.Battle
	t *testing.T
}

func begin(t *testing.T, scene skirmish.Scene, foe *character.Character, party ...*character.Character) duel {
	t.Helper()
	var recruits []skirmish.Recruit
	for i, c := range party {
		recruits = append(recruits, skirmish.Recruit{Character: rules.SheetID(i + 1), Sheet: c})
	}
	foe.Name = "Wolf"
	d := duel{muster(t, scene, recruits, []skirmish.Recruit{{Sheet: foe}}), t}
	d.Begin(moment())
	_, err := d.Close(turn.ByGamemaster, moment())
	must(t, err)
	return d
}

func moment(faces ...int) battle.Moment {
	return battle.Moment{Now: time.Unix(0, 0), Dice: dicetest.Seeded(1, faces...)}
}

func (d duel) order(tag turn.Tag, plan skirmish.Plan) (string, error) {
	both := rules.Viewer{User: tacticstest.Gamemaster, Gamemaster: true}
	both.Sides = []rules.SideID{d.SideID(regiment.Attacker), d.SideID(regiment.Defender)}
	_, preview, err := d.Orders().Give(both, battle.NewOrder(tag, plan), moment())
	return strings.Join(preview, "\n"), err
}

func doing(actions ...skirmish.Action) skirmish.Plan { return skirmish.Plan{Actions: actions} }

func (d duel) previews(tag turn.Tag, plan skirmish.Plan, want ...string) {
	d.t.Helper()
	preview, err := d.order(tag, plan)
	must(d.t, err)
	says(d.t, preview, want...)
}

func (d duel) refuses(tag turn.Tag, plan skirmish.Plan, want string) {
	d.t.Helper()
	if _, err := d.order(tag, plan); err == nil || !strings.Contains(err.Error(), want) {
		d.t.Errorf("“%s” gives %v, and should be refused with %q", plan, err, want)
	}
}

// play closes the round with some dice entered, and gives its log.
func (d duel) play(faces ...int) string {
	d.t.Helper()
	for i, u := range d.Units {
		fighter(d.Battle, u.Tag).Initiative = -i
		if u.State == battle.InPlay && !slices.Contains(d.Desk.Window.Orders.Units(), u.Tag) {
			d.previews(u.Tag, doing(skirmish.Hold))
		}
	}
	report, err := d.Close(turn.ByGamemaster, moment(faces...))
	must(d.t, err)
	var lines []string
	for _, e := range report.Log {
		lines = append(lines, e.Words(rules.Names{People: func(rules.UserID) string { return "Ann" }}).String())
	}
	return strings.Join(lines, "\n")
}

func says(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func street(metres int) skirmish.Scene {
	return skirmish.Scene{Metres: metres, Cover: character.HalfCover}
}

func TestFlakLowersAnAutoPistolsWoundTwoSteps(t *testing.T) {
	d := begin(t, street(5), person(t, "BOD 8", "Flak"), person(t, "Pistols 2", "Auto-pistol"))
	d.previews("A1", doing(skirmish.Shoot), "needs 5")
	// 6 + 7 + 2 beats 5 by 10, and the dice add 16. A factor of 26 is the third step of 8.
	says(t, d.play(6, 7, 4, 4, 4, 4), "Damage Factor 26",
		"a serious wound, lowered 2 steps by the Flak Vest (5 against AP 3) to a grazing wound", "B1 Wolf is stunned")
	wolf := fighter(d.Battle, "B1")
	if !slices.Equal(wolf.Sheet.Wounds, []character.Wound{character.Grazing}) || wolf.Sheet.Fatigue != 1 {
		t.Errorf("Wolf has %v and %d fatigue", wolf.Sheet.Wounds, wolf.Sheet.Fatigue)
	}
	d.previews("A1", doing(skirmish.Shoot))
	says(t, d.play(6, 7, 4, 4, 4, 4), "lowered 1 step by the Flak Vest (4 against AP 3) to a minor wound")
}

func TestTargetNumbers(t *testing.T) {
	fox := person(t, "Rifles 1", "Automatic Rifle")
	give(t, fox, "Poor Vision")
	give(t, fox, "Combat Sense")
	fox.Wounds = []character.Wound{character.Minor}
	d := begin(t, street(40), person(t, "INT 4, RFL 6, Acrobatics 2"), fox)
	d.previews("A1", skirmish.Plan{Walk: skirmish.TakeCover, Actions: []skirmish.Action{skirmish.Aim, skirmish.Burst}, Rounds: 7, Wait: true},
		"needs 15", "base 6, wounds +1, Poor Vision +1, medium range +3, walking +1, delayed +2, Combat Sense -1, aim -1, recoil +3")
	d.refuses("A1", doing(skirmish.Shoot, skirmish.Evade), "two Simple Actions")
	d.refuses("A1", doing(skirmish.RunBack, skirmish.RunBack), "one move at most")
	d.refuses("A1", doing(skirmish.Strike), "cannot walk up")
	d.previews("A1", doing(skirmish.Hold))
	d.previews("B1", doing(skirmish.Evade))
	says(t, d.play(), "Combat Sense, highest two of 3D10")
	// A run is STR + RFL + 10, which leaves 20 m.
	d.previews("A1", doing(skirmish.RunCloser, skirmish.Shoot), "20 m", "base 10", "short range +0, running +3, evading +3")
}

func TestABurstAddsDiceAndSpendsRounds(t *testing.T) {
	d := begin(t, street(5), person(t, "BOD 9, WIL 9"), person(t, "SMG 0", "SMG"))
	d.previews("A1", skirmish.Plan{Actions: []skirmish.Action{skirmish.Burst}, Rounds: 3}, "needs 7")
	says(t, d.play(8, 8, 1, 1, 1, 1, 1), "Damage 5D6", "Damage Factor 5 (dice 5)") // a margin of 9, but only 3 rounds
	if left := fighter(d.Battle, "A1").Sheet.Equipment[0].Shots; left != 47 {
		t.Errorf("%d rounds are left of 50", left)
	}
}

func TestMelee(t *testing.T) {
	for name, c := range map[string]struct {
		faces []int
		want  []string
	}{
		"the better margin strikes": {[]int{7, 7, 5, 6, 2}, []string{"Damage Factor 10 (dice 2, margin +3, STR +5)", "B1 Wolf is struck"}},
		"the defender may win":      {[]int{5, 6, 7, 7, 2}, []string{"BOD less fatigue -5", "A1 Fox is struck: fatigue only"}},
		"equal margins both strike": {[]int{6, 6, 6, 6, 3, 3}, []string{"A1 Fox is struck", "B1 Wolf is struck"}},
		"two failures do nothing":   {[]int{4, 5, 2, 3}, []string{"Neither lands a blow"}},
	} {
		t.Run(name, func(t *testing.T) {
			d := begin(t, street(1), person(t, "Brawling 0"), person(t, "Blades 0", "Knife"))
			d.refuses("A1", doing(skirmish.RunBack), "must disengage")
			d.previews("A1", doing(skirmish.Strike), "needs 10")
			says(t, d.play(c.faces...), c.want...)
		})
	}
}

func TestAStunstickLeavesNoWound(t *testing.T) {
	d := begin(t, street(1), person(t, "Brawling 0"), person(t, "Blades 0", "Stunstick"))
	d.previews("A1", doing(skirmish.Strike))
	says(t, d.play(7, 7, 5, 6, 5, 5, 5, 5), "Damage Factor 18", "3 fatigue", "is stunned") // a minor wound's 2, and 1
	if wolf := fighter(d.Battle, "B1").Sheet; len(wolf.Wounds) > 0 || wolf.Fatigue != 3 {
		t.Errorf("Wolf has %v and %d fatigue", wolf.Wounds, wolf.Fatigue)
	}
}

func TestAStunCostsAnActionUnlessPainIsResisted(t *testing.T) {
	for trait, wantShots := range map[string]int{"Brave": 1, "Pain Resistance": 2} {
		wolf := person(t, "Pistols 0", "Revolver")
		give(t, wolf, trait)
		d := begin(t, street(5), wolf, person(t, "Pistols 0", "Auto-pistol"))
		d.previews("A1", doing(skirmish.Shoot))
		d.previews("B1", doing(skirmish.Shoot, skirmish.Shoot))
		log := d.play(2, 3, 2, 2, 2, 2, 1, 1, 1, 1) // a graze, and then only misses
		if shots := strings.Count(log, "B1 Wolf misses"); shots != wantShots {
			t.Errorf("with %s, a grazed Wolf fires %d shots:\n%s", trait, shots, log)
		}
	}
}

func TestKnockoutAndFirstAid(t *testing.T) {
	d := begin(t, street(5), person(t, "Pistols 0", "Revolver"), person(t, "WIL 5"), person(t, "First Aid 3"))
	d.refuses("A2", doing(skirmish.FirstAid), "First aid is for")
	d.previews("B1", doing(skirmish.Shoot))
	says(t, d.play(6, 7, 4, 4, 4, 4, 5, 6), "a serious wound", "A1 Fox is knocked out (11 against 12)") // 15 - WIL + 2
	d.previews("A2", doing(skirmish.FirstAid), "needs 14")                                              // 10 + the wound's value
	says(t, d.play(5, 6), "A1 Fox comes round")
	d.refuses("A1", doing(skirmish.Evade), "is stunned")
}

func TestDeath(t *testing.T) {
	fatal := []int{9, 9, 5, 5, 5, 5, 5, 5, 5} // a margin of 13, and 35
	for name, c := range map[string]struct {
		edge, friends int
		dies          bool
	}{
		"a fatal wound kills":                   {0, 1, true},
		"Edge makes it deadly":                  {1, 1, false},
		"the dying who are left alone die, too": {1, 0, true},
	} {
		t.Run(name, func(t *testing.T) {
			fox := person(t, "EDG 1")
			fox.EdgeSpent = 1 - c.edge
			party := []*character.Character{fox, person(t, "WIL 5")}[:1+c.friends]
			d := begin(t, street(5), person(t, "Support Weapons 0", "Magshot"), party...)
			d.previews("B1", doing(skirmish.Shoot))
			says(t, d.play(fatal...), "Damage Factor 48", "a fatal wound")
			home := fox.Update(character.Terms{})
			d.Field.RuleSet().(*skirmish.Game).SendHome(d.Battle, d.Unit("A1"), home)
			if fox.Dead != c.dies || fox.Edge() != 0 || !c.dies && fox.Worst() != character.Deadly {
				t.Errorf("Fox comes home dead: %v, with %v and %d Edge", fox.Dead, fox.Wounds, fox.Edge())
			}
		})
	}
}

func TestInfiltrator(t *testing.T) {
	suited := func() *character.Character {
		return person(t, "Support Weapons 0, INT 3", "Infiltrator", "Magshot", "Revolver", "Shotgun")
	}
	d := begin(t, street(100), person(t, "Rifles 0", "Laser Rifle"), suited())
	d.previews("A1", doing(skirmish.Aim, skirmish.Shoot), "needs 5", "medium range +3, suit's mount -2, aim -1")
	d.previews("A1", skirmish.Plan{Walk: skirmish.WalkCloser}, "91 m") // STR + RFL - 1
	d.refuses("A1", skirmish.Plan{Actions: []skirmish.Action{skirmish.Draw}, Weapon: "Shotgun"}, "no room")
	d.previews("B1", doing(skirmish.Shoot), "base 4") // RFL 5 - 1
	d.previews("B1", doing(skirmish.Hold))
	d.previews("A1", doing(skirmish.Brace))
	d.play()
	d.previews("B1", doing(skirmish.Shoot), "base 3") // immobile: the lower of INT and RFL
	d.previews("B1", doing(skirmish.Hold))
	d.refuses("A1", doing(skirmish.RunBack), "is braced")
	d.previews("A1", doing(skirmish.Unbrace, skirmish.RunBack))
	d.previews("A1", doing(skirmish.Shoot), "braced -4")
	d.play(1, 1)
	says(t, fighter(d.Battle, "A1").Sheet.Equipment[1].String(), "19 shots, 57 power")

	soft := begin(t, skirmish.Scene{Metres: 100, SoftGround: true}, person(t, "WIL 5"), suited())
	soft.refuses("A1", doing(skirmish.Brace), "will not bear")
}

func TestAHandheldMagshotUsesItsSightAndEncumbers(t *testing.T) {
	d := begin(t, street(100), person(t, "WIL 5"), person(t, "Support Weapons 0", "Magshot"))
	d.Conditions, _ = d.Conditions.With("night")
	d.previews("A1", doing(skirmish.Aim, skirmish.Shoot), "needs 5", "aim -1, telescopic sight -2")
	d.previews("A1", skirmish.Plan{Walk: skirmish.WalkCloser}, "95 m")
	d.refuses("A1", doing(skirmish.Brace), "takes an Infiltrator")
}

func TestAnInfiltratorHidesOnlyFromSensors(t *testing.T) {
	scene := skirmish.Scene{Metres: 20, Ambush: regiment.Defender}
	party := []skirmish.Recruit{{Sheet: person(t, "Perception 0")}, {Sheet: person(t, "Perception 0", "Cavalier")}}
	d := duel{muster(t, scene, party, []skirmish.Recruit{{Sheet: person(t, "Stealth 1", "Infiltrator")}}), t}
	d.Begin(moment())
	_, err := d.Close(turn.ByGamemaster, moment(6, 6, 6, 6)) // 12, against 11 by eye and 15 by infrared
	must(t, err)
	if fighter(d.Battle, "A1").Surprised || !fighter(d.Battle, "A2").Surprised {
		t.Error("only the one who trusts to sensors should be surprised")
	}
	d.refuses("A2", doing(skirmish.Hold), "nothing to order")
}
