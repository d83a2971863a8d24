package characters

import (
	"cmp"
	"errors"
	"fmt"

	"adjutant/commands/cards"
	"adjutant/commands/game"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/character"
	"adjutant/rules/words"
)

func checkOpposed() *slash.Command {
	c := slash.NewOrder("opposed", "Two roll against each other, and the higher margin wins", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	skill := skillOption(c, "skill", "Their skill or attribute", who).Required()
	against := c.Text("against", "The other character, or any name together with against-bonus:", slash.SearchLength).Required().CompletedBy(slash.NamesIn(game.Characters()))
	theirSkill := skillOption(c, "against-skill", "The other's skill or attribute (default: the same)", against)
	theirBonus := c.Number("against-bonus", "Added to the other's roll; for someone with no sheet, their whole bonus", -50, 50)
	k := declareCheckOptions(c, who, false)
	k.askCircumstances(c)
	return c.Does(func(call *slash.Call) (reply slash.Reply, err error) {
		e, in, err := k.begin(call)
		if err != nil {
			return reply, err
		}
		ours, err := e.CheckOf(skill.Get(call), in)
		if err != nil {
			return reply, err
		}
		// Were the other's secrets to count, only a gamemaster could be shown the dice.
		if !in.Viewer.Gamemaster {
			in.Viewer = call.Everyone()
		}
		rival, theirs, err := opponent(call, e, against.Get(call), theirSkill.Or(call, skill.Get(call)), theirBonus.Given(call), in)
		if err != nil {
			return reply, err
		}
		ours.Modifiers, theirs.Modifiers = ours.Modifiers.With("modifier", k.modifier.Get(call)), theirs.Modifiers.With("bonus", theirBonus.Get(call))
		if theirs.Secrecy != character.Open || ours.Secrecy == character.GamemasterOnly {
			call.Audience = rules.Gamemasters()
		}
		call.Audience = cmp.Or(call.Audience, e.Audience(ours.Secrecy))

		mine, other := ours.Roll(call.Dice()), theirs.Roll(call.Dice())
		reply.Add(opposedLine(e.Name, mine, other))
		reply.Add(opposedLine(rival, other, mine))
		if character.Oppose(mine, other) < 0 && k.edge.Get(call) {
			if err := spendEdge(e, &reply); err != nil {
				return reply, err
			}
			mine = ours.Roll(call.Dice())
			reply.Add(opposedLine(e.Name, mine, other))
		}
		switch lead := character.Oppose(mine, other); {
		case lead > 0:
			reply.Title = fmt.Sprintf("%s beats %s by %d", e.Name, rival, lead)
		case lead < 0:
			reply.Title = fmt.Sprintf("%s beats %s by %d", rival, e.Name, -lead)
		default:
			reply.Title = fmt.Sprintf("%s and %s tie", e.Name, rival)
		}
		return k.finish(call, e, ours, reply)
	})
}

// opponent prepares the other side's roll. With a bonus given, a name that is not a character's whole name needs no sheet.
func opponent(call *slash.Call, e *cards.CharacterEdit, name, tested string, hasBonus bool, in character.Situation) (string, character.Check, error) {
	index, err := game.Characters().Index(call.Session)
	if err != nil {
		return "", character.Check{}, err
	}
	if _, known := index.Exact(name); hasBonus && !known {
		check, err := e.StrangersCheck(name, tested)
		return name, check, err
	}
	s, err := game.Characters().Find(call.Session, name)
	if refusal, ok := errors.AsType[rules.Refusal](err); ok {
		return "", character.Check{}, rules.Refuse("%v For someone with no sheet, add against-bonus:.", refusal)
	} else if err != nil {
		return "", character.Check{}, err
	}
	if s.ID == e.ID {
		return "", character.Check{}, rules.Refuse("%s cannot oppose themselves. Name someone else in against:.", e.Name)
	}
	rival, err := cards.EditCharacter(call, s)
	if err != nil {
		return "", character.Check{}, err
	}
	check, err := rival.CheckOf(tested, in)
	return rival.Name, check, err
}

// opposedLine shows one side's roll, and its margin where the totals alone do not decide.
func opposedLine(name string, r, other character.Result) words.Text {
	line := append(words.Bold("%s", name).Plain(", %s, ", r.Of), diceLine(r)...)
	if r.Needs() != other.Needs() {
		line = line.Plain(", margin %+d on %d", r.Margin(), r.Needs())
	}
	if len(r.Difficulty) > 0 {
		line = line.Plain(" (%s)", r.Difficulty)
	}
	if r.Fumbled() {
		line = line.Plain(", a natural 2")
	}
	return line
}
