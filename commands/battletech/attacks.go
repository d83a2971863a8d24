package battletech

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/turn"
	"adjutant/rules/unit"
)

// enemiesOf indexes the units that a side could attack. With no side, it has all that everyone can see.
func enemiesOf(b *turns.Battle, side regiment.Role) *names.Index[*battle.Unit] {
	view := b.SeenBy()
	enemies := turns.GameOf(view).Enemies(view, side)
	return names.NewIndex("enemy in view", enemies, func(u *battle.Unit) []string { return []string{u.String(), string(u.Tag)} })
}

var tagShape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z]{1,2}\d{1,2}$`) })

// enemyOf finds a unit's target by tag or name, among those that everyone can see.
func enemyOf(b *turns.Battle, u *battle.Unit, typed string) (turn.Tag, error) {
	if typed == "" {
		return "", nil
	}
	if friend, ok := b.Index(u.Side).Exact(typed); ok {
		return "", rules.Refuse("%s is on your own side.", friend.Tag)
	}
	index := enemiesOf(b, u.Side)
	if len(index.Suggest("", 1)) == 0 {
		return "", rules.Refuse("No enemy is in view.")
	}
	// A near miss on a tag would be another unit, so a tag must be exact.
	if _, ok := index.Exact(typed); !ok && tagShape().MatchString(typed) {
		return "", rules.Refuse("No enemy in view has the tag %s. /unit targets lists them.", strings.ToUpper(typed))
	}
	enemy, err := index.Find(typed)
	if err != nil {
		return "", err
	}
	return enemy.Tag, nil
}

func completeEnemy(call *slash.Call, typed string) ([]string, error) {
	b, err := turns.BattleHere(call)
	if err != nil || turns.GameOf(b.Battle) == nil {
		return nil, err
	}
	var own regiment.Role
	if u, err := b.Staff().Pick(call.Viewer(), call.Request.Options["unit"].Text); err == nil {
		own = u.Side
	} else if sides := b.SidesOf(call.Viewer()); len(sides) == 1 {
		own = sides[0]
	}
	return enemiesOf(b, own).Suggest(typed, slash.MaxSuggestions), nil
}

func completeOwnWeapons(call *slash.Call, typed string) ([]string, error) {
	b, err := turns.BattleHere(call)
	if err != nil || turns.GameOf(b.Battle) == nil {
		return nil, err
	}
	u, err := b.Staff().Pick(call.Viewer(), call.Request.Options["unit"].Text)
	if err != nil {
		return nil, err
	}
	view := b.SeenBy(u.Side)
	carried := turns.GameOf(view).WeaponNames(view, u)
	return names.Among("weapon", carried).Suggest(typed, slash.MaxSuggestions), nil
}

func completeLocation(_ *slash.Call, typed string) ([]string, error) {
	all := append(unit.MechLocations(), unit.Front, unit.LeftSide, unit.RightSide, unit.Rear, unit.Turret, unit.Rotor)
	return names.Among("location", all).Suggest(typed, slash.MaxSuggestions), nil
}

func orderFireCommand() *slash.Command {
	c := slash.NewOrder("fire", "Fire at a target, with each number previewed. Several units: A1 B2; A2 B3", slash.Visitors)
	target := c.Text("target", "Enemies in order of preference (B2, B3), any, a hex to set alight or shoot down, or none",
		options.SideOrderLength).Required().CompletedBy(options.CompleteList(completeEnemy))
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	weapons := c.Text("weapons", "Numbers or names: 1 2 4, or lasers, rotary x6 (default: all that bear)", options.ListLength).
		CompletedBy(options.CompleteList(completeOwnWeapons))
	fallback := c.Text("fallback", "The target for weapons that have no shot at the first", slash.SearchLength).CompletedBy(completeEnemy)
	heat := heatCeiling(c, "The most heat to end the turn on (default: 13, or no limit with weapons:)")
	worst := c.Number("worst", "The worst number worth ammunition", 2, worstNumber)
	shots := c.Number("shots", "Shots from each Ultra or Rotary autocannon", 1, 6)
	ammo := munitionOption(c)
	aim := c.Text("aim", "The location for an aimed shot", slash.NameLength).CompletedBy(completeLocation)
	second := c.Flag("second", "Add these weapons at a second target, keeping the first order")
	chosen := c.Text("chosen", "The weapon that takes a regiment's modifier for one attack (default: the heaviest)", slash.SearchLength).
		CompletedBy(completeOwnWeapons)
	searchlight := c.Flag("searchlight", "Light the target, and so show yourself")
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		orders, err := eachUnit(b, call, who, target.Get(call), func(u *battle.Unit, text string) (battle.Instruction, error) {
			if names.Same(text, "none") || names.Same(text, "hold") {
				return battletech.Fire{Second: second.Get(call)}, nil
			}
			fire := battletech.Fire{
				Heat: heat(call), Worst: worst.Get(call), Shots: shots.Get(call),
				Ammo: ammo(call), Second: second.Get(call), Searchlight: searchlight.Get(call),
			}
			err := aimFire(b, u, &fire, text, fallback.Get(call), aim.Get(call))
			return battletech.TypedFire{Fire: fire, With: weapons.Get(call), Choose: chosen.Get(call)}, err
		})
		if err != nil {
			return slash.Reply{}, err
		}
		return b.Seal(call, orders...)
	}))
}

// munitionOption gives the standard munition, which has no name in the rules, a word to be chosen by.
func munitionOption(c *slash.Command) func(*slash.Call) unit.Munition {
	const standard unit.Munition = "standard"
	all := append([]unit.Munition{standard}, unit.Munitions()[1:]...)
	ammo := slash.Choice(c, "ammo", "A munition, for the weapons that have it", all...)
	return func(call *slash.Call) unit.Munition {
		if ammo.Get(call) == standard {
			return unit.Standard
		}
		return ammo.Get(call)
	}
}

// aimFire fills in an order's targets from what was typed.
func aimFire(b *turns.Battle, u *battle.Unit, fire *battletech.Fire, target, fallback, aim string) (err error) {
	if target == "" {
		return rules.Refuse("Name a target, or none to hold fire.")
	}
	if _, notHex := hex.ParseCoord(target); notHex == nil {
		fire.Hex, err = turns.GameOf(b.Battle).Board.Find(target)
		return err
	}
	var other error
	err = preferTargets(b, u, fire, target)
	fire.Fallback, other = enemyOf(b, u, fallback)
	if fire.Fallback == fire.Target {
		fire.Fallback = ""
	}
	if err != nil || other != nil || aim == "" {
		return cmp.Or(err, other)
	}
	if fire.Target == "" {
		return rules.Refuse("An aimed shot needs a target by name.")
	}
	fire.Aim, err = combat.FindLocation(&fielded.Of(b.Unit(fire.Target)).Came.Design, aim)
	return err
}

func orderPhysicalCommand() *slash.Command {
	c := slash.NewOrder("physical", "Punch, kick, charge and the rest. A charge ordered while moving finds its own path", slash.Visitors)
	var kinds []string
	for _, kind := range combat.BlowKinds() {
		kinds = append(kinds, strings.ReplaceAll(string(kind), " ", "-"))
	}
	attack := slash.Choice(c, "attack", "The kind of attack", kinds...).Required()
	target := c.Text("target", "The enemy (default: whichever is within reach)", slash.SearchLength).CompletedBy(completeEnemy)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	limb := slash.Choice(c, "limb", "One fist or leg (default: both fists, or the better leg)", hex.Left, hex.Right)
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := b.Staff().Pick(call.Viewer(), who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		blow := battletech.Physical{Blow: combat.BlowKind(strings.ReplaceAll(attack.Get(call), "-", " ")), Limb: limb.Get(call)}
		if !meansAnyEnemy(target.Get(call)) {
			blow.Target, err = enemyOf(b, u, target.Get(call))
		}
		if err != nil {
			return slash.Reply{}, err
		}
		return sealAndShow(b, call, battle.NewOrder(u.Tag, blow))
	}))
}

func orderSpotCommand() *slash.Command {
	c := slash.NewOrder("spot", "Spot for your side's indirect LRM fire and artillery", slash.Visitors)
	target := c.Text("target", "The enemy (default: the first that a friend fires at)", slash.SearchLength).CompletedBy(completeEnemy)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := b.Staff().Pick(call.Viewer(), who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		enemy, err := enemyOf(b, u, target.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return b.Seal(call, battle.NewOrder(u.Tag, battletech.Spot{Target: enemy}))
	}))
}

func orderUnjamCommand() *slash.Command {
	c := slash.NewOrder("unjam", "Spend the turn clearing jams: no running, jumping, firing or spotting", slash.Visitors)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	next := c.Flag("next", "With this turn's attacks: clear any jammed Rotary autocannon next turn")
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		if next.Get(call) {
			return sealFor(b, call, who, battletech.UnjamNext{})
		}
		return sealFor(b, call, who, battletech.Unjam{})
	}))
}

func orderEquipmentCommand() *slash.Command {
	c := slash.NewOrder("equipment", "When attacks are declared: find a club, lay mines, or switch stealth armor", slash.Visitors)
	task := slash.Choice(c, "do", "What to do", battletech.Tasks()...).Required()
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		return sealFor(b, call, who, battletech.Use{Task: task.Get(call)})
	}))
}

func orderArtilleryCommand() *slash.Command {
	const longestReach = 29
	c := slash.NewOrder("artillery", "Fire a unit's artillery at a hex or, in set-up, stand it off the map", slash.Visitors)
	target := c.Text("hex", "The hex to shell", slash.NameLength)
	who := turns.OwnUnitOption(c, options.OnlyUnit)
	maps := c.Number("off-map", "In set-up: how many maps behind your home edge it stands", 1, longestReach)
	homing := c.Flag("homing", "Fire homing Arrow IV rounds, which seek an enemy that TAG marks")
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		if setUp := b.Step.Name == battle.SetUp; setUp != maps.Given(call) || setUp == target.Given(call) {
			return slash.Reply{}, rules.Refuse("During set-up, give off-map: to stand a gun behind your edge. " +
				"After that, give the hex: to shell.")
		}
		if maps.Given(call) {
			return sealFor(b, call, who, battletech.Deploy{Maps: maps.Get(call)})
		}
		at, err := turns.GameOf(b.Battle).Board.Find(target.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return sealFor(b, call, who, battletech.Bombard{At: at, Homing: homing.Get(call)})
	}))
}

func battleDamageCommand() *slash.Command {
	const mostDamage, mostSlots = 400, 12
	const front combat.Side = "front" // the rules' own value for it is empty
	c := slash.NewOrder("damage", "On a map: deal damage by hand, with its criticals and piloting rolls", slash.Gamemasters).Public()
	who := c.Text("unit", "The unit that suffers", slash.SearchLength).Secret().Required().CompletedBy(completeInView)
	reason := c.Text("reason", "Why, such as: the building collapses", slash.ReasonLength).Required()
	points := c.Number("points", "The damage", 1, mostDamage)
	group := c.Number("group", "The most that one location takes (default: 5, or all with location:)", 1, mostDamage)
	location := c.Text("location", "Where it strikes (default: rolled)", slash.NameLength).CompletedBy(completeLocation)
	side := slash.Choice(c, "from", "The side struck (default: front)", front, combat.Left, combat.Right, combat.Rear)
	slot := c.Number("critical", "A critical hit on this slot of the location", 1, mostSlots)
	fall := c.Flag("fall", "The 'Mech falls")
	return c.Does(onMap(func(call *slash.Call, b *turns.Battle) (slash.Reply, error) {
		u, err := b.Index(battle.Roles()...).Find(who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		mishap := battletech.Mishap{Slot: slot.Get(call), Fall: fall.Get(call), Harm: combat.Harm{
			Cause: combat.ByRuling, Points: points.Get(call), Group: group.Or(call, 5),
		}}
		if side.Get(call) != front {
			mishap.Harm.Side = side.Get(call)
		}
		if !points.Given(call) && !slot.Given(call) && !mishap.Fall {
			return slash.Reply{}, rules.Refuse("Give points:, a critical: slot, or fall:true.")
		}
		if location.Given(call) {
			mishap.Harm.At, err = combat.FindLocation(&fielded.Of(u).Came.Design, location.Get(call))
			if err != nil {
				return slash.Reply{}, err
			}
			mishap.Harm.Group = group.Get(call)
		}
		ruling := battletech.DamageRuling{Unit: u.Tag, Mishap: mishap, Reason: reason.Get(call)}
		return b.Rule(call, ruling, turns.RulingStyle{Title: "Damage by hand", Reason: ruling.Reason, WithLog: true})
	}))
}
