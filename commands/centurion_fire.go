package commands

import (
	"cmp"
	"slices"
	"strings"

	"adjutant/rules"
	"adjutant/rules/centurion"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

func centurionShield(c *Command) option[int] {
	return c.number("shield", "Alone: the target's shield", 0, centurion.StrongestShield)
}

func centurionSpot() *Command {
	c := newOrder("spot", "Spot a hidden unit, or roll it alone", anyone)
	distance := centurionRange(c).required()
	unit := centurionUnits(c)
	target := centurionAnyUnit(c, "target", "The marker's tag")
	inBattle := centurionGiven(unit.Name, target.Name)
	with := centurionWith(c, "under cover, higher…", centurion.OfSpotting(), centurion.DeclaredOfSpotting(), inBattle)
	size := choice(c, "size", "Alone: A heavy tank to G lone trooper", centurion.Sizes()...)
	return c.does(centurionEither(inBattle, []string{size.Name}, func(o *order, f *fight, _ *centurion.Game) (Reply, error) {
		tag, badTarget := centurionTag(o, f, target)
		declared, err := with(o)
		if err := cmp.Or(centurionNeeds(o, target.Option), badTarget, err); err != nil {
			return Reply{}, err
		}
		return centurionSeal(o, f, unit, centurion.Spot{Target: tag, Range: distance.get(o), With: declared})
	}, func(o *order) (a centurion.Account, err error) {
		declared, err := with(o)
		if err = cmp.Or(centurionNeeds(o, size.Option), err); err == nil {
			a, _ = centurion.Sighting{Size: size.get(o), Range: distance.get(o), With: declared}.Roll(o.dice())
		}
		return a, err
	}))
}

func centurionPaint() *Command {
	c := newOrder("paint", "Paint a target, or roll it alone", anyone)
	distance := centurionRange(c).required()
	unit := centurionUnits(c)
	target := centurionAnyUnit(c, "target", "The enemy")
	facing := centurionFacing(c, "Its side (default: front)")
	inBattle := centurionGiven(unit.Name, target.Name)
	with := centurionWith(c, "light woods, smoke…", centurion.OfShots(), centurion.DeclaredOfShots(), inBattle)
	shield := centurionShield(c)
	troopers := c.number("troopers", "How many of a squad paint it", 1, centurion.FullSquad)
	return c.does(centurionEither(inBattle, []string{shield.Name}, func(o *order, f *fight, _ *centurion.Game) (Reply, error) {
		tag, badTarget := centurionTag(o, f, target)
		side, badFacing := facing(o)
		declared, err := with(o)
		if err := cmp.Or(badTarget, badFacing, err); err != nil {
			return Reply{}, err
		}
		return centurionSeal(o, f, unit, centurion.Paint{Target: tag, Range: distance.get(o), Facing: side, With: declared, Troopers: troopers.get(o)})
	}, func(o *order) (a centurion.Account, err error) {
		painting := centurion.Painting{Troopers: troopers.get(o), Shot: centurion.Shot{Range: distance.get(o), Shields: centurion.AllRound(shield.get(o)), Figures: o.campaign.Settings.House}}
		painting.With, err = with(o)
		if err = cmp.Or(err, painting.Check()); err == nil {
			a, _ = painting.Roll(o.dice())
		}
		return a, err
	}))
}

// centurionGuns is the word for all the guns that bear, in a list of weapons.
const centurionGuns = "guns"

// centurionCarried gives the weapons of the first unit that an order names.
func centurionCarried(o *order, f *fight, unit option[string]) ([]centurion.WeaponName, error) {
	units, err := centurionOrdered(o, f, unit.get(o))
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

func centurionFire() *Command {
	const mostFired, mostAerosol = 50, 20
	c := newOrder("fire", "Fire at a target, or roll one weapon alone", anyone)
	weapon := c.text("weapon", "In battle, a list (default: guns)", listLength)
	distance := centurionRange(c).required()
	unit := centurionUnits(c)
	target := centurionAnyUnit(c, "target", "The enemy")
	facing := centurionFacing(c, "Its side (default: front)")
	count := c.number("count", "Missiles or rockets", 1, mostFired)
	round := centurionWordOption(c, "round", "HEAF, HESH, smoke…", centurion.GunRounds())
	at := c.text("at", "A place, for a round that bursts", nameLength)
	inBattle := centurionGiven(unit.Name, target.Name, at.Name)
	with := centurionWith(c, "light woods, indirect, hard cover…", centurion.OfShots(), centurion.DeclaredOfShots(), inBattle)
	aerosol := c.number("aerosol", "Inches of it on the way", 1, mostAerosol)
	shield := centurionShield(c)
	vulcan := c.number("vulcan", "Alone: the target's Vulcan", 1, centurion.BestVulcan)
	weapon.completedBy(completeList(func(o *order, typed string) ([]string, error) {
		if f := centurionHere(o); f != nil {
			if carried, err := centurionCarried(o, f, unit); err == nil {
				return centurionSuggest(carried)(o, typed)
			}
		}
		return centurionSuggestWeapon(o, typed)
	}))
	read := func(o *order) (fire centurion.Fire, err error) {
		fire = centurion.Fire{Count: count.get(o), At: at.get(o), Range: distance.get(o), Aerosol: aerosol.get(o)}
		var badFacing, badRound error
		fire.Facing, badFacing = facing(o)
		fire.Round, badRound = round.find(o)
		fire.With, err = with(o)
		return fire, cmp.Or(badFacing, badRound, err)
	}
	return c.does(centurionEither(inBattle, []string{shield.Name, vulcan.Name}, func(o *order, f *fight, _ *centurion.Game) (Reply, error) {
		fire, badOrder := read(o)
		tag, badTarget := centurionTag(o, f, target)
		carried, badUnit := centurionCarried(o, f, unit)
		meant, err := centurionWeaponsMeant(weapon.or(o, centurionGuns), carried)
		if err := cmp.Or(badOrder, badTarget, badUnit, err); err != nil {
			return Reply{}, err
		}
		fire.Target = tag
		return centurionSeal(o, f, unit, fire.Each(meant)...)
	}, func(o *order) (centurion.Account, error) {
		fire, badOrder := read(o)
		w, err := centurion.Weapons().Find(weapon.get(o))
		shot := centurion.Shot{
			Weapon: w, Round: fire.Round, Count: fire.Count, Range: fire.Range, Aerosol: fire.Aerosol, Facing: fire.Facing, With: fire.With,
			Shields: centurion.AllRound(shield.get(o)), Vulcan: vulcan.get(o), Figures: o.campaign.Settings.House,
		}
		if err := cmp.Or(centurionNeeds(o, weapon.Option), badOrder, err, shot.Check()); err != nil {
			return centurion.Account{}, err
		}
		return shot.Roll(o.dice()).Told(), nil
	}))
}

func centurionArtillery() *Command {
	const mostRounds = 12
	c := newOrder("artillery", "Call fire for next turn, or roll its accuracy alone", anyone)
	round := centurionWordOption(c, "round", "HAFE-I, HELL, GLAD, smoke…", centurion.ArtilleryRounds())
	at := c.text("at", "The place to shell", nameLength)
	unit := centurionUnits(c)
	count := c.number("count", "Light artillery's rounds", 1, mostRounds)
	unseen := c.flag("unseen", "No friend has the place in sight")
	return c.does(centurionEither(centurionGiven(at.Name, unit.Name), nil, func(o *order, f *fight, _ *centurion.Game) (Reply, error) {
		fired, err := round.find(o)
		if err := cmp.Or(centurionNeeds(o, round.Option, at.Option), err); err != nil {
			return Reply{}, err
		}
		return centurionSeal(o, f, unit, centurion.Request{Round: fired, Count: count.get(o), At: at.get(o), Unseen: unseen.get(o)})
	}, func(o *order) (all centurion.Account, err error) {
		if _, err := round.find(o); err != nil {
			return all, err
		}
		for range count.or(o, 1) {
			a, _ := centurion.CallFire(!unseen.get(o), o.dice())
			all.Lines = slices.Concat(all.Lines, a.Lines)
		}
		all.Lines = append(all.Lines, "/centurion blast gives a round's effect.")
		return all, nil
	}))
}
