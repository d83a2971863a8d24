package characters

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/commands/cards"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
	"adjutant/rules/words"
)

// checkOptions are what every kind of check takes.
type checkOptions struct {
	who      slash.Input[string]
	target   slash.Input[int]
	modifier slash.Input[int]
	to       slash.Input[options.Secrecy]
	edge     slash.Input[bool]
	// repeat is set by the button that spends Edge on a check that has failed.
	repeat slash.Input[bool]

	beforeBattle, pirates, sensors slash.Input[bool]
}

func declareCheckOptions(c *slash.Command, who slash.Input[string], withTarget bool) checkOptions {
	k := checkOptions{who: who}
	if withTarget {
		k.target = c.Number("tn", "The target number (default: the campaign's)", 1, 99)
		k.repeat = c.Flag("repeat", "").Hidden()
	}
	k.modifier = c.Number("modifier", "Added to the roll: above 0 helps, below 0 hinders", -50, 50)
	k.to = options.SecrecyOf(c)
	k.edge = c.Flag("edge", "If it fails, spend a point of Edge and roll again")
	return k
}

func (k *checkOptions) askCircumstances(c *slash.Command) {
	k.beforeBattle = c.Flag("before-battle", "It is rolled before a scenario starts")
	k.pirates = c.Flag("pirates", "It concerns pirates")
	k.sensors = c.Flag("sensors", "False if no infrared or radar is watching, so a stealth suit is no help")
}

// begin opens the character and settles who sees the check, which decides the secret traits that count.
func (k checkOptions) begin(call *slash.Call) (*cards.CharacterEdit, character.Situation, error) {
	in := character.Situation{Viewer: call.Viewer}
	e, err := options.OwnCharacter(call, k.who)
	if err = cmp.Or(err, k.to.Get(call).Apply(call)); err != nil {
		return nil, in, err
	}
	if k.to.Get(call) == options.Blind {
		if in.Viewer.Gamemaster = true; k.edge.Get(call) {
			return nil, in, rules.Refuse("Edge cannot go on a blind roll, since spending it would show the result.")
		}
	}
	if k.edge.Get(call) && e.Edge() < 1 {
		return nil, in, e.SpendEdge()
	}
	if k.sensors.Option != nil {
		in.NoSensors = !k.sensors.Or(call, true)
		if k.beforeBattle.Get(call) {
			in.Circumstances = append(in.Circumstances, regiment.BeforeScenario)
		}
		if k.pirates.Get(call) {
			in.Circumstances = append(in.Circumstances, regiment.AgainstPirates)
		}
	}
	return e, in, nil
}

// roll makes the check, and again if Edge is to be spent on a failure. It returns the result that stands.
func (k checkOptions) roll(call *slash.Call, e *cards.CharacterEdit, check character.Check, reply *slash.Reply) (character.Result, error) {
	check.Modifiers = check.Modifiers.With("modifier", k.modifier.Get(call))
	if !call.Audience.Secret() || check.Secrecy == character.GamemasterOnly {
		call.Audience = e.Audience(check.Secrecy)
	}
	if k.repeat.Get(call) {
		if err := spendEdge(e, reply); err != nil {
			return character.Result{}, err
		}
	}
	result := check.Roll(call.Dice())
	if !result.Succeeded() && k.edge.Get(call) {
		reply.Add(diceLine(result).Plain(": %s", verdict(result)))
		if err := spendEdge(e, reply); err != nil {
			return result, err
		}
		result = check.Roll(call.Dice())
	}
	reply.Title = fmt.Sprintf("%s, %s: %s", e.Name, check.Of, verdict(result))
	reply.Add(diceLine(result))
	if len(check.Difficulty) > 0 {
		reply.Add(words.Plain("Needs %d: base %d, %s", check.Needs(), check.Target, check.Difficulty))
	} else {
		reply.Add(words.Plain("Needs %d", check.Needs()))
	}
	if !result.Succeeded() && e.Edge() > 0 && !k.edge.Get(call) && !k.repeat.Get(call) && call.Viewer.Sees(call.Audience) && k.to.Get(call) != options.Blind {
		reply.Buttons = []slash.Button{call.Again("Spend Edge").With(k.who.Name, e.Name).With(k.repeat.Name, "true")}
	}
	return result, nil
}

func spendEdge(e *cards.CharacterEdit, reply *slash.Reply) error {
	err := e.SpendEdge()
	reply.Add(words.Plain("%s spends a point of Edge to roll again, and has %d left.", e.Name, e.Edge()))
	return err
}

// finish saves what the check spent, and delivers the result to those who may see it.
func (k checkOptions) finish(call *slash.Call, e *cards.CharacterEdit, check character.Check, reply slash.Reply) (slash.Reply, error) {
	for _, m := range check.Unclaimed {
		option := map[regiment.Circumstance]string{regiment.BeforeScenario: "before-battle", regiment.AgainstPirates: "pirates"}[m.When]
		reply.Add(words.Plain("With ").Code("%s:true", option).Plain(" the regiment would add %+d.", m.Bonus))
	}
	reply.Footer = cards.HouseFooter(call, e.House...)
	if err := e.Save(call); err != nil {
		return slash.Reply{}, err
	}
	if to := k.to.Get(call); to == options.ToGamemaster || to == options.Blind || !call.Audience.Secret() {
		return to.Deliver(call, reply)
	}
	err := call.Tell(rules.Note{Text: reply.String(), Audience: call.Audience}.Event())
	reply.Add(words.Plain("A secret trait shapes these dice, so the channel does not see them."))
	return reply, err
}

