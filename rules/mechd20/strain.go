package mechd20

import (
	"slices"

	"adjutant/rules"
	"adjutant/rules/turn"
	"adjutant/rules/words"
)

// This file has the house rules by which heat, criticals and blows to the legs tell on a machine. They apply on a map.
const (
	// heatStep is how much heat costs a point of attack bonus and an MP.
	heatStep = 5
	// shutdownHeat is the heat from which a 'Mech rolls against shutting down.
	shutdownHeat = 14
	// sensorPenalty and engineHeat are for each critical on the head, and on a torso.
	sensorPenalty = 2
	engineHeat    = 2
)

// firingHeat is what a weapon puts on the 'Mech that fires it: half its damage.
func (w Weapon) firingHeat() int { return roundedUp(w.Hits*w.Damage, 2) }

// sinks is the heat that a 'Mech sheds each turn. Unless its card says, that is three quarters of what its weapons make.
func (c Card) sinks() int {
	const least = 3
	if c.Sinks > 0 {
		return c.Sinks
	}
	heat := 0
	for _, w := range c.Weapons {
		heat += w.firingHeat()
	}
	return max(least, roundedUp(3*heat, 4))
}

// cooling is what the piece sheds in a turn, less what its engine leaks.
func (p *piece) cooling() int {
	return p.Card.sinks() - engineHeat*(p.Criticals[centreTorso]+p.Criticals[leftTorso]+p.Criticals[rightTorso])
}

// slowing is the MP that heat and criticals take away.
func (p *piece) slowing() int {
	if !p.game.OnMap() {
		return 0
	}
	return p.Heat/heatStep + p.Criticals[leftLeg] + p.Criticals[rightLeg] + p.Criticals[hull]
}

// cripple applies a critical that fell on no rider. It knocks out a weapon there if there is one.
func (s play) cripple(p *piece, l Location) {
	scored := CriticalScored{Unit: p.tag(), Location: l}
	weapons := p.weapons()
	if i := slices.IndexFunc(weapons, func(w Weapon) bool { return w.Location == l }); i >= 0 {
		scored.Weapon = weapons[i].Name
		p.Silenced = append(p.Silenced, scored.Weapon)
	} else {
		if p.Criticals == nil {
			p.Criticals = spread{}
		}
		p.Criticals[l]++
	}
	s.report.Add(scored)
}

func (c condition) lostFromLegs() (lost int) {
	for _, d := range c.Dents {
		if d.Location == leftLeg || d.Location == rightLeg {
			lost += d.Of - d.Left
		}
	}
	return lost
}

// strain ends a Combat Phase for a 'Mech: it may fall, it sheds heat, and it may shut down or start again.
func (s play) strain(p *piece, before condition) {
	figures, roll := s.b.Settings.House, s.roll.For("%s", p.tag())
	legs := p.Armor[leftLeg] > 0 && p.Armor[rightLeg] > 0
	if lost := p.condition().lostFromLegs() - before.lostFromLegs(); lost >= figures.Of(fallDamage) && legs && !p.Prone {
		balance := BalanceRolled{Unit: p.tag(), Damage: lost, Needs: figures.Of(standRoll)}
		balance.Total = roll.Roll(1, d20, "keeping its feet").Total() + p.Card.Piloting
		s.report.Add(balance)
		if balance.Total < balance.Needs {
			s.fall(p)
		}
	}
	p.Heat = max(0, p.Heat-p.cooling())
	heated := Heated{Unit: p.tag(), Heat: p.Heat, Restarts: p.ShutDown}
	if p.Heat >= shutdownHeat && !p.ShutDown {
		heated.Roll = roll.Roll(2, d20, "shutdown").Total()
	}
	p.ShutDown = heated.shutsDown()
	if p.Heat >= heatStep || heated.Restarts {
		s.report.Add(heated)
	}
}

// CriticalScored is a critical hit on a machine. It knocks out the Weapon, if one is named.
type CriticalScored struct {
	Unit     turn.Tag `json:"unit"`
	Location Location `json:"location"`
	Weapon   string   `json:"weapon,omitempty"`
}

// Kind implements rules.Fact.
func (CriticalScored) Kind() rules.FactKind { return "d20.critical-scored" }

// Words implements rules.Fact.
func (f CriticalScored) Words(rules.Names) words.Text {
	line := words.Plain("The critical on the %s of %s ", f.Location, f.Unit)
	switch l := f.Location; {
	case f.Weapon != "":
		return line.Plain("knocks out its %s.", f.Weapon)
	case l == head:
		return line.Plain("harms its sensors: -%d on its attacks.", sensorPenalty)
	case l == leftLeg || l == rightLeg || l == hull:
		return line.Plain("costs it 1 MP.")
	case l == leftArm || l == rightArm:
		return line.Plain("finds nothing to break.")
	}
	return line.Plain("harms its engine: %d more heat each turn.", engineHeat)
}

// BalanceRolled is a 'Mech's roll to keep its feet, after Damage to its legs.
type BalanceRolled struct {
	Unit   turn.Tag `json:"unit"`
	Damage int      `json:"damage"`
	Total  int      `json:"total"`
	Needs  int      `json:"needs"`
}

// Kind implements rules.Fact.
func (BalanceRolled) Kind() rules.FactKind { return "d20.balance-rolled" }

// Words implements rules.Fact.
func (f BalanceRolled) Words(rules.Names) words.Text {
	outcome := "keeps its feet"
	if f.Total < f.Needs {
		outcome = "loses its footing"
	}
	return words.Plain("%s takes %d to the legs, and %s: %d with piloting, against %d.", f.Unit, f.Damage, outcome, f.Total, f.Needs)
}

// Heated is the heat with which a 'Mech ends a turn. Roll is the 2D20 against shutdown, if one was called for.
type Heated struct {
	Unit     turn.Tag `json:"unit"`
	Heat     int      `json:"heat"`
	Roll     int      `json:"roll,omitempty"`
	Restarts bool     `json:"restarts,omitempty"`
}

func (f Heated) shutsDown() bool { return f.Roll > 0 && f.Roll < f.Heat }

// Kind implements rules.Fact.
func (Heated) Kind() rules.FactKind { return "d20.heated" }

// Words implements rules.Fact.
func (f Heated) Words(rules.Names) words.Text {
	line := words.Plain("%s is at heat %d", f.Unit, f.Heat)
	if steps := f.Heat / heatStep; steps > 0 {
		line = line.Plain(": -%d to attack and to MP", steps)
	}
	switch {
	case f.Restarts:
		return line.Plain(". It starts up again.")
	case f.shutsDown():
		return line.Plain(". It rolls %d on 2D20, and ", f.Roll).Bold("shuts down").Plain(" for a turn.")
	case f.Roll > 0:
		return line.Plain(". It rolls %d on 2D20, and keeps running.", f.Roll)
	}
	return line.Plain(".")
}
