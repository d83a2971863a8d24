package commands

import (
	"cmp"
	"fmt"
	"strings"

	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/regiment"
)

// checkOptions are what every kind of check takes.
type checkOptions struct {
	who      option[string]
	target   option[int]
	modifier option[int]
	to       option[secrecy]
	edge     option[bool]
	// repeat is set by the button that spends Edge on a check that has failed.
	repeat option[bool]

	beforeBattle, pirates, sensors option[bool]
}

func (c *Command) checkOptions(who option[string], withTarget bool) checkOptions {
	k := checkOptions{who: who}
	if withTarget {
		k.target = c.number("tn", "The target number (default: the campaign's)", 1, 99)
		k.repeat = c.flag("repeat", "").hidden()
	}
	k.modifier = c.number("modifier", "Added to the roll: above 0 helps, below 0 hinders", -50, 50)
	k.to = c.secrecy()
	k.edge = c.flag("edge", "If it fails, spend a point of Edge and roll again")
	return k
}

func (k *checkOptions) askCircumstances(c *Command) {
	k.beforeBattle = c.flag("before-battle", "It is rolled before a scenario starts")
	k.pirates = c.flag("pirates", "It concerns pirates")
	k.sensors = c.flag("sensors", "False if no infrared or radar is watching, so a stealth suit is no help")
}

// begin opens the character and settles who sees the check, which decides the secret traits that count.
func (k checkOptions) begin(o *order) (*characterEdit, character.Situation, error) {
	in := character.Situation{Viewer: o.viewer}
	e, err := ownCharacter(o, k.who)
	if err = cmp.Or(err, k.to.get(o).apply(o)); err != nil {
		return nil, in, err
	}
	if k.to.get(o) == blind {
		if in.Viewer.Gamemaster = true; k.edge.get(o) {
			return nil, in, rules.Refuse("Edge cannot go on a blind roll, since spending it would show the result.")
		}
	}
	if k.edge.get(o) && e.Edge() < 1 {
		return nil, in, e.SpendEdge()
	}
	if k.sensors.Option != nil {
		in.NoSensors = !k.sensors.or(o, true)
		if k.beforeBattle.get(o) {
			in.Circumstances = append(in.Circumstances, regiment.BeforeScenario)
		}
		if k.pirates.get(o) {
			in.Circumstances = append(in.Circumstances, regiment.AgainstPirates)
		}
	}
	return e, in, nil
}

// roll makes the check, and again if Edge is to be spent on a failure. It returns the result that stands.
func (k checkOptions) roll(o *order, e *characterEdit, check character.Check, reply *Reply) (character.Result, error) {
	check.Modifiers = check.Modifiers.With("modifier", k.modifier.get(o))
	if !o.audience.Secret() || check.Secrecy == character.GamemasterOnly {
		o.audience = e.Audience(check.Secrecy)
	}
	if k.repeat.get(o) {
		if err := spendEdge(e, reply); err != nil {
			return character.Result{}, err
		}
	}
	result := check.Roll(o.dice())
	if !result.Succeeded() && k.edge.get(o) {
		reply.add(diceLine(result).plain(": %s", verdict(result)))
		if err := spendEdge(e, reply); err != nil {
			return result, err
		}
		result = check.Roll(o.dice())
	}
	reply.Title = fmt.Sprintf("%s, %s: %s", e.Name, check.Of, verdict(result))
	reply.add(diceLine(result))
	if len(check.Difficulty) > 0 {
		reply.add(plain("Needs %d: base %d, %s", check.Needs(), check.Target, check.Difficulty))
	} else {
		reply.add(plain("Needs %d", check.Needs()))
	}
	if !result.Succeeded() && e.Edge() > 0 && !k.edge.get(o) && !k.repeat.get(o) && o.viewer.Sees(o.audience) && k.to.get(o) != blind {
		reply.Buttons = []Button{o.again("Spend Edge").with(k.who.Name, e.Name).with(k.repeat.Name, "true")}
	}
	return result, nil
}

func spendEdge(e *characterEdit, reply *Reply) error {
	err := e.SpendEdge()
	reply.add(plain("%s spends a point of Edge to roll again, and has %d left.", e.Name, e.Edge()))
	return err
}

