package centurion

import (
	"cmp"
	"slices"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules"
	"adjutant/rules/centurion"
	"adjutant/rules/centurion/planned"
	"adjutant/rules/names"
	"adjutant/rules/tactics"
	"adjutant/rules/typed"
	"adjutant/rules/words"
)

func shieldOption(c *slash.Command) slash.Input[int] {
	return c.Number("shield", "Alone: the target's shield", 0, centurion.StrongestShield)
}

func spotCommand() *slash.Command {
	c := slash.NewOrder("spot", "Spot a hidden unit, or roll it alone", slash.Anyone).Public()
	distance := rangeOption(c)
	unit := unitsOption(c)
	target := anyUnitOption(c, "target", "The marker's tag")
	inBattle := anyGiven(unit.Name, target.Name)
	with := withOption(c, "under cover, higher…", centurion.OfSpotting(), centurion.DeclaredOfSpotting(), inBattle)
	size := slash.Choice(c, "size", "Alone: A heavy tank to G lone trooper", centurion.Sizes()...)
	fought := func(call *slash.Call, b *turns.Battle, g *planned.Game) (slash.Reply, error) {
		tag, badTarget := tagOf(call, b, target)
		declared, err := with(call)
		onMap, misplaced := measured(call, g, distance, "with")
		if err := cmp.Or(requireOptions(call, target.Option), badTarget, misplaced, err); err != nil {
			return slash.Reply{}, err
		}
		return seal(call, b, unit, centurion.Spot{Target: tag, Range: distance.Get(call), With: declared, Measured: onMap})
	}
	alone := func(call *slash.Call) (slash.Reply, error) {
		declared, err := with(call)
		if err := cmp.Or(requireOptions(call, distance.Option, size.Option), err); err != nil {
			return slash.Reply{}, err
		}
		return reportOne(call, centurion.Spotting{Size: size.Get(call), Range: distance.Get(call), With: declared}.Roll(call.Dice()))
	}
	return c.Does(inBattleOrAlone(inBattle, []string{size.Name}, fought, alone))
}

func paintCommand() *slash.Command {
	c := slash.NewOrder("paint", "Paint a target, or roll it alone", slash.Anyone).Public()
	distance := rangeOption(c)
	unit := unitsOption(c)
	target := anyUnitOption(c, "target", "The enemy")
	facing := facingOption(c, "Its side (default: front)")
	inBattle := anyGiven(unit.Name, target.Name)
	with := withOption(c, "light woods, smoke…", centurion.OfShots(), centurion.DeclaredOfShots(), inBattle)
	shield := shieldOption(c)
	troopers := c.Number("troopers", "How many of a squad paint it", 1, centurion.FullSquad)
	fought := func(call *slash.Call, b *turns.Battle, g *planned.Game) (slash.Reply, error) {
		tag, badTarget := tagOf(call, b, target)
		side, badFacing := facing(call)
		declared, err := with(call)
		onMap, misplaced := measured(call, g, distance, "with", "facing")
		if err := cmp.Or(badTarget, badFacing, misplaced, err); err != nil {
			return slash.Reply{}, err
		}
		paint := centurion.Paint{Target: tag, Range: distance.Get(call), Facing: side, With: declared, Troopers: troopers.Get(call)}
		paint.Measured = onMap
		return seal(call, b, unit, paint)
	}
	alone := func(call *slash.Call) (slash.Reply, error) {
		declared, err := with(call)
		painting := centurion.Painting{Troopers: troopers.Get(call), Shot: centurion.Shot{
			Range: distance.Get(call), With: declared, Shields: centurion.AllRound(shield.Get(call)), Figures: call.Campaign.Settings.House,
		}}
		if err := cmp.Or(requireOptions(call, distance.Option), err, painting.Check()); err != nil {
			return slash.Reply{}, err
		}
		account, _ := painting.Roll(call.Dice())
		return report(call, account)
	}
	return c.Does(inBattleOrAlone(inBattle, []string{shield.Name}, fought, alone))
}

// allGuns is the word for all the guns that bear, in a list of weapons.
const allGuns = "guns"

// carriedWeapons gives the weapons of the first unit that an order names.
func carriedWeapons(call *slash.Call, b *turns.Battle, unit slash.Input[string]) ([]centurion.WeaponName, error) {
	units, err := orderedUnits(call, b, unit.Get(call))
	if err != nil {
		return nil, err
	}
	return append([]centurion.WeaponName{allGuns}, gameOf(b.Battle).Pieces[units[0].Tag].Arms()...), nil
}

// weaponsMeant reads a list of weapons. A word such as "laser" is enough if the unit has only one.
func weaponsMeant(text string, carried []centurion.WeaponName) (meant []centurion.WeaponName, err error) {
	if exceptions, all := typed.AllBut(text); all {
		return weaponsBut(exceptions, carried)
	}
	for _, item := range typed.List(text) {
		name, err := names.Among("weapon of that unit", carried).Find(item)
		if w, exact := centurion.Weapons().Exact(item); exact {
			name, err = w.Name, nil
		}
		if err != nil {
			return nil, err
		}
		if name == allGuns {
			name = "" // as an order says it
		}
		meant = append(meant, name)
	}
	return meant, nil
}

