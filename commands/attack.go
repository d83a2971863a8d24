package commands

import (
	"cmp"

	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
	"adjutant/store"
)

func attackTopic() topic {
	return topic{name: "Attacks", commands: []*Command{attackCommand()}}
}

// attackOptions describe one attack between units on paper.
type attackOptions struct {
	weapon, ammo, target, moved, terrain, side, aim, light, state option[string]
	hexes, gunnery, shots, targetMoved, modifier, troopers        option[int]
	computer                                                      option[bool]
}

func attackCommand() *Command {
	c := newOrder("attack", "Roll one weapon attack for paper record sheets: target number, hits and locations", anyone)
	var in attackOptions
	in.weapon = c.text("weapon", "Such as AC/10, LRM 15, Rotary AC/5 or Clan ER PPC", searchLength).required().completedBy(attackWeapons)
	in.hexes = c.number("range", "Hexes to the target", 0, 999).required()
	in.gunnery = c.number("gunnery", "The attacker's Gunnery (default 4)", 0, 8)
	in.shots = c.number("shots", "Shots from an Ultra or Rotary autocannon (default 1)", 1, 6)
	in.ammo = c.text("ammo", "Such as precision, cluster, inferno, artemis or narc; heat for a flamer", searchLength).
		completedBy(func(o *order, typed string) ([]string, error) { return attackAmmoFor(in.weapon.get(o), typed), nil })
	in.target = choice(c, "target", "What is shot at (default mech)", "mech", "vehicle", "vtol", "battle-armor", "infiltrator", "infantry", "quad")
	in.targetMoved = c.number("target-moved", "Hexes that the target moved", 0, 99)
	in.moved = choice(c, "moved", "How the attacker moved (default still)", "still", "walk", "run", "jump")
	in.terrain = c.text("terrain", "Such as light woods, or heavy woods between, partial cover; or a number (default clear)", reasonLength).completedBy(attackTerrains)
	in.side = choice(c, "side", "The side of the target that is struck (default front)", "front", "left", "right", "rear")
	in.computer = c.flag("computer", "The attacker has a targeting computer")
	in.modifier = c.number("modifier", "Anything else, such as heat, damage or a secondary target", -20, 20)
	in.state = choice(c, "target-state", "Whether the target jumped, or is prone or immobile", "jumped", "prone", "immobile", "prone-immobile")
	in.aim = c.text("aim", "The location of an aimed shot, with a targeting computer or at an immobile target", searchLength).
		completedBy(func(o *order, typed string) ([]string, error) {
			return attackLocations(attackTarget(in.target.get(o))).Suggest(typed, maxSuggestions), nil
		})
	in.light = choice(c, "light", "Dusk or dawn is +1 and night +2 (default day)", "day", "dusk", "night")
	in.troopers = c.number("troopers", "How many fire a battle armor or platoon weapon (default 4, or 28)", 1, 30)
	inBattle := declareAttacker(c)
	return c.does(func(o *order) (Reply, error) {
		paper, err := in.paper(o)
		if err != nil {
			return Reply{}, err
		}
		if err := inBattle.apply(o, &in, &paper); err != nil {
			return Reply{}, err
		}
		o.entryKind = store.RecordEntry
		if paper.Weapon.Family == unit.Artillery {
			salvo, err := paper.Bombard(o.dice())
			if err != nil {
				return Reply{}, err
			}
			return attackSalvoReply(o, paper, salvo), nil
		}
		attack, outcome, err := paper.Fire(o.dice(), o.campaign.Settings)
		if err != nil {
			return Reply{}, err
		}
		return attackReply(o, attack, outcome), nil
	})
}

func (in *attackOptions) paper(o *order) (p combat.Paper, err error) {
	state := in.state.get(o)
	p = combat.Paper{
		Gunnery: in.gunnery.or(o, 4), Troopers: in.troopers.get(o), Computer: in.computer.get(o),
		Moved:  attackWord[combat.Mode](in.moved.get(o), "still"),
		Target: attackTarget(in.target.get(o)), TargetMove: combat.Movement{Hexes: in.targetMoved.get(o)},
		Prone: state == "prone" || state == "prone-immobile", Immobile: state == "immobile" || state == "prone-immobile",
	}
	if state == "jumped" {
		p.TargetMove.Mode = combat.Jump
	}
	if p.Weapon, err = unit.WeaponIndex().Find(in.weapon.get(o)); err != nil {
		return p, err
	}
	if p.Shot, err = attackShot(cmp.Or(in.ammo.get(o), "standard")); err != nil {
		return p, err
	}
	p.Shot.Shots = in.shots.get(o)
	if in.aim.given(o) {
		if p.Target.Kind.IsTroops() {
			return p, rules.Refuse("Troops have no locations to aim at. Leave out aim.")
		}
		if p.Shot.Aim, err = attackLocations(p.Target).Find(in.aim.get(o)); err != nil {
			return p, err
		}
	}
	p.Situation = combat.Situation{
		Range: in.hexes.get(o), Side: attackWord[combat.Side](in.side.get(o), "front"), Light: attackWord[combat.Light](in.light.get(o), "day"),
		Extra: rules.Modifiers{}.With("other modifiers", in.modifier.get(o)),
	}
	return p, attackReadTerrain(&p.Situation, in.terrain.get(o))
}

// attackWord reads a choice whose usual word is the rules' zero value.
func attackWord[T ~string](word, usual string) T {
	if word == usual {
		return ""
	}
	return T(word)
}
