package centurion

import (
	"cmp"

	"adjutant/commands/slash"
	"adjutant/rules/centurion"
)

func centurionSuggestWeapon(_ *slash.Call, typed string) ([]string, error) {
	return centurion.Weapons().Suggest(typed, slash.MaxSuggestions), nil
}

func groundCommand() *slash.Command {
	c := slash.NewOrder("ground", "The damage of a grounding", slash.Anyone).Public()
	speed := c.Number("speed", "Its velocity", 0, centurion.Fastest).Required()
	return c.Does(centurionAlone(func(call *slash.Call) (centurion.Account, error) { return centurion.Grounding(speed.Get(call)), nil }))
}

func turningCommand() *slash.Command {
	c := slash.NewOrder("turning", "Turning distance and speed limits", slash.Anyone).Public()
	velocity := centurionVelocity(c, "Its velocity").Required()
	return c.Does(centurionAlone(func(call *slash.Call) (centurion.Account, error) { return centurion.Handling(velocity.Get(call)), nil }))
}

func squadCommand() *slash.Command {
	c := slash.NewOrder("squad", "A squad's effectiveness", slash.Anyone).Public()
	troopers := c.Number("troopers", "Its strength", 1, centurion.FullSquad).Required()
	return c.Does(centurionAlone(func(call *slash.Call) (centurion.Account, error) {
		return centurion.Effectiveness(troopers.Get(call)), nil
	}))
}

func weaponCommand() *slash.Command {
	c := slash.NewOrder("weapon", "A weapon's, radar's or ECM's figures", slash.Anyone).Public()
	weapon := c.Text("weapon", "Its name", slash.SearchLength).Required().CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
		return centurion.Equipment().Suggest(typed, slash.MaxSuggestions), nil
	})
	return c.Does(centurionAlone(func(call *slash.Call) (centurion.Account, error) {
		w, err := centurion.Equipment().Find(weapon.Get(call))
		return w.Card(), err
	}))
}

func interceptCommand() *slash.Command {
	const mostMissiles = 50
	c := slash.NewOrder("intercept", "Roll a Vulcan against missiles", slash.Anyone).Public()
	vulcan := c.Number("vulcan", "Its rating", 1, centurion.BestVulcan).Required()
	missiles := c.Number("missiles", "How many", 1, mostMissiles).Required()
	return c.Does(centurionAlone(func(call *slash.Call) (centurion.Account, error) {
		return centurion.Intercept(vulcan.Get(call), missiles.Get(call), call.Dice()), nil
	}))
}

func radarCommand() *slash.Command {
	c := slash.NewOrder("radar", "Roll a radar lock", slash.Anyone).Public()
	factor := c.Number("factor", "The radar's", 1, centurion.WorstRadar).Required()
	active := c.Number("active", "A jammer aimed at it", 1, centurion.WorstECM)
	passive := c.Number("passive", "The target's jammer", 1, centurion.WorstECM)
	return c.Does(centurionAlone(func(call *slash.Call) (centurion.Account, error) {
		a, _ := centurion.Lock{Radar: factor.Get(call), Active: active.Get(call), Passive: passive.Get(call)}.Roll(call.Dice())
		return a, nil
	}))
}

func flakCommand() *slash.Command {
	const worstDefence, farthestTrack = 10, 12
	c := slash.NewOrder("flak", "Roll a weapon against an aircraft", slash.Anyone).Public()
	weapon := c.Text("weapon", "The weapon", slash.SearchLength).Required().CompletedBy(centurionSuggestWeapon)
	defence := c.Number("defence", "ECM, or combat value against guns. 0: none", 0, worstDefence).Required()
	distance := centurionRange(c)
	track := c.Number("track", "Its damage so far", 0, farthestTrack)
	return c.Does(centurionAlone(func(call *slash.Call) (a centurion.Account, err error) {
		flak := centurion.Flak{Range: distance.Get(call), Defence: defence.Get(call), Track: track.Get(call)}
		flak.Weapon, err = centurion.Weapons().Find(weapon.Get(call))
		if err = cmp.Or(err, flak.Check()); err == nil {
			a, _ = flak.Roll(call.Dice())
		}
		return a, err
	}))
}
