package minis

import (
	"adjutant/rules"
	"adjutant/rules/campaign"
	"adjutant/rules/combat"
	"adjutant/rules/dice"
	"adjutant/rules/unit"
)

// Mark is the target of a roll made alone, for a game whose records the players keep.
type Mark struct {
	// Design is the kind of 'Mech, vehicle or suit. With none, it is a squad of Figures.
	Design  *unit.Design
	Figures int
	Flak    bool
	DugIn   bool
	Moved   Distance
	Jumped  bool
	// SameTerrain puts the firer in the target's building, woods or rubble.
	SameTerrain bool
	Line
}

func (m Mark) shot(from *piece) (*shot, error) {
	to := standIn("Target", m.Design)
	to.position = position{Cover: m.Cover, Spread: squadCoherency}
	switch {
	case m.Design == nil:
		to.Squad = &Squad{Figures: make([]Figure, m.Figures)}
		for i := range to.Squad.Figures {
			to.Squad.Figures[i] = Figure{Flak: m.Flak}
		}
		to.Design = to.Squad.design()
	case m.Design.Kind == unit.BattleArmor:
		to.Squad = &Squad{Troops: BattleArmor}
	case m.DugIn:
		return nil, rules.Refuse("Only infantry digs in.")
	}
	if m.DugIn {
		to.DugIn = asItStands
	}
	to.Move.Hexes = int(m.Moved / hexWidth)
	if m.Jumped {
		to.Move.Mode = combat.Jump
	}
	if m.SameTerrain {
		from.Cover = m.Cover
	}
	s := &shot{Line: m.Line, from: from, to: to}
	return s, s.check()
}

func alone(roll dice.Roller, settings campaign.Settings) *umpire {
	return &umpire{combat.Referee{Dice: roll, Settings: settings}}
}

func (u *umpire) facts() (facts []rules.Fact) {
	for _, e := range u.Take() {
		facts = append(facts, e.Fact)
	}
	return facts
}

// Shoot rolls a squad's fire. Against an armored target it also gives the Armor Damage.
func (m Mark) Shoot(squad *Squad, moved bool, roll dice.Roller, settings campaign.Settings) (_ []rules.Fact, damage int, _ error) {
	from := standIn("Squad", squad.design())
	from.Squad = squad
	from.Now.Moved = moved
	s, err := m.shot(from)
	if err != nil {
		return nil, 0, err
	}
	v, u := &volley{shot: s}, alone(roll, settings)
	v.aimArms(settings.House, new([]int))
	switch {
	case v.empty():
		return nil, 0, v.refusal()
	case s.to.unarmored():
		u.shootFigures(v)
	default:
		damage = u.shootArmor(v)
	}
	facts := u.facts()
	for _, held := range v.held {
		facts = append(facts, held)
	}
	return facts, damage, nil
}

// Situate puts a paper attack on an armored target in BattleTech's terms.
func (m Mark) Situate(p *combat.Paper) error {
	s, err := m.shot(standIn("", nil))
	if err != nil {
		return err
	}
	p.Target = m.Design
	p.TargetMove = s.to.Move
	p.Situation = s.situation()
	p.Situation.Cover = p.Situation.Cover && m.Design.Kind == unit.Mech
	p.Situation.Range, err = s.hexesFor(p.Weapon)
	return err
}

// Gun rolls a 'Mech's or vehicle's weapon against a squad of figures.
func (m Mark) Gun(p combat.Paper, roll dice.Roller, settings campaign.Settings) ([]rules.Fact, error) {
	attacker, err := p.Attacker()
	if err != nil {
		return nil, err
	}
	attacker.Tag = "Attacker"
	s, err := m.shot(&piece{Fighter: *attacker})
	if err != nil {
		return nil, err
	}
	a, err := s.aim(p.Shot, settings.RapidFire)
	if err != nil {
		return nil, err
	}
	u := alone(roll, settings)
	u.gunFigures(&volley{shot: s, attacks: []combat.Attack{a}})
	return u.facts(), nil
}

// Check rolls a morale check or a rally alone.
func (n Nerve) Check(rally bool, roll dice.Roller) []rules.Fact {
	u, p := alone(roll, campaign.Settings{}), standIn("Squad", nil)
	test := moraleTest
	if rally {
		test = rallyTest
		n.Broken = true
	}
	u.testNerve(p, n, test)
	return u.facts()
}

// Saves rolls the saves of that many armored figures hit by one weapon, and counts those lost.
func Saves(a Arm, hits int, roll dice.Roller) (facts []rules.Fact, lost int) {
	if !a.Flak {
		return []rules.Fact{NoSave{Arm: a.Name}}, hits
	}
	u, p := alone(roll, campaign.Settings{}), standIn("Target", nil)
	for i := range hits {
		if !u.save(roll, p, i) {
			lost++
		}
	}
	return u.facts(), lost
}
