package battletech

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
)

// Locate implements battle.Ground.
func (g *Game) Locate(b *battle.Battle, side regiment.Role, use regiment.Ability, u *battle.Unit, typed string) (battle.Place, error) {
	at, err := g.Board.Find(typed)
	if err != nil {
		return "", err
	}
	f := g.field(b)
	t := g.Board.At(at)
	own := f.scenario().half(side)
	switch near := own.has(at) || f.scenario().mayAmbushFrom(u, at); {
	case use == regiment.OffMap && !g.Board.OnEdge(at):
		err = rules.Refuse("Units leave and re-enter on the map's edge, and %s is not on it.", at)
	case u != nil && !f.piece(u.Tag).motive().Suits(t):
		err = rules.Refuse("%s cannot stand in %s, which is %s.", u.Tag, at, t)
	case (use == regiment.Hidden || use == regiment.FieldWorks) && (!near || f.scenario().zone(side.Opponent()).has(at)):
		err = rules.Refuse("That must be in your own half of the map, %s, and clear of where the enemy deploys.", own)
	case use == regiment.PrePlots && !f.hasArtillery(side):
		err = rules.Refuse("%s has no artillery unit to fire at a pre-plotted hex. A gun must be in the force when the battle starts.",
			b.Side(side).Name)
	case use == regiment.Hidden:
		err = f.deployer(f.piece(u.Tag)).checkHidingPlace(at)
	case use == regiment.Minefields && f.scenario().zone(side.Opponent()).has(at):
		err = rules.Refuse("No minefield may lie where the enemy deploys, in %s.", f.scenario().zone(side.Opponent()))
	case use == regiment.FieldWorks && (t.Depth > 0 || t.Built() || t.Impassable),
		use == regiment.Minefields && (t.Depth > 0 && !t.Bridge || t.Building > 0 || t.Impassable):
		err = rules.Refuse("%s is %s, which cannot take a %s.", at, t, battle.MarkNoun(use))
	}
	return battle.Place(at.String()), err
}

func (d deployer) checkHidingPlace(at hex.Coord) error {
	t := d.f.Board.At(at).Underfoot(hex.Position{})
	sheltered := !t.Open() || d.p.mech() && t.Depth > 0
	for _, work := range d.f.marks(d.p.side(), regiment.FieldWorks) {
		sheltered = sheltered || work == at
	}
	switch {
	case d.p.motive() == hex.VTOL:
		return rules.Refuse("A VTOL begins in the air, so it cannot hide.")
	case !sheltered && !d.p.troops():
		return rules.Refuse("%s is %s, where only infantry can hide. Pick woods, rough ground or a building.", at, t)
	}
	return d.mustHaveRoomAtStart(at)
}

// Travel implements battle.Ground.
func (g *Game) Travel(b *battle.Battle, u *battle.Unit, exit, entry battle.Place) (halfHexes, mp int, err error) {
	speeds := g.field(b).piece(u.Tag).MP()
	return max(1, g.Board.HalfHexes(hexOf(exit), hexOf(entry))), max(speeds.Walk, speeds.Run), nil
}

// Arrive implements battle.Ground. Enemies beside a unit that comes back from off the map fire at it point-blank.
func (g *Game) Arrive(b *battle.Battle, u *battle.Unit, place battle.Place, roll dice.Roller, r *battle.Report) {
	s := g.play(b, roll, r)
	defer s.tell()
	p := s.piece(u.Tag)
	edge := s.scenario().home(u.Side)
	at := s.scenario().station(p, zone{s.Board, edge, 0, 0})
	if place != "" {
		at = hexOf(place)
	}
	for _, e := range hex.Edges() {
		if s.Board.Depth(at, e) == 0 {
			edge = e
		}
	}
	p.At = hex.Coord{}
	p.Heat = 0
	taken := func(at hex.Coord) bool {
		others := s.occupants(at, p)
		return len(others) > 0 && (others[0].side() != p.side() || others[len(others)-1].side() != p.side())
	}
	if taken(at) || !s.fits(p, at) {
		wanted := at
		at, _ = s.Board.Nearest(wanted, func(at hex.Coord) bool { return !taken(at) && s.fits(p, at) })
		if place != "" {
			s.say(p, EntryTaken{Unit: p.tag(), Wanted: wanted, At: at})
		}
	}
	s.deploy(p, at, edge.Inward(), s.scenario().half(u.Side))
	if !p.onMap() {
		return
	}
	s.say(p, Arrived{Unit: p.tag(), At: p.position()})
	s.treadOn(p)
	for _, e := range s.placed(func(e *piece) bool { return place != "" && e.side() != p.side() && e.At.Distance(p.At) <= 1 }) {
		// The turn is over, so the shot costs the next one nothing but its heat.
		s.pointBlank(e, p, s.ref.FreeFire)
	}
	s.balance(p)
	s.tell()
	s.judge(false)
}

// ChooseMap implements battle.Ground.
func (g *Game) ChooseMap(_ *battle.Battle, typed string) (string, error) {
	name, err := names.Among("built-in map", hex.BuiltInMaps()).Find(typed)
	if err != nil {
		return "", err
	}
	g.Board, g.MapName, err = hex.Map(name, dice.Roller{})
	g.Warnings = nil
	return name, err
}
