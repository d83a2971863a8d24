package table

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/rules/names"
)

//go:embed layouts
var layoutFiles embed.FS

// generatedPrefix begins the name of a layout that dice make.
const generatedPrefix = "random"

// BuiltIn names the layouts that ship with the bot.
func (s Scale) BuiltIn() (all []string) {
	for _, file := range rules.BuiltIn(fs.Glob(layoutFiles, "layouts/"+string(s)+"/*.txt")) {
		all = append(all, strings.TrimSuffix(path.Base(file), ".txt"))
	}
	return all
}

// Names lists all that Layout accepts: the built-in layouts, then the generated kinds.
func (s Scale) Names() []string {
	return append(s.BuiltIn(), generatedPrefix, generatedPrefix+"-town", generatedPrefix+"-forest")
}

// Layout gives a built-in layout, or generates one.
func (s Scale) Layout(typed string, roll dice.Roller) (*Layout, error) {
	if names.Same(typed, "generated") {
		typed = generatedPrefix
	}
	name, err := names.Among(string(s)+" map", s.Names()).Find(typed)
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(name, generatedPrefix) {
		return s.generate(name, roll), nil
	}
	return s.BuiltInLayout(name)
}

// BuiltInLayout gives a layout that ships with the bot.
func (s Scale) BuiltInLayout(typed string) (*Layout, error) {
	name, err := names.Among(string(s)+" map", s.BuiltIn()).Find(typed)
	if err != nil {
		return nil, err
	}
	return Read(rules.BuiltIn(layoutFiles.ReadFile("layouts/"+string(s)+"/"+name+".txt")), name, s)
}

// generate divides the table into plots, and rolls what stands on each of the northern half.
// The southern half is the same turned about, so that neither side has the better ground.
func (s Scale) generate(name string, roll dice.Roller) *Layout {
	m := s.measures()
	l := &Layout{Name: name, Width: m.width, Depth: m.depth, Scale: s}
	kinds := []Kind{LightWoods, LightWoods, HeavyWoods, Hill, Hill, Building, Building, Rough, Rubble, Wall}
	switch strings.TrimPrefix(name, generatedPrefix) {
	case "-town":
		kinds = []Kind{Building, Building, Building, Building, Building, Rubble, Wall, LightWoods}
	case "-forest":
		kinds = []Kind{LightWoods, LightWoods, LightWoods, HeavyWoods, HeavyWoods, Hill, Rough, Building}
	}
	const columns, rows = 4, 4
	plot := Point{m.width / columns, (m.depth - 2*m.square) / rows}
	var features []Feature
	for i := range columns * rows / 2 {
		middle := Point{plot.X*Distance(i%columns) + plot.X/2, m.square + plot.Y*Distance(i/columns) + plot.Y/2}
		f := s.rollFeature(dice.Pick(roll, "terrain", kinds), middle, roll)
		twin := f
		twin.Shape = nil
		for _, corner := range f.Shape {
			twin.Shape = append(twin.Shape, Point{m.width, m.depth}.Minus(corner))
		}
		features = append(features, f, twin)
	}
	for i, f := range features {
		if f.Kind == Building {
			features[i].Name = fmt.Sprintf("House %s", l.Square(f.Shape.Centre()))
		}
	}
	return l.With(features...)
}

// rollFeature sizes and shifts a feature so that it stays on its plot, which is three squares wide.
func (s Scale) rollFeature(kind Kind, middle Point, roll dice.Roller) Feature {
	step := s.Square() / 4
	faces := roll.Roll(4, 3, "size and place of terrain").Faces
	at := middle.Plus(Point{Distance(faces[0]-2) * step, Distance(faces[1]-2) * step})
	width, depth := Distance(faces[2]+4)*step, Distance(faces[3]+4)*step
	switch kind {
	case Building:
		return Feature{Kind: kind, Shape: Box(at, width, depth), Floors: faces[0], Class: []Class{Light, Medium, Heavy}[faces[1]-1]}
	case Rubble:
		return Feature{Kind: kind, Shape: Box(at, width, depth)}
	case Wall:
		return Feature{Kind: kind, Shape: Box(at, width+3*step, Inch/2)}
	}
	return Feature{Kind: kind, Shape: Oval(at, width+3*step, depth+3*step)}
}
