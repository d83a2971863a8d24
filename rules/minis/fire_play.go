package minis

import (
	"slices"

	"adjutant/rules/combat"
	"adjutant/rules/turn"
)

// fireAll resolves a window's fire. It is simultaneous: every number and every die is counted before any is rolled.
func (s *play) fireAll(orders []turn.Order) {
	var volleys []*volley
	var replying, striking []*piece
	var blows []Fire
	for _, p := range s.inPlay(func(*piece) bool { return true }) {
		fires := firesOf(p, orders)
		p.Unjamming = slices.ContainsFunc(fires, func(f Fire) bool { return f.Unjam })
		if slices.ContainsFunc(fires, func(f Fire) bool { return f.Return }) {
			replying = append(replying, p)
		}
		if blow := blowOf(fires); blow.Blow != "" {
			striking, blows = append(striking, p), append(blows, blow)
		}
		for _, v := range s.volleys(p, fires) {
			volleys = append(volleys, v)
			if v.empty() && (v.shot == nil || v.blow == "") {
				s.say(p, NoShot{Unit: p.Tag, Target: v.order.Target, Held: v.held})
			}
		}
	}
	volleys = slices.DeleteFunc(volleys, (*volley).empty)
	// A hidden unit is revealed before anyone can shoot back at it.
	for _, v := range volleys {
		s.reveal(v.from)
	}
	declared := slices.Clone(volleys)
	for _, p := range replying {
		for _, v := range s.reply(p, declared) {
			v.order.Return = true
			volleys = append(volleys, v)
		}
	}
	for _, v := range volleys {
		s.declare(v)
	}
	shells := s.fireShells(orders)
	s.shootAll(volleys)
	for _, p := range s.Pieces {
		s.Unjam(&p.Fighter)
		s.balance(p)
	}
	for _, shell := range shells {
		s.land(shell)
	}
	s.strikeAll(striking, blows)
	for _, p := range s.Pieces {
		s.balance(p)
	}
}

// declare reports an order's measurements, and notes what firing gives away.
func (s *play) declare(v *volley) {
	from, to := v.from, v.to
	s.reveal(from)
	aim := TookAim{Unit: from.Tag, Target: to.Tag, Line: v.Line, Return: v.order.Return}
	if s.OnMap() {
		s.detail(from, aim) // nobody has to check what the bot has measured
	} else {
		s.say(from, aim)
	}
	for _, held := range v.held {
		s.detail(from, HeldBack{Unit: from.Tag, Target: to.Tag, Held: held})
	}
	if !v.order.Added && !s.OnMap() {
		from.Last = &Fire{Target: v.order.Target, Line: v.Line}
	}
	from.Now.Fired = true
	from.Unseen, to.Unseen = false, false
	from.Now.Stress.Mech = from.Now.Stress.Mech || to.mech()
	to.Now.Stress.Mech = to.Now.Stress.Mech || from.mech()
}

func (s *play) shootAll(volleys []*volley) {
	var attacks []combat.Attack
	var lines []*shot // one for each attack
	var armor []*armorTotal
	for _, v := range volleys {
		switch {
		case v.from.Squad != nil && v.to.unarmored():
			s.shootFigures(v)
		case v.from.Squad != nil:
			armor = addArmor(armor, v, s.shootArmor(v))
		case v.to.unarmored():
			s.gunFigures(v)
		case v.to.building != nil:
			s.gunBuilding(v)
		default:
			attacks = append(attacks, v.attacks...)
			lines = append(lines, slices.Repeat([]*shot{v.shot}, len(v.attacks))...)
		}
		s.tell()
	}
	for i, outcome := range s.Fire(attacks...) {
		if a := attacks[i]; outcome.Hit {
			line := lines[i]
			line.to.struckBy(line.from.tag(), burns(a))
			line.to.unit.Suffer(line.from.tag(), outcome.Damage)
			if s.OnMap() {
				s.splash(line, a, outcome)
			}
		}
	}
	for _, total := range armor {
		from := total.from.unit
		if total.to.unit != nil {
			total.to.unit.Suffer(from.Tag, ArmorPoints(total.total))
		}
		s.applyArmor(total, s.b.Side(from.Side).Forces[from.Force].Name)
	}
}
