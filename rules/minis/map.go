package minis

import (
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/table"
	"adjutant/rules/unit"
)

// How tall the models stand, and how much room they take. The source measures real ones, so these are house figures.
const (
	trooperHeight = inch * 5 / 4
	suitHeight    = inch * 3 / 2
	vehicleHeight = inch * 5 / 2
	mechHeight    = 8 * inch
	flightHeight  = 10 * inch
	// figureBase and machineBase are how far from its middle a model's base reaches.
	figureBase  = inch / 2
	machineBase = inch * 3 / 2
	// edgeDepth is how far inside a building or woods a figure is still at its edge.
	edgeDepth = 2 * inch
	// mapManpack is the Manpack PPC's Armor Damage on a map, unless the campaign has a figure of its own.
	mapManpack = 15
)

// footing is where a piece stands on a map. It is replaced and never changed, so views share it.
type footing struct {
	// At is the place of a 'Mech or vehicle, or the one at which a squad's leader last stopped.
	At      table.Point   `json:"at"`
	Heading table.Heading `json:"heading"`
	// Figures are the places of a squad's figures, by index.
	Figures []table.Point `json:"figures,omitempty"`
	// Trail is the way that it came in its latest movement phase.
	Trail  []table.Point `json:"trail,omitempty"`
	Jumped bool          `json:"jumped,omitempty"`
}

// OnMap reports whether the bot keeps the table, and so measures everything itself.
func (g *Game) OnMap() bool { return g.Layout != nil }

// Lay has the battle fought on a layout, whose buildings become the game's.
func (g *Game) Lay(b *battle.Battle, l *table.Layout) (err error) {
	g.Layout, g.Buildings = l, nil
	for _, f := range l.All(table.Building) {
		class := Construction(f.Class)
		g.Buildings = append(g.Buildings, &Building{Name: f.Name, Class: class, CF: class.usualCF()})
	}
	if b.Settings.House.Of(ManpackPPC) == 0 {
		b.Settings.House, err = b.Settings.House.With(ManpackPPC, mapManpack)
	}
	return err
}

// usualCF is the Construction Factor that BattleTech gives a whole building of the class.
func (c Construction) usualCF() int {
	return map[Construction]int{"light": 15, "medium": 40, "heavy": 90, "hardened": 120}[c]
}

// building gives the building of a name, or nil.
func (g *Game) building(name string) *Building {
	if i := slices.IndexFunc(g.Buildings, func(b *Building) bool { return b.Name == name }); i >= 0 {
		return g.Buildings[i]
	}
	return nil
}

// site gives a standing building's piece of terrain. It has no kind if there is none.
func (g *Game) site(name string) table.Feature {
	for _, f := range g.Layout.Features {
		if f.Kind == table.Building && f.Name == name {
			return f
		}
	}
	return table.Feature{}
}

// placed lists the pieces that stand on the map, as far as the scene knows them. Riders do not.
func (t *scene) placed(keep func(*piece) bool) []*piece {
	return t.inPlay(func(p *piece) bool { return p.On != nil && p.Aboard == "" && keep(p) })
}

// enemiesOf lists the enemies whose places a piece's side knows.
func (t *scene) enemiesOf(p *piece) []*piece {
	return t.placed(func(other *piece) bool { return other.unit.Side != p.unit.Side && t.knows(p, other) })
}

// knows reports whether a piece's side knows where another stands, so that no move is planned around a secret.
func (t *scene) knows(p, other *piece) bool {
	return other.unit.Side == p.unit.Side || t.b.Turn > 0 && other.unit.Hidden == ""
}

// nearestEnemy gives the known enemy that is nearest to a point, or nil.
func (t *scene) nearestEnemy(p *piece, from table.Point) (nearest *piece) {
	for _, enemy := range t.enemiesOf(p) {
		if nearest == nil || from.To(enemy.at()) < from.To(nearest.at()) {
			nearest = enemy
		}
	}
	return nearest
}

// at is where a piece stands. For a squad that is its leader, who is its first figure in play.
func (p *piece) at() table.Point {
	for i, at := range p.On.Figures {
		if !p.Squad.Figures[i].Out {
			return at
		}
	}
	return p.On.At
}

// spots lists where its models stand: a squad's figures in play, in order, or else its one place.
func (p *piece) spots() (spots []table.Point) {
	if p.Squad == nil {
		return []table.Point{p.On.At}
	}
	for _, i := range p.Squad.standing() {
		spots = append(spots, p.On.Figures[i])
	}
	return spots
}

func (p *piece) base() Distance {
	if p.Squad != nil {
		return figureBase
	}
	return machineBase
}

func (p *piece) flies() bool { return p.Design.Kind == unit.VTOL }

func (p *piece) height() Distance {
	switch {
	case p.unarmored():
		return trooperHeight
	case p.Squad != nil:
		return suitHeight
	case p.mech() && !p.Prone:
		return mechHeight
	}
	return vehicleHeight
}

// body is one of a piece's models at a point and a floor.
func (t *scene) body(p *piece, at table.Point, floor int) table.Body {
	raised := Distance(floor) * t.Layout.Scale.Floor()
	if p.flies() {
		raised = flightHeight
	}
	return t.Layout.Stand(at, raised, p.height())
}

// keepsBack reports whether a figure is away from the edge of its building or woods, where it neither shoots nor is a target.
func (t *scene) keepsBack(at table.Point) bool {
	ground := t.Layout.Ground(at)
	return (ground.Kind == table.Building || ground.Kind.IsWoods()) && at.To(ground.Shape.Rim(at)) > edgeDepth
}

// coverOf gives the cover that a kind of terrain is. A crater is as good as rubble.
func coverOf(kind table.Kind) Cover {
	return map[table.Kind]Cover{
		table.Building: InBuilding, table.LightWoods: LightWoods, table.HeavyWoods: HeavyWoods,
		table.Rubble: Rubble, table.Crater: Rubble, table.Wall: Wall, table.Hedge: Hedge,
	}[kind]
}

// shelterAt gives the terrain that a piece would stand in at a point or, for a squad, the wall or hedge just ahead of it.
func (t *scene) shelterAt(p *piece, at table.Point, facing table.Heading) table.Feature {
	if ground := t.Layout.Ground(at); coverOf(ground.Kind) != "" || p.Squad == nil {
		return ground
	}
	for _, f := range t.Layout.Features {
		if f.Kind.IsLinear() && f.Shape.Across(at, at.Step(facing, edgeDepth)) > 0 {
			return f
		}
	}
	return table.Feature{}
}

// positionAt reads from the map what the rules need to know of a piece's place.
func (t *scene) positionAt(p *piece, on *footing, floor int) position {
	shelter := t.shelterAt(p, on.At, on.Heading)
	at := position{Spread: p.Spread, Square: t.Layout.Square(on.At).String(), Faces: Facing(on.Heading.String())}
	if p.flies() {
		return at
	}
	at.Cover = coverOf(shelter.Kind)
	if shelter.Kind == table.Building {
		at.Building, at.Floor = shelter.Name, floor
		if floor >= shelter.Floors {
			at.Cover = "" // on the roof
		}
	}
	at.Deep = p.Squad != nil && t.keepsBack(on.At)
	for i, spot := range on.Figures {
		at.Deep = at.Deep && (p.Squad.Figures[i].Out || t.keepsBack(spot))
	}
	return at
}
