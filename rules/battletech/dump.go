package battletech

import (
	"fmt"
	"slices"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// Dump declares that a unit will spend the next turn getting rid of ammunition. The book has that said in the End Phase,
// which has no window here, so it goes with any of this turn's orders.
type Dump struct {
	// Weapon is the one whose bins go. With none, all that could explode do.
	Weapon unit.WeaponName `json:"weapon,omitempty"`
	// Bins is how many go, the emptiest first, or 0 for all.
	Bins int `json:"bins,omitempty"`
}

// Kind implements battle.Instruction.
func (Dump) Kind() turn.Kind { return "dump" }

func (d Dump) String() string {
	what := "explosive"
	if d.Weapon != "" {
		what = string(d.Weapon)
	}
	if d.Bins > 0 {
		return fmt.Sprintf("dump %s of %s ammunition", rules.Count(d.Bins, "bin"), what)
	}
	return fmt.Sprintf("dump all %s ammunition", what)
}

func (d Dump) bins(p *piece) []int {
	bins := p.Dumpable(d.Weapon)
	if d.Bins > 0 {
		return bins[:min(d.Bins, len(bins))]
	}
	return bins
}

func (c crew) checkDump(dump Dump) ([]string, error) {
	p, rounds := c.p, 0
	bins := dump.bins(p)
	switch {
	case p.troops():
		return nil, rules.Refuse("Only 'Mechs and vehicles dump ammunition.")
	case len(bins) == 0:
		return nil, rules.Refuse("%s has no such ammunition left to dump.", p.Tag)
	case len(bins) < dump.Bins:
		return nil, rules.Refuse("%s has only %s of that ammunition.", p.Tag, rules.Count(len(bins), "bin"))
	}
	for _, bin := range bins {
		rounds += p.Damage.Ammo(p.Design, bin).Rounds
	}
	return []string{
		fmt.Sprintf("%s, with %s now, will be empty when the next turn ends.", rules.Count(len(bins), "bin"), rules.Count(rounds, "round")),
		"In that turn it cannot fire them, run or jump, and a hit on its back sets them off. Give its orders for this turn as well.",
	}, nil
}

func (c crew) listDumps(list *choiceList) {
	weapons := []unit.WeaponName{""}
	for _, bin := range c.p.Design.Bins {
		if !slices.Contains(weapons, bin.Weapon) {
			weapons = append(weapons, bin.Weapon)
		}
	}
	for _, weapon := range weapons {
		for bins := range len(c.p.Dumpable(weapon)) {
			list.add(battle.UnitChoice{Instruction: Dump{Weapon: weapon, Bins: bins}})
		}
	}
}

// chooseDumps gets rid of the ammunition for weapons that are gone, if the unit has no need to run and no enemy can get behind it.
func (c crew) chooseDumps() (orders []turn.Order) {
	const safeDistance = 7
	weapons := c.p.DeadWeight()
	if len(weapons) == 0 || c.p.Crippled() {
		return nil
	}
	if enemies := c.f.enemies(c.p); len(enemies) > 0 && c.p.At.Distance(enemies[0].At) < safeDistance {
		return nil
	}
	for _, weapon := range weapons {
		o := battle.NewOrder(c.p.tag(), Dump{Weapon: weapon})
		o.Slot = string(weapon)
		orders = append(orders, o)
	}
	return orders
}

func (s *play) declareDumps(orders []turn.Order) {
	for o, dump := range battle.Each[Dump](orders) {
		p := s.piece(o.Unit)
		others := slices.DeleteFunc(slices.Clone(p.DumpsNext), func(d Dump) bool { return d.Weapon == dump.Weapon })
		p.DumpsNext = append(others, dump)
	}
}

// dump ends the turn's dumping, and begins what has been declared for the next.
func (s *play) dump(p *piece) {
	if !p.unit.Fighting() {
		return
	}
	if rounds := p.FinishDump(); rounds > 0 {
		s.say(p, AmmoDumped{Unit: p.tag(), Rounds: rounds})
	}
	for _, dump := range p.DumpsNext {
		p.Dumping = append(p.Dumping, dump.bins(p)...)
	}
	if len(p.Dumping) > 0 {
		s.say(p, AmmoDumped{Unit: p.tag()})
	}
}
