package table

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"adjutant/rules"
	"adjutant/rules/dice/dicetest"
)

func laid(t *testing.T, lines ...string) *Layout {
	t.Helper()
	l, err := Read([]byte(strings.Join(lines, "\n")), "test", Figures)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func trooper(l *Layout, x, y int) Body { return l.Stand(At(x, y), 0, 125) }

func TestRangesBearingsAndArcs(t *testing.T) {
	from := At(10, 10)
	if got := from.To(At(13, 14)); got != 5*Inch {
		t.Errorf("three by four is %s", got)
	}
	for to, want := range map[Point]Heading{At(10, 0): North, At(20, 0): 45, At(20, 10): East, At(10, 11): South, At(6, 7): 307} {
		if got := from.Bearing(to); got != want {
			t.Errorf("the bearing to %v is %d, want %d", to, got, want)
		}
	}
	if got := from.Step(30, 10*Inch); got != (Point{1500, 134}) {
		t.Errorf("ten inches at 30 degrees ends at %v", got)
	}
	if !from.InArc(North, 90, At(20, 0)) || from.InArc(North, 90, At(21, 0)) {
		t.Error("a 90-degree arc does not end on the diagonal")
	}
	if left, right := Heading(10).TurnTo(350), Heading(350).TurnTo(10); left != -20 || right != 20 {
		t.Errorf("turns across north are %d and %d", left, right)
	}
}

func TestRangeAndSightAreTheSameBothWays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, scale := range []Scale{Figures, Armor} {
		for _, name := range scale.Names() {
			l := rules.BuiltIn(scale.Layout(name, dicetest.Seeded(1)))
			anywhere := func() Body {
				return l.Stand(Point{Distance(random.IntN(int(l.Width))), Distance(random.IntN(int(l.Depth)))}, 0, Distance(random.IntN(800)))
			}
			blocked := 0
			for range 2000 {
				a, b := anywhere(), anywhere()
				there, back := l.Sight(a, b), l.Sight(b, a)
				if there != back || a.Bearing(b.Point).Turn(180) != b.Bearing(a.Point) {
					t.Fatalf("%s: %v to %v is %+v, and back is %+v", name, a, b, there, back)
				}
				if !there.Clear() {
					blocked++
				}
			}
			if blocked == 0 {
				t.Errorf("%s hides nothing", name)
			}
		}
	}
}