// finish saves what the check spent, and delivers the result to those who may see it.
func (k checkOptions) finish(o *order, e *characterEdit, check character.Check, reply Reply) (Reply, error) {
	for _, m := range check.Unclaimed {
		option := map[regiment.Circumstance]string{regiment.BeforeScenario: "before-battle", regiment.AgainstPirates: "pirates"}[m.When]
		reply.add(plain("With ").code("%s:true", option).plain(" the regiment would add %+d.", m.Bonus))
	}
	reply.Footer = houseFooter(o, e.House...)
	if err := e.save(o); err != nil {
		return Reply{}, err
	}
	if to := k.to.get(o); to == toGamemaster || to == blind || !o.audience.Secret() {
		return to.deliver(o, reply)
	}
	err := o.tell(rules.Note{Text: reply.String(), Audience: o.audience}.Event())
	reply.add(plain("A secret trait shapes these dice, so the channel does not see them."))
	return reply, err
}

// diceLine shows the working: "2D10: (10+4) + 7 = 21, skill +2 → 23".
func diceLine(r character.Result) Text {
	line := plain("%s: %s + %s", r.Method(), r.Kept[0], r.Kept[1])
	for _, face := range r.Dropped {
		line = line.plain(" ").styled(Struck, "dropped %d", face)
	}
	if len(r.Modifiers) > 0 {
		line = line.plain(", %s", r.Modifiers)
	}
	return line.plain(" = ").bold("%d", r.Total())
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
func (k checkOptions) makes(c *Command, prepare func(*order, *characterEdit, character.Situation) (character.Check, error)) *Command {
	return c.does(func(o *order) (reply Reply, err error) {
		e, in, err := k.begin(o)
		if err != nil {
			return reply, err
		}
		check, err := prepare(o, e, in)
		if err == nil {
			_, err = k.roll(o, e, check, &reply)
		}
		if err != nil {
			return reply, err
		}
		return k.finish(o, e, check, reply)
	})
}

func checkSkill() *Command {
	c := newOrder("skill", "Roll 2D10 plus a skill, with every modifier that applies", visitors)
	who := c.character("Who (default: yours)")
	skill := c.skill("skill", "Which skill", who).required()
	k := c.checkOptions(who, true)
	k.askCircumstances(c)
	spotting := c.flag("infiltrator", "Perception: searching with sensors for an Infiltrator suit")
	return k.makes(c, func(o *order, e *characterEdit, in character.Situation) (character.Check, error) {
		in.SpottingSuit = spotting.get(o)
		name, err := e.FindSkill(skill.get(o))
		return e.SkillCheck(name, k.target.get(o), in), cmp.Or(err, e.Able())
	})
}

func checkAttribute() *Command {
	c := newOrder("attribute", "Roll 2D10 plus an attribute", visitors)
	who := c.character("Who (default: yours)")
	attribute := c.attribute("Which attribute").required()
	k := c.checkOptions(who, true)
	return k.makes(c, func(o *order, e *characterEdit, _ character.Situation) (character.Check, error) {
		a, err := character.ParseAttribute(attribute.get(o))
		return e.AttributeCheck(a, k.target.get(o)), err
	})
}

func checkShot() *Command {
	c := newOrder("shot", "Fire a Magshot rifle", visitors)
	who := c.character("Who (default: yours)")
	metres := c.number("range", "The range in metres", 0, 100_000).required()
	mount := choice(c, "mount", "How it is held (default: on the suit's mount, if one is worn)", character.Mounts()...)
	k := c.checkOptions(who, true)
	return c.does(func(o *order) (reply Reply, err error) {
		e, in, err := k.begin(o)
		if err != nil {
			return reply, err
		}
		shot, err := e.Aim(metres.get(o), mount.get(o), k.target.get(o), in)
		if err = cmp.Or(err, e.Able()); err == nil && !k.repeat.get(o) {
			err = e.Discharge(shot)
		}
		if err != nil {
			return reply, err
		}
		result, err := k.roll(o, e, shot.Check, &reply)
		if err != nil {
			return reply, err
		}
		outcome := "misses"
		if weapon := shot.Gear.Weapon; result.Succeeded() {
			dice, total := shot.Damage(o.dice())
			faces := make([]string, len(dice))
			for i, die := range dice {
				faces[i] = die.String()
			}
			outcome = fmt.Sprintf("hits for %d", total)
			reply.add(plain("Damage %dD6: %s = ", weapon.Dice, strings.Join(faces, " + ")).bold("%d", total).plain(", AP %d", weapon.Piercing))
		}
		reply.Title = fmt.Sprintf("%s %s at %d m: %s", e.Name, outcome, metres.get(o), verdict(result))
		weapon, err := e.FindItem(shot.Gear.Name)
		if err != nil {
			return reply, err
		}
		reply.add(plain("%s: %s and %s left.", weapon.Name, rules.Count(weapon.Shots, "shot"), rules.Count(weapon.Power, "power point")))
		return k.finish(o, e, shot.Check, reply)
	})
}
