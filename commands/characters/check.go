package characters

import (
	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/downtime"
	"adjutant/rules/names"
	"adjutant/rules/regiment"
	"adjutant/rules/typed"
	"adjutant/rules/words"
)

// checkOptions are what every kind of check takes. Those that a kind does not declare have a nil Option.
type checkOptions struct {
	who      slash.Input[string]
	target   slash.Input[int]
	modifier slash.Input[int]
	to       slash.Input[options.Secrecy]
	edge     slash.Input[bool]
	// repeat is set by the button that spends Edge on a check that has failed.
	repeat slash.Input[bool]

	beforeBattle, pirates, sensors slash.Input[bool]

	involves slash.Input[character.Factor]
	facing   slash.Input[string]
}

func (k *checkOptions) askTarget(c *slash.Command) {
	k.target = c.Number("tn", "The target number (default: the campaign's)", 1, 99)
	k.repeat = c.Flag("repeat", "").Hidden()
}

func (k *checkOptions) askDice(c *slash.Command) {
	k.modifier = c.Number("modifier", "Added to the roll: above 0 helps, below 0 hinders", -50, 50)
	k.to = options.SecrecyOf(c)
}

func (k *checkOptions) askRoll(c *slash.Command) {
	k.askDice(c)
	k.edge = c.Flag("edge", "If it fails, spend a point of Edge and roll again")
}

func (k *checkOptions) askInvolved(c *slash.Command) {
	k.involves = slash.Choice(c, "involves", "Something in it that a trait may help or hinder with", character.Factors()...)
}

func (k *checkOptions) askFacing(c *slash.Command) {
	k.facing = c.Text("facing", "Whom a social check faces, such as New Avalon or Katherine Supporter", slash.SearchLength).
		CompletedBy(k.completeFacing)
}

func (k *checkOptions) completeFacing(call *slash.Call, typed string) ([]string, error) {
	s, err := game.FindCharacter(call.Session, k.who.Get(call))
	if err != nil {
		s = &game.CharacterSheet{} // no character has been picked yet
	}
	return names.Among("", downtime.Parties(s.ID, &s.Value)).Suggest(typed, slash.MaxSuggestions), nil
}

func (k *checkOptions) askCircumstances(c *slash.Command) {
	k.beforeBattle = c.Flag("before-battle", "It is rolled before a scenario starts")
	k.pirates = c.Flag("pirates", "It concerns pirates")
	k.sensors = c.Flag("sensors", "False if no infrared or radar is watching, so a stealth suit is no help")
}

func (k *checkOptions) read(call *slash.Call, id rules.SheetID) personnel.Check {
	check := personnel.Check{Character: id, Modifier: k.modifier.Get(call), Blind: k.to.Get(call) == options.Blind}
	if k.edge.Option == nil {
		return check // initiative takes nothing more
	}
	check.Edge = k.edge.Get(call)
	if k.target.Option != nil {
		check.Target = k.target.Get(call)
		check.Repeat = k.repeat.Get(call)
	}
	in := &check.Situation
	if k.involves.Given(call) {
		in.Involves = []character.Factor{k.involves.Get(call)}
	}
	if k.facing.Option != nil {
		for _, party := range typed.Phrases(k.facing.Get(call)) {
			in.Facing = append(in.Facing, character.Party(party))
		}
	}
	if k.sensors.Option == nil {
		return check
	}
	in.NoSensors = !k.sensors.Or(call, true)
	if k.beforeBattle.Get(call) {
		in.Circumstances = append(in.Circumstances, regiment.BeforeScenario)
	}
	if k.pirates.Get(call) {
		in.Circumstances = append(in.Circumstances, regiment.AgainstPirates)
		in.Facing = append(in.Facing, "pirates")
	}
	return check
}

// checkRoller makes one kind of check.
type checkRoller func(*slash.Call, personnel.Check) (personnel.CheckResult, error)

// makes completes the command of one kind of check.
func (k *checkOptions) makes(c *slash.Command, roll checkRoller) *slash.Command {
	return c.Does(func(call *slash.Call) (slash.Reply, error) { return k.run(call, roll) })
}

func (k *checkOptions) run(call *slash.Call, roll checkRoller) (slash.Reply, error) {
	s, err := game.OwnCharacter(call.Session, k.who.Get(call))
	if err != nil {
		return slash.Reply{}, err
	}
	if err := k.to.Get(call).Apply(call); err != nil {
		return slash.Reply{}, err
	}
	result, err := roll(call, k.read(call, s.ID))
	if err != nil {
		return slash.Reply{}, err
	}
	return k.reply(call, s.Value.Name, result)
}

