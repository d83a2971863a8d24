package battletech

import (
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/regiment"
	"adjutant/rules/unit"
)

// attackerOptions tie an attack on paper to a unit of the channel's battle.
type attackerOptions struct {
	by          slash.Input[string]
	chosen      slash.Input[bool]
	corrections slash.Input[int]
}

func declareAttacker(c *slash.Command) attackerOptions {
	return attackerOptions{
		by: c.Text("by", "A unit in this channel's battle, for its regiment's modifiers, its Gunnery, the light and weather", slash.SearchLength).
			CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
				here, err := attackersBattle(call)
				if err != nil {
					return nil, err
				}
				return here.Index(rollsFor(here, call)...).Suggest(typed, slash.MaxSuggestions), nil
			}),
		chosen:      c.Flag("chosen", "With by: this is the unit's one attack that takes a once-a-turn modifier"),
		corrections: c.Number("corrections", "Artillery: how many shells a spotter has seen fall at this hex", 1, 10),
	}
}

func attackersBattle(call *slash.Call) (*turns.Battle, error) {
	if !call.InCampaign() {
		return nil, rules.Refuse("There is no battle here, so leave out by:.")
	}
	return turns.BattleHere(call)
}

// rollsFor lists the sides whose attacks the asker may roll. A gamemaster resolves both sides' fire.
func rollsFor(here *turns.Battle, call *slash.Call) []regiment.Role {
	if call.Viewer().Gamemaster {
		return battle.Roles()
	}
	return here.SidesOf(call.Viewer())
}

// apply adds what the battle knows to the attack. An option that was given stands.
func (a attackerOptions) apply(call *slash.Call, in *attackOptions, p *combat.Paper) error {
	corrections, extra := a.corrections.Get(call), &p.Situation.Extra
	if corrections > 0 && p.Weapon.Family != unit.Artillery {
		return rules.Refuse("A spotter corrects only artillery. Leave out corrections:.")
	}
	*extra = append(*extra, combat.Corrections(corrections)...)
	if !a.by.Given(call) {
		return nil
	}
	here, u, err := a.find(call)
	if err != nil {
		return err
	}
	if u.Sheet != nil {
		pilot := fielded.Of(u).Came.Pilot
		skill, added := pilot.Form.GunneryWith(p.Weapon, pilot.Gunnery)
		p.Gunnery = in.gunnery.Or(call, skill)
		*extra = append(*extra, added...)
	}
	if !in.light.Given(call) {
		p.Situation.Light = fielded.Light(here.Battle)
	}
	if p.Weapon.Family == unit.Artillery {
		*extra = append(*extra, here.Regiments().ToShell(u, corrections)...)
	}
	p.Regiment = func(aimed combat.Attack) rules.Modifiers {
		facts := fielded.WeaponAttack(aimed)
		facts.Chosen = a.chosen.Get(call)
		return append(aimed.WeatherToHit(here.Conditions.Weather), here.Regiments().ToHit(u, facts)...)
	}
	return nil
}

func (a attackerOptions) find(call *slash.Call) (*turns.Battle, *battle.Unit, error) {
	here, err := attackersBattle(call)
	if err != nil {
		return nil, nil, err
	}
	sides := rollsFor(here, call)
	if len(sides) == 0 {
		return nil, nil, battle.RefuseOutsider()
	}
	u, err := here.Index(sides...).Find(a.by.Get(call))
	return here, u, err
}
