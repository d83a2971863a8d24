package commands

import (
	"cmp"
	"errors"
	"fmt"

	"adjutant/rules"
	"adjutant/rules/character"
)

func checkOpposed() *Command {
	c := newOrder("opposed", "Two roll against each other, and the higher margin wins", visitors)
	who := c.character("Who (default: yours)")
	skill := c.skill("skill", "Their skill or attribute", who).required()
	against := c.text("against", "The other character, or any name together with against-bonus:", searchLength).required().completedBy(characters().complete)
	theirSkill := c.skill("against-skill", "The other's skill or attribute (default: the same)", against)
	theirBonus := c.number("against-bonus", "Added to the other's roll; for someone with no sheet, their whole bonus", -50, 50)
	k := c.checkOptions(who, false)
	k.askCircumstances(c)
	return c.does(func(o *order) (reply Reply, err error) {
		e, in, err := k.begin(o)
		if err != nil {
			return reply, err
		}
		ours, err := e.CheckOf(skill.get(o), in)
		if err != nil {
			return reply, err
		}
		// Were the other's secrets to count, only a gamemaster could be shown the dice.
		if !in.Viewer.Gamemaster {
			in.Viewer = o.everyone()
		}
		rival, theirs, err := opponent(o, e, against.get(o), theirSkill.or(o, skill.get(o)), theirBonus.given(o), in)
		if err != nil {
			return reply, err
		}
		ours.Modifiers, theirs.Modifiers = ours.Modifiers.With("modifier", k.modifier.get(o)), theirs.Modifiers.With("bonus", theirBonus.get(o))
		if theirs.Secrecy != character.Open || ours.Secrecy == character.GamemasterOnly {
			o.audience = rules.Gamemasters()
		}
		o.audience = cmp.Or(o.audience, e.Audience(ours.Secrecy))

		mine, other := ours.Roll(o.dice()), theirs.Roll(o.dice())
		reply.add(opposedLine(e.Name, mine, other))
		reply.add(opposedLine(rival, other, mine))
		if character.Oppose(mine, other) < 0 && k.edge.get(o) {
			if err := spendEdge(e, &reply); err != nil {
				return reply, err
			}
			mine = ours.Roll(o.dice())
			reply.add(opposedLine(e.Name, mine, other))
		}
		switch lead := character.Oppose(mine, other); {
		case lead > 0:
			reply.Title = fmt.Sprintf("%s beats %s by %d", e.Name, rival, lead)
		case lead < 0:
			reply.Title = fmt.Sprintf("%s beats %s by %d", rival, e.Name, -lead)
		default:
			reply.Title = fmt.Sprintf("%s and %s tie", e.Name, rival)
		}
		return k.finish(o, e, ours, reply)
	})
}

// opponent prepares the other side's roll. With a bonus given, a name that is not a character's whole name needs no sheet.
func opponent(o *order, e *characterEdit, name, tested string, hasBonus bool, in character.Situation) (string, character.Check, error) {
	index, err := characters().index(o)
	if err != nil {
		return "", character.Check{}, err
	}
	if _, known := index.Exact(name); hasBonus && !known {
		check, err := e.StrangersCheck(name, tested)
		return name, check, err
	}
	s, err := characters().find(o, name)
	if refusal, ok := errors.AsType[rules.Refusal](err); ok {
		return "", character.Check{}, rules.Refuse("%v For someone with no sheet, add against-bonus:.", refusal)
	} else if err != nil {
		return "", character.Check{}, err
	}
	if s.id == e.id {
		return "", character.Check{}, rules.Refuse("%s cannot oppose themselves. Name someone else in against:.", e.Name)
	}
	rival, err := editCharacter(o, s)
	if err != nil {
		return "", character.Check{}, err
	}
	check, err := rival.CheckOf(tested, in)
	return rival.Name, check, err
}

// opposedLine shows one side's roll, and its margin where the totals alone do not decide.
func opposedLine(name string, r, other character.Result) Text {
	line := append(bold("%s", name).plain(", %s, ", r.Of), diceLine(r)...)
	if r.Needs() != other.Needs() {
		line = line.plain(", margin %+d on %d", r.Margin(), r.Needs())
	}
	if len(r.Difficulty) > 0 {
		line = line.plain(" (%s)", r.Difficulty)
	}
	if r.Fumbled() {
		line = line.plain(", a natural 2")
	}
	return line
}
