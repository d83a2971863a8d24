package battletech

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// airPass is a side's air strike, with the numbers as they stood when it was called.
type airPass struct {
	wing    airWing
	strafe  bool
	attacks []airAttack
}

// callAir gives each side's first air strike that can be flown.
func (s *play) callAir(orders []turn.Order) (passes []airPass) {
	called := map[regiment.Role]bool{}
	for o, strike := range battle.Each[AirStrike](orders) {
		wing := s.airWing(s.piece(o.Unit).side())
		attacks, err := wing.pass(strike)
		if err == nil && wing.ready() == nil && !called[wing.side] {
			called[wing.side] = true
			passes = append(passes, airPass{wing: wing, strafe: strike.Strafe, attacks: attacks})
		}
	}
	return passes
}

// fly makes a pass at those of its targets that are left. With none, the sortie is saved.
func (s *play) fly(pass airPass) {
	side := pass.wing.side
	name, roll, flown := s.b.Side(side).Name, s.roll.For("air/%s", side), false
	for _, a := range pass.attacks {
		if !a.target.onMap() {
			continue
		}
		flown = true
		rolled := roll.For("%s", a.target.Tag).D6(2, "air attack at "+a.target.Tag)
		s.say(a.target, AirAttacked{Side: name, Target: a.target.tag(), Strafe: pass.strafe, Number: a.number, Roll: rolled})
		if rolled >= a.number.Total() {
			s.hitFromAir(a.target, a.points)
		}
	}
	s.tell()
	if !flown {
		return
	}
	s.airRaids = append(s.airRaids, side)
	record := flight{Sorties: s.Flights[side].Sorties + 1}
	if left := pass.wing.sortiesLeft() - 1; left > 0 {
		control := AirControlled{Side: name, Number: pass.wing.controlNumber(), Roll: roll.D6(2, "fighters' control roll"), Sorties: left}
		record.DrivenOff = control.Roll < control.Number.Total()
		s.report.Add(control)
	}
	if s.Flights == nil {
		s.Flights = map[regiment.Role]flight{}
	}
	s.Flights[side] = record
}

// AirAttacked is the fighters' roll to hit one unit.
type AirAttacked struct {
	Side   string          `json:"side"`
	Target turn.Tag        `json:"target"`
	Strafe bool            `json:"strafe,omitempty"`
	Number rules.Modifiers `json:"number"`
	Roll   int             `json:"roll"`
}

// Kind implements rules.Fact.
func (AirAttacked) Kind() rules.FactKind { return "battletech.air-attacked" }

// Words implements rules.Fact.
func (f AirAttacked) Words(rules.Names) words.Text {
	verb, result := "strike at", "miss"
	if f.Strafe {
		verb = "strafe"
	}
	if f.Roll >= f.Number.Total() {
		result = "hit"
	}
	return words.Plain("The fighters of %s %s %s: they need %s, roll %d and %s.",
		f.Side, verb, f.Target, combat.Itemise(f.Number), f.Roll, result)
}

// AirControlled is the roll that keeps a side's fighters flying after a pass. Sorties are those that they stand to lose.
type AirControlled struct {
	Side    string          `json:"side"`
	Number  rules.Modifiers `json:"number"`
	Roll    int             `json:"roll"`
	Sorties int             `json:"sorties"`
}

// Kind implements rules.Fact.
func (AirControlled) Kind() rules.FactKind { return "battletech.air-controlled" }

// Words implements rules.Fact.
func (f AirControlled) Words(rules.Names) words.Text {
	result := "are driven off for good"
	if f.Roll >= f.Number.Total() {
		result = "have " + rules.Count(f.Sorties, "sortie") + " left"
	}
	return words.Plain("The fighters of %s need %s to come through the ground fire, roll %d and %s.",
		f.Side, combat.Itemise(f.Number), f.Roll, result)
}

// hitFromAir deals an air attack's damage. A building shelters its target as it does from other fire.
func (s *play) hitFromAir(target *piece, points int) {
	if target.troops() && s.indoors(target) {
		s.shake(target.At, points, nil)
		return
	}
	harm := combat.Harm{Cause: combat.ByAirStrike, Points: points, Group: 5, Open: s.underfoot(target).Open()}
	harm.Shelter = s.wallsAround(target)
	s.absorb(&target.Fighter, s.ref.Damage(&target.Fighter, harm), 0)
}
