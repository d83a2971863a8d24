package campaign

import (
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/dice"
)

func rollCommand() *slash.Command {
	c := slash.NewOrder("roll", "Roll dice, in the open or in secret", slash.Anyone).Public()
	typed := c.Text("dice", "Such as 2d6+1 vs 8, 3d10kh2, 2d10!, 4#2d6 or 2d6 kick (default 2d6)", dice.MaxNotation)
	to := options.SecrecyOf(c)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		notation, err := dice.Parse(typed.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		secrecy := to.Get(call)
		if err := secrecy.Apply(call); err != nil {
			return slash.Reply{}, err
		}
		rolled := dice.Rolled{By: call.User.ID, Dice: notation.String(), Comment: notation.Comment, Outcomes: notation.Roll(call.Dice())}
		reply, err := reportRoll(call, rolled)
		if err != nil {
			return slash.Reply{}, err
		}
		reply.Footer = notation.Reading()
		return secrecy.Answer(call, reply, rolled)
	})
}

// reportRoll journals a roll and words it. Where there are several throws, each has a line of its own.
func reportRoll(call *slash.Call, rolled dice.Rolled) (slash.Reply, error) {
	var throws []dice.Outcome
	if len(rolled.Outcomes) > 1 {
		throws = rolled.Outcomes
		rolled.Outcomes = nil
	}
	names := call.Names()
	reply := slash.Say(rolled.Words(names))
	for _, throw := range throws {
		call.Detail(rules.Event{Fact: throw})
		reply.Add(throw.Words(names))
	}
	// The log cuts a long headline short, so its dice are repeated below it.
	if len(rolled.Outcomes) == 1 && len(reply.Lines[0].String()) > slash.ReasonLength {
		call.Detail(rules.Event{Fact: rolled.Outcomes[0]})
	}
	return reply, call.RecordForGood(rolled)
}
