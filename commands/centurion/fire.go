package centurion

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/centurion"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

func centurionShield(c *slash.Command) slash.Input[int] {
	return c.Number("shield", "Alone: the target's shield", 0, centurion.StrongestShield)
}

func spotCommand() *slash.Command {
	c := slash.NewOrder("spot", "Spot a hidden unit, or roll it alone", slash.Anyone).Public()
	distance := centurionRange(c).Required()
	unit := centurionUnits(c)
	target := centurionAnyUnit(c, "target", "The marker's tag")
	inBattle := centurionGiven(unit.Name, target.Name)
	with := centurionWith(c, "under cover, higher…", centurion.OfSpotting(), centurion.DeclaredOfSpotting(), inBattle)
	size := slash.Choice(c, "size", "Alone: A heavy tank to G lone trooper", centurion.Sizes()...)
	return c.Does(centurionEither(inBattle, []string{size.Name}, func(call *slash.Call, f *turns.Battle, _ *centurion.Game) (slash.Reply, error) {
		tag, badTarget := centurionTag(call, f, target)
		declared, err := with(call)
		if err := cmp.Or(centurionNeeds(call, target.Option), badTarget, err); err != nil {
			return slash.Reply{}, err
		}
		return centurionSeal(call, f, unit, centurion.Spot{Target: tag, Range: distance.Get(call), With: declared})
	}, func(call *slash.Call) (a centurion.Account, err error) {
		declared, err := with(call)
		if err = cmp.Or(centurionNeeds(call, size.Option), err); err == nil {
			a, _ = centurion.Sighting{Size: size.Get(call), Range: distance.Get(call), With: declared}.Roll(call.Dice())
		}
		return a, err
	}))
}

func paintCommand() *slash.Command {
	c := slash.NewOrder("paint", "Paint a target, or roll it alone", slash.Anyone).Public()
	distance := centurionRange(c).Required()
	unit := centurionUnits(c)
	target := centurionAnyUnit(c, "target", "The enemy")
	facing := centurionFacing(c, "Its side (default: front)")
	inBattle := centurionGiven(unit.Name, target.Name)
	with := centurionWith(c, "light woods, smoke…", centurion.OfShots(), centurion.DeclaredOfShots(), inBattle)
	shield := centurionShield(c)
	troopers := c.Number("troopers", "How many of a squad paint it", 1, centurion.FullSquad)
	return c.Does(centurionEither(inBattle, []string{shield.Name}, func(call *slash.Call, f *turns.Battle, _ *centurion.Game) (slash.Reply, error) {
		tag, badTarget := centurionTag(call, f, target)
		side, badFacing := facing(call)
		declared, err := with(call)
		if err := cmp.Or(badTarget, badFacing, err); err != nil {
			return slash.Reply{}, err
		}
		return centurionSeal(call, f, unit, centurion.Paint{Target: tag, Range: distance.Get(call), Facing: side, With: declared, Troopers: troopers.Get(call)})
	}, func(call *slash.Call) (a centurion.Account, err error) {
		painting := centurion.Painting{Troopers: troopers.Get(call), Shot: centurion.Shot{Range: distance.Get(call), Shields: centurion.AllRound(shield.Get(call)), Figures: call.Campaign.Settings.House}}
		painting.With, err = with(call)
		if err = cmp.Or(err, painting.Check()); err == nil {
			a, _ = painting.Roll(call.Dice())
		}
		return a, err
	}))
}

// centurionGuns is the word for all the guns that bear, in a list of weapons.
const centurionGuns = "guns"

// centurionCarried gives the weapons of the first unit that an order names.
func centurionCarried(call *slash.Call, f *turns.Battle, unit slash.Input[string]) ([]centurion.WeaponName, error) {
	units, err := centurionOrdered(call, f, unit.Get(call))
	if err != nil {
		return nil, err
	}
	return append([]centurion.WeaponName{centurionGuns}, centurionGame(f.Battle).Pieces[units[0].Tag].Arms()...), nil
}

// centurionWeaponsMeant reads a list of weapons. A word such as "laser" is enough if the unit has only one.
func centurionWeaponsMeant(text string, carried []centurion.WeaponName) (meant []centurion.WeaponName, err error) {
	if exceptions, all := typed.AllBut(text); all {
		return centurionWeaponsBut(exceptions, carried)
	}
	for _, item := range typed.List(text) {
		name, err := names.Among("weapon of that unit", carried).Find(item)
		if w, exact := centurion.Weapons().Exact(item); exact {
			name, err = w.Name, nil
		}
		if err != nil {
			return nil, err
		}
		meant = append(meant, centurion.WeaponName(strings.TrimPrefix(string(name), centurionGuns)))
	}
	return meant, nil
}

// centurionWeaponsBut gives every weapon that is carried and is not among the exceptions.
func centurionWeaponsBut(exceptions string, carried []centurion.WeaponName) ([]centurion.WeaponName, error) {
	held, err := centurionWeaponsMeant(exceptions, carried)
	if err != nil {
		return nil, err
	}
	meant := slices.DeleteFunc(slices.Clone(carried), func(w centurion.WeaponName) bool {
		return w == centurionGuns || slices.Contains(held, w)
	})
	if len(meant) == 0 || slices.Contains(held, "") {
		return nil, rules.Refuse("Name the weapons to fire, from: %s.", rules.AllOf(carried))
	}
	return meant, nil
}

