package battletech

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// driver works out one unit's movement.
type driver struct {
	f *field
	p *piece
}

func (f *field) driver(p *piece) driver { return driver{f, p} }

// moveOption is a move that a unit can make.
type moveOption struct {
	hex.Path
	masc bool
	ram  *Physical
}

func (o moveOption) order() Move { return Move{Course: o.Course(), MASC: o.masc, Ramming: o.ram} }

// mover gives a unit's powers of movement on an empty map.
func (d driver) mover(masc bool) *hex.Mover {
	mp := d.p.MP()
	lame := func(l unit.Location) bool { return d.p.Design.IsLeg(l) && d.p.Damage.Lost(d.p.Design, l) }
	m := &hex.Mover{
		Board: d.f.Board, Motive: d.p.motive(), From: d.p.position(), Walk: mp.Walk, Run: mp.Run, Jump: mp.Jump,
		Grounded:   d.p.Prone && !d.p.CanStand(),
		SureFooted: d.p.Design.Motive == unit.Quad && !slices.ContainsFunc(unit.MechLocations(), lame),
		WoodsBonus: d.f.clauses.situation().WoodsMP(d.p.side(), d.f.b.ContingentOf(d.p.unit)).Total(),
		Murk:       d.p.Weather.FogMP(),
		Mined:      append(d.f.marks(d.p.side(), regiment.Minefields), d.f.marks(d.p.side().Opponent(), regiment.Minefields)...),
	}
	m.Tons, m.Platoon = d.p.Design.Tons, d.p.platoon()
	if masc {
		m.Run = max(m.Run, mp.MASC)
	}
	if d.f.clauses.may(d.p, regiment.Sprint) {
		m.Sprint = mp.Sprint
	}
	d.f.porter(d.p).encumber(m)
	if d.p.Stuck != "" {
		m.Walk, m.Run, m.Sprint = 0, 0, 0
	}
	if d.p.Stuck == fellIn {
		m.Jump = 0
	}
	return m
}

// planner is a mover among the other units. Friends count
// where their orders will leave them. A hopeful planner also expects those that
// have no order yet to get out of the way.
func (d driver) planner(masc, hopeful bool) *hex.Mover {
	bound := map[turn.Tag]hex.Coord{}
	for o, move := range battle.Each[Move](d.f.sealed(d.p.side())) {
		// The forecast in a standing intent is of the turn in which it was given.
		if move.Intent == nil || !o.IsDefault() {
			bound[o.Unit] = move.To.At
		}
	}
	crowd := map[hex.Coord][]*piece{}
	for _, other := range d.f.placed(func(other *piece) bool {
		return other != d.p && !other.Move.Dropping
	}) {
		at := other.At
		if to, ok := d.f.claimed[other.tag()]; ok {
			at = to
		} else if to, ok := bound[other.tag()]; ok {
			at = to
		} else if hopeful && other.side() == d.p.side() && slices.Contains(d.f.b.Step.Units, other.tag()) {
			continue
		}
		crowd[at] = append(crowd[at], other)
	}
	m := d.mover(masc)
	m.Mined = append(m.Mined, d.f.burning()...)
	room := hex.NewGrid(d.f.Board, hex.Free)
	for at, others := range crowd {
		room.Set(at, roomAmong(d.p, others))
	}
	m.Room = room.At
	m.Load = func(on hex.Position) int { return d.othersLoad(on, crowd[on.At]) }
	m.Leaky = len(d.p.Leaky()) > 0
	return m
}

// othersLoad is the tons that other units put on a floor or deck now, or else those of the units bound for its hex.
func (d driver) othersLoad(on hex.Position, bound []*piece) int {
	tons := 0
	for _, other := range bound {
		if other.At != on.At && other.Design.Kind != unit.VTOL {
			tons += other.Design.Tons
		}
	}
	return max(tons, d.f.load(on, d.f.occupants(on.At, d.p)))
}

