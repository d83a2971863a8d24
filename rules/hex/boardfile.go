package hex

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"adjutant/rules"
)

// Limits on a .board file.
const (
	MaxFileSize = 2 << 20
	minHexes    = 16
	maxHexes    = 10_000
	// narrowest leaves each side a row or column of its own, whichever edges they enter by.
	narrowest   = 2
	maxLevel    = 99
	maxStrength = 9999
)

// The causes under which a board's warnings name things.
const (
	notPlayed       = "Terrain left to the gamemaster"
	playedOtherwise = "Terrain played more simply than in MegaMek"
	linesNotUsed    = "Lines of the board not used"
)

// ReadBoard reads MegaMek's .board format. The warnings name all in the file, but for its
// artwork and captions, that has no effect here or has another than in MegaMek.
func ReadBoard(file []byte) (board *Board, warnings []string, err error) {
	if len(file) > MaxFileSize {
		return nil, nil, rules.Refuse("That file is over %d MB, more than any map that fits here.", MaxFileSize>>20)
	}
	r := boardReader{listed: map[Coord]bool{}, roadsJoinPavement: true}
	for line := range strings.Lines(rules.TypedText(file)) {
		r.number++
		words := fields(line)
		if err := r.line(words); err != nil {
			return nil, nil, rules.Refuse("Line %d of the board: %s", r.number, err)
		}
	}
	return r.finish()
}

type boardReader struct {
	board  *Board
	number int // of the line being read
	listed map[Coord]bool
	unused rules.Unused
	// loose are roads and bridges that name no exits, and so join their neighbours.
	loose []Coord
	// looseWalls are the buildings that name none, and so join neighbours of their class.
	looseWalls        []Coord
	roadsJoinPavement bool
	ended             bool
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
		words = append(words, strings.Fields(part)...)
		if comment {
			break
		}
	}
	return words
}

func (r *boardReader) line(words []string) error {
	if len(words) == 0 {
		return nil
	}
	switch keyword := strings.ToLower(words[0]); {
	case r.ended:
		r.unused.Add(linesNotUsed, "all after “end”")
	case keyword == "size":
		return r.size(words[1:])
	case keyword == "hex":
		return r.hex(words[1:])
	case keyword == "end":
		r.ended = true
	case keyword == "option" && len(words) == 3 && strings.EqualFold(words[1], "exit_roads_to_pavement"):
		r.roadsJoinPavement = !strings.EqualFold(words[2], "false")
	case !slices.Contains([]string{"description", "note", "tag", "background"}, keyword):
		r.unused.Add(linesNotUsed, fmt.Sprintf("%d (%s)", r.number, rules.Excerpt(strings.Join(words, " "), 30)))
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
	if min(width, height) < narrowest || width > maxHexes/height || width*height < minHexes {
		return rules.Refuse("the map is %d by %d. It may have from %d up to 10,000 hexes, and must be at least %d each way.",
			width, height, minHexes, narrowest)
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
	at, err := r.place(words[0])
	if err != nil {
		return err
	}
	if r.listed[at] {
		return rules.Refuse("hex %s is listed twice.", at)
	}
	r.listed[at] = true
	t := r.board.Edit(at)
	t.Level, err = figure(words[1], -maxLevel, maxLevel)
	if err != nil {
		return rules.Refuse("the level of hex %s %s", at, err)
	}
	// The terrain comes before the theme, which is artwork. Left unquoted, it may have been split at a space.
	for i, word := range words[2:] {
		if i > 0 && !strings.Contains(word, ":") {
			continue
		}
		if err := r.features(at, word); err != nil {
			return err
		}
	}
	if t.Bridge && t.Building > 0 {
		r.unused.Add(playedOtherwise, "a bridge in a building (as a road)")
	}
	t.settle()
	return nil
}

// place reads a hex's number. Past 99, MegaMek runs the column and row together unpadded, so that 10101 is
// either of two hexes. It lists them row by row, and a number that fits the next of them means that one.
func (r *boardReader) place(number string) (Coord, error) {
	count := len(r.listed)
	next := Coord{count%r.board.width + 1, count/r.board.width + 1}
	if len(number) > 4 && r.board.Has(next) && number == fmt.Sprintf("%02d%02d", next.Col, next.Row) {
		return next, nil
	}
	return r.board.Find(number)
}

func figure(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < least || n > most {
		return 0, rules.Refuse("needs a whole number from %d to %d.", least, most)
	}
	return n, nil
}

func (r *boardReader) finish() (*Board, []string, error) {
	if r.board == nil {
		return nil, nil, rules.Refuse("That is not a MegaMek .board file: it has no line such as “size 16 17”.")
	}
	var warnings []string
	if missing := len(r.board.hexes) - len(r.listed); missing > 0 && !r.ended {
		return nil, nil, rules.Refuse("The board is cut short: it lists %d of its %d hexes and has no “end” line.",
			len(r.listed), len(r.board.hexes))
	} else if missing > 0 {
		warnings = append(warnings, fmt.Sprintf("The file leaves out %d of its %d hexes, which are clear.", missing, len(r.board.hexes)))
	}
	r.joinRoads()
	r.joinBuildings()
	return r.board, append(warnings, r.unused.Lines()...), nil
}

func (r *boardReader) joinRoads() {
	loose := map[Coord]bool{}
	for _, at := range r.loose {
		loose[at] = true
	}
	for _, at := range r.loose {
		for f := range Facing(6) {
			next := r.board.At(at.Next(f))
			if loose[at.Next(f)] || next.Paved && r.roadsJoinPavement || next.Road.Has(f.Turn(3)) {
				r.board.Edit(at).Road |= 1 << f
			}
		}
	}
	for i, t := range r.board.hexes {
		if t.Road == 0 {
			r.board.hexes[i].Surface = PavedRoad // a road that leads nowhere is not kept
		}
	}
}

func (r *boardReader) joinBuildings() {
	for _, at := range r.looseWalls {
		t := r.board.Edit(at)
		for f := range Facing(6) {
			if r.board.At(at.Next(f)).Building == t.Building {
				t.Joins |= 1 << f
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
