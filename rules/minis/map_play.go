package minis

import (
	"cmp"
	"slices"

	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/table"
	"adjutant/rules/turn"
)

const (
	// MarkRadius is the reach of a minefield or a field work.
	MarkRadius = 2 * inch
	// stumbleRange is how near an enemy must stop to find a hidden unit.
	stumbleRange = hexWidth
)

// goOrders gives the latest order to go of each unit.
func goOrders(orders []turn.Order) map[turn.Tag]Go {
	told := map[turn.Tag]Go{}
	for o, order := range battle.Each[Go](orders) {
		told[o.Unit] = order
	}
	return told
}

// deployAll places the units that were told where to start, then the others, and last those that start aboard a carrier.
func (s *play) deployAll(orders []turn.Order) {
	told := goOrders(orders)
	rank := func(p *piece) int {
		switch order := told[p.tag()]; {
		case order.Mount != "":
			return 2
		case order.To == nil && p.unit.Hidden == "":
			return 1
		}
		return 0
	}
	pieces := s.inPlay(func(*piece) bool { return true })
	slices.SortStableFunc(pieces, func(a, b *piece) int { return rank(a) - rank(b) })
	for _, p := range pieces {
		planned, err := s.deploy(p, told[p.tag()])
		if err != nil {
			planned, _ = s.deploy(p, Go{Dig: told[p.tag()].Dig}) // with no place asked for, one is always found
		}
		planned.fill()
		s.move(planned)
		s.manWorks(p)
	}
}

// goAll moves a step's units one after another: squads that mount, then 'Mechs and vehicles, and then the other squads,
// so that a squad gets off where its carrier stops. A broken squad runs whatever it was told.
func (s *play) goAll(step battle.Step, orders []turn.Order) {
	told := goOrders(orders)
	rank := func(p *piece) int {
		switch {
		case told[p.tag()].Mount != "":
			return 0
		case p.Squad == nil:
			return 1
		}
		return 2
	}
	pieces := s.inPlay(func(p *piece) bool {
		return slices.Contains(step.Units, p.tag()) || told[p.tag()] != Go{}
	})
	slices.SortStableFunc(pieces, func(a, b *piece) int { return rank(a) - rank(b) })
	for _, p := range pieces {
		if p.unit.State != battle.InPlay || p.Destroyed() {
			continue
		}
		if p.On == nil { // the gamemaster has brought it into play by hand
			s.enter(p, "")
		}
		planned, err := s.trek(p, told[p.tag()], orders)
		if err != nil {
			s.say(p, Stayed{Unit: p.Tag, Why: barOf(err)})
			planned = s.trekker(p, nil).stay()
		}
		planned.fill()
		s.move(planned)
		if p.On == planned.on {
			s.afterMove(p, planned)
		}
	}
}

func (s *play) afterMove(p *piece, m *stride) {
	if m.moves() {
		s.crossMines(p)
		s.manWorks(p)
		for _, hidden := range s.placed(func(other *piece) bool { return other.unit.Side != p.unit.Side && other.unit.Hidden != "" }) {
			if slices.ContainsFunc(hidden.spots(), func(at table.Point) bool { return at.Within(stumbleRange, p.at()) }) {
				s.reveal(hidden)
			}
		}
	}
	if p.Destroyed() {
		return
	}
	if m.exits {
		s.leave(p)
	} else if trip := p.unit.Trip; trip != nil && p.Aboard == "" && len(s.passengers(p)) == 0 {
		if exit, err := s.Layout.Find(string(trip.Exit)); err == nil && exit.Within(hexWidth, p.at()) {
			s.tell()
			s.b.Trips().Depart(p.unit, s.report)
		}
	}
}

// manWorks digs in a squad that stops at one of its side's field works.
func (s *play) manWorks(p *piece) {
	for _, place := range s.b.Side(p.unit.Side).Places(regiment.FieldWorks) {
		at, err := s.Layout.Find(string(place))
		if err == nil && p.Squad != nil && p.Aboard == "" && p.DugIn == "" && at.Within(MarkRadius, p.at()) {
			p.DugIn = p.Faces
			s.say(p, Entrenched{Unit: p.Tag, Facing: p.DugIn})
		}
	}
}