func (d driver) checkMovement(o *turn.Order) ([]string, error) {
	if _, ok := battle.Read[Unjam](*o); ok {
		return []string{"It may walk this turn, and will not fire."}, d.checkUnjam()
	}
	if _, ok := battle.Read[UnjamNext](*o); ok {
		return nil, refuseEarlyUnjamNext()
	}
	intended, err := d.intended(*o)
	if err != nil {
		return nil, rules.Refuse("%s: %s", d.p.Tag, err)
	}
	if intended.Intent != nil {
		return d.checkIntent(o, intended)
	}
	var move moveOption
	if typed, ok := battle.Read[TypedMove](*o); ok {
		move, err = d.readPath(typed)
	} else if order, ok := battle.Read[Move](*o); ok {
		move, err = d.replan(order)
	} else if blow, ok := battle.Read[Physical](*o); ok && blow.ramming() {
		move, err = d.runUp(blow)
	} else {
		return nil, rules.Refuse("This window is for movement, with %s. Attacks are ordered once the turn has begun.", rules.Move)
	}
	if err != nil {
		return nil, rules.Refuse("%s: %s", d.p.Tag, err)
	}
	if _, unjamming := sealedFor[Unjam](d.f, d.p); unjamming && !atMostWalking(move.Mode) {
		return nil, rules.Refuse("%s is clearing a jam, so it must stand still or walk. %s takes that back.", d.p.Tag, rules.CancelOrders)
	}
	if err := d.retreat().check(move.End()); err != nil {
		return nil, err
	}
	rewrite(o, move.order())
	return append(d.preview(move), d.shakePreview(move)...), nil
}

func (d driver) checkUnjam() error {
	if move, _ := sealedFor[Move](d.f, d.p); !atMostWalking(move.Mode) {
		return rules.Refuse("To clear a jam, %s must stand still or walk. Change its move first.", d.p.Tag)
	}
	if err := d.p.CanUnjam(d.f.b.Settings.RapidFire); err != nil {
		return err
	}
	return d.f.mustDeclareInTime(d.p)
}

func atMostWalking(mode hex.Mode) bool { return mode == hex.Still || mode == hex.Walk }

// plan finds the path for a route. It uses MASC only if the route allows that and needs it.
func (d driver) plan(route hex.Route) (moveOption, error) {
	switch {
	case route.MASC && d.p.MP().MASC == 0:
		return moveOption{}, rules.Refuse("It has no MASC or supercharger that it can use.")
	case route.Mode == hex.Sprint && !d.f.clauses.may(d.p, regiment.Sprint):
		return moveOption{}, rules.Refuse("Only a regiment with that ability may sprint. It can run.")
	}
	path, err := d.planner(false, true).Plan(route)
	if err != nil && d.p.Stuck != "" && route.Mode != hex.Jump {
		return moveOption{}, rules.Refuse("It is stuck fast, and rolls to get free at the end of each turn.")
	}
	if err == nil || !route.MASC {
		return moveOption{Path: path}, err
	}
	path, err = d.planner(true, true).Plan(route)
	return moveOption{Path: path, masc: true}, err
}

// replan checks a move that is given as steps, such as a choice that was listed some time ago.
func (d driver) replan(order Move) (moveOption, error) {
	route := order.Route()
	route.MASC = order.MASC
	move, err := d.plan(route)
	if err != nil || order.Ramming == nil {
		return move, err
	}
	move.ram = order.Ramming
	_, err = d.ramStrikes(move)
	return move, err
}

// retrace gives the path of a sealed order, whoever may now be in the way.
func (d driver) retrace(move Move) (hex.Path, error) { return d.mover(move.MASC).Plan(move.Route()) }

// runUp finds the move that ends beside a target with the most weight behind it and the fewest rolls.
func (d driver) runUp(ram Physical) (moveOption, error) {
	target, err := d.f.target(d.p, ram.Target)
	if err != nil {
		return moveOption{}, err
	}
	modes := []hex.Mode{hex.Walk, hex.Run}
	if ram.Blow == combat.DeathFromAbove {
		modes = []hex.Mode{hex.Jump}
	}
	weight := func(o *hex.Option) int { return o.End.Hexes - 3*o.Rolls }
	m := d.planner(false, true)
	var best *hex.Option
	for option := range moveOptions(m, modes, func(at hex.Coord) hex.Facing { return at.Toward(target.At) }) {
		end := option.End
		if end.At.Next(end.Facing) == target.At && momentum(m, option.Mode, end) && (best == nil || weight(&option) > weight(best)) {
			best = new(option)
		}
	}
	if best == nil {
		return moveOption{}, rules.Refuse("It has no way to reach %s for a %s this turn.", target.Tag, ram.Blow)
	}
	move := moveOption{Path: best.Path(), ram: &ram}
	_, err = d.ramStrikes(move)
	return move, err
}

// ramStrikes works out the charge or death from above that a move leads to, if the target stays where it is.
func (d driver) ramStrikes(move moveOption) ([]combat.Strike, error) {
	return d.f.brawler(d.after(move)).strikes(*move.ram)
}

// momentum reports whether a move that ends in a step could carry on into one more hex.
func momentum(m *hex.Mover, mode hex.Mode, end hex.Step) bool {
	switch mode {
	case hex.Walk:
		return end.Onward() && end.MP < m.Walk
	case hex.Run:
		return end.Onward() && end.MP < m.Run
	default:
		return mode == hex.Jump && end.MP < m.Jump
	}
}
