package commands

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"sync"

	"adjutant/rules"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/combat"
	"adjutant/rules/fielded"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/unit"
)

// enemiesOf indexes the units that a side could attack. With no side, it has all that everyone can see.
func (f *fight) enemiesOf(side battle.Role) *names.Index[*battle.Unit] {
	view := f.SeenBy()
	enemies := gameOf(view).Enemies(view, side)
	return names.NewIndex("enemy in view", enemies, func(u *battle.Unit) []string { return []string{u.String(), string(u.Tag)} })
}

var tagShape = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z]{1,2}\d{1,2}$`) })

// enemyOf finds a unit's target by tag or name, among those that everyone can see.
func (f *fight) enemyOf(u *battle.Unit, typed string) (battle.Tag, error) {
	if typed == "" {
		return "", nil
	}
	if friend, ok := f.Index(u.Side).Exact(typed); ok {
		return "", rules.Refuse("%s is on your own side.", friend.Tag)
	}
	index := f.enemiesOf(u.Side)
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

func completeEnemy(o *order, typed string) ([]string, error) {
	f, err := fightHere(o)
	if err != nil || gameOf(f.Battle) == nil {
		return nil, err
	}
	var own battle.Role
	if u, err := f.Staff().Pick(o.viewer, o.request.Options["unit"].Text); err == nil {
		own = u.Side
	} else if sides := f.SidesOf(o.viewer); len(sides) == 1 {
		own = sides[0]
	}
	return f.enemiesOf(own).Suggest(typed, maxSuggestions), nil
}

func completeOwnWeapons(o *order, typed string) ([]string, error) {
	f, err := fightHere(o)
	if err != nil || gameOf(f.Battle) == nil {
		return nil, err
	}
	u, err := f.Staff().Pick(o.viewer, o.request.Options["unit"].Text)
	if err != nil {
		return nil, err
	}
	view := f.SeenBy(u.Side)
	carried := gameOf(view).WeaponNames(view, u)
	return names.Among("weapon", carried).Suggest(typed, maxSuggestions), nil
}

func completeLocation(_ *order, typed string) ([]string, error) {
	all := append(unit.MechLocations(), unit.Front, unit.LeftSide, unit.RightSide, unit.Rear, unit.Turret, unit.Rotor)
	return names.Among("location", all).Suggest(typed, maxSuggestions), nil
}

func orderFireCommand() *Command {
	c := newOrder("fire", "Fire at a target, with each number previewed. Several units: A1 B2; A2 B3", visitors)
	target := c.text("target", "An enemy, a hex to set alight, or none to hold fire", sideOrderLength).required().completedBy(completeEnemy)
	who := ownUnitOption(c, onlyUnit)
	weapons := c.text("weapons", "Numbers or names: 1 2 4, or lasers, rotary x6 (default: all that bear)", listLength).completedBy(completeList(completeOwnWeapons))
	fallback := c.text("fallback", "The target for weapons that have no shot at the first", searchLength).completedBy(completeEnemy)
	heat := heatCeiling(c, "The most heat to end the turn on (default: 13, or no limit with weapons:)")
	worst := c.number("worst", "The worst number worth ammunition", 2, worstNumber)
	shots := c.number("shots", "Shots from each Ultra or Rotary autocannon", 1, 6)
	ammo := choice(c, "ammo", "A munition, for the weapons that have it", append([]unit.Munition{"standard"}, unit.Munitions()[1:]...)...)
	aim := c.text("aim", "The location for an aimed shot", nameLength).completedBy(completeLocation)
	second := c.flag("second", "Add these weapons at a second target, keeping the first order")
	searchlight := c.flag("searchlight", "Light the target, and so show yourself")
	return c.does(onMap(func(o *order, f *fight) (Reply, error) {
		orders, err := f.eachUnit(o, who, target.get(o), func(u *battle.Unit, text string) (battle.Instruction, error) {
			if names.Same(text, "none") || names.Same(text, "hold") {
				return battletech.Fire{Second: second.get(o)}, nil
			}
			fire := battletech.Fire{
				Heat: heat(o), Worst: worst.get(o), Shots: shots.get(o),
				Ammo: unit.Munition(strings.TrimPrefix(string(ammo.get(o)), "standard")), Second: second.get(o), Searchlight: searchlight.get(o),
			}
			err := f.aimFire(u, &fire, text, fallback.get(o), aim.get(o))
			return battletech.TypedFire{Fire: fire, With: weapons.get(o)}, err
		})
		if err != nil {
			return Reply{}, err
		}
		return f.seal(o, orders...)
	}))
}

// aimFire fills in an order's targets from what was typed.
func (f *fight) aimFire(u *battle.Unit, fire *battletech.Fire, target, fallback, aim string) (err error) {
	if target == "" {
		return rules.Refuse("Name a target, or none to hold fire.")
	}
	if _, notHex := hex.ParseCoord(target); notHex == nil {
		fire.Hex, err = gameOf(f.Battle).Board.Find(target)
		return err
	}
	var other error
	fire.Target, err = f.enemyOf(u, target)
	if fire.Fallback, other = f.enemyOf(u, fallback); fire.Fallback == fire.Target {
		fire.Fallback = ""
	}
	if err != nil || other != nil || aim == "" {
		return cmp.Or(err, other)
	}
	fire.Aim, err = combat.FindLocation(&fielded.Of(f.Unit(fire.Target)).Came.Design, aim)
	return err
}

func orderPhysicalCommand() *Command {
	c := newOrder("physical", "Punch, kick, charge and the rest. A charge ordered while moving finds its own path", visitors)
	var kinds []string
	for _, kind := range combat.BlowKinds() {
		kinds = append(kinds, strings.ReplaceAll(string(kind), " ", "-"))
	}
	attack := choice(c, "attack", "The kind of attack", kinds...).required()
	target := c.text("target", "The enemy", searchLength).required().completedBy(completeEnemy)
	who := ownUnitOption(c, onlyUnit)
	limb := choice(c, "limb", "One fist or leg (default: both fists, or the better leg)", hex.Left, hex.Right)
	return c.does(onMap(func(o *order, f *fight) (Reply, error) {
		u, err := f.Staff().Pick(o.viewer, who.get(o))
		if err != nil {
			return Reply{}, err
		}
		blow := battletech.Physical{Blow: combat.BlowKind(strings.ReplaceAll(attack.get(o), "-", " ")), Limb: limb.get(o)}
		if blow.Target, err = f.enemyOf(u, target.get(o)); err != nil {
			return Reply{}, err
		}
		return f.sealAndShow(o, battle.NewOrder(u.Tag, blow))
	}))
}

func orderSpotCommand() *Command {
	c := newOrder("spot", "Spot for your side's indirect LRM fire and artillery", visitors)
	target := c.text("target", "The enemy (default: the first that a friend fires at)", searchLength).completedBy(completeEnemy)
	who := ownUnitOption(c, onlyUnit)
	return c.does(onMap(func(o *order, f *fight) (Reply, error) {
		u, err := f.Staff().Pick(o.viewer, who.get(o))
		if err != nil {
			return Reply{}, err
		}
		enemy, err := f.enemyOf(u, target.get(o))
		if err != nil {
			return Reply{}, err
		}
		return f.seal(o, battle.NewOrder(u.Tag, battletech.Spot{Target: enemy}))
	}))
}

func orderUnjamCommand() *Command {
	c := newOrder("unjam", "Spend the turn clearing jams: no running, jumping, firing or spotting", visitors)
	who := ownUnitOption(c, onlyUnit)
	return c.does(onMap(func(o *order, f *fight) (Reply, error) { return f.sealFor(o, who, battletech.Unjam{}) }))
}

func orderArtilleryCommand() *Command {
	const longestReach = 29
	c := newOrder("artillery", "Fire a unit's artillery at a hex or, in set-up, stand it off the map", visitors)
	target := c.text("hex", "The hex to shell", nameLength)
	who := ownUnitOption(c, onlyUnit)
	maps := c.number("off-map", "In set-up: how many maps behind your home edge it stands", 1, longestReach)
	return c.does(onMap(func(o *order, f *fight) (Reply, error) {
		if setUp := f.Step.Name == battle.SetUp; setUp != maps.given(o) || setUp == target.given(o) {
			return Reply{}, rules.Refuse("During set-up, give off-map: to stand a gun behind your edge. When fire is declared, give the hex: to shell.")
		}
		if maps.given(o) {
			return f.sealFor(o, who, battletech.Deploy{Maps: maps.get(o)})
		}
		at, err := gameOf(f.Battle).Board.Find(target.get(o))
		if err != nil {
			return Reply{}, err
		}
		return f.sealFor(o, who, battletech.Bombard{At: at})
	}))
}

func battleDamageCommand() *Command {
	const mostDamage, mostSlots = 400, 12
	c := newOrder("damage", "On a map: deal damage by hand, with its criticals and piloting rolls", gamemasters)
	who := c.text("unit", "The unit that suffers", searchLength).secret().required().completedBy(completeInView)
	reason := c.text("reason", "Why, such as: the building collapses", reasonLength).required()
	points := c.number("points", "The damage", 1, mostDamage)
	group := c.number("group", "The most that one location takes (default: 5, or all with location:)", 1, mostDamage)
	location := c.text("location", "Where it strikes (default: rolled)", nameLength).completedBy(completeLocation)
	side := choice(c, "from", "The side struck (default: front)", "front", combat.Left, combat.Right, combat.Rear)
	slot := c.number("critical", "A critical hit on this slot of the location", 1, mostSlots)
	fall := c.flag("fall", "The 'Mech falls")
	return c.does(onMap(func(o *order, f *fight) (Reply, error) {
		u, err := f.Index(battle.Roles()...).Find(who.get(o))
		if err != nil {
			return Reply{}, err
		}
		mishap := battletech.Mishap{Slot: slot.get(o), Fall: fall.get(o), Harm: combat.Harm{
			Cause: combat.ByRuling, Points: points.get(o), Group: group.or(o, 5), Side: combat.Side(strings.TrimPrefix(string(side.get(o)), "front")),
		}}
		if !points.given(o) && !slot.given(o) && !mishap.Fall {
			return Reply{}, rules.Refuse("Give points:, a critical: slot, or fall:true.")
		}
		if location.given(o) {
			if mishap.Harm.At, err = combat.FindLocation(&fielded.Of(u).Came.Design, location.get(o)); err != nil {
				return Reply{}, err
			}
			mishap.Harm.Group = group.get(o)
		}
		report, err := f.Umpire().ByHand(f.moment(o), func(r *battle.Report) error { return gameOf(f.Battle).Inflict(f.Battle, u, mishap, o.dice(), r) })
		if err != nil {
			return Reply{}, err
		}
		reply := f.publish(o, report)
		reply.Title = "Damage by hand"
		reply.add(plain("Reason: %s", reason.get(o)))
		reply.attach("log.txt", reportText(o, report.Log, o.everyone()))
		if f.Result != nil {
			f.summon(o, &reply)
		}
		return reply, errors.Join(f.log(o, "Damage by hand: %s", reason.get(o)), f.closeIfReady(o))
	}))
}
