package minis

import (
	"fmt"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
)

// mount takes a squad to its carrier and aboard, or as near as it gets.
func (k *trekker) mount(order Go) (*stride, error) {
	p, carrier := k.p, k.piece(order.Mount)
	if p.Aboard != "" {
		return nil, rules.Refuse("%s is aboard %s already. Give it a place to get off at.", p.Tag, p.Aboard)
	}
	if err := k.checkBerth(p, carrier, order.Mount); err != nil {
		return nil, err
	}
	if err := k.checkCarrier(carrier, carrier.Now.Transfers+1); err != nil {
		return nil, err
	}
	beside := Go{To: new(carrier.at().Toward(p.at(), min(p.at().To(carrier.at()), machineBase+figureBase+inch/10)))}
	c, err := k.best(beside)
	if err != nil {
		return nil, err
	}
	if !k.arrives(c, beside) || c.cost+riderCost > c.allowance {
		s := k.strideOf(c, beside)
		s.short = fmt.Sprintf("It cannot also pay the %s that mounting costs, so it gets no farther this turn.", riderCost)
		return s, nil
	}
	s := &stride{scene: k.scene, p: p, mode: c.mode, cost: c.cost + riderCost, allowance: c.allowance, travelled: c.travelled().Tenths()}
	s.order.Path = Path{{Verb: mount, Name: carrier.Tag}}
	s.on = &footing{At: carrier.at(), Heading: carrier.On.Heading}
	s.end = position{Spread: p.Spread, Aboard: carrier.tag()}
	return s, nil
}

// checkBerth refuses a carrier that is not there, or has no room for a squad.
func (t *scene) checkBerth(rider, carrier *piece, named turn.Tag) error {
	if carrier == nil || carrier.unit.Side != rider.unit.Side || carrier.unit.State != battle.InPlay {
		return Bar{Rule: barNoCarrier, Other: rules.Excerpt(string(named), 40)}
	}
	berths := t.berths(carrier, rider.Squad)
	if berths == 0 {
		return refuseCarrier(carrier, rider)
	}
	if len(t.passengers(carrier)) >= berths {
		return Bar{Rule: barNoRoom, Other: carrier.Tag, Count: berths}
	}
	return nil
}

// carryRiders keeps the squads aboard a carrier at its place.
func (t *scene) carryRiders(carrier *piece) {
	for _, rider := range t.passengers(carrier) {
		s := &stride{scene: t, p: rider, end: rider.position, on: &footing{At: carrier.at(), Heading: carrier.On.Heading}}
		s.fill()
		rider.On = s.on
	}
}
