package battletech

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"adjutant/commands/pages"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/campaign"
	"adjutant/rules/dice"
	"adjutant/rules/dice/dicetest"
	"adjutant/rules/fielded"
	"adjutant/rules/force"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// skirmish is a seeded battle that standing orders play, in which the panel's pages are tried as each window opens.
type skirmish struct {
	*testing.T
	b    *battle.Battle
	gm   rules.Viewer
	dice dice.Roller
	// sealed is what the last deed would have stored.
	sealed []turn.Order
}

func muster(r dice.Roller, id rules.SheetID, name string) battle.Entrant {
	lance := force.Lance{Letter: "A"}
	for i := range 3 {
		d := dice.Pick(r, "design", unit.Training())
		if d.Kind == unit.Mech && r.D6(1, "refit") > 3 {
			d.Weapons, d.Bins, d.Gear = slices.Clip(d.Weapons), slices.Clip(d.Bins), slices.Clip(d.Gear)
			d.AddGear(dice.Pick(r, "gear", []unit.EquipmentName{"MASC", "Targeting Computer", "Searchlight"}), unit.CenterTorso)
			d.AddWeapon(unit.Mount{Name: "Ultra AC/5", Location: unit.CenterTorso})
			d.AddBin(unit.Bin{Weapon: "Ultra AC/5", Location: unit.CenterTorso, Size: 20})
		}
		lance.Units = append(lance.Units, force.Unit{
			Tag: force.Tag(fmt.Sprint("A", i+1)), Name: d.Chassis, Tons: d.Tons, Design: d, Pilot: force.Pilot{Gunnery: 4, Piloting: 5},
		})
	}
	return fielded.Muster(id, &force.Force{Name: name, Lances: []force.Lance{lance}}, dice.Pick(r, "regiment", regiment.BuiltIn().All()))
}

// fight plays some windows of each seeded battle, and tries one of the units that act in each.
func fight(t *testing.T, try func(*skirmish, *battle.Unit)) {
	windows := dicetest.Share(4, 12)
	for seed := range dicetest.Share(2, 150) {
		r := dicetest.Seeded(seed)
		board, _, err := hex.Map(dice.Pick(r, "map", hex.MapNames()), r)
		pace := battle.Paces()[seed%len(battle.Paces())]
		terms := battle.Terms{Key: "b", Gamemaster: "gm", Pace: pace, Settings: campaign.DefaultSettings()}
		terms.Conditions = rules.BuiltIn(terms.Conditions.With(dice.Pick(r, "conditions", []string{"", "night", "air cover, fog"})))
		red, blue := []battle.Entrant{muster(r, 1, "Red")}, []battle.Entrant{muster(r, 2, "Blue")}
		b := rules.BuiltIn(battle.New(terms, 0, &battletech.Game{Board: rules.BuiltIn(board, err)}, red, blue))
		s := &skirmish{T: t, b: b, dice: r}
		s.gm = rules.Viewer{User: "gm", Gamemaster: true, Sides: []rules.SideID{b.SideID(regiment.Attacker), b.SideID(regiment.Defender)}}
		b.Attacker.Commanders, b.Defender.Commanders = []rules.UserID{"gm"}, []rules.UserID{"gm"} // or else the bot would play
		moment := battle.Moment{Dice: r}
		b.Begin(moment)
		for _, u := range b.Units {
			rules.BuiltIn(b.Orders().Stand(s.gm, battle.NewOrder(u.Tag, battletech.Standing{Stance: battletech.Advance}), moment))
		}
		for window := 0; window < windows && b.Result == nil; window++ {
			acting := slices.DeleteFunc(slices.Clone(b.Units), func(u *battle.Unit) bool { return !b.Orders().Takes(u.Side, u.Tag) })
			if len(acting) > 0 {
				try(s, dice.Pick(r, "unit", acting))
			}
			if t.Failed() {
				t.Fatalf("in seed %d, %s", seed, b.Title())
			}
			rules.BuiltIn(b.Close(turn.ByGamemaster, moment))
		}
	}
}