// diceLine shows the working: "2D10: (10+4) + 7 = 21, skill +2 → 23".
func diceLine(r character.Result) words.Text {
	line := words.Plain("%s: %s + %s", r.Method(), r.Kept[0], r.Kept[1])
	for _, face := range r.Dropped {
		line = line.Plain(" ").Struck("dropped %d", face)
	}
	if len(r.Modifiers) > 0 {
		line = line.Plain(", %s", r.Modifiers)
	}
	return line.Plain(" = ").Bold("%d", r.Total())
}

func verdict(r character.Result) string {
	switch {
	case r.Fumbled():
		return "failure on a natural 2"
	case r.Succeeded():
		return fmt.Sprintf("success by %d", r.Margin())
	default:
		return fmt.Sprintf("failure by %d", -r.Margin())
	}
}

// makes completes a check that needs nothing after its roll.
func (k checkOptions) makes(c *slash.Command, prepare func(*slash.Call, *cards.CharacterEdit, character.Situation) (character.Check, error)) *slash.Command {
	return c.Does(func(call *slash.Call) (reply slash.Reply, err error) {
		e, in, err := k.begin(call)
		if err != nil {
			return reply, err
		}
		check, err := prepare(call, e, in)
		if err == nil {
			_, err = k.roll(call, e, check, &reply)
		}
		if err != nil {
			return reply, err
		}
		return k.finish(call, e, check, reply)
	})
}

func checkSkill() *slash.Command {
	c := slash.NewOrder("skill", "Roll 2D10 plus a skill, with every modifier that applies", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	skill := skillOption(c, "skill", "Which skill", who).Required()
	k := declareCheckOptions(c, who, true)
	k.askCircumstances(c)
	spotting := c.Flag("infiltrator", "Perception: searching with sensors for an Infiltrator suit")
	return k.makes(c, func(call *slash.Call, e *cards.CharacterEdit, in character.Situation) (character.Check, error) {
		in.SpottingSuit = spotting.Get(call)
		name, err := e.FindSkill(skill.Get(call))
		return e.SkillCheck(name, k.target.Get(call), in), cmp.Or(err, e.Able())
	})
}

func checkAttribute() *slash.Command {
	c := slash.NewOrder("attribute", "Roll 2D10 plus an attribute", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	attribute := attributeOption(c, "Which attribute").Required()
	k := declareCheckOptions(c, who, true)
	return k.makes(c, func(call *slash.Call, e *cards.CharacterEdit, _ character.Situation) (character.Check, error) {
		a, err := character.ParseAttribute(attribute.Get(call))
		return e.AttributeCheck(a, k.target.Get(call)), err
	})
}

func checkShot() *slash.Command {
	c := slash.NewOrder("shot", "Fire a Magshot rifle", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	metres := c.Number("range", "The range in metres", 0, 100_000).Required()
	mount := slash.Choice(c, "mount", "How it is held (default: on the suit's mount, if one is worn)", character.Mounts()...)
	k := declareCheckOptions(c, who, true)
	return c.Does(func(call *slash.Call) (reply slash.Reply, err error) {
		e, in, err := k.begin(call)
		if err != nil {
			return reply, err
		}
		shot, err := e.Aim(metres.Get(call), mount.Get(call), k.target.Get(call), in)
		if err = cmp.Or(err, e.Able()); err == nil && !k.repeat.Get(call) {
			err = e.Discharge(shot)
		}
		if err != nil {
			return reply, err
		}
		result, err := k.roll(call, e, shot.Check, &reply)
		if err != nil {
			return reply, err
		}
		outcome := "misses"
		if weapon := shot.Gear.Weapon; result.Succeeded() {
			dice, total := shot.Damage(call.Dice())
			faces := make([]string, len(dice))
			for i, die := range dice {
				faces[i] = die.String()
			}
			outcome = fmt.Sprintf("hits for %d", total)
			reply.Add(words.Plain("Damage %dD6: %s = ", weapon.Dice, strings.Join(faces, " + ")).Bold("%d", total).Plain(", AP %d", weapon.Piercing))
		}
		reply.Title = fmt.Sprintf("%s %s at %d m: %s", e.Name, outcome, metres.Get(call), verdict(result))
		weapon, err := e.FindItem(shot.Gear.Name)
		if err != nil {
			return reply, err
		}
		reply.Add(words.Plain("%s: %s and %s left.", weapon.Name, rules.Count(weapon.Shots, "shot"), rules.Count(weapon.Power, "power point")))
		return k.finish(call, e, shot.Check, reply)
	})
}
