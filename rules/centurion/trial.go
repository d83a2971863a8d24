package centurion

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

// What a planner or a picture asks of a view of the bot's table.

// Trial is how some orders would leave a piece, if nothing happened to it on the way.
type Trial struct {
	Piece *Piece
	// Crashes is set if it would ground or have to pull up, and Mined if it would cross enemy mines that its side knows of.
	Crashes, Mined bool
}

// Try rehearses a unit's orders for a window, after any plot that it has sealed. It changes nothing.
func (g *Game) Try(b *battle.Battle, window battle.PhaseName, unit turn.Tag, instructions ...battle.Instruction) (Trial, error) {
	var steps []order
	for o, plot := range battle.Each[Plot](b.Sealed(g.Pieces[unit].Side)) {
		if o.Unit == unit && window == Manoeuvre {
			steps = append(steps, plot)
		}
	}
	for _, instruction := range instructions {
		if o, own := instruction.(order); own {
			steps = append(steps, o)
		}
	}
	s := g.rehearsal(b, window)
	s.terse = true
	p := s.piece(unit)
	p.Turn.FromRest = p.Turn.FromRest || window == Manoeuvre && p.Velocity == 0
	for _, s.phase = range gathered(window) {
		for _, o := range steps {
			if !slices.Contains(s.phasesOf(o, p), s.phase) {
				continue
			}
			if _, err := o.prepare(s, p); err != nil {
				return Trial{}, err
			}
		}
	}
	return Trial{Piece: p, Crashes: s.crashes, Mined: s.mined}, nil
}

// Expect gives the rolls and the mean damage of an Assault by one piece on another. Either may come from a Trial.
func (g *Game) Expect(b *battle.Battle, p, t *Piece, o Assault) battle.UnitChoice {
	s := g.scene(b, either(p.Kind == aircraft, AirRuns, Combat))
	return s.expect(t, s.attack(p, t, Fire{Round: o.Round}, o.GunsOnly))
}

// PaintChance gives the roll of a piece's attempt to paint a target.
func (g *Game) PaintChance(b *battle.Battle, p, t *Piece) (battle.Chance, error) {
	s := g.scene(b, PaintPhase)
	attempt, err := Paint{}.painting(s, new(*p), t)
	return attempt.unrolled(&Account{}).Number.chance("paint"), cmp.Or(s.ready(p), err)
}

// Way measures from any point to a goal, as a piece would have to travel.
func (g *Game) Way(p *Piece, goal table.Point) func(from table.Point) table.Distance {
	if !p.Kind.drives() || len(g.Layout.All(table.Water)) == 0 {
		return goal.To
	}
	routes := g.Layout.Routes(goal, groundVehicle(), table.Anywhere)
	return func(from table.Point) table.Distance {
		way, found := routes.To(from)
		return either(found, way.Cost, goal.To(from))
	}
}

// Placed reports whether a unit stands on the table at a place that the view holds.
func (g *Game) Placed(b *battle.Battle, tag turn.Tag) bool {
	s, p := g.scene(b, ""), g.Pieces[tag]
	return p.Sighting == identified && p.Kind.onTable() && s.carrier(p) == nil && b.Unit(tag).State != battle.Withdrawn
}

// Passengers lists the squads in a vehicle or on it.
func (g *Game) Passengers(b *battle.Battle, vehicle *Piece) []*Piece {
	s := g.scene(b, "")
	return append(s.passengers(vehicle, false), s.passengers(vehicle, true)...)
}

// Reach is the farthest that the piece could go this turn over clear ground.
func (p *Piece) Reach() table.Distance {
	return table.Distance(max(p.movement(), either(p.Kind.vehicle(), p.fastestPlot(), 0))) * table.Inch
}

// Sheltered reports whether its terrain or its posture makes it harder to hit.
func (p *Piece) Sheltered() bool {
	return p.HullDown || p.DugIn || p.Altitude == napOfEarth && p.Terrain.shelters()
}

// Note gives in a word how it stands, if that is not plain from its place.
func (p *Piece) Note() string {
	switch {
	case p.HullDown:
		return string(hullDown)
	case p.DugIn:
		return string(dugIn)
	}
	return only(p.Altitude != napOfEarth, string(p.Altitude))
}

// boxes counts what it has left to lose: armor, or troopers.
func (p *Piece) boxes() (n int) {
	for _, points := range p.Armor {
		n += points
	}
	return n + p.Gear[troopers]
}

