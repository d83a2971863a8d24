package campaign

import (
	"slices"

	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/dice"
	"adjutant/rules/words"
	"adjutant/store"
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
		if err := to.Get(call).Apply(call); err != nil {
			return slash.Reply{}, err
		}
		outcomes := notation.Roll(call.Dice())
		headline := words.Plain("%s rolls ", call.User.Name).Code("%s", notation)
		if notation.Comment != "" {
			headline = headline.Plain(" for “%s”", notation.Comment)
		}
		reply := slash.Reply{Footer: notation.Reading()}
		if len(outcomes) == 1 {
			reply.Add(slices.Concat(headline.Plain(": "), outcomeLine(outcomes[0])))
		} else {
			reply.Add(headline)
			for _, outcome := range outcomes {
				reply.Add(outcomeLine(outcome))
			}
		}
		call.EntryKind = store.RecordEntry
		return to.Get(call).Deliver(call, reply)
	})
}

// outcomeLine shows each die: "[4, 3] + 1 = 8 vs 8: success by 0".
func outcomeLine(outcome dice.Outcome) words.Text {
	var line words.Text
	for _, piece := range outcome.Working {
		span := words.Span{Text: piece.Text}
		if piece.Dropped {
			span.Style = words.StruckStyle
		}
		line = append(line, span)
	}
	line = line.Plain(" = ").Bold("%d", outcome.Total)
	if outcome.Verdict != "" {
		line = line.Plain(" %s", outcome.Verdict)
	}
	return line
}