// weaponsBut gives every weapon that is carried and is not among the exceptions.
func weaponsBut(exceptions string, carried []centurion.WeaponName) ([]centurion.WeaponName, error) {
	held, err := weaponsMeant(exceptions, carried)
	if err != nil {
		return nil, err
	}
	meant := slices.DeleteFunc(slices.Clone(carried), func(w centurion.WeaponName) bool {
		return w == allGuns || slices.Contains(held, w)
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
	distance := rangeOption(c)
	unit := unitsOption(c)
	target := anyUnitOption(c, "target", "The enemy")
	facing := facingOption(c, "Its side (default: front)")
	count := c.Number("count", "Missiles or rockets", 1, mostFired)
	round := wordOption(c, "round", "HEAP, HEAF, smoke…", centurion.GunRounds())
	at := placeOption(c, "at", "A place, for a round that bursts")
	inBattle := anyGiven(unit.Name, target.Name, at.Name)
	with := withOption(c, "light woods, indirect, hard cover…", centurion.OfShots(), centurion.DeclaredOfShots(), inBattle)
	aerosol := c.Number("aerosol", "Inches of it on the way", 1, mostAerosol)
	shield := shieldOption(c)
	vulcan := c.Number("vulcan", "Alone: the target's Vulcan", 1, centurion.BestVulcan)
	weapon.CompletedBy(options.CompleteList(func(call *slash.Call, typed string) ([]string, error) {
		if b := battleHere(call); b != nil {
			if carried, err := carriedWeapons(call, b, unit); err == nil {
				return suggestWords(carried)(call, typed)
			}
		}
		return suggestWeapon(call, typed)
	}))
	read := func(call *slash.Call) (fire centurion.Fire, err error) {
		fire = centurion.Fire{Count: count.Get(call), At: at.Get(call), Range: distance.Get(call), Aerosol: aerosol.Get(call)}
		var badFacing, badRound error
		fire.Facing, badFacing = facing(call)
		fire.Round, badRound = round.find(call)
		fire.With, err = with(call)
		return fire, cmp.Or(badFacing, badRound, err)
	}
	fought := func(call *slash.Call, b *turns.Battle, g *planned.Game) (slash.Reply, error) {
		fire, badOrder := read(call)
		tag, badTarget := tagOf(call, b, target)
		carried, badUnit := carriedWeapons(call, b, unit)
		meant, err := weaponsMeant(weapon.Or(call, allGuns), carried)
		onMap, misplaced := measured(call, g, distance, "with", aerosol.Name)
		if err := cmp.Or(badOrder, badTarget, badUnit, misplaced, err); err != nil {
			return slash.Reply{}, err
		}
		switch {
		case !onMap || anyGiven(weapon.Name, count.Name, at.Name, "facing")(call), fire.Round.ActsOnArea():
		case fire.Round == "":
			return seal(call, b, unit, tactics.Engage{Target: tag})
		default:
			return seal(call, b, unit, centurion.Assault{Target: tag, Round: fire.Round})
		}
		fire.Target, fire.Measured = tag, onMap
		return seal(call, b, unit, fire.Each(meant)...)
	}
	alone := func(call *slash.Call) (slash.Reply, error) {
		fire, badOrder := read(call)
		w, err := centurion.Weapons().Find(weapon.Get(call))
		shot := centurion.Shot{
			Weapon: w, Round: fire.Round, Count: fire.Count, Range: fire.Range, Aerosol: fire.Aerosol, Facing: fire.Facing, With: fire.With,
			Shields: centurion.AllRound(shield.Get(call)), Vulcan: vulcan.Get(call), Figures: call.Campaign.Settings.House,
		}
		charts, unread := chartsHere(call)
		if err := cmp.Or(requireOptions(call, weapon.Option, distance.Option), badOrder, err, unread, shot.Check()); err != nil {
			return slash.Reply{}, err
		}
		return report(call, shot.Roll(call.Dice()).Told(charts))
	}
	return c.Does(inBattleOrAlone(inBattle, []string{shield.Name, vulcan.Name}, fought, alone))
}

// onlyBattery gives the tag of the caller's battery, if they have just one.
func onlyBattery(call *slash.Call, b *turns.Battle) string {
	var tags []string
	for _, side := range b.SidesOf(call.Viewer()) {
		for _, u := range b.InPlay(side) {
			if gameOf(b.Battle).Pieces[u.Tag].Arm() == centurion.Guns && slices.Contains(b.Staff().Holders(u), call.User.ID) {
				tags = append(tags, string(u.Tag))
			}
		}
	}
	if len(tags) != 1 {
		return ""
	}
	return tags[0]
}

func artilleryCommand() *slash.Command {
	const mostRounds = 12
	c := slash.NewOrder("artillery", "Call fire for next turn, or roll its accuracy alone", slash.Anyone).Public()
	round := wordOption(c, "round", "HAFE-I, HELL, GLAD, smoke…", centurion.ArtilleryRounds())
	at := placeOption(c, "at", "The place to shell")
	unit := unitsOption(c)
	count := c.Number("count", "Light artillery's rounds", 1, mostRounds)
	unseen := c.Flag("unseen", "No friend has the place in sight")
	fought := func(call *slash.Call, b *turns.Battle, g *planned.Game) (slash.Reply, error) {
		fired, err := round.find(call)
		err = cmp.Or(err, refuseOnMap(call, g, unseen.Name))
		if err := cmp.Or(requireOptions(call, round.Option, at.Option), err); err != nil {
			return slash.Reply{}, err
		}
		request := centurion.Request{Round: fired, Count: count.Get(call), At: at.Get(call), Unseen: unseen.Get(call)}
		return sealFor(call, b, unit.Or(call, onlyBattery(call, b)), request)
	}
	alone := func(call *slash.Call) (slash.Reply, error) {
		if _, err := round.find(call); err != nil {
			return slash.Reply{}, err
		}
		var all centurion.Account
		for range count.Or(call, 1) {
			all.Facts = append(all.Facts, centurion.CallFire(!unseen.Get(call), call.Dice()))
		}
		reply, err := report(call, all)
		reply.Add(words.Plain("/centurion blast gives a round's effect."))
		return reply, err
	}
	return c.Does(inBattleOrAlone(anyGiven(at.Name, unit.Name), nil, fought, alone))
}
