package characters

import (
	"strconv"

	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/lifepath"
	"adjutant/rules/words"
)

func lifePathEdge() *slash.Command {
	c := slash.NewOrder("edge", "Spend Edge to take back the latest Life Path event and roll another", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	step := c.Number("step", "", 1, 1<<31-1).Hidden()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		repeated, err := personnel.RepeatEvent(call.Session, s.ID, step.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		return answerReply(call, s, repeated)
	})
}

func edgeButton(label string, s *game.CharacterSheet, offer *lifepath.EdgeOffer) slash.Button {
	return lifeButton(label, "lifepath edge", s).With("step", strconv.Itoa(offer.Step))
}

// addEdgeOffer puts the button beside a prompt, if the event before it can still be repeated.
func addEdgeOffer(call *slash.Call, reply *slash.Reply, s *game.CharacterSheet) error {
	offer, err := personnel.EdgeOffer(call.Session, s.ID)
	if offer != nil {
		reply.Add(words.Bold("Spend Edge").Plain(" rolls the event of %s again, for %s. The second roll stands.", offer.Path, offer.Price))
		reply.Buttons = append(reply.Buttons, edgeButton("Spend Edge", s, offer))
	}
	return err
}

// offerEdge puts the button in /status, for an event that the month has brought.
func offerEdge(call *slash.Call, owed *slash.Dues, s *game.CharacterSheet, life *lifepath.Life) error {
	if life.Creation != nil || len(life.Chapters) == 0 {
		return nil
	}
	offer, err := personnel.EdgeOffer(call.Session, s.ID)
	if offer != nil {
		owed.Offer(edgeButton("Spend Edge on "+rules.Excerpt(s.Value.Name, 30)+"'s event", s, offer))
	}
	return err
}
