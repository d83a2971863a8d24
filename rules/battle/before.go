package battle

import (
	"slices"

	"adjutant/rules/dice"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
)

// Begin makes the rolls before battle and opens the set-up window.
func (b *Battle) Begin(m Moment) *Report {
	r := newReport(m)
	_ = b.SettlePace() // a pace that was asked for has been checked by now
	b.readGround()
	reportAbsentees(b, r)
	rollBeforeBattle(b, m, r)
	if director, ok := b.Field.ruleSet.(Director); ok {
		director.Cast(b)
	}
	b.open(Step{Phase: Phase{Name: SetUp, PerCommander: true, Optional: true}, Sides: Roles(), Last: true}, m)
	return r
}

func rollBeforeBattle(b *Battle, m Moment, r *Report) {
	for _, role := range Roles() {
		for i := range b.Side(role).Contingents {
			c := &b.Side(role).Contingents[i]
			roll := m.Dice.Tray().Roller(b.DiceLabel()).For("before battle/%s %d", role, i+1)
			before := c.Rolls
			c.Rolls = b.Situation().RollBeforeBattle(role, i, roll)
			keepAway(b, role, i, c.Rolls.Absent-before.Absent, roll.For("absent units"), r)
			for _, breakdown := range c.Rolls.Breakdowns[len(before.Breakdowns):] {
				breakDown(b, role, i, breakdown, roll.For("lance %d", breakdown.Lance), r)
			}
		}
	}
	r.logDice()
}

func keepAway(b *Battle, role regiment.Role, contingent, count int, roll dice.Roller, r *Report) {
	var absent []turn.Tag
	for range count {
		if present := where(b.contingentUnits(role, contingent), (*Unit).Fighting); len(present) > 0 {
			u := dice.Pick(roll, "which unit is unavailable", present)
			b.Remove(u, Unavailable, "")
			absent = append(absent, u.Tag)
		}
	}
	if len(absent) > 0 {
		slices.Sort(absent)
		r.Add(KeptAway{Units: absent})
	}
}

func breakDown(b *Battle, role regiment.Role, contingent int, breakdown regiment.Breakdown, roll dice.Roller, r *Report) {
	lance := lancesOf(b.contingentUnits(role, contingent))[breakdown.Lance-1]
	mechs := where(lance, func(u *Unit) bool { return u.Kind == regiment.Mech && u.Fighting() })
	if len(mechs) == 0 {
		r.Add(LanceSpared{First: lance[0].Tag})
		return
	}
	u := dice.Pick(roll, "which 'Mech breaks down", mechs)
	u.Breakdown = Breakdown{Part: breakdown.Part}
	if u.Sheet != nil {
		u.Breakdown = u.Sheet.BreakDown(breakdown.Part, roll)
	}
	r.Add(BrokeDown{Unit: u.Tag, Breakdown: u.Breakdown})
	if u.Sheet != nil && !u.Sheet.CanFight() {
		b.Remove(u, Unavailable, "")
		r.Add(Stranded{Unit: u.Tag})
	}
}

func lancesOf(units []*Unit) [][]*Unit {
	var lances [][]*Unit
	for _, u := range units {
		i := slices.IndexFunc(lances, func(lance []*Unit) bool { return lance[0].Force == u.Force && lance[0].Lance == u.Lance })
		if i < 0 {
			i = len(lances)
			lances = append(lances, nil)
		}
		lances[i] = append(lances[i], u)
	}
	return lances
}

func (p *play) finishSetUp(step Step, orders turn.Orders) {
	p.layAmbushes(orders)
	orders = append(orders, p.setUpBots(orders)...)
	for _, role := range Roles() {
		side := p.Side(role)
		for i := range side.Contingents {
			p.equip(role, i)
		}
		for i := range side.Marks {
			side.Marks[i].Known = side.Marks[i].Kind == regiment.FieldWorks
		}
		if works := side.Places(regiment.FieldWorks); len(works) > 0 {
			p.report.Add(FieldWorksBuilt{Side: side.Name, At: works})
		}
		step.Units = append(step.Units, Tags(p.InPlay(role))...)
	}
	p.resolve(step, orders)
}

// equip gives a regiment its Edge, and fills the choices that its side left open.
func (p *play) equip(role regiment.Role, contingent int) {
	s, units := p.Situation(), where(p.contingentUnits(role, contingent), (*Unit).Fighting)
	if len(units) == 0 {
		return
	}
	if s.Asks(role, contingent, regiment.CommandLost) && !slices.ContainsFunc(units, func(u *Unit) bool { return u.Command }) {
		units[0].Command = true
		p.report.AddFor(p.Audience(role), CommandUnitPicked{Unit: units[0].Ref()})
	}
	if !slices.ContainsFunc(units, func(u *Unit) bool { return u.Trained }) {
		infantry := where(units, func(u *Unit) bool { return u.Kind == regiment.Infantry })
		for _, u := range infantry[:min(len(infantry), s.Allowance(role, contingent, regiment.AntiMechTraining).Count)] {
			u.Trained = true
		}
	}
	if lucky := units[:min(len(units), s.Allowance(role, contingent, regiment.Edge).Count)]; len(lucky) > 0 {
		for _, u := range lucky {
			u.Edge++
		}
		p.report.Add(EdgeGiven{Units: Tags(lucky)})
	}
}
