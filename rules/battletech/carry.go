package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/turn"
)

// berth is how troops are carried. They have no hex of their own meanwhile, so nothing on the map can reach them.
type berth string

const (
	riding   berth = "riding"
	inBay    berth = "bay"
	swarming berth = "swarming"
)

// Load has a unit take troops aboard: at set-up, or as the first thing in its move.
type Load struct {
	Troops turn.Tag `json:"troops"`
}

// Kind implements battle.Instruction.
func (Load) Kind() turn.Kind { return "load" }

func (l Load) String() string { return "load " + string(l.Troops) }

// Unload sets troops down where the unit's move ends. With none named, all get off that can.
type Unload struct {
	Troops turn.Tag `json:"troops,omitempty"`
}

// Kind implements battle.Instruction.
func (Unload) Kind() turn.Kind { return "unload" }

func (u Unload) String() string {
	if u.Troops == "" {
		return "unload"
	}
	return "unload " + string(u.Troops)
}

// link tells each unit's fighter whom it carries.
func (f *field) link() {
	for _, p := range f.Pieces {
		p.Bear(combat.Burden{Known: true})
	}
	for _, p := range f.Pieces {
		if p.Aboard == "" || !p.unit.Fighting() {
			continue
		}
		carrier := f.piece(p.Aboard)
		burden := carrier.Burden()
		switch p.Berth {
		case riding:
			burden.Riders = &p.Fighter
		case swarming:
			burden.Swarmers = &p.Fighter
		default:
			burden.Bay = append(burden.Bay, &p.Fighter)
		}
		carrier.Bear(burden)
	}
}

func (p *piece) passenger() bool { return p.Aboard != "" && p.Berth != swarming }

// passengers lists the friendly troops on a unit or in it.
func (f *field) passengers(carrier *piece) (found []*piece) {
	for _, p := range f.Pieces {
		if p.Aboard == carrier.tag() && p.passenger() && p.unit.Fighting() {
			found = append(found, p)
		}
	}
	return found
}

// whereabouts is a unit's hex, or that of whatever carries it.
func (f *field) whereabouts(p *piece) hex.Coord {
	if p.Aboard != "" {
		return f.piece(p.Aboard).At
	}
	return p.At
}

// porter works out whom one unit can carry.
type porter struct {
	f *field
	p *piece
}

func (f *field) porter(p *piece) porter { return porter{f, p} }

func troopOrder(o *turn.Order) bool {
	blow, _ := battle.Read[Physical](*o)
	return carrierKind(o.Kind) || o.Kind == Cling{}.Kind() || blow.Blow == combat.BrushOff
}

func (pt porter) check(phase battle.PhaseName, o *turn.Order) ([]string, error) {
	load, loads := battle.Read[Load](*o)
	unload, unloads := battle.Read[Unload](*o)
	switch {
	case pt.p.Berth == swarming:
		return pt.f.checkCling(pt.p, o)
	case o.Kind == ShakeOff{}.Kind(), o.Kind == Physical{}.Kind():
		return pt.f.checkShakeOff(pt.p, phase, o)
	case loads && !firing(phase):
		o.Slot = string(load.Troops)
		return pt.checkLoad(phase, load)
	case unloads && moving(phase):
		o.Slot = string(unload.Troops)
		return pt.checkUnload(unload)
	}
	return nil, rules.Refuse("Troops are loaded at set-up or when their carrier moves, and unloaded when it moves.")
}

// expected lists the troops that the unit has orders to load, but for one.
func (pt porter) expected(except turn.Tag) (troops []*piece) {
	for o, load := range battle.Each[Load](pt.f.sealed(pt.p.side())) {
		if o.Unit == pt.p.tag() && load.Troops != except {
			troops = append(troops, pt.f.piece(load.Troops))
		}
	}
	return troops
}