// give tries an order on a copy of the whole battle.
func (s *skirmish) give(o turn.Order) (turn.Order, error) {
	stored, _, err := s.b.SeenBy(battle.Roles()...).Orders().Give(s.gm, o, battle.Moment{})
	return stored, err
}

func (s *skirmish) page(route pages.Route) pages.Page {
	view := s.b.SeenBy(route.Side)
	return unitPage(pages.Desk{Route: route, View: view, Own: view.Unit(route.Unit), Acts: true,
		Stand: func(...turn.Order) ([]words.Text, error) { return nil, nil },
		Seal:  s.seal})
}

func (s *skirmish) seal(orders ...turn.Order) ([]words.Text, error) {
	stored, err := s.give(orders[0])
	s.sealed = []turn.Order{stored}
	return nil, err
}

func homeOf(u *battle.Unit) pages.Route { return pages.Route{Side: u.Side, Unit: u.Tag} }

// offersOf lists all that a page offers, with a deed for each that gives an order.
func (s *skirmish) offersOf(route pages.Route) []pages.Offer {
	page := s.page(route)
	offers := slices.Concat(page.Buttons, page.More)
	for _, list := range page.Lists {
		for _, offer := range list.Offers {
			if list.Ticked != nil {
				offer.Do = func([]string) ([]words.Text, error) { return list.Ticked([]string{offer.Label}) }
			}
			if offer.Seals != nil {
				offer.Do = func([]string) ([]words.Text, error) { return s.seal(battle.NewOrder(route.Unit, offer.Seals)) }
			}
			offers = append(offers, offer)
		}
	}
	return offers
}

// crawl tries the offers of a page and of those that it leads to. Of a page with very many, it tries a sample.
func (s *skirmish) crawl(route pages.Route, depth int) (legal []turn.Order) {
	mostTried, mostFollowed := dicetest.Share(8, 40), dicetest.Share(1, 3)
	offers := s.offersOf(route)
	if len(offers) == 0 && route.Page != sheetPage {
		s.Errorf("%+v is offered, and is empty", route)
	}
	for _, offer := range offers {
		sampled := func(most int) bool {
			return len(offers) <= most || s.dice.Roll(1, len(offers), "sample").Total() <= most
		}
		if utf8.RuneCountInString(offer.Label) > 100 {
			s.Errorf("%q is too long for a menu", offer.Label)
		}
		switch {
		case offer.Form != nil:
		case offer.Do == nil && depth > 0 && (route.Page == "" || sampled(mostFollowed)):
			legal = append(legal, s.crawl(offer.To, depth-1)...)
		case offer.Do != nil && sampled(mostTried):
			if _, err := offer.Do(nil); err != nil {
				s.Errorf("%+v offers %q, which is refused: %v", route, offer.Label, err)
			} else {
				legal = append(legal, s.sealed...)
			}
		}
	}
	return legal
}

// TestNoMenuOffersAnIllegalOrder crawls a unit's pages, and again with a move and an attack sealed.
func TestNoMenuOffersAnIllegalOrder(t *testing.T) {
	t.Parallel()
	kinds := map[turn.Kind]int{}
	fight(t, func(s *skirmish, u *battle.Unit) {
		legal := s.crawl(homeOf(u), 2)
		for _, o := range legal {
			kinds[o.Kind]++
		}
		for _, kind := range []turn.Kind{"deploy", "move", "fire"} {
			if some := turn.Orders(legal).Where(func(o turn.Order) bool { return o.Kind == kind }); len(some) > 0 {
				// A move can make one of these attacks impossible, which does not matter here.
				_, _, _ = s.b.Orders().Give(s.gm, dice.Pick(s.dice, "order", some[:min(len(some), 12)]), battle.Moment{})
			}
		}
		s.crawl(homeOf(u), 2)
	})
	if kinds["deploy"] == 0 || kinds["move"] == 0 || kinds["fire"] == 0 {
		t.Errorf("too few kinds of order were tried: %v", kinds)
	}
}

