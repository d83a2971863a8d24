package hex

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
)

// summary gives "walk 0907 N, 2 MP, 2 hexes" and each roll, or the refusal.
func summary(m Mover, order string) string {
	route, err := ParseRoute(order)
	if err != nil {
		return err.Error()
	}
	path, err := m.Plan(route)
	if err != nil {
		return err.Error()
	}
	end := path.End()
	var text strings.Builder
	fmt.Fprintf(&text, "%s %s, %d MP, %d hexes", path.Mode, end.Position, end.MP, end.Hexes)
	for _, step := range path.Steps {
		for _, risk := range step.Risks() {
			fmt.Fprintf(&text, ", %s %+d", risk.Hazard, risk.Modifier)
		}
	}
	return text.String() + "."
}

// Every unit starts in 0909 facing north, with 4 MP to walk, 6 to run and 4 to jump.
func TestMoves(t *testing.T) {
	road := "0909 0 road:1|0908 0 road:1;woods:2|0907 0 road:1|0906 0 road:1|0905 0 road:1|0904 0 road:1"
	for _, c := range []struct {
		motive             Motive
		hexes, order, want string
	}{
		{Biped, "", "hold", " 0909 N, 0 MP, 0 hexes."},
		{Biped, "", "F3 R1 F2", "run 1105 NE, 6 MP, 5 hexes."},
		{Biped, "", "f3r1f2", "run 1105 NE, 6 MP, 5 hexes."},
		{Biped, "", "forward 2, left", "walk 0907 NW, 3 MP, 2 hexes."},
		{Biped, "", "1105 ne", "run 1105 NE, 6 MP, 5 hexes."},
		{Biped, "", "run 907", "run 0907 N, 2 MP, 2 hexes."},
		{Biped, "", "south", "walk 0909 S, 3 MP, 0 hexes."},
		{Biped, "", "0911 N", "walk 0911 N, 2 MP, 2 hexes."},
		{Biped, "", "F2 B1", "walk 0908 N, 3 MP, 1 hexes."},
		{Biped, "", "F7", "That takes 7 MP (F7), and it has 4 to walk, 6 to run or 4 to jump."},
		{Biped, "", "0901", "That takes 8 MP"},
		{Biped, "", "sprint F7", "It cannot sprint."},
		{Biped, "", "run B1", "only a walking unit can go backward"},
		{Biped, "", "1720", "1720 is not on the map"},
		{Biped, "", "0907 E", "due east or west"},
		{Biped, "", "X4", "“x” is not a step"},
		{Biped, "", "walk jump F1", "cannot both walk and jump"},
		{Biped, "", "F99 F99", "more than 100 steps"},
		{Biped, "", "SL", "only a four-legged"},
		{Biped, "", "exit", "only from a hex on the map's edge"},
		{Biped, "", "F1 prone", "walk 0908 N, prone, 2 MP, 1 hexes."},
		{Biped, "0908 0 woods:1|0907 0 woods:2", "F2", "run 0907 N, 5 MP, 2 hexes."},
		{Biped, "0908 2 rough:1", "F1", "walk 0908 N, 4 MP, 1 hexes."},
		{Biped, "0908 3", "F1", "too steep"},
		{Biped, "0908 3", "0908 S", "jump 0908 S, 1 MP, 1 hexes."},
		{Biped, "0908 5", "jump 0906", "higher than it can jump"},
		{Biped, "0910 1", "B1", "change level going backward"},
		{Biped, "0908 0 rubble:1", "F1", "walk 0908 N, 2 MP, 1 hexes, entering rubble +0."},
		{Biped, "0908 0 water:1", "F1", "walk 0908 N, 3 MP, 1 hexes, entering water -1."},
		{Biped, "0908 0 water:2", "F1", "run 0908 N, 6 MP, 1 hexes, entering water +0."},
		{Biped, "0907 0 water:1", "run F2", "only a walking 'Mech can enter water"},
		{Biped, "0908 0 building:2", "F1", "walk 0908 N, 3 MP, 1 hexes, entering a building +1."},
		{Biped, "0908 0 woods:2", "J F4 R2", "jump 0905 SE, 4 MP, 4 hexes."},
		{Biped, "", "jump 0904", "5 hexes away, and it can jump 4"},
		{Biped, "0906 0 pavement:1", "run F3 R1 F1", "run 1005 NE, 5 MP, 4 hexes, turning at speed on pavement +0."},
		{Quad, "", "SR F1", "walk 1007 N, 3 MP, 2 hexes."},
		{Tracked, "0908 1 woods:1", "F1", "walk 0908 N, 4 MP, 1 hexes."},
		{Tracked, "0908 2", "F1", "too steep"},
		{Tracked, "0908 0 woods:2", "F1", "closed to vehicles"},
		{Tracked, "0908 0 water:1", "F1", "cross water"},
		{Tracked, road, "F5", "walk 0904 N, 5 MP, 5 hexes."},
		{Wheeled, "0908 0 rough:1", "F1", "closed to wheeled"},
		{Hover, "0908 0 woods:1", "F1", "closed to wheeled vehicles and hovercraft"},
		{Hover, "0908 0 water:2|0907 0 water:1", "F5", "run 0904 N, 5 MP, 5 hexes."},
		{Hover, "", "F3 R1 F1", "run 1005 NE, 5 MP, 4 hexes, turning at flank speed +0."},
		{Foot, "0910 0 woods:1|0911 0 woods:2", "R3 F2", "walk 0911 S, 3 MP, 2 hexes."},
		{VTOL, "", "F1", "take off first"},
		{VTOL, "0908 0 woods:2", "U2 F1", "too low"},
		{VTOL, "0908 0 woods:2", "0908", "walk 0908 N, elevation 3, 4 MP, 1 hexes."},
		{VTOL, "0908 1", "U2 F1 D1", "walk 0908 N, 4 MP, 1 hexes."},
	} {
		m := Mover{Motive: c.motive, From: Position{At: at("0909")}, Walk: 4, Run: 6}
		m.Board = sheet(t, strings.FieldsFunc(c.hexes, func(r rune) bool { return r == '|' })...)
		if c.motive == Biped {
			m.Jump = 4
		}
		if got := summary(m, c.order); !strings.Contains(got, c.want) {
			t.Errorf("%s on %q, %s:\n got %s\nwant %s", c.motive, c.hexes, c.order, got, c.want)
		}
	}
}

