package battletech

import (
	"fmt"
	"math"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/hex"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// LatestDrop is the last turn in which a unit may drop.
const LatestDrop = 5

// deployer checks how one unit is to begin the battle.
type deployer struct {
	f *field
	p *piece
	// taken holds the hexes that the side's other units are to begin in.
	taken map[hex.Coord][]*piece
}

func (f *field) deployer(p *piece) deployer {
	orders := f.sealed(p.side())
	taken := map[hex.Coord][]*piece{}
	for _, other := range f.Pieces {
		if other == p || other.side() != p.side() {
			continue
		}
		order, _ := last[Deploy](orders, other)
		switch {
		case other.hidden():
			at := hexOf(other.unit.Hidden)
			taken[at] = append(taken[at], other)
		case order.Drop == 0:
			taken[order.To.At] = append(taken[order.To.At], other)
		}
	}
	return deployer{f, p, taken}
}

func (d deployer) zone() zone { return d.f.scenario().zone(d.p.side()) }

func (d deployer) checkSetUp(o *turn.Order) ([]string, error) {
	if tow, ok := battle.Read[Tow](*o); ok {
		return d.checkTow(tow)
	}
	if err := d.readPlace(o); err != nil {
		return nil, err
	}
	order, ok := battle.Read[Deploy](*o)
	if !ok {
		return nil, rules.Refuse("The battle is still being set up. Place %s with %s, in %s.", d.p.Tag, rules.Deploy, d.zone())
	}
	o.Secret = order.Drop > 0
	return d.checkDeploy(order)
}

func (d deployer) checkDeploy(order Deploy) ([]string, error) {
	p := d.p
	at := order.To.At
	t := d.f.Board.At(at)
	switch {
	case p.hidden() && (order.Maps > 0 || order.Drop > 0):
		return nil, rules.Refuse("%s is to start hidden. Take that back first, with %s.", p.Tag, rules.CancelOrders)
	case order.Maps > 0:
		return d.checkOffBoard(order)
	case !d.f.Board.Has(at):
		return nil, d.f.Board.MustHave(at)
	case !p.motive().Suits(t):
		return nil, rules.Refuse("%s cannot stand in %s, which is %s.", p.Tag, at, t)
	case order.Drop > 0:
		return d.checkDrop(order)
	case p.hidden() && hexOf(p.unit.Hidden) != at:
		return nil, rules.Refuse("%s is hidden in %s. Give that hex to set its facing, or move it with %s.",
			p.Tag, p.unit.Hidden, rules.HideUnit)
	case !p.hidden() && !d.zone().has(at):
		return nil, rules.Refuse("%s deploys in %s, and %s is outside them.", d.f.b.Side(p.side()).Name, d.zone(), at)
	}
	return []string{fmt.Sprintf("%s is %s.", at, t)}, d.mustHaveRoomAtStart(at)
}

// mustHaveRoomAtStart refuses a hex that the side's other set-up orders have filled.
func (d deployer) mustHaveRoomAtStart(at hex.Coord) error {
	if others := d.taken[at]; roomAmong(d.p, others) != hex.Free {
		return rules.Refuse("%s is already placed in %s. A hex holds one 'Mech, and two units of a side.", others[0].Tag, at)
	}
	return nil
}

func (d deployer) landingNumber() rules.Modifiers {
	return d.p.LandingNumber(d.f.clauses.skillAt(d.p, regiment.Drop))
}

func (d deployer) checkDrop(order Deploy) ([]string, error) {
	switch {
	case !d.p.mech() && d.p.Design.Kind != unit.BattleArmor && d.p.Design.Motive != unit.Jumping:
		return nil, rules.Refuse("Only 'Mechs, battle armor and jump infantry can drop.")
	case order.Low && d.p.mech() && !d.f.clauses.may(d.p, regiment.LowDrop):
		return nil, rules.Refuse("The 'Mechs of %s cannot drop from low altitude. Leave low: out.", d.f.b.Side(d.p.side()).Name)
	}
	preview := []string{fmt.Sprintf("Landing roll: %s.", chance(d.landingNumber()))}
	if !order.Low {
		preview = append(preview, "It is in the air for that turn: it can be shot at, at +3, and can do nothing.")
	}
	return preview, nil
}

func (d deployer) checkOffBoard(order Deploy) ([]string, error) {
	guns := d.p.ReadyGuns(true)
	if len(guns) == 0 {
		return nil, rules.Refuse("Only a unit with artillery can stand off the map, and %s has none.", d.p.Tag)
	}
	if w := guns[0].Weapon; order.Maps >= w.Maps {
		return nil, rules.Refuse("The %s reaches %d maps, so it can stand at most %d behind the edge.", w.Name, w.Maps, w.Maps-1)
	}
	flight := combat.Flight(order.Maps*combat.MapLength + 1)
	return []string{fmt.Sprintf("Its shells take about %s to arrive.", rules.Count(flight, "turn"))}, nil
}

func (d deployer) checkTow(tow Tow) ([]string, error) {
	w := tow.Gun.Weapon()
	switch {
	case !d.p.platoon() || !d.f.clauses.may(d.p, regiment.FieldGuns):
		return nil, rules.Refuse("Only the platoons of a regiment with field guns can be given one. "+
			"A platoon that has its own fires it with %s.", rules.Fire)
	case len(d.p.Design.Weapons) > 1:
		return nil, rules.Refuse("%s already has a field gun.", d.p.Tag)
	case w == nil || w.Advanced || w.Family != unit.Autocannon && w.Family != unit.LBX && w.Family != unit.Ultra && w.Family != unit.Rotary:
		return nil, rules.Refuse("A field gun is an autocannon, such as an AC/5.")
	case int(math.Ceil(w.Tons)) > d.p.Troopers():
		return nil, rules.Refuse("The %s needs a trooper for each of its %g tons, and %s has %d.",
			w.Name, w.Tons, d.p.Tag, d.p.Troopers())
	}
	return []string{fmt.Sprintf("It has %s, and fires in any turn that the platoon does not move.", rules.Count(w.Shots, "round"))}, nil
}