// berthFor finds room for troops beside those aboard and those expected: in the bay if they fit, and otherwise outside.
func (pt porter) berthFor(troops *piece, expected []*piece) (berth, error) {
	p := pt.p
	room, ridden := 2*p.Design.TroopSpace, p.Burden().Riders != nil
	for _, inside := range p.Burden().Bay {
		room -= inside.BayWeight()
	}
	for _, other := range expected {
		if other.BayWeight() <= room {
			room -= other.BayWeight()
		} else {
			ridden = true
		}
	}
	switch {
	case troops == nil || troops.side() != p.side() || !troops.troops() || p.troops():
		return "", rules.Refuse("Only a 'Mech or a vehicle can carry, and only its own side's infantry and battle armor.")
	case troops.BayWeight() <= room:
		return inBay, nil
	case troops.CanRide(&p.Fighter) && !ridden:
		return riding, nil
	case troops.CanRide(&p.Fighter):
		return "", rules.Refuse("%s can carry only one squad on its outside.", p.Tag)
	case p.Design.TroopSpace > 0:
		return "", rules.Refuse("%s needs %g tons of troop space, and %s has %g free.",
			troops.Tag, float64(troops.BayWeight())/2, p.Tag, float64(room)/2)
	}
	return "", rules.Refuse("%s has no troop bay. Only battle armor rides outside: "+
		"with hands on an Omni unit, or with magnetic clamps.", p.Tag)
}

// mayBoard refuses troops who are not where the unit can load them.
func (pt porter) mayBoard(troops *piece, orders []turn.Order) error {
	p := pt.p
	move, _ := last[Move](orders, troops)
	place, _ := last[Deploy](orders, p)
	switch setUp := pt.f.b.Turn == 0; {
	case troops.unit.State != battle.InPlay || troops.Aboard != "":
		return rules.Refuse("%s is not on the ground to be loaded.", troops.Tag)
	case setUp && (p.hidden() || troops.hidden() || place.Drop > 0 || place.Maps > 0):
		return rules.Refuse("Troops can begin aboard only if they and their carrier begin on the map, and neither hides.")
	case setUp:
	case p.flying() || troops.At != p.At || troops.Floor != p.Floor || troops.Under != p.Under:
		return rules.Refuse("%s must begin its move on the ground in the same hex as %s, and on the same level.", p.Tag, troops.Tag)
	case troops.Move.Mode != combat.Still || troops.Spent || len(move.Steps) > 0:
		return rules.Refuse("%s has moved this turn, or has orders to. Troops that are loaded do nothing else.", troops.Tag)
	case p.Prone || p.Stuck != "" || p.MP().Walk <= p.Loading:
		return rules.Refuse("%s must be upright, with 1 MP to spare, to load troops.", p.Tag)
	}
	return nil
}

func (pt porter) checkLoad(phase battle.PhaseName, load Load) ([]string, error) {
	p, troops, orders := pt.p, pt.f.piece(load.Troops), pt.f.sealed(pt.p.side())
	expected := pt.expected(load.Troops)
	where, err := pt.berthFor(troops, expected)
	if err != nil {
		return nil, err
	}
	if carrier, hailed := pt.f.hailedBy(troops); hailed && carrier != p.tag() {
		return nil, rules.Refuse("%s has orders to load %s already. %s takes them back.", carrier, troops.Tag, rules.CancelOrders)
	}
	laden := *p
	laden.Loading = len(expected)
	if err := pt.f.porter(&laden).mayBoard(troops, orders); err != nil {
		return nil, err
	}
	preview := []string{troops.Tag + " will be in the bay, where it cannot fire or be fired at."}
	if where == riding {
		preview[0] = troops.Tag + " will ride outside. It cannot fire, may take hits, and blocks the weapons where its troopers hang."
	}
	if phase == battle.SetUp {
		return preview, nil
	}
	move, moves := last[Move](orders, p)
	if !moves {
		return append(preview, "Loading costs 1 MP, and rules out a jump. Give its move as well."), nil
	}
	laden.Loading++
	if _, err := pt.f.driver(&laden).retrace(move); err != nil {
		return nil, rules.Refuse("Loading costs 1 MP and rules out a jump, so %s could not make its move. Change that first.", p.Tag)
	}
	return preview, nil
}