// Harm is the percentage that it has lost of the fighting strength with which it came.
// A vehicle is still half itself when its armor is gone, and loses more with its drive or its weapons.
func (p *Piece) Harm() int {
	if p.Came == 0 {
		return p.SeenHarm
	}
	left := min(100, 100*p.boxes()/p.Came)
	if p.Kind.vehicle() {
		disarmed := len(p.arms()) == 0 && slices.ContainsFunc(p.Mounts, func(m Mount) bool { return m.Out })
		left = (100 + left) / 2 / either(p.crippled(), 2, 1) / either(disarmed, 2, 1)
	}
	return 100 - left
}

// Arm is the part that a unit plays in a battle.
type Arm int

// The arms. A marker's is Unknown.
const (
	Unknown Arm = iota
	Armor
	Troops
	Gunships
	Air
	Guns
)

// Arm gives the piece's.
func (p *Piece) Arm() Arm {
	switch k := p.Kind; {
	case k == helicopter:
		return Gunships
	case k.vehicle():
		return Armor
	case k.squad():
		return Troops
	case k == aircraft:
		return Air
	case k.battery():
		return Guns
	}
	return Unknown
}

// Rounds lists what a battery can still fire.
func (p *Piece) Rounds() []Round {
	return where(p.Kind.rounds(), func(r Round) bool { return r != nuclear || p.has(warhead) })
}

// GunRounds lists what its guns and mortars can be loaded with, besides their standard rounds.
func (p *Piece) GunRounds() []Round {
	return where(GunRounds(), func(r Round) bool {
		return slices.ContainsFunc(p.arms(), func(m *Mount) bool { return among(r, m.Weapon.weapon().rounds()...) })
	})
}

// Bombs lists the weapons that it has left which burst, and so can be aimed at a place.
func (p *Piece) Bombs() []WeaponName {
	return where(p.Arms(), func(name WeaponName) bool { return name.weapon().Bursts != "" })
}

// Launches is how many of a weapon's missiles or rockets it fires at once, unless it is told a count.
func (p *Piece) Launches(name WeaponName) int {
	for _, m := range p.arms() {
		if m.Weapon == name {
			return p.salvoOf(m, name.weapon())
		}
	}
	return 0
}

// HasRadar reports whether it can lock on to an aircraft for its side's air defence.
func (p *Piece) HasRadar() bool { return p.has(radar) }

// Drift is how far a vehicle must still go after this turn, however hard it slows.
func (p *Piece) Drift() table.Distance {
	left := p.Velocity - min(p.Turn.Brake, p.thrust())
	return table.Distance(stoppingDistance(left, max(1, p.thrust()))) * table.Inch
}

// Salvo is how many rounds a battery fires in a turn.
func (p *Piece) Salvo() int { return max(1, p.Gear[salvoes]) }

// Mark is something on the table that is neither terrain nor a unit.
type Mark struct {
	At     table.Point
	Word   string
	Radius table.Distance
}

// Marks lists the minefields, missiles, shells on their way and hidden enemies' last known places that a view holds.
func (g *Game) Marks(b *battle.Battle) (marks []Mark) {
	for _, m := range g.Minefields {
		marks = append(marks, Mark{m.Area.Centre(), "mines", m.Area.Centre().To(m.Area[0])})
	}
	for _, m := range g.Missiles {
		marks = append(marks, Mark{At: m.At, Word: string(m.Weapon)})
	}
	for _, called := range g.Incoming {
		marks = append(marks, Mark{called.Point, string(called.Round) + " due", table.Inch})
	}
	for _, p := range g.scene(b, "").everyone() {
		if p.Sighting == marker && p.Noticed != nil {
			marks = append(marks, Mark{At: *p.Noticed, Word: string(p.Tag) + "?"})
		}
	}
	return marks
}

// Volley is one unit's fire at another, as a report told of it.
type Volley struct {
	Unit, Target turn.Tag
	Hit          bool
}

// Volleys finds the fire in a report.
func Volleys(told []rules.Event) (all []Volley) {
	for _, e := range told {
		attributed, _ := rules.FactOf[Attributed](e)
		if shot, ok := rules.FactOf[ShotRolled](attributed.Roll); ok && attributed.Lead.Target != "" {
			all = append(all, Volley{attributed.Lead.Unit, attributed.Lead.Target, shot.hits() > 0})
		}
	}
	return all
}