func TestMovesThatDependOnTheUnit(t *testing.T) {
	b := sheet(t, "0909 0 woods:1", "0908 0 woods:2", "0907 0 woods:1")
	standing, prone := Position{At: at("0909")}, Position{At: at("0909"), Prone: true}
	in := func(room Room) func(Coord) Room {
		return func(c Coord) Room { return map[Coord]Room{at("0908"): room}[c] }
	}
	for _, c := range []struct {
		name        string
		mover       Mover
		order, want string
	}{
		{"turning is free after standing", Mover{From: prone, Walk: 4, Run: 6}, "stand R3 F2", "walk 0911 S, 4 MP, 2 hexes, standing up +0."},
		{"a route to a hex stands up first", Mover{From: prone, Walk: 4, Run: 6}, "0911", "walk 0911 S, 4 MP, 2 hexes, standing up +0."},
		{"one leg stands for its 1 MP, which is a run", Mover{From: prone, Walk: 1, Run: 1}, "stand", "run 0909 N, 1 MP, 0 hexes, standing up +0."},
		{"a whole quad needs no roll", Mover{From: prone, Walk: 4, SureFooted: true}, "stand", "walk 0909 N, 2 MP, 0 hexes."},
		{"no gyro", Mover{From: prone, Walk: 4, Grounded: true}, "stand", "too damaged to stand"},
		{"no crawling", Mover{From: prone, Walk: 4}, "F1", "must stand first"},
		{"the least move counts as a run", Mover{From: standing, Walk: 1, Run: 2}, "F1", "run 0908 N, 3 MP, 1 hexes."},
		{"a sprint", Mover{From: standing, Walk: 4, Run: 6, Sprint: 8}, "sprint F5", "sprint 0904 N, 8 MP, 5 hexes."},
		{"an extra MP in woods", Mover{From: standing, Walk: 4, WoodsBonus: 1}, "F2", "walk 0907 N, 5 MP, 2 hexes."},
		{"but not after leaving them", Mover{From: standing, Walk: 5, WoodsBonus: 1}, "F3", "That takes 6 MP"},
		{"through a friend", Mover{From: standing, Walk: 5, Room: in(PassOnly)}, "F2", "walk 0907 N, 5 MP"},
		{"not onto a friend", Mover{From: standing, Walk: 5, Room: in(PassOnly)}, "F1", "no room to stop in 0908"},
		{"not through an enemy", Mover{From: standing, Walk: 5, Room: in(Barred)}, "F2", "an enemy is in the way"},
		{"round an enemy", Mover{From: standing, Walk: 7, Room: in(Barred)}, "0907 NW", "walk 0907 NW, 7 MP, 3 hexes."},
		{"off the edge", Mover{From: Position{At: at("0902")}, Walk: 4}, "F1 exit", "walk 0901 N, 2 MP"},
	} {
		c.mover.Board, c.mover.Motive = b, Biped
		if got := summary(c.mover, c.order); !strings.Contains(got, c.want) {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

// No steps that a player could type reach a position for fewer MP than the
// search does, and what the search finds reads back as the same move.
func TestTheSearchFindsTheCheapestPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := generate("", dicetest.Seeded(rapid.IntRange(0, 50).Draw(t, "map")))
		m := Mover{Board: b, From: Position{At: anyHex(t, "start")}, Walk: 7, Run: 7}
		m.Motive = rapid.SampledFrom([]Motive{Biped, Quad, Tracked, Wheeled, Hover, VTOL, Foot}).Draw(t, "motive")
		cheapest := map[Position]int{m.From: 0}
		for option := range m.Options(Walk, nil) {
			again, err := m.Plan(rules.BuiltIn(ParseRoute(option.Path().Course().String())))
			if err != nil || again.End().Position != option.End.Position || again.End().MP != option.End.MP {
				t.Fatalf("%s reads back as %s, %v", option.Path().Course(), again.Course(), err)
			}
			if _, seen := cheapest[option.End.Position]; !seen && option.End.Action != Exit {
				cheapest[option.End.Position] = option.End.MP
			}
		}
		step := m.start()
		for _, action := range rapid.SliceOfN(rapid.SampledFrom([]Action{Forward, Forward, Backward, TurnLeft, TurnRight, ShiftLeft}), 1, 12).Draw(t, "steps") {
			next, why := m.take(step, action, Walk)
			if why != "" || next.MP > m.Walk {
				continue
			}
			step = next
			if found, ok := cheapest[step.Position]; !ok || found > step.MP {
				t.Fatalf("%s costs %d by hand; the search has %d, %v", step.Position, step.MP, found, ok)
			}
		}
	})
}

