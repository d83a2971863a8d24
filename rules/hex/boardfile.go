package hex

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"adjutant/rules"
)

// Limits on a .board file. The largest board is four sheets by three.
const (
	MaxFileSize = 1 << 20
	maxWidth    = 4 * SheetWidth
	maxHeight   = 3 * SheetHeight
	maxLevel    = 99
	mostNamed   = 8
)

// ReadBoard reads MegaMek's .board format. The warnings say what in the file has no effect here.
func ReadBoard(file []byte) (board *Board, warnings []string, err error) {
	if len(file) > MaxFileSize {
		return nil, nil, rules.Refuse("That file is over 1 MB, more than any map that fits here.")
	}
	r := boardReader{listed: map[Coord]bool{}, ignored: map[string]int{}}
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(rules.Text(file))) {
		number++
		if err := r.line(fields(line)); err != nil {
			return nil, nil, rules.Refuse("Line %d of the board: %s", number, err)
		}
		if r.ended {
			break
		}
	}
	return r.finish()
}

type boardReader struct {
	board   *Board
	listed  map[Coord]bool
	ignored map[string]int
	// loose are roads and bridges that name no exits, and so join their neighbours.
	loose []Coord
	ended bool
}

// fields splits a line at spaces outside quotes, up to a comment.
func fields(line string) []string {
	var words []string
	line = strings.ReplaceAll(strings.ReplaceAll(line, "“", `"`), "”", `"`)
	for i, part := range strings.Split(line, `"`) {
		if i%2 == 1 {
			words = append(words, part)
			continue
		}
		part, _, comment := strings.Cut(part, "#")
		if words = append(words, strings.Fields(part)...); comment {
			break
		}
	}
	return words
}

func (r *boardReader) line(words []string) error {
	if len(words) == 0 {
		return nil
	}
	switch strings.ToLower(words[0]) {
	case "size":
		return r.size(words[1:])
	case "hex":
		return r.hex(words[1:])
	case "end":
		r.ended = true
	}
	return nil
}

func (r *boardReader) size(words []string) error {
	if r.board != nil {
		return rules.Refuse("the size is given twice. A file holds one map.")
	}
	var width, height int
	if _, err := fmt.Sscanf(strings.Join(words, " ")+"\n", "%d %d\n", &width, &height); err != nil {
		return rules.Refuse("write the size as columns and rows, such as “size 16 17”.")
	}
	if width < 4 || height < 4 || width > maxWidth || height > maxHeight {
		return rules.Refuse("the map is %d by %d. It may be from 4 by 4 to %d by %d.", width, height, maxWidth, maxHeight)
	}
	r.board = NewBoard(width, height)
	return nil
}

func (r *boardReader) hex(words []string) error {
	if r.board == nil {
		return rules.Refuse("a line such as “size 16 17” must come before the first hex.")
	}
	if len(words) < 2 {
		return rules.Refuse(`a hex needs its number and level, such as: hex 0712 1 "woods:1" "".`)
	}
	at, err := r.board.Find(words[0])
	if err != nil {
		return err
	}
	if r.listed[at] {
		return rules.Refuse("hex %s is listed twice.", at)
	}
	r.listed[at] = true
	t := r.board.Edit(at)
	if t.Level, err = figure(words[1], -maxLevel, maxLevel); err != nil {
		return rules.Refuse("the level of hex %s %s", at, err)
	}
	if len(words) > 2 {
		for feature := range strings.SplitSeq(strings.ToLower(words[2]), ";") {
			if err := r.feature(at, strings.TrimSpace(feature)); err != nil {
				return rules.Refuse("in hex %s, “%s” %s", at, rules.Excerpt(feature, 30), err)
			}
		}
	}
	t.settle()
	return nil
}

func figure(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < least || n > most {
		return 0, rules.Refuse("needs a whole number from %d to %d.", least, most)
	}
	return n, nil
}

// feature reads one "name:level" or "name:level:exits".
func (r *boardReader) feature(at Coord, text string) (err error) {
	name, rest, _ := strings.Cut(text, ":")
	level, exits, hasExits := strings.Cut(rest, ":")
	t, n := r.board.Edit(at), 0
	switch name = strings.TrimSpace(name); name {
	case "woods", "jungle":
		n, err = figure(level, 1, 3)
		t.Woods = min(Density(n), HeavyWoods)
	case "water":
		t.Depth, err = figure(level, 0, maxLevel)
	case "building":
		n, err = figure(level, 1, 5)
		t.Building = min(Construction(n), HardenedBuilding)
	case "bldg_elev":
		t.Floors, err = figure(level, 0, maxLevel)
	case "bridge_elev":
		n, err = figure(level, -maxLevel, maxLevel)
		t.Level = min(max(t.Level+n, -maxLevel), maxLevel)
	case "road", "bridge":
		t.Bridge = t.Bridge || name == "bridge"
		if !hasExits {
			r.loose = append(r.loose, at)
			break
		}
		n, err = figure(exits, 0, 63)
		t.Road |= Exits(n)
	default:
		if flag := t.flag(name); flag != nil {
			*flag = true
		} else if !decorative(name) {
			r.ignored[rules.Excerpt(name, 30)]++
		}
	}
	if n > 2 && t.Woods > 0 && (name == "woods" || name == "jungle") {
		r.ignored["ultra-heavy woods (played as heavy)"]++
	}
	return err
}

