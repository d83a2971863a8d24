package commands

import (
	"cmp"
	"slices"

	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/store"
)

func rollCommand() *Command {
	c := newOrder("roll", "Roll dice, in the open or in secret", anyone)
	typed := c.text("dice", "Such as 2d6+1 vs 8, 3d10kh2, 2d10!, 4#2d6 or 2d6 kick (default 2d6)", dice.MaxNotation)
	to := c.secrecy()
	return c.does(func(o *order) (Reply, error) {
		notation, err := dice.Parse(typed.get(o))
		if err != nil {
			return Reply{}, err
		}
		if err := to.get(o).apply(o); err != nil {
			return Reply{}, err
		}
		outcomes := notation.Roll(o.dice())
		headline := plain("%s rolls ", o.user.Name).code("%s", notation)
		if notation.Comment != "" {
			headline = headline.plain(" for “%s”", notation.Comment)
		}
		reply := Reply{Footer: notation.Reading()}
		if len(outcomes) == 1 {
			reply.add(slices.Concat(headline.plain(": "), outcomeLine(outcomes[0])))
		} else {
			reply.add(headline)
			for _, outcome := range outcomes {
				reply.add(outcomeLine(outcome))
			}
		}
		o.entryKind = store.RecordEntry
		return to.get(o).deliver(o, reply)
	})
}

// outcomeLine shows each die: "[4, 3] + 1 = 8 vs 8: success by 0".
func outcomeLine(outcome dice.Outcome) Text {
	var line Text
	for _, piece := range outcome.Working {
		span := Span{Text: piece.Text}
		if piece.Dropped {
			span.Style = Struck
		}
		line = append(line, span)
	}
	line = line.plain(" = ").bold("%d", outcome.Total)
	if outcome.Verdict != "" {
		line = line.plain(" %s", outcome.Verdict)
	}
	return line
}

// secrecy is who sees a roll or a check.
type secrecy string

const (
	toEveryone   secrecy = "everyone"
	toGamemaster secrecy = "gm"
	blind        secrecy = "blind"
)

func (c *Command) secrecy() option[secrecy] {
	return choice(c, "to", "Who sees it: everyone (default), you and the gamemaster, or the gamemaster alone", toEveryone, toGamemaster, blind)
}

// apply keeps the order to its audience. It must come before the dice are taken.
func (s secrecy) apply(o *order) error {
	switch {
	case s == blind && o.books == nil:
		return rules.Refuse("A blind roll goes to the gamemaster, and there is no campaign here. Use to:gm for a roll that only you see.")
	case s == blind:
		o.audience = rules.Gamemasters()
	case s == toGamemaster:
		o.audience = cmp.Or(o.audience, rules.Player(o.user.ID))
	}
	return nil
}

// deliver sends a secret result to the gamemasters' inboxes, and returns what the roller may see.
func (s secrecy) deliver(o *order, result Reply) (Reply, error) {
	if s != toGamemaster && s != blind {
		return result, nil
	}
	if o.books == nil {
		result.add(plain("There is no campaign here, so only you see this."))
		return result, nil
	}
	if err := o.tell(rules.Note{Text: result.String(), Audience: o.audience}.Event()); err != nil {
		return Reply{}, err
	}
	if err := o.log("%s", rules.Excerpt(result.textLines()[0], reasonLength)); err != nil {
		return Reply{}, err
	}
	if !o.viewer.Sees(o.audience) {
		return say(plain("Rolled blind. Only the gamemaster sees the result.")), nil
	}
	if !o.viewer.Gamemaster {
		result.add(plain("Only you and the gamemaster see this."))
	}
	return result, nil
}
