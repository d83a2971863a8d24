package hex

import (
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"adjutant/rules"
)

// These tests replay MegaMek's answers on real boards. Neither is part of the project, so they skip where there are none.
const (
	answersFolder = "../../../shared/oracle"
	boardsFolder  = "../../../shared/samples/megamek/boards-2021"
	// leastAgreement is the share of cases, in percent, that must come out as in MegaMek.
	leastAgreement = 99.5
)

// answer is one row of a file of answers, by the names of its columns.
type answer map[string]string

func (a answer) number(column string) int {
	n, _ := strconv.Atoi(a[column])
	return n
}

// replay holds each row of a file against what ours gives for it, which is "" where the two agree.
func replay(t *testing.T, name string, ours func(b *Board, a answer) (difference string)) {
	t.Helper()
	file, err := os.Open(filepath.Join(answersFolder, name+".tsv.gz"))
	if err != nil {
		t.Skip("MegaMek's answers are not beside the checkout")
	}
	defer func() { _ = file.Close() }()
	lines := strings.Split(strings.TrimRight(string(rules.BuiltIn(io.ReadAll(rules.BuiltIn(gzip.NewReader(file))))), "\n"), "\n")
	columns, rows := strings.Split(lines[0], "\t"), lines[1:]
	boards := map[string]*Board{}
	agreed := 0
	for _, row := range rows {
		a := answer{}
		for i, cell := range strings.Split(row, "\t") {
			a[columns[i]] = cell
		}
		if boards[a["board"]] == nil {
			boards[a["board"]] = sampleBoard(t, a["board"])
		}
		if difference := ours(boards[a["board"]], a); difference != "" {
			t.Logf("%.160s: %s", row, difference)
		} else {
			agreed++
		}
	}
	share := 100 * float64(agreed) / float64(len(rows))
	t.Logf("%s: %d of %d agree, %.2f%%", name, agreed, len(rows), share)
	if !(share >= leastAgreement) {
		t.Errorf("%s: %.2f%% agree, want %.1f%%", name, share, leastAgreement)
	}
}

// sampleBoard reads a board, which must have nothing that is left unplayed.
func sampleBoard(t *testing.T, name string) *Board {
	t.Helper()
	b, warnings, err := ReadBoard(rules.BuiltIn(os.ReadFile(filepath.Join(boardsFolder, name))))
	if err != nil || len(warnings) > 0 {
		t.Fatalf("%s: %v %v", name, err, warnings)
	}
	return stored(t, b)
}

// positionOf reads "0712 NE", with "prone" or "e3" after it.
func positionOf(text string) Position {
	words := strings.Fields(text)
	p := Position{At: at(words[0]), Facing: rules.BuiltIn(parseFacing(words[1]))}
	if len(words) > 2 {
		p.Prone = words[2] == "prone"
		p.Elevation, _ = strconv.Atoi(words[2][1:])
	}
	return p
}

func motiveOf(text string) Motive {
	if text == "vtol" {
		return VTOL
	}
	return Motive(text)
}

func moverOf(b *Board, a answer) *Mover {
	m := &Mover{Board: b, Motive: motiveOf(a["motive"]), From: positionOf(a["from"])}
	m.Walk, m.Run, m.Jump = a.number("walk"), a.number("run"), a.number("jump")
	m.SureFooted = m.Motive == Quad
	m.Platoon = m.Motive == Foot
	return m
}

var rollPart = regexp.MustCompile(`([+-]) (\d+) \((\w+ \w+)`)

// rollsOf reads MegaMek's piloting rolls as risks.
func rollsOf(text string) (all []Risk) {
	hazards := map[string]Hazard{
		"getting up": Standing, "reckless driving": Skid, "running turning": Skid, "flanking and": Sideslip,
		"moving through": Wall, "entering Depth": Wading, "entering Rubble": Rubble,
	}
	for _, part := range rollPart.FindAllStringSubmatch(strings.ReplaceAll(text, "& ", ""), -1) {
		if hazard, ok := hazards[part[3]]; ok {
			all = append(all, Risk{hazard, rules.BuiltIn(strconv.Atoi(part[1] + part[2]))})
		}
	}
	return all
}