// crossMines rolls for each of the enemy's minefields that a move has entered.
func (s *play) crossMines(p *piece) {
	trail, enemy := p.On.Trail, p.unit.Side.Opponent()
	if len(trail) < 2 || p.flies() {
		return
	}
	for i, mark := range s.b.Side(enemy).Marks {
		at, err := s.Layout.Find(string(mark.Place))
		if err != nil || mark.Kind != regiment.Minefields || at.Within(MarkRadius, trail[0]) || !p.On.passes(at) || p.Destroyed() {
			continue
		}
		open := s.Dice
		s.Dice = open.For("%s", mark.Place)
		if !mark.Known {
			s.Dice = s.Dice.SeenBy(s.b.Audience(enemy))
		}
		wentOff := s.TripsMine(&p.Fighter)
		s.Dice = open
		if wentOff {
			s.b.Side(enemy).Marks[i].Known = true
			s.say(p, MinesFound{Unit: p.Tag, At: mark.Place})
			s.mine(p)
		}
	}
}

// passes reports whether the latest move came within a mark's reach. A jump does so only where it lands.
func (f *footing) passes(mark table.Point) bool {
	for i := 1; i < len(f.Trail) && !f.Jumped; i++ {
		if mark.Within(MarkRadius, mark.Nearest(f.Trail[i-1], f.Trail[i])) {
			return true
		}
	}
	return mark.Within(MarkRadius, f.At)
}

// mine applies a minefield's damage. Unarmored infantry loses a figure for each group of it.
func (s *play) mine(p *piece) {
	harm := combat.StandardMinefield()
	if !p.unarmored() {
		s.Damage(&p.Fighter, harm)
		s.balance(p)
		return
	}
	var fallen []int
	for range min(harm.Points/harm.Group, p.Squad.Strength()) {
		fallen = append(fallen, dice.Pick(s.Dice.For("%s/mines", p.Tag), "which figure of "+p.Tag, p.Squad.standing()))
		s.fell(p, fallen[len(fallen)-1])
	}
	s.mourn(p, FiguresLost{Figures: fallen, Cause: combat.ByMines})
}

// imperil has each figure of a squad roll to get clear of a collapse or a wreck. A suit that fails takes a group of damage.
func (s *play) imperil(p *piece, cause combat.Cause) {
	const suitDamage = 5
	var fallen []int
	for _, i := range s.failToGetClear(p, p.Squad.standing(), cause) {
		if p.unarmored() {
			fallen = append(fallen, i)
		} else {
			s.Damage(&p.Fighter, combat.Harm{Cause: cause, Points: suitDamage, At: p.Design.Sections[i].Location})
		}
	}
	s.fell(p, fallen...)
	s.mourn(p, FiguresLost{Figures: fallen, Cause: cause})
	p.countSuits()
}

// failToGetClear rolls for some of a squad's figures, and gives those that fail.
func (s *play) failToGetClear(p *piece, figures []int, cause combat.Cause) (failed []int) {
	if len(figures) == 0 {
		return nil
	}
	number := s.house(escapeRoll)
	faces := s.Dice.For("%s/%s", p.Tag, cause).Roll(len(figures), 6, p.Tag+" getting clear").Faces
	s.say(p, EscapeRolled{Unit: p.Tag, Number: number, Faces: faces})
	for n, i := range figures {
		if faces[n] < number {
			failed = append(failed, i)
		}
	}
	return failed
}

// raze turns a building on the map to rubble. A 'Mech or vehicle inside takes a tenth of the usual CF for each floor,
// and one on the roof falls.
func (s *play) raze(b *Building, inside []*piece) {
	site := s.site(b.Name)
	s.Layout = s.Layout.Rubbled(func(f table.Feature) bool { return f.Kind == table.Building && f.Name == b.Name })
	for _, p := range inside {
		onRoof := p.Floor >= site.Floors
		p.position = s.positionAt(p, p.On, 0)
		switch {
		case p.Destroyed():
		case p.Squad != nil:
			s.imperil(p, combat.ByCollapse)
		case onRoof:
			s.spin(p, s.Fall(&p.Fighter, cmp.Or(int(site.Height/hexWidth), 1)))
		default:
			s.Damage(&p.Fighter, combat.Harm{Cause: combat.ByCollapse, Points: (b.Class.usualCF()*site.Floors + 9) / 10, Group: 5})
			s.balance(p)
		}
	}
}
