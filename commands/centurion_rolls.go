package commands

import (
	"cmp"

	"adjutant/rules/centurion"
)

func centurionSuggestWeapon(_ *order, typed string) ([]string, error) {
	return centurion.Weapons().Suggest(typed, maxSuggestions), nil
}

func centurionGround() *Command {
	c := newOrder("ground", "The damage of a grounding", anyone)
	speed := c.number("speed", "Its velocity", 0, centurion.Fastest).required()
	return c.does(centurionAlone(func(o *order) (centurion.Account, error) { return centurion.Grounding(speed.get(o)), nil }))
}

func centurionTurning() *Command {
	c := newOrder("turning", "Turning distance and speed limits", anyone)
	velocity := centurionVelocity(c, "Its velocity").required()
	return c.does(centurionAlone(func(o *order) (centurion.Account, error) { return centurion.Handling(velocity.get(o)), nil }))
}

func centurionSquad() *Command {
	c := newOrder("squad", "A squad's effectiveness", anyone)
	troopers := c.number("troopers", "Its strength", 1, centurion.FullSquad).required()
	return c.does(centurionAlone(func(o *order) (centurion.Account, error) { return centurion.Effectiveness(troopers.get(o)), nil }))
}

func centurionWeapon() *Command {
	c := newOrder("weapon", "A weapon's, radar's or ECM's figures", anyone)
	weapon := c.text("weapon", "Its name", searchLength).required().completedBy(func(_ *order, typed string) ([]string, error) {
		return centurion.Equipment().Suggest(typed, maxSuggestions), nil
	})
	return c.does(centurionAlone(func(o *order) (centurion.Account, error) {
		w, err := centurion.Equipment().Find(weapon.get(o))
		return w.Card(), err
	}))
}

func centurionIntercept() *Command {
	const mostMissiles = 50
	c := newOrder("intercept", "Roll a Vulcan against missiles", anyone)
	vulcan := c.number("vulcan", "Its rating", 1, centurion.BestVulcan).required()
	missiles := c.number("missiles", "How many", 1, mostMissiles).required()
	return c.does(centurionAlone(func(o *order) (centurion.Account, error) {
		return centurion.Intercept(vulcan.get(o), missiles.get(o), o.dice()), nil
	}))
}

func centurionRadar() *Command {
	c := newOrder("radar", "Roll a radar lock", anyone)
	factor := c.number("factor", "The radar's", 1, centurion.WorstRadar).required()
	active := c.number("active", "A jammer aimed at it", 1, centurion.WorstECM)
	passive := c.number("passive", "The target's jammer", 1, centurion.WorstECM)
	return c.does(centurionAlone(func(o *order) (centurion.Account, error) {
		a, _ := centurion.Lock{Radar: factor.get(o), Active: active.get(o), Passive: passive.get(o)}.Roll(o.dice())
		return a, nil
	}))
}

func centurionFlak() *Command {
	const worstDefence, farthestTrack = 10, 12
	c := newOrder("flak", "Roll a weapon against an aircraft", anyone)
	weapon := c.text("weapon", "The weapon", searchLength).required().completedBy(centurionSuggestWeapon)
	defence := c.number("defence", "ECM, or combat value against guns. 0: none", 0, worstDefence).required()
	distance := centurionRange(c)
	track := c.number("track", "Its damage so far", 0, farthestTrack)
	return c.does(centurionAlone(func(o *order) (a centurion.Account, err error) {
		flak := centurion.Flak{Range: distance.get(o), Defence: defence.get(o), Track: track.get(o)}
		flak.Weapon, err = centurion.Weapons().Find(weapon.get(o))
		if err = cmp.Or(err, flak.Check()); err == nil {
			a, _ = flak.Roll(o.dice())
		}
		return a, err
	}))
}