func flagNames() []string {
	return []string{"pavement", "rough", "rubble", "swamp", "impassable", "fire", "smoke"}
}

func (t *Terrain) flag(name string) *bool {
	if i := slices.Index(flagNames(), name); i >= 0 {
		return [...]*bool{&t.Paved, &t.Rough, &t.Rubble, &t.Swamp, &t.Impassable, &t.Fire, &t.Smoke}[i]
	}
	return nil
}

// decorative terrain is artwork, or detail of something that is read.
func decorative(name string) bool {
	return strings.HasSuffix(name, "fluff") || strings.HasPrefix(name, "bldg_") ||
		slices.Contains([]string{"", "none", "foliage_elev", "bridge_cf"}, name)
}

// settle squares features that depend on each other. Units cross a bridge, never pass under it.
func (t *Terrain) settle() {
	if t.Bridge {
		t.Depth = 0
	}
	if t.Floors = max(t.Floors, 1); t.Building == 0 {
		t.Floors = 0
	}
}

func (r *boardReader) finish() (*Board, []string, error) {
	if r.board == nil {
		return nil, nil, rules.Refuse("That is not a MegaMek .board file: it has no line such as “size 16 17”.")
	}
	var warnings []string
	if missing := len(r.board.hexes) - len(r.listed); missing > 0 && !r.ended {
		return nil, nil, rules.Refuse("The board is cut short: it lists %d of its %d hexes and has no “end” line.", len(r.listed), len(r.board.hexes))
	} else if missing > 0 {
		warnings = append(warnings, fmt.Sprintf("The file leaves out %d of its %d hexes, which are clear.", missing, len(r.board.hexes)))
	}
	r.joinRoads()
	if len(r.ignored) > 0 {
		kinds := slices.Sorted(maps.Keys(r.ignored))
		if more := len(kinds) - mostNamed; more > 0 {
			kinds = append(kinds[:mostNamed], rules.Count(more, "other"))
		}
		printable := strings.Map(func(r rune) rune {
			if r == '_' || !unicode.IsPrint(r) {
				return ' '
			}
			return r
		}, rules.AllOf(kinds))
		warnings = append(warnings, "Terrain left to the gamemaster: "+printable+".")
	}
	return r.board, warnings, nil
}

func (r *boardReader) joinRoads() {
	loose := map[Coord]bool{}
	for _, at := range r.loose {
		loose[at] = true
	}
	for _, at := range r.loose {
		for f := range Facing(6) {
			if next := r.board.At(at.Next(f)); loose[at.Next(f)] || next.Paved || next.Road.Has(f.Turn(3)) {
				r.board.Edit(at).Road |= 1 << f
			}
		}
	}
}

// MarshalText writes the board in the .board format, leaving out clear hexes at level 0.
func (b *Board) MarshalText() ([]byte, error) {
	text := fmt.Appendf(nil, "size %d %d\n", b.width, b.height)
	for at, t := range b.All() {
		if t != (Terrain{}) {
			text = fmt.Appendf(text, "hex %s %d %s\n", at, t.Level, strings.Join(t.features(), ";"))
		}
	}
	return append(text, "end\n"...), nil
}

// UnmarshalText reads what MarshalText wrote.
func (b *Board) UnmarshalText(text []byte) error {
	board, _, err := ReadBoard(text)
	if err == nil {
		*b = *board
	}
	return err
}

func (t Terrain) features() []string {
	var features []string
	add := func(present bool, name string, n int) {
		if present {
			features = append(features, name+":"+strconv.Itoa(n))
		}
	}
	add(t.Woods > 0, "woods", int(t.Woods))
	add(t.Depth > 0, "water", t.Depth)
	add(t.Building > 0, "building", int(t.Building))
	add(t.Building > 0, "bldg_elev", t.Floors)
	add(t.Bridge, "bridge:1", int(t.Road))
	add(t.Road != 0 && !t.Bridge, "road:1", int(t.Road))
	for _, name := range flagNames() {
		add(*t.flag(name), name, 1)
	}
	return features
}
