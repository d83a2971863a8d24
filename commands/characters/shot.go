package characters

import (
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/character"
	"adjutant/rules/names"
	"adjutant/rules/skirmish"
	"adjutant/rules/words"
)

func checkShot() *slash.Command {
	c := slash.NewOrder("shot", "Fire a gun, at a target if you name one", slash.Visitors).Public()
	k := checkOptions{who: options.Character(c, "Who (default: yours)")}
	metres := c.Number("range", "The range in metres", 0, 100_000).Required()
	weapon := c.Text("weapon", "Which gun (default: a Magshot, or the first on the sheet)", slash.NameLength).
		CompletedBy(completeFrom(k.who, gunNames))
	target := c.Text("target", "A character, or a guard, thug, trooper or assassin", slash.SearchLength).CompletedBy(completeTarget)
	motion := slash.Choice(c, "target-is", "How the target moves (default: still, or walking)", character.Motions()...)
	cover := slash.Choice(c, "cover", "The target's cover", character.Covers()...)
	burst := c.Number("burst", "Fire a burst of so many rounds", 2, 50)
	aimed := c.Number("aim", "Actions spent on aiming", 0, character.MostAim)
	mount := slash.Choice(c, "mount", "How it is held (default: on the suit's mount, if one is worn)", character.Mounts()...)
	k.askTarget(c)
	k.askRoll(c)
	k.askInvolved(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		firing := personnel.Firing{Weapon: weapon.Get(call), Target: target.Get(call), Motion: motion.Get(call), Aim: character.Aim{
			Metres: metres.Get(call), Mount: mount.Get(call), Burst: burst.Get(call), Aimed: aimed.Get(call), Adds: cover.Get(call).Adds(),
		}}
		var shot personnel.ShotResult
		reply, err := k.run(call, func(call *slash.Call, check personnel.Check) (result personnel.CheckResult, err error) {
			shot, err = check.OfShot(call.Session, firing)
			return shot.CheckResult, err
		})
		if shot.Unrecorded > character.Winded {
			reply.Add(words.Plain("It is for a gamemaster to put that on %s's sheet.", shot.Victim))
		}
		if wound, wounded := shot.Unrecorded.Wound(); wounded {
			record := slash.NewButton("Record the wound", "character wound").With("character", shot.Victim).With("severity", string(wound))
			reply.Buttons = append(reply.Buttons, record)
		}
		return reply, err
	})
}

func gunNames(o character.Outlook) (all []string) {
	for _, gear := range o.Sheet.WeaponsAtHand() {
		if gear.IsGun() {
			all = append(all, gear.Name)
		}
	}
	return all
}

func completeTarget(call *slash.Call, typed string) ([]string, error) {
	var stock []string
	for _, kind := range skirmish.Stocks() {
		stock = append(stock, kind.Name)
	}
	characters, err := options.CompleteCharacter(call, typed)
	all := append(names.Among("", stock).Suggest(typed, len(stock)), characters...)
	return all[:min(len(all), slash.MaxSuggestions)], err
}