func TestMovesAgreeWithMegaMek(t *testing.T) {
	byHazard := func(a, b Risk) int { return int(a.Hazard) - int(b.Hazard) }
	replay(t, "moves", func(b *Board, a answer) string {
		m := moverOf(b, a)
		path, err := m.Plan(rules.BuiltIn(ParseRoute(a["path"])))
		switch legal := a["legal"] == "1"; {
		case err != nil && legal:
			return err.Error()
		case err != nil:
			return ""
		case !legal:
			return "legal: " + summary(*m, a["path"])
		}
		var risks []Risk
		for _, step := range path.Steps {
			risks = append(risks, step.Risks()...)
		}
		theirs := rollsOf(a["rolls"])
		slices.SortStableFunc(risks, byHazard)
		slices.SortStableFunc(theirs, byHazard)
		// By a ruling, infantry that only turns has walked.
		sameMode := string(path.Mode) == a["mode"] || a["mode"] == "none" && m.Motive == Foot
		if end := path.End(); !sameMode || end.MP != a.number("mp") || end.Hexes != a.number("hexes") || !slices.Equal(risks, theirs) {
			return summary(*m, a["path"])
		}
		return ""
	})
}

// MegaMek's search takes no unit over water by a bridge, though its own single moves do, nor onto a deck that it could stay under.
// That is against the rule, so a hex that is reached only by way of a deck is not held against this one. The log counts such cases.
func TestReachAgreesWithMegaMek(t *testing.T) {
	byBridge := 0
	replay(t, "reach", func(b *Board, a answer) string {
		m := moverOf(b, a)
		onDeck := func(s Step) bool { return b.At(s.At).Bridge && b.At(s.At).Bears(s.Position) }
		// overland says of each hex reached whether some way there keeps off the decks.
		overland := map[string]bool{}
		for _, mode := range []Mode{Walk, Run} {
			for option := range m.Options(mode, func(Coord) Facing { return North }) {
				number := option.End.At.String()
				overland[number] = overland[number] || !slices.ContainsFunc(option.Path().Steps, onDeck)
			}
		}
		delete(overland, m.From.At.String())
		var missing []string
		for number := range strings.FieldsSeq(a["hexes"]) {
			if _, reached := overland[number]; !reached {
				missing = append(missing, number)
			}
			delete(overland, number)
		}
		added := len(overland)
		maps.DeleteFunc(overland, func(_ string, dry bool) bool { return !dry })
		if len(missing)+len(overland) > 0 {
			return fmt.Sprintf("misses %v, adds %v", missing, slices.Sorted(maps.Keys(overland)))
		}
		byBridge += min(1, added)
		return ""
	})
	t.Logf("reach: %d of those that agree also reach hexes by a bridge", byBridge)
}

func TestSightAgreesWithMegaMek(t *testing.T) {
	replay(t, "sight", func(b *Board, a answer) string {
		figure := func(m Motive, p Position) Figure {
			return Figure{At: p.At, Base: m.Base(b, p), Tall: m.mech() && !p.Prone, Troops: m == Foot}
		}
		from, to, target := positionOf(a["from"]), positionOf(a["to"]), motiveOf(a["target"])
		sight := b.Sight(figure(motiveOf(a["attacker"]), from), figure(target, to))
		same := (sight.Blocked || sight.Sheltered) == (a["verdict"] == "blocked")
		if a["verdict"] == "clear" {
			same = same && sight.Between == a.number("between") && sight.Within == a.number("within") && sight.Cover == (a["cover"] == "1")
		}
		same = same && from.At.Distance(to.At) == a.number("range")
		same = same && (a["arc"] == "" || string(from.At.Bearing(from.Facing, to.At).FiringArc()) == a["arc"])
		if bearing := to.At.Bearing(to.Facing, from.At); !same || !sameSide(bearing, target, Arc(a["side"])) {
			return fmt.Sprintf("%+v at bearing %v", sight, bearing)
		}
		return ""
	})
}

// sameSide allows either side on the boundary of two, which a ruling decides.
func sameSide(bearing Bearing, target Motive, theirs Arc) bool {
	side := Bearing.VehicleSide
	if target.mech() {
		side = Bearing.MechSide
	}
	const hair = 0.01
	return theirs == "" || side(bearing-hair) == theirs || side(bearing+hair) == theirs
}
