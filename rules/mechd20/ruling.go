package mechd20

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/dice"
	"adjutant/rules/turn"
)

// DamageRuling is damage that was settled at the table, such as a kick or a fall.
type DamageRuling struct {
	Unit     turn.Tag
	Damage   int
	Location Location
	// Critical is the infantry, riding that location, against which a critical was scored.
	Critical turn.Tag
	Prone    bool
}

// AppliedBy implements battle.Ruling.
func (DamageRuling) AppliedBy() battle.Arbiter { return &Game{} }

// Concerns implements battle.Ruling.
func (h DamageRuling) Concerns() turn.Tag { return h.Unit }

// Rule implements battle.Arbiter.
func (g *Game) Rule(b *battle.Battle, ruling battle.Ruling, _ dice.Roller, r *battle.Report) (ruled battle.Ruled, err error) {
	damage := ruling.(DamageRuling)
	ruled.Headline.Fact = battle.DamageEntered{Unit: b.Unit(damage.Unit).Ref()}
	return ruled, g.inflict(b, damage, r)
}

// inflict applies harm. In the Combat Phase it takes effect with that phase's attacks, and otherwise at once.
func (g *Game) inflict(b *battle.Battle, h DamageRuling, r *battle.Report) error {
	s := play{field: g.field(b), report: r}
	p := s.piece(h.Unit)
	if p.Card.Kind == Vehicle && h.Location == "" {
		h.Location = hull
	}
	crit := critical{location: h.Location, rider: s.piece(h.Critical)}
	if err := h.check(p, crit.rider); err != nil {
		return err
	}
	switch {
	case p.Card.Kind == Infantry:
		p.wound(h.Damage, "")
		r.Add(Harmed{Unit: p.ref(), Damage: h.Damage, Condition: p.condition()})
	case h.Location != "":
		r.Add(Harmed{Unit: p.ref(), Damage: h.Damage, Location: h.Location})
		s.strike(p, spread{h.Location: h.Damage}, crit, "")
		riders := where(s.riders(p), func(rider *piece) bool { return rider.Berths[h.Location] > 0 })
		for _, hurt := range append([]*piece{p}, riders...) {
			r.Add(Fared{Unit: hurt.tag(), Condition: hurt.condition()})
		}
	}
	if h.Prone && !p.Prone {
		s.fall(p)
	}
	if b.Step.Name != Combat {
		s.cleanUp()
	} else if h.Location != "" || h.Damage > 0 {
		r.Add(HarmDeferred{})
	}
	return nil
}

func (h DamageRuling) check(p, rider *piece) error {
	_, located := p.Armor[h.Location]
	switch {
	case p.unit.State != battle.InPlay:
		return rules.Refuse("%s is %s.", p, p.unit.State)
	case p.Card.Kind == Infantry && rider != nil:
		return rules.Refuse("Infantry is immune to critical hits. For one on riders, give the damage to the leg that they ride.")
	case h.Prone && p.Card.Kind != Mech:
		return rules.Refuse("Only a 'Mech falls prone.")
	case h.Damage == 0 && rider == nil && (!h.Prone || p.Prone):
		return rules.Refuse("That would change nothing. Give damage:, or prone:true for a 'Mech that is standing.")
	case h.Location != "" && !located:
		return rules.Refuse("%s has no %s.", p, h.Location)
	case h.Location == "" && p.Card.Kind == Mech && (h.Damage > 0 || rider != nil):
		return rules.Refuse("Say where %s is hit, with location:. %s rolls for it.", p, rules.D20RollLocation)
	case rider != nil && (rider.Carrier != p.tag() || rider.Berths[h.Location] == 0 || rider.unit.State != battle.InPlay):
		return rules.Refuse("%s is not riding the %s of %s.", rider, h.Location, p)
	}
	return nil
}