// hailedBy finds the unit that is to load some troops in this window.
func (f *field) hailedBy(troops *piece) (carrier turn.Tag, hailed bool) {
	for o, load := range battle.Each[Load](f.sealed(troops.side())) {
		if load.Troops == troops.tag() {
			return o.Unit, true
		}
	}
	carrier, hailed = f.hailed[troops.tag()]
	return carrier, hailed
}

// encumber takes from a mover what loading, or swerving to lose a swarm, costs it.
func (pt porter) encumber(m *hex.Mover) {
	if loads := max(pt.p.Loading, len(pt.expected(""))); loads > 0 {
		m.Walk, m.Run, m.Sprint, m.Jump = max(0, m.Walk-loads), max(0, m.Run-loads), max(0, m.Sprint-loads), 0
	}
	if _, ordered := sealedFor[ShakeOff](pt.f, pt.p); ordered || pt.p.Swerving {
		m.Run, m.Sprint, m.Jump = 0, 0, 0
	}
}

// mayAlight reports whether troops could get off their carrier in a position. Only those who can jump leave a VTOL in flight.
func (pt porter) mayAlight(troops *piece, at hex.Position) bool {
	others := append(pt.f.occupants(at.At, pt.p), pt.p)
	ground := pt.f.Board.At(at.At)
	return (at.Elevation == 0 || troops.Design.Jump > 0) && troops.motive().Suits(ground) &&
		(ground.Underfoot(at).Depth == 0 || troops.motive() == hex.Hover) && roomAmong(troops, others) == hex.Free
}

// leaving lists the passengers whom an order would set down. Those loaded this turn stay.
func (pt porter) leaving(unload Unload) []*piece {
	stays := func(q *piece) bool { return q.Spent || unload.Troops != "" && q.tag() != unload.Troops }
	return slices.DeleteFunc(pt.f.passengers(pt.p), stays)
}

func (pt porter) checkUnload(unload Unload) ([]string, error) {
	leaving := pt.leaving(unload)
	if len(leaving) == 0 {
		return nil, rules.Refuse("%s has no such troops aboard. Give the tag of the unit that carries them, with unit:.", pt.p.Tag)
	}
	move, moves := sealedFor[Move](pt.f, pt.p)
	end := pt.p.position()
	preview := []string{"They get off where its move ends, and do nothing more this turn. Give its move as well."}
	if moves && len(move.Steps) > 0 {
		end = move.To
		preview[0] = fmt.Sprintf("They get off in %s, and do nothing more this turn.", end.At)
	}
	if !pt.mayAlight(leaving[0], end) {
		preview = append(preview, fmt.Sprintf("%s could not get off in %s, and would stay aboard.", leaving[0].Tag, end.At))
	}
	return preview, nil
}

func (pt porter) listChoices(list *choiceList, phase battle.PhaseName) {
	orders := []battle.Instruction{Unload{}}
	for _, troops := range pt.f.Pieces {
		if troops.side() == pt.p.side() && troops.troops() {
			orders = append(orders, Load{Troops: troops.tag()}, Unload{Troops: troops.tag()})
		}
	}
	for _, instruction := range orders {
		choice, o := battle.UnitChoice{Instruction: instruction}, battle.NewOrder(pt.p.tag(), instruction)
		if _, loads := instruction.(Load); loads && moving(phase) {
			choice.Costs = withCost(nil, movementPoints, 1)
		}
		if _, err := pt.check(phase, &o); err == nil {
			list.add(choice)
		}
	}
	if moving(phase) && pt.f.maySwerve(pt.p) == nil {
		roll := rollFor(shakingOff, pt.p.PilotingNumber(pt.p.Grip()))
		list.add(battle.UnitChoice{Instruction: ShakeOff{}, Rolls: []battle.Chance{roll}})
	}
}
