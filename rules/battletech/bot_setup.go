package battletech

import (
	"cmp"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// suggestSetUp places each unit, and gives a field gun to each platoon that may have one.
func (f *field) suggestSetUp(pieces []*piece) (orders []turn.Order) {
	for _, p := range pieces {
		if f.b.BotPlays(p.side()) && f.beginsMounted(p, pieces) || p.unit.Ambusher && !p.hidden() {
			continue
		}
		d := f.deployer(p)
		for o, order := range battle.Each[Deploy](orders) {
			d.taken[order.To.At] = append(d.taken[order.To.At], f.piece(o.Unit))
		}
		if to, found := d.bestPlace(); found {
			orders = append(orders, battle.NewOrder(p.tag(), Deploy{To: to}))
		}
		if tow, ok := d.bestGun(); ok {
			orders = append(orders, battle.NewOrder(p.tag(), tow))
		}
	}
	return orders
}

// beginsMounted is true of troops and the carriers that they could ride. Those that are left unplaced begin loaded.
func (f *field) beginsMounted(p *piece, others []*piece) bool {
	carries := func(carrier, troops *piece) bool {
		return (carrier.Design.Omni || carrier.Design.TroopSpace > 0) && !carrier.hidden() && f.porter(carrier).wouldTravel(troops)
	}
	guards := f.guard(p.side()) != nil
	return !guards && slices.ContainsFunc(others, func(q *piece) bool { return carries(p, q) || carries(q, p) })
}

// post is where a unit would begin on open ground: in a close line at the front of its zone, or about what it guards.
func (d deployer) post() hex.Coord {
	s, z := d.f.scenario(), d.zone()
	side := d.p.side()
	if d.p.unit.Ambusher {
		sites := s.ambushSites(side)
		return sites[slices.Index(d.f.Pieces, d.p)%len(sites)]
	}
	for _, a := range slices.Concat(d.f.pressing(side), d.f.pressing(side.Opponent())) {
		if len(a.sites) > 0 && s.awaits(side) {
			return a.sites[slices.Index(d.f.Pieces, d.p)%len(a.sites)]
		}
	}
	depth := z.far
	switch {
	case d.p.hasArtillery():
		depth = z.near
	case s.outlasts(side), s.travels(side.Opponent()) && s.awaits(side):
		depth = min(z.far, z.near+s.house(deploymentDepth)) // a defender's zone is deep, and it gains by the attacker's long approach
	}
	units := d.f.b.UnitsOf(d.p.side())
	const flank = 3 // empty places at each end of the line
	return s.along(z.edge, depth, flank+slices.Index(units, d.p.unit), len(units)+2*flank-1)
}

// facing is toward the enemy's side of the map or, for an attacker that is chased, the way out.
func (d deployer) facing() hex.Facing { return d.zone().edge.Inward() }

// bestPlace is firm ground near the unit's post, with cover or height if there is any.
func (d deployer) bestPlace() (hex.Position, bool) {
	if d.p.hidden() {
		return hex.Position{At: hexOf(d.p.unit.Hidden), Facing: d.facing()}, true
	}
	z, post := d.zone(), d.post()
	guard := d.f.guard(d.p.side())
	guards := guard == d.p
	hurries := d.f.scenario().travels(d.p.side())
	places := d.f.rank(func(at hex.Coord, t hex.Terrain) (float64, bool) {
		score := -float64(at.Distance(post))
		if !guards && !hurries {
			score += 0.6*float64(t.Screen()) + 0.2*float64(t.Level)
		}
		firm := t.Depth == 0 && !t.Fire && (d.p.troops() || !t.Built())
		reserved := guard != nil && !guards && at == post
		return score, z.has(at) && firm && !reserved && d.p.motive().Suits(t) && roomAmong(d.p, d.taken[at]) == hex.Free
	})
	if len(places) == 0 {
		return hex.Position{}, false
	}
	return hex.Position{At: places[0], Facing: d.facing()}, true
}

// bestGun is the field gun that hits hardest, of those that the platoon can serve.
func (d deployer) bestGun() (best Tow, found bool) {
	if !d.p.platoon() {
		return best, false
	}
	worth := 0
	for _, w := range unit.Weapons() {
		if _, err := d.checkTow(Tow{Gun: w.Name}); err == nil && w.Salvo()*w.Long > worth {
			best, worth = Tow{Gun: w.Name}, w.Salvo()*w.Long
		}
	}
	return best, worth > 0
}

// rank lists the hexes that will do, the highest score first.
func (f *field) rank(score func(hex.Coord, hex.Terrain) (float64, bool)) (hexes []hex.Coord) {
	scores := map[hex.Coord]float64{}
	for at := range f.Board.All() {
		if value, ok := score(at, f.Board.At(at)); ok {
			scores[at] = value
			hexes = append(hexes, at)
		}
	}
	slices.SortStableFunc(hexes, func(a, b hex.Coord) int { return cmp.Compare(scores[b], scores[a]) })
	return hexes
}

// Sites implements battle.Autoplayer.
func (g *Game) Sites(view *battle.Battle, side regiment.Role, use regiment.Ability, u *battle.Unit) (places []battle.Place) {
	f := g.field(view)
	var hexes []hex.Coord
	switch {
	case use == regiment.Hidden:
		hexes = f.hidingPlaces(f.piece(u.Tag))
	case use != regiment.PrePlots || f.hasArtillery(side):
		hexes = f.markPlaces(side, use)
	}
	for _, at := range hexes {
		places = append(places, battle.Place(at.String()))
	}
	return places
}

// hidingPlaces are near the unit's post. A unit that has somewhere to get to, or an objective to stand on, does not hide.
func (f *field) hidingPlaces(p *piece) []hex.Coord {
	s, side := f.scenario(), p.side()
	mustMove := s.awaits(side.Opponent()) || s.travels(side) || s.travels(side.Opponent()) && !s.awaits(side)
	if !p.unit.Ambusher && (mustMove || f.guard(side) == p) {
		return nil
	}
	post, own := f.deployer(p).post(), f.scenario().half(p.side())
	prize, _ := s.prize()
	return f.rank(func(at hex.Coord, t hex.Terrain) (float64, bool) {
		sheltered := p.troops() || !t.Open() && !t.Built()
		allowed := own.has(at) || s.mayAmbushFrom(p.unit, at)
		return float64(t.Screen() - at.Distance(post)), allowed && at != prize && sheltered && t.Depth == 0
	})
}

// markPlaces puts mines and pre-plots on the easy ground that the enemy must cross, and field works in the side's own line.
func (f *field) markPlaces(side regiment.Role, use regiment.Ability) []hex.Coord {
	s := f.scenario()
	own, theirs := s.zone(side), s.zone(side.Opponent())
	aim := s.along(theirs.edge, theirs.far+s.house(deploymentDepth), 1, 2)
	if use == regiment.FieldWorks {
		aim = s.along(own.edge, min(own.far, s.house(deploymentDepth)), 1, 2)
	}
	prize, _ := s.prize()
	return f.rank(func(at hex.Coord, t hex.Terrain) (float64, bool) {
		score := -float64(at.Distance(aim))
		if t.Road != 0 && use != regiment.FieldWorks {
			score += 2
		}
		return score, at != prize && t.Depth == 0 && !t.Built() && (use == regiment.FieldWorks || !own.has(at))
	})
}
