package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// The limits of a layout file.
const (
	MaxFileSize  = 16 << 10
	mostFeatures = 80
	mostFloors   = 6
	longestName  = 24
	tallest      = 24 * Inch
	smallestSide = 24 * Inch
	largestSide  = 96 * Inch
)

const kindWords = `building|house|wood|forest|hill|water|lake|pond|river|road|rough|rubble|ruin|crater|hedge|wall`

const number = `(\d{1,3}(?:\.\d{1,2})?) ?(?:"|inches|inch|in\b)?`

var (
	listMark     = regexp.MustCompile(`^[-–—•* ]+`)
	settingLine  = regexp.MustCompile(`(?i)^(name|size)\b[ :=]*(.*)$`)
	calledPhrase = regexp.MustCompile(`(?i)[ ,]+(?:called|named)\b[ :]*(.*)$`)
	sizePhrase   = regexp.MustCompile(`\b` + number + ` ?(?:x|×|by) ?` + number)
	floorsPhrase = regexp.MustCompile(`\b(\d{1,3}) ?(?:floors?|storeys?|stories|story)\b`)
	highPhrase   = regexp.MustCompile(`\b` + number + ` ?(?:high|tall)\b`)
	widePhrase   = regexp.MustCompile(`\b` + number + ` ?wide\b`)
	classPhrase  = regexp.MustCompile(`\b(light|medium|heavy|hardened)\b`)
	kindPhrase   = regexp.MustCompile(`^\W*(` + kindWords + `)s?\b`)
	fillers      = regexp.MustCompile(`\b(at|from|size)\b|[:;]`)
	placeBreak   = regexp.MustCompile(`\bto\b`)
)

// Read reads a layout file, which has a line for each piece of terrain, such as "building C3 8x6 2 floors called Mill".
// The name is used if the file gives none.
func Read(file []byte, name string, scale Scale) (*Layout, error) {
	if len(file) > MaxFileSize {
		return nil, rules.Refuse("A layout file is at most %d KB.", MaxFileSize>>10)
	}
	m := scale.measures()
	l := &Layout{Name: rules.Excerpt(name, longestName), Width: m.width, Depth: m.depth, Scale: scale}
	lines := strings.Split(rules.TypedText(file), "\n")
	// The size is read first, wherever it stands, since places are checked against it.
	for i, line := range lines {
		line, _, _ = strings.Cut(line, "#")
		lines[i] = listMark.ReplaceAllString(strings.Join(strings.Fields(typed.Plain(line)), " "), "")
		if found := settingLine.FindStringSubmatch(lines[i]); found != nil {
			if err := l.set(strings.ToLower(found[1]), found[2]); err != nil {
				return nil, rules.Refuse("Line %d: %v", i+1, err)
			}
			lines[i] = ""
		}
	}
	var features []Feature
	for i, line := range lines {
		if line == "" {
			continue
		}
		more, err := l.readFeature(line, features)
		if err != nil {
			return nil, rules.Refuse("Line %d: %v", i+1, err)
		}
		features = append(features, more...)
		if len(features) > mostFeatures {
			return nil, rules.Refuse("Line %d: a layout has at most %d pieces of terrain. Each stretch of a road or a wall is one.",
				i+1, mostFeatures)
		}
	}
	if !slices.ContainsFunc(strings.Split(rules.TypedText(file), "\n"), hasContent) {
		return nil, rules.Refuse("The layout file is empty. Write a line for each piece of terrain, such as: building C3 8x6")
	}
	return l.With(features...), nil
}

func hasContent(line string) bool {
	line, _, _ = strings.Cut(line, "#")
	return strings.TrimSpace(line) != ""
}

func (l *Layout) set(setting, value string) error {
	if setting == "name" {
		l.Name = cmp.Or(rules.Excerpt(strings.Trim(value, `"' `), longestName), l.Name)
		return nil
	}
	size := phrases{strings.ToLower(value)}
	l.Width, l.Depth = size.size()
	if min(l.Width, l.Depth) < smallestSide || max(l.Width, l.Depth) > largestSide {
		return rules.Refuse("give the table's size in inches, such as 48 x 60. Each side is from %s to %s.", smallestSide.Number(), largestSide)
	}
	return nil
}

// phrases is a line from which each phrase is taken as it is understood. What is left at the end must be places.
type phrases struct{ rest string }

func (p *phrases) take(phrase *regexp.Regexp) []string {
	found := phrase.FindStringSubmatch(p.rest)
	if found == nil {
		return make([]string, phrase.NumSubexp()+1)
	}
	at := phrase.FindStringIndex(p.rest)
	p.rest = p.rest[:at[0]] + " " + p.rest[at[1]:]
	return found
}

func (p *phrases) length(phrase *regexp.Regexp) Distance {
	return rules.BuiltIn(ParseDistance(p.take(phrase)[1]))
}

func (p *phrases) size() (width, depth Distance) {
	found := p.take(sizePhrase)
	return rules.BuiltIn(ParseDistance(found[1])), rules.BuiltIn(ParseDistance(found[2]))
}

func kindOf(word string, class Class) Kind {
	switch word {
	case "wood", "forest":
		if class == Heavy {
			return HeavyWoods
		}
		return LightWoods
	case "house":
		return Building
	case "lake", "pond", "river":
		return Water
	case "ruin":
		return Rubble
	}
	return Kind(word)
}

