package centurion

import (
	"cmp"

	"adjutant/commands/cards"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/centurion"
	"adjutant/rules/words"
)

// report answers with what was worked out away from any battle, and journals it if that took dice.
func report(call *slash.Call, account centurion.Account) (reply slash.Reply, err error) {
	if len(call.Rolls()) > 0 {
		reply, err = call.Report(account.Facts[0], account.Facts[1:]...)
	} else {
		for _, fact := range account.Facts {
			reply.Add(fact.Words(call.Names()))
		}
	}
	reply.Footer = cards.HouseFooter(call, account.House...)
	return reply, err
}

func reportOne(call *slash.Call, fact rules.Fact) (slash.Reply, error) {
	return report(call, centurion.Account{Facts: []rules.Fact{fact}})
}

func suggestWeapon(_ *slash.Call, typed string) ([]string, error) {
	return centurion.Weapons().Suggest(typed, slash.MaxSuggestions), nil
}

func groundCommand() *slash.Command {
	c := slash.NewOrder("ground", "The damage of a grounding", slash.Anyone).Public()
	speed := c.Number("speed", "Its velocity", 0, centurion.Fastest).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		return slash.Say(words.Lines(centurion.Grounding(speed.Get(call)))...), nil
	})
}

func turningCommand() *slash.Command {
	c := slash.NewOrder("turning", "Turning distance and speed limits", slash.Anyone).Public()
	velocity := velocityOption(c, "Its velocity").Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		return slash.Say(words.Lines(centurion.Handling(velocity.Get(call))...)...), nil
	})
}

func squadCommand() *slash.Command {
	c := slash.NewOrder("squad", "A squad's effectiveness", slash.Anyone).Public()
	troopers := c.Number("troopers", "Its strength", 1, centurion.FullSquad).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		return slash.Say(words.Lines(centurion.Effectiveness(troopers.Get(call))...)...), nil
	})
}

func weaponCommand() *slash.Command {
	c := slash.NewOrder("weapon", "A weapon's, radar's or ECM's figures", slash.Anyone).Public()
	weapon := c.Text("weapon", "Its name", slash.SearchLength).Required()
	weapon.CompletedBy(func(_ *slash.Call, typed string) ([]string, error) {
		return centurion.Equipment().Suggest(typed, slash.MaxSuggestions), nil
	})
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		w, err := centurion.Equipment().Find(weapon.Get(call))
		return slash.Say(words.Lines(w.Card()...)...), err
	})
}

func interceptCommand() *slash.Command {
	const mostMissiles = 50
	c := slash.NewOrder("intercept", "Roll a Vulcan against missiles", slash.Anyone).Public()
	vulcan := c.Number("vulcan", "Its rating", 1, centurion.BestVulcan).Required()
	missiles := c.Number("missiles", "How many", 1, mostMissiles).Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		return reportOne(call, centurion.Intercept(vulcan.Get(call), missiles.Get(call), call.Dice()))
	})
}

func radarCommand() *slash.Command {
	c := slash.NewOrder("radar", "Roll a radar lock", slash.Anyone).Public()
	factor := c.Number("factor", "The radar's", 1, centurion.WorstRadar).Required()
	active := c.Number("active", "A jammer aimed at it", 1, centurion.WorstECM)
	passive := c.Number("passive", "The target's jammer", 1, centurion.WorstECM)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		account, _ := centurion.Lock{Radar: factor.Get(call), Active: active.Get(call), Passive: passive.Get(call)}.Roll(call.Dice())
		return report(call, account)
	})
}

func flakCommand() *slash.Command {
	const worstDefence, farthestTrack = 10, 12
	c := slash.NewOrder("flak", "Roll a weapon against an aircraft", slash.Anyone).Public()
	weapon := c.Text("weapon", "The weapon", slash.SearchLength).Required().CompletedBy(suggestWeapon)
	defence := c.Number("defence", "ECM, or combat value against guns. 0: none", 0, worstDefence).Required()
	distance := rangeOption(c)
	track := c.Number("track", "Its damage so far", 0, farthestTrack)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		w, err := centurion.Weapons().Find(weapon.Get(call))
		flak := centurion.Flak{Weapon: w, Range: distance.Get(call), Defence: defence.Get(call), Track: track.Get(call)}
		if err := cmp.Or(err, flak.Check()); err != nil {
			return slash.Reply{}, err
		}
		return reportOne(call, flak.Roll(call.Dice()))
	})
}
