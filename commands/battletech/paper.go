package battletech

import (
	"cmp"

	"adjutant/commands/cards"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/combat"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

// AttacksFeature rolls single attacks for a game whose record sheets the players keep.
func AttacksFeature() slash.Feature {
	return slash.Feature{Name: "Attacks", Facts: append(cards.AttackFacts(), paperFired{}), Commands: []*slash.Command{attackCommand()}}
}

// paperFired is the headline of an attack on paper.
type paperFired struct {
	User   rules.UserID  `json:"user"`
	Weapon combat.Firing `json:"weapon"`
	// Target is empty for artillery, which fires at a hex. Stealth marks Infiltrators.
	Target  unit.Kind `json:"target,omitzero"`
	Stealth bool      `json:"stealth,omitzero"`
	Range   int       `json:"range"`
}

func (paperFired) Kind() rules.FactKind { return "paper.fired" }

func (f paperFired) Words(names rules.Names) words.Text {
	target := "a " + f.Target.Noun()
	switch {
	case f.Target == "":
		target = "a hex"
	case f.Stealth:
		target = "Infiltrators"
	case f.Target.IsTroops():
		target = f.Target.Noun()
	}
	return words.Plain("%s fires %s at %s, range %d", names.Person(f.User), f.Weapon, target, f.Range)
}

// attackOptions describe one attack between units on paper.
type attackOptions struct {
	weapon, ammo, target, moved, terrain, side, aim, light, state slash.Input[string]
	hexes, gunnery, shots, targetMoved, modifier, troopers        slash.Input[int]
	computer                                                      slash.Input[bool]
}

func attackCommand() *slash.Command {
	c := slash.NewOrder("attack", "Roll one weapon attack for paper record sheets: target number, hits and locations",
		slash.Anyone).Public()
	var in attackOptions
	in.weapon = c.Text("weapon", "Such as AC/10, LRM 15, Rotary AC/5 or Clan ER PPC", slash.SearchLength).
		Required().CompletedBy(options.AttackWeapons)
	in.hexes = c.Number("range", "Hexes to the target", 0, 999).Required()
	in.gunnery = c.Number("gunnery", "The attacker's Gunnery (default 4)", 0, 8)
	in.shots = c.Number("shots", "Shots from an Ultra or Rotary autocannon (default 1)", 1, 6)
	in.ammo = c.Text("ammo", "Such as precision, cluster, inferno, artemis or narc; heat for a flamer", slash.SearchLength).
		CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
			return suggestAmmo(in.weapon.Get(call), typed), nil
		})
	in.target = slash.Choice(c, "target", "What is shot at (default mech)",
		"mech", "vehicle", "vtol", "battle-armor", "infiltrator", "infantry", "quad")
	in.targetMoved = c.Number("target-moved", "Hexes that the target moved", 0, 99)
	in.moved = slash.Choice(c, "moved", "How the attacker moved (default still)", "still", "walk", "run", "jump")
	in.terrain = c.Text("terrain", "Such as light woods, or heavy woods between, partial cover; or a number (default clear)",
		slash.ReasonLength).CompletedBy(completeTerrain)
	in.side = slash.Choice(c, "side", "The side of the target that is struck (default front)", "front", "left", "right", "rear")
	in.computer = c.Flag("computer", "The attacker has a targeting computer")
	in.modifier = c.Number("modifier", "Anything else, such as heat, damage or a secondary target", -20, 20)
	in.state = slash.Choice(c, "target-state", "Whether the target jumped, or is prone or immobile",
		"jumped", "prone", "immobile", "prone-immobile")
	in.aim = c.Text("aim", "The location of an aimed shot, with a targeting computer or at an immobile target", slash.SearchLength).
		CompletedBy(func(call *slash.Call, typed string) ([]string, error) {
			return aimPoints(options.AttackTarget(in.target.Get(call))).Suggest(typed, slash.MaxSuggestions), nil
		})
	in.light = slash.Choice(c, "light", "Dusk or dawn is +1 and night +2 (default day)", "day", "dusk", "night")
	in.troopers = c.Number("troopers", "How many fire a battle armor or platoon weapon (default 4, or 28)", 1, 30)
	inBattle := declareAttacker(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		paper, err := in.paper(call)
		if err != nil {
			return slash.Reply{}, err
		}
		if err := inBattle.apply(call, &in, &paper); err != nil {
			return slash.Reply{}, err
		}
		headline := paperFired{User: call.User.ID, Weapon: combat.Firing{Name: paper.Weapon.Name}, Range: paper.Situation.Range}
		if paper.Weapon.Family == unit.Artillery {
			salvo, err := paper.Bombard(call.Dice())
			if err != nil {
				return slash.Reply{}, err
			}
			return cards.SalvoReply(call, headline, paper.Weapon, salvo)
		}
		attack, outcome, err := paper.Fire(call.Dice(), call.Campaign.Settings)
		if err != nil {
			return slash.Reply{}, err
		}
		headline.Weapon = attack.Firing()
		headline.Target = paper.Target.Kind
		headline.Stealth = paper.Target.Stealth != [3]int{}
		return cards.AttackReply(call, headline, attack, outcome)
	})
}

func (in *attackOptions) paper(call *slash.Call) (p combat.Paper, err error) {
	state := in.state.Get(call)
	p = combat.Paper{
		Gunnery: in.gunnery.Or(call, 4), Troopers: in.troopers.Get(call), Computer: in.computer.Get(call),
		Moved:  options.AttackWord[combat.Mode](in.moved.Get(call), "still"),
		Target: options.AttackTarget(in.target.Get(call)), TargetMove: combat.Movement{Hexes: in.targetMoved.Get(call)},
		Prone: state == "prone" || state == "prone-immobile", Immobile: state == "immobile" || state == "prone-immobile",
	}
	if state == "jumped" {
		p.TargetMove.Mode = combat.Jump
	}
	p.Weapon, err = unit.WeaponIndex().Find(in.weapon.Get(call))
	if err != nil {
		return p, err
	}
	p.Shot, err = readAmmo(cmp.Or(in.ammo.Get(call), "standard"))
	if err != nil {
		return p, err
	}
	p.Shot.Shots = in.shots.Get(call)
	if in.aim.Given(call) {
		if p.Target.Kind.IsTroops() {
			return p, rules.Refuse("Troops have no locations to aim at. Leave out aim.")
		}
		p.Shot.Aim, err = aimPoints(p.Target).Find(in.aim.Get(call))
		if err != nil {
			return p, err
		}
	}
	p.Situation = combat.Situation{
		Range: in.hexes.Get(call), Side: options.AttackWord[combat.Side](in.side.Get(call), "front"),
		Light: options.AttackWord[combat.Light](in.light.Get(call), "day"),
		Extra: rules.Modifiers{}.With("other modifiers", in.modifier.Get(call)),
	}
	return p, p.Situation.ReadTerrain(in.terrain.Get(call))
}
