package commands

import (
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/unit"
)

// attackerOptions tie an attack on paper to a unit of the channel's battle.
type attackerOptions struct {
	by          option[string]
	chosen      option[bool]
	corrections option[int]
}

func declareAttacker(c *Command) attackerOptions {
	return attackerOptions{
		by: c.text("by", "A unit in this channel's battle, for its regiment's modifiers, its Gunnery and the light", searchLength).
			completedBy(func(o *order, typed string) ([]string, error) {
				f, err := attackersFight(o)
				if err != nil {
					return nil, err
				}
				return f.Index(f.rollsFor(o)...).Suggest(typed, maxSuggestions), nil
			}),
		chosen:      c.flag("chosen", "With by: this is the unit's one attack that takes a once-a-turn modifier"),
		corrections: c.number("corrections", "Artillery: how many shells a spotter has seen fall at this hex", 1, 10),
	}
}

func attackersFight(o *order) (*fight, error) {
	if o.books == nil {
		return nil, rules.Refuse("There is no battle here, so leave out by:.")
	}
	return fightHere(o)
}

// rollsFor lists the sides whose attacks the asker may roll. A gamemaster resolves both sides' fire.
func (f *fight) rollsFor(o *order) []battle.Role {
	if o.viewer.Gamemaster {
		return battle.Roles()
	}
	return f.SidesOf(o.viewer)
}

// apply adds what the battle knows to the attack. An option that was given stands.
func (a attackerOptions) apply(o *order, in *attackOptions, p *combat.Paper) error {
	corrections, extra := a.corrections.get(o), &p.Situation.Extra
	if corrections > 0 && p.Weapon.Family != unit.Artillery {
		return rules.Refuse("A spotter corrects only artillery. Leave out corrections:.")
	}
	*extra = append(*extra, combat.Corrections(corrections)...)
	if !a.by.given(o) {
		return nil
	}
	f, u, err := a.find(o)
	if err != nil {
		return err
	}
	if u.Sheet != nil {
		p.Gunnery = in.gunnery.or(o, fielded.Of(u).Came.Pilot.Gunnery)
	}
	if !in.light.given(o) {
		p.Situation.Light = fielded.Light(f.Battle)
	}
	if p.Weapon.Family == unit.Artillery {
		*extra = append(*extra, f.Regiments().ToShell(u, corrections)...)
	}
	p.Regiment = func(aimed combat.Attack) rules.Modifiers {
		facts := fielded.WeaponAttack(aimed)
		facts.Chosen = a.chosen.get(o)
		return f.Regiments().ToHit(u, facts)
	}
	return nil
}

func (a attackerOptions) find(o *order) (*fight, *battle.Unit, error) {
	f, err := attackersFight(o)
	if err != nil {
		return nil, nil, err
	}
	sides := f.rollsFor(o)
	if len(sides) == 0 {
		return nil, nil, battle.RefuseOutsider()
	}
	u, err := f.Index(sides...).Find(a.by.get(o))
	return f, u, err
}