// reply gives what the asker may see of a result. The game has already sent a secret one to the inboxes.
func (k *checkOptions) reply(call *slash.Call, name string, result personnel.CheckResult) (slash.Reply, error) {
	to := k.to.Get(call)
	if result.Verdict == nil {
		return to.Answer(call, slash.Reply{})
	}
	reply := slash.Reply{
		Title: result.Verdict.Words(call.Names()).String(), Lines: factLines(call, result.Working),
		Footer: cards.HouseFooter(call, result.House...),
	}
	for _, bonus := range result.Unclaimed {
		option := map[regiment.Circumstance]string{regiment.BeforeScenario: "before-battle", regiment.AgainstPirates: "pirates"}[bonus.When]
		reply.Add(words.Plain("With ").Code("%s:true", option).Plain(" the regiment would add %+d.", bonus.Bonus))
	}
	if len(result.Unfaced) > 0 {
		reply.Add(words.Plain("With ").Code("facing:").Plain(" to say who is addressed, %s might count.", rules.OneOf(result.Unfaced)))
	}
	if result.MayRepeat {
		reply.Buttons = []slash.Button{call.Again("Spend Edge").With(k.who.Name, name).With(k.repeat.Name, "true")}
	}
	if result.Secret && !to.Secret() {
		reply.Add(words.Plain("A secret trait shapes these dice, so the channel does not see them."))
	}
	return to.Answer(call, reply)
}

func checkSkill() *slash.Command {
	c := slash.NewOrder("skill", "Roll 2D10 plus a skill, with every modifier that applies", slash.Visitors).Public()
	k := checkOptions{who: options.Character(c, "Who (default: yours)")}
	skill := skillOption(c, "skill", "Which skill", k.who).Required()
	k.askTarget(c)
	k.askRoll(c)
	k.askCircumstances(c)
	k.askFacing(c)
	k.askInvolved(c)
	spotting := c.Flag("infiltrator", "Perception: searching with sensors for an Infiltrator suit")
	return k.makes(c, func(call *slash.Call, check personnel.Check) (personnel.CheckResult, error) {
		check.Situation.SpottingSuit = spotting.Get(call)
		return check.OfSkill(call.Session, skill.Get(call))
	})
}

func checkAttribute() *slash.Command {
	c := slash.NewOrder("attribute", "Roll 2D10 plus an attribute", slash.Visitors).Public()
	k := checkOptions{who: options.Character(c, "Who (default: yours)")}
	attribute := attributeOption(c, "Which attribute").Required()
	k.askTarget(c)
	k.askRoll(c)
	k.askFacing(c)
	k.askInvolved(c)
	return k.makes(c, func(call *slash.Call, check personnel.Check) (personnel.CheckResult, error) {
		return check.OfAttribute(call.Session, attribute.Get(call))
	})
}

func checkInitiative() *slash.Command {
	c := slash.NewOrder("initiative", "Roll 2D10 plus RFL and Tactics, to see who acts first in a fight on foot", slash.Visitors).Public()
	k := checkOptions{who: options.Character(c, "Who (default: yours)")}
	k.askDice(c)
	return k.makes(c, func(call *slash.Call, check personnel.Check) (personnel.CheckResult, error) {
		return check.OfInitiative(call.Session)
	})
}

func checkOpposed() *slash.Command {
	c := slash.NewOrder("opposed", "Two roll against each other, and the higher margin wins", slash.Visitors).Public()
	k := checkOptions{who: options.Character(c, "Who (default: yours)")}
	skill := skillOption(c, "skill", "Their skill or attribute", k.who).Required()
	against := c.Text("against", "The other character, or any name together with against-bonus:", slash.SearchLength).Required().
		CompletedBy(options.CompleteCharacter)
	theirSkill := skillOption(c, "against-skill", "The other's skill or attribute (default: the same)", against)
	theirBonus := c.Number("against-bonus", "Added to the other's roll; for someone with no sheet, their whole bonus", -50, 50)
	k.askRoll(c)
	k.askCircumstances(c)
	k.askFacing(c)
	k.askInvolved(c)
	return k.makes(c, func(call *slash.Call, check personnel.Check) (personnel.CheckResult, error) {
		rival := personnel.Rival{Name: against.Get(call), Tested: theirSkill.Or(call, skill.Get(call)), Bonus: optional(call, theirBonus)}
		return check.Against(call.Session, skill.Get(call), rival)
	})
}
