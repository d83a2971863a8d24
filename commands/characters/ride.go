package characters

import (
	"strings"

	"adjutant/commands/game"
	"adjutant/commands/game/personnel"
	"adjutant/commands/options"
	"adjutant/commands/slash"
	"adjutant/rules/force"
	"adjutant/rules/unit"
	"adjutant/rules/words"
)

func characterRide() *slash.Command {
	c := slash.NewOrder("ride", "Roll a character's starting 'Mech or vehicle", slash.Visitors).Public()
	who := options.Character(c, "Who (default: yours)")
	weight := slash.Choice(c, "weight", "Its weight class (default: rolled)", unit.Classes()...)
	arm := slash.Choice(c, "type", "A 'Mech (default) or a vehicle", force.Mechs, force.Vehicles)
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.OwnCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		ride, err := personnel.GiveRide(call.Session, s.ID, weight.Get(call), arm.Get(call) == force.Vehicles)
		if err != nil {
			return slash.Reply{}, err
		}
		reply := slash.Reply{Title: ride.Rolled.Words(call.Names()).String(), Footer: strings.Join(ride.Remarks.Footnotes, " ")}
		reply.Add(factLines(call, ride.Column)...)
		if ride.AnyColumn {
			reply.Add(words.Plain("The vehicle table is the same for every rating."))
		}
		reply.Add(words.Lines(ride.Dice...)...)
		reply.Add(ride.Remarks.Lines(call.Names())...)
		if ride.Secret {
			reply.Add(words.Plain("A secret trait counted, so the channel does not see this."))
		}
		return reply, nil
	})
}

func characterDice() *slash.Command {
	c := slash.NewOrder("dice", "Let a player roll Life Paths and a ride for another character", slash.Gamemasters).Public()
	who := options.Character(c, "The new character").Required()
	return c.Does(func(call *slash.Call) (slash.Reply, error) {
		s, err := game.FindCharacter(call.Session, who.Get(call))
		if err != nil {
			return slash.Reply{}, err
		}
		given, err := personnel.GiveDice(call.Session, s.ID)
		return slash.Say(given.Words(call.Names())), err
	})
}