// readFeature reads one line. A road, a river or a wall with bends gives a feature for each stretch.
func (l *Layout) readFeature(line string, earlier []Feature) ([]Feature, error) {
	p := phrases{line}
	f := Feature{Name: strings.Trim(p.take(calledPhrase)[1], `"'., `)}
	p.rest = strings.ToLower(p.rest)
	class := Class(p.take(classPhrase)[1])
	f.Kind = kindOf(p.take(kindPhrase)[1], class)
	if f.Kind == Open {
		return nil, rules.Refuse("“%s” does not begin with a kind of terrain. Use building, light woods, heavy woods, hill, wall, hedge, "+
			"road, water, rough, rubble or crater.", rules.Excerpt(line, 30))
	}
	width, depth := p.size()
	floors, wide := p.take(floorsPhrase)[1], p.length(widePhrase)
	f.Height = p.length(highPhrase)
	places, err := l.places(p.rest)
	if err != nil {
		return nil, err
	}
	if f.Kind == Building {
		f.Class, f.Floors = cmp.Or(class, Medium), typed.Digits(cmp.Or(floors, "1"))
		f.Name = cmp.Or(f.Name, fmt.Sprintf("House %s", l.Square(Centre(places...))))
	}
	if err := f.check(floors != "", earlier); err != nil {
		return nil, err
	}
	shapes, err := l.shapes(f.Kind, places, Point{width, depth}, wide)
	features := make([]Feature, len(shapes))
	for i, shape := range shapes {
		features[i], features[i].Shape = f, shape
		f.Name = ""
	}
	return features, err
}

func (l *Layout) places(text string) (all []Point, err error) {
	for _, part := range placeBreak.Split(fillers.ReplaceAllString(text, " "), mostFeatures) {
		part = strings.Trim(part, " ,.")
		if part == "" {
			return nil, rules.Refuse("say where it is, with a square such as F7.")
		}
		p, err := l.Find(part)
		if err != nil {
			return nil, rules.Refuse("“%s” is not understood. A line has a place from A1 to %s, and may have a size (8x6), "+
				"“2 floors”, “3 high”, “2 wide” and, last, “called Mill”.", rules.Excerpt(part, 30), l.Square(Point{l.Width, l.Depth}))
		}
		all = append(all, p)
	}
	return all, nil
}

func (f Feature) check(hasFloors bool, earlier []Feature) error {
	switch {
	case len([]rune(f.Name)) > longestName:
		return rules.Refuse("a name has at most %d characters.", longestName)
	case squarePlace.MatchString(strings.ToLower(f.Name)) || inchesPlace.MatchString(f.Name):
		return rules.Refuse("the name “%s” would be taken for a place on the grid. Choose another.", f.Name)
	case f.Name != "" && slices.ContainsFunc(earlier, func(e Feature) bool { return names.Same(e.Name, f.Name) }):
		return rules.Refuse("something is called “%s” already. End the line with another name, such as “called Barn”.", f.Name)
	case hasFloors && f.Kind != Building:
		return rules.Refuse("only a building has floors. Give a height, such as “2 high”.")
	case f.Kind == Building && (f.Floors < 1 || f.Floors > mostFloors):
		return rules.Refuse("a building has from 1 to %d floors.", mostFloors)
	case f.Kind == Building && f.Height > 0:
		return rules.Refuse("give a building's height in floors, such as “2 floors”.")
	case f.Height > 0 && Figures.heightOf(f) == 0:
		return rules.Refuse("%s has no height.", f.Kind)
	case f.Height > tallest:
		return rules.Refuse("nothing is more than %s high.", tallest)
	}
	return nil
}

func (l *Layout) shapes(kind Kind, places []Point, size Point, wide Distance) (all []Shape, err error) {
	square := l.Scale.Square()
	switch {
	case len(places) > 1 && (kind == Building || size != Point{}):
		return nil, rules.Refuse("give one place and a size, such as C3 8x6. Only a strip, such as a road, runs from place to place.")
	case len(places) == 1 && (kind.IsLinear() || kind == Road):
		return nil, rules.Refuse("a %s runs from place to place, such as B5 to E5.", kind)
	case max(size.X, size.Y, wide) > largestSide || size != Point{} && min(size.X, size.Y) < Inch || wide > 0 && wide < Inch/4:
		return nil, rules.Refuse("a piece of terrain is from 1 to %s across.", largestSide)
	case len(places) == 1:
		size = cmp.Or(size, Point{wide, wide}, Point{2 * square, 2 * square})
		if kind == Building || kind == Rubble {
			return []Shape{Box(places[0], size.X, size.Y)}, nil
		}
		return []Shape{Oval(places[0], size.X, size.Y)}, nil
	}
	usual := map[Kind]Distance{Wall: Inch / 2, Hedge: Inch / 2, Road: square * 3 / 4}
	wide = cmp.Or(wide, usual[kind], square)
	for i := 1; i < len(places); i++ {
		// Each stretch runs on a little, so that a bend has no gap and a road reaches the table's edge.
		from, to := places[i-1], places[i]
		all = append(all, Strip(l.runOn(from, to, wide), l.runOn(to, from, wide), wide))
	}
	return all, nil
}

// runOn is the end of a strip that comes from another point. One that ends in an outermost square goes on to the edge.
func (l *Layout) runOn(end, from Point, wide Distance) Point {
	if beyond := end.Toward(from, -l.Scale.Square()*3/4); !l.Holds(beyond) && wide > Inch {
		return beyond
	}
	return end.Toward(from, -wide/3)
}