func TestSightGoesByHeight(t *testing.T) {
	l := laid(t, "building 10,20 8x8", "light woods 30,20 10x10", "heavy woods 42,20 8x8", "hill 10,45 10x10", "wall 25,45 to 35,45")
	mech := func(x, y int) Body { return l.Stand(At(x, y), 0, 8*Inch) }
	for name, c := range map[string]struct {
		a, b Body
		want Sight
	}{
		"past a house":             {trooper(l, 10, 10), trooper(l, 10, 30), Sight{Range: 2000, Blocked: Building}},
		"over a house":             {mech(10, 10), mech(10, 30), Sight{Range: 2000}},
		"at its window":            {trooper(l, 10, 10), trooper(l, 10, 17), Sight{Range: 700}},
		"deep inside":              {trooper(l, 10, 10), trooper(l, 10, 20), Sight{Range: 1000, Blocked: Building}},
		"both inside":              {trooper(l, 10, 23), trooper(l, 10, 17), Sight{Range: 600}},
		"through light woods":      {mech(30, 10), mech(30, 30), Sight{Range: 2000, LightWoods: 1000}},
		"through heavy woods":      {mech(42, 10), mech(42, 30), Sight{Range: 2000, HeavyWoods: 800, Blocked: HeavyWoods}},
		"past a hill":              {trooper(l, 10, 35), trooper(l, 10, 55), Sight{Range: 2000, Blocked: Hill}},
		"from the brow of the top": {trooper(l, 10, 41), trooper(l, 10, 31), Sight{Range: 1000}},
		"over a wall":              {trooper(l, 30, 35), trooper(l, 30, 46), Sight{Range: 1100}},
	} {
		if got := l.Sight(c.a, c.b); got != c.want {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
	}
	if l.Cover(trooper(l, 30, 35), trooper(l, 30, 46)).Behind != Wall || l.Cover(trooper(l, 30, 46), trooper(l, 30, 35)).Behind != Open {
		t.Error("a wall shelters only whoever is close behind it")
	}
	// The line from 8 inches up to 2.66 passes under the 3-inch roof only if the target is close behind the house.
	if !l.Cover(mech(10, 0), Body{Point{1000, 2450}, 0, 800}).Partial || l.Cover(mech(10, 0), mech(10, 35)).Partial {
		t.Error("partial cover does not go by a third of the height")
	}
	smoky := l.With(Cloud(Circle(At(22, 5), Inch), 3))
	if got := smoky.Sight(trooper(l, 22, 0), trooper(l, 22, 10)).Smoke; got != 2*Inch || len(smoky.After(3).All(Smoke)) > 0 {
		t.Errorf("smoke is %s thick, or outlasts its turn", got)
	}
}

func TestRoutesGoRoundAndOverBridges(t *testing.T) {
	l := laid(t, "building 10,20 8x8", "water 2,40 to 46,40", "road 30,30 to 30,50", "rubble 40,10 6x4")
	m := Mover{
		Barred: func(f Feature) bool { return f.Kind == Building || f.Kind == Water },
		Toll:   func(c Crossing) Distance { return map[Kind]Distance{Rubble: c.Length}[c.Kind] },
	}
	round, _ := l.Routes(At(10, 10), m, Anywhere).To(At(10, 30))
	// Twice the diagonal of 4.75 by 5.25, and 9.5 along the side.
	if len(round.Points) != 4 || round.Cost != 2*708+950 {
		t.Errorf("round the house: %+v", round)
	}
	if cut := l.Cut(round, m, 10*Inch); cut.Cost > 10*Inch || cut.Cost < 975 {
		t.Errorf("ten inches of it: %+v", cut)
	}
	over, ok := l.Routes(At(10, 32), m, Anywhere).To(At(10, 50))
	if !ok || over.Cost < 40*Inch {
		t.Errorf("over the river: %+v", over)
	}
	for _, inside := range []Point{At(10, 20), At(10, 16)} {
		if _, ok := l.Routes(At(10, 10), m, Anywhere).To(inside); ok {
			t.Errorf("a route ends in the house, at %v", inside)
		}
	}
	if cost, _ := l.Cost(At(40, 5), At(40, 15), m); cost != 14*Inch {
		t.Errorf("ten inches with four of rubble cost %s", cost)
	}
}

func TestScatter(t *testing.T) {
	if got := RollScatter(At(10, 10), 6, dicetest.Seeded(1, 3, 4)); got.Lands != At(14, 10) {
		t.Errorf("four inches toward 3 o'clock: %+v", got)
	}
}

func TestPlacesAreReadAsTyped(t *testing.T) {
	l := laid(t, "building C3 called Old Mill")
	for text, want := range map[string]Point{
		"F7": At(22, 26), " f 7 ": At(22, 26), "F7 NE": {2333, 2467}, "f7-south": {2200, 2733}, "22, 26.5": {2200, 2650}, "mill": At(10, 10),
	} {
		if got, err := l.Find(text); got != want || err != nil {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "M1", "A16", "A0", "49,2", "F7 up", "pub"} {
		if got, err := l.Find(text); err == nil {
			t.Errorf("%q is %v", text, got)
		}
	}
}

func TestALayoutFileIsForgiving(t *testing.T) {
	plain := laid(t, "heavy building C3 8x6 2 floors called Mill", "size 40 x 40")
	loose := laid(t, "Size: 40” by 40”\r", "# the mill", " - Building at c3, heavy, 8 × 6 in, 2 storeys, named “Mill”.")
	if diff := cmp.Diff(plain, loose); diff != "" || plain.Features[0].Height != 6*Inch {
		t.Error(diff, plain)
	}
	for file, want := range map[string]string{
		"# nothing":                     "is empty",
		"size 4 x 6":                    "Line 1: give the table's size in inches",
		"\ncastle C3":                   "Line 2: “castle C3” does not begin",
		"hill Z9":                       "from A1 to L15",
		"hill":                          "say where",
		"wall C3":                       "runs from place to place",
		"house C3 9 floors":             "from 1 to 6 floors",
		"house C3 0x4":                  "from 1 to 96 inches across",
		"house C3\nhouse C3":            "Line 2: something is called “House C3”",
		"hill C3 called B2":             "taken for a place",
		strings.Repeat("hill C3\n", 81): "at most 80",
	} {
		if _, err := Read([]byte(file), "test", Figures); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v, want %q", file, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("size 30 x 30\nheavy building C3 8x6 2 floors called Mill\nwall B5 to B5\nriver A1 to 30,30 3 wide")
	f.Fuzz(func(t *testing.T, file string) {
		l, err := Read([]byte(file), "test", Figures)
		if err != nil {
			if _, refused := errors.AsType[rules.Refusal](err); !refused {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		for _, feature := range l.Features {
			if !feature.Shape.Holds(feature.Shape.Centre()) {
				t.Errorf("%s is inside out: %v", feature, feature.Shape)
			}
		}
	})
}
