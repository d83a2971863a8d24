package battletech

import (
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
)

// Survey is the map as someone knows it.
type Survey struct {
	Units []Sighting
	Marks []Mark
}

// Sighting is a unit where it stands or, if Planned, where its order would take it.
type Sighting struct {
	Unit *battle.Unit
	hex.Position
	Trail           []hex.Coord
	Jumped, Planned bool
}

// Mark is a word for something in a hex.
type Mark struct {
	At   hex.Coord
	Word string
}

// Survey gives all that a view holds of the map, the plans of its sealed orders included.
func (g *Game) Survey(view *battle.Battle) Survey {
	f := g.field(view)
	var s Survey
	for _, p := range f.Pieces {
		switch {
		case p.onMap(), p.unit.State == battle.Destroyed && p.At != hex.Coord{}:
			s.Units = append(s.Units, Sighting{Unit: p.unit, Position: p.position(), Trail: p.Trail, Jumped: p.Jumped})
		case p.hidden() && view.Turn == 0:
			hiding := hex.Position{At: hexOf(p.unit.Hidden), Facing: f.scenario().home(p.side()).Inward()}
			s.Units = append(s.Units, Sighting{Unit: p.unit, Position: hiding})
		case p.yetToDrop() && p.unit.Fighting():
			s.Marks = append(s.Marks, Mark{p.Waiting.To.At, p.Tag + " drop"})
		}
		if p.onMap() && p.Move.Dropping {
			s.Marks = append(s.Marks, Mark{p.At, "dropping"})
		}
		if p.onMap() && p.Stuck != "" {
			s.Marks = append(s.Marks, Mark{p.At, "stuck"})
		}
		s.Marks = append(s.Marks, f.survivorMarks(p)...)
		if trip := p.unit.Trip; trip != nil {
			s.Marks = append(s.Marks, Mark{hexOf(trip.Entry), p.Tag + " back"})
		}
	}
	s.Marks = append(s.Marks, f.limbMarks()...)
	for _, side := range battle.Roles() {
		s.Marks = append(s.Marks, f.marksOf(side)...)
		s.Units = append(s.Units, f.plans(side)...)
	}
	s.Marks = append(s.Marks, f.objectiveMarks()...)
	return s
}

func (f *field) marksOf(side regiment.Role) (marks []Mark) {
	add := func(word string, hexes ...hex.Coord) {
		for _, at := range hexes {
			marks = append(marks, Mark{at, word})
		}
	}
	add("mines", f.marks(side, regiment.Minefields)...)
	add("plot", f.marks(side, regiment.PrePlots)...)
	if f.b.Turn == 0 {
		add("works", f.marks(side, regiment.FieldWorks)...)
	}
	for _, strike := range battle.Each[AirStrike](f.sealed(side)) {
		add("air strike", f.piece(strike.Target).At)
	}
	for _, sh := range f.Shells {
		if f.piece(sh.By).side() == side {
			add(fmt.Sprintf("shell T%d", sh.Lands), sh.At)
		}
	}
	return marks
}

// plans gives where a side's sealed orders would put its units.
func (f *field) plans(side regiment.Role) (plans []Sighting) {
	orders := f.sealed(side)
	for o, d := range battle.Each[Deploy](orders) {
		if p := f.piece(o.Unit); d.Maps == 0 && !p.hidden() {
			plans = append(plans, Sighting{Unit: p.unit, Position: d.To, Planned: true})
		}
	}
	for o, move := range battle.Each[Move](orders) {
		p := f.piece(o.Unit)
		if path, err := f.driver(p).retrace(move); err == nil && len(path.Steps) > 0 {
			plans = append(plans, Sighting{
				Unit: p.unit, Position: path.End().Position, Trail: path.Hexes(), Jumped: path.Mode == hex.Jump, Planned: true,
			})
		}
	}
	return plans
}

// Fighter gives a unit's fighting state, to be read and not changed.
func (g *Game) Fighter(b *battle.Battle, u *battle.Unit) *combat.Fighter {
	return &g.field(b).piece(u.Tag).Fighter
}

// Describe implements battle.RuleSet.
func (g *Game) Describe(b *battle.Battle, u *battle.Unit) string {
	f := g.field(b)
	p := f.piece(u.Tag)
	if p.Destroyed() {
		return string(p.Out) + p.crewState()
	}
	var words []string
	add := func(present bool, format string, args ...any) {
		if present {
			words = append(words, fmt.Sprintf(format, args...))
		}
	}
	add(p.onMap(), "%s", p.position())
	add(p.onMap() && p.Stuck != "", "stuck")
	add(p.Waiting != nil, "to %s", p.Waiting)
	add(p.troops(), "%s", rules.Count(p.Troopers(), "trooper"))
	add(!p.troops(), "%d%%", p.Damage.Health(p.Design))
	add(p.Heat > 0, "heat %d", p.Heat)
	add(p.PilotHits > 0, "%s", rules.Count(p.PilotHits, "pilot hit"))
	for _, remark := range p.Form.Remarks() {
		add(true, "%s", remark)
	}
	add(u.Fighting() && p.Crippled(), "crippled")
	add(len(p.Dumping) > 0, "dumping ammunition")
	words = append(words, f.carriage(p)...)
	status := p.Status()
	status.Prone = false // its position has said so
	return strings.Join(append(words, status.List()...), ", ")
}