func FuzzParseRoute(f *testing.F) {
	for _, seed := range []string{"F3 R1 F2", "jump 0712 NE", "stand 0505 0907 s prone", "U3 F2 exit"} {
		f.Add(seed)
	}
	m := Mover{Board: sheet(f), Motive: Quad, From: Position{At: at("0909")}, Walk: 4, Run: 6, Jump: 4}
	f.Fuzz(func(t *testing.T, text string) {
		route, err := ParseRoute(text)
		if err != nil {
			return
		}
		if path, err := m.Plan(route); err == nil && (path.End().MP > m.Run || !m.Board.Has(path.End().At)) {
			t.Errorf("%q gives the illegal %s", text, path)
		}
	})
}

// Whatever steps Plan accepts, an option ends in the same way; and every option's course can be planned again.
func TestOptionsHoldEveryMove(t *testing.T) {
	actions := []Action{Forward, Forward, Backward, TurnLeft, TurnRight, ShiftLeft, Climb, Descend, GoProne, StandUp, Exit}
	ending := func(p Path) string { return fmt.Sprint(p.Mode, p.End().Position, p.End().Action == Exit) }
	rapid.Check(t, func(t *rapid.T) {
		b := generate("", dicetest.Seeded(rapid.IntRange(0, 50).Draw(t, "map")))
		m := Mover{Board: b, From: Position{At: anyHex(t, "start")}, Walk: rapid.IntRange(1, 4).Draw(t, "walk")}
		m.Motive = rapid.SampledFrom([]Motive{Biped, Quad, Tracked, Wheeled, Hover, VTOL, Foot}).Draw(t, "motive")
		m.From.Prone = m.Motive.mech() && rapid.Bool().Draw(t, "prone")
		if m.Motive != Foot && rapid.Bool().Draw(t, "can run") {
			m.Run = (3*m.Walk + 1) / 2
		}
		listed := map[string]bool{}
		for _, mode := range []Mode{Walk, Run} {
			for option := range m.Options(mode, nil) {
				path := option.Path()
				again, err := m.Plan(path.Course().Route())
				if err != nil || ending(again) != ending(path) || listed[ending(path)] {
					t.Fatalf("%s is listed twice, or is planned again as %s: %v", path.Course(), again.Course(), err)
				}
				listed[ending(path)] = true
			}
		}
		for range 30 {
			course := Course{
				Mode:  rapid.SampledFrom([]Mode{Still, Walk, Run}).Draw(t, "mode"),
				Steps: rapid.SliceOfN(rapid.SampledFrom(actions), 1, 4).Draw(t, "steps"),
			}
			if path, err := m.Plan(course.Route()); err == nil && !listed[ending(path)] {
				t.Fatalf("no option ends as %s does", path.Course())
			}
		}
	})
}