func (s *skirmish) randomPath(from hex.Coord) string {
	mode := dice.Pick(s.dice, "mode", []string{"", "", "walk", "run", "masc", "jump", "sprint"})
	if mode == "jump" || s.dice.D6(1, "to a hex") > 4 {
		to := hex.Coord{Col: from.Col + s.dice.D6(2, "column") - 7, Row: from.Row + s.dice.D6(2, "row") - 7}
		return fmt.Sprint(mode, " ", to, " ", hex.Facing(s.dice.D6(1, "facing")-1))
	}
	steps, likely := []string{mode}, append(battletech.Steps(), slices.Repeat([]hex.Action{"F", "F", "L", "R"}, 6)...)
	for range s.dice.D6(1, "steps") {
		steps = append(steps, string(dice.Pick(s.dice, "step", likely)))
	}
	return strings.Join(steps, " ")
}

// follow taps an offer that leads to another page.
func (s *skirmish) follow(from pages.Route, label string) pages.Route {
	s.Helper()
	offers := s.offersOf(from)
	i := slices.IndexFunc(offers, func(offer pages.Offer) bool { return offer.Label == label })
	if i < 0 {
		s.Fatalf("%+v does not offer %q", from, label)
	}
	return offers[i].To
}

// seals reports whether a page offers a move that passes a test.
func (s *skirmish) seals(route pages.Route, wanted func(battletech.Move) bool) bool {
	return slices.ContainsFunc(s.offersOf(route), func(offer pages.Offer) bool {
		if offer.Do == nil || offer.Form != nil {
			return false
		}
		_, err := offer.Do(nil)
		move, _ := battle.Read[battletech.Move](s.sealed[0])
		return err == nil && wanted(move)
	})
}

// TestEveryTypedMoveCanBeTapped holds that a typed move's end is under its hex, and that its very steps can be tapped in.
func TestEveryTypedMoveCanBeTapped(t *testing.T) {
	t.Parallel()
	const tries, mostChecked = 30, 5
	checked := 0
	fight(t, func(s *skirmish, u *battle.Unit) {
		from, _ := turns.GameOf(s.b).Adviser(s.b, u).Position()
		for try, found := 0, 0; try < tries && found < mostChecked && s.b.Turn > 0; try++ {
			typed := s.randomPath(from.At)
			stored, err := s.give(battle.NewOrder(u.Tag, battletech.TypedMove{Path: typed}))
			if move, _ := battle.Read[battletech.Move](stored); err == nil && move.Intent == nil {
				s.tapMove(u, typed, move)
				found++
				checked++
			}
		}
	})
	if checked < 10 {
		t.Errorf("only %d moves were checked", checked)
	}
}

func (s *skirmish) tapMove(u *battle.Unit, typed string, want battletech.Move) {
	hexes := s.follow(homeOf(u), "Another hex…")
	sameEnd := func(move battletech.Move) bool {
		sameWay := (move.Mode == hex.Jump) == (want.Mode == hex.Jump)
		return sameWay && move.To == want.To && slices.Contains(move.Steps, hex.Exit) == slices.Contains(want.Steps, hex.Exit)
	}
	if !s.seals(s.follow(hexes, want.To.At.String()), sameEnd) {
		s.Errorf("%s can be told “%s”, but no tap under its hex gives %s", u, typed, want)
	}
	if len(want.Steps) == 0 {
		return
	}
	route := s.follow(hexes, "Step by step")
	for _, step := range want.Steps {
		route = s.follow(route, cmp.Or(stepLabels()[step], string(step)))
	}
	if !s.seals(route, func(move battletech.Move) bool { return move.String() == want.String() }) {
		s.Errorf("%s can be told “%s”, but its steps do not give %s", u, typed, want)
	}
}