func fireCommand() *slash.Command {
	const mostFired, mostAerosol = 50, 20
	c := slash.NewOrder("fire", "Fire at a target, or roll one weapon alone", slash.Anyone).Public()
	weapon := c.Text("weapon", "In battle, a list (default: guns)", options.ListLength)
	distance := centurionRange(c).Required()
	unit := centurionUnits(c)
	target := centurionAnyUnit(c, "target", "The enemy")
	facing := centurionFacing(c, "Its side (default: front)")
	count := c.Number("count", "Missiles or rockets", 1, mostFired)
	round := centurionWordOption(c, "round", "HEAF, HESH, smoke…", centurion.GunRounds())
	at := c.Text("at", "A place, for a round that bursts", slash.NameLength)
	inBattle := centurionGiven(unit.Name, target.Name, at.Name)
	with := centurionWith(c, "light woods, indirect, hard cover…", centurion.OfShots(), centurion.DeclaredOfShots(), inBattle)
	aerosol := c.Number("aerosol", "Inches of it on the way", 1, mostAerosol)
	shield := centurionShield(c)
	vulcan := c.Number("vulcan", "Alone: the target's Vulcan", 1, centurion.BestVulcan)
	weapon.CompletedBy(options.CompleteList(func(call *slash.Call, typed string) ([]string, error) {
		if f := centurionHere(call); f != nil {
			if carried, err := centurionCarried(call, f, unit); err == nil {
				return centurionSuggest(carried)(call, typed)
			}
		}
		return centurionSuggestWeapon(call, typed)
	}))
	read := func(call *slash.Call) (fire centurion.Fire, err error) {
		fire = centurion.Fire{Count: count.Get(call), At: at.Get(call), Range: distance.Get(call), Aerosol: aerosol.Get(call)}
		var badFacing, badRound error
		fire.Facing, badFacing = facing(call)
		fire.Round, badRound = round.find(call)
		fire.With, err = with(call)
		return fire, cmp.Or(badFacing, badRound, err)
	}
	return c.Does(centurionEither(inBattle, []string{shield.Name, vulcan.Name}, func(call *slash.Call, f *turns.Battle, _ *centurion.Game) (slash.Reply, error) {
		fire, badOrder := read(call)
		tag, badTarget := centurionTag(call, f, target)
		carried, badUnit := centurionCarried(call, f, unit)
		meant, err := centurionWeaponsMeant(weapon.Or(call, centurionGuns), carried)
		if err := cmp.Or(badOrder, badTarget, badUnit, err); err != nil {
			return slash.Reply{}, err
		}
		fire.Target = tag
		return centurionSeal(call, f, unit, fire.Each(meant)...)
	}, func(call *slash.Call) (centurion.Account, error) {
		fire, badOrder := read(call)
		w, err := centurion.Weapons().Find(weapon.Get(call))
		shot := centurion.Shot{
			Weapon: w, Round: fire.Round, Count: fire.Count, Range: fire.Range, Aerosol: fire.Aerosol, Facing: fire.Facing, With: fire.With,
			Shields: centurion.AllRound(shield.Get(call)), Vulcan: vulcan.Get(call), Figures: call.Campaign.Settings.House,
		}
		if err := cmp.Or(centurionNeeds(call, weapon.Option), badOrder, err, shot.Check()); err != nil {
			return centurion.Account{}, err
		}
		return shot.Roll(call.Dice()).Told(), nil
	}))
}

func artilleryCommand() *slash.Command {
	const mostRounds = 12
	c := slash.NewOrder("artillery", "Call fire for next turn, or roll its accuracy alone", slash.Anyone).Public()
	round := centurionWordOption(c, "round", "HAFE-I, HELL, GLAD, smoke…", centurion.ArtilleryRounds())
	at := c.Text("at", "The place to shell", slash.NameLength)
	unit := centurionUnits(c)
	count := c.Number("count", "Light artillery's rounds", 1, mostRounds)
	unseen := c.Flag("unseen", "No friend has the place in sight")
	return c.Does(centurionEither(centurionGiven(at.Name, unit.Name), nil, func(call *slash.Call, f *turns.Battle, _ *centurion.Game) (slash.Reply, error) {
		fired, err := round.find(call)
		if err := cmp.Or(centurionNeeds(call, round.Option, at.Option), err); err != nil {
			return slash.Reply{}, err
		}
		return centurionSeal(call, f, unit, centurion.Request{Round: fired, Count: count.Get(call), At: at.Get(call), Unseen: unseen.Get(call)})
	}, func(call *slash.Call) (all centurion.Account, err error) {
		if _, err := round.find(call); err != nil {
			return all, err
		}
		for range count.Or(call, 1) {
			a, _ := centurion.CallFire(!unseen.Get(call), call.Dice())
			all.Lines = slices.Concat(all.Lines, a.Lines)
		}
		all.Lines = append(all.Lines, "/centurion blast gives a round's effect.")
		return all, nil
	}))
}
